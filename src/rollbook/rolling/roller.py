"""Rolling tables and generators."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError
from rollbook.language import styles, traces
from rollbook.language.model import Entry, FieldValue, Generator, Row, Table, TableLookup
from rollbook.language.tag_words import slug
from rollbook.language.values import TYPED, RowValue, Value
from rollbook.rolling import run as limits
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.options import RollOptions
from rollbook.rolling.run import MAX_CHARACTERS, Draw, Run, over
from rollbook.rolling.sources import GeneratorSource, InputSource, Source, TableSource
from rollbook.rolling.texts import Texts

if TYPE_CHECKING:
    from rollbook.rolling.records import Campaign

Card = tuple[str, str]  # a row that was dealt: the id of its table, and its text
_NO_NAMES: Mapping[str, Value] = {}
_NO_FIELDS: Mapping[str, FieldValue] = {}


class Result(NamedTuple):
    """One result. `fields` holds a row's columns or a generator's fields; `why` the rolls behind it, if they were asked for."""

    text: str
    fields: Mapping[str, FieldValue] = _NO_FIELDS
    total: int | None = None
    why: Sequence[str] = ()
    styled: Result | None = None  # the same with its marks for bold and italic, if it has any
    success: bool | None = None  # for dice that were rolled against a target

    @property
    def markdown(self) -> str:
        return styles.as_markdown((self.styled or self).text)


class Roller:
    """Rolls one result after another from the same decks.

    `dealt` gives the rows already gone from a table's deck, and `on_dealt` is told those that each result takes.
    `answers` are for the packs' inputs, by name. Tags such as `<known person>` draw on the `campaign`.
    """

    def __init__(
        self,
        tables: TableLookup,
        random: RandomSource | Chooser,
        options: RollOptions | None = None,
        dealt: Callable[[str], Iterable[str]] = lambda table: (),
        on_dealt: Callable[[list[Card]], None] | None = None,
        answers: Mapping[str, str] | None = None,
        campaign: Campaign | None = None,
    ) -> None:
        self.options = options or RollOptions()
        self.campaign = campaign
        self.run = Run(random if isinstance(random, Chooser) else Chooser(random), self.options.why)
        self.texts = Texts(self.run, self)
        self.tables = tables
        self._dealt = dealt
        self._on_dealt = on_dealt
        self._answers = dict(answers or {})
        self._sources: dict[str, Source] = {}

    @property
    def effort(self) -> int:
        """The draws, tags and dice that the latest result took."""
        return limits.MAX_STEPS - self.run.steps_left + limits.MAX_DRAWS + 1 - self.run.draws_left

    def roll(self, entry: Entry, given: Mapping[str, Value] | None = None, row: Row | None = None) -> Result:
        """One result, with some names already bound; or with `row`, that row of the table."""
        draw = self.table_source(entry).compile_row(row) if row and isinstance(entry, Table) else None
        return self.rolls(entry, given, draw)()

    def value(self, entry: Entry, given: Mapping[str, Value] | None = None) -> Value:
        """One result as a tag would see it, which is with its hidden columns too."""
        source, drawn = self.source_of(entry), []

        def draw() -> Value:
            drawn.append(source.draw())
            return drawn[-1]

        self.rolls(entry, given, draw)()
        return drawn[-1]

    def rolls(
        self, entry: Entry, given: Mapping[str, Value] | None = None, draw: Draw | None = None
    ) -> Callable[[], Result]:
        """A function that gives one result after another. `draw` stands in for the entry's own way of drawing."""
        run, columns, fixed = self.run, entry.columns, given or _NO_NAMES
        source = self.source_of(entry)
        value_draw = draw or source.draw
        text_draw = None if columns or draw else source.text_draw("", ())

        def roll() -> Result:
            run.begin(fixed)
            try:
                if text_draw:
                    text, fields = text_draw(), _NO_FIELDS
                else:
                    value = value_draw()
                    text, fields = value.text, _fields(value, columns) if columns else _NO_FIELDS
            except RecursionError:
                raise over(limits.NESTING) from None
            if len(text) > MAX_CHARACTERS:
                raise over(limits.CHARACTERS)
            if self._on_dealt:
                self._on_dealt(self.hand())
            if text.isascii() and not fields:
                return Result(text.strip(), fields, None, run.why)
            return _unstyled(Result(traces.untraced(text).strip(), fields, None, run.why))

        return roll

    def hand(self) -> list[Card]:
        """The rows that were dealt to the latest result."""
        return [
            (table, source.rows[index].text)
            for table, source in self._sources.items()
            if isinstance(source, TableSource) and source.deck and source.deck.result == self.run.number
            for index in source.deck.hand
        ]

    def typed(self, name: str, text: str) -> Value:
        """What a user typed for a name. If it is a row of the table of that name, it has that row's columns."""
        if not text.isascii():
            from rollbook.language.marks import unmarked

            text = unmarked(text)
        try:
            entry = self.tables.entry(name)
        except RollbookError:
            return RowValue(text, TYPED)
        if isinstance(entry, Table) and (row := entry.row_saying(text)):
            value = self.value_of_row(entry, row)
            return value if entry.columns else RowValue(value.text, TYPED, value.plural, value.article)
        return RowValue(text, TYPED)

    def value_of_row(self, table: Table, row: Row) -> Value:
        """A row that was not drawn, so that no filter or deck has a say."""
        return TableSource(self.texts, table, RollOptions(repeats=True), self._dealt).compile_row(row)()

    def chosen_thing(self, source: str, suits: Callable[[str], bool], choose: Callable[[], str]) -> str:
        """The id of a known thing of some generator, or nothing for a new one. `suits` is for one that is replayed."""
        return choose()

    def mention(self, thing_id: str, name: str) -> str:
        """A thing's name as it stands in a text."""
        return name

    def withholds(self, text: str) -> bool:
        """Whether these words of a thing are left out, where no tag has asked for them by name."""
        return False

    def source_named(self, name: str, row: Row) -> Source:
        """What a name stands for in a row's tags, if it is not remembered."""
        if asked := self.tables.input(name, row.origin.pack):
            return InputSource(self.texts, asked, self._answers)
        return self.entry_named(name, row)

    def with_shown_tables(self, text: str, row: Row) -> str:
        if text.isascii():
            return text
        from rollbook.rolling.shown_tables import with_tables

        return with_tables(text, row, lambda name: self.tables.entry(name, row.origin.pack))

    def is_input(self, name: str, row: Row) -> bool:
        return self.tables.input(name, row.origin.pack) is not None

    def is_own_entry(self, name: str, row: Row) -> bool:
        entry_id = f"{row.origin.pack}/{name}" if row.origin.pack else name
        try:
            return not self.is_input(name, row) and bool(self.tables.entry(entry_id))
        except RollbookError:
            return False

    def is_left_to_chance(self, name: str, pack: str) -> bool:
        if asked := self.tables.input(name, pack):
            return self._answers.get(name, asked.default) is None
        return name not in self.run.fixed

    def entry_named(self, name: str, row: Row) -> Source:
        try:
            entry = self.tables.entry(name, row.origin.pack)
        except RollbookError as error:
            unknown = RollbookError(problem._replace(kind="unknown-name") for problem in error.problems)
            raise row.placed(unknown) from None
        try:
            source = self.source_of(entry)
        except RollbookError as error:
            raise row.placed(error) from None
        if isinstance(source, GeneratorSource) and self.tables.means_known(name, row.origin.pack):
            from rollbook.rolling.known import KnownSource

            return KnownSource(self, source)
        return source

    def source_of(self, entry: Entry) -> Source:
        if entry.id not in self._sources:
            if isinstance(entry, Table):
                self._sources[entry.id] = TableSource(self.texts, entry, self.options, self._dealt)
            else:
                self._sources[entry.id] = self._generator_source(entry)
        return self._sources[entry.id]

    def _generator_source(self, generator: Generator) -> GeneratorSource:
        return GeneratorSource(self.texts, generator)

    def table_source(self, table: Table) -> TableSource:
        source = self.source_of(table)
        assert isinstance(source, TableSource)
        return source


def _fields(value: Value, columns: Sequence[str]) -> dict[str, FieldValue]:
    """A result's fields. A row gives only the columns that it has, and its numbers as numbers."""
    fields: dict[str, FieldValue] = {}
    length = 0
    for name in columns if value.data is None else value.data:
        stored = "" if value.data is None else value.data[name]
        fields[name] = traces.untraced(value.step(slug(name)).text).strip() if isinstance(stored, str) else stored
        if (length := length + len(str(fields[name]))) > MAX_CHARACTERS:
            raise over(limits.CHARACTERS)
    return fields


def _unstyled(result: Result) -> Result:
    texts = [result.text, *(value for value in result.fields.values() if isinstance(value, str))]
    if not any(map(styles.is_styled, texts)):
        return result
    fields = {name: styles.plain(value) if isinstance(value, str) else value for name, value in result.fields.items()}
    return Result(styles.plain(result.text), fields, result.total, result.why, styled=result)
