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

_SPELLINGS = str.maketrans("x×÷–−", "**/--")
_TOKEN = re.compile(
    r"(?:(\d*+) ?d ?(\d++|%|f) ?(!?) ?(?:(kh|kl|dh|dl|k|d(?= ?\d)) ?(\d*+))?|(\d++)|([-+*/()])) ?", re.ASCII
)
_EXAMPLES = "Dice look like 2d6+1, 4d6kh3, d%, d66, 4dF or d6!."


class Dice(NamedTuple):
    text: str
    term: Term
    size: int
    explodes: bool

    def show(self, random: RandomSource) -> tuple[int, str]:
        """Roll, and give the total with the dice behind it; dropped dice are in round brackets."""
        shown: list[str] = []
        return self.term.roll(random, shown), "".join(shown)


def _tokens(text: str) -> list[re.Match[str]] | None:
    text = " ".join(text.lower().translate(_SPELLINGS).split())
    tokens, at = [], 0
    while at < min(len(text), MAX_LENGTH):
        if not (token := _TOKEN.match(text, at)):
            return None
        tokens.append(token)
        at = token.end()
    return tokens


def reads_as_dice(text: str) -> bool:
    """Whether the text is made of dice, numbers and arithmetic alone, even if badly."""
    tokens = _tokens(text)
    return bool(tokens) and (len(text) > MAX_LENGTH or any(not token[7] for token in tokens or ()))


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    tokens = _tokens(text)
    if not tokens:
        raise refusal(f"'{clip(text)}' is not dice.", _EXAMPLES)
    return _Parser(text, tokens).dice()


class _Parser:
    def __init__(self, text: str, tokens: list[re.Match[str]]) -> None:
        self.text = text
        self.tokens = tokens[::-1]
        self.size = 0
        self.explodes = False

    def dice(self) -> Dice:
        written = "".join(self.text.lower().split()).replace("df", "dF")
        term = self._sum(0)
        if self.tokens or len(self.text.strip()) > MAX_LENGTH:
            raise self._wrong("have a stray ')' or lack a + or - between two parts")
        return Dice(written, term, self.size, self.explodes)

    def _wrong(self, what: str, hint: str = _EXAMPLES) -> RollbookError:
        if len(self.text) > MAX_LENGTH and "limit" not in what:
            what = f"are over the limit of {MAX_LENGTH:,} characters"
        return refusal(f"The dice '{clip(self.text)}' {what}.", hint)

    def _take(self, signs: str) -> str:
        sign = self.tokens[-1][7] if self.tokens else None
        return self.tokens.pop()[7] if sign and sign in signs else ""

    def _chain(self, signs: str, part: Callable[[int], Term], depth: int) -> Term:
        first, rest = part(depth), []
        while sign := self._take(signs):
            rest.append((sign, part(depth)))
        return Chain(first, tuple(rest)) if rest else first

    def _sum(self, depth: int) -> Term:
        return self._chain("+-", self._product, depth)

    def _product(self, depth: int) -> Term:
        return self._chain("*/", self._atom, depth)

    def _atom(self, depth: int) -> Term:
        if depth > MAX_DEPTH:
            raise self._wrong(f"are over the limit of {MAX_DEPTH} brackets deep", "Use fewer brackets.")
        if self._take("("):
            inner = self._sum(depth + 1)
            if not self._take(")"):
                raise self._wrong("have a '(' that is never closed", "Add the ')'.")
            return Chain(inner, (), bracketed=True)
        if sign := self._take("+-"):
            inner = self._atom(depth + 1)
            if sign == "+":
                return inner
            return Number(-inner.value) if isinstance(inner, Number) else Chain(Number(0), (("-", inner),), True)
        if not self.tokens or self.tokens[-1][7]:
            raise self._wrong("are missing a number or a die")
        token = self.tokens.pop()
        return Number(self._number(token[6])) if token[6] else self._pool(token)

    def _number(self, digits: str) -> int:
        if len(digits) > 15:
            raise self._wrong("hold a number over the limit of 15 digits", "The most is 1,000 dice of 1,000,000 sides.")
        return int(digits)

    def _pool(self, token: re.Match[str]) -> Pool:
        size = self._number(token[1] or "1")
        self.size += size
        if self.size > MAX_DICE:
            raise self._wrong(f"are over the limit of {MAX_DICE:,} dice", "Roll fewer.")
        faces = self._faces(token[2])
        if token[3] and (faces[0] != 1 or len(faces) == 1):
            raise self._wrong("cannot explode", "Only ordinary dice with two or more sides take a '!'.")
        self.explodes |= bool(token[3])
        mode = token[4] or "k"
        number = self._number(token[5] or "1") if token[4] else size
        if number > size:
            raise self._wrong(f"keep or drop {number} dice, but roll only {size}", "Roll more, or keep fewer.")
        keep = number if mode[0] == "k" else size - number
        return Pool(size, faces, bool(token[3]), keep, highest=mode in ("k", "kh", "d", "dl"))

    def _faces(self, sides: str) -> Sequence[int]:
        if sides == "f":
            return range(-1, 2)
        if sides in ("66", "666"):
            return tuple(int("".join(digits)) for digits in product("123456", repeat=len(sides)))
        number = 100 if sides in ("%", "00") else self._number(sides)
        if number == 0:
            raise self._wrong("have no sides")
        if number > MAX_SIDES:
            raise self._wrong(f"are over the limit of {MAX_SIDES:,} sides", "Use a smaller die.")
        return range(1, number + 1)
