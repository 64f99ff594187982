"""Tracery grammars, read into our tags."""

import re
from collections.abc import Iterator
from math import lcm
from typing import Any, NamedTuple

from rollbook.dice.notation import MAX_DEPTH
from rollbook.errors import clip, refusal
from rollbook.formats.model import Draft, DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.tables.tags import escape

_FORMS = {
    "a": "a",
    "s": "plural",
    "firstS": "plural",
    "ed": "past",
    "capitalize": "capital",
    "capitalizeAll": "title",
    "uppercase": "upper",
    "lowercase": "lower",
}
_MAX_SLOTS = 60


class _Section(NamedTuple):
    kind: str  # text, tag or action
    raw: str


def _sections(rule: str) -> Iterator[_Section]:
    """A rule's top-level pieces. What is left open at the end is text."""
    depth, in_tag, start = 0, False, 0
    for match in re.finditer(r"\\.|[\[\]#]", rule, re.DOTALL):
        mark, at = match[0], match.start()
        if mark in "[#" and not depth and not in_tag:
            yield _Section("text", rule[start:at])
            start = at
        if mark == "[":
            depth += 1
        elif mark == "]" and depth:
            depth -= 1
        elif mark == "#" and not depth:
            in_tag = not in_tag
        else:
            continue
        if not depth and not in_tag:
            yield _Section("tag" if mark == "#" else "action", rule[start + 1 : at])
            start = at + 1
    yield _Section("open" if depth or in_tag else "text", rule[start:])


def _options(rules: str) -> list[str]:
    """A push's rules, split at the commas outside any tag."""
    options = [""]
    for kind, raw in _sections(rules):
        first, *others = (
            re.split(r"(?<!\\),", raw) if kind == "text" else [{"tag": "#%s#", "action": "[%s]"}.get(kind, "%s") % raw]
        )
        options[-1] += first
        options += others
    return options


def is_grammar(data: Any) -> bool:
    return isinstance(data, dict) and any(isinstance(rules, str | list) for rules in data.values())


def read(reading: Reading, grammar: dict[str, Any], source: str, namer: Namer) -> None:
    lines: dict[str, int] = {}
    for number, line in enumerate(source.split("\n"), 1):
        for key in re.findall(r'"([^"\\]{0,200})"\s*:', line):
            lines.setdefault(key, number)
    _Grammar(reading, grammar, lines, namer).run()


