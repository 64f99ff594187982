"""Publishing over an earlier site. A few small files stand in for the compiled ones."""

import json
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from rollbook.site import downloads, licences, record, runtime

SITE, ASIDE = Path("site"), Path("site-set-aside")


@pytest.fixture(autouse=True)
def compiled_quickly(monkeypatch, tmp_path):
    zipfile.ZipFile(tmp_path / "rpds.whl", "w").close()
    monkeypatch.setattr(downloads, "rpds", lambda on_step: tmp_path / "rpds.whl")
    monkeypatch.setattr(runtime, "files", lambda packs, on_step: {"rollbook.bin": repr(packs).encode()})


@pytest.fixture
def publish(cli, write):
    def publish(row, *more, credit="title: Hats", to=SITE):
        return cli("publish", write("hats.yaml", f"{credit}\ntables: {{hat: [{row}]}}"), *more, "-o", to)

    return publish


def version():
    [folder] = SITE.glob("rollbook-v-*")
    for name in ("index.html", "offline.js", "rollbook.webmanifest"):
        assert folder.name in (SITE / name).read_text("utf-8")
    return folder


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_an_edited_page_and_added_files_stay(publish, write):
    publish("fez")
    append(SITE / "index.html", "<p>Mine")
    added = [write(SITE / name, "mine") for name in ("CNAME", "art/map.txt", "rollbook-v-notes/todo.txt")]
    for row in ("fez", "cap", "hood"):
        publish(row)
    assert [Path(path).read_text("utf-8") for path in added] == ["mine"] * 3
    (SITE / "rollbook-v-notes").rename("notes")
    assert b"hood" in (version() / "rollbook.bin").read_bytes()
    assert (SITE / "index.html").read_text("utf-8").endswith("<p>Mine")
    assert not ASIDE.exists()


def test_edits_that_must_make_way_are_set_aside(publish, write):
    publish("fez")
    old = version().name
    edited = ["index.html", "licences.txt", "offline.js", f"{old}/page.css"]
    for name in edited:
        append(SITE / name, "mine")
    write(SITE / old / "art" / "logo.svg", "mine")
    assert "site-set-aside" in publish("cap", credit="title: Caps").stderr
    kept = {path.relative_to(ASIDE).as_posix(): path for path in ASIDE.rglob("*") if path.is_file()}
    assert set(kept) == {*edited, f"{old}/art/logo.svg"}
    assert all(path.read_text("utf-8").endswith("mine") for path in kept.values())
    assert version().name != old
    write(SITE / "index.html", "a page that starts nothing")
    publish("cap", credit="title: Caps")
    assert Path("site-set-aside-2/index.html").read_text("utf-8") == "a page that starts nothing"
    assert version().is_dir()


def test_a_site_with_no_record_loses_nothing(publish):
    publish("fez")
    (SITE / record.FILE).unlink()
    append(SITE / "index.html", "mine")
    publish("cap")
    assert (ASIDE / "index.html").read_text("utf-8").endswith("mine")
    assert b"cap" in (version() / "rollbook.bin").read_bytes()


def test_force_writes_through_no_link(publish, write):
    SITE.mkdir()
    (SITE / "index.html").symlink_to(Path(write("elsewhere.html", "mine")).resolve())
    publish("fez", "--force")
    assert [Path(name).read_text("utf-8") for name in ("elsewhere.html", ASIDE / "index.html")] == ["mine", "mine"]


def test_what_makes_two_sites_one(publish, write, cli):
    def id_of(output, *more, credit="title: Hats\nauthors: [Ann]"):
        publish(output.replace(".", ""), *more, "--force", credit=credit, to=output)
        return record.at(Path(output)).identity.id

    boots = write("boots.yaml", "tables: {boot: [clog]}")
    anns = id_of("a.zip")
    assert id_of("b", boots, credit="title: Hats II\nauthors: [Ann]") == anns
    assert id_of("c", credit="title: Hats\nauthors: [Bob]") != anns
    assert id_of("d", credit="title: Hats") != id_of("e", credit="title: Caps")
    assert id_of("c", "--id", anns) == anns
    assert id_of("a.zip", credit="authors: [Ann, Bob]") == anns
    cli("publish", boots, "hats.yaml", "-o", "b")
    assert json.dumps(anns) in next(Path("b").glob("*/site-id.js")).read_text("utf-8")
    cli("publish", boots, "-o", "b")
    assert record.at(Path("b")).identity.id != anns
    assert "cannot be a site's id" in cli.refused("publish", "--id", "", "-o", "f")


def test_every_package_has_its_licence_and_no_template_passes_for_one(publish, write):
    publish("fez")
    parts = (SITE / "licences.txt").read_text("utf-8").split("\n========== ")
    assert "Redistribution and use" in next(part for part in parts if part.startswith("cobble"))
    assert [part[:20] for part in parts if len(part) < 200 and not part.startswith("rpds")] == []
    write("x-1.dist-info/METADATA", "Name: x\nVersion: 1\n")
    names = [write("x/licences.txt.j2", "{{ raw }}"), write("x-1.dist-info/LICENSE", "Terms")]
    write("x-1.dist-info/RECORD", "".join(f"{name},,\n" for name in names))
    assert licences.of_package(metadata.Distribution.at("x-1.dist-info")).text == "Terms"
