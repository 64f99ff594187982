"""A PDF's pages put two to a sheet in the order for folding."""

import io

from pypdf import PageObject, PdfReader, PdfWriter, Transformation

from rollbook.printing.measure import POINTS_PER_MM

Size = tuple[float, float]  # in mm


def _written(writer: PdfWriter) -> bytes:
    writer.write(data := io.BytesIO())
    return data.getvalue()


def _fitted(page: PageObject, width: float, height: float) -> Transformation:
    """What puts a page in the middle of a smaller one."""
    scale = min(width / page.mediabox.width, height / page.mediabox.height)
    return (
        Transformation()
        .scale(scale)
        .translate((width - scale * page.mediabox.width) / 2, (height - scale * page.mediabox.height) / 2)
    )


def booklet(data: bytes, size: Size) -> bytes:
    """Sheets to print on both sides. Blank pages at the end make up a multiple of four."""
    reader, writer = PdfReader(io.BytesIO(data)), PdfWriter()
    writer.add_metadata(reader.metadata or {})
    width, height = (side * POINTS_PER_MM for side in size)
    count = -(-len(reader.pages) // 4) * 4
    for side in range(count // 2):
        sheet = writer.add_blank_page(2 * width, height)
        left_and_right = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        for position, number in enumerate(left_and_right):
            if number < len(reader.pages):
                _place(reader.pages[number], sheet, position * width, width, height)
        sheet.compress_content_streams()
    return _written(writer)


def _place(page: PageObject, sheet: PageObject, left: float, width: float, height: float) -> None:
    page.pop("/Annots", None)  # a link to a page means nothing on folded paper
    if page.mediabox.width > page.mediabox.height:
        moved = _fitted(page, height, width).rotate(90).translate(left + width, 0)
    else:
        moved = _fitted(page, width, height).translate(left, 0)
    sheet.merge_transformed_page(page, moved)
