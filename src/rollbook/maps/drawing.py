"""A finished drawing, as plain data. Kept maps store this, so what it means is fixed.

Lengths are whole pixels, of which a square of the grid has `SQUARE` a side. `y` runs down.
"""

from typing import Literal, NamedTuple

SQUARE = 70  # the size of a square in Roll20, and the least that Foundry takes is 50

Tone = Literal["none", "paper", "wash", "faint", "ink"]  # nothing, white, pale grey, mid grey and black
Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Box") -> bool:
        is_beside = self.right <= other.left or other.right <= self.left
        return not is_beside and self.bottom > other.top and other.bottom > self.top


class Mark(NamedTuple):
    """Any number of lines and shapes in one pen. `path` is SVG path data. Fills follow the non-zero rule."""

    path: str
    stroke: Tone = "ink"
    width: float = 3
    fill: Tone = "none"
    dashes: tuple[float, ...] = ()
    has_sharp_corners: bool = False


class Icon(NamedTuple):
    """One of `pictures.icons`, around a middle."""

    name: str
    x: float
    y: float
    size: float


class Lettering(NamedTuple):
    """The map's own words, such as its scale. `y` is the middle of the letters' height."""

    words: str
    x: float
    y: float
    size: float
    anchor: Anchor = "middle"
    tone: Tone = "ink"


class Spot(NamedTuple):
    """Where a place is. Its number and its name are put on when the map is shown, so a name can change."""

    number: int
    area: Box  # what a tap opens
    number_box: Box  # square; a paper disc with the number on it fills this
    name_box: Box | None = None  # the name is made to fit this, on one line or two; with none, it is left to the key
    name_anchor: Anchor = "middle"
    grid_reference: str = ""  # such as the number of its hex


class Drawing(NamedTuple):
    """`marks` are drawn in order, and then the rest. The grid starts at the top left corner."""

    width: int
    height: int
    marks: tuple[Mark, ...]
    spots: tuple[Spot, ...]
    icons: tuple[Icon, ...] = ()
    lettering: tuple[Lettering, ...] = ()
    grid: str = ""  # how to set a virtual tabletop's grid for it, in a sentence; empty if it has none
