"""Saving, renaming and bringing back single files, and the room that there is for them."""

import json
import os
from pathlib import Path

import pytest

from rollbook import api
from rollbook.errors import RollbookError
from rollbook.user_files import deleted, guests, installed, pins, renaming, saving
from rollbook.user_files.change import changing

HAT, CAP, TAM = "tables: {hat: [fez]}", "tables: {hat: [cap]}", "character: {name: Tam}"


def texts_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and "/." not in f"/{path.relative_to(folder)}"]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def deleted_texts(home):
    return [text for _, text in sorted(texts_in(home / "deleted").items())]


@pytest.mark.parametrize("name", ["a.yaml", "a/b.yaml", "a/b/c.yaml"])
@pytest.mark.parametrize(("old", "new"), [(HAT, CAP), (TAM, "character: {name: Bo}")])
def test_saving_replaces_only_when_told_and_keeps_what_it_replaced(home, name, old, new):
    path = str(home / "packs" / name)
    assert [saving.save_at(path, old, replace) for replace in (False, True)] == [False, False]
    with pytest.raises(RollbookError, match="already"):
        saving.save_at(path, new, replace=False)
    assert saving.save_at(path, new, replace=True) is True
    assert (texts_in(home / "packs"), deleted_texts(home)) == ({name: new}, [old])


def test_outside_the_packs_folder_a_file_is_just_written(home):
    assert [saving.save_at("a.yaml", text, replace=True) for text in (HAT, "\ud800")] == [False, False]
    assert (Path("a.yaml").read_text(), deleted_texts(home)) == ("?", [])
    with pytest.raises(RollbookError, match="already exists"):
        saving.save_at("a.yaml", CAP, replace=False)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("hats.yaml", TAM, "taken by another kind of file"),
        ("tam.yaml", HAT, "taken by another kind of file"),
        ("inn.yaml", HAT, "taken by one of this site's packs"),
        ("hats/more.yaml", CAP, r"hats\.yaml: You already have a pack called 'hats'"),
        ("linked.yaml", CAP, "link to a file elsewhere"),
    ],
)
def test_even_force_takes_no_name_from_another_thing(home, write, name, text, said):
    write(home / "packs/hats.yaml", HAT)
    write(home / "packs/tam.yaml", TAM)
    (home / "packs/linked.yaml").symlink_to(os.path.abspath(write("elsewhere.yaml", HAT)))
    write("published/inn.yaml", "tables: {ale: [mild]}")
    write("published/.guests.json", '{"inn.yaml": []}')
    guests.host_published("published")
    before = texts_in(home / "packs")
    with pytest.raises(RollbookError, match=said):
        saving.save_at(str(home / "packs" / name), text, replace=True)
    assert texts_in(home / "packs") == before


@pytest.mark.parametrize("name", ["z.yaml", "z/a/a.yaml", None])
def test_a_saved_pack_arrives_after_those_that_were_there_and_before_later_ones(cli, home, pack, name):
    pack("boot: [clog]", name="old")
    text = "tables: {hat: [fez], boot: [mule]}"
    saving.save_at(str(home / "packs" / name), text, replace=False) if name else saving.save_new("Z", text)
    pack("hat: [cap]", name="later")
    assert cli.texts("<boot> <hat>") == ["clog fez"]


def test_a_pack_that_replaces_one_that_was_off_is_on(cli, pack):
    path = pack("hat: [fez]")
    api.switch_pack("mine", on=False)
    saving.save_at(path, CAP, replace=True)
    assert cli.texts("hat") == ["cap"]


def test_a_new_file_is_numbered_unless_it_is_there_already(home, write):
    write(home / "packs/folk", "in the way")
    saved = [saving.save_new("My Hat", text) for text in (HAT, CAP, HAT, "\ud800")]
    saved += [saving.save_new("My Hat", text, "folk") for text in (TAM, TAM)]
    saved += [saving.save_picture(saved[-1], "a.svg", data) for data in (b"1", b"2")]
    assert [path.removeprefix(f"{home}/packs/") for path in saved] == [
        *("my-hat.yaml", "my-hat-2.yaml", "my-hat.yaml", "my-hat-3.yaml"),
        *("folk-2/my-hat.yaml", "folk-2/my-hat.yaml", "a.svg", "a-2.svg"),
    ]
    assert (home / "packs/folk-2/a-2.svg").read_bytes() == b"2"


def test_an_edit_saves_over_another_change_only_when_told_and_keeps_it(home, write):
    path, opened = write(home / "packs/a.yaml", "one"), saving.version_of(b"one")
    assert [saving.save_edit(path, b"two", opened) for _ in range(2)] == [False, False]
    with pytest.raises(RollbookError, match="changed elsewhere"):
        saving.save_edit(path, b"three", opened)
    assert saving.save_edit(path, b"three", opened, anyway=True) is True
    assert (texts_in(home / "packs"), deleted_texts(home)) == ({"a.yaml": "three"}, ["two"])


