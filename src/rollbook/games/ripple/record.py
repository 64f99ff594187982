"""Ripple-Effect's record."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from rollbook.games.record import Game

if TYPE_CHECKING:
    import click
    from flask import Blueprint

    from rollbook.play.moves import Moves
    from rollbook.play.referee import Referee
    from rollbook.printing.document import Document
    from rollbook.printing.handout import Part


class Ripple(Game):
    name = "ripple"
    title = "Ripple-Effect"
    pitch = (
        "A comic storytelling game for a game master (GM) and two or more players: "
        "misuse an everyday object to pull reality into your own absurd timeline."
    )
    abbreviations = MappingProxyType({"PP": "Prime Points", "RP": "Ripple Points"})
    look = "ripple"
    sheet_name = "Traveler"
    other_names = ("ripple-effect",)
    file_keys = ("traveler",)
    big_buttons = MappingProxyType(
        {f"ripple/{name}": name.capitalize() for name in ("encounter", "condition", "timeline", "totem", "traveler")}
    )

    def command(self) -> click.Command:
        from rollbook.games.ripple.commands import command

        return command

    def new_commands(self) -> Sequence[click.Command]:
        from rollbook.games.ripple.commands import new_traveler

        return [new_traveler]

    def pages(self) -> Blueprint:
        from rollbook.games.ripple.pages import pages

        return pages

    def how_to_play(self, referee: Referee | None) -> Part:
        from rollbook.games.ripple.paper import how_to_play

        return how_to_play(referee)

    def documents(self) -> Sequence[Document]:
        from rollbook.games.ripple.documents import DOCUMENTS

        return DOCUMENTS

    def moves(self) -> Moves[Any]:
        from rollbook.games.ripple.moves import MOVES

        return MOVES


GAME = Ripple()
