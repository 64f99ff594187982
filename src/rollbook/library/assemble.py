"""A compiled table and its extensions, put together, with its die ranges checked."""

from bisect import bisect_right
from typing import NamedTuple

from rollbook.dice.faces import OPEN, Faces, Span, name_faces
from rollbook.dice.notation import parse
from rollbook.errors import Problem, Severity, clip, did_you_mean
from rollbook.library.compiled import StoredPlace, StoredRow
from rollbook.library.listing import Listing
from rollbook.tables.model import Entry, Generator, Origin, Row, Table

_MOST_SUGGESTIONS = 50


class Fault(NamedTuple):
    """A problem, with the part of a table that is to blame for it: the table itself, or one of its extensions."""

    part: Listing
    problem: Problem


class Assembled(NamedTuple):
    """A table or generator, and what is wrong with it other than in the names that its tags use."""

    entry: Entry
    faults: list[Fault]

    @property
    def problems(self) -> list[Problem]:
        return [fault.problem for fault in self.faults]


def assemble(listing: Listing) -> Assembled:
    faults = [
        Fault(part, problem)
        for part in listing.parts
        for problem in (*part.problems, *part.source.file_problems, *part.source.problems(part.body["problems"]))
    ]
    if listing.head["type"] == "generator":
        return Assembled(_generator(listing), faults)
    return Assembled(_TableAssembly(listing, faults).table(), faults)


def _generator(listing: Listing) -> Generator:
    names = listing.head["columns"]
    rows = [_row(stored, listing.origin) for stored in listing.body["rows"]]
    fields = dict(zip(names, rows, strict=False))
    text = rows[-1] if len(rows) > len(names) else None
    return Generator(listing.id, listing.head["title"], fields, text, listing.body["description"])


def _row(stored: StoredRow, origin: Origin) -> Row:
    text, line, column, extras = stored
    if not extras:
        return Row(text, line, column, origin)
    row = Row(text, line, column, origin, **extras)
    return row._replace(span=(row.span[0], row.span[1])) if row.span else row  # JSON made it a list


