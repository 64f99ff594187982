"""A site and a link carry what a pack needs, and nothing else."""

import io
import re
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from rollbook import api
from rollbook.library.library import Library
from rollbook.pictures.metadata import bare
from rollbook.services import links
from rollbook.services.sharing import bare_files
from rollbook.yaml_io.nodes import plain
from rollbook.yaml_io.reader import read_data

ROOT = Path(__file__).parents[2]
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def sent(name):
    packs = links.read(api.link(name, site="https://site.example/")).packs
    return {path: data for pack in packs for path, data in pack.files.items()}


def test_only_what_a_pack_shows_is_carried(home, write):
    folder = home / "packs/mine"
    write(
        folder / "pack.yaml",
        """
        # GM only: the butler did it. ![](secret.svg)
        inputs: {side: {choices: [north]}}
        tables:
          colour: [red, Sky Blue]  # GM only, too
          t:
            - {text: a, picture: king's map.svg}
            - {text: b, picture: art/map (1).svg}
          lines:
            rows: |  # GM only, again
              # is a row
          who: {columns: [face], rows: [{text: Ada, face: faces/ada.svg}]}
        documents:
          d:
            body: |
              ![flag](<colour>.svg) ![](<side>-<d2>.svg) ![](map (2).svg) <who as w> ![](<w.face>)
        """,
    )
    shown = ["king's map", "art/map (1)", "map (2)", "red", "Sky Blue", "north-1", "north-2", "faces/ada"]
    for name in (*shown, "secret", "south-1", "faces/villain"):
        write(folder / f"{name}.svg", SVG)
    write(folder / "tam.yaml", "character: {name: GM only}")
    write(folder / "notes.md", "GM only")
    files = sent("mine")
    assert sorted(files) == sorted(["mine/pack.yaml", *(f"mine/{name}.svg" for name in shown)])
    assert sorted(api.load().carried("mine")) == sorted(files)
    assert b"GM only" not in files["mine/pack.yaml"]
    assert b"# is a row" in files["mine/pack.yaml"]


def test_the_tables_of_other_packs_come_too_and_only_those(cli, home, pack):
    pack(
        "hat: [<colour> fez]\ncolour: [<side> red]\nboss: [hunter2]\nplot: [hunter2]\nboot: [hunter2]",
        "authors: [Hatters]\ninputs: {side: {default: north}, twist: {default: hunter2}}",
        name="hats",
    )
    pack("t: [<hat> and <boots/boot> for <inner>]\ninner: [<let boss be Ada><name>]\nname: [<boss>]")
    pack("more: {extends: mine/t, rows: [hunter2]}", name="private")
    cli("packs", "off", "private")
    cli("packs", "on", "private")
    pack("boot: [clog]\nhat: [hunter2]", name="boots")
    link, files = api.link("mine", site="https://site.example/"), sent("mine")
    assert b"hunter2" not in b"".join(files.values())
    assert "From 'hats', only: hat, colour" in api.load().carried("mine")
    for name in ("mine", "private", "boots"):
        api.delete_pack(name)
    pack("hat: [the friend's own]", name="hats")
    api.add_pack(link)
    assert (cli.texts("t"), cli.texts("hat")) == (["north red fez and clog for Ada"], ["the friend's own"])
    assert "Hatters" in str(Library().credit("hats-2"))


def test_a_pack_with_a_mistake_is_not_sent(cli, pack):
    pack("t: [<nothing>]")
    assert "no table or generator called 'nothing'" in cli.refused(
        "packs", "link", "mine", "--site", "https://a.example"
    )


TYPED = """\
tables:
  a: &shared [1,000 gold, rope (50 ft, silk), '', No, 010, "two\\nlines", "#1", 🐉]
  b: *shared
  c:
    title:
    rows: |
        trailing space\x20
        a\ttab
  d:
    -
    - >
      folded
      text
    - {text: x, tags: [one two, 'three four']}
"""


