"""A document's picture as HTML, at the size and in the place that it asks for."""

import io
import re
from html import escape

from rollbook.language.outline import Placement
from rollbook.pictures import pack_pictures
from rollbook.printing.handout import Picture

_USUAL_PERCENT = {"left": 40, "right": 40, "wide": 100}
_MOST_CROPPED = 0.05
_VIEW_BOX = re.compile(rb"""viewBox\s*=\s*["'][-\d.]+[ ,]+[-\d.]+[ ,]+(\d+)[\d.]*[ ,]+(\d+)""")


def html_of(address: str, picture: Picture, shows: str, placement: Placement, page: tuple[float, float] | None) -> str:
    """`page` is the paper's size, if the picture stands where it could have a page to itself."""
    image = f'<img src="{address}" alt="{escape(shows)}"'
    place = "wide" if placement.place == "page" and not page else placement.place
    if place == "page" and page:
        fit = "art" if _suits(picture, page) else "whole"
        return f'<span class="plate to-the-edge">{image} class="{fit}"></span>'
    share = placement.percent or _USUAL_PERCENT.get(place)
    return f'{image} class="placed {place}" style="width: {share}%">' if share else f"{image}>"


def _suits(picture: Picture, page: tuple[float, float]) -> bool:
    """Whether it can fill the page and lose little."""
    import imagesize

    if picture.media_type == pack_pictures.SVG:
        box = _VIEW_BOX.search(picture.data[:5000])
        width, height = (int(box[1]), int(box[2])) if box else (0, 0)
    else:
        width, height = imagesize.get(io.BytesIO(picture.data))
    shapes = sorted((width * page[1], height * page[0]))
    return shapes[0] > 0 and shapes[0] / shapes[1] >= 1 - _MOST_CROPPED
