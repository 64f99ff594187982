import json
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, tell
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.library.library import Library
from rollbook.services import rolling
from rollbook.tables.english import label
from rollbook.tables.model import Table, field_text
from rollbook.tables.roller import Result, RollOptions


@click.command("roll")
@options.what
@click.option("-n", "count", type=click.IntRange(min=1), default=1, metavar="N", help="How many results.")
@options.seed
@click.option("--on", "face", metavar="FACE", help="Look up a roll of real dice.")
@options.filters
@click.option("--set", "settings", multiple=True, metavar="NAME=TEXT", help="Fix what a name or field says.")
@click.option("--repeats/--no-repeats", default=None, help="Roll every table like a die, or deal every one like cards.")
@click.option("--why", is_flag=True, help="Show the rolls behind each result.")
@options.packs
@options.as_json
def command(
    what: tuple[str, ...],
    count: int,
    seed: str | None,
    face: str | None,
    with_tags: tuple[str, ...],
    without_tags: tuple[str, ...],
    settings: tuple[str, ...],
    repeats: bool | None,
    why: bool,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll a table, a generator, dice, or a text with tags.

    \b
      rollbook roll encounter
      rollbook roll 4d6kh3 -n 6
      rollbook roll "You find <a totem> and <2d6> buttons."
    """
    text, seed = " ".join(what), seed_or_new(seed)
    if wrong := [setting for setting in settings if "=" not in setting]:
        raise click.BadParameter(f"write NAME=TEXT, not '{wrong[0]}'.", param_hint="--set")
    given = dict(setting.split("=", 1) for setting in settings)
    library = cache(lambda: Library(packs))
    chosen = RollOptions.of_tags(with_tags, without_tags)._replace(repeats=repeats, why=why)
    results = rolling.results(library, text, seeded(seed), count, chosen, given, _face(face))
    is_dice = bool(rolling.as_dice(text))
    if as_json:
        _say_json(seed, results, why)
    else:
        _say_text(results, not is_dice and "<" not in text and isinstance(library().entry(text), Table), why)


def _face(text: str | None) -> int | None:
    if text is None:
        return None
    from rollbook.dice.faces import read_span

    span = read_span(text.replace(",", "").replace(" ", ""))
    if not span or span[0] != span[1]:
        raise click.BadParameter(f"give the number that you rolled, not '{text}'.", param_hint="--on")
    return span[0]


def _say_text(results: Iterator[Result], columns: bool, why: bool) -> None:
    between = "\n  " if sys.stdout.isatty() else " | "
    tall = False
    for result in results:
        text = result.text
        if columns and result.fields:
            text = between.join(
                [text, *(f"{label(name)}: {field_text(v)}" for name, v in result.fields.items() if v != "")]
            )
        say("\n" + text if tall else text)
        tall = "\n" in text
        if why:
            sys.stdout.flush()
            for line in result.why:
                tell("  " + line)


def _say_json(seed: str, results: Iterator[Result], why: bool) -> None:
    """Written in batches, so that a million results take no more memory than a hundred."""
    lead = f'{{"seed": {json.dumps(seed)}, "results": [\n'
    while batch := list(islice(results, 100)):
        sys.stdout.write(lead + ",\n".join(json.dumps(_data(result, why)) for result in batch))
        lead = ",\n"
    sys.stdout.write("\n]}\n")


def _data(result: Result, why: bool) -> dict[str, object]:
    data: dict[str, object] = {"text": result.text, "fields": result.fields}
    return data | ({} if result.total is None else {"total": result.total}) | ({"why": result.why} if why else {})
