"""A sheet of cells as blocks. It may hold several tables, under or beside one another, with titles between them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise

from rollbook.dice.faces import Span
from rollbook.errors import refusal
from rollbook.formats.blocks import CAPTION, MAX_CELLS, MAX_COLUMNS, Block, GridBlock, Heading, Line, Prose
from rollbook.formats.layouts import dice, headers
from rollbook.formats.layouts.cells import column_spans, is_run, runs_in, weight_of

_GUARDED = re.compile(r"^'(?='*[=+\-@\t\r])")
_BREAK = re.compile(r"(?i)\s*<br ?/?>\s*")
_LONGEST_TITLE = 80
_LINES_SAMPLED = 300
_MOST_TITLE_LINES = 6


def blocks(lines: Sequence[Line], file: str) -> Iterator[Block]:
    lines = [line._replace(cells=list(map(_cleaned, line.cells))) for line in lines]
    lines = [line for line in lines if any(line.cells)]
    used = sorted({position for line in lines for position, cell in enumerate(line.cells) if cell})
    width = used[-1] + 1 if used else 0
    if width * len(lines) > MAX_CELLS or width > 5 * MAX_COLUMNS:
        raise refusal(f"This is over the limit of {MAX_CELLS:,} cells, or {MAX_COLUMNS} columns.", "Split it up.", file)
    lines = [line._replace(cells=[*line.cells, *[""] * (width - len(line.cells))][:width]) for line in lines]
    for part in _side_by_side(lines, used):
        key = _key_column(part)
        for above, body in _unnumbered_tables(part) if key is None else _numbered_tables(part, key):
            yield from _titles(above)
            if body:
                yield GridBlock(body[0].number, body)


def _cleaned(cell: str) -> str:
    """A cell without the apostrophe that keeps it from being a formula, or a line break that was typed as HTML."""
    cell = _GUARDED.sub("", cell.strip())
    if "<" in cell:
        cell = (
            _BREAK.sub(
                lambda found: "\n" if cell[: found.start()].endswith((".", "!", "?", ":")) else " ", cell[:100_000]
            )
            + cell[100_000:]
        )
    return cell


def _side_by_side(lines: Sequence[Line], used: Sequence[int]) -> list[Sequence[Line]]:
    """The parts that empty columns set apart, if each has die numbers or weights of its own."""
    runs = [[position for _, position in run] for _, run in groupby(enumerate(used), lambda pair: pair[1] - pair[0])]
    if len(runs) < 2 or min(map(len, runs)) < 2:
        return [lines] if lines else []
    parts: list[Sequence[Line]] = []
    for run in runs:
        part = [
            Line(
                line.number, line.cells[run[0] : run[-1] + 1], frozenset(position - run[0] for position in line.merged)
            )
            for line in lines
        ]
        parts.append([line for line in part if any(line.cells)])
    is_each_a_table = all(_key_column(part) is not None or any(map(_heads_weights, part[:6])) for part in parts)
    return parts if is_each_a_table else [lines]


def _heads_weights(line: Line) -> bool:
    return _filled(line) > 1 and any(map(headers.WEIGHT.fullmatch, line.cells))


def _filled(line: Line) -> int:
    return len(line.cells) - line.cells.count("")


def _key_column(lines: Sequence[Line]) -> int | None:
    """The column of die numbers by which the sheet is split into tables: the first that is headed so, or looks so."""
    unnamed = None
    for position in range(len(lines[0].cells)):
        column = [line.cells[position] for line in lines[:_LINES_SAMPLED]]
        spans = column_spans(column)
        found = [cell[0] for cell in spans if cell]
        if not found:
            continue
        start = next(index for index, cell in enumerate(spans) if cell)
        header = column[start - 1] if start else ""
        if headers.names_a_roll(header) and header != "%":
            return position
        is_measure = headers.names_a_measure(header) and _filled(lines[start - 1]) > 1
        is_mostly_numbers = len(found) >= len(list(filter(None, column[start:]))) / 2
        if unnamed is None and is_mostly_numbers and not is_measure and _are_in_order(found):
            unnamed = position if is_run(list(set(found))) or any(low < high for low, high in found) else None
    return unnamed


def _are_in_order(spans: Sequence[Span]) -> bool:
    """Die numbers mostly rise from line to line, or mostly fall. Weights and scores wander."""
    steps = [after[0] - before[0] for before, after in pairwise(spans)]
    rises, falls = len([step for step in steps if step > 0]), len([step for step in steps if step < 0])
    repeats = len(steps) - rises - falls
    is_a_first_die = not falls and rises > 0  # with a second beside it
    starts_at_an_end = bool(steps) and (spans[0][0] <= 2 or spans[0] in (min(spans), max(spans)))
    return is_a_first_die or (starts_at_an_end and max(rises, falls) >= 0.6 * len(steps) and repeats <= len(steps) / 4)


def _numbered_tables(lines: Sequence[Line], key: int) -> Iterator[tuple[Sequence[Line], Sequence[Line]]]:
    """Each table's title lines, and its grid. A new one starts where the numbers start again, or under a new die."""
    above: list[Line] = []
    body: list[Line] = []
    waiting: list[Line] = []  # lines with no numbers, which may end this table or head the next
    first = latest = 0
    is_one_grid = cache(lambda: _is_second_die(lines, key) or _has_a_column_of_names(lines, key))
    for line, spans in zip(lines, column_spans([line.cells[key] for line in lines]), strict=True):
        if not spans or key in line.merged:
            waiting.append(line)
            continue
        low = spans[0][0]
        has_heading = len(waiting) > 1 or any(other.cells[key] for other in waiting)
        starts_again = low <= first and len(body) > 1 and (has_heading or low == first < latest) and not is_one_grid()
        has_new_die = any(
            dice.dice_in(other.cells[key]) and all(other.cells != title.cells for title in above)
            for other in waiting[-3:]
        )
        if not body or starts_again or has_new_die:
            tail = next((index for index, other in enumerate(waiting) if other.cells[key]), len(waiting)) if body else 0
            if body:
                yield _with_header(above, [*body, *waiting[:tail]], key)
            above, body, waiting, first = waiting[tail:], [], [], low
        body += [other for other in waiting if all(other.cells != title.cells for title in above[-1:])]
        body.append(line)
        waiting, latest = [], low
    yield _with_header(above, [*body, *waiting], key)


