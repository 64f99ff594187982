"""Tasks, for character files or the saved party."""

from collections.abc import Sequence
from typing import Any

import click

from rollbook.cli import options
from rollbook.cli.console import say, say_json
from rollbook.cli.d20.group import (
    bonus_option,
    command,
    from_options,
)
from rollbook.cli.games import dice_option, game_option
from rollbook.dice.randomness import face, seed_or_new, seeded
from rollbook.games.d20 import tasks
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.rules import target_of
from rollbook.library.finder import is_yaml
from rollbook.play.d20_fights import D20Referee

_task = options.together(
    click.argument("who", nargs=-1, metavar="[FILE|NAME...]"),
    click.option("--skill", "skills", multiple=True, help="A skill or attribute that applies; may be repeated."),
    click.option("--target", required=True, help="A number, or easy, routine, hard, heroic, epic or legendary."),
    bonus_option,
    game_option,
    options.house_rules,
    options.packs,
    options.as_json,
)


def _from_files(
    who: Sequence[str], skills: Sequence[str], target: str, bonus: int, values: dict[str, Any]
) -> list[tasks.Attempt]:
    options.refuse_if_given("on character files", "game")
    stock, rules = from_options(values)
    party = characters_in_play(who, stock, rules)
    tasks.require_spelling(stock, party, skills)
    return tasks.best_first([tasks.attempt(rules, each, skills, target_of(rules, target), bonus) for each in party])


def _among(referee: D20Referee, who: Sequence[str], attempts: list[tasks.Attempt]) -> list[tasks.Attempt]:
    names = [referee.living(each)[1].character.name for each in who]
    return [each for each in attempts if each.name in names or not who]


@command.command()
@_task
@dice_option
@options.seed
def task(
    who: tuple[str, ...], skills: tuple[str, ...], target: str, bonus: int, dice: list[int] | None, **values: Any
) -> None:
    """Attempt a task. Of several characters, or of the whole party, the best placed rolls."""
    if any(map(is_yaml, who)):
        die = face(seeded(seed_or_new(values["seed"])), 20)
        attempt = _from_files(who, skills, target, bonus, values)[0].rolled(dice or [die])
    else:
        options.refuse_if_given("on a saved game, which has its own", "rule_settings", "rules_file", "packs", "seed")
        with D20Referee.moving(values["game"]) as referee:
            name = _among(referee, who, referee.placed(skills, target, bonus))[0].name
            attempt = referee.task(name, skills, target, dice, bonus)
    if values["as_json"]:
        say_json(attempt.data())
    else:
        say("\n".join(attempt.lines()))


@command.command()
@_task
def best(who: tuple[str, ...], skills: tuple[str, ...], target: str, bonus: int, **values: Any) -> None:
    """Everyone's chance at a task, without rolling."""
    if any(map(is_yaml, who)):
        attempts = _from_files(who, skills, target, bonus, values)
    else:
        options.refuse_if_given("on a saved game, which has its own", "rule_settings", "rules_file", "packs", "seed")
        with D20Referee.reading(values["game"]) as referee:
            attempts = _among(referee, who, referee.placed(skills, target, bonus))
    if values["as_json"]:
        say_json([each.data() for each in attempts])
    else:
        say("\n".join(each.lines()[0] for each in attempts))
