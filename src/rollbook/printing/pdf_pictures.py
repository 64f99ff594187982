"""Pictures as WeasyPrint needs them: eight bits deep, and each prepared once however often it is shown."""

import io
from typing import Any

from PIL import Image
from weasyprint.images import SVGImage

from rollbook.errors import RollbookError, clip, refusal
from rollbook.pictures import pack_pictures
from rollbook.printing.handout import Picture

_SIXTEEN_BIT_GREYS = ("I", "I;16", "I;16B", "I;16L")


def unprintable(picture: Picture) -> RollbookError:
    hint = "Open it in a drawing program, and save it again as a PNG."
    return refusal(f"The picture '{clip(picture.name)}' is damaged, or cannot be drawn.", hint)


def printable(picture: Picture) -> bytes:
    """WeasyPrint would read 16-bit greys as pairs of 8-bit ones."""
    if picture.media_type == pack_pictures.SVG:
        return picture.data
    with Image.open(io.BytesIO(picture.data)) as image:
        image.load()
        if image.mode not in _SIXTEEN_BIT_GREYS:
            return picture.data
        deep = image.convert("I")
        shallow = deep.point([value >> 8 for value in range(65536)], "L")
        if (clear := image.info.get("transparency")) is not None:
            shallow.putalpha(deep.point([0 if value == clear else 255 for value in range(65536)], "L"))
        shallow.info.pop("transparency", None)
        shallow.save(data := io.BytesIO(), "PNG", exif=image.getexif())
        return data.getvalue()


class DrawnOnce(dict[str, Any]):
    """WeasyPrint's cache of images. It would write all of an SVG's shapes again at each use; these write them once."""

    def __setitem__(self, address: str, image: Any) -> None:
        if isinstance(image, SVGImage):
            _draw_once(image)
        super().__setitem__(address, image)


def _draw_once(image: Any) -> None:
    draw = image.draw
    names: dict[tuple[int, float, float], str] = {}  # by the resources that a name is known in, and by size

    def draw_as_group(stream: Any, width: float, height: float, style: Any) -> None:
        key = id(stream._resources), round(width, 2), round(height, 2)
        if key not in names:
            group = stream.add_group(0, 0, width, height)
            draw(group, width, height, style)
            names[key] = group.id
        stream.draw_x_object(names[key])

    image.draw = draw_as_group
