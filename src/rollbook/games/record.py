"""All that the rest of Rollbook knows of a game."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import click
    from flask import Blueprint

    from rollbook.errors import Problem
    from rollbook.language.model import Table
    from rollbook.library.library import Library
    from rollbook.play.house_rules import RuleChoice
    from rollbook.play.moves import Moves
    from rollbook.play.referee import Referee
    from rollbook.printing.document import Document
    from rollbook.printing.handout import Part
    from rollbook.yaml_io.nodes import YamlFile

FileChecker = Callable[["YamlFile", str], list["Problem"]]  # given a file and its top key


class Game:
    """A game's record. A subclass gives the parts that it has, importing each inside its method.

    That way a move at the command line loads no page, and a page loads no command.
    """

    name: str  # of its command, its address on the page, and its pack if it has one
    title: str
    pitch = ""  # what it is, in a line that a stranger understands
    abbreviations: Mapping[str, str] = {}  # those on its screens, spelled out
    look = "classic"
    sheet_name = ""  # what a player makes at /NAME/mine, if they can: its `seat` move then takes such a file
    other_names: Sequence[str] = ()
    file_keys: Sequence[str] = ()  # the top-level keys of its own files, each with a schema of that name
    big_buttons: Mapping[str, str] = {}  # the Roll screen starts with these, by the id that each rolls
    suggested_filters: Sequence[str] = ()

    def templates(self, medium: str) -> Path:
        """The folder of its `print` or `web` templates, beside its record."""
        return Path(inspect.getfile(type(self))).parent / "templates" / medium

    def command(self) -> click.Command | None:
        """`rollbook NAME`."""
        return None

    def new_commands(self) -> Sequence[click.Command]:
        """Those under `rollbook new`."""
        return ()

    def pages(self) -> Blueprint | None:
        """Served under /NAME/. With a referee, the players' screens include the template NAME-players.html.j2.

        The table screen includes NAME-table.html.j2 in its place, and NAME-shown.html.j2, where a game has those.
        """
        return None

    def how_to_play(self, referee: Referee | None) -> Part | None:
        """Its printed rules, which the page also shows: under the house rules of a saved game, or else as usual."""
        return None

    def shown_to_players(self, referee: Referee) -> object:
        """What the GM has put on the players' screen, which its template has as `shown`."""
        return None

    def offered_to_players(self, referee: Referee) -> object:
        """What each of them can do now, beyond what the status says, which its template has as `offered`."""
        return None

    def documents(self) -> Sequence[Document]:
        return ()

    def moves(self) -> Moves[Any] | None:
        """Its referee, and all that can be done in a saved game."""
        return None

    def referee(self) -> type[Referee] | None:
        moves = self.moves()
        return moves.referee if moves else None

    def file_checker(self, library: Library, house: RuleChoice) -> FileChecker:
        """A function that finds every problem in one of its own files. This one holds a file to its schema."""
        from rollbook.yaml_io import schema

        def check(file: YamlFile, top_key: str) -> list[Problem]:
            schema.checked(file, top_key)
            return file.problems

        return check

    def table_for_print(self, table: Table) -> Table:
        """A table as it should be printed, if it is of a kind to which this game has something to add."""
        return table
