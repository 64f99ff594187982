"""Keeping results, and meeting them again."""

from pathlib import Path

import pytest
import yaml

from rollbook import api

FOLK = ["Rose", "Finn", "Jory"]


def names(notebook, words=""):
    return [note["name"] for note in notebook.list(words)]


def test_a_towns_people_have_notes_linked_both_ways(book, notebook, town):
    assert town["fields"] == book.roll("town", seed=2890)[0].fields
    assert (town["from"], town["links"], town["mentioned_by"]) == ("vale/town", ["Tam", *FOLK], sorted(["Tam", *FOLK]))
    boss = notebook.show("tam")
    assert (boss["text"], boss["links"], boss["mentioned_by"]) == ("Tam, a baker", ["Eel Hythe"], ["Eel Hythe"])
    text = Path(town["path"]).read_text("utf-8")
    assert "- **Boss:** [[Tam]], a baker\n" in text
    assert "- **Trouble:** Rose bushes" in text
    properties = yaml.safe_load(text.split("---")[1])
    assert properties["rollbook-format"] == 1
    assert all(isinstance(value, str | int) for value in properties.values())


def test_the_last_or_an_earlier_result_is_kept_once(cli, vale, notebook):
    assert "Nothing has been rolled" in cli.refused("notebook", "keep")
    people = [result["fields"]["name"] for result in cli.json("roll", "person", "-n", 3)["results"]]
    cli("roll", "3d1")
    vale.unlink()
    assert cli.json("notebook", "keep", 3)["name"] == people[1]
    assert "already" in cli("notebook", "keep", 3).stdout
    assert cli.json("notebook", "keep")["fields"] == {"text": "[1, 1, 1] = 3"}
    assert len(notebook.list()) == 2
    assert "only the last 4" in cli.refused("notebook", "keep", 5)
    cli("roll", "d6", "-n", 1001)
    assert "too long to keep" in cli.refused("notebook", "keep")
    assert "limit of 1,000" in cli.refused("roll", "d6", "-n", 1001, "--keep")


def test_a_row_a_handout_and_a_text_are_kept_as_they_were_rolled(cli, pack):
    pack(
        "gem: {columns: [worth], markdown: true, rows: [{text: 'a **red** gem, 2 * 3 [[cut]] #1', worth: <d6>}]}",
        "documents:\n  poster:\n    body: |\n      # Wanted\n      - <gem>\n\n      1. Ask at the inn\n",
    )
    for what in ("gem", "poster", "You find <gem>."):
        (rolled,) = cli.json("roll", what)["results"]
        kept = cli.json("notebook", "keep")
        assert (kept["text"], kept["links"], kept["notes"]) == (rolled["text"], [], "")
        assert kept["fields"] == (rolled["fields"] or {"text": rolled["text"]})
        assert "**red**" in Path(kept["path"]).read_text("utf-8")


def test_no_two_things_share_a_name(cli, vale, notebook):
    cli("roll", "person", "-n", 18, "--keep")
    assert all(name.isalpha() for name in names(notebook))
    cli("roll", "person", "--set", "name=ADA")
    assert "'ADA 2'" in cli("notebook", "keep").stdout
    assert notebook.show("ada 2")["text"].startswith("ADA 2, ")
    cli("roll", "town", "--keep")
    assert len({name.casefold() for name in names(notebook)}) == 24


def test_a_roll_that_is_not_kept_has_the_same_odds_whatever_is_in_the_notebook(book, town):
    assert "Tam" in {result.fields["name"] for result in book.roll("person", 18)}


def test_a_thing_that_is_never_named_has_no_note_and_a_lone_one_no_wrapper(book, notebook):
    book.roll("Someone is <a person.job>.", keep=True)
    assert [note["from"] for note in notebook.list()] == ["Someone is <a person.job>."]
    notebook.undo()
    book.roll("<person>", keep=True)
    book.roll("<known person>", keep=True)
    assert [note["from"] for note in notebook.list()] == ["vale/person"]


def test_known_things_come_from_the_notebook_and_differ(book, notebook, town):
    notebook.set("Tam", job="retired baker")
    said = {result.text for result in book.roll("<known person.name>, <known person.name>", 200)}
    assert said == {f"{one}, {other}" for one in ["Tam", *FOLK] for other in ["Tam", *FOLK] if one != other}
    assert book.roll("<known town as t><let x be <t.boss>>|<x.job> <x.job.wage>")[0].text.endswith("|retired baker 3")
    assert book.roll("<known town.folk.name.numbered>")[0].text == "1. Rose\n2. Finn\n3. Jory"
    (rumor,) = book.roll("rumor", keep=True)
    assert (rumor.things, len(notebook.list()), notebook.show("Rumor")["links"][-1]) == ([], 6, "Eel Hythe")


def test_a_seed_draws_on_a_notebook_only_when_told(cli, vale, notebook):
    alone = cli.texts("<known town.name>", "--seed", 1)
    notebook.add("Elsewhere")
    cli("roll", "town", "--set", "name=Home", "--keep")
    assert cli.texts("<known town.name>", "--seed", 1) == alone
    assert cli.texts("<known town.name>", "--seed", 1, "--notebook", "campaign") == ["Home"]
    assert cli.texts("<known town.name>") == ["Home"]
    assert "Did you mean 'campaign'" in cli.refused("roll", "d6", "--notebook", "campain")


def test_things_that_point_at_each_other_come_to_an_end(book_of):
    book = book_of("""
        tables: {who: [Ada, Bram, Cora]}
        generators:
          friend: {fields: {name: <who>, likes: <known friend.name>}}
          early: {fields: {name: <who>, owes: <known early.late>, late: x}}
    """)
    (result,) = book.roll("friend", seed=1)
    assert result.things[0]["fields"] == {"name": result.fields["likes"], "likes": result.fields["name"]}
    with pytest.raises(api.RollbookError, match="before it has been rolled"):
        book.roll("early", seed=1)


def test_a_known_thing_is_kept_under_the_name_that_it_has_by_then(book, notebook, town):
    (gift,) = book.roll("A gift from <known town.name>.")
    notebook.set("Eel Hythe", name="Fen")
    assert notebook.keep(gift)["text"] == "A gift from Fen."


def test_search_finds_part_of_a_word_in_any_field_or_note(notebook, town):
    notebook.note("Jory", "Keeps a pet Héron, like [[Finn]].")
    assert names(notebook, "HERO pet") == ["Jory"]
    assert names(notebook, "finn") == ["Finn", "Eel Hythe", "Jory"]
    assert names(notebook, "311362") == ["Eel Hythe"]
    assert names(notebook, "rollbook") == names(notebook, "luck") == []


def test_campaigns_are_kept_apart(cli, vale, town):
    assert "empty" in cli("notebook", "open", "Space: 1889").stdout
    cli("notebook", "add", "Tam")
    assert [note["name"] for note in cli.json("notebook", "list")] == ["Tam"]
    cli("notebook", "undo")
    assert "nothing to undo" in cli.refused("notebook", "undo")
    assert [(each["name"], each["open"]) for each in cli.json("notebook", "open")] == [
        ("campaign", False),
        ("Space 1889", True),
    ]
    assert len(cli.json("notebook", "list", "--notebook", "CAMPAIGN")) == 5
    assert api.notebooks() == ["Space 1889", "campaign"]


def test_a_new_thing_does_not_take_the_links_to_a_deleted_one(book, notebook, town):
    notebook.delete("Tam")
    assert notebook.keep(book.roll("person", names={"name": "Tam"})[0])["name"] == "Tam 2"
    notebook.undelete("Tam")
    assert notebook.show("Eel Hythe") == town
