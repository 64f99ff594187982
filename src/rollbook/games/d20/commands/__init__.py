"""The d20 game's commands."""

from rollbook.games.d20.commands import adventures, campaign, files, tasks  # noqa: F401 (each adds its commands)
from rollbook.games.d20.commands.group import command

__all__ = ["command"]
