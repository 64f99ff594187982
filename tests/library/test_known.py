"""What each tool says of `<known person>`, `secret:` and `.numbered`."""

import json
import re
from collections import Counter
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

from rollbook import api
from rollbook.services import links

PEOPLE = """
generators:
  person:
    fields: {name: <first>, age: <d2>, hides: <shame>}
    secret: hides
"""
VALE = f"""{PEOPLE}
  town:
    fields:
      name: Hythe
      folk: <2 of person.name>
      boss: <person>
      lever: The boss <boss.hides.upper>
  feud:
    text: <person.name> hates <known person.name>
  pal:
    fields: {{name: <first>, friend: <known pal.name>}}
documents:
  roster:
    from: town
    body: |
      Chosen: <1 of folk>.

      <folk.numbered>
  wanted:
    body: Wanted, <known person.name>.
"""
TABLES = """
first: [Ada, Bram, Cora]
shame: [burnt the mill]
rumor: [<known person.name> lies]
gossip: [<known person.hides>]
"""


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr("rollbook.odds.variety._SAMPLE", 5)


@pytest.fixture
def vale(pack):
    return pack(TABLES, VALE, name="vale")


@pytest.fixture
def met(cli, vale):
    """The open notebook has two people whom no table names."""
    for name, age in (("Yan", 10), ("Zed", 20)):
        cli("roll", "vale/person", "--keep", "--set", f"name={name}", "--set", f"age={age}")


def chances(data):
    return {result["text"]: result["chance"] for result in data["results"]}


def test_odds_count_on_the_notebook_and_say_so(cli, met):
    data = cli.json("odds", "vale/rumor")
    assert chances(data) == {"Yan lies": "1/2", "Zed lies": "1/2"}
    assert data["variety"]["results"] == 2
    assert data["notebook"] == {"name": "campaign", "known": {"vale/person": 2}}
    assert "'campaign', which has 2 known from vale/person" in cli("odds", "vale/rumor").stdout
    assert [each["value"] for each in cli.json("odds", "known person.age + 1")["outcomes"]] == [11, 21]
    assert "notebook" not in cli.json("odds", "<first>")
    cli("roll", "first", "--keep", "--notebook", "other")
    assert set(chances(api.load().odds("vale/rumor", notebook="other"))) == {"Ada lies", "Bram lies", "Cora lies"}
    assert "no notebook called" in cli.refused("odds", "vale/rumor", "--notebook", "othr")


@pytest.mark.parametrize(
    "text",
    [
        "<person.name>, <A known vale/person.name>, <known person.name>",
        "<3 of known person.name.numbered>",
        "<known person as x><x.age> <if known person.age over 15 then old|young>",
    ],
)
def test_odds_agree_with_rolls(met, text):
    book, rolls = api.load(), 300
    data = book.odds(text)
    expected = {said: Fraction(chance) for said, chance in chances(data).items()}
    assert data["variety"]["results"] >= len(expected)
    seen = Counter(result.text for result in book.roll(text, rolls, seed=1, notebook="campaign"))
    assert set(seen) == set(expected)
    for said, chance in expected.items():
        assert abs(seen[said] - rolls * chance) < 4 * sqrt(rolls * chance)


def test_check_never_reads_the_notebook(cli, vale, home):
    (home / "notebooks.json").write_text("damaged")
    assert cli.json("check")["problems"] == []
    assert "damaged" in cli.refused("odds", "vale/rumor")


def printed(cli, *args):
    cli("print", *args, "-o", "out.html", "--force")
    return " ".join(re.sub("<[^>]*>", " ", Path("out.html").read_text("utf-8").partition("<body")[2]).split())


def test_a_handout_names_someone_from_the_notebook_unless_it_has_a_seed(cli, met):
    assert re.search("Wanted, (Yan|Zed)", printed(cli, "document", "vale/wanted"))
    assert re.search("(Yan|Zed) lies", printed(cli, "cards", "vale/rumor"))
    assert re.search("Wanted, (Ada|Bram|Cora)", printed(cli, "document", "vale/wanted", "--seed", 1))
    assert not re.search("Yan|Zed", printed(cli, "kit", "vale"))


def test_a_document_takes_from_a_list_and_numbers_it(cli, vale):
    found = re.search(r"Chosen: (\w+)\. 1\. (\w+) 2\. (\w+)", printed(cli, "document", "roster", "--seed", 1))
    assert found[1] in (found[2], found[3])


