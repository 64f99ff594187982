"""Saving each edit of a user's file at once, and taking the latest ones back."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, RollbookError, refusal, warn
from rollbook.language.tag_words import slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.services.making import book_names, entries, renaming
from rollbook.services.making.book_names import Mentions
from rollbook.services.making.entries import Section
from rollbook.user_files import installed, saving
from rollbook.user_files.change import changing
from rollbook.user_files.renaming import follow_id
from rollbook.yaml_io.text import decode, encode_like
from rollbook.yaml_io.write import heading

Edit = Callable[[str], str]
_MOST_STEPS = 50
_MOST_BYTES_KEPT = 30_000_000


class ChangedElsewhereError(RollbookError):
    def __init__(self) -> None:
        message = "This pack was changed somewhere else, so that was not done. Here it is as it is now."
        super().__init__([Problem("", 0, 0, message)])


class Saved(NamedTuple):
    """What one file held before an edit, and its version afterwards."""

    path: str
    before: bytes
    version: str
    ids: tuple[str, str] | None = None  # the old and the new, if something in it was renamed


def save(path: str, edit: Edit, version: str | None = None) -> list[Saved]:
    """Refused unless the file still has the `version` on which the edit was chosen. Empty if nothing changed."""
    with changing():
        before = disk.read_bytes(path)
        if version not in (None, saving.version_of(before)):
            raise ChangedElsewhereError
        text = decode(before, path)
        edited = edit(text)
        if edited == text:
            return []
        after = disk.within_limit(encode_like(edited, before), path)
        if Path(path).is_relative_to(disk.home("packs")):
            saving.save_edit(path, after, saving.version_of(before))
        else:
            disk.save(path, after, overwrite=True)
        return [Saved(path, before, saving.version_of(after))]


def new_pack(title: str, edit: Edit) -> str:
    """A pack that holds only what the edit makes. Gives its path."""
    return saving.save_new(title, edit(heading("pack")))


def new_name(source: Source, section: Section, name: str, title: str) -> str:
    return renaming.new_name(decode(source.data, source.path), section, name, title)


def rename(source: Source, section: Section, name: str, title: str, version: str | None = None) -> list[Saved]:
    """The tags that mean it follow, in all of the user's files, and so do the notes and pins that came from it."""
    name, new, library = slug(name), new_name(source, section, name, title), Library()
    with changing():
        users = installed.sources()
        is_the_users = any(other.path == source.path for other in users)
        others = [other for other in users if other.path != source.path] if is_the_users and new != name else []
        if any(other.pack == source.pack and new in other.index["names"] for other in others):
            raise refusal(f"The name '{new}' is taken in another file of this pack.", "Choose another.")
        followers = {other.path: _prefixes(library, source, name, other) for other in others if other.may_mention(name)}
        if new != name and section != "inputs":
            _require_unclaimed(library, source, new, [other for other in others if "" in followers.get(other.path, ())])
        pack = _files_of_its_pack(source)
        old = book_names.mentions_of(name, source, pack) if section != "inputs" else Mentions({}, set())

        def edit(text: str) -> str:
            return book_names.follow(renaming.rename(text, section, name, title, source.pack), old, new)

        saved = save(source.path, edit, version)
        referring = [other.path for other in pack[1:] if other.may_mention("book") or b"](#" in other.data]
        for path in dict.fromkeys([*followers, *referring]):
            saved += _followed(path, name, new, followers.get(path, ()), old if path in referring else None)
        if is_the_users and new != name and section != "inputs":
            ids = (f"{source.pack}/{name}", f"{source.pack}/{new}")
            follow_id(*ids)
            saved[0] = saved[0]._replace(ids=ids)
    return saved


def delete(source: Source, section: Section, name: str, version: str | None = None) -> list[Saved]:
    """It leaves the pack's `book:` too, whichever file has that."""
    with changing():
        pack = _files_of_its_pack(source)
        old = book_names.mentions_of(slug(name), source, pack) if section != "inputs" else Mentions({}, set())
        saved = save(source.path, lambda text: book_names.leave_out(entries.delete(text, section, name), old), version)
        for other in pack[1:]:
            if other.index["design"].get("book"):
                saved += _tried(other.path, lambda text: book_names.leave_out(text, old), name)
    return saved


