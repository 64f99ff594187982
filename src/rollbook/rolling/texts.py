"""A text with tags, turned into closures. Whatever can be decided once is decided here, not on each roll."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, TypeVar, assert_never

from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError
from rollbook.language import tags
from rollbook.language.model import Row
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, Tag, ref_said_by, refs_in, sums_in, walk
from rollbook.language.tag_words import KNOWN
from rollbook.language.values import NUMBER_FORMS, Value, counted
from rollbook.rolling import run as limits
from rollbook.rolling.run import CHARACTERS_A_STEP, MAX_CHARACTERS, MAX_NESTING, Draw, Run, TextDraw, over

if TYPE_CHECKING:
    from rollbook.rolling.calculator import Calculator
    from rollbook.rolling.sources import Source

Drawn = TypeVar("Drawn", str, Value)
_STEPS_A_FORM = 20
_NOTHING = Value("")


class Sources(Protocol):
    """What the names in a row's tags stand for, when they are not remembered."""

    def source_named(self, name: str, row: Row) -> Source: ...

    def entry_named(self, name: str, row: Row) -> Source:
        """The table or generator of that name, and never an input."""

    def with_shown_tables(self, text: str, row: Row) -> str:
        """A document's rolled text, with the rows of the tables that it shows."""

    def is_input(self, name: str, row: Row) -> bool: ...

    def is_own_entry(self, name: str, row: Row) -> bool:
        """Whether the row's own pack has a table or generator of that name."""

    def is_left_to_chance(self, name: str, pack: str) -> bool:
        """Whether a name may differ from one result to the next."""