class _Grammar:
    def __init__(self, reading: Reading, grammar: dict[str, Any], lines: dict[str, int], namer: Namer) -> None:
        self.reading, self.lines, self.namer = reading, lines, namer
        self.rules = {symbol: self._rules(symbol, rules) for symbol, rules in grammar.items()}
        self.names: dict[str, str] = {}
        self.slots: dict[str, int] = {}  # by pushed symbol: how many remembered texts a use of it chooses among
        self.symbol = ""

    def _rules(self, symbol: str, rules: Any) -> list[str]:
        listed = rules if isinstance(rules, list) else [rules]
        usable = [str(rule) for rule in listed if isinstance(rule, str | int | float)]
        if len(usable) < len(listed) or not usable:
            self.reading.note(
                self.lines.get(symbol, 0),
                f"'{clip(symbol)}' is empty, or has rules that are not text; those were skipped.",
            )
        return usable or [""]

    def unsupported(self, what: str) -> None:
        self.reading.note(self.lines.get(self.symbol, 0), f"In '{clip(self.symbol)}': {what}")

    def name(self, symbol: str) -> str:
        if symbol not in self.names:
            name = self.names[symbol] = self.namer.take(symbol)
            if name != symbol.lower():
                self.reading.note(self.lines.get(symbol, 0), f"'{clip(symbol)}' is renamed '{name}'.")
        return self.names[symbol]

    def slot_names(self, symbol: str) -> list[str]:
        count = self.slots.get(symbol, 1)
        if count == 1:
            return [self.name(symbol)]
        for number in range(count):
            if (key := f"{symbol}\0{number}") not in self.names:
                self.names[key] = self.namer.take(f"{symbol}-{number + 1}")
        return [self.names[f"{symbol}\0{number}"] for number in range(count)]

    def run(self) -> None:
        for symbol in sorted(
            self.rules, key=lambda symbol: symbol != symbol.lower()
        ):  # a name that needs no change keeps it
            self.name(symbol)
        for rules in self.rules.values():
            for rule in rules:
                self._find_pushes(rule, 0)
        for self.symbol, rules in self.rules.items():  # noqa: B020
            self._add(self.name(self.symbol), [self._rule(rule, False) for rule in rules])
            if self.slots.get(self.symbol, 1) > 1:  # until it is pushed, each slot rolls the symbol's own rules
                for slot in self.slot_names(self.symbol):
                    self._add(slot, [f"<{self.name(self.symbol)}>"])

    def _add(self, name: str, rows: list[str]) -> None:
        line = self.lines.get(self.symbol, 0)
        self.reading.drafts.append(Draft(name, [DraftRow([row]) for row in rows], line, repeats=True, tagged=True))

    def _find_pushes(self, rule: str, depth: int) -> None:
        if depth > MAX_DEPTH // 2:
            raise refusal(
                f"This grammar is over the limit of {MAX_DEPTH // 2} actions deep.", "Nest fewer.", self.reading.file
            )
        for kind, raw in _sections(rule) if "[" in rule else ():
            if kind == "action" and (push := re.match(r"([^:#\[]*):(.*)", raw, re.DOTALL)) and push[2] != "POP":
                slots = lcm(self.slots.get(push[1], 1), len(_options(push[2])))
                self.slots[push[1]] = slots if slots <= _MAX_SLOTS else self.slots.get(push[1], 1)
            if kind in ("tag", "action"):
                self._find_pushes(raw, depth + 1)

    def _rule(self, rule: str, in_tag: bool) -> str:
        said = []
        for kind, raw in _sections(rule):
            if kind == "open":
                self.unsupported(f"'{clip(raw)}' is never closed, so it was kept as text.")
            if kind in ("tag", "action"):
                said.append(self._tag(raw) if kind == "tag" else self._action(raw))
            else:
                said.append(escape(re.sub(r"\\(.)", r"\1", raw, flags=re.DOTALL), in_tag))
        return "".join(said)

    def _action(self, raw: str) -> str:
        push = re.match(r"([^:#\[]*):(.*)", raw, re.DOTALL)
        if not push:
            return f"<let {self.name('ignored' if 'ignored' not in self.rules else 'ignored-text')} be {self._rule(raw, True)}>"
        if push[2] == "POP":
            self.unsupported(f"POP is unsupported, so '{clip(push[1])}' keeps its value to the end of the result.")
            return ""
        options, slots = [self._rule(each, True) for each in _options(push[2])], self.slot_names(push[1])
        if len(slots) % len(options):
            self.unsupported(
                f"pushing {len(options)} rules is unsupported, so one is chosen once for '{clip(push[1])}'."
            )
            options = ["|".join(options)]
        texts = [*options, *(f"<{slots[n % len(options)]}>" for n in range(len(options), len(slots)))]
        return "".join(f"<let {slot} be {text}>" for slot, text in zip(slots, texts, strict=True))

    def _tag(self, raw: str) -> str:
        sections = list(_sections(raw))
        actions = "".join(self._action(each.raw) for each in sections if each.kind == "action")
        symbol, *modifiers = "".join(each.raw for each in sections if each.kind != "action").split(".")
        if not symbol:
            return actions
        if symbol not in self.rules and symbol not in self.slots:
            self.unsupported(f"there is no symbol '{clip(symbol)}', so its name was kept as text.")
            return actions + escape(symbol, True)
        for modifier in (each for each in modifiers if each not in _FORMS):
            self.unsupported(f"the modifier '{clip(modifier)}' is unsupported, and was left out.")
        uses = [_use(slot, [_FORMS[each] for each in modifiers if each in _FORMS]) for slot in self.slot_names(symbol)]
        return actions + (uses[0] if len(uses) == 1 else f"<{'|'.join(uses)}>")


def _use(name: str, forms: list[str]) -> str:
    """The tag as a person would write it: `<A job>` rather than `<job.a.capital>`."""
    capital = forms[-1:] == ["capital"] and name[0].upper().lower() == name[0] != name[0].upper()
    forms = forms[: len(forms) - capital]
    article = forms[-1:] == ["a"]
    words = "a " * article + ".".join([name, *forms[: len(forms) - article]])
    return f"<{words[0].upper() if capital else words[0]}{words[1:]}>"
