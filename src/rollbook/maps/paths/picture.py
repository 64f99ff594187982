"""How any map of paths is put together: its ground, then the GM's signs, the places and the frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from math import dist

from rollbook.maps.drawing import Box, Drawing, Icon, Lettering, Mark, Spot, Tone
from rollbook.maps.layout import Way
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import bearing, step
from rollbook.maps.paths.sheet import Sheet, cartouche
from rollbook.maps.pen import Point, circle, line, polygon
from rollbook.maps.stencil import Stencil


class Picture(ABC):
    """All that the two copies share is worked out once. The GM's is the players' with the secrets cleared and drawn."""

    network: Network
    sheet: Sheet
    courses: dict[Leg, list[Point]]  # closely spaced points, with the way in first
    spots: list[Spot]
    corner: Box  # for the scale
    distance: str  # that the scale shows
    secret_tone: Tone

    @abstractmethod
    def ground(self, for_players: bool) -> list[Mark]:
        """All but the places and the secret ways."""

    @abstractmethod
    def place(self, site: Point) -> tuple[list[Mark], list[Icon]]: ...

    def drawing(self, for_players: bool) -> Drawing:
        marks, icons = self.ground(for_players), []
        scale, lettering = cartouche(self.corner, self.distance)
        if not for_players:
            dashes = "".join(line(points) for leg, points in self.courses.items() if leg.is_secret)
            middles, locks = self.signs()
            marks += [Mark(dashes, "paper", 20), Mark(dashes, self.secret_tone, 8, dashes=(17, 16))]
            marks.append(Mark("".join(circle(at, 28) for at in middles + locks), width=4, fill="paper"))
            lettering += [Lettering("S", *at, 42) for at in middles]
            icons += [Icon("lock", x, y - 1, 38) for x, y in locks]
        shown = [site for site in self.network.places if not (for_players and self.network.wish_at(site).is_hidden)]
        for site in shown:
            pictured, named = self.place(site)
            marks += [Mark("".join(mark.path for mark in pictured), "paper", 20), *pictured]
            icons += named
        marks += [*self.sheet.frame(), *scale]
        spots = tuple(self.spots[self.network.numbers[site] - 1] for site in shown)
        return Drawing(self.sheet.width, self.sheet.height, tuple(marks), spots, tuple(icons), tuple(lettering))

    def badges(self) -> Stencil:
        """The ground that the GM's signs cover."""
        covered = Stencil()
        for points in self.signs():
            covered.take_along(points, 32)
        return covered

    def signs(self) -> tuple[list[Point], list[Point]]:
        """An S on each secret way, and a lock on each way into a locked place. Where both fall, they share the middle."""
        letters, locks = [], []
        for leg, points in self.courses.items():
            middle = len(points) // 2
            barred = [end for end in leg[:2] if self.network.wish_at(end).is_locked]
            if leg.is_secret and barred:
                angle = bearing(leg.start if barred[0] == leg.end else leg.end, barred[0])
                letters.append(step(points[middle], angle, -29))
                locks.append(step(points[middle], angle, 29))
            elif leg.is_secret:
                letters.append(points[middle])
            else:
                locks += [min(points, key=lambda at: abs(dist(at, end) - 160)) for end in barred]
        return letters, locks


class Paths:
    """A layout, whose picture is made only when it is first drawn."""

    def __init__(self, ways: Sequence[Way], picture: Callable[[], Picture]) -> None:
        self.ways, self.picture = ways, cache(picture)

    def drawing(self, for_players: bool) -> Drawing:
        return self.picture().drawing(for_players)


def arrow(tip: Point, angle: float) -> list[Mark]:
    head = polygon([tip, step(tip, angle, -52, 23), step(tip, angle, -39), step(tip, angle, -52, -23)])
    return [Mark(head, "paper", 14), Mark(head, fill="ink")]
