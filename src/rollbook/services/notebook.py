"""All that a GM does with a notebook. Each change is one step, which happens whole or not at all and can be undone."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from rollbook.dice.randomness import RandomSource, seed_or_new, seeded
from rollbook.errors import RollbookError, clip, did_you_mean, refusal, worded
from rollbook.language.english import counted, listed
from rollbook.library.library import Library
from rollbook.notebook import editing, folder, names, shelf, views, writing
from rollbook.notebook.journal import Journal, Kind
from rollbook.notebook.note import REVEALED, Note
from rollbook.notebook.notebook import Notebook, changing, reading
from rollbook.notebook.views import NoteView, PlayersView
from rollbook.rolling import recent
from rollbook.rolling import tape as tapes
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import TEXT, Part, Piece, Record, key_of
from rollbook.rolling.tracing import Rolled
from rollbook.services import places, reworking, rolling, typing_over
from rollbook.services.note_changes import NoteChange
from rollbook.services.rolling import RollRequest

_MOST_NAMED = 5  # in one sentence


class Done(NamedTuple):
    """What a change did, in sentences, and the note that it was about, as it now is."""

    told: list[str]
    note: NoteView


class NotebookService:
    """The notebook of this name, or with none, the open one. A note is given by its name, or by its id."""

    def __init__(
        self, name: str | None = None, library: Callable[[], Library] = Library, may_be_new: bool = False
    ) -> None:
        self.place = shelf.find_or_new(name) if may_be_new else shelf.find(name)
        self.library = cache(library)

    def read(self) -> Notebook:
        return reading(self.place)

    def _changing(self, kind: Kind = "change") -> AbstractContextManager[Notebook]:
        return changing(self.place, kind)

    def players_view(self, notebook: Notebook) -> PlayersView:
        return PlayersView(notebook, lambda source: self.library().secret_fields(source) if source else ())

    def show(self, name: str, for_players: bool = False) -> NoteView:
        notebook = self.read()
        note = notebook.find(name)
        return self.players_view(notebook).of(note) if for_players else views.for_the_gm(notebook, note)

    def search(self, words: str = "") -> list[dict[str, object]]:
        """What `notebook list --json` gives."""
        notebook = self.read()
        return [views.listed(notebook, note) for note in notebook.search(words)]

    def roll(self, request: RollRequest, random: RandomSource, count: int = 1) -> tuple[list[Rolled], list[str]]:
        """Roll and keep. Each result knows of those before it."""
        results, told, kept = [], [], []
        with self._changing() as notebook:
            for result in rolling.results(self.library, request, random, count, notebook, to_keep=True):
                assert isinstance(result, Rolled)
                result.key = recent.new_key()
                note, sentences = self._keep(notebook, result.records, result.key)
                results.append(result)
                kept.append(notebook.name_of(note))
                told += sentences
            notebook.said = f"Kept {_some(kept)}."
        return results, told if count == 1 else [f"Kept {_some(kept)} in the notebook '{self.place.name}'."]

    def keep(self, records: Sequence[Record], key: str) -> Done:
        """Keep a result, and the things in it. One with the same `key` is kept only once."""
        with self._changing() as notebook:
            note, told = self._keep(notebook, records, key)
            notebook.said = f"Kept '{notebook.name_of(note)}'."
            return _done(notebook, note, told)

    def _keep(self, notebook: Notebook, records: Sequence[Record], key: str) -> tuple[Note, list[str]]:
        if note := kept_as(notebook, records, key):
            return note, [f"'{notebook.name_of(note)}' is in the notebook '{self.place.name}' already."]
        notes = writing.write(notebook, records, key)
        name = notebook.name_of(notes[records[0].id])
        inside = f", with {counted(len(records) - 1, 'thing')} in it," if len(records) > 1 else ""
        told = [f"Kept '{name}'{inside} in the notebook '{self.place.name}'."]
        numbered = [notes[each.id].name for each in records if each.own_name not in ("", notes[each.id].name)]
        if numbered:
            told.append(f"No two notes share a name, so it has {_some(numbered)}.")
        return notes[records[0].id], told

    def add(self, name: str, text: str = "") -> Done:
        with self._changing() as notebook:
            note = writing.add(notebook, names.checked(name))
            if words := typing_over.clean(text):
                notebook.put(note := editing.with_more_prose(note, writing.with_working_links(notebook, words)))
            return _done(notebook, note, [f"Added '{note.name}'."])

    def note(self, name: str, text: str) -> Done:
        """Add to the GM's own words."""
        if not (words := typing_over.clean(text)):
            raise refusal("There is nothing to note.", "Type some words.")
        with self._changing() as notebook:
            notebook.put(
                note := editing.with_more_prose(notebook.find(name), writing.with_working_links(notebook, words))
            )
            return _done(notebook, note, [f"Added to the notes on '{notebook.name_of(note)}'."])

    def rewrite_notes(self, name: str, text: str, seen: str | None = None) -> Done:
        """Replace the GM's own words. If they are no longer those whose `views.stamp` was `seen`, it is refused."""
        with self._changing() as notebook:
            note = notebook.find(name)
            view = views.for_the_gm(notebook, note)
            if note.problem:
                raise refusal(f"'{view.name}' cannot be changed until its file is mended. {note.problem}")
            if seen not in (None, views.stamp(view.notes)):
                raise refusal("These notes have been changed elsewhere.", "Copy your words, and reload to see them.")
            notebook.put(
                note := editing.with_prose(note, writing.with_working_links(notebook, typing_over.clean(text)))
            )
            return _done(notebook, note, [f"Changed the notes on '{view.name}'."])

    def set(self, name: str, texts: Mapping[str, str]) -> Done:
        """Type over some fields, or add them. `name` renames the note wherever it is mentioned.

        The number of a place on its map, given alone, renames that place.
        """
        with self._changing() as notebook:
            note = notebook.find(name)
            if entry := _lone_place(notebook, note, texts):
                (text,) = texts.values()
                if not entry.thing:
                    return self._with_a_new_row(
                        notebook, places.typed_over(notebook.record_of(note), entry, text), entry
                    )
                note, texts = notebook.find(entry.thing.id), {"name": text}
            old = record = notebook.record_of(note)
            told = []
            for field, text in texts.items():
                if key_of(field) == "name":
                    writing.require_free(notebook, text := names.checked(text), note)
                    record = (
                        typing_over.typed_over(record, "name", text)
                        if record.part("name")
                        else record._replace(title=text)
                    )
                    told.append(f"Renamed '{old.name}' to '{text}'.")
                else:
                    record = _with_a_known_thing(notebook, typing_over.typed_over(record, field, text), old, field)
                    told.append(_said_of_typing(old, record, field))
            places.require_a_line_each(old, record)
            change = NoteChange(notebook, self.library, _chance())
            change.type_over(record, [typing_over.key_in(old, field) for field in texts])
            return self._written(change, old, told)

    def reroll(self, name: str, fields: Collection[str] = (), seed: str | None = None) -> Done:
        """Reroll some fields; or with none, all that were not typed by hand, but never the name.

        The number of a place on its map, given alone, rerolls that place.
        """
        with self._changing() as notebook:
            note = notebook.find(name)
            if entry := _lone_place(notebook, note, fields):
                if not entry.thing:
                    holder, random = notebook.record_of(note), _chance(seed)
                    changed = places.rerolled(self.library(), holder, entry, notebook.record, notebook, random)
                    return self._with_a_new_row(notebook, changed, entry)
                note, fields = notebook.find(entry.thing.id), places.all_rolled(entry.thing)
            if note.problem:
                raise refusal(f"'{note.name}' cannot be rerolled until its file is mended. {note.problem}")
            old = notebook.record_of(note)
            keys = [typing_over.part_called(old, field).key for field in fields] or reworking.all_rolled(old)
            if old.source and not keys:
                raise refusal(f"All of '{old.name}' was typed by hand.", "To reroll a field even so, name it.")
            change = NoteChange(notebook, self.library, _chance(seed))
            change.reroll(old, keys)
            new = change.draft.record(old.id) or old
            differing = [
                part.label.lower() for key in keys if (part := new.part(key)) and not _says_the_same(part, old)
            ]
            if not differing:
                reworking.unchanged_warning(old, keys)
            return self._written(
                change, old, [f"Rerolled the {listed(differing)} of '{old.name}'."] if differing else []
            )

    def _with_a_new_row(self, notebook: Notebook, record: Record, entry: KeyEntry) -> Done:
        change = NoteChange(notebook, self.library, _chance())
        change.type_over(record, [])
        return self._written(change, record, [f"Changed place {entry.place.number} of '{record.name}'."])

    def _written(self, change: NoteChange, old: Record, told: list[str]) -> Done:
        notebook, freed = change.notebook, change.write()
        if freed:
            verb = (
                "is no longer part of it, and keeps its note"
                if len(freed) == 1
                else "are no longer part of it, and keep their notes"
            )
            told = [*told, f"{_some([record.name for record in freed])} {verb}."]
        return _done(notebook, change.note_of(old.id), told)

    def reveal(self, name: str, with_what_it_holds: bool = False) -> Done:
        with self._changing() as notebook:
            note = self._set_revealed(notebook, notebook.find(name), with_what_it_holds, True)
            players, also = self.players_view(notebook), ", and what it holds" if with_what_it_holds else ""
            players.require_a_safe_name(note)
            told = [f"Players may see '{notebook.name_of(note)}'{also}."]
            hidden_inside = [each for each in views.held_by(notebook, [note]) if not each.is_revealed]
            if with_what_it_holds and hidden_inside:
                told = [f"Players may see '{notebook.name_of(note)}', and what it holds openly."]
                names_inside = _some([notebook.name_of(each) for each in hidden_inside])
                told.append(f"Still hidden, as a secret or a hidden place: {names_inside}. Reveal each by itself.")
            withheld = players.withheld(note)
            if withheld:
                hidden = [notebook.name_of(other) for other in dict.fromkeys(chain(*withheld.values()))]
                why = f"{_some(hidden)}, still hidden" if hidden else "a note that is gone"
                told.append(
                    f"They do not see the lines of its {listed([label.lower() for label in withheld])} that name {why}."
                )
            done = _done(notebook, note, told)
        with suppress(RollbookError):  # it is revealed, even if the table screen cannot be told
            self._put_on_the_screen(done.note.id)
        return done

    def show_at_the_table(self, name: str | None) -> str:
        """Put a revealed note on the table screen; or with no name, take off whatever is there."""
        note = self.show(name, for_players=True) if name is not None else None
        self._put_on_the_screen(note.id if note else "")
        return f"'{note.name}' is on the table screen." if note else "No note is on the table screen."

    def _put_on_the_screen(self, note_id: str) -> None:
        from rollbook.play.seats import Spotlight  # most commands of a notebook need no game loaded
        from rollbook.services import players

        players.put_on_the_screen(Spotlight(self.place.name, note_id))

    def hide(self, name: str, with_what_it_holds: bool = False) -> Done:
        with self._changing() as notebook:
            note = self._set_revealed(notebook, notebook.find(name), with_what_it_holds, False)
            also = ", and what it holds," if with_what_it_holds else ""
            return _done(notebook, note, [f"Hid '{notebook.name_of(note)}'{also} from players."])

    def as_if_revealed(self, notebook: Notebook, note: Note) -> tuple[NoteView, dict[str, list[Note]]]:
        """What players would see of a note, and what is `withheld`. It is revealed only in this reading of the notebook."""
        note = self._set_revealed(notebook, note, False, True)
        players = self.players_view(notebook)
        return players.of(note), players.withheld(note)

    def _set_revealed(self, notebook: Notebook, note: Note, with_what_it_holds: bool, is_revealed: bool) -> Note:
        """A thing that only a secret field names is never revealed along with the rest."""
        chosen = [note]
        if with_what_it_holds:
            chosen = (
                self.players_view(notebook).openly_held_by(note) if is_revealed else views.held_by(notebook, [note])
            )
        for each in chosen:
            if each.is_revealed != is_revealed:
                notebook.put(
                    editing.with_properties(editing.adopted(each, notebook.id_of(each)), {REVEALED: is_revealed})
                )
        return notebook.notes[note.path]

    def set_secret(self, name: str, field: str, is_secret: bool) -> Done:
        with self._changing() as notebook:
            record = notebook.record_of(notebook.find(name))
            part = typing_over.part_called(record, field)
            if part.key == "name":
                raise refusal("A name cannot be secret.", "Hide the whole note.")
            if not is_secret and record.source and part.key in map(key_of, self.library().secret_fields(record.source)):
                raise refusal(f"Its pack keeps '{part.label}' secret.", "Copy the words to a field of your own.")
            change = NoteChange(notebook, self.library, _chance())
            change.type_over(record.with_part(part._replace(is_secret=is_secret)), [])
            state = "now" if is_secret else "no longer"
            return self._written(change, record, [f"The {part.label.lower()} of '{record.name}' is {state} secret."])

    def delete(self, name: str, with_what_it_holds: bool = False) -> list[str]:
        """Links to it stay as they are, and lead to it again if it is brought back."""
        with self._changing("delete") as notebook:
            note = notebook.find(name)
            name, held = notebook.name_of(note), views.held_by(notebook, [note])
            for each in held if with_what_it_holds else [note]:
                if each.problem and not each.data:
                    raise refusal(f"'{each.name}' could not be brought back, so it is not deleted. {each.problem}")
                notebook.remove(each)
            inside = counted(len(held) - 1, "thing")
            notebook.said = f"Deleted '{name}'" + (
                f", with the {inside} in it." if with_what_it_holds and held[1:] else "."
            )
            return [notebook.said, *([f"The {inside} in it stayed."] if held[1:] and not with_what_it_holds else [])]

    def deleted(self) -> list[Note]:
        """The notes that were deleted and are not back, the latest first."""
        notebook = self.read()
        found: dict[tuple[str, str], Note] = {}
        for step in Journal(self.place).deletions():
            for note in (Note(edit.path, edit.before) for edit in step.edits if edit.before is not None):
                if not notebook.has_it_back(note):
                    found.setdefault((note.stored_id, note.path), note)
        return list(found.values())

    def undelete(self, name: str) -> Done:
        deleted = self.deleted()
        note = next(
            (each for each in deleted if names.key(name) in (names.key(each.name), each.fingerprint, each.stored_id)),
            None,
        )
        if not note:
            hint = did_you_mean(name, (each.name for each in deleted), "")
            raise refusal(f"No note called '{clip(name)}' has been deleted from '{self.place.name}'.", hint)
        with self._changing() as notebook:
            steps = Journal(self.place).deletions()
            step = next(step for step in steps if any(edit.before == note.data for edit in step.edits))
            with_it = [each for each in deleted if each is not note and (each.path, each.data, None) in step.edits]
            back = [writing.bring_back(notebook, note)]
            for holder in back:  # which grows, to take in what was deleted along with it
                for held in [each for each in with_it if notebook.holder_of(each) is holder]:
                    with_it.remove(held)
                    back.append(writing.bring_back(notebook, held))
            inside = f", with the {counted(len(back) - 1, 'thing')} in it" if back[1:] else ""
            return _done(notebook, back[0], [f"Brought back '{back[0].name}'{inside}."])

    def step_back(self, way: Literal["undo", "redo"], seen: int | None = None) -> str:
        """Undo or redo one change. If the number of that step is no longer the one that was `seen`, it is refused."""
        journal = Journal(self.place)
        with journal.writing():
            step = journal.latest(way)
            if not step:
                raise refusal(f"There is nothing to {way} in the notebook '{self.place.name}'.")
            if seen not in (None, step.number):
                raise refusal("The notebook has been changed since this was shown.", worded(command="", page="Reload."))
            edits, left = journal.reverse_of(step)
            journal.commit(way, step.said, edits)
        said = f"{'Undone' if way == 'undo' else 'Redone'}: {step.said}"
        if left:
            said += f" But what another editor has changed, moved or removed since is left as it is: {_some(left)}."
        return said


