"""Commands that work on an encounter or adventure file."""

import click

from rollbook.cli_support import move_options, options
from rollbook.cli_support.console import say, say_json
from rollbook.cli_support.house_rules import house_rules
from rollbook.cli_support.new_files import output, path_for, write_file
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.d20.adventure.file import edited_file, read_adventure, read_fight
from rollbook.games.d20.adventure.reroll import rerolled
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.commands.group import catalog_and_rules, command, party_argument
from rollbook.games.d20.moves.fights import SCENE
from rollbook.games.d20.rules import estimate
from rollbook.games.d20.rules.house_rules import MAX_PARTY
from rollbook.play.house_rules import RuleChoice


@command.command("reroll")
@click.argument("file", type=click.Path())
@click.argument("part")
@party_argument
@output
@options.seed
@house_rules
@options.packs
def reroll_command(
    file: str,
    part: str,
    party: tuple[str, ...],
    path: str | None,
    force: bool,
    seed: str | None,
    house: RuleChoice,
    packs: tuple[str, ...],
) -> None:
    """Write a copy of an adventure file, with the place, person or item of this name drawn again."""
    catalog, rules = catalog_and_rules(packs, house)
    characters, random = characters_in_play(party, catalog, rules), seeded(seed_or_new(seed))
    adventure = read_adventure(file, catalog, rules)
    made = rerolled(catalog, rules, characters, random, adventure, part)
    write_file(path or path_for(f"{made.title} rerolled"), edited_file(file, adventure, made), force, "print adventure")


@command.command("estimate")
@click.argument("file", type=click.Path())
@party_argument
@click.option("--players", type=click.IntRange(1, MAX_PARTY), help="The size of a stand-in party.")
@move_options.declared(SCENE)
@house_rules
@options.packs
@options.as_json
def estimate_command(
    file: str,
    party: tuple[str, ...],
    players: int | None,
    scene: int | None,
    as_json: bool,
    house: RuleChoice,
    packs: tuple[str, ...],
) -> None:
    """The party's chance to win an encounter file."""
    catalog, rules = catalog_and_rules(packs, house)
    if party:
        options.refuse_if_given("when characters are named", "players")
    encounter = read_fight(file, catalog, rules, scene)
    found = estimate.estimate(
        rules, characters_in_play(party, catalog, rules), encounter._replace(players=players or encounter.players)
    )
    if as_json:
        say_json(found._asdict())
    else:
        say(str(found))
