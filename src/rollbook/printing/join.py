"""Joining PDFs that were laid out separately, keeping the tags that pypdf's own `append` drops."""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject, NumberObject


def _drawings(page: PageObject) -> Any:
    """Every page of one of WeasyPrint's documents has the same resources."""
    resources: Any = page["/Resources"]
    return resources["/XObject"]


def _images(page: PageObject) -> dict[str, Any]:
    """By name, which WeasyPrint makes from an image's address."""
    return {name: found for name, found in _drawings(page).items() if found.get_object()["/Subtype"] == "/Image"}


def join(documents: Iterator[bytes]) -> bytes:
    """The first document gives the title, language and bookmarks. An image that several have is kept once."""
    writer = PdfWriter(clone_from=io.BytesIO(next(documents)))
    root: Any = writer.root_object["/StructTreeRoot"]
    top, parents = root["/K"][0].get_object(), root["/ParentTree"]["/Nums"]
    images = _images(writer.pages[0])
    for data in documents:
        reader = PdfReader(io.BytesIO(data))
        for name in _images(reader.pages[0]).keys() & images.keys():
            _drawings(reader.pages[0])[name] = images[name]
        offset = len(parents) // 2
        for number, page in enumerate(reader.pages):
            writer.add_page(page)[NameObject("/StructParents")] = NumberObject(offset + number)
        theirs: Any = reader.root_object["/StructTreeRoot"].clone(writer)
        for element in theirs["/K"][0].get_object()["/K"]:
            element.get_object()[NameObject("/P")] = top.indirect_reference
            top["/K"].append(element)
        pairs = theirs["/ParentTree"]["/Nums"]
        for key, value in zip(pairs[::2], pairs[1::2], strict=True):
            parents += [NumberObject(offset + key), value]
        images |= _images(writer.pages[-1])
        writer.reset_translation(reader)
    joined = io.BytesIO()
    writer.write(joined)
    return joined.getvalue()
