import sys
from functools import cache

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import tell
from rollbook.cli_support.results import say_json, say_text
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.rolling import recent
from rollbook.rolling.options import RollOptions
from rollbook.rolling.tracing import MOST_TRACED
from rollbook.services import rolling, typed_dice
from rollbook.services.campaign import campaign_for
from rollbook.services.rolling import RollRequest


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
@click.option("--keep", is_flag=True, help="Keep each result, and the things in it, in the notebook.")
@options.notebook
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
    keep: bool,
    notebook: str | None,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll a table, a generator, dice, or a text with tags.

    \b
      rollbook roll encounter
      rollbook roll 4d6kh3 -n 6
      rollbook roll "You find <a totem> and <2d6> buttons."
    """
    text, campaign, seed = " ".join(what), campaign_for(seed, notebook, keep), seed_or_new(seed)
    library = cache(lambda: Library(packs))
    chosen = RollOptions.of_tags(with_tags, without_tags)._replace(repeats=repeats, why=why)
    request = RollRequest(text, chosen, given, _face(face), plus)
    told: list[str] = []
    if keep:
        from rollbook.services.notebook import NotebookService

        kept, told = NotebookService(notebook, library, may_be_new=True).roll(request, seeded(seed), count)
        results = recent.remembering(text, kept, packs, notebook)
    else:
        rolled = rolling.results(library, request, seeded(seed), count, campaign)
        results = (
            recent.remembering(text, rolled, packs, notebook) if count <= MOST_TRACED else recent.too_many(text, rolled)
        )
    if as_json:
        say_json(seed, results, why)
    else:
        listing = None if typed_dice.alone(text) or "<" in text else library().names.get(slug(text))
        say_text(results, listing is not None and listing.head["type"] == "table", why)
    sys.stdout.flush()
    for sentence in told:
        tell(sentence)


def _face(text: str | None) -> int | None:
    if text is None:
        return None
    from rollbook.dice.faces import read_span

    span = read_span(text.replace(",", "").replace(" ", ""))
    if not span or span[0] != span[1]:
        raise click.BadParameter(f"give the number that you rolled, not '{text}'.", param_hint="--on")
    return span[0]
