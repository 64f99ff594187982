"""Tracery grammars, read into our tags. They mean what they mean to the JavaScript original."""

import re
from collections.abc import Iterator
from math import lcm
from typing import Any, NamedTuple

from rollbook.errors import clip
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers.scripts import Script, tag_for
from rollbook.language.tags import escape

_FORMS = {
    "a": "a",
    "s": "plural",
    "firstS": "plural",
    "ed": "past",
    "ing": "ing",
    "capitalize": "capital",
    "capitalizeAll": "title",
    "uppercase": "upper",
    "lowercase": "lower",
}
_MAX_SLOTS = 60
_PUSH = re.compile(r"([^:#\[]*):(.*)", re.DOTALL)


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
        if kind == "text":
            first, *others = re.split(r"(?<!\\),", raw)
            options[-1] += first
            options += others
        else:
            options[-1] += {"tag": f"#{raw}#", "action": f"[{raw}]"}.get(kind, raw)
    return options


def is_grammar(data: Any, is_said_to_be: bool) -> bool:
    """Whether some JSON is lists of texts, or texts that refer to each other, and little else."""
    if not isinstance(data, dict):
        return False
    lists = [
        rules for rules in data.values() if isinstance(rules, list) and any(isinstance(rule, str) for rule in rules)
    ]
    texts = [rules for rules in data.values() if isinstance(rules, str)]
    if is_said_to_be or ("origin" in data and len(lists) + len(texts) > len(data) / 2):
        return bool(lists or texts)
    refers = any(symbol in data for symbol in re.findall(r"#([^#.\[\]]{1,100})[#.]", str([lists, texts])))
    return refers or 0 < len(lists) == len(data)


def read(reading: Reading, grammar: dict[str, Any], source: str, namer: Namer) -> None:
    lines: dict[str, int] = {}
    for number, line in enumerate(source.split("\n"), 1):
        for key in re.findall(r'"([^"\\]{0,200})"\s*:', line):
            lines.setdefault(key, number)
    _Grammar(reading, grammar, lines, namer).translate()


