"""Putting records into a notebook: as new notes, or as changes to those that it has."""

import os
import posixpath
import re
from binascii import crc32
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import count

from rollbook.errors import clip, refusal
from rollbook.language import english, styles
from rollbook.notebook import bookkeeping, editing, markup, names
from rollbook.notebook.bookkeeping import BY_HAND, ROLLS, Roll
from rollbook.notebook.note import FILE, FROM, ID, MAP, Field, Note
from rollbook.notebook.notebook import NOWHERE, Notebook
from rollbook.rolling import tape as tapes
from rollbook.rolling.records import TEXT, Part, Piece, Record, is_unkept


def id_when_kept(roll_key: str, record_id: str) -> str:
    """It follows from the roll, so that a roll which is kept twice is seen to be there already."""
    return f"n{crc32(f'{roll_key} {record_id}'.encode()):08x}"


def fresh_id(notebook: Notebook) -> str:
    return next(note_id for _ in count() if not notebook.with_id(note_id := f"n{os.urandom(4).hex()}"))


def write(notebook: Notebook, records: Sequence[Record], roll_key: str) -> dict[str, Note]:
    """Make the notebook say what these records do. Gives their notes, by the ids that the records came with."""
    ids, rolled_names = {}, {}
    for record in records:
        if is_unkept(record.id):
            note_id = id_when_kept(roll_key, record.id)
            ids[record.id] = fresh_id(notebook) if notebook.with_id(note_id) else note_id
            rolled_names[ids[record.id]] = record.name
            _start(notebook, ids[record.id], _unused(_name_for(record), notebook.has_name))
    writer = _Writer(notebook, ids, rolled_names)
    before = {record.id: notebook.record(record.id) for record in records}
    for record in records:
        if old := before[record.id]:
            writer.change(old, record)
        else:
            writer.fill(record)
    paths = {record.id: writer.note(record.id).path for record in records}
    for record in records:
        if (old := before[record.id]) and record.name not in (old.name, ""):
            note = notebook.notes[paths[record.id]]
            name = _unused(record.name, partial(_is_anothers, notebook, note))
            paths[record.id] = rename(notebook, note, name).path
    return {record_id: notebook.notes[path] for record_id, path in paths.items()}


def name_from_words(record: Record) -> str:
    """A name for a result that has none. Words that tell a secret or name a note would give it away, so they make none."""
    words = record.part(TEXT)
    if not words or words.is_secret or words.links or "\n" in words.text:
        return ""
    name = names.from_words(styles.plain(words.text))
    return name if any(map(str.isalpha, name)) else ""


def _name_for(record: Record) -> str:
    title = "Result" if "<" in record.title else record.title
    return record.own_name or name_from_words(record) or title


def _unused(name: str, is_taken: Callable[[str], bool]) -> str:
    name = names.tidy(name)[: names.LONGEST_NAME].strip() or "Note"
    return names.numbered(name[: names.LONGEST_NAME - 10].strip(), is_taken) if is_taken(name) else name


def _is_anothers(notebook: Notebook, own: Note | None, name: str) -> bool:
    return notebook.called(name) not in (None, own)


def _unused_path(notebook: Notebook, name: str, inside: str = "") -> str:
    def is_taken(stem: str) -> bool:
        path = os.path.join(notebook.place.folder, inside, f"{stem}.md")
        return notebook.has_stem(stem) or os.path.isdir(path) or os.path.islink(path)

    return posixpath.join(inside, names.numbered(names.file_stem(name), is_taken) + ".md")


def _start(notebook: Notebook, note_id: str, name: str) -> Note:
    """An empty note, so that others can link to it."""
    path = _unused_path(notebook, name)
    properties = editing.first_properties(note_id, path[: -len(".md")])
    notebook.put(note := editing.new_note(path, properties, name, [], ""))
    return note


def require_free(notebook: Notebook, name: str, own: Note | None = None) -> None:
    if (other := notebook.called(name)) and other is not own:
        raise refusal(f"There is a note called '{clip(notebook.name_of(other))}' already.", "Choose another name.")


def add(notebook: Notebook, name: str) -> Note:
    require_free(notebook, name)
    return _start(notebook, fresh_id(notebook), name)


def with_working_links(notebook: Notebook, typed: str) -> str:
    """The GM's words, with each link to a name such as AC/DC made to lead to its file, as Obsidian needs."""

    def to_its_file(found: re.Match[str]) -> str:
        note = notebook.called(found[1])
        if not note or names.key(found[1]) == names.key(notebook.target_of(note)):
            return found[0]
        return markup.link_to(notebook.target_of(note), notebook.name_of(note))

    return re.sub(r"\[\[(.{1,200}?)\]\](?!\])", to_its_file, typed)


