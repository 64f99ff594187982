"""Which tables a roll can really draw from, where a remembered name hides another pack's table."""

from collections.abc import Iterator, Sequence

from rollbook.language.model import Entry, Generator, Row
from rollbook.language.parts import Let, Ref, name_bound_by, sums_in, walk
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach


def drawn_from(library: Library, roots: Sequence[Listing]) -> dict[Listing, frozenset[str]]:
    """The roots and what they draw from, each with the names that are always remembered by the time it is rolled."""
    edges = Reach(library.names, roots).edges
    known: dict[Listing, frozenset[str]] = dict.fromkeys(roots, frozenset())
    waiting = list(roots)
    while waiting:
        listing = waiting.pop()
        for target, remembered in _draws(library, listing, known[listing], edges[listing]):
            always = remembered & known.get(target, remembered)
            if always != known.get(target):
                known[target] = always
                waiting.append(target)
    return {listing: known[listing] for listing in edges if listing in known}


def _draws(
    library: Library, listing: Listing, before: frozenset[str], targets: Sequence[Listing]
) -> Iterator[tuple[Listing, frozenset[str]]]:
    """Those of its `targets` that are not hidden, with the names that are remembered at each draw."""
    unseen = set(targets)
    for text, at_start in _texts(library.entry_of(listing), before):
        remembered = at_start
        for tag in text.parts():
            for part in walk((tag,)):
                names = [path.partition(".")[0] for dice in sums_in(part) for path in dice.names]
                for name in [*names, part.name] if isinstance(part, Ref) else names:
                    target = library.names.get(name, text.origin.pack)
                    if target is None or target not in targets:
                        continue
                    unseen.discard(target)
                    needs_table = isinstance(part, Ref) and part.name == name and part.needs_table
                    if needs_table or name not in remembered or target.source.pack == text.origin.pack:
                        yield target, remembered
                if isinstance(part, Let) and part.goes:
                    remembered -= {part.name}
                elif part is tag and name_bound_by(part):  # one inside a choice is bound only sometimes
                    remembered |= {name_bound_by(part)}
    for target in unseen:  # its die, its conditions or a document's body name these
        yield target, frozenset()


def _texts(entry: Entry, before: frozenset[str]) -> Iterator[tuple[Row, frozenset[str]]]:
    """Each text that has tags, with the names that are remembered at its start."""
    if isinstance(entry, Generator):
        for name, row in zip([*entry.fields, ""], entry.rows, strict=False):
            yield row, before
            bound = {name_bound_by(part) for part in row.parts()}
            let_go = {part.name for part in walk(row.parts()) if isinstance(part, Let) and part.goes}
            before = (before | bound | {slug(name)}) - let_go - {""}
    else:
        yield from ((text, before) for row in entry.rows for text in row.texts() if "<" in text.text)
