"""Rolling all of a pack, though some of its tables work only inside others, which remember a name for them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rollbook.errors import RollbookError
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach

T = TypeVar("T")
_MOST_MISSES = 20  # a table may need its name on only some rolls, so it may take several to find


def of_those_that_stand_alone(
    library: Library, roots: Sequence[Listing], job: Callable[[Sequence[Listing]], T]
) -> tuple[T, list[str]]:
    """What a job makes of the roots, less any that need a name from another of them, with a note on each of those."""
    kept, misses = list(roots), 0
    while True:
        try:
            made = job(kept)
            break
        except RollbookError as error:
            if not _needs_its_caller(error):
                raise
            called = Reach(library.names, roots).called()
            dependent = {root for root in kept if _fails_alone(job, root)}
            misses += not dependent
            if not called or not called.issuperset(dependent) or misses > _MOST_MISSES:
                raise
            kept = [root for root in kept if root not in dependent]
    left_out = set(roots).difference(kept)
    note = "'{}' depends on what rolls it, so it is there only as a part of that."
    return made, [note.format(root.id) for root in roots if root in left_out]


def _needs_its_caller(error: RollbookError) -> bool:
    """For a name that the caller remembers, or a case that the caller rules out."""
    return error.is_of_kind("unknown-name") or error.is_of_kind("no-row")


def _fails_alone(job: Callable[[Sequence[Listing]], object], root: Listing) -> bool:
    try:
        job([root])
    except RollbookError as error:
        return _needs_its_caller(error)
    return False
