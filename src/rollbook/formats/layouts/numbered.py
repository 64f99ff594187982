"""Layouts with columns of die numbers: one, several side by side, several for the same results, or the same turned over."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook.dice.faces import OPEN, Span
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.layouts.grid import Grid
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.model import LINK_MARK, Draft, DraftRow, without_marks

_MOST_COLUMNS_TRIED = 5
_MOST_LINES_ACROSS = 200


def proposals(grid: Grid) -> Iterator[Proposal]:
    yield from _down(grid.with_joined_ends() or grid, grid)
    if 1 < len(grid.lines) <= _MOST_LINES_ACROSS and grid.width > 2:
        for proposal in _down(grid.transposed()):
            proposal.layout = "across"
            first = proposal.drafts[0]
            is_plain = headers.names_a_roll(first.die_header) or any(low < high for low, high in first.spans)
            is_on_top = grid.lines[0].cells[-1] in proposal.numbers
            proposal.clue(-0.1 if is_plain or is_on_top else -2, "die numbers seldom run along a line")
            if all(len(draft.rows) > 1 or proposal.drafts[1:] for draft in proposal.drafts):
                yield proposal


def _down(grid: Grid, original: Grid | None = None) -> Iterator[Proposal]:
    numbers = grid.number_columns
    named = [roll for roll in numbers if headers.names_a_roll(grid.header(grid.body_start([roll]))[roll])]
    found = [_one_column(grid, roll) for roll in list(dict.fromkeys([*named, *numbers]))[:_MOST_COLUMNS_TRIED]]
    if found and found[0] and found[0].drafts[0].columns and original:
        found.append(_a_table_a_column(found[0]))
    for rolls in dict.fromkeys(map(tuple, (named, numbers, _spaced(numbers, grid.width)))):
        if len(rolls) > 1:
            found += [_side_by_side(grid, rolls), _die_columns(grid, rolls, grid.body_start(rolls))]
    if len(numbers) > 2:  # the results may be numbers too, and so may the headers
        found.append(_die_columns(grid, numbers[1:], 1))
    for proposal in found:
        if proposal and proposal.drafts:
            if original and grid is not original:  # the two ends of each range, and their headers, were used
                proposal.numbers |= {cell for line in original.lines for cell in line.cells} - {
                    cell for line in grid.lines for cell in line.cells
                }
            yield proposal


def _spaced(numbers: Sequence[int], width: int) -> list[int]:
    return [position for position in numbers if position + 1 not in numbers and position + 1 < width]


def _one_column(grid: Grid, roll: int) -> Proposal | None:
    start = grid.body_start([roll])
    header = grid.header(start)
    results = in_reading_order(grid, [position for position in range(grid.width) if position != roll], start)
    if not results:
        return None
    proposal = Proposal("rows", [])
    rows = rows_of(grid, start, roll, results, proposal)
    proposal.drafts.append(grid.draft(rows, header[roll], [header[position] for position in results]))
    _judge(grid, start, [roll], results, proposal)
    return proposal


def _a_table_a_column(whole: Proposal) -> Proposal:
    """One column of numbers that serves several of results, each rolled by itself. Only the user can tell."""
    (draft,) = whole.drafts
    drafts = []
    for position, name in enumerate([draft.label or draft.title, *draft.columns]):
        rows = [row._replace(cells=[row.cells[position]]) for row in draft.rows]
        title = name or f"{draft.title} {position + 1}"
        drafts.append(
            Draft(title, rows, draft.line, headings=[draft.title, *draft.headings], die_header=draft.die_header)
        )
    return Proposal("lists", drafts, whole.numbers, list(whole.clues), whole.notes, is_only_on_offer=True)


def _side_by_side(grid: Grid, rolls: Sequence[int]) -> Proposal | None:
    """Each roll column has the results after it, or else before it. Neighbours that share one run of faces are one table."""
    ends = [*rolls, grid.width] if rolls[-1] < grid.width - 1 else [-1, *rolls]
    groups = [range(left + 1, right) for left, right in pairwise(ends)]
    if not all(groups):
        return None
    start = grid.body_start(rolls)
    header, proposal = grid.header(start), Proposal("side-by-side", [])
    tables: list[tuple[int, range, list[DraftRow]]] = []
    for roll, results in zip(rolls, groups, strict=True):
        rows = rows_of(grid, start, roll, results, proposal)
        if tables and len(results) <= len(tables[-1][1]) and _interleave(tables[-1][2], rows):
            tables[-1][2].extend(rows)
        elif rows:
            tables.append((roll, results, rows))
    for roll, results, rows in tables:
        names = [header[position] for position in results]
        proposal.drafts.append(grid.draft(rows, header[roll], names, own_title=len(tables) > 1))
    _judge(grid, start, rolls, [position for group in groups for position in group], proposal)
    if len(tables) < len(rolls):
        proposal.clue(0.5, "its columns share one run of faces")
    elif all(headers.names_a_roll(header[roll]) for roll in rolls) or all(_starts_a_die(rows) for _, _, rows in tables):
        proposal.clue(0.2, "each of its columns has a die")
    else:
        proposal.clue(-0.5, "some of its numbers are not die numbers")
    return proposal


def _die_columns(grid: Grid, rolls: Sequence[int], start: int) -> Proposal | None:
    """Several columns of ranges for one list of results: each is a table."""
    results = in_reading_order(grid, [position for position in range(grid.width) if position not in rolls], start)
    if not results or list(rolls) != list(range(rolls[0], rolls[-1] + 1)):
        return None
    header, proposal = grid.header(start), Proposal("die-columns", [])
    for number, roll in enumerate(rolls, 1):
        rows = rows_of(grid, start, roll, results, proposal, wraps=False)
        draft = grid.draft(rows, header[roll], [header[position] for position in results])
        own_label = headers.label_of(dice.without_dice(header[roll]))
        draft.title = own_label if own_label[:1].isalpha() else f"{draft.title} {header[roll] or number}"
        draft.headings, draft.description = grid.surroundings.titles, ""
        if rows:
            proposal.drafts.append(draft)
    _judge(grid, start, rolls, results, proposal)
    has_ranges = any(low < high for draft in proposal.drafts for low, high in draft.spans)
    is_each_whole = all(cells.is_run(draft.spans) and _starts_a_die(draft.rows) for draft in proposal.drafts)
    if is_each_whole and (has_ranges or all(dice.dice_in(header[roll]) for roll in rolls)):
        is_beyond_chance = (
            has_ranges and len(rolls) > 2 and len({max(draft.spans)[1] for draft in proposal.drafts}) == 1
        )
        proposal.clue(1.5 if is_beyond_chance else 0.3, "each column covers a die")
    else:
        proposal.clue(-1, "some of its numbers are not die numbers")
    return proposal


def _starts_a_die(rows: Sequence[DraftRow]) -> bool:
    spans = [span for row in rows for span in row.spans]
    choice = dice.choose(spans, []) if spans else None
    return choice is not None and choice.coverage > 0.9


def _interleave(first: Sequence[DraftRow], second: Sequence[DraftRow]) -> bool:
    """Whether the second lot of rows has faces of its own, and so belongs to the same table as the first."""
    taken, lows = ({row.span[0] for row in rows if row.span} for rows in (first, second))
    return bool(lows and taken) and min(lows) > min(taken) and len(lows & taken) <= len(lows) // 5


def in_reading_order(grid: Grid, positions: Sequence[int], start: int) -> list[int]:
    """The columns of a result, with its text first: one that is headed so, or else the first that is no id or number."""
    header = grid.header(start)

    def rank(position: int) -> int:
        if header[position].lower() in ("result", "text"):
            return 0
        if (
            headers.INDEX.fullmatch(header[position])
            or len(list(filter(None, grid.columns[position][start:]))) < (len(grid.lines) - start) / 3
        ):
            return 3
        return 2 if position in grid.number_columns and not header[position] else 1

    if not positions:
        return []
    text = min(positions, key=rank)
    return [text, *(position for position in positions if position != text)]


def rows_of(
    grid: Grid, start: int, roll: int, results: Sequence[int], proposal: Proposal, wraps: bool = True
) -> list[DraftRow]:
    """The rows that one column numbers. If it `wraps`, a line with nothing in that column carries on the row above."""
    rows: list[DraftRow] = []
    for line, spans in zip(grid.lines[start:], grid.spans[roll][start:], strict=True):
        texts, numbers = [line.cells[position] for position in results], line.cells[roll]
        if spans:
            rows.append(DraftRow(texts, spans[0], more_spans=spans[1:]))
            proposal.numbers.add(numbers)
            if spans != [(0, 0)] and not numbers.isdecimal() and spans != cells.spans_of(numbers):
                low, high = spans[0]
                message = f"'{numbers}' looks like a range that became a date, so it was read as {low}-{high}."
                proposal.notes.append((line.number, message))
        elif wraps and rows and any(texts) and (not numbers or roll in line.merged):
            if not line.merged and _is_a_row_of_its_own(texts, rows[-1].cells):
                continue  # and so it is reported as left out
            new = ["" if position in line.merged else line.cells[position] for position in results]
            joined = [f"{old} {more}".strip() for old, more in zip(rows[-1].cells, new, strict=True)]
            rows[-1] = rows[-1]._replace(cells=joined)
            proposal.joined_lines += 1
            proposal.notes.append((line.number, "This line has no die numbers, so it was joined to the row above."))
    return rows


def _is_a_row_of_its_own(texts: Sequence[str], above: Sequence[str]) -> bool:
    """Words wrap on to another line, but a number does not."""
    pairs = zip(texts[1:], above[1:], strict=True)
    return bool(texts[0]) and any(cell[:1].isdecimal() and old[:1].isdecimal() and len(old) < 12 for cell, old in pairs)


def _judge(grid: Grid, start: int, rolls: Sequence[int], results: Sequence[int], proposal: Proposal) -> None:
    """Add the clues as to whether these columns are die numbers at all."""
    header = grid.header(start)
    spans = [span for draft in proposal.drafts for span in draft.spans]
    has_ranges = any(0 < high - low < 1000 for low, high in spans)
    if dice.dice_in(header[rolls[0]]):
        proposal.clue(1, "its header names a die")
    elif headers.INDEX.fullmatch(header[rolls[0]]):
        proposal.clue(-0.6, "its numbers may only count its lines")
    elif headers.names_a_roll(header[rolls[0]]) and (header[rolls[0]] != "%" or cells.is_run(spans)):
        proposal.clue(0.7, "its header says to roll")
    else:
        measures = [header[roll] for roll in rolls if headers.names_a_measure(header[roll])]
        is_percentile = has_ranges and cells.is_run(spans) and (spans[0][0], spans[-1][1]) == (1, 100)
        if len(measures) > len(rolls) / 3 and not is_percentile:
            proposal.clue(-2.2, f"its numbers are '{measures[0]}', and not die numbers")
        elif 0 not in rolls and 0 in grid.number_columns and headers.names_a_measure(header[0]) and not has_ranges:
            proposal.clue(-2.2, f"it goes by '{header[0]}', and not by a die")
        if not any(_has_words(grid.columns[position][start:]) for position in results):
            proposal.clue(-1.6, "it holds only figures, and no die is named for it")
        if len(spans) < 2 or (not has_ranges and not cells.is_run(spans)):
            proposal.clue(-1.6, "its numbers do not follow one another")
        if len(rolls) == 1 and any(_overlaps_much(draft.spans) for draft in proposal.drafts):
            proposal.clue(-2, "its numbers overlap, and no die is named for it")
        if not _could_be_rolled(spans, grid.surroundings.mentioned_dice()):
            proposal.clue(-2.2, "its numbers are a scale, and no die's")
        if rolls[0] > 0 and not has_ranges and spans != sorted(spans):
            proposal.clue(-1.6, "its numbers are in no order")
    if spans and -OPEN < min(spans)[0] < max(spans)[1] < 1:
        proposal.clue(-3, "no die gives its numbers")
    if len(spans) == 1 and start > 1:
        proposal.clue(-2.5, "only one of its lines has a number")
    if proposal.layout == "die-columns" and any(each in grid.number_columns for each in results[1:]):
        proposal.clue(-0.3, "nothing uses one of its columns of numbers")
    if proposal.joined_lines:
        proposal.clue(-proposal.joined_lines / len(grid.lines), "many of its lines have no die numbers")


def _overlaps_much(spans: Sequence[Span]) -> bool:
    overlaps = [after for before, after in pairwise(sorted(spans)) if after[0] <= before[1]]
    return len(overlaps) >= max(2, len(spans) / 3)


def _could_be_rolled(spans: Sequence[Span], mentioned: Sequence[str]) -> bool:
    """With nothing to say that it is rolled, a table that counts from 0 or less, or downwards, is more likely a scale."""
    if not spans or ((choice := dice.choose(spans, [], mentioned)) and choice.is_named):
        return True
    lowest, highest = min(spans)[0], max(spans)[1]
    counts_down = len(spans) < 6 and spans == sorted(spans, reverse=True) and all(low == high for low, high in spans)
    return not (counts_down and len(spans) > 1) and (
        lowest > 0 or lowest == -OPEN or (lowest, highest) in ((0, 9), (0, 99))
    )


def _has_words(column: Sequence[str]) -> bool:
    """Whether a column says more than numbers, dice and units."""
    sample = [without_marks(cell) for cell in column[:50]]
    wordy = [cell for cell in sample if not re.fullmatch(r"[\W_]*|[-+(]*\d[\W\dd]*[^\W\d]{0,3}\W*|d\d+", cell[:40])]
    return len(wordy) > len(sample) / 3 or any(map(LINK_MARK.search, column[:50]))
