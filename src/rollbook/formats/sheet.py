"""A sheet of cells that may hold several tables, one under another, with titles and headers between them."""

import re
from collections.abc import Sequence

from rollbook.errors import clip, refusal
from rollbook.formats import infer_die
from rollbook.formats.columns import GENERIC, column_spans, like_faces, names_a_roll, names_something_else
from rollbook.formats.grid import MAX_COLUMNS, Grid, Line, Surroundings, with_ranges
from rollbook.formats.model import Reading

MAX_CELLS = 3_000_000
_HEADER_WORDS = re.compile(
    r"(weight|chance|notes?|type|title|category|details?|cost|price|encounter|event|monster|loot)s?", re.IGNORECASE
)
_GUARDED = re.compile(r"^'(?='*[=+\-@\t\r])")


def guard(cell: str) -> str:
    """A cell that a spreadsheet will not run as a formula. `read` takes the apostrophe off again."""
    return "'" + cell if re.match(r"'*[=+\-@\t\r]", cell) else cell


def read(reading: Reading, lines: Sequence[Line], surroundings: Surroundings) -> None:
    lines = [Line(number, [_GUARDED.sub("", cell.strip()) for cell in cells]) for number, cells in lines]
    lines = [
        Line(number, cells[: max(n for n, cell in enumerate(cells, 1) if cell)])
        for number, cells in lines
        if any(cells)
    ]
    width = max((len(line.cells) for line in lines), default=0)
    if width * len(lines) > MAX_CELLS or width > 5 * MAX_COLUMNS:
        raise refusal(
            f"This is over the limit of {MAX_CELLS:,} cells, or {MAX_COLUMNS} columns.", "Split it up.", reading.file
        )
    lines = [Line(number, [*cells, *[""] * (width - len(cells))]) for number, cells in lines]
    lines = with_ranges(lines)
    key = _key_column(lines, len(lines[0].cells) if lines else 0)
    if key is None:
        _unnumbered(reading, lines, surroundings)
        return
    above: list[Line] = []
    body: list[Line] = []
    waiting: list[Line] = []
    first = 0
    for line, span in zip(lines, column_spans([line.cells[key] for line in lines]), strict=True):
        if not span:
            waiting.append(line)
            continue
        heading = any(each.cells[key] or not body for each in waiting) or len(waiting) > 1
        if (
            not body
            or (span[0] <= first and len(body) > 1 and (heading or span[0] == first))
            or _new_header(waiting, above, key)
        ):
            tail = next((n for n, each in enumerate(waiting) if each.cells[key] or not body), len(waiting))
            _table(reading, above, [*body, *waiting[:tail]], surroundings, key)
            above, body, waiting, first = waiting[tail:], [], [], span[0]
        body += [*waiting, line]
        waiting = []
    _table(reading, above, [*body, *waiting], surroundings, key)


def _new_header(waiting: Sequence[Line], above: Sequence[Line], key: int) -> bool:
    return any(
        infer_die.dice_in(line.cells[key]) and all(line.cells != each.cells for each in above) for line in waiting[-3:]
    )


def _key_column(lines: Sequence[Line], width: int) -> int | None:
    """The column of die numbers by which the sheet is split into tables."""
    numeric = []
    for column in range(width):
        cells = [line.cells[column] for line in lines]
        spans = column_spans(cells)
        start = next((n for n, span in enumerate(spans) if span), None)
        if start is not None:
            named = start > 0 and names_a_roll(cells[start - 1])
            found = list(filter(None, spans))
            mostly = len(found) >= 0.5 * sum(map(bool, cells[start:]))
            other = any(
                sum(map(bool, line.cells)) > 1 and names_something_else(line.cells[column])
                for line in lines[:start][-3:]
            )
            weighted = cells[start - 1].lower() == "id" and "weight" in map(str.lower, lines[start - 1].cells)
            if weighted:
                continue
            if named or (mostly and like_faces(found) and not other):
                numeric.append((not named, column))
    return min(numeric)[1] if numeric else None


def _titled(reading: Reading, above: Sequence[Line], surroundings: Surroundings) -> Surroundings:
    """The first short line above a table is its title, unless another names its die."""
    texts = [(line.number, " ".join(filter(None, line.cells))) for line in above]
    short = [
        text
        for _, text in texts
        if len(text.partition(" (")[0]) <= 80 and not re.match(r"#.*: ", text) and infer_die.without_dice(text)
    ]
    short = [text for text in short if not re.match(r"roll\b", text, re.IGNORECASE)] or short
    title = next((text for text in reversed(short) if infer_die.dice_in(text) and text[-1] != "."), None)
    title = title or next((text for text in reversed(short) if text[-1] != "."), None)
    for number, text in texts:
        if text != title and infer_die.without_dice(text):
            reading.note(number, f"Not part of a table: {clip(text)}")
    return Surroundings(
        [*filter(None, [title]), *surroundings.titles],
        " ".join([*(text for _, text in texts[::-1]), surroundings.prose]),
    )


def _table(reading: Reading, above: Sequence[Line], body: Sequence[Line], surroundings: Surroundings, key: int) -> None:
    if not body:
        return
    header: list[str] = []
    if above and (
        sum(map(bool, above[-1].cells)) > 1
        or not infer_die.without_dice(above[-1].cells[key])
        or GENERIC.fullmatch(above[-1].cells[key])
    ):
        header, above = above[-1].cells, above[:-1]
    titled = _titled(reading, above, surroundings)
    grid = Grid(reading, header, body, titled)
    found = grid.rolled() or grid.weighted() or grid.plain()
    for draft in found if len(titled.titles) == len(surroundings.titles) else ():
        draft.title = (
            draft.context[0] if not draft.columns else ""
        ) or draft.title  # a header says more than a file's name
    for draft in found:
        draft.stated = draft.stated or infer_die.dice_in(titled.titles[0])
    reading.drafts += found


def _unnumbered(reading: Reading, lines: Sequence[Line], surroundings: Surroundings) -> None:
    widths = [sum(map(bool, line.cells)) for line in lines]
    start = (
        next((n for n, width in enumerate(widths[:6]) if width > 1), 0)
        if sum(w > 1 for w in widths) > len(widths) / 2
        else 0
    )
    surroundings, lines = _titled(reading, lines[:start], surroundings), lines[start:]
    if across := Grid(reading, [], lines, surroundings).transposed():
        reading.drafts += across
    elif lines:
        cells = list(filter(None, lines[0].cells))
        known = any(
            GENERIC.fullmatch(cell.removesuffix("s")) or _HEADER_WORDS.fullmatch(cell) or names_a_roll(cell)
            for cell in cells
        )
        like_a_header = len(cells) > 1 and all(len(cell) <= 24 and cell[-1] not in ".!?" for cell in cells)
        headed = len(lines) > 1 and (known or like_a_header or cells[0].casefold() == surroundings.titles[0].casefold())
        if headed and not known:
            reading.note(lines[0].number, f"Taken as the header, not as a row: {clip(', '.join(cells))}")
        grid = Grid(reading, lines[0].cells if headed else [], lines[headed:], surroundings)
        reading.drafts += grid.weighted() or grid.plain()