def bring_back(notebook: Notebook, deleted: Note) -> Note:
    """A deleted note, as it was; or if another has taken its name, with a number."""
    if not notebook.called(deleted.name) and not notebook.has_stem(deleted.stem):
        notebook.put(note := deleted)
    else:
        note_id = (
            deleted.stored_id if deleted.stored_id and not notebook.with_id(deleted.stored_id) else fresh_id(notebook)
        )
        note = _moved(notebook, deleted, _unused(deleted.name, notebook.has_name), note_id)
    if note.holder_line is None or notebook.holder_of(note):
        return note
    makers = (
        other for other in notebook.in_order() if note.stored_id in bookkeeping.things_on_tapes(other, tapes.MADE)
    )
    if holder := next(makers, None):  # which has been renamed in the meantime
        old_targets = [link.target for link in markup.links_in(note.lines[note.holder_line])]
        relinked = partial(_relinked, old_targets, notebook.target_of(holder), old_targets[0], holder.name)
        notebook.put(note := editing.with_links_changed(note, relinked))
    return note


def _moved(notebook: Notebook, note: Note, name: str, note_id: str) -> Note:
    """Put a note that is not in the notebook into it, under another name."""
    moved = Note(_unused_path(notebook, name, posixpath.dirname(note.path)), note.data)
    if moved.is_ours or moved.stem != name:
        moved = editing.with_properties(editing.adopted(moved, note_id), {ID: note_id, FILE: moved.stem})
        moved = editing.with_heading(moved, name)
    notebook.put(moved)
    return moved


def rename(notebook: Notebook, note: Note, name: str) -> Note:
    """Rename a note and its file, and every link to it."""
    editing.require_text(note)
    require_free(notebook, name, note)
    old_name, note_id = notebook.name_of(note), notebook.id_of(note)
    targets = {
        other.path: {target for target in other.targets if notebook.led_to(target, other) is note}
        for other in (note, *notebook.mentioning(note))
        if other.encoding
    }
    notebook.remove(note)
    renamed = _moved(notebook, note, name, note_id)
    targets[renamed.path] = targets.pop(note.path)
    for path, old_targets in targets.items():
        relinked = partial(_relinked, old_targets, notebook.target_of(renamed), old_name, name)
        notebook.put(editing.with_links_changed(notebook.notes[path], relinked))
    return notebook.notes[renamed.path]


def _relinked(old_targets: Collection[str], target: str, old_name: str, name: str, link: markup.Link) -> str | None:
    """A link gains no words that it did not have, since their bar would break a table."""
    if link.target not in old_targets:
        return None
    words = _in_the_same_form(link.words, old_name, name) if link.words else ""
    if words != link.words and not markup.can_be_in_a_link(words):
        words = target
    return link.leading_to(target, "" if link.bar and words == target else words)


def _in_the_same_form(words: str, old_name: str, name: str) -> str:
    """If a link's words are some form of a note's old name, that form of its new one. Any others are the GM's own."""
    forms = (str, english.capital, str.upper, str.lower, str.title)
    for old, new in ((old_name, name), (english.split_article(old_name)[1], english.split_article(name)[1])):
        for form in forms:
            if words == form(old):
                return form(new)
    return words


