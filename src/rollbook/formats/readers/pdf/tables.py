"""A PDF's pages as blocks."""

from collections.abc import Sequence

from rollbook.errors import refusal
from rollbook.formats.blocks import Document
from rollbook.formats.model import Reading
from rollbook.formats.readers import text
from rollbook.formats.readers.pdf.pages import Page


def document(pages: Sequence[Page], reading: Reading) -> Document:
    if not any(page.pieces for page in pages):
        hint = "Run it through a program that recognises text (OCR), or type the table in."
        raise refusal("This PDF is a scan: its pages are pictures, with no text to read.", hint, reading.file)
    lines: list[str] = []
    for page in pages:
        reading.page_starts.append((len(lines) + 1, str(page.number)))
        y = -1.0
        for piece in page.pieces:
            if abs(piece.y - y) < 2:
                lines[-1] += f" {piece.text}"
            else:
                lines.append(piece.text)
            y = piece.y
    return Document(list(text.blocks("\n".join(lines), reading.file)), only_tables=False)
