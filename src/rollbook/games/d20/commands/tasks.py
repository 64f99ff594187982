"""Tasks, for character files or the saved party."""

from collections.abc import Sequence
from typing import Any, cast

from rollbook.cli_support import move_options, options
from rollbook.cli_support.console import say, say_json
from rollbook.cli_support.game_commands import game_option
from rollbook.cli_support.house_rules import house_rules
from rollbook.dice.randomness import face, seed_or_new, seeded
from rollbook.games.d20 import results
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.commands.group import catalog_and_rules, command
from rollbook.games.d20.moves.party import CANDIDATES, SKILLS, TARGET, TASK
from rollbook.games.d20.moves.shared import BONUS
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules import tasks
from rollbook.games.d20.rules.dice import SIDES
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.language.numbering import fraction
from rollbook.library.finder import is_yaml
from rollbook.play.house_rules import RuleChoice
from rollbook.rolling.recent import remember_records

_source_options = options.together(game_option, house_rules, options.packs, options.as_json)


def _from_files(
    paths: Sequence[str], skills: Sequence[str], target: str, bonus: int, packs: Sequence[str], house: RuleChoice
) -> list[Attempt]:
    options.refuse_if_given("on character files", "game")
    catalog, rules = catalog_and_rules(packs, house)
    party = characters_in_play(paths, catalog, rules)
    catalog.require_spelling(party, skills)
    number = tasks.target_of(rules, target)
    return tasks.best_first([tasks.attempt(rules, character, skills, number, bonus) for character in party])


def _refuse_file_options() -> None:
    options.refuse_if_given("on a saved game, which has its own", "rule_changes", "rules_file", "packs", "seed")


def _data(attempt: Attempt) -> dict[str, object]:
    data = {
        "name": attempt.name,
        "uses": attempt.uses,
        "bonus": attempt.bonus,
        "target": attempt.target,
        "die": attempt.die,
        "chance": fraction(attempt.chance),
    }
    if attempt.die:
        data |= {"total": attempt.total, "success": attempt.success}
    return data


@command.command(TASK.name, help=TASK.help)  # in place of the move's own command, since this one also takes files
@move_options.declared(*TASK.parameters)
@_source_options
@options.seed
def task(
    game: str | None, house: RuleChoice, packs: tuple[str, ...], as_json: bool, seed: str | None, **typed: Any
) -> None:
    if any(map(is_yaml, typed["who"])):
        attempts = _from_files(typed["who"], typed["skills"], typed["target"], typed["bonus"] or 0, packs, house)
        attempt = attempts[0].rolled(typed["dice"] or [face(seeded(seed_or_new(seed)), SIDES)])
    else:
        _refuse_file_options()
        with D20Referee.moving(game) as referee:
            attempt = cast(Attempt, TASK.make(referee, move_options.values_of(TASK, typed)))
    remember_records(results.of_attempt(attempt))
    if as_json:
        say_json(_data(attempt))
    else:
        say(f"{attempt.odds_line()}\n{attempt.outcome_line()}")


@command.command()
@move_options.declared(CANDIDATES, SKILLS, TARGET, BONUS)
@_source_options
def best(
    who: tuple[str, ...],
    skills: tuple[str, ...],
    target: str,
    bonus: int | None,
    game: str | None,
    house: RuleChoice,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Everyone's chance at a task, without rolling."""
    if any(map(is_yaml, who)):
        attempts = _from_files(who, skills, target, bonus or 0, packs, house)
    else:
        _refuse_file_options()
        with D20Referee.reading(game) as referee:
            attempts = referee.chances(who, skills, target, bonus or 0)
    if as_json:
        say_json([_data(attempt) for attempt in attempts])
    else:
        say("\n".join(attempt.odds_line() for attempt in attempts))
