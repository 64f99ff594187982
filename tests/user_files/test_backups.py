import json
import os

import pytest
from backup_files import SVG, files_in, with_files

from rollbook import api
from rollbook.user_files import installed

ZAP = "knack: {kind: ability, rows: [{text: Zap, effect: %s, cost: 1}]}\nmore: {extends: ripple/scene, rows: [a barn]}"


def test_a_file_that_was_renamed_is_not_restored_beside_itself(cli, home, write):
    write(home / "packs/mine/a.yaml", "tables: {hat: [fez]}")
    cli("backup", "-o", "b.zip")
    os.rename(home / "packs/mine/a.yaml", home / "packs/mine/b.yaml")
    assert "here already" in cli("restore", "b.zip").stdout
    write(home / "packs/mine/b.yaml", "tables: {hat: [cap]}")
    cli("restore", "b.zip")
    assert (os.listdir(home / "packs/mine"), cli.texts("hat")) == (["b.yaml"], ["cap"])


@pytest.mark.parametrize("now_called", ["mine", "ours"])
def test_an_older_copy_arrives_switched_off(cli, home, pack, write, now_called):
    pack(ZAP % "Old." + "\nhat: [fez]\nworn: [<mine/hat>]")
    tam = write(home / "packs/characters/tam.yaml", "character: {name: Tam, abilities: [Zap]}")
    cli("backup", "-o", "b.zip")
    os.remove(home / "packs/mine.yaml")
    pack(ZAP % "New." + "\nhat: [cap]\nworn: [<hat>]", name=now_called)
    copy = "mine-2" if now_called == "mine" else "mine"
    assert f"restored as '{copy}', switched off" in cli("restore", "b.zip").stdout
    assert cli.texts("hat") == ["cap"]
    assert [row["text"] for row in cli.json("show", "ripple/scene")["rows"]].count("a barn") == 1
    assert f"'rollbook packs on {copy}'" in cli.refused("roll", f"{copy}/hat")
    cli("packs", "on", copy)
    assert (cli.texts("hat"), cli.texts(f"{copy}/worn")) == (["cap"], ["fez"])
    assert "New." in json.dumps(cli.json("d20", "start", tam))


def test_every_file_comes_back_whatever_it_is_called(cli, home, write, move_house):
    names = ["Session 3: the docks.yaml", "what?.yaml", "con.yaml", "a\\b.yaml", "x" * 240 + ".yaml", "dots. /t.yaml"]
    for number, name in enumerate(names):
        write(home / "packs" / name, f"tables: {{t{number}: [a]}}")
    for name in ("LICENSE", "look.css", "sheet.html.j2", "fonts/a.ttf", "notes.md"):
        write(home / "packs/dots. " / name, name)
    (home / "packs/book.pdf").write_bytes(bytes(11 * 2**20))
    write(home / "pins.json", '{"format": 1, "pins": ["con/t2"]}')
    cli("packs", "off", "what")
    assert cli("backup", "-o", "b.zip").stderr == ""
    before, fresh = files_in(home), move_house()
    cli("restore", "b.zip")
    assert files_in(fresh) | {"packs.json": b""} == before | {"packs.json": b""}
    assert [pack["name"] for pack in cli.json("packs") if not pack["on"]] == ["what"]


def test_names_that_windows_forbids_are_changed_there(monkeypatch):
    from rollbook.services import archives

    packed = archives.pack({"a: b/con.yaml": b"1", "a? b/con.yaml": b"2", "c:\\..\\x.": b"3"})
    monkeypatch.setattr("sys.platform", "win32")
    assert list(archives.unpack(packed, "backup", 1)) == ["a- b/con-.yaml", "a- b/1-con-.yaml", "c--..-x-"]


def test_pins_are_added_to_and_follow_a_renamed_pack(cli, home, pack, write):
    pack("hat: [fez]")
    write(home / "pins.json", '{"format": 1, "pins": ["mine/hat"]}')
    cli("backup", "-o", "b.zip")
    cli("packs", "rename", "mine", "ours")
    write(home / "pins.json", '{"format": 1, "pins": ["ripple/totem"]}')
    assert cli("restore", "b.zip").stdout == "Restored 1 pin.\n"
    assert json.loads((home / "pins.json").read_text())["pins"] == ["ripple/totem", "ours/hat"]


