"""Checking any of a user's files: packs, and the games' own files that lie among them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook import games
from rollbook.checking.packs import check_packs
from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError, collecting_warnings, in_order
from rollbook.games.record import FileChecker
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.play.house_rules import RuleChoice
from rollbook.rolling.roller import Roller
from rollbook.yaml_io import schema
from rollbook.yaml_io.reader import read_data

_MOST_SAMPLED = 12
_FEW_ENOUGH_TO_SAMPLE_THRICE = 4
_USUAL_RULES = RuleChoice()


class Sample(NamedTuple):
    id: str
    text: str


def sources_to_check(library: Library, paths: Sequence[str]) -> list[Source]:
    """The files at those paths; with no paths, every pack that is not built in."""
    if paths:
        return library.sources_at(paths)
    return [source for source in library.sources if source.tier != finder.BUILT_IN]


def check(library: Library, sources: Sequence[Source], house: RuleChoice = _USUAL_RULES) -> list[Problem]:
    """Every problem in these files. `house` has the rules to which characters are held."""
    problems = check_packs(library, sources)
    checkers: dict[str, FileChecker] = {}
    for game in games.load_all():
        checkers |= dict.fromkeys(game.file_keys, game.file_checker(library, house))
    with collecting_warnings():  # those about other files are not this check's to tell
        for source in sources:
            if top_key := source.index["top_key"]:
                file = read_data(source.data, source.path)
                if top_key in checkers:
                    problems += checkers[top_key](file, top_key)
                else:
                    schema.checked(file, top_key)
                    problems += file.problems
    return in_order(problems)


def documents_in(library: Library, sources: Sequence[Source]) -> dict[str, str]:
    """The title of each document in these files, by its id."""
    listings = (listing for source in sources for listing in library.names.listings_in(source))
    return {listing.id: listing.head["title"] for listing in listings if listing.head["type"] == "document"}


def samples(library: Library, sources: Sequence[Source], random: RandomSource) -> Iterator[Sample]:
    """A few rolls of each table and generator in these files that can be rolled. Generators come first."""
    listings = [listing for source in sources for listing in library.names.listings_in(source)]
    listings.sort(key=lambda listing: listing.head["type"] == "table")
    roller = Roller(library, random)
    for listing in listings[:_MOST_SAMPLED]:
        with suppress(RollbookError):
            with collecting_warnings():  # the check beside these samples tells them
                entry = library.ready(listing.id)
            for _ in range(3 if len(listings) <= _FEW_ENOUGH_TO_SAMPLE_THRICE else 1):
                yield Sample(listing.id, roller.roll(entry).text)
