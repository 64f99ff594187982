"""A table or generator as data, with its die numbers and chances."""

from typing import Any

from rollbook.tables.model import Entry, Table
from rollbook.tables.numbering import chances, fraction, numbering


def shown(entry: Entry) -> dict[str, Any]:
    data: dict[str, Any] = {
        "id": entry.id,
        "title": entry.title,
        "description": entry.description,
        "die": None,
        "rows": [],
    }
    if not isinstance(entry, Table):
        return data | {
            "fields": {name: row.text for name, row in entry.fields.items()},
            "text": entry.text and entry.text.text,
        }
    if not entry.rows:
        return data
    numbers = numbering(entry)
    rows = [
        {
            "text": row.text,
            "range": list(span),
            "chance": fraction(chance),
            "fields": row.fields,
            "tags": list(row.tags),
        }
        for row, span, chance in zip(entry.rows, numbers.spans, chances(entry), strict=True)
    ]
    return data | {"die": numbers.die, "rows": rows, "roll_again": numbers.spare, "repeats": entry.repeats}
