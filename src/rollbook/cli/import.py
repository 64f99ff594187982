import sys

import click

from rollbook import disk
from rollbook.cli import options
from rollbook.cli.console import say, say_columns, tell
from rollbook.errors import errors_among, refusal
from rollbook.formats import importing
from rollbook.games import checking
from rollbook.library.finder import installed_as, pack_name, yaml_path
from rollbook.library.library import Library
from rollbook.tables.english import counted
from rollbook.yaml_io.write import save_yaml


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option("-o", "--output", "path", type=click.Path(), help="The pack to write. Default: in your packs folder.")
@click.option(
    "--from",
    "format_",
    type=click.Choice(importing.FORMATS, case_sensitive=False),
    help="Left out, it is told from the file.",
)
@options.force
def command(files: tuple[str, ...], path: str | None, format_: str | None, force: bool) -> None:
    """Turn tables from notes, spreadsheets, Foundry or Tracery into a pack. Give - to paste."""
    if "-" in files and sys.stdin.isatty():
        tell(f"Paste, and then press Enter and {'Ctrl-Z, Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    sources = [
        (name, sys.stdin.buffer.read(disk.MAX_FILE_BYTES + 1) if name == "-" else disk.read_bytes(name))
        for name in files
    ]
    imported = importing.convert(sources, format_)
    if path:
        path = yaml_path(path)
    else:
        name = imported.tables[0][0] if files[0] == "-" else pack_name(files[0])
        path = disk.home("packs", f"{name}.yaml")
        if others := [other for other in installed_as(path) if other != path]:
            raise refusal(f"You already have a pack called '{name}'.", "Give this one another name with -o.", others[0])
    save_yaml(path, imported.text, overwrite=force)
    say_columns([(name, die or "-", counted(rows, "row")) for name, die, rows in imported.tables], right=[2])
    say(path)
    library = Library([path])
    problems = checking.check(library, checking.sources_to_check(library, [path]))
    for problem in (*imported.notes, *problems):
        tell(str(problem))
    tell(
        f"Imported {counted(len(imported.tables), 'table')}."
        + " Those with problems will not roll until they are fixed." * bool(errors_among(problems))
    )
