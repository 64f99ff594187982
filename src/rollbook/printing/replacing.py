"""Telling Rollbook's own earlier output, which may be replaced, from a file that holds somebody's work."""

import re
from hashlib import sha256
from pathlib import Path

from rollbook.errors import refusal, worded

_HTML_SEAL, _PDF_SEAL = b"<!-- Rollbook %s -->\n", b"%% Rollbook %s\n"
_SEAL = re.compile(rb"<!-- Rollbook [0-9a-f]{64} -->\n|% Rollbook [0-9a-f]{64}\n")
_LAST_BYTES = 200  # within which a seal stands
_LARGEST_OUTPUT = 500 * 1024 * 1024


def sealed(data: bytes) -> bytes:
    """A page or a PDF with a comment by which it can be known again, for as long as nobody edits it."""
    checksum = sha256(data).hexdigest().encode()
    if not data.startswith(b"%PDF"):
        return data + _HTML_SEAL % checksum
    before, ending = data[: data.rindex(b"startxref")], data[data.rindex(b"startxref") :]
    return before + _PDF_SEAL % checksum + ending  # nothing that the PDF finds by its position has moved


def require_replaceable(path: Path) -> None:
    if path.is_file() and not _is_own_output(path):
        message = "This file exists, and may hold somebody's work: it is a form, or is not as Rollbook printed it."
        raise refusal(
            message,
            worded(command="Choose another name, or add --force to replace it.", page="Choose another name."),
            str(path),
        )


def _is_own_output(path: Path) -> bool:
    if path.stat().st_size > _LARGEST_OUTPUT:
        return False
    data = path.read_bytes()
    is_pdf = data.startswith(b"%PDF")
    seal = _SEAL.search(data, max(0, len(data) - _LAST_BYTES))
    if not seal or (b"startxref" not in data if is_pdf else re.search(rb"<(input|textarea)\b", data)):
        return False
    return sealed(data[: seal.start()] + data[seal.end() :]) == data
