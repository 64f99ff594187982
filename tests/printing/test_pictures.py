import io
import random
import struct
import zlib
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
DARK, GREY, WHITE = 64, 192, 255


def halves(mode, left, right):
    image = Image.new(mode, (80, 80), left)
    image.paste(Image.new(mode, (40, 80), right), (40, 0))
    return image


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def deep_png(colour_type, left, right):
    """One of 16 bits to a channel, which Pillow cannot write."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    row = b"\0" + b"".join(bytes([value, 7]) for pixel in [left] * 40 + [right] * 40 for value in pixel)
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 80, 80, 16, colour_type, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(row * 80)) + chunk(b"IEND", b"")


def test_every_kind_of_picture_prints_as_it_looks(pdf, write):
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    greys, deep = halves("L", DARK, GREY), halves("I;16", DARK * 256, GREY * 256)
    inks = halves("CMYK", (0, 0, 0, 255 - DARK), (0, 0, 0, 255 - GREY))
    pictures = {
        "grey16.png": (saved(deep, "PNG"), GREY),
        "clear16.png": (saved(deep, "PNG", transparency=GREY * 256), WHITE),
        "turned16.png": (saved(deep.rotate(90), "PNG", exif=on_its_side), GREY),
        "alpha16.png": (deep_png(4, (DARK, 255), (0, 0)), WHITE),
        "rgba16.png": (deep_png(6, (DARK, DARK, DARK, 255), (0, 0, 0, 0)), WHITE),
        "palette.png": (saved(greys.convert("P"), "PNG", transparency=GREY), WHITE),
        "cmyk.jpg": (saved(inks, "JPEG"), GREY),
        "turned-cmyk.jpg": (saved(inks.rotate(90), "JPEG", exif=on_its_side), GREY),
        "turned.jpg": (saved(greys.rotate(90), "JPEG", exif=on_its_side, progressive=True), GREY),
        "misnamed.png": (saved(greys, "JPEG"), GREY),
        "moving.gif": (saved(greys, "GIF", save_all=True, append_images=[greys.rotate(90)]), GREY),
        "small.webp": (saved(greys, "WEBP"), GREY),
    }
    for name, (data, _) in pictures.items():
        Path(name).write_bytes(data)
    printed = pdf("document", write("all.md", "\n::: page\n".join(f"![]({name})" for name in pictures)))
    with pypdfium2.PdfDocument(printed.data) as opened:
        for page, (name, (_, right)) in zip(opened, pictures.items(), strict=True):
            seen = page.render().to_pil().convert("L")
            shades = [seen.getpixel((306 + offset, 55)) for offset in (-15, 15)]
            assert shades == pytest.approx([DARK, right], abs=40), name


NOISE = Image.frombytes("RGB", (60, 60), random.Random(1).randbytes(3 * 60 * 60))
DAMAGED = {
    **{f"cut.{kind}": saved(NOISE, kind)[:-200] for kind in ("png", "jpeg", "gif", "webp")},
    "changed.png": saved(NOISE, "PNG")[:500] + b"changed" + saved(NOISE, "PNG")[507:],
    "open.svg": SVG.format("<g>").encode(),
    "entity.svg": SVG.format("<text>&nbsp;</text>").encode(),
    "page.svg": f"<html>{SVG}</html>".encode(),
    "box.svg": SVG.replace("0 0 9 9", "wide").encode(),
    "flat.svg": SVG.replace("0 0 9 9", "0 0 9 0").encode(),
    "path.svg": SVG.format('<path d="oops"/>').encode(),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_picture_is_a_problem_at_its_line(cli, write, name):
    Path(name).write_bytes(DAMAGED[name])
    file = write("note.md", f"Hello\n![]({name})\n")
    for said in (cli("check", file, code=1).output, cli.refused("print", "document", file, "-o", "out.html")):
        assert "note.md:2:" in said
        assert f"'{name}' is damaged" in said


def test_a_picture_that_cannot_be_drawn_is_not_left_out_in_silence(cli, pdf, write):
    write("odd.svg", SVG.format('<rect width="5" height="5" transform="rotate()"/>'))
    assert "'odd.svg' is damaged" in cli.refused("print", "document", write("note.md", "![](odd.svg)"), "-o", "out.pdf")


@pytest.mark.parametrize("name", ["noise.png", "shapes.svg"])
def test_a_picture_is_stored_once_however_many_copies_show_it(cli, pdf, write, name):
    NOISE.resize((200, 200)).save("noise.png")
    write("shapes.svg", SVG.format("".join(f'<path d="M{n / 53} {n * n % 97 / 9}h1v1z"/>' for n in range(400))))
    file = write("note.md", f"![A picture]({name})")
    sizes = []
    for count in (1, 5):
        cli("print", "document", file, "-n", count, "-o", "out.html")
        sizes.append((Path("out.html").stat().st_size, len(pdf("document", file, "-n", count).data)))
    assert sizes[1] == pytest.approx(sizes[0], abs=4000)


def test_cards_in_several_batches_share_their_picture(pdf, pack, home, monkeypatch):
    monkeypatch.setattr("rollbook.printing.output._CARD_PAGES_AT_ONCE", 1)
    NOISE.save(home / "packs" / "hat.png")
    pack("hats: [{text: Fez, picture: hat.png}]")
    cards = pdf("cards", "hats", "-n", 5, "--size", "tarot")
    assert len(cards.pages) == 2
    assert len({page.images[0].indirect_reference.idnum for page in cards.reader.pages}) == 1
