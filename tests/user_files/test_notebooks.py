"""Notebooks in backups, under a pack's new name, and kept out of all that is shared."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from backup_files import SVG, files_in, with_files

from rollbook.errors import RollbookError
from rollbook.services import links, publishing
from rollbook.user_files import notebook_copies

THINGS = """
generators:
  person: {fields: {name: <first>, job: <job>}, text: <name>}
  town: {fields: {name: <Hythe|Farrow>, boss: <person>}}
"""
SITE = "https://example.org/"


@pytest.fixture
def town(cli, pack):
    """Keeps a town and its boss. Gives the boss's name."""
    pack("first: [Ada, Bram, Cora]\njob: [baker, miller, smith]", THINGS, name="vale")
    cli("roll", "town", "--keep", "--seed", 1)
    return next(note["name"] for note in cli.json("notebook", "list") if note["from"] == "vale/person")


def sources(cli, *args):
    return sorted(note["from"] for note in cli.json("notebook", "list", *args))


def test_every_notebook_comes_back_byte_for_byte_and_the_same_one_is_open(cli, home, town, write, move_house):
    write("vault/map.png", "a picture")
    write("vault/.obsidian/app.json", "{}")
    write("vault/Deep/Er: why?.MD", "[[Odd]]")
    Path("vault/Odd.md").write_bytes(b"\xff\x00\r\n")
    Path("vault/Long.md").write_bytes(b"x" * (2**20 + 1))
    cli("notebook", "open", "empty")
    cli("notebook", "open", "gone", "--folder", "gone")
    os.rmdir("gone")
    cli("notebook", "open", "--folder", "vault")
    said = cli("backup", "-o", "b.zip").stderr
    assert "'vault', map.png is not in the backup" in said
    assert "'gone' is not in the backup" in said
    assert "here already" in cli("restore", "b.zip").stdout
    fresh = move_house()
    assert "Restored the notebook 'campaign', with 2 notes." in cli("restore", "b.zip").stdout
    assert files_in(fresh / "notebooks/campaign") == files_in(home / "notebooks/campaign")
    notes = {path: data for path, data in files_in(Path("vault")).items() if path.lower().endswith(".md")}
    assert files_in(fresh / "notebooks/vault") == notes
    assert sorted(os.listdir(fresh / "notebooks")) == ["campaign", "empty", "vault"]
    assert cli("where", "notebook").stdout == f"{fresh / 'notebooks/vault'}\n"
    assert "here already" in cli("restore", "b.zip").stdout


def test_a_notebook_that_differs_arrives_whole_beside_the_users(cli, home, town):
    cli("backup", "-o", "b.zip")
    backed_up = files_in(home / "notebooks/campaign")
    cli("notebook", "add", "Later")
    assert "here already" in cli("restore", "b.zip").stdout
    cli("notebook", "set", town, "job=spy")
    own = files_in(home / "notebooks/campaign")
    assert "restored as 'campaign 2'" in cli("restore", "b.zip").stdout
    assert "here already" in cli("restore", "b.zip").stdout
    assert (files_in(home / "notebooks/campaign"), files_in(home / "notebooks/campaign 2")) == (own, backed_up)
    where = cli("where")
    assert where.stdout == f"{home / 'packs'}\n"
    assert where.stderr.endswith(f"{home / 'notebooks/campaign'}\n")


def test_restored_notes_follow_their_pack_to_another_name(cli, town, write, move_house):
    cli("backup", "-o", "b.zip")
    write(move_house() / "packs/vale.yaml", "generators: {person: {fields: {name: Stranger}}}")
    cli("restore", "b.zip")
    assert sources(cli) == ["vale-2/person", "vale-2/town"]
    assert "here already" in cli("restore", "b.zip").stdout


def test_a_pack_that_was_renamed_or_edited_since_makes_no_notebook_differ(cli, home, town):
    cli("backup", "-o", "b.zip")
    cli("packs", "rename", "vale", "dale")
    assert "here already" in cli("restore", "b.zip").stdout
    (home / "packs/dale.yaml").write_text("tables: {first: [Zed], job: [cook]}" + THINGS)
    assert "notebook" not in cli("restore", "b.zip").stdout


@pytest.mark.parametrize(
    "changes",
    [
        {"games.sqlite3": b"junk" * 999},
        {"notebooks/north/run.sh": b""},
        {"notebooks/north/../../up.md": b""},
        {"notebooks/north/a.md": b"", "notebooks/north/" + "x" * 300 + ".md": b""},
    ],
)
def test_a_restore_that_fails_leaves_no_notebook(cli, town, move_house, changes):
    cli("notebook", "open", "north")
    cli("backup", "-o", "b.zip")
    with_files("b.zip", changes)
    fresh = move_house()
    cli.refused("restore", "b.zip")
    assert files_in(fresh) == {}


