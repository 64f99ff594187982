"""Plain text, as pasted from a blog or a PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.errors import clip
from rollbook.formats import infer_die, sheet
from rollbook.formats.grid import Line, Surroundings
from rollbook.formats.model import Draft, DraftRow, Reading

_LEAD = re.compile(
    r"[-*•]?\s*[(\[]?(\d{1,7}(?: ?[-–—−] ?\d{1,7}(?![^\s.:)\]|])|\+| or (?:less|lower|more|higher)|(?:, ?\d{1,3})+(?=[\t.:)]))?)"
    r"(\s*[.:)\]|=]+(?!\d)\s*|\s+[-–—•·]\s+|(?=[A-Z][a-z ])|[-–—]\s*(?=[^\W\d])|\s+|$)"
)
_BULLET = re.compile(r"[-*+•·◦▪‣–—]\s+")
_LABELLED = re.compile(r"(\w[\w ()]{0,30}): ((?:[^,.]{1,40}, ){3,}[^,]{1,40})")
_UNDERLINE = re.compile(r"[-=_*~#|+ ]{3,}")


class Lead(NamedTuple):
    """A line that starts with die numbers. It is `marked` if punctuation or a tab sets them off from the words."""

    span: Span
    numbers: str
    rest: str
    marked: bool


def lead_of(line: str) -> Lead | None:
    match = _LEAD.match(line := line.strip())
    span = infer_die.span_of(match[1]) if match else None
    return (
        Lead(
            span,
            match[1],
            line[match.end() :],
            match[2] not in ("", " ") or (not match[2] and not line[match.end() :]) or span[0] != span[1],
        )
        if match and span
        else None
    )


def read(reading: Reading, text: str, surroundings: Surroundings, first_line: int = 1) -> None:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), first_line)]
    lines = [
        (number, re.sub(r"^[dD]\d+(?=[A-Z][a-z])", r"\g<0> ", line))
        for number, line in lines
        if not _UNDERLINE.fullmatch(line)
    ]
    if sum(bool(lead_of(line)) for _, line in lines) <= len(lines) // 4 + 1:
        lines = [(number, part) for number, line in lines for part in _run_on(line)]
    leads = _real_leads([lead_of(line) for _, line in lines])
    if sum(map(bool, leads)) < 2:
        _lists(reading, lines, surroundings)
        return
    cells: list[Line] = []
    loose: list[tuple[int, str]] = []
    before: Lead | None = None
    for (number, line), lead in [*zip(lines, leads, strict=True), ((0, ""), None)]:
        if number and not lead:
            loose.append((number, line))
            continue
        goes_on = bool(
            before and lead and lead.span[0] > before.span[0] and not any(_is_header(each) for _, each in loose)
        )
        wrapped = len(loose) if goes_on else _wrapped(cells[-1].cells[-1], loose, bool(lead)) if cells else 0
        if more := " ".join(each for _, each in loose[:wrapped] if each):
            cells[-1].cells[-1] = _joined(cells[-1].cells[-1], more)
        cells += _between(reading, loose[wrapped:], surroundings, bool(lead))
        if lead:
            cells.append(Line(number, [lead.numbers, *_cells(lead.rest)]))
        loose, before = [], lead
    sheet.read(reading, _unfolded(cells), surroundings)


def _run_on(line: str) -> list[str]:
    """A whole table on one line, "Place: 1 Tower 2 Well 3 Barrow 4 Mill", as its title and rows."""
    runs: list[list[int]] = [[]]
    for match in re.finditer(r"(?<!\S)\(?(\d{1,3})[.:)]? (?=\D)", line):
        if int(match[1]) == 1 and len(runs[-1]) > 3:
            runs.append([])
        runs[-1] += [match.start()] * (int(match[1]) == len(runs[-1]) + 1)
    starts = [start for run in runs if len(run) > 3 for start in run]
    return [line[a:b].strip(" ,;") for a, b in pairwise([0, *starts, len(line)])] if starts else [line]


def _unfolded(lines: Sequence[Line]) -> list[Line]:
    """Columns that a PDF ran together, "1 Bee 4 Orc": the number that follows the last row's is inside the first."""
    unfolded: list[Line] = []
    for numbered, group in groupby(lines, lambda line: len(line.cells) == 2 and line.cells[0].isdecimal()):
        run = list(group)
        column, rest = run, list[Line]()
        while numbered and len(column) > 1:
            numbers = [int(line.cells[0]) + len(run) for line in column]
            parts = [
                re.split(rf" {number}[.:)]? (?=\S)", line.cells[1], maxsplit=1)
                for line, number in zip(column, numbers, strict=True)
            ]
            split = len(list(takewhile(lambda pair: len(pair) == 2, parts)))
            if split < max(2, len(column) - 2):
                break
            rest += [
                Line(line.number, [line.cells[0], pair[0]]) for line, pair in zip(column[:split], parts, strict=False)
            ] + column[split:]
            column = [
                Line(line.number, [str(number), pair[1]])
                for line, number, pair in zip(column[:split], numbers, parts, strict=False)
            ]
        unfolded += rest + column
    return unfolded


def _cells(line: str) -> list[str]:
    return re.split(r"\t+| {3,}(?=\d)|(?<=\d) {3,}| \| ", line)


def _joined(text: str, more: str) -> str:
    return f"{text}{'' if re.search(r'[a-z]-$', text[-2:]) else ' '}{more}".strip()


