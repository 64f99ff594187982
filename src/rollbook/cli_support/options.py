"""Options and arguments that several commands share."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from rollbook.errors import RollbookError, refusal
from rollbook.library.library import Library

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]  # one of click's, which adds an option or an argument


def together(*decorators: Decorator) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


packs = click.option("--pack", "packs", multiple=True, type=click.Path(), help="Also load this pack file or folder.")
seed = click.option("--seed", help="Any text. The same seed gives the same results.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
force = click.option("--force", is_flag=True, help="Replace the file if it exists.")
without = click.option("--without", "without_tags", multiple=True, metavar="TAG", help="Leave out rows with this tag.")
filters = together(
    click.option(
        "--with", "with_tags", multiple=True, metavar="TAG", help="Only rows with this tag; a,b means either."
    ),
    without,
)


def _assignments(ctx: click.Context, param: click.Parameter, typed: Sequence[str]) -> dict[str, str]:
    if wrong := [assignment for assignment in typed if "=" not in assignment]:
        raise click.BadParameter(f"write NAME=TEXT, not '{wrong[0]}'.")
    return dict(assignment.split("=", 1) for assignment in typed)


given = click.option(
    "--set",
    "given",
    multiple=True,
    metavar="NAME=TEXT",
    callback=_assignments,
    help="Give an input, or fix a name or field.",
)
plus = click.option(
    "--plus", type=int, default=0, metavar="N", help="Add this to the table's own die. It may be negative."
)


def refuse_if_given(reason: str, *names: str) -> None:
    """Refuse options that were typed but could have no effect. `names` are their parameters' names."""
    context = click.get_current_context()
    for parameter in context.command.params:
        typed = context.get_parameter_source(str(parameter.name)) == click.ParameterSource.COMMANDLINE
        if typed and parameter.name in names:
            raise refusal(f"{parameter.opts[-1]} has no effect {reason}.", "Leave it out.")


def complete_names(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    try:
        listings = Library(ctx.params.get("packs") or ()).listings()
    except RollbookError:
        return []
    names = {name for listing in listings for name in (listing.id, listing.name)}
    return sorted(name for name in names if name.startswith(incomplete.lower()) and re.fullmatch(r"[\w/-]+", name))


what = click.argument("what", nargs=-1, required=True, shell_complete=complete_names)
notebook = click.option("--notebook", metavar="NAME", help="Use this notebook, and not the open one.")
