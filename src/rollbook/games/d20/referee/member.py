"""A character in a saved party, and what becomes of them when their file is seated again."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.games.d20.rules.character import Character, Feature
from rollbook.games.d20.rules.purse import Purse

_SHARE_OF_TRAITS_KEPT = 2 / 3


class Member(NamedTuple):
    """A seated character. `bonus` waits for their next roll. `file_items` names the items that their file last had."""

    character: Character
    purse: Purse
    bonus: int = 0
    dead: bool = False
    file_items: Sequence[str] | None = None

    def with_items(self, items: Sequence[Feature]) -> "Member":
        return self._replace(character=self.character._replace(items=items))


def merged_items(held: Sequence[Feature], listed_before: Sequence[str], listed: Sequence[Feature]) -> list[Feature]:
    """The items of a changed file, less those lost or used up in play, and with those won in play."""
    held_count = Counter(item.name for item in held)
    before, now = Counter(listed_before), Counter(item.name for item in listed)
    lost = (before - held_count) - (before - now)  # one that is crossed out of the file too is not lost twice
    won = (held_count - before) - (now - before)  # nor is one that is written into the file won twice
    items = []
    for item in listed:
        lost[item.name] -= 1
        if lost[item.name] < 0:
            items.append(item)
    for item in held:
        won[item.name] -= 1
        if won[item.name] >= 0:
            items.append(item)
    return items


def resembles(seated: Character, other: Character) -> bool:
    """Whether a sheet keeps most of what made the seated character who they are."""
    return len(_traits(seated) & _traits(other)) >= len(_traits(seated)) * _SHARE_OF_TRAITS_KEPT


def _traits(character: Character) -> set[str]:
    best = max(character.attributes, key=character.attributes.__getitem__, default="")
    style = character.style.name if character.style else ""
    chosen = [feature.name for feature in (*character.abilities, *character.talents)]
    return {name.casefold() for name in (character.concept, style, best, *character.skills, *chosen) if name}
