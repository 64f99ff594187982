import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say_columns, say_json, tell
from rollbook.language.english import counted
from rollbook.library.library import Library
from rollbook.services.showing import summary


@click.command("list")
@click.argument("search", nargs=-1)
@options.packs
@options.as_json
def command(search: tuple[str, ...], packs: tuple[str, ...], as_json: bool) -> None:
    """List the tables and generators, or search them."""
    library = Library(packs)
    words = " ".join(search)
    found = [summary(library, listing) for listing in library.listings(words)]
    for source in library.sources:
        library.warn_if_unreadable(source)
    if not found:
        tell(f"Nothing matches '{words}'. {library.names.suggest(words)}")
    if as_json:
        say_json(found)
    else:
        lines = []
        for line in found:
            size = counted(line["rows"], "row") if line["type"] == "table" else line["type"]
            lines.append((line["id"], size, line["title"]))
        say_columns(lines, right=[1])
