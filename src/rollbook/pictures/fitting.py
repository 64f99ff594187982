"""Making a picture fit for a pack: within the limits, the right way up, and without where it was taken.

A site has no Pillow. There the browser scales a picture before it is sent (`static/pictures.js`).
"""

import io
import warnings
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rollbook.errors import clip, refusal
from rollbook.pictures import metadata, pack_pictures
from rollbook.pictures.pack_pictures import MAX_MEGABYTES, MAX_MEGAPIXELS, SVG

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

_MOST_BYTES = MAX_MEGABYTES * 1024 * 1024
_LONGEST_SIDE = 3000  # a whole sheet of A4, at 250 dots an inch
_MOST_PIXELS, _MOST_JPEG_PIXELS = 70_000_000, 260_000_000  # a JPEG can be read at an eighth of its size
_ORIENTATION = 0x0112


def fitted(name: str, data: bytes) -> bytes:
    """One that is small enough and upright keeps its very pixels."""
    kind = pack_pictures.media_type(data)
    if kind == SVG or not kind:
        return metadata.bare(name, pack_pictures.checked(name, data))
    if find_spec("PIL"):
        data = _scaled_and_turned(name, data)
    return pack_pictures.checked(name, metadata.bare(name, data))


def _scaled_and_turned(name: str, data: bytes) -> bytes:
    from PIL import Image, JpegImagePlugin

    try:
        with warnings.catch_warnings(action="ignore"):  # of size, which is judged here, and of odd camera notes
            if pack_pictures.media_type(data) == "image/jpeg":
                picture: ImageFile = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
            else:
                picture = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "WEBP"))
            pixels = picture.width * picture.height
            if pixels > (_MOST_JPEG_PIXELS if picture.format == "JPEG" else _MOST_PIXELS):
                raise Image.DecompressionBombError
            fits = len(data) <= _MOST_BYTES and pixels <= MAX_MEGAPIXELS * 1_000_000
            return data if fits and picture.getexif().get(_ORIENTATION, 1) == 1 else _drawn_again(picture)
    except Image.DecompressionBombError:
        raise refusal(f"'{clip(name)}' is too large even to scale down.", "Save it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        raise refusal(f"The picture '{clip(name)}' is damaged.", "Save it again.") from None


def _drawn_again(opened: "ImageFile") -> bytes:
    from PIL import ImageOps

    shrink = min(1, _LONGEST_SIDE / max(opened.size))
    opened.draft(None, (max(1, int(opened.width * shrink)), max(1, int(opened.height * shrink))))
    colours = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA", "P") else None
    picture = opened.copy()
    if opened.mode == "I;16":
        picture = picture.point(lambda value: value / 256)
    picture = picture.convert("RGBA" if opened.has_transparency_data else "RGB")
    ImageOps.exif_transpose(picture, in_place=True)
    side = _LONGEST_SIDE
    while True:
        picture.thumbnail((side, side))
        written = io.BytesIO()
        picture.save(written, "PNG" if opened.format == "GIF" else opened.format, quality=85, icc_profile=colours)
        if written.tell() <= _MOST_BYTES:
            return written.getvalue()
        side = max(picture.size) * 2 // 3
