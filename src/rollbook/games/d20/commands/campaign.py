"""Characters who grow, and outlive a game."""

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say
from rollbook.cli_support.game_commands import game_option
from rollbook.cli_support.house_rules import house_rules
from rollbook.cli_support.new_files import output, path_for, write_file
from rollbook.games.d20 import growth
from rollbook.games.d20.character_file import level_up, text_to_save
from rollbook.games.d20.commands.group import catalog_and_rules, command
from rollbook.games.d20.commands.group import game as d20_game
from rollbook.games.d20.moves.party import LEVEL_UP
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.library.finder import is_yaml, yaml_path
from rollbook.play.house_rules import RuleChoice


@command.command(LEVEL_UP.name)  # in place of the move's own command, since this one also takes a file
@click.argument("who", metavar="WHO|FILE")
@game_option
@house_rules
@options.packs
@options.as_json
def level_up_command(who: str, game: str | None, house: RuleChoice, packs: tuple[str, ...], as_json: bool) -> None:
    """Raise the level of a seated character, or of a character file, and say what there is to spend."""
    if not is_yaml(who):
        options.refuse_if_given("on a saved game, which has its own", "rule_changes", "rules_file", "packs")
        d20_game.play(LEVEL_UP, {"who": who}, game, as_json)
        return
    options.refuse_if_given("for a file", "game", "as_json")
    catalog, rules = catalog_and_rules(packs, house)
    character = level_up(who, catalog, rules)
    say(f"{character.name} is now level {character.level}. To spend, by editing {who} or in the page's builder:")
    for line in growth.to_spend(rules, character).split("; "):
        say(f"  {line}")
    say(f"Inventory points now refill to {rules.budget(character.level).inventory_points}.")
    say(f'Then bring it into a running game with: rollbook d20 seat "{who}"')


@command.command()
@click.argument("who")
@game_option
@output
def save(who: str, game: str | None, path: str | None, force: bool) -> None:
    """Write a seated character to a file, with all that they have won."""
    with D20Referee.reading(game) as referee:
        character = referee.party[referee.index_of(who)].character
    path = yaml_path(path or path_for(character.name))
    write_file(path, text_to_save(path, character, referee.catalog, referee.rules), force, "print sheet")
