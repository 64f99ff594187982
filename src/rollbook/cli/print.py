from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from rollbook import orders
from rollbook.cli import options
from rollbook.cli.console import progress, say, tell
from rollbook.dice.randomness import seed_or_new
from rollbook.printing import output
from rollbook.printing.handout import PAPERS, Style


@click.group("print")
def command() -> None:
    """Make PDFs: kits, sheets, tables, cards and more."""


def document(*own: Callable[[Any], Any]) -> Callable[[Callable[..., Any]], click.Command]:
    """Make a print command of a function that takes an Order, adding the options that all of them share."""

    def decorate(build: Callable[..., Any]) -> click.Command:
        @options.together(
            *own,
            click.option(
                "-o", "--output", "path", type=click.Path(), help="A .pdf or .html file. Default: under build/."
            ),
            click.option(
                "--paper",
                type=click.Choice(list(PAPERS), case_sensitive=False),
                default="letter",
                envvar="ROLLBOOK_PAPER",
            ),
            click.option("--ink-saver", is_flag=True, help="Black lines on white, with no fills."),
            click.option("--fillable", is_flag=True, help="Make blanks and boxes into form fields."),
            click.option("--css", type=click.Path(), help="Your own stylesheet, applied after ours."),
            click.option("--template", type=click.Path(), help="Your own template, in place of ours."),
            options.force,
            options.seed,
            options.packs,
        )
        @wraps(build)
        def run(path: str | None, force: bool, seed: str | None, **values: Any) -> None:
            style = Style(**{name: values.pop(name) for name in Style._fields})
            order = orders.Order(seed=seed_or_new(seed), paper=style.paper, **values)
            options.refuse_if_given("on this document", *orders.without_effect(build.__name__, order))
            handout = build(order)
            with progress("Laying out pages", handout.pages, handout.pages > 20) as on_page:
                written, notes = output.write(handout, style, path, force, on_page)
            for note in notes:
                tell(note)
            say(str(written))

        return command.command(build.__name__)(run)

    return decorate


_count = click.option("-n", "number", type=click.IntRange(min=1), metavar="N", help="How many.")
_blank = click.option("--blank", is_flag=True, help="Leave the characters empty.")
_game = click.argument("subjects", nargs=-1, required=True, type=click.Path(), metavar="ripple|d20|FILE...")
_files = click.argument("subjects", nargs=-1, type=click.Path(), metavar="[FILE...]")
_ids = click.argument(
    "subjects", nargs=-1, required=True, metavar="ID|PACK|FILE...", shell_complete=options.complete_names
)
_rules, _d20 = options.house_rules, options.together(options.setting, options.level)

document(_game, options.players, _blank, _d20, options.without, _rules)(orders.kit)
document(_game, _count, _blank, _d20, options.without, _rules)(orders.sheet)
document(_files, _count, _blank, _rules)(orders.tents)
document(_ids, click.option("--die", help="Fit every table to this die, such as d66 or d20."))(orders.table)
document(_ids, _count, options.filters, _rules)(orders.cards)
document(_game, _rules)(orders.reference)
document(_game, options.setting, options.without, _rules)(orders.screen)
document(_files, click.option("--phone", is_flag=True, help="Pages the size of a phone."), options.without)(
    orders.prompts
)
document(_files, options.players, options.fight, _d20, _rules)(orders.encounter)
document(
    click.argument("subjects", nargs=-1, metavar="[ripple|d20]"),
    click.option("--game", metavar="NAME", help="A saved game other than the current one."),
    click.option("--notes", is_flag=True, help="Include the GM's notes."),
)(orders.recap)
