"""Encounter files: reading and checking, and writing."""

from typing import cast

from rollbook.errors import clip, how_to_list, raise_errors
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules.encounter import MAX_ENEMIES, Encounter, Enemy, EnemyFields
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.yaml_io import schema, write
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap, plain
from rollbook.yaml_io.reader import read_file

_NUMBERS = frozenset(("defense", "strike", "initiative"))


def from_yaml(file: YamlFile, catalog: Catalog, rules: Rules) -> Encounter | None:
    root = schema.salvaged(file, "encounter")
    if not root or "enemies" not in root.get("encounter", {}):
        return None
    return from_mapping(file, root["encounter"], catalog, rules)


def from_mapping(file: YamlFile, typed: YamlMap, catalog: Catalog, rules: Rules) -> Encounter:
    """An encounter that has been checked against its schema. Its other problems are left in the file."""
    level = typed.get("level", 1)
    listed = zip(typed["enemies"], typed["enemies"].places, strict=True)
    enemies = [_enemy(file, catalog, rules, level, value, at) for value, at in listed]
    at = typed.places["enemies"][0]
    if sum(enemy.count for enemy in enemies) > MAX_ENEMIES:
        file.report(at, f"That is over the limit of {MAX_ENEMIES} enemies.", "Run a horde in waves.")
    if enemies and all(enemy.shield for enemy in enemies):
        file.report(at, "These are all shields, with nobody to protect.", "Add the boss.")
    usual = Encounter(enemies, level=level)
    return usual._replace(
        title=str(typed.get("title", usual.title)),
        players=typed.get("players", usual.players),
        terrain=str(typed.get("terrain", "")),
        gimmick=str(typed.get("gimmick", "")),
        on_defeat=str(typed.get("on-defeat", "")),
    )


def _enemy(file: YamlFile, catalog: Catalog, rules: Rules, level: int, value: object, at: Place) -> Enemy:
    typed = plain(value) if isinstance(value, YamlMap) else {"name": str(value)}
    if "text" in typed:
        typed["trait" if "name" in typed else "name"] = typed.pop("text")
    name: str = typed.pop("name", "")
    fields = cast(EnemyFields, typed)  # the schema has checked them
    if known := catalog.get("enemy", name):
        if doubt := catalog.doubt("enemy", name):
            file.warn(at, *doubt)
        if not _NUMBERS.issubset(
            fields
        ):  # one that is written out in full takes nothing from a namesake but its credit
            fields = known.as_enemy | fields
        return Enemy.of(rules, level, known.name, fields, known.pack)
    if not name:
        file.report(at, "This enemy has no 'name'.", "Add 'name:'.")
    elif _NUMBERS.isdisjoint(fields) and "rank" not in fields and "shield" not in fields:
        hint = (
            f"Give it a 'rank', or its defense, strike and initiative, or use one from a pack. {how_to_list('enemy')}"
        )
        file.report(at, f"There is no enemy called '{clip(name)}'.", catalog.suggest("enemy", name, hint))
    return Enemy.of(rules, level, name, fields)


def read_encounter(path: str, catalog: Catalog, rules: Rules) -> Encounter:
    return sound_encounter(read_file(path), catalog, rules)


def sound_encounter(file: YamlFile, catalog: Catalog, rules: Rules) -> Encounter:
    """That of a file which has been read. A mistake in it is refused."""
    encounter = from_yaml(file, catalog, rules)
    raise_errors(file.problems)
    assert encounter
    return encounter


def encounter_file(encounter: Encounter, note: str) -> str:
    return f"{write.heading('encounter')}# {note}\n" + write.dump({"encounter": as_mapping(encounter)})


def as_mapping(encounter: Encounter) -> dict[str, object]:
    data = {
        "title": encounter.title,
        "level": encounter.level,
        "players": encounter.players,
        "terrain": encounter.terrain,
        "gimmick": encounter.gimmick,
        "on-defeat": encounter.on_defeat,
        "enemies": [_written(enemy) for enemy in encounter.enemies],
    }
    return {key: value for key, value in data.items() if value}


def _written(enemy: Enemy) -> write.OneLine:
    written = write.OneLine(
        name=enemy.name,
        count=enemy.count,
        defense=enemy.defense,
        strike=enemy.strike,
        initiative=enemy.initiative,
        zone=enemy.zone,
    )
    if enemy.pool > 1:
        written["pool"] = enemy.pool
    optional = {"epic": enemy.epic, "shield": enemy.shield, "rank": enemy.rank, "trait": enemy.trait}
    written.update((key, value) for key, value in optional.items() if value)
    return written
