"""The moves of an adventure."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.errors import refusal
from rollbook.games.d20.adventure.file import read_adventure
from rollbook.games.d20.moves.party import CANDIDATES, SKILLS, who_attempts
from rollbook.games.d20.moves.shared import BONUS, DICE, WHO
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.play.moves import Move, WhoRolls
from rollbook.play.parameters import Parameter


def _adventure(referee: D20Referee, file: str) -> None:
    referee.set_out(read_adventure(file, referee.catalog, referee.rules))


def _redraw(referee: D20Referee, part: str) -> None:
    from rollbook.games.d20.adventure.reroll import rerolled

    party = referee.living_characters
    referee.redraw(rerolled(referee.catalog, referee.rules, party, referee.random, referee.adventure, part))


def _refit(referee: D20Referee) -> None:
    from rollbook.games.d20.adventure.refitting import refitted

    adventure = refitted(referee.adventure, referee.so_far, referee.living_characters, referee.rules)
    if adventure == referee.adventure:
        raise refusal("The fights that are to come were made for such a party as this.")
    referee.redraw(adventure, "The GM fits the fights to the party.")


def _attempt_roller(
    referee: D20Referee, who: Sequence[str], at: str | None, skills: Sequence[str], bonus: int, dice: None
) -> WhoRolls:
    place = referee.place_number(at)
    return who_attempts(referee.chances_at(place, who, skills, bonus)[0])._replace(occasion=str(place))


FILE = Parameter("file", "file", "An adventure file.", required=True, file_key="adventure")
_AT = Parameter("at", "text", "A place's number or name. Left out, where the party is.", "--at", "PLACE")

MOVES = [
    Move("adventure", "Begin an adventure. It becomes a part of the saved game.", _adventure, [FILE], shows="board"),
    Move(
        "go",
        "The party goes to a place of the adventure.",
        D20Referee.go,
        [Parameter("place", "words", "Its number or name.", metavar="PLACE...", required=True)],
    ),
    Move(
        "attempt",
        "Roll a place's task. Of several characters, or of the whole party, the best placed rolls.",
        D20Referee.attempt,
        [replace(CANDIDATES, metavar="[NAME...]"), _AT, SKILLS, BONUS, DICE],
        roller=_attempt_roller,
    ),
    Move("find", "The party gets a place's clue.", D20Referee.find, [_AT]),
    Move("secret", "The party has worked out the secret.", D20Referee.learn_the_secret),
    Move(
        "clock",
        "Move the adventure's clock on, or with -1, back.",
        D20Referee.tick,
        [Parameter("parts", "number", "How many parts.", default=1, lowest=-30, highest=30)],
    ),
    Move(
        "avoid",
        "The party gets by one of the adventure's fights.",
        D20Referee.avoid,
        [Parameter("scene", "number", "Which fight. Left out, the one where they are.", "--scene", "N")],
    ),
    Move(
        "loot",
        "Give a piece of the adventure's loot, once.",
        D20Referee.give_loot,
        [WHO, Parameter("name", "words", "The name of the loot.", metavar="WORDS...", required=True), _AT],
    ),
    Move(
        "show",
        "Put the handout, or the map as far as they know it, on the players' screen.",
        D20Referee.show,
        [
            Parameter("what", "choice", "handout or map.", required=True, choices=("handout", "map")),
            Parameter("away", "tick", "Take it off again.", "--away"),
        ],
        shows="nothing",
    ),
    Move(
        "redraw",
        "Draw one place, person or found item of the adventure again.",
        _redraw,
        [Parameter("part", "words", "Its name.", metavar="NAME...", required=True)],
        shows="board",
    ),
    Move("refit", "Resize the adventure's fights for the party as it is now.", _refit),
    Move(
        "finish",
        "End the adventure.",
        D20Referee.finish,
        [Parameter("ending", "choice", "won, peace or lost.", required=True, choices=("won", "peace", "lost"))],
    ),
]
