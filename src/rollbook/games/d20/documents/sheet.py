"""A character as their printed sheet shows them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rollbook.games.d20.prices import price
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, Feature, FeatureKind
from rollbook.games.d20.rules.fight import Health
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.games.d20.rules.purse import Purse, rested_ap

# For sharing a sheet between pages. Heights are in mm and widths in characters; they agree with d20.css.
_MARGINS, _TOP, _HEADING, _RULED_LINE, _TEXT_LINE, _FEATURE_GAP = 30.4, 46, 9.2, 7.5, 4.3, 1.3
_SKILL_LINE, _PAIRED_SKILL_LINE, _IN_PLAY, _BOTTOM_SLACK = 6.3, 3.6, 74, 8
_FULL_WIDTH, _HALF_WIDTH, _FIELD_WIDTH = 122, 56, 52
_MOST_UNPAIRED_SKILLS = 12


class FeatureView(NamedTuple):
    name: str
    price: str
    effect: str


class AttributeView(NamedTuple):
    key: str
    label: str
    points: str
    note: str


class SkillView(NamedTuple):
    name: str
    points: str


class InPlay(NamedTuple):
    """Where a character of a saved game stands."""

    purse: Purse
    health: Health
    dead: bool
    next_bonus: int
    fight_bonus: int


class Sheet(NamedTuple):
    """One sheet. `second_page` is the section that starts another page, and `room` the lines left for notes."""

    name: str
    concept: str
    level: int
    notes: str
    attributes: list[AttributeView]
    skills: list[SkillView]
    style: list[FeatureView]
    abilities: list[FeatureView]
    talents: list[FeatureView]
    items: list[FeatureView]
    attacks: str
    carried: str
    rest_ap: int
    full_ip: int
    in_play: InPlay | None
    procured: str
    second_page: str = "abilities"
    room: int = 2


def sheet_of(rules: Rules, character: Character, in_play: InPlay | None, paper_height: float) -> Sheet:
    """The sheet of a character; a nameless one is blank."""

    def views(features: Sequence[Feature], kind: FeatureKind) -> list[FeatureView]:
        return [FeatureView(feature.name, price(feature, kind), feature.effect) for feature in features]

    attributes, skills = character.shown_ratings()
    notes = {
        "melee": "beat its defense",
        "ranged": f"then −{rules.ranged_penalty}",
        "defense": "meet its strike",
        "initiative": "highest first",
    }
    sheet = Sheet(
        name=character.name,
        concept=character.concept,
        level=character.level,
        notes=character.notes,
        attributes=[
            AttributeView(key, label, f"{attributes[key]:+}" if character.name else "", notes[key])
            for key, label in ATTRIBUTES.items()
        ],
        skills=[SkillView(name, f"{skills[name]:+}") for name in sorted(skills, key=lambda name: -skills[name])],
        style=views([character.style] if character.style else [], "style"),
        abilities=views(character.abilities, "ability"),
        talents=views(character.talents, "talent"),
        items=views(character.items, "item"),
        attacks="; ".join(map(str, character.attacks)),
        carried="; ".join(character.carried),
        rest_ap=rested_ap(rules, character),
        full_ip=rules.budget(character.level).inventory_points,
        in_play=in_play,
        procured="; ".join(in_play.purse.procured) if in_play else "",
    )
    return _paged(sheet, paper_height - _MARGINS) if character.name else sheet


def _height(features: Sequence[FeatureView], width: int = _FULL_WIDTH) -> float:
    line_counts = (ceil((len("".join(feature)) + len(" (). ")) / width) for feature in features)
    return _HEADING + (sum(_FEATURE_GAP + _TEXT_LINE * count for count in line_counts) or _RULED_LINE)


def _paged(sheet: Sheet, page: float) -> Sheet:
    skill_line = _SKILL_LINE if len(sheet.skills) <= _MOST_UNPAIRED_SKILLS else _PAIRED_SKILL_LINE
    left_side = _HEADING + _RULED_LINE + skill_line * len(sheet.skills) + _height(sheet.style, _HALF_WIDTH)
    more_lines = sum(len(text) // _FIELD_WIDTH for text in (sheet.carried, sheet.attacks, sheet.procured))
    if sheet.in_play and (sheet.in_play.next_bonus or sheet.in_play.fight_bonus):
        more_lines += 2
    right_side = _IN_PLAY + _TEXT_LINE * more_lines
    sections = {"abilities": sheet.abilities, "talents": sheet.talents, "items": sheet.items}
    if sheet.notes:
        sections["notes"] = [FeatureView("", "", sheet.notes)]
    room, second_page = page - _TOP - max(left_side, right_side), ""
    for key, features in sections.items():
        if _height(features) > room and not second_page:
            room, second_page = page - 2 * _TEXT_LINE, key
        room -= _height(features)
    return sheet._replace(second_page=second_page, room=max(0, int((room - _HEADING - _BOTTOM_SLACK) // _RULED_LINE)))
