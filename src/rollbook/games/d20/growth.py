"""Characters who rise in level, and spend what that gives."""

from collections.abc import Mapping, Sequence

from rollbook.errors import Problem, how_to_list, raise_errors, refusal
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, Feature, FeatureKind, rating_key
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.language.english import counted


def next_level(character: Character, path: str = "") -> Character:
    if character.level == MAX_LEVEL:
        raise refusal(f"{character.name} is already at level {MAX_LEVEL}, the highest.", "", path)
    return character._replace(level=character.level + 1)


def to_spend_in_parts(rules: Rules, character: Character) -> list[str]:
    """What is unspent, in words: first the points, and then the abilities and talents."""
    left, cap = budgets.unspent(rules, character), rules.budget(character.level).cap
    points = f"{counted(left.attribute_points, 'attribute point')} and {counted(left.skill_points, 'skill point')}"
    return [
        f"{points}, up to {cap} in each",
        f"{budgets.abilities(left.abilities)} and {counted(left.talent_points, 'talent point')}",
    ]


def to_spend(rules: Rules, character: Character) -> str:
    return "; ".join(to_spend_in_parts(rules, character))


def require_within_budget(rules: Rules, character: Character) -> None:
    findings = budgets.findings(rules, character)
    raise_errors(Problem("", 0, 0, found.message, found.hint) for found in findings if found.severity == "error")


def improved(
    catalog: Catalog, character: Character, points: Mapping[str, int], abilities: Sequence[str], talents: Sequence[str]
) -> Character:
    """With points added to these attributes and skills, and these abilities and talents learnt."""
    attributes, skills = dict(character.attributes), dict(character.skills)
    for typed, number in points.items():
        key = rating_key(typed)
        if key in ATTRIBUTES:
            attributes[key] = attributes.get(key, 0) + number
            continue
        catalog.require_spelling([character], [typed])
        listed = catalog.get("skill", typed)
        name = next((name for name in skills if rating_key(name) == key), listed.name if listed else typed)
        skills[name] = skills.get(name, 0) + number
    return character._replace(
        attributes=attributes,
        skills=skills,
        abilities=_with_learnt(catalog, "ability", character.abilities, abilities),
        talents=_with_learnt(catalog, "talent", character.talents, talents),
    )


def _with_learnt(catalog: Catalog, kind: FeatureKind, known: Sequence[Feature], names: Sequence[str]) -> list[Feature]:
    features = list(known)
    for name in names:
        if not (row := catalog.get(kind, name)):
            raise refusal(f"There is no {kind} called '{name}'.", catalog.suggest(kind, name, how_to_list(kind)))
        if any(feature.name == row.name for feature in features):
            raise refusal(f"They already have {row.name}.", f"Choose another. {how_to_list(kind)}")
        features.append(row.feature())
    return features
