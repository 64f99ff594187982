"""Every change to a notebook's files: all or nothing, one at a time, and able to be undone.

A step is written down whole, as `pending`, before any note is touched, and is given its number once they all have
been. So a step that is found pending was cut short, and is taken back. Undoing and redoing are steps too.
The journal is in Rollbook's own folder, so that a vault gains nothing but notes.
"""

import json
import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal, NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, refusal
from rollbook.notebook.shelf import Place

FORMAT = 1
MOST_STEPS = 300  # that can be undone. A deleted note is kept however old it is
Kind = Literal["change", "delete", "undo", "redo"]
_STEP_FILE = re.compile(r"([0-9]+)-(change|delete|undo|redo)\.json")
_THREADS = threading.RLock()


class Edit(NamedTuple):
    """One file's bytes before and after a step. None is no file."""

    path: str
    before: bytes | None
    after: bytes | None


class Step(NamedTuple):
    number: int
    said: str  # what it did, as a sentence
    edits: Sequence[Edit]


class Journal:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.folder = disk.home("notebook-changes", place.name)
        self._pending = os.path.join(self.folder, "pending.json")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keeps every other command and page out. A step that was cut short is taken back first."""
        try:
            os.makedirs(self.folder, exist_ok=True)
            with _THREADS, disk.locked(os.path.join(self.folder, "lock")):
                self._take_back_pending()
                yield
        except OSError as error:
            message = f"Cannot write to the notebook '{self.place.name}': {error.strerror}."
            raise refusal(message, "Nothing was changed.") from error

    def settle(self) -> None:
        """See that no step is half done, before the notebook is read."""
        if os.path.exists(self._pending):
            with self.writing():
                pass

    def commit(self, kind: Kind, said: str, edits: Sequence[Edit]) -> None:
        """Call this while `writing`."""
        self._require_unchanged(edits)
        steps = self._step_files()
        disk.replace(self._pending, _stored(said, edits))
        try:
            self._apply(edits)
            os.replace(self._pending, os.path.join(self.folder, f"{max(steps, default=0) + 1}-{kind}.json"))
        except BaseException:
            with suppress(OSError):  # it stays pending, and is tried again before the next reading
                self._take_back_pending()
            raise
        for number in list(steps)[:-MOST_STEPS]:
            if steps[number] != "delete":
                with suppress(OSError):
                    os.remove(self._path_of(number, steps[number]))

    def _require_unchanged(self, edits: Sequence[Edit]) -> None:
        leaving = {edit.path.casefold() for edit in edits if edit.after is None}
        for path, before, _ in edits:
            is_only_its_case = before is None and path.casefold() in leaving
            now = self._bytes_at(path)
            if now != before and not (is_only_its_case and any(edit.before == now for edit in edits)):
                raise refusal(f"'{path}' has just been changed by another program.", "Nothing was done. Try again.")

    def _apply(self, edits: Sequence[Edit]) -> None:
        """Files go before any comes, since two names that differ only in case may be one file."""
        for path, _, after in sorted(edits, key=lambda edit: edit.after is not None):
            if after is None:
                os.remove(self._file(path))
            else:
                disk.replace(self._file(path), after)

    def _take_back_pending(self) -> None:
        if not os.path.exists(self._pending):
            return
        if self.place.is_elsewhere and not os.path.isdir(self.place.folder):
            return
        edits = self._read(self._pending, 0).edits
        for path, before, after in sorted(edits, key=lambda edit: edit.before is not None):
            if self._bytes_at(path) == after:
                self._apply([Edit(path, after, before)])
        for folder in {os.path.dirname(self._file(edit.path)) for edit in edits}:
            for scratch in Path(folder).glob(".rollbook-????????????"):
                scratch.unlink()
        os.remove(self._pending)

    def _file(self, path: str) -> str:
        file = os.path.join(self.place.folder, path)
        if not disk.is_inside(file, self.place.folder):
            raise refusal(f"'{path}' leads out of the notebook's folder.", "Nothing was changed.")
        return file

    def _bytes_at(self, path: str) -> bytes | None:
        file = self._file(path)
        return Path(file).read_bytes() if os.path.lexists(file) else None

    def _path_of(self, number: int, kind: str) -> str:
        return os.path.join(self.folder, f"{number}-{kind}.json")

    def _step_files(self) -> dict[int, str]:
        """The kind of each step, oldest first."""
        found = map(_STEP_FILE.fullmatch, os.listdir(self.folder) if os.path.isdir(self.folder) else ())
        return dict(sorted((int(name[1]), name[2]) for name in found if name))

    def _read(self, path: str, number: int) -> Step:
        try:
            stored = json.loads(Path(path).read_bytes())
            if stored["format"] > FORMAT:
                raise refusal("This change was made by a newer Rollbook.", "Upgrade Rollbook.", path)
            edits = [Edit(str(file), _as_bytes(before), _as_bytes(after)) for file, before, after in stored["files"]]
            return Step(number, str(stored["said"]), edits)
        except (KeyError, ValueError, TypeError, AttributeError):
            raise refusal("This record of a change is damaged.", "Remove it. Your notes are not in it.", path) from None

    def latest(self, way: Literal["undo", "redo"]) -> Step | None:
        """The step whose reverse would undo, or redo, one change."""
        steps = self._step_files()
        done: list[int] = []
        undone: list[int] = []
        for number in list(steps)[-MOST_STEPS:]:
            if steps[number] == "undo":
                done, undone = done[:-1], [*undone, number]
            else:
                done, undone = [*done, number], undone[:-1] if steps[number] == "redo" else []
        stack = done if way == "undo" else undone
        return self._read(self._path_of(stack[-1], steps[stack[-1]]), stack[-1]) if stack else None

    def deletions(self) -> Iterator[Step]:
        """The latest first."""
        for number, kind in reversed(self._step_files().items()):
            if kind == "delete":
                with suppress(RollbookError):
                    yield self._read(self._path_of(number, kind), number)

    def steps_with(self, changed: Callable[[bytes], bytes]) -> Iterator[tuple[str, bytes]]:
        """The path and bytes of each step that would differ, had every note always been as `changed` makes it."""
        for number, kind in self._step_files().items():
            with suppress(RollbookError):
                step = self._read(self._path_of(number, kind), number)
                edits = [Edit(path, old and changed(old), new and changed(new)) for path, old, new in step.edits]
                if edits != step.edits:
                    yield self._path_of(number, kind), _stored(step.said, edits)

    def reverse_of(self, step: Step) -> tuple[list[Edit], list[str]]:
        """What takes a step back, keeping whatever has been typed in its files since; and the files that it must leave."""
        edits, left = [], []
        made = {edit.after for edit in step.edits if edit.before is None}
        for path, before, after in step.edits:
            now = self._bytes_at(path)
            if after is None and now in made:  # the disk ignores letter case, and this is the file's new name
                now = None
            back = before if now == after else _merged(after, before, now)
            if now != after and back is None:
                left += [path] if now != before or now is None else []
            elif back != now:
                edits.append(Edit(path, now, back))
        return self._with_its_rename_undone(step, edits, left)

    def _with_its_rename_undone(self, step: Step, edits: list[Edit], left: list[str]) -> tuple[list[Edit], list[str]]:
        """A renamed note that has been typed in since takes those words back to its old file."""
        gone = [edit for edit in step.edits if edit.after is None]
        come = [edit for edit in step.edits if edit.before is None]
        if len(gone) != 1 or len(come) != 1 or come[0].path not in left:
            return edits, left
        now = self._bytes_at(come[0].path)
        merged = _merged(come[0].after, gone[0].before, now)
        if merged is None or gone[0].path in left:
            return edits, left
        edits = [edit._replace(after=merged) if edit.path == gone[0].path else edit for edit in edits]
        return [*edits, Edit(come[0].path, now, None)], [path for path in left if path != come[0].path]


def _merged(base: bytes | None, ours: bytes | None, theirs: bytes | None) -> bytes | None:
    """`theirs` with the lines that turn `base` into `ours`; None if it has changed those very lines."""
    if base is None or ours is None or theirs is None:
        return None
    base_lines, our_lines, lines = (data.splitlines(keepends=True) for data in (base, ours, theirs))
    blocks = SequenceMatcher(None, base_lines, lines).get_matching_blocks()
    for kind, start, end, our_start, our_end in reversed(SequenceMatcher(None, base_lines, our_lines).get_opcodes()):
        if kind != "equal":
            block = next(
                (block for block in blocks if block.size and block.a <= start <= end <= block.a + block.size), None
            )
            if not block:
                return None
            lines[start + block.b - block.a : end + block.b - block.a] = our_lines[our_start:our_end]
    return b"".join(lines)


def _stored(said: str, edits: Sequence[Edit]) -> bytes:
    files = [[edit.path, _as_text(edit.before), _as_text(edit.after)] for edit in edits]
    return json.dumps({"format": FORMAT, "said": said, "files": files}).encode()


def _as_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="surrogateescape")


def _as_bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode(errors="surrogateescape")
