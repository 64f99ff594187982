import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, tell
from rollbook.services import publishing


@click.command("publish")
@click.argument("packs", nargs=-1, metavar="[PACK...]")
@click.option("-o", "--output", "path", required=True, type=click.Path(), metavar="FOLDER|FILE.zip")
@click.option("--id", "site_id", metavar="ID", help="What visitors' saved things follow from one upload to the next.")
@options.force
def command(packs: tuple[str, ...], path: str, site_id: str | None, force: bool) -> None:
    """Make a web site that is Rollbook, with these packs first. It needs no server."""
    publishing.publish(packs, path, force, tell, site_id=site_id)
    say(path)
