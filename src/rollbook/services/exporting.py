"""Exporting: tables as other tools' files."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.formats import exporting
from rollbook.library import selection


class Exported(NamedTuple):
    files: dict[str, str]  # the text of each, by its path
    notes: list[str]


def export(
    subjects: Sequence[str],
    format_: str,
    path: str,
    packs: Sequence[str] = (),
    seed: str | None = None,
    samples: int = 100,
) -> Exported:
    library = selection.library_for(subjects, packs)
    roots = selection.select(library, subjects)
    return Exported(*exporting.export(library, roots, format_, path, seeded(seed_or_new(seed)), samples))


def save(exported: Exported, force: bool) -> None:
    """Write every file, or none if one is in the way."""
    if not force:
        for path in exported.files:
            disk.require_new(path)
    for path, text in exported.files.items():
        disk.save(path, text.encode(), overwrite=force)
