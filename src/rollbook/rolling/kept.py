"""A rolled value as JSON data, so that a field can be kept from one roll to the next, and across a restart."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from rollbook.errors import RollbookError
from rollbook.language.values import TYPED, ListValue, RowValue, Value

_DEEPEST = 3


class KeptValue(TypedDict):
    text: str
    plural: NotRequired[str | None]
    article: NotRequired[str | None]
    columns: NotRequired[dict[str, "KeptValue"]]
    own_columns: NotRequired[list[str]]  # those that a row has, for `.full`
    items: NotRequired[list["KeptValue"]]
    rows: NotRequired[list["KeptValue"]]


def kept(value: Value, depth: int = 0) -> KeptValue:
    """A value with all its columns, which rolls any that were not needed yet."""
    if depth > _DEEPEST:
        return {"text": value.text}
    if isinstance(value, ListValue):
        items, rows = ([kept(item, depth + 1) for item in values] for values in (value.items, value.rows))
        return {"text": value.text, "items": items, "rows": rows}
    data: KeptValue = {"text": value.text, "plural": value.plural, "article": value.article, "columns": {}}
    data["own_columns"] = list(value.data or ())
    for name in value.columns or ():
        try:
            data["columns"][name] = kept(value.step(name), depth + 1)
        except RollbookError:  # it needs a name that has ended with its generator
            data["columns"][name] = {"text": ""}
    return data


def restored(data: KeptValue) -> Value:
    if "items" in data:
        return ListValue([restored(item) for item in data["items"]], [restored(row) for row in data["rows"]])
    columns = {name: _constant(restored(column)) for name, column in data.get("columns", {}).items()}
    own = dict.fromkeys(data.get("own_columns", ()), "")
    return RowValue(data["text"], columns or TYPED, data.get("plural"), data.get("article"), own)


def _constant(value: Value) -> Callable[[], Value]:
    return lambda: value
