"""The commands that both games have, and how a move is reported."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from rollbook.cli import options
from rollbook.cli.console import say, say_columns, say_json, tell
from rollbook.play.referee import Referee
from rollbook.play.store import Line

Show = Callable[[dict[str, Any]], None]
game_option = click.option("--game", metavar="NAME", help="A saved game other than the current one.")


class DiceFaces(click.ParamType[list[int]]):
    name = "FACES"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[int]:
        words = value.replace(",", " ").split()
        if not words or not all(word.isdecimal() and len(word) < 9 for word in words):
            self.fail(f"give the faces that were rolled, such as 5 or 5,2, not '{value}'.", param, ctx)
        return [int(word) for word in words]


dice_option = click.option("--dice", type=DiceFaces(), help="Your real dice, such as 5,2. Left out, Rollbook rolls.")


class GameCommands:
    """`after_move` and `board` show a status briefly and in full."""

    def __init__(self, group: click.Group, referee: type[Referee], after_move: Show, board: Show) -> None:
        self.group, self.referee, self.after_move, self.board = group, referee, after_move, board
        self._add_shared()

    def report(self, referee: Referee, story: Sequence[Line], as_json: bool, show: Show | None = None) -> None:
        """Call this only once the move is saved: whatever is printed has been kept."""
        if as_json:
            say_json(referee.status() | {"story": [line._asdict() for line in story]})
            return
        for line in story:
            say(f"\n{line.text}" if line.kind in ("turn", "base", "round") else line.text)
        (show or self.after_move)(referee.status())

    def move(
        self, *own: Callable[[Any], Any], name: str | None = None, quiet: bool = False
    ) -> Callable[[Any], click.Command]:
        """Make a command of a function that takes the referee, and may return the lines to show."""

        def decorate(function: Callable[..., Sequence[Line] | None]) -> click.Command:
            @options.together(*own, game_option, options.as_json)
            @wraps(function)
            def run(game: str | None, as_json: bool, **values: Any) -> None:
                with self.referee.moving(game) as referee:
                    lines = function(referee, **values)
                self.report(referee, lines or referee.story, as_json, (lambda status: None) if quiet else None)

            return self.group.command(name or function.__name__.replace("_", "-"))(run)

        return decorate

    def _add_shared(self) -> None:
        @self.group.command()
        @game_option
        @options.as_json
        def status(game: str | None, as_json: bool) -> None:
            """Where the game stands."""
            with self.referee.reading(game) as referee:
                self.report(referee, [], as_json, self.board)

        @self.move(click.argument("steps", type=click.IntRange(min=1), default=1))
        def undo(referee: Referee, steps: int) -> list[Line]:
            """Take back the last step, or several."""
            return referee.undo(steps)

        @self.move(click.argument("words", nargs=-1, required=True), quiet=True)
        def note(referee: Referee, words: tuple[str, ...]) -> None:
            """Add a note to the log."""
            referee.note(" ".join(words))

        @self.group.command()
        @game_option
        @options.as_json
        def log(game: str | None, as_json: bool) -> None:
            """The story so far."""
            with self.referee.reading(game) as referee:
                story = referee.log()
            self.report(referee, story, as_json, lambda status: None)

        @self.group.command()
        @options.as_json
        def games(as_json: bool) -> None:
            """List the saved games, the current one first."""
            found = self.referee.listing()
            if as_json:
                say_json(found)
            elif found:
                say_columns([list(each.values()) for each in found])
            else:
                tell("There is no saved game yet.")

        @self.group.command()
        @click.argument("name")
        @options.packs
        @options.as_json
        def resume(name: str, packs: tuple[str, ...], as_json: bool) -> None:
            """Make a saved game the current one. --pack tells it where a pack has moved to."""
            with self.referee.moving(name) as referee:
                referee.resume(packs)
            self.report(referee, [], as_json, self.board)


def starting_options(*own: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return options.together(
        *own,
        click.option("--name", help="A name for the saved game."),
        options.house_rules,
        options.seed,
        options.packs,
        options.as_json,
    )