def test_a_file_without_its_comments_reads_the_same(write):
    def styles(value):
        if isinstance(value, str):
            return value.style == "|" or (value == "" and value.style == "")
        return [styles(item) for item in (value.values() if isinstance(value, dict) else value)]

    paths = [write("typed.yaml", TYPED), ROOT / "templates/starter-pack.yaml", ROOT / "examples"]
    library = Library(paths)
    for source in library.sources_at(map(str, paths)):
        before, after = read_data(source.data, ""), read_data(bare_files.whole(source), "")
        assert (plain(after.root), styles(after.root), after.problems) == (plain(before.root), styles(before.root), [])


def photo(kind, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "hunter2"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "hunter2"
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "hunter2")
    picture = Image.effect_mandelbrot((40, 24), (-2, -1, 1, 1), 50).convert("RGB")
    picture.save(saved := io.BytesIO(), kind, exif=exif, xmp=b"hunter2", comment=b"hunter2", pnginfo=notes, **options)
    assert b"hunter2" in saved.getvalue()
    return saved.getvalue() + b"hunter2"


@pytest.mark.parametrize(
    ("kind", "options"),
    [("JPEG", {}), ("JPEG", {"progressive": True, "restart_marker_blocks": 1}), ("PNG", {}), ("WEBP", {}), ("GIF", {})],
)
def test_a_picture_loses_its_notes_and_looks_the_same(kind, options):
    before = photo(kind, **options)
    after = bare("a", before)
    assert b"hunter2" not in after
    upright = [ImageOps.exif_transpose(Image.open(io.BytesIO(data))) for data in (before, after)]
    assert (upright[0].size, upright[0].tobytes()) == (upright[1].size, upright[1].tobytes())


def test_a_drawing_loses_its_notes_and_those_of_a_photo_in_it():
    inner = b64encode(photo("JPEG")).decode()
    drawing = f"""<svg sodipodi:docname="hunter2"><!-- hunter2 --><metadata><a/>hunter2</metadata>
        <image href="data:image/jpeg;base64,{inner}"/></svg>"""
    after = bare("a.svg", drawing.encode())
    assert b"hunter2" not in after + b64decode(after.partition(b"base64,")[2].partition(b'"')[0])
    assert b"<image" in after


def test_a_name_that_is_remembered_elsewhere_is_still_a_table_here(pack):
    pack("thing: [<shoe>]\nhat: [fez]\nother: [<hat as shoe> <shoe>]")
    pack("shoe: [clog]", name="shoes")
    assert list(sent("mine")) == ["mine.yaml", "shoes.yaml"]


def test_what_would_not_roll_alone_is_refused(cli, pack):
    pack("t: [<ripple/scene with zorp>]")
    pack("more: {extends: ripple/scene, rows: [{text: x, tags: [zorp]}]}", name="private")
    assert "Sent alone" in cli.refused("packs", "link", "mine", "--site", "https://a.example")


def test_borrowed_tables_come_once_and_double_no_rows(cli, pack):
    pack("more: {extends: ripple/scene, rows: [a barn]}", name="base")
    for name in "ab":
        pack(f"{name}: [<base/more>]", name=name)
    first, second = (api.link(name, site="https://a.example") for name in "ab")
    for name in ("a", "b", "base"):
        api.delete_pack(name)
    api.add_pack(first)
    api.add_pack(second)
    assert [(each.name, each.on) for each in api.packs()] == [("a", True), ("b", True), ("base", True)]
    assert [row["text"] for row in cli.json("show", "ripple/scene")["rows"]].count("a barn") == 1


def test_a_handout_does_not_say_who_took_its_photo(cli, write):
    Path("a.jpg").write_bytes(photo("JPEG"))
    cli("print", "document", write("pass.md", "![](a.jpg)"), "-o", "pass.html")
    (inside,) = re.findall(r"data:image/jpeg;base64,([\w+/=]+)", Path("pass.html").read_text())
    assert b"hunter2" not in b64decode(inside)
