from fractions import Fraction
from typing import Any

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import bar, percent, say, say_columns, say_json
from rollbook.dice.odds import EXPLOSION_DEPTH
from rollbook.errors import clip
from rollbook.library.library import Library
from rollbook.services.odds import odds
from rollbook.tables.english import counted


@click.command("odds")
@options.what
@click.option("--depth", type=click.IntRange(0, 100), default=EXPLOSION_DEPTH, help="How often a die may explode.")
@options.packs
@options.as_json
def command(what: tuple[str, ...], depth: int, packs: tuple[str, ...], as_json: bool) -> None:
    """Exact chances for dice or a table; how varied a generator is."""
    data = odds(lambda: Library(packs), " ".join(what), depth)
    if "outcomes" not in data:
        options.refuse_if_given("on a table", "depth")
    if as_json:
        say_json(data)
        return
    if "outcomes" in data:
        _say_dice(data)
    elif data["rows"]:
        top = max(_share(row["chance"]) for row in data["rows"])
        say_columns(
            [
                (clip(row["text"], 48), *_chance(row["chance"]), bar(_share(row["chance"]) / top))
                for row in data["rows"]
            ],
            [1, 2],
        )
    if "variety" in data:
        _say_variety(data["variety"])


def _share(chance: str) -> float:
    above, below = chance.split("/")
    return int(above) / int(below)


def _chance(chance: str) -> tuple[str, str]:
    """A fraction too long to read is left to `--json`."""
    return chance if len(chance) <= 45 else "", percent(_share(chance))


def _say_dice(data: dict[str, Any]) -> None:
    top = max(_share(each["chance"]) for each in data["outcomes"])
    lines = [
        (
            str(each["value"]),
            *_chance(each["chance"]),
            percent(_share(each["at_least"])),
            bar(_share(each["chance"]) / top),
        )
        for each in data["outcomes"]
    ]
    say_columns([("Total", "Chance", "", "At least", ""), *lines], right=[0, 1, 2, 3])
    mean = Fraction(data["mean"])
    say(f"Average: {f'{float(mean):,.2f}' if abs(mean) < 10**15 else round(mean)}")
    if data["depth"] is not None:
        say(f"Explosions are followed to a depth of {data['depth']}; --depth changes that.")


def _say_variety(found: dict[str, Any]) -> None:
    say("Possible results: " + (f"up to {found['results']:,}" if found["results"] else "more than can be counted"))
    say(f"In {counted(found['sample'], 'sample roll')}:")
    repeat = found["first_repeat"]
    say(f"  a repeat came after about {counted(repeat, 'roll')}" if repeat else "  no result came twice")
    if found["dominant"]:
        say("  the rows that came up most were:")
    for each in found["dominant"]:
        say(f"    {each['share']:6.1%}  {each['table']}: {clip(each['text'])}")
