"""Tables and generators as handouts that can be rolled by hand."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rollbook.dice.faces import write_span
from rollbook.errors import refusal
from rollbook.language import english, styles
from rollbook.language.answers import allowed_words
from rollbook.language.model import Entry, Generator, Input, Row, Table, field_text
from rollbook.language.numbering import ROLL_AGAIN, fit, numbering
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.printing.handout import Handout, Part, credit, full_sheet, is_half, look_of
from rollbook.printing.theme import theme_of
from rollbook.wording import instructions
from rollbook.wording.remembered import drawn_from, is_hidden

MAX_ROWS = 10_000
_MAX_CHARACTERS = 3_000_000
_BLOCK = 36  # short rows stand side by side in blocks, which for d666 is one for each first die
_RUN = 250  # long rows are split into runs, because laying out one huge table takes quadratic time
_TALL_ROW = 900  # characters, past which a row may break across pages
_SHORT_TABLE = 650  # characters
_MOST_ROWS_ABREAST = 13
_MOST_COLUMNS = 4  # more than these are written under the row's text
_HOW = {
    "d66": "Roll a d6 twice: a 2 and then a 5 is 25.",
    "d666": "Roll a d6 three times: a 2, a 5 and a 1 is 251.",
    "d1000": "Roll a d10 three times for the three digits; 000 is 1000.",
}


class PieceView(NamedTuple):
    """Plain text, or an instruction, which may send the reader to the `table` of that number."""

    text: str
    instruction: bool
    table: int


class Labelled(NamedTuple):
    label: str
    pieces: list[PieceView]


class RowView(NamedTuple):
    """A printed row. Its columns are `cells` beside it, or else `name` before it and `details` under it."""

    faces: str
    pieces: list[PieceView]
    cells: list[list[PieceView]]
    name: list[PieceView]
    details: list[Labelled]
    tags: Sequence[str] = ()
    when: str = ""
    spare: bool = False


class ColumnView(NamedTuple):
    label: str
    share: int  # of the width, in percent


class TableView(NamedTuple):
    """A printed table, as `blocks` of lines with `across` rows each; or a generator, as `steps`."""

    id: str
    number: int
    title: str
    description: str
    size: int
    die: str = ""
    how: str = ""
    steps: Sequence[Labelled] = ()
    columns: Sequence[ColumnView] = ()
    blocks: Sequence[list[list[RowView]]] = ()
    across: int = 1
    wide: bool = False
    tall: bool = False
    is_short: bool = False  # enough to be kept on one page of a book
    abreast: int = 1  # how many tables like it could stand side by side


def handout(
    library: Library, roots: Sequence[Listing], die: str | None, for_print: Callable[[Table], Table], paper: str
) -> Handout:
    notes: list[str] = []
    tables = views(library, roots, die, for_print, notes, is_narrow=is_half(paper))
    title = _title(library, roots)
    is_long = len(tables) > 3 and sum(table.size for table in tables) > 100
    variables = {
        "tables": tables,
        "bands": bands(tables, paper, first_is_alone=len(roots) == 1),
        "inputs": inputs_of(library, roots),
        "heading": title if len(roots) > 1 else "",
        "contents": is_long,
    }
    packs = [part.source.pack for listing in drawn_from(library, roots) for part in listing.parts]
    part = Part("table", variables, look_of(library, roots), credit(library, packs), theme=theme_of(library, roots))
    lines = sum(len(block) for table in tables for block in table.blocks)
    return Handout(title, [part], notes, pages=1 + lines // _BLOCK)


def bands(tables: Sequence[TableView], paper: str, first_is_alone: bool = False) -> list[list[TableView]]:
    """The tables in order, with short neighbours side by side."""
    most = 3 if paper == full_sheet(paper) else 2
    found: list[list[TableView]] = []
    for table in tables:
        last = found[-1] if found and not (first_is_alone and len(found) == 1) else []
        if last and len(last) < min(most, *(other.abreast for other in (*last, table))):
            last.append(table)
        else:
            found.append([table])
    return [[_in_one_column(table) for table in band] if len(band) > 1 else band for band in found]


def _in_one_column(table: TableView) -> TableView:
    rows = [
        line[position]
        for block in table.blocks
        for position in range(table.across)
        for line in block
        if position < len(line)
    ]
    return table._replace(blocks=[[[row] for row in rows]], across=1)


def embedded(library: Library, table: Table, numbers: Mapping[str, int]) -> TableView:
    """A table for inside a document, where there may be little room. `numbers` are those of a book's tables, if it is in one."""
    viewer = _Viewer(library, table, numbers or {table.id: 1}, set(), is_narrow=True, by_page=bool(numbers))
    return viewer.table(table, None, [])


def inputs_of(library: Library, roots: Sequence[Listing]) -> list[Labelled]:
    return [_input_words(asked) for asked in Reach(library.names, roots).inputs.values()]


