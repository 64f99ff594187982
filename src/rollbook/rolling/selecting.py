"""The tags that choose their row, or make one up: `<beast with forest>`, `<elf.invented>`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError, refusal
from rollbook.language import traces
from rollbook.language.model import Row
from rollbook.language.parts import Ref, Selection
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.rolling.chooser import INVENTED
from rollbook.rolling.run import Draw
from rollbook.rolling.sources import TableSource

if TYPE_CHECKING:
    from rollbook.rolling.picker import RowRequest
    from rollbook.rolling.texts import Texts


def table_for(texts: Texts, ref: Ref, row: Row) -> TableSource:
    source = texts.sources.entry_named(ref.name, row)
    if not isinstance(source, TableSource):
        raise row.placed(refusal(f"'{ref.name}' is not a table, so it has no rows to choose from.", "Name a table."))
    return source


def request_of(texts: Texts, selection: Selection | None, row: Row) -> Callable[[], RowRequest]:
    """A way to work out what a tag asks of its row."""
    from rollbook.rolling.picker import ANY_ROW, RowRequest

    if not selection:
        return lambda: ANY_ROW
    wanted = [[texts.inner_value(tag, row) for tag in group] for group in selection.wanted]
    unwanted = [texts.inner_value(tag, row) for tag in selection.unwanted]
    on = texts.calculator.dice(selection.on, row) if selection.on else None
    modifier = texts.calculator.dice(selection.modifier, row) if selection.modifier else None
    return lambda: RowRequest(
        wanted=tuple(tuple(_row_tag(texts, tag()) for tag in group) for group in wanted),
        unwanted=tuple(_row_tag(texts, tag()) for tag in unwanted),
        on=on() if on else None,
        modifier=modifier() if modifier else None,
        subtracts=selection.subtracts,
    )


def _row_tag(texts: Texts, value: Value) -> str:
    return slug(traces.untraced(texts.run.worked_with(value).text))


def chosen(texts: Texts, ref: Ref, row: Row, steps: tuple[str, ...]) -> Draw:
    """A way to draw one row as a tag chooses it, or to invent a name in the style of those rows."""
    request = request_of(texts, ref.selection, row)

    def draw() -> Value:
        held = texts.run.names.get(ref.name)
        if held and not ref.selection and not ref.invents(held.columns or ()):
            return texts.shaped(held, steps)
        source = table_for(texts, ref, row)
        try:
            if ref.invents(source.columns):
                return texts.shaped(invented_value(source, request()), steps[1:])
            index = source.picker.pick(request())
        except RollbookError as error:
            raise row.placed(error) from None
        return texts.shaped(source.value_at(index), steps)

    return draw


def invented_value(source: TableSource, request: RowRequest) -> Value:
    from rollbook.rolling.invent import invent

    allowed = source.picker.allowed(request)
    name = source.run.chooser.words(INVENTED, lambda: invent(source, allowed))
    source.run.note(f"{source.table.id} (invented): {name}")
    return Value(name)
