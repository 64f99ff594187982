"""A seated character whose file is seated again: the file's changes come in, and what was won at the table stays."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, Feature, rating_key
from rollbook.games.d20.rules.house_rules import Rules

T = TypeVar("T")
_SHARE_OF_TRAITS_KEPT = 2 / 3


def resembles(seated: Character, other: Character) -> bool:
    """Whether a sheet keeps most of what made the seated character who they are."""
    return len(_traits(seated) & _traits(other)) >= len(_traits(seated)) * _SHARE_OF_TRAITS_KEPT


def _traits(character: Character) -> set[str]:
    best = max(character.attributes, key=character.attributes.__getitem__, default="")
    style = character.style.name if character.style else ""
    chosen = [feature.name for feature in (*character.abilities, *character.talents)]
    return {name.casefold() for name in (character.concept, style, best, *character.skills, *chosen) if name}


def with_file(files: Sequence[Character], file: Character) -> list[Character]:
    """The latest file seated at each level, the lowest first."""
    return sorted([*(other for other in files if other.level != file.level), file], key=lambda each: each.level)


def merged(rules: Rules, held: Character, earlier_files: Sequence[Character], file: Character) -> Character:
    """The sheet in play, with whatever its file has changed since it was last seated. The level never falls."""
    before = next((earlier for earlier in reversed(earlier_files) if earlier.level <= file.level), file)

    def either(at_table: T, was: T, in_file: T) -> T:
        is_table_later = at_table != was and held.level > file.level
        return at_table if in_file == was or is_table_later else in_file

    both = Character(
        name=file.name,
        concept=either(held.concept, before.concept, file.concept),
        level=max(held.level, file.level),
        attributes=_merged_points(held.attributes, before.attributes, file.attributes),
        skills=_merged_points(held.skills, before.skills, file.skills),
        style=either(held.style, before.style, file.style),
        abilities=_merged_list(held.abilities, before.abilities, file.abilities, _name),
        talents=_merged_list(held.talents, before.talents, file.talents, _name),
        attacks=_merged_list(held.attacks, before.attacks, file.attacks, str),
        carried=_merged_list(held.carried, before.carried, file.carried, str),
        items=_merged_list(held.items, before.items, file.items, _name),
        notes=either(held.notes, before.notes, file.notes),
        setting=either(held.setting, before.setting, file.setting),
    )
    return _spent_once(rules, both, before, file) if file.level >= held.level else both


def _spent_once(rules: Rules, both: Character, before: Character, file: Character) -> Character:
    """Where a level's points were spent at the table, and again otherwise in the file, the file's choice stands."""
    left = budgets.unspent(rules, both)
    is_respent = (file.attributes, file.skills) != (before.attributes, before.skills)
    if is_respent and min(left.attribute_points, left.skill_points) < 0:
        both = both._replace(attributes=file.attributes, skills=file.skills)
    if left.abilities < 0 and file.abilities != before.abilities:
        both = both._replace(abilities=file.abilities)
    if left.talent_points < 0 and file.talents != before.talents:
        both = both._replace(talents=file.talents)
    return both


def _name(feature: Feature) -> str:
    return feature.name


def _by_key(points: Mapping[str, int]) -> dict[str, int]:
    return {rating_key(name): number for name, number in points.items()}


def _merged_points(held: Mapping[str, int], before: Mapping[str, int], listed: Mapping[str, int]) -> dict[str, int]:
    names = {rating_key(name): name for name in (*held, *listed)}
    sheets = [_by_key(points) for points in (held, before, listed)]
    found = {}
    for key, name in names.items():
        at_table, was, in_file = (sheet.get(key, 0) for sheet in sheets)
        if in_file == was:
            points = at_table
        elif at_table == was:
            points = in_file
        else:
            points = max(at_table, in_file)
        if points or listed.get(name) == 0:
            found[name] = points
    return found


def _without(things: Sequence[T], others: Sequence[T]) -> list[T]:
    left = list(things)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _merged_list(held: Sequence[T], before: Sequence[T], listed: Sequence[T], name_of: Callable[[T], str]) -> list[T]:
    """What is held, less what was crossed out of the file, and with what was written into it."""

    def take_namesake(thing: T, among: list[T]) -> list[T]:
        namesakes = [other for other in among if name_of(other) == name_of(thing)]
        taken = [thing] if thing in namesakes else namesakes[:1]
        among[:] = _without(among, taken)
        return taken

    won, lost, written_in = _without(held, before), _without(before, held), _without(listed, before)
    found = list(held)
    for crossed_out in _without(before, listed):
        reworded = take_namesake(crossed_out, written_in)
        if not take_namesake(crossed_out, lost):  # one that was lost in play too is not lost twice
            found = [*_without(found, [crossed_out]), *reworded]
    for thing in written_in:
        found = [*_without(found, take_namesake(thing, won)), thing]  # nor is one that was won in play won twice
    return sorted(found, key=lambda thing: listed.index(thing) if thing in listed else len(listed))


def differences(old: Character, new: Character) -> list[str]:
    """How a sheet's numbers and features have changed, each in a few words."""
    said = []
    was, now = old.own_points(), new.own_points()
    names = {rating_key(name): name for name in (*old.skills, *new.skills)} | ATTRIBUTES
    for key in {**was, **now}:
        if was.get(key, 0) != now.get(key, 0):
            said.append(f"{names[key]} {now.get(key, 0)} (was {was.get(key, 0)})")
    had, has = list(map(_name, old.features)), list(map(_name, new.features))
    said += [f"gains {name}" for name in _without(has, had)]
    return [*said, *(f"loses {name}" for name in _without(had, has))]
