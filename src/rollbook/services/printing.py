"""Printing: which document a request means, and making it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from rollbook import games
from rollbook.errors import did_you_mean, errors_among, raise_errors, refusal, worded
from rollbook.games.record import Game
from rollbook.language.english import listed
from rollbook.language.model import Table
from rollbook.library import finder, selection
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.printing import html, notebook_documents, pack_documents, table_documents
from rollbook.printing.document import WITH_TAGS, WITHOUT_TAGS, Document, Option, OptionValue, PrintJob, PrintRequest
from rollbook.printing.handout import PAPERS, Handout
from rollbook.services.campaign import campaign_for


class Offer(NamedTuple):
    """A document, and the game that declares it, if any."""

    document: Document
    game: Game | None

    @property
    def key(self) -> str:
        return f"{self.game.name}/{self.document.name}" if self.game else self.document.name


def _map(job: PrintJob) -> Handout:
    from rollbook.services import maps

    return maps.build(job)


_MAP = Document(
    "map",
    "A map and its key",
    "The map of a kept note, or of a new roll of a generator; or with no name, of the last result.",
    _map,
    [notebook_documents.MAP_FOR_PLAYERS, notebook_documents.NOTEBOOK, pack_documents.SET, WITH_TAGS, WITHOUT_TAGS],
    takes_notes=True,
    has_blanks=False,
)


def offers() -> list[Offer]:
    of_games = [Offer(document, game) for game in games.load_all() for document in game.documents()]
    others = (*table_documents.DOCUMENTS, *pack_documents.DOCUMENTS, *notebook_documents.DOCUMENTS, _MAP)
    return [*of_games, *(Offer(document, None) for document in others)]


def offers_by_name() -> dict[str, list[Offer]]:
    found: dict[str, list[Offer]] = defaultdict(list)
    for offer in offers():
        found[offer.document.name].append(offer)
    return dict(found)


def options_of(namesakes: Sequence[Offer]) -> list[Option[OptionValue]]:
    return list({option.name: option for offer in namesakes for option in offer.document.options}.values())


def templates() -> dict[str, Path]:
    """By name: the templates that a user may copy and replace."""
    return html.templates_in(_template_folders())


def build(request: PrintRequest, library: Library | None = None) -> Handout:
    """The handout, ready to lay out. An option or a file that it would not use is refused.

    A `library` is for tables and documents that are not saved yet.
    """
    by_name = offers_by_name()
    for word, known in ((request.document, by_name), (request.paper, PAPERS)):
        if word not in known:
            hint = did_you_mean(word, known, f"Choose from: {', '.join(known)}.")
            raise refusal(f"Rollbook cannot print '{word}'.", hint)
    namesakes = by_name[request.document]
    options = {option.name: option for option in options_of(namesakes)}
    _require_valid(request.options, options)
    if namesakes[0].document.takes_notes:
        files, document = {}, namesakes[0].document
    else:
        files = _files_by_top_key(request.subjects)
        document = _choose(request, namesakes, files)
    if document.takes_tables:
        library = library or selection.library_for(request.subjects, request.packs)
    else:
        library = Library(request.packs)
        for top_key in files.keys() - set(document.file_keys):
            raise refusal(f"This {top_key} file is of no use to '{document.name}'.", "Leave it out.", files[top_key][0])
    campaign = campaign_for(request.seed if request.is_seed_given else None, None)
    job = PrintJob(request, library, files, _table_for_print, campaign)
    handout = document.build(job)
    for name in sorted(request.options.keys() - job.options_read):
        called = worded(command=options[name].flag, page=f"'{options[name].label}'")
        raise refusal(f"{called} has no effect on this document.", "Leave it out.")
    return handout._replace(template_folders=_template_folders())


def _template_folders() -> list[Path]:
    return [game.templates("print") for game in games.load_all()]


def _table_for_print(table: Table) -> Table:
    return reduce(lambda so_far, game: game.table_for_print(so_far), games.load_all(), table)


def _require_valid(given: Mapping[str, OptionValue], options: Mapping[str, Option[OptionValue]]) -> None:
    for name, value in given.items():
        if not (option := options.get(name)):
            raise refusal(f"This document has no option '{name}'.", did_you_mean(name, options, "Leave it out."))
        if option.control == "number" and not (isinstance(value, int) and option.lowest <= value <= option.highest):
            raise refusal(
                f"'{name}' cannot be {value}.", f"Give a whole number from {option.lowest} to {option.highest:,}."
            )


def _files_by_top_key(subjects: Sequence[str]) -> dict[str, list[str]]:
    """The subjects that are YAML files, by the key that they start with. That of a pack is empty."""
    found: dict[str, list[str]] = defaultdict(list)
    for path in filter(finder.is_yaml, subjects):
        source = Source(path, finder.pack_name(path), finder.GIVEN)
        if not source.index["names"]:
            raise_errors(errors_among(source.file_problems))
        found[source.index["top_key"]].append(path)
    return dict(found)


def _choose(request: PrintRequest, namesakes: Sequence[Offer], files: Mapping[str, list[str]]) -> Document:
    of_games = {offer.game.name: offer.document for offer in namesakes if offer.game}
    meant = {game.name for game in games.load_all() if any(key in files for key in game.file_keys)}
    if request.game:
        meant.add(request.game)
    for_tables = next((offer.document for offer in namesakes if offer.document.takes_tables), None)
    if for_tables and for_tables.yields_to_games:
        named = set(map(str.lower, request.subjects))
        meant.update(game.name for game in games.load_all() if not named.isdisjoint((game.name, *game.other_names)))
    if for_tables and meant.isdisjoint(of_games):
        return for_tables
    if "" in files:
        keys = [f"'{key}:'" for game in games.load_all() for key in game.file_keys]
        raise refusal(
            "This is not one of the games' files.", f"Such a file starts with {listed(keys, 'or')}.", files[""][0]
        )
    meant.update(_game_called(word) for word in request.subjects if not finder.is_yaml(word))
    if not meant:
        meant = {name for name, document in of_games.items() if document.is_default or len(of_games) == 1}
    if len(meant) != 1 or meant.isdisjoint(of_games):
        raise refusal(f"This needs one game: {listed(list(of_games), 'or')}.", "Print each game's files by themselves.")
    return of_games[meant.pop()]


def _game_called(word: str) -> str:
    for game in games.load_all():
        if word.lower() in (game.name, *game.other_names):
            return game.name
    hint = did_you_mean(word, games.REGISTRY, f"Say {', '.join(games.REGISTRY)}, or a .yaml file.")
    raise refusal(f"There is no game called '{word}'.", hint)
