"""Close calls in importing, each of which one clue decides."""

import pytest

from rollbook.formats import importing
from rollbook.library.library import Library

ANCHOR = "## Anchor\n| d2 | Hat |\n|---|---|\n| 1 | fez |\n| 2 | cap |\n\n"  # so that the rest must earn its place
LONG = "Some long and winding sentence that goes on well past what one row would say, part"


def grid(*lines):
    header, *body = (f"| {line.replace(',', ' | ')} |" for line in lines)
    return "\n".join([header, "|---" * (lines[0].count(",") + 1) + "|", *body, ""])


def numbered(*items, start=1):
    return "".join(f"{number}. {item}\n" for number, item in enumerate(items, start))


def among_notes(title, block):
    return "notes.md", f"{ANCHOR}## {title}\n{block}"


def alone(*lines):
    return "sheet.csv", "\n".join(lines)


# Each is a file, and the rows of each table in it beside the anchor.
CASES = {
    "a list with an id": (among_notes("Pets", "- cat\n- dog\n\n^pets\n"), ["cat dog"]),
    "a numbered list with an id": (among_notes("Steps", numbered("cat", "dog") + "\n^pets\n"), ["cat dog"]),
    "a list as long as its die": (among_notes("Pets", "Roll a d2.\n\n" + numbered("cat", "dog")), ["cat dog"]),
    "a list with a die in its title": (among_notes("d6 tips", numbered(*"abcde")), ["a b c d e"]),
    "a named die beside a column with gaps": (alone("Pet,Roll,d4", "cat,1,1-2", "dog,,3-4"), ["cat dog"]),
    "a list of two": (among_notes("Pets", numbered("cat", "dog")), []),
    "a list of paragraphs": (among_notes("Pets", numbered(*(f"{LONG} {n}" for n in "abcde"))), []),
    "a list of orders": (among_notes("Pets", numbered("Pick a", "Roll b", "Write c", "Ask d")), []),
    "orders as many as their die": (
        among_notes("Dares", "Roll a d4.\n\n" + numbered("Pick", "Roll", "Write", "Ask")),
        ["Pick Roll Write Ask"],
    ),
    "a list that carries on": (among_notes("More", numbered("hood", "helm", start=3)), ["fez cap hood helm"]),
    "a grid that carries on": (
        ("notes.md", grid("d20,Pet", "1-9,a", "10-18,b") + "\nPage two\n\n" + grid("19,c", "20,d")),
        ["a b c d"],
    ),
    "a cell for each face": (among_notes("Pets (d4)", grid("Pet,Pet", "cat,eel", "dog,fox")), ["cat dog eel fox"]),
    "a list of steps": (among_notes("Steps", numbered("a", "b", "c", "d")), []),
    "a list of results": (among_notes("Pets", numbered("a", "b", "c", "d")), ["a b c d"]),
    "a list of links": (
        (
            "page.html",
            f"<h2>Hats (d2)</h2><ol><li>fez<li>cap</ol><h2>d6 pets</h2><ul>{'<li><a href=/x>cat</a>' * 6}</ul>",
        ),
        [],
    ),
    "a die over mere figures": (among_notes("Pay", grid("d4,Gold", "1,10", "2,50")), ["10 50"]),
    "figures with no die": (among_notes("Sums", grid("A,B", "1,15", "2,37", "3,52", "4,99")), []),
    "numbers that jump": (among_notes("Pets", grid("Age,Pet", "1,cat", "2,dog", "3,eel", "6,fox")), []),
    "numbers in no order": (among_notes("Pets", grid("Pet,Q", "cat,2", "dog,4", "eel,1", "fox,3")), []),
    "a chart by level": (among_notes("Mage", grid("Level,Q,Gift", "3,1,a", "5,2,b", "7,3,c", "9,4,d")), []),
    "a matrix by level": (among_notes("Mage", grid("Level,1,2", "1,a,b", "2,c,d")), []),
    "numbers along a lower line": (among_notes("Pets", grid("Pet,cat,dog,eel,fox", "Q,1,2,3,4")), []),
    "a grid with an id": (among_notes("Pets", grid("Pet,Noise", "cat,mew", "dog,woof") + "^pets\n"), ["cat dog"]),
    "a grid as long as its die": (among_notes("Pets (d2)", grid("Pet,Noise", "cat,mew", "dog,woof")), ["cat dog"]),
    "columns of whole results": (
        alone("Omen,Twist", "A crow.,A lie.", "A bell.,A debt."),
        ["A crow. A bell.", "A lie. A debt."],
    ),
    "goods and what they weigh": (alone("Item,Cost,Weight", "rope,1 gp,10", "lamp,5 gp,2"), ["rope lamp"]),
    "numbers that may be anything": (alone("Pet,Legs", "cat,4", "hen,2", "ant,6"), ["cat hen ant"]),
    "chances that make a whole": (among_notes("Pets", grid("Pet,Q", "cat,70%", "dog,30%")), ["cat*70 dog*30"]),
    "weights that make a whole": (
        alone("Item,Cost,Weight", "rope,1 gp,70", "lamp,5 gp,30"),
        ["rope*70 lamp*30"],
    ),
}


def imported_tables(name, text):
    imported = importing.convert([(name, text.encode())])
    library = Library(["p.yaml"], {"p.yaml": imported.text.encode()})
    return [library.entry(f"p/{table}") for table, *_ in imported.tables]


@pytest.mark.parametrize(("file", "expected"), CASES.values(), ids=CASES)
def test_a_clue_tips_the_reading(file, expected):
    found = [
        " ".join(row.text if row.span or row.weight == 1 else f"{row.text}*{row.weight}" for row in table.rows)
        for table in imported_tables(*file)
    ]
    assert [rows for rows in found if rows != "fez cap"] == expected


@pytest.mark.parametrize("text", ["import os\nx = 1\ny = 2\nz = 3", "It was dark. We went on."])
def test_a_program_or_prose_is_no_list_of_results(cli, write, text):
    assert "it reads as" in cli.refused("import", write("a.txt", text))


@pytest.mark.parametrize(("low", "high"), [("<5", ">16"), ("< 5", "> 16"), ("4 or less", "17+"), ("≤4", "≥17")])
def test_under_and_over_leave_out_the_number_itself(cli, write, low, high):
    cli("import", write("mood.csv", f"d20,Mood\n{low},grim\n5-16,calm\n{high},glad"))
    assert [cli.texts("mood", "--on", total)[0] for total in (4, 5, 16, 17)] == ["grim", "calm", "calm", "glad"]
    odds = {each["text"]: each["chance"] for each in cli.json("odds", "mood")["rows"]}
    assert odds == {"grim": "1/5", "calm": "3/5", "glad": "1/5"}
