"""The commands of a game with a referee: one for each of its moves, and those that look after saved games."""

from collections.abc import Callable, Sequence
from typing import Generic

import click

from rollbook.cli_support import move_options, options
from rollbook.cli_support.console import say, say_columns, say_json, tell
from rollbook.cli_support.house_rules import house_rules
from rollbook.play.house_rules import RuleChoice
from rollbook.play.moves import Move, Moves, R, Values, WrongCallError
from rollbook.play.store import Line
from rollbook.rolling.recent import remember_records

_STARTS_A_PARAGRAPH = ("turn", "base", "round")

game_option = click.option("--game", metavar="NAME", help="A saved game other than the current one.")


class GameCommands(Generic[R]):
    """Adds commands to a game's group. `say_next` and `say_board` show where the game stands, briefly and in full."""

    def __init__(
        self, group: click.Group, moves: Moves[R], say_next: Callable[[R], None], say_board: Callable[[R], None]
    ) -> None:
        self.group = group
        self.referee = moves.referee
        self.say_board = say_board
        self._shown = {"nothing": None, "next": say_next, "board": say_board}
        self._add_start(moves)
        for move in moves.by_name.values():
            self._add_move(move)
        self._add_shared()
        self._add_housekeeping()

    def report(self, referee: R, story: Sequence[Line], as_json: bool, then: Callable[[R], None] | None) -> None:
        """Print a move. Call this only once it is saved: whatever is printed has been kept."""
        remember_records(*referee.results)
        if as_json:
            say_json({**referee.status(), "story": [line._asdict() for line in story]})
            return
        for line in story:
            say(f"\n{line.text}" if line.kind in _STARTS_A_PARAGRAPH else line.text)
        if then:
            then(referee)

    def play(self, move: Move, typed: Values, game: str | None, as_json: bool) -> None:
        values = move_options.values_of(move, typed)
        with self.referee.moving(game) as referee:
            move.make(referee, values)
        self.report(referee, referee.lines, as_json, self._shown[move.shows])

    def _add_move(self, move: Move) -> None:
        # This lets -2 be a number, and not an option.
        takes_negatives = any(not each.flag and (each.lowest or 0) < 0 for each in move.parameters)

        @self.group.command(move.name, help=move.help, context_settings={"ignore_unknown_options": takes_negatives})
        @options.together(move_options.declared(*move.parameters), game_option, options.as_json)
        def run(game: str | None, as_json: bool, **typed: object) -> None:
            self.play(move, typed, game, as_json)

    def _add_start(self, moves: Moves[R]) -> None:
        @self.group.command(help=moves.start.help)
        @move_options.declared(*moves.start.parameters)
        @click.option("--name", help="A name for the saved game.")
        @options.together(house_rules, options.seed, options.packs, options.as_json)
        def start(
            name: str | None, house: RuleChoice, seed: str | None, packs: Sequence[str], as_json: bool, **typed: object
        ) -> None:
            try:
                referee = moves.begin(move_options.values_of(moves.start, typed), house, name, seed, packs)
            except WrongCallError as error:
                raise click.UsageError(error.problems[0].message) from error
            self.report(referee, referee.lines, as_json, self._shown[moves.start.shows])

    def _add_shared(self) -> None:
        @self.group.command()
        @game_option
        @options.as_json
        def status(game: str | None, as_json: bool) -> None:
            """Where the game stands."""
            with self.referee.reading(game) as referee:
                self.report(referee, [], as_json, self.say_board)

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
        @click.argument("name", required=False)
        def undelete(name: str | None) -> None:
            """Bring back a deleted game. With no name, list them."""
            if name is not None:
                say(self.referee.undelete(name))
            elif cards := self.referee.deleted_cards():
                say_columns(
                    [
                        (listed, card.players, f"started {card.started}", f"deleted {card.deleted or 'earlier'}")
                        for listed, card in cards.items()
                    ]
                )
            else:
                tell("No game has been deleted.")
