"""Encounters: who the party faces, their files, and the fighters that they become."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.errors import clip, raise_errors
from rollbook.games.d20.character import Character
from rollbook.games.d20.fight import Fighter
from rollbook.games.d20.rules import Rules
from rollbook.games.d20.stock import Stock
from rollbook.yaml_io import schema, write
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap, plain
from rollbook.yaml_io.reader import read_file

MAX_ENEMIES = 100
NUMBERS = ("defense", "strike", "initiative")


class Enemy(NamedTuple):
    name: str
    defense: int
    strike: int
    initiative: int
    zone: str = "melee"
    count: int = 1  # type: ignore[assignment]
    pool: int = 1
    epic: bool = False
    shield: bool = False
    rank: str = ""
    trait: str = ""
    pack: str = ""

    @classmethod
    def of(cls, rules: Rules, level: int, fields: Mapping[str, Any]) -> "Enemy":
        """Numbers that are not given come from the rank and the level."""
        rank, level = fields.get("rank", "minion" if fields.get("shield") else "standard"), fields.get("level", level)
        numbers = {name: rules[f"{rank}-{name}"] + level for name in NUMBERS}
        return cls(**numbers | {key: value for key, value in fields.items() if key in cls._fields})

    def pool_for(self, rules: Rules, players: int) -> int:
        return int(rules["pool-per-player"]) * players if self.epic and self.pool == 1 else self.pool


class Encounter(NamedTuple):
    enemies: Sequence[Enemy]
    title: str = "Encounter"
    level: int = 1
    players: int = 4
    terrain: str = ""
    gimmick: str = ""
    on_defeat: str = ""

    def fighters(self, rules: Rules, player_names: Sequence[str]) -> list[Fighter]:
        """Enemies that share a name, with each other or with a player, are numbered. Shields protect the bosses, or failing any, the toughest enemy."""
        players = len(player_names)
        taken = {name.casefold() for name in player_names}
        totals = Counter(taken)
        for enemy in self.enemies:
            totals[enemy.name.casefold()] += enemy.count
        acting = [each for each in self.enemies if not each.shield]
        bosses = [each for each in acting if each.rank == "boss"]
        bosses = bosses or [max(acting, key=lambda each: (each.pool_for(rules, players), each.strike))]
        seen: Counter[str] = Counter()
        found = []
        for enemy in self.enemies:
            for _ in range(enemy.count):
                key = enemy.name.casefold()
                seen[key] += 1
                while f"{key} {seen[key]}" in taken:
                    seen[key] += 1
                pool = enemy.pool_for(rules, players)
                found.append(
                    Fighter(
                        name=f"{enemy.name} {seen[key]}" if totals[key] > 1 else enemy.name,
                        player=False,
                        zone=enemy.zone,
                        defense=enemy.defense,
                        initiative=enemy.initiative,
                        strike=enemy.strike,
                        pool=pool,
                        full_pool=pool,
                        shoots=enemy.zone == "far",
                        shield=enemy.shield,
                        shielded=enemy in bosses,
                    )
                )
        return found


def as_fighter(character: Character, zone: str | None = None) -> Fighter:
    """Unless told, a character who is better at range starts there."""
    has = character.ratings()
    zone = zone or ("far" if has["ranged"] > has["melee"] else "melee")
    return Fighter(character.name, True, zone, has["defense"], has["initiative"], has["melee"], has["ranged"])


def from_document(document: YamlFile, stock: Stock, rules: Rules) -> Encounter | None:
    if not (root := schema.salvaged(document, "encounter")) or "enemies" not in (data := root.get("encounter", {})):
        return None
    listed = zip(data["enemies"], data["enemies"].places, strict=True)
    enemies = [_enemy(document, stock, rules, data.get("level", 1), value, at) for value, at in listed]
    at = data.places["enemies"][0]
    if sum(each.count for each in enemies) > MAX_ENEMIES:
        document.report(at, f"That is over the limit of {MAX_ENEMIES} enemies.", "Run a horde in waves.")
    if enemies and all(each.shield for each in enemies):
        document.report(at, "These are all shields, with nobody to protect.", "Add the boss.")
    parts: dict[str, Any] = {key.replace("-", "_"): value for key, value in plain(data).items()}
    return Encounter(**{**parts, "enemies": enemies})


def _enemy(document: YamlFile, stock: Stock, rules: Rules, level: int, value: Any, at: Place) -> Enemy:
    given: dict[str, Any] = plain(value) if isinstance(value, YamlMap) else {"name": str(value)}
    if "text" in given:
        given["trait" if "name" in given else "name"] = given.pop("text")
    if not (name := given.setdefault("name", "")):
        document.report(at, "This enemy has no 'name'.", "Add 'name:'.")
    elif known := stock.get("enemy", name):
        if doubt := stock.doubt("enemy", name):
            document.warn(at, *doubt)
        # One that is written out in full takes nothing from a namesake but its credit.
        given = ({} if set(NUMBERS) <= set(given) else known.fields) | given | {"name": known.name, "pack": known.pack}
    elif not {*NUMBERS, "rank", "shield"} & set(given):
        hint = "Use a name from 'rollbook show enemy', or give it a 'rank', or its defense, strike and initiative."
        document.report(at, f"There is no enemy called '{clip(name)}'.", stock.suggest("enemy", name, hint))
    return Enemy.of(rules, level, given)


def read_encounter(path: str, stock: Stock, rules: Rules) -> Encounter:
    document = read_file(path)
    encounter = from_document(document, stock, rules)
    raise_errors(document.problems)
    assert encounter
    return encounter


def encounter_file(encounter: Encounter, note: str) -> str:
    def written(enemy: Enemy) -> dict[str, Any]:
        always = ("name", "count", *NUMBERS, "zone")
        others = (key for key, default in Enemy._field_defaults.items() if getattr(enemy, key) != default)
        return {key: getattr(enemy, key) for key in (*always, *others) if key != "pack"}

    data = {key.replace("_", "-"): value for key, value in encounter._asdict().items() if value and key != "enemies"}
    return f"{write.heading('encounter')}# {note}\n" + write.dump(
        {"encounter": data | {"enemies": list(map(written, encounter.enemies))}}
    )
