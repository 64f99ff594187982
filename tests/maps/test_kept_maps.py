"""A map in the notebook: it is stored as drawn, and players never get what is hidden."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from mapped_packs import GENERATORS, TABLES

from rollbook.errors import RollbookError
from rollbook.maps import stored
from rollbook.notebook import map_views
from rollbook.services.notebook import NotebookService


@pytest.fixture
def folder(cli, pack, home):
    pack(TABLES, GENERATORS)
    cli("roll", "crypt", "--keep", "--seed", 1)
    cli("roll", "manor", "--keep", "--seed", 1)
    return home / "notebooks" / "campaign"


def view_of(name, for_players=False):
    service = NotebookService()
    notebook = service.read()
    return map_views.of_note(notebook, notebook.find(name), service.players_view(notebook) if for_players else None)


@pytest.mark.parametrize("name", ["Salt Crypt", "Grey Manor"])
def test_a_place_is_renamed_and_rerolled_within_the_same_walls(cli, folder, name, monkeypatch):
    before, places = view_of(name), cli.json("notebook", "show", name)["map"]["places"]
    monkeypatch.setattr("rollbook.maps.chart.Chart.drawing", None)  # as if a later release drew otherwise
    cli("notebook", "reroll", name, 3)
    cli("notebook", "set", name, "2=Den")
    cli("notebook", "set", name, "name=Elsewhere")
    after = view_of("Elsewhere")
    assert after.drawing == before.drawing
    assert after.names[2] == "Den"
    assert [new.line != old.line for new, old in zip(after.key, before.key, strict=True)][:4] == [
        False,
        True,
        True,
        False,
    ]
    assert [place["exits"] for place in cli.json("notebook", "show", "Elsewhere")["map"]["places"]] == [
        place["exits"] for place in places
    ]


def test_a_new_list_gets_a_new_map_and_undo_brings_back_the_old(cli, folder):
    before, files = view_of("Salt Crypt"), set(folder.rglob("*.*"))
    cli("notebook", "reroll", "Salt Crypt", "rooms")
    after = view_of("Salt Crypt")
    assert after.drawing != before.drawing
    assert all(entry.thing.part("number").text == str(entry.place.number) for entry in after.key)
    assert (folder / "Salt Crypt.md").read_text().count("![Map]") == 1
    cli("notebook", "undo")
    assert (view_of("Salt Crypt"), set(folder.rglob("*.*"))) == (before, files)
    assert cli.json("notebook", "show", "Salt Crypt")["notes"] == ""


def test_a_place_keeps_its_number_whatever_another_editor_does_to_the_list(folder):
    names, path = view_of("Salt Crypt").names, folder / "Salt Crypt.md"
    first, second = (f"  - [[{names[number]}]]\n" for number in (1, 2))
    path.write_text(path.read_text().replace(first + second, second + first))
    assert view_of("Salt Crypt").names == names
    path.write_text(path.read_text().replace(second, ""))
    assert view_of("Salt Crypt").names == names


def test_players_get_nothing_of_a_hidden_place(cli, folder):
    cli("notebook", "set", "Salt Crypt", "mood=x")
    crypt = folder / "Salt Crypt.md"
    crypt.write_text(crypt.read_text().replace("**Mood:** x", "**Mood:** They speak of [[Zebulon's Vault]]."))
    for name in ("Salt Crypt", "Grey Manor"):
        cli("notebook", "reveal", name, "--all")
    names = view_of("Salt Crypt").names
    shown = [cli("notebook", "show", name, "--players").stdout for name in ("Salt Crypt", "Grey Manor", names[2])]
    shown += [view_of(name, for_players=True).svg() for name in ("Salt Crypt", "Grey Manor")]
    assert names[2] in shown[0]
    assert not any(word in text for text in shown for word in ("Zebulon", "priest", "xits", "Number"))
    assert not cli.json("notebook", "show", "Zebulon's Vault")["revealed"]
    path = folder / "Grey Manor.md"
    path.write_text(path.read_text().replace("  - A priest hole", "  - A cupboard\n  - A priest hole"))
    assert "priest" not in cli("notebook", "show", "Grey Manor", "--players").stdout


def test_a_backup_carries_a_map_and_a_vault_may_move_it(cli, folder, home, tmp_path, monkeypatch):
    before = view_of("Salt Crypt")
    (folder / "maps").rename(folder / "Attachments")
    assert not cli("backup", "-o", "all.zip").stderr.count("not in the backup")
    monkeypatch.setenv("ROLLBOOK_HOME", str(tmp_path / "other"))
    (tmp_path / "other").mkdir()
    (tmp_path / "other/cache").symlink_to(home / "cache")
    assert "with 8 notes" in cli("restore", "all.zip").output
    assert view_of("Salt Crypt") == before
    for file in (tmp_path / "other").rglob("map-*.svg"):
        file.unlink()
    with pytest.raises(RollbookError, match="no longer in the notebook's folder"):
        view_of("Salt Crypt")


@pytest.mark.parametrize("lettering", [["x", 1, 1, 9, '"><script>', "ink"], ["x", "1", 1, 9, "end", "ink"], 7])
def test_a_drawing_that_has_been_tampered_with_is_refused(lettering):
    data = zlib.compress(json.dumps([[70, 70, [], [], [], [lettering], ""]] * 2).encode())
    with pytest.raises(RollbookError, match="cannot be read"):
        stored.drawings_in(b"rollbook-map 1 " + base64.b64encode(data))


def test_a_plain_row_keeps_its_number_and_its_secrecy_when_its_line_is_moved(cli, pack, home):
    rows = "nook: {columns: [hidden], rows: [Hall, Attic, Porch, {text: Hoard, hidden: yes}]}"
    pack(rows, "generators:\n  hut: {fields: {name: Hut, nooks: <4 of nook>}, map: {kind: rooms, of: nooks}}")
    cli("roll", "hut", "--keep")
    cli("notebook", "reveal", "Hut")
    names, path = view_of("Hut").names, home / "notebooks" / "campaign" / "Hut.md"
    assert names[1] != "Hoard"
    path.write_text(
        path.read_text().replace("  - Hoard\n", "").replace("**Nooks:**\n", "**Nooks:**\n  - Hoard\n  - Mine\n")
    )
    assert view_of("Hut").names == names
    cli("print", "map", "Hut", "-o", "hut.html")
    assert "Mine" in Path("hut.html").read_text()
    assert "that the map lacks" in cli.refused("notebook", "reroll", "Hut", 2)
    assert "Hoard" not in cli("notebook", "show", "Hut", "--players").stdout


def test_a_list_that_is_rerolled_after_its_pack_has_lost_the_map_has_none(cli, folder, pack):
    pack(TABLES, GENERATORS.replace("    map: {kind: rooms, of: [rooms, vault]}\n", ""))
    assert "map" in cli.json("notebook", "reroll", "Salt Crypt", "mood")
    assert "map" not in cli.json("notebook", "reroll", "Salt Crypt", "rooms")


def test_another_builder_has_other_rooms_and_another_map(cli):
    name = cli.json("roll", "dungeon", "--seed", 3, "--keep")["results"][0]["fields"]["name"]
    before = view_of(name)
    cli("notebook", "reroll", name, "builder", "--seed", 1)
    after = view_of(name)
    assert set(after.names.values()).isdisjoint(before.names.values())
    assert after.drawing != before.drawing
