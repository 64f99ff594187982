"""What is outside a ship's hull: her spars and rudder, the water and the quay."""

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.drawing import Mark
from rollbook.maps.floors import props
from rollbook.maps.floors.hull import KEEL, Hull
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.sheet import Frame, Sheet
from rollbook.maps.furnishings.sketch import Sketch
from rollbook.maps.pen import Point


def ripples(hull: Hull, sheet: Sheet, random: RandomSource) -> list[Mark]:
    waves = ""
    for x, y in sheet.squares():
        if random() < 0.06 and x < hull.length - 3:
            across, down = sheet.frames[0].at(x + 0.5, y + 0.5)
            waves += f"M{across - 30:.0f} {down:.0f}q10 10 20 0q10 10 20 0q10 10 20 0"
    marks = [Mark(waves, "faint")]
    marks.append(Mark("".join(frame.polygon(hull.outline(1.35)) for frame in sheet.frames), "none", fill="paper"))
    for outset, dashes in ((0.65, (260, 22, 90, 30)), (0.9, (90, 70, 40, 56))):
        marks.append(
            Mark("".join(frame.polygon(hull.outline(outset)) for frame in sheet.frames), "faint", dashes=dashes)
        )
    return marks


def berth(hull: Hull, sheet: Sheet, entrance: Entrance, random: RandomSource) -> tuple[list[Mark], list[Mark]]:
    """A narrow pier, or a boat alongside; and the way aboard from it, which is drawn over the hull."""
    frame, edge, x = sheet.frames[0], -(hull.beam // 2) - 1.7, entrance.cell[0] + 0.5
    kind, rail = pick(random, ("stone", "wood", "wood", "boat", "boat")), KEEL - hull.half_width(x) + 0.15
    shore = rail - 1.15 if kind == "boat" else edge - 0.4
    plank = [(x - 0.38, shore), (x + 0.38, shore), (x + 0.38, rail), (x - 0.38, rail)]
    gangway = [Mark(frame.polygon(plank), width=6, fill="paper"), Mark(frame.ruled(plank, 0.25, is_down=False))]
    if kind == "boat":
        sketch = Sketch(random)
        sketch.move_to(frame.at(x, shore - 0.6), 1.3, frame.quarter_turns / 4)
        props.dinghy(sketch)
        return sketch.marks(), gangway
    ends = range(hull.length - 4, round(x + 1), -1)
    clear_of_yards = (end for end in ends if not any(end - 2 < mast < end + 2 for mast in hull.masts))
    left, right = -max(sheet.width, sheet.height), next(clear_of_yards, round(x + 1.5))
    outline = [(left, edge - 1.5), (right, edge - 1.5), (right, edge), (left, edge)]
    joints = frame.ruled(outline, 1 / 3, is_across=False)
    if kind == "stone":
        joints = ""
        for row, top in enumerate((edge - 1.5, edge - 1, edge - 0.5)):
            joints += frame.line((left, top), (right, top))
            joints += "".join(
                frame.line((at + row % 2 / 2, top), (at + row % 2 / 2, top + 0.5)) for at in range(left, right)
            )
    ropes, posts = "", ""
    for post, cleat in ((-0.5, 1.5), (right - 0.4, right + 1.5)):
        if any(post - 1 < mast < cleat for mast in hull.masts):
            continue
        side = KEEL - hull.half_width(cleat)
        ropes += frame.curve([(post, edge - 0.3), ((post + cleat) / 2, side - 0.7), (cleat, side)])
        posts += frame.circle(post, edge - 0.3, 0.15)
    pier = [Mark(frame.polygon(outline), width=6, fill="paper"), Mark(joints, "faint", 2.5)]
    return [*pier, Mark(ropes, width=4), Mark(posts, fill="ink")], gangway


def outboard(hull: Hull, frame: Frame, deck: int) -> list[Mark]:
    """What sticks out from one deck. The hull is drawn over the inner ends."""
    tip, name, keel = hull.length + hull.lines.stem, hull.lines.name, frame.moved(0, KEEL)

    def mirrored(*side: Point) -> list[Point]:
        return [*side, *((x, -y) for x, y in reversed(side))]

    spars, ropes, solid = keel.polygon(mirrored((0, 0.2), (-1.5, 0.1))) if hull.lines.masts else "", "", ""
    if deck and not hull.lines.masts:
        for y in (-1.2, 1.2):
            ropes += keel.line((0, y), (-1.25, y))
            solid += keel.curve(
                [(-1.2, y - 0.6), (-0.8, y - 0.4), (-1.4, y + 0.4), (-1, y + 0.6), (-0.8, y + 0.4), (-1.4, y - 0.4)],
                True,
            )
    elif not deck and name in ("galleon", "junk", "launch"):
        wide = hull.half_width(0) + 0.2
        gallery = mirrored((0.5, wide), (-0.9, wide - 0.2), (-1.3, wide / 3))
        spars = keel.polygon(gallery) + keel.ruled(gallery, 0.45, is_down=False)
    if not deck and name in ("cog", "galleon", "schooner", "cutter", "dhow"):
        spars += keel.polygon(mirrored((tip, 0.2), (tip + 2.5, 0.07)))
        ropes += keel.line(*mirrored((tip - 2, hull.half_width(tip - 2) + 0.3), (tip + 2.3, 0)))
    if not deck and name in ("tug", "ferry"):
        for x in range(2, hull.length - 1, 2):
            solid += "".join(keel.circle(x, side * (hull.half_width(x) + 0.42), 0.2) for side in (-1, 1))
    return [Mark(ropes, width=4), Mark(spars, width=5, fill="paper"), Mark(solid, fill="ink")]
