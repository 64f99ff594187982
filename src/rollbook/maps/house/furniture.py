"""Furniture from above, all at one scale. Lengths are in squares."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from rollbook.maps.drawing import Mark
from rollbook.maps.floors.sheet import Frame


class Piece(NamedTuple):
    """It is drawn from the middle of its back: x runs along that, and y towards its front."""

    width: float
    depth: float
    draw: Callable[[Frame], list[Mark]]


def _white(path: str) -> Mark:
    return Mark(path, fill="paper")


def _grey(path: str) -> Mark:
    return Mark(path, fill="wash")


def _thin(path: str) -> Mark:
    return Mark(path, width=2)


def _seat(at: Frame) -> list[Mark]:
    return [_white(at.rectangle(-0.17, 0.02, 0.17, 0.34)), Mark(at.line((-0.17, 0.02), (0.17, 0.02)), width=7)]


def _couch(at: Frame, seats: int) -> list[Mark]:
    half = seats * 0.2
    cushions = "".join(at.rectangle(-half + n * 0.4, 0.14, 0.4 - half + n * 0.4, 0.56) for n in range(seats))
    return [_grey(at.rectangle(-half - 0.12, 0, half + 0.12, 0.5)), _white(cushions)]


def _bed(at: Frame, sleepers: int) -> list[Mark]:
    half = 0.1 + 0.24 * sleepers
    lefts = [0.12 - half + n * 0.48 for n in range(sleepers)]
    return [
        _white(at.rectangle(-half, 0, half, 1.35)),
        _grey(at.rectangle(-half, 0.54, half, 1.35)),
        _thin("".join(at.rectangle(x, 0.1, x + 0.43, 0.32) for x in lefts) + at.line((-half, 0.42), (half, 0.42))),
    ]


def _double_bed(at: Frame) -> list[Mark]:
    stands = "".join(at.rectangle(x - 0.16, 0, x + 0.16, 0.34) + at.circle(x, 0.17, 0.06) for x in (-0.8, 0.8))
    return [*_bed(at, 2), _white(stands)]


def _bookcase(at: Frame) -> list[Mark]:
    books = "".join(at.line((n * 0.1 - 0.5, 0.04), (n * 0.1 - 0.5, 0.2 + n * 7 % 3 * 0.04)) for n in range(11))
    return [_white(at.rectangle(-0.6, 0, 0.6, 0.36)), Mark(books, width=4, has_sharp_corners=True)]


def _cupboard(at: Frame) -> list[Mark]:
    knobs = at.line((-0.1, 0.42), (-0.1, 0.47)) + at.line((0.1, 0.42), (0.1, 0.47))
    return [_grey(at.rectangle(-0.5, 0, 0, 0.42) + at.rectangle(0, 0, 0.5, 0.42)), Mark(knobs, width=5)]


def _sideboard(at: Frame) -> list[Mark]:
    dishes = at.circle(0, 0.2, 0.12) + at.circle(-0.4, 0.2, 0.06) + at.circle(0.4, 0.2, 0.06)
    return [_grey(at.rectangle(-0.65, 0, 0.65, 0.4)), _white(dishes)]


def _chest(at: Frame) -> list[Mark]:
    bands = "".join(at.line((x, 0), (x, 0.5)) for x in (-0.24, 0.24)) + at.line((0, 0.42), (0, 0.55))
    return [_grey(at.rectangle(-0.42, 0, 0.42, 0.5)), Mark(bands, width=7, has_sharp_corners=True)]


def _chairs(at: Frame) -> list[Mark]:
    return [*_seat(at.moved(-0.48, 0.02)), *_seat(at.moved(0.48, 0.02)), _grey(at.circle(0, 0.22, 0.2))]


def _bench(at: Frame) -> list[Mark]:
    slats = "".join(at.line((-0.6, y), (0.6, y)) for y in (0.11, 0.22))
    return [_white(at.rectangle(-0.6, 0, 0.6, 0.33)), _thin(slats)]


def _desk(at: Frame) -> list[Mark]:
    papers = at.rectangle(-0.2, 0.14, 0.14, 0.42) + at.circle(0.38, 0.18, 0.06)
    return [_grey(at.rectangle(-0.58, 0, 0.58, 0.52)), _white(papers), *_seat(at.moved(0, 0.92, 2))]


def _console(at: Frame) -> list[Mark]:
    screen = Mark(at.line((-0.26, 0.14), (0.26, 0.14)), width=7)
    keys = _white(at.rectangle(-0.22, 0.28, 0.22, 0.43))
    return [_grey(at.rectangle(-0.58, 0, 0.58, 0.52)), keys, screen, *_seat(at.moved(0, 0.92, 2))]


def _range(at: Frame) -> list[Mark]:
    plates = "".join(at.circle(x, 0.27, 0.13) for x in (-0.34, 0, 0.34))
    return [Mark(at.rectangle(-0.55, 0, 0.55, 0.54), fill="ink"), Mark(plates, "none", fill="paper")]


def _crate(at: Frame, x: float, y: float, half: float) -> list[Mark]:
    inner = half - 0.07
    brace = at.rectangle(x - inner, y - inner, x + inner, y + inner)
    brace += at.line((x - inner, y - inner), (x + inner, y + inner))
    return [_white(at.rectangle(x - half, y - half, x + half, y + half)), _thin(brace)]


def _barrel(at: Frame, x: float, y: float) -> list[Mark]:
    staves = "".join(at.line((x + aside, y - 0.16), (x + aside, y + 0.16)) for aside in (-0.06, 0.06))
    return [_grey(at.circle(x, y, 0.25)), _thin(at.circle(x, y, 0.18) + staves)]


def _sacks(at: Frame) -> list[Mark]:
    marks = []
    for x, y in ((-0.22, 0.02), (0.22, 0.06)):
        sack = [(x - 0.21, y - 0.03), (x + 0.21, y - 0.03), (x + 0.23, y + 0.38), (x, y + 0.46), (x - 0.23, y + 0.38)]
        marks += [_white(at.curve(sack, True) + at.polygon([(x, y + 0.4), (x + 0.09, y + 0.52), (x - 0.09, y + 0.52)]))]
    return marks


def _plant(at: Frame, x: float, y: float, reach: float) -> list[Mark]:
    leaves = ""
    for leaf in range(7):
        edge = [(0, 0), (-0.42, 0.62), (0, 1.15), (0.42, 0.62)]
        turns = [(tau * leaf / 7 + x + aside, far * reach) for aside, far in edge]
        leaves += at.polygon((x + cos(turn) * far, y + sin(turn) * far) for turn, far in turns)
    return [Mark(leaves, width=2, fill="paper")]


def _planter(at: Frame) -> list[Mark]:
    plants = [mark for x in (-0.48, 0, 0.48) for mark in _plant(at, x, 0.28, 0.21)]
    return [_grey(at.rectangle(-0.78, 0, 0.78, 0.56)), *plants]


def _stairs(at: Frame) -> list[Mark]:
    treads = "".join(at.line((n * 0.2 - 0.9, 0), (n * 0.2 - 0.9, 0.8)) for n in range(1, 9))
    arrow = at.line((-0.75, 0.4), (0.75, 0.4)) + at.line((0.55, 0.27), (0.75, 0.4), (0.55, 0.53))
    rail = Mark(at.line((-0.9, 0.8), (0.9, 0.8), (0.9, 0)), width=7)
    return [_white(at.rectangle(-0.9, 0, 0.9, 0.8)), _thin(treads), Mark(arrow, width=4), rail]


def dining_table(seats: int) -> Piece:
    """With this many chairs on each side."""
    half, places = seats * 0.26 + 0.08, [(n - (seats - 1) / 2) * 0.52 for n in range(seats)]

    def draw(at: Frame) -> list[Mark]:
        chairs = [mark for x in places for mark in (*_seat(at.moved(x, 0)), *_seat(at.moved(x, 1.4, 2)))]
        plates = "".join(at.circle(x, y, 0.08) for x in places for y in (0.52, 0.88))
        return [*chairs, _grey(at.rectangle(-half, 0.36, half, 1.04)), Mark(plates, width=2, fill="paper")]

    return Piece(2 * half, 1.4, draw)


def _plain_table(at: Frame) -> list[Mark]:
    benches = at.rectangle(-0.7, 0, 0.7, 0.22) + at.rectangle(-0.7, 1.02, 0.7, 1.24)
    planks = "".join(at.line((-0.85, y), (0.85, y)) for y in (0.51, 0.73))
    return [_white(benches), _grey(at.rectangle(-0.85, 0.3, 0.85, 0.94)), _thin(planks)]


def _round_table(at: Frame) -> list[Mark]:
    chairs = [mark for side in range(4) for mark in _seat(at.moved(0, 0.7, side).moved(0, -0.7))]
    return [*chairs, Mark(at.circle(0, 0.7, 0.42), width=4, fill="wash")]


def _sitting(at: Frame) -> list[Mark]:
    chairs = [mark for x, turns in ((-1.1, 3), (1.1, 1)) for mark in _couch(at.moved(x, 1.05, turns), 1)]
    return [*_couch(at, 3), *chairs, _white(at.rectangle(-0.36, 0.82, 0.36, 1.28))]


def in_line(piece: Piece, count: int, gap: float = 0) -> Piece:
    pitch = piece.width + gap

    def draw(at: Frame) -> list[Mark]:
        return [mark for n in range(count) for mark in piece.draw(at.moved((n - (count - 1) / 2) * pitch, 0))]

    return Piece(pitch * count - gap, piece.depth, draw)


def _back_to_back(piece: Piece) -> Piece:
    def draw(at: Frame) -> list[Mark]:
        return [*piece.draw(at.moved(0, piece.depth)), *piece.draw(at.moved(0, piece.depth, 2))]

    return Piece(piece.width, 2 * piece.depth, draw)


ARMCHAIR = Piece(0.66, 0.56, lambda at: _couch(at, 1))
BARREL = Piece(0.52, 0.52, lambda at: _barrel(at, 0, 0.26))
BARRELS = Piece(1.06, 0.98, lambda at: [*_barrel(at, -0.27, 0.26), *_barrel(at, 0.27, 0.26), *_barrel(at, 0, 0.72)])
BED = Piece(0.8, 1.35, lambda at: _bed(at, 1))
BENCH = Piece(1.2, 0.34, _bench)
BOOKCASE = Piece(1.2, 0.36, _bookcase)
CHAIR = Piece(0.4, 0.36, _seat)
CHAIRS = Piece(1.34, 0.44, _chairs)
CHEST = Piece(0.86, 0.56, _chest)
CONSOLE = Piece(1.18, 0.94, _console)
CRATE = Piece(0.58, 0.58, lambda at: _crate(at, 0, 0.29, 0.28))
CRATES = Piece(
    1.2, 1.1, lambda at: [*_crate(at, -0.28, 0.31, 0.31), *_crate(at, 0.33, 0.26, 0.25), *_crate(at, -0.2, 0.88, 0.22)]
)
CUPBOARD = Piece(1, 0.48, _cupboard)
DESK = Piece(1.18, 0.94, _desk)
DOUBLE_BED = Piece(1.94, 1.35, _double_bed)
PLAIN_TABLE = Piece(1.7, 1.24, _plain_table)
PLANT = Piece(0.64, 0.64, lambda at: [_grey(at.circle(0, 0.32, 0.21)), *_plant(at, 0, 0.32, 0.29)])
PLANTER = Piece(1.56, 0.56, _planter)
RANGE = Piece(1.1, 0.56, _range)
ROUND_TABLE = Piece(1.4, 1.4, _round_table)
SACKS = Piece(0.9, 0.6, _sacks)
SIDEBOARD = Piece(1.3, 0.4, _sideboard)
SITTING = Piece(2.2, 1.4, _sitting)
SOFA = Piece(1.46, 0.56, lambda at: _couch(at, 3))
STAIRS = Piece(1.84, 0.84, _stairs)
BOOK_STACK, CONSOLES, PLANT_BED = map(_back_to_back, (BOOKCASE, CONSOLE, PLANTER))
BARREL_RACK = _back_to_back(in_line(BARREL, 3))
CRATE_STACK = _back_to_back(in_line(CRATE, 2))