def turn_to(name: str | None, path: str | None = None) -> str:
    """Open a notebook, or start one. A folder with too many notes is refused before it is opened."""
    place = shelf.find_or_new(name) if path is None else shelf.in_folder(name, path)
    is_new = not os.path.isdir(place.folder) and (path is not None or not place.is_elsewhere)
    count = 0 if is_new else len(folder.note_files(place))
    shelf.turn_to(place)
    if not count:
        return f"The notebook '{place.name}' is open, and empty."
    return f"The notebook '{place.name}' is open, with {counted(count, 'note')}."


def kept_as(notebook: Notebook, records: Sequence[Record], key: str) -> Note | None:
    """The note of a result that has been kept, or that is only a thing which was known already."""
    return notebook.with_id(records[0].stands_for) or notebook.with_id(writing.id_when_kept(key, records[0].id))


def _lone_place(notebook: Notebook, note: Note, fields: Collection[str]) -> KeyEntry | None:
    entries = [places.numbered(notebook.record_of(note), field, notebook.record) for field in fields]
    if len(entries) > 1 and any(entries):
        raise refusal("A place of a map is changed by itself.", "Give only its number.")
    return entries[0] if entries else None


def _chance(seed: str | None = None) -> RandomSource:
    return seeded(seed_or_new(seed))


