"""Roll tables in a grid of cells, in whatever layout: Markdown, spreadsheets and pasted text all end up here."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.errors import clip, refusal
from rollbook.formats import infer_die
from rollbook.formats.columns import (
    GENERIC,
    INDEX,
    NOT_ROLL,
    ROLL,
    WEIGHT,
    column_spans,
    is_run,
    like_faces,
    names_a_roll,
    names_something_else,
    weight_of,
)
from rollbook.formats.model import DICE_MARK, Draft, DraftRow, Reading

MAX_COLUMNS = 200


class Line(NamedTuple):
    number: int
    cells: list[str]


class Surroundings(NamedTuple):
    """Where a grid stands. `titles` runs from the nearest outwards; `prose` is the text just before it."""

    titles: Sequence[str]
    prose: str = ""
    introduction: str = ""  # the text under the headings further out

    def mentioned(self) -> list[str]:
        return [die for text in (*self.titles, self.prose) for die in infer_die.dice_in(text)]


def _interleave(first: Sequence[DraftRow], second: Sequence[DraftRow]) -> bool:
    """Whether the second lot of rows has faces of its own, and so belongs to the same table as the first."""
    taken, lows = ({row.span[0] for row in rows if row.span} for rows in (first, second))
    return bool(lows) and min(lows) > min(taken) and len(lows & taken) <= len(lows) // 5


def with_ranges(lines: Sequence[Line]) -> Sequence[Line]:
    """Where a header near the top has a column for each end of the range, join the two."""
    for start, (_, cells) in enumerate(lines[:6]):
        for n, pair in enumerate(pairwise(cells)):
            if re.fullmatch(
                r"(.*\W)?(min\w*|from|low\w*|start) (.*\W)?(max\w*|to|high\w*|upper|end)",
                " ".join(pair).replace("_", "-")[:60],
                re.IGNORECASE,
            ):
                ranges = ["Roll", *("-".join(filter(None, line.cells[n : n + 2])) for line in lines[start + 1 :])]
                joined = (
                    Line(line.number, [*line.cells[:n], cell, *line.cells[n + 2 :]])
                    for line, cell in zip(lines[start:], ranges, strict=True)
                )
                return [*(Line(line.number, line.cells[:-1]) for line in lines[:start]), *joined]
    return lines


class Grid:
    def __init__(
        self, reading: Reading, header: Sequence[str], body: Sequence[Line], surroundings: Surroundings
    ) -> None:
        used = sorted({n for line in body for n, cell in enumerate(line.cells) if cell})
        if len(used) > MAX_COLUMNS:
            raise refusal(
                f"This table is over the limit of {MAX_COLUMNS} columns.", "Split it up.", reading.file, body[0].number
            )
        self.reading, self.surroundings = reading, surroundings
        self.header = [header[n] if n < len(header) else "" for n in used]
        self.body = [
            Line(line.number, [line.cells[n] if n < len(line.cells) else "" for n in used])
            for line in body
            if any(line.cells)
        ]
        self.columns = [[line.cells[n] for line in self.body] for n in range(len(used))]
        self.spans = [column_spans(column) for column in self.columns]

    def rolled(self) -> list[Draft]:
        """The tables in this grid that have die numbers."""
        if not self.body:
            return []
        if by_line := self._by_line():
            return by_line
        rolls = self._roll_columns()
        if any(map(WEIGHT.fullmatch, self.header)) and all(INDEX.fullmatch(self.header[n]) for n in rolls):
            return []
        if rolls and (matrix := self._matrix(rolls) or self._two_digit(rolls)):
            return [matrix]
        if not any(names_a_roll(self.header[n]) for n in rolls) and (across := self.transposed()):
            return across
        return list(self._groups(rolls))

    def _found(self, n: int) -> list[Span]:
        return [span for span in self.spans[n] if span]

    def _is_numbers(self, n: int) -> bool:
        filled = sum(bool(cell.strip("-–— ")) for cell in self.columns[n])
        return len(self._found(n)) >= max(1, 0.6 * filled)

    def _roll_columns(self) -> list[int]:
        numeric = [n for n in range(len(self.columns)) if self._is_numbers(n)]
        if named := [
            n for n in numeric if names_a_roll(self.header[n]) and (self.header[n] != "%" or is_run(self._found(n)))
        ]:
            stated = [n for n in named if infer_die.dice_in(DICE_MARK.sub(r"\1", self.header[n]))]
            return [
                n for n in named if n in stated or n == (stated or named)[0] or self.header[n] == self.header[named[0]]
            ]
        allowed = [n for n in numeric if not names_something_else(self.header[n])]
        if numeric and numeric[0] == 0 and 0 not in allowed and not any(a < b for a, b in self._found(numeric[-1])):
            return []  # a table by level, or by price
        spaced = [n for n in allowed if n + 1 not in numeric and n + 1 < len(self.columns)]
        if len(spaced) > 1 and is_run([span for n in spaced for span in self._found(n)]):
            return spaced
        titled = bool(infer_die.dice_in(self.surroundings.titles[0]))
        runs = [n for n in allowed if like_faces(self._found(n)) or (titled and not n)]
        return runs[:1] + [n for n in runs[1:] if n in spaced and min(self._found(n))[0] == 1]

    def _draft(self, rows: list[DraftRow], roll_header: str, names: Sequence[str], own_title: bool = False) -> Draft:
        roll_header = DICE_MARK.sub(r"\1", roll_header)
        label = next(
            (
                name
                for name in (*names[:1], infer_die.without_dice(roll_header))
                if not GENERIC.fullmatch(name) and not ROLL.fullmatch(name)
            ),
            "",
        )
        titles = [label, *self.surroundings.titles] if own_title and label else list(self.surroundings.titles)
        draft = Draft(titles[0], rows, self.body[0].number, columns=list(names[1:]), context=[label, *titles[1:]])
        draft.stated, draft.mentioned = (
            infer_die.dice_in(roll_header),
            [*self.surroundings.mentioned(), *infer_die.dice_in(self.surroundings.introduction)],
        )
        if names[1:] and label and label == names[0] != draft.title:
            draft.description = f"Each row gives {label}, and then its other columns."
        return draft

    def _groups(self, rolls: Sequence[int]) -> Iterator[Draft]:
        """Each roll column with the results that follow it; neighbours that share one run of faces are one table."""
        others = [n for n in range(len(self.columns)) if n not in rolls]
        groups: list[tuple[int, list[int], list[DraftRow]]] = []
        for roll in rolls if others else ():
            if len(rolls) == 1:
                results = sorted(others, key=lambda n: self.header[n].lower() not in ("result", "text"))
            else:
                step = -1 if others[-1] < rolls[-1] and others[0] == 0 else 1
                start = next((n for n in others[::step] if (n - roll) * step > 0), others[-1])
                stop = next((n for n in rolls[::step] if (n - start) * step > 0), len(self.columns) if step > 0 else -1)
                results = sorted(range(start, stop, step))
            rows = self._rows(roll, results)
            if (
                groups
                and results != groups[-1][1]
                and len(results) <= len(groups[-1][1])
                and _interleave(groups[-1][2], rows)
            ):
                groups[-1][2].extend(rows)
            elif rows:
                groups.append((roll, results, rows))
        for roll, results, rows in groups:
            names = [self.header[n] for n in results]
            if sum(results == other for _, other, _ in groups) > 1:  # several dice for one list of results
                names[0] = f"{self.surroundings.titles[0]} {self.header[roll]}"
            yield self._draft(rows, self.header[roll], names, own_title=len(groups) > 1)

    def _rows(self, roll: int, results: Sequence[int]) -> list[DraftRow]:
        rows: list[DraftRow] = []
        for line, span in zip(self.body, self.spans[roll], strict=True):
            cells, key = [line.cells[n] for n in results], line.cells[roll]
            if span:
                rows.append(DraftRow(cells, span))
                if not infer_die.span_of(key):
                    self.reading.note(
                        line.number,
                        f"'{key}' looks like a range that became a date, so it was read as {span[0]}-{span[1]}.",
                    )
            elif not key and rows and any(cells):  # a wrapped line
                self.reading.note(line.number, "This line has no die numbers, so it was joined to the row above.")
                rows[-1] = rows[-1]._replace(
                    cells=[f"{old} {new}".strip() for old, new in zip(rows[-1].cells, cells, strict=True)]
                )
            elif (key.strip("-–— {}") or (not key and any(cells))) and line.cells != self.header:
                self.reading.note(line.number, f"Skipped a row with no die numbers: {clip(' '.join([key, *cells]))}")
        return rows

    def _matrix(self, rolls: Sequence[int]) -> Draft | None:
        """One die picks the line, and another the column."""
        across = [span for span in map(infer_die.span_of, self.header[1:]) if span]
        if (
            list(rolls) != [0]
            or len(across) != len(self.header) - 1
            or len(across) < 2
            or across[0][0] != 1
            or not is_run(across)
        ):
            return None
        cells = [
            (down, span, text)
            for down, line in zip(self.spans[0], self.body, strict=True)
            if down
            for span, text in zip(across, line.cells[1:], strict=True)
        ]
        if any(max(map(abs, (*down, *span))) > 1000 for down, span, _ in cells):
            return None
        if len(cells) == 36 and across[-1] == self._found(0)[-1] == (6, 6):
            return self._draft([DraftRow([text], (10 * a + b,) * 2) for (a, _), (b, _), text in cells], "d66", [""])
        return self._draft(
            [DraftRow([text], None, (b - a + 1) * (d - c + 1)) for (a, b), (c, d), text in cells], "", [""]
        )

    def _by_line(self) -> list[Draft]:
        """Results in the header, and a line of ranges under them for each case: every line is a table."""
        if (
            len(self.columns) < 3
            or any(self.spans[0])
            or not all(self.header[1:])
            or any(map(infer_die.span_of, self.header))
        ):
            return []
        if any(map(names_a_roll, self.header[1:])) or not all(self._is_numbers(n) for n in range(1, len(self.columns))):
            return []
        drafts = []
        for line in self.body:
            rows = [
                DraftRow([name], span)
                for name, cell in zip(self.header[1:], line.cells[1:], strict=True)
                if (span := infer_die.span_of(cell))
            ]
            spans = [row.span for row in rows if row.span]
            if (
                not spans
                or not is_run(spans)
                or all(low == high for low, high in spans)
                or not infer_die.choose(spans, [])
            ):
                return []
            drafts.append(self._draft(rows, "", [line.cells[0]], own_title=True))
        return drafts

    def _two_digit(self, rolls: Sequence[int]) -> Draft | None:
        """A d66 with a column for each die, the first perhaps filled only where it changes."""
        if len(self.columns) < 3 or rolls[0] > 1 or not (self._is_numbers(0) and all(self.spans[1])):
            return None
        if Counter(low for low, _ in self._found(1))[1] < 3 or any(low != high for low, high in self._found(0)):
            return None
        if max(high for _, high in (*self._found(0), *self._found(1))) != 6 or min(self._found(0))[0] != 1:
            return None
        rows, tens = [], 1
        for line, first, (low, high) in zip(self.body, self.spans[0], self._found(1), strict=True):
            tens = first[0] if first else tens
            rows.append(DraftRow(line.cells[2:], (10 * tens + low, 10 * tens + high)))
        repeated = len(set(self._found(0))) < len(self.body)
        return self._draft(rows, "d66", self.header[2:]) if repeated else None

    def transposed(self) -> list[Draft]:
        """Die numbers along a line, with results beneath them; perhaps several such bands."""
        bands: list[tuple[str, int, list[Span], list[list[str]]]] = []
        for cells in [self.header, *(line.cells for line in self.body)] if self.body else ():
            spans = column_spans(cells)
            skip = 0 if spans[0] else 1
            found = [span for span in spans[skip:] if span]
            rising = all(a[1] < b[0] for a, b in pairwise(found)) and is_run(found)
            if (
                len(found) >= 2
                and len(found) == sum(map(bool, cells[skip:]))
                and rising
                and (not bands or bands[-1][3])
            ):
                bands.append((cells[0] * skip, skip, found, []))
            elif bands:
                bands[-1][3].append(cells)
        if not bands or not bands[0][3] or NOT_ROLL.search(bands[0][0]):
            return []
        rows = [
            DraftRow([cells[n] for cells in lines], span)
            for _, skip, spans, lines in bands
            for n, span in enumerate(spans, skip)
            if lines
        ]
        return [self._draft(rows, bands[0][0], [cells[0] * bands[0][1] for cells in bands[0][3]])]

    def weighted(self) -> list[Draft]:
        column = next((n for n, name in enumerate(self.header) if WEIGHT.fullmatch(name)), None)
        if column is None or len(self.columns) < 2 or not self.body:
            return []
        weights = [weight_of(cell) if cell else 1.0 for cell in self.columns[column]]
        if sum(weight is None for weight in weights) > len(weights) / 3:
            return []
        others = sorted((n for n in range(len(self.columns)) if n != column), key=self._is_numbers)
        rows = []
        for line, weight in zip(self.body, weights, strict=True):
            cells = [line.cells[n] for n in others]
            if line is self.body[-1] and re.fullmatch(r"totals?:?|sum|", cells[0].lower()):
                self.reading.note(line.number, "Skipped the last row, which looks like a total.")
            elif not cells[0]:
                self.reading.note(line.number, f"Skipped a row with no text: {clip(' '.join(cells))}")
            elif weight and 1e-6 <= weight <= 1e6:
                rows.append(DraftRow(cells, None, weight))
            else:
                self.reading.note(
                    line.number, f"Skipped '{clip(cells[0])}': '{clip(line.cells[column])}' is not a weight above 0."
                )
        return [self._draft(rows, "", [self.header[n] for n in others])] if rows else []

    def plain(self) -> list[Draft]:
        """Rows with no numbers. Columns that end at different lengths are separate lists."""
        if not self.body:
            return []
        lengths = [sum(map(bool, column)) for column in self.columns]
        solid = all(all(column[:length]) for column, length in zip(self.columns, lengths, strict=True))
        if solid and (max(lengths) > lengths[0] or len(set(lengths)) > 2):
            lists = zip(self.header, self.columns, strict=True)
            return [
                self._draft([DraftRow([cell]) for cell in column if cell], "", [name], True) for name, column in lists
            ]
        return [self._draft([DraftRow(line.cells) for line in self.body], "", self.header)]
