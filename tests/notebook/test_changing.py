"""Rerolling and typing over parts of a result, before and after it is kept."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import api

WAGES = {"baker": 3, "armourer": 9, "eel-catcher": 2, "innkeeper": 6}


def differing(old, new):
    return {name for name in old if old[name] != new[name]}


def test_what_was_built_from_a_field_follows_it_with_the_same_luck(notebook, town):
    old = notebook.show("Tam")["fields"]
    new = notebook.reroll("Tam", "job")["fields"]
    assert differing(old, new) == {"job", "pay"}
    assert int(new["pay"]) == int(old["pay"]) + 1000 * (WAGES[new["job"]] - 3)
    after = notebook.show("Eel Hythe")["fields"]
    assert differing(town["fields"], after) == {"boss", "lever"}
    assert after["lever"] == f"The {new['job']} sold the church bell."


def test_typed_words_are_a_row_if_they_can_be_and_stay_through_a_reroll(notebook, town, edit):
    dice = int(notebook.show("Tam")["fields"]["pay"]) - 3000
    assert notebook.set("Tam", job="Armourer")["fields"]["pay"] == str(9000 + dice)
    assert notebook.set("Tam", job="owl tamer", age="40")["text"] == "Tam, an owl tamer"
    edit("Tam", "sold the church bell", "owes the ferryman")
    notebook.note("Tam", "Met in session one.")
    old = notebook.show("Tam")
    new = notebook.reroll("Tam", seed=1)
    assert (differing(old["fields"], new["fields"]), new["notes"]) == ({"pay", "luck"}, "Met in session one.")
    assert notebook.reroll("Tam", "job")["fields"]["job"] in WAGES
    with pytest.raises(api.RollbookError, match="Type over it"):
        notebook.reroll("Tam", "age")
    assert "age" not in notebook.set("Tam", age="")["fields"]


def test_a_rename_reaches_every_mention_and_nothing_else(book, notebook, town, vale):
    notebook.note("Tam", "Loves [[rose|his flower]] and [[Rose]]. Grows a Rose.")
    notebook.set("Eel Hythe", boss="Rose")
    vale.unlink()
    gone = api.load().notebook()
    gone.set("Rose", name="Briar")
    fields = gone.set("Eel Hythe", name="The Fen")["fields"]
    assert (fields["boss"], fields["sign"]) == ("Briar", "BRIAR RULES The Fen, lot 693614")
    assert (fields["trouble"], fields["folk"][:7]) == (town["fields"]["trouble"], "Briar, ")
    assert gone.show("Tam")["notes"] == "Loves [[Briar|his flower]] and [[Briar]]. Grows a Rose."
    assert gone.show("Briar")["text"] == "Briar, an armourer"
    with pytest.raises(api.RollbookError, match="not among your packs"):
        gone.reroll("Briar", "job")
    with pytest.raises(api.RollbookError, match="already"):
        gone.set("Briar", name="TAM")


def test_a_rerolled_name_is_new_to_the_notebook_and_leaves_no_needless_alias(notebook, town, files):
    name = notebook.reroll("Tam", "name")["name"]
    assert name not in ("Tam", "Rose", "Finn", "Jory")
    assert f"- **Boss:** [[{name}]], a baker\n".encode() in files()["Eel Hythe.md"]
    assert b"Tam" not in b"".join(files().values())


def test_a_new_boss_has_a_note_and_the_old_one_keeps_his(notebook, town):
    new = notebook.reroll("Eel Hythe", "boss")
    boss = notebook.show(new["links"][0])
    assert (boss["links"], notebook.show("Tam")["links"]) == (["Eel Hythe"], [])
    assert new["fields"]["sign"] == f"{boss['name'].upper()} RULES Eel Hythe, lot 693614"
    assert new["fields"]["folk"] == town["fields"]["folk"]
    assert notebook.reroll("Tam", "job")["fields"]["job"] != "baker"
    assert notebook.show("Eel Hythe") == new


def test_a_change_reaches_what_met_the_thing_as_a_known_one(book, notebook, town):
    (rumor,) = book.roll("rumor", keep=True)
    debtor = notebook.set(rumor.text.partition(",")[0], job="ghost")
    assert notebook.show("Rumor")["text"] == f"{debtor['name']}, a ghost owes{rumor.text.partition(' owes')[2]}"


def test_a_pack_that_has_been_edited_changes_only_what_is_rerolled(town, vale, notebook):
    old = notebook.show("Finn")["fields"]
    vale.write_text(vale.read_text().replace("eel-catcher", "eeler").replace("Rose bushes", "Thorns"))
    notebook = api.load().notebook()
    assert differing(old, notebook.reroll("Finn", "luck")["fields"]) == {"luck"}
    assert notebook.show("Eel Hythe") == town


@pytest.mark.parametrize("seed", range(4))
def test_rerolling_one_of_a_list_leaves_the_others(notebook, town, seed):
    others = [notebook.show(name) for name in ("Finn", "Jory")]
    notebook.reroll("Rose", seed=seed)
    assert [notebook.show(name) for name in ("Finn", "Jory")] == others


def test_what_cannot_be_replayed_is_left_and_said(cli, pack):
    tables = "deed: [<who.name> the <who.job> stole the bel., <who.name> is a ghost <who.job>.]"
    rest = (
        "generators:\n  man: {fields: {name: Bob, job: smith}}\n  inn: {fields: {name: Inn, who: <man>, tale: <deed>}}"
    )
    pack(tables, rest)
    cli("roll", "inn", "--seed", 1, "--keep")
    tale = cli.json("notebook", "show", "Inn")["fields"]["tale"]
    pack(tables.replace("bel.", "bell.").replace("ghost", "ghoul"), rest)
    assert "stays as it was" not in cli("notebook", "set", "Bob", "name=Zed").stderr
    assert "The tale of 'Inn' stays as it was" in cli("notebook", "set", "Zed", "job=cook").stderr
    assert cli.json("notebook", "show", "Inn")["fields"]["tale"] == tale.replace("Bob", "Zed")
    cli("notebook", "delete", "Zed")
    assert "'Zed' has no note" in cli.refused("notebook", "reroll", "Inn", "tale")


def test_nothing_stays_stale_once_it_can_be_worked_out(cli, pack, edit):
    pack(
        "job: [smith]",
        "generators:\n  hero: {fields: {name: Gus, str: '11', hp: <str * 2>, who: <job as j>}, text: The <j>}",
    )
    cli("roll", "hero", "--keep")
    assert "The hp of 'Gus' stays" in cli("notebook", "set", "Gus", "str=lots").stderr
    assert cli.json("notebook", "set", "Gus", "str=10")["fields"]["hp"] == "20"
    edit("Gus", "**Who:** smith", "**Who:** pirate")
    assert cli.json("notebook", "set", "Gus", "who=pirate")["text"] == "The pirate"
    cli("roll", "<d6>", "--keep")
    assert cli.json("notebook", "set", "Result", "text=lots")["text"] == "lots"


def test_a_thing_that_was_typed_in_is_followed_like_one_that_was_rolled(notebook, town):
    notebook.reroll("Eel Hythe", "boss")
    notebook.set("Eel Hythe", boss="Tam")
    notebook.set("Tam", job="pirate")
    assert notebook.show("Eel Hythe")["fields"]["lever"] == "The pirate sold the church bell."


def test_a_result_stays_with_the_notebook_that_it_was_rolled_for(cli, vale):
    cli("roll", "town", "--keep", "--notebook", "other")
    cli("roll", "rumor", "--notebook", "other")
    assert "things" not in cli.json("reroll", "text")["results"][0]
    assert "'other'" in cli("notebook", "keep").stdout


def test_a_deleted_thing_is_not_replaced_by_a_stranger(notebook, town):
    notebook.delete("Finn")
    notebook.set("Jory", job="baker")
    assert notebook.show("Eel Hythe")["fields"]["folk"] == "Rose, an armourer, Finn, an eel-catcher and Jory, a baker"
    assert len(notebook.list()) == 4


def test_a_thing_is_rerolled_with_its_holders_names_and_its_rolls_filters(cli, pack):
    pack(
        """
        pet: [{text: seal, tags: [cold]}, {text: puffin, tags: [cold]}, {text: slug, tags: [cold, gross]}, {text: camel, tags: [hot]}]
        """,
        """
        inputs: {size: {choices: [small, large, huge]}}
        generators:
          owner: {fields: {name: Ada, pet: <size> <pet with <climate>>}}
          farm: {fields: {name: Fell, climate: cold, who: <owner>}}
        """,
    )
    cli("roll", "farm", "--without", "gross", "--keep")
    size = cli.json("notebook", "show", "Ada")["fields"]["pet"].split()[0]
    pets = {cli.json("notebook", "reroll", "Ada", "pet")["fields"]["pet"] for _ in range(6)}
    assert pets == {f"{size} seal", f"{size} puffin"}


def test_a_kept_rows_columns_go_with_its_words(cli, vale):
    cli("roll", "job", "--on", 1, "--keep")
    new = cli.json("notebook", "reroll", "baker")
    assert (new["name"], new["text"] != "baker", new["fields"]) == ("baker", True, {"wage": str(WAGES[new["text"]])})


def test_parts_are_changed_before_keeping(cli, vale):
    (old,) = cli.json("roll", "town", "--seed", 2890)["results"]
    (new,) = cli.json("reroll", "trouble", "boss.name=Old Tam", "Rose.job=baker")["results"]
    assert differing(old["fields"], new["fields"]) == {"trouble", "boss", "folk", "sign"}
    assert new["fields"]["sign"] == "OLD TAM RULES Eel Hythe, lot 693614"
    assert "Rose.job" in cli.refused("reroll", "folk.job")
    assert "Did you mean 'trouble'" in cli.refused("reroll", "truble")
    assert cli.json("notebook", "keep")["fields"] == new["fields"]
    assert cli.json("notebook", "reroll", "Rose")["fields"]["job"] == "baker"
    assert "is in the notebook" in cli.refused("reroll", "trouble")


EVERY_CHOICE = """
inputs: {era: {choices: [old, new, odd]}}
tables:
  who: [Ansel, Annis, Belan, Selna, Lanse, Nessa, Albert, Berta]
  dealt: {columns: [size], rows: [{text: ox, size: <d100>}, {text: <d9> ants, size: <d100>}, {text: emu, size: 3}]}
  rolled: {die: 2d6, rows: {2-6: low <d20>, 7: <2 of rolled>, 8-12: high <dealt>}}
  picky: [{text: cart, when: era is old}, {text: car, weight: 3}, {text: mule, tags: [alive]}, {text: yak, tags: [alive]}]
generators:
  extra: {fields: {name: <who.invented>, age: <4d6kh3>}}
  all:
    fields:
      name: <who>
      spare: <d1000000>
      dice: <3d6! + 4dF> <d1000000> <a|b|c> <era>
      rows: <dealt as beast> <beast.size> <rolled> <rolled plus d4> <picky> <picky with alive>
      some: <let herd be <3 of dealt>><2 of herd> <extra.age>
      met: <known extra.name> <extra.name> <known extra.name>
      again: <spare> <dice> <rows> <some> <met> <d100 + spare> <2 of rolled> <who.invented>
"""


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_every_kind_of_choice_is_made_again(book_of, seed):
    book = book_of(EVERY_CHOICE)
    (old,) = book.roll("all", seed=seed)
    spare = int(old.fields["spare"])
    new = book.reroll(old, names={"spare": spare + 10**7}, seed=seed)
    assert differing(old.fields, new.fields) == {"spare", "again"}
    assert book.reroll(new, names={"spare": spare}, seed=seed + 1).fields == old.fields
