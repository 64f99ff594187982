"""Ripple-Effect's commands."""

from typing import Literal

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import bar, percent, progress, say, say_columns, say_json, symbol
from rollbook.cli_support.game_commands import GameCommands, dice_option, starting_options
from rollbook.cli_support.house_rules import house_rules
from rollbook.cli_support.new_files import output, path_for, write_file
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.ripple.referee import MAX_OFFERS, RippleReferee
from rollbook.games.ripple.rules import ACTIONS, MAX_TRAVELERS, MODES, STABILITY_LABELS, Action, Mode, Rules
from rollbook.games.ripple.traveler import Traveler, roll_traveler
from rollbook.games.ripple.traveler_file import read_traveler, traveler_file
from rollbook.games.ripple.words import mode_phrase
from rollbook.library.finder import is_yaml
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.play.names import required
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Roller

_WIDEST_NAME = 30
_USUAL_SIMULATION = 2000


@click.group("ripple")
def command() -> None:
    """Referee a game of Ripple-Effect."""


def _say_next(referee: RippleReferee) -> None:
    status = referee.status()
    if status["winner"]:
        say(f"\n{status['winner']} has won. 'rollbook ripple next' starts the next game.")
        return
    how = mode_phrase(status["mode"])
    dice = "one die" if status["dice"] == 1 else "two dice"
    say(f"\nNext: {status['turn']} may act {status['actions'][0]} ({dice}, {how}: {status['why']}), or end.")


def _clock(points: int, size: int) -> str:
    filled = max(0, min(points, size))
    return f"{symbol('●', '#') * filled}{symbol('○', '.') * (size - filled)} {points}"


def _say_board(referee: RippleReferee) -> None:
    status = referee.status()
    owner = f"{status['timeline']}'s timeline" if status["timeline"] else "Base Timeline"
    say(f"{owner}, {STABILITY_LABELS[status['stability']]}: {status['world']['text']}\n")
    width = min(_WIDEST_NAME, max(len(traveler["name"]) for traveler in status["travelers"]))
    for traveler in status["travelers"]:
        marker = ">" if traveler["name"] == status["turn"] else " "
        ripple = _clock(traveler["ripple"], status["rules"]["ripple_per_prime"])
        prime = _clock(traveler["prime"], status["rules"]["prime_to_win"])
        say(f"{marker} {traveler['name']:{width}}  RP {ripple}  PP {prime}  {traveler['totem']}")
        for number, condition in enumerate(traveler["conditions"], 1):
            say(f"      {number}. {condition}")
    _say_next(referee)


def _traveler(word: str) -> Traveler:
    word = word.strip(", ")
    return read_traveler(word) if is_yaml(word) else Traveler(required(word, "name"))


game = GameCommands(command, RippleReferee, _say_next, _say_board)
_who = click.argument("who")


