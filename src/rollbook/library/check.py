"""Every problem in some packs, with the warnings that only their author needs."""

from collections.abc import Iterator, Sequence

from rollbook.errors import Problem, in_order
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.links import Links
from rollbook.library.listing import Listing
from rollbook.library.source import Source


def check_packs(library: Library, sources: Sequence[Source]) -> list[Problem]:
    """Every problem in these files, and in whatever their tags reach. The library must not have rolled yet."""
    names = library.names
    listings = [listing for source in sources for listing in names.listings_in(source)]
    problems = [problem for source in sources for problem in source.file_problems]
    # Names are bound by a table's callers, which may be in any file of the same pack.
    packs = {source.pack for source in sources}
    callers = [
        listing.base for source in library.sources if source.pack in packs for listing in names.listings_in(source)
    ]
    reached = library.reached([listing.base for listing in listings])
    reached_files = {part.source.path for listing in reached for part in listing.parts}
    faults = library.faults(Links(names, callers))
    problems += [fault.problem for fault in faults if fault.problem.file in reached_files]
    for listing in listings:
        problems += _bare_choices(library, listing)
        if listing.source.pack not in finder.built_in_packs() and listing.base is listing:
            problems += _shared_name(library, listing)
    for kind in {listing.head["kind"] for listing in listings} - {""}:
        problems += _shared_row_names(library, kind, {source.path for source in sources})
    return in_order(problems)


def _bare_choices(library: Library, listing: Listing) -> Iterator[Problem]:
    for word, places in listing.body["tag_index"]["choices"].items():
        if library.names.get(word, listing.source.pack):
            message = f"The choice '{word}' prints that very word, not a row of the table '{word}'."
            yield from (listing.source.problem(at, message, f"For a row, write <{word}>.", "warning") for at in places)


def _shared_name(library: Library, listing: Listing) -> Iterator[Problem]:
    if others := library.names.namesakes(listing):
        ids = ", ".join(other.id for other in others)
        if library.names.get(listing.name) is listing:
            message = f"'{listing.id}' hides {ids} when you roll plain '{listing.name}'."
        else:
            message = f"'{listing.id}' shares its name with {ids}, so roll it by its whole id."
        hint = f"Rename it, or add its rows to the other with 'extends: {others[0].id}'."
        yield listing.source.problem(listing.head["at"], message, hint, "warning")


def _shared_row_names(library: Library, kind: str, files: set[str]) -> Iterator[Problem]:
    """Warnings for typed rows whose names another pack's table has taken already."""
    owners: dict[str, Listing] = {}
    for listing in library.tables_of_kind(kind):
        for row in library.entry_of(listing).rows:
            owner = owners.setdefault(row.text.casefold(), listing)
            if owner.source.pack != listing.source.pack and row.origin.file == listing.source.path in files:
                message = f"'{owner.id}' has a '{row.text}' too, and the plain name means that one."
                hint = f"Rename this one, write '{listing.source.pack}/{row.text}' for it, or replace the other with 'extends'."
                yield listing.source.problem((row.line, row.column), message, hint, "warning")
