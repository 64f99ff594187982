"""What a backup holds, and what restoring it says and leaves."""

import json
import os
from pathlib import Path

import pytest

from rollbook import api, disk
from rollbook.errors import RollbookError, collecting_warnings
from rollbook.services import archives, backup
from rollbook.user_files import guests, installed, pins

HAT, CAP, TAM = "tables: {hat: [fez]}", "tables: {hat: [cap]}", "character: {name: Tam}"
MEGABYTE = 2**20


def backup_of(files, **beside):
    named = {f"packs/{name}": text for name, text in files.items()}
    named |= {f"{name}.json": json.dumps(data) for name, data in beside.items()}
    return archives.pack({"rollbook-backup.json": b'{"format": 2}'} | {n: text.encode() for n, text in named.items()})


def listed(*names, off=(), uses=None):
    """A backup's list of packs, the oldest first."""
    records = {
        name: {"arrived": number, "number": number, "on": name not in off, "uses": (uses or {}).get(name, [])}
        for number, name in enumerate(names, 1)
    }
    return {"format": 1, "packs": records}


def texts_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("own", "theirs", "told", "added"),
    [
        ({}, {"tam.yaml": TAM, "a/b.txt": "b"}, ["Restored tam.yaml.", "Restored a/b.txt."], None),
        ({"folk/other.yaml": TAM, "a.txt": "a"}, {"tam.yaml": TAM, "a.txt": "a"}, [], {}),
        ({"b/u.yaml": HAT, "b/x.svg": "1", "b/more.txt": ""}, {"a/t.yaml": HAT, "a/x.svg": "1"}, [], {}),
        ({"a.txt": "old", "a-2.txt": "new"}, {"a.txt": "new"}, [], {}),
        (
            {"a.txt": "old"},
            {"a.txt": "new"},
            ["Your a.txt differs, so the backup's is restored as a-2.txt."],
            {"a-2.txt": "new"},
        ),
        (
            {"tam.yml": HAT},
            {"tam.yaml": TAM},
            ["Your tam.yaml differs, so the backup's is restored as tam-2.yaml."],
            {"tam-2.yaml": TAM},
        ),
        (
            {"tam.yaml": TAM},
            {"tam.yaml": HAT},
            ["Restored the pack 'tam' as 'tam-2'."],
            {"tam-2.yaml": HAT},
        ),
        (
            {"caps.yaml": CAP},
            {"hats.yaml": HAT},
            ["Your 'caps' differs, so the backup's is restored as 'hats', switched off."],
            None,
        ),
        (
            {"a/t.yaml": HAT, "a/x.svg": "1"},
            {"a/t.yaml": HAT, "a/x.svg": "2"},
            ["Your 'a' differs, so the backup's is restored as 'a-2', switched off."],
            {"a-2/t.yaml": HAT, "a-2/x.svg": "2"},
        ),
        (
            {},
            {"a.yaml": HAT, "a/t.yaml": "tables: {boot: [clog]}"},
            ["Restored the pack 'a'."],
            {"a/a.yaml": HAT, "a/t.yaml": "tables: {boot: [clog]}"},
        ),
    ],
)
def test_restoring_adds_what_is_missing_beside_what_differs_and_only_once(home, write, own, theirs, told, added):
    for name, text in own.items():
        write(home / "packs" / name, text)
    nothing = ["Everything in it is here already."]
    assert [api.restore(backup_of(theirs)) for _ in range(2)] == [told or nothing, nothing]
    assert texts_in(home / "packs") == own | (theirs if added is None else added)


@pytest.mark.parametrize(("order", "hat"), [("ab", "fez"), ("ba", "cap")])
def test_packs_arrive_after_the_users_in_the_order_and_state_that_they_had(cli, pack, order, hat):
    pack("boot: [clog]\nshoe: [mule]")
    files = {"a.yaml": "tables: {hat: [fez], boot: [no]}", "b.yaml": CAP, "c.yaml": "tables: {hat: [no]}"}
    told = api.restore(backup_of(files, packs=listed("c", *order, off="c")))
    assert told[0] == "Restored the pack 'c', switched off as it was."
    assert [(each.name, each.on) for each in api.packs()] == [(name, name != "c") for name in ("a", "b", "c", "mine")]
    assert cli.texts("<hat> <boot>") == [f"{hat} clog"]


