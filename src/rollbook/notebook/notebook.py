"""A notebook's notes as they stand, found by name, id or link, and read as records."""

import os
import posixpath
from binascii import crc32
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from rollbook.errors import clip, did_you_mean, refusal, worded
from rollbook.language.tag_words import folded
from rollbook.notebook import bookkeeping, folder, markup, names
from rollbook.notebook.bookkeeping import Roll
from rollbook.notebook.journal import Edit, Journal, Kind
from rollbook.notebook.note import FILE, MAP, MAP_FOLDER, MAX_BYTES, Field, Note
from rollbook.notebook.shelf import Place
from rollbook.rolling.records import TEXT, Part, Piece, Record

NOWHERE = "?"  # before its target: the id of a link that leads to no note


class _Index:
    """Notes by each thing that they are known by. Of two that claim one, the first to be added keeps it."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}  # these give paths
        self.by_id: dict[str, str] = {}
        self.by_stem: dict[str, list[str]] = {}
        self.by_former_stem: dict[str, str] = {}
        self.names: dict[str, str] = {}  # and these are by path
        self.ids: dict[str, str] = {}

    def add(self, note: Note) -> None:
        name, path = note.name, note.path
        if names.key(name) in self.by_name:
            name = names.numbered(
                note.stem if note.is_revealed else names.tidy(path[: -len(".md")]),
                lambda other: names.key(other) in self.by_name,
            )
        note_id = note.stored_id
        while not note_id or note_id in self.by_id:
            note_id = f"n{crc32(f'{note_id} {path}'.encode(errors='replace')):08x}"
        self.names[path], self.ids[path] = name, note_id
        self.by_name[names.key(name)] = self.by_id[note_id] = path
        self.by_stem.setdefault(names.key(note.stem), []).append(path)
        if note.has_been_renamed:
            self.by_former_stem.setdefault(names.key(note.front.text(FILE)), path)


class Notebook:
    """`put` and `remove` change only this object. `changing` writes what they have done."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self._on_disk = folder.read(place)
        self.notes = dict(self._on_disk)  # by path
        self._new_maps: dict[str, bytes] = {}  # by path
        self.said = ""  # what has been done to it, as a sentence
        self._records: dict[str, Record] = {}
        self._linked: dict[Note, list[Note]] = {}

    @cached_property
    def _index(self) -> _Index:
        index = _Index()
        for note in sorted(
            self.notes.values(),
            key=lambda note: (not note.stored_id, note.has_been_renamed, note.path.count("/"), note.path),
        ):
            index.add(note)
        return index

    def name_of(self, note: Note) -> str:
        """Its own name; or if another note has that too, its path, unless players could see that."""
        return self._index.names[note.path]

    def id_of(self, note: Note) -> str:
        return self._index.ids[note.path]

    def with_id(self, note_id: str) -> Note | None:
        return self.notes.get(self._index.by_id.get(note_id, ""))

    def called(self, name: str) -> Note | None:
        return self.notes.get(self._index.by_name.get(names.key(name), ""))

    def has_name(self, name: str) -> bool:
        """Whether a new thing must have another name. That of a deleted note is its own while a field still links to it."""
        return self.called(name) is not None or names.key(names.file_stem(name)) in self._linked_in_fields

    @cached_property
    def _linked_in_fields(self) -> set[str]:
        return {
            target for note in self._on_disk.values() for target in note.targets_of_fields
        } - self._index.by_stem.keys()

    def has_it_back(self, deleted: Note) -> bool:
        """A file that was copied in another editor has its original's id, but is another note."""
        if deleted.path in self.notes and self.notes[deleted.path].stored_id == deleted.stored_id:
            return True
        same_id = self.with_id(deleted.stored_id)
        return bool(same_id and not same_id.has_been_renamed and not deleted.has_been_renamed)

    def has_stem(self, stem: str) -> bool:
        return names.key(stem) in self._index.by_stem

    def find(self, typed: str) -> Note:
        """The note that a user means: by its name, its id or its file."""
        if note := self.called(names.tidy(typed)) or self.with_id(typed) or self.led_to(typed, follows_renames=False):
            return note
        near = [self.name_of(note) for note in self.search(typed)[:3]] if typed.strip() else []
        otherwise = worded(command="'rollbook notebook list' shows what there is.", page="It may have been deleted.")
        hint = did_you_mean(typed, self._index.names.values(), f"Did you mean '{near[0]}'?" if near else otherwise)
        raise refusal(f"The notebook '{self.place.name}' has no note called '{clip(typed)}'.", hint)

    def led_to(self, target: str, start: Note | None = None, follows_renames: bool = True) -> Note | None:
        """Where a link in the note `start` leads: by file, as in Obsidian, or else by name, or by what a file was called."""
        index, here = self._index, posixpath.dirname(start.path) if start else ""
        for wanted in dict.fromkeys((names.key(target), names.key(target).removesuffix(".md"))):
            paths = index.by_stem.get(posixpath.basename(wanted), [])
            for whole in (posixpath.normpath(posixpath.join(names.key(here), wanted)), wanted.lstrip("/")):
                for path in paths:
                    if names.key(path) == f"{whole}.md":
                        return self.notes[path]
            for path in paths:
                if "/" not in wanted or names.key(path).endswith(f"/{wanted}.md"):
                    return self.notes[path]
        former = index.by_former_stem.get(names.key(target), "") if follows_renames else ""
        return self.called(target) or self.notes.get(former)

    def target_of(self, note: Note) -> str:
        """What a link to it says."""
        target = note.stem if len(self._index.by_stem[names.key(note.stem)]) == 1 else note.path[: -len(".md")]
        return f"{target}.md" if markup.OTHER_FILE.search(target) else target

    def linked_from(self, note: Note) -> list[Note]:
        if note not in self._linked:
            led_to = (self.led_to(target, note) for target in note.targets)
            self._linked[note] = list(dict.fromkeys(other for other in led_to if other and other is not note))
        return self._linked[note]

    def mentioning(self, note: Note) -> list[Note]:
        known_as = {names.last_step(name) for name in (note.stem, self.name_of(note), note.front.text(FILE))}
        candidates = {other for name in known_as for other in self._by_link.get(name, ())}
        found = (other for other in candidates if note in self.linked_from(other))
        return sorted(found, key=lambda other: names.key(self.name_of(other)))

    @cached_property
    def _by_link(self) -> dict[str, list[Note]]:
        """The notes that have a link, by its last step, wherever that leads."""
        linking: dict[str, list[Note]] = {}
        for note in self.notes.values():
            for step in note.last_steps:
                linking.setdefault(step, []).append(note)
        return linking

    def holder_of(self, note: Note) -> Note | None:
        if note.holder_line is None:
            return None
        holder = next((self.led_to(link.target, note) for link in markup.links_in(note.lines[note.holder_line])), None)
        return None if holder is note else holder

    def in_order(self) -> list[Note]:
        return [self.notes[path] for _, path in sorted(self._index.by_name.items())]

    def search(self, words: str) -> list[Note]:
        """The notes that have every word, whole or in part. Those whose names have them come first."""
        wanted = folded(words).split()
        found = [note for note in self.in_order() if all(word in note.searched for word in wanted)]
        return (
            sorted(found, key=lambda note: not all(word in folded(note.name) for word in wanted)) if wanted else found
        )

    def made_by(self, source: str) -> Sequence[str]:
        return self._by_source.get(source, ())

    @cached_property
    def _by_source(self) -> dict[str, list[str]]:
        made: dict[str, list[str]] = {}
        for note in self.in_order():
            made.setdefault(note.source, []).append(self.id_of(note))
        return made

    def record(self, record_id: str) -> Record | None:
        if record_id not in self._records and (note := self.with_id(record_id)):
            self._records[record_id] = self._as_record(note)
        return self._records.get(record_id)

    def record_of(self, note: Note) -> Record:
        record = self.record(self.id_of(note))
        assert record
        return record

    def _as_record(self, note: Note) -> Record:
        rolls, name, holder = bookkeeping.rolls_of(note), self.name_of(note), self.holder_of(note)
        parts = [self._part(note, field, rolls.get(field.key)) for field in note.fields.values()]
        unwritten = (
            roll for key, roll in rolls.items() if key not in note.fields and roll.checksum == bookkeeping.EMPTY
        )
        parts += [Part(roll.name, ((),), tape=roll.tape) for roll in unwritten]
        if roll := rolls.get("name"):
            is_typed = roll.checksum != bookkeeping.checksum([markup.escaped(name)])
            parts.insert(0, Part(roll.name, ((Piece(name),),), is_typed=is_typed, tape=roll.tape))
        holder_id = self.id_of(holder) if holder else ""
        record = Record(self.id_of(note), note.source, name, tuple(parts), holder_id, bookkeeping.recipe_of(note))
        if note.is_ours and note.front.text(MAP):
            from rollbook.notebook.kept_maps import chart_from

            return record._replace(chart=chart_from(note.front.text(MAP)))
        return record

    def _part(self, note: Note, field: Field, roll: Roll | None) -> Part:
        def piece_for(link: markup.Link) -> Piece:
            other = self.led_to(link.target, note)
            if not other:
                return Piece(link.words or link.target, NOWHERE + link.target)
            return Piece(link.words or self.name_of(other), self.id_of(other))

        items = tuple(markup.words_of(item, piece_for) for item in field.items)
        if not roll:
            name = field.label.lower() if field.label == field.label.capitalize() else field.label
            name = TEXT if field.key == TEXT else name
            return Part(name, items, field.is_list, field.is_secret, is_typed=True)
        part = Part(roll.name, items, field.is_list, field.is_secret, tape=roll.tape)
        new_links = {link for link in part.links if not link.startswith(NOWHERE)} - {*roll.links, self.id_of(note)}
        return part._replace(is_typed=bool(new_links) or roll.checksum != bookkeeping.checksum(field.items))

    def put(self, note: Note) -> None:
        if len(note.data) > MAX_BYTES:
            raise refusal(f"'{clip(note.name)}' would be over the limit of 1 MB for a note.", "Nothing was changed.")
        old, self.notes[note.path] = self.notes.get(note.path), note
        is_known_as_before = old and (old.name, old.stored_id, old.has_been_renamed) == (
            note.name,
            note.stored_id,
            note.has_been_renamed,
        )
        if not old and "_index" in vars(self):
            self._index.add(note)
        self._forget(index_too=bool(old) and not is_known_as_before)

    def put_map(self, file: str, data: bytes) -> None:
        path = f"{MAP_FOLDER}/{file}"
        if not os.path.lexists(os.path.join(self.place.folder, path)):
            self._new_maps[path] = data

    def remove(self, note: Note) -> None:
        del self.notes[note.path]
        self._forget(index_too=True)

    def _forget(self, index_too: bool) -> None:
        self._records.clear()
        self._linked.clear()
        for worked_out in ("_by_link", "_by_source", *(["_index"] if index_too else [])):
            vars(self).pop(worked_out, None)

    def edits(self) -> list[Edit]:
        before, after = ({path: note.data for path, note in notes.items()} for notes in (self._on_disk, self.notes))
        after |= self._new_maps
        return [
            Edit(path, before.get(path), after.get(path))
            for path in before | after
            if before.get(path) != after.get(path)
        ]


def reading(place: Place) -> Notebook:
    Journal(place).settle()
    return Notebook(place)


@contextmanager
def changing(place: Place, kind: Kind = "change") -> Iterator[Notebook]:
    """A notebook whose changes are written when the block ends, as one step that can be undone."""
    journal = Journal(place)
    with journal.writing():
        yield (notebook := Notebook(place))
        if edits := notebook.edits():
            size = sum(len(note.data) for note in notebook.notes.values())
            folder.require_within_limits(len(notebook.notes), size, place)
            journal.commit(kind, notebook.said, edits)
