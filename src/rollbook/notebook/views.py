"""A note as it is shown: to the GM, or to players, who see only what has been revealed and is no secret."""

import os
import re
from binascii import crc32
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import refusal, worded
from rollbook.language import styles, traces
from rollbook.notebook import markup
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import NOWHERE, Notebook
from rollbook.rolling import map_keys
from rollbook.rolling import tape as tapes
from rollbook.rolling.records import TEXT, Part, Piece, Record, Words, key_of, text_of

_SHORTEST_TELLING_WORDS = 3  # shorter ones, such as "3" or "no", turn up anywhere by chance


class Mention(NamedTuple):
    id: str
    name: str


class NoteView(NamedTuple):
    """In its parts, a piece's `link` is the id of another note that may be shown, or else empty."""

    id: str
    name: str
    source: str
    path: str
    is_revealed: bool
    text: Part | None  # the result's own words
    fields: Sequence[Part]  # without its name
    has_a_name_field: bool
    holder: Mention | None
    links: Sequence[Mention]
    mentioned_by: Sequence[Mention]
    prose: str = ""  # the GM's own words, as Markdown
    problem: str = ""
    map: Mapping[str, object] | None = None  # as `roll --json` gives it. Players get none
    key: Sequence[str] = ()  # an entry for each place on it
    keyed: Collection[str] = ()  # the fields whose every line is in that

    @property
    def notes(self) -> str:
        """The GM's own words, as they would be typed."""
        return self.prose if self.problem else markup.unescaped(self.prose)

    @property
    def parts(self) -> list[Part]:
        return [*([self.text] if self.text else []), *self.fields]

    def data(self) -> dict[str, object]:
        """What `notebook show --json` gives. A result that has only its own words has them as the field `text`."""
        text = styles.plain(self.text.text) if self.text else ""
        fields = {"name": self.name} if self.has_a_name_field else {}
        fields |= {part.name: styles.plain(part.text) for part in self.fields}
        return {
            "name": self.name,
            "from": self.source or None,
            "text": text,
            "fields": fields or ({"text": text} if text else {}),
            "secret": [part.name or "text" for part in self.parts if part.is_secret],
            "notes": self.notes,
            "links": [link.name for link in self.links],
            "mentioned_by": [other.name for other in self.mentioned_by],
            "revealed": self.is_revealed,
            "problem": self.problem or None,
            "path": self.path or None,
            **({"map": self.map} if self.map else {}),
        }


def _mention(notebook: Notebook, note: Note) -> Mention:
    return Mention(notebook.id_of(note), notebook.name_of(note))


def _with_real_links(part: Part, own_id: str) -> Part:
    def shown(piece: Piece) -> Piece:
        return Piece(piece.text) if piece.link == own_id or piece.link.startswith(NOWHERE) else piece

    return part._replace(items=tuple(tuple(map(shown, item)) for item in part.items))


def for_the_gm(notebook: Notebook, note: Note) -> NoteView:
    record, holder = notebook.record_of(note), notebook.holder_of(note)
    parts = {part.key: _with_real_links(part, record.id) for part in record.parts}
    key = map_keys.entries(record, notebook.record)
    return NoteView(
        id=record.id,
        name=record.name,
        source=note.source,
        path=os.path.join(notebook.place.folder, note.path),
        is_revealed=note.is_revealed,
        text=parts.pop(TEXT, None),
        has_a_name_field=parts.pop("name", None) is not None,
        fields=list(parts.values()),
        holder=_mention(notebook, holder) if holder else None,
        links=[_mention(notebook, other) for other in notebook.linked_from(note)],
        mentioned_by=[_mention(notebook, other) for other in notebook.mentioning(note)],
        prose=note.prose,
        problem=note.problem,
        map=map_keys.data(record, notebook.record),
        key=[traces.untraced(entry.line) for entry in key],
        keyed=map_keys.wholly_keyed(record, key),
    )


