"""Die numbers for a table's rows: the same on screen, with `--on`, and on paper."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from rollbook.dice.faces import Faces, Span, write_span
from rollbook.dice.notation import MAX_SIDES, parse
from rollbook.errors import refusal
from rollbook.language.model import Row, Table

ROLL_AGAIN = "Roll again"
_SINGLE_DICE = (4, 6, 8, 10, 12, 20)
_READ_AS_DIGITS = ("d66", "d666")
_DIGIT_DICE = (100, 1000, 10_000, 100_000)


class Numbering:
    """A table's die, and a span beside each row. It is not `exact` if rolling by hand changes the odds.

    `spans` are as they were typed, so may be open, as `12+` is. A die that holds names has no `faces`.
    """

    def __init__(self, die: str, faces: Faces | None, spans: list[Span], spare: Span | None = None) -> None:
        self.die = die
        self.faces = faces
        self.spans = spans
        self.spare = spare
        self.exact = True
        self._starts = [low for low, _ in spans[1:]]

    def on_faces(self, span: Span) -> Span:
        """The part of a span that the die can show by itself, or all of it if there is none."""
        inside = self.faces.positions(span) if self.faces else None
        return self.faces.span(inside) if self.faces and inside else span

    def is_spare(self, total: int) -> bool:
        return self.spare is not None and self.spare[0] <= total <= self.spare[1]

    def index_at(self, total: int, modifier: int = 0) -> int:
        """The position of the row at a total; past either end, that of the end row. On a d66, 16 plus 1 is 21."""
        if modifier and self.faces and self.die in _READ_AS_DIGITS:
            values = self.faces.values
            position = bisect_left(values, total) + modifier
            inside = min(max(position, 0), len(values) - 1)
            return bisect_right(self._starts, values[inside] + position - inside)
        return bisect_right(self._starts, total + modifier)


def whole_numbers(weights: Sequence[float]) -> list[int]:
    """The smallest whole numbers in the same proportions."""
    exact = {weight: Fraction(weight) if isinstance(weight, int) else Fraction(str(weight)) for weight in set(weights)}
    scale = lcm(*(weight.denominator for weight in exact.values()))
    common = gcd(*(int(weight * scale) for weight in exact.values())) or 1
    whole = {weight: int(value * scale) // common for weight, value in exact.items()}
    return [whole[weight] for weight in weights]


def whole_weights(rows: Sequence[Row]) -> list[int]:
    return whole_numbers([row.weight for row in rows])


def fraction(chance: Fraction) -> str:
    """A chance as it is written in JSON."""
    return f"{chance.numerator}/{chance.denominator}"


def shares(weights: Sequence[float]) -> list[Fraction]:
    whole = whole_numbers(weights)
    total = sum(whole) or 1
    return [Fraction(weight, total) for weight in whole]


def chances(table: Table) -> list[Fraction]:
    """Those of a table whose odds depend on no name. On a die with a gap they fall short of 1."""
    if table.faces:
        total = table.faces.ways((table.faces.values[0], table.faces.values[-1]))
        return [Fraction(int(row.weight), total) for row in table.rows]
    return shares([row.weight for row in table.rows])


def numbering(table: Table) -> Numbering:
    if table.die:
        return Numbering(table.die.text, table.faces, [row.span or (0, 0) for row in table.rows])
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
    if table.die and (not table.faces or not all(row.weight for row in table.rows)):
        raise refusal(
            f"'{table.id}' is rolled with a modifier, so it cannot be fitted to another die.", "Print it as it is."
        )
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
    widths = [1 + share * free // debt for share in owed]
    for index in sorted(range(len(owed)), key=lambda index: -(owed[index] * free % debt))[: sides - sum(widths)]:
        widths[index] += 1
    rounded = _spread(faces, widths)
    rounded.exact = False
    return rounded


def _spread(faces: Faces, widths: Sequence[int]) -> Numbering:
    spans, start = [], 0
    for width in widths:
        spans.append(faces.span(range(start, start + width)))
        start += width
    spare = range(start, len(faces.values))
    return Numbering(faces.dice.text, faces, spans, faces.span(spare) if spare else None)


def row_on(table: Table, total: int, modifier: int = 0) -> Row | None:
    """The row for a roll of real dice; None on a spare face. Any total that a row covers will do."""
    numbers = numbering(table)
    if numbers.is_spare(total):
        return None
    lowest, highest = numbers.spans[0][0], numbers.spans[-1][1]
    faces = numbers.faces
    is_skipped = faces is not None and bool(faces.skips((total, total))) and not faces.dice.explodes
    explodes_past = faces is not None and faces.dice.explodes and total > highest
    if is_skipped or not (lowest <= total <= highest or explodes_past):
        hint = f"'{table.id}' is rolled with {numbers.die}, and its rows cover {write_span((lowest, highest))}."
        raise refusal(f"{numbers.die} cannot roll {total}.", hint)
    return table.rows[numbers.index_at(total, modifier)]
