"""Exact odds, as the number of ways to roll each total."""

from collections import defaultdict
from collections.abc import Callable
from functools import reduce
from itertools import accumulate
from math import comb
from operator import add, sub

from rollbook.dice.notation import Dice
from rollbook.dice.special import SpecialPool
from rollbook.dice.sums import Extreme
from rollbook.dice.terms import OPERATORS, Chain, Number, Pool, Term
from rollbook.errors import clip, refusal

Ways = dict[int, int]
EXPLOSION_DEPTH = 3
_MAX_STEPS = 8_000_000
_MAX_TOTALS = 100_000


def ways(dice: Dice, depth: int = EXPLOSION_DEPTH, steps: int = _MAX_STEPS) -> Ways:
    """Ways to roll each total, lowest first. An exploding die is rerolled at most `depth` times."""
    return dict(sorted(_Counter(dice, depth, steps).term(dice.term).items()))


class _Counter:
    def __init__(self, dice: Dice, depth: int, steps: int) -> None:
        self.dice = dice
        self.depth = depth
        self.steps_left = steps

    def spend(self, steps: int, totals: int = 0) -> None:
        self.steps_left -= steps
        if self.steps_left < 0 or totals > _MAX_TOTALS:
            raise refusal(
                f"The odds of '{clip(self.dice.text)}' are over the limit of what can be worked out quickly.",
                "Use fewer or smaller dice.",
            )

    def term(self, term: Term) -> Ways:
        if isinstance(term, Number):
            return {term.value: 1}
        if isinstance(term, Pool):
            return self.plain_pool(term)
        if isinstance(term, SpecialPool):
            self.spend(len(term.pool.faces))
            return self.pool(term.pool, term.one_throw(), term.worth)
        if isinstance(term, Extreme):
            choose: Callable[[int, int], int] = min if term.function == "min" else max
            return reduce(lambda left, right: self.combine(left, right, choose), map(self.term, term.terms))
        assert isinstance(term, Chain)
        result = self.term(term.first)
        for sign, other in term.rest:
            result = self.combine(result, self.term(other), OPERATORS[sign])
        return result

    def combine(self, left: Ways, right: Ways, operation: Callable[[int, int], int]) -> Ways:
        digits = (max(left.values()).bit_length() // 300 + 1) * (max(right.values()).bit_length() // 300 + 1)
        self.spend(len(left) * len(right) * digits)
        result: Ways = defaultdict(int)
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                result[operation(a, b)] += a_ways * b_ways
            self.spend(0, len(result))
        return result

    def plain_pool(self, pool: Pool) -> Ways:
        self.spend(len(pool.faces), len(pool.faces) * (self.depth + 1 if pool.explodes else 1))
        if isinstance(pool.faces, range) and not pool.explodes and pool.keep == pool.size:
            return self.plain_sum(pool)
        return self.pool(pool, dict.fromkeys(pool.faces, 1), int)

    def pool(self, pool: Pool, throw: Ways, worth: Callable[[int], int]) -> Ways:
        """The totals of some dice, given the ways of one throw and what a die that is kept adds."""
        die = self.exploding(throw, pool.faces[-1]) if pool.explodes else throw
        if pool.keep < pool.size:
            return self.kept(die, pool, worth)
        one: Ways = defaultdict(int)
        for value, count in die.items():
            one[worth(value)] += count
        result = {0: 1}
        for _ in range(pool.size):
            result = self.combine(result, one, add)
        return result

    def exploding(self, throw: Ways, top: int) -> Ways:
        self.spend(len(throw) * (self.depth + 1))
        all_ways, top_ways = sum(throw.values()), throw.get(top, 0)
        die = {
            level * top + face: count * top_ways**level * all_ways ** (self.depth - level)
            for level in range(self.depth + 1)
            for face, count in throw.items()
            if face != top
        }
        die[(self.depth + 1) * top] = top_ways ** (self.depth + 1)
        return {value: count for value, count in die.items() if count}

    def plain_sum(self, pool: Pool) -> Ways:
        """The totals of ordinary dice. Adding one is a sliding-window sum, so its cost does not grow with the sides squared."""
        sides = len(pool.faces)
        self.spend(pool.size**2 * sides // 2, pool.size * (sides - 1))
        counts = [1]
        for _ in range(pool.size):
            running = list(accumulate(counts + [0] * (sides - 1)))
            counts = list(map(sub, running, [0] * sides + running))
        return dict(enumerate(counts, start=pool.size * pool.faces[0]))

    def kept(self, die: Ways, pool: Pool, worth: Callable[[int], int]) -> Ways:
        """The totals of the dice kept. It goes through the faces, best first, choosing how many dice show each until enough are kept."""
        result: Ways = defaultdict(int)
        open_hands: dict[tuple[int, int], int] = {(0, 0): 1}  # (dice placed, their sum): ways
        worse = sum(die.values())
        for face in sorted(die, reverse=pool.highest):
            worse -= die[face]
            self.spend(len(open_hands) * (pool.keep + 1) * (3 + pool.size // 25))
            following: dict[tuple[int, int], int] = defaultdict(int)
            for (placed, total), count in open_hands.items():
                left, wanted = pool.size - placed, pool.keep - placed
                enough = (die[face] + worse) ** left
                for showing in range(wanted):
                    choices = comb(left, showing) * die[face] ** showing
                    following[placed + showing, total + showing * worth(face)] += count * choices
                    enough -= choices * worse ** (left - showing)
                result[total + wanted * worth(face)] += count * enough
            open_hands = following
        return result
