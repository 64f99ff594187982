"""The d20 game on paper."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from math import ceil
from typing import Any, NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.games.d20.character import FEATURES, Character, Feature, rating_key
from rollbook.games.d20.encounter import NUMBERS, Encounter
from rollbook.games.d20.rolled import setting_roller
from rollbook.games.d20.rules import ATTRIBUTES, DIFFICULTIES, MAX_LEVEL, RANKS, Rules, budget, chance_of
from rollbook.games.d20.stock import Stock
from rollbook.printing import cards, lists
from rollbook.printing.handout import PAPERS, Part, credit, packs_behind

# For sharing a sheet between pages, in mm; they agree with d20.css.
_MARGINS, _TOP, _HEADING, _RULED, _LINE = 30.4, 46, 9.2, 7.5, 4.3


class D20Paper(NamedTuple):
    """Each method gives one part."""

    stock: Stock
    rules: Rules
    chance: RandomSource
    setting: str

    def _credit(self, packs: Iterable[str]) -> str:
        return credit(self.stock.library, ["d20", *packs])

    def _part(self, template: str, data: dict[str, Any], packs: Iterable[str] = (), page: str = "portrait") -> Part:
        rules = self.rules
        shared = {
            "rules": dict(rules),
            "difficulties": [{"name": name.capitalize(), "target": rules[name]} for name in DIFFICULTIES],
            "levels": [{"level": level, "budget": list(budget(rules, level))} for level in range(1, MAX_LEVEL + 1)],
            "ranks": [
                {"name": rank.capitalize(), "numbers": [rules[f"{rank}-{each}"] for each in NUMBERS]} for rank in RANKS
            ],
        }
        return Part(f"d20-{template}", shared | data, "classic", self._credit(packs), page)

    def sheets(self, characters: Sequence[Character], paper: str) -> Part:
        return self._part(
            "sheet",
            {"characters": [_sheet(self.rules, each, PAPERS[paper][1] - _MARGINS) for each in characters]},
            _packs(characters),
        )

    def cards(self, characters: Sequence[Character]) -> Part:
        found = [
            cards.Card(
                f"{kind.capitalize()} · {each.name}", feature.name, [("", price(feature, kind)), ("", feature.effect)]
            )
            for each in characters
            for kind, features in (
                ("style", filter(None, [each.style])),
                ("ability", each.abilities),
                ("item", each.items),
            )
            for feature in features
        ]
        return cards.part(found, "Cards", "classic", self._credit(_packs(characters)))

    def reference(self) -> Part:
        return self._part("reference", {})

    def screen(self) -> Part:
        library = self.stock.library
        roller = setting_roller(self.stock, self.chance, self.setting)
        own = setting_roller(self.stock, self.chance, self.setting, generic_too=False)
        sizes = {"consequence": (roller, 5), "name": (own, 5), "terrain": (roller, 10)}
        found = {name: lists.rollable(library, by, f"d20/{name}", size, "d20") for name, (by, size) in sizes.items()}
        gear = shuffled(self.chance, self.stock.fitting("gear", self.setting))
        costs = sorted({each.fields["cost"] for each in gear})[:7]
        prices = [
            {"cost": cost, "things": [each.name for each in gear if each.fields["cost"] == cost][:3]} for cost in costs
        ]
        chances = [
            {"bonus": bonus, "percent": [int(100 * chance_of(bonus, self.rules[name])) for name in DIFFICULTIES]}
            for bonus in (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)
        ]
        packs = [*packs_behind(library, *(f"d20/{name}" for name in sizes)), *(each.pack for each in gear)]
        return self._part("screen", {"lists": found, "prices": prices, "chances": chances}, packs, "landscape")

    def encounters(self, fights: Sequence[tuple[Encounter, str]], labels: Sequence[str] = ()) -> Part:
        """Each fight comes with a sentence on the party's chance."""
        packs = [enemy.pack for encounter, _ in fights for enemy in encounter.enemies]
        packs += packs_behind(self.stock.library, "d20/terrain", "d20/consequence")
        found = [
            _encounter(self.rules, *each) | {"label": label}
            for each, label in zip(fights, chain(labels, repeat("Encounter")), strict=False)
        ]
        return self._part("encounter", {"encounters": found}, packs)

    def mat(self) -> Part:
        return self._part("mat", {}, page="landscape")


