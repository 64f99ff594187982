"""The d20 game's moves."""

from rollbook.games.d20.moves import adventures, fights, of_players, party
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.play.moves import Moves

MOVES = Moves(D20Referee, party.START, [*party.MOVES, *fights.MOVES, *adventures.MOVES], of_players.MOVES)