def _done(notebook: Notebook, note: Note, told: list[str]) -> Done:
    notebook.said = notebook.said or " ".join(told[:1])
    return Done(told, views.for_the_gm(notebook, note))


def _some(note_names: Sequence[str]) -> str:
    quoted = [f"'{name}'" for name in note_names[:_MOST_NAMED]]
    return listed([*quoted, f"{len(note_names) - len(quoted):,} more"] if len(note_names) > len(quoted) else quoted)


def _says_the_same(part: Part, old: Record) -> bool:
    old_part = old.part(part.key)
    return old_part is not None and old_part.text == part.text


def _said_of_typing(old: Record, record: Record, field: str) -> str:
    key = typing_over.key_in(old, field)
    before, after = old.part(key), record.part(key)
    if before:
        return f"{'Changed' if after else 'Removed'} the {before.label.lower()} of '{record.name}'."
    if not after:
        return f"'{old.name}' has no field '{clip(field)}' to empty."
    near = did_you_mean(field, (part.name for part in old.parts if part.name != TEXT))
    return f"Added the field '{after.label}' to '{record.name}'. {near}".strip()


def _with_a_known_thing(notebook: Notebook, record: Record, old: Record, field: str) -> Record:
    """Where a field held things, a line that is just the name of a note is that note."""
    part, was = (each.part(typing_over.key_in(old, field)) for each in (record, old))
    held_things = was and was.links and any(tapes.values_on(was.tape, kind) for kind in (tapes.MADE, tapes.KNOWN))
    if not part or not held_things:
        return record
    named = (notebook.called(item[0].text) if len(item) == 1 else None for item in part.items)
    items = (
        (Piece(notebook.name_of(note), notebook.id_of(note)),) if note else item
        for item, note in zip(part.items, named, strict=True)
    )
    return record.with_part(part._replace(items=tuple(items)))
