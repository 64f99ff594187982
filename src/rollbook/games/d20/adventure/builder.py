"""Putting an adventure together, for a party."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, seeded, shuffled
from rollbook.games.d20 import encounter_builder
from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.model import Adventure, Fight, Loot, Person, Place, Villain
from rollbook.games.d20.catalog import DEFAULT_SETTING, Catalog
from rollbook.games.d20.loot import prize_of
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.dice import chance_of
from rollbook.games.d20.rules.encounter import Encounter, Enemy
from rollbook.games.d20.rules.house_rules import RANKS, Rank, Rules
from rollbook.games.d20.rules.tasks import roll_bonus
from rollbook.language.english import capital

_START, _LAIR = 1, 6
_FIGHT_AIMS = (0.9, 0.75, 0.55)
_TASK_AIM = 0.65
# Two routes lead from the start, by 2 and 4 or by 3 and 5. An adventure also has one of these sets of crossings.
_ROUTES = ((1, 2), (1, 3), (2, 4), (3, 5))
_CROSSINGS = (((2, 3), (4, 5)), ((2, 5), (4, 5)), ((3, 4), (4, 5)), ((2, 3), (3, 4), (4, 5)), ((2, 5), (2, 3), (4, 5)))


class AdventureRequest(NamedTuple):
    setting: str = DEFAULT_SETTING
    level: int | None = None
    players: int = 4
    seed: str | None = None


class _Layout(NamedTuple):
    """Which place has what."""

    paths: list[tuple[int, int]]
    back_way: int
    witness: int
    insider: int
    clues: tuple[int, int, int]
    fights: tuple[int, int, int]

    @classmethod
    def roll(cls, random: RandomSource) -> "_Layout":
        (quiet, guarded), (front, back) = shuffled(random, [2, 3]), shuffled(random, [4, 5])
        paths = [*_ROUTES, *shuffled(random, _CROSSINGS)[0], (front, _LAIR)]
        return cls(paths, back, quiet, back, (quiet, guarded, front), (guarded, front, _LAIR))


def place_for(rules: Rules, party: Sequence[Character], level: int, part: Mapping[str, str]) -> Place:
    """A place from its row, with a target that the best placed of the party meets about two times in three."""
    skills = [skill.strip() for skill in re.split("[,;]", part.get("skills", "")) if skill.strip()]
    bonuses = [roll_bonus(rules, character, [skill]) for character in party for skill in skills]
    best = max(bonuses, default=level + 1)
    target = min(rules.targets.values(), key=lambda target: abs(float(chance_of(best, target)) - _TASK_AIM))
    texts = {key: part.get(key, "") for key in ("name", "look", "feature", "task", "success", "failure", "hiding")}
    return Place(skills=skills, target=target if texts["task"] else 0, paths=(), **texts)


def person_for(part: Mapping[str, str], place: int, knows: str) -> Person:
    role, manner, want, gives = (part.get(key, "") for key in ("role", "manner", "want", "gives"))
    return Person(part["name"], place, role, manner, knows, want, gives)


def found_item(catalog: Catalog, random: RandomSource, setting: str, place: int, other_than: str = "") -> list[Loot]:
    rows = [row for row in catalog.fitting("item", setting) if row.name != other_than]
    return [Loot(row.feature(), place) for row in shuffled(random, rows)[:1]]


def build(catalog: Catalog, rules: Rules, party: Sequence[Character], request: AdventureRequest) -> Adventure:
    casting = Casting(catalog, request.setting)
    seed = casting.fresh_seed() if request.seed is None else request.seed
    cast, random = casting.cast(seed), seeded(f"{seed}/adventure")
    roller, layout = catalog.roller(random, casting.setting), _Layout.roll(random)
    level = request.level or encounter_builder.level_of(party)

    places = [place_for(rules, party, level, candidate.rolled(roller)) for candidate in cast.places]
    patron, insider, witness = (candidate.rolled(roller) for candidate in cast.people)
    names = {
        "patron-name": patron["name"],
        "insider-name": insider["name"],
        "witness-name": witness["name"],
        "start-place": places[_START - 1].name,
        "back-way": places[layout.back_way - 1].name,
        "insider-place": places[layout.insider - 1].name,
    }
    scheme = _Scheme(cast.villain.rolled(roller, names))
    places.append(Place(scheme["lair"], scheme["lair-look"], scheme["lair-feature"]))
    places = [_furnished(place, number, layout, scheme) for number, place in enumerate(places, 1)]
    plan = [step for number in range(1, 5) if (step := scheme[f"plan-{number}"])]
    prize = (
        [Loot(prize_of(cast.villain.row, scheme["prize"], scheme["prize-effect"]), _LAIR)] if scheme["prize"] else []
    )
    return Adventure(
        title=scheme["title"] or capital(scheme["lair"]),
        setting=casting.setting,
        region=cast.region,
        level=level,
        hook=scheme["hook"],
        villain=Villain(scheme["name"], scheme["role"], scheme["want"], scheme["manner"], plan),
        secret=scheme["secret"],
        leverage=scheme["leverage"],
        goal=scheme["goal"],
        people=[
            person_for(patron, _START, scheme["patron-tie"]),
            person_for(witness, layout.witness, scheme["witness-tie"]),
            person_for(insider, layout.insider, scheme["insider-tie"]),
        ],
        places=places,
        fights=_fights(rules, party, Encounter([], "", level, len(party) or request.players), places, layout, scheme),
        loot=[*found_item(catalog, random, casting.setting, layout.fights[0]), *prize],
        win=scheme["win"],
        lose=scheme["lose"],
        thread=scheme["thread"],
        handout_title=scheme["handout-title"],
        handout=scheme["handout"],
    )


class _Scheme(dict[str, str]):
    """A villain's columns. One that a homebrew row leaves out is empty."""

    def __missing__(self, column: str) -> str:
        return ""


def _furnished(place: Place, number: int, layout: _Layout, scheme: _Scheme) -> Place:
    return place._replace(
        paths=sorted(far for near, far in layout.paths if near == number),
        clue=scheme[f"clue-{layout.clues.index(number) + 1}"] if number in layout.clues else "",
        hidden_way=scheme["hidden-way"] if number == layout.back_way else "",
    )


def _fights(
    rules: Rules,
    party: Sequence[Character],
    blank: Encounter,
    places: Sequence[Place],
    layout: _Layout,
    scheme: _Scheme,
) -> list[Fight]:
    def enemy(rank: Rank) -> Enemy:
        name = scheme["name"] if rank == "boss" else scheme[rank] or rank.capitalize()
        made = Enemy.of(rules, blank.level, name, {"rank": rank, "trait": scheme[f"{rank}-trait"]})
        return replace(made, zone="far") if rank == "standard" else made

    band = {rank: enemy(rank) for rank in RANKS}
    boss = replace(band["boss"], pool=blank.players // 2 + 1)
    fights = []
    for number, (at, aim) in enumerate(zip(layout.fights, _FIGHT_AIMS, strict=True), 1):
        place = places[at - 1]
        scene = blank._replace(
            enemies=[boss] if at == _LAIR else [],
            title=capital(place.name),
            terrain=place.feature,
            on_defeat=scheme["lose"] if at == _LAIR else "They come round one place back, and the clock ticks.",
        )
        fights.append(
            Fight(at, scheme[f"fight-{number}"], encounter_builder.tuned(rules, party, scene, band, aim).encounter)
        )
    return fights