@command.command()
@click.argument("travelers", nargs=-1, metavar="NAME|FILE...")
@click.option("--kit", metavar="SEED", help="Play the Travelers and opening of the kit with this seed on its cover.")
@click.option("--players", type=click.IntRange(2, MAX_TRAVELERS), default=4, help="How many the kit was for.")
@click.option("--base", default="everyday", metavar="TEXT", help="'everyday', 'rolled', or your own Base Timeline.")
@click.option("--gm", default="", metavar="NAME", help="The GM, who takes the winner's seat in the next game.")
@options.without
@starting_options
def start(
    travelers: tuple[str, ...],
    kit: str | None,
    players: int,
    base: str,
    gm: str,
    without_tags: tuple[str, ...],
    name: str | None,
    house: RuleChoice,
    seed: str | None,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Begin a saved game, with Travelers in turn order."""
    if kit is None:
        options.refuse_if_given("without --kit", "players")
    else:
        options.refuse_if_given("with --kit", "base")
    if bool(travelers) == (kit is not None):
        raise click.UsageError("Give either the Travelers' names or --kit SEED.")
    seated = [_traveler(word) for word in travelers]
    rules = Rules.house(house.values("ripple"))
    with RippleReferee.starting(name, seed, packs, RollOptions.of_tags((), without_tags).without_tags) as referee:
        if kit is None:
            referee.start(seated, rules, base, Traveler(gm.strip()))
        else:
            referee.start_from_kit(kit, players, rules, Traveler(gm.strip()))
    game.report(referee, referee.story, as_json, _say_next)


@game.move(click.argument("action", type=click.Choice(ACTIONS, case_sensitive=False)), dice_option)
def act(referee: RippleReferee, action: Action, dice: list[int] | None) -> None:
    """Take an action."""
    referee.act(action, dice)


@game.move()
def end(referee: RippleReferee) -> None:
    """End the turn."""
    referee.end()


@game.move(
    click.option("-n", "count", type=click.IntRange(1, MAX_OFFERS), default=1, help="Offer this many to pick from."),
    click.option("--pick", type=int, metavar="N", help="Take one of those on offer; the others go back."),
    click.option("--nudge", is_flag=True, help="An idea for a player who is stuck."),
    quiet=True,
)
def prompt(referee: RippleReferee, count: int, pick: int | None, nudge: bool) -> None:
    """Deal an encounter for the Traveler whose turn it is."""
    if pick is not None:
        options.refuse_if_given("with --pick", "count", "nudge")
        referee.pick(pick)
    elif nudge:
        options.refuse_if_given("with --nudge", "count")
        referee.nudge()
    else:
        referee.prompt(count)


@game.move(_who, click.option("--ripple", default=0, help="Such as 2 or -1."), click.option("--prime", default=0))
def adjust(referee: RippleReferee, who: str, ripple: int, prime: int) -> None:
    """Give or take points."""
    referee.adjust(who, ripple, prime)


@game.move(_who, click.argument("words", nargs=-1), quiet=True)
def condition(referee: RippleReferee, who: str, words: tuple[str, ...]) -> None:
    """Give a Traveler a condition: your own words, or a dealt one."""
    referee.add_condition(who, " ".join(words))


@game.move(_who, click.argument("number", type=int, required=False), quiet=True)
def clear(referee: RippleReferee, who: str, number: int | None) -> None:
    """Clear one of a Traveler's conditions, or all."""
    referee.clear_condition(who, number)


@game.move(click.argument("mode", type=click.Choice([*MODES, "off"], case_sensitive=False)))
def override(referee: RippleReferee, mode: Mode | Literal["off"]) -> None:
    """Overrule the next roll's advantage, whoever makes it; or take that ruling off."""
    referee.override(None if mode == "off" else mode)


@game.move(click.argument("traveler", metavar="NAME|FILE"))
def seat(referee: RippleReferee, traveler: str) -> None:
    """Seat a latecomer, last in the order."""
    referee.seat(_traveler(traveler))


@game.move(_who)
def remove(referee: RippleReferee, who: str) -> None:
    """Take a Traveler out of the game."""
    referee.remove(who)


@game.move(click.argument("newcomers", nargs=-1, metavar="[NAME|FILE...]"), click.option("--name"), name="next")
def next_game(referee: RippleReferee, newcomers: tuple[str, ...], name: str | None) -> None:
    """After a win: the winner is GM, and their timeline is Base."""
    referee.next_game([_traveler(word) for word in newcomers], name)


@command.command()
@click.option("--travelers", type=int, default=4, show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=_USUAL_SIMULATION, show_default=True)
@click.option("--spend/--no-spend", default=True, help="Whether players Stabilize and Ripple whenever they can pay.")
@house_rules
@options.seed
@options.as_json
def simulate(
    travelers: int,
    games: int,
    spend: bool,
    house: RuleChoice,
    seed: str | None,
    as_json: bool,
) -> None:
    """How long games run, and how fair the seats are."""
    from rollbook.games.ripple import simulate as simulator

    rules = Rules.house(house.values("ripple"))
    with progress("Playing", games, games > _USUAL_SIMULATION) as done:
        found = simulator.simulate(rules, travelers, games, seeded(seed_or_new(seed)), spend, done)
    if as_json:
        say_json(found)
        return
    for unit, spread in (("turns", found["turns"]), ("rolls", found["rolls"])):
        say(f"Half of games end within {spread['median']:g} {unit}, and nine in ten within {spread['p90']}.")
    if found["unfinished"]:
        say(f"{found['unfinished']} were stopped with no winner after {simulator.MAX_ROLLS:,} rolls.")
    tallest = max(bin_["games"] for bin_ in found["histogram"])
    bins = [
        (f"{bin_['from']}-{bin_['to']}", percent(bin_["games"] / games), bar(bin_["games"] / tallest))
        for bin_ in found["histogram"]
    ]
    seats = [(str(seat), percent(share), bar(share)) for seat, share in enumerate(found["seat_wins"], 1)]
    say_columns([("", "", ""), ("Turns", "Games", ""), *bins, ("", "", ""), ("Seat", "Wins", ""), *seats], right=[0, 1])


@click.command("traveler")
@click.option("--name", default="", help="The Traveler's name; rolled if left out.")
@output
@options.seed
@options.packs
def new_traveler(name: str, path: str | None, force: bool, seed: str | None, packs: tuple[str, ...]) -> None:
    """A rolled Ripple-Effect Traveler."""
    library = Library(packs)
    traveler = roll_traveler(library, Roller(library, seeded(seed_or_new(seed))), name=name)
    write_file(path or path_for(traveler.name), traveler_file(traveler), force, "print sheet")