class Texts:
    """Compiles the texts of rows."""

    def __init__(self, run: Run, sources: Sources) -> None:
        self.run = run
        self.sources = sources

    @cached_property
    def calculator(self) -> Calculator:
        from rollbook.rolling.calculator import Calculator

        return Calculator(self)

    def value_of(self, row: Row) -> Draw:
        """A way to roll a row's text. One that is a lone tag gives that tag's row, with its columns."""
        parts = _parts(row)
        if len(parts) != 1 or isinstance(parts[0], str):
            return _as_value(self._as_one_text(parts, self._words(parts, row, _cost(parts))))
        run, steps, only = self.run, _cost(parts), self._as_one_text(parts, self.tag(parts[0], row))

        def draw() -> Value:
            run.depth += 1
            run.steps_left -= steps
            if run.depth > MAX_NESTING or run.steps_left < 0:
                raise over(limits.STEPS if run.steps_left < 0 else limits.NESTING)
            try:
                value = only()
            except RollbookError as error:
                raise row.placed(error) from None
            run.depth -= 1
            return value

        return draw

    def text_of(self, row: Row) -> TextDraw:
        parts = _parts(row)
        return self._as_one_text(parts, self._words(parts, row, _cost(parts)))

    def _as_one_text(self, parts: Parts, draw: Callable[[], Drawn]) -> Callable[[], Drawn]:
        """The same draw, within which the known things differ."""
        if not any(ref.name.startswith(KNOWN) for part in walk(parts) for ref in refs_in(part)):
            return draw

        def with_its_own_things() -> Drawn:
            self.run.met.append(set())
            drawn = draw()
            self.run.met.pop()
            return drawn

        return with_its_own_things

    def inner_value(self, parts: Parts, row: Row) -> Draw:
        """As `value_of`, for a text inside a tag, which has been paid for with the text around it."""
        if len(parts) == 1 and not isinstance(parts[0], str):
            return self.tag(parts[0], row)
        return _as_value(self._words(parts, row, steps=0))

    def _words(self, parts: Parts, row: Row, steps: int) -> TextDraw:
        """A whole text has `steps`: it goes one table deeper, and pays for all the tags inside it."""
        run, deeper = self.run, 1 if steps else 0
        lead = ""
        pieces: list[_Piece] = []
        for part in parts:
            if not isinstance(part, str):
                pieces.append(self._piece(part, row))
            elif pieces:
                pieces[-1].after += part
            else:
                lead += part
        if not pieces:
            return lambda: lead

        def draw() -> str:
            run.depth += deeper
            run.steps_left -= steps
            if run.depth > MAX_NESTING or run.steps_left < 0:
                raise over(limits.STEPS if run.steps_left < 0 else limits.NESTING)
            text = lead
            try:
                for piece in pieces:
                    text = f"{text}{piece.draw()}{piece.after}"
                    if len(text) > MAX_CHARACTERS:
                        raise over(limits.CHARACTERS)
            except RollbookError as error:
                raise row.placed(error) from None
            run.depth -= deeper
            return text

        return draw

    def _piece(self, tag: Tag, row: Row) -> _Piece:
        ref = ref_said_by(tag)
        if not ref or ref.number or ref.remember or ref.needs_table:
            value = self.tag(tag, row)
            return _Piece(lambda: value().text)
        name, steps, names = ref.name, ref.all_steps, self.run.names

        def first_draw() -> str:  # tables may refer to each other, so each is looked up only when it is needed
            if name in names:
                return self.shaped(names[name], steps).text
            piece.draw = self.sources.source_named(name, row).text_draw(name, steps)
            return piece.draw()

        piece = _Piece(first_draw)
        return piece

    def tag(self, tag: Tag, row: Row) -> Draw:
        match tag:
            case Ref():
                return self._ref(tag, row)
            case Sum():
                return self._sum(tag, row)
            case Let():
                return self._let(tag, row)
            case Choice():
                options = [self.inner_value(option, row) for option in tag.options]
                pick = self.run.chooser.evenly(len(options))
                return lambda: options[pick()]()
            case If():
                holds = self.calculator.condition(tag.condition, row)
                then, otherwise = self.inner_value(tag.then, row), self.inner_value(tag.otherwise, row)
                return lambda: then() if holds() else otherwise()
            case _:
                assert_never(tag)

    def _ref(self, ref: Ref, row: Row) -> Draw:
        if ref.number and ref.different:
            from rollbook.rolling.lists import several

            return self._remembering(ref.remember, several(self, ref, self.total(ref.number, row), row))
        kept = ref.kept_steps if ref.remember or ref.number else ref.all_steps
        drawn = self._remembering(ref.remember, self.lookup(ref, row, kept))
        if ref.number:
            how_many = self.total(ref.number, row)
            return lambda: counted(how_many(), drawn())
        rest = ref.all_steps[len(kept) :]
        return (lambda: self.shaped(drawn(), rest)) if rest else drawn

    def _let(self, let: Let, row: Row) -> Draw:
        run, name = self.run, let.name
        if let.goes:

            def undo() -> Value:
                run.let_go(name)
                return _NOTHING

            return undo
        said = self.inner_value(let.body, row)

        def bind() -> Value:
            value = run.fixed.get(name) or said()
            if name in run.names:
                run.earlier.setdefault(name, []).append(run.names[name])
            run.names[name] = value
            return _NOTHING

        return bind

    def _sum(self, tag: Sum, row: Row) -> Draw:
        total, unrolled = self.total(tag.dice, row), self.run.chooser.unrolled
        drawn = self._remembering(tag.remember, lambda: Value(str(total())))
        if not unrolled:
            return lambda: self.shaped(drawn(), tag.steps)

        def left_as_dice() -> Value:
            stand_in = None if tag.remember in self.run.fixed else unrolled.stand_in(tag, row)
            if stand_in is None:
                return self.shaped(drawn(), tag.steps)
            return self._remembering(tag.remember, lambda: Value(stand_in))()

        return left_as_dice

    def total(self, dice: Dice, row: Row) -> Callable[[], int]:
        if dice.names:
            return self.calculator.total(dice, row)
        return lambda: self.run.total(dice)

    def _remembering(self, name: str, draw: Draw) -> Draw:
        def bind() -> Value:
            self.run.names[name] = value = self.run.fixed.get(name) or draw()
            return value

        return bind if name else draw

    def lookup(self, ref: Ref, row: Row, steps: tuple[str, ...]) -> Draw:
        """A way to get what a name stands for, in some form."""
        if ref.needs_table:
            from rollbook.rolling.selecting import chosen

            return chosen(self, ref, row, steps)
        name, names = ref.name, self.run.names
        source: Source | None = None

        def draw() -> Value:
            nonlocal source
            if name in names:
                return self.shaped(names[name], steps)
            source = source or self.sources.source_named(name, row)
            return self.shaped(source.draw(), steps)

        return draw

    def shaped(self, value: Value, steps: Sequence[str]) -> Value:
        for step in steps:
            if step in NUMBER_FORMS:
                self.run.worked_with(value)
            value = value.step(step)
            self.run.spend(len(value.text) // CHARACTERS_A_STEP)
        return value


class _Piece:
    """A tag of a text, and the plain words after it."""

    __slots__ = ("after", "draw")

    def __init__(self, draw: TextDraw) -> None:
        self.draw = draw
        self.after = ""


def _parts(row: Row) -> Parts:
    parsed = tags.parse(row.text, row.origin.literal_names)
    if parsed.faults:
        raise RollbookError(row.problem(fault.message, fault.hint) for fault in parsed.faults)
    return parsed.parts


def _as_value(words: TextDraw) -> Draw:
    return lambda: Value(words())


def _cost(parts: Parts) -> int:
    return sum(map(_tag_cost, walk(parts)))


def _tag_cost(part: Part) -> int:
    if isinstance(part, str):
        return 0
    forms = _STEPS_A_FORM * len(ref.steps) if (ref := ref_said_by(part)) else 0
    return 1 + forms + sum(dice.size + len(dice.text) for dice in sums_in(part))
