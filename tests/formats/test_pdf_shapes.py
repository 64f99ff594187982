"""Less usual ways to set a table in a PDF, and the reports of those that are not read."""

import pytest
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject, NumberObject

from rollbook.formats.readers.pdf.fonts import Typeface
from tests.formats.test_pdf_tables import FINDS, PROSE, found, head, notes, numbered, read
from tests.typeset import grid, words


def test_ranges_may_have_soft_hyphens_and_be_repeated() -> None:
    rows = [[span.replace("-", "\u00ad"), row] for span, row in zip(("1-4", "1-4", "5-7", "8"), FINDS, strict=True)]
    [draft] = read(head("Finds", "d8", "Result") + grid(rows, (50, 80), 135)).drafts
    assert draft.spans == [(1, 4), (1, 4), (5, 7), (8, 8)]


def test_tables_set_across_may_be_stacked_and_wrap() -> None:
    cells = [["1-3", "4-14", "15-19", "20"], ["A bent\nkey", *FINDS[1:]]]
    page = "".join(
        words(f"{title} (D20)", 50, y, 12) + grid(cells, range(50, 400, 90), y + 20)
        for title, y in (("MUD", 100), ("REEDS", 165))
    )
    assert [(die, rows) for _, die, rows in found(page)] == [("d20", FINDS)] * 2


def test_stacked_lists_in_two_halves_stay_apart() -> None:
    halves = [[str(face), FINDS[face % 4], str(face + 3), FINDS[0]] for face in (1, 2, 3)]
    page = "".join(
        words(f"{title} (d6)", 50, y, 12) + grid(halves, (50, 65, 150, 165), y + 20)
        for title, y in (("Mud", 100), ("Reeds", 175))
    )
    assert [(die, len(rows)) for _, die, rows in found(page)] == [("d6", 6)] * 2


@pytest.mark.parametrize("header_xs", [(50, 80, 180), (80, 180, 280)], ids=["slid left", "empty corner"])
def test_a_matrix_runs_on_past_a_page_break(header_xs: tuple[int, ...]) -> None:
    def half(first: int, y: float) -> str:
        rows = [[str(face), *FINDS[:3]] for face in range(first, first + 3)]
        return grid([["1-2", "3-4", "5-6"]], header_xs, y) + grid(rows, (50, 80, 180, 280), y + 15)

    assert found(words("Finds", 50, 660, 14, bold=True) + half(1, 680), half(4, 60)) == [
        ("Finds", "d66", FINDS[:3] * 6)
    ]


def test_a_book_that_breaks_no_words_keeps_its_hyphens() -> None:
    table = head("Finds", "d4", "Result") + grid(numbered(["A bog-\noak cup", *FINDS[1:]]), (50, 80), 135)
    prose = [words("\n".join([PROSE] * 15), 50, 100)] * 3
    assert found(table, *prose)[0][2][0] == "A bog-oak cup"


def test_a_creatures_dice_are_not_those_of_the_list_under_it() -> None:
    page = words("Eel", 50, 80, 16) + words("3hp, STR 8\nAttacks: d8 bite", 50, 100, bold=True)
    page += words("A Knot of Eels", 50, 126) + grid(numbered(FINDS, sign="."), (50, 70), 140)
    [draft] = read(page).drafts
    assert (draft.title, draft.die) == ("A Knot of Eels", "d4")
    assert [doubt.remedy and doubt.remedy.option for doubt in draft.doubts] == ["--skip 1"]


@pytest.mark.parametrize(("header", "last"), [("Level", "91-00"), ("d100", "00+")])
def test_a_run_of_ranges_to_00_is_for_d100(header: str, last: str) -> None:
    spans = ("01-30", "31-60", "61-99" if last == "00+" else "61-90", last)
    page = head("Finds", header, "Result", xs=(0, 50)) + grid(list(zip(spans, FINDS, strict=True)), (50, 100), 135)
    assert found(page) == [("Finds", "d100", FINDS)]


def test_a_list_to_choose_from_is_skipped() -> None:
    reading = read(words("Choose one of the following:", 50, 100) + grid(numbered(FINDS, sign="."), (50, 70), 115))
    assert not reading.drafts
    assert "say to choose" in notes(reading)


@pytest.mark.parametrize(
    ("drawn", "sign"),
    [
        (words("BONUS ITEM (D20, ROLL TWICE)", 50, 200), "BONUS ITEM"),
        (grid([["d8", "result"], ["low", "Rain"]], (50, 90), 200), "'d8'"),
        (words("It is 1-2 rain, 3-4 fog or 5-6 sun.", 50, 200), "1-2 rain"),
        (words("10-20\n30-40\n55-60", 50, 200), "10-20 30-40"),
    ],
    ids=["title", "header", "line", "column"],
)
def test_a_sign_of_a_table_is_reported_with_its_page(drawn: str, sign: str) -> None:
    said = notes(read(words(PROSE, 50, 100) + drawn))
    assert said.startswith("Page 1: ")
    assert sign in said


def test_a_ligature_that_maps_to_nothing_is_known_by_its_name() -> None:
    to_unicode = DecodedStreamObject()
    to_unicode.set_data(b"2 beginbfchar\n<01> <0000>\n<02> <FFFD>\nendbfchar")
    differences = ArrayObject([NumberObject(1), NameObject("/fi"), NameObject("/f_l")])
    font = {
        "/Subtype": NameObject("/Type1"),
        "/BaseFont": NameObject("/Marsh"),
        "/Encoding": DictionaryObject({NameObject("/Differences"): differences}),
        "/ToUnicode": to_unicode,
    }
    face = Typeface(DictionaryObject({NameObject(key): value for key, value in font.items()}))
    assert [text for text, _ in face.glyphs(b"\x01\x02")] == ["fi", "fl"]