def _packs(characters: Sequence[Character]) -> list[str]:
    return [feature.pack for each in characters for feature in each.features]


def price(feature: Feature, kind: str) -> str:
    """What a feature costs and gives, in a few words."""
    words = (
        [f"{feature.cost} AP"] * (kind == "ability")
        + [f"{feature.ap} AP"] * bool(feature.ap)
        + [f"{feature.ip} IP"] * bool(feature.ip)
    )
    words += ["reaction"] * feature.reaction + ["single use"] * feature.single_use
    words += [f"{points:+} {ATTRIBUTES.get(name, name)}, already added in" for name, points in feature.bonus.items()]
    if not feature.effect:
        words += [f"gains {feature.gain} AP"] * bool(feature.gain) + [f"+{feature.rest} AP at rest"] * bool(
            feature.rest
        )
    return ", ".join(words)


def _sheet(rules: Rules, character: Character, page: float) -> dict[str, Any]:
    ratings = character.ratings()
    notes = {
        "melee": "beat its defense",
        "ranged": f"then −{rules['ranged-penalty']}",
        "defense": "meet its strike",
        "initiative": "highest first",
    }
    skills = {rating_key(name): name for each in character.features for name in each.bonus} | {
        rating_key(name): name for name in character.skills
    }
    listed = {"style": ("style", list(filter(None, [character.style])))} | {
        key: (kind, getattr(character, key)) for key, kind in FEATURES.items()
    }
    data: dict[str, Any] = {
        key: [{"name": each.name, "price": price(each, kind), "effect": each.effect} for each in features]
        for key, (kind, features) in listed.items()
    }
    data |= {
        "name": character.name,
        "concept": character.concept,
        "level": character.level,
        "notes": character.notes,
        "attributes": [
            {"key": key, "label": label, "points": f"{ratings[key]:+}" if character.name else "", "note": notes[key]}
            for key, label in ATTRIBUTES.items()
        ],
        "skills": sorted(
            (
                {"name": name, "points": f"{ratings.get(key, 0):+}"}
                for key, name in skills.items()
                if key not in ATTRIBUTES
            ),
            key=lambda skill: -int(skill["points"]),
        ),
        "attacks": "; ".join(f"{each.name} ({each.range})" if each.range else each.name for each in character.attacks),
        "carried": "; ".join(character.carried),
        "rest_ap": rules["rest-ap"] + (character.style.rest if character.style else 0),
        "full_ip": budget(rules, character.level).inventory_points,
    }
    return data | _paging(data, page)


def _paging(sheet: dict[str, Any], page: float) -> dict[str, Any]:
    """Which section starts the second page, if one is needed, and how many lines for notes will fill the last."""

    def height(features: Sequence[dict[str, str]], width: int = 122) -> float:
        lines = (ceil((len("".join(each.values())) + 5) / width) for each in features)
        return _HEADING + (sum(1.3 + _LINE * count for count in lines) or _RULED)

    if not sheet["name"]:
        return {"second_page": "abilities", "room": 2}
    skills = len(sheet["skills"])
    one_side = _HEADING + _RULED + (6.3 * skills if skills <= 12 else 3.6 * skills) + height(sheet["style"], 56)
    other_side = 74 + _LINE * (len(sheet["carried"]) // 52 + len(sheet["attacks"]) // 52)
    left, second_page = page - _TOP - max(one_side, other_side), ""
    sections = {key: sheet[key] for key in FEATURES} | ({"notes": [{"": sheet["notes"]}]} if sheet["notes"] else {})
    for key, features in sections.items():
        if height(features) > left and not second_page:
            left, second_page = page - 2 * _LINE, key
        left -= height(features)
    return {"second_page": second_page, "room": max(0, int((left - _HEADING - 8) // _RULED))}


def _encounter(rules: Rules, encounter: Encounter, odds: str) -> dict[str, Any]:
    acting = [each for each in encounter.enemies if not each.shield]
    numbers = sorted({*range(2, 26), *(each.initiative for each in acting)}, reverse=True)
    order = [
        {"number": number, "names": ", ".join(e.name for e in acting if e.initiative == number)} for number in numbers
    ]
    order[0]["number"] = f"{numbers[0]}+"
    enemies = [each._asdict() | {"pool": each.pool_for(rules, encounter.players)} for each in encounter.enemies]
    return encounter._asdict() | {"enemies": enemies, "order": order, "odds": odds}
