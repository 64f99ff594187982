"""After any edit a pack still parses, says what was asked, and keeps its comments."""

import random
import re

import pytest

from rollbook import api
from rollbook.errors import RollbookError, errors_among
from rollbook.language import numbering
from rollbook.library.library import Library
from rollbook.services.making import entries, fields, renaming, rows
from rollbook.services.making.typed import as_typed
from rollbook.services.making.written_rows import rows_in
from rollbook.yaml_io.revision import read_for_editing
from rollbook.yaml_io.text import decode, encode_like

BEFORE = "# note top\ntitle: 'Mine'  # note title\ntables:\n  other: &shared [x, \"y\"]  # note other\n"
AFTER = "\n  # note between\n  last: *shared\n"
FORMS = {
    "block": "  t:\n    - a  # note a\n    # note gap\n    -\n    - 'b'\n    - >-\n      c\n      d\n",
    "indentless": "  t:\n  - a\n  - b  # note b\n",
    "flow": "  t: [a, 'b', 1,000 gold, rope (50 ft, silk)]  # note flow\n",
    "long flow": "  t: [\n    a,  # note a\n    b,\n    c\n  ]\n",
    "lines": "  t:\n    rows: |  # note lines\n      a: 1\n\n      b #2\n      c\n",
    "numbered lines": "  t:\n    die: d6\n    rows: |\n      1-2. a\n      3 b\n      4-6 c\n",
    "ranges": "  t:\n    die: 2d6  # note die\n    rows:\n      2-4: a  # note a\n      5-9: {text: b, tags: [odd]}\n      10+: c\n",
    "d66": "  t: {die: d66, rows: {11-36: a, 41-66: b}}\n",
    "percentile": "  t:\n    die: d100\n    rows:\n      01-50: a\n      51-00:\n        text: b\n        plural: bees\n",
    "a face each": "  t:\n    Die: 4\n    Rows:\n      - a  # note a\n      - b\n      - c\n      - d\n",
    "mappings": "  t:\n    columns: [cost]\n    rows:\n      - {text: a, cost: 2}\n      - weight: 3  # note w\n        text: b\n        tags: [odd]\n",
    "empty": "  t:\n",
}
TYPED = [
    *(
        "a: b",
        "# no",
        "x # y",
        "'tis",
        '"Hi," she said',
        "yes",
        "1.10",
        "- dash",
        "🐉‍🔥 dragon",
        "I <3 you",
        "a < b",
        "<",
    ),
    *(
        "null",
        "~",
        "*star",
        "&and",
        "[box]",
        "{x}",
        "(open",
        "shut)",
        "000",
        "| bar",
        "%d",
        "@at",
        "é\tè",
        "a,b",
        "3 hens",
    ),
]


def rolled(text, name="t"):
    library = Library(["p.yaml"], {"p.yaml": text.encode()}, alone_with={})
    return library.ready(f"p/{name}")


@pytest.fixture(autouse=True)
def beside_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.yaml").touch()


def written(text):
    return rows_in(read_for_editing(text), "t")[1]


def others(row):
    return (
        {key: row.value[key] for key in row.value if key not in ("text", "weight")}
        if isinstance(row.value, dict)
        else {}
    )


def edit_at_random(text, expected, chooser):
    """Makes the same change to the text and to the list of what its rows should be."""
    position, words = chooser.randrange(len(expected) or 1), chooser.choice(TYPED)
    action = chooser.choice(["add", "set", "move", "delete", "reweigh"] if len(expected) > 1 else ["add"])
    if action == "add":
        added = chooser.sample(TYPED, chooser.choice([1, 1, 5]))
        expected += [(row, {}) for row in added]
        return rows.add(text, "t", added)
    if action == "set":
        expected[position] = (words, expected[position][1])
        return rows.set_text(text, "t", position, words)
    if action == "move":
        expected[position], expected[position - 1] = expected[position - 1], expected[position]
        return rows.move(text, "t", position, (position - 1) % len(expected))
    if action == "delete":
        del expected[position]
        return rows.delete(text, "t", position)
    is_commoner = chooser.random() < 0.5
    edited = rows.reweigh(text, "t", position, is_commoner)
    was, now = (numbering.chances(rolled(each))[position] for each in (text, edited))
    assert now > was if is_commoner else now < was, (text, edited)
    return edited


