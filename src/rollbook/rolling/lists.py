"""The tags that give a list of different things: `<3 of job>`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.language.model import Row
from rollbook.language.parts import Ref
from rollbook.language.values import LIST_FORMS, ListValue, Value, is_form
from rollbook.rolling import run as limits
from rollbook.rolling.run import MAX_CHARACTERS, MAX_DRAWS, ROWS_A_STEP, Draw, over
from rollbook.rolling.selecting import invented_value, request_of, table_for
from rollbook.rolling.sources import Source, TableSource

if TYPE_CHECKING:
    from rollbook.rolling.picker import RowRequest
    from rollbook.rolling.texts import Texts


def several(texts: Texts, ref: Ref, how_many: Callable[[], int], row: Row) -> Draw:
    """A way to draw a list of different rows, or some of a remembered list."""
    run = texts.run
    request = request_of(texts, ref.selection, row) if ref.needs_table else None
    is_own_entry = cache(lambda: texts.sources.is_own_entry(ref.name, row))

    def draw() -> Value:
        number = max(0, how_many())
        if number > MAX_DRAWS:
            raise over(limits.DRAWS)
        run.spend(number)
        if ref.needs_table:
            return _drawn(texts, ref, row, table_for(texts, ref, row), request, number)
        if ref.name in run.names:
            held, steps = _down_to_a_list(run.names[ref.name], ref.steps)
            # One gem that is remembered as `gem` cannot give two different ones, but its table can.
            if isinstance(held, ListValue) or number <= 1 or ref.name in run.fixed or not is_own_entry():
                return _some_of(texts, ref, held, steps, number)
            return _drawn(texts, ref, row, texts.sources.entry_named(ref.name, row), request, number)
        source = texts.sources.source_named(ref.name, row)
        if source.gives_several:
            return _drawn(texts, ref, row, source, request, number)
        return _some_of(texts, ref, *_down_to_a_list(source.draw(), ref.steps), number)

    return draw


def _down_to_a_list(value: Value, steps: tuple[str, ...]) -> tuple[Value, tuple[str, ...]]:
    """The list that a path such as `town.folk.name` goes through, and the steps after it; or else the value as it is."""
    held = value
    for position, step in enumerate(steps):
        if step not in (held.columns or ()):
            break
        if isinstance(held := held.step(step), ListValue):
            return held, steps[position + 1 :]
    return value, steps


def _some_of(texts: Texts, ref: Ref, held: Value, steps: tuple[str, ...], number: int) -> Value:
    """That many of a list, or all of a shorter one. One thing is a list of one."""
    items, rows = (held.items, held.rows) if isinstance(held, ListValue) else ([held], [held])
    texts.run.spend(len(rows) // ROWS_A_STEP)
    left = list(range(len(rows)))
    if len(left) == 1:
        positions = left[:number]
    else:
        positions = [left.pop(texts.run.chooser.evenly(len(left))()) for _ in range(min(number, len(rows)))]
    columns = {name for position in positions for name in rows[position].columns or ()}
    item_steps, list_steps = _split_steps(ref, steps, columns)
    shown = rows if item_steps and item_steps[0] in (*columns, "full") else items
    some = [texts.shaped(shown[position], item_steps) for position in positions]
    return texts.shaped(ListValue(some, [rows[position] for position in positions]), list_steps)


def _drawn(
    texts: Texts, ref: Ref, row: Row, source: Source, request: Callable[[], RowRequest] | None, number: int
) -> Value:
    steps = ref.steps[1:] if isinstance(source, TableSource) and ref.invents(source.columns) else ref.steps
    item_steps, list_steps = _split_steps(ref, steps, source.columns)
    rows: list[Value] = []
    items: list[Value] = []
    length = 0
    texts.run.lists.append({})
    try:
        with closing(_different(texts, ref, row, source, request)) as values:
            for value in islice(values, number):
                rows.append(value)
                items.append(texts.shaped(value, item_steps))
                if (length := length + len(items[-1].text) + 1) > MAX_CHARACTERS:
                    raise over(limits.CHARACTERS)
    finally:
        texts.run.lists.pop()
    return texts.shaped(ListValue(items, rows), list_steps)


def _split_steps(ref: Ref, steps: tuple[str, ...], columns: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The steps for each row, and those from `.lines` or `.sum` on, which are for the whole list."""
    article = ref.all_steps[len(ref.steps) :]
    for position, step in enumerate(steps):
        if step in LIST_FORMS and is_form(step, columns):
            return (*steps[:position], *article), steps[position:]
    return (*steps, *article), ()


def _different(
    texts: Texts, ref: Ref, row: Row, source: Source, request: Callable[[], RowRequest] | None
) -> Generator[Value, None, None]:
    """Rows without end, none of them twice while the table has others."""
    if not isinstance(source, TableSource):
        yield from iter(source.draw, None)
        return
    own = source.positions_of(row)
    try:
        if request and ref.invents(source.columns):
            yield from iter(lambda: invented_value(source, request()), None)
        elif request or own or not source.is_plain:
            yield from _picked(source, (request or request_of(texts, None, row))(), own)
        else:
            yield from _dealt(source)
    except RollbookError as error:
        raise row.placed(error) from None


def _dealt(table: TableSource) -> Iterator[Value]:
    deck = table.deck
    if not deck:  # a rolled table is dealt, this once
        table.run.spend(len(table.rows))
        deck = table.run.chooser.deck(table.rows)
    taken: set[int] = set()
    while True:
        index = table.deal(deck, but_not=taken if len(taken) < len(table.rows) else ())
        taken.update(table.copies_of(index))
        yield table.value_at(index, dealt=True)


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
            taken.update(table.copies_of(index))
            yield table.value_at(index)
    finally:
        picker.rolling_again = outer