def test_a_restored_pack_keeps_its_own_picture_and_its_own_companions(cli, home, pack, write, move_house):
    pack("flag: [{text: <hat>, picture: flag.svg}]")
    pack("hat: [fez]", name="hats")
    write(home / "packs/flag.svg", SVG % "theirs")
    cli("backup", "-o", "b.zip")
    fresh = move_house()
    write(fresh / "packs/flag.svg", SVG % "ours")
    write(fresh / "packs/own.yaml", "tables: {hat: [cap], a: [a]}\ngenerators: {b: {text: b}}")
    write(home / "packs/hats.yaml", "tables: {hat: [fez], boot: [clog]}")
    with_files("b.zip", {"packs/hats.yaml": (home / "packs/hats.yaml").read_bytes()})
    cli("restore", "b.zip")
    assert "theirs" in (fresh / "packs/mine/flag.svg").read_text()
    assert "ours" in (fresh / "packs/flag.svg").read_text()
    assert (cli.texts("flag"), cli.texts("hat")) == (["fez"], ["cap"])


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"games.sqlite3": b"junk" * 999}, "damaged"),
        ({"packs/big.yaml": b"#" * 11 * 2**20}, "10 MB"),
        ({"packs/z/" + "x" * 300 + ".yaml": b"tables: {z: [z]}"}, "name too long"),
        ({"packs/../up.yaml": b""}, "would not have put there"),
        ({"packs/" + "a/" * 1500 + "b.yaml": b""}, "would not have put there"),
        ({"packs.json": b"[]"}, "damaged"),
        ({"rollbook-backup.json": b'{"format": 5}'}, "newer"),
    ],
)
def test_a_restore_that_fails_changes_nothing(cli, pack, move_house, changes, said):
    pack("hat: [fez]")
    cli("ripple", "start", "Ada", "Bo")
    cli("backup", "-o", "b.zip")
    with_files("b.zip", changes)
    fresh = move_house()
    assert said in cli.refused("restore", "b.zip")
    assert files_in(fresh) == {}


def test_an_empty_games_file_is_no_games(cli, pack, move_house):
    pack("hat: [fez]")
    cli("backup", "-o", "b.zip")
    with_files("b.zip", {"games.sqlite3": b""})
    move_house()
    assert cli("restore", "b.zip").stdout == "Restored the pack 'mine'.\n"


def test_nothing_blocks_a_backup_and_what_is_left_out_is_named(cli, home, pack, write, monkeypatch):
    pack("hat: [fez]")
    monkeypatch.setattr(installed, "MAX_MEGABYTES", 1)
    for name, megabytes in (("huge.yaml", 11), ("film.mp4", 2)):
        (home / "packs" / name).write_bytes(bytes(megabytes * 2**20))
    said = cli("backup", "-o", "b.zip").stderr
    assert all(f"{name} is not in the backup" in said for name in ("huge.yaml", "film.mp4"))
    with pytest.warns(UserWarning, match="not in the backup"):
        assert api.restore(api.backup()) == ["Everything in it is here already."]
    assert "over the limit of 1 MB" in cli.refused(
        "packs", "add", write("x.yaml", "tables: {x: [x]}\n" + "# x\n" * 2**18)
    )


def test_a_pack_that_only_shares_a_name_or_a_table_is_no_version_of_another(cli, pack, write, move_house):
    pack("hat: [fez]")
    pack("ship: [junk]", name="my-tables")
    pack("t: [<mine/hat> on <my-tables/ship>]", name="voyage")
    cli("backup", "-o", "b.zip")
    fresh = move_house()
    write(fresh / "packs/friend.yaml", "tables: {hat: [cap], shoe: [clog]}")
    write(fresh / "packs/my-tables.yaml", "tables: {job: [cook]}")
    assert "Restored the pack 'mine'." in cli("restore", "b.zip").stdout
    assert "here already" in cli("restore", "b.zip").stdout
    cli("packs", "on", "my-tables-2")
    assert cli.texts("t") == ["fez on junk"]
