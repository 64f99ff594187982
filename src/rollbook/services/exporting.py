"""Exporting: tables as other tools' files."""

from collections.abc import Sequence

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.formats import exporting
from rollbook.formats.exporting import Exported
from rollbook.library import selection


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
    return exporting.export(library, roots, format_, path, seeded(seed_or_new(seed)), samples)


def save(exported: Exported, force: bool) -> None:
    """Write every file, or none if one is in the way."""
    if not force:
        for path in exported.files:
            disk.require_new(path)
    for path, data in exported.files.items():
        disk.save(path, data, overwrite=force)