def test_a_pack_that_was_renamed_and_rewritten_is_still_known_and_characters_follow_it(home, write):
    knack = "tables: {knack: {kind: ability, rows: [{text: Zap, effect: Zaps., cost: 1}]}}"
    api.restore(backup_of({"a.yaml": knack}, packs=listed("a")))
    api.rename_pack("a", "b")
    tam = "character: {name: Tam, abilities: [%s/Zap]}"
    later = backup_of({"a.yaml": knack, "tam.yaml": tam % "a"}, packs=listed("a"))
    assert (api.restore(later), (home / "packs/tam.yaml").read_text()) == (["Restored tam.yaml."], tam % "b")
    write(home / "packs/b.yaml", HAT)
    assert api.restore(later) == ["Your 'b' differs, so the backup's is restored as 'a', switched off."]


def test_a_pack_goes_on_using_its_companion_through_a_restore_and_a_rename(cli):
    files = {"a.yaml": HAT, "b.yaml": CAP, "c.yaml": "tables: {worn: [<hat>]}"}
    api.restore(backup_of(files, packs=listed(*"abc", uses={"c": ["b"]})))
    assert cli.texts("worn") == ["cap"]
    api.rename_pack("b", "d")
    api.delete_pack("c")
    api.undelete("c")
    assert cli.texts("worn") == ["cap"]


def test_pins_that_were_taken_away_come_too_where_there_are_none_yet():
    assert api.restore(backup_of({}, pins={"pins": ["a/b", "c/d"], "hidden": ["e/f"]})) == ["Restored 2 pins."]
    assert pins.read() == (["a/b", "c/d"], ["e/f"])


@pytest.mark.parametrize("about", [None, b"", b"{}", b"[]", b'{"format": "x"}', b'{"format": 1e999}'])
def test_a_zip_that_does_not_say_it_is_a_backup_is_none(about):
    with pytest.raises(RollbookError, match=r"This is not a Rollbook backup\."):
        api.restore(archives.pack({"a": b""} if about is None else {"rollbook-backup.json": about}))


def test_a_backup_has_its_format_the_packs_and_the_games(cli, pack, move_house):
    pack("hat: [fez]")
    cli("ripple", "start", "Ada", "Bo", "--name", "one")
    files = archives.unpack(made := api.backup(), "backup", 1)
    assert json.loads(files["rollbook-backup.json"]) == {"format": 4, "notebooks": [], "open": "campaign"}
    assert sorted(files) == ["games.sqlite3", "packs/mine.yaml", "rollbook-backup.json"]
    with pytest.raises(RollbookError, match="not a Rollbook backup, or"):
        api.restore(made[:-30])
    move_house()
    assert api.restore(made) == ["Restored the pack 'mine'.", "Restored the ripple game 'one'."]


def test_a_sites_packs_are_stored_apart_and_a_namesake_of_one_is_restored_off(home, write):
    write("published/.guests.json", '{"inn.yaml": []}')
    write("published/inn.yaml", HAT)
    guests.host_published("published")
    assert list(archives.unpack(api.backup(), "backup", 1)) == ["rollbook-backup.json"]
    assert api.restore(backup_of({"inn.yaml": CAP})) == [
        "Your 'inn' differs, so the backup's is restored as 'inn-2', switched off."
    ]
    files = archives.unpack(api.backup(), "backup", 1)
    assert (files["site-packs/inn.yaml"].decode(), files["packs/inn-2.yaml"].decode()) == (HAT, CAP)


def left_out():
    with collecting_warnings() as warnings:
        files = archives.unpack(backup.make(), "backup", 30)
    assert [warning[:3] for warning in warnings] == [("", 0, 0)] * len(warnings)
    names = [warning.message.removesuffix(" is not in the backup.") for warning in warnings]
    assert not {f"packs/{name}" for name in names} & set(files)
    return {name: warning.hint for name, warning in zip(names, warnings, strict=True)}


