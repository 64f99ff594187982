from typing import BinaryIO

import click

from rollbook.cli_support.console import say
from rollbook.services import backup


@click.command("restore")
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Add the packs, notebooks and games of a backup to yours. Nothing is replaced."""
    say("\n".join(backup.restore(file.read(backup.MAX_BYTES))))
