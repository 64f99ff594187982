"""What a builder had in mind: the schemes that a site may follow, and the forms that their rooms take."""

from typing import Literal, NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.wishes import Wish


class Role(NamedTuple):
    """What a scheme would like a room to be. A place's own wish comes first."""

    sizes: str
    shapes: str
    lies_across: bool = False


PORCH = Role("small medium medium", "square square square square square octagon cross", lies_across=True)
CELL = Role("small", "square")
ROOM = Role("small medium medium", "square square square square square apse")
CHAPEL = Role("small medium medium", "apse apse round octagon square cross")
TOWER = Role("small medium", "round round octagon square")
AISLE = Role("small medium", "long")
RANGE = Role("small medium", "long", lies_across=True)
NAVE = Role("large", "long")
GALLERY = Role("large", "long", lies_across=True)
COURT = Role("large", "square", lies_across=True)
HALL = Role("large", "square square cross apse")
HUB = Role("large", "round round octagon octagon cross")
SANCTUM = Role("medium medium large", "apse apse round octagon cross")
VAULT = Role("small", "square square square square apse")
HEARTS = (NAVE, GALLERY, COURT, HALL, HUB)  # a scheme hangs on these, so they may take a place out of turn


class Step(NamedTuple):
    """One room, or several alike, off each of those that an earlier step made. Every scheme starts from "gate".

    `side` is as seen from the gate. "out" is away from the axis, and so to both sides of a room that is on it.
    `at` is where along the wall: "ends" gives two rooms, and "rank" as many as there is wall for.
    """

    name: str
    off: str
    side: Literal["ahead", "back", "out", "left", "right"]
    role: Role
    at: Literal["middle", "near", "far", "ends", "rank"] = "middle"
    gap: int = 1


# The last place is kept for the end of the axis, beyond the last room that is named "axis".
SCHEMES = {
    "procession": (
        Step("axis", "gate", "ahead", NAVE),
        Step("transepts", "axis", "out", CHAPEL, "far", 2),
        Step("vestries", "axis", "out", ROOM, "near"),
        Step("", "transepts", "ahead", CELL),
        Step("", "vestries", "out", TOWER),
        Step("", "gate", "out", CELL),
    ),
    "ring": (
        Step("corners", "gate", "out", TOWER, gap=3),
        Step("axis", "gate", "ahead", COURT, gap=2),
        Step("ranges", "corners", "ahead", AISLE, gap=2),
        Step("", "ranges", "ahead", TOWER, gap=2),
        Step("", "ranges", "out", CELL),
    ),
    "hub": (
        Step("axis", "gate", "ahead", HUB, gap=2),
        Step("spokes", "axis", "out", CHAPEL, gap=3),
        Step("", "spokes", "ahead", ROOM, gap=2),
        Step("", "spokes", "back", ROOM, gap=2),
        Step("axis", "axis", "ahead", ROOM),
    ),
    "gallery": (
        Step("gallery", "gate", "ahead", GALLERY),
        Step("axis", "gallery", "ahead", CELL, "rank"),
        Step("ends", "gallery", "out", TOWER, gap=2),
        Step("", "ends", "back", ROOM),
        Step("", "ends", "ahead", ROOM),
    ),
    "cells": (
        Step("axis", "gate", "ahead", NAVE),
        Step("cells", "axis", "out", CELL, "rank"),
        Step("", "gate", "out", ROOM, gap=2),
        Step("", "cells", "out", ROOM),
    ),
    "elbow": (
        Step("corner", "gate", "ahead", HUB, gap=2),
        Step("", "gate", "right", ROOM, gap=2),
        Step("axis", "corner", "right", NAVE),
        Step("", "axis", "ahead", CELL, "rank"),
        Step("", "axis", "back", ROOM, "far"),
        Step("", "corner", "ahead", CHAPEL),
    ),
    "fork": (
        Step("axis", "gate", "ahead", COURT),
        Step("prongs", "axis", "ahead", ROOM, "ends", 2),
        Step("wings", "axis", "out", CHAPEL, gap=2),
        Step("", "prongs", "out", CELL),
        Step("", "wings", "back", CELL),
        Step("", "prongs", "ahead", TOWER),
    ),
    "horseshoe": (
        Step("wings", "gate", "out", ROOM, gap=2),
        Step("aisles", "wings", "ahead", AISLE),
        Step("axis", "gate", "ahead", CHAPEL, gap=4),
        Step("", "aisles", "out", CELL, "ends"),
        Step("", "wings", "out", TOWER),
    ),
    "keep": (
        Step("hall", "gate", "ahead", HALL),
        Step("aisle", "hall", "right", RANGE),
        Step("", "aisle", "right", CELL, "rank"),
        Step("axis", "hall", "left", ROOM, "far"),
        Step("", "gate", "left", TOWER, gap=2),
        Step("", "hall", "ahead", CHAPEL),
        Step("", "aisle", "ahead", TOWER),
    ),
    "terraces": (
        Step("lodges", "gate", "out", CELL),
        Step("axis", "gate", "ahead", HALL, gap=2),
        Step("wings", "axis", "out", RANGE),
        Step("", "wings", "ahead", TOWER),
        Step("", "wings", "out", CELL, "ends"),
    ),
}

# Squares across and along, by shape and size. Widths are odd, so that a door can be in the middle.
# The last of a large room's is only for the heart of a scheme.
_MEASURES = {
    "square": {"small": "3x3 3x4 3x4", "medium": "5x4 5x4 5x5", "large": "7x5 5x7 7x6 7x8"},
    "long": {"small": "3x6", "medium": "3x7 3x8", "large": "5x9 5x11"},
    "round": {"small": "5x5", "medium": "5x5", "large": "7x7 9x9"},
    "octagon": {"small": "5x5", "medium": "5x5", "large": "7x7 9x9"},
    "cross": {"small": "5x5", "medium": "5x7 7x7", "large": "7x9 9x9"},
    "apse": {"small": "3x5", "medium": "5x6", "large": "5x8 7x8 7x9"},
    "irregular": {"small": "5x5", "medium": "5x5 7x5", "large": "7x7 9x7"},
}


class Form(NamedTuple):
    shape: str
    wide: int
    deep: int


def form_of(wish: Wish, role: Role, random: RandomSource) -> Form:
    shape = wish.shape or pick(random, role.shapes.split())
    size = wish.size or pick(random, role.sizes.split())
    if (
        size == "small"
        and not wish.shape
        and shape in ("round", "cross", "octagon")
        and role not in (TOWER, HUB, SANCTUM)
    ):
        shape = "square"
    measures = _MEASURES[shape][size].split()
    if size == "large" and role not in HEARTS:
        measures.pop()
    elif size == "large":
        measures = measures[-1 if shape == "long" else -2 :]
    wide, deep = map(int, pick(random, measures).split("x"))
    if role.lies_across and shape != "apse" and deep > wide:
        return Form(shape, deep - 1 + deep % 2, wide)
    return Form(shape, wide, deep)


def misfit(wish: Wish, role: Role) -> float:
    """How badly a place would serve as the heart of a scheme."""
    is_wrong_shape = bool(wish.shape) and wish.shape not in role.shapes
    return {"small": 4, "medium": 1.5}.get(wish.size, 0) + 1.5 * is_wrong_shape + 9 * wish.is_locked


def unlikeness(one: Wish, other: Wish) -> int:
    """On how many points two places could not be built alike."""
    pairs = ((one.size, other.size), (one.shape, other.shape))
    return sum(bool(mine and theirs) and mine != theirs for mine, theirs in pairs)
