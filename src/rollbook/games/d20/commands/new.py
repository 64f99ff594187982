"""The d20 game's commands under `rollbook new`."""

import click

from rollbook import disk
from rollbook.cli_support import options
from rollbook.cli_support.console import tell
from rollbook.cli_support.game_commands import game_option
from rollbook.cli_support.house_rules import house_rules
from rollbook.cli_support.new_files import output, path_for, write_file
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.d20 import encounter_builder, results
from rollbook.games.d20.adventure import builder
from rollbook.games.d20.adventure.builder import AdventureRequest
from rollbook.games.d20.adventure.file import adventure_file
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.catalog import DEFAULT_SETTING, Catalog
from rollbook.games.d20.character_file import character_file, characters_in_play
from rollbook.games.d20.commands.group import catalog_and_rules, party_argument
from rollbook.games.d20.commands.guided import Guide
from rollbook.games.d20.encounter_builder import EncounterRequest
from rollbook.games.d20.encounter_file import encounter_file
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, MAX_PARTY
from rollbook.language.english import counted
from rollbook.library.finder import yaml_path
from rollbook.play.house_rules import RuleChoice
from rollbook.rolling.recent import remember_records

_shared_options = options.together(
    click.option(
        "--setting",
        default=DEFAULT_SETTING,
        show_default=True,
        help="generic, fantasy, military, space-western or occult.",
    ),
    click.option("--level", type=click.IntRange(1, MAX_LEVEL), help="1 unless told."),
    output,
    options.seed,
    house_rules,
    options.packs,
)
_players_option = click.option(
    "--players", type=click.IntRange(1, MAX_PARTY), default=4, show_default=True, help="If no files are given."
)


@click.command()
@click.option("--name", help="The character's name; rolled if left out.")
@click.option("--archetype", help="Such as Archer. 'rollbook show archetype' lists them.")
@click.option("--guided", is_flag=True, help="Ask for each choice, and show what is left.")
@_shared_options
def character(
    name: str | None,
    archetype: str | None,
    guided: bool,
    setting: str,
    level: int | None,
    path: str | None,
    force: bool,
    seed: str | None,
    house: RuleChoice,
    packs: tuple[str, ...],
) -> None:
    """A d20 character: rolled, or made by answering questions."""
    if path and not force:
        disk.require_new(yaml_path(path))  # before the questions, not after
    catalog, rules = catalog_and_rules(packs, house)
    setting = catalog.setting(setting)
    (made,) = roll_party(catalog, rules, seeded(seed_or_new(seed)), setting, level or 1, 1, archetype)
    made = made._replace(name=name or made.name)
    if guided:
        made = Guide(catalog, rules, setting, made).ask()
    write_file(path or path_for(made.name), character_file(made), force, "print sheet")
    remember_records(results.of_character(made))


@click.command()
@party_argument
@_players_option
@click.option(
    "--difficulty", default="routine", show_default=True, help="From easy to legendary, or a chance to win: 60%."
)
@click.option("--boss", is_flag=True, help="Led by a boss, with a pool or with shields.")
@click.option("--band", default="", help="The enemies' band, such as 'rollbook show enemy' lists. Rolled if left out.")
@_shared_options
def encounter(
    party: tuple[str, ...],
    players: int,
    difficulty: str,
    boss: bool,
    band: str,
    setting: str,
    level: int | None,
    path: str | None,
    force: bool,
    seed: str | None,
    house: RuleChoice,
    packs: tuple[str, ...],
) -> None:
    """A d20 fight, tuned to these characters or to a stand-in party."""
    if party:
        options.refuse_if_given("when characters are named", "players")
    catalog, rules = catalog_and_rules(packs, house)
    request = EncounterRequest(setting, level, players, difficulty, boss, band)
    characters = characters_in_play(party, catalog, rules)
    made, odds = encounter_builder.build(catalog, rules, seeded(seed_or_new(seed)), characters, request)
    tell(f"{made.title}: " + ", ".join(f"{enemy.count} {enemy.name}" for enemy in made.enemies))
    tell(odds)
    write_file(path or path_for(made.title), encounter_file(made, odds), force, "d20 fight")
    remember_records(results.of_encounter(made))


@click.command()
@party_argument
@_players_option
@game_option
@click.option("--shape", default="", metavar="SHAPE", help=f"One of: {', '.join(SHAPES)}. Dealt if left out.")
@click.option(
    "--from", "start_from", default="", metavar="NAME", help="A person, town or kept adventure in the open notebook."
)
@options.without
@_shared_options
def adventure(
    party: tuple[str, ...],
    players: int,
    game: str | None,
    shape: str,
    start_from: str,
    without_tags: tuple[str, ...],
    setting: str,
    level: int | None,
    path: str | None,
    force: bool,
    seed: str | None,
    house: RuleChoice,
    packs: tuple[str, ...],
) -> None:
    """A d20 adventure for one evening, tuned to these characters, a saved game's, or stand-ins."""
    if party or game:
        options.refuse_if_given("when characters are named", "players")
    catalog, rules = catalog_and_rules(packs, house)
    characters = characters_in_play(party, catalog, rules)
    if game:
        with D20Referee.reading(game) as referee:
            rules = referee.rules
            characters += referee.living_characters
    request = AdventureRequest(setting, level, players, seed, shape, start_from)
    made = builder.build(Catalog(catalog.library, without_tags), rules, characters, request)
    size = f"{counted(len(made.places), 'place')} and {counted(len(made.fights), 'fight')}"
    tell(f"{made.title}: {SHAPES[made.shape].title.lower()}, with {size}.")
    write_file(path or path_for(made.title), adventure_file(made), force, "print adventure")
    remember_records(results.of_adventure(made))


COMMANDS = (character, encounter, adventure)
