"""The parts that the d20 game's documents are made of."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple, cast

from rollbook.dice.randomness import RandomSource, seeded, shuffled
from rollbook.games.d20.adventure.model import Adventure, Fight
from rollbook.games.d20.adventure.view import view_of
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.documents.adventure_pages import gm_pages, players_page
from rollbook.games.d20.documents.sheet import InPlay, sheet_of
from rollbook.games.d20.encounter_builder import RatedEncounter
from rollbook.games.d20.prices import price
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.character import Character, Feature, FeatureKind
from rollbook.games.d20.rules.dice import chance_of
from rollbook.games.d20.rules.encounter import Enemy, EnemyFields
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.language import styles
from rollbook.language.model import Table
from rollbook.library.library import Library
from rollbook.play.referee import Referee
from rollbook.printing import cards, lists
from rollbook.printing.handout import PageLayout, Part, credit, is_half
from rollbook.printing.quoted import packs_quoted

_USUAL_ICONS = {"style": "flame", "ability": "zap", "talent": "star", "item": "gem"}
_SCREEN_BONUSES = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)
_SCREEN_PRICES, _THINGS_A_PRICE = 7, 3
_ADVENTURE_KINDS = ("plot", "plot-place", "villain", "place", "person")
_USUAL_INITIATIVES = range(2, 26)


class InitiativeStep(NamedTuple):
    number: str
    names: str


class Bonus(NamedTuple):
    """Something that the party may have earned before a fight, and where."""

    source: str
    text: str


class FightSheet(NamedTuple):
    """A fight to print. Only one from an adventure has a goal or bonuses."""

    label: str
    rated: RatedEncounter
    goal: str = ""
    bonuses: Sequence[Bonus] = ()


class EncounterView(NamedTuple):
    label: str
    title: str
    level: int
    players: int
    odds: str
    goal: str
    bonuses: Sequence[Bonus]
    terrain: str
    gimmick: str
    on_defeat: str
    enemies: list[Enemy]
    order: list[InitiativeStep]


class D20Paper(NamedTuple):
    """Makes parts, a method for each."""

    catalog: Catalog
    rules: Rules
    random: RandomSource
    look: str
    paper: str = "letter"

    def _credit(self, packs: Iterable[str]) -> str:
        return credit(self.catalog.library, ["d20", *packs])

    def _quoted(self, tables: Iterable[str], page: object) -> list[str]:
        library = self.catalog.library
        return packs_quoted(library, [library.find(f"d20/{name}") for name in tables], page, "d20")

    def _authors_of_adventure(self, page: object) -> list[str]:
        library = self.catalog.library
        tables = [table for kind in _ADVENTURE_KINDS for table in library.tables_of_kind(kind)]
        return packs_quoted(library, tables, page, "d20")

    def _part(
        self, template: str, data: Mapping[str, object], packs: Iterable[str] = (), page: PageLayout = "portrait"
    ) -> Part:
        rules = self.rules
        shared = {
            "rules": dict(rules.by_name),
            "difficulties": [{"name": name.capitalize(), "target": target} for name, target in rules.targets.items()],
            "levels": [{"level": level, "budget": list(rules.budget(level))} for level in range(1, MAX_LEVEL + 1)],
            "ranks": [
                {"name": rank.capitalize(), "numbers": list(numbers)} for rank, numbers in rules.enemy_numbers.items()
            ],
        }
        return Part(f"d20-{template}", {**shared, **data}, self.look, self._credit(packs), page)

    def sheets(self, characters: Sequence[Character], in_play: Sequence[InPlay]) -> Part:
        """The first so many characters are `in_play`."""
        sheets = [
            sheet_of(self.rules, character, state, self.paper) for character, state in zip_longest(characters, in_play)
        ]
        return self._part("sheet", {"characters": sheets}, _packs(characters))

    def cards(self, characters: Sequence[Character], sheet: cards.Sheet) -> Part:
        found = []
        for character in characters:
            held: dict[FeatureKind, Sequence[Feature]] = {
                "style": [character.style] if character.style else [],
                "ability": character.abilities,
                "item": character.items,
            }
            for kind, features in held.items():
                kicker = f"{kind.capitalize()} · {character.name}"
                found += [
                    cards.Card(
                        kicker,
                        feature.name,
                        [("", _bold(price(feature, kind))), ("", feature.effect)],
                        self._icon(kind, feature),
                    )
                    for feature in features
                ]
        return cards.part(found, "Cards", self.look, self._credit(_packs(characters)), sheet)

    def _icon(self, kind: FeatureKind, feature: Feature) -> str:
        row = self.catalog.get(kind, f"{feature.pack}/{feature.name}") if feature.pack else None
        return (row.icon if row else "") or _USUAL_ICONS[kind]

    def reference(self) -> Part:
        return self._part("reference", {})

    def screen(self, setting: str) -> Part:
        library = self.catalog.library
        roller = self.catalog.roller(self.random, setting)
        name_roller = self.catalog.roller(self.random, setting, generic_too=False)
        found = {
            "consequence": lists.rollable(library, roller, "d20/consequence", 5, "d20"),
            "name": lists.rollable(library, name_roller, "d20/name", 5, "d20"),
            "terrain": lists.rollable(library, roller, "d20/terrain", 10, "d20"),
        }
        gear = shuffled(self.random, self.catalog.fitting("gear", setting))
        priced = {
            cost: [row for row in gear if row.cost == cost][:_THINGS_A_PRICE]
            for cost in sorted({row.cost for row in gear})[:_SCREEN_PRICES]
        }
        prices = [{"cost": cost, "things": [row.name for row in rows]} for cost, rows in priced.items()]
        chances = [
            {"bonus": bonus, "percent": [int(100 * chance_of(bonus, target)) for target in self.rules.targets.values()]}
            for bonus in _SCREEN_BONUSES
        ]
        packs = [*self._quoted(found, found), *(row.pack for rows in priced.values() for row in rows)]
        found["consequence"] = found["consequence"]._replace(title="After a bad failure or a lost fight")
        data = {"lists": found, "prices": prices, "chances": chances}
        return self._part("screen", data, packs, "portrait" if is_half(self.paper) else "landscape")

    def encounters(self, fights: Sequence[FightSheet]) -> Part:
        """A page for each fight, under its label."""
        packs = [enemy.pack for fight in fights for enemy in fight.rated.encounter.enemies]
        views = [_encounter_view(self.rules, fight) for fight in fights]
        packs += self._quoted(["terrain", "consequence"], views)
        packs += self._authors_of_adventure([(fight.goal, fight.bonuses) for fight in fights])
        return self._part("encounter", {"encounters": views}, packs)

    def adventure(self, adventure: Adventure, party: Sequence[Character]) -> Part:
        packs = self._authors_of_adventure(adventure)
        packs += [enemy.pack for fight in adventure.fights for enemy in fight.encounter.enemies]
        packs += [loot.item.pack for loot in adventure.loot]
        pages = gm_pages(view_of(adventure, self.rules, party), self.look, self.paper)
        return self._part("adventure", {**pages._asdict(), "has_party": bool(party)}, packs)

    def handout(self, adventure: Adventure) -> Part:
        page = players_page(adventure, self.look, self.paper)
        return self._part("handout", page._asdict(), self._authors_of_adventure(page))

    def mat(self) -> Part:
        return self._part("mat", {}, page="landscape")


def _packs(characters: Sequence[Character]) -> list[str]:
    return [feature.pack for character in characters for feature in character.features]


def _bold(text: str) -> str:
    return f"{styles.BOLD_ON}{text}{styles.BOLD_OFF}" if text else ""


def bonuses_for(adventure: Adventure, fight: Fight) -> list[Bonus]:
    """What each task wins, and in the last fight the secret. Only a task's own words say which fight it helps in."""
    bonuses = [Bonus(f"Place {at}", place.success) for at, place in enumerate(adventure.places, 1) if place.success]
    if adventure.leverage and adventure.is_final(fight):
        bonuses.append(Bonus("The secret", adventure.leverage))
    return bonuses


