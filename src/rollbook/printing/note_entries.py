"""A note as an entry on paper, with its links made into page references."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rollbook.errors import printable
from rollbook.language import english, styles
from rollbook.notebook.views import Mention, NoteView
from rollbook.printing.note_order import alphabetically, is_a_handout
from rollbook.rolling.records import Part, Piece, Words, text_of

_LONGEST_UNBROKEN = 450  # characters in an entry that is kept in one column


class Field(NamedTuple):
    label: str
    items: Sequence[Markup]
    is_list: bool
    is_secret: bool


class Entry(NamedTuple):
    """A note, ready for its template. With `opens_with_its_name`, its text needs no heading."""

    anchor: str
    name: str
    kind: str
    is_revealed: bool  # on the GM's copy only
    text: Field | None  # its items are paragraphs
    is_a_handout: bool
    opens_with_its_name: bool
    fields: Sequence[Field]
    notes: Markup
    problem: str
    unparsed: str
    holder: Markup
    mentioned_by: Sequence[Markup]
    is_short: bool


class Links:
    """The notes of one printing. Their anchors are only numbers, which say nothing of any note that is left out."""

    def __init__(self, printed: Iterable[NoteView]) -> None:
        self.anchors = {view.id: f"note-{number}" for number, view in enumerate(printed, 1)}

    def html(self, words: str, note_id: str) -> str:
        said = styles.as_html(printable(words))
        return f'<a class="to" href="#{self.anchors[note_id]}">{said}</a>' if note_id in self.anchors else said

    def to(self, note: Mention) -> Markup:
        return Markup(self.html(note.name, note.id))

    def of(self, words: Words) -> Markup:
        texts = styles.each_closed([piece.text for piece in words])
        return Markup("".join(self.html(text, piece.link) for text, piece in zip(texts, words, strict=True)))


def entry(view: NoteView, kind: str, notes_html: str, links: Links, for_players: bool) -> Entry:
    said = styles.plain(view.text.text) if view.text else ""
    fields = list(view.fields)
    if for_players and is_a_handout(view):
        fields = [part for part in fields if not _is_repeated(part, said)]
    size = sum(len(part.text) for part in view.parts) + len(view.prose) + 20 * len(view.mentioned_by)
    lines = len(fields) + said.count("\n") + view.prose.count("\n")
    return Entry(
        anchor=links.anchors[view.id],
        name=view.name,
        kind=kind,
        is_revealed=view.is_revealed and not for_players,
        text=_text(view, links),
        is_a_handout=is_a_handout(view),
        opens_with_its_name=not view.has_a_name_field and not is_a_handout(view) and said.startswith(view.name),
        fields=[Field(part.label, list(map(links.of, part.items)), part.is_list, part.is_secret) for part in fields],
        notes=Markup(notes_html),
        problem=view.problem,
        unparsed=view.prose if view.problem else "",
        holder=links.to(view.holder) if view.holder else Markup(),
        mentioned_by=[links.to(other) for other in view.mentioned_by if other != view.holder],
        is_short=size + 20 * lines <= _LONGEST_UNBROKEN,
    )


def _is_repeated(part: Part, handout: str) -> bool:
    said = " ".join(handout.casefold().split())
    return all(" ".join(styles.plain(text_of(item)).casefold().split()).rstrip(".") in said for item in part.items)


def _text(view: NoteView, links: Links) -> Field | None:
    if not view.text:
        return None
    items = view.text.items
    if view.has_a_name_field and not is_a_handout(view):
        items = tuple(filter(None, (_without_its_name(item, view.name) for item in items)))
    paragraphs = [links.of(paragraph) for item in items for paragraph in _paragraphs(item)]
    return Field("", paragraphs, False, view.text.is_secret) if paragraphs else None


def _without_its_name(words: Words, name: str) -> Words:
    """Under the heading "Ada", the words "Ada, a baker" are "A baker"."""
    if styles.plain(text_of(words)) == name:
        return ()
    if len(words) > 1 and words[0] == Piece(name) and words[1].text.startswith((", ", ": ")):
        return (words[1]._replace(text=english.capital(words[1].text[2:])), *words[2:])
    return words


def _paragraphs(words: Words) -> list[Words]:
    paragraphs: list[list[Piece]] = [[]]
    for piece in words:
        first, *others = re.split(r"\n\s*\n", piece.text)
        paragraphs[-1].append(Piece(first, piece.link))
        paragraphs += [[Piece(text, piece.link)] for text in others]
    return [tuple(paragraph) for paragraph in paragraphs]


def index(entries: Iterable[Entry]) -> list[tuple[str, list[Entry]]]:
    """In order, under their first letters. Those that start with anything else come first, under none."""

    def letter(entry: Entry) -> str:
        first = "".join(alphabetically(entry.name)[0])[:1].upper()
        return first if first.isalpha() and first.lower() != first else ""

    in_order = sorted(entries, key=lambda entry: (letter(entry), alphabetically(entry.name)))
    return [(first, list(group)) for first, group in groupby(in_order, letter)]
