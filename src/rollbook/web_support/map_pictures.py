"""A map's drawing, as the `frame` of `_map.html.j2` takes it."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from rollbook.maps.drawing import Drawing, Spot
from rollbook.notebook.map_views import MapView
from rollbook.notebook.views import stamp


class Picture(NamedTuple):
    """`ground` is the same for as long as the walls are. If it cannot be drawn, there is only a `problem`."""

    svg: Markup = Markup()
    ground: str = ""
    grid: str = ""
    problem: str = ""


def framed(drawing: Drawing, svg: str) -> Picture:
    ground = stamp(str([(round(spot.area.left), round(spot.area.top)) for spot in drawing.spots]))
    return Picture(Markup(svg), ground, drawing.grid)


def of(view: MapView, link_to: Callable[[int], str] | None = None, party_at: int = 0) -> Picture:
    """`party_at` is the number of a place, to put a ring around."""
    rings = "".join(_ring(spot, view.is_for_players) for spot in view.drawing.spots if spot.number == party_at)
    return framed(view.drawing, f"{view.svg(link_to=link_to).removesuffix('</svg>')}{rings}</svg>")


def _ring(spot: Spot, is_for_players: bool) -> str:
    """Around its number; or on the players' map, which has none, around the place itself."""
    box, share = (spot.area, 0.4) if is_for_players else (spot.number_box, 0.8)
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    radius = share * min(box.right - box.left, box.bottom - box.top)
    return f'<circle class="party-ring" cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"><title>The party</title></circle>'
