"""Moves the places that wish for an island out to sea, where there is room for one."""

from math import dist

from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import along, paced, step
from rollbook.maps.pen import Point

_OFFSHORE = 540  # past the last place on the mainland
_FURTHEST = 760  # that a place is moved


def put_to_sea(network: Network, seaward: float) -> tuple[Network, bool]:
    """Also says whether all could go. One stays where it is if its ways would then run into others."""
    islands = [site for site in network.numbers if network.wish_at(site).terrain == "island"]
    levels = [along(site, seaward) for site in network.numbers if site not in islands]
    if not levels:
        return network, True
    have_all_gone = True
    for site in sorted(islands, key=lambda site: -along(site, seaward)):
        far = max(0, max(levels) + _OFFSHORE - along(site, seaward))
        berth = step(site, seaward, far)
        moved = _moved(network, site, berth)
        if far < _FURTHEST and len(moved.numbers) == len(network.numbers) and _is_clear(moved, berth):
            network = moved
        else:
            have_all_gone = False
    return network, have_all_gone


def _moved(network: Network, site: Point, berth: Point) -> Network:
    def now(point: Point) -> Point:
        return berth if point == site else point

    numbers = {now(each): number for each, number in network.numbers.items()}
    legs = [Leg(now(start), now(end), is_secret) for start, end, is_secret in network.legs]
    return Network(network.wishes, network.entry, numbers, network.ways, legs)


def _is_clear(network: Network, berth: Point) -> bool:
    if any(0 < dist(berth, site) < 520 for site in network.numbers):
        return False
    near = {leg: paced(leg[:2], 50) for leg in network.legs if dist(leg.start, berth) < 1800}
    for ferry in (leg for leg in near if berth in leg):
        if any(dist(at, site) < 200 for site in network.numbers if site not in ferry for at in near[ferry]):
            return False
        others = [at for leg, points in near.items() if leg != ferry for at in points]
        if any(dist(at, other) < 75 for at in near[ferry][3:-3] for other in others):
            return False
    return True
