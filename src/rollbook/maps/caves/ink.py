"""A cave's plan as a drawing: hatching, walls, floor, water, secret crawls and gates."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import ceil

from rollbook.maps import pen
from rollbook.maps.caves.dressing import Dressing
from rollbook.maps.caves.floor import Floor, alcoves
from rollbook.maps.caves.hollow import Hollow, edges
from rollbook.maps.caves.plan import Disc, Passage, Plan, bounds, points, towards
from rollbook.maps.caves.shapes import PORCH, opening
from rollbook.maps.caves.sheet import on_sheet, sheet_around
from rollbook.maps.drawing import SQUARE, Box, Drawing, Lettering, Mark
from rollbook.maps.fittings import Door, doors, scale_and_north
from rollbook.maps.hatching import hatching

_WALL = 9
_CLIFF = 105  # how far beyond the mouth the rock is drawn
_OUTFLOW = 190  # and a stream

Outline = Sequence[complex]


def inked(plan: Plan, seed: str, for_players: bool) -> Drawing:
    bays, number_size = alcoves(plan, seed), _number_size(plan)
    floors = []
    for is_hidden in (False,) if for_players else (False, True):
        if chambers := [chamber for chamber in plan.chambers.values() if chamber.wish.is_hidden == is_hidden]:
            floors.append(Floor(plan, chambers, bays, seed))
    dressings = [Dressing(plan, each, number_size) for each in floors]
    natural = [outline for each in floors for outline in each.hollow.outlines()]
    worked = [chamber.masonry for each in floors for chamber in each.chambers if chamber.masonry]
    walls = _indoors(plan, natural, _CLIFF)
    crawls = [] if for_players else [passage for passage in plan.passages if passage.way.is_secret]
    signs = points(each.discs[each.neck - plan.is_gated(each)].middle for each in crawls)

    shown = [point for outline in (*walls, *worked) for point in outline]
    shown += [disc.middle for crawl in crawls for disc in crawl.discs]
    shown += [plan.entrance[-1].middle + plan.outwards * complex(130, side) for side in (-220, 0, 220)]
    scale_size = max(1, number_size / 90)
    sheet, corner = sheet_around(shown, scale_size)
    scale, words = scale_and_north(corner, size=scale_size)

    marks = (
        *hatching([points(outline) for outline in (*walls, *worked)], seed),
        *_crawls(crawls, signs),
        *_masonry(worked),
        Mark(_closed(walls), width=2 * _WALL),  # the floor covers its inner half, and whatever is across an opening
        Mark(_closed([*(_cropped(outline, sheet) for outline in natural), *worked]), "none", fill="paper"),
        *(mark for each in floors for mark in _water(plan, each)),
        Mark(_grid(_indoors(plan, walls, 0)), "faint", 2, dashes=(3, 7)),
        Mark(_grid(worked), "faint", 2),
        *(mark for dressing in dressings for mark in dressing.marks()),
        *_doorways(plan),
        *([] if for_players else _gates(plan, floors[0].hollow)),
        _arrow(plan, floors[0]),
        *scale,
    )
    words += [Lettering("S", x, y, 54) for x, y in signs]
    spots = sorted(spot for dressing in dressings for spot in dressing.spots)
    icons = [icon for dressing in dressings for icon in dressing.icons]
    return on_sheet(Drawing(0, 0, marks, tuple(spots), tuple(icons), tuple(words)), sheet)


def _number_size(plan: Plan) -> float:
    """It keeps its share of the sheet, until a small chamber would not hold it."""
    dug = bounds(disc.box() for _, disc in plan.discs())
    side = max(dug.right - dug.left, dug.bottom - dug.top) + 10 * SQUARE
    return min(128 if len(plan.chambers) <= 15 else 100, max(SQUARE, side / 28))


def _indoors(plan: Plan, outlines: Iterable[Outline], margin: float) -> list[Outline]:
    """Cut off at so far beyond the mouth."""
    cut = ([point for point in outline if not _is_outside(plan, point, margin)] for outline in outlines)
    return [outline for outline in cut if outline]


def _is_outside(plan: Plan, point: complex, margin: float) -> bool:
    beyond = (point - plan.entrance[-1].middle) / plan.outwards
    return margin < beyond.real < 480 and abs(beyond.imag) < 400


def _cropped(outline: Outline, sheet: Box) -> Outline:
    return [
        complex(min(max(x, sheet.left), sheet.right), min(max(y, sheet.top), sheet.bottom)) for x, y in points(outline)
    ]


def _closed(outlines: Iterable[Outline]) -> str:
    return "".join(pen.polygon(points(outline)) for outline in outlines)


def _masonry(rooms: Sequence[Outline]) -> list[Mark]:
    """A wall of blocks around each room."""
    path, joints = _closed(rooms), ""
    for start, end in (edge for room in rooms for edge in edges(room)):
        count = max(1, round(abs(end - start) / 35))
        for point in (start + (end - start) * (step + 0.5) / count for step in range(count)):
            joints += pen.line(points([point, point - towards(start, end) * 24j]))
    return [
        Mark(path, width=52, has_sharp_corners=True),
        Mark(path, "paper", 45, has_sharp_corners=True),
        Mark(joints),
        Mark(path, width=2 * _WALL, has_sharp_corners=True),
    ]


def _doorways(plan: Plan) -> list[Mark]:
    """A door between two piers, wherever a tunnel meets worked stone."""
    ends = {(1, plan.entrance[0].middle): None}
    for (one, other, is_secret), discs, _ in plan.passages:
        if not is_secret:
            ends |= {(one, discs[0].middle): None, (other, discs[-1].middle): None}
    piers, found = "", []
    for number, end in ends:
        chamber = plan.chambers[number]
        start, out = opening(chamber, chamber.discs[0], end)
        if out and abs(start.middle - end) < 1:
            sill = end - out * PORCH
            found.append(Door("plain", *points(sill + out * complex(14, side) for side in (-35, 35))))
            for side in (-1, 1):
                corners = ((-4, 33), (34, 33), (34, 62), (-4, 62))
                piers += _closed([[sill + out * complex(ahead, aside * side) for ahead, aside in corners]])
    return [*doors(found), Mark(piers, width=7, fill="paper", has_sharp_corners=True)]


def _crawls(crawls: Sequence[Passage], signs: Sequence[pen.Point]) -> list[Mark]:
    path = "".join(pen.curve(points(disc.middle for disc in crawl.discs)) for crawl in crawls)
    discs = "".join(pen.circle(sign, 32) for sign in signs)
    return [
        Mark(path, "paper", 60),
        Mark(path, width=44, dashes=(14, 10), has_sharp_corners=True),
        Mark(path, "paper", 33),
        Mark(discs, width=4, fill="paper"),
    ]


def _water(plan: Plan, ground: Floor) -> list[Mark]:
    """A stream is left open where it runs out of the picture."""
    shores, ripples, deeps = (ground.water.outlines(depth) for depth in (0, 24, 50))
    currents = ""
    for at in range(6, len(ground.stream) - 3, 5):
        along = towards(ground.stream[at - 1], ground.stream[at + 1]) * (-1) ** at
        current = [ground.stream[at] + along * wave for wave in (-22 + 5j, -12 - 4j, 11j, 12 - 4j, 22 + 5j)]
        if all(ground.water.depth(point) > 5 for point in current):
            currents += pen.curve(points(current))
    banks = ""
    for shore in shores:
        for is_outside, run in groupby([*shore, *shore[:2]], lambda point: _is_outside(plan, point, _OUTFLOW)):
            banks += "" if is_outside else pen.curve(points(run))

    def inside(outlines: Iterable[Outline]) -> str:
        return "".join(pen.curve(points(outline), is_closed=True) for outline in _indoors(plan, outlines, _OUTFLOW))

    return [
        Mark(inside(shores), "none", fill="wash"),
        Mark(banks, width=4.5),
        Mark(currents, width=2),
        Mark(inside(ripples), width=2, dashes=(52, 14, 16, 18)),
        Mark(inside(deeps), width=2, dashes=(20, 34)),
    ]


def _grid(outlines: Sequence[Outline]) -> str:
    """The parts of the grid's lines that are inside the outlines."""
    path = ""
    for axis in (1, 1j):
        crossings = defaultdict(list)
        for start, end in (edge for outline in outlines for edge in edges([point / axis for point in outline])):
            for row in range(ceil(min(start.imag, end.imag) / SQUARE), ceil(max(start.imag, end.imag) / SQUARE)):
                crossings[row].append(
                    start.real + (end.real - start.real) * (row * SQUARE - start.imag) / (end.imag - start.imag)
                )
        for row, found in sorted(crossings.items()):
            for ends in list(pairwise(sorted(found)))[::2]:
                path += pen.line(points(complex(end, row * SQUARE) * axis for end in ends))
    return path


