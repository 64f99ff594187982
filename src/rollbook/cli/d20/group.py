"""The `d20` command, its status view, and what its subcommands share."""

from typing import Any

import click

from rollbook.cli.console import say, say_columns
from rollbook.cli.games import GameCommands
from rollbook.games import house
from rollbook.games.d20.rules import Rules, house_rules
from rollbook.games.d20.stock import Stock
from rollbook.library.library import Library
from rollbook.play.d20_fights import D20Referee


@click.group("d20")
def command() -> None:
    """Referee the d20 game: tasks, points and fights."""


def from_options(values: dict[str, Any]) -> tuple[Stock, Rules]:
    """The stock and rules asked for by --pack, --rule and --rules."""
    rules = house_rules(house.chosen("d20", values["rules_file"], values["rule_settings"]))
    return Stock(Library(values["packs"])), rules


def _say_next(status: dict[str, Any]) -> None:
    if not (fight := status["fight"]):
        return
    if fight["result"]:
        say("\nThe fight is over. 'end' rolls for each of the Fallen, or takes --dice NAME=FACE,NAME=FACE.")
        return
    say(f"\nRound {fight['round']}: {fight['turn']} may {', '.join(fight['actions'])}.")
    for kind, names in fight["targets"].items():
        if names:
            say(f"  {kind.capitalize()} targets: {', '.join(names)}")


def _fighter_line(each: dict[str, Any], turn: str) -> tuple[str, ...]:
    numbers = (
        ("melee", "ranged", "defense") if each["player"] else ("defense",) if each["shield"] else ("defense", "strike")
    )
    notes = [f"{name} {each[name]}" for name in numbers] + [f"pool {each['pool']}"] * (each["pool"] > 1)
    notes += [f"bonus {each['bonus']:+}"] * bool(each["bonus"]) + ["shields the boss"] * each["shield"]
    state = "" if each["state"] == "standing" else each["state"].capitalize()
    return (
        ">" * (each["name"] == turn),
        "" if each["shield"] else str(each["initiative"]),
        each["name"],
        state,
        ", ".join(notes),
    )


def say_board(status: dict[str, Any]) -> None:
    lines = []
    for each in status["party"]:
        ap = f"{each['ap']} AP" + f" ({each['expiring']} will expire)" * bool(each["expiring"])
        notes = ["dead"] * each["dead"] + [f"{each['bonus']:+} on the next roll"] * bool(each["bonus"])
        things = [*notes, *(item["name"] for item in each["items"]), *each["procured"]]
        lines.append((each["name"], ap, f"{each['ip']} of {each['full_ip']} IP", ", ".join(things)))
    say_columns(lines)
    if fight := status["fight"]:
        say(f"\n{fight['title']}. {fight['terrain']}".rstrip())
        for zone in ("melee", "far"):
            say(f"\n{zone.capitalize()} zone")
            say_columns([_fighter_line(each, fight["turn"]) for each in fight["fighters"] if each["zone"] == zone], [1])
        say("\nOrder: " + ", ".join(f["name"] for f in fight["fighters"] if f["state"] != "fallen" and not f["shield"]))
    _say_next(status)


game = GameCommands(command, D20Referee, _say_next, say_board)
who_argument = click.argument("who")
words_argument = click.argument("words", nargs=-1, required=True)
points_type = click.IntRange(-1000, 1000)
bonus_option = click.option("--bonus", type=points_type, default=0, help="Added to this one roll.")