def test_a_full_backup_leaves_out_the_largest_unused_files_and_never_a_used_one(home, monkeypatch):
    for name, size in (("a.pdf", 3), ("b.pdf", 5), ("c.pdf", 4), ("d.svg", MEGABYTE - 12)):
        (home / "packs" / name).write_bytes(bytes(size))
    monkeypatch.setattr(installed, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(installed, "MAX_FILES", 4)
    assert left_out() == {}
    monkeypatch.setattr(installed, "MAX_FILES", 2)
    assert list(left_out()) == ["b.pdf", "c.pdf"]
    os.truncate(home / "packs/d.svg", MEGABYTE - 2)
    assert "limit of 1 MB, or 2 files" in left_out()["a.pdf"]
    os.truncate(home / "packs/d.svg", MEGABYTE + 1)
    with pytest.raises(RollbookError, match="Your packs are over a backup's limit of 1 MB"):
        backup.make()


def test_a_backup_names_each_link_that_it_does_not_follow_and_each_file_too_big_to_open(home, write, monkeypatch):
    write("elsewhere/t.yaml", HAT)
    write(home / "packs/a/t.yaml", HAT)
    write(home / "packs/a/.git/HEAD", "main")
    for name, target in {"top": "", "a/out": "", "a/out.yaml": "t.yaml", "a/.hidden": "", "a/.git/link": ""}.items():
        (home / "packs" / name).symlink_to(Path("elsewhere", target).absolute())
    (home / "packs/a/in.yaml").symlink_to("t.yaml")
    assert {name: "link" in why for name, why in left_out().items()} == {"a/out": True, "a/out.yaml": True}
    monkeypatch.setattr(disk, "MAX_FILE_BYTES", len(HAT))
    write(home / "packs/big.yaml", HAT + "\n")
    assert {name for name, why in left_out().items() if "10 MB" in why} == {"big.yaml"}


def test_a_file_whose_name_is_no_text_is_backed_up_all_the_same(home, write):
    write(home / "packs" / os.fsdecode(b"caf\xe9.txt"), "a")
    assert archives.unpack(api.backup(), "backup", 1)["packs/caf?.txt"] == b"a"


def test_a_damaged_list_of_packs_stops_a_backup_now(home, write):
    write(home / "packs.json", "[]")
    with pytest.raises(RollbookError, match="damaged"):
        api.backup()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "Old Hats",
            "t: [<old hats/hat> <Old-Hats/hat.plural> <old-hats/cap>]",
            "t: [<new/hat> <new/hat.plural> <old-hats/cap>]",
        ),
        ("old", "t: [<bold/hat> <hat> old/hat > <old/hat>]", "t: [<bold/hat> <hat> old/hat > <new/hat>]"),
        ("old", "t: {'Extends': \"old/hat\", rows: []}", "t: {'Extends': \"new/hat\", rows: []}"),
        ("old", "t: {extends: old/cap, rows: []}\r\n", "t: {extends: old/cap, rows: []}\r\n"),
        ("ripple", "t: [<ripple/hat> <ripple/totem> <my-ripple/totem>]", "t: [<new/hat> <ripple/totem> <new/totem>]"),
    ],
)
def test_a_rename_changes_only_ids_that_the_pack_answers(home, write, name, before, after):
    write(home / "packs" / f"{name}.yaml", "tables: {hat: [fez], totem: [a boot]}")
    (home / "packs/other.yaml").write_bytes(f"tables:\n  {before}".encode())
    api.rename_pack(name, "new")
    assert (home / "packs/other.yaml").read_bytes().decode() == f"tables:\n  {after}"


def test_a_backup_that_could_not_be_restored_or_is_not_whole_is_not_made(pack, monkeypatch):
    def unreadable(path):
        raise OSError(13, "Permission denied")

    pack("hat: [fez]")
    monkeypatch.setattr(backup, "_MEGABYTES_WITH_GAMES", 0)
    with pytest.raises(RollbookError, match="over a backup's limit of 0 MB"):
        api.backup()
    with monkeypatch.context() as patch, pytest.raises(RollbookError, match=r"mine\.yaml: .*Permission denied"):
        patch.setattr(Path, "read_bytes", unreadable)
        api.backup()
