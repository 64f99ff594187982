import click
from flask import Blueprint, render_template

from rollbook.games.record import Game
from rollbook.printing.document import Document, Option
from rollbook.printing.handout import Handout, Part

COINS = Option("coins", "--coins", "number", 3, "Coins", "How many coins.", highest=9)


def _sheet(job):
    return Handout("Coin sheet", [Part("coins-sheet", {"coins": job.get(COINS)}, "classic", "Coins, a toy")])


class Coins(Game):
    name = "coins"
    title = tab = "Coins"

    def command(self):
        return click.Command("coins", callback=lambda: click.echo("Heads."))

    def pages(self):
        pages = Blueprint("coins", __name__)
        pages.add_url_rule("/", "view", lambda: render_template("coins.html.j2"))
        return pages

    def documents(self):
        return [Document("sheet", "A coin sheet", "Sheets.", _sheet, [COINS])]


GAME = Coins()
