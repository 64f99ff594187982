"""A pack's pictures. They come only from its own folder, and can pull in nothing else."""

import io
import os
import re
from base64 import b64encode

from rollbook import disk
from rollbook.errors import clip, did_you_mean, refusal
from rollbook.library.finder import PICTURE_TYPES

MAX_MEGABYTES = 5
MAX_MEGAPIXELS = 25
_REACHES_OUT = re.compile(
    rb"""href\s*=\s*["'](?!#|data:image/(png|jpeg))|url\((?!\s*["']?#)|@import|<!ENTITY|<\?xml-stylesheet|<(\w+:)?(script|foreignObject)""",
    re.IGNORECASE,
)


def read(name: str, beside: str) -> bytes:
    """A picture, by its path from the folder of the file that names it."""
    folder = os.path.dirname(os.path.abspath(beside))
    path = os.path.join(folder, name)
    if re.search(r"^[/~]|[:\\\0]|(^|/)\.\.(/|$)", name) or not disk.is_inside(path, folder):
        raise refusal(
            f"The picture '{clip(name)}' is not in this pack's folder.", "Put it there, and give only its file name."
        )
    if not os.path.isfile(path):
        near = [other for other in os.listdir(folder) if _type_of(other)] if os.path.isdir(folder) else []
        raise refusal(
            f"There is no picture '{clip(name)}'.", did_you_mean(name, near, "Put it in the same folder as this file.")
        )
    if os.path.getsize(path) > MAX_MEGABYTES * 1024 * 1024:
        raise _too_large(name)
    return checked(name, disk.read_bytes(path))


def _type_of(name: str) -> str:
    return PICTURE_TYPES.get(os.path.splitext(name)[1].lower(), "")


def _too_large(name: str) -> Exception:
    return refusal(
        f"'{clip(name)}' is over the limit of {MAX_MEGABYTES} MB, or {MAX_MEGAPIXELS} megapixels.", "Save it smaller."
    )


def checked(name: str, data: bytes) -> bytes:
    import imagesize

    unreadable = refusal(
        f"'{clip(name)}' is not a picture that Rollbook can print.", "Use a PNG, JPEG, GIF, WebP or SVG file."
    )
    if len(data) > MAX_MEGABYTES * 1024 * 1024:
        raise _too_large(name)
    if _type_of(name) == "image/svg+xml" and b"<svg" in data:
        if _REACHES_OUT.search(data):
            raise refusal(f"'{clip(name)}' holds a script, or pulls in other files.", "Save it as a PNG.")
        return data
    if not _type_of(name) or not data.startswith((b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF")):
        raise unreadable
    try:
        width, height = imagesize.get(io.BytesIO(data))
    except ValueError:
        raise unreadable from None
    if width <= 0:
        raise unreadable
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large(name)
    return data


def address(name: str, beside: str) -> str:
    """An address that holds the picture itself."""
    return f"data:{_type_of(name)};base64,{b64encode(read(name, beside)).decode()}"