def _files_of_its_pack(source: Source) -> list[Source]:
    """This one first. A file that is not among the user's stands alone."""
    pack = [other for other in installed.sources() if other.pack == source.pack]
    others = [other for other in pack if other.path != source.path]
    return [source, *others] if len(others) < len(pack) else [source]


def _require_unclaimed(library: Library, source: Source, new: str, followers: Sequence[Source]) -> None:
    """No tag may change its meaning: neither one that follows the name, nor one that says the new name already."""
    names = library.names
    namesakes = (names.get(new, other.pack) for other in followers)
    is_anothers = any(namesake and not namesake.is_a_last_resort for namesake in namesakes)
    is_anothers = is_anothers or any(names.input(new, other.pack) for other in followers)
    own = (listing for other in library.sources if other.pack == source.pack for listing in names.listings_in(other))
    is_used = any(path.partition(".")[0] == new for listing in own for path in listing.body["tag_index"]["uses"])
    meant = names.get(new, source.pack)
    if is_anothers or (is_used and meant and meant.source.pack != source.pack):
        raise refusal(f"Where it is used, '{new}' already means something else.", "Choose another name.")


def _prefixes(library: Library, source: Source, name: str, other: Source) -> list[str]:
    meant = library.names.listing_called(name, other.pack)
    is_meant_by_its_name = other.pack == source.pack or (meant is not None and meant.source.path == source.path)
    return [f"{source.pack}/", *([""] if is_meant_by_its_name else [])]


def _followed(path: str, name: str, new: str, prefixes: Sequence[str], old: Mentions | None) -> list[Saved]:
    """Its tags follow if there are `prefixes`, and its book and references if there are `old` mentions."""
    follow_tags = renaming.follow if finder.is_yaml(path) else renaming.follow_in_markdown
    follow_mentions = book_names.follow if finder.is_yaml(path) else book_names.follow_in_markdown

    def edit(text: str) -> str:
        text = follow_tags(text, name, new, prefixes) if prefixes else text
        return follow_mentions(text, old, new) if old else text

    return _tried(path, edit, name)


def _tried(path: str, edit: Edit, name: str) -> list[Saved]:
    try:
        return save(path, edit)
    except RollbookError:
        warn(Problem("", 0, 0, f"{installed.name_of(path)} could not be changed, and may still use the name '{name}'."))
        return []


class Step(NamedTuple):
    """One change. The first of its `files` is the one that was being edited, and `address` is where that was."""

    said: str
    address: str
    files: Sequence[Saved]


class Steps:
    """The latest changes, for as long as Rollbook is running."""

    def __init__(self) -> None:
        self._steps: deque[Step] = deque(maxlen=_MOST_STEPS)

    def note(self, step: Step) -> None:
        if not step.files:
            return
        with changing():
            self._steps.append(step)
            while len(self._steps) > 1 and self._size() > _MOST_BYTES_KEPT:
                self._steps.popleft()

    def _size(self) -> int:
        return sum(len(file.before) for step in self._steps for file in step.files)

    def last(self, path: str, version: str) -> Step | None:
        """The change that made a file what it is now, if it was made here."""
        step = next((step for step in reversed(list(self._steps)) if step.files[0].path == path), None)
        return step if step and step.files[0].version == version else None

    def undo(self, path: str, version: str) -> Step:
        with changing():
            step = self.last(path, version)
            if saving.version_of(disk.read_bytes(path)) != version:
                raise ChangedElsewhereError
            if not step:
                raise refusal("There is nothing to undo.")
            for file in step.files:
                if saving.version_of(disk.read_bytes(file.path)) != file.version:
                    raise refusal(f"{installed.name_of(file.path)} has changed since, so that cannot be undone.")
                saving.save_edit(file.path, file.before, file.version)
            if ids := step.files[0].ids:
                follow_id(ids[1], ids[0])
            self._steps = deque((other for other in self._steps if other is not step), _MOST_STEPS)
        return step
