"""Tasks: what a character adds, their chance, and how it went."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.rules.character import Character, rating_key
from rollbook.games.d20.rules.dice import chance_of, require_dice, succeeds
from rollbook.games.d20.rules.house_rules import DIFFICULTIES, Rules

_LONGEST_TARGET = 5


class Attempt(NamedTuple):
    """One character's try at a task. `uses` is each skill with its points. `die` is 0 until it has been rolled.

    `bonus` is all that is added to the die, of which `from_gm` is a part.
    """

    name: str
    uses: dict[str, int]
    bonus: int
    target: int
    die: int = 0
    from_gm: int = 0

    @property
    def chance(self) -> Fraction:
        return chance_of(self.bonus, self.target)

    @property
    def total(self) -> int:
        return self.die + self.bonus

    @property
    def success(self) -> bool:
        return succeeds(self.total, self.target)

    def rolled(self, dice: Sequence[int]) -> "Attempt":
        require_dice(dice, 1, "A task")
        return self._replace(die=dice[0])

    def odds_line(self) -> str:
        uses = ", ".join(f"{name} {points}" for name, points in self.uses.items()) or "no skill"
        if self.from_gm:
            uses += f", {self.from_gm:+} from the GM"
        return f"{self.name} has {self.bonus:+} ({uses}) against {self.target}: {float(self.chance):.0%} to succeed."

    def outcome_line(self) -> str:
        return f"{'Success' if self.success else 'Failure'}: rolled {self.die}, making {self.total}."


def target_of(rules: Rules, typed: str) -> int:
    word = typed.strip().lower()
    for difficulty in DIFFICULTIES:
        if word == difficulty:
            return rules.targets[difficulty]
    if word.isdecimal() and len(word) <= _LONGEST_TARGET:
        return int(word)
    hint = did_you_mean(word, DIFFICULTIES, f"Give a number, or one of: {', '.join(DIFFICULTIES)}.")
    raise refusal(f"'{typed}' is not a target.", hint)


def attempt(rules: Rules, character: Character, skills: Sequence[str], target: int, extra: int = 0) -> Attempt:
    ratings = character.ratings()
    names_by_key = {rating_key(name): name for name in skills}
    uses = {name: ratings.get(key, 0) for key, name in names_by_key.items()}
    return Attempt(character.name, uses, roll_bonus(rules, character, skills) + extra, target, from_gm=extra)


def roll_bonus(rules: Rules, character: Character, skills: Sequence[str]) -> int:
    """What these skills or attributes add to a roll: the best, half the second, and the flat bonuses of those two."""
    own = character.own_points()

    def bonus_of(keys: Sequence[str]) -> int:
        best, second, *_ = [*sorted((own.get(key, 0) for key in keys), reverse=True), 0, 0]
        return best + max(0, second) // rules.second_skill_divisor + character.flat_bonus(keys)

    distinct = list(dict.fromkeys(map(rating_key, skills)))
    return max(map(bonus_of, combinations(distinct, min(2, len(distinct)))))


def best_first(attempts: Sequence[Attempt]) -> list[Attempt]:
    return sorted(attempts, key=lambda attempt: -attempt.bonus)
