"""Layouts with no column of die numbers: weights, plain rows, a list in each column, or a result in each cell."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook.errors import clip
from rollbook.formats.blocks import Line
from rollbook.formats.layouts import cells, dice, headers, lists, numbered
from rollbook.formats.layouts.grid import MOST_HEADER_LINES, Grid
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.leads import lead_of
from rollbook.formats.model import DraftRow

_LONGEST_HEADER = 24
_MOST_COLUMNS_TRIED = 8
_LINES_SAMPLED = 500
_ABOUT_THE_TABLE = re.compile(
    r"(?i)(?:^|(?<=[.!?:] ))(?:(?:roll|throw)\b[^.!?]*|[^.!?]*\b(?:table|chart|below|following|random\w*)\b[^.!?]*|[^.!?]*:$|.{0,20}$)"
)


def proposals(grid: Grid) -> Iterator[Proposal]:
    start, is_guess = body_start(grid)
    for proposal in filter(None, (_plain(grid, start), _lists(grid, start), _cells(grid, start))):
        if is_guess:
            words = clip(", ".join(filter(None, grid.lines[0].cells)))
            proposal.notes.append((grid.lines[0].number, f"Taken as the header, not as a row: {words}"))
        yield proposal
    yield from _self_numbered(grid)
    for position in range(grid.width if grid.width > 1 else 0):
        is_headed = any(map(headers.WEIGHT.fullmatch, grid.columns[position][:MOST_HEADER_LINES]))
        if by_words := _weighted_by_words(grid, position, start):
            yield by_words
        elif (is_headed or position < _MOST_COLUMNS_TRIED) and (weighted := _weighted(grid, position, start)):
            yield weighted


def body_start(grid: Grid) -> tuple[int, bool]:
    """How many lines are header, and whether that is only a guess from how the first one looks."""
    first = list(filter(None, grid.lines[0].cells))
    if len(grid.lines) < 2:
        return int(
            len(first) > 1 and all(headers.is_known(cell) or headers.names_a_roll(cell) for cell in first)
        ), False
    is_known = any(
        headers.is_known(cell) or headers.names_a_roll(cell) for cell in first if len(cell) <= _LONGEST_HEADER
    )
    if grid.has_header or is_known or first[0].casefold() == grid.surroundings.title.casefold():
        second = list(filter(None, grid.lines[1].cells))
        has_two = len(grid.lines) > 2 and len(second) > 1 and all(map(headers.is_known, second))
        return 2 if has_two else 1, False
    if grid.width == 1:
        is_a_header = lists.first_is_a_title(grid.columns[0], grid.surroundings.title)
        return int(is_a_header), is_a_header
    like_a_header = len(first) > 1 and all(
        len(cell) <= _LONGEST_HEADER and cell[-1] not in ".!?" and not cell[0].isdecimal() for cell in first
    )
    return (1, True) if like_a_header else (0, False)


def _die_sizes(grid: Grid, start: int) -> set[int]:
    """The number of faces of each die that is named in the header, the title or words before the grid that say to roll it."""
    texts = (*grid.header(start), grid.surroundings.title, *_ABOUT_THE_TABLE.findall(grid.surroundings.prose))
    named = [die for text in texts for die in dice.dice_in(text)]
    return {len(faces.values) for die in named[:6] if (faces := dice.faces_of(die))}


def _in_reading_order(grid: Grid, positions: Sequence[int], start: int) -> list[int]:
    """A column of a few words that repeat, or of rarities, sorts the results. It is not their text, if another can be."""

    def only_sorts(position: int) -> bool:
        column = cells.filled_down(grid.columns[position][start : start + _LINES_SAMPLED])
        return len(set(column)) <= len(column) / 2 or all(map(cells.rarity_of, column))

    wordy = [each for each in positions if each not in grid.number_columns and not only_sorts(each)]
    is_first_a_sorter = bool(positions and wordy) and only_sorts(positions[0])
    return numbered.in_reading_order(
        grid, list(dict.fromkeys([*wordy[:1], *positions])) if is_first_a_sorter else positions, start
    )


def _plain(grid: Grid, start: int) -> Proposal:
    header, body = grid.header(start), grid.lines[start:]
    results = _in_reading_order(grid, range(grid.width), start)
    rows = [DraftRow([line.cells[position] for position in results]) for line in body]
    proposal = Proposal("plain", [grid.draft(rows, "", [header[position] for position in results])])
    heads_its_section = bool(header[0]) and header[0].casefold() in grid.surroundings.title.casefold()
    if grid.surroundings.is_linked:
        proposal.clue(0.6, "it has an id")
    elif len(body) in _die_sizes(grid, start):
        proposal.clue(0.6, "a die that is named has a face for each row")
    elif grid.width == 1 and len(body) > 2 and (heads_its_section or headers.is_known(header[0])):
        proposal.clue(0.6, "it is one column, headed like a table")
    return proposal


def _lists(grid: Grid, start: int) -> Proposal | None:
    if grid.width < 2:
        return None
    header = grid.header(start)
    columns = [column[start:] for column in grid.columns]
    drafts = [
        grid.draft([DraftRow([cell]) for cell in column if cell], "", [name], own_title=True)
        for name, column in zip(header, columns, strict=True)
        if any(column)
    ]
    proposal = Proposal("lists", drafts)
    lengths = [len(draft.rows) for draft in drafts]
    is_solid = len(drafts) == len(columns) and all(
        all(column[:length]) for column, length in zip(columns, lengths, strict=True)
    )
    if is_solid and (max(lengths) > lengths[0] or len(set(lengths)) > 2):
        proposal.clue(0.7 if _die_sizes(grid, start) & set(lengths) else 0.2, "its columns end at different lengths")
    elif is_solid and start and not any(map(headers.is_known, header)) and _are_all_sentences(columns):
        proposal.clue(0.2, "every column holds whole results")
    else:
        proposal.clue(-0.1, "it has no die numbers, and no die is named for it")
    return proposal if drafts else None


def _are_all_sentences(columns: list[list[str]]) -> bool:
    return all(re.fullmatch(r"[^a-z].* .*[.!?]", cell[:500]) for column in columns for cell in column[:50] if cell)


def _cells(grid: Grid, start: int) -> Proposal | None:
    if grid.width < 2:
        return None
    rows = [DraftRow([cell]) for column in grid.columns for cell in column[start:] if cell]
    proposal = Proposal("cells", [grid.draft(rows, "", [" ".join(dict.fromkeys(filter(None, grid.header(start))))])])
    if len(rows) in _die_sizes(grid, start):
        proposal.clue(0.55, "a die that is named has a face for each cell")
    else:
        proposal.clue(-0.2, "it has no die numbers, and no die is named for it")
    return proposal


def _self_numbered(grid: Grid) -> Iterator[Proposal]:
    """Cells that hold their own numbers, such as `1. Tall`."""
    start = 0 if lead_of(grid.lines[0].cells[0]) else 1
    lines = []
    for position in range(grid.width):
        for line in grid.lines[start:]:
            lead = lead_of(line.cells[position])
            if lead and lead.rest:
                lines.append(Line(line.number, [lead.numbers, lead.rest]))
            elif line.cells[position]:
                return
    if len(lines) > 2:
        header = Line(grid.lines[0].number, [" ".join(grid.header(start)).strip(), ""])
        for proposal in numbered.proposals(Grid([header, *lines], grid.surroundings)):
            if proposal.layout == "rows":
                proposal.layout = "cells"
                proposal.numbers |= {cell for line in grid.lines[start:] for cell in line.cells}
                yield proposal


def _only_counts(numbers: Sequence[float | None]) -> bool:
    return len(numbers) > 2 and all(before and after and before < after for before, after in pairwise(numbers))


def _weighted_by_words(grid: Grid, column: int, start: int) -> Proposal | None:
    """Words such as Common and Rare stay a column, and are weights only under a header such as Frequency, or if asked."""
    typed = grid.columns[column][start:]
    if not any(map(cells.rarity_of, typed[:20])):
        return None
    weights = [cells.rarity_of(cell) for cell in typed]
    if weights.count(None) > len(weights) / 3:
        return None
    header, body = grid.header(start), grid.lines[start:]
    results = [*_in_reading_order(grid, [each for each in range(grid.width) if each != column], start), column]
    rows = [
        DraftRow([line.cells[each] for each in results], None, weight or 1)
        for line, weight in zip(body, weights, strict=True)
    ]
    name = header[column] or f"column {column + 1}"
    proposal = Proposal("weights", [grid.draft(rows, "", [header[each] for each in results])], weight_column=name)
    scale = sorted(
        {(weight, cell.lower()) for weight, cell in zip(weights, typed, strict=True) if weight}, reverse=True
    )
    proposal.drafts[0].decisions.append(
        f"weights from '{name}': " + ", ".join(f"{word} {weight}" for weight, word in scale)
    )
    for line, weight, cell in zip(body, weights, typed, strict=True):
        if not weight:
            proposal.notes.append((line.number, f"'{clip(cell)}' is no word for how rare a row is, so it was given 1."))
    if headers.WEIGHT.fullmatch(header[column]):
        proposal.clue(1.2, "its header says that they are weights")
    else:
        proposal.clue(-0.5, "it has no die numbers, and no die is named for it")
    return proposal


def _weighted(grid: Grid, column: int, start: int) -> Proposal | None:
    top = grid.columns[column][:MOST_HEADER_LINES]
    start = next((index + 1 for index, cell in enumerate(top) if headers.WEIGHT.fullmatch(cell)), start)
    header, body, typed = grid.header(start), grid.lines[start:], grid.columns[column][start:]
    if not any(cells.weights_of(typed[:20])):
        return None
    weights = cells.weights_of(typed)
    if len([weight for weight in weights if weight is not None]) <= len(list(filter(None, typed))) / 2:
        return None
    results = _in_reading_order(grid, [position for position in range(grid.width) if position != column], start)
    name = header[column] or f"column {column + 1}"
    proposal = Proposal("weights", [], {*typed, header[column]}, weight_column=name)
    are_percentages = all(cell.endswith("%") for cell in typed if cell)
    rows = []
    for line, weight in zip(body, weights, strict=True):
        texts, cell = [line.cells[position] for position in results], line.cells[column]
        why_not = ""
        if line is body[-1] and re.fullmatch(r"totals?:?|sum|", texts[0].lower()):
            why_not = f"Skipped the last row, which looks like a total: {clip(' '.join(line.cells))}"
        elif not texts[0]:
            why_not = f"Skipped a row with no text: {clip(' '.join(line.cells))}"
        elif not cell:
            proposal.notes.append((line.number, f"'{clip(texts[0])}' has no weight, so it was given 1."))
        elif not weight or not cells.LIGHTEST <= weight <= cells.HEAVIEST:
            why_not = f"Skipped '{clip(' '.join(texts))}': '{clip(cell)}' is not a weight above 0."
        if why_not:
            proposal.notes.append((line.number, why_not))
            proposal.numbers.update(texts)
        else:
            rows.append(DraftRow(texts, None, weight or 1))
    draft = grid.draft(rows, "", [header[position] for position in results])
    draft.decisions.append(f"weights from '{name}'" if header[column] else f"weights from {name}")
    proposal.drafts.append(draft)
    total = sum(row.weight for row in rows)
    if header[column].lower().startswith("weight") and headers.GOODS.search(" ".join(header)):
        proposal.clue(-0.3, "its weights may be how heavy things are")
    elif headers.WEIGHT.fullmatch(header[column]):
        proposal.clue(1.2, "its header says that they are weights")
    elif (
        not start
        and grid.width == 2
        and all(cell.isdecimal() and cell.strip("0") for cell in typed)
        and not _only_counts(weights)
    ):
        proposal.clue(0.1, "a number beside each result is most often its weight")
        proposal.is_weighted_by_a_guess = True
    elif not (are_percentages and abs(total - 100) < 2):
        proposal.clue(-0.5, "nothing says that its numbers are weights")
    if (are_percentages or headers.WEIGHT.fullmatch(header[column])) and (
        abs(total - 100) < 2 or abs(total - 1) < 0.02
    ):
        proposal.clue(0.8, "its chances make a whole")
    return proposal if rows else None
