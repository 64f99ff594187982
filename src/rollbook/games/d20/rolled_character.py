"""Rolling a character who is legal, spends every point, and makes sense as one of the archetypes."""

from collections.abc import Iterable, Sequence

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.errors import how_to_list, refusal
from rollbook.games.d20.catalog import Catalog, CatalogRow, Kind
from rollbook.games.d20.rules.character import ATTRIBUTES, Attack, Character, Feature, rating_key
from rollbook.games.d20.rules.house_rules import Rules

_SUITED_WEIGHT = 6  # how much likelier a row is if it suits the archetype
_USUAL_ATTRIBUTES = ["melee", "defense", "initiative"]
_SKILLS_BEFORE_LEVEL = 5


def roll_party(
    catalog: Catalog,
    rules: Rules,
    random: RandomSource,
    setting: str,
    level: int,
    size: int = 1,
    archetype: str | None = None,
) -> list[Character]:
    """Rolled characters, whose names and archetypes do not repeat until they run out."""
    setting = catalog.setting(setting)
    archetypes = shuffled(random, catalog.fitting("archetype", setting, own_first=True), lambda row: row.weight)
    if archetype:
        if not (chosen := catalog.get("archetype", archetype)):
            hint = catalog.suggest("archetype", archetype, how_to_list("archetype"))
            raise refusal(f"There is no archetype called '{archetype}'.", hint)
        archetypes = [chosen]
    if not archetypes:
        raise refusal(f"There is no archetype for the setting '{setting}'.", "Add one to a table of 'kind: archetype'.")
    roller, names = catalog.roller(random, setting, generic_too=False), catalog.library.ready("d20/name")
    makers = (_Maker(catalog, random, setting, archetypes[seat % len(archetypes)]) for seat in range(size))
    return [maker.character(rules, level, roller.roll(names).text) for maker in makers]


class _Maker:
    """Makes the choices of one character, as their archetype would."""

    def __init__(self, catalog: Catalog, random: RandomSource, setting: str, archetype: CatalogRow) -> None:
        self.catalog = catalog
        self.random = random
        self.setting = setting
        self.archetype = archetype
        self.own_roles = set(archetype.as_archetype.get("suits", ()))
        self.all_roles = {role for row in catalog.rows("archetype") for role in row.as_archetype.get("suits", ())}

    def character(self, rules: Rules, level: int, name: str) -> Character:
        budget, archetype = rules.budget(level), self.archetype.as_archetype
        favoured = list(dict.fromkeys(archetype.get("attributes") or _USUAL_ATTRIBUTES))
        attributes = self._spread(budget.attribute_points, favoured, budget.cap, [budget.cap - 1, 2, 1, 1])
        skill_points = budget.skill_points + budget.attribute_points - sum(attributes.values())
        weapons = (("melee", archetype.get("melee")), ("ranged", archetype.get("ranged")))
        return Character(
            name=name,
            concept=self.archetype.name,
            level=level,
            attributes={key: attributes.get(key, 0) for key in ATTRIBUTES},
            skills=self._skills(skill_points, level, budget.cap),
            style=next(iter(self._features("style")), None),
            abilities=self._features("ability")[: budget.abilities],
            talents=_affordable(self._features("talent"), budget.talent_points),
            attacks=[Attack(weapon, reach) for reach, weapon in weapons if weapon] or [Attack("Fists", "melee")],
            carried=archetype.get("carried", [])[: rules.most_carried],
            items=self._features("item")[: level - 1],
            setting=self.setting,
        )

    def _skills(self, points: int, level: int, cap: int) -> dict[str, int]:
        offered = [*self.archetype.as_archetype.get("skills", ()), *(row.name for row in self._ranked("skill"))]
        by_key = {rating_key(name): name for name in offered}
        names = [name for key, name in by_key.items() if key not in ATTRIBUTES]
        names = names[: max(_SKILLS_BEFORE_LEVEL + level, points // cap + 1)]
        spent = self._spread(points, names, cap, [cap - 1, 3, 2, *[1] * len(names)])
        return {name: spent[name] for name in sorted(names, key=lambda name: -spent[name]) if spent[name]}

    def _features(self, kind: Kind) -> list[Feature]:
        return [row.feature() for row in self._ranked(kind)]

    def _ranked(self, kind: Kind) -> list[CatalogRow]:
        """Rows in order of choice: those that suit the archetype tend to come first, and those for other roles come last."""

        def suits(row: CatalogRow) -> bool:
            return not self.own_roles.isdisjoint(row.tags)

        rows = self.catalog.fitting(kind, self.setting)
        order = shuffled(self.random, rows, lambda row: row.weight * (_SUITED_WEIGHT if suits(row) else 1))
        return sorted(order, key=lambda row: not suits(row) and not self.all_roles.isdisjoint(row.tags))

    def _spread(self, points: int, names: Sequence[str], cap: int, opening: Sequence[int]) -> dict[str, int]:
        """Points shared out: the first names get their opening ones, and the rest go singly, favouring earlier names."""
        spent = dict.fromkeys(names, 0)
        for name, share in zip(names, opening, strict=False):
            spent[name] = min(share, cap, points)
            points -= spent[name]
        for _ in range(points):
            if with_room := [name for name in names if spent[name] < cap]:
                spent[shuffled(self.random, with_room, lambda name: 1 + len(names) - names.index(name))[0]] += 1
        return spent


def _affordable(talents: Iterable[Feature], points: int) -> list[Feature]:
    chosen = []
    for talent in talents:
        if points and talent.cost <= points:
            chosen.append(talent)
            points -= talent.cost
    return chosen
