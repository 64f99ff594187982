"""Commands that work on a character or encounter file."""

from typing import Any

import click

from rollbook.cli import options
from rollbook.cli.console import say, say_json
from rollbook.cli.d20.group import (
    command,
    from_options,
)
from rollbook.games.d20 import budgets, estimate
from rollbook.games.d20.character_file import characters_in_play, level_up
from rollbook.games.d20.encounter import read_encounter
from rollbook.games.d20.rules import budget
from rollbook.tables.english import counted


@command.command("level-up")
@click.argument("file", type=click.Path())
@options.house_rules
@options.packs
def level_up_command(file: str, **values: Any) -> None:
    """Raise the level in a character file, and say what there is to spend."""
    stock, rules = from_options(values)
    character = level_up(file, stock, rules)
    left, allowed = budgets.left(rules, character), budget(rules, character.level)
    say(f"{character.name} is now level {character.level}. To spend, by editing {file}:")
    say(
        f"  {counted(left.attribute_points, 'attribute point')} and {counted(left.skill_points, 'skill point')}, up to {allowed.cap} in each"
    )
    say(f"  {budgets.abilities(left.abilities)} and {counted(left.talent_points, 'talent point')}")
    say(f"Inventory points now refill to {allowed.inventory_points}.")
    say(f'Then bring it into a running game with: rollbook d20 seat "{file}"')


@command.command("estimate")
@click.argument("file", type=click.Path())
@click.argument("party", nargs=-1, type=click.Path(), metavar="[CHARACTER...]")
@click.option("--players", type=click.IntRange(1, 12), help="The size of a stand-in party.")
@options.house_rules
@options.packs
@options.as_json
def estimate_command(file: str, party: tuple[str, ...], players: int | None, as_json: bool, **values: Any) -> None:
    """The party's chance to win an encounter file."""
    stock, rules = from_options(values)
    if party:
        options.refuse_if_given("when characters are named", "players")
    encounter = read_encounter(file, stock, rules)
    found = estimate.estimate(
        rules, characters_in_play(party, stock, rules), encounter._replace(players=players or encounter.players)
    )
    if as_json:
        say_json(found._asdict())
    else:
        say(str(found))
