"""What fills a hull between its rooms. On the players' copy, it fills the hidden rooms too."""

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import Mark
from rollbook.maps.floors.hull import Hull
from rollbook.maps.floors.plan import Plan
from rollbook.maps.floors.rooms import Cell
from rollbook.maps.floors.sheet import Frame, Sheet, around, joined


def stowage(hull: Hull, plan: Plan, whole: Plan, sheet: Sheet) -> list[Mark]:
    """Casks and cases, packed tight, or a motor vessel's tanks and pipes."""
    floors = {(room.deck, cell) for room in plan.rooms for cell in room.cells()}
    housed = {x for room in whole.rooms if not room.deck for x in range(room.left, room.right)}
    marks = []
    for deck, frame in enumerate(sheet.frames):
        half = hull.beam // 2 - (not deck and hull.lines.has_deckhouse)
        cells = [(x, y) for x in range(hull.length) for y in range(-half, half + 1) if deck or x in housed]
        cells = [cell for cell in cells if (deck, cell) not in floors and hull.holds(cell)]
        cells = [(x, y) for x, y in cells if y or x not in hull.masts]
        if not hull.lines.masts:
            marks += machinery(frame, set(cells), whole.seed)
            continue
        for x, y in cells:
            if seeded(f"stowage {whole.seed} {deck} {x // 2} {y // 3}")() < 0.6:
                shape, lines = frame.circle(x + 0.5, y + 0.5, 0.37), frame.circle(x + 0.5, y + 0.5, 0.25)
            else:
                shape = frame.rectangle(*around((x + 0.5, y + 0.5), 0.37))
                lines = frame.line((x + 0.13, y + 0.13), (x + 0.87, y + 0.87))
            marks += [Mark(shape, fill="wash"), Mark(lines, width=2)]
    return joined(marks)


def machinery(frame: Frame, cells: set[Cell], seed: str) -> list[Mark]:
    """Tanks, fans, vents and pipes in these squares. What lies across the keel from one is the same."""
    free, marks = set(cells), []
    for x, y in sorted(cells, key=lambda cell: (cell[0], abs(cell[1]), cell[1])):
        random, out = seeded(f"machinery {seed} {x} {abs(y)}"), -1 if y < 0 else 1
        for length, width in (pick(random, ((2, 2), (3, 1), (3, 2), (2, 2))), pick(random, ((2, 1), (1, 2))), (1, 1)):
            block = {(x + i, y + j * out) for i in range(length) for j in range(width)}
            if block <= free:
                free -= block
                middle = frame.moved(x + length / 2, y + 0.5 + out * (width - 1) / 2, int(width > length))
                marks += machine(middle, max(length, width) / 2 - 0.1, min(length, width) / 2 - 0.1, random())
                break
    return joined(marks)


def machine(frame: Frame, long: float, wide: float, chance: float) -> list[Mark]:
    """`long` and `wide` are from its middle."""
    if long == wide and chance < 0.65:
        body = frame.circle(0, 0, wide)
        lines = frame.circle(0, 0, wide * 0.3)
        if wide > 0.5:
            lines += frame.circle(0, 0, wide * 0.78)
            for turn in range(4):
                lines += frame.moved(0, 0, turn).line((0.19, 0.19), (0.5, 0.5)) + frame.moved(0, 0, turn).line(
                    (0.27, 0), (0.7, 0)
                )
    elif chance < 0.55:
        cut = wide * 0.55
        ends = [(long - cut, -wide), (long, cut - wide), (long, wide - cut), (long - cut, wide)]
        body = frame.polygon([*ends, *((-x, -y) for x, y in ends)])
        lines = "".join(
            frame.line((x, -wide), (x, wide)) for x in (cut - long, cut - long + 0.15, long - cut - 0.15, long - cut)
        )
    else:
        body = frame.rectangle(-long, -wide, long, wide)
        lines = frame.ruled(
            [
                (0.1 - long, 0.14 - wide),
                (long - 0.1, 0.14 - wide),
                (long - 0.1, wide - 0.14),
                (0.1 - long, wide - 0.14),
            ],
            0.2,
            is_across=False,
        )
    return [Mark(body, fill="wash"), Mark(lines, width=2.5)]
