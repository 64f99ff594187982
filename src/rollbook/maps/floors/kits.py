"""What each kind of room aboard is fitted out with. All of it is at one scale."""

from collections.abc import Callable
from typing import NamedTuple

from rollbook.maps.floors import props
from rollbook.maps.furnishings import made
from rollbook.maps.furnishings.sketch import Sketch


class Piece(NamedTuple):
    draw: Callable[[Sketch], None]
    width: float  # in pixels, as is the depth
    depth: float
    scale: float = 1


class Kit(NamedTuple):
    """The first of `walls` is set out in rows, and a few of each of the others."""

    walls: tuple[Piece, ...]
    middle: Piece | None = None


BARREL, CRATE = Piece(made.barrel, 44, 44, 0.48), Piece(made.crate, 48, 48, 0.56)
BED, SHELF = Piece(made.bed, 52, 86, 0.88), Piece(made.shelf, 84, 30, 0.82)
TABLE, TANK = Piece(made.table, 134, 80, 1.36), Piece(made.tank, 56, 62, 0.62)
CANNON, WHEEL = Piece(props.cannon, 48, 44), Piece(props.wheel, 74, 88)
GRATING, HATCH = Piece(props.grating, 104, 104), Piece(props.hatch, 128, 164)
CAPSTAN, WINCH = Piece(props.capstan, 90, 90), Piece(props.winch, 90, 58)
COIL, DINGHY = Piece(props.coil, 46, 46), Piece(props.dinghy, 190, 72)
LIFE_RING, BOLLARDS = Piece(props.life_ring, 40, 40), Piece(props.bollards, 54, 24)
TRUNK, DESK = Piece(props.trunk, 54, 36), Piece(props.desk, 78, 68)
STOVE, COUNTER = Piece(props.stove, 86, 54), Piece(props.counter, 82, 40)
SACKS, LOCKERS = Piece(props.sacks, 68, 52), Piece(props.lockers, 80, 32)
POD, GENERATOR = Piece(props.pod, 52, 52), Piece(props.generator, 86, 46)
STATION, SOFA = Piece(props.station, 78, 66), Piece(props.sofa, 92, 40)
TURRET, ARMS = Piece(props.turret, 84, 102), Piece(props.arms_rack, 78, 38)
ENGINE, REACTOR = Piece(props.engine, 80, 146), Piece(props.reactor, 108, 108, 1.1)
CHAIR = Piece(props.command_chair, 70, 70)

SAIL = {
    "": Kit((TRUNK, BARREL, SACKS, COIL)),
    "barrels": Kit((BARREL, SACKS)),
    "beds": Kit((BED, TRUNK)),
    "cage": Kit((Piece(props.cell, 82, 88), BARREL)),
    "chest": Kit((TRUNK, SACKS, CRATE)),
    "crates": Kit((CRATE, SACKS, BARREL)),
    "fire": Kit((COUNTER, STOVE, BARREL, SACKS)),
    "guns": Kit((ARMS, BARREL)),
    "helm": Kit((DESK, SHELF, TRUNK)),
    "machine": Kit((COIL, BARREL), Piece(props.pump, 116, 60)),
    "shelves": Kit((SHELF, DESK, TRUNK)),
    "table": Kit((DESK, TRUNK, SHELF), TABLE),
    "workshop": Kit((COIL, TRUNK, BARREL), CAPSTAN),  # machinery, other than that nearest the stern
}
MOTOR = SAIL | {
    "": Kit((LOCKERS, POD, DESK)),
    "barrels": Kit((Piece(made.tank, 46, 50, 0.5), LOCKERS)),
    "beds": Kit((BED, LOCKERS)),
    "cage": Kit((Piece(props.cell, 82, 88), LOCKERS)),
    "chest": Kit((POD, LOCKERS)),
    "console": Kit((STATION, GENERATOR, LOCKERS)),
    "crates": Kit((CRATE, POD)),
    "fire": Kit((COUNTER, STOVE, LOCKERS)),
    "guns": Kit((ARMS, POD, LOCKERS)),
    "helm": Kit((LOCKERS, STATION)),
    "machine": Kit((GENERATOR, TANK), ENGINE),
    "plants": Kit((Piece(props.planter, 92, 42), TANK)),
    "shelves": Kit((SHELF, LOCKERS)),
    "table": Kit((SOFA, COUNTER), TABLE),
    "tank": Kit((TANK, GENERATOR)),
    "workshop": Kit((GENERATOR, COUNTER, LOCKERS)),
}
SPACE = MOTOR | {
    "": Kit((LOCKERS, STATION, POD)),
    "beds": Kit((Piece(props.sleeper, 50, 86), LOCKERS)),
    "cage": Kit((Piece(props.holding_pod, 82, 88), STATION)),
    "crates": Kit((POD, LOCKERS)),
    "guns": Kit((Piece(props.missiles, 74, 72), STATION, ARMS)),
    "machine": Kit((GENERATOR, STATION), REACTOR),
    "shelves": Kit((LOCKERS, POD)),
    "workshop": Kit((GENERATOR, STATION)),
    "table": Kit((SOFA, COUNTER), Piece(props.round_table, 100, 100)),
}
