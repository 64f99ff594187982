"""The d20 game's commands."""

from rollbook.games.d20.commands import campaign, fights, files, party, tasks  # noqa: F401 (each adds its commands)
from rollbook.games.d20.commands.group import command

__all__ = ["command"]

for _name in ("gain", "reward", "bonus"):  # so that -2 is a number, not an option
    command.commands[_name].context_settings["ignore_unknown_options"] = True
