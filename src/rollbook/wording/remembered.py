"""Which tables a roll can really draw from, where a remembered name hides another pack's table."""

from collections.abc import Iterator, Sequence

from rollbook.language.model import Entry, Generator, Row
from rollbook.language.parts import name_bound_by, name_let_go_by, refs_in, walk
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


def is_hidden(library: Library, remembered: str, pack: str) -> bool:
    """Whether a remembered name would otherwise be taken for another pack's table, or for a known thing."""
    table = library.names.get(remembered, pack)
    return table is not None and (table.source.pack != pack or library.means_known(remembered, pack))


def _draws(
    library: Library, listing: Listing, before: frozenset[str], targets: Sequence[Listing]
) -> Iterator[tuple[Listing, frozenset[str]]]:
    """Those of its `targets` that are not hidden, with the names that are remembered at each draw."""
    unseen = set(targets)
    for text, at_start in _texts(library.entry_of(listing), before):
        remembered = at_start
        for tag in text.parts():
            for part in walk((tag,)):
                for ref in refs_in(part):
                    target = library.names.get(ref.name, text.origin.pack)
                    if target is None or target not in targets:
                        continue
                    unseen.discard(target)
                    if (
                        ref.needs_table
                        or ref.name not in remembered
                        or not is_hidden(library, ref.name, text.origin.pack)
                    ):
                        yield target, remembered
                if name_let_go_by(part):
                    remembered -= {name_let_go_by(part)}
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
            let_go = set(map(name_let_go_by, walk(row.parts())))
            before = (before | bound | {slug(name)}) - let_go - {""}
    else:
        yield from ((text, before) for row in entry.rows for text in row.texts() if "<" in text.text)
