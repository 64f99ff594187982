"""A drawing as SVG, with its places' numbers and names. It uses only what browsers, tabletops and our PDFs all draw."""

from collections.abc import Callable, Iterator, Mapping
from html import escape
from typing import NamedTuple

from rollbook.maps.drawing import Anchor, Box, Drawing, Icon, Mark, Spot
from rollbook.maps.naming import fitted
from rollbook.pictures import icons

_TONES = {"none": "none", "paper": "#fff", "wash": "#e4e4e4", "faint": "#8c8c8c", "ink": "#000"}
_BASELINE = 0.35  # how far below the middle of a line of capitals, as a share of its size


class Hand(NamedTuple):
    """How a look letters its maps."""

    font: str = "'Rollbook Serif', Georgia, serif"
    colour: str = "#000"  # of the places' numbers


def svg(
    drawing: Drawing,
    names: Mapping[int, str],
    title: str,
    hand: Hand | None = None,
    is_numbered: bool = True,
    link_to: Callable[[int], str] | None = None,
) -> str:
    """`names` are by number. With `link_to`, each place is a link to the address that it gives for the number."""
    hand, size = hand or Hand(), f'width="{drawing.width}" height="{drawing.height}"'
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {drawing.width} {drawing.height}" '
        f'font-family="{escape(hand.font)}">',
        f"<title>{_text(title)}</title>",
        f"<desc>{_text(drawing.grid)}</desc>" if drawing.grid else "",
        f'<rect {size} fill="#fff"/>',
        *map(_mark, drawing.marks),
        *map(_icon, drawing.icons),
        *(_words(each.words, each.x, each.y, each.size, each.anchor, _TONES[each.tone]) for each in drawing.lettering),
    ]
    for spot in drawing.spots:
        name = names.get(spot.number, "")
        shown = [*_name(spot, name), *(_number(spot, hand) if is_numbered else ())]
        elements += _linked(spot, name, link_to(spot.number), shown) if link_to else shown
    return "\n".join(filter(None, [*elements, "</svg>"]))


def _text(words: str) -> str:
    """XML has no way to say a control character."""
    return escape("".join(character if character.isprintable() else " " for character in words))


def _mark(mark: Mark) -> str:
    if not mark.path:
        return ""
    pen = ""
    if mark.stroke != "none":
        cap, join = ("butt", "miter") if mark.has_sharp_corners else ("round", "round")
        pen = f' stroke="{_TONES[mark.stroke]}" stroke-width="{mark.width:g}"'
        pen += f' stroke-linecap="{cap}" stroke-linejoin="{join}"'
        if mark.dashes:
            pen += f' stroke-dasharray="{" ".join(f"{dash:g}" for dash in mark.dashes)}"'
    return f'<path fill="{_TONES[mark.fill]}"{pen} d="{escape(mark.path)}"/>'


def _icon(icon: Icon) -> str:
    place = f"translate({icon.x - icon.size / 2:g} {icon.y - icon.size / 2:g}) scale({icon.size / 24:g})"
    pen = 'fill="none" stroke="#000" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g transform="{place}" {pen}>{icons.shapes(icon.name)}</g>'


def _words(words: str, x: float, y: float, size: float, anchor: Anchor, colour: str, more: str = "") -> str:
    place = f'x="{x:.0f}" y="{y + size * _BASELINE:.0f}" font-size="{size:.0f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}"{more}>{_text(words)}</text>'


def _number(spot: Spot, hand: Hand) -> Iterator[str]:
    box = spot.number_box
    x, y, width = (box.left + box.right) / 2, (box.top + box.bottom) / 2, box.right - box.left
    ring = f' stroke="{hand.colour}" stroke-width="{width / 18:.1f}"' if spot.name_box else ""
    yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{width * 0.47:.0f}" fill="#fff"{ring}/>'
    share = {1: 0.78, 2: 0.66}.get(len(str(spot.number)), 0.46) * (0.9 if ring else 1)
    yield _words(str(spot.number), x, y, width * share, "middle", hand.colour, ' font-weight="700"')


def _name(spot: Spot, name: str) -> Iterator[str]:
    """It stands on a band of paper, which keeps the ink behind it from running into its letters."""
    if not spot.name_box:
        return
    lines = fitted(name, spot.name_box, spot.name_anchor, (spot.area.top + spot.area.bottom) / 2)
    for line in lines:
        yield f'<rect {_extent(line.box)} rx="{line.size / 3:.0f}" fill="#fff"/>'
    for line in lines:
        x, y = (line.box.left + line.box.right) / 2, (line.box.top + line.box.bottom) / 2
        yield _words(line.words, x, y, line.size, "middle", "#000", ' font-weight="700"')


def _linked(spot: Spot, name: str, address: str, shown: list[str]) -> list[str]:
    return [
        f'<a href="{escape(address)}" data-place="{spot.number}" aria-label="{spot.number}. {_text(name)}">',
        f'<rect {_extent(spot.area)} fill="#000" fill-opacity="0"/>',
        *shown,
        "</a>",
    ]


def _extent(box: Box) -> str:
    return (
        f'x="{box.left:.0f}" y="{box.top:.0f}" width="{box.right - box.left:.0f}" height="{box.bottom - box.top:.0f}"'
    )
