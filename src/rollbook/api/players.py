"""The players at the table, for bots and scripts."""

from typing import Any

from rollbook.services import players


class Players:
    """What `rollbook players` does. A page that is being served follows each change."""

    def status(self) -> dict[str, Any]:
        """What `players --json` prints."""
        return players.status()

    def open(self) -> None:
        players.set_door("open")

    def pause(self) -> None:
        players.set_door("paused")

    def close(self) -> None:
        players.set_door("closed")

    def free(self, name: str | None = None) -> None:
        """A seat, or with no name, all of them."""
        players.free(name)

    def roll(self, dice: str) -> str:
        """The GM's roll, for the table to see. Gives its outcome."""
        return players.roll_in_the_open(dice).outcome

    def undo(self) -> None:
        """Take back the last open roll."""
        players.take_back_a_roll()

    def show(self, name: str | None = None) -> None:
        """Put a revealed note on the table screen; or with no name, take it off."""
        from rollbook.services.notebook import NotebookService

        NotebookService().show_at_the_table(name)

    def away(self, *, back: bool = False) -> None:
        players.set_game_away(not back)
