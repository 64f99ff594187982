"""A cave's plan as a drawing: hatching, walls, floor, water, secret crawls and gates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, floor

from rollbook.maps import pen
from rollbook.maps.caves.dressing import Dressing, points
from rollbook.maps.caves.floor import Floor, alcoves
from rollbook.maps.caves.hollow import edges
from rollbook.maps.caves.plan import Passage, Plan, bounds, towards
from rollbook.maps.drawing import SQUARE, Box, Drawing, Lettering, Mark
from rollbook.maps.fittings import SCALE_HEIGHT, SCALE_WIDTH, scale_and_north
from rollbook.maps.hatching import REACH, hatching

_WALL = 9
_CLIFF = 105  # how far beyond the mouth the rock is drawn

Outline = Sequence[complex]


def inked(plan: Plan, seed: str, for_players: bool) -> Drawing:
    bays = alcoves(plan, seed)
    whole = bounds(
        disc.box() for disc in (*(disc for _, disc in plan.discs()), *(disc for each in bays.values() for disc in each))
    )
    number_size = min(104, max(70, (max(whole.right - whole.left, whole.bottom - whole.top) + 7 * SQUARE) / 28))
    parts = [
        [chamber for chamber in plan.chambers.values() if chamber.wish.is_hidden == is_hidden]
        for is_hidden in (False, True)
    ]
    floors = [Floor(plan, chambers, bays, seed) for chambers in parts[: 1 if for_players else 2] if chambers]
    dressings = [Dressing(each, number_size) for each in floors]
    dressings[0].add_outside(plan)
    natural = [outline for each in floors for outline in each.hollow.outlines()]
    worked = [chamber.masonry for each in floors for chamber in each.chambers if chamber.masonry]
    walls = [[point for point in outline if not _is_outside(plan, point, _CLIFF)] for outline in natural]
    walls = [wall for wall in walls if wall]
    crawls = [] if for_players else [passage for passage in plan.passages if passage.way.is_secret]
    marks = [
        *hatching([points(outline) for outline in (*walls, *worked)], seed),
        *_crawls(crawls),
        Mark(_closed(worked), width=52, has_sharp_corners=True),
        Mark(_closed(worked), "paper", 45, dashes=(31, 4), has_sharp_corners=True),
        Mark(_closed(worked), width=2 * _WALL, has_sharp_corners=True),
        Mark(_closed(walls), width=2 * _WALL),
        Mark(_closed([*natural, *worked]), "none", fill="paper"),
        *(mark for each in floors for mark in _water(plan, each)),
        Mark(
            _grid([[point for point in wall if not _is_outside(plan, point, 0)] for wall in walls]),
            "faint",
            2,
            dashes=(3, 7),
        ),
        Mark(_grid(worked), "faint", 2),
        *_joined(mark for dressing in dressings for mark in dressing.marks()),
        *([] if for_players else _gates(plan, floors[0])),
        _arrow(plan),
    ]
    letters = [
        Lettering("S", *points([crawl.discs[crawl.neck].middle])[0], 54)
        for crawl in crawls
        if not _is_gated(plan, crawl)
    ]
    inked_points = [point for outline in (*walls, *worked) for point in outline]
    inked_points += [disc.middle for crawl in crawls for disc in crawl.discs]
    inked_points += [plan.entrance[-1].middle + plan.outwards * complex(140, side) for side in (-200, 0, 200)]
    sheet, corner = _sheet(inked_points)
    scale, words = scale_and_north(corner)
    spots = sorted(spot for dressing in dressings for spot in dressing.spots)
    icons = [icon for dressing in dressings for icon in dressing.icons]
    return _on_sheet(Drawing(0, 0, (*marks, *scale), tuple(spots), tuple(icons), (*letters, *words)), sheet)


def _is_outside(plan: Plan, point: complex, margin: float) -> bool:
    beyond = (point - plan.entrance[-1].middle) / plan.outwards
    return margin < beyond.real < 400 and abs(beyond.imag) < 400


def _is_gated(plan: Plan, passage: Passage) -> bool:
    return not passage.way.is_secret and any(plan.chambers[number].wish.is_locked for number in passage.way[:2])


def _closed(outlines: Iterable[Outline]) -> str:
    return "".join(pen.polygon(points(outline)) for outline in outlines)


def _joined(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.path]


def _crawls(crawls: Sequence[Passage]) -> list[Mark]:
    path = "".join(pen.curve(points(disc.middle for disc in crawl.discs)) for crawl in crawls)
    discs = "".join(pen.circle(points([crawl.discs[crawl.neck].middle])[0], 30) for crawl in crawls)
    return [
        Mark(path, "paper", 60),
        Mark(path, width=44, dashes=(14, 10), has_sharp_corners=True),
        Mark(path, "paper", 33),
        Mark(discs, width=4, fill="paper"),
    ]


def _water(plan: Plan, ground: Floor) -> list[Mark]:
    return [
        Mark(_smooth(ground.water.outlines()), width=3.5, fill="wash"),
        Mark(_smooth(ground.water.outlines(16)), "faint", 2.5, dashes=(46, 12, 18, 12)),
        Mark(_smooth(ground.water.outlines(40)), "faint", 2.5, dashes=(22, 26)),
    ]


def _smooth(outlines: Iterable[Outline]) -> str:
    return "".join(pen.curve(points(outline), is_closed=True) for outline in outlines)


def _grid(outlines: Sequence[Outline]) -> str:
    """The parts of the grid's lines that are inside the outlines."""
    path = ""
    for axis in (1, 1j):
        crossings = defaultdict(list)
        for start, end in (
            edge for outline in outlines if outline for edge in edges([point / axis for point in outline])
        ):
            for row in range(ceil(min(start.imag, end.imag) / SQUARE), ceil(max(start.imag, end.imag) / SQUARE)):
                crossings[row].append(
                    start.real + (end.real - start.real) * (row * SQUARE - start.imag) / (end.imag - start.imag)
                )
        for row, found in sorted(crossings.items()):
            for ends in list(pairwise(sorted(found)))[::2]:
                path += pen.line(points(complex(end, row * SQUARE) * axis for end in ends))
    return path


