"""A character as their printed sheet shows them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rollbook.games.d20.prices import price
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, Feature, FeatureKind
from rollbook.games.d20.rules.fight import Health
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.games.d20.rules.purse import Purse, rested_ap
from rollbook.printing.handout import PAPERS, is_half

_MARGINS_MM, _MOST_UNPAIRED_SKILLS = 30.4, 12


class _Metrics(NamedTuple):
    """For sharing a sheet between pages. Heights are in mm and widths in characters; they agree with the CSS."""

    top: float
    heading: float
    ruled_line: float
    text_line: float
    feature_gap: float
    skill_line: float
    paired_skill_line: float
    in_play: float
    bottom_slack: float
    full_width: int
    column_width: int
    field_width: int
    name_width: int | None = None  # where a name or a concept is likely to need a second line


_FULL = _Metrics(46, 9.2, 7.5, 4.3, 1.3, 6.3, 3.6, 74, 8, 122, 56, 52)
_HALF = _Metrics(31, 7, 6, 3.6, 0.8, 4.5, 3.4, 56, 7, 84, 38, 38, 26)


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


def sheet_of(rules: Rules, character: Character, in_play: InPlay | None, paper: str) -> Sheet:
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
    return (
        _paged(sheet, PAPERS[paper][1] - _MARGINS_MM, _HALF if is_half(paper) else _FULL) if character.name else sheet
    )


def _height(features: Sequence[FeatureView], metrics: _Metrics, width: int) -> float:
    line_counts = (ceil((len("".join(feature)) + len(" (). ")) / width) for feature in features)
    return metrics.heading + (
        sum(metrics.feature_gap + metrics.text_line * count for count in line_counts) or metrics.ruled_line
    )


def _paged(sheet: Sheet, page: float, metrics: _Metrics) -> Sheet:
    skill_line = metrics.skill_line if len(sheet.skills) <= _MOST_UNPAIRED_SKILLS else metrics.paired_skill_line
    left_side = (
        metrics.heading
        + metrics.ruled_line
        + skill_line * len(sheet.skills)
        + _height(sheet.style, metrics, metrics.column_width)
    )
    more_lines = sum(len(text) // metrics.field_width for text in (sheet.carried, sheet.attacks, sheet.procured))
    if sheet.in_play and (sheet.in_play.next_bonus or sheet.in_play.fight_bonus):
        more_lines += 2
    right_side = metrics.in_play + metrics.text_line * more_lines
    sections = {"abilities": sheet.abilities, "talents": sheet.talents, "items": sheet.items}
    if sheet.notes:
        sections["notes"] = [FeatureView("", "", sheet.notes)]
    top = metrics.top
    if metrics.name_width:
        top += metrics.heading * (len(sheet.name) // metrics.name_width)
        top += metrics.text_line * (len(sheet.concept) // metrics.column_width)
    room, second_page = page - top - max(left_side, right_side), ""
    for key, features in sections.items():
        height = _height(features, metrics, metrics.full_width)
        if height > room and not second_page:
            room, second_page = page - 2 * metrics.text_line, key
        room -= height
    return sheet._replace(
        second_page=second_page, room=max(0, int((room - metrics.heading - metrics.bottom_slack) // metrics.ruled_line))
    )
