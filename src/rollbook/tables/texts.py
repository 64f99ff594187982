"""A text with tags, turned into closures. Whatever can be decided once is decided here, not on each roll."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError
from rollbook.tables import english, tags
from rollbook.tables import run as limits
from rollbook.tables.model import Row
from rollbook.tables.run import MAX_CHARACTERS, MAX_NESTING, Draw, Run, over
from rollbook.tables.values import RowValue, Value


class Texts(NamedTuple):
    """`source` gives a way to draw from the table that a row names; asked for `different` rows, a way that repeats none."""

    run: Run
    source: Callable[[str, Row, bool], Draw]

    def compile(self, row: Row) -> Draw:
        parts, faults = tags.parse(row.text)
        if faults:
            raise RollbookError(row.problem(fault.message, fault.hint) for fault in faults)
        return self._parts(parts, row, sum(map(_cost, tags.walk(parts))))

    def _parts(self, parts: tags.Parts, row: Row, steps: int = 0) -> Draw:
        """A whole text has `steps`: it goes one table deeper, and pays for all the tags inside it."""
        run, deeper = self.run, int(steps > 0)
        lead, tagged = "", list[tuple[Draw, str]]()
        for part in parts:
            if not isinstance(part, str):
                tagged.append((self._part(part, row), ""))
            elif tagged:
                tagged[-1] = (tagged[-1][0], tagged[-1][1] + part)
            else:
                lead += part
        if not tagged:
            value = Value(lead)
            return lambda: value
        only = tagged[0][0] if len(parts) == 1 else None  # a lone tag gives its row itself, with its columns

        def draw() -> Value:
            run.depth += deeper
            run.steps_left -= steps
            if run.depth > MAX_NESTING or run.steps_left < 0:
                raise over(limits.STEPS if run.steps_left < 0 else limits.NESTING)
            if only:
                value = only()
            else:
                text = lead
                for piece, after in tagged:
                    text = f"{text}{piece().text}{after}"
                    if len(text) > MAX_CHARACTERS:
                        raise over(limits.CHARACTERS)
                value = Value(text)
            run.depth -= deeper
            return value

        return draw

    def _part(self, part: tags.Ref | tags.Let | tags.Choice | Dice, row: Row) -> Draw:
        if isinstance(part, Dice):
            return lambda: Value(str(self._total(part)))
        if isinstance(part, tags.Choice):
            options, random = [self._parts(option, row) for option in part.options], self.run.random
            return lambda: options[int(random() * len(options))]()
        if isinstance(part, tags.Let):
            bind, nothing = self._bound(part.name, self._parts(part.body, row)), Value("")
            return lambda: bind() and nothing
        if part.number:
            return self._counted(part, part.number, row)
        if not part.remember:
            return self._lookup(part, row, part.all_steps)
        kept = _kept_steps(part)
        return _shaped(self._bound(part.remember, self._lookup(part, row, kept)), part.all_steps[len(kept) :])

    def _total(self, dice: Dice) -> int:
        if not self.run.explains:
            return dice.term.roll(self.run.random)
        total, shown = dice.show(self.run.random)
        self.run.note(f"{dice.text}: {shown} = {total}")
        return total

    def _bound(self, name: str, draw: Draw) -> Draw:
        def bind() -> Value:
            self.run.names[name] = value = self.run.given.get(name) or draw()
            return value

        return bind if name else draw

    def _lookup(self, ref: tags.Ref, row: Row, steps: tuple[str, ...]) -> Draw:
        name, run, names = ref.name, self.run, self.run.names
        source: Draw

        def first_draw() -> Value:  # tables may refer to each other, so each is looked up only when it is needed
            nonlocal source
            source = self.source(name, row, False)
            return source()

        source = first_draw

        def draw() -> Value:
            value = names[name] if name in names else source()
            for step in steps:
                value = value.step(step)
                run.steps_left -= len(value.text) >> 4  # reshaping a long text is work too
            return value

        return draw

    def _counted(self, ref: tags.Ref, dice: Dice, row: Row) -> Draw:
        if not ref.name:
            return self._bound(ref.remember, self._part(dice, row))
        if ref.different:
            return self._bound(ref.remember, lambda: Value(english.listed(self._several(ref, self._total(dice), row))))
        noun = self._bound(ref.remember, self._lookup(ref, row, _kept_steps(ref)))

        def draw() -> Value:
            number = self._total(dice)
            return RowValue(f"{number} {noun().step('bare' if number == 1 else 'plural').text}", article="")

        return draw

    def _several(self, ref: tags.Ref, number: int, row: Row) -> list[str]:
        if number > limits.MAX_DRAWS:
            raise over(limits.DRAWS)
        bound = ref.name in self.run.names
        draw = (
            self._lookup(ref, row, ref.all_steps) if bound else _shaped(self.source(ref.name, row, True), ref.all_steps)
        )
        self.run.steps_left -= max(0, number)
        texts: list[str] = []
        length = 0
        for _ in range(number):
            texts.append(draw().text.strip())
            if (length := length + len(texts[-1]) + 1) > MAX_CHARACTERS:
                raise over(limits.CHARACTERS)
        return texts


def _kept_steps(ref: tags.Ref) -> tuple[str, ...]:
    """The steps that choose what is drawn. `<animal.plural as pet>` remembers the animal, not its plural."""
    return ref.steps[:-1] if ref.steps[-1:] in (("plural",), ("bare",)) else ref.steps


def _shaped(draw: Draw, steps: tuple[str, ...]) -> Draw:
    return lambda: reduce(lambda value, step: value.step(step), steps, draw())


def _cost(part: tags.Part) -> int:
    if isinstance(part, str):
        return 0
    dice = part.number if isinstance(part, tags.Ref) else part
    forms = 20 * len(part.steps) if isinstance(part, tags.Ref) else 0
    return 1 + forms + (dice.size + len(dice.text) if isinstance(dice, Dice) else 0)
