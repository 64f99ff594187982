"""A file for the browser to save."""

import io
from collections.abc import Sequence
from urllib.parse import quote

from flask import Response, send_file

_MOST_NOTES = 10


def download(data: bytes, name: str, notes: Sequence[str] = ()) -> Response:
    """`notes` are shown when it has arrived."""
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=name)
    response.headers["X-Notes"] = quote("\n".join(notes[:_MOST_NOTES]), errors="replace")
    response.headers["X-Name"] = quote(name)
    return response
