import click

from rollbook.cli import options
from rollbook.cli.console import say_columns, say_json, tell
from rollbook.library.library import Library
from rollbook.tables.english import counted


@click.command("list")
@click.argument("search", nargs=-1)
@options.packs
@options.as_json
def command(search: tuple[str, ...], packs: tuple[str, ...], as_json: bool) -> None:
    """List the tables and generators, or search them."""
    library = Library(packs)
    words = " ".join(search)
    found = [library.summary(listing) for listing in library.listings(words)]
    for source in library.sources:
        library.warn_if_unreadable(source)
    if not found:
        tell(f"Nothing matches '{words}'. {library.names.suggest(words)}")
    if as_json:
        say_json(found)
    else:
        sizes = [counted(each["rows"], "row") if each["type"] == "table" else "generator" for each in found]
        say_columns([(each["id"], size, each["title"]) for each, size in zip(found, sizes, strict=True)], right=[1])
