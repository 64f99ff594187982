import click

from rollbook import disk
from rollbook.cli_support.console import say


@click.command("where")
def command() -> None:
    """Print the folder for your own packs."""
    say(disk.home("packs"))
