"""What the forms do to a pack's design, its `book:` and its cross-references."""

import re

import pytest
from tab import Tab

from rollbook.library.library import Library
from rollbook.services import pictures
from rollbook.services.making import design, saved
from rollbook.web import previews
from rollbook.web_support import file_ids

FRONT = """\
book: [rules, hats, blank sheet]  # in order
documents:
  rules:
    body: |
      See [hats](#hats), [them](#Fine-Hats) and [the sheet](#sheet).
  own:
    body: "# Hats\\n[Above](#hats)"
"""
BACK = "tables:\n  hats:\n    title: Fine hats\n    rows: [fez]\ndocuments:\n  sheet:\n    body: '[Hats](#hats)'\n"


@pytest.fixture
def zine(home, write):
    write(home / "packs/zine/front.yaml", FRONT)
    write(home / "packs/zine/back.yaml", BACK)
    return home / "packs/zine"


def source(name):
    return next(source for source in Library().sources if source.path.endswith(f"zine/{name}.yaml"))


def test_renaming_is_followed_in_every_file_but_not_where_a_heading_is_meant(zine):
    saved.rename(source("back"), "tables", "hats", "Caps")
    saved.rename(source("back"), "documents", "sheet", "Record")
    wanted = FRONT.replace("hats, blank sheet", "caps, blank record").replace("#sheet", "#record")
    assert (zine / "front.yaml").read_text() == wanted.replace("#hats),", "#caps),").replace("#Fine-Hats", "#caps")
    assert "[Hats](#caps)" in (zine / "back.yaml").read_text()


@pytest.mark.parametrize(
    "book", ["[rules, hats, blank sheet]", "rules, hats, blank sheet", "\n- rules\n- hats\n- sheet"]
)
def test_what_is_deleted_leaves_the_book(zine, book):
    (zine / "front.yaml").write_text(FRONT.replace("[rules, hats, blank sheet]", book))
    saved.delete(source("back"), "documents", "sheet")
    saved.delete(source("front"), "documents", "rules")
    assert [name for name, _, _ in source("front").index["design"]["book"]] == ["hats"]
    saved.delete(source("back"), "tables", "hats")
    assert "book:" not in (zine / "front.yaml").read_text()


def test_a_design_is_set_above_the_entries_and_can_be_taken_away():
    text = design.set_in_group(design.set_top_key(BACK, "cover", "a.png"), "colours", "main", "#14532d")
    text = design.set_in_group(text, "colours", "text", "#000000")
    assert text.startswith("cover: a.png\ncolours:")
    assert text.endswith(BACK)
    for use in ("main", "text"):
        text = design.set_in_group(text, "colours", use, "")
    assert design.set_top_key(text, "cover", "") == BACK


def test_a_picture_says_that_it_is_a_cover(zine, write):
    write(zine / "a.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    saved.save(source("front").path, lambda text: design.set_top_key(text, "back-cover", "a.svg"))
    assert [use.title for use in pictures.listing(source("front").path)[0].uses] == ["Back cover"]


def test_a_preview_has_the_unsaved_text_and_the_other_files(zine):
    library = previews.library_of(source("front"), b"documents:\n  unsaved:\n    body: <hats>\n")
    names = [name for file in library.sources if file.pack == "zine" for name in file.index["names"]]
    assert sorted(names) == ["hats", "sheet", "unsaved"]


def test_the_forms_set_the_order_and_refuse_a_name_that_is_not_there(zine):
    tab, address = Tab(), f"/homebrew/make/{file_ids.id_of(str(zine / 'front.yaml'))}/book"
    version = re.search(r'name="version" value="([^"]+)"', tab.get(address).text)[1]
    assert "rulez" in tab.post(f"{address}/order/choose", version=version, value="rulez").text
    tab.post(f"{address}/order/choose", version=version, value="blank sheet,rules")
    assert [name for name, _, _ in source("front").index["design"]["book"]] == ["blank-sheet", "rules"]
