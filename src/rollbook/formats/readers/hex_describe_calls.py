"""What stands between Hex Describe's square brackets, and which tables it may mean.

Inner brackets are rolled first, and their results are read as part of the outer ones. So `[[kin] name]` rolls
`elf name` or `orc name`, and to know which tables to offer we must know what `[kin]` can say.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import translate
from functools import lru_cache
from glob import escape
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from rollbook.formats.readers.scripts import MAX_NESTING

HOLE = "\0"  # in a mask, a character of an inner bracket; in a possible text, a stretch that could be anything
DICE = re.compile(r"(\d{1,4})d(\d{1,6})(?:x(\d{1,9}))?([+-]\d{1,9})?(?:>=(-?\d{1,9}))?(?:<=(-?\d{1,9}))?")
_DICE_WITH_HOLES = re.compile(r"[\d\0]+d[\d\0]+(x[\d\0]+)?([+-][\d\0]+)?(>=-?[\d\0]+)?(<=-?[\d\0]+)?")
_ARITHMETIC = re.compile(r"\d+|(?=.*[-+*/%<>=(])[-+*/%<>=()\d\0]+")
_VERBS = "with|and|capitalize|titlecase|highlightcase|save|store|quote"
_WHOLE_VERBS = re.compile(r"(same|nearby|closest|other|later|append|normalize-elvish|redirect|names for) (?=.)")
_CALL = re.compile(rf"(?:(here|global) )?(?:({_VERBS}) )?(.+?)(?: as (.+))?", re.DOTALL)
_MOST_TEXTS = 400
_LONGEST_NAME = 100
_DEEPEST = 40


class Call(NamedTuple):
    """One pair of brackets. `words` is the name of a table, or for a sum or a text, that itself."""

    kind: Literal["roll", "same", "sum", "text", "choice", "first", "if"]
    words: str
    verb: str = ""  # such as `with` or `capitalize`; for an `if`, the sign that says which way it goes
    alias: str = ""  # the name under which it is remembered; for an `if`, the name that is tested
    is_shown: bool = True


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """A text as its plain stretches and the insides of its outermost brackets, with whether each is a bracket."""
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for mark in re.finditer(r"[\[\]]", text):
        if mark[0] == "[":
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, mark.end()))
    at = 0
    for start, end in pairs:
        yield text[at:start], False
        yield text[start + 1 : end - 1], True
        at = end
    yield text[at:], False


def _mask(text: str) -> str:
    return "".join(HOLE * (len(piece) + 2) if is_bracket else piece for piece, is_bracket in pieces(text))


def split(text: str, separator: str) -> list[str]:
    """A text split, but not inside brackets."""
    parts, at = [], 0
    for part in _mask(text).split(separator):
        parts.append(text[at : at + len(part)])
        at += len(part) + len(separator)
    return parts


@lru_cache(maxsize=4096)
def call_of(inside: str) -> Call:
    mask = _mask(inside)
    if test := re.match(r"([^\s|]+)(\?)\|\||(!)([^\s|]+)\|\|", mask):
        name = inside[slice(*test.span(1 if test[1] else 4))]
        return Call("if", inside[test.end() :], test[2] or test[3], name)
    if "|" in mask:
        return Call("first" if "||" in mask else "choice", inside)
    if whole := _WHOLE_VERBS.match(mask):
        if whole[1] == "names for":
            return Call("roll", f"name for {inside[whole.end() :]}", whole[1])
        kind: Literal["same", "text", "roll"] = "same" if whole[1] == "same" else "roll"
        return Call("text" if whole[1] in ("normalize-elvish", "redirect") else kind, inside[whole.end() :], whole[1])
    found = _CALL.fullmatch(mask)
    if not found:
        return Call("text", "")
    verb, words = found[2] or "", inside[slice(*found.span(3))]
    alias, is_shown = inside[slice(*found.span(4))], verb not in ("save", "store")
    if verb in ("store", "quote"):
        return Call("text", words, verb, alias, is_shown)
    if words == "adjacent hex":
        return Call("text", "somewhere", words, alias or words, is_shown)
    is_sum = _DICE_WITH_HOLES.fullmatch(found[3][:200]) or _ARITHMETIC.fullmatch(found[3][:200])
    return Call("sum" if is_sum else "roll", words, verb, alias, is_shown)


def calls_in(text: str, depth: int = 0) -> Iterator[Call]:
    """The calls of a text, with those inside them."""
    for piece, is_bracket in pieces(text):
        if is_bracket and depth <= MAX_NESTING:
            yield from calls_in(piece, depth + 1)
            yield call_of(piece)


class Possibilities:
    """The texts that a file's calls can give, so far as they are few and short enough to be parts of names."""

    def __init__(self, tables: Mapping[str, Sequence[str]]) -> None:
        self.tables = tables
        self.calls = list(dict.fromkeys(call for rows in tables.values() for row in rows for call in calls_in(row)))
        self.setters: dict[str, list[Call]] = {}  # by the name that they remember
        for call in self.calls:
            if call.alias and call.kind != "if":
                self.setters.setdefault(call.alias, []).append(call)
        self._known: dict[tuple[str, str], list[str]] = {}
        self._matches: dict[str, list[str]] = {}
        self._depth = 0

    def names(self, words: str) -> list[str]:
        """The tables, remembered names and dice that some words with inner brackets may come to."""
        found = [name for text in self.texts(words) for name in self._named(text)]
        return list(dict.fromkeys(found))

    def _named(self, text: str) -> list[str]:
        if HOLE not in text:
            is_known = text in self.tables or text in self.setters or text.isdecimal() or DICE.fullmatch(text)
            return [text] if is_known else []
        if text not in self._matches:
            pattern = re.compile(translate(escape(text).replace(HOLE, "*")))
            self._matches[text] = list(filter(pattern.match, [*self.tables, *self.setters]))
        return self._matches[text]

    def texts(self, text: str) -> list[str]:
        """What a text with brackets can come to."""
        parts = [self._of_call(call_of(piece)) if is_bracket else [piece] for piece, is_bracket in pieces(text)]
        while prod(map(len, parts)) > _MOST_TEXTS:
            parts[parts.index(max(parts, key=len))] = [HOLE]
        return _few("".join(chosen) for chosen in product(*parts))

    def _of_call(self, call: Call) -> list[str]:
        if not call.is_shown:
            return [""]
        if self._depth > _DEEPEST:
            return [HOLE]
        self._depth += 1
        texts = self._value(call)
        self._depth -= 1
        return texts

    def _value(self, call: Call) -> list[str]:
        if call.kind == "sum":
            return [call.words if call.words.isdecimal() else HOLE]
        if call.kind == "text":
            return self.texts(call.words)
        if call.kind in ("choice", "first", "if"):
            options = [*split(call.words, "|"), ""] if call.kind == "if" else split(call.words, "|")
            return _few(text for option in options for text in self.texts(option))
        names = self.names(call.words)
        if len(names) > _MOST_TEXTS:
            return [HOLE]
        texts = _few(text for name in names for text in self._of_name(call.kind, name)) or [""]
        return [text[:1].upper() + text[1:] for text in texts] if call.verb == "capitalize" else texts

    def _of_name(self, kind: str, name: str) -> list[str]:
        if (kind, name) not in self._known:
            self._known[kind, name] = [HOLE]  # what it says to a call from inside itself
            texts = [text for row in self.tables.get(name, ()) for text in self.texts(row)]
            for setter in self.setters.get(name, ()) if kind == "same" else ():
                texts += self._of_call(setter._replace(is_shown=True))
            self._known[kind, name] = _few(texts or [HOLE])
        return self._known[kind, name]


def _few(texts: Iterable[str]) -> list[str]:
    """Each text once, and a long one cut short. Too many are as good as anything."""
    different = list(dict.fromkeys(text[:_LONGEST_NAME] for text in texts))
    return different if len(different) <= _MOST_TEXTS else [HOLE]
