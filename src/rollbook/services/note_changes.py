"""Rerolling and typing over the fields of kept notes, and carrying that to every note that was built from them."""

from collections.abc import Callable, Collection, Sequence

from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError
from rollbook.library.library import Library
from rollbook.notebook import bookkeeping, writing
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook
from rollbook.rolling import recent
from rollbook.rolling import tape as tapes
from rollbook.rolling.records import Record, is_unkept
from rollbook.rolling.replay import PartId, Plan
from rollbook.services import reworking


class _Draft:
    """A notebook as it would be with some records changed."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self.changed: dict[str, Record] = {}

    def made_by(self, source: str) -> Sequence[str]:
        return self.notebook.made_by(source)

    def record(self, record_id: str) -> Record | None:
        return self.changed.get(record_id) or self.notebook.record(record_id)

    def has_name(self, name: str) -> bool:
        return self.notebook.has_name(name)


class NoteChange:
    """One change to a notebook's records. Nothing is put in the notebook until `write`."""

    def __init__(self, notebook: Notebook, library: Callable[[], Library], random: RandomSource) -> None:
        self.notebook, self.library, self.random = notebook, library, random
        self.draft = _Draft(notebook)
        self._roots_done: set[str] = set()
        self._typed_again: list[PartId] = []
        self._written: dict[str, Note] = {}

    def reroll(self, record: Record, keys: Collection[str]) -> None:
        self._work_out(record, [(record.id, key) for key in keys])
        self._carry_to_others()

    def type_over(self, typed: Record, keys: Collection[str]) -> None:
        """`typed` is a kept record with these parts typed by hand. They are stored even if its pack is gone.

        One that says what it did may have been typed in another editor, where nothing was worked out from it.
        """
        old = self.notebook.record(typed.id)
        self._typed_again = [(typed.id, key) for key in keys if old and old.part(key) == typed.part(key)]
        self.draft.changed[typed.id] = typed
        try:
            if typed.source:
                self._work_out(typed)
        except RollbookError as error:
            reworking.not_worked_out(error)
        self._carry_to_others()

    def _work_out(self, record: Record, rerolled: Collection[PartId] = ()) -> None:
        """It is rolled as a part of what holds it; or by itself, if that can no longer roll it."""
        root = reworking.root_of(record, self.notebook.record)
        try:
            changed = self._worked_out(root, rerolled)
        except RollbookError:
            if root.id == record.id:
                raise
            changed = {}
        if root.id != record.id and record.id not in changed and (rerolled or root.id not in self._roots_done):
            try:
                changed = self._worked_out(record, rerolled)
            except RollbookError:  # it needs its holder's names; and with those, it came out the same
                if root.id not in self._roots_done:
                    raise
        self.draft.changed |= changed

    def _worked_out(self, root: Record, rerolled: Collection[PartId] = ()) -> dict[str, Record]:
        before = Plan(root.id, self.notebook.record, self.notebook, as_rolled=self._typed_again)
        after = Plan(root.id, self.draft.record, self.draft, rerolled)
        changed = reworking.worked_out(self.library(), before, after, self.random)
        self._roots_done.add(root.id)
        return changed

    def _carry_to_others(self) -> None:
        """Work out again each result that met or names a changed thing, and then those that met its things."""
        carried: set[str] = set()
        while changed := {each for each in self.draft.changed if each not in carried and not is_unkept(each)}:
            carried |= changed
            for record in self._drawing_on(changed):
                root = reworking.root_of(record, self.notebook.record)
                try:
                    if root.id not in self._roots_done:
                        self.draft.changed |= self._worked_out(root)
                except RollbookError:  # its pack is gone, and its links are all that can follow
                    self._roots_done.add(root.id)

    def _drawing_on(self, ids: set[str]) -> list[Record]:
        notebook = self.notebook
        notes = (note for each in ids if (note := notebook.with_id(each)))
        naming = [notebook.record_of(other) for note in notes for other in notebook.mentioning(note)]
        meeting = [note for note in notebook.in_order() if ids & bookkeeping.things_on_tapes(note, tapes.KNOWN)]
        return [*(record for record in naming if ids.intersection(record.links)), *map(notebook.record_of, meeting)]

    def write(self) -> list[Record]:
        """Gives the things that are no longer part of what held them. They keep their notes."""
        let_go = [
            self.draft.record(each) for record in list(self.draft.changed.values()) for each in self._let_go_by(record)
        ]
        freed = [record._replace(holder="") for record in let_go if record]
        records = self.draft.changed | {record.id: record for record in freed}
        self._written = writing.write(self.notebook, list(records.values()), recent.new_key())
        return freed

    def note_of(self, record_id: str) -> Note:
        """A record's note, once this has been written."""
        note = self._written.get(record_id) or self.notebook.with_id(record_id)
        assert note
        return note

    def _let_go_by(self, record: Record) -> list[str]:
        old = self.notebook.record(record.id)
        if not old:
            return []
        no_longer_made = set(reworking.made_by(old)) - set(reworking.made_by(record))
        gone = (self.notebook.record(each) for each in old.links if each in no_longer_made or each not in record.links)
        return [thing.id for thing in gone if thing and thing.holder == record.id]
