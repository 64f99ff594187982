"""What players may see of a notebook."""

import json
from pathlib import Path

import pytest

from rollbook import api


def seen(notebook, name):
    return notebook.show(name, players=True)


def test_a_note_is_hidden_until_it_is_revealed(notebook, town):
    for change in (lambda name: None, lambda name: (notebook.reveal(name), notebook.hide(name))):
        change("Tam")
        with pytest.raises(api.RollbookError, match="hidden from players"):
            seen(notebook, "Tam")


def test_players_see_no_secret_no_note_and_no_hidden_name(notebook, town):
    notebook.note("Eel Hythe", "The well is poisoned by [[Finn]].")
    notebook.add("Plot", "[[Eel Hythe]] will burn.")
    for name in ("Eel Hythe", "Finn", "Plot"):
        notebook.reveal(name)
    shown = seen(notebook, "Eel Hythe")
    assert shown["fields"] == {
        "name": "Eel Hythe",
        "trouble": town["fields"]["trouble"],
        "folk": "Finn, an eel-catcher",
    }
    assert (shown["notes"], shown["links"], shown["mentioned_by"], shown["path"]) == ("", ["Finn"], [], None)
    assert set(seen(notebook, "Finn")["fields"]) == {"name", "job", "pay", "luck"}
    assert "burn" not in json.dumps(seen(notebook, "Plot"))
    notebook.delete("Finn")
    assert "Finn" not in json.dumps(seen(notebook, "Eel Hythe"))


def test_whatever_was_built_from_a_secret_is_secret(cli, pack):
    pack(
        "vice: {columns: [sign], rows: [{text: ox, plural: kine, sign: hay}]}",
        """
        generators:
          spy: {fields: {name: Mole, job: cook}}
          cult:
            fields:
              name: Cult
              vice: <vice>
              gold: '2500'
              agent: <spy>
              open: meets at dusk
              a: Loves <vice.upper>.
              b: <vice.plural>
              c: <vice.sign>
              d: <gold.comma> coins
              e: Ask the <agent.job>.
              f: And so <a>
              g: <gold + 1>
              h: <if vice is ox then lows|purrs>
              plot: Serves <vice.sign as lord>
              i: Fears <lord>
            secret: [vice, gold, agent, plot]
        """,
    )
    cli("roll", "cult", "--keep")
    cli("notebook", "reveal", "Cult", "--all")
    assert cli.json("notebook", "show", "Cult", "--players")["fields"] == {"name": "Cult", "open": "meets at dusk"}
    assert "hidden" in cli.refused("notebook", "show", "Mole", "--players")
    cli("notebook", "reveal", "Mole")
    assert "Cult" not in cli("notebook", "show", "Mole", "--players", "--json").stdout


def test_a_field_that_the_gm_makes_secret_takes_with_it_what_was_built_from_it(cli, book, notebook, town):
    notebook.set("Tam", job="ox")
    book.roll("Beware of <known town.boss.job.plural>.", keep=True)
    notebook.set("Beware of oxen", name="Result")
    for name in ("Eel Hythe", "Result"):
        notebook.reveal(name, all=True)
    assert "Beware of oxen." in json.dumps(seen(notebook, "Result"))
    notebook.hide("Tam", field="job")
    assert [name for name in ("Tam", "Eel Hythe", "Result") if " ox" in json.dumps(seen(notebook, name))] == []
    notebook.reveal("Tam", field="job")
    assert all(" ox" in json.dumps(seen(notebook, name)) for name in ("Tam", "Eel Hythe", "Result"))


def test_only_the_lines_that_name_a_hidden_note_are_withheld(notebook, town):
    notebook.set("Eel Hythe", poster="Wanted:\n[[Finn]]\nTen crowns")
    notebook.hide("Eel Hythe", field="boss")
    notebook.reveal("Eel Hythe", all=True)
    notebook.hide("Finn")
    assert seen(notebook, "Eel Hythe")["fields"]["poster"] == "Wanted:\nTen crowns"
    assert [note["name"] for note in notebook.list() if not note["revealed"]] == ["Finn", "Tam"]


def test_a_handout_names_a_thing_whose_text_tells_a_secret(cli, write, notebook, town):
    notebook.hide("Tam", field="job")
    write("poster.md", "Wanted: <known town.boss>!")
    cli("print", "document", "poster.md", "-o", "poster.html")
    assert "baker" not in Path("poster.html").read_text("utf-8")


def test_a_name_that_tells_a_secret_is_not_revealed(notebook, town):
    notebook.reveal("Eel Hythe", all=True)
    notebook.set("Tam", name="Edgar the Masked", hides="Edgar")
    assert "Edgar" not in json.dumps(seen(notebook, "Eel Hythe"))
    with pytest.raises(api.RollbookError, match="gives away its hides"):
        seen(notebook, "Edgar the Masked")


def test_a_secret_stays_one_when_it_is_changed_or_marked_later(notebook, town, vale):
    notebook.reveal("Tam")
    notebook.set("Tam", hides="is a spy", motto="He IS A SPY, they say.")
    notebook.hide("Tam", field="job")
    vale.write_text(vale.read_text().replace("secret: [hides]", "secret: [hides, luck]"))
    shown = seen(api.load().notebook(), "Tam")
    assert (set(shown["fields"]), shown["text"]) == ({"name"}, "")
    vale.unlink()
    assert "spy" not in json.dumps(seen(api.load().notebook(), "Tam")).lower()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("## Notes\n", "## Notes\n- **Truth:** murderer\n"),
        ("## Notes\n", "## My own\n- **Truth:** murderer\n"),
        ("## Notes\n", "A thought:\n- **Truth:** murderer\n"),
        ("# Tam\n", "# Tam\n> [!warning] murderer\n"),
        ("**Job:** baker\n", "**Job:** baker\nmurderer\n"),
        ("**Job:** baker\n", "**Job:** baker %% murderer %%\n"),
        ("**Job:** baker\n", "**Job:** baker\n\n%%\n- **Truth:** murderer\n%%\n"),
        ("**Job:** baker\n", "**Job:** baker\n- **Truth (SECRET)**: murderer\n"),
        ("# Tam\n", "# Tam\n%%\n- **Truth:** murderer\n%%\n"),
        (", a baker\n", ", a baker\n> [!note] murderer\n"),
        ("**Job:** baker\n", "**Job:** baker\n\t- murderer\n"),
        ("---\n# Tam", "truth: murderer\n---\n# Tam"),
    ],
)
def test_what_the_gm_types_around_the_fields_is_not_shown(notebook, town, edit, old, new):
    notebook.reveal("Tam")
    edit("Tam", old, new)
    assert "murderer" not in json.dumps(seen(notebook, "Tam"))
