"""Telling Rollbook's own earlier output, which may be replaced, from a file that holds somebody's work."""

import io
import logging
import re
from hashlib import sha256
from pathlib import Path

from rollbook.errors import refusal

_SEAL = re.compile(rb"<!-- Rollbook ([0-9a-f]{64}) -->\n\Z")
_SEAL_LENGTH = 100
_LARGEST_OUTPUT = 500 * 1024 * 1024


def sealed(html: bytes) -> bytes:
    """A page with a last line by which it can be known again, for as long as nobody edits it."""
    return b"%s<!-- Rollbook %s -->\n" % (html, sha256(html).hexdigest().encode())


def require_replaceable(path: Path) -> None:
    if path.is_file() and not _is_own_output(path):
        message = "This file exists, and may hold somebody's work: it is a form, or is not as Rollbook printed it."
        raise refusal(message, "Choose another name, or add --force to replace it.", str(path))


def _is_own_output(path: Path) -> bool:
    if path.stat().st_size > _LARGEST_OUTPUT:
        return False
    data = path.read_bytes()
    if data.startswith(b"%PDF"):
        return _is_own_pdf(data)
    seal = _SEAL.search(data, max(0, len(data) - _SEAL_LENGTH))
    if not seal or re.search(rb"<(input|textarea)\b", data):
        return False
    return sealed(data[: seal.start()]) == data


def _is_own_pdf(data: bytes) -> bool:
    """Whether Rollbook made it, and it has no form fields, no notes, and no changes that a viewer added to its end."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would complain aloud of a damaged file
    try:
        reader = PdfReader(io.BytesIO(data))
        made_by = reader.metadata
        if not made_by or made_by.creator != "Rollbook" or not str(made_by.producer).startswith("WeasyPrint"):
            return False
        marks = (mark.get_object() for page in reader.pages for mark in page.annotations or ())
        return "/Prev" not in reader.trailer and all(mark["/Subtype"] == "/Link" for mark in marks)
    except Exception:  # pypdf passes on whatever a damaged file makes its parser raise
        return False
