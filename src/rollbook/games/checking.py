"""Checking any of a user's files: packs, and the games' own files that lie among them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError, collecting_warnings, in_order
from rollbook.games.d20 import character_file, encounter
from rollbook.games.d20.rules import Rules, house_rules
from rollbook.games.d20.stock import Stock
from rollbook.library import finder
from rollbook.library.check import check_packs
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.tables.roller import Roller
from rollbook.yaml_io import schema
from rollbook.yaml_io.reader import read_data


def sources_to_check(library: Library, paths: Sequence[str]) -> list[Source]:
    """The files at those paths; with no paths, every pack that is not built in."""
    return library.sources_at(paths) if paths else [each for each in library.sources if each.tier != finder.BUILT_IN]


def check(library: Library, sources: Sequence[Source], rules: Rules | None = None) -> list[Problem]:
    """`rules` are the d20 house rules to which characters are held."""
    problems = check_packs(library, sources)
    stock, rules = Stock(library), house_rules(rules)
    with collecting_warnings():  # those about other files are not this check's to tell
        for source in sources:
            if kind := source.index["top_key"]:
                document = read_data(source.data, source.path)
                if kind == "character":
                    problems += character_file.from_document(document, stock, rules)[1]
                elif kind == "encounter":
                    encounter.from_document(document, stock, rules)
                else:
                    schema.checked(document, kind)
                problems += document.problems
    return in_order(problems)


def samples(
    library: Library, sources: Sequence[Source], chance: RandomSource, most: int = 12
) -> Iterator[tuple[str, str]]:
    """A few rolls of each table and generator in these files that can be rolled, by id. Generators come first."""
    listings = [listing for source in sources for listing in library.names.listings_in(source)]
    listings.sort(key=lambda listing: listing.head["type"])
    roller = Roller(library, chance)
    for listing in listings[:most]:
        with suppress(RollbookError):
            with collecting_warnings():  # the check beside these samples tells them
                entry = library.ready(listing.id)
            for _ in range(3 if len(listings) <= 4 else 1):
                yield listing.id, roller.roll(entry).text
