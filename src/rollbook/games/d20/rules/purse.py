"""Ability points and inventory points, as pure rules."""

from typing import NamedTuple

from rollbook.errors import refusal
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules


class Purse(NamedTuple):
    """A character's points. `expiring` is the part of `ap` that a style will take back."""

    ap: int
    ip: int
    expiring: int = 0
    procured: tuple[str, ...] = ()


def opening(rules: Rules, character: Character) -> Purse:
    return Purse(rules.rest_ap, rules.budget(character.level).inventory_points)


def spend(purse: Purse, ap: int = 0, ip: int = 0) -> Purse:
    if ap > purse.ap:
        raise refusal(f"That costs {ap} AP, and only {purse.ap} are left.", "Earn more from the style, or rest.")
    if ip > purse.ip:
        raise refusal(f"That costs {ip} inventory points, and only {purse.ip} are left.", "Resupply first.")
    return purse._replace(ap=purse.ap - ap, ip=purse.ip - ip, expiring=max(0, purse.expiring - ap))


def gain(purse: Purse, points: int, expires: bool) -> Purse:
    if points < 0:
        return spend(purse, ap=-points)
    return purse._replace(ap=purse.ap + points, expiring=purse.expiring + points if expires else purse.expiring)


def expire(purse: Purse) -> Purse:
    return purse._replace(ap=purse.ap - purse.expiring, expiring=0)


def rested_ap(rules: Rules, character: Character) -> int:
    return rules.rest_ap + (character.style.rest if character.style else 0)


def rest(rules: Rules, purse: Purse, character: Character) -> Purse:
    style = character.style
    expiring = style.rest if style and style.expires == "story" else 0  # as when a vow is broken
    return purse._replace(ap=rested_ap(rules, character), expiring=expiring)


def procure(purse: Purse, thing: str, cost: int) -> Purse:
    return spend(purse, ip=cost)._replace(procured=(*purse.procured, thing))


def reward(purse: Purse, points: int) -> Purse:
    return spend(purse, ip=-points)


def resupply(rules: Rules, purse: Purse, character: Character) -> Purse:
    return purse._replace(ip=max(purse.ip, opening(rules, character).ip), procured=())
