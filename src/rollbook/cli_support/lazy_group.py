"""A group of commands that depend on which games there are."""

from collections.abc import Callable, Iterable

import click


class ListedGroup(click.Group):
    """A group whose commands come from a function, which is called each time that they are needed."""

    def __init__(self, name: str, help: str, commands: Callable[[], Iterable[click.Command]]) -> None:
        super().__init__(name, help=help)
        self._commands = commands

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(str(command.name) for command in self._commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        self.commands = {
            str(command.name): command for command in self._commands()
        }  # click suggests near names from it
        return self.commands.get(cmd_name)
