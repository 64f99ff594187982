"""Adventure files: reading and checking, and writing."""

from collections.abc import Mapping
from typing import Any, cast

from rollbook.errors import errors_among, raise_errors, refusal, worded
from rollbook.games.d20 import copies, encounter_file
from rollbook.games.d20.adventure.model import Adventure, Clock, Fight, Loot, Person, Place, Step, Villain
from rollbook.games.d20.catalog import Catalog, FeatureFields, feature_of, fields_of
from rollbook.games.d20.loot import prize_called
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.yaml_io import schema, write
from rollbook.yaml_io.nodes import YamlFile, YamlMap, plain
from rollbook.yaml_io.reader import read_data, read_file

FORMAT = 2  # format 1 had one shape, no clock of its own and no map's style
_PLAIN_LOOT = {"effect": "", "bonus": {}, "ap": 0, "ip": 0, "single-use": False, "attack": False, "reaction": False}


def _as_fields(typed: YamlMap) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in plain(typed).items()}


def from_yaml(file: YamlFile, catalog: Catalog, rules: Rules) -> Adventure | None:
    root = schema.checked(file, "adventure")
    if not root or errors_among(file.problems):
        return None
    typed = root["adventure"]
    _check_place_numbers(file, typed)
    fights = []
    for fight in typed.get("fights", ()):
        if "level" in typed:
            fight["encounter"].setdefault("level", typed["level"])
        encounter = encounter_file.from_mapping(file, fight["encounter"], catalog, rules)
        opening, goal, avoid = (str(fight.get(key, "")) for key in ("opening", "goal", "avoid"))
        fights.append(Fight(fight["place"], opening, encounter, goal, avoid, fight.get("final", False)))
    parts: dict[str, Any] = {
        "villain": Villain(**_as_fields(typed["villain"])),
        "people": [Person(**_as_fields(person)) for person in typed.get("people", ())],
        "places": [Place(**_as_fields(place)) for place in typed["places"]],
        "fights": fights,
        "loot": [_loot(catalog, loot) for loot in typed.get("loot", ())],
    }
    if "clock" in typed:
        clock = _as_fields(typed["clock"])
        clock["steps"] = [Step(**step) for step in clock.get("steps", ())]
        parts["clock"] = Clock(**clock)
    return Adventure(**(_as_fields(typed) | parts))


def _loot(catalog: Catalog, typed: YamlMap) -> Loot:
    """A listed item or a villain's prize has its own numbers, wherever the file gives no others."""
    values = plain(typed)
    name, place = values.pop("name"), values.pop("place", 1)
    fields = cast(FeatureFields, values)  # the schema has checked them
    if row := catalog.get("item", name):
        return Loot(feature_of(name, row.as_feature | fields, row.pack), place)
    if prize := prize_called(catalog, name, fields.get("effect")):
        fields = fields_of(prize) | fields
    return Loot(copies.with_extra_attacks(catalog, "item", feature_of(name, fields)), place)


def _check_place_numbers(file: YamlFile, typed: YamlMap) -> None:
    count = len(typed["places"])
    used = [
        (part["place"], part.places["place"][1])
        for key in ("people", "fights", "loot")
        for part in typed.get(key, ())
        if "place" in part
    ]
    for place in typed["places"]:
        for paths in (place[key] for key in ("paths", "secret-paths") if key in place):
            used += zip(paths, paths.places, strict=True)
    for step in typed["clock"].get("steps", ()) if "clock" in typed else ():
        if step["at"] > typed["clock"]["size"]:
            file.report(step.places["at"][1], "The clock never gets this far.", "Lower it, or raise the clock's size.")
    for number, at in used:
        if number > count:
            file.report(at, f"There is no place {number}.", f"Places are numbered in order, from 1 to {count}.")


def _read(file: YamlFile, catalog: Catalog, rules: Rules) -> Adventure:
    adventure = from_yaml(file, catalog, rules)
    raise_errors(file.problems)
    assert adventure
    return adventure


def read_adventure(path: str, catalog: Catalog, rules: Rules) -> Adventure:
    return _read(read_file(path), catalog, rules)


def adventure_in(text: str, catalog: Catalog, rules: Rules) -> Adventure:
    """That of a file's text, as a saved game holds it."""
    return _read(read_data(text.encode(), ""), catalog, rules)


def read_fight(path: str, catalog: Catalog, rules: Rules, scene: int | None = None) -> Encounter:
    """The fight of an encounter file, or one of an adventure file's."""
    file = read_file(path)
    keys = list(map(schema.key_of, file.root)) if isinstance(file.root, YamlMap) else []
    if "adventure" in keys or (scene is not None and "encounter" not in keys):
        return _read(file, catalog, rules).scene(scene)
    if scene is not None:
        raise refusal(
            "Only an adventure file has scenes.",
            worded(command="Leave out --scene.", page="Choose it without a scene."),
            path,
        )
    return encounter_file.sound_encounter(file, catalog, rules)


def _written(fields: Mapping[str, object]) -> dict[str, object]:
    written = {key.replace("_", "-"): value for key, value in fields.items() if value or key in ("name", "place")}
    for key in ("skills", "paths", "secret-paths", "moves-on"):
        if isinstance(listed := written.get(key), list | tuple):
            written[key] = write.OneLineList(listed)
    if isinstance(bonus := written.get("bonus"), dict):
        written["bonus"] = write.OneLine(bonus)
    return written


def _loot_written(loot: Loot, is_in_full: bool) -> dict[str, object]:
    written = _written({"name": loot.item.name, "place": loot.place, **fields_of(loot.item)})
    if is_in_full:
        written |= {key: nothing for key, nothing in _PLAIN_LOOT.items() if key not in written}
    return written


def _as_mapping(adventure: Adventure, is_in_full: bool = False) -> dict[str, object]:
    parts = {
        "villain": _written(adventure.villain._asdict()),
        "people": [_written(person._asdict()) for person in adventure.people],
        "places": [_written(place._asdict()) for place in adventure.places],
        "fights": [
            _written(fight._asdict() | {"encounter": encounter_file.as_mapping(fight.encounter)})
            for fight in adventure.fights
        ],
        "loot": [_loot_written(loot, is_in_full) for loot in adventure.loot],
    }
    if clock := adventure.clock:
        parts["clock"] = _written(clock._asdict() | {"steps": [step._asdict() for step in clock.steps]})
    return _written(adventure._asdict() | parts)


def adventure_file(adventure: Adventure, is_in_full: bool = False) -> str:
    """In full, loot also says what it lacks, so that a listed item's usual numbers cannot come back."""
    note = "# Change anything. Places are numbered in order, and the first is the start.\n"
    return write.heading("adventure", FORMAT) + note + write.dump({"adventure": _as_mapping(adventure, is_in_full)})


def edited_file(path: str, before: Adventure, after: Adventure) -> str:
    """The text of the file that `before` was read from, changed only where `after` differs."""
    from rollbook.yaml_io.edit import edited_text

    return edited_text(path, "adventure", _as_mapping(before), _as_mapping(after))
