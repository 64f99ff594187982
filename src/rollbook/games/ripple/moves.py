"""Ripple-Effect's moves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from rollbook.errors import Problem, worded
from rollbook.games.ripple import player_moves
from rollbook.games.ripple.referee import MAX_OFFERS, RippleReferee
from rollbook.games.ripple.rules import MAX_TRAVELERS, MODES, SIDES, Mode, Rules
from rollbook.games.ripple.traveler import Traveler
from rollbook.games.ripple.traveler_file import read_traveler
from rollbook.play.house_rules import RuleValues
from rollbook.play.moves import Move, Moves, WrongCallError, real_dice
from rollbook.play.names import required
from rollbook.play.parameters import Parameter

Seated = str | Path | Traveler  # a name, a file, or what the page's set-up form describes


def traveler_of(seated: Seated) -> Traveler:
    if isinstance(seated, Path):
        return read_traveler(str(seated))
    if isinstance(seated, str):
        return Traveler(required(seated, "name"))
    return seated


def _start(
    referee: RippleReferee,
    house: RuleValues,
    travelers: Sequence[Seated],
    kit: str | None,
    players: int,
    base: str,
    gm: str,
    without_tags: Sequence[str],
) -> None:
    if bool(travelers) == (kit is not None):
        message = worded(
            command="Give either the Travelers' names or --kit SEED.",
            page="Give either the Travelers' names or a printed kit's number.",
        )
        raise WrongCallError([Problem("", 0, 0, message, "A game begins from just one of the two.")])
    referee.leave_out(without_tags)
    if kit is None:
        referee.start([traveler_of(seated) for seated in travelers], Rules.house(house), base, Traveler(gm.strip()))
    else:
        referee.start_from_kit(kit, players, Rules.house(house), Traveler(gm.strip()))


def _prompt(referee: RippleReferee, count: int, pick: int | None, nudge: bool) -> None:
    if pick is not None:
        referee.pick(pick)
    elif nudge:
        referee.nudge()
    else:
        referee.prompt(count)


def _override(referee: RippleReferee, mode: Mode | Literal["off"]) -> None:
    referee.override(None if mode == "off" else mode)


def _seat(referee: RippleReferee, traveler: Seated) -> None:
    referee.seat(traveler_of(traveler))


def _next_game(referee: RippleReferee, newcomers: Sequence[Seated], name: str | None) -> None:
    referee.next_game([traveler_of(seated) for seated in newcomers], name)


WHO = Parameter("who", "text", "A Traveler's name.", required=True)
TRAVELERS = Parameter(
    "travelers", "name-or-file", "In turn order.", metavar="NAME|FILE...", many=True, file_key="traveler"
)
BASE = Parameter(
    "base",
    "text",
    "'everyday', 'rolled', or your own Base Timeline.",
    "--base",
    default="everyday",
    not_with=("kit",),
)

_START = Move(
    "start",
    "Begin a saved game, with Travelers in turn order.",
    _start,
    [
        TRAVELERS,
        Parameter(
            "kit", "text", "Play the Travelers and opening of the kit with this seed on its cover.", "--kit", "SEED"
        ),
        Parameter(
            "players",
            "number",
            "How many the kit was for.",
            "--players",
            default=4,
            lowest=2,
            highest=MAX_TRAVELERS,
            only_with="kit",
        ),
        BASE,
        Parameter("gm", "text", "The GM, who takes the winner's seat in the next game.", "--gm", "NAME", default=""),
        Parameter("without_tags", "text", "Leave out rows with this tag.", "--without", "TAG", many=True),
    ],
)

_OWN = [
    Move(
        "act",
        "Take an action.",
        RippleReferee.act,
        [player_moves.ACTION, real_dice(SIDES)],
    ),
    Move("end", "End the turn.", RippleReferee.end),
    Move(
        "prompt",
        "Deal an encounter for the Traveler whose turn it is.",
        _prompt,
        [
            Parameter(
                "count",
                "number",
                "Offer this many to pick from.",
                "-n",
                default=1,
                lowest=1,
                highest=MAX_OFFERS,
                not_with=("pick", "nudge"),
            ),
            Parameter("pick", "number", "Take one of those on offer; the others go back.", "--pick", "N"),
            Parameter("nudge", "tick", "An idea for a player who is stuck.", "--nudge", not_with=("pick",)),
        ],
        shows="nothing",
    ),
    Move(
        "adjust",
        "Give or take points.",
        RippleReferee.adjust,
        [
            WHO,
            Parameter("ripple", "number", "Such as 2 or -1.", "--ripple", default=0),
            Parameter("prime", "number", "Such as 2 or -1.", "--prime", default=0),
        ],
    ),
    Move(
        "condition",
        "Give a Traveler a condition: your own words, or a dealt one.",
        RippleReferee.add_condition,
        [WHO, Parameter("text", "words", "Left out, one is dealt.", metavar="[WORDS]...", default="")],
        shows="nothing",
    ),
    Move(
        "clear",
        "Clear one of a Traveler's conditions, or all.",
        RippleReferee.clear_condition,
        [WHO, Parameter("number", "number", "Which one, counting from 1. Left out, all of them.")],
        shows="nothing",
    ),
    Move(
        "override",
        "Overrule the next roll's advantage, whoever makes it; or take that ruling off.",
        _override,
        [Parameter("mode", "choice", "How the next roll is made.", required=True, choices=(*MODES, "off"))],
    ),
    Move(
        "seat",
        "Seat a latecomer, last in the order.",
        _seat,
        [
            Parameter(
                "traveler",
                "name-or-file",
                "Name the latecomer.",
                metavar="NAME|FILE",
                required=True,
                file_key="traveler",
            )
        ],
    ),
    Move("remove", "Take a Traveler out of the game.", RippleReferee.remove, [WHO]),
    Move(
        "next",
        "After a win: the winner is GM, and their timeline is Base.",
        _next_game,
        [
            Parameter(
                "newcomers",
                "name-or-file",
                "Who takes the winner's seat. Left out, the old GM.",
                metavar="[NAME|FILE...]",
                many=True,
                file_key="traveler",
            ),
            Parameter("name", "text", "A name for the saved game.", "--name"),
        ],
    ),
]

MOVES = Moves(RippleReferee, _START, _OWN, player_moves.MOVES)
