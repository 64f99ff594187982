"""The command line: a module for each command, loaded only when it is called."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from rollbook import games
from rollbook.cli_support.console import tell, telling_warnings
from rollbook.errors import RollbookError, did_you_mean

_BEFORE_GAMES = ("roll", "reroll", "notebook", "list", "show", "odds", "check", "new", "print", "import", "export")
_AFTER_GAMES = ("serve", "players", "packs", "publish", "backup", "restore", "where")


class _Rollbook(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_BEFORE_GAMES, *games.REGISTRY, *_AFTER_GAMES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in games.REGISTRY:
            return games.load(cmd_name).command()
        if cmd_name not in self.list_commands(ctx):
            if ctx.resilient_parsing:
                return None
            hint = did_you_mean(cmd_name, self.list_commands(ctx), f"To roll it, use: rollbook roll {cmd_name}")
            ctx.fail(f"There is no command '{cmd_name}'. {hint}")
        command: click.Command = import_module(f"rollbook.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            with telling_warnings():
                super().invoke(ctx)
            sys.stdout.flush()
        except RollbookError as error:
            tell(str(error))
            ctx.exit(1)
        except OSError as error:
            # Standard output may be what failed. Point it elsewhere, or Python would try it again on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            if not isinstance(error, BrokenPipeError):
                tell(f"{error.filename or 'Cannot go on'}: {error.strerror}.")
                ctx.exit(1)


@click.group(cls=_Rollbook, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="rollbook")
def rollbook() -> None:
    """Random tables, referees and paper for game masters.

    Try: rollbook roll encounter
    """


def main() -> None:
    gc.set_threshold(50_000)  # importing, compiling and layout make many objects and little garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, a stream would use the local code page, which turns other scripts into "?".
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        rollbook(prog_name="rollbook")
    finally:
        gc.freeze()  # so that Python does not search every object for garbage on its way out