def _gates(plan: Plan, hollow: Hollow) -> list[Mark]:
    """A row of stakes in a frame, from wall to wall. In a crawl it stands beside the S."""
    frames, stakes = "", ""
    for passage in filter(plan.is_gated, plan.passages):
        along = passage.heading(passage.neck)
        neck = passage.discs[passage.neck].middle + along * (50 if passage.way.is_secret else 0)
        ends = []
        for side in (along * 1j, along * -1j):
            reach = next((far for far in range(24, 100, 4) if hollow.depth(neck + side * far) < 0), 100)
            ends.append(neck + side * (reach + 4))
        count = round(abs(ends[1] - ends[0]) / 20)
        frames += pen.line(points(ends))
        for stake in points(ends[0] + (ends[1] - ends[0]) * (step + 0.5) / count for step in range(count)):
            stakes += pen.circle(stake, 6)
    return [
        Mark(frames, width=32, has_sharp_corners=True),
        Mark(frames, "paper", 23, has_sharp_corners=True),
        Mark(stakes, width=1, fill="ink"),
    ]


def _arrow(plan: Plan, ground: Floor) -> Mark:
    """It stands beside a stream that leaves by the mouth."""
    tip = plan.entrance[-1].middle + plan.outwards * 85
    if ground.water.touches(Disc(tip, 30)):
        tip += plan.outwards * complex(20, 85)
    corners = (0, complex(50, -24), 38, complex(50, 24))
    arrow = _closed([[tip + plan.outwards * corner for corner in corners]])
    return Mark(arrow, fill="ink")
