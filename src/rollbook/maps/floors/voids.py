"""What fills a hull between its rooms. It is drawn over the hidden rooms too, and the GM's copy paints their floors on it."""

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import Mark
from rollbook.maps.floors.hull import Hull
from rollbook.maps.floors.plan import Plan
from rollbook.maps.floors.rooms import Cell
from rollbook.maps.floors.sheet import Frame, Sheet, around, joined


def stowage(hull: Hull, known: Plan, sheet: Sheet) -> list[Mark]:
    """Casks and cases, packed tight, and ballast stones on the lowest of several decks."""
    floors = {(room.deck, cell) for room in known.rooms for cell in room.cells()}
    shapes, lines = "", ""
    for deck, frame in enumerate(sheet.frames):
        for x in range(hull.length):
            for y in range(-hull.beam, hull.beam):
                if (deck, (x, y)) in floors or not hull.holds((x, y)):
                    continue
                random = seeded(f"stowage {known.seed} {deck} {x} {y}")
                if deck and deck == known.decks - 1:
                    for across, down in ((0.27, 0.25), (0.75, 0.3), (0.23, 0.73), (0.72, 0.77)):
                        corners = [(-1, -1), (0, -1.3), (1, -1), (1, 1), (-1, 1)]
                        stone = [
                            (x + across + i * (0.14 + random() * 0.13), y + down + j * (0.14 + random() * 0.13))
                            for i, j in corners
                        ]
                        shapes += frame.curve(stone, is_closed=True)
                elif random() < 0.5:
                    shapes += frame.circle(x + 0.5, y + 0.5, 0.42)
                    lines += frame.circle(x + 0.5, y + 0.5, 0.29)
                else:
                    shapes += frame.rectangle(*around((x + 0.5, y + 0.5), 0.41))
                    lines += frame.line((x + 0.1, y + 0.1), (x + 0.9, y + 0.9)) + frame.line(
                        (x + 0.9, y + 0.1), (x + 0.1, y + 0.9)
                    )
    return [Mark(shapes, fill="wash"), Mark(lines, width=2)]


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
