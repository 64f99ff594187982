"""The changes that turn one JSON value into another, so that a game's earlier steps need not each be stored whole."""

from collections.abc import Iterator
from typing import Any, NamedTuple

Path = list[str | int]


class Change(NamedTuple):
    """Puts `value` at `path`; or with `part`, puts its items in place of that slice of the list at `path`."""

    path: Path
    value: Any
    part: tuple[int, int] | None = None


def changes(old: Any, new: Any, path: Path) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from changes(old[key], new[key], [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (old_item, new_item) in enumerate(zip(old, new, strict=True)):
            yield from changes(old_item, new_item, [*path, index])
    elif isinstance(old, list) and isinstance(new, list):
        same_start = _matching(old, new)
        same_end = _matching(old[same_start:][::-1], new[same_start:][::-1])
        yield Change(path, new[same_start : len(new) - same_end], (same_start, len(old) - same_end))
    else:
        yield Change(path, new)


def _matching(first: list[Any], second: list[Any]) -> int:
    """How many items two lists start with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))


def apply(value: Any, to_make: list[Change]) -> Any:
    """The value with these changes made. It may be changed in place."""
    root = [value]
    for path, new, part in to_make:
        holder: Any = root
        *steps, last = [0, *path]
        for step in steps:
            holder = holder[step]
        if part:
            holder[last][part[0] : part[1]] = new
        else:
            holder[last] = new
    return root[0]
