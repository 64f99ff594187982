import sys

import click

from rollbook import disk
from rollbook.cli_support.console import say, tell
from rollbook.notebook import shelf


@click.command("where")
@click.argument("what", type=click.Choice(["packs", "notebook"]), required=False)
def command(what: str | None) -> None:
    """Print the folder for your own packs, or that of the open notebook."""
    say(shelf.opened().folder if what == "notebook" else disk.home("packs"))
    if what is None:  # apart from the path, which a script may be reading
        sys.stdout.flush()
        notebook = shelf.opened()
        tell(f"The notebook '{notebook.name}' is in {notebook.folder}")
