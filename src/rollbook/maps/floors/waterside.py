"""What is outside a ship's hull: her spars, oars and rudder, the water and the quay."""

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.floors.hull import KEEL, Hull
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.sheet import Frame, Sheet
from rollbook.maps.pen import Point


def ripples(hull: Hull, sheet: Sheet, random: RandomSource) -> list[Mark]:
    waves = ""
    for x, y in sheet.squares():
        if random() < 0.09 and x < hull.length - 3:
            across, down = sheet.frames[0].at(x + 0.5, y + 0.5)
            waves += f"M{across - 30:.0f} {down:.0f}q10 10 20 0q10 10 20 0q10 10 20 0"
    marks = [Mark(waves, "faint")]
    marks.append(Mark("".join(frame.polygon(hull.outline(1.35)) for frame in sheet.frames), "none", fill="paper"))
    marks.append(Mark("".join(frame.polygon(hull.outline(0.75)) for frame in sheet.frames), "none", fill="wash"))
    for outset, dashes in ((0.75, (260, 22, 90, 30)), (1.02, (120, 50, 40, 36)), (1.3, (50, 130, 22, 90))):
        marks.append(
            Mark("".join(frame.polygon(hull.outline(outset)) for frame in sheet.frames), "faint", dashes=dashes)
        )
    return marks


def quay(hull: Hull, sheet: Sheet, entrance: Entrance, random: RandomSource) -> list[Mark]:
    """A stone quay or a wooden jetty beside the top deck, with mooring lines."""
    frame, edge, x = sheet.frames[0], -(hull.beam // 2) - 2, entrance.cell[0]
    is_stone = random() < 0.5
    left, right = max(3.5, x - 4 - random() * 4), min(hull.length - 1.5, x + 5 + random() * 4)
    left, right = round(min(left, x - 1)), round(max(right, x + 2))
    far = edge - max(sheet.width, sheet.height)
    outline: list[Point]
    if is_stone:
        outline = [(left, far), (right, far), (right, edge), (left, edge)]
        joints = frame.line((left, edge - 0.5), (right, edge - 0.5))
        for row in range(1, 16):
            top = edge - row * 0.5
            joints += frame.line((left, top), (right, top))
            joints += "".join(
                frame.line((at + row % 2 / 2, top), (at + row % 2 / 2, top + 0.5)) for at in range(left, right)
            )
    else:
        inland = [(x - 0.5, edge - 1.4), (x - 0.5, far), (x + 1.5, far), (x + 1.5, edge - 1.4)]
        outline = [(left, edge - 1.4), *inland, (right, edge - 1.4), (right, edge), (left, edge)]
        joints = frame.ruled([(left, edge - 1.4), *outline[-3:]], 1 / 3, is_across=False)
        joints += frame.ruled(inland, 1 / 3, is_down=False)
    ropes, posts = "", ""
    for post, cleat in ((left + 0.4, max(0.6, left - 2.5)), (right - 0.4, min(hull.length - 1, right + 2.5))):
        side = KEEL - hull.half_width(cleat)
        ropes += frame.curve([(post, edge - 0.3), ((post + cleat) / 2, side - 0.7), (cleat, side)])
        posts += frame.circle(post, edge - 0.3, 0.17)
    return [
        Mark(frame.polygon(outline), width=7, fill="paper"),
        Mark(joints, "faint", 2.5),
        Mark(ropes, width=4),
        Mark(posts, fill="ink"),
    ]


def outboard(hull: Hull, frame: Frame, deck: int, decks: int, masts: list[float]) -> list[Mark]:
    """What sticks out from one deck. The hull is drawn over the inner ends."""
    tip, name = hull.length + hull.lines.stem, hull.lines.name
    spars = frame.polygon([(0, KEEL - 0.2), (0, KEEL + 0.2), (-1.6, KEEL + 0.1), (-1.6, KEEL - 0.1)])
    ropes, blocks = "", ""
    if deck == 0 and name == "galleon":
        wide = hull.half_width(0) + 0.3
        gallery = [
            (0.5, -wide),
            (-0.9, 0.2 - wide),
            (-1.3, -wide / 3),
            (-1.3, wide / 3),
            (-0.9, wide - 0.2),
            (0.5, wide),
        ]
        spars = frame.moved(0, KEEL).polygon(gallery) + frame.moved(0, KEEL).ruled(gallery, 0.45, is_down=False)
    if deck == 0 and name != "barge":
        spars += frame.polygon(
            [(tip, KEEL - 0.2), (tip + 2.3, KEEL - 0.07), (tip + 2.3, KEEL + 0.07), (tip, KEEL + 0.2)]
        )
    for side in (-1, 1):

        def off(x: float, out: float, side: int = side) -> tuple[float, float]:
            return x, KEEL + side * (hull.half_width(x) + out)

        if deck == 0 and name != "barge":
            ropes += frame.line((tip + 2.1, KEEL), off(tip - 2, 0.3))
            for x in masts:
                spars += frame.polygon([off(x - 1.2, 0), off(x - 1.05, 0.8), off(x + 1.05, 0.8), off(x + 1.2, 0)])
                blocks += "".join(frame.circle(*off(x + at * 0.45, 0.61), 0.07) for at in (-1.5, -0.5, 0.5, 1.5))
        if name == "galley" and deck == min(1, decks - 1) and (deck or side > 0):
            for x in range(3, hull.length - 3):
                (x0, y0), (x1, y1) = off(x + 0.5, 0), off(x - 0.3, 1.85)
                ropes += frame.line((x0, y0), (x1, y1))
                blocks += frame.polygon(
                    [(x1 + 0.35, y1 - side * 0.8), (x1 + 0.09, y1 + side * 0.04), (x1 - 0.09, y1 - side * 0.04)]
                )
        if name == "barge" and deck == 0:
            for x in range(2, hull.length - 1, 3):
                spars += frame.curve([off(x - 0.7, 0.2), off(x - 0.6, 0.8), off(x + 0.6, 0.8), off(x + 0.7, 0.2)])
    return [Mark(ropes, width=4), Mark(spars, width=5, fill="paper"), Mark(blocks, fill="ink")]
