"""Tiny PDFs, with each line of text put where a test says."""

from collections.abc import Sequence
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

LEADING = 12
_HEIGHT = 800
PICTURE = "q 100 0 0 100 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def words(text: str, x: float, y: float, size: float = 10, bold: bool = False) -> str:
    """Commands that draw some lines, from `y` below the top of the page."""
    lines = " T* ".join(f"<{line.encode('cp1252').hex()}> Tj" for line in text.split("\n"))
    return f"BT /{'B' if bold else 'R'} {size} Tf {LEADING} TL {x} {_HEIGHT - y} Td {lines} ET\n"


def grid(rows: Sequence[Sequence[str]], xs: Sequence[float], y: float, bold: bool = False) -> str:
    """Cells, a row at a time. Each row is as tall as its tallest cell."""
    drawn = ""
    for row in rows:
        drawn += "".join(words(cell, x, y, bold=bold) for cell, x in zip(row, xs, strict=False))
        y += LEADING * (1 + max(cell.count("\n") for cell in row)) + 3
    return drawn


def pdf(*pages: str, password: str | None = None) -> bytes:
    writer = PdfWriter()
    fonts = DictionaryObject({NameObject("/R"): _font("/Helvetica"), NameObject("/B"): _font("/Helvetica-Bold")})
    for commands in pages:
        page = writer.add_blank_page(600, _HEIGHT)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        stream = DecodedStreamObject()
        stream.set_data(commands.encode("latin-1"))
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    written = BytesIO()
    writer.write(written)
    return written.getvalue()


def _font(name: str) -> DictionaryObject:
    entries = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": name, "/Encoding": "/WinAnsiEncoding"}
    return DictionaryObject({NameObject(key): NameObject(value) for key, value in entries.items()})