def summary(notebook: Notebook, note: Note) -> str:
    """A line that says what a note is, for a list."""
    record = notebook.record_of(note)
    words = record.part(TEXT)
    said = [words.text] if words else [part.text for part in record.parts if part.key != "name" and not part.is_secret]
    text = " · ".join(filter(None, said[:3])) or markup.with_links_changed(
        note.prose[:400], lambda link: link.words or link.target
    )
    text = styles.plain(markup.unescaped(text) if not said else text)
    return " ".join(re.sub(rf"^{re.escape(record.name)}[,:. ]", "", text).split())


def listed(notebook: Notebook, note: Note) -> dict[str, object]:
    return {
        "name": notebook.name_of(note),
        "from": note.source or None,
        "summary": summary(notebook, note),
        "revealed": note.is_revealed,
        "path": os.path.join(notebook.place.folder, note.path),
    }


def stamp(text: str) -> str:
    """What tells whether a text is still the one that was shown."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def held_by(notebook: Notebook, notes: Sequence[Note]) -> list[Note]:
    """Some notes, each followed by all that it holds."""
    holds: dict[str, list[Note]] = {}
    for note in notebook.in_order():
        if holder := notebook.holder_of(note):
            holds.setdefault(holder.path, []).append(note)
    found: dict[str, Note] = {}
    waiting = list(reversed(notes))
    while waiting:
        note = waiting.pop()
        if note.path not in found:
            found[note.path] = note
            order = {other.path: position for position, other in enumerate(notebook.linked_from(note))}
            waiting += sorted(holds.get(note.path, ()), key=lambda held: order.get(held.path, len(order)))[::-1]
    return list(found.values())


class PlayersView:
    """What players may see of a notebook. `secrets_of` gives the fields that a generator keeps secret today."""

    def __init__(self, notebook: Notebook, secrets_of: Callable[[str], Collection[str]]) -> None:
        self.notebook, self._secrets_of = notebook, secrets_of
        self._public: dict[str, list[Part]] = {}

    def of(self, note: Note) -> NoteView:
        notebook, record = self.notebook, self.notebook.record_of(note)
        if not note.is_revealed:
            hint = worded(command=f"'rollbook notebook reveal \"{record.name}\"' shows it.", page="Reveal it first.")
            raise refusal(f"'{record.name}' is hidden from players.", hint)
        self.require_a_safe_name(note)
        parts = {part.key: _with_real_links(part, record.id) for part in self._parts(note)}
        mentioned_by = [other for other in notebook.mentioning(note) if note in self._linked_from(other)]
        holder = notebook.holder_of(note)
        return NoteView(
            id=record.id,
            name=record.name,
            source="",
            path="",
            is_revealed=True,
            text=parts.pop(TEXT, None),
            has_a_name_field=record.part("name") is not None,
            fields=list(parts.values()),
            holder=_mention(notebook, holder) if holder and holder in mentioned_by else None,
            links=[_mention(notebook, other) for other in self._linked_from(note)],
            mentioned_by=[_mention(notebook, other) for other in mentioned_by],
        )

    def openly_held_by(self, *notes: Note) -> list[Note]:
        """Some notes, each followed by what it holds, less hidden places and the things that a secret field holds."""
        found: dict[Note, list[str]] = {}  # with the ids that each names openly
        for note in held_by(self.notebook, notes):
            holder = self.notebook.holder_of(note)
            if note in notes or (holder and self.notebook.id_of(note) in found.get(holder, ())):
                record = self.notebook.record_of(note)
                in_secret = {
                    made for part in self._secret_parts(record) for made in tapes.values_on(part.tape, tapes.MADE)
                }
                in_secret.update(
                    place.thing for place in (record.chart.places if record.chart else ()) if place.is_hidden
                )
                found[note] = [link for part in self.not_secret(record) for link in part.links if link not in in_secret]
        return list(found)

    def withheld(self, note: Note) -> dict[str, list[Note]]:
        """By the label of each field that is no secret, but is not all shown: the hidden notes that it names."""
        record = self.notebook.record_of(note)
        found = {}
        for part in self.not_secret(record):
            hidden = [link for link in part.links if link != record.id and not self.is_revealed(link)]
            if hidden:
                found[part.label] = [other for link in dict.fromkeys(hidden) if (other := self.notebook.with_id(link))]
        return found

    def _linked_from(self, note: Note) -> list[Note]:
        links = (self.notebook.with_id(link) for part in self._parts(note) for link in part.links)
        return list(dict.fromkeys(other for other in links if other and other is not note))

    def require_a_safe_name(self, note: Note) -> None:
        if secret := self._secret_in_its_name(note):
            message = (
                f"The name '{self.notebook.name_of(note)}' gives away its {secret.label.lower()}, which is secret."
            )
            raise refusal(message, "Rename it, before players see it.")

    def _secret_in_its_name(self, note: Note) -> Part | None:
        record = self.notebook.record_of(note)
        secrets = (part for part in self._secret_parts(record) if record.id not in part.links)
        name = record.name.casefold()
        for part in secrets:
            is_named_for_it = part.key == TEXT and _saying(part.text).startswith(name)
            if is_named_for_it or _says(name, _saying(part.text)):
                return part
        return None

    def is_revealed(self, note_id: str) -> bool:
        note = self.notebook.with_id(note_id)
        return bool(note and note.is_revealed and not self._secret_in_its_name(note))

    def _parts(self, note: Note) -> list[Part]:
        """Its fields, less the secret ones, and less each line that names a note which is hidden or gone."""
        if note.path not in self._public:
            self._public[note.path] = []
            for part in (
                self.not_secret(self.notebook.record_of(note)) if self.is_revealed(self.notebook.id_of(note)) else ()
            ):
                items = tuple(filter(None, map(self._without_hidden_lines, part.items)))
                if any(map(text_of, items)):
                    self._public[note.path].append(part._replace(items=items, tape=(), is_typed=False))
        return self._public[note.path]

    def _without_hidden_lines(self, words: Words) -> Words:
        lines: list[list[Piece]] = [[]]
        for piece in words:
            first, *later = piece.text.split("\n")
            lines[-1].append(piece._replace(text=first))
            lines += [[piece._replace(text=text)] for text in later]
        shown = [line for line in lines if self._names_only_revealed(line)]
        if len(shown) == len(lines):
            return words
        joined = [piece for line in shown for piece in (*line, Piece("\n")) if piece.text]
        return tuple(joined[:-1]) if text_of(tuple(joined)).strip() else ()

    def _names_only_revealed(self, line: Sequence[Piece]) -> bool:
        """Brackets that were typed into a field make no link, but were meant as one."""
        meant = (self.notebook.led_to(link.target) for link in markup.links_in(text_of(tuple(line))))
        ids = [*(link for _, link in line if link), *(self.notebook.id_of(note) for note in meant if note)]
        return all(map(self.is_revealed, ids))

    def _secret_parts(self, record: Record) -> list[Part]:
        declared = {key_of(name) for name in self._secrets_of(record.source)}
        return [part for part in record.parts if part.is_secret or part.key in declared]

    def not_secret(self, record: Record) -> Iterator[Part]:
        """A field that repeats a secret is one too: the secret may have been marked, or the field typed, since the roll."""
        record, hidden_places = map_keys.without_hidden_places(record, self.notebook.record)
        secrets = self._secret_parts(record)
        named = (self.notebook.record(link) for link in record.links)
        told = [*secrets, *(part for other in named if other for part in self._secret_parts(other))]
        sayings = {_saying(text_of(item)) for part in told for item in part.items} | set(map(_saying, hidden_places))
        # The players' map has no numbers, whose gaps would tell of hidden places.
        parts = filter(map_keys.means_something_elsewhere, record.parts) if self._is_a_place(record) else record.parts
        for part in parts:
            if part.key != "name" and part not in secrets:
                said = styles.plain(part.text).casefold()
                if not any(_says(said, saying) for saying in sayings):
                    yield part

    def _is_a_place(self, record: Record) -> bool:
        holder = self.notebook.record(record.holder)
        return bool(holder and holder.chart and any(place.thing == record.id for place in holder.chart.places))


def _saying(text: str) -> str:
    return styles.plain(text).rstrip(".").casefold()


def _says(text: str, words: str) -> bool:
    if len(words) < _SHORTEST_TELLING_WORDS or words not in text:
        return False
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))
