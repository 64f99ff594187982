"""Reading a d20."""

from collections.abc import Sequence
from fractions import Fraction

from rollbook.errors import refusal
from rollbook.games.d20.rules.house_rules import Rules

SIDES = 20


def succeeds(total: int, target: int) -> bool:
    """Whether a task or a defence succeeds, which it does on a tie."""
    return total >= target


def hits(rules: Rules, total: int, against: int) -> bool:
    return total > against or (total == against and rules.ties_hit)


def chance_of(bonus: int, target: int) -> Fraction:
    good_faces = [face for face in range(1, SIDES + 1) if succeeds(face + bonus, target)]
    return Fraction(len(good_faces), SIDES)


def require_dice(dice: Sequence[int], needed: int, what: str) -> None:
    if len(dice) != needed:
        wanted = {0: "no dice", 1: "one d20"}.get(needed, f"{needed} d20s")
        raise refusal(f"{what} takes {wanted}, not {len(dice)}.", "Give the faces as they were rolled, such as 14,9.")
    if dice and not 1 <= min(dice) <= max(dice) <= SIDES:
        raise refusal("A d20 shows 1 to 20.", "Give the face itself, with no bonus added.")