def _is_second_die(lines: Sequence[Line], key: int) -> bool:
    """Whether the column before the key has die numbers too, so that the key's start again under each of those."""
    before = [line.cells[key - 1] for line in lines[:_LINES_SAMPLED] if key and line.cells[key - 1]]
    return len([cell for cell in before if cell.isdecimal()]) > max(1, len(before) / 2)


def _has_a_column_of_names(lines: Sequence[Line], key: int) -> bool:
    """Whether a column near the key says which table each line is of."""
    body = [line for line in lines if line.cells[key][:1].isdecimal()]
    return len(body) >= len(lines) - _MOST_TITLE_LINES and any(
        len(runs_in([line.cells[position] for line in body])) > 1
        for position in range(max(key, min(3, len(lines[0].cells))))
    )


def _with_header(above: Sequence[Line], body: Sequence[Line], key: int) -> tuple[Sequence[Line], Sequence[Line]]:
    """The title lines, and the body with the header lines that stood among them."""
    start = len(above)
    while start and _filled(above[start - 1]) > 1:
        start -= 1
    if (
        start == len(above) > 0
        and headers.GENERIC.fullmatch(dice.without_dice(above[-1].cells[key]))
        and above[-1].cells[key]
    ):
        start -= 1
    return above[:start], [*above[start:], *body]


def _unnumbered_tables(lines: Sequence[Line]) -> Iterator[tuple[Sequence[Line], Sequence[Line]]]:
    """Each table's title lines, and its grid. Another starts at a new header for weights, or a title among weighted rows."""
    if len([line for line in lines if _filled(line) > 1]) <= len(lines) / 2:
        yield (), lines
        return
    top = next((index for index, line in enumerate(lines[:_MOST_TITLE_LINES]) if _filled(line) > 1), 0)
    is_titled = top > 0 and all(_is_a_weighted_row(line) for line in lines if _filled(line) > 1)
    starts = [top]
    for index in range(top + 2, len(lines)):
        follows_a_title = is_titled and _filled(lines[index - 1]) == 1 < _filled(lines[index])
        if follows_a_title or (index > top + 2 and _heads_weights(lines[index])):
            starts.append(index)
    title_start = 0
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        end = following or len(lines)
        while following and end > start + 1 and _filled(lines[end - 1]) == 1:
            end -= 1
        yield lines[title_start:start], lines[start:end]
        title_start = end


def _is_a_weighted_row(line: Line) -> bool:
    return _filled(line) == 2 and len([cell for cell in line.cells if weight_of(cell[:40]) is not None]) == 1


def _titles(above: Sequence[Line]) -> Iterator[Block]:
    """The last short line above a table is its title, unless another names its die."""
    texts = [Prose(line.number, " ".join(filter(None, line.cells))) for line in above]
    short = [prose for prose in texts if _could_be_a_title(prose.text)]
    short = [prose for prose in short if not re.match(r"(?i)roll\b", prose.text)] or short
    with_a_die = [prose for prose in short if dice.dice_in(prose.text)]
    title = (with_a_die or short)[-1] if short else None
    if not title:
        yield Heading(0, CAPTION, "")
    for prose in texts:
        yield Heading(prose.line, CAPTION, prose.text.lstrip("# ")) if prose is title else prose


def _could_be_a_title(text: str) -> bool:
    is_labelled = re.match(r"(?i)#.*: |(description|notes?|source|author): ", text)
    is_short = len(text.partition(" (")[0]) <= _LONGEST_TITLE
    return is_short and not is_labelled and not text.endswith(".") and bool(dice.without_dice(text))
