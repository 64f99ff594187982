"""A pack's pictures. They come only from its own folder, and can pull in nothing else."""

import io
import os
import re

from rollbook import disk
from rollbook.errors import clip, did_you_mean, refusal
from rollbook.pictures import damage
from rollbook.pictures.kinds import PICTURE_TYPES

MAX_MEGABYTES = 5
MAX_MEGAPIXELS = 25
SVG = "image/svg+xml"
_STARTS = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg", b"GIF8": "image/gif", b"RIFF": "image/webp"}
_FAULT_OF = {
    "image/png": damage.of_png,
    "image/jpeg": damage.of_jpeg,
    "image/gif": damage.of_gif,
    "image/webp": damage.of_webp,
    SVG: damage.of_svg,
}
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


def _unreadable(name: str) -> Exception:
    return refusal(
        f"'{clip(name)}' is not a picture that Rollbook can print.", "Use a PNG, JPEG, GIF, WebP or SVG file."
    )


def media_type(data: bytes) -> str:
    """By what a file holds, whatever it is called. It is empty for anything that is not a picture."""
    known = next((kind for start, kind in _STARTS.items() if data.startswith(start)), "")
    return known or (SVG if b"<svg" in data else "")


def require_whole(name: str, data: bytes) -> None:
    if not media_type(data):
        raise _unreadable(name)
    if fault := _FAULT_OF[media_type(data)](data):
        hint = "Fetch it again, or save it afresh from a drawing program."
        raise refusal(f"The picture '{clip(name)}' is damaged: {fault}.", hint)


def checked(name: str, data: bytes) -> bytes:
    import imagesize

    if len(data) > MAX_MEGABYTES * 1024 * 1024:
        raise _too_large(name)
    is_svg = media_type(data) == SVG
    if not _type_of(name) or (is_svg and _type_of(name) != SVG):
        raise _unreadable(name)
    if is_svg and _REACHES_OUT.search(data):
        raise refusal(f"'{clip(name)}' holds a script, or pulls in other files.", "Save it as a PNG.")
    require_whole(name, data)
    if is_svg:
        return data
    try:
        width, height = imagesize.get(io.BytesIO(data))
    except ValueError:
        raise _unreadable(name) from None
    if width <= 0:
        raise _unreadable(name)
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large(name)
    return data
