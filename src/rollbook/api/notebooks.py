"""A notebook, for scripts."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook.errors import refusal
from rollbook.rolling import recent
from rollbook.rolling.records import plain_record
from rollbook.rolling.roller import Result
from rollbook.rolling.tracing import MOST_TRACED, Rolled

if TYPE_CHECKING:
    from rollbook.services.notebook import Done, NotebookService

ShownNote = dict[str, Any]  # as `notebook show --json` gives it


def with_records(result: Result) -> Rolled:
    if not isinstance(result, Rolled):
        raise refusal(f"Only a result of a roll of {MOST_TRACED:,} or fewer can be kept or changed.", "Roll fewer.")
    return result


class Notebook:
    """Its methods are the commands of `rollbook notebook`. Those that change a note give it as it then is."""

    def __init__(
        self, service: "NotebookService", noting_warnings: Callable[[], AbstractContextManager[object]]
    ) -> None:
        self._service, self._noting_warnings = service, noting_warnings
        self.name, self.path = service.place.name, Path(service.place.folder)
        self.told: list[str] = []  # what the latest change did, in sentences

    def _note_after(self, change: "Callable[[], Done]") -> ShownNote:
        with self._noting_warnings():
            self.told, note = change()
        return note.data()

    def keep(self, result: Result | str, title: str = "Note") -> ShownNote:
        """Keep a result, once; or any words, such as a game's prompt. `title` names words that cannot name themselves."""
        if isinstance(result, str):
            return self._note_after(lambda: self._service.keep([plain_record(title, result)], recent.new_key()))
        rolled = with_records(result)
        rolled.key = rolled.key or recent.new_key()
        return self._note_after(lambda: self._service.keep(rolled.records, rolled.key))

    def list(self, words: str = "") -> list[ShownNote]:
        return self._service.search(words)

    def show(self, name: str, *, players: bool = False) -> ShownNote:
        return self._service.show(name, players).data()

    def set(self, name: str, /, **fields: str) -> ShownNote:
        return self._note_after(lambda: self._service.set(name, {field: str(text) for field, text in fields.items()}))

    def reroll(self, name: str, *fields: str, seed: str | int | None = None) -> ShownNote:
        return self._note_after(lambda: self._service.reroll(name, fields, None if seed is None else str(seed)))

    def note(self, name: str, text: str) -> ShownNote:
        return self._note_after(lambda: self._service.note(name, text))

    def add(self, name: str, text: str = "") -> ShownNote:
        return self._note_after(lambda: self._service.add(name, text))

    def reveal(self, name: str, *, all: bool = False, field: str | None = None) -> ShownNote:
        if field:
            return self._note_after(lambda: self._service.set_secret(name, field, False))
        return self._note_after(lambda: self._service.reveal(name, all))

    def hide(self, name: str, *, all: bool = False, field: str | None = None) -> ShownNote:
        if field:
            return self._note_after(lambda: self._service.set_secret(name, field, True))
        return self._note_after(lambda: self._service.hide(name, all))

    def delete(self, name: str, *, all: bool = False) -> None:
        self.told = self._service.delete(name, all)

    def undelete(self, name: str) -> ShownNote:
        return self._note_after(lambda: self._service.undelete(name))

    def undo(self) -> str:
        return self._service.step_back("undo")

    def redo(self) -> str:
        return self._service.step_back("redo")
