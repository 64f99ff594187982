"""What a name in a tag draws from: a table, a generator or an input."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, reduce
from itertools import repeat
from typing import TYPE_CHECKING

from rollbook.errors import refusal, worded
from rollbook.language import english
from rollbook.language.model import Generator, Input, Row, Table
from rollbook.language.tag_words import slug
from rollbook.language.values import TEXT_FORMS, ListValue, RowValue, Thing, Value, fixed_value, with_icon
from rollbook.rolling import run as limits
from rollbook.rolling.chooser import INPUT, Pick
from rollbook.rolling.deck import Deck
from rollbook.rolling.options import RollOptions
from rollbook.rolling.run import CHARACTERS_A_STEP, MAX_CHARACTERS, ROWS_A_STEP, Draw, TextDraw, over

if TYPE_CHECKING:
    from rollbook.maps.chart import Chart
    from rollbook.rolling.invent import Inventor
    from rollbook.rolling.mapping import Mapper
    from rollbook.rolling.picker import RowPicker
    from rollbook.rolling.texts import Texts


class Source:
    draw: Draw
    columns: Collection[str] = ()
    gives_several = False  # whether a list is made by drawing again, and not by taking some of what one draw gives

    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self.run = texts.run

    def text_draw(self, name: str, steps: tuple[str, ...]) -> TextDraw:
        """A way to draw only the words, in some form. If `name` is remembered by then, it gives those instead."""
        names, draw = self.run.names, self.draw
        return lambda: self.texts.shaped(names[name] if name in names else draw(), steps).text


class InputSource(Source):
    def __init__(self, texts: Texts, asked: Input, answers: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.asked = asked
        self.answer = answers.get(asked.name, asked.default)
        self.draw = self._value

    def _value(self) -> Value:
        key, possible, chooser = (self.asked.pack, self.asked.name), self.asked.possible, self.run.chooser
        if key not in self.run.inputs:
            answer = self.answer
            if answer is None:
                answer = chooser.words(INPUT + self.asked.name, lambda: str(possible[chooser.evenly(len(possible))()]))
            self.run.note(f"{self.asked.name} ({'rolled' if self.answer is None else 'input'}): {answer}")
            self.run.inputs[key] = Value(answer)
        self.run.inputs_read[key] = self.run.inputs[key]
        return self.run.inputs[key]


class GeneratorSource(Source):
    """A generator. A fixed name that is one of its fields is that field alone: generators inside it roll their own."""

    gives_several = True
    _gives_a_key = True  # which is never for players

    def __init__(self, texts: Texts, generator: Generator) -> None:
        super().__init__(texts)
        self.fields = [(name, slug(name), texts.value_of(row)) for name, row in generator.fields.items()]
        self.mapper: Mapper | None = None
        self._charted_after = ""  # the last field that lists places
        if order := generator.map:
            from rollbook.rolling import mapping

            mapper = self.mapper = mapping.Mapper(texts, order)
            self.fields = [
                (name, key, mapper.listing_places(key, draw) if key in order.of else draw)
                for name, key, draw in self.fields
            ]
            self._charted_after = [key for _, key, _ in self.fields if key in order.of][-1]
        self.text = texts.text_of(generator.text) if generator.text else None
        if generator.paper and (words := self.text):
            body = generator.paper.body
            self.text = lambda: texts.sources.with_shown_tables(words(), body)
        self.columns = self._blank = {key: lambda: Value("") for _, key, _ in self.fields}
        self.generator = generator
        self.draw = self._draw

    @cached_property
    def _draws_its_name(self) -> bool:
        """Whether it has `name: <name>`, meaning a table of its own pack and not the name of a thing around it."""
        return any(
            slug(name) == "name" and slug(row.text) == "<name>" and self.texts.sources.is_own_entry("name", row)
            for name, row in self.generator.fields.items()
        )

    def _draw(self) -> Value:
        run, names = self.run, self.run.names
        run.spend(len(self.fields), draws=1)
        outer = {key: names[key] for key in self.columns if key in names}
        around = run.fixed, run.early
        for key, value in outer.items():
            if value is run.early.get(key) or (key == "name" and run.unfinished and self._draws_its_name):
                del names[key]
        result = self._thing() if "name" in self.columns else RowValue("", self._blank)
        if isinstance(result, Thing):
            run.unfinished.append(result)
        chart = self._roll_fields(result.known)
        result.text = self._words(result.known, chart)
        if not run.depth:
            run.chart = chart
        if isinstance(result, Thing):
            run.things.append(run.unfinished.pop())
        # Its fields end with it, or a second `<traveler>` in the same result would be a copy of the first.
        for key in self.columns:
            names.pop(key, None)
        run.fixed, run.early = around
        names.update(outer)
        names.update(run.fixed)
        return result

    def _thing(self) -> Thing:
        number = len(self.run.things) + len(self.run.unfinished)
        return Thing(str(number), self.generator.id, self._blank, self.generator.text is None)

    def _roll_fields(self, values: dict[str, Value]) -> Chart | None:
        """Gives their map, if they have one."""
        run, names, chart = self.run, self.run.names, None
        fixed: dict[str, Value] = {}
        if run.fixed:
            run.fixed = _without(run.fixed, run.early)
            fixed = {key: value for key, value in run.fixed.items() if key in self.columns}
            run.early = {**run.early, **fixed}
        length = 0
        for name, key, field in self.fields:
            value = values[key] = names[key] = self._field(name, field, fixed.get(key))
            if fixed:
                if key in fixed:
                    fixed[key] = value
                    run.fixed, run.early = _without(run.fixed, [key]), _without(run.early, [key])
                names.update(fixed)
            if (length := length + len(value.text)) > MAX_CHARACTERS:
                raise over(limits.CHARACTERS)
            if self.mapper and key == self._charted_after and (chart := self._chart(self.mapper, values)):
                values.update(placed := self.mapper.placed(values, chart))
                names.update(placed)
            elif self.mapper and key in self.mapper.order.of:
                names[key] = self.mapper.with_hidden_ones_secret(value)
        return chart

    def _chart(self, mapper: Mapper, values: Mapping[str, Value]) -> Chart | None:
        return mapper.new_chart(values)

    def _field(self, name: str, draw: Draw, fixed: Value | None) -> Value:
        rolled = draw()  # even if it is fixed, for the names that it binds
        return fixed or rolled

    def _words(self, values: Mapping[str, Value], chart: Chart | None) -> str:
        if not self.text:
            return self._listing(values, chart)
        words = self._own_words(self.text)
        return self._listing(values, chart) if self.generator.is_brief and not self.run.depth else words

    def _own_words(self, text: TextDraw) -> str:
        return text()

    def _listing(self, values: Mapping[str, Value], chart: Chart | None) -> str:
        """Its fields, each under its label."""
        shown = [(key, label, values[key]) for name, key, _ in self.fields if (label := self._label(name, values[key]))]
        if not self.generator.is_brief and not self.mapper:
            return "\n".join(f"{label}: {said}" for _, label, value in shown if (said := self._told(value.text)))
        from rollbook.rolling.outline import Field, outline

        fields = (
            Field(
                key,
                label,
                [self._told(item.text) for item in (value.items if isinstance(value, ListValue) else [value])],
            )
            for key, label, value in shown
        )
        key_lines = self.mapper.key_lines(values, chart) if self.mapper and chart else {}
        return outline(fields, {key: lines if self._gives_a_key else [] for key, lines in key_lines.items()})

    def _label(self, name: str, value: Value) -> str:
        """What stands before a field's words. With nothing, the field is left out."""
        return english.label(name)

    def _told(self, text: str) -> str:
        return text.strip()