@pytest.mark.parametrize("form", FORMS)
def test_any_run_of_edits_says_what_was_asked_and_keeps_the_rest(form):
    chooser, text = random.Random(form), BEFORE + FORMS[form] + AFTER
    comments = sorted(re.findall("# note.*", text))
    expected = [(row.text, others(row)) for row in written(text)]
    for _ in range(10):
        text = edit_at_random(text, expected, chooser)
        assert [(as_typed(row.text), others(row)) for row in written(text)] == expected
        assert sorted(re.findall("# note.*", text)) == comments
        assert text.startswith(BEFORE) and text.endswith(AFTER)
    assert sum(numbering.chances(rolled(text))) == 1


@pytest.mark.parametrize("form", FORMS)
def test_a_title_and_a_deletion_keep_every_comment(form):
    text = BEFORE + FORMS[form] + AFTER
    renamed = renaming.rename(text, "tables", "t", "T!")
    assert [row.value for row in written(renamed)] == [row.value for row in written(text)]
    assert re.findall("# note.*", entries.delete(renamed, "tables", "t")) == re.findall("# note.*", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_encoding_and_each_line_its_ending(encoding):
    before = "tables:\r\n  t:\n    - café\r\n"
    data = before.encode(encoding)
    assert encode_like(rows.add(decode(data, ""), "t", ["thé"]), data) == f"{before}    - thé\r\n".encode(encoding)


def test_rows_that_another_table_shares_are_not_changed():
    for table in ("other", "last"):
        with pytest.raises(RollbookError, match="cannot be changed safely"):
            rows.add(BEFORE + FORMS["block"] + AFTER, table, ["z"])


def test_tags_follow_a_new_name_and_fields_and_prose_do_not():
    pack = """\
tables:
  odd job: [usher]  # an odd job
  more: {extends: NAME, rows: ['An odd job: <a NAME as x>, <x>', <2 of p/NAME|odd job>]}
generators:
  person:
    fields: {name: <CAPITAL>, odd job: <NAME.plural>, again: <odd job.upper>}
documents:
  page:
    body: |  # odd job
      <1d4 NAME> and <known person>
      ::: table NAME
""".replace("<2 of p/NAME|odd job>", "<<2 of p/NAME>|odd job>")
    before = pack.replace("NAME", "odd job").replace("CAPITAL", "Odd-job")
    after = pack.replace("NAME", "trade").replace("CAPITAL", "Trade").replace("odd job: [", "trade: [")
    assert renaming.rename(before, "tables", "odd-job", "Trade", "p") == after
    assert "<known folk>" in renaming.rename(before, "generators", "person", "Folk", "p")


def test_a_name_stays_where_a_tag_means_both_the_table_and_a_field():
    pack = (
        "tables:\n  job: [usher]\n  boast: [I am <a job>]\ngenerators:\n  g:\n    fields: {job: <job>, says: <boast>}\n"
    )
    assert renaming.rename(pack, "tables", "job", "Trade") == pack.replace(
        " [usher]", "\n    title: Trade\n    rows: [usher]"
    )


def test_tags_outside_a_generator_follow_its_fields_new_name():
    pack = """\
tables:
  pet: {columns: [job], rows: [{text: dog, job: guard}]}
  talk: ['<known person.NAME>, <person as p><p.NAME.plural>, <pet.job>, person.job']
generators:
  person: {fields: {name: Ada, NAME: baker}}
  town: {fields: {boss: <person>, folk: <2 of person>, says: <a boss.NAME> <1 of folk.NAME> <boss.jobs>}}
"""
    assert fields.change(pack.replace("NAME", "job"), "person", 1, "trade", "baker", False) == pack.replace(
        "NAME", "trade"
    )


@pytest.mark.parametrize(
    ("own", "label", "said"),
    [
        ("{x: A, coat: <hue>}", "hue", "already means"),
        ("{job: A, says: <line>}", "trade", "would no longer"),
        ("{x: A, y: <x>}", "HP (max)", "plain words"),
        ("{x: A, y: <x>}", "d6", "plain words"),
    ],
)
def test_a_field_is_not_renamed_where_a_tag_would_change_its_meaning(own, label, said):
    pack = f"tables:\n  hue: [red]\n  line: [I am <job>]\ngenerators:\n  g: {{fields: {own}}}\n"
    with pytest.raises(api.RollbookError, match=said):
        fields.change(pack, "g", 0, label, "A", False)


def test_a_table_is_not_renamed_where_a_tag_would_change_its_meaning(pack):
    editor = api.PackEditor(pack("zork: [A]\nfind: [<totem>]", name="a"))
    pack("blip: [B]\nuse: [<zork> <blip>]", "generators: {g: {fields: [a, <zork>]}}", name="b")
    for title in ("Blip", "Totem"):
        with pytest.raises(api.RollbookError, match="already means"):
            editor.rename_table("zork", title)
    assert editor.rename_table("zork", "Zap") == "zap"


def test_a_condition_follows_an_input_and_not_a_word():
    pack = "inputs: {time: {choices: [day, night]}}\ntables:\n  night: [{text: owl, when: time is night}]\n"
    assert renaming.rename(pack, "tables", "night", "Dark") == pack.replace("night:", "dark:")
    assert renaming.rename(pack, "inputs", "time", "Hour") == pack.replace("time", "hour")


def test_a_script_makes_the_same_edits(tmp_path):
    editor = api.PackEditor("p.yaml")
    editor.add_rows(editor.add_table("Hats"), "cap", "fez", "wig")
    editor.set_row("hats", 0, "cap: flat")
    editor.delete_row("hats", 1)
    editor.reweigh_row("hats", 1, commoner=True)
    editor.delete_table(editor.add_table("Boots"))
    assert editor.rename_table("hats", "Headgear") == "headgear"
    assert [(row.text, row.weight) for row in rolled((tmp_path / "p.yaml").read_text(), "headgear").rows] == [
        ("cap: flat", 1),
        ("wig", 2),
    ]


@pytest.mark.parametrize(
    "title", ["2d6", "d20 loot", "The King's Men", "yes", "🐉", "1: bag with holes", "a hat", "100"]
)
def test_any_title_gives_a_name_that_a_tag_can_use(title):
    text = entries.add_table(entries.add_table("# mine", title), "T")
    name = next(iter(read_for_editing(text).root["tables"]))
    text = rows.add(rows.add(text, name, ["x"]), "t", [f"<{name}>"])
    assert rolled(text).rows and rolled(text, name).title == title


def test_a_generator_keeps_its_secret_and_its_tags_through_a_new_label():
    text = entries.set_input(entries.add_generator("", "G"), "Time of day", ["day", "no"], None, None, "")
    text = fields.add(text, "g", "Name", "Ada: <time-of-day>")
    text = fields.add(text, "g", "Hides", "a key", is_secret=True)
    text = fields.set_result(fields.add(text, "g", "Fears", "losing <hides>"), "g", "<name> hides <Hides>")
    made = rolled(fields.change(text, "g", 1, "Keeps back", "a key", True), "g")
    assert [row.text for row in made.rows[2:]] == ["losing <keeps-back>", "<name> hides <Keeps-back>"]
    assert list(made.secret) == ["keeps-back"]
    assert not rolled(fields.delete(fields.set_result(fields.delete(text, "g", 2), "g", ""), "g", 1), "g").secret


@pytest.mark.parametrize("body", ["# A: b\n\n  indented \n'x'", "  starts in", "\xa0odd", "one", ""])
@pytest.mark.parametrize("written_as", ["old  # note", "|\n      old\n     # note", "'old'"])
def test_a_handout_holds_what_was_typed(body, written_as):
    file = read_for_editing(entries.set_handout(f"documents:\n  d:\n    body: {written_as}\n", "d", body, "letter"))
    assert not errors_among(file.problems)
    assert file.root["documents"]["d"]["body"].rstrip("\n") == body
    assert ("# note" in "".join(file.lines)) == ("# note" in written_as)
