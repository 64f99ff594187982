"""Sums: dice notation in which a name may stand for a number, as in `d6 + level` or `(level)d6`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rollbook.dice.notation import (
    MAX_DICE,
    MAX_DIGITS,
    POOL,
    SPELLINGS,
    Dice,
    Parser,
    Token,
    parse,
    reads_as_dice,
    tokens_of,
)
from rollbook.dice.randomness import RandomSource
from rollbook.dice.terms import Chain, Number, Term
from rollbook.errors import clip, refusal

LARGEST = 10**MAX_DIGITS - 1
_NAME = r"[^\W\d][\w-]*(?:\.\w[\w-]*)*"
_TOKEN = re.compile(
    rf"(?:(?P<pool>{POOL})(?:(?!\w)|(?=x\d))|(?P<number>[0-9]++)|(?P<sign>[-+*/(),]|(?<=[\d)])x(?=[\d(]))|(?P<name>{_NAME})) ?"
)
_EXAMPLES = (
    "Sums look like d6 + level, (level)d6, dish.price * 2, total mod 10 or min(a, b). A minus has a space on each side."
)


class Name(NamedTuple):
    """The number that a name stands for. It is the one at this `position` in the sum's `names`."""

    position: int

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        raise AssertionError("a sum is bound before it is rolled")


class CountedPool(NamedTuple):
    """Dice whose number is a sum with no dice in it."""

    how_many: Term
    token: Token

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        raise AssertionError("a sum is bound before it is rolled")


class Extreme(NamedTuple):
    """The `min` or `max` of some terms."""

    function: str
    terms: tuple[Term, ...]

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        values = []
        for position, term in enumerate(self.terms):
            if shown is not None:
                shown.append(", " if position else f"{self.function}(")
            values.append(term.roll(random, shown))
        if shown is not None:
            shown.append(")")
        return min(values) if self.function == "min" else max(values)


def could_be_sum(text: str) -> bool:
    """Whether a text is made of a sum's parts, and has an operator, a bracket or a number among them."""
    tokens = _tokens(text) or []
    return any(token.lastgroup != "name" or token["name"] == "mod" for token in tokens)


def _tokens(text: str) -> list[Token] | None:
    return tokens_of(text.translate(str.maketrans(SPELLINGS)), _TOKEN)


@lru_cache(maxsize=1024)
def parse_sum(text: str) -> Dice:
    if reads_as_dice(text) and not re.search(r"\) ?d|(^|[-+*/(]) ?x|x ?($|[-+*/)])", text, re.IGNORECASE):
        return parse(text)
    if not (tokens := _tokens(text)):
        raise refusal(f"'{clip(text)}' is not a sum.", _EXAMPLES)
    parser = _SumParser(text, tokens)
    term = parser.whole()
    dice = Dice(" ".join(text.lower().split()), term, parser.size, parser.explodes, tuple(parser.names))
    return dice if dice.names else bound(dice, ())


def lone_name(dice: Dice) -> str:
    """The name that a sum consists of, if it is nothing else."""
    term = dice.term
    while isinstance(term, Chain) and not term.rest:
        term = term.first
    return dice.names[0] if isinstance(term, Name) else ""


def bound(dice: Dice, numbers: Sequence[int]) -> Dice:
    """Plain dice, with a number for each of the sum's names."""
    counter = Parser(dice.text, [])

    def bind(term: Term) -> Term:
        if isinstance(term, Name):
            return Number(numbers[term.position])
        if isinstance(term, Chain):
            return Chain(bind(term.first), tuple((sign, bind(other)) for sign, other in term.rest), term.bracketed)
        if isinstance(term, Extreme):
            return Extreme(term.function, tuple(map(bind, term.terms)))
        if isinstance(term, CountedPool):
            size = bind(term.how_many).roll(lambda: 0.0)
            return counter.pool(term.token, min(max(0, size), MAX_DICE + 1), strict=False)
        return term

    term = bind(dice.term)
    return Dice(dice.text, term, dice.size + counter.size, dice.explodes)


def within_limit(number: int, dice: Dice) -> int:
    if abs(number) > LARGEST:
        raise refusal(
            f"'{clip(dice.text)}' gives a number over the limit of {MAX_DIGITS} digits.", "Use smaller numbers."
        )
    return number


class _SumParser(Parser):
    called = "The parts of the sum"
    examples = _EXAMPLES

    def __init__(self, text: str, tokens: list[Token]) -> None:
        super().__init__(text, tokens)
        self.names: list[str] = []

    def _next_word(self) -> str:
        return self.tokens[-1]["name"] if self.tokens and self.tokens[-1].lastgroup == "name" else ""

    def take_product_sign(self) -> str:
        sign = self.tokens.pop()["name"] if self._next_word() in ("mod", "x") else self.take("*", "/", "x")
        return "*" if sign == "x" else sign

    def atom(self, depth: int) -> Term:
        if name := self._next_word():
            self.tokens.pop()
            if name in ("min", "max") and self.take("("):
                return self._extreme(name, depth)
            if name == "known" and self._is_followed_by_a_thing():
                name += "-" + self.tokens.pop()["name"]
            self.names.append(name)
            return Name(len(self.names) - 1)
        dice_before = self.size
        term = super().atom(depth)
        following = self.tokens[-1] if self.tokens else None
        if isinstance(term, Chain) and following and following.lastgroup == "pool" and not following["size"]:
            if self.size > dice_before:
                raise self.wrong(
                    "roll dice for how many dice to roll", "Remember that roll first: <let n be <d4>>, then (n)d6."
                )
            self.pool(following, 1, strict=False)  # for anything else that is wrong with them
            return CountedPool(term, self.tokens.pop())
        return term

    def _is_followed_by_a_thing(self) -> bool:
        """As in `known person.age + 1`, or in `known person` alone, on one side of a condition."""
        word = self._next_word()
        return "." in word or (bool(word) and len(self.text.split()) == 2)

    def _extreme(self, function: str, depth: int) -> Extreme:
        terms = [self.sum(depth + 1)]
        while self.take(","):
            terms.append(self.sum(depth + 1))
        self.close_bracket()
        return Extreme(function, tuple(terms))
