import os

import click

from rollbook.cli_support import options
from rollbook.cli_support.results import say_json, say_text
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.rolling import recent
from rollbook.services import unkept
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.notebook import kept_as


@click.command("reroll")
@click.argument("fields", nargs=-1)
@options.seed
@options.packs
@options.as_json
def command(fields: tuple[str, ...], seed: str | None, packs: tuple[str, ...], as_json: bool) -> None:
    """Change part of the last result, before you keep it.

    A field is rolled again, and FIELD=TEXT is typed over. Whatever was built from it is worked out again.
    With no fields, it rerolls all but the name and what you typed.

    \b
      rollbook reroll totem
      rollbook reroll name=Ada boss.job
    """
    last, seed = recent.last(), seed_or_new(seed)
    campaign = UnopenedNotebook(last.notebook)
    if note := kept_as(campaign.notebook, last.records, last.key):
        hint = f'Change it there: rollbook notebook reroll "{campaign.notebook.name_of(note)}" FIELD'
        raise refusal("The last result is in the notebook.", hint)
    library = Library([*packs, *last.packs])
    typed = {field: text for field, equals, text in (word.partition("=") for word in fields) if equals}
    result = unkept.changed(
        library, last.records, campaign, seeded(seed), [word for word in fields if "=" not in word], typed
    )
    recent.revise(last._replace(records=result.records, packs=[*map(os.path.abspath, packs), *last.packs]))
    if as_json:
        say_json(seed, iter([result]), why=False)
    else:
        listing = library.names.get(last.records[0].source)
        say_text(iter([result]), listing is not None and listing.head["type"] == "table", why=False)
