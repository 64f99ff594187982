"""The party and their points."""

import click

from rollbook.cli_support import options
from rollbook.cli_support.game_commands import starting_options
from rollbook.errors import refusal
from rollbook.games.d20.adventure.file import read_adventure
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.commands.group import (
    catalog_and_rules,
    command,
    game,
    points_type,
    say_board,
    who_argument,
    words_argument,
)
from rollbook.games.d20.loot import ItemForm
from rollbook.games.d20.referee.fights import D20Referee
from rollbook.games.d20.referee.party import Namesake
from rollbook.play.house_rules import RuleChoice


@command.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@starting_options
def start(
    files: tuple[str, ...], name: str | None, seed: str | None, as_json: bool, house: RuleChoice, packs: tuple[str, ...]
) -> None:
    """Begin a saved game from character files."""
    catalog, rules = catalog_and_rules(packs, house)
    party = characters_in_play(files, catalog, rules)
    with D20Referee.starting(name, seed, packs) as referee:
        referee.start(party, rules)
    game.report(referee, referee.story, as_json, say_board)


@game.move(
    click.argument("file", type=click.Path()),
    click.option("--update", "namesake", flag_value="update", help="It is the seated character, however changed."),
    click.option("--replace", "namesake", flag_value="replace", help="It is a new one, in place of their namesake."),
)
def seat(referee: D20Referee, file: str, namesake: Namesake | None) -> None:
    """Add a character, or load a changed file."""
    referee.seat(characters_in_play([file], referee.catalog, referee.rules)[0], namesake)


@game.move(who_argument)
def remove(referee: D20Referee, who: str) -> None:
    """Take a character out of the party."""
    referee.remove(who)


@game.move(
    who_argument,
    words_argument,
    click.option("--free", is_flag=True, help="In a fight: out of turn, or without using the action."),
)
def use(referee: D20Referee, who: str, words: tuple[str, ...], free: bool) -> None:
    """Pay for an ability or an item."""
    referee.use(who, " ".join(words), free)


@game.move(
    who_argument,
    click.argument("points", type=points_type, required=False),
    click.option("--expiring/--lasting", default=None, help="Left out, only a style's own gain may expire."),
)
def gain(referee: D20Referee, who: str, points: int | None, expiring: bool | None) -> None:
    """Gain AP: what the style gives, or a number."""
    referee.gain(who, points, expiring)


@game.move(who_argument)
def expire(referee: D20Referee, who: str) -> None:
    """Lose the AP that a style takes back."""
    referee.expire(who)


@game.move(click.argument("who", nargs=-1))
def rest(referee: D20Referee, who: tuple[str, ...]) -> None:
    """A night's rest, for everyone or those named."""
    referee.rest(who)


@game.move(click.argument("who", nargs=-1))
def resupply(referee: D20Referee, who: tuple[str, ...]) -> None:
    """Refill inventory points, and clear what was procured."""
    referee.resupply(who)


@game.move(
    who_argument,
    words_argument,
    click.option("--cost", type=click.IntRange(0, 1000), help="Left out, the listed price."),
)
def procure(referee: D20Referee, who: str, words: tuple[str, ...], cost: int | None) -> None:
    """Turn out to have brought something."""
    referee.procure(who, " ".join(words), cost)


@game.move(who_argument, click.argument("points", type=points_type))
def reward(referee: D20Referee, who: str, points: int) -> None:
    """Gain inventory points."""
    referee.reward(who, points)


@game.move(
    who_argument,
    words_argument,
    click.option("--effect", default="", help="What it does, for an item that you have made up."),
    click.option("--as", "made", type=click.Choice(["single-use", "lasting"]), help="Make an ability into an item."),
    click.option("--from", "file", type=click.Path(), help="An adventure file that has it as loot."),
)
def give(
    referee: D20Referee, who: str, words: tuple[str, ...], made: ItemForm | None, effect: str, file: str | None
) -> None:
    """Gain an interesting item."""
    if file:
        options.refuse_if_given("with --from", "made", "effect")
        referee.hand(who, read_adventure(file, referee.catalog, referee.rules).item_called(" ".join(words)))
        return
    if made and effect:
        raise refusal(
            "An item has either an --effect of its own, or is made of an ability with --as.", "Leave one out."
        )
    referee.give(who, " ".join(words), made, effect)


@game.move(who_argument, words_argument)
def drop(referee: D20Referee, who: str, words: tuple[str, ...]) -> None:
    """Lose an item, or something procured."""
    referee.drop(who, " ".join(words))
