"""Our dice in other tools' notations, written from the parsed term so that they mean the same."""

from collections.abc import Sequence

from rollbook.dice.special import SpecialPool
from rollbook.dice.sums import Extreme, parse_sum
from rollbook.dice.terms import Chain, Number, Pool, Term


class CannotSayError(Exception):
    """Dice that a tool has no notation for."""


class Dialect:
    """What the notations have in common. Anything that they do not all say alike is refused here."""

    tool = ""
    fate = "F"

    def formula(self, dice: str) -> str:
        term = parse_sum(dice).term
        said = self.term(term)
        is_one_digit_die = isinstance(term, Pool) and said.startswith("(") and term.size == 1
        return said[1:-1] if is_one_digit_die else said

    def term(self, term: Term) -> str:
        if isinstance(term, Number):
            return str(term.value) if term.value >= 0 else f"(0-{-term.value})"
        if isinstance(term, Pool):
            return self.pool(term)
        if isinstance(term, SpecialPool) and isinstance(term.pool.faces, range) and term.pool.faces[0] == 1:
            return self.special(term)
        if isinstance(term, Chain):
            said = self.term(term.first)
            for sign, operand in term.rest:
                said = self.operation(said, sign, self.term(operand))
            return f"({said})" if term.bracketed else said
        if isinstance(term, Extreme):
            return self.function(term.function, [self.term(operand) for operand in term.terms])
        raise CannotSayError

    def operation(self, left: str, sign: str, right: str) -> str:
        if sign not in "+-*":
            raise CannotSayError
        return f"{left}{sign}{right}"

    def function(self, name: str, operands: Sequence[str]) -> str:
        raise CannotSayError

    def pool(self, pool: Pool, rerolling: str = "") -> str:
        if not isinstance(pool.faces, range):  # a d66 or d666
            if pool.keep != pool.size:
                raise CannotSayError
            digits = "1d6*10+1d6" if pool.faces[-1] == 66 else "1d6*100+1d6*10+1d6"
            return f"({'+'.join([digits] * pool.size or ['0'])})"
        sides = self.fate if pool.faces[0] < 0 else len(pool.faces)
        keeping = "" if pool.keep == pool.size else f"k{'h' if pool.highest else 'l'}{pool.keep}"
        if keeping and not pool.keep:
            return "0"
        return f"{pool.size}d{sides}{rerolling}{self.exploding(pool) if pool.explodes else ''}{keeping}"

    def exploding(self, pool: Pool) -> str:
        raise CannotSayError

    def special(self, special: SpecialPool) -> str:
        raise CannotSayError


def _rerolled(special: SpecialPool) -> tuple[bool, str]:
    """Whether faces are rerolled only once, and a comparison for them."""
    faces = sorted(special.rerolled)
    is_once = len(special.second_faces) == len(special.pool.faces)
    if len(faces) == 1:
        return is_once, f"={faces[0]}"
    if faces == list(range(1, len(faces) + 1)):
        return is_once, f"<{faces[-1] + 1}"
    if faces == list(special.pool.faces[-len(faces) :]):
        return is_once, f">{faces[0] - 1}"
    raise CannotSayError


class Foundry(Dialect):
    """There an exploding die adds more dice to its pool, and division is not rounded."""

    tool = "Foundry"
    fate = "f"

    def operation(self, left: str, sign: str, right: str) -> str:
        return f"floor({left}/{right})" if sign == "/" else super().operation(left, sign, right)

    def function(self, name: str, operands: Sequence[str]) -> str:
        return f"{name}({','.join(operands)})"

    def exploding(self, pool: Pool) -> str:
        if pool.keep != pool.size:
            raise CannotSayError
        return "x"

    def special(self, special: SpecialPool) -> str:
        if special.pool.explodes and (special.rerolled or special.lowest is not None or special.compounds):
            raise CannotSayError
        before = ""
        if special.rerolled:
            is_once, comparison = _rerolled(special)
            before = f"{'r' if is_once else 'rr'}{comparison}"
        if special.lowest is not None:
            before += f"min{special.lowest}"
        counting = f"cs{special.success[0]}{special.success[1]}" if special.success else ""
        return self.pool(special.pool, before) + counting


class DiceRoller(Dialect):
    """Obsidian's plugin. There `!` explodes only once, and rounding is a setting."""

    tool = "Dice Roller"

    def exploding(self, pool: Pool) -> str:
        return "!!i"

    def special(self, special: SpecialPool) -> str:
        pool = special.pool
        if (
            pool.explodes
            or special.lowest is not None
            or (special.success and (special.rerolled or pool.keep != pool.size))
        ):
            raise CannotSayError
        if special.success:
            return f"{self.pool(pool)}{special.success[0]}{special.success[1]}"
        is_once, comparison = _rerolled(special)
        return self.pool(pool, f"{'r' if is_once else 'ri'}{comparison}")
