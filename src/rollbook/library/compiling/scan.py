"""What the tags of one table or generator ask for, and which names they bind."""

import re
from collections.abc import Sequence
from typing import assert_never

from rollbook.dice.notation import Dice
from rollbook.dice.sums import lone_name
from rollbook.errors import RollbookError
from rollbook.language import english, tags
from rollbook.language.conditions import Condition, parse_condition
from rollbook.language.parts import Choice, If, Let, Parts, Ref, Sum, Tag, inner, sums_in, walk
from rollbook.language.tag_words import slug
from rollbook.language.values import FORMS, KEEP_COLUMNS, NUMBER_FORMS
from rollbook.library.compiled import SOME_TABLE, TagIndex
from rollbook.yaml_io.nodes import Place, YamlFile, YamlText

_LONGEST_UNREAD_TEXT = 1000  # that is searched for the place of its one fault
_ONLY_WORDS = FORMS - KEEP_COLUMNS - {"numbered"}  # which may be a column that holds a row


class Scan:
    """Reads the texts of one entry into `found`. The file's `phrases` gains theirs."""

    def __init__(self, file: YamlFile, literal_names: frozenset[str], phrases: set[str]) -> None:
        self.file = file
        self.literal_names = literal_names
        self.phrases = phrases
        self.found = TagIndex(
            uses={},
            binds={},
            choices={},
            inflects={},
            chooses={},
            wanted_tags=[],
            unwanted_tags=[],
            compared=[],
            computes=False,
        )
        self._local: dict[str, str] = {}  # the names that this row has bound so far, each with its table

    def row(self, texts: Sequence[YamlText]) -> None:
        """Note a row's text and columns. What one row binds is not there for the next."""
        self._local = {}
        for text in texts:
            self.text(text)

    def text(self, text: YamlText) -> str:
        """Note a text's tags. Gives the table that it stands for, if it is one tag and nothing else."""
        if "<" not in text:
            return ""
        parsed = tags.parse(text, self.literal_names)
        self.phrases |= parsed.phrases
        places = self.file.brackets(text) if parsed.parts or len(text) < _LONGEST_UNREAD_TEXT else {}
        for fault in parsed.faults:
            self.file.report(places.get(fault.offset, text.at), fault.message, fault.hint)
        self._parts(parsed.parts, text, places)
        if comparison := re.search(r"<\d*d\d+>=\d+>", text):
            hint = f"To count successes inside a tag, write {comparison[0].replace('>=', 'cs')}."
            self.file.warn(places.get(comparison.start(), text.at), "This tag ends at its first '>'.", hint)
        return self._table_of(parsed.parts)

    def _parts(self, parts: Parts, text: YamlText, places: dict[int, Place]) -> None:
        for part in walk(parts):
            if not isinstance(part, str):
                self._tag(part, places.get(part.offset, text.at))

    def _tag(self, tag: Tag, at: Place) -> None:
        for dice in sums_in(tag):
            self.sum(dice, at)
        match tag:
            case Ref():
                self._ref(tag, at)
            case Sum():
                if tag.steps:
                    self.found["computes"] = True
                if tag.remember:
                    self.bind(tag.remember, "")
            case Let():
                self.bind(tag.name, self._table_of(tag.body))
            case Choice():
                self._choice(tag, at)
            case If():
                self._compared(tag.condition, at)
            case _:
                assert_never(tag)

    def when(self, text: YamlText) -> bool:
        """Note a row's condition. False if it cannot be read."""
        self._local = {}
        try:
            condition = parse_condition(text)
        except RollbookError as error:
            self.file.report(text.at, error.problems[0].message, error.problems[0].hint)
            return False
        if any(dice.size for dice in condition.sums):
            self.file.report(
                text.at, "A row's condition cannot roll dice.", "Give the row a weight, or a range on a die."
            )
            return False
        for dice in condition.sums:
            self.sum(dice, text.at)
        self._compared(condition, text.at)
        return True

    def sum(self, dice: Dice, at: Place) -> None:
        for path in dice.names:
            self.found["computes"] = True
            self._ref(Ref(0, path), at)

    def bind(self, name: str, table: str) -> None:
        self._local[name] = table
        _add_once(self.found["binds"].setdefault(name, []), table)

    def _compared(self, condition: Condition, at: Place) -> None:
        self.found["computes"] = True
        for comparison in condition.comparisons:
            self.found["compared"] += [(lone_name(comparison.left), word, *at) for word in comparison.words]

    def _choice(self, choice: Choice, at: Place) -> None:
        for option in choice.options:
            if len(option) == 1 and isinstance(word := option[0], str) and word.replace("-", "_").isidentifier():
                self.found["choices"].setdefault(slug(word), []).append(at)
        first = choice.options[0][0] if choice.options[0] else ""
        if isinstance(first, str) and re.match(
            r"(?i)if .{1,200} (is|over|under|at least|at most|[=!<]*=) .{1,200} then\b", first
        ):
            hint = "A condition looks like 'time-of-day is night' or 'level over 3', with hyphens inside a name."
            self.file.warn(at, "This is not a whole condition, so the tag picks one of its texts at random.", hint)

    def _ref(self, ref: Ref, at: Place) -> None:
        is_remembered = ref.name in self._local and not ref.needs_table
        table = self._local[ref.name] if is_remembered else ref.name
        is_known = table not in ("", SOME_TABLE)
        if is_known and (not is_remembered or ref.steps):
            self.found["uses"].setdefault(".".join((table, *ref.steps)), []).append(at)
        if ref.selection:
            self.found["chooses"].setdefault(ref.name, []).append(at)
            self.found["wanted_tags"] += [
                (ref.name, tag, *at) for group in ref.selection.wanted for tag in _typed(group)
            ]
            self.found["unwanted_tags"] += [(tag, *at) for tag in _typed(ref.selection.unwanted)]
        if ref.needs_table or NUMBER_FORMS & set(ref.steps):
            self.found["computes"] = True
        for form in english.INFLECTIONS if is_known else ():
            if form in ref.steps or (form == "plural" and ref.number and not ref.different):
                _add_once(self.found["inflects"].setdefault(form, []), table)
        if ref.remember:
            self.bind(ref.remember, _table_after(table, ref, ref.steps if ref.different else ref.kept_steps))

    def _table_of(self, parts: Parts) -> str:
        """The table whose row a text stands for; empty if it is only words."""
        match only := parts[0] if len(parts) == 1 else "":
            case str() | Sum() | Let():
                return ""
            case Ref():
                if only.number and not only.different:
                    return ""
                table = only.name if only.needs_table else self._local.get(only.name, only.name)
                return _table_after(table, only, only.steps)
            case Choice() | If():
                return SOME_TABLE if any(map(self._table_of, inner(only))) else ""
            case _:
                assert_never(only)


def _table_after(table: str, ref: Ref, steps: tuple[str, ...]) -> str:
    """The table whose columns a row of `table` has after some steps. A column may hold a row of any."""
    if not steps or (ref.different and FORMS.issuperset(steps)):
        return table
    is_words = not table or ref.invents() or (not ref.different and steps[-1] in _ONLY_WORDS)
    return "" if is_words else SOME_TABLE


def _typed(row_tags: Sequence[Parts]) -> list[str]:
    """Those of some row tags that are typed out, and not rolled."""
    return [parts[0] for parts in row_tags if len(parts) == 1 and isinstance(parts[0], str)]


def _add_once(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)
