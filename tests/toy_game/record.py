import click
from flask import Blueprint

from rollbook.cli_support.game_commands import GameCommands
from rollbook.games.record import Game
from rollbook.printing.document import Document, Option
from rollbook.printing.handout import Handout, Part
from rollbook.web_support import game_pages
from toy_game.moves import MOVES

COINS = Option("coins", "--coins", "number", 3, "Coins", "How many coins.", highest=9)


def _sheet(job):
    return Handout("Coin sheet", [Part("coins-sheet", {"coins": job.get(COINS)}, "classic", "Coins, a toy")])


def _say_score(referee):
    click.echo(referee.headline())


class Coins(Game):
    name = "coins"
    title = "Coins"

    def moves(self):
        return MOVES

    def command(self):
        return GameCommands(click.Group("coins"), MOVES, _say_score, _say_score).group

    def pages(self):
        pages = Blueprint("coins", __name__)
        game_pages.add_routes(pages, MOVES, self.look)
        return pages

    def documents(self):
        return [Document("sheet", "A coin sheet", "Sheets.", _sheet, [COINS])]


GAME = Coins()
