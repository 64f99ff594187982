"""Saved games, for bots and scripts."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from rollbook import games
from rollbook.errors import clip, did_you_mean, refusal
from rollbook.library.finder import is_yaml
from rollbook.play.house_rules import RuleChoice, RuleValues
from rollbook.play.moves import Move, Moves, Values
from rollbook.play.parameters import Parameter
from rollbook.play.referee import GameSummary, Referee
from rollbook.play.store import Line


class Game:
    """A saved game, from `Book.game`. It holds no state: each call reads the save, which commands and the page share.

    `name` is that of the save. While it is None, each call goes to whichever game is the current one.
    """

    def __init__(
        self,
        kind: str,
        name: str | None,
        packs: Sequence[str],
        noting_warnings: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self._moves = _moves_of(kind)
        self._packs = packs
        self._noting_warnings = noting_warnings
        self.name = _text("name", name)
        if name is not None:
            self.status()  # refuses a wrong name

    def saved(self) -> list[GameSummary]:
        """The saved games of this kind, the current one first."""
        return self._moves.referee.listing()

    def moves(self) -> list[Move]:
        """All that `play` takes."""
        return list(self._moves.by_name.values())

    def start_parameters(self) -> list[Parameter]:
        """Those of `start` that are this game's own."""
        return list(self._moves.start.parameters)

    def start(
        self,
        *arguments: object,
        name: str | None = None,
        seed: str | int | None = None,
        rules: RuleValues | str | os.PathLike[str] | None = None,
        **options: object,
    ) -> list[Line]:
        """Begin a saved game, to which later calls go. `rules` are house rules by name, or a file of them."""
        values = _values(self._moves.start, arguments, options)
        seed = _text("seed", str(seed) if isinstance(seed, int) else seed)
        with self._noting_warnings():
            referee = self._moves.begin(values, _house(rules), _text("name", name), seed, self._packs)
        self.name = referee.saved.name
        return referee.lines

    def play(self, move: str, /, *arguments: object, revision: str | None = None, **options: object) -> list[Line]:
        """Make a move, and give its story. With a `revision`, raise StaleError unless the game is still at it."""
        moves = self._moves.by_name
        chosen = moves[_known("move", move, list(moves))]
        values = _values(chosen, arguments, options)
        moving = self._moves.referee.moving(self.name, _text("revision", revision), self._packs)
        with self._noting_warnings(), moving as referee:
            chosen.make(referee, values)
        if self.name is not None:
            self.name = referee.saved.name  # a move may lead on to another game
        return referee.lines

    def player_moves(self) -> list[Move]:
        """All that `play_as` takes."""
        return list(self._moves.of_players)

    def play_as(
        self, who: str, move: str, /, *arguments: object, revision: str | None = None, **options: object
    ) -> list[Line]:
        """A player's move for their own character, under the rules of a seat. Gives only the lines that they may see."""
        moves = {each.name: each for each in self._moves.of_players}
        chosen = moves[_known("player's move", move, list(moves))]
        values = _values(chosen, arguments, options)
        moving = self._moves.referee.moving(self.name, _text("revision", revision), self._packs)
        with self._noting_warnings(), moving as referee:
            chosen.make(referee, values, _known("character", who, referee.characters()))
        return [line for line in referee.lines if line.kind in referee.public_kinds]

    def undo(self, steps: int = 1, *, revision: str | None = None) -> list[Line]:
        return self.play("undo", steps, revision=revision)

    def status(self) -> dict[str, Any]:
        """Where the game stands, as `status --json` has it."""
        with self._reading() as referee:
            return dict(referee.status())

    def log(self) -> list[Line]:
        """The story so far."""
        with self._reading() as referee:
            return referee.log()

    @contextmanager
    def _reading(self) -> Iterator[Referee]:
        with self._noting_warnings(), self._moves.referee.reading(self.name, self._packs) as referee:
            yield referee


def _moves_of(kind: str) -> Moves[Referee]:
    moves = games.load(_known("game", kind, list(games.REGISTRY))).moves()
    if not moves:
        raise refusal(f"The game '{kind}' has no referee.", "It can only be rolled and printed.")
    return moves


def _known(what: str, name: object, names: Sequence[str]) -> str:
    if not isinstance(name, str) or name not in names:
        hint = did_you_mean(str(name), names, f"Choose from: {', '.join(names) or 'there are none'}.")
        raise refusal(f"There is no {what} called '{clip(str(name))}'.", hint)
    return name


def _text(name: str, value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise refusal(f"'{name}' cannot take a value of type {type(value).__name__}.", "Give text.")
    return value


def _house(rules: object) -> RuleChoice:
    if rules is None:
        return RuleChoice()
    if isinstance(rules, Mapping):
        return RuleChoice(changes=[f"{name}={value}" for name, value in rules.items()])
    if isinstance(rules, str | os.PathLike):
        return RuleChoice(os.fsdecode(rules))
    hint = "Give house rules by name, such as {'cost': 2}, or the path of a file of them."
    raise refusal(f"'rules' cannot take a value of type {type(rules).__name__}.", hint)


def _values(move: Move, arguments: Sequence[object], options: Values) -> Values:
    given = _by_position(move, arguments)
    for name, value in options.items():
        _known(f"parameter of '{move.name}'", name, [each.name for each in move.parameters])
        if name in given:
            raise refusal(f"'{name}' was given twice.", "Give it by position or by name.")
        given[name] = value
    values = move.checked(given, lambda parameter: f"'{parameter.name}'")
    for parameter in move.parameters:
        if parameter.kind == "name-or-file":
            _refuse_files_as_text(values[parameter.name])
    return values


def _by_position(move: Move, arguments: Sequence[object]) -> dict[str, object]:
    """Those that the command takes by position. If the last takes a list, it takes all that are left."""
    positional = [parameter for parameter in move.parameters if not parameter.flag]
    if len(arguments) > len(positional):
        if not positional or not positional[-1].many:
            names = ", ".join(each.name if each in positional else f"{each.name}=..." for each in move.parameters)
            raise refusal(f"That is too many arguments for '{move.name}'.", f"It takes: {names or 'nothing'}.")
        last = len(positional) - 1
        arguments = [*arguments[:last], arguments[last:]]
    return {parameter.name: value for parameter, value in zip(positional, arguments, strict=False)}


def _refuse_files_as_text(names: object) -> None:
    """A bot passes on what strangers type, so where a name will do, text never opens a file."""
    for name in names if isinstance(names, list) else [names]:
        if isinstance(name, str) and is_yaml(name):
            raise refusal(f"'{clip(name)}' looks like a file, and not a name.", "Give a file as a pathlib.Path.")
