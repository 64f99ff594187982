"""Ripple-Effect's commands."""

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import bar, percent, progress, say, say_columns, say_json, symbol
from rollbook.cli_support.game_commands import GameCommands
from rollbook.cli_support.house_rules import house_rules
from rollbook.cli_support.new_files import output, path_for, write_file
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.ripple.moves import MOVES
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import STABILITY_LABELS, Rules
from rollbook.games.ripple.traveler import roll_traveler
from rollbook.games.ripple.traveler_file import traveler_file
from rollbook.games.ripple.words import mode_phrase
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.rolling.recent import remember_records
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
    say(referee.what_now())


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


GameCommands(command, MOVES, _say_next, _say_board)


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
    remember_records(traveler.as_result())
