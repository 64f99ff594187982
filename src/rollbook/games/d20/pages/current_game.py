"""What the builders need to know of the game being played."""

from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.play.store import GameKey


def party_and_rules(game: GameKey | None = None) -> tuple[list[Character], Rules]:
    """The living party and the house rules of a game, or of the current one if there is one."""
    if not D20Referee.current_revision():
        return [], Rules.house()
    with D20Referee.reading(game) as referee:
        return referee.living_characters, referee.rules