class _TableAssembly:
    def __init__(self, listing: Listing, faults: list[Fault]) -> None:
        self.listing = listing
        self.parts = listing.parts
        self.faults = faults
        die = listing.body["die"]
        self.faces = Faces(parse(die)) if die else None

    def report(self, part: Listing, at: StoredPlace, message: str, hint: str, severity: Severity = "error") -> None:
        self.faults.append(Fault(part, part.source.problem(at, message, hint, severity)))

    def table(self) -> Table:
        listing, faces = self.listing, self.faces
        rows, *additions = self._without_removed([self._rows(part) for part in self.parts])
        for extension, added in zip(self.parts[1:], additions, strict=True):
            if extension.body["die"] not in ("", None, listing.body["die"]):
                at = extension.body["places"]["die"]
                self.report(extension, at, "An extension cannot change the die.", "Remove 'die:'.")
            rows = self._extended(rows, added)
        if faces:
            rows = sorted((row._replace(weight=faces.ways(row.span)) for row in rows if row.span), key=_span)
            self._check_gaps(rows, faces)
        if not rows and (len(self.parts) > 1 or (faces and not self.faults)):
            part = self._last_remover()
            self.report(part, part.head["at"], f"No row of '{listing.id}' is left.", "Add rows, or remove fewer.")
        return Table(
            id=listing.id,
            title=listing.head["title"],
            rows=rows,
            description=listing.body["description"],
            kind=listing.head["kind"],
            columns=list(dict.fromkeys(name for part in self.parts for name in part.head["columns"])),
            faces=faces,
            repeats=self._repeats(),
        )

    def _repeats(self) -> bool:
        """Whether it is rolled like a die: as the last part that says so has it, or else if it has a die or weights."""
        for part in reversed(self.parts):
            if (repeats := part.body["repeats"]) is not None:
                return repeats
        weighted = any("weight" in extras for part in self.parts for _, _, _, extras in part.body["rows"])
        return weighted or self.faces is not None

    def _last_remover(self) -> Listing:
        return next((part for part in reversed(self.parts) if part.body["remove"]), self.listing)

    def _rows(self, part: Listing) -> list[Row]:
        rows = [_row(stored, part.origin) for stored in part.body["rows"]]
        if not rows:
            return rows
        at, base = (rows[0].line, rows[0].column), self.listing
        if not self.faces:
            if rows[0].span and base.body["die"] == "" and not base.head["extends"]:
                top = max(face for row in rows for face in _span(row) if face != OPEN)
                hint = f"Add the die above them, such as 'die: d{top}'." if part is base else "Start each with '- '."
                self.report(part, at, f"These rows have ranges, but '{base.id}' has no die.", hint)
            return rows
        for row in rows:
            if row.weight != 1:
                hint = "Give it a wider range, or remove the die."
                self.report(part, (row.line, row.column), "A row of a table with a die cannot have a weight.", hint)
        if rows[0].span:
            self._check_ranges(part, rows, self.faces)
            return rows
        if part is base:
            return self._one_face_each(rows, self.faces)
        message = f"'{base.id}' has a die, so each new row needs the faces that it replaces."
        self.report(part, at, message, "Write the rows as ranges, such as '2-3: text'.")
        return []

    def _one_face_each(self, rows: list[Row], faces: Faces) -> list[Row]:
        if extra := rows[len(faces.values) :]:
            message = f"{faces.dice.text} has {len(faces.values)} faces, but there are {len(rows)} rows."
            self.report(self.listing, (extra[0].line, extra[0].column), message, "Use a larger die, or remove 'die:'.")
        return [row._replace(span=(face, face)) for row, face in zip(rows, faces.values, strict=False)]

    def _check_ranges(self, part: Listing, rows: list[Row], faces: Faces) -> None:
        die = faces.dice.text
        for row in rows:
            if wrong := faces.cannot_roll(_span(row)):
                hint = f"{die} gives {faces.values[0]} to {faces.values[-1]}. Change the range, or the die."
                self.report(part, (row.line, row.column), f"{die} cannot roll {name_faces(wrong)}.", hint)
        _, overlaps = faces.survey([_span(row) for row in rows])
        for index, shared in overlaps:
            message = f"The ranges of '{self.listing.id}' overlap: more than one row has {name_faces([shared])}."
            self.report(part, (rows[index].line, rows[index].column), message, "Give each face to one row only.")

    def _check_gaps(self, rows: list[Row], faces: Faces) -> None:
        if not rows or any(part.body["incomplete"] for part in self.parts):  # the missing rows have been reported
            return
        gaps, _ = faces.survey([_span(row) for row in rows])
        if gaps:
            part = self._last_remover()
            message = f"'{self.listing.id}' has a gap: no row has {name_faces(gaps)} of its {faces.dice.text}."
            self.report(part, part.body["places"].get("die", part.head["at"]), message, "Add a row, or widen a range.")

    def _without_removed(self, rows_by_part: list[list[Row]]) -> list[list[Row]]:
        """Each part's rows, less those that a later extension removes."""
        if not any(part.body["remove"] for part in self.parts):
            return rows_by_part
        known = {_comparable(text): text for rows in rows_by_part for row in rows for text in _names(row)}
        unwanted: set[str] = set()
        kept = []
        for part, rows in zip(reversed(self.parts), reversed(rows_by_part), strict=True):
            kept.append([row for row in rows if unwanted.isdisjoint(map(_comparable, _names(row)))])
            for text, line, column in part.body["remove"]:
                unwanted.add(_comparable(text))
                if _comparable(text) not in known:
                    near = known.values() if len(self.faults) < _MOST_SUGGESTIONS else ()
                    hint = did_you_mean(text, near, "Copy it from 'rollbook show'.")
                    # Only a warning: the other pack's author may reword a row at any time.
                    message = f"'{self.listing.id}' has no row '{clip(text)}' to remove."
                    self.report(part, (line, column), message, hint, "warning")
        return kept[::-1]

    def _extended(self, rows: list[Row], added: list[Row]) -> list[Row]:
        """The rows with more added. On a die, each old row keeps only the faces that no new one takes."""
        if not (faces := self.faces) or not added:
            return rows + added
        gaps, _ = faces.survey([_span(row) for row in added])
        free = [faces.positions(gap) for gap in gaps]
        ends = [gap.stop for gap in free]
        kept = []
        for row in rows:
            had = faces.positions(_span(row))
            for number in range(bisect_right(ends, had.start), len(free)):
                left = range(max(had.start, free[number].start), min(had.stop, free[number].stop))
                if not left:
                    break
                kept.append(row._replace(span=faces.span(left)))
        return kept + added


def _span(row: Row) -> Span:
    return row.span or (0, 0)


def _comparable(text: str) -> str:
    return " ".join(text.casefold().split())


def _names(row: Row) -> list[str]:
    """The texts by which `remove` can name a row."""
    if "name" in row.fields:
        return [row.text, str(row.fields["name"])]
    return [row.text]
