"""Plain text as blocks, as it is pasted from a blog or a PDF: numbered lines become grids."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, takewhile, zip_longest

from rollbook.formats.blocks import CAPTION, Block, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts import dice
from rollbook.formats.leads import Lead, lead_of, without_ds
from rollbook.formats.readers import sheet, text_columns, text_lists
from rollbook.formats.readers.text_lists import BULLET, joined

_UNDERLINE = re.compile(r"[-=_*~#|+ ]{3,}")
_CAPTION = re.compile(r"(?!Roll\b|Then\b|Examples?\b)[A-Z][\w'’-]*( [\w'’-]+){0,2}( \(\d*d\d+\))?:")
_FEWEST_IN_A_RUN = 4
_WIDEST_SLIP = 3  # after a wider gap, a number is more likely part of other words
_FULL_LINE = 40  # a shorter line did not wrap


def blocks(source: str, file: str) -> Iterator[Block]:
    lines = without_ds([line.strip() for line in source.split("\n")])
    return _blocks(text_columns.paired([Item(number, line) for number, line in enumerate(lines, 1)]), file)


def with_typed_tables(document: Sequence[Block], file: str) -> list[Block]:
    """A document with the tables that were typed as plain lines, such as `1-3 Goblins`, made into grids."""
    found: list[Block] = []
    for is_typed, group in groupby(_without_ds(document), _has_numbered_lines):
        run = list(group)
        lines = [
            Item(block.line + offset, line.strip())
            for block in run
            if is_typed and isinstance(block, Prose)
            for offset, line in enumerate(block.text.split("\n"))
        ]
        if len([line for line in lines if lead_of(line.text)]) >= max(3, len(lines) / 3):
            found += [block for block in _blocks(lines, file) if not isinstance(block, Heading) or block.text]
        else:
            found += run
    return [_as_caption(block, following) for block, following in zip_longest(found, found[1:])]


def _as_caption(block: Block, following: Block | None) -> Block:
    """A few words and a colon, such as "Marsh (d2):", are the title of the numbered lines after them."""
    is_numbered = isinstance(following, GridBlock) or (isinstance(following, ListBlock) and following.start is not None)
    if is_numbered and isinstance(block, Prose) and _CAPTION.fullmatch(block.text):
        return Heading(block.line, CAPTION, block.text.rstrip(":"))
    return block


def _without_ds(document: Sequence[Block]) -> Iterator[Block]:
    for _, group in groupby(document, lambda block: isinstance(block, Prose)):
        run = list(group)
        lines = iter(without_ds([line for block in run if isinstance(block, Prose) for line in block.text.split("\n")]))
        for block in run:
            if isinstance(block, Prose):
                yield Prose(block.line, "\n".join(islice(lines, block.text.count("\n") + 1)))
            else:
                yield block


def _has_numbered_lines(block: Block) -> bool:
    return isinstance(block, Prose) and any(map(lead_of, block.text.split("\n")))


def _blocks(typed: Sequence[Item], file: str) -> Iterator[Block]:
    lines = [
        Item(number, re.sub(r"^[dD]\d+(?=[A-Z][a-z])", r"\g<0> ", line))
        for number, line in typed
        if not _UNDERLINE.fullmatch(line)
    ]
    if len([line for line in lines if lead_of(line.text)]) <= len(lines) // 4 + 1:
        lines = [Item(number, part) for number, line in lines for part in _run_on(line)]
    leads = _real_leads([lead_of(line.text) for line in lines])
    if len(list(filter(None, leads))) < 2:
        yield from text_lists.blocks(lines)
        return
    rows: list[Line] = []
    loose: list[Item] = []  # the lines since the last numbered one
    before: Lead | None = None
    for line, lead in [*zip(lines, leads, strict=True), (None, None)]:
        if line and not lead:
            loose.append(line)
            continue
        if rows:
            loose = _join_wrapped(rows[-1], loose, before, lead)
        last_bullet = max((index for index, other in enumerate(loose) if BULLET.match(other.text)), default=0)
        if last_bullet or not lead:  # the numbered lines end here
            yield from sheet.blocks(_unfolded(rows), file)
            rows = []
        if last_bullet:
            yield from text_lists.blocks(loose[: last_bullet + 1])
            loose = loose[last_bullet + 1 :]
        if line and lead:
            rows += [Line(number, _cells(words)) for number, words in loose if words]
            rows.append(Line(line.line, [lead.numbers, *_cells(lead.rest)]))
        else:
            yield from (Prose(number, words) for number, words in loose if words)
        loose, before = [], lead


def _join_wrapped(row: Line, loose: list[Item], before: Lead | None, following: Lead | None) -> list[Item]:
    """Add to a row those of the lines after it that are the rest of it, and give the others."""
    goes_on = before and following and following.span[0] > before.span[0]
    if goes_on and not any(_is_header(line.text) for line in loose):
        wrapped = len(loose)
    else:
        wrapped = _wrapped_at_the_end(row.cells[-1], loose, title_follows=following is not None)
    if more := " ".join(line.text for line in loose[:wrapped] if line.text):
        row.cells[-1] = joined(row.cells[-1], more)
    return loose[wrapped:]


def _wrapped_at_the_end(row: str, loose: Sequence[Item], title_follows: bool) -> int:
    """How many of the lines after a table's last row are the rest of that row."""
    last = max((index for index, line in enumerate(loose) if line.text), default=0)
    for count, (_, line) in enumerate(loose):
        plainly_goes_on = not row or (line[:1].islower() and not dice.DIE.match(line))
        if not plainly_goes_on:
            row_is_whole = row[-1] in '.!?"”)' or len(row) < _FULL_LINE
            if not line or row_is_whole or _is_header(line) or (title_follows and count == last):
                return count
        row = line
    return len(loose)


