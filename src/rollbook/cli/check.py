import sys
import time
from collections.abc import Callable
from contextlib import suppress

import click

from rollbook import disk
from rollbook.checking.packs import built_in_namesakes
from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_json, tell
from rollbook.cli_support.house_rules import house_rules
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError, clip, errors_among
from rollbook.language.english import counted
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.services import checking

_POLL_SECONDS = 0.3
_LONGEST_SAMPLE = 200


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path())
@click.option("--watch", is_flag=True, help="Check again on each save, with sample rolls, until Ctrl-C.")
@house_rules
@options.packs
@options.as_json
def command(paths: tuple[str, ...], watch: bool, house: RuleChoice, packs: tuple[str, ...], as_json: bool) -> None:
    """Find every problem in packs, characters, encounters and adventures.

    With no paths, it checks the packs that you have installed.
    """

    def report(library: Library) -> int:
        """Print what is wrong, and give the number of errors."""
        sources = checking.sources_to_check(library, paths)
        problems = checking.check(library, sources, house)
        errors = len(errors_among(problems))
        notes = built_in_namesakes(library, sources)
        if as_json:
            say_json({"problems": [problem._asdict() for problem in problems], "notes": notes})
            return errors
        for problem in problems:
            say(f"{problem}\n")
        if watch:
            for sample in checking.samples(library, sources, seeded(seed_or_new(None))):
                say(f"{sample.id}: {clip(sample.text, _LONGEST_SAMPLE)}")
        files = counted(len(sources), "file")
        if not sources:
            tell(f"No packs yet. Yours go in {disk.home('packs')}")
        elif problems:
            tell(f"{counted(errors, 'error')} and {counted(len(problems) - errors, 'warning')} in {files}.")
        else:
            tell(f"No problems in {files}.")
        for note in notes:
            tell(f"Note: {note}")
        return errors

    if watch:
        _watch([*packs, *paths], report)
    elif report(Library([*packs, *paths])):
        raise SystemExit(1)


def _watch(paths: list[str], report: Callable[[Library], int]) -> None:
    library, seen = Library(paths), None
    try:
        while True:
            contents = [(source.path, source.data) for source in library.sources]
            if contents != seen:
                seen = contents
                tell(f"\n--- {time.strftime('%X')}")
                report(library)
                sys.stdout.flush()
            time.sleep(_POLL_SECONDS)
            with suppress(RollbookError):  # some editors save by removing the file first
                library = Library(paths)
    except KeyboardInterrupt:
        return