def _is_header(line: str) -> bool:
    return len(line) <= 60 and bool(
        (infer_die.DIE.match(line) and line.istitle()) or (not infer_die.without_dice(line) and line)
    )


def _real_leads(leads: list[Lead | None]) -> list[Lead | None]:
    """A wrapped line or a title may start with a number too. A row's number fits with its neighbours'."""
    found = [(index, lead) for index, lead in enumerate(leads) if lead]
    kept: list[Lead | None] = [None] * len(leads)
    last: Lead | None = None
    for position, (index, lead) in enumerate(found):
        coming = [other.span[0] for _, other in found[position + 1 : position + 4]]
        step = lead.span[0] - last.span[1] if last else None
        follows = step == 1 or (step in (5, 45) and lead.span[0] % 10 == 1)
        skipped_over = bool(last and coming and coming[0] == last.span[1] + 1 and not follows)
        leads_on = lead.span[1] + 1 in coming and (
            lead.span[0] <= 3 or lead.span[0] in (11, 111) or abs(step or 0) <= 3
        )
        ends_it = bool(last and step == 2 and not coming and leads[index - 1] is last and last.span[0] < last.span[1])
        in_company = (
            bool(last and last.marked)
            or lead.span[0] == 1
            or any(other.marked for _, other in found[position + 1 : position + 2])
        )
        if (
            follows
            or (leads_on and (lead.marked or not skipped_over))
            or (lead.marked and lead.rest and in_company)
            or ends_it
        ):
            kept[index] = last = lead
    return kept


def _wrapped(row: str, loose: Sequence[tuple[int, str]], title_follows: bool) -> int:
    """How many of the lines after a table's last row are the rest of that row."""
    last = max((n for n, (_, line) in enumerate(loose) if line), default=0)
    for count, (_, line) in enumerate(loose):
        if not row or (line[:1].islower() and not infer_die.DIE.match(line)):
            row = line
        elif not line or row[-1] in '.!?"”)' or len(row) < 40 or _is_header(line) or (title_follows and count == last):
            return count
        else:
            row = line
    return len(loose)


def _between(
    reading: Reading, loose: Sequence[tuple[int, str]], surroundings: Surroundings, title_follows: bool
) -> list[Line]:
    """The lines between tables: any bullet list is a table of its own, and the rest may title the next."""
    last_bullet = max((n for n, (_, line) in enumerate(loose) if _BULLET.match(line)), default=-1)
    if last_bullet > 0:
        _lists(reading, loose[: last_bullet + 1], surroundings)
        loose = loose[last_bullet + 1 :]
    if title_follows:
        return [Line(number, _cells(line)) for number, line in loose if line]
    for number, line in loose:
        if line:
            reading.note(number, f"Not part of a table: {clip(line)}")
    return []


def _is_title(line: str) -> bool:
    return len(line) <= 80 and not _BULLET.match(line) and (line.endswith(":") or line.startswith("#"))


def _lists(reading: Reading, lines: Sequence[tuple[int, str]], surroundings: Surroundings) -> None:
    labelled = [(number, match) for number, line in lines if (match := _LABELLED.fullmatch(line))]
    if len(labelled) > sum(bool(line) for _, line in lines) / 2:
        for number, match in labelled:
            reading.drafts.append(
                Draft(match[1], [DraftRow([each]) for each in match[2].rstrip(".").split(", ")], number)
            )
        _between(
            reading,
            [(number, line) for number, line in lines if not _LABELLED.fullmatch(line) and not _BULLET.match(line)],
            surroundings,
            False,
        )
        lines = [(number, line) for number, line in lines if _BULLET.match(line)]
    for title, items in _titled_lists(lines):
        rows = [DraftRow([text]) for _, text in items]
        reading.drafts.append(
            Draft(title.strip("#: ") or surroundings.titles[0], rows, items[0][0], context=["", *surroundings.titles])
        )


def _titled_lists(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[str, list[tuple[int, str]]]]:
    """Bullet lists and bare lines. A bare block's first line is a title if it looks like one, or if there are several."""
    blocks = [list(block) for filled, block in groupby(lines, lambda each: bool(each[1])) if filled]
    bulleted = sum(bool(_BULLET.match(line)) for _, line in lines) > 1
    spaced_out = sum(len(block) == 1 for block in blocks) > 0.6 * len(blocks)
    several = not spaced_out and len(blocks) > 1 and all(len(block) > 2 and block[0][1].istitle() for block in blocks)
    titles: list[tuple[int, str]] = []
    items: list[tuple[int, str]] = []
    for block in blocks:
        for position, (number, line) in enumerate(block):
            if bullet := _BULLET.match(line):
                items.append((number, line[bullet.end() :]))
                continue
            heads = not position and (
                several
                or (len(block) == 1 and not spaced_out)
                or (len(block) > 1 and (line.isupper() or _names_size(line, len(block) - 1)))
            )
            if bulleted and position and items and not _is_title(line):
                items[-1] = (items[-1][0], _joined(items[-1][1], line))
            elif bulleted or heads or _is_title(line):
                if items:
                    yield " ".join(text for _, text in titles), items
                    titles, items = [], []
                titles.append((number, line))
            else:
                items.append((number, line))
    if items or titles:
        yield (" ".join(text for _, text in titles), items) if items else ("", titles)


def _names_size(line: str, rows: int) -> bool:
    return f"d{rows}" in infer_die.dice_in(line)
