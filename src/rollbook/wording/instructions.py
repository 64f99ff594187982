"""Tags as instructions for someone with real dice."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, assert_never

from rollbook.dice.notation import Dice
from rollbook.dice.sums import lone_name
from rollbook.errors import RollbookError
from rollbook.language import english, marks, styles
from rollbook.language.conditions import Condition, parse_condition
from rollbook.language.model import Entry, Generator, Row
from rollbook.language.parts import (
    Choice,
    If,
    Let,
    Part,
    Parts,
    Ref,
    Selection,
    Sum,
    name_bound_by,
    refs_in,
    walk,
    whole_row,
)
from rollbook.language.tag_words import KNOWN, slug
from rollbook.language.values import counted, fixed_value, is_form
from rollbook.library.library import Library

_STEPS_SAID = {
    "plural": "plural",
    "past": "past tense",
    "ing": "ending in -ing",
    "sum": "added up",
    "count": "how many",
    "numbered": "as a numbered list",
}
_TIMES = {"day": "By day", **{time: f"At {time}" for time in ("night", "dawn", "dusk", "noon", "midnight")}}


class Piece(NamedTuple):
    """Plain text, or an `instruction`, which may send the reader to a `table`."""

    text: str
    instruction: bool = False
    table: str = ""


def pieces(library: Library, row: Row, place: Callable[[str], str], bound: set[str] | None = None) -> list[Piece]:
    """A row's text. `place` says where a table is to be found, such as "table 3". `bound` gains the names that it binds."""
    return list(_Reader(library, row, place, set() if bound is None else bound, set()).parts(row.parts()))


def flat(found: list[Piece]) -> str:
    return styles.plain("".join(f"[{piece.text}]" if piece.instruction else piece.text for piece in found))


def sum_words(dice: Dice) -> str:
    """A sum as it is written on paper."""
    if not dice.names:
        return dice.text
    words = dice.text.replace("*", "×").replace("/", "÷")
    if any(path.startswith(KNOWN) for path in dice.names):
        words = re.sub(r"\bknown (?=[^\W\d])", KNOWN, words)  # it may be typed either way
    for path in sorted(set(dice.names), key=len, reverse=True):
        name, *steps = path.split(".")
        total = "the total of " if steps[-1:] == ["sum"] else ""
        words = words.replace(path, total + "'s ".join([name, *(step for step in steps if step != "sum")]))
    return words.replace(KNOWN, "known ")


def field_label(name: str, is_secret: bool) -> str:
    return english.label(name) + (" (secret)" if is_secret else "")


def _known_words(generator_id: str, is_another: bool = False) -> str:
    """What `<known person>` asks of a reader."""
    thing = _spoken(generator_id)
    return f"{'another' if is_another else english.article_for(thing)} {thing} already met, or else roll one"


def condition_words(condition: Condition) -> str:
    groups = []
    for group in condition.groups:
        said = []
        for left, relation, right, words in group:
            compared = (
                sum_words(right) if right else english.listed([re.sub(r"(?<=\w)-", " ", word) for word in words], "or")
            )
            said.append(f"{sum_words(left)} {relation if relation.startswith('is') else f'is {relation}'} {compared}")
        groups.append(" and ".join(said))
    return ", or ".join(groups)


def only_when(when: str) -> str:
    """A row's condition, as in "At night only" or "Only if level is over 3"."""
    condition = parse_condition(when)
    first, *others = condition.comparisons
    if (
        not others
        and first.relation == "is"
        and lone_name(first.left)
        and len(first.words) == 1
        and first.words[0] in _TIMES
    ):
        return f"{_TIMES[first.words[0]]} only"
    return f"Only if {condition_words(condition)}"


