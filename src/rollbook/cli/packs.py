import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_columns, say_json, tell
from rollbook.services import links, packs
from rollbook.user_files import deleted, installed, renaming

_name = click.argument("name")


@click.group("packs", invoke_without_command=True)
@options.as_json
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """List your packs; add, switch off, rename or delete one."""
    if ctx.invoked_subcommand:
        options.refuse_if_given("except in the list", "as_json")
        return
    found = packs.summaries()
    if as_json:
        say_json([pack._asdict() for pack in found])
    elif found:
        say_columns([(pack.name, "on" if pack.on else "off", pack.title) for pack in found])
    else:
        tell("You have no packs yet. 'rollbook new pack' starts one.")


@command.command()
@click.argument("what", metavar="PATH|LINK")
def add(what: str) -> None:
    """Copy a pack's file or folder to your packs, or keep one that came in a link."""
    for added in packs.add(what):
        say(str(added))


@command.command()
@_name
def on(name: str) -> None:
    """Switch a pack on."""
    say(f"'{installed.switch(name, True)}' is on.")


@command.command()
@_name
def off(name: str) -> None:
    """Switch a pack off. It is kept, but nothing rolls it."""
    say(f"'{installed.switch(name, False)}' is off.")


@command.command()
@_name
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Rename a pack, also in your tags, characters and pins."""
    say(str(renaming.rename_pack(name, new_name)))


@command.command()
@_name
def delete(name: str) -> None:
    """Move a pack to your deleted files."""
    name = deleted.delete_pack(name)
    say(f"'{name}' is deleted. 'rollbook packs undelete {name}' brings it back.")


@command.command()
@click.argument("name", required=False)
def undelete(name: str | None) -> None:
    """Bring back what was deleted or replaced. Without a name, it lists all that."""
    if name:
        say(deleted.bring_back(name).said)
    elif found := deleted.listing():
        say_columns([(entry.name, entry.when, f"or as '{entry.id}'") for entry in found])
    else:
        tell("Nothing has been deleted.")


@command.command()
@_name
@click.option("--site", required=True, metavar="ADDRESS", help="A published Rollbook, which will open the link.")
def link(name: str, site: str) -> None:
    """Make a link that holds a pack."""
    made = links.link_to(installed.find(name).entries, site)
    say(made.address)
    tell("\n  ".join(["It carries, without comments:", *made.contents]))
