"""A character, with the full text of everything that they have."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.games.d20.rules import ATTRIBUTES

FEATURES = {"abilities": "ability", "talents": "talent", "items": "item"}


class Feature(NamedTuple):
    """A style, ability, talent or item. `pack` is where it came from, and is empty for one written out in place."""

    name: str
    effect: str = ""
    cost: int = 0
    gain: int = 0
    rest: int = 0
    expires: str = ""
    ap: int = 0
    ip: int = 0
    single_use: bool = False
    reaction: bool = False
    attack: bool = False
    bonus: Mapping[str, int] = {}
    pack: str = ""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Feature":
        return cls(**{name: value for key, value in data.items() if (name := key.replace("-", "_")) in cls._fields})


class Attack(NamedTuple):
    name: str
    range: str = ""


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

    def data(self) -> dict[str, Any]:
        lists = {key: [each._asdict() for each in getattr(self, key)] for key in (*FEATURES, "attacks")}
        return self._asdict() | lists | {"style": self.style and self.style._asdict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Character":
        lists = {key: [Feature(**each) for each in data[key]] for key in FEATURES}
        parts = {
            "style": data["style"] and Feature(**data["style"]),
            "attacks": [Attack(**each) for each in data["attacks"]],
        }
        return cls(**{**data, **lists, **parts})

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
        names = {rating_key(name): name for name in (*self.skills, *from_features, *self.skills)}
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
    key = " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
    return {"melee offense": "melee", "ranged offense": "ranged", "defence": "defense"}.get(key, key)
