"""Printing a map: a note's, the last result's, or that of a new roll."""

from collections.abc import Sequence

from rollbook.errors import RollbookError, clip, refusal, worded
from rollbook.language.model import Generator
from rollbook.language.tag_words import slug
from rollbook.library import selection
from rollbook.library.library import Library
from rollbook.notebook import map_views, markup, shelf
from rollbook.notebook.map_views import MapView
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook, reading
from rollbook.notebook.views import PlayersView
from rollbook.printing import maps, rolled_from
from rollbook.printing.document import WITH_TAGS, WITHOUT_TAGS, PrintJob
from rollbook.printing.handout import Handout, credit
from rollbook.printing.notebook_documents import MAP_FOR_PLAYERS, NOTEBOOK
from rollbook.printing.pack_documents import SET, settings
from rollbook.rolling import recent
from rollbook.rolling.recent import Recent
from rollbook.rolling.records import Find, Part, Piece, Record
from rollbook.rolling.tracing import Rolled
from rollbook.services import rolling
from rollbook.services.campaign import UnopenedNotebook, campaign_for
from rollbook.services.notebook import kept_as
from rollbook.services.rolling import RollRequest


def build(job: PrintJob) -> Handout:
    """A name is a note's, or else that of a thing in the last result, or else a generator's. With a seed, it is rolled."""
    request, name, for_players = job.request, " ".join(job.request.subjects), job.get(MAP_FOR_PLAYERS)
    if not name:
        last = recent.last()
        return of_result(last, last.records[0].id, for_players, request.paper)
    if selection.is_path(name):
        library = Library([*request.packs, name])
        return _rolled(job, library, _the_one_with_a_map(library, name), [*request.packs, name])
    is_a_generator = job.library.names.get(slug(name)) is not None
    if not (
        is_a_generator
        and (request.is_seed_given or request.options.keys() & {SET.name, WITH_TAGS.name, WITHOUT_TAGS.name})
    ):
        notebook = reading(shelf.find(job.get(NOTEBOOK)))
        note = notebook.called(name) or notebook.with_id(name)
        if note and (notebook.record_of(note).chart or not is_a_generator):
            return of_note(job.library, notebook, note, for_players, request.paper)
    if not is_a_generator:
        for last in list(recent.all_recent())[:1]:
            for record in last.records:
                if record.chart and slug(record.name) == slug(name):
                    return of_result(last, record.id, for_players, request.paper)
        _refuse_unknown(job.library, reading(shelf.find(job.get(NOTEBOOK))), name)
    return _rolled(job, job.library, name, request.packs)


def _refuse_unknown(library: Library, notebook: Notebook, name: str) -> None:
    try:
        library.find(name)
    except RollbookError as error:
        near = [notebook.name_of(note) for note in notebook.search(name) if notebook.record_of(note).chart]
        hint = f"Did you mean '{near[0]}'?" if near else error.problems[0].hint
        unknown = refusal(f"There is no note or generator called '{clip(name)}'.", hint)
        raise RollbookError([*unknown.problems, *error.problems[1:]]) from None


def _the_one_with_a_map(library: Library, path: str) -> str:
    ids = [listing.id for listing in selection.select(library, [path]) if "map" in listing.body]
    if len(ids) != 1:
        choose = worded(command=f"Name one, and give the file with --pack: {', '.join(ids)}.", page="Choose one.")
        hint = choose if ids else "Give a generator a 'map:'."
        raise refusal(f"This pack has {len(ids) or 'no'} maps.", hint, path)
    return ids[0]


def _rolled(job: PrintJob, library: Library, name: str, packs: Sequence[str]) -> Handout:
    """It is remembered as any roll is, so that it can be kept, and its other copy printed."""
    entry, request = library.ready(name, settings(job)), job.request
    if not isinstance(entry, Generator) or not entry.map:
        raise refusal(f"'{entry.id}' has no map.", "Only a generator with 'map:' makes one, such as dungeon.")
    notebook = job.get(NOTEBOOK)
    campaign = campaign_for(request.seed if request.is_seed_given else None, notebook)
    results = rolling.results(
        lambda: library, RollRequest(name, job.roll_options, settings(job)), job.random, 1, campaign
    )
    (result,) = recent.remembering(name, results, packs, notebook)
    assert isinstance(result, Rolled)
    find = {record.id: record for record in result.records}.get
    view = map_views.of_result(result.records[0], find, job.get(MAP_FOR_PLAYERS))
    if view.is_for_players:
        other = worded(command="'rollbook print map' gives its key", page="")
    else:
        other = worded(command="'rollbook print map --players' gives the players' copy", page="")
    told = worded(
        command=f"'{view.title}' is a new roll. {other}, and 'rollbook notebook keep' keeps it.",
        page=f"'{view.title}' is a new roll. It is in your history, where you can keep it.",
    )
    return _handout(library, view, result.records[0], find, request.paper)._replace(notes=[told])


def of_result(result: Recent, record_id: str, for_players: bool, paper: str) -> Handout:
    """The map of one of a result's records. If it has been kept, that is its note's."""
    library, campaign = Library(result.packs), UnopenedNotebook(result.notebook)
    records = {record.id: record for record in result.records}
    if record_id not in records:
        raise refusal("That is no longer a part of this result.", worded(command="", page="Reload."))
    if note := kept_as(campaign.notebook, [records[record_id]], result.key):
        return of_note(library, campaign.notebook, note, for_players, paper)

    def find(thing: str) -> Record | None:
        return records.get(thing) or campaign.record(thing)

    return _handout(
        library, map_views.of_result(records[record_id], find, for_players), records[record_id], find, paper
    )


def of_note(library: Library, notebook: Notebook, note: Note, for_players: bool, paper: str) -> Handout:
    view = map_views.of_note(notebook, note, PlayersView(notebook, library.secret_fields) if for_players else None)

    def with_its_notes(record: Record) -> Record:
        own = notebook.with_id(record.id)
        words = markup.with_links_changed(own.prose, lambda link: link.words or link.target) if own else ""
        said = Part("your notes", ((Piece(markup.unescaped(words)),),), is_secret=True)
        return record._replace(parts=(*record.parts, said)) if words.strip() else record

    key = [entry._replace(thing=with_its_notes(entry.thing)) if entry.thing else entry for entry in view.key]
    return _handout(library, view._replace(key=key), with_its_notes(notebook.record_of(note)), notebook.record, paper)


def of_kept(notebook_name: str, note_id: str, file: str, for_players: bool, paper: str) -> Handout:
    """The map of a note, so long as its drawing is still the `file` that a screen showed."""
    notebook = reading(shelf.find(notebook_name or None))
    note = notebook.with_id(note_id)
    chart = notebook.record_of(note).chart if note else None
    if not note or not chart or chart.file != file:
        raise refusal("That map has been changed since this screen showed it.", "Reload.")
    return of_note(Library(), notebook, note, for_players, paper)


def _handout(library: Library, view: MapView, record: Record, find: Find, paper: str) -> Handout:
    sources = [record.source, *(entry.thing.source for entry in view.key if entry.thing)]
    words = [part.text for each in (record, *(entry.thing for entry in view.key)) if each for part in each.parts]
    packs = rolled_from.packs_of(library, sources, [] if view.is_for_players else words)
    kind, look = rolled_from.kind_of(library, record.source), rolled_from.look_of(library, [record.source])
    return maps.handout(view, record, find, kind, look, credit(library, packs), paper)
