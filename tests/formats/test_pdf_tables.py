"""Finding the roll tables on a PDF's pages."""

import pytest

from rollbook.errors import RollbookError
from rollbook.formats.layouts.finder import TableFinder
from rollbook.formats.model import Reading
from rollbook.formats.overrules import Overrules
from rollbook.formats.readers.pdf import tables
from rollbook.formats.readers.pdf.pages import Book
from rollbook.formats.readers.pdf.phrases import phrases_of
from tests.typeset import PICTURE, grid, pdf, words

FINDS = ["A bent key", "A wet map", "A tin whistle", "A glass eye"]
PROSE = "The marsh is wide, and the causeway floods at\nevery tide. Few who live there will guide a stranger\nacross it after dark, whatever they are paid."


def read(*pages: str) -> Reading:
    book, reading = Book(pdf(*pages), "book.pdf"), Reading("book.pdf")
    document = tables.document([book.page(number + 1) for number in range(book.page_count)], reading)
    TableFinder(reading, "Book", Overrules(), 1).find(document)
    return reading


def found(*pages: str) -> list[tuple[str, str, list[str]]]:
    """Each table's title, die and rows, from pages on which nothing needs a note."""
    reading = read(*pages)
    assert not notes(reading)
    return [(draft.title, draft.die, [" | ".join(row.cells) for row in draft.rows]) for draft in reading.drafts]


def notes(reading: Reading) -> str:
    return "\n".join(note.message for note in reading.notes)


def numbered(rows: list[str], first: int = 1, sign: str = "") -> list[list[str]]:
    return [[f"{number}{sign}", row] for number, row in enumerate(rows, first)]


def head(title: str, *header: str, x: float = 50, y: float = 100, xs: tuple[float, ...] = (0, 30)) -> str:
    return words(title, x, y, 14, bold=True) + grid([header], [x + offset for offset in xs], y + 20, bold=True)


def test_a_table_is_found_among_the_prose_of_two_columns() -> None:
    left = head("Finds", "d4", "Result") + grid(numbered(FINDS), (50, 80), 135) + words(PROSE, 50, 194)
    pages = (words(PROSE, 50, 100), left + words(f"{PROSE}\n{PROSE}\n{PROSE}", 320, 99))
    assert found(*pages) == [("Finds", "d4", FINDS)]
    reading = read(*pages)
    assert reading.page_at(reading.drafts[0].line) == "2"


def test_wrapped_rows_are_joined_and_only_real_hyphens_kept() -> None:
    rows = ["A lan-\ntern", "A half-\nsunk punt and\n3 oars", "A sea-wall", "A gap in the sea-\nwall"]
    [(_, _, texts)] = found(head("Finds", "d4", "Result") + grid(numbered(rows), (50, 80), 135))
    assert texts == ["A lantern", "A half-sunk punt and 3 oars", "A sea-wall", "A gap in the sea-wall"]


@pytest.mark.parametrize("numbers_first", [False, True])
def test_numbers_may_be_centred_beside_tall_rows(numbers_first: bool) -> None:
    rows = [
        ("One\nTwo\nThree", 135, 147),
        ("Four", 177, 177),
        ("Five\nSix", 195, 201),
        ("Seven\nEight\nNine", 225, 237),
    ]
    drawn = [(words(str(face), 50, middle), words(text, 80, top)) for face, (text, top, middle) in enumerate(rows, 1)]
    order = zip(*drawn, strict=True) if numbers_first else drawn
    page = head("Counts", "d4", "Result") + "".join(part for parts in order for part in parts)
    assert found(page) == [("Counts", "d4", ["One Two Three", "Four", "Five Six", "Seven Eight Nine"])]


def test_columns_keep_their_headers() -> None:
    rows = [
        ["1-2", "Eel\ncatcher", "A new\nnet", "1"],
        ["3-5", "Pedlar", "Dry socks", "2"],
        ["6", "Monk", "Quiet", "3"],
    ]
    page = head("Folk", "d6", "Who", "Wants", "HD", xs=(0, 30, 110, 190)) + grid(rows, (50, 80, 160, 240), 135)
    assert found(page) == [
        ("Folk", "d6", ["Eel catcher | A new net | 1", "Pedlar | Dry socks | 2", "Monk | Quiet | 3"])
    ]
    assert read(page).drafts[0].columns == ["Wants", "HD"]


