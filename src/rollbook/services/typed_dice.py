"""Dice as people type them at the table: alone, against a target, or among words that say what they are for."""

import re
from typing import NamedTuple

from rollbook.dice import notation
from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.errors import refusal

# These are compiled when first used.
_TARGET = r"(.+?)\s*([<>]=?|=|≤|≥)\s*(-?[0-9]{1,15})"
_SIGNS = "-+*/×÷–−<>=≤≥"
_MOST_ROLLS = 20


class Thrown(NamedTuple):
    text: str  # all of it: "Ada attacks [12] + 3 = 15"
    outcome: str  # what a GM calls out: "15", or "Success"
    dice: str  # what is behind that: "[12] + 3"
    total: int | None  # None if there were several rolls
    success: bool | None = None  # None if there was no target


class _Roll(NamedTuple):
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

    pieces: list[_Roll | str]

    @property
    def words(self) -> list[str]:
        return [piece for piece in self.pieces if isinstance(piece, str)]

    def throw(self, random: RandomSource) -> Thrown:
        said = [piece if isinstance(piece, str) else piece.throw(random) for piece in self.pieces]
        thrown = [piece for piece in said if isinstance(piece, Thrown)]
        text = " ".join(piece if isinstance(piece, str) else piece.text for piece in said)
        text = re.sub(r" (?=[,.;:?]( |$))", "", text) if len(said) > 1 else text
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
    roll = _roll_of(what)
    return TypedDice([roll]) if roll else None


def _roll_of(text: str) -> _Roll | None:
    if dice := as_dice(text):
        return _Roll(dice)
    compared = re.fullmatch(_TARGET, text.strip()) if len(text) <= notation.MAX_LENGTH and text[-1:].isdigit() else None
    if compared and (dice := as_dice(compared[1])) and dice.size:
        return _Roll(dice, (notation.SPELLINGS.get(compared[2], compared[2]), int(compared[3])))
    return None


def among_words(what: str) -> TypedDice | None:
    """A text such as `Ada attacks 1d20+3`. None if it has a tag, or a word that takes part in a sum."""
    words = re.sub(r"(?<=\d)(?=[,.;:?](\s|$))", " ", what).split() if len(what) <= notation.MAX_LENGTH else []
    pieces: list[_Roll | str] = []
    for group in _joined_by_signs(words):
        if re.search(r"(?i)(?<![^\W\d])d[\d%f]", group) and (roll := _roll_of(group)):
            pieces.append(roll)
        elif "<" in group or re.search(rf"(?i)(?<![^\W\d])d[\d%]\S* ?[{_SIGNS}]|[{_SIGNS},)] ?\d*d[\d%]|^mod$", group):
            return None
        else:
            pieces.append(group)
    rolls = sum(isinstance(piece, _Roll) for piece in pieces)
    if rolls > _MOST_ROLLS:
        raise refusal(f"That is over the limit of {_MOST_ROLLS} rolls in one text.", "Add them together: 3d6.")
    return TypedDice(pieces) if rolls else None


def _joined_by_signs(words: list[str]) -> list[str]:
    """The words, with `1d20 + 3` as one."""
    groups: list[str] = []
    for word in words:
        if groups and (word[0] in _SIGNS or groups[-1][-1] in _SIGNS):
            groups[-1] += f" {word}"
        else:
            groups.append(word)
    return groups
