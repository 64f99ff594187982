"""A character in a saved party."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.games.d20.namesakes import told_apart
from rollbook.games.d20.rules.character import Character, Feature
from rollbook.games.d20.rules.purse import Purse


class Labels(NamedTuple):
    """What each thing that a character has is called at the table."""

    abilities: list[str]
    items: list[str]
    procured: list[str]


class Member(NamedTuple):
    """A seated character."""

    character: Character
    purse: Purse
    bonus: int = 0  # waits for their next roll
    dead: bool = False
    files: Sequence[Character] = ()  # their file as it was last seated at each level, the lowest first

    def with_items(self, items: Sequence[Feature]) -> "Member":
        return self._replace(character=self.character._replace(items=items))

    def labels(self) -> Labels:
        abilities, items = self.character.abilities, self.character.items
        features = [(feature.name, feature._replace(pack="")) for feature in (*abilities, *items)]
        labels = told_apart([*features, *((thing, None) for thing in self.purse.procured)])
        return Labels(labels[: len(abilities)], labels[len(abilities) : len(features)], labels[len(features) :])
