"""Encounters: who the party faces, and the fighters that they become."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypedDict

from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.fight import Fighter, Zone
from rollbook.games.d20.rules.house_rules import Rank, Rules

MAX_ENEMIES = 100


class EnemyFields(TypedDict, total=False):
    """What a row or an encounter file may say of an enemy."""

    rank: Rank
    level: int
    defense: int
    strike: int
    initiative: int
    zone: Zone
    count: int
    pool: int
    epic: bool
    shield: bool
    trait: str
    band: str


@dataclass(frozen=True)
class Enemy:
    """Some enemies of one kind. A `shield` never acts, and protects the boss. `pack` is where its row came from."""

    name: str
    defense: int
    strike: int
    initiative: int
    zone: Zone = "melee"
    count: int = 1
    pool: int = 1
    epic: bool = False
    shield: bool = False
    rank: Rank | Literal[""] = ""
    trait: str = ""
    pack: str = ""

    @classmethod
    def of(cls, rules: Rules, level: int, name: str, fields: EnemyFields, pack: str = "") -> "Enemy":
        """An enemy whose numbers, where they are not given, come from its rank and level."""
        usual = rules.enemy_numbers[fields.get("rank", "minion" if fields.get("shield") else "standard")]
        level = fields.get("level", level)
        return cls(
            name=name,
            defense=fields.get("defense", usual.defense + level),
            strike=fields.get("strike", usual.strike + level),
            initiative=fields.get("initiative", usual.initiative + level),
            zone=fields.get("zone", "melee"),
            count=fields.get("count", 1),
            pool=fields.get("pool", 1),
            epic=fields.get("epic", False),
            shield=fields.get("shield", False),
            rank=fields.get("rank", ""),
            trait=fields.get("trait", ""),
            pack=pack,
        )

    def pool_for(self, rules: Rules, players: int) -> int:
        return rules.pool_per_player * players if self.epic and self.pool == 1 else self.pool


class Encounter(NamedTuple):
    enemies: Sequence[Enemy]
    title: str = "Encounter"
    level: int = 1
    players: int = 4
    terrain: str = ""
    gimmick: str = ""
    on_defeat: str = ""

    def fighters(self, rules: Rules, player_names: Sequence[str]) -> list[Fighter]:
        players = len(player_names)
        shielded = self._shielded(rules, players)
        return [
            Fighter(
                name=name,
                player=False,
                zone=enemy.zone,
                defense=enemy.defense,
                initiative=enemy.initiative,
                strike=enemy.strike,
                pool=enemy.pool_for(rules, players),
                full_pool=enemy.pool_for(rules, players),
                shoots=enemy.zone == "far",
                shield=enemy.shield,
                shielded=enemy in shielded,
            )
            for name, enemy in self._named(player_names)
        ]

    def with_pools(self, rules: Rules, players: int) -> "Encounter":
        """As so many players meet it, with each epic boss's pool worked out."""
        enemies = [replace(enemy, pool=enemy.pool_for(rules, players)) for enemy in self.enemies]
        return self._replace(enemies=enemies, players=players)

    def _shielded(self, rules: Rules, players: int) -> list[Enemy]:
        """Those whom any shields protect: the bosses, or failing any, the toughest enemy."""
        acting = [enemy for enemy in self.enemies if not enemy.shield]
        bosses = [enemy for enemy in acting if enemy.rank == "boss"]
        return bosses or [max(acting, key=lambda enemy: (enemy.pool_for(rules, players), enemy.strike))]

    def _named(self, player_names: Sequence[str]) -> Iterator[tuple[str, Enemy]]:
        """Each single enemy and its name. Those that share a name, with each other or with a player, are numbered."""
        taken = {name.casefold() for name in player_names}
        totals = Counter(taken)
        for enemy in self.enemies:
            totals[enemy.name.casefold()] += enemy.count
        taken.update(totals)  # an enemy may be called "Rat 2" already
        numbers: Counter[str] = Counter()
        for enemy in self.enemies:
            key = enemy.name.casefold()
            for _ in range(enemy.count):
                numbers[key] += 1
                while f"{key} {numbers[key]}" in taken:
                    numbers[key] += 1
                yield (f"{enemy.name} {numbers[key]}" if totals[key] > 1 else enemy.name), enemy


def as_fighter(character: Character, zone: Zone | None = None) -> Fighter:
    """A character in a fight. Unless told, one who is better at range starts there."""
    ratings = character.ratings()
    zone = zone or ("far" if ratings["ranged"] > ratings["melee"] else "melee")
    return Fighter(
        character.name, True, zone, ratings["defense"], ratings["initiative"], ratings["melee"], ratings["ranged"]
    )
