"""Die numbers for a table's rows: the same on screen, with `--on`, and on paper."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from rollbook.dice.faces import Faces, Span
from rollbook.dice.notation import MAX_SIDES, parse
from rollbook.errors import refusal
from rollbook.tables.model import Row, Table

ROLL_AGAIN = "Roll again"
_SINGLE_DICE = (4, 6, 8, 10, 12, 20)
_DIGIT_DICE = (100, 1000, 10_000, 100_000)


class Numbering(NamedTuple):
    """`spans` runs beside the table's rows. It is not `exact` if rolling by hand changes the odds."""

    faces: Faces
    spans: list[Span]
    spare: Span | None = None
    exact: bool = True

    @property
    def die(self) -> str:
        return self.faces.dice.text


def whole_weights(rows: Sequence[Row]) -> list[int]:
    """The smallest whole numbers in the same proportions as the rows' weights."""
    exact = {weight: Fraction(str(weight)) for weight in {row.weight for row in rows}}
    scale = lcm(*(weight.denominator for weight in exact.values()))
    common = gcd(*(int(weight * scale) for weight in exact.values())) or 1
    whole = {weight: int(value * scale) // common for weight, value in exact.items()}
    return [whole[row.weight] for row in rows]


def fraction(chance: Fraction) -> str:
    """A chance as it is written in JSON."""
    return f"{chance.numerator}/{chance.denominator}"


def chances(table: Table) -> list[Fraction]:
    if table.faces:
        total = table.faces.ways((table.faces.values[0], table.faces.values[-1]))
        return [Fraction(int(row.weight), total) for row in table.rows]
    weights = whole_weights(table.rows)
    total = sum(weights)
    return [Fraction(weight, total) for weight in weights]


def numbering(table: Table) -> Numbering:
    if faces := table.faces:
        spans = [row.span or (0, 0) for row in table.rows]
        return Numbering(faces, [faces.span(inside) if (inside := faces.positions(s)) else s for s in spans])
    weights = whole_weights(table.rows)
    total = sum(weights)
    if total in (36, 216):
        return _spread(Faces(parse("d66" if total == 36 else "d666")), weights)
    dividing_evenly = [sides for sides in _SINGLE_DICE if sides % total == 0]
    large_enough = [sides for sides in (*_SINGLE_DICE, *_DIGIT_DICE) if sides >= total]
    sides = [*dividing_evenly, *large_enough, MAX_SIDES][0]
    return fit(table, f"d{sides}")


def fit(table: Table, die: str) -> Numbering:
    """Number a table for another die, as near to its own odds as that die allows."""
    faces = Faces(parse(die))
    if table.faces and table.faces.dice.term == faces.dice.term:
        return numbering(table)
    if not faces.even:
        raise refusal(f"The totals of {die} are not equally likely.", "Fit tables to one die, or to d66, d666 or d100.")
    sides, weights = len(faces.values), whole_weights(table.rows)
    total = sum(weights)
    if len(weights) > sides:
        raise refusal(f"'{table.id}' has {len(weights)} rows, and {die} has only {sides} faces.", "Use a larger die.")
    if total <= sides:
        return _spread(faces, [weight * (sides // total) for weight in weights])
    # Every row keeps a face; the rest go by largest remainder to the rows that are owed more.
    owed = [max(0, weight * sides - total) for weight in weights]
    free, debt = sides - len(weights), sum(owed)
    widths = [1 + each * free // debt for each in owed]
    for index in sorted(range(len(owed)), key=lambda index: -(owed[index] * free % debt))[: sides - sum(widths)]:
        widths[index] += 1
    return _spread(faces, widths)._replace(exact=False)


def _spread(faces: Faces, widths: Sequence[int]) -> Numbering:
    spans, start = [], 0
    for width in widths:
        spans.append(faces.span(range(start, start + width)))
        start += width
    spare = range(start, len(faces.values))
    return Numbering(faces, spans, faces.span(spare) if spare else None)


def row_on(table: Table, face: int) -> Row | None:
    """The row for a physical roll; None on a spare face."""
    numbers = numbering(table)
    values = numbers.faces.values
    if numbers.faces.dice.explodes:
        face = min(face, values[-1])
    if not numbers.faces.positions((face, face)):
        hint = f"'{table.id}' is rolled with {numbers.die}, from {values[0]} to {values[-1]}."
        raise refusal(f"{numbers.die} cannot roll {face}.", hint)
    return next((row for row, (low, high) in zip(table.rows, numbers.spans, strict=True) if low <= face <= high), None)
