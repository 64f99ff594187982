"""A note as an entry on paper, with its links made into page references."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rollbook.errors import printable
from rollbook.language import english, styles
from rollbook.notebook.views import Mention, NoteView
from rollbook.printing import kept_handouts
from rollbook.printing.note_order import alphabetically, is_a_handout
from rollbook.rolling.records import Part, Piece, Words, text_of

_LONGEST_UNBROKEN, _LONGEST_UNBROKEN_HANDOUT = 450, 700  # characters in an entry that is kept in one column
_CHARACTERS_A_BREAK = 20  # what the end of a line wastes
_LONGEST_RUN_ON = 28  # characters in a field and its label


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
    text: Sequence[Markup]
    handout: Sequence[kept_handouts.Block]  # in place of a text of several lines
    is_secret: bool  # its text or handout
    opens_with_its_name: bool
    lines: Sequence[Sequence[Field]]
    notes: Markup
    problem: str
    unparsed: str
    holder: Markup
    mentioned_by: Sequence[Markup]
    is_short: bool
    number: int = 0  # on its holder's map


class Links:
    """The notes of one printing. Their anchors are only numbers, which say nothing of any note that is left out.

    Each link keeps room for a page number of so many `digits`: see `page_numbers.py`.
    """

    def __init__(self, printed: Sequence[NoteView], digits: int) -> None:
        self.anchors = {view.id: f"note-{number}" for number, view in enumerate(printed, 1)}
        self.holders = {view.id: view.holder.id for view in printed if view.holder}
        self.digits = digits

    def html(self, words: str, note_id: str) -> str:
        said = styles.as_html(printable(words))
        if note_id not in self.anchors:
            return said
        return f'<a class="to" href="#{self.anchors[note_id]}" data-digits="{self.digits}">{said}</a>'

    def to(self, note: Mention) -> Markup:
        return Markup(self.html(note.name, note.id))

    def of(self, words: Words) -> Markup:
        texts = styles.each_closed([piece.text for piece in words])
        return Markup("".join(self.html(text, piece.link) for text, piece in zip(texts, words, strict=True)))


def entry(view: NoteView, kind: str, notes_html: str, links: Links, for_players: bool) -> Entry:
    said = styles.plain(view.text.text) if view.text else ""
    fields = [part for part in view.fields if part.text]
    if for_players and is_a_handout(view):
        fields = [part for part in fields if not _is_repeated(part, said)]
    others = [other for other in view.mentioned_by if other != view.holder and links.holders.get(other.id) != view.id]
    lines = sum(len(part.items) for part in fields) + said.count("\n") + view.prose.count("\n") + len(others)
    size = sum(len(part.text) for part in view.parts) + len(view.prose) + _CHARACTERS_A_BREAK * lines
    return Entry(
        anchor=links.anchors[view.id],
        name=view.name,
        kind="" if view.name.startswith(kind) else kind,
        is_revealed=view.is_revealed and not for_players,
        text=_text(view, links),
        handout=kept_handouts.blocks(view.text, links.of) if view.text and is_a_handout(view) else [],
        is_secret=bool(view.text and view.text.is_secret),
        opens_with_its_name=not view.has_a_name_field and not is_a_handout(view) and said.startswith(view.name),
        lines=_lines(fields, links),
        notes=Markup(notes_html),
        problem=view.problem,
        unparsed=view.prose if view.problem else "",
        holder=links.to(view.holder) if view.holder else Markup(),
        mentioned_by=list(map(links.to, others)),
        is_short=size <= (_LONGEST_UNBROKEN_HANDOUT if is_a_handout(view) else _LONGEST_UNBROKEN),
    )


def _lines(parts: Sequence[Part], links: Links) -> list[list[Field]]:
    """Short fields run on, and any other has a line to itself."""
    lines: list[list[Field]] = []
    last_runs_on = False
    for part in parts:
        runs_on = len(part.label + part.text) <= _LONGEST_RUN_ON and not (part.is_list or part.is_secret or part.links)
        if not (runs_on and last_runs_on):
            lines.append([])
        lines[-1].append(Field(part.label, list(map(links.of, part.items)), part.is_list, part.is_secret))
        last_runs_on = runs_on
    return lines


def _is_repeated(part: Part, handout: str) -> bool:
    said = " ".join(handout.casefold().split())
    return all(" ".join(styles.plain(text_of(item)).casefold().split()).rstrip(".") in said for item in part.items)


def _text(view: NoteView, links: Links) -> list[Markup]:
    if not view.text or is_a_handout(view):
        return []
    items = (_without_its_name(item, view.name) if view.has_a_name_field else item for item in view.text.items)
    return [links.of(item) for item in items if item]


def _without_its_name(words: Words, name: str) -> Words:
    """Under the heading "Ada", the words "Ada, a baker" are "A baker"."""
    if styles.plain(text_of(words)) == name:
        return ()
    if len(words) > 1 and words[0] == Piece(name) and words[1].text.startswith((", ", ": ")):
        return (words[1]._replace(text=english.capital(words[1].text[2:])), *words[2:])
    return words


def index(entries: Iterable[Entry]) -> list[tuple[str, list[Entry]]]:
    """In order, under their first letters. Those that start with anything else come first, under none."""

    def letter(entry: Entry) -> str:
        first = "".join(alphabetically(entry.name)[0])[:1].upper()
        return first if first.isalpha() and first.lower() != first else ""

    in_order = sorted(entries, key=lambda entry: (letter(entry), alphabetically(entry.name)))
    return [(first, list(group)) for first, group in groupby(in_order, letter)]