class _Reader(NamedTuple):
    library: Library
    row: Row
    place: Callable[[str], str]
    bound: set[str]
    met: set[str]  # the generators whose known things this text has asked for

    def parts(self, parts: Parts) -> Iterator[Piece]:
        for part in parts:
            yield from self._part(part)
            self.bound.add(name_bound_by(part))

    def _part(self, part: Part) -> list[Piece]:
        match part:
            case str():
                return [Piece(marks.with_tables_named(part))]
            case Ref():
                return self._ref(part)
            case Sum():
                return [Piece(_called(_sum_instruction(part.dice) + self._tables_in(part.dice), part.remember), True)]
            case Let():
                return [self._let(part), Piece(" ")]
            case Choice():
                return [Piece(f"pick one: {' / '.join(map(self._option, part.options))}", True)]
            case If():
                otherwise = f"; otherwise: {self._option(part.otherwise)}" if part.otherwise else ""
                asked = condition_words(part.condition) + "".join(map(self._tables_in, part.condition.sums))
                return [Piece(f"if {asked}: {self._option(part.then)}{otherwise}", True)]
            case _:
                assert_never(part)

    def _option(self, parts: Parts) -> str:
        return flat(list(self._replace(met=set(self.met)).parts(parts))).strip() or "nothing"

    def _let(self, let: Let) -> Piece:
        if let.goes:
            return Piece(f"“{let.name}” is again what it was before", True)
        body = list(self.parts(let.body))
        ref = whole_row(let.body)
        said = body[0].text if len(body) == 1 and (ref or body[0].instruction) else f"note {flat(body)}"
        kept = "keep it" if ref and ref.name == let.name else f"keep it as “{let.name}”"
        return Piece(f"{said}; {kept}", True, body[0].table if len(body) == 1 else "")

    def _entry(self, name: str, even_if_remembered: bool = False) -> Entry | None:
        pack = self.row.origin.pack
        if (name in self.bound and not even_if_remembered) or self.library.input(name, pack):
            return None
        listing = self.library.names.get(name, pack)
        return self.library.entry_of(listing) if listing else None

    def _is_known(self, name: str) -> bool:
        return self.library.means_known(name, self.row.origin.pack)

    def _is_own_entry(self, name: str) -> bool:
        return self.library.names.get(f"{self.row.origin.pack}/{name}") is not None

    def _tables_in(self, dice: Dice) -> str:
        """Where to roll any names of a sum that are tables."""
        names = dict.fromkeys(path.partition(".")[0] for path in dice.names)
        places = []
        for name in names:
            if entry := self._entry(name):
                place = entry.rows[0].text if is_fixed(entry) else self.place(entry.id)
                if self._is_known(name):
                    places.append(", ".join(filter(None, (_known_words(entry.id), place))))
                elif place:
                    places.append(f"{name}: {place}")
        return f" ({'; '.join(places)})" if places else ""

    def _ref(self, ref: Ref) -> list[Piece]:
        entry = self._entry(ref.name, ref.needs_table)
        if entry and is_fixed(entry) and not ref.invents():
            return _fixed(ref, entry)
        words = [self._what_to_roll(ref, entry)]
        if entry:
            words.append(self.place(entry.id))
        if ref.selection:
            words += self._selection(ref.selection)
        if entry and ref.different and any(row.place == self.row.place for row in entry.rows):
            words.append("but not this row")
        words += _steps(ref, [slug(column) for column in entry.columns] if entry else [])
        return [Piece(_called(", ".join(filter(None, words)), ref.remember), True, entry.id if entry else "")]

    def _what_to_roll(self, ref: Ref, entry: Entry | None) -> str:
        if entry and self._is_known(ref.name):
            return self._known(ref, entry)
        name = _spoken(ref.name)
        if entry and ref.invents(entry.columns):
            return f"make up {sum_words(ref.number) if ref.number else 'one'} in the style of {name}"
        if ref.number and ref.different and not entry and not self._is_own_entry(ref.name):
            return f"pick {sum_words(ref.number)} at random from “{name}”"
        if ref.number:
            number = sum_words(ref.number)
            return f"roll {number} different: {name}" if ref.different else f"roll {number} × {name}"
        if entry:
            return f"roll {english.article_for(name)} {name}"
        is_input = ref.name not in self.bound and self.library.input(ref.name, self.row.origin.pack)
        return f"the {name}" if is_input else f"the same {name}"

    def _known(self, ref: Ref, entry: Entry) -> str:
        words = _known_words(entry.id, is_another=entry.id in self.met)
        self.met.add(entry.id)
        if not ref.number:
            return words
        number = sum_words(ref.number)
        return f"{number} different, each {words}" if ref.different else f"{number} × {words}"

    def _selection(self, selection: Selection) -> list[str]:
        words = [f"only rows tagged {' or '.join(map(self._option, group))}" for group in selection.wanted]
        if selection.unwanted:
            words.append(f"no row tagged {' or '.join(map(self._option, selection.unwanted))}")
        if selection.on:
            words.append(
                f"{'with' if selection.on.size else 'the row for'} {sum_words(selection.on)}{self._tables_in(selection.on)}"
            )
        if selection.modifier:
            verb = "subtracting" if selection.subtracts else "adding"
            words.append(f"{verb} {sum_words(selection.modifier)}{self._tables_in(selection.modifier)}")
        return words