class TableSource(Source):
    """A table's rows that the options allow, each compiled when it first comes up. `dealt` are gone from its deck."""

    gives_several = True

    def __init__(self, texts: Texts, table: Table, options: RollOptions, dealt: Callable[[str], Iterable[str]]) -> None:
        super().__init__(texts)
        self.table = table
        self.columns = [slug(name) for name in table.columns]
        self.rows = options.allowed(table)
        if not self.rows:
            hint = worded(command="Loosen --with or --without.", page="Loosen the filter.")
            raise refusal(f"No row of '{table.id}' is left to roll.", hint)
        self.is_rolled = table.repeats if options.repeats is None else options.repeats
        self.deck: Deck | None = None if self.is_rolled else self.run.chooser.deck(self.rows, dealt(table.id))
        self.is_plain = not table.varies and all(row.weight for row in self.rows)
        self.inventors: dict[int, Inventor] = {}  # by the list of rows that each learnt from
        self.how = ""  # the latest total of its die, in words, when the run explains
        self.latest: Row | None = None  # the row of the latest value that it gave
        self._values: list[Draw | None] = [None] * len(self.rows)
        self._pick = self._plain_pick() if self.is_plain else self.picker.pick
        self.draw = lambda: self.value_at(self._pick())

    @cached_property
    def picker(self) -> RowPicker:
        """What chooses a row where conditions, row tags or a modifier have a say."""
        from rollbook.rolling.picker import RowPicker

        return RowPicker(self)

    def positions_of(self, row: Row) -> list[int]:
        """Where a row stands in this table, if it does. An extension can cut one row's range in two."""
        return self._positions.get(row.place, [])

    @cached_property
    def _positions(self) -> dict[tuple[str, int, int], list[int]]:
        positions: dict[tuple[str, int, int], list[int]] = {}
        for position, row in enumerate(self.rows):
            positions.setdefault(row.place, []).append(position)
        return positions

    def copies_of(self, index: int) -> list[int]:
        """Where a row and its copies stand. On a die they are one result, but in a dealt list each is a card of its own."""
        return self._copies[index] if self.table.die or self.table.repeats else [index]

    @cached_property
    def _copies(self) -> list[list[int]]:
        alike: dict[object, list[int]] = {}
        copies = []
        for position, row in enumerate(self.rows):
            copies.append(alike.setdefault((row.text, repr(row.fields), row.is_fixed or row.place), []))
            copies[-1].append(position)
        return copies

    def deal(self, deck: Deck, among: Sequence[int] | None = None, but_not: Collection[int] = ()) -> int:
        """A row that no list being drawn has yet, if there is one. Failing that, it is none of `but_not`."""
        run = self.run
        if among is None and deck.has_groups:
            run.spend(len(self.rows) // ROWS_A_STEP)
        listed = [dealt.setdefault(deck, set()) for dealt in run.lists]
        for taken in listed:
            if len(taken) < len(self.rows) and (among is None or not taken.issuperset(among)):
                but_not = taken
                break
        index = deck.deal(run.number, among, but_not)
        for taken in listed:
            taken.update(self.copies_of(index))
        return index

    def _plain_pick(self) -> Pick:
        run, deck, die = self.run, self.deck, self.table.die
        if deck:
            return lambda: self.deal(deck) if run.lists or deck.has_groups else deck.deal(run.number)
        if not die or len(self.rows) < len(self.table.rows) or not run.chooser.by_chance:
            return run.chooser.by_weight([row.weight for row in self.rows], self.rows)
        starts = [row.span[0] for row in self.rows[1:] if row.span]

        def by_die() -> int:
            total = run.chooser.total(die)
            self.how = f"{die.text} = {total}"
            return bisect_right(starts, total)

        return by_die

    def value_at(self, index: int, dealt: bool = False) -> Value:
        """The row that was picked, rolled out. This counts as a draw."""
        run = self.run
        run.spend(0, draws=1)
        if run.explains:
            manner = "dealt" if (self.deck or dealt) and not self.how else "rolled"
            run.note(
                f"{self.table.id} ({manner}, {self.how or f'1 of {len(self.rows)} rows'}): {self.rows[index].text}"
            )
            run.drawn.append((self.table.id, self.rows[index].text))
            self.how = ""
        compiled = self._values[index]
        if compiled is None:
            compiled = self._values[index] = self.compile_row(self.rows[index])
        value = compiled()
        self.latest = self.rows[index]
        return value

    def compile_row(self, row: Row) -> Draw:
        draw = self._compile_words_and_columns(row)
        return (lambda: with_icon(draw(), row.icon)) if row.icon else draw

    def _compile_words_and_columns(self, row: Row) -> Draw:
        texts = self.texts
        cells = {slug(name): row.saying(row.fields.get(name, "")) for name in self.table.columns}
        columns = {name: texts.value_of(cell) for name, cell in cells.items()}
        body = texts.value_of(row)
        plural = texts.text_of(row.saying(row.plural)) if row.plural else None
        shown = {name: value for name, value in row.fields.items() if name not in self.table.hidden}
        if row.is_fixed:
            return repeat(fixed_value(row, body().text, plural() if plural else None, columns, shown)).__next__
        if not columns and not plural and row.article is None:
            return body
        return lambda: RowValue(body().text, columns, plural() if plural else None, row.article, shown)

    def text_draw(self, name: str, steps: tuple[str, ...]) -> TextDraw:
        """As for any source, but quicker: most of a long roll is spent here."""
        if self.run.explains or self.run.chooser.is_taped:
            return super().text_draw(name, steps)
        run, names, pick, shaped = self.run, self.run.names, self._pick, self.texts.shaped
        ready: list[str | TextDraw | None] = [None] * len(self.rows)

        def draw() -> str:
            if names and name in names:
                return shaped(names[name], steps).text
            run.draws_left -= 1
            if run.draws_left < 0:
                raise over(limits.DRAWS)
            index = pick()
            row = ready[index]
            if row is None:
                row = ready[index] = self._compile_words(self.rows[index], steps)
            return row if isinstance(row, str) else row()

        return draw

    def _compile_words(self, row: Row, steps: Sequence[str]) -> str | TextDraw:
        if row.is_fixed:
            return reduce(lambda value, step: value.step(step), steps, self.compile_row(row)()).text
        is_only_words = not self.table.columns and not row.plural and row.article is None
        if is_only_words and not steps:
            return self.texts.text_of(row)
        if not is_only_words or len(row.parts()) == 1 or not all(step in TEXT_FORMS for step in steps):
            whole = self.compile_row(row)
            return lambda: self.texts.shaped(whole(), steps).text
        words, forms, run = self.texts.text_of(row), [TEXT_FORMS[step] for step in steps], self.run

        def reshaped() -> str:
            text = words()
            for form in forms:
                text = form(text)
                run.steps_left -= len(text) // CHARACTERS_A_STEP
            return text

        return reshaped


def _without(names: Mapping[str, Value], unwanted: Collection[str]) -> dict[str, Value]:
    return {name: value for name, value in names.items() if name not in unwanted}