def test_the_folder_fills_to_its_limits_and_counts_only_files_that_are_used(home, write, monkeypatch):
    monkeypatch.setattr(installed, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(installed, "MAX_FILES", 3)
    path = write(home / "packs/a.yaml", HAT)
    write(home / "packs/notes.txt", "unused")
    write(home / "packs/.hidden.yaml", HAT)
    room = 2**20 - len(HAT)
    installed.require_room_for([room - 1, 1])
    for refused in (
        lambda: installed.require_room_for([1, 1, 1]),
        lambda: saving.save_picture(path, "a.svg", bytes(room + 1)),
        lambda: saving.save_new("b", "#" * (room + 1)),
        lambda: saving.save_at(str(home / "packs/b.yaml"), "#" * (room + 1), replace=False),
        lambda: saving.save_edit(path, bytes(2**20 + 1), saving.version_of(HAT.encode())),
    ):
        with pytest.raises(RollbookError, match="limit of 1 MB, or 3 files"):
            refused()
    monkeypatch.setattr(installed, "MAX_FILES", 0)
    saving.save_edit(path, CAP.encode(), saving.version_of(HAT.encode()))  # a full folder's files can still be edited
    with pytest.raises(RollbookError, match=r"big\.yaml: .*10 MB"):
        installed.require_room({"big.yaml": bytes(10 * 2**20 + 1)})


def rename(path, typed):
    return renaming.rename_file(next(source for source in installed.sources() if source.path == path), typed)


@pytest.mark.parametrize(
    ("name", "text", "typed", "new_name", "new_text"),
    [
        ("tam.yaml", TAM, "Big Bo", "big-bo.yaml", "character: {name: Big Bo}"),
        ("tam.yaml", TAM, "TAM", "tam.yaml", "character: {name: TAM}"),
        ("Tam.yml", TAM, "Tam", "tam.yaml", TAM),
        ("folk/e.yaml", "encounter: {title: Old}", "New", "folk/new.yaml", "encounter: {title: New}"),
        ("hats/a.yaml", HAT, " _B.yaml ", "hats/b.yaml", HAT),
        ("hats.yml", HAT, "Caps", "caps.yaml", HAT),
        ("hats.yaml", HAT, "Hats", "hats.yaml", HAT),
    ],
)
def test_renaming_a_file_renames_what_it_is(home, write, name, text, typed, new_name, new_text):
    moved = rename(path := write(home / "packs" / name, text), typed)
    assert (moved.paths, moved.updated) == ({path: str(home / "packs" / new_name)}, [])
    assert str(moved) in (f"It is now called '{new_name}'.", f"It is now called '{Path(new_name).stem}'.")
    assert {name: text.strip() for name, text in texts_in(home / "packs").items()} == {new_name: new_text}


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("tam.yaml", "Hats", "pack or file called 'hats'"),
        ("hats/a.yaml", "b", r"file called 'hats/b\.yaml'"),
        ("tam.yaml", "?!", "letter or a digit"),
    ],
)
def test_a_file_is_not_renamed_onto_another(home, write, name, typed, said):
    files = {"tam.yaml": TAM, "hats/a.yaml": HAT, "hats/b.yaml": "tables: {boot: [clog]}"}
    paths = {name: write(home / "packs" / name, text) for name, text in files.items()}
    with pytest.raises(RollbookError, match=said):
        rename(paths[name], typed)
    assert texts_in(home / "packs") == files


@pytest.mark.parametrize(("newer", "back_as"), [({}, "tam.yaml"), ({"tam.yaml": HAT}, "tam-2.yaml")])
def test_a_deleted_character_comes_back_beside_whatever_took_its_name(home, write, newer, back_as):
    deleted.delete_file(path := write(home / "packs/tam.yaml", TAM))
    for name, text in newer.items():
        write(home / "packs" / name, text)
    assert deleted.bring_back("tam") == (f"{back_as} is back.", {path: str(home / "packs" / back_as)})
    assert (texts_in(home / "packs"), os.listdir(home / "deleted")) == (newer | {back_as: TAM}, [])
    with pytest.raises(RollbookError, match="'tam' is not among the deleted"):
        deleted.bring_back("tam")


@pytest.mark.parametrize(("name", "entry"), [("hats.yaml", "hats-2.yaml"), ("hats/a.yaml", "hats-2/a.yaml")])
def test_a_deleted_pack_that_lost_its_name_comes_back_off_with_its_own_ids(home, write, name, entry):
    path = write(home / "packs" / name, "tables: {hat: [fez], worn: [<hats/hat>]}")
    api.delete_pack("hats")
    write(home / "packs/hats.yaml", CAP)
    assert deleted.bring_back("hats").paths == {path: str(home / "packs" / entry)}
    assert texts_in(home / "packs") == {"hats.yaml": CAP, entry: "tables: {hat: [fez], worn: [<hats-2/hat>]}"}
    assert [(pack.name, pack.on) for pack in api.packs()] == [("hats", True), ("hats-2", False)]


