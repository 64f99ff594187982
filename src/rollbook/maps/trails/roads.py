"""The winding of a way across country, and its ink as a road, a trail, a bridge or a crossing by boat."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist, pi, sin

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.paths.plane import anywhere, bearing, paced, step
from rollbook.maps.paths.sites import wave
from rollbook.maps.pen import Point, line
from rollbook.maps.trails.waters import Waters


def winding(start: Point, end: Point, is_ferry: bool, random: RandomSource) -> list[Point]:
    """It is straightest at its ends, where other ways are near."""
    length, angle = dist(start, end), bearing(start, end)
    bow, bends, count = anywhere(random, -42, 42), wave(random, 0 if is_ferry else 22, 330), int(length / 12) + 1
    shares = [part / count for part in range(count + 1)]
    return [step(start, angle, at * length, (bow + bends(at * length)) * sin(pi * at) ** 2) for at in shares]


def road_marks(roads: Sequence[Sequence[Point]], trails: Sequence[Sequence[Point]], waters: Waters) -> list[Mark]:
    paved, trodden, sailed, decks, parapets = "", "", "", "", ""
    for points in [*roads, *trails]:
        for is_afloat, group in groupby(points, waters.lakes.has):
            run = list(group)
            if is_afloat and len(run) > 4:
                sailed += line(run[1:-1])
                continue
            if points in roads:
                paved += line(run)
            else:
                trodden += line(run)
            for start, end in _bridges(run, waters):
                decks += line([step(start, bearing(start, end), -8), step(end, bearing(start, end), 8)])
                parapets += _parapets(start, end, 15 if points in roads else 13)
    return [
        Mark(trodden, "paper", 18),
        Mark(paved, width=21, has_sharp_corners=True),
        Mark(trodden, width=10, dashes=(1, 18)),
        Mark(paved, "paper", 12),
        Mark(decks, "paper", 24, has_sharp_corners=True),
        Mark(sailed, "wash", 30, has_sharp_corners=True),
        Mark(sailed, width=7, dashes=(20, 12), has_sharp_corners=True),
        Mark(parapets, width=6),
    ]


def _bridges(way: Sequence[Point], waters: Waters) -> Iterator[tuple[Point, Point]]:
    """The ends of each. One over a river is as long as the river is wide."""
    for is_wet, span in groupby(paced(way, 4), lambda at: waters.rivers.has(at) or waters.lakes.has(at)):
        wet = list(span) if is_wet else []
        near = [
            (at, half + 3)
            for points, halves in (waters.streams if wet else ())
            for at, half in zip(points, halves, strict=True)
            if dist(at, wet[len(wet) // 2]) < 90
        ]
        wet = [at for at in wet if waters.lakes.has(at) or any(dist(at, middle) < half for middle, half in near)]
        if len(wet) > 1:
            yield wet[0], wet[-1]


def _parapets(start: Point, end: Point, half: float) -> str:
    angle, length = bearing(start, end), dist(start, end)
    shape = ((-17, half + 10), (-7, half), (length + 7, half), (length + 17, half + 10))
    return "".join(line(step(start, angle, far, side * aside) for far, aside in shape) for side in (-1, 1))
