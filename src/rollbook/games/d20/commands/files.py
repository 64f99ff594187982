"""Commands that work on a character or encounter file."""

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_json
from rollbook.cli_support.house_rules import house_rules
from rollbook.games.d20.character_file import characters_in_play, level_up
from rollbook.games.d20.commands.group import (
    catalog_and_rules,
    command,
    party_argument,
)
from rollbook.games.d20.encounter_file import read_encounter
from rollbook.games.d20.rules import budgets, estimate
from rollbook.games.d20.rules.house_rules import MAX_PARTY
from rollbook.play.house_rules import RuleChoice
from rollbook.tables.english import counted


@command.command("level-up")
@click.argument("file", type=click.Path())
@house_rules
@options.packs
def level_up_command(file: str, house: RuleChoice, packs: tuple[str, ...]) -> None:
    """Raise the level in a character file, and say what there is to spend."""
    catalog, rules = catalog_and_rules(packs, house)
    character = level_up(file, catalog, rules)
    left, allowed = budgets.unspent(rules, character), rules.budget(character.level)
    say(f"{character.name} is now level {character.level}. To spend, by editing {file}:")
    say(
        f"  {counted(left.attribute_points, 'attribute point')} and {counted(left.skill_points, 'skill point')}, up to {allowed.cap} in each"
    )
    say(f"  {budgets.abilities(left.abilities)} and {counted(left.talent_points, 'talent point')}")
    say(f"Inventory points now refill to {allowed.inventory_points}.")
    say(f'Then bring it into a running game with: rollbook d20 seat "{file}"')


@command.command("estimate")
@click.argument("file", type=click.Path())
@party_argument
@click.option("--players", type=click.IntRange(1, MAX_PARTY), help="The size of a stand-in party.")
@house_rules
@options.packs
@options.as_json
def estimate_command(
    file: str, party: tuple[str, ...], players: int | None, as_json: bool, house: RuleChoice, packs: tuple[str, ...]
) -> None:
    """The party's chance to win an encounter file."""
    catalog, rules = catalog_and_rules(packs, house)
    if party:
        options.refuse_if_given("when characters are named", "players")
    encounter = read_encounter(file, catalog, rules)
    found = estimate.estimate(
        rules, characters_in_play(party, catalog, rules), encounter._replace(players=players or encounter.players)
    )
    if as_json:
        say_json(found._asdict())
    else:
        say(str(found))
