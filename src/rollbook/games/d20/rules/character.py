"""A character, with the full text of everything that they have."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

FeatureKind = Literal["style", "ability", "talent", "item"]
Expiry = Literal["", "turn", "fight", "story"]

ATTRIBUTES = {"melee": "Melee Offense", "ranged": "Ranged Offense", "defense": "Defense", "initiative": "Initiative"}
_OTHER_SPELLINGS = {"melee offense": "melee", "ranged offense": "ranged", "defence": "defense"}


class Feature(NamedTuple):
    """A style, ability, talent or item. `pack` is where it came from, and is empty for one written out in place."""

    name: str
    effect: str = ""
    cost: int = 0  # of an ability in AP, or of a talent in talent points
    gain: int = 0  # the AP that a style earns in play
    rest: int = 0  # the AP that a style adds to a rest
    expires: Expiry = ""
    ap: int = 0  # what an item costs to use
    ip: int = 0
    single_use: bool = False
    reaction: bool = False
    attack: bool = False
    bonus: Mapping[str, int] = {}
    pack: str = ""
    extra_attacks: int | None = None  # the most that it gives beside the turn's own, if it says


class Attack(NamedTuple):
    name: str
    range: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.range})" if self.range else self.name

    @classmethod
    def parse(cls, typed: str) -> "Attack":
        """An attack as it is written: `Axe (melee)`."""
        typed = typed.strip()
        if match := re.search(r"\((melee|ranged)\)$", typed, re.IGNORECASE):
            return cls(typed[: match.start()].strip(), match[1].lower())
        return cls(typed)


class Character(NamedTuple):
    name: str = ""
    concept: str = ""
    level: int = 1
    attributes: Mapping[str, int] = {}
    skills: Mapping[str, int] = {}
    style: Feature | None = None
    abilities: Sequence[Feature] = ()
    talents: Sequence[Feature] = ()
    attacks: Sequence[Attack] = ()
    carried: Sequence[str] = ()
    items: Sequence[Feature] = ()
    notes: str = ""
    setting: str = ""  # whose lists they choose from, if it was noted

    @property
    def features(self) -> list[Feature]:
        return [*([self.style] if self.style else []), *self.abilities, *self.talents, *self.items]

    def own_points(self) -> dict[str, int]:
        """The points bought in every attribute and skill, by its `rating_key`."""
        found = {name: self.attributes.get(name, 0) for name in ATTRIBUTES}
        for name, points in self.skills.items():
            found.setdefault(rating_key(name), points)
        return found

    def flat_bonus(self, keys: Collection[str]) -> int:
        """What talents and items add to a roll that uses these ratings. Each counts once, and is never halved."""
        total = 0
        for feature in (*self.talents, *self.items):
            total += max((points for name, points in feature.bonus.items() if rating_key(name) in keys), default=0)
        return total

    def shown_ratings(self) -> tuple[dict[str, int], dict[str, int]]:
        """The attributes by key and the skills by name, with bonuses added. A skill that only an item gives is there too."""
        ratings = self.ratings()
        from_features = [name for feature in (*self.talents, *self.items) for name in feature.bonus]
        names = {rating_key(name): name for name in (*from_features, *self.skills)}
        skills = {name: ratings[key] for key, name in names.items() if key not in ATTRIBUTES}
        return {key: ratings[key] for key in ATTRIBUTES}, skills

    def ratings(self) -> dict[str, int]:
        """Every attribute and skill by its `rating_key`, with the bonuses of talents and items added."""
        found = self.own_points()
        for feature in (*self.talents, *self.items):
            for name, points in feature.bonus.items():
                found[rating_key(name)] = found.get(rating_key(name), 0) + points
        return found


def rating_key(name: str) -> str:
    """The name of a skill or attribute as it is compared."""
    key = " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
    return _OTHER_SPELLINGS.get(key, key)
