"""What lies around a house: the way to its door, flower beds, trees and grass."""

from math import cos, sin, tau

from rollbook.dice.randomness import RandomSource, face, pick, shuffled
from rollbook.maps.drawing import Mark
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.rooms import Cell, step
from rollbook.maps.floors.sheet import Frame, Sheet, joined


def grounds(sheet: Sheet, built: set[Cell], doors: list[Entrance], random: RandomSource) -> list[Mark]:
    """The first of the doors is the front door."""
    entrance = doors[0]
    frame, squares = sheet.frames[0], sheet.squares()
    path = [step(entrance.cell, entrance.side, count) for count in range(1, max(sheet.width, sheet.height))]
    free = (
        set(squares) - built - {(x + right, y + down) for x, y in path for right in (-1, 0, 1) for down in (-1, 0, 1)}
    )
    forecourt = {(x + right, y) for x, y in path[:2] for right in (-2, 2)}
    kind = pick(random, ("portico", "round", "square")) if built.isdisjoint(forecourt) else "narrow"
    low = _drive(frame.at_wall(*entrance), len(set(path).intersection(squares)) + 1, kind, random)
    free -= forecourt
    for cell, side in doors[1:]:
        wall = frame.at_wall(cell, side)
        low += [Mark(wall.rectangle(-0.6, -far, 0.6, 0), width=4, fill="paper") for far in (0.95, 0.65)]
        free -= {step(step(cell, side, far), (side + 1) % 4, aside) for far in (1, 2, 3) for aside in (-1, 0, 1)}
    by_wall = {(x + right, y + down) for x, y in built for right in (-1, 0, 1) for down in (-1, 0, 1)}

    def take(x: int, y: int, width: int, height: int) -> bool:
        cells = [(x + i, y + j) for i in range(width) for j in range(height)]
        if not free.issuperset(cells) or not by_wall.isdisjoint(cells):
            return False
        free.difference_update(cells)
        return True

    def shelter(cell: Cell) -> int:
        """On how many sides the house stands near."""
        return sum(any(step(cell, side, count) in built for count in (2, 3, 4, 5)) for side in range(4))

    outside = [cell for cell in squares if cell in free]
    sheltered = sorted(outside, key=lambda cell: -shelter(cell) - random())
    features = shuffled(random, (_fountain, _knot, _beds, _pond, _terrace))[: 1 + face(random, 2) + len(squares) // 500]
    for x, y in sheltered:
        if features and take(x - 1, y - 1, 3, 3):
            low += features.pop(0)(frame, x + 0.5, y + 0.5, random)
    high: list[Mark] = []
    groves = [pick(random, squares) for _ in range(1 + face(random, 3) + len(squares) // 300)]
    crown = pick(random, (_tree, _tree, _fir))
    grass = ""
    for x, y in outside:
        is_in_grove = any(abs(x - grove_x) + abs(y - grove_y) < 6 for grove_x, grove_y in groves)
        if random() < (0.6 if is_in_grove else 0.03) and take(x, y, 2, 2):
            high += crown(frame, x + 0.92 + random() * 0.16, y + 0.92 + random() * 0.16, 0.65 + random() * 0.25, random)
        elif random() < (0.13 if is_in_grove else 0) and take(x, y, 1, 1):
            high += _tree(frame, x + 0.5, y + 0.5, 0.28 + random() * 0.14, random)
        elif (x, y) in free and (x, y) not in by_wall and random() < 0.3:
            across, down = frame.at(x + 0.2 + random() * 0.6, y + 0.2 + random() * 0.6)
            grass += f"M{across:.0f} {down:.0f}l-5-10m11 9l1-14m6 15l6-9"
    return [Mark(grass, "faint"), *low, *joined(high)]


def _drive(wall: Frame, length: int, kind: str, random: RandomSource) -> list[Mark]:
    """A porch or steps, and a path from them to the edge of the sheet."""
    marks = pick(random, (_flagstones, _gravel, _avenue))(wall, length, random)
    for rise in (0.6, 0.3, 0):
        shape = {
            "portico": wall.rectangle(-0.8, -1.6 - rise, 0.8, 0),
            "round": wall.polygon(
                (cos(at * tau / 24) * (1 + rise), -sin(at * tau / 24) * (1 + rise)) for at in range(13)
            ),
            "narrow": wall.rectangle(-0.8, -0.9 - rise, 0.8, 0),
            "square": wall.rectangle(-0.85 - rise, -0.9 - rise, 0.85 + rise, 0),
        }
        marks.append(Mark(shape[kind], width=4, fill="paper"))
    if kind == "portico":
        marks.append(Mark(wall.rectangle(-1.45, -1.5, 1.45, 0.9), width=5, fill="paper"))
        marks.append(Mark(wall.circle(-1.15, -1.15, 0.17) + wall.circle(1.15, -1.15, 0.17), fill="ink"))
    return marks


def _flagstones(wall: Frame, length: int, random: RandomSource) -> list[Mark]:
    flags = ""
    for row in range(2, length * 2 - 1):
        split, near, far = random() * 0.5 - 0.25, -row / 2 - 0.05, -row / 2 - 0.45
        flags += wall.rectangle(-0.6 - random() * 0.14, far, split - 0.05, near)
        flags += wall.rectangle(split + 0.05, far, 0.6 + random() * 0.14, near)
    return [Mark(flags, "faint", fill="paper")]


def _gravel(wall: Frame, length: int, random: RandomSource) -> list[Mark]:
    stones = "".join(wall.line((random() * 1.2 - 0.6, -at / 14)) for at in range(14, length * 14 - 7))
    edges = "".join(wall.line((x, 0), (x, 0.5 - length)) for x in (-0.72, 0.72))
    return [Mark(stones, "faint", 4), Mark(edges)]


def _avenue(wall: Frame, length: int, random: RandomSource) -> list[Mark]:
    bushes = [mark for y in range(3, length - 1) for x in (-1.15, 1.15) for mark in _tree(wall, x, -y, 0.3, random)]
    return [*_gravel(wall, length, random), *joined(bushes)]


def _tree(frame: Frame, x: float, y: float, radius: float, random: RandomSource) -> list[Mark]:
    lobes, start = round(5 + radius * 7), random() * tau
    points = []
    for lobe in range(lobes):
        turn, reach = start + tau * (lobe + random() * 0.45) / lobes, radius * (0.82 + random() * 0.16)
        across, down = frame.at(x + cos(turn) * reach, y + sin(turn) * reach)
        points.append((round(across), round(down)))

    def arcs(chain: list[tuple[int, int]]) -> str:
        bulge = round(3 + radius * 16)
        return f"M{chain[0][0]} {chain[0][1]}" + "".join(f"A{bulge} {bulge} 0 0 1 {px} {py}" for px, py in chain[1:])

    middle_x, middle_y = frame.at(x, y)
    inner = [(round((px + middle_x) / 2), round((py + middle_y) / 2)) for px, py in points[: lobes * 2 // 3 : 2]]
    return [Mark(arcs([*points, points[0]]), width=4, fill="wash"), Mark(arcs(inner) if radius > 0.5 else "")]


def _fir(frame: Frame, x: float, y: float, radius: float, random: RandomSource) -> list[Mark]:
    def star(points: int, reach: float) -> str:
        tips = [(tau * (at + random() * 0.5) / points / 2, reach * (0.66 if at % 2 else 1)) for at in range(points * 2)]
        return frame.polygon((x + cos(turn) * far, y + sin(turn) * far) for turn, far in tips)

    return [Mark(star(13, radius), width=4, fill="wash"), Mark(star(7, radius * 0.45))]


def _terrace(frame: Frame, x: float, y: float, random: RandomSource) -> list[Mark]:
    """A ring of paving round a sundial."""
    start = random()
    spokes = [(cos(start + tau * at / 12), sin(start + tau * at / 12)) for at in range(12)]
    joints = "".join(frame.line((x + i * 0.75, y + j * 0.75), (x + i * 1.2, y + j * 1.2)) for i, j in spokes)
    return [
        Mark(frame.circle(x, y, 1.2) + frame.circle(x, y, 0.75) + joints, "faint"),
        Mark(frame.circle(x, y, 0.3) + frame.line((x, y), (x + 0.2, y - 0.2)), width=5, fill="paper"),
    ]


def _fountain(frame: Frame, x: float, y: float, random: RandomSource) -> list[Mark]:
    rim = frame.polygon((x + 1.05 * cos(tau * (at + 0.5) / 8), y + 1.05 * sin(tau * (at + 0.5) / 8)) for at in range(8))
    return [
        Mark(rim, width=5, fill="paper"),
        Mark(frame.circle(x, y, 0.75), fill="wash"),
        Mark(frame.circle(x, y, 0.45), "faint", dashes=(16, 9 + round(random() * 6))),
        Mark(frame.circle(x, y, 0.16), fill="paper"),
    ]


def _knot(frame: Frame, x: float, y: float, random: RandomSource) -> list[Mark]:
    """Four clipped hedges round a bush."""
    bend = [(0.25, 1.15), (1.15, 1.15), (1.15, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75)]
    hedges = [frame.polygon((x + i * px, y + j * py) for px, py in bend) for i in (-1, 1) for j in (-1, 1)]
    return [Mark("".join(hedges), width=4, fill="wash"), *_tree(frame, x, y, 0.36, random)]


def _beds(frame: Frame, x: float, y: float, random: RandomSource) -> list[Mark]:
    rows = (y - 0.8, y, y + 0.8)
    plants = [frame.circle(x + at * 0.42, row, 0.08 + random() * 0.06) for row in rows for at in range(-2, 3)]
    beds = "".join(frame.rectangle(x - 1.15, row - 0.27, x + 1.15, row + 0.27) for row in rows)
    return [Mark(beds, fill="wash"), Mark("".join(plants), fill="paper")]


def _pond(frame: Frame, x: float, y: float, random: RandomSource) -> list[Mark]:
    bank = [(tau * at / 7, 0.85 + random() * 0.7) for at in range(7)]
    shores = [
        frame.curve(((x + cos(turn) * reach * share, y + sin(turn) * reach * share) for turn, reach in bank), True)
        for share in (1, 0.72, 0.4)
    ]
    return [Mark(shores[0], width=5, fill="wash"), Mark(shores[1] + shores[2], "faint", dashes=(40, 14))]
