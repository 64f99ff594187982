"""Text whose numbers come before all its rows, or are typed after a d."""

import pytest
import yaml

from rollbook.formats import importing

ROWS = {1: "A loose plank", 2: "A toll", 3: "A sleeping troll", 4: "High water"}


def tables_in(name: str, text: str) -> dict[str, object]:
    pack = yaml.safe_load(importing.convert([(name, text.encode())]).text)
    return {name: table["rows"] for name, table in pack["tables"].items()}


@pytest.mark.parametrize(
    "rows",
    [
        "A loose plank\nA toll\nA sleeping troll\nHigh water",
        "A loose\nplank\nA toll\nA sleeping\ntroll\nHigh water",
        "A loose plank\n\nA toll\n\nA sleeping\ntroll\n\nHigh water",
        "Result\nA loose plank\nA toll\nA sleeping troll\nHigh water",
    ],
)
def test_numbers_are_paired_with_the_rows_after_them(rows: str) -> None:
    assert list(tables_in("paste.txt", f"1d4\n\nBridge trouble\n\n1\n2\n3\n4\n\n{rows}\n").values()) == [ROWS]


def test_numbers_are_not_paired_with_too_many_rows() -> None:
    imported = importing.convert([("paste.txt", b"d4\n1\n2\n3\n4\nAsh\nElm\nFir\nOak\nYew\nBox\n")])
    assert any(table.doubts for table in imported.tables) or imported.notes


@pytest.mark.parametrize(
    ("name", "lead", "gap"), [("a.md", "d{}.", "\n"), ("a.md", "**d{}.**", "\n\n"), ("a.txt", "d{}.", "\n")]
)
def test_numbers_may_follow_a_d(name: str, lead: str, gap: str) -> None:
    rows = gap.join(f"{lead.format(face)} {row}" for face, row in ROWS.items())
    assert tables_in(name, f"Bridge:\n\n{rows}\n") == {"bridge": ROWS}
