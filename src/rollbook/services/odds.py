"""The odds of whatever a user typed, as data."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from rollbook.dice.notation import Dice
from rollbook.dice.odds import EXPLOSION_DEPTH, ways
from rollbook.library.library import Library
from rollbook.services import rolling
from rollbook.services.showing import shown
from rollbook.tables.model import Table
from rollbook.tables.numbering import fraction
from rollbook.tables.variety import variety


def odds(library: Callable[[], Library], what: str, depth: int = EXPLOSION_DEPTH) -> dict[str, Any]:
    """Dice have `outcomes` and tables have `rows`. Whatever holds tags has `variety`."""
    if dice := rolling.as_dice(what):
        return _dice(dice, depth)
    lookup = library()
    entry = rolling.subject(lookup, what).entry
    data = shown(entry)
    if not isinstance(entry, Table) or any("<" in row.text for row in entry.rows):
        found = variety(lookup, entry)
        dominant = [{"table": table, "text": text, "share": share} for table, text, share in found.dominant]
        data["variety"] = found._asdict() | {"dominant": dominant}
    return data


def _dice(dice: Dice, depth: int) -> dict[str, Any]:
    counts = ways(dice, depth)
    total = left = sum(counts.values())
    outcomes = []
    for value, count in counts.items():
        outcomes.append(
            {"value": value, "chance": fraction(Fraction(count, total)), "at_least": fraction(Fraction(left, total))}
        )
        left -= count
    mean = fraction(Fraction(sum(value * count for value, count in counts.items()), total))
    return {"dice": dice.text, "outcomes": outcomes, "mean": mean, "depth": depth if dice.explodes else None}
