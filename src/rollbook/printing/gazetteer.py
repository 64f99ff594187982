"""A notebook on paper: which notes a printing has, and its title, look and credit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import refusal, worded
from rollbook.language import english
from rollbook.library.library import Library
from rollbook.notebook import prose, views
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook, reading
from rollbook.notebook.shelf import Place
from rollbook.notebook.views import NoteView, PlayersView
from rollbook.printing import note_entries, note_order
from rollbook.printing.atlas import Atlas
from rollbook.printing.handout import HALVES, Handout, Part, credit
from rollbook.printing.maps import Figure, on_a_page
from rollbook.printing.note_entries import Entry, Links
from rollbook.printing.rolled_from import kind_of, look_of, packs_of
from rollbook.rolling.records import TEXT

MAX_NOTES = 2500
MAX_CHARACTERS = 1_500_000
_PLAYERS_TITLE = "What we know"  # a notebook's own name may give the plot away
_FEWEST_INDEXED = 25  # notes, unless they are the whole campaign
_FEW = 12  # notes, whose columns can be balanced quickly
_CHARACTERS_A_PAGE, _CHARACTERS_AROUND_A_NOTE = 4000, 200


class Section(NamedTuple):
    """A `lead` note, such as a town, and the entries that it holds; or with no lead, a group of loose notes."""

    title: str
    anchor: str
    lead: Entry | None
    entries: Sequence[Entry]
    figure: Figure | None = None  # its lead's map


def handout(library: Library, place: Place, names: Sequence[str], for_players: bool, paper: str) -> Handout:
    """The notes of these names and all that they hold, or with no names, the whole campaign."""
    notebook = reading(place)
    named = list(dict.fromkeys(map(notebook.find, names)))
    players = PlayersView(notebook, library.secret_fields)
    shown = _for_players(players, named) if for_players else _for_the_gm(players, named)
    atlas = Atlas(players, shown, for_players)
    shown = [_without_its_brief(library, notebook, atlas.keyed(view)) for view in shown]
    size = sum(len(part.text) for view in shown for part in view.parts) + sum(len(view.prose) for view in shown)
    _require_few(len(shown), size)
    kinds = {view.source: kind_of(library, view.source) for view in shown}
    if named:
        chapters = note_order.of_named(shown, [notebook.id_of(note) for note in named])
    else:
        chapters = note_order.of_campaign(shown, kinds)
    chapters = note_order.with_maps_apart(chapters, atlas.maps)
    printed = [view for chapter in chapters for view in chapter.notes]
    a_page = _CHARACTERS_A_PAGE if paper in HALVES else _CHARACTERS_A_PAGE // 2
    pages = 1 + len(atlas.maps) + (size + _CHARACTERS_AROUND_A_NOTE * len(printed)) // a_page
    links = Links(printed, digits=len(str(pages * 3 // 2 + 2)))
    sources = [notebook.record_of(_note(notebook, view)).source for view in printed]
    look = look_of(library, sources)
    figures = {note_id: on_a_page(view, look, paper, _CHARACTERS_A_PAGE * 2) for note_id, view in atlas.maps.items()}
    sections = _sections(notebook, chapters, kinds, links, figures, atlas, for_players)
    entries = [entry for section in sections for entry in (section.lead, *section.entries) if entry]

    title = _PLAYERS_TITLE if for_players else english.capital(place.name)
    if len(named) == 1:
        title = printed[0].name
    words = [part.text for view in printed for part in view.parts] + [view.name for view in printed]
    packs = packs_of(library, sources, words)
    is_a_book = len(printed) > 1 and not named
    data = {
        "heading": title,
        "for_players": for_players,
        "is_a_book": is_a_book,
        "is_few": len(printed) <= _FEW,
        "sections": sections,
        "runs": _runs(sections),
        "index": note_entries.index(entries) if is_a_book or len(printed) >= _FEWEST_INDEXED else [],
        "digits": links.digits,
    }
    part = Part("notebook", data, look, credit(library, packs))
    return Handout(f"{title}, for players" if for_players else title, [part], pages=pages)


def _for_the_gm(players: PlayersView, named: Sequence[Note]) -> list[NoteView]:
    """A field is marked as secret for any reason that keeps it from players."""
    notebook = players.notebook
    notes = views.held_by(notebook, named) if named else notebook.in_order()
    if not notes:
        hint = worded(
            command="Keep a result first, as with 'rollbook roll traveler --keep'.", page="Keep a result first."
        )
        raise refusal(f"The notebook '{notebook.place.name}' has no notes to print.", hint)
    _require_few(len(notes))
    shown = []
    for note in notes:
        view = views.for_the_gm(notebook, note)
        is_open = {part.key for part in players.not_secret(notebook.record_of(note))}
        marked = [part._replace(is_secret=part.key not in is_open) for part in view.parts]
        shown.append(view._replace(text=marked.pop(0) if view.text else None, fields=marked))
    return shown


def _for_players(players: PlayersView, named: Sequence[Note]) -> list[NoteView]:
    """A note that is named and hidden is refused."""
    notebook = players.notebook
    notes = players.openly_held_by(*named) if named else notebook.in_order()
    notes = [note for note in notes if note.is_revealed or note in named]
    if not notes:
        hint = worded(command="'rollbook notebook reveal NAME' shows them a note.", page="Reveal a note first.")
        raise refusal(f"Nothing in the notebook '{notebook.place.name}' has been revealed to players.", hint)
    _require_few(len(notes))
    return [players.of(note) for note in notes]


def _without_its_brief(library: Library, notebook: Notebook, view: NoteView) -> NoteView:
    """A brief only repeats some of a thing's fields, unless the GM has typed over it."""
    record = notebook.record_of(_note(notebook, view))
    words = record.part(TEXT)
    return view._replace(text=None) if words and not words.is_typed and library.is_brief(record.source) else view


def _require_few(notes: int, characters: int = 0) -> None:
    if notes > MAX_NOTES or characters > MAX_CHARACTERS:
        message = f"That is over the limit of {MAX_NOTES:,} notes, or {MAX_CHARACTERS:,} characters, in one PDF."
        raise refusal(message, "Name the notes to print, such as a few towns at a time.")


def _note(notebook: Notebook, view: NoteView) -> Note:
    note = notebook.with_id(view.id)
    assert note
    return note


def _sections(
    notebook: Notebook,
    chapters: Iterable[note_order.Chapter],
    kinds: Mapping[str, str],
    links: Links,
    figures: Mapping[str, Figure],
    atlas: Atlas,
    for_players: bool,
) -> list[Section]:
    sections = []
    for number, chapter in enumerate(chapters, 1):
        entries = []
        for view in chapter.notes:
            has_prose = view.prose and not view.problem
            notes = prose.as_html(notebook, _note(notebook, view), links.html) if has_prose else ""
            kind = "" if chapter.kind == kinds[view.source] else kinds[view.source]
            entry = note_entries.entry(view, kind, notes, links, for_players)
            entries.append(entry._replace(number=atlas.numbers.get(view.id, 0)))
        if chapter.title:
            sections.append(Section(chapter.title, f"group-{number}", None, entries))
        else:
            lead, figure = entries[0], figures.get(chapter.notes[0].id)
            sections.append(Section(lead.name, lead.anchor, lead, entries[1:], figure))
    return sections


def _runs(sections: Sequence[Section]) -> list[list[Section]]:
    """Sections run on in columns, until one has a map. That starts a page, across all of its width."""
    runs: list[list[Section]] = [[]]
    for section in sections:
        if section.figure:
            runs.append([])
        runs[-1].append(section)
    return runs
