"""The clock on which Ripple Points are counted, on paper and on the page."""

from math import cos, sin, tau
from typing import NamedTuple

_CENTRE, _RIM, _MIDDLE = 50, 47, 32  # in a picture 100 wide


class Wedge(NamedTuple):
    """One segment, as an SVG path, with the point at its middle."""

    path: str
    x: float
    y: float


def wedges(segments: int) -> list[Wedge]:
    found = []
    for number in range(segments):
        start, middle, end = ("{} {}".format(*_point((number + part) / segments, _RIM)) for part in (0, 0.5, 1))
        arc = f"A{_RIM} {_RIM} 0 0 1"
        path = f"M{_CENTRE} {_CENTRE}L{start}{arc} {middle}{arc} {end}Z"
        found.append(Wedge(path, *_point((number + 0.5) / segments, _MIDDLE)))
    return found


def _point(turns: float, radius: float) -> tuple[float, float]:
    return round(_CENTRE + radius * sin(turns * tau), 2), round(_CENTRE - radius * cos(turns * tau), 2)