def _input_words(asked: Input) -> Labelled:
    words = f"{english.capital(allowed_words(asked))}."
    if asked.default is not None:
        words += f" Usually {asked.default}."
    else:
        words += " Choose, or pick at random."
    return Labelled(asked.title, [PieceView(f"{words} {asked.description}".strip(), False, 0)])


def _title(library: Library, roots: Sequence[Listing]) -> str:
    if len(roots) == 1:
        return roots[0].head["title"]
    packs = {root.source.pack for root in roots}
    return library.credit(packs.pop()).title if len(packs) == 1 else "Tables"


def views(
    library: Library,
    roots: Sequence[Listing],
    die: str | None,
    for_print: Callable[[Table], Table],
    notes: list[str],
    is_narrow: bool = False,
    by_page: bool = False,
) -> list[TableView]:
    """The tables asked for, and then those that they send the reader to: by their numbers, or in a book `by_page`."""
    remembered = drawn_from(library, roots)
    entries = [library.entry_of(listing) for listing in remembered]
    entries[len(roots) :] = [entry for entry in entries[len(roots) :] if not instructions.is_fixed(entry)]
    rows = [row for entry in entries for row in entry.rows]
    if len(rows) > MAX_ROWS:
        raise refusal(f"That is over the limit of {MAX_ROWS:,} rows in one PDF.", "Print fewer tables at a time.")
    if sum(map(_length, rows)) > _MAX_CHARACTERS:
        raise refusal(f"That is over the limit of {_MAX_CHARACTERS:,} characters in one PDF.", "Print fewer tables.")
    numbers = {entry.id: number for number, entry in enumerate(entries, 1)}
    kept: set[str] = set()
    if len(roots) == 1:  # a generator may roll a table once and keep the row under that table's name, for the others
        kept = {name for name, tables in roots[0].body["tag_index"]["binds"].items() if name in tables}
    hiding = {
        listing.id: {name for name in names if is_hidden(library, name, listing.source.pack)}
        for listing, names in remembered.items()
    }
    in_plural = _asked_for_in_the_plural(library, roots)
    found: list[TableView] = []
    for entry in entries:
        bound = hiding[entry.id] | kept if found and isinstance(entry, Table) else hiding[entry.id]
        viewer = _Viewer(library, entry, numbers, bound, is_narrow, entry.id in in_plural, by_page)
        found.append(
            viewer.table(for_print(entry), die, notes) if isinstance(entry, Table) else viewer.generator(entry)
        )
    return found


def _asked_for_in_the_plural(library: Library, roots: Sequence[Listing]) -> set[str]:
    """The ids of the tables whose rows some tag makes plural."""
    return {
        table.id
        for listing in library.reached(roots)
        for part in listing.parts
        for name in part.body["tag_index"]["inflects"].get("plural", ())
        if (table := library.names.get(name, part.source.pack))
    }


