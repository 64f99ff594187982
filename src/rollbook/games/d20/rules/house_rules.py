"""The game's numbers. Every one is a house rule, listed in the d20-rules schema."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast, get_args

from rollbook.play import house_rules
from rollbook.play.house_rules import RuleValues

Difficulty = Literal["easy", "routine", "hard", "heroic", "epic", "legendary"]
Rank = Literal["minion", "standard", "elite", "boss"]
Death = Literal["off", "certain", "task"]

MAX_LEVEL = 5
MAX_PARTY = 12
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
RANKS: tuple[Rank, ...] = get_args(Rank)


class Budget(NamedTuple):
    """What a character has to spend. `cap` is the most in any one attribute or skill."""

    attribute_points: int
    skill_points: int
    cap: int
    abilities: int
    talent_points: int
    inventory_points: int


class EnemyNumbers(NamedTuple):
    defense: int
    strike: int
    initiative: int


class Rules(NamedTuple):
    by_name: RuleValues  # all of them as the schema names them, for saves and for templates
    ties_hit: bool
    ranged_penalty: int
    recovery: int
    rest_ap: int
    death: Death
    death_target: int
    pool_per_player: int
    second_skill_divisor: int
    most_carried: int
    first_level: Budget
    each_later_level: Budget
    targets: Mapping[Difficulty, int]
    enemy_numbers: Mapping[Rank, EnemyNumbers]  # before the level is added

    @classmethod
    def house(cls, changes: RuleValues | None = None) -> "Rules":
        values = {**house_rules.defaults("d20"), **(changes or {})}
        budget_names = ("attribute-points", "skill-points", "cap", "abilities", "talent-points", "inventory-points")
        return cls(
            by_name=values,
            ties_hit=bool(values["ties-hit"]),
            ranged_penalty=int(values["ranged-penalty"]),
            recovery=int(values["recovery"]),
            rest_ap=int(values["rest-ap"]),
            death=cast(Death, values["death"]),
            death_target=int(values["death-target"]),
            pool_per_player=int(values["pool-per-player"]),
            second_skill_divisor=int(values["second-skill-divisor"]),
            most_carried=int(values["carried"]),
            first_level=Budget(*(int(values[name]) for name in budget_names)),
            each_later_level=Budget(*(int(values[f"{name}-per-level"]) for name in budget_names)),
            targets={difficulty: int(values[difficulty]) for difficulty in DIFFICULTIES},
            enemy_numbers={
                rank: EnemyNumbers(*(int(values[f"{rank}-{name}"]) for name in ("defense", "strike", "initiative")))
                for rank in RANKS
            },
        )

    def budget(self, level: int) -> Budget:
        steps = zip(self.first_level, self.each_later_level, strict=True)
        return Budget(*(first + (level - 1) * later for first, later in steps))
