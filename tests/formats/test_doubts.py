"""A reading that leaves structure unexplained says so, and offers another."""

import re
import shlex
import zipfile

import openpyxl
import pytest
from tab import Tab

from rollbook.formats import importing

UNLIKE = "\n".join(f"{'a long line of many words, ' * (number % 5)}word{number}" for number in range(300))
DOUBTFUL = {
    "only numbers": ("a.txt", "17\n4\n230\n9"),
    "ids or addresses": ("a.txt", "R000000000000001\nR000000000000002"),
    "look like titles": ("a.txt", "eel\nheron\nnewt\nfrog\nHILL BEASTS\ngoat\nhare\nkite\nadder"),
    "unlike lines": ("a.txt", UNLIKE),
    "may be weights": ("a.txt", "eel ^3\nheron ^1\nnewt ^2"),
    "repeats in runs": ("a.csv", "Region,Encounter\nFen,eel\nFen,heron\nHill,goat\nHill,kite"),
    "is only a column": ("a.csv", "Item,Rarity\nRope,Common\nOrb,Rare"),
    "a list of its own": ("a.csv", "Hair,Eyes\nred,blue\ngrey,green\nlong,wide\nnone,shut"),
    "not in this import": ("a.txt", "d2 Road\n1 A [Pedlar]\n2 Roll on the Beasts table"),
    "found in the words near it": ("a.md", "Roll a d10.\n\n" + "".join(f"{n}. w{n}\n" for n in range(1, 12))),
}


def doubts_of(name, text):
    return [doubt for table in importing.convert([(name, text.encode())]).tables for doubt in table.doubts]


@pytest.mark.parametrize("words", DOUBTFUL)
def test_what_is_unexplained_is_said(words):
    assert [doubt for doubt in doubts_of(*DOUBTFUL[words]) if words in doubt.words]


@pytest.mark.parametrize(
    "text",
    ["eel\nheron\nnewt", "d4 Fen\n1-3 eel\n4 3 herons", "Item,Cost\nRope,1\nLamp,5", "Beast,Weight\neel,3\nheron,1"],
)
def test_a_plain_table_is_not_doubted(text):
    assert doubts_of("a.csv" if "," in text else "a.txt", text) == []


def test_the_other_reading_is_an_option_away(cli, write):
    told = cli("import", write(*DOUBTFUL["repeats in runs"]))
    assert "doubtful" in told.stdout
    again = cli("import", "a.csv", *shlex.split(re.search(r"add (--.*)\.", told.stderr)[1]))
    assert "doubtful" not in again.output
    assert set(cli.texts("a/hill", "-n", "20")) == {"goat", "kite"}


def test_the_other_reading_is_a_tap_away():
    tab, text = Tab(), "Item\tRarity\nRope\tCommon\nLamp\tUncommon\nOrb\tLegendary"
    offered = re.search(r'name="instead" value="(.*?)"', tab.post("/homebrew/preview", text=text).text)[1]
    screen = tab.post("/homebrew/preview", text=text, instead=offered).text
    assert ("common 16, uncommon 8, legendary 1" in screen, "Doubtful" in screen) == (True, False)


def test_plain_dice_roll_if_the_user_says_so(cli, write):
    write("road.txt", "d2 Road\n1 2d1 geese and 1d1+2 x 10 gp\n2 A wolf, which deals 1d6 damage")
    assert "--roll-dice" in cli("import", "road.txt").stdout
    assert cli.texts("road", "--on", 1) == ["2d1 geese and 1d1+2 x 10 gp"]
    cli("import", "road.txt", "--roll-dice", "--force")
    assert [cli.texts("road", "--on", face)[0] for face in (1, 2)] == [
        "2 geese and 21 gp",
        "A wolf, which deals 1d6 damage",
    ]


def test_tables_are_named_for_their_sheets(cli):
    book = openpyxl.Workbook()
    for sheet in (book.create_sheet("Fen"), book.create_sheet("Hill")):
        for row in (["Roll", "Beast"], [1, "eel"], [2, "goat"]):
            sheet.append(row)
    book.save("beasts.xlsx")
    assert [line.split()[0] for line in cli("import", "beasts.xlsx").stdout.splitlines()[:2]] == ["fen", "hill"]


def paragraph(text, list_id=0, bold=False):
    numbered = f'<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list_id}"/></w:numPr></w:pPr>' if list_id else ""
    return f"<w:p>{numbered}<w:r>{'<w:rPr><w:b/></w:rPr>' if bold else ''}<w:t>{text}</w:t></w:r></w:p>"


def test_word_lists_have_words_own_numbers_and_other_numbered_text_is_skipped(cli):
    rows = "".join(f"<w:tr><w:tc>{paragraph('', 2)}</w:tc><w:tc>{paragraph(hat)}</w:tc></w:tr>" for hat in "abcd")
    body = [
        paragraph("Weather", bold=True),
        *(paragraph(f"sky {number}", 1) for number in range(2, 13)),
        paragraph("Hats", bold=True),
        f"<w:tbl>{rows}</w:tbl>",
        paragraph("Small print", bold=True),
        *(paragraph(f"{number}. This License grants you clause {number}.") for number in range(1, 7)),
        paragraph("Resting", bold=True),
        *(paragraph(f"{number}. {step} your dice.") for number, step in enumerate(("Choose", "Roll", "Add"), 1)),
    ]
    lists = [
        f'<w:abstractNum w:abstractNumId="{number}"><w:lvl w:ilvl="0"><w:start w:val="{start}"/>'
        f'<w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
        for number, start in ((1, 2), (2, 1))
    ]
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile("book.docx", "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {namespace}><w:body>{''.join(body)}</w:body></w:document>")
        archive.writestr("word/numbering.xml", f"<w:numbering {namespace}>{''.join(lists)}</w:numbering>")
    told = cli("import", "book.docx")
    assert [line.split()[:2] for line in told.stdout.splitlines()[:-1]] == [["weather", "2d6"], ["hats", "d4"]]
    assert cli.texts("book/weather", "--on", 12) == ["sky 12"]
    assert all(why in told.stderr for why in ("reads as a licence", "reads as instructions"))


def test_columns_that_share_a_die_can_each_be_a_table(cli, write):
    cli("import", write("sparks.csv", "d2,Verb,Noun\n1,Seek,Ship\n2,Burn,Altar"), "--layout", "lists")
    assert [cli.texts(f"sparks/{name}", "--on", 2)[0] for name in ("verb", "noun")] == ["Burn", "Altar"]