def glossary(library: Library, entry: Entry) -> dict[str, str]:
    """Words for those tags of an entry that someone who reads it as it was typed could not guess."""
    found: dict[str, str] = {}
    bound = {slug(name) for name in entry.fields} if isinstance(entry, Generator) else set()
    for text in (text for row in entry.rows for text in row.texts() if "<" in text.text):
        for part in walk(text.parts()):
            for ref in refs_in(part):
                target = library.names.get(ref.name, text.origin.pack)
                if target and ref.name not in bound and library.means_known(ref.name, text.origin.pack):
                    found[f"<known {ref.name.removeprefix(KNOWN)}>"] = f"{_known_words(target.id)} ({target.id})"
                if "numbered" in ref.steps and not (target and "numbered" in map(slug, target.head["columns"])):
                    found[".numbered"] = _STEPS_SAID["numbered"]
            bound.add(name_bound_by(part))
    return found


def _spoken(name: str) -> str:
    return name.rpartition("/")[2].replace("-", " ")


def _steps(ref: Ref, columns: list[str]) -> Iterator[str]:
    """Words for a tag's columns, and for those of its forms that a reader would not supply unasked."""
    for step in ref.steps[1:] if ref.invents(columns) else ref.steps:
        if not is_form(step, columns):
            yield f"its {step}"
        elif step in _STEPS_SAID:
            yield _STEPS_SAID[step]


def _called(words: str, name: str) -> str:
    return f"{words}; call it “{name}”" if name else words


def _fixed(ref: Ref, entry: Entry) -> list[Piece]:
    """What a table of one row says, in the form that a tag asks for."""
    row = entry.rows[0]
    value = fixed_value(row, row.text, row.plural)
    for step in ref.kept_steps if ref.number and not ref.different else ref.all_steps:
        with suppress(RollbookError):  # it is no number or has no such column, which `check` reports
            value = value.step(step)
    if not ref.number:
        pieces = [Piece(value.text)]
    elif ref.different:
        pieces = [Piece(f"{sum_words(ref.number)} × {value.text}", True)]
    elif ref.number.size or ref.number.names:
        pieces = [Piece(_sum_instruction(ref.number), True), Piece(f" {value.step('plural').text}")]
    else:
        pieces = [Piece(counted(ref.number.term.roll(lambda: 0.0), value).text)]
    return [Piece(_called(flat(pieces), ref.remember), True)] if ref.remember else pieces


def _sum_instruction(dice: Dice) -> str:
    return f"{'roll' if dice.size or not dice.names else 'work out'} {sum_words(dice)}"


def is_fixed(entry: Entry) -> bool:
    """Whether it is a table of one plain row, which always says the same, and so is printed in place."""
    return (
        len(entry.rows) == 1
        and not entry.columns
        and not entry.rows[0].when
        and all(text.parts() == (text.text,) for text in entry.rows[0].texts())
    )
