import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click

from rollbook import disk
from rollbook.cli import options
from rollbook.cli.console import say, say_json, tell
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError, clip
from rollbook.games import checking, house
from rollbook.library.library import Library
from rollbook.tables.english import counted

_POLL_SECONDS = 0.3


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path())
@click.option("--watch", is_flag=True, help="Check again on each save, with sample rolls, until Ctrl-C.")
@options.house_rules
@options.packs
@options.as_json
def command(paths: tuple[str, ...], watch: bool, packs: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Find every problem in packs, characters and encounters.

    With no paths, it checks the packs that you have installed.
    """
    rules = house.chosen("d20", values["rules_file"], values["rule_settings"])

    def report(library: Library) -> int:
        sources = checking.sources_to_check(library, paths)
        problems = checking.check(library, sources, rules)
        errors = sum(problem.severity == "error" for problem in problems)
        if as_json:
            say_json({"problems": [problem._asdict() for problem in problems]})
            return errors
        for problem in problems:
            say(f"{problem}\n")
        if watch:
            for name, text in checking.samples(library, sources, seeded(seed_or_new(None))):
                say(f"{name}: {clip(text, 200)}")
        found = (
            f"{counted(errors, 'error')} and {counted(len(problems) - errors, 'warning')}"
            if problems
            else "No problems"
        )
        tell(
            f"{found} in {counted(len(sources), 'file')}."
            if sources
            else f"No packs yet. Yours go in {disk.home('packs')}"
        )
        return errors

    if watch:
        _watch([*packs, *paths], report)
    elif report(Library([*packs, *paths])):
        raise SystemExit(1)


def _watch(paths: list[str], report: Callable[[Library], int]) -> None:
    library, seen = Library(paths), None
    try:
        while True:
            if seen != (seen := [(source.path, source.data) for source in library.sources]):
                tell(f"\n--- {time.strftime('%X')}")
                report(library)
                sys.stdout.flush()
            time.sleep(_POLL_SECONDS)
            with suppress(RollbookError):  # some editors save by removing the file first
                library = Library(paths)
    except KeyboardInterrupt:
        return
