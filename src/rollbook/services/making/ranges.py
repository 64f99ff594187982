"""Sharing a die's faces among rows, so that each face has exactly one row whatever is done to them."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import accumulate

from rollbook.dice.faces import OPEN, Faces, Span
from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, refusal

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100, 1000, 10_000, 100_000)
_MOST_TOTALS = 100_000
_FINE_ENOUGH_FOR_A_CURVE = 100


def faces_of(die: str) -> Faces | None:
    """None for a die that holds names, or cannot be read."""
    try:
        dice = parse_sum(f"d{die}" if die.isdigit() else die)
        return None if dice.names else Faces(dice)
    except RollbookError:
        return None


class Ranges:
    """Rows in order along the totals of a die. `widths` has how many totals each row takes."""

    def __init__(self, die: str, spans: Sequence[Span]) -> None:
        self.die, self._faces = die, faces_of(die)
        self._is_open_below = bool(spans) and spans[0][0] == -OPEN
        self._is_open_above = bool(spans) and spans[-1][1] == OPEN
        own = self._faces.values if self._faces else ()
        ends = [*(end for span in spans for end in span if abs(end) != OPEN), *own[:1], *own[-1:]]
        self._totals: list[int] = []
        if ends and max(ends) - min(ends) < _MOST_TOTALS:
            low, high = min(ends), max(ends)
            self._totals = (
                [*range(low, own[0]), *own, *range(own[-1] + 1, high + 1)] if own else [*range(low, high + 1)]
            )
        place = {total: position for position, total in enumerate(self._totals)}
        place |= {-OPEN: 0, OPEN: len(self._totals) - 1}
        self.widths = [place.get(high, -1) - place.get(low, len(place)) + 1 for low, high in spans]
        self.is_whole = bool(self._totals) and (not spans or self._tile(spans))

    def _tile(self, spans: Sequence[Span]) -> bool:
        return min(self.widths) > 0 and sum(self.widths) == len(self._totals) and self.spans() == list(spans)

    def spans(self) -> list[Span]:
        ends = list(accumulate(self.widths))
        spans = [
            (self._totals[end - width], self._totals[end - 1]) for width, end in zip(self.widths, ends, strict=True)
        ]
        if spans and self._is_open_above:
            spans[-1] = (spans[-1][0], OPEN)
        if spans and self._is_open_below and spans[0][1] != OPEN:
            spans[0] = (-OPEN, spans[0][1])
        return spans

    def add(self, count: int) -> None:
        """New rows go last, and take their faces from the widest rows. If there are too few, the die grows."""
        spare = len(self._totals) - len(self.widths)
        if count > spare and not self._faces:
            self._totals += range(self._totals[-1] + 1, self._totals[-1] + 1 + count - spare)
            self.widths = [1] * len(self._totals)
        elif count > spare:
            weights = self._weights()
            self._take_a_larger_die([*weights, *[sum(weights) / len(weights) if weights else 1] * count], 1)
        elif not self.widths:
            self.widths = _shared_out([1] * count, len(self._totals))
        else:
            each = max(1, min(spare // count, len(self._totals) // (len(self.widths) + count)))
            widest = [(-width, -position) for position, width in enumerate(self.widths)]
            heapify(widest)
            for _ in range(each * count):
                position = -heappop(widest)[1]
                self.widths[position] -= 1
                heappush(widest, (-self.widths[position], -position))
            self.widths += [each] * count

    def remove(self, position: int) -> None:
        """Its faces go to the narrower of its neighbours."""
        if len(self.widths) > 1:
            self.widths[self._narrower_neighbour(position)] += self.widths[position]
        del self.widths[position]

    def swap(self, first: int, second: int) -> None:
        self.widths[first], self.widths[second] = self.widths[second], self.widths[first]

    def reweigh(self, position: int, is_commoner: bool) -> None:
        """A row gains faces from the nearest row that can spare some, or gives some to a neighbour."""
        step = max(1, self.widths[position] // 4)
        donors = [other for other, width in enumerate(self.widths) if width > 1 and other != position]
        if is_commoner and donors:
            giver, taker = min(donors, key=lambda other: abs(other - position)), position
        elif not is_commoner and self.widths[position] > 1:
            giver, taker = position, self._narrower_neighbour(position)
        else:
            weights = self._weights()
            weights[position] *= 2 if is_commoner else 0.5
            self._take_a_larger_die(weights, 2 if is_commoner else 3)
            return
        moved = min(step, self.widths[giver] - 1)
        self.widths[giver] -= moved
        self.widths[taker] += moved

    def _narrower_neighbour(self, position: int) -> int:
        neighbours = [other for other in (position + 1, position - 1) if 0 <= other < len(self.widths)]
        return min(neighbours, key=self.widths.__getitem__)

    def _weights(self) -> list[float]:
        return [self._faces.ways(span) if self._faces else 1 for span in self.spans()]

    def _take_a_larger_die(self, weights: Sequence[float], times: int) -> None:
        """One real die, with the rows' chances as near to the weights as it allows."""
        faces = self._faces
        if not faces or len(faces.values) != len(self._totals):
            hint = "Its rows are meant for a roll with a bonus, so its die is changed only under 'Edit as text'."
            raise refusal(f"{self.die} has no numbers to spare for that.", hint)
        fewest = max(len(weights), len(self._totals) * times, 0 if faces.even else _FINE_ENOUGH_FOR_A_CURVE)
        sides = next((sides for sides in _REAL_DICE if sides >= fewest), None)
        if not sides:
            raise refusal(f"That would take the die over the limit of {_REAL_DICE[-1]:,} sides.")
        self.die, self._totals = f"d{sides}", list(range(1, sides + 1))
        self._faces, self.widths = faces_of(self.die), _shared_out(weights, sides)


def _shared_out(weights: Sequence[float], faces: int) -> list[int]:
    """A face for each row, and the rest to whichever is furthest short of its share; of equals, to the last."""
    widths, total = [1] * len(weights), sum(weights)
    owed = [(1 - weight * faces / total, -position) for position, weight in enumerate(weights)]
    heapify(owed)
    for _ in range(faces - len(weights)):
        short, position = heappop(owed)
        widths[-position] += 1
        heappush(owed, (short + 1, position))
    return widths
