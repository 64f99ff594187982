import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, tell
from rollbook.services import publishing


@click.command("publish")
@click.argument("packs", nargs=-1, metavar="[PACK...]")
@click.option("-o", "--output", "path", required=True, type=click.Path(), metavar="FOLDER|FILE.zip")
@options.force
def command(packs: tuple[str, ...], path: str, force: bool) -> None:
    """Make a web site that is Rollbook, with these packs first. It needs no server."""
    publishing.publish(packs, path, force, tell)
    say(path)
