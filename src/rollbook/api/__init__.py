"""Rollbook for bots and scripts. This module is the whole public Python interface."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook.api.games import Game
from rollbook.api.notebooks import Notebook, with_records
from rollbook.api.pack_editor import PackEditor
from rollbook.api.players import Players
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import (
    Problem,
    RollbookError,
    collecting_warnings,
    in_order,
    warnings_to_show,
)
from rollbook.language.model import Input
from rollbook.library.library import Library
from rollbook.play.moves import Move
from rollbook.play.parameters import Parameter
from rollbook.play.referee import GameSummary, StaleError
from rollbook.play.store import Line
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Result
from rollbook.services import rolling
from rollbook.services.campaign import campaign_for
from rollbook.services.rolling import RollRequest, Subject

if TYPE_CHECKING:
    from rollbook.services.notebook import NotebookService
    from rollbook.services.packs import PackSummary

__all__ = [
    "Book",
    "Game",
    "GameSummary",
    "Input",
    "Line",
    "Move",
    "Notebook",
    "PackEditor",
    "Parameter",
    "Players",
    "Printed",
    "Problem",
    "Result",
    "RollbookError",
    "StaleError",
    "load",
]

StrPath = str | os.PathLike[str]


class Printed(NamedTuple):
    """A printed file. `notes` are for the user: a character that no font has, say."""

    path: Path
    notes: list[str]


class Book:
    """The packs as they were when loaded. Every method raises RollbookError for a problem in its input."""

    def __init__(self, packs: Iterable[StrPath] = ()) -> None:
        self._packs = [os.fspath(pack) for pack in packs]
        self._library = Library(self._packs)
        self.warnings: list[Problem] = []

    @contextmanager
    def _noting_warnings(self) -> Iterator[list[Problem]]:
        with collecting_warnings() as found:
            yield found
        self.warnings = in_order([*self.warnings, *found])

    def roll(
        self,
        what: str,
        n: int = 1,
        *,
        seed: str | int | None = None,
        on: int | None = None,
        plus: int = 0,
        with_tags: Sequence[str] = (),
        without_tags: Sequence[str] = (),
        names: Mapping[str, str | int] | None = None,
        repeats: bool | None = None,
        why: bool = False,
        keep: bool = False,
        notebook: str | None = None,
    ) -> list[Result]:
        """`n` results of a table, a generator, dice or a text, as from `rollbook roll`. `names` is its `--set`."""
        options = RollOptions.of_tags(_listed(with_tags), _listed(without_tags))._replace(repeats=repeats, why=why)
        with self._noting_warnings():
            request = RollRequest(what, options, _texts(names), on, plus)
            random, campaign = seeded(_seed(seed)), campaign_for(seed, notebook, keep)
            if keep:
                return list(self._notebook_service(notebook).roll(request, random, n)[0])
            return list(rolling.results(lambda: self._library, request, random, n, campaign))

    def reroll(
        self,
        result: Result,
        *fields: str,
        names: Mapping[str, str | int] | None = None,
        seed: str | int | None = None,
        notebook: str | None = None,
    ) -> Result:
        """A result with some `fields` rolled again and some `names` typed over, as from `rollbook reroll`."""
        from rollbook.services import unkept

        with self._noting_warnings():
            records, campaign = with_records(result).records, campaign_for(None, notebook)
            return unkept.changed(self._library, records, campaign, seeded(_seed(seed)), fields, _texts(names))

    def notebook(self, name: str | None = None) -> Notebook:
        """The notebook of this name, which begins with its first note if it is new; or else the open one."""
        return Notebook(self._notebook_service(name), self._noting_warnings)

    def _notebook_service(self, name: str | None) -> "NotebookService":
        from rollbook.services.notebook import NotebookService

        return NotebookService(name, lambda: self._library, may_be_new=True)

    def odds(
        self, what: str, *, plus: int = 0, names: Mapping[str, str | int] | None = None, notebook: str | None = None
    ) -> dict[str, Any]:
        """What `rollbook odds --json` gives. `Fraction` reads its chances."""
        from rollbook.services.odds import odds

        with self._noting_warnings():
            request = RollRequest(what, given=_texts(names), plus=plus)
            return dict(odds(lambda: self._library, request, notebook=notebook))

    def inputs(self, what: str) -> list[Input]:
        """The inputs that a table, generator or text uses, which `names` can set."""
        with self._noting_warnings():
            return Subject(self._library, RollRequest(what)).inputs

    def check(self, *paths: StrPath) -> list[Problem]:
        """Every problem in these files as they are now; with none, in every pack that is not built in."""
        from rollbook.services import checking

        named = [os.fspath(path) for path in paths]
        library = Library([*self._packs, *named])
        return checking.check(library, checking.sources_to_check(library, named))

    def print(
        self,
        document: str,
        *subjects: StrPath,
        output: StrPath | None = None,
        paper: str = "letter",
        seed: str | int | None = None,
        ink_saver: bool = False,
        fillable: bool = False,
        booklet: bool = False,
        bleed: str | float | None = None,
        force: bool = False,
        **options: bool | int | str | Sequence[str] | None,
    ) -> Printed:
        """Write a document of `rollbook print`, such as `print("kit", "ripple", players=3)`. `options` are its own."""
        from rollbook.printing.bleed import millimetres
        from rollbook.printing.document import PrintRequest
        from rollbook.printing.handout import PrintStyle, page_of
        from rollbook.printing.output import write
        from rollbook.services import printing

        given = {name: value for name, value in options.items() if value is not None and value is not False}
        request = PrintRequest(
            document,
            [os.fspath(subject) for subject in subjects],
            _seed(seed),
            given,
            self._packs,
            page_of(paper, booklet),
            is_seed_given=seed is not None,
        )
        with self._noting_warnings() as met:
            handout = printing.build(request)
        written = write(
            handout,
            PrintStyle(paper, ink_saver, fillable, booklet=booklet, bleed=millimetres(bleed)),
            os.fspath(output) if output else None,
            force,
        )
        return Printed(written.path, [*warnings_to_show(met), *written.notes])

    def game(self, kind: str, name: str | None = None) -> Game:
        """The referee of a game, such as "ripple": for the saved game of this name, or else for the current one."""
        return Game(kind, name, self._packs, self._noting_warnings)

    def publish(self, *packs: StrPath, output: StrPath, force: bool = False, id: str | None = None) -> Path:
        """Write the static site of `rollbook publish`, with these packs: each a path, or the name of a loaded one."""
        from rollbook.services import publishing

        publishing.publish(
            [os.fspath(pack) for pack in packs], os.fspath(output), force, loaded=self._packs, site_id=id
        )
        return Path(output)

    def carried(self, *packs: StrPath) -> list[str]:
        """A line for each file that `publish`, or a link, would carry of these packs."""
        from rollbook.services import publishing

        with self._noting_warnings():
            return publishing.gather([os.fspath(pack) for pack in packs], self._packs).contents


def backup() -> bytes:
    """The user's packs, notebooks and games, as the file of `rollbook backup`. What is left out is a UserWarning."""
    from rollbook.services.backup import make

    with collecting_warnings() as left_out:
        data = make()
    for problem in left_out:
        warnings.warn(f"{problem.message} {problem.hint}", stacklevel=2)
    return data


