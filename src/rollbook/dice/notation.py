"""Reading dice notation such as `4d6kh3 + 2`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.dice.terms import Chain, Number, Pool, Term
from rollbook.errors import RollbookError, clip, refusal

MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_DEPTH = 50
MAX_LENGTH = 4000
MAX_DIGITS = 15

# What may follow a die: exploding, keeping or dropping, and then the rarer ones that `special.py` reads.
_MODIFIER = r" ?!!?| ?(?:kh|kl|dh|dl|k|d(?= ?\d)) ?\d*+|(?:r[or]?|cs|min)(?:[<>]=?|=)?\d++| ?(?:[<>]=?|=) ?\d++"
POOL = rf"(?P<size>\d*+) ?d ?(?P<sides>\d++|%|f)(?P<modifiers>(?:{_MODIFIER})*)"
SPELLINGS = {"×": "*", "÷": "/", "–": "-", "−": "-", "≥": ">=", "≤": "<="}
_DICE_SPELLINGS = str.maketrans(SPELLINGS | {"x": "*"})
_TOKEN = re.compile(rf"(?:(?P<pool>{POOL})|(?P<number>\d++)|(?P<sign>[-+*/()])) ?", re.ASCII)
_KEEP = r"(kh|kl|dh|dl|k|d)(\d*)"
_EXAMPLES = "Dice look like 2d6+1, 4d6kh3, d%, d66, 4dF or d6!."

Token = re.Match[str]  # its `lastgroup` says what it is


class Dice(NamedTuple):
    """Dice and arithmetic. With `names` it is a sum, which `sums.bound` must give numbers before it can be rolled."""

    text: str
    term: Term
    size: int
    explodes: bool
    names: tuple[str, ...] = ()

    def show(self, random: RandomSource) -> tuple[int, str]:
        """Roll, and give the total with the dice behind it; dropped dice are in round brackets."""
        shown: list[str] = []
        return self.term.roll(random, shown), "".join(shown)


def tokens_of(text: str, pattern: re.Pattern[str]) -> list[Token] | None:
    """The tokens of a text, or None if it holds anything else."""
    text = " ".join(text.lower().split())
    tokens, at = [], 0
    while at < min(len(text), MAX_LENGTH):
        if not (token := pattern.match(text, at)):
            return None
        tokens.append(token)
        at = token.end()
    return tokens


def _dice_tokens(text: str) -> list[Token] | None:
    return tokens_of(text.lower().translate(_DICE_SPELLINGS), _TOKEN)


def reads_as_dice(text: str) -> bool:
    """Whether the text is made of dice, numbers and arithmetic alone, even if badly."""
    tokens = _dice_tokens(text)
    if not tokens:
        return False
    return len(text) > MAX_LENGTH or any(token.lastgroup != "sign" for token in tokens)


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    tokens = _dice_tokens(text)
    if not tokens:
        raise refusal(f"'{clip(text)}' is not dice.", _EXAMPLES)
    parser = Parser(text, tokens)
    term = parser.whole()
    return Dice("".join(text.lower().split()).replace("df", "dF"), term, parser.size, parser.explodes)


class Parser:
    """Reads tokens into a term, counting its dice in `size`."""

    called = "The dice"  # in messages
    examples = _EXAMPLES

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens[::-1]
        self.size = 0
        self.explodes = False

    def whole(self) -> Term:
        term = self.sum(0)
        if self.tokens or len(self.text.strip()) > MAX_LENGTH:
            raise self.wrong("have a stray ')' or lack a + or - between two parts")
        return term

    def wrong(self, what: str, hint: str = "") -> RollbookError:
        """A mistake in the notation, unless that is only where a text that is too long was cut off."""
        is_cut_off = len(self.text) > MAX_LENGTH
        return self.refused(
            f"are over the limit of {MAX_LENGTH:,} characters" if is_cut_off else what, hint or self.examples
        )

    def refused(self, what: str, hint: str) -> RollbookError:
        return refusal(f"{self.called} '{clip(self.text)}' {what}.", hint)

    def take(self, *signs: str) -> str:
        """The next token if it is one of these signs, or else nothing."""
        if self.tokens and self.tokens[-1].lastgroup == "sign" and self.tokens[-1]["sign"] in signs:
            return self.tokens.pop()["sign"]
        return ""

    def _chain(self, take_sign: Callable[[], str], part: Callable[[int], Term], depth: int) -> Term:
        first, rest = part(depth), []
        while sign := take_sign():
            rest.append((sign, part(depth)))
        return Chain(first, tuple(rest)) if rest else first

    def sum(self, depth: int) -> Term:
        return self._chain(lambda: self.take("+", "-"), self._product, depth)

    def _product(self, depth: int) -> Term:
        return self._chain(self.take_product_sign, self.atom, depth)

    def take_product_sign(self) -> str:
        return self.take("*", "/")

    def atom(self, depth: int) -> Term:
        if depth > MAX_DEPTH:
            raise self.refused(f"are over the limit of {MAX_DEPTH} brackets deep", "Use fewer brackets.")
        if self.take("("):
            inner = self.sum(depth + 1)
            self.close_bracket()
            return Chain(inner, (), bracketed=True)
        if self.take("+"):
            return self.atom(depth + 1)
        if self.take("-"):
            inner = self.atom(depth + 1)
            return Number(-inner.value) if isinstance(inner, Number) else Chain(Number(0), (("-", inner),), True)
        if not self.tokens or self.tokens[-1].lastgroup == "sign":
            raise self.wrong("are missing a number or a die")
        token = self.tokens.pop()
        if token.lastgroup == "number":
            return Number(self.number(token["number"]))
        return self.pool(token, self.number(token["size"] or "1"))

    def close_bracket(self) -> None:
        if not self.take(")"):
            raise self.wrong("have a '(' that is never closed", "Add the ')'.")

    def number(self, digits: str) -> int:
        if len(digits) > MAX_DIGITS:
            hint = f"The most is {MAX_DICE:,} dice of {MAX_SIDES:,} sides."
            raise self.refused(f"hold a number over the limit of {MAX_DIGITS} digits", hint)
        return int(digits)

    def pool(self, token: Token, size: int, strict: bool = True) -> Term:
        """Some like dice. Unless `strict`, keeping more than were rolled keeps them all."""
        self.size += size
        if self.size > MAX_DICE:
            raise self.refused(f"are over the limit of {MAX_DICE:,} dice", "Roll fewer.")
        faces = self._faces(token["sides"])
        modifiers = token["modifiers"].replace(" ", "")
        explodes = "!" in modifiers
        if explodes and (faces[0] != 1 or len(faces) == 1):
            raise self.wrong("cannot explode", "Only ordinary dice with two or more sides take a '!'.")
        self.explodes |= explodes
        keeping = re.findall(_KEEP, modifiers) if modifiers else []
        if len(keeping) > 1:
            raise self.wrong("keep or drop twice", "Keep or drop once.")
        mode, digits = keeping[0] if keeping else ("k", str(size))
        number = self.number(digits or "1")
        if number > size and strict:
            raise self.wrong(f"keep or drop {number} dice, but roll only {size}", "Roll more, or keep fewer.")
        keep = min(number, size) if mode.startswith("k") else max(0, size - number)
        pool = Pool(size, faces, explodes, keep, highest=mode in ("k", "kh", "d", "dl"))
        if rarer := modifiers and re.sub(f"{_KEEP}|!", "", modifiers):
            from rollbook.dice.special import special_pool

            return special_pool(pool, rarer, "!!" in modifiers, self.wrong)
        return pool

    def _faces(self, sides: str) -> Sequence[int]:
        if sides == "f":
            return range(-1, 2)
        if sides in ("66", "666"):
            return tuple(int("".join(digits)) for digits in product("123456", repeat=len(sides)))
        number = 100 if sides in ("%", "00") else self.number(sides)
        if number == 0:
            raise self.wrong("have no sides")
        if number > MAX_SIDES:
            raise self.refused(f"are over the limit of {MAX_SIDES:,} sides", "Use a smaller die.")
        return range(1, number + 1)
