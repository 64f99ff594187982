import json
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say_styled, tell
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.language.english import label
from rollbook.language.model import field_text
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Result
from rollbook.services import rolling, typed_dice
from rollbook.services.rolling import RollRequest

_BATCH = 100  # results are written this many at a time, so that a million take no more memory


@click.command("roll")
@options.what
@click.option("-n", "count", type=click.IntRange(min=1), default=1, metavar="N", help="How many results.")
@options.seed
@click.option("--on", "face", metavar="FACE", help="Look up a roll of real dice.")
@options.filters
@options.plus
@options.given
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
    plus: int,
    given: dict[str, str],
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
    library = cache(lambda: Library(packs))
    chosen = RollOptions.of_tags(with_tags, without_tags)._replace(repeats=repeats, why=why)
    results = rolling.results(library, RollRequest(text, chosen, given, _face(face), plus), seeded(seed), count)
    if as_json:
        _say_json(seed, results, why)
    else:
        listing = None if typed_dice.alone(text) or "<" in text else library().names.get(slug(text))
        _say_text(results, listing is not None and listing.head["type"] == "table", why)


def _face(text: str | None) -> int | None:
    if text is None:
        return None
    from rollbook.dice.faces import read_span

    span = read_span(text.replace(",", "").replace(" ", ""))
    if not span or span[0] != span[1]:
        raise click.BadParameter(f"give the number that you rolled, not '{text}'.", param_hint="--on")
    return span[0]


def _with_columns(result: Result, between: str) -> str:
    columns = (f"{label(name)}: {field_text(value)}" for name, value in result.fields.items() if value != "")
    return between.join([result.text, *columns])


def _say_text(results: Iterator[Result], is_table: bool, why: bool) -> None:
    in_terminal = sys.stdout.isatty()
    between = "\n  " if in_terminal else " | "
    lines: list[str] = []
    after_a_tall_one = False
    try:
        for result in results:
            shown = result.styled if in_terminal and result.styled else result
            text = _with_columns(shown, between) if is_table and shown.fields else shown.text
            lines.append("\n" + text if after_a_tall_one else text)
            after_a_tall_one = "\n" in text
            if why or len(lines) == _BATCH:
                say_styled("\n".join(lines))
                lines.clear()
            if why:
                sys.stdout.flush()
                for line in result.why:
                    tell("  " + line)
    finally:
        if lines:
            say_styled("\n".join(lines))


def _say_json(seed: str, results: Iterator[Result], why: bool) -> None:
    lead = f'{{"seed": {json.dumps(seed)}, "results": [\n'
    while batch := list(islice(results, _BATCH)):
        sys.stdout.write(lead + ",\n".join(json.dumps(_data(result, why)) for result in batch))
        lead = ",\n"
    sys.stdout.write("\n]}\n")


def _data(result: Result, why: bool) -> dict[str, object]:
    data: dict[str, object] = {"text": result.text, "fields": result.fields}
    if result.styled:
        data["markdown"] = result.markdown
    if result.total is not None:
        data["total"] = result.total
    if result.success is not None:
        data["success"] = result.success
    if why:
        data["why"] = result.why
    return data