def _run_on(line: str) -> list[str]:
    """A whole table on one line, "Place: 1 Tower 2 Well 3 Barrow 4 Mill", as its title and rows."""
    runs: list[list[int]] = [[]]
    for match in re.finditer(r"(?<!\S)\(?(\d{1,3})[.:)]? (?=\D)", line):
        if int(match[1]) == 1 and len(runs[-1]) >= _FEWEST_IN_A_RUN:
            runs.append([])
        if int(match[1]) == len(runs[-1]) + 1:
            runs[-1].append(match.start())
    starts = [start for run in runs if len(run) >= _FEWEST_IN_A_RUN for start in run]
    return [line[start:end].strip(" ,;") for start, end in pairwise([0, *starts, len(line)])] if starts else [line]


def _unfolded(lines: Sequence[Line]) -> list[Line]:
    """Columns that a PDF ran together, "1 Bee 4 Orc": the number that follows the last row's is inside the first."""
    unfolded: list[Line] = []
    for is_numbered, group in groupby(lines, lambda line: len(line.cells) == 2 and line.cells[0].isdecimal()):
        column = list(group)
        height = len(column)
        while is_numbered and len(column) > 1:
            splits = (
                re.split(rf" ({int(line.cells[0]) + height})[.:)]? (?=\S)", line.cells[1], maxsplit=1)
                for line in column
            )
            halves = list(takewhile(lambda pieces: len(pieces) == 3, splits))
            if len(halves) < max(2, len(column) - 2):
                break
            pairs = list(zip(column, halves, strict=False))
            unfolded += [Line(line.number, [line.cells[0], pieces[0]]) for line, pieces in pairs]
            unfolded += column[len(halves) :]
            column = [Line(line.number, pieces[1:]) for line, pieces in pairs]
        unfolded += column
    return unfolded


def _cells(line: str) -> list[str]:
    return re.split(r"\t+| {3,}(?=\d)|(?<=\d) {3,}| \| ", line)


def _is_header(line: str) -> bool:
    return 0 < len(line) <= 60 and bool((dice.DIE.match(line) and line.istitle()) or not dice.without_dice(line))


def _real_leads(leads: list[Lead | None]) -> list[Lead | None]:
    """A wrapped line or a title may start with a number too. A row's number fits with its neighbours'."""
    found = [(index, lead) for index, lead in enumerate(leads) if lead]
    kept: list[Lead | None] = [None] * len(leads)
    last: Lead | None = None
    for position, (index, lead) in enumerate(found):
        coming = [other for _, other in found[position + 1 : position + 4]]
        if _is_a_row(lead, last, coming, is_next_line=leads[index - 1] is last):
            kept[index] = last = lead
    return kept


def _is_a_row(lead: Lead, last: Lead | None, coming: Sequence[Lead], is_next_line: bool) -> bool:
    low, high = lead.span
    step = low - last.span[1] if last else 0
    if step == 1 or (step in (5, 45) and low % 10 == 1):  # it follows the last row, perhaps on a d66 or d666
        return True
    if last and is_next_line and _is_a_slip(lead, last, coming):
        return True
    could_start = low <= 3 or low in (11, 111) or abs(step) <= 3
    is_passed_over = bool(last and coming) and coming[0].span[0] == low - step + 1
    if could_start and any(other.span[0] == high + 1 for other in coming) and (lead.marked or not is_passed_over):
        return True
    has_marked_neighbour = (last is not None and last.marked) or any(other.marked for other in coming[:1])
    if lead.marked and lead.rest and (has_marked_neighbour or low == 1):
        return True
    return last is not None and step == 2 and not coming and is_next_line and last.span[0] < last.span[1]


def _is_a_slip(lead: Lead, last: Lead, coming: Sequence[Lead]) -> bool:
    """Whether it overlaps the row above, or leaves a small gap after it, but is plainly not the rest of that row."""
    last_is_whole = last.rest.endswith((".", "!", "?")) or 0 < len(last.rest) < _FULL_LINE
    is_a_range_of_some = lead.span[0] < lead.span[1] and lead.rest[:1].isdigit()  # as in "5-6 2d4 wolves"
    starts_afresh = lead.rest[:1].isupper() or is_a_range_of_some or (lead.rest and last.rest[:1].islower())
    if not last_is_whole or not starts_afresh:
        return False
    low = lead.span[0]
    if low <= last.span[1]:
        return low >= last.span[0]
    return low - last.span[1] - 1 <= _WIDEST_SLIP and all(other.span[0] > low for other in coming[:1])