def restore(data: bytes) -> list[str]:
    """Add a backup's packs, notebooks and games to the user's. Gives a sentence on each."""
    from rollbook.services import backup

    return backup.restore(data)


def notebooks() -> list[str]:
    """The names of the user's notebooks, the open one first."""
    from rollbook.notebook import shelf

    return [place.name for place in dict.fromkeys([shelf.opened(), *shelf.places()])]


def open_notebook(name: str | None = None, *, folder: StrPath | None = None) -> None:
    """Turn to another notebook, as `rollbook notebook open` does."""
    from rollbook.services.notebook import turn_to

    turn_to(name, None if folder is None else os.fspath(folder))


def packs() -> "list[PackSummary]":
    """The user's packs, as `rollbook packs` lists them."""
    from rollbook.services.packs import summaries

    return summaries()


def add_pack(path_or_link: StrPath) -> str:
    """Copy a pack to the user's, or keep one from a link. Gives the name that it has there."""
    from rollbook.services.packs import add

    return add(os.fspath(path_or_link))[0].name


def switch_pack(name: str, *, on: bool) -> None:
    from rollbook.user_files.installed import switch

    switch(name, on)


def rename_pack(name: str, new_name: str) -> str:
    """Gives the new name, as ids have it."""
    from rollbook.user_files import renaming

    return renaming.rename_pack(name, new_name).name


def delete_pack(name: str) -> None:
    from rollbook.user_files import deleted

    deleted.delete_pack(name)


def undelete(name: str) -> str:
    """Bring back the latest pack or file of this name that was deleted or replaced. Gives a sentence on where it went."""
    from rollbook.user_files import deleted

    return deleted.bring_back(name).said


def link(name: str, *, site: str) -> str:
    """A link that holds one of the user's packs, and opens on the published Rollbook at `site`."""
    from rollbook.services import links
    from rollbook.user_files import installed

    return links.link_to(installed.find(name).entries, site).address


def load(*packs: StrPath) -> Book:
    """The built-in packs and the user's, and before them any that are given."""
    return Book(packs)


def _seed(seed: str | int | None) -> str:
    return seed_or_new(None if seed is None else str(seed))


def _texts(names: Mapping[str, str | int] | None) -> dict[str, str]:
    return {name: str(value) for name, value in (names or {}).items()}


def _listed(tags: Sequence[str]) -> Sequence[str]:
    return [tags] if isinstance(tags, str) else tags
