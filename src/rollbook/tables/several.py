"""The tags that choose their row, or that draw several: `<beast with forest>`, `<3 of job>`, `<elf.invented>`."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice, repeat
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError, refusal
from rollbook.tables import run as limits
from rollbook.tables.model import Row
from rollbook.tables.parts import Ref, Selection
from rollbook.tables.run import MAX_CHARACTERS, MAX_DRAWS, Draw, over
from rollbook.tables.sources import Source, TableSource
from rollbook.tables.tags import slug
from rollbook.tables.texts import Texts
from rollbook.tables.values import LIST_FORMS, ListValue, Value

if TYPE_CHECKING:
    from rollbook.tables.picker import RowRequest


def table_for(texts: Texts, ref: Ref, row: Row) -> TableSource:
    source = texts.sources.entry_named(ref.name, row)
    if not isinstance(source, TableSource):
        raise row.placed(refusal(f"'{ref.name}' is not a table, so it has no rows to choose from.", "Name a table."))
    return source


def request_of(texts: Texts, selection: Selection | None, row: Row) -> Callable[[], RowRequest]:
    """A way to work out what a tag asks of its row."""
    from rollbook.tables.picker import ANY_ROW, RowRequest

    if not selection:
        return lambda: ANY_ROW
    wanted = [[texts.inner_value(tag, row) for tag in group] for group in selection.wanted]
    unwanted = [texts.inner_value(tag, row) for tag in selection.unwanted]
    on = texts.calculator.dice(selection.on, row) if selection.on else None
    modifier = texts.calculator.dice(selection.modifier, row) if selection.modifier else None
    return lambda: RowRequest(
        wanted=tuple(tuple(_row_tag(tag()) for tag in group) for group in wanted),
        unwanted=tuple(_row_tag(tag()) for tag in unwanted),
        on=on() if on else None,
        modifier=modifier() if modifier else None,
        subtracts=selection.subtracts,
    )


def _row_tag(value: Value) -> str:
    return slug(value.text)


def _invents(ref: Ref, source: TableSource) -> bool:
    return ref.steps[:1] == ("invented",) and "invented" not in map(slug, source.table.columns)


def chosen(texts: Texts, ref: Ref, row: Row, steps: tuple[str, ...]) -> Draw:
    """A way to draw one row as a tag chooses it, or to invent a name in the style of those rows."""
    request = request_of(texts, ref.selection, row)

    def draw() -> Value:
        if (
            not ref.selection
            and ref.name in texts.run.names
            and "invented" in (texts.run.names[ref.name].columns or ())
        ):
            return texts.shaped(texts.run.names[ref.name], steps)
        source = table_for(texts, ref, row)
        try:
            if _invents(ref, source):
                return texts.shaped(_invented(source, request()), steps[1:])
            index = source.picker.pick(request())
        except RollbookError as error:
            raise row.placed(error) from None
        return texts.shaped(source.value_at(index), steps)

    return draw


def _invented(source: TableSource, request: RowRequest) -> Value:
    from rollbook.tables.invent import invent

    name = invent(source, source.picker.allowed(request))
    source.run.note(f"{source.table.id} (invented): {name}")
    return Value(name)


def several(texts: Texts, ref: Ref, how_many: Callable[[], int], row: Row) -> Draw:
    """A way to draw a list of different rows."""
    run = texts.run
    request = request_of(texts, ref.selection, row) if ref.needs_table else None

    def draw() -> Value:
        number = max(0, how_many())
        if number > MAX_DRAWS:
            raise over(limits.DRAWS)
        run.spend(number)
        source: Source | None = None
        if ref.needs_table:
            source = table_for(texts, ref, row)
        elif ref.name not in run.names:
            source = texts.sources.source_named(ref.name, row)
        item_steps, list_steps = _split_steps(ref, source)
        rows: list[Value] = []
        items: list[Value] = []
        length = 0
        with closing(_different(texts, ref, row, source, request)) as values:
            for value in islice(values, number):
                rows.append(value)
                items.append(texts.shaped(value, item_steps))
                if (length := length + len(items[-1].text) + 1) > MAX_CHARACTERS:
                    raise over(limits.CHARACTERS)
        return texts.shaped(ListValue(items, rows), list_steps)

    return draw


def _split_steps(ref: Ref, source: Source | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The steps for each row, and those from `.lines` or `.sum` on, which are for the whole list."""
    columns = source.columns if source else ()
    steps = ref.steps[1:] if isinstance(source, TableSource) and _invents(ref, source) else ref.steps
    article = ref.all_steps[len(ref.steps) :]
    for position, step in enumerate(steps):
        if step in LIST_FORMS and step not in columns:
            return (*steps[:position], *article), steps[position:]
    return (*steps, *article), ()


def _different(
    texts: Texts, ref: Ref, row: Row, source: Source | None, request: Callable[[], RowRequest] | None
) -> Generator[Value, None, None]:
    """Rows without end, none of them twice while the table has others."""
    if source is None:
        yield from repeat(texts.run.names[ref.name])
    elif not request and not isinstance(source, TableSource):
        yield from iter(source.draw, None)
    else:
        table = table_for(texts, ref, row)
        own = table.positions_of(row)
        try:
            if request and _invents(ref, table):
                yield from iter(lambda: _invented(table, request()), None)
            elif request or own or not table.is_plain:
                yield from _picked(table, (request or request_of(texts, None, row))(), own)
            elif table.deck:
                yield from iter(table.draw, None)
            else:  # a rolled table is dealt, this once
                texts.run.spend(len(table.rows))
                deck = texts.run.chooser.deck(table.rows)
                yield from iter(lambda: table.value_at(deck.deal(texts.run.number), dealt=True), None)
        except RollbookError as error:
            raise row.placed(error) from None


def _picked(table: TableSource, request: RowRequest, own: Sequence[int]) -> Iterator[Value]:
    """Different rows. In the table's `own` row the tag is a "roll twice", which never gives that row, or repeats another."""
    picker = table.picker
    outer = picker.rolling_again
    taken = picker.given_again if own and outer else set()
    taken.update(own)
    if own:
        picker.rolling_again, picker.given_again = {*(outer or ()), *own}, taken
    try:
        while True:
            index = picker.pick(request, taken)
            taken.add(index)
            yield table.value_at(index)
    finally:
        picker.rolling_again = outer
