"""Rolling a character who is legal, spends every point, and makes sense as one of the archetypes."""

from collections.abc import Collection, Sequence

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.errors import refusal
from rollbook.games.d20.character import Attack, Character, Feature, rating_key
from rollbook.games.d20.rules import ATTRIBUTES, Rules, budget
from rollbook.games.d20.stock import SETTINGS, Stock, Stocked
from rollbook.tables.roller import Roller, RollOptions
from rollbook.tables.tags import slug


def setting_roller(stock: Stock, chance: RandomSource, setting: str, generic_too: bool = True) -> Roller:
    """A roller for plain tables, which keeps to a setting by leaving out the others."""
    kept = {setting, "generic"} if generic_too or setting not in SETTINGS else {setting}
    others = [tag for tag in stock.settings() if tag not in kept]
    without = (*others, *stock.without)
    if (chance, without) not in stock.rollers:
        stock.rollers[chance, without] = Roller(stock.library, chance, RollOptions(without_tags=without))
    return stock.rollers[chance, without]


def roll_party(
    stock: Stock,
    rules: Rules,
    chance: RandomSource,
    setting: str,
    level: int,
    size: int = 1,
    archetype: str | None = None,
) -> list[Character]:
    """Names and archetypes do not repeat until they run out."""
    setting = stock.setting(setting)
    archetypes = shuffled(chance, stock.fitting("archetype", setting, own_first=True), lambda each: each.weight)
    if archetype:
        if not (chosen := stock.get("archetype", archetype)):
            hint = stock.suggest("archetype", archetype, "'rollbook show archetype' lists them.")
            raise refusal(f"There is no archetype called '{archetype}'.", hint)
        archetypes = [chosen]
    if not archetypes:
        raise refusal(f"There is no archetype for the setting '{setting}'.", "Add one to a table of 'kind: archetype'.")
    roller, names = setting_roller(stock, chance, setting, generic_too=False), stock.library.ready("d20/name")
    builds = (_Build(stock, chance, setting, archetypes[seat % len(archetypes)]) for seat in range(size))
    return [build.character(rules, level, roller.roll(names).text) for build in builds]


class _Build:
    def __init__(self, stock: Stock, chance: RandomSource, setting: str, archetype: Stocked) -> None:
        self.stock, self.chance, self.setting, self.archetype = stock, chance, setting, archetype
        self.suits = {slug(tag) for tag in archetype.fields.get("suits", ())}
        self.roles = {slug(tag) for each in stock.of("archetype").values() for tag in each.fields.get("suits", ())}

    def ranked(self, kind: str) -> list[Stocked]:
        """Rows that suit the archetype tend to come first, then those for anyone; those for other roles come last."""
        rows = self.stock.fitting(kind, self.setting)
        order = shuffled(self.chance, rows, lambda each: each.weight * (1 if self.suits.isdisjoint(each.tags) else 6))
        return sorted(order, key=lambda each: self.suits.isdisjoint(each.tags) and not self.roles.isdisjoint(each.tags))

    def spread(self, points: int, names: Sequence[str], cap: int, opening: Sequence[int]) -> dict[str, int]:
        """Give the first names their opening points, then the rest one at a time, favouring the earlier names."""
        spent = dict.fromkeys(names, 0)
        for name, share in zip(names, opening, strict=False):
            spent[name] = min(share, cap, points)
            points -= spent[name]
        for _ in range(points):
            if room := [name for name in names if spent[name] < cap]:
                spent[shuffled(self.chance, room, lambda name: 1 + len(names) - names.index(name))[0]] += 1
        return spent

    def character(self, rules: Rules, level: int, name: str) -> Character:
        allowed, fields = budget(rules, level), self.archetype.fields
        wanted = list(dict.fromkeys(fields.get("attributes") or ["melee", "defense", "initiative"]))
        attributes = self.spread(allowed.attribute_points, wanted, allowed.cap, [allowed.cap - 1, 2, 1, 1])
        points = allowed.skill_points + allowed.attribute_points - sum(attributes.values())
        known = {
            rating_key(each): each for each in [*fields.get("skills", ()), *(s.name for s in self.ranked("skill"))]
        }
        names = [each for key, each in known.items() if key not in ATTRIBUTES]
        names = names[: max(5 + level, points // allowed.cap + 1)]
        skills = self.spread(points, names, allowed.cap, [allowed.cap - 1, 3, 2, *[1] * len(names)])
        attacks = [Attack(fields[kind], kind) for kind in ("melee", "ranged") if fields.get(kind)]
        return Character(
            name,
            self.archetype.name,
            level,
            {each: attributes.get(each, 0) for each in ATTRIBUTES},
            dict(sorted(((each, value) for each, value in skills.items() if value), key=lambda pair: -pair[1])),
            next((each.feature() for each in self.ranked("style")), None),
            [each.feature() for each in self.ranked("ability")[: allowed.abilities]],
            _costing([each.feature() for each in self.ranked("talent")], allowed.talent_points),
            attacks or [Attack("Fists", "melee")],
            list(fields.get("carried", ()))[: rules["carried"]],
            [each.feature() for each in self.ranked("item")[: level - 1]],
        )


def _costing(talents: Collection[Feature], points: int) -> list[Feature]:
    chosen = []
    for talent in talents:
        if points and talent.cost <= points:
            chosen.append(talent)
            points -= talent.cost
    return chosen