@pytest.mark.parametrize(("was_on", "newer_row", "is_on"), [(True, "b", True), (False, "b", False), (True, "a", False)])
def test_a_deleted_pack_comes_back_as_it_was_unless_it_would_double_a_row(cli, pack, write, was_on, newer_row, is_on):
    pack("hat: [fez]\nmore: {extends: ripple/scene, rows: [a]}")
    api.switch_pack("mine", on=was_on)
    api.delete_pack("mine")
    api.add_pack(write("newer.yaml", f"tables: {{hat: [cap], other: {{extends: scene, rows: [{newer_row}]}}}}"))
    assert deleted.bring_back("mine").said == ("'mine' is back." if is_on else "'mine' is back, switched off.")
    assert cli.texts("hat") == ["fez" if is_on else "cap"]


def test_pins_are_stored_once_each_and_a_damaged_file_is_no_pins(home):
    with changing() as change:
        pins.save(change, pins.Pins(["a/b", "a/b", "c/d"], ["e/f", "e/f"]))
    assert json.loads((home / "pins.json").read_text()) == {"format": 1, "pins": ["a/b", "c/d"], "hidden": ["e/f"]}
    assert pins.read() == (["a/b", "c/d"], ["e/f"])
    assert [pins.parse(data) for data in (b"", b"{}", b"[]", b'{"pins": 1}', b"[" * 9999)] == [None] * 5


def test_adding_a_pack_again_says_what_it_is_called_here(cli, home, write):
    write(home / "packs/hats.yaml", CAP)
    theirs = write("hats.yaml", f"title: Fine Hats\n{HAT}")
    assert cli("packs", "add", theirs).stdout == "Added 'hats' as 'hats-2', since its own name is taken.\n"
    assert cli("packs", "add", theirs).stdout == "You already have 'hats', as 'hats-2'.\n"
    assert [pack.title for pack in installed.packs().values()] == ["", "Fine Hats"]
    api.rename_pack("hats", "caps")
    api.rename_pack("hats-2.yaml", "hats")
    api.switch_pack("hats", on=False)
    assert cli("packs", "add", theirs).stdout == "You already have 'hats', switched off.\n"
    assert "called 'hatz'.\n  Did you mean 'hats'?" in cli.refused("packs", "on", "hatz")


def test_no_file_is_saved_through_a_link_to_a_folder_elsewhere(home):
    os.mkdir("elsewhere")
    (home / "packs/folk").symlink_to(os.path.abspath("elsewhere"))
    assert saving.save_new("tam", TAM, "folk") == str(home / "packs/folk-2/tam.yaml")


@pytest.mark.parametrize(("whole", "back_in"), [(True, "camp-2"), (False, "camp")])
def test_only_a_pack_that_left_its_folder_behind_comes_back_into_one(home, write, whole, back_in):
    path = write(home / "packs/camp/a.yaml", HAT)
    if whole:
        api.delete_pack("camp")
    write(home / "packs/camp/tam.yaml", TAM)
    if not whole:
        deleted.delete_file(path)
    api.undelete("camp")
    assert texts_in(home / "packs") == {"camp/tam.yaml": TAM, f"{back_in}/a.yaml": HAT}
    assert [(pack.name, pack.on) for pack in api.packs()] == [(back_in, True)]


def test_a_deleted_link_whose_folder_has_gone_is_not_brought_back(home, write):
    write("elsewhere/a.yaml", HAT)
    (home / "packs/camp").symlink_to(os.path.abspath("elsewhere"))
    api.delete_pack("camp")
    os.rename("elsewhere", "moved")
    with pytest.raises(RollbookError, match="camp is a link to something that has gone"):
        api.undelete("camp")


def test_a_pack_that_would_remove_an_ability_arrives_off_but_one_that_adds_its_own_is_on(cli, write):
    removes = write("a.yaml", "tables: {less: {extends: d20/ability, rows: [], remove: [Flight]}}")
    adds = write("b.yaml", "tables: {more: {extends: d20/ability, rows: [{text: Zap, effect: Zaps., cost: 1}]}}")
    assert "since it changes the ability 'Flight'" in cli("packs", "add", removes).stdout
    assert cli("packs", "add", adds).stdout == "Added 'b'.\n"
    assert (
        "since it adds rows that 'b' has" in cli("packs", "add", write("c.yaml", Path(adds).read_text() + " ")).stdout
    )
