"""A compiled table and its extensions, put together, with its die ranges checked."""

from __future__ import annotations

from bisect import bisect_left
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rollbook.dice.faces import OPEN, Faces, Span, gaps_and_overlaps, name_faces, survey_totals
from rollbook.dice.notation import Dice, parse, reads_as_dice
from rollbook.errors import Problem, RollbookError, Severity, clip, did_you_mean
from rollbook.language import styles
from rollbook.language.model import Entry, Generator, MapOrder, Origin, Paper, Row, Table
from rollbook.library.listing import Listing

if TYPE_CHECKING:
    from rollbook.library.compiled import StoredPlace, StoredRow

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
    for part in listing.parts:
        if part.body["pictures"]:
            faults += _missing_pictures(part)
    if listing.head["type"] == "document":
        title, body, text = (_row(stored, listing.origin) for stored in listing.body["rows"])
        paper = Paper(title, body, listing.body["look"])
        return Assembled(
            Generator(listing.id, listing.head["title"], {}, text, listing.body["description"], paper), faults
        )
    if listing.head["type"] == "generator":
        return Assembled(_generator(listing), faults)
    return Assembled(_TableAssembly(listing, faults).table(), faults)


def _missing_pictures(part: Listing) -> list[Fault]:
    from rollbook.pictures import pack_pictures

    faults = []
    for name, at in {name: (line, column) for name, line, column in reversed(part.body["pictures"])}.items():
        try:
            pack_pictures.read(name, part.source.path)
        except RollbookError as error:
            faults.append(Fault(part, part.source.problem(at, error.problems[0].message, error.problems[0].hint)))
    return faults


def _generator(listing: Listing) -> Generator:
    names = listing.head["columns"]
    rows = [_row(stored, listing.origin) for stored in listing.body["rows"]]
    fields = dict(zip(names, rows, strict=False))
    text = rows[-1] if len(rows) > len(names) else None
    body = listing.body
    generator = Generator(listing.id, listing.head["title"], fields, text, body["description"], secret=body["secret"])
    if stored := body.get("map"):
        generator = generator._replace(
            map=MapOrder(stored["kind"], stored["of"], _row(stored["style"], listing.origin))
        )
    return generator._replace(is_brief=body.get("is_brief", False))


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
        self.die = _dice(listing.body["die"]) if listing.body["die"] else None
        self.faces = Faces(self.die) if self.die and not self.die.names else None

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
        if self.die:
            rows = sorted((row for row in rows if row.span), key=_span)
            self._check_gaps(rows, self.die)
        if faces:
            rows = [row._replace(weight=faces.ways(_span(row))) for row in rows]
        line, column = listing.body["places"].get("die", listing.head["at"])
        if not rows and (len(self.parts) > 1 or (self.die and not self.faults)):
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
            die=self.die,
            hidden={name for part in self.parts for name in part.body["hidden"]},
            place=Row("", line, column, listing.origin),
        )

    def _repeats(self) -> bool:
        """Whether it is rolled like a die: as the last part that says so has it, or else if it has a die or weights."""
        for part in reversed(self.parts):
            if (repeats := part.body["repeats"]) is not None:
                return repeats
        weighted = any("weight" in extras for part in self.parts for _, _, _, extras in part.body["rows"])
        return weighted or self.die is not None

    def _last_remover(self) -> Listing:
        return next((part for part in reversed(self.parts) if part.body["remove"]), self.listing)

    def _rows(self, part: Listing) -> list[Row]:
        origin = part.origin
        rows = [_row(stored, origin) for stored in part.body["rows"]]
        if not rows:
            return rows
        at, base = (rows[0].line, rows[0].column), self.listing
        if not self.die:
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
            self._check_ranges(part, rows, self.die)
            return rows
        if part is base and not self.faces:
            self.report(
                part,
                at,
                f"With '{self.die.text}' for its die, each row needs its totals.",
                "Write the rows as ranges, such as '2-5: text'.",
            )
            return []
        if part is base and self.faces:
            return self._one_face_each(rows, self.faces)
        message = f"'{base.id}' has a die, so each new row needs the faces that it replaces."
        self.report(part, at, message, "Write the rows as ranges, such as '2-3: text'.")
        return []

    def _one_face_each(self, rows: list[Row], faces: Faces) -> list[Row]:
        if extra := rows[len(faces.values) :]:
            message = f"{faces.dice.text} has {len(faces.values)} faces, but there are {len(rows)} rows."
            self.report(self.listing, (extra[0].line, extra[0].column), message, "Use a larger die, or remove 'die:'.")
        return [row._replace(span=(face, face)) for row, face in zip(rows, faces.values, strict=False)]

    def _survey(self, rows: list[Row]) -> tuple[list[Span], list[tuple[int, Span]]]:
        return gaps_and_overlaps([_span(row) for row in rows], self.faces)

    def _check_ranges(self, part: Listing, rows: list[Row], die: Dice) -> None:
        for row in rows if self.faces else ():
            if self.faces and (wrong := self.faces.skips(_span(row))):
                hint = "Change the range, or the die."
                self.report(part, (row.line, row.column), f"{die.text} cannot roll {name_faces(wrong)}.", hint)
        for index, shared in self._survey(rows)[1]:
            message = f"The ranges of '{self.listing.id}' overlap: more than one row has {name_faces([shared])}."
            self.report(part, (rows[index].line, rows[index].column), message, "Give each face to one row only.")

    def _check_gaps(self, rows: list[Row], die: Dice) -> None:
        if not rows or any(part.body["incomplete"] for part in self.parts):  # the missing rows have been reported
            return
        if gaps := self._survey(rows)[0]:
            part = self._last_remover()
            message = f"'{self.listing.id}' has a gap: no row has {name_faces(gaps)} of its {die.text}."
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
                    hint = did_you_mean(text, near, "Copy it exactly from the table that this extends.")
                    # Only a warning: the other pack's author may reword a row at any time.
                    message = f"'{self.listing.id}' has no row '{clip(text)}' to remove."
                    self.report(part, (line, column), message, hint, "warning")
        return kept[::-1]

    def _extended(self, rows: list[Row], added: list[Row]) -> list[Row]:
        """The rows with more added. On a die, each old row keeps only the faces that no new one takes."""
        if not self.die or not added:
            return rows + added
        free, _ = survey_totals([(-OPEN - 1, -OPEN - 1), *map(_span, added), (OPEN + 1, OPEN + 1)])
        ends = [high for _, high in free]
        kept = []
        for row in rows:
            low, high = _span(row)
            for free_low, free_high in islice(free, bisect_left(ends, low), None):
                if free_low > high:
                    break
                if left := self._on_faces((max(low, free_low), min(high, free_high))):
                    kept.append(row._replace(span=left))
        return kept + added

    def _on_faces(self, span: Span) -> Span | None:
        """A span without the numbers at its ends that the die skips, such as 17 on a d66."""
        faces = self.faces
        if not faces or not faces.skips(span):
            return span
        inside = faces.positions(span)
        return faces.span(inside) if inside else None


def _dice(text: str) -> Dice:
    if reads_as_dice(text) and ")d" not in text:
        return parse(text)
    from rollbook.dice.sums import parse_sum

    return parse_sum(text)


def _span(row: Row) -> Span:
    return row.span or (0, 0)


def _comparable(text: str) -> str:
    return " ".join(styles.plain(text).replace("*", "").casefold().split())


def _names(row: Row) -> list[str]:
    """The texts by which `remove` can name a row."""
    if "name" in row.fields:
        return [row.text, str(row.fields["name"])]
    return [row.text]
