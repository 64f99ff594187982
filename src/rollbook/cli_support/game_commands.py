"""The commands that every game with a referee has, and how a move is reported."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Generic, TypeVar

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_columns, say_json, tell
from rollbook.cli_support.house_rules import house_rules
from rollbook.play.referee import Referee
from rollbook.play.store import Line

R = TypeVar("R", bound=Referee)
Move = Callable[..., Sequence[Line] | None]  # takes the referee, and may return the lines to show
_LONGEST_FACE = 8
_STARTS_A_PARAGRAPH = ("turn", "base", "round")


class DiceFaces(click.ParamType[list[int]]):
    name = "FACES"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[int]:
        words = value.replace(",", " ").split()
        if not words or not all(word.isdecimal() and len(word) <= _LONGEST_FACE for word in words):
            self.fail(f"give the faces that were rolled, such as 5 or 5,2, not '{value}'.", param, ctx)
        return [int(word) for word in words]


game_option = click.option("--game", metavar="NAME", help="A saved game other than the current one.")
dice_option = click.option("--dice", type=DiceFaces(), help="Your real dice, such as 5,2. Left out, Rollbook rolls.")
starting_options = options.together(
    click.option("--name", help="A name for the saved game."), house_rules, options.seed, options.packs, options.as_json
)


class GameCommands(Generic[R]):
    """Adds commands to a game's group. `say_next` and `say_board` show where the game stands, briefly and in full."""

    def __init__(
        self, group: click.Group, referee: type[R], say_next: Callable[[R], None], say_board: Callable[[R], None]
    ) -> None:
        self.group = group
        self.referee = referee
        self.say_next = say_next
        self.say_board = say_board
        self._add_shared()
        self._add_housekeeping()

    def report(self, referee: R, story: Sequence[Line], as_json: bool, then: Callable[[R], None] | None) -> None:
        """Print a move. Call this only once it is saved: whatever is printed has been kept."""
        if as_json:
            say_json({**referee.status(), "story": [line._asdict() for line in story]})
            return
        for line in story:
            say(f"\n{line.text}" if line.kind in _STARTS_A_PARAGRAPH else line.text)
        if then:
            then(referee)

    def move(
        self, *parameters: options.Decorator, name: str | None = None, quiet: bool = False
    ) -> Callable[[Move], click.Command]:
        """A decorator that makes a command of a move. A `quiet` one does not say whose turn is next."""

        def decorate(move: Move) -> click.Command:
            @options.together(*parameters, game_option, options.as_json)
            @wraps(move)
            def run(game: str | None, as_json: bool, **values: object) -> None:
                with self.referee.moving(game) as referee:
                    lines = move(referee, **values)
                self.report(referee, lines or referee.story, as_json, None if quiet else self.say_next)

            return self.group.command(name or move.__name__.replace("_", "-"))(run)

        return decorate

    def _add_shared(self) -> None:
        @self.group.command()
        @game_option
        @options.as_json
        def status(game: str | None, as_json: bool) -> None:
            """Where the game stands."""
            with self.referee.reading(game) as referee:
                self.report(referee, [], as_json, self.say_board)

        @self.move(click.argument("steps", type=click.IntRange(min=1), default=1))
        def undo(referee: R, steps: int) -> list[Line]:
            """Take back the last step, or several."""
            return referee.undo(steps)

        @self.move(click.argument("words", nargs=-1, required=True), quiet=True)
        def note(referee: R, words: tuple[str, ...]) -> None:
            """Add a note to the log."""
            referee.note(" ".join(words))

        @self.group.command()
        @game_option
        @options.as_json
        def log(game: str | None, as_json: bool) -> None:
            """The story so far."""
            with self.referee.reading(game) as referee:
                story = referee.log()
            self.report(referee, story, as_json, None)

        @self.group.command()
        @options.as_json
        def games(as_json: bool) -> None:
            """List the saved games, the current one first."""
            summaries = self.referee.listing()
            if as_json:
                say_json([summary._asdict() for summary in summaries])
            elif summaries:
                say_columns(summaries)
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
            self.report(referee, [], as_json, self.say_board)

    def _add_housekeeping(self) -> None:
        @self.group.command()
        @click.argument("name")
        @click.argument("new_name")
        def rename(name: str, new_name: str) -> None:
            """Rename a saved game."""
            self.referee.rename(name, new_name)

        @self.group.command()
        @click.argument("name")
        def delete(name: str) -> None:
            """Delete a saved game. It can be brought back."""
            tell(f'To bring it back: rollbook {self.referee.kind} undelete "{self.referee.delete(name)}"')

        @self.group.command()
        @click.argument("name")
        def undelete(name: str) -> None:
            """Bring back a deleted game."""
            say(self.referee.undelete(name))