def _gates(plan: Plan, ground: Floor) -> list[Mark]:
    """A row of stakes with a bar through them, from wall to wall."""
    bars, stakes = "", ""
    for passage in plan.passages:
        if not any(plan.chambers[number].wish.is_locked for number in passage.way[:2]):
            continue
        at = min(passage.neck + passage.way.is_secret, len(passage.discs) - 1)
        neck = passage.discs[at].middle
        across = towards(passage.discs[at - 1].middle, passage.discs[min(at + 1, len(passage.discs) - 1)].middle) * 1j
        ends = []
        for side in (-across, across):
            ends.append(
                next(
                    (neck + side * far for far in range(24, 100, 4) if ground.hollow.depth(neck + side * far) < 0),
                    neck + side * 100,
                )
            )
        count = round(abs(ends[1] - ends[0]) / 19)
        bars += pen.line(points(ends))
        stakes += "".join(
            pen.circle(points([ends[0] + (ends[1] - ends[0]) * (step + 0.5) / count])[0], 6) for step in range(count)
        )
    return [
        Mark(bars, width=30, has_sharp_corners=True),
        Mark(bars, "paper", 22, has_sharp_corners=True),
        Mark(stakes, width=1, fill="ink"),
    ]


def _arrow(plan: Plan) -> Mark:
    corners = (complex(85, 0), complex(135, -24), complex(123, 0), complex(135, 24))
    return Mark(_closed([[plan.entrance[-1].middle + plan.outwards * corner for corner in corners]]), fill="ink")


def _sheet(inked_points: Sequence[complex]) -> tuple[Box, pen.Point]:
    """The sheet in whole squares, and where its scale goes. It grows until a corner is clear for that."""
    xs, ys = zip(*points(inked_points), strict=True)
    left, top = (floor((min(each) - REACH) / SQUARE) * SQUARE for each in (xs, ys))
    right, bottom = (ceil((max(each) + REACH) / SQUARE) * SQUARE for each in (xs, ys))
    for more in range(0, 6 * SQUARE, SQUARE):
        for y in (bottom + more - SCALE_HEIGHT - 15, top - more + 15):
            for x in (left, right - SCALE_WIDTH):
                near = Box(x - 50, y - 70, x + SCALE_WIDTH + 50, y + SCALE_HEIGHT + 60)
                if not any(
                    near.left < px < near.right and near.top < py < near.bottom for px, py in zip(xs, ys, strict=True)
                ):
                    return Box(left, min(top, y - 15), right, max(bottom, y + SCALE_HEIGHT + 15)), (x, y)
    raise AssertionError("three squares below a cave are always clear")


def _on_sheet(drawing: Drawing, sheet: Box) -> Drawing:
    """Moved so that the sheet's corner is the origin. Only a path's capital M is not relative."""
    x, y, across, down = int(sheet.left), int(sheet.top), int(sheet.right - sheet.left), int(sheet.bottom - sheet.top)

    def box(old: Box) -> Box:
        return Box(old.left - x, old.top - y, old.right - x, old.bottom - y)

    def path(old: str) -> str:
        return re.sub(r"M(-?\d+) ?(-?\d+)", lambda found: f"M{int(found[1]) - x} {int(found[2]) - y}", old)

    return Drawing(
        across,
        down,
        tuple(mark._replace(path=path(mark.path)) for mark in drawing.marks if mark.path),
        tuple(spot._replace(area=box(spot.area), number_box=box(spot.number_box)) for spot in drawing.spots),
        tuple(icon._replace(x=icon.x - x, y=icon.y - y) for icon in drawing.icons),
        tuple(words._replace(x=words.x - x, y=words.y - y) for words in drawing.lettering),
        f"{across // SQUARE} by {down // SQUARE} squares of {SQUARE} pixels. A square is 5 feet.",
    )
