import os
import sys
from collections.abc import Sequence

import click

from rollbook import disk
from rollbook.cli_support import options
from rollbook.cli_support.console import progress, say, say_columns, tell
from rollbook.cli_support.new_files import save
from rollbook.errors import did_you_mean, errors_among, refusal
from rollbook.formats.model import FORMATS, ImportedTable
from rollbook.formats.overrules import EVERY, LAYOUTS, Overrules
from rollbook.formats.uploads import MAX_BOOK_BYTES, Upload, is_pdf, page_ranges
from rollbook.language.english import counted
from rollbook.library import finder
from rollbook.services import import_files, importing
from rollbook.services.importing import PASTED, ImportRequest

_PAGES_WORTH_A_BAR = 10


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option("-o", "--output", "path", type=click.Path(), help="The pack to write. Default: in your packs folder.")
@click.option(
    "--from", "format_", type=click.Choice(FORMATS, case_sensitive=False), help="Left out, it is told from the file."
)
@click.option("--pages", default="", metavar="PAGES", help="Of a PDF, such as 12-14,20. Default: all of them.")
@click.option("--encoding", default="", help="For text that is not Unicode or Windows-1252, such as cp1251.")
@click.option(
    "--take", multiple=True, metavar="WHICH", help="Take a list or table that was skipped: its number or title, or all."
)
@click.option("--skip", multiple=True, metavar="WHICH", help="Leave out a list or table.")
@click.option("--layout", "layouts", multiple=True, metavar="[WHICH=]LAYOUT", help=f"One of: {', '.join(LAYOUTS)}.")
@click.option("--die", "dice", multiple=True, metavar="[WHICH=]DIE", help="The die, such as 2d6.")
@click.option(
    "--weights", multiple=True, metavar="[WHICH=]COLUMN", help="The header or number of the weights' column, or none."
)
@click.option("--roll-dice", "rolls_dice", is_flag=True, help='Roll the dice in a row such as "2d6 geese".')
@options.force
def command(
    files: tuple[str, ...],
    path: str | None,
    format_: str | None,
    pages: str,
    encoding: str,
    take: tuple[str, ...],
    skip: tuple[str, ...],
    layouts: tuple[str, ...],
    dice: tuple[str, ...],
    weights: tuple[str, ...],
    rolls_dice: bool,
    force: bool,
) -> None:
    """Turn tables from PDFs, notes, pages, spreadsheets and other tools into a pack. Give a folder for a vault, or - to paste."""
    overrules = Overrules(
        take,
        skip,
        _by_table([layout.lower() for layout in layouts]),
        _by_table(dice),
        _by_table(weights),
        rolls_dice=rolls_dice,
    )
    for layout in overrules.layouts.values():
        if layout not in LAYOUTS:
            raise refusal(
                f"There is no layout '{layout}'.", did_you_mean(layout, LAYOUTS, f"They are: {', '.join(LAYOUTS)}.")
            )
    ranges = page_ranges(pages)
    if PASTED in files and sys.stdin.isatty():
        tell(f"Paste, and then press Enter and {'Ctrl-Z, Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    uploads = [upload for name in files for upload in _uploads(name)]
    name = finder.pack_name(os.path.abspath(files[0])) if os.path.isdir(files[0]) else ""
    request = ImportRequest(uploads, format_, encoding, overrules, name, ranges)
    _read_pages(request)
    imported = importing.read(request)
    if imported.unchanged:
        raise refusal("A Rollbook file needs no import.", "'rollbook packs add' copies a pack to yours.", files[0])
    path = finder.yaml_path(path) if path else importing.usual_path(imported)
    save(path, imported.text, force)
    say_columns(
        [(table.name, table.die or "-", counted(table.rows, "row"), _remarks(table)) for table in imported.tables],
        right=[2],
    )
    say(path)
    problems = importing.problems_in(path)
    for problem in (*imported.notes, *problems):
        tell(str(problem))
    doubtful = [table for table in imported.tables if table.doubts]
    for table in doubtful:
        for doubt in table.doubts:
            remedy = f"\n  {doubt.remedy.words}: add {doubt.remedy.option} --force." if doubt.remedy else ""
            tell(f"'{table.name}' is doubtful. {doubt.words}{remedy}")
    of_which = f", of which {len(doubtful):,} may be read wrong" if doubtful else ""
    tell(f"Imported {counted(len(imported.tables), 'table')}{of_which}.")
    if errors_among(problems):
        tell("Those with problems will not roll until they are fixed.")


def _read_pages(request: ImportRequest) -> None:
    steps = importing.read_pages(request)
    if first := next(steps, None):
        with progress(f"Reading {first.total:,} pages", first.total, long=first.total > _PAGES_WORTH_A_BAR) as show:
            for step in steps:
                show(step.done)


def _remarks(table: ImportedTable) -> str:
    return "; ".join(
        filter(None, ["doubtful" if table.doubts else "", table.page and f"page {table.page}", table.decisions])
    )


def _by_table(typed: Sequence[str]) -> dict[str, str]:
    pairs = [text.split("=", 1) if "=" in text else (EVERY, text) for text in typed]
    return {which.strip(): value.strip() for which, value in pairs}


def _uploads(name: str) -> list[Upload]:
    if name != PASTED:
        return import_files.uploads_at(name)
    data = sys.stdin.buffer.read(disk.MAX_FILE_BYTES + 1)
    if is_pdf(name, data):
        data += sys.stdin.buffer.read(MAX_BOOK_BYTES)
    return [Upload.of(name, data)]
