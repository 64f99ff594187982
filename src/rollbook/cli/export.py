import click

from rollbook import disk
from rollbook.cli import options
from rollbook.cli.console import say, tell
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.formats import exporting
from rollbook.library import selection


@click.command("export")
@click.argument("subjects", nargs=-1, required=True, metavar="ID|PACK|FILE...", shell_complete=options.complete_names)
@click.option("--to", "format_", required=True, type=click.Choice(list(exporting.SUFFIXES), case_sensitive=False))
@click.option("-o", "--output", "path", type=click.Path(allow_dash=True), default="-", help="Left out, it is printed.")
@click.option(
    "-n", "samples", type=click.IntRange(1, 10_000), default=100, help="How many results of a generator to pre-roll."
)
@options.force
@options.seed
@options.packs
def command(
    subjects: tuple[str, ...],
    format_: str,
    path: str,
    samples: int,
    force: bool,
    seed: str | None,
    packs: tuple[str, ...],
) -> None:
    """Write tables for Obsidian, a spreadsheet, Foundry, Roll20 or Tracery."""
    library = selection.library_for(subjects, packs)
    files, notes = exporting.export(
        library, selection.select(library, subjects), format_, path, seeded(seed_or_new(seed)), samples
    )
    if path == "-":
        say(files[path].lstrip("\ufeff").replace("\r\n", "\n").rstrip("\n"))
    else:
        for name in () if force else files:
            disk.require_new(name)
        for name, text in files.items():
            disk.save(name, text.encode(), overwrite=force)
            say(name)
    for note in notes:
        tell(note)