class _Viewer:
    """Makes the view of one table or generator. `kept` are the names that are bound before it is rolled."""

    def __init__(
        self,
        library: Library,
        entry: Entry,
        numbers: Mapping[str, int],
        kept: set[str],
        is_narrow: bool,
        with_plurals: bool = False,
        by_page: bool = False,
    ) -> None:
        self.by_page = by_page
        self.library = library
        self.is_narrow = is_narrow
        self.with_plurals = with_plurals
        self.numbers = numbers
        self.kept = kept
        number = numbers[entry.id] if len(numbers) > 1 or by_page else 0
        self.view = TableView(entry.id, number, entry.title, entry.description, len(entry.rows))

    def _place(self, table: str) -> str:
        if table == self.view.id:
            return "this table"
        return f"table {self.numbers[table]}" if table in self.numbers and not self.by_page else ""

    def _pieces(self, row: Row, bound: set[str]) -> list[PieceView]:
        found = instructions.pieces(self.library, row, self._place, bound)
        texts = styles.each_closed([piece.text for piece in found])
        return [
            PieceView(text, piece.instruction, self.numbers.get(piece.table, 0))
            for text, piece in zip(texts, found, strict=True)
        ]

    def generator(self, generator: Generator) -> TableView:
        bound = set(self.kept)
        steps = []
        for name, row in zip(
            [*generator.fields, "in brief" if generator.is_brief else "result"], generator.rows, strict=False
        ):
            label = instructions.field_label(name, slug(name) in generator.secret)
            steps.append(Labelled(label, self._pieces(row, bound)))
            bound.add(slug(name))
        return self.view._replace(steps=steps)

    def table(self, table: Table, die: str | None, notes: list[str]) -> TableView:
        numbers = fit(table, die) if die else numbering(table)
        how = [_HOW.get(numbers.die, "")]
        die_words = numbers.die
        if table.die and table.die.names:
            die_words = instructions.sum_words(table.die)
            how.append(f"Roll {die_words}.")
        if not numbers.exact:
            notes.append(f"The odds of '{table.id}' change on {numbers.die}: they are as near as it allows.")
            how.append(f"Fitted to {numbers.die}, so the odds differ a little.")
        used = [name for name in table.shown_columns if any(row.fields.get(name, "") != "" for row in table.rows)]
        columns = used if _fits_in_columns(table, used) else []
        shared_tags = [tag for tag in table.rows[0].tags if all(tag in row.tags for row in table.rows)]
        rows = [
            self._row(row, write_span(span, "–"), used, columns, shared_tags)
            for row, span in zip(table.rows, numbers.spans, strict=True)
        ]
        if shared_tags:
            how.append(f"Every row is tagged {english.listed(shared_tags)}.")
        if any(row.tags for row in rows):
            how.append("If a row's tags do not suit, roll again.")
        if any(row.when for row in rows):
            how.append("If a row's condition does not hold, roll again.")
        if numbers.spare:
            again = self._row(Row(ROLL_AGAIN), write_span(numbers.spare, "–"), used, columns, ())
            rows.append(again._replace(spare=True))
        across = 1 if used else max(1, _rows_across(rows) - (1 if self.is_narrow else 0))
        return self.view._replace(
            die=die_words,
            how=" ".join(filter(None, how)),
            columns=_column_heads(table, columns),
            blocks=_blocks(rows, across),
            across=across,
            abreast=_abreast(rows, used),
            wide=max(len(numbers.die), *(len(row.faces) for row in rows)) > len("96–99"),
            is_short=len(rows) <= _MOST_ROWS_ABREAST and sum(map(_length, table.rows)) <= _SHORT_TABLE,
            tall=any(_length(row) > _TALL_ROW for row in table.rows),
        )

    def _row(
        self, row: Row, faces: str, used: Sequence[str], columns: Sequence[str], shared_tags: Sequence[str]
    ) -> RowView:
        bound = set(self.kept)
        text = self._pieces(row, bound)
        if self.with_plurals and row.plural:
            plural = self._pieces(row.saying(row.plural), bound)
            text += [PieceView(" (plural: ", False, 0), *plural, PieceView(")", False, 0)]
        cells = {name: self._pieces(row.saying(row.fields.get(name, "")), bound) for name in used}
        details = [name for name in used if name not in columns and row.fields.get(name, "") != ""]
        return RowView(
            faces=faces,
            pieces=text,
            cells=[cells[name] for name in columns],
            name=cells["name"] if "name" in details else [],
            details=[Labelled(english.label(name), cells[name]) for name in details if name != "name"],
            tags=[tag for tag in row.tags if tag not in shared_tags],
            when=instructions.only_when(row.when) if row.when else "",
        )


def _length(row: Row) -> int:
    return len(row.text) + sum(len(field_text(value)) for value in row.fields.values())


def _fits_in_columns(table: Table, used: Sequence[str]) -> bool:
    lengths = (len(row.text) + sum(len(field_text(row.fields.get(name, ""))) for name in used) for row in table.rows)
    longest_average = 40 if table.kind else 160
    return len(used) <= _MOST_COLUMNS and sum(lengths) / len(table.rows) <= longest_average


def _abreast(rows: Sequence[RowView], columns: Sequence[str]) -> int:
    longest = max(sum(len(piece.text) for piece in row.pieces) + len(row.when) for row in rows)
    if len(rows) > _MOST_ROWS_ABREAST or columns or longest > 90:
        return 1
    return 3 if longest <= 36 else 2


def _rows_across(rows: Sequence[RowView]) -> int:
    """How many rows stand side by side, going by the length that nine in ten keep within."""
    lengths = sorted(sum(len(piece.text) for piece in row.pieces) for row in rows)
    usual = lengths[len(lengths) * 9 // 10]
    if len(rows) < 8 or lengths[-1] > 200 or usual > 95:
        return 1
    return 3 if usual <= 26 and len(rows) >= 12 else 2


def _blocks(rows: list[RowView], across: int) -> list[list[list[RowView]]]:
    """Blocks of lines of rows, such that the numbers run down each column of a block."""
    size = _BLOCK if across > 1 else _RUN
    if across > 1 and size < len(rows) <= size + 6:  # a few left over are not worth a block of their own
        size = len(rows)
    blocks = []
    for start in range(0, len(rows), size):
        block = rows[start : start + size]
        height = ceil(len(block) / across)
        blocks.append([block[line::height] for line in range(height)])
    return blocks


def _column_heads(table: Table, columns: Sequence[str]) -> list[ColumnView]:
    """Each column's label and share of the width, which grows with how much it has to say."""
    texts_by_column = [[row.text for row in table.rows]]
    texts_by_column += [[field_text(row.fields.get(name, "")) for row in table.rows] for name in columns]
    sizes = [(10 + sum(map(len, texts)) / len(texts)) ** 0.75 for texts in texts_by_column]
    return [
        ColumnView(english.label(name), round(90 * size / sum(sizes)))
        for name, size in zip(columns, sizes[1:], strict=True)
    ]
