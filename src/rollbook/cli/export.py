import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, tell
from rollbook.formats.exporting import SUFFIXES
from rollbook.services import exporting


@click.command("export")
@click.argument("subjects", nargs=-1, required=True, metavar="ID|PACK|FILE...", shell_complete=options.complete_names)
@click.option("--to", "format_", required=True, type=click.Choice(list(SUFFIXES), case_sensitive=False))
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
    exported = exporting.export(subjects, format_, path, packs, seed, samples)
    if path == "-":
        say(exported.files[path].decode().lstrip("\ufeff").replace("\r\n", "\n").rstrip("\n"))
    else:
        exporting.save(exported, force)
        say("\n".join(exported.files))
    for note in exported.notes:
        tell(note)
