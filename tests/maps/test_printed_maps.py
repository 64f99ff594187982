"""A map as a PDF, as an SVG, in a document and in the notebook's book."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from mapped_packs import GENERATORS, TABLES

HIDDEN = ("Zebulon", "zither", "priest", "secret")
DOCUMENTS = """
documents:
  guide: {from: crypt, body: "# <name>\\n::: map\\n<rooms.numbered>"}
  sketch: {from: crypt, body: "::: map players"}
"""


@pytest.fixture
def printed(cli, pack):
    pack(TABLES, GENERATORS + DOCUMENTS)

    def printed(*words, to="out.svg"):
        cli("print", *words, "-o", to)
        return Path(to).read_text()

    return printed


def picture(page):
    return re.search(r"(?s)<svg xmlns.*?</svg>", page)[0]


def walls(page):
    return re.findall(r'<path[^>]* d="([^"]*)"', picture(page))


def test_the_key_is_that_of_the_roll(cli, printed, pdf):
    places = cli.json("roll", "crypt", "--seed", 4)["results"][0]["map"]["places"]
    sheet = pdf("map", "crypt", "--seed", 4)
    assert len(sheet.pages) == 1
    assert not sheet.outside_margins()
    for place in places:
        exits = [*map(str, place["exits"]), *(f"{number} (secret)" for number in place["hidden_exits"])]
        assert f"{place['number']} {place['name']}" in sheet
        assert f"Exits: {', '.join(exits)}" in sheet


def test_one_map_is_printed_before_and_after_it_is_kept(cli, printed):
    rolled = printed("map", "crypt")
    size = ElementTree.fromstring(rolled).attrib
    assert (int(size["width"]) % 70, int(size["height"]) % 70) == (0, 0)
    assert printed("map") == rolled
    for_players = printed("map", "--players")
    cli("notebook", "keep")
    assert (printed("map", "Salt Crypt"), printed("map", "salt crypt", "--players")) == (rolled, for_players)
    cli("notebook", "note", "Zebulon's Vault", "It hums.")
    assert "It hums." in printed("map", to="out.html")
    cli("notebook", "set", "Salt Crypt", "name=</title><script>")
    assert ElementTree.fromstring(printed("map"))[0].text == "</title><script>"


@pytest.mark.parametrize("what", ["crypt", "manor"])
@pytest.mark.parametrize("file", ["out.svg", "out.html"])
def test_the_players_copy_has_no_key_and_nothing_hidden(cli, printed, what, file):
    places = cli.json("roll", what)["results"][0]["map"]["places"]
    source = re.sub(r"(?s)<style>.*</style>", "", printed("map", "--players", to=file))
    assert not [word for word in (*HIDDEN, *(place["name"] for place in places)) if word in source]
    assert not re.search(r">[0-9S]</text>", source)
    assert walls(source) != walls(printed("map", to=file))


def test_a_document_draws_the_map_of_its_from(cli, printed, write):
    assert walls(printed("document", "guide", "--seed", 4, to="out.html")) == walls(
        printed("map", "crypt", "--seed", 4)
    )
    for_players = printed("map", "crypt", "--seed", 4, "--players")
    assert walls(printed("document", "sketch", "--seed", 4, to="out.html")) == walls(for_players)
    assert "There is no map to draw" in cli.refused("print", "document", write("letter.md", "::: map"))


def test_the_notebooks_book_has_a_sites_map_for_the_gm_alone(cli, printed):
    cli("roll", "manor", "--keep")
    book = printed("notebook", to="out.html")
    assert walls(book) == walls(printed("map"))
    assert "5. A priest hole (hidden)" in book
    cli("notebook", "reveal", "Grey Manor")
    assert "<svg xmlns" not in printed("notebook", "--players", to="out.html")


def test_what_has_no_map_is_refused(cli, printed):
    assert "has no map" in cli.refused("print", "map", "room")
    assert "Did you mean 'crypt'" in cli.refused("print", "map", "cript")
    assert "a map to an .svg" in cli.refused("print", "table", "feature", "-o", "out.svg")
