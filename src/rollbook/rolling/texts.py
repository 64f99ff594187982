"""A text with tags, turned into closures. Whatever can be decided once is decided here, not on each roll."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError
from rollbook.language import tags
from rollbook.language.model import Row
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, Tag, sums_in, walk
from rollbook.language.values import NUMBER_FORMS, RowValue, Value
from rollbook.rolling import run as limits
from rollbook.rolling.run import CHARACTERS_A_STEP, MAX_CHARACTERS, MAX_NESTING, Draw, Run, TextDraw, over

if TYPE_CHECKING:
    from rollbook.rolling.calculator import Calculator
    from rollbook.rolling.sources import Source

_STEPS_A_FORM = 20
_NOTHING = Value("")


class Sources(Protocol):
    """What the names in a row's tags stand for, when they are not remembered."""

    def source_named(self, name: str, row: Row) -> Source: ...

    def entry_named(self, name: str, row: Row) -> Source:
        """The table or generator of that name, and never an input."""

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
            return _as_value(self._words(parts, row, _cost(parts)))
        run, steps, only = self.run, _cost(parts), self.tag(parts[0], row)

        def draw() -> Value:
            run.depth += 1
            run.steps_left -= steps
            if run.depth > MAX_NESTING or run.steps_left < 0:
                raise over(limits.STEPS if run.steps_left < 0 else limits.NESTING)
            value = only()
            run.depth -= 1
            return value

        return draw

    def text_of(self, row: Row) -> TextDraw:
        parts = _parts(row)
        return self._words(parts, row, _cost(parts))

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
            for piece in pieces:
                text = f"{text}{piece.draw()}{piece.after}"
                if len(text) > MAX_CHARACTERS:
                    raise over(limits.CHARACTERS)
            run.depth -= deeper
            return text

        return draw

    def _piece(self, tag: Tag, row: Row) -> _Piece:
        if not isinstance(tag, Ref) or tag.number or tag.remember or tag.needs_table:
            value = self.tag(tag, row)
            return _Piece(lambda: value().text)
        name, steps, names = tag.name, tag.all_steps, self.run.names

        def first_draw() -> str:  # tables may refer to each other, so each is looked up only when it is needed
            if name in names:
                return self.shaped(names[name], steps).text
            piece.draw = self.sources.source_named(name, row).text_draw(name, steps)
            return piece.draw()

        piece = _Piece(first_draw)
        return piece

    def tag(self, tag: Tag, row: Row) -> Draw:
        if isinstance(tag, Choice):
            options = [self.inner_value(option, row) for option in tag.options]
            pick = self.run.chooser.evenly(len(options))
            return lambda: options[pick()]()
        if isinstance(tag, If):
            holds = self.calculator.condition(tag.condition, row)
            then, otherwise = self.inner_value(tag.then, row), self.inner_value(tag.otherwise, row)
            return lambda: then() if holds() else otherwise()
        if isinstance(tag, Let):
            return self._let(tag, row)
        if isinstance(tag, Sum):
            return self._sum(tag, row)
        if tag.number and tag.different:
            from rollbook.rolling.lists import several

            return self._remembering(tag.remember, several(self, tag, self.total(tag.number, row), row))
        kept = _kept_steps(tag) if tag.remember or tag.number else tag.all_steps
        drawn = self._remembering(tag.remember, self.lookup(tag, row, kept))
        if tag.number:
            return _counted(self.total(tag.number, row), drawn)
        rest = tag.all_steps[len(kept) :]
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


def _counted(total: Callable[[], int], noun: Draw) -> Draw:
    def draw() -> Value:
        number = total()
        return RowValue(f"{number} {noun().step('bare' if number == 1 else 'plural').text}", article="")

    return draw


def _kept_steps(ref: Ref) -> tuple[str, ...]:
    """The steps that choose what is drawn. `<animal.plural as pet>` remembers the animal, not its plural."""
    return ref.steps[:-1] if ref.steps[-1:] in (("plural",), ("bare",)) else ref.steps


def _cost(parts: Parts) -> int:
    return sum(map(_tag_cost, walk(parts)))


def _tag_cost(part: Part) -> int:
    if isinstance(part, str):
        return 0
    forms = _STEPS_A_FORM * len(part.steps) if isinstance(part, Ref) else 0
    return 1 + forms + sum(dice.size + len(dice.text) for dice in sums_in(part))
