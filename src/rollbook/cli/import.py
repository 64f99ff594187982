import sys

import click

from rollbook import disk
from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_columns, tell
from rollbook.errors import errors_among, refusal
from rollbook.formats.importing import FORMATS
from rollbook.library.finder import yaml_path
from rollbook.services import importing
from rollbook.tables.english import counted
from rollbook.yaml_io.write import save_yaml


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option("-o", "--output", "path", type=click.Path(), help="The pack to write. Default: in your packs folder.")
@click.option(
    "--from",
    "format_",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Left out, it is told from the file.",
)
@options.force
def command(files: tuple[str, ...], path: str | None, format_: str | None, force: bool) -> None:
    """Turn tables from notes, spreadsheets, Foundry or Tracery into a pack. Give - to paste."""
    if importing.PASTED in files and sys.stdin.isatty():
        tell(f"Paste, and then press Enter and {'Ctrl-Z, Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    imported = importing.read([importing.Upload(name, _contents(name)) for name in files], format_)
    if imported.unchanged:
        raise refusal("A Rollbook file needs no import.", "'rollbook where' says where to put it.", files[0])
    if path:
        path = yaml_path(path)
        save_yaml(path, imported.text, overwrite=force)
    else:
        path = importing.install(imported, replace=force)
    say_columns([(name, die or "-", counted(rows, "row")) for name, die, rows in imported.tables], right=[2])
    say(path)
    problems = importing.problems_in(path)
    for problem in (*imported.notes, *problems):
        tell(str(problem))
    tell(f"Imported {counted(len(imported.tables), 'table')}.")
    if errors_among(problems):
        tell("Those with problems will not roll until they are fixed.")


def _contents(name: str) -> bytes:
    return sys.stdin.buffer.read(disk.MAX_FILE_BYTES + 1) if name == importing.PASTED else disk.read_bytes(name)
