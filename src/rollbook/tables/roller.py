"""Rolling tables and generators."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError, refusal
from rollbook.tables import english, tags
from rollbook.tables import run as limits
from rollbook.tables.deck import Deck, by_die, by_weight
from rollbook.tables.model import Entry, Generator, Row, Table, TableLookup, field_text
from rollbook.tables.run import MAX_CHARACTERS, Draw, Run, over
from rollbook.tables.texts import Texts
from rollbook.tables.values import TYPED, RowValue, Value


class RollOptions(NamedTuple):
    """A row must have one tag from each group in `with_tags`, where its table uses that group at all."""

    with_tags: Sequence[Sequence[str]] = ()
    without_tags: Sequence[str] = ()
    repeats: bool | None = None
    why: bool = False

    @classmethod
    def of_tags(cls, with_tags: Iterable[str], without_tags: Iterable[str]) -> "RollOptions":
        """From tags as they are typed, where `a,b` means either."""
        groups = [[tags.slug(tag) for tag in typed.split(",") if tag.strip()] for typed in with_tags]
        unwanted = [tags.slug(tag) for typed in without_tags for tag in typed.split(",") if tag.strip()]
        return cls([group for group in groups if group], unwanted)

    @property
    def named_tags(self) -> list[str]:
        return [*(tag for group in self.with_tags for tag in group), *self.without_tags]

    def allowed(self, table: Table) -> Sequence[Row]:
        rows = table.rows
        for group in self.with_tags:
            if any(tag in group for row in table.rows for tag in row.tags):
                rows = [row for row in rows if any(tag in group for tag in row.tags)]
        if self.without_tags:
            rows = [row for row in rows if not any(tag in self.without_tags for tag in row.tags)]
        return rows


class Result(NamedTuple):
    """`fields` holds a row's columns or a generator's fields; `why` the rolls behind it, if they were asked for."""

    text: str
    fields: Mapping[str, Any] = {}
    total: int | None = None
    why: Sequence[str] = ()


class Roller:
    """Rolls one result after another from the same decks. `dealt` gives the rows already gone from a table's deck."""

    def __init__(
        self,
        lookup: TableLookup,
        random: RandomSource,
        options: RollOptions | None = None,
        dealt: Callable[[str], Iterable[str]] = lambda table: (),
        on_dealt: Callable[[list[tuple[str, str]]], None] | None = None,
    ) -> None:
        self.options = options or RollOptions()
        self.made: dict[str, dict[str, Value]] = {}  # by field of the last result: the names that it bound
        self.drawn: list[tuple[str, str]] = []  # with `why`: the table and row of each draw in the last result
        self._tables = lookup
        self._dealt = dealt
        self._on_dealt = on_dealt
        self._decks: dict[str, Deck] = {}
        self._sources: dict[str, Draw] = {}
        self._run = Run(random, self.options.why)
        self._compile = Texts(self._run, self._named).compile

    def hand(self) -> list[tuple[str, str]]:
        """The table and text of each row that was dealt to the latest result."""
        decks = ((table, deck) for table, deck in self._decks.items() if deck.result == self._run.number)
        return [(table, text) for table, deck in decks for text in deck.hand.values()]

    @property
    def effort(self) -> int:
        """The draws, tags and dice that the latest result took."""
        return limits.MAX_STEPS - self._run.steps_left + limits.MAX_DRAWS + 1 - self._run.draws_left

    def roll(self, entry: Entry, given: Mapping[str, Value] | None = None, row: Row | None = None) -> Result:
        """One result, with some names already bound; or with `row`, that row of the table."""
        self._run.begin(given or {})
        self.drawn = []
        columns = entry.columns
        try:
            value = (self._row(row, columns) if row else self._source(entry))()
            fields = _fields(value, columns) if columns else {}
        except RecursionError:
            raise over(limits.NESTING) from None
        if len(value.text) > MAX_CHARACTERS:
            raise over(limits.CHARACTERS)
        if self._on_dealt:
            self._on_dealt(self.hand())
        return Result(value.text.strip(), fields, None, self._run.why)

    def typed(self, name: str, text: str) -> Value:
        """What a user typed for a name. If it is a row of the table of that name, it has that row's columns."""
        try:
            entry = self._tables.entry(name)
        except RollbookError:
            return RowValue(text, TYPED)
        row = next((row for row in entry.rows if row.text.casefold() == text.casefold() and "<" not in text), None)
        return self.value_of(row, entry.columns) if row and isinstance(entry, Table) else RowValue(text, TYPED)

    def value_of(self, row: Row, columns: Sequence[str]) -> Value:
        """A row that has no tags, with its forms."""
        return self._row(row, columns)()

    def _named(self, name: str, row: Row, different: bool) -> Draw:
        try:
            entry = self._tables.entry(name, row.origin.pack)
        except RollbookError as error:
            raise RollbookError(
                each if each.file else row.problem(each.message, each.hint) for each in error.problems
            ) from None
        if different and isinstance(entry, Table) and self._repeats(entry):  # a rolled table is dealt, this once
            self._run.steps_left -= len(entry.rows)
            return self._table(entry, Deck(self._rows(entry), self._run.random))
        return self._source(entry)

    def _source(self, entry: Entry) -> Draw:
        if entry.id not in self._sources:
            self._sources[entry.id] = self._table(entry) if isinstance(entry, Table) else self._generator(entry)
        return self._sources[entry.id]

    def _rows(self, table: Table) -> Sequence[Row]:
        if rows := self.options.allowed(table):
            return rows
        raise refusal(f"No row of '{table.id}' is left to roll.", "Loosen --with or --without.")

    def _repeats(self, table: Table) -> bool:
        return table.repeats if self.options.repeats is None else self.options.repeats

    def _table(self, table: Table, deck: Deck | None = None) -> Draw:
        run, rows, explains = self._run, self._rows(table), self.options.why
        rolled: list[int] = []
        if not deck and not self._repeats(table):
            deck = self._decks[table.id] = Deck(rows, run.random, self._dealt(table.id))
        choose: Callable[[], int]
        if deck:
            choose = partial(_deal, deck, run)
        elif table.faces and len(rows) == len(table.rows):
            choose = by_die(rows, table.faces, run.random, rolled)
        else:
            choose = by_weight(rows, run.random)
        ready: list[Draw | None] = [None] * len(rows)

        def draw() -> Value:
            run.draws_left -= 1
            if run.draws_left < 0:
                raise over(limits.DRAWS)
            index = choose()
            if explains:
                how = f"{table.faces.dice.text} = {rolled[0]}" if table.faces and rolled else f"1 of {len(rows)} rows"
                run.note(f"{table.id} ({'dealt' if deck else 'rolled'}, {how}): {rows[index].text}")
                self.drawn.append((table.id, rows[index].text))
            compiled = ready[index]
            if compiled is None:
                compiled = ready[index] = self._row(rows[index], table.columns)
            return compiled()

        return draw

    def _row(self, row: Row, names: Sequence[str]) -> Draw:
        texts = {tags.slug(name): field_text(row.fields.get(name, "")) for name in names}
        columns = {name: self._compile(row._replace(text=text)) for name, text in texts.items()}
        body, plural = self._compile(row), self._compile(row._replace(text=row.plural)) if row.plural else None
        if not any("<" in text for text in (row.text, row.plural or "", *texts.values())):
            text = body().text
            own = english.split_article(text)[0] or None  # whoever typed "a NASA badge" knows how it sounds
            value = RowValue(
                text,
                columns,
                plural().text if plural else None,
                own if row.article is None else row.article,
                row.fields,
            )
            return repeat(value).__next__
        if not columns and not plural and row.article is None:
            return body
        return lambda: RowValue(body().text, columns, plural().text if plural else None, row.article, row.fields)

    def _generator(self, generator: Generator) -> Draw:
        fields = [(name, tags.slug(name), self._compile(row)) for name, row in generator.fields.items()]
        text = self._compile(generator.text) if generator.text else None
        blank = {key: lambda: Value("") for _, key, _ in fields}
        run, names = self._run, self._run.names

        def draw() -> Value:
            run.draws_left -= 1
            run.steps_left -= len(fields)
            if run.draws_left < 0 or run.steps_left < 0:
                raise over(limits.DRAWS if run.draws_left < 0 else limits.STEPS)
            outer = {key: names[key] for key in blank if key in names}
            values, length = {}, 0
            for name, key, field in fields:
                before = dict(names) if not run.depth and len(fields) <= 100 else None
                rolled = field()  # even if it is given, for the names that it binds
                values[key] = names[key] = run.given.get(key, rolled)
                if before is not None:
                    self.made[name] = {each: value for each, value in names.items() if before.get(each) is not value}
                if (length := length + len(rolled.text)) > MAX_CHARACTERS:
                    raise over(limits.CHARACTERS)
            lines = (f"{english.label(name)}: {said}" for name, key, _ in fields if (said := values[key].text.strip()))
            value = RowValue(text().text if text else "\n".join(lines), blank)
            value.known = values
            # Its fields end with it, or a second `<traveler>` in the same result would be a copy of the first.
            for key in blank:
                names.pop(key, None)
            names.update(outer)
            return value

        return draw


def _deal(deck: Deck, run: Run) -> int:
    return deck.deal(run.number)


def _fields(value: Value, columns: Sequence[str]) -> dict[str, Any]:
    """A row gives only the columns that it has, and its numbers as numbers."""
    fields: dict[str, Any] = {}
    length = 0
    for name in columns if value.data is None else value.data:
        stored = "" if value.data is None else value.data[name]
        fields[name] = value.step(tags.slug(name)).text.strip() if isinstance(stored, str) else stored
        if (length := length + len(str(fields[name]))) > MAX_CHARACTERS:
            raise over(limits.CHARACTERS)
    return fields
