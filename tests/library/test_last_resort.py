"""The everyday pack's names are looked up last of all, so it changes nothing that another pack rolls."""

from rollbook.language.tag_words import holds_keyword
from rollbook.library.library import Library


def test_any_other_pack_keeps_the_name(cli, pack):
    pack("visit: [<person> calls]", name="older")
    pack("person: [Ada]", name="newer")
    assert cli.texts("visit") + cli.texts("person") == ["Ada calls", "Ada"]
    assert cli("check").stderr.startswith("No problems")
    assert cli.texts("everyday/person")[0].startswith("Name: ")


def test_a_pack_can_draw_on_it(cli, pack):
    pack("unused: [x]", "generators:\n  visit: {fields: {person: <person>}, text: <person.job>}")
    assert cli.json("roll", "visit", "--set", "genre=space")["results"][0]["things"][0]["from"] == "everyday/person"


def test_a_remembered_name_an_input_a_choice_and_a_label_stay_what_they_were(cli, pack):
    made = "inputs: {town: {default: Hythe}}\ngenerators:\n  call: {fields: {person: Ada}, text: <hail> <shop|shop>}"
    pack("hail: [Hello <person>]", made)
    assert cli.texts("call") + cli.texts("<town>") + cli.texts("1d1 person") == [
        "Hello Ada shop",
        "Hythe",
        "[1] = 1 person",
    ]
    assert cli.json("show", "call")["inputs"] == []
    assert cli("check").stderr.startswith("No problems")


def test_a_pack_with_one_of_its_names_is_still_meant(cli, pack):
    pack("street: [Eel Row]", name="town")
    pack("person: [Ada]\nvisit: [<everyday/person> calls]", name="everyday")
    assert "Eel Row" in cli("export", "town", "--to", "markdown").stdout
    assert cli.texts("visit") == ["Ada calls"]


def test_none_of_its_names_could_change_how_a_tag_is_read():
    library = Library()
    own = [source for source in library.sources if source.pack == "everyday"]
    names = {name for source in own for name in (*source.index["names"], *source.index["keyword_names"])}
    assert not [name for name in names if holds_keyword(name) or name.startswith("known-")]
    assert all(library.names.get(name).is_a_last_resort for name in names)
