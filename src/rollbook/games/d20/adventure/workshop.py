"""The tasks, fights and loot that plots and showdowns are both made of, fitted to one party."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, face, pick, shuffled
from rollbook.games.d20 import encounter_builder
from rollbook.games.d20.adventure.casting import Casting, Columns
from rollbook.games.d20.adventure.map import joined
from rollbook.games.d20.adventure.model import Adventure, Loot, Place
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.dice import SIDES, chance_of
from rollbook.games.d20.rules.encounter import Encounter, Enemy
from rollbook.games.d20.rules.house_rules import Rank, Rules
from rollbook.games.d20.rules.tasks import roll_bonus
from rollbook.rolling.roller import Roller

# The chance of success for the best placed of the party, and the party's chance to win.
_TASK_AIMS = {"easy": 0.85, "fair": 0.65, "hard": 0.45, "long-shot": 0.25}
_FIGHT_AIMS = {"skirmish": 0.92, "fair": 0.78, "dire": 0.58}
_FOLLOWERS: tuple[Rank, ...] = ("minion", "standard", "elite")
_RANKS_OF_LINE_UP: Mapping[str, Sequence[Rank]] = {
    "swarm": ("minion",),
    "shooters": ("standard",),
    "champion": ("elite",),
    "champions": ("elite",),
    "swarm-and-shooters": ("minion", "standard"),
    "led-swarm": ("minion", "elite"),
    "mixed": _FOLLOWERS,
    "boss": _FOLLOWERS,
    "boss-and-swarm": ("minion",),
    "boss-and-shooters": ("standard",),
    "boss-and-guard": ("elite",),
    "boss-alone": (),
}
# Added to the defense, strike and initiative of an enemy's rank.
_BUILDS = {"": (0, 0, 0), "sturdy": (4, -2, -5), "fierce": (-3, 4, 0), "quick": (2, 0, 8), "frail": (-4, -2, 2)}
_MORE_IN_A_MIX = 4
_MODERN_SETTINGS = ("military", "space-western", "occult")
_MODERN_MAPS = {"ship": "boat", "streets": "blocks"}


class Workshop(NamedTuple):
    """With no `party`, it builds for as many stand-ins as there are `players`."""

    casting: Casting
    rules: Rules
    party: Sequence[Character]
    level: int
    players: int
    random: RandomSource

    @property
    def roller(self) -> Roller:
        return self.casting.catalog.roller(self.random, self.casting.setting)

    def one_of(self, table_id: str) -> str:
        """A row of a built-in table: of the setting's own, where it has any."""
        catalog = self.casting.catalog
        roller = catalog.roller(self.random, self.casting.setting, generic_too=False)
        return roller.roll(catalog.library.ready(table_id)).text

    def map_style(self, style: str) -> str:
        return _MODERN_MAPS.get(style, style) if self.casting.setting in _MODERN_SETTINGS else style

    def mapped(self, adventure: Adventure) -> Adventure:
        """With a new map of its style, and the paths that this gives."""
        return joined(adventure._replace(map_seed=f"m{face(self.random, 1_000_000)}"))

    def with_task(self, place: Place, row: Columns, difficulty: str) -> Place:
        if not row["task"]:
            return place
        skills = [skill.strip() for skill in re.split("[,;]", row["skills"]) if skill.strip()]
        bonuses = [roll_bonus(self.rules, character, [skill]) for character in self.party for skill in skills]
        best, aim = max(bonuses, default=self.level + 1), _TASK_AIMS[difficulty]
        targets = range(1, max(best, 0) + SIDES + 1)
        return place._replace(
            task=row["task"],
            skills=skills,
            target=min(targets, key=lambda target: abs(float(chance_of(best, target)) - aim)),
            success=row["success"],
            failure=row["failure"],
            failure_ticks=row["failure-ticks"] == "yes",
        )

    def found_item(self, place: int, other_than: Sequence[str] = ()) -> list[Loot]:
        """One that nobody in the party has, if there is any."""
        rows = [row for row in self.casting.catalog.fitting("item", self.casting.setting) if row.name not in other_than]
        held = {item.name for character in self.party for item in character.items}
        in_order = sorted(shuffled(self.random, rows), key=lambda row: row.name in held)
        return [Loot(row.feature(), place) for row in in_order[:1]]

    def encounter(self, scene: Encounter, story: Columns, villain: str, line_up: str, danger: str) -> Encounter:
        """The scene with its enemies. They are of the line-up's ranks, as far as the story names those."""

        def enemy(rank: Rank, name: str) -> Enemy:
            made = Enemy.of(self.rules, self.level, name, {"rank": rank, "trait": story[f"{rank}-trait"]})
            defense, strike, initiative = _BUILDS[story[f"{rank}-build"]]
            return replace(
                made,
                defense=max(1, made.defense + defense),
                strike=max(1, min(made.strike + strike, max(made.strike, SIDES + self.level - 1))),
                initiative=max(1, made.initiative + initiative),
                zone="far" if rank == "standard" else "melee",
            )

        wanted, aim = _RANKS_OF_LINE_UP[line_up], _FIGHT_AIMS[danger]
        ranks = [rank for rank in wanted if story[rank]]
        scene = scene._replace(level=self.level, players=self.players)
        if line_up.startswith("boss"):
            scene = scene._replace(enemies=[replace(enemy("boss", villain), pool=self.players // 2 + 1)])
            if not ranks:
                return encounter_builder.toughened(self.rules, self.party, scene, aim)
        ranks = ranks or [rank for rank in _FOLLOWERS if story[rank]] or list(wanted)
        band = {rank: enemy(rank, story[rank] or rank.capitalize()) for rank in ranks}
        if line_up in ("champion", "champions"):
            scene = scene._replace(enemies=[replace(band[ranks[-1]], count=1 if line_up == "champion" else 2)])
            return encounter_builder.toughened(self.rules, self.party, scene, aim)
        # One of each rank joins first, since the story's texts may speak of any.
        mix = [*ranks, *(pick(self.random, ranks) for _ in range(_MORE_IN_A_MIX))]
        return encounter_builder.tuned(self.rules, self.party, scene, band, aim, encounter_builder.QUICK, mix)