@pytest.mark.parametrize("faces", [((1, 3), (2, 4)), ((1, 2), (3, 4))])
def test_halves_side_by_side_are_one_table(faces: tuple[tuple[int, int], ...]) -> None:
    rows = [[cell for face in line for cell in (str(face), FINDS[face - 1])] for line in faces]
    page = head("Finds", "d4", "Result", "d4", "Result", xs=(0, 30, 150, 180)) + grid(rows, (50, 80, 200, 230), 135)
    assert found(page) == [("Finds", "d4", FINDS)]


def test_tables_side_by_side_stay_apart() -> None:
    page = "".join(
        head(title, "d4", "Result", x=x) + grid(numbered(FINDS), (x, x + 30), 135)
        for title, x in (("Mud", 50), ("Reeds", 200))
    )
    assert found(page) == [("Mud", "d4", FINDS), ("Reeds", "d4", FINDS)]


def test_a_row_and_its_table_run_on_past_a_running_head_and_a_repeated_header() -> None:
    def furniture(number: int) -> str:
        return words("The Marsh Book", 80, 40) + words(str(number), 50, 770)

    first = head("Finds", "d4", "Result", y=680) + grid(numbered(["A bent key", "A wet"]), (50, 80), 715)
    rest = grid([["d4", "Result"]], (50, 80), 100, bold=True) + words("map", 80, 115)
    rest += grid(numbered(FINDS[2:], 3), (50, 80), 130)
    assert found(first + furniture(3), rest + furniture(4)) == [("Finds", "d4", FINDS)]


def test_a_list_runs_on_in_the_next_column() -> None:
    page = words("Finds", 50, 680, 14, bold=True) + words("Roll 1d4:\n1. A bent key\n2. A wet map", 50, 700)
    page += words("3. A tin whistle\n4. A glass eye", 320, 100) + words(PROSE, 320, 130)
    assert found(page) == [("Finds", "d4", FINDS)]


@pytest.mark.parametrize(
    "drawn",
    [
        words("Finds (d4): 1 A bent key, 2 A wet map, 3 A tin\nwhistle, 4 A glass eye. They are all muddy.", 50, 100),
        words("Finds (d4)", 50, 100, bold=True) + words("\n".join(f"• {row}" for row in FINDS), 50, 115),
        words("Finds", 50, 100, 14, bold=True) + grid([["d4", *"1234"], ["Result", *FINDS]], range(50, 500, 90), 120),
        head("Finds", "d4", "Result") + grid(numbered(FINDS)[::-1], (50, 80), 135),
        head("Finds", "d4", "Result")
        + words("\n".join(f"{at} ........ {row}" for at, row in numbered(FINDS)), 50, 135),
        f"q 0 1 -1 0 800 0 cm {head('Finds', 'd4', 'Result', y=300)}{grid(numbered(FINDS), (50, 80), 335)} Q",
        head("Finds", "d4", "Result") * 2 + grid(numbered(FINDS), (50, 80), 135) * 2,
        head("Finds", "Result", "d4", xs=(0, 100)) + grid([row[::-1] for row in numbered(FINDS)], (50, 150), 135),
        words("Finds (d4)", 50, 100, bold=True) + words("\n".join(FINDS), 50, 115),
    ],
    ids=["run in", "bullets", "across", "counting down", "dots", "turned", "drawn twice", "numbers last", "bare lines"],
)
def test_other_ways_to_set_a_table(drawn: str) -> None:
    [(title, die, rows)] = found(drawn)
    assert (title.removesuffix(" (d4)"), die, rows) == ("Finds", "d4", FINDS)


def test_rooms_are_skipped_but_not_a_table_inside_one() -> None:
    page = ""
    for number, y in enumerate((100, 170, 340, 410), 1):
        page += words(f"{number}. Cellar", 50, y, bold=True) + words(PROSE, 50, y + 14)
        if number == 2:
            page += grid([["d4", "Finds"]], (60, 90), 235, bold=True) + grid(numbered(FINDS), (60, 90), 250)
    reading = read(page)
    assert [[row.cells[0] for row in draft.rows] for draft in reading.drafts] == [FINDS]
    assert "Page 1: Skipped the table under 'Cellar" in notes(reading)