def test_paper_and_show_put_them_in_words(cli, vale, pack):
    pack("t: [<known person.name> and <known person>, <2 of known person.numbered>, <known person.age + 1>]")
    paper = printed(cli, "table", "t")
    assert "a person already met, or else roll one, table 2, its name" in paper
    assert "another person already met, or else roll one" in paper
    assert "2 different, each a person already met, or else roll one, table 2, as a numbered list" in paper
    assert "age + 1 (a person already met" in paper
    assert "Hides (secret)" in paper
    assert "<known person>: a person already met, or else roll one (vale/person)" in cli("show", "t").stdout
    assert "hides (secret)" in cli("show", "vale/person").stdout


def test_a_field_called_known_is_not_worded_as_a_known_thing(cli, pack):
    pack(
        "first: [Ada, Bo]\nshame: [x]\nbio: [<known person>, y]",
        f"{PEOPLE}  g: {{fields: {{known person: Al, b: <bio>}}}}",
    )
    assert "already met" not in printed(cli, "table", "g")


@pytest.mark.parametrize("format_", ["markdown", "csv", "tracery", "json", "foundry", "roll20"])
def test_an_export_has_no_notebook_and_marks_secrets_or_leaves_them_out(cli, vale, format_):
    result = cli("export", "vale/rumor", "vale/person", "vale/town", "--to", format_, "--seed", 1)
    assert "no notebook, so <known person> is" in result.stderr
    if format_ in ("foundry", "roll20"):
        assert "mill" not in result.stdout.lower()
        assert "left out: vale/person.hides, vale/town.lever" in result.stderr
    else:
        assert set(re.findall(r"(?:Hides|Lever)([^:]*):", result.stdout)) == {" (secret)"}


def test_a_table_that_tells_a_secret_is_hidden_from_players(cli, vale):
    result = cli("export", "vale/gossip", "vale/rumor", "--to", "roll20")
    assert re.findall("!import-table --(.*)", result.stdout) == ["gossip --hide", "rumor --show"]
    assert "'vale/gossip' says what a secret field holds" in result.stderr


def test_an_export_makes_no_link_where_a_thing_is_met_again(cli, vale):
    grammar = json.loads(cli("export", "feud", "pal", "--to", "tracery").stdout)
    assert set(grammar["feud"]) == {f"{name} hates {name}" for name in ("Ada", "Bram", "Cora")}
    assert "#" not in "".join(grammar["pal"])


def test_renaming_a_pack_reaches_its_known_things(cli, vale, pack):
    path = pack("t: [<A known Vale/person.name> <known-vale/person.age> is known vale/person]")
    before = cli.texts("t", "--seed", 1)
    cli("packs", "rename", "vale", "dale")
    assert "<A known dale/person.name> <known-dale/person.age> is known vale/person" in Path(path).read_text()
    assert cli.texts("t", "--seed", 1) == before


@pytest.mark.parametrize("tag", ["<known pal>", "<known vale/pal>"])
def test_a_link_carries_the_generator(vale, pack, tag):
    pack(f"t: [{tag}]")
    sent = links.read(api.link("mine", site="https://site.example/")).packs
    assert [pack.names for pack in sent] == [{"t"}, {"pal", "first"}]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (["user+maker+table"], "a stranger"),
        (["table", "user+maker"], "a stranger"),
        (["user+maker", "table"], "Ada"),
        (["user", "maker", "table"], "Ada"),
        (["user", "table", "maker"], "a stranger"),
    ],
)
def test_no_pack_that_comes_later_changes_what_known_means(cli, write, order, expected):
    pieces = {
        "user": ("tables", {"t": ["<known witch>"]}),
        "table": ("tables", {"known witch": ["a stranger"]}),
        "maker": ("generators", {"witch": {"fields": {"name": "Ada"}, "text": "<name>"}}),
    }
    for number, names in enumerate(order):
        content = {}
        for section, entries in map(pieces.get, names.split("+")):
            content.setdefault(section, {}).update(entries)
        cli("packs", "add", write(f"p{number}.yaml", json.dumps(content)))
    assert cli.texts("t") == [expected]


def test_the_new_words_are_still_names(cli, pack):
    pack(
        """
        rune: {columns: [power], rows: [{text: ash, power: 3}]}
        spell: {columns: [numbered], rows: [{text: Sleep, numbered: <rune>}]}
        book: [<known spells> <map.power> <(known) spell> <known + 1>]
        known: [2]
        """,
        "generators: {spells: {fields: {name: A, secret: B, map: <spell.numbered>, known spells: C, d: <book>}}}",
    )
    assert cli.texts("spells") == ["Name: A\nSecret: B\nMap: ash\nKnown spells: C\nD: C 3 2 Sleeps 3"]
