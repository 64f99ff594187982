"""The tables that a document shows whole, as lines of its plain text."""

from collections.abc import Callable

from rollbook.dice.faces import write_span
from rollbook.errors import RollbookError, refusal, warn
from rollbook.language import english, marks
from rollbook.language.model import Entry, Row, Table, field_text
from rollbook.language.numbering import ROLL_AGAIN, numbering


def shown_table(entry: Entry, name: str) -> Table:
    """What `::: table NAME` shows, given what that name stands for."""
    if not isinstance(entry, Table):
        raise refusal(f"'{name}' is not a table.", f"To roll it here, write <{name}>.")
    return entry


def with_tables(text: str, body: Row, entry_named: Callable[[str], Entry]) -> str:
    """A document's rolled text, with a table for each mark of one. Its rows are as they were typed, unrolled."""
    pieces = text.split(marks.TABLE)
    for position in range(1, len(pieces), 2):
        try:
            pieces[position] = _lines(shown_table(entry_named(pieces[position]), pieces[position]))
        except RollbookError as error:  # paper refuses this, but the rest of the text is still of use
            problem = body.placed(error).problems[0]
            warn(problem._replace(message=f"{problem.message} So it is left out."))
            pieces[position] = ""
    return "".join(pieces)


def _lines(table: Table) -> str:
    numbers = numbering(table)
    rows = [(write_span(span), _row(table, row)) for row, span in zip(table.rows, numbers.spans, strict=True)]
    if numbers.spare:
        rows.append((write_span(numbers.spare), ROLL_AGAIN))
    width = max(len(faces) for faces, _ in rows)
    return "\n".join([f"{table.title} ({numbers.die})", *(f"{faces:>{width}}  {said}" for faces, said in rows)])


def _row(table: Table, row: Row) -> str:
    cells = ((name, field_text(row.fields.get(name, ""))) for name in table.shown_columns)
    details = [f"{english.label(name)}: {cell}" for name, cell in cells if cell]
    if row.when:
        details.append(f"only if {row.when}")
    return f"{row.text} ({'; '.join(details)})" if details else row.text