def test_no_name_in_a_backup_leads_out_of_the_notebooks_folder(cli, home, tmp_path):
    with zipfile.ZipFile("b.zip", "w") as archive:
        archive.writestr("rollbook-backup.json", '{"format": 3, "notebooks": ["../../out", ".."], "open": "../../out"}')
        archive.writestr("notebooks.json", f'{{"format": 1, "open": "a", "folders": {{"a": "{tmp_path}"}}}}')
        archive.writestr("notebooks/a/Note.md", "words")
    cli("restore", "b.zip")
    assert sorted(os.listdir(home / "notebooks")) == ["-..-out", "Note", "a"]
    assert sorted(os.listdir(tmp_path)) == ["b.zip", "home"]
    assert "here already" in cli("restore", "b.zip").stdout


def test_the_open_notebook_goes_first_and_one_that_does_not_fit_is_named(cli, town, monkeypatch):
    monkeypatch.setattr(notebook_copies, "MAX_NOTES", 2)
    cli("notebook", "open", "north")
    cli("notebook", "add", "Ice")
    assert "'campaign' is not in the backup" in cli("backup", "-o", "b.zip").stderr
    with zipfile.ZipFile("b.zip") as archive:
        assert "notebooks/north/Ice.md" in archive.namelist()


def test_notes_follow_a_renamed_pack_and_so_does_all_that_can_be_undone(cli, home, town):
    cli("roll", "Not vale/job, but <vale/job> or <vale/first>", "--keep", "--notebook", "north")
    cli("notebook", "reroll", town, "job")
    cli("notebook", "delete", town)
    listed = cli("notebook", "undelete")
    assert (listed.stdout, listed.stderr[:24]) == (f"{town}\n", "These notes are deleted.")
    cli("notebook", "undelete", town)
    cli("roll", "person")
    before = files_in(home / "notebooks/campaign")
    assert "the notebook 'campaign'" in cli("packs", "rename", "vale", "dale").output
    renamed = {path: data.replace(b"rollbook-from: vale/", b"rollbook-from: dale/") for path, data in before.items()}
    assert files_in(home / "notebooks/campaign") == renamed != before
    assert sources(cli, "--notebook", "north") == ["Not vale/job, but <dale/job> or <dale/first>"]
    assert cli.json("notebook", "keep", "--notebook", "south")["from"] == "dale/person"
    assert cli.texts("<known person>") == [town]
    for _ in range(3):
        cli("notebook", "undo")
    assert sources(cli) == ["dale/person", "dale/town"]
    cli("notebook", "undo")
    assert sources(cli) == []
    cli("notebook", "redo")
    cli("notebook", "reroll", town, "job")


def test_a_rename_that_fails_leaves_the_notes_as_they_were(cli, home, town, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = files_in(home)
    monkeypatch.setattr(shutil, "move", full)
    cli.refused("packs", "rename", "vale", "dale")
    assert files_in(home) | {"packs.json": b""} == before | {"packs.json": b""}


@pytest.mark.parametrize("notebook", ["vault", "vault/mine", "vault/mine/notes"])
def test_a_pack_is_shared_without_the_notes_around_it(cli, home, write, notebook):
    write("vault/mine/hats.yaml", "tables: {hat: [fez]}")
    cli("notebook", "open", "secret", "--folder", notebook)
    cli("notebook", "add", "Plot")
    write(f"{notebook}/Mine.md", "The butler did it.")
    shutil.copy(f"{notebook}/Plot.md", "vault/mine/Copy.md")
    assert list(publishing.gather(["vault/mine"]).packs[0].files) == ["mine.yaml"]
    cli("packs", "add", "vault/mine")
    assert list(files_in(home / "packs")) == ["mine/hats.yaml"]
    for note in (f"{notebook}/Mine.md", shutil.copy("vault/mine/Copy.md", "Loose.md")):
        assert "is a note" in cli.refused("publish", note, "-o", "site")
        assert "is a note" in cli.refused("packs", "add", note)
        with pytest.raises(RollbookError, match="is a note"):
            links.link_to([note], SITE)


def test_a_notebook_is_no_pack_and_no_place_for_a_site(cli, home, town):
    folder = home / "notebooks/campaign"
    assert "is a notebook" in cli.refused("publish", folder, "-o", "site")
    assert "is a notebook" in cli.refused("packs", "add", folder)
    assert "holds a notebook" in cli.refused("publish", "vale", "-o", home, "--force")


def test_a_notebooks_picture_is_not_shared(cli, write):
    write("mine/p.yaml", "tables: {t: [{text: a, picture: notes/lair.svg}]}")
    write("mine/notes/lair.svg", SVG % "lair")
    cli("notebook", "open", "--folder", "mine/notes")
    assert "is in a notebook" in cli.refused("publish", "mine", "-o", "site")
