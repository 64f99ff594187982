"""What the builders need to know of the game being played."""

from rollbook.games.d20.referee.fights import D20Referee
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules


def party_and_rules() -> tuple[list[Character], Rules]:
    """The living party and the house rules of the current game, if there is one."""
    if not D20Referee.current_revision():
        return [], Rules.house()
    with D20Referee.reading() as referee:
        return referee.living_characters, referee.rules


def current_game_name() -> str:
    """That of the current game, or nothing if there is none."""
    if not D20Referee.current_revision():
        return ""
    with D20Referee.reading() as referee:
        return referee.saved.name
