"""Holding a character to their level's budgets."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.errors import Severity, how_to_list
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, rating_key
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.language.english import counted


class Unspent(NamedTuple):
    """What is still to spend; below 0 is overspent. Skills that run over are paid for with attribute points."""

    attribute_points: int
    skill_points: int
    abilities: int
    talent_points: int


class Finding(NamedTuple):
    """A problem with a character, and the keys that lead to it in their file."""

    path: tuple[str, ...]
    message: str
    hint: str
    severity: Severity = "error"


def unspent(rules: Rules, character: Character) -> Unspent:
    allowed = rules.budget(character.level)
    attributes = allowed.attribute_points - sum(character.attributes.values())
    skills = allowed.skill_points - sum(character.skills.values())
    moved = min(max(0, attributes), max(0, -skills))
    talents = allowed.talent_points - sum(talent.cost for talent in character.talents)
    return Unspent(attributes - moved, skills + moved, allowed.abilities - len(character.abilities), talents)


def abilities(number: int) -> str:
    return f"{number} {'ability' if number == 1 else 'abilities'}"


def findings(rules: Rules, character: Character) -> Iterator[Finding]:
    yield from _overspent(rules, character)
    yield from _unused(rules, character)


def _overspent(rules: Rules, character: Character) -> Iterator[Finding]:
    allowed, left, level = rules.budget(character.level), unspent(rules, character), character.level
    used = sum(character.attributes.values())
    if left.attribute_points < 0:
        hint = f"Take {-left.attribute_points} off. Skill points cannot buy attributes."
        yield Finding(("attributes",), f"Attributes use {used} points; you have {allowed.attribute_points}.", hint)
    if left.skill_points < 0:
        spare = allowed.attribute_points - used
        plus = f", plus {counted(spare, 'unspent attribute point')}" if spare > 0 else ""
        message = f"Skills use {sum(character.skills.values())} points; you have {allowed.skill_points}{plus}."
        yield Finding(("skills",), message, f"Take {-left.skill_points} off your skills or attributes.")
    for group, ratings in (("attributes", character.attributes), ("skills", character.skills)):
        for name, points in ratings.items():
            if points > allowed.cap:
                message = f"'{name}' has {points} points; the cap at level {level} is {allowed.cap}."
                yield Finding((group, name), message, f"Lower it to {allowed.cap}.")
    seen = set(ATTRIBUTES)
    for name in character.skills:
        if rating_key(name) in seen:
            yield Finding(("skills", name), f"'{name}' is already an attribute or a skill.", "List it once.")
        seen.add(rating_key(name))
    if left.abilities < 0:
        message = f"There are {abilities(len(character.abilities))}; level {level} has {allowed.abilities}."
        yield Finding(("abilities",), message, f"Remove {-left.abilities}.")
    if left.talent_points < 0:
        message = f"Talents use {allowed.talent_points - left.talent_points} points; you have {allowed.talent_points}."
        yield Finding(("talents",), message, "Drop one, or take a cheaper one.")


def _unused(rules: Rules, character: Character) -> Iterator[Finding]:
    left = unspent(rules, character)
    spare = (
        (
            "attributes",
            left.attribute_points,
            counted(left.attribute_points, "attribute point"),
            "attributes or skills",
        ),
        ("skills", left.skill_points, counted(left.skill_points, "skill point"), "skills"),
        ("abilities", left.abilities, abilities(left.abilities), "abilities"),
        ("talents", left.talent_points, counted(left.talent_points, "talent point"), "talents"),
    )
    for key, number, what, where in spare:
        if number > 0:
            yield Finding((key,), f"You have {what} unspent.", f"Add to your {where}.", "warning")
    if not character.style:
        yield Finding(("style",), "There is no style.", f"Choose one. {how_to_list('style')}", "warning")
    if not character.attacks:
        yield Finding(("attacks",), "There is no basic attack.", "Add one, such as 'Fists (melee)'.", "warning")
    if len(character.carried) > rules.most_carried:
        message = f"{len(character.carried)} things are carried; {rules.most_carried} is the usual most."
        yield Finding(("carried",), message, "Inventory points can procure the rest in play.", "warning")
