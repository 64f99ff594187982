"""Dice as people type them at the table: alone, against a target, or among words that say what they are for."""

import re
from contextlib import suppress
from typing import NamedTuple

from rollbook.dice import notation
from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError, clip, refusal

# These are compiled when first used.
_TARGET = r"(.+?)\s*([<>]=?|=|≤|≥)\s*(-?[0-9]{1,15})"
_BEFORE_PUNCTUATION = r"(?:(?<=\d)(?=[,.;:?])|(?<=[-+]\d)(?=!)|(?<=[-+]\d\d)(?=!))(?=.(?:\s|$))"  # but d6! explodes
_DIE = r"(?i)(?<![^\W\d])d[\d%f]"
_MOST_WORDS_IN_A_ROLL = 5
_SIGNS = "-+*/×÷–−<>=≤≥"
_MOST_ROLLS = 20


class Thrown(NamedTuple):
    text: str  # all of it: "Ada attacks [12] + 3 = 15"
    outcome: str  # what a GM calls out: "15", or "Success"
    dice: str  # what is behind that: "[12] + 3"
    total: int | None  # None if there were several rolls
    success: bool | None = None  # None if there was no target


class Roll(NamedTuple):
    """Dice, with the comparison and number that their total must meet, if any."""

    dice: Dice
    target: tuple[str, int] | None = None

    def throw(self, random: RandomSource) -> Thrown:
        total, shown = self.dice.show(random)
        if self.target:
            from rollbook.dice.special import COMPARISONS

            sign, number = self.target
            return _judged(f"{shown} = {total} against {sign} {number}", total, COMPARISONS[sign](total, number))
        if target := _own_target(self.dice):
            return _judged(f"{shown.replace('*', '')} against {target[0]} {target[1]}", total, total > 0)
        return Thrown(f"{shown} = {total}", str(total), shown, total)


def _judged(shown: str, total: int, success: bool) -> Thrown:
    verdict = "success" if success else "failure"
    return Thrown(f"{shown}: {verdict}", verdict.capitalize(), shown, total, success)


def _own_target(dice: Dice) -> tuple[str, int] | None:
    """That of dice such as `d100<=45`, which count successes but can have only one."""
    if not re.search("[<>=≤≥]|cs", dice.text):
        return None
    from rollbook.dice.special import SpecialPool

    term = dice.term
    if isinstance(term, SpecialPool) and term.pool.keep == 1 and (term.compounds or not term.pool.explodes):
        return term.success
    return None


class TypedDice(NamedTuple):
    """`pieces` are the rolls, and the words between them."""

    pieces: list[Roll | str]

    @property
    def words(self) -> list[str]:
        return [piece for piece in self.pieces if isinstance(piece, str)]

    def throw(self, random: RandomSource) -> Thrown:
        said = [piece if isinstance(piece, str) else piece.throw(random) for piece in self.pieces]
        thrown = [piece for piece in said if isinstance(piece, Thrown)]
        text = " ".join(piece if isinstance(piece, str) else piece.text for piece in said)
        text = re.sub(r" (?=[,.;:?!]( |$))", "", text) if len(said) > 1 else text
        if len(thrown) == 1:
            return thrown[0]._replace(text=text)
        return Thrown(text, ", ".join(each.outcome for each in thrown), "; ".join(each.dice for each in thrown), None)


def as_dice(what: str) -> Dice | None:
    """The dice that a text reads as, if it does. A `/` before a letter makes an id."""
    if notation.reads_as_dice(what) and not re.search(r"/[^\W\d]|\) ?d", what):
        return notation.parse(what)
    return None


def alone(what: str) -> TypedDice | None:
    """A text that is one roll and nothing else."""
    roll = roll_of(what)
    return TypedDice([roll]) if roll else None


def roll_of(text: str) -> Roll | None:
    """The roll that a text is, if it is one and nothing else."""
    may_have_a_target = text[-1:].isdigit() and len(text) <= notation.MAX_LENGTH
    compared = re.fullmatch(_TARGET, text.strip()) if may_have_a_target else None
    if compared and not re.search("[<>=≤≥]|cs", compared[1]) and notation.reads_as_dice(compared[1]):
        sign, number = notation.SPELLINGS.get(compared[2], compared[2]), int(compared[3])
        if _is_for_the_total(compared[1], number) and (dice := as_dice(compared[1])) and dice.size:
            return Roll(dice, (sign, number))
    dice = as_dice(text)
    return Roll(dice) if dice else None


def require_no_stray_target(what: str) -> None:
    """Refuse `d20+5 >= AC 15`, which is no roll. Put in angle brackets as a sum, it would end at its first `>`."""
    if re.search(r"[<>≤≥]", what):
        raise refusal(f"'{clip(what)}' cannot be rolled.", "A target is a plain number at the end: d20+5 >= 15.")


def _is_for_the_total(dice: str, target: int) -> bool:
    """False where the target belongs to the last dice, and counts their successes: `6d10>=8`, `d100<=45`."""
    if re.search(r"(?i)r[or]?$", dice):  # the comparison says what is rerolled
        return False
    last = re.search(r"(?i)([0-9]{0,15}) ?d ?([0-9]{1,15}|%|f)([^-+*/x()×÷–−]*)$", dice)
    if not last:
        return True
    count, sides, modifiers = last.groups()
    if count in ("", "1"):
        return last.start() > 0
    return sides.isdigit() and target > int(sides) and "!" not in modifiers  # as in 3d6<=10, which no one die passes


def among_words(what: str) -> TypedDice | None:
    """A text such as `Ada attacks 1d20+3`. None if it has a tag, or a word that takes part in a sum."""
    words = re.sub(_BEFORE_PUNCTUATION, " ", what).split() if len(what) <= notation.MAX_LENGTH else []
    pieces: list[Roll | str] = []
    groups = _joined_by_signs(words)
    while groups:
        if found := _longest_roll(groups):
            pieces.append(found[0])
            del groups[: found[1]]
            continue
        pieces.append(group := groups.pop(0))
        if "<" in group or re.search(rf"(?i)(?<![^\W\d])d[\d%]\S* ?[{_SIGNS}]|[{_SIGNS},)] ?\d*d[\d%]|^mod$", group):
            return None
    rolls = sum(isinstance(piece, Roll) for piece in pieces)
    if rolls > _MOST_ROLLS:
        raise refusal(f"That is over the limit of {_MOST_ROLLS} rolls in one text.", "Add them together: 3d6.")
    return TypedDice(pieces) if rolls else None


def _longest_roll(words: list[str]) -> tuple[Roll, int] | None:
    """The roll that these words start with, as `2d6 x 10` or `4d6 kh3`, and how many of them it takes."""
    for count in range(min(len(words), _MOST_WORDS_IN_A_ROLL), 1, -1):
        text = " ".join(words[:count])
        are_two_rolls = re.search(r"(?i)d[\d%f]\S* \d*d[\d%f]|\d !", text)
        with suppress(RollbookError):  # it took a word too many
            if not are_two_rolls and re.search(_DIE, text) and (roll := roll_of(text)):
                return roll, count
    roll = roll_of(words[0]) if re.search(_DIE, words[0]) else None
    return (roll, 1) if roll else None


def _joined_by_signs(words: list[str]) -> list[str]:
    """The words, with `1d20 + 3` as one."""
    groups: list[str] = []
    for word in words:
        if groups and (word[0] in _SIGNS or groups[-1][-1] in _SIGNS):
            groups[-1] += f" {word}"
        else:
            groups.append(word)
    return groups
