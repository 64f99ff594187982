"""Paths, whole-or-nothing writes, changes that are taken back, and archives."""

import io
import os
import stat
import zipfile
from pathlib import Path

import pytest

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.services import archives
from rollbook.user_files.change import changing, holds_a_file

MEGABYTE = 2**20


def refusal_of(function, *args, **options):
    with pytest.raises(RollbookError) as refused:
        function(*args, **options)
    (problem,) = refused.value.problems
    return problem


@pytest.mark.parametrize(
    ("platform", "variables", "folder"),
    [
        ("linux", {}, "me/.local/share/rollbook"),
        ("linux", {"XDG_DATA_HOME": "", "ROLLBOOK_HOME": ""}, "me/.local/share/rollbook"),
        ("linux", {"XDG_DATA_HOME": "data"}, "data/rollbook"),
        ("darwin", {"XDG_DATA_HOME": "data"}, "me/Library/Application Support/rollbook"),
        ("win32", {"LOCALAPPDATA": "local"}, "local/rollbook"),
        ("win32", {}, "me/rollbook"),
        ("darwin", {"ROLLBOOK_HOME": "~/games"}, "me/games"),
    ],
)
def test_the_home_folder_is_where_each_system_keeps_data(monkeypatch, platform, variables, folder):
    with monkeypatch.context() as patch:
        patch.setattr("os.environ", {"HOME": os.path.abspath("me")} | variables)
        patch.setattr("sys.platform", platform)
        found = disk.home("packs", "a.yaml")
    assert found == os.path.abspath(f"{folder}/packs/a.yaml")


@pytest.mark.parametrize(
    ("title", "stem"), [(" X: the Docks! ", "x-the-docks"), ("../é", "é"), ("?!", "rollbook"), ("a" * 99, "a" * 60)]
)
def test_a_title_becomes_a_plain_file_name(title, stem):
    assert disk.file_stem(title) == stem


def test_a_file_is_read_up_to_ten_megabytes_and_a_refusal_names_it():
    Path("big").write_bytes(bytes(10 * MEGABYTE))
    assert len(disk.read_bytes("big")) == 10 * MEGABYTE
    os.truncate("big", 10 * MEGABYTE + 1)
    for path, said in (("big", "10 MB"), ("home", "not an ordinary file"), ("missing", "No such file")):
        problem = refusal_of(disk.read_bytes, path)
        assert (problem.file, said in problem.message) == (path, True)


def mode_of(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def test_a_new_file_has_the_usual_mode_and_a_replaced_one_keeps_its_own_and_its_links():
    mask = os.umask(0)
    try:
        disk.replace("a/b/open", b"1")
        disk.replace("a/b/secret", b"1", private=True)
    finally:
        os.umask(mask)
    assert (mode_of("a/b/open"), mode_of("a/b/secret")) == (0o666, 0o600)
    os.chmod("a/b/open", 0o640)
    os.symlink("a/b/open", "link")
    disk.replace("link", b"2")
    assert (Path("a/b/open").read_bytes(), mode_of("a/b/open"), os.path.islink("link")) == (b"2", 0o640, True)


def test_a_write_that_does_not_reach_the_disk_leaves_the_old_file_and_nothing_else(monkeypatch):
    def full(descriptor):
        assert os.fstat(descriptor).st_size == 3
        raise OSError(28, "No space left")

    disk.save("out/a", b"old", overwrite=False)
    assert refusal_of(disk.save, "out/a", b"new", overwrite=False).file == "out/a"
    assert "not an ordinary file" in refusal_of(disk.save, "out", b"new", overwrite=True).message
    monkeypatch.setattr("os.fsync", full)
    problem = refusal_of(disk.save, "out/a", b"new", overwrite=True)
    assert (problem.file, "No space left" in problem.message) == ("out/a", True)
    assert (os.listdir("out"), Path("out/a").read_bytes()) == (["a"], b"old")


def test_a_taken_name_is_numbered_from_two(write):
    for expected in ("a.txt", "a-2.txt", "a-3.txt"):
        assert write(disk.unused("a.txt"), "") == expected
    assert [disk.is_inside(path, "home") for path in ("home/a", "home", "home2/a", "home/../a")] == [True] + [False] * 3


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*") if "cache" not in path.parts}


@pytest.mark.parametrize(("failure", "raised"), [(OSError(28, "No space"), RollbookError), (KeyError(), KeyError)])
def test_every_step_of_a_failed_change_is_taken_back(home, write, failure, raised):
    edited, moved = write(home / "packs/a.yaml", "old"), write(home / "packs/b/b.yaml", "b")
    before = tree(home / "packs")
    with pytest.raises(raised), changing() as change:
        change.write(edited, b"newer")
        change.write(edited, b"newest")
        with changing() as inner:
            inner.write(str(home / "packs/c/d/e.yaml"), b"e")
        change.make_folder(str(home / "packs/f"), {"g/h.yaml": b"h"})
        change.move(moved, str(home / "packs/i/j.yaml"))
        assert sorted(os.listdir(home / "packs")) == ["a.yaml", "c", "f", "i"]
        raise failure
    assert tree(home / "packs") == before


def test_a_move_replaces_no_file_but_takes_the_place_of_empty_folders(home, write):
    first, second = write(home / "packs/a/t.yaml", "a"), write(home / "packs/b/t.yaml", "b")
    with pytest.raises(RollbookError, match=r"t\.yaml is in the way"), changing() as change:
        change.move(first, second)
    (home / "packs/c/empty").mkdir(parents=True)
    assert [holds_a_file(str(home / "packs" / name)) for name in "bcd"] == [True, False, False]
    with changing() as change:
        change.move(str(home / "packs/a"), str(home / "packs/c"))
    assert [change.now_at(path) for path in (first, second)] == [str(home / "packs/c/t.yaml"), second]
    assert os.listdir(home / "packs/c") == ["t.yaml"]


def zipped(names, size=0, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as archive:
        for name in names:
            archive.writestr(name, bytes(size))
    return packed.getvalue()


def test_an_archive_is_small_and_its_files_can_be_read_by_other_tools():
    packed = archives.pack({"a": bytes(10_000)})
    (entry,) = zipfile.ZipFile(io.BytesIO(packed)).infolist()
    assert (len(packed) < 200, entry.external_attr >> 16) == (True, 0o644)


@pytest.mark.parametrize("name", ["/a", "a//b", ".a", "a/.b/c", "../a", "a" * 4097, "a/" * 101 + "b"], ids=range(7))
def test_an_archive_with_a_name_that_we_would_not_write_is_refused(name):
    assert f"would not have put there: {name[:20]}" in refusal_of(archives.unpack, zipped([name]), "link", 1).message


def test_an_archive_may_be_just_at_each_limit(monkeypatch):
    monkeypatch.setattr(archives, "_SPARE_FILES", 2 - 10_000)
    names = ["a" * 4096, "a/" * 100 + "b"]
    assert list(archives.unpack(zipped(names, MEGABYTE // 2), "link", 1)) == names
    assert list(archives.unpack(zipped(["a/", "a/b", "c"]), "link", 1)) == ["a/b", "c"]
    for over in (zipped("abc"), zipped("a", MEGABYTE + 1)):
        assert "link is over the limit of 1 MB" in refusal_of(archives.unpack, over, "link", 1).message
    assert "would not" in refusal_of(archives.unpack, zipped("a", 1, zipfile.ZIP_BZIP2), "link", 1).message