class _Writer:
    """`ids` are those that new records are kept under, and `rolled_names` what they were called before any number."""

    def __init__(self, notebook: Notebook, ids: Mapping[str, str], rolled_names: Mapping[str, str]) -> None:
        self.notebook, self.ids, self.rolled_names = notebook, ids, rolled_names

    def _id(self, record_id: str) -> str:
        return self.ids.get(record_id, record_id)

    def note(self, record_id: str) -> Note:
        note = self.notebook.with_id(self._id(record_id))
        assert note
        return note

    def _link(self, piece: Piece) -> str | None:
        if piece.link.startswith(NOWHERE):
            return markup.link_to(piece.link.removeprefix(NOWHERE), piece.text)
        note = self.notebook.with_id(self._id(piece.link))
        if not note:
            return None
        name = self.notebook.name_of(note)
        words = _in_the_same_form(piece.text, self.rolled_names.get(self._id(piece.link), name), name)
        return markup.link_to(self.notebook.target_of(note), words)

    def _with_current_names(self, part: Part) -> Part:
        """A known thing may have been renamed between the roll and the keeping."""

        def current(piece: Piece) -> Piece:
            note = self.notebook.with_id(piece.link)
            name = self.notebook.name_of(note) if note else ""
            return (
                piece if names.key(styles.plain(piece.text)) in names.key(name) or not name else Piece(name, piece.link)
            )

        return part._replace(items=tuple(tuple(map(current, item)) for item in part.items))

    def _field(self, part: Part) -> Field:
        items = tuple(markup.source_of(item, self._link) for item in part.items)
        return Field(part.key, part.label, items, part.is_list, part.is_secret, range(0))

    def _roll(self, part: Part, items: Sequence[str], own_id: str) -> Roll:
        links = [link for link in dict.fromkeys(map(self._id, part.links)) if link != own_id]
        checksum = BY_HAND if part.is_typed else bookkeeping.checksum(items)
        real_links = [link for link in links if self.notebook.with_id(link)]
        return Roll(part.name, checksum, real_links, tapes.with_ids(part.tape, self._id))

    def _name_roll(self, part: Part, name: str) -> Roll:
        return self._roll(part._replace(items=()), [markup.escaped(name)], "")

    def fill(self, record: Record) -> None:
        """Write a new record into the empty note that was started for it."""
        empty, note_id = self.note(record.id), self._id(record.id)
        fields = {part.key: self._field(self._with_current_names(part)) for part in record.parts if part.key != "name"}
        rolls = [
            self._roll(part, fields[part.key].items, note_id)
            if part.key in fields
            else self._name_roll(part, empty.name)
            for part in record.parts
        ]
        bookkept = {FROM: record.source, **bookkeeping.properties_of(record.recipe), ROLLS: bookkeeping.written(rolls)}
        properties = editing.first_properties(note_id, empty.stem)
        holder = self.notebook.with_id(self._id(record.holder))
        holder_link = markup.link_to(self.notebook.target_of(holder), holder.name) if holder else ""
        used = {name: value for name, value in bookkept.items() if value}
        said = [fields[part.key] for part in record.parts if part.key in fields and (part.text or part.is_typed)]
        note = editing.new_note(empty.path, {**properties, **used}, empty.name, said, holder_link)
        self.notebook.put(self._with_its_map(note, record) if record.chart else note)

    def _with_its_map(self, note: Note, record: Record) -> Note:
        """A new map is drawn now, once and for all."""
        from rollbook.notebook import kept_maps
        from rollbook.rolling import map_keys

        if not record.chart:
            return editing.with_map_shown(editing.with_properties(note, {MAP: ""}), "")
        chart = record.chart.with_ids(self._id)
        if not chart.file:
            chart, data = kept_maps.drawn(chart, self._id(record.id))
            self.notebook.put_map(chart.file, data)
            note = editing.with_map_shown(note, chart.file)
        chart = map_keys.with_checksums(chart, record)
        return editing.with_properties(note, {MAP: kept_maps.written(chart)})

    def change(self, old: Record, record: Record) -> None:
        """Rewrite the fields that differ, other than its name."""
        if record._replace(title=old.title) == old:
            return
        note = editing.adopted(self.note(record.id), record.id)
        rolls = bookkeeping.rolls_of(note)
        for part in record.parts:
            if part == old.part(part.key):
                continue
            if part.key == "name":
                if "name" in rolls and not part.is_typed:
                    rolls["name"] = self._name_roll(part, names.tidy(record.name))
                continue
            field = self._changed_field(note.fields.get(part.key), old.part(part.key), part)
            if part.text or part.is_typed or part.key in note.fields:
                note = editing.with_field(note, field)
            was_rolled = rolls.get(part.key)
            if not part.is_typed or (was_rolled and was_rolled.checksum == bookkeeping.checksum(field.items)):
                rolls[part.key] = self._roll(part, field.items, record.id)
        for part in old.parts:
            if not record.part(part.key) and part.key != "name":
                note = editing.without_field(note, part.key) if part.key in note.fields else note
                rolls.pop(part.key, None)
        if old.holder and not record.holder:
            note = editing.without_holder(note)
        if record.chart or old.chart:
            note = self._with_its_map(note, record)
        if record.recipe != old.recipe:
            note = editing.with_properties(note, bookkeeping.properties_of(record.recipe))
        self.notebook.put(editing.with_properties(note, {ROLLS: bookkeeping.written(rolls.values())}))

    def _changed_field(self, written: Field | None, old: Part | None, part: Part) -> Field:
        """Its label, and each item that says what it did, stay as they are written."""
        field = self._field(part)
        if not written or not old:
            return field
        as_written = dict(zip(old.items, written.items, strict=True))
        items = tuple(as_written.get(words, item) for words, item in zip(part.items, field.items, strict=True))
        return field._replace(label=written.label, items=items)
