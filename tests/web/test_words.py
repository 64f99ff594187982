"""Pictures, an import's preview and the manual, on the page."""

import html
import io
import random
import re
from pathlib import Path

import pytest
from PIL import Image
from tab import Tab

from rollbook import disk
from rollbook.web.manual import PAGE_NAMES
from rollbook.web_support.file_ids import id_of

GPS, ORIENTATION = 0x8825, 0x0112


def photo(size, colour="red", padding=0):
    """As a phone that is held upright takes it: on its side, with where it was."""
    exif, written = Image.Exif(), io.BytesIO()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    Image.new("RGB", size, colour).save(written, "JPEG", exif=exif)
    return io.BytesIO(written.getvalue() + random.Random(1).randbytes(padding)), "IMG 1.JPG"


def imported_as_text(tab, table):
    forms = tab.post("/homebrew/import", text=table).request.path
    return tab.get(forms.replace("/make/", "/edit/")).text


def test_a_large_photo_is_scaled_and_turned_and_loses_its_place(home, write):
    path = write(home / "packs/mine.yaml", "tables:\n  hats: [{text: Fez, picture: img-1.jpg}]\n")
    page = Tab().post(f"/homebrew/picture/{id_of(path)}", picture=photo((6000, 400), padding=16_000_000)).text
    with Image.open(home / "packs/img-1.jpg") as saved:
        assert (saved.size, dict(saved.getexif())) == ((200, 3000), {})
    assert re.search(r"Used in\s+Hats\.", page)


@pytest.mark.parametrize("file", ["mine.yaml", "mine/a.yaml"])
def test_a_picture_that_is_replaced_or_removed_comes_back(home, write, file):
    path, tab = write(home / "packs" / file, "tables:\n  hats: [fez]\n"), Tab()
    action, picture = f"/homebrew/picture/{id_of(path)}", (home / "packs" / file).with_name("img-1.jpg")
    tab.post(action, picture=photo((8, 8)))
    first = picture.read_bytes()
    for verb, form in (("replace", {"picture": photo((8, 8), "blue")}), ("remove", {})):
        page = tab.post(f"{action}/{verb}", name="img-1.jpg", **form).text
        assert not picture.exists() or picture.read_bytes() != first
        tab.post(f"{action}/restore", deleted=re.search(r'name="deleted" value="([^"]+)"', page)[1])
        assert picture.read_bytes() == first == tab.get(f"{action}?name=img-1.jpg").data
    assert tab.get(f"{action}?name=../packs.json").status_code == 400


def test_a_paste_is_named_and_its_flaws_are_shown_in_place(home):
    rows = [f"{face} Thing {face}" for face in range(1, 201) if face not in (150, 171, 198, 199)]
    text, tab = "\n".join(["d200 Finds", *rows]).replace("170 ", "170-172 "), Tab()
    page = tab.post("/homebrew/preview", text=text).text
    assert re.search(
        r"(?s)Thing 149.*no row has 150\..*Thing 151.*Thing 172.*also has 172\..*has 198-199.*Thing 200", page
    )
    form = {"text": text, "title-finds": "Odd Loot!", "reading": re.search(r'"reading" value="(\w+)"', page)[1]}
    assert "not saved yet" in tab.post("/homebrew/import", **form, **{"die-1": "d300"}).text
    assert not (home / "packs/odd-loot.yaml").exists()
    tab.post("/homebrew/import", **form)
    assert "odd-loot:\n    title: Odd Loot!" in (home / "packs/odd-loot.yaml").read_text()


def test_a_new_pack_of_an_old_name_has_drafts_of_its_own(home):
    tab, path, table = Tab(), home / "packs/hats.yaml", "d2 Hats\n1 Fez\n2 Cap"
    old = re.search(r'id="text-box" data-scope="(\d+)"', imported_as_text(tab, table))[1]
    tab.post(f"/homebrew/delete/{id_of(str(path))}", scope=old)
    assert old not in imported_as_text(tab, table)
    for verb in ("save", "delete"):
        tab.post(f"/homebrew/{verb}/{id_of(str(path))}", scope=old, text="# stale", anyway="yes")
        assert "Fez" in path.read_text()


def test_the_manual_has_every_page_for_users_and_no_dead_link():
    assert {path.stem for path in Path(disk.manual_folder()).glob("*.md")} == {*PAGE_NAMES, "architecture", "figures"}
    tab = Tab()
    pages = {name: tab.get(f"/help/{name}").text.partition("<main")[2] for name in ("", *PAGE_NAMES)}
    for page in pages.values():
        assert "<img" not in page
        for address in map(html.unescape, re.findall(r'<a [^>]*href="(?!https://|/help/where)([^"]*)"', page)):
            name, _, anchor = address.removeprefix("/help/").partition("?at=")
            assert name in pages and (not anchor or f'id="help-{anchor}"' in pages[name]), address


def test_only_this_computer_is_told_where_the_files_are(home):
    tab = Tab()
    assert str(home) in tab.get("/help/where").text
    assert str(home) not in tab.get("/help/where", environ_overrides={"REMOTE_ADDR": "192.168.1.9"}).text
