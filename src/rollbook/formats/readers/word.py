"""Word documents, by way of HTML."""

import mammoth

from rollbook.formats.blocks import Block
from rollbook.formats.readers import html, word_numbers, zipped

MAX_UNZIPPED_MEGABYTES = 20
_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Caption'] => h6:fresh"


def blocks(data: bytes, file: str) -> list[Block]:
    with zipped.opened(data, file, "a .docx document", MAX_UNZIPPED_MEGABYTES) as archive:
        converted = mammoth.convert_to_html(
            word_numbers.with_numbers_marked(archive),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        )
    # A Word file has no lines, so messages count its paragraphs and table rows.
    return html.blocks(
        word_numbers.as_html(converted.value).replace("</p><", "</p>\n<").replace("</tr>", "</tr>\n"), file
    )
