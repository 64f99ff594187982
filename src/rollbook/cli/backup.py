from datetime import date

import click

from rollbook import disk
from rollbook.cli_support import options
from rollbook.cli_support.console import say
from rollbook.services import backup


@click.command("backup")
@click.option("-o", "--output", "path", type=click.Path(), help="The .zip file to write.")
@options.force
def command(path: str | None, force: bool) -> None:
    """Put your packs, notebooks and saved games in one file, which any Rollbook can restore."""
    path = path or disk.unused(f"rollbook-{date.today()}.zip")
    disk.save(path, backup.make(), overwrite=force)
    say(path)
