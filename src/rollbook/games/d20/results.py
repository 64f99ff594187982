"""What the d20 game rolls, as results that a notebook can keep."""

from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.rolling.records import Record, named_record, plain_record


def of_character(character: Character) -> Record:
    fields = {
        "concept": character.concept,
        "level": str(character.level),
        "attributes": ", ".join(f"{name} {rating}" for name, rating in character.attributes.items()),
        "skills": ", ".join(f"{name} {rating}" for name, rating in character.skills.items()),
        "features": ", ".join(feature.name for feature in character.features),
        "carried": ", ".join(character.carried),
    }
    return named_record(character.name, fields)


def of_encounter(encounter: Encounter) -> Record:
    fields = {
        "enemies": ", ".join(f"{enemy.count} {enemy.name}" for enemy in encounter.enemies),
        "traits": " ".join(dict.fromkeys(f"{enemy.name}: {enemy.trait}" for enemy in encounter.enemies if enemy.trait)),
        "terrain": encounter.terrain,
        "gimmick": encounter.gimmick,
        "on defeat": encounter.on_defeat,
    }
    return named_record(encounter.title, fields)


def of_adventure(adventure: Adventure) -> Record:
    """Only what players may learn at its start. The rest is in its file."""
    return named_record(adventure.title, {"hook": adventure.hook, "goal": adventure.goal})


def of_attempt(attempt: Attempt) -> Record:
    return plain_record("Task", f"{attempt.odds_line()} {attempt.outcome_line()}")
