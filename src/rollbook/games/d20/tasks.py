"""Tasks: what a character adds, their chance, and how it went."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.character import Character, rating_key
from rollbook.games.d20.rules import ATTRIBUTES, Rules, chance_of, combined, require_dice, succeeds
from rollbook.games.d20.stock import Stock


class Attempt(NamedTuple):
    """`uses` is each skill with its points. `die` is 0 until it has been rolled."""

    name: str
    uses: dict[str, int]
    bonus: int
    target: int
    die: int = 0

    def rolled(self, dice: Sequence[int]) -> "Attempt":
        require_dice(dice, 1, "A task")
        return self._replace(die=dice[0])

    def data(self) -> dict[str, Any]:
        total = self.die + self.bonus
        outcome = {"total": total, "success": succeeds(total, self.target)} if self.die else {}
        return (
            self._asdict()
            | {"chance": "{}/{}".format(*chance_of(self.bonus, self.target).as_integer_ratio())}
            | outcome
        )

    def lines(self) -> list[str]:
        uses = ", ".join(f"{name} {points}" for name, points in self.uses.items()) or "no skill"
        odds = f"{self.name} has {self.bonus:+} ({uses}) against {self.target}: {float(chance_of(self.bonus, self.target)):.0%} to succeed."
        total = self.die + self.bonus
        word = "Success" if succeeds(total, self.target) else "Failure"
        return [odds, *([f"{word}: rolled {self.die}, making {total}."] if self.die else [])]


def attempt(rules: Rules, character: Character, skills: Sequence[str], target: int, extra: int = 0) -> Attempt:
    ratings = character.ratings()
    uses = {name: ratings.get(key, 0) for key, name in {rating_key(name): name for name in skills}.items()}
    return Attempt(character.name, uses, roll_bonus(rules, character, skills) + extra, target)


def roll_bonus(rules: Rules, character: Character, skills: Sequence[str]) -> int:
    """What the best two of these skills or attributes add to a roll, with the flat bonuses that apply to them."""
    own = character.own_points()
    keys = list(dict.fromkeys(map(rating_key, skills)))
    pairs = combinations(keys, min(2, len(keys)))
    return max(combined(rules, [own.get(key, 0) for key in pair]) + character.flat_bonus(pair) for pair in pairs)


def best_first(attempts: Sequence[Attempt]) -> list[Attempt]:
    return sorted(attempts, key=lambda each: -each.bonus)


def require_spelling(stock: Stock, party: Sequence[Character], skills: Sequence[str]) -> None:
    """A skill that nobody has counts 0, but a slip of the keys for one that somebody has must not."""
    had = [*ATTRIBUTES, *(name for each in party for name in each.skills)]
    keys = {key for each in party for key in each.ratings()}
    for skill in skills:
        if rating_key(skill) not in keys and not stock.get("skill", skill):
            part = [name for name in had if rating_key(skill) in rating_key(name).split()]
            if hint := f"Did you mean '{part[0]}'?" if part else did_you_mean(skill, had):
                raise refusal(f"Nobody here has a skill called '{skill}'.", f"{hint} If not, leave it out: it adds 0.")
