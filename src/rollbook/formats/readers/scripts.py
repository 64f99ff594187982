"""What the readers of generator languages share. Each turns another language into our tags."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import gcd

from rollbook.dice.notation import MAX_DEPTH
from rollbook.errors import clip, refusal
from rollbook.formats.layouts.cells import HEAVIEST, LIGHTEST
from rollbook.formats.model import Draft, DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import script_articles
from rollbook.language import english
from rollbook.language.conditions import comparable
from rollbook.language.tag_words import slug
from rollbook.language.tags import escape

MAX_NESTING = MAX_DEPTH // 4
MOST_CASES = 300
_MOST_REPEATED_OPTIONS = 12
_MOST_LINES_LISTED = 8
_MOST_WRITTEN_OUT = 12
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
STRING = re.compile(r'"((?:[^"\\]|\\.)*)"|\'((?:[^\'\\]|\\.)*)\'')
RELATIONS = {
    "==": "is",
    "=": "is",
    "!=": "is not",
    "<>": "is not",
    ">": "over",
    "<": "under",
    ">=": "at least",
    "<=": "at most",
}


class UnsupportedError(Exception):
    """Something that our tags cannot say. Its text is what the user is told of it."""


class Script:
    """One file being translated. It gives each of that language's names one of ours, and reports at the current `line`."""

    def __init__(self, reading: Reading, namer: Namer) -> None:
        self.reading = reading
        self.namer = namer
        self.line = 0
        self.depth = 0
        self._names: dict[str, str] = {}
        self._taken: set[str] = set()
        self._reports: dict[tuple[str, str], tuple[int, dict[int, None]]] = {}  # each one's place and lines
        self._loops: dict[tuple[str, str], str] = {}
        self._switches: dict[tuple[object, ...], tuple[str, str]] = {}
        self._decks: dict[str, str] = {}

    def name(self, theirs: str) -> str:
        if theirs not in self._names:
            self._names[theirs] = self.namer.take(re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", theirs))
            self._taken.add(self._names[theirs])
        return self._names[theirs]

    def report(self, message: str) -> None:
        """Note something at this line. A message is given once, and lists the other lines that it is true of."""
        notes = self.reading.notes
        position, lines = self._reports.setdefault((self.reading.file, message), (len(notes), {}))
        if not lines:
            self.reading.note(self.line, message)
        lines[self.line] = None
        if len(lines) > 1:
            listed = [str(line) for line in islice(lines, 1, _MOST_LINES_LISTED + 1)]
            if unlisted := len(lines) - 1 - len(listed):
                listed.append(f"{unlisted:,} more")
            hint = f"Also on {'lines' if len(listed) > 1 else 'line'} {english.listed(listed)}."
            notes[position] = notes[position]._replace(hint=hint)

    def kept_as_text(self, typed: str, why: UnsupportedError, in_tag: bool) -> str:
        self.report(f"'{clip(typed)}' was kept as text: {why}.")
        return escape(typed, in_tag)

    def go_deeper(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise refusal(
                f"This is over the limit of {MAX_NESTING} brackets deep.", "Nest fewer.", self.reading.file, self.line
            )

    def add_table(self, name: str, rows: list[DraftRow], line: int = 0) -> Draft:
        draft = Draft(name, rows, line or self.line, repeats=True, tagged=True)
        draft.markdown = any(re.search(r"\*\*?\S[^*]*\*", cell) and "**" in cell for row in rows for cell in row.cells)
        self.reading.drafts.append(draft)
        return draft

    def choice(self, options: Sequence[str], weights: Sequence[float]) -> str:
        """A tag for one of some texts, each of which is ready to stand inside a tag."""
        if all(weight == int(weight) for weight in weights) and sum(weights) <= max(
            _MOST_REPEATED_OPTIONS, len(options)
        ):
            common = gcd(*map(int, weights)) or 1
            options = [
                option for option, weight in zip(options, weights, strict=True) for _ in range(int(weight) // common)
            ]
            if len(options) < 2:
                return "".join(options)
            # A space on both sides of a bar would be dropped, so one more is put there.
            typed = options[0]
            for option in options[1:]:
                typed += " | " + option if typed.endswith(" ") and option.startswith(" ") else "|" + option
            # `check` takes a choice that is a table's name for a slip.
            names_a_table = any(slug(option) in self._taken for option in options)
            if not names_a_table and not re.match(r"(?i)[\s=]|let |if ", typed):
                return f"<{typed}>"
            weights = [1] * len(options)
        name = self.namer.take("choice")
        pairs = zip(options, weights, strict=True)
        self.add_table(
            name, [DraftRow([option], None, min(HEAVIEST, weight)) for option, weight in pairs if weight >= LIGHTEST]
        ).helper = True
        return f"<{name}>"

    def in_form(self, value: str, form: str) -> str:
        """Any text, in a form such as `upper`."""
        if re.fullmatch(r"<[^\W\d][\w.-]*>", value):
            return f"{value[:-1]}.{form}>"
        name = self.name("filtered text")
        return f"<let {name} be {value}><{name}.{form}>"

    def with_articles(self, said: str) -> str:
        return script_articles.with_articles(said, lambda: self.name("next word "), self.report)

    def add_helper(self, name: str, texts: Iterable[str], line: int = 0) -> None:
        """Add a table that is only a part of others."""
        self.add_table(name, [DraftRow([text]) for text in texts], line).helper = True

    def unseen(self, value: str) -> str:
        """Tags that roll a text only for the names that it remembers."""
        return f"<let {self.name('unseen text ')} be {value}>" if "<" in value else ""

    def first_that_says_something(self, values: Sequence[str]) -> str:
        name = self.name("first text ")
        first, *others = (f"<let {name} be {value}>" for value in values)
        return first + "".join(f'<if {name} is "" then {other}>' for other in others) + f"<{name}>"

    def repeated(self, value: str, count: str, between: str) -> str:
        """A text as many times as a sum says, rolled afresh each time."""
        if count.isdecimal() and len(count) < 3 and int(count) <= _MOST_WRITTEN_OUT:
            return between.join([value] * int(count))
        left = self.name("times left ")
        if not self._loops:
            self.add_helper(left, ["1"])
        if (value, between) not in self._loops:
            loop = self._loops[value, between] = self.namer.take(f"several {value}")
            others = f"<if {left} over 1 then {between}<let {left} be <{left} - 1>><{loop}><let {left} go>>"
            self.add_helper(loop, [f"<if {left} over 0 then {value}{others}>"])
        times = count if count.isdecimal() else f"<{count}>"
        return f"<let {left} be {times}><{self._loops[value, between]}><let {left} go>"

    def one_of(self, key: str, cases: Mapping[str, str], title: str, otherwise: str | None = "") -> str:
        """Tags for whichever of some cases a text turns out to name. With no `otherwise`, any other shows in brackets."""
        # A condition ignores an article at the start of a text, so a word goes before any that has one.
        lead = "for " if any(english.split_article(name)[0] for name in cases) else ""
        known_as = (*cases.items(), otherwise)
        if known_as not in self._switches:
            led = {lead + name: tag for name, tag in cases.items()}
            self._switches[known_as] = self._add_switch(led, title, otherwise)
        switch, wanted = self._switches[known_as]
        return f"<let {wanted} be {lead}{key}><{switch}><let {wanted} go>"

    def _add_switch(self, cases: Mapping[str, str], title: str, otherwise: str | None) -> tuple[str, str]:
        """The table that tells the cases apart, and the name under which it expects their key."""
        switch, wanted = self.namer.take(f"by name {title}"), self.namer.take(f"which {title}")
        keys: dict[str, str] = {}
        for key in cases:
            if re.search(r'[<>|"\\]', key) or keys.setdefault(comparable(key), key) != key:
                self.report(f"'{clip(key)}' cannot be reached by a name that is worked out as it rolls.")
        if otherwise == "":
            text = "".join(f'<if {wanted} is "{key}" then {cases[key]}>' for key in keys.values())
        else:
            found = self.name("table found ")
            tests = "".join(f'<if {wanted} is "{key}" then {cases[key]}<let {found} be yes>>' for key in keys.values())
            text = f"<let {found} be no>{tests}<if {found} is no then {otherwise or f'[<{wanted}>]'}>"
        self.add_helper(switch, [text])
        self.add_helper(wanted, keys.values() or [""])  # so that the switch can be rolled and checked by itself
        return switch, wanted

    def deck(self, name: str, is_a_copy: bool) -> str:
        """The table from which another's rows are dealt: itself, or a copy if its own rolls are to stay as they are."""
        if name not in self._decks:
            self._decks[name] = self.namer.take(f"{name} deck") if is_a_copy else name
        return self._decks[name]

    def finish_tables(self, reading: Reading) -> None:
        """Make a file's decks, and put its helpers after the tables that a user would roll."""
        for draft in list(reading.drafts):
            deck = self._decks.get(draft.title)
            if deck == draft.title:
                draft.repeats = False
            elif deck:
                reading.drafts.append(replace(draft, title=deck, repeats=False, helper=True))
        reading.drafts.sort(key=lambda draft: draft.helper)


def remembered(name: str, value: str, is_shown: bool) -> str:
    """Tags that remember a text under a name."""
    if is_shown and re.fullmatch(r"<[\w+*-]+>", value):
        return f"{value[:-1]} as {name}>"
    return f"<let {name} be {value}><{name}>" if is_shown else f"<let {name} be {value}>"


def spaced_sum(typed: str) -> str:
    """A sum whose names have spaces round them, tidied. A minus after a name needs a space on both sides."""
    return " ".join(re.sub(r" -(?=\S)", " - ", typed).split())


def tag_for(name: str, forms: Sequence[str]) -> str:
    """The tag as a person would write it: `<A job>` rather than `<job.a.capital>`."""
    forms = list(forms)
    has_capital = forms[-1:] == ["capital"] and name[0].upper().lower() == name[0] != name[0].upper()
    if has_capital:
        forms.pop()
    words = f"a {'.'.join([name, *forms[:-1]])}" if forms[-1:] == ["a"] else ".".join([name, *forms])
    return f"<{words[0].upper()}{words[1:]}>" if has_capital else f"<{words}>"


def dice_between(low: int, high: int) -> str:
    """Dice for any whole number in a range, each as likely."""
    low, high = sorted((low, high))
    sides = high - low + 1
    die = f"d{sides // 2}*2-d2+1" if sides in (66, 666) else f"d{sides}"  # our d66 is two digits
    return die if low == 1 else f"{die}{low - 1:+}"


def pieces(text: str, openers: str) -> Iterator[str]:
    """A text as its plain stretches and its outermost brackets. What is left open at the end is plain."""
    waiting: list[str] = []
    start = 0
    for found in re.finditer(r"\\.|[\[\]{}()]", text):
        mark = found[0]
        if mark in openers:
            if not waiting:
                yield text[start : found.start()]
                start = found.start()
            waiting.append(_CLOSERS[mark])
        elif waiting and mark == waiting[-1]:
            waiting.pop()
            if not waiting:
                yield text[start : found.end()]
                start = found.end()
    yield f"\\{text[start:]}" if waiting else text[start:]


def split_outside(text: str, separator: str, openers: str = "[{") -> list[str]:
    """A text split at a pattern, but not inside brackets or after a backslash."""
    parts = [""]
    for piece in pieces(text, openers):
        first, *others = [piece] if piece[:1] in tuple(openers) else re.split(rf"(?<!\\)(?:{separator})", piece)
        parts[-1] += first
        parts += others
    return parts


def split_code(code: str, separator: str, most: int = 0) -> list[str]:
    """Code split at a pattern, outside its strings and brackets."""
    masked = STRING.sub(lambda found: "_" * len(found[0]), code)
    masked = "".join("_" * len(piece) if piece[:1] in ("[", "{", "(") else piece for piece in pieces(masked, "[{("))
    cuts = list(re.finditer(separator, masked))[: most or None]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(code)]
    return [code[start:end] for start, end in zip(starts, ends, strict=True)]