class _Grammar(Script):
    """A symbol that is pushed several rules at once has a slot for each, and every use of it chooses among them."""

    def __init__(self, reading: Reading, grammar: dict[str, Any], lines: dict[str, int], namer: Namer) -> None:
        super().__init__(reading, namer)
        self.lines = lines
        self.symbol = ""
        self.rules = {symbol: self._rules(symbol, rules) for symbol, rules in grammar.items()}
        self.slots: dict[str, int] = {}  # by pushed symbol
        self.names: dict[str, str] = {}
        # Our `.plural` drops an article, where Tracery's `.s` keeps it.
        has_articles = any(re.search(r"(?i)(^|[:,\]])the ", rule) for rules in self.rules.values() for rule in rules)
        self.forms = _FORMS | ({"s": "s"} if has_articles else {})

    def _rules(self, symbol: str, rules: Any) -> list[str]:
        listed = rules if isinstance(rules, list) else [rules]
        usable = [str(rule) for rule in listed if isinstance(rule, str | int | float)]
        if len(usable) < len(listed) or not usable:
            message = f"'{clip(symbol)}' is empty, or has rules that are not text; those were skipped."
            self.reading.note(self.lines.get(symbol, 0), message)
        return usable or [""]

    def unsupported(self, what: str) -> None:
        self.report(f"In '{clip(self.symbol)}': {what}")

    def name(self, theirs: str) -> str:
        if theirs not in self.names:
            name = self.names[theirs] = self.namer.take(theirs)
            if name != theirs.lower() and (theirs in self.rules or theirs in self.slots):
                self.reading.note(self.lines.get(theirs, 0), f"'{clip(theirs)}' is renamed '{name}'.")
        return self.names[theirs]

    def slot_names(self, symbol: str) -> list[str]:
        count = self.slots.get(symbol, 1)
        return [self.name(symbol)] if count == 1 else [self.name(f"{symbol}\0{number + 1}") for number in range(count)]

    def translate(self) -> None:
        for symbol in sorted(self.rules, key=lambda symbol: symbol != symbol.lower()):
            self.name(symbol)  # first, so that a name that needs no change keeps it
        for rules in self.rules.values():
            for rule in rules:
                self._find_pushes(rule)
        for symbol, rules in self.rules.items():
            self.symbol, self.line = symbol, self.lines.get(symbol, 0)
            self.add_table(self.name(symbol), [DraftRow([self._rule(rule, False)]) for rule in rules]).markdown = False
            for slot in self.slot_names(symbol) if self.slots.get(symbol, 1) > 1 else ():
                self.add_table(slot, [DraftRow([f"<{self.name(symbol)}>"])])  # for until it is pushed

    def _find_pushes(self, rule: str) -> None:
        self.go_deeper()
        for kind, raw in _sections(rule) if "[" in rule else ():
            if kind == "action" and (push := _PUSH.match(raw)) and push[2] != "POP":
                slots = lcm(self.slots.get(push[1], 1), len(_options(push[2])))
                self.slots[push[1]] = slots if slots <= _MAX_SLOTS else self.slots.get(push[1], 1)
            if kind in ("tag", "action"):
                self._find_pushes(raw)
        self.depth -= 1

    def _rule(self, rule: str, in_tag: bool) -> str:
        said = []
        for kind, raw in _sections(rule):
            if kind == "open":
                self.unsupported(f"'{clip(raw)}' is never closed, so it was kept as text.")
            if kind in ("tag", "action"):
                said.append(self._tag(raw, in_tag) if kind == "tag" else self._action(raw))
            else:
                said.append(escape(re.sub(r"\\(.)", r"\1", raw, flags=re.DOTALL), in_tag))
        return "".join(said)

    def _action(self, raw: str) -> str:
        push = _PUSH.match(raw)
        if not push:
            ignored = self.name("ignored\0")
            return f"<let {ignored} be {self._rule(raw, True)}>"
        if push[2] == "POP":
            return self._pop(push[1])
        options, slots = [self._rule(option, True) for option in _options(push[2])], self.slot_names(push[1])
        if len(slots) % len(options):
            self.unsupported(
                f"pushing {len(options)} rules is unsupported, so one is chosen once for '{clip(push[1])}'."
            )
            options = ["|".join(options)]
        texts = [*options, *(f"<{slots[number % len(options)]}>" for number in range(len(options), len(slots)))]
        return "".join(f"<let {slot} be {text}>" for slot, text in zip(slots, texts, strict=True))

    def _pop(self, symbol: str) -> str:
        return "".join(f"<let {slot} go>" for slot in self.slot_names(symbol))

    def _tag(self, raw: str, in_tag: bool) -> str:
        """A symbol with its modifiers. What is pushed inside the tag is popped at its end."""
        sections = list(_sections(raw))
        actions = [section.raw for section in sections if section.kind == "action"]
        before = "".join(map(self._action, actions))
        after = "".join(self._pop(push[1]) for push in map(_PUSH.match, actions) if push and push[2] != "POP")
        symbol, *modifiers = "".join(section.raw for section in sections if section.kind != "action").split(".")
        if not symbol:
            return before
        if symbol not in self.rules and symbol not in self.slots:
            self.unsupported(f"there is no symbol '{clip(symbol)}', so its name was kept as text.")
            return before + escape(symbol, in_tag) + after
        for modifier in modifiers:
            if modifier not in self.forms:
                self.unsupported(f"the modifier '{clip(modifier)}' is unsupported, and was left out.")
        forms = [self.forms[modifier] for modifier in modifiers if modifier in self.forms]
        uses = [tag_for(slot, forms) for slot in self.slot_names(symbol)]
        return before + (uses[0] if len(uses) == 1 else f"<{'|'.join(uses)}>") + after
