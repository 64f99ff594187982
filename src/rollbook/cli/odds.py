from collections.abc import Sequence
from fractions import Fraction
from typing import cast

import click

from rollbook.cli.show import inputs_line
from rollbook.cli_support import options
from rollbook.cli_support.console import bar, percent, say, say_columns, say_json
from rollbook.dice.odds import EXPLOSION_DEPTH
from rollbook.errors import clip
from rollbook.language.english import counted, listed
from rollbook.library.library import Library
from rollbook.rolling.options import RollOptions
from rollbook.services.odds import DiceOdds, EntryOdds, NotebookUsed, VarietyData, odds
from rollbook.services.rolling import RollRequest

_LONGEST_TEXT = 48
_LONGEST_FRACTION = 45
_MOST_RESULTS_SHOWN = 30
_LARGEST_DECIMAL = 10**15


@click.command("odds")
@options.what
@click.option("--depth", type=click.IntRange(0, 100), default=EXPLOSION_DEPTH, help="How often a die may explode.")
@options.plus
@options.given
@options.filters
@options.notebook
@options.packs
@options.as_json
def command(
    what: tuple[str, ...],
    depth: int,
    plus: int,
    given: dict[str, str],
    with_tags: tuple[str, ...],
    without_tags: tuple[str, ...],
    notebook: str | None,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Exact chances for dice or a table; how varied a generator is."""
    request = RollRequest(" ".join(what), RollOptions.of_tags(with_tags, without_tags), given, plus=plus)
    data = odds(lambda: Library(packs), request, depth, notebook)
    if "outcomes" not in data:
        options.refuse_if_given("on a table", "depth")
    if as_json:
        say_json(data)
        return
    if "notebook" in data:
        say(_notebook_line(data["notebook"]))
    if "outcomes" in data:
        _say_dice(cast(DiceOdds, data))
    else:
        _say_entry(data)


def _notebook_line(used: NotebookUsed) -> str:
    known = [f"{number:,} known from {generator}" for generator, number in used["known"].items()]
    return f"With the notebook '{used['name']}', which has {listed(known)}. --notebook changes that."


def _share(chance: str) -> float:
    above, below = chance.split("/")
    return int(above) / int(below)


def _chance(chance: str) -> tuple[str, str]:
    """A chance as a fraction and as a percentage. A fraction too long to read is left to `--json`."""
    return chance if len(chance) <= _LONGEST_FRACTION else "", percent(_share(chance))


def _say_chances(texts: Sequence[tuple[str, str]]) -> None:
    top = max(_share(chance) for _, chance in texts)
    say_columns(
        [(clip(text, _LONGEST_TEXT), *_chance(chance), bar(_share(chance) / top)) for text, chance in texts], [1, 2]
    )


def _say_entry(data: EntryOdds) -> None:
    if data["inputs"]:
        say(inputs_line(data))
    if rows := [(row["text"], row["chance"]) for row in data["rows"] if row["chance"]]:
        _say_chances(rows)
    if results := data.get("results"):
        say(f"\nExactly {counted(len(results), 'result')}, the likeliest first:".lstrip("" if rows else "\n"))
        _say_chances([(result["text"], result["chance"]) for result in results[:_MOST_RESULTS_SHOWN]])
        if len(results) > _MOST_RESULTS_SHOWN:
            say("--json has them all.")
    if "variety" in data:
        _say_variety(data["variety"], is_counted=bool(results))


def _say_dice(data: DiceOdds) -> None:
    top = max(_share(outcome["chance"]) for outcome in data["outcomes"])
    lines = [
        (
            str(outcome["value"]),
            *_chance(outcome["chance"]),
            percent(_share(outcome["at_least"])),
            bar(_share(outcome["chance"]) / top),
        )
        for outcome in data["outcomes"]
    ]
    say_columns([("Total", "Chance", "", "At least", ""), *lines], right=[0, 1, 2, 3])
    mean = Fraction(data["mean"])
    say(f"Average: {f'{float(mean):,.2f}' if abs(mean) < _LARGEST_DECIMAL else round(mean)}")
    if data["depth"] is not None:
        say(f"Explosions are followed to a depth of {data['depth']}; --depth changes that.")


def _say_variety(found: VarietyData, is_counted: bool) -> None:
    if not is_counted:
        say("Possible results: " + (f"up to {found['results']:,}" if found["results"] else "more than can be counted"))
    say(f"In {counted(found['sample'], 'sample roll')}:")
    repeat = found["first_repeat"]
    say(f"  a repeat came after about {counted(repeat, 'roll')}" if repeat else "  no result came twice")
    if found["dominant"]:
        say("  the rows that came up most were:")
    for row in found["dominant"]:
        say(f"    {row['share']:6.1%}  {row['table']}: {clip(row['text'])}")
