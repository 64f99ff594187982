"""The d20 game's record."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from rollbook.games.record import Game

if TYPE_CHECKING:
    import click
    from flask import Blueprint

    from rollbook.games.record import FileChecker
    from rollbook.language.model import Table
    from rollbook.library.library import Library
    from rollbook.play.house_rules import RuleChoice
    from rollbook.play.moves import Moves
    from rollbook.play.referee import Referee
    from rollbook.printing.document import Document
    from rollbook.printing.handout import Part


class D20(Game):
    name = "d20"
    title = "The d20 game"
    pitch = (
        "A quick adventure game for a game master (GM) and a party of heroes, in any setting: "
        "roll one twenty-sided die for everything, and one hit fells an enemy."
    )
    abbreviations = MappingProxyType({"AP": "ability points", "IP": "inventory points"})
    sheet_name = "d20 character"
    file_keys = ("character", "encounter", "adventure")
    big_buttons = MappingProxyType({"d20/situation": "d20 situation", "d20/npc": "d20 person"})
    suggested_filters = ("fantasy,generic", "military,generic", "space-western,generic", "occult,generic")

    def command(self) -> click.Command:
        from rollbook.games.d20.commands import command

        return command

    def new_commands(self) -> Sequence[click.Command]:
        from rollbook.games.d20.commands.new import COMMANDS

        return COMMANDS

    def pages(self) -> Blueprint:
        from rollbook.games.d20.pages import pages

        return pages

    def how_to_play(self, referee: Referee | None) -> Part:
        from rollbook.games.d20.documents.paper import how_to_play

        return how_to_play(referee)

    def shown_to_players(self, referee: Referee) -> object:
        from rollbook.games.d20.pages.running import for_the_players
        from rollbook.games.d20.referee.adventures import D20Referee

        assert isinstance(referee, D20Referee)
        return for_the_players(referee)

    def offered_to_players(self, referee: Referee) -> object:
        from rollbook.games.d20.pages.choices import for_the_players
        from rollbook.games.d20.referee.adventures import D20Referee

        assert isinstance(referee, D20Referee)
        return for_the_players(referee)

    def documents(self) -> Sequence[Document]:
        from rollbook.games.d20.documents import DOCUMENTS

        return DOCUMENTS

    def moves(self) -> Moves[Any]:
        from rollbook.games.d20.moves import MOVES

        return MOVES

    def file_checker(self, library: Library, house: RuleChoice) -> FileChecker:
        from rollbook.games.d20.checking import FileCheck

        return FileCheck(library, house).problems

    def table_for_print(self, table: Table) -> Table:
        from rollbook.games.d20.documents.paper import with_enemy_numbers

        return with_enemy_numbers(table) if table.kind == "enemy" else table


GAME = D20()
