"""The commands for an adventure in play that are not moves."""

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say
from rollbook.cli_support.game_commands import game_option
from rollbook.games.d20.commands.group import command
from rollbook.games.d20.referee.adventures import D20Referee


@command.command()
@click.option("--gone", metavar="NAME", multiple=True, help="Someone who did not survive.")
@options.notebook
@game_option
def keep(gone: tuple[str, ...], notebook: str | None, game: str | None) -> None:
    """Keep the adventure's loose end and survivors in the notebook, for 'new adventure --from'."""
    from rollbook.games.d20.adventure import keeping

    with D20Referee.reading(game) as referee:
        adventure, progress = referee.adventure, referee.so_far
    say(keeping.keep(adventure, progress, referee.playing, gone, notebook))
