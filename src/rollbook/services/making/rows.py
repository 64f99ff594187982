"""Changing a table's rows. Each function takes a file's text and gives the new text. Positions count from 0."""

from collections.abc import Mapping, Sequence
from itertools import islice

from rollbook.dice.faces import Faces, Span, read_span
from rollbook.errors import Problem, clip, refusal, warn
from rollbook.services.making.entries import set_key
from rollbook.services.making.ranges import Ranges, faces_of
from rollbook.services.making.typed import as_stored
from rollbook.services.making.written_rows import RowWriter, WrittenRow
from rollbook.yaml_io.revision import only_as_text, safely_written, typed_key, value_of

MAX_ADDED = 10_000
_LIGHTEST, _HEAVIEST = 0.001, 1_000_000


def ranges_of(table: object, rows: Sequence[WrittenRow]) -> Ranges | None:
    """None unless the table has a die of its own, and its rows lie along it in order, with no gap or overlap."""
    die = value_of(table, "die")
    if not isinstance(die, str) or value_of(table, "extends"):
        return None
    spans = [row.span for row in rows if row.span]
    if not spans and (faces := faces_of(die.strip())):
        spans = [(face, face) for face in faces.values[: len(rows)]]
    ranges = Ranges(die.strip(), spans)
    return ranges if ranges.is_whole and len(spans) == len(rows) else None


def _row(writer: RowWriter, position: int) -> WrittenRow:
    if not 0 <= position < len(writer.rows):
        raise refusal("That row is no longer there.")
    return writer.rows[position]


def _spans(writer: RowWriter) -> list[Span]:
    if writer.is_ranged and not all(row.span for row in writer.rows):
        raise only_as_text()
    return [row.span for row in writer.rows if row.span]


def _finished(writer: RowWriter, ranges: Ranges | None) -> str:
    if ranges and ranges.die != value_of(writer.table, "die").strip():
        set_key(writer.revision, writer.table_path, "die", ranges.die)
        warn(Problem("", 0, 0, f"The die had no numbers to spare, so the table is now rolled with a {ranges.die}."))
    return writer.revision.finished()


def add(text: str, table: str, rows: Sequence[str], extended_die: str = "") -> str:
    """Rows go last. `extended_die` is that of the table which this one extends, whose faces they then take over."""
    if not rows:
        raise refusal("Type a row first.")
    if len(rows) > MAX_ADDED:
        raise refusal(f"That is over the limit of {MAX_ADDED:,} rows at once.", "Add them in parts.")
    writer = RowWriter(text, table)
    die = extended_die or str(value_of(writer.table, "die") or "")
    if ranges := ranges_of(writer.table, writer.rows):
        ranges.add(len(rows))
        is_a_face_each = bool(writer.rows) and not writer.is_ranged and max(ranges.widths) == 1
        spans = [] if is_a_face_each else ranges.spans()
    elif writer.is_ranged or (die and not writer.rows):
        spans = _spans(writer) + _free_faces(faces_of(die), _spans(writer), len(rows))
    else:
        spans = []
    writer.append([as_stored(row) for row in rows], spans)
    return _finished(writer, ranges)


def _free_faces(faces: Faces | None, taken: Sequence[Span], wanted: int) -> list[Span]:
    if not faces:
        raise only_as_text()
    free = (face for gap in faces.survey(taken)[0] for face in faces.values if gap[0] <= face <= gap[1])
    found = [(face, face) for face in islice(free, wanted)]
    if len(found) < wanted:
        raise refusal(
            f"{faces.dice.text} has too few numbers left for that.", "Delete a row, or give one fewer numbers."
        )
    return found


def set_text(text: str, table: str, position: int, words: str, columns: Mapping[str, str] = {}) -> str:
    """The row keeps its other keys. A column that is given as empty is taken away."""
    writer = RowWriter(text, table)
    row, stored = _row(writer, position), as_stored(words)
    cells = {
        column: safely_written(as_stored(cell))
        for column, cell in columns.items()
        if as_stored(cell) != str(value_of(row.value, column) or "").strip()
    }
    is_changed = row.text.strip() not in (stored, words)
    if value_of(row.value, "text") is not None:
        path = (*writer.path, row.step)
        if is_changed:
            writer.revision.put((*path, typed_key(row.value, "text")), safely_written(stored))
        for column, cell in cells.items():
            set_key(writer.revision, path, column, cell)
    elif is_changed or cells or (isinstance(row.value, dict) and len(row.value) == 1):
        writer.replace(position, {"text": stored, **cells} if cells else stored)
    return writer.revision.finished()


def set_numbers(text: str, table: str, position: int, numbers: str) -> str:
    """Give one row other die numbers, and leave the rest. This is for an extension, and for mending a gap."""
    writer = RowWriter(text, table)
    span, spans = read_span(numbers), _spans(writer)
    if not span or span[0] > span[1] or not _row(writer, position).span:
        raise refusal(f"'{clip(numbers)}' are not die numbers.", "Type one number, such as 3, or a range, such as 2-4.")
    if span != spans[position] and span in spans:
        raise refusal(f"Another row has {clip(numbers)} already.", "Choose other numbers.")
    spans[position] = span
    writer.renumber(spans)
    return writer.revision.finished()


def delete(text: str, table: str, position: int) -> str:
    writer = RowWriter(text, table)
    _row(writer, position)
    if ranges := ranges_of(writer.table, writer.rows):
        ranges.remove(position)
    writer.remove(position, ranges.spans() if ranges else [])
    return _finished(writer, ranges)


def move(text: str, table: str, position: int, to: int) -> str:
    """Swap a row with another, such as its neighbour. On a die, each keeps as many faces as it had."""
    writer = RowWriter(text, table)
    if _row(writer, position) is _row(writer, to):
        return text
    if ranges := ranges_of(writer.table, writer.rows):
        ranges.swap(position, to)
    writer.swap(position, to, ranges.spans() if ranges else _spans(writer))
    return _finished(writer, ranges)


def reweigh(text: str, table: str, position: int, is_commoner: bool) -> str:
    """On a die, the row gains or loses faces. Otherwise its weight is doubled or halved."""
    writer = RowWriter(text, table)
    row = _row(writer, position)
    if len(writer.rows) == 1 and not value_of(writer.table, "extends"):
        raise refusal("The only row always comes up.", "Add another first.")
    if ranges := ranges_of(writer.table, writer.rows):
        ranges.reweigh(position, is_commoner)
        writer.renumber(ranges.spans())
        return _finished(writer, ranges)
    if writer.is_ranged or value_of(writer.table, "die"):
        raise only_as_text()
    weight = _next_weight(row, is_commoner)
    if not isinstance(row.value, dict):
        writer.replace(position, {"text": row.value, "weight": weight})
    elif value_of(row.value, "text") is None:
        raise only_as_text()
    elif weight == 1 and len(row.value) == 2:
        writer.replace(position, value_of(row.value, "text"))
    else:
        set_key(writer.revision, (*writer.path, row.step), "weight", None if weight == 1 else weight)
    return writer.revision.finished()


def _next_weight(row: WrittenRow, is_commoner: bool) -> float:
    try:
        weight = round(float(value_of(row.value, "weight") or 1) * (2 if is_commoner else 0.5), 10)
    except (TypeError, ValueError) as error:
        raise only_as_text() from error
    if not _LIGHTEST <= weight <= _HEAVIEST:
        raise refusal(f"That row is as {'common' if is_commoner else 'rare'} as it can be made here.")
    return int(weight) if weight.is_integer() else weight