@pytest.mark.parametrize(
    ("drawn", "reason"),
    [
        (head("Thief", "Level", "Gains", xs=(0, 40)) + grid(numbered(FINDS), (50, 90), 135), "its numbers are 'Level'"),
        (grid([[*row, f"{row[0]}0"] for row in numbered(FINDS)], (50, 80, 300), 135), "a list of contents"),
        (words("Finds (d6)", 50, 100, bold=True) + words(PROSE, 50, 115), "No rows could be read at 'Finds (d6)'"),
    ],
    ids=["levels", "contents", "no rows"],
)
def test_what_is_not_taken_is_named(drawn: str, reason: str) -> None:
    reading = read(drawn)
    assert not reading.drafts
    assert reason in notes(reading)


def test_rows_that_stop_short_of_their_die_are_doubted() -> None:
    page = words("Roll 1d6 for what they find:", 50, 100) + grid(numbered(FINDS, sign="."), (50, 70), 115)
    assert "name d6, so some rows may be missing" in read(page).drafts[0].doubts[0].words


def test_pages_that_cannot_be_read_are_named() -> None:
    garbled = words("\n".join(["Wkh pdvk lv zlgh dqg wkh fdxvhzdb"] * 12).replace("d", "q"), 50, 100)
    crowded = words("x" * 70_000, 50, 100)
    said = notes(
        read(PICTURE, PICTURE, words(PROSE, 50, 100), garbled, crowded, f"{PICTURE} 3 Tr {words(PROSE, 50, 300)}")
    )
    assert "Pages 1-2: only pictures" in said
    assert "Page 4: the text is garbled" in said
    assert "Page 5: not read, as it has too much on it" in said
    assert "Page 6: the text was recognised from a scan" in said


def test_a_scan_is_refused() -> None:
    with pytest.raises(RollbookError, match="is a scan"):
        read(PICTURE, "")


def test_only_a_file_that_needs_a_password_is_locked() -> None:
    assert Book(pdf(words("Open", 50, 100), password=""), "a.pdf").page(1).pieces[0].text == "Open"
    with pytest.raises(RollbookError, match="locked with a password"):
        Book(pdf(words("Shut", 50, 100), password="secret"), "a.pdf")
    with pytest.raises(RollbookError, match="damaged"):
        Book(pdf("")[:100], "a.pdf")


def test_strings_are_read_however_they_are_written() -> None:
    drawn = r"BT /R 10 Tf 50 700 Td [(A \(wet\)) -300 (m) 20 (a\160 (torn))] TJ [-2000 <4b 6579>] TJ ET"
    page = Book(pdf(drawn), "a.pdf").page(1)
    assert [phrase.text for phrase in phrases_of(page.pieces)] == ["A (wet) map (torn)", "Key"]


def test_a_cell_that_nearly_touches_the_next_is_kept_apart() -> None:
    rows = [["1", "Monk", "Quiet"], ["2", "Eel catcher", "A net"], ["3", "Nun", "Tea"], ["4", "Cook", "Salt"]]
    page = head("Folk", "d4", "Who", "Wants", xs=(0, 30, 82)) + grid(rows, (50, 80, 132), 135)
    assert found(page) == [("Folk", "d4", ["Monk | Quiet", "Eel catcher | A net", "Nun | Tea", "Cook | Salt"])]


def test_each_column_of_ranges_is_a_table_though_some_rows_have_a_dash() -> None:
    rows = [["1-3", "—", "Ash"], ["4-5", "1-2", "Elm"], ["6", "3", "Fir"], ["—", "4-6", "Oak"]]
    reading = read(head("Trees (d6)", "Forest", "Hills", "Tree", xs=(0, 50, 100)) + grid(rows, (50, 100, 150), 135))
    assert {draft.title: [row.cells[0] for row in draft.rows] for draft in reading.drafts} == {
        "Forest": ["Ash", "Elm", "Fir"],
        "Hills": ["Elm", "Fir", "Oak"],
    }


def test_a_second_die_splits_the_rows_of_the_first() -> None:
    rows = [["1-3", "1-3\n4-6", "\n".join(FINDS[:2])], ["4-6", "1-3\n4-6", "\n".join(FINDS[2:])]]
    [(_, _, texts)] = found(head("Finds", "d6", "d6", "Result", xs=(0, 40, 80)) + grid(rows, (50, 90, 130), 135))
    assert texts == FINDS