def _encounter_view(rules: Rules, fight: FightSheet) -> EncounterView:
    encounter = fight.rated.encounter
    acting = [enemy for enemy in encounter.enemies if not enemy.shield]
    numbers = sorted({*_USUAL_INITIATIVES, *(enemy.initiative for enemy in acting)}, reverse=True)
    order = [
        InitiativeStep(
            f"{number}+" if number == numbers[0] else str(number),
            ", ".join(enemy.name for enemy in acting if enemy.initiative == number),
        )
        for number in numbers
    ]
    return EncounterView(
        label=fight.label,
        title=encounter.title,
        level=encounter.level,
        players=encounter.players,
        odds=fight.rated.odds,
        goal=fight.goal,
        bonuses=fight.bonuses,
        terrain=encounter.terrain,
        gimmick=encounter.gimmick,
        on_defeat=encounter.on_defeat,
        enemies=list(encounter.with_pools(rules, encounter.players).enemies),
        order=order,
    )


def how_to_play(referee: Referee | None) -> Part:
    rules = referee.rules if isinstance(referee, D20Referee) else Rules.house()
    return D20Paper(Catalog(Library()), rules, seeded(""), "classic").reference()


def with_enemy_numbers(table: Table) -> Table:
    """A table of enemies with the three numbers of each, which its rank and level otherwise only imply."""
    rules, rows = Rules.house(), []
    for row in table.rows:
        enemy = Enemy.of(rules, 1, row.text, cast(EnemyFields, row.fields))
        numbers = {"defense": enemy.defense, "strike": enemy.strike, "initiative": enemy.initiative}
        rows.append(row._replace(fields={**row.fields, **numbers}))
    return table._replace(rows=rows)
