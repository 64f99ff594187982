"""The moves of the party: who is in it, their tasks, their points and things, and their levels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from rollbook.errors import Problem, refusal, worded
from rollbook.games.d20 import growth, results
from rollbook.games.d20.adventure.file import read_adventure
from rollbook.games.d20.catalog import DEFAULT_SETTING
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.loot import ItemForm
from rollbook.games.d20.moves.shared import BONUS, DICE, MOST_POINTS, POINTS, WHO
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.referee.party import Namesake
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, MAX_PARTY, Rules
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.language.english import listed
from rollbook.play.house_rules import RuleValues
from rollbook.play.moves import Move, WhoRolls, WrongCallError
from rollbook.play.parameters import Parameter


def _start(referee: D20Referee, house: RuleValues, files: Sequence[str], rolled: int, setting: str, level: int) -> None:
    if not files and not rolled:
        message = worded(command="Give the characters' files, or --rolled N.", page="Tick or roll some characters.")
        raise WrongCallError([Problem("", 0, 0, message, "A game needs at least one.")])
    rules = Rules.house(house)
    party = characters_in_play(files, referee.catalog, rules)
    if rolled:
        newcomers = roll_party(referee.catalog, rules, referee.random, setting, level, rolled)
        referee.results += map(results.of_character, newcomers)
        party += newcomers
    referee.start(party, rules)


def _seat(referee: D20Referee, file: str, update: bool, replace: bool) -> None:
    namesake: Namesake | None = None
    if update:
        namesake = "update"
    elif replace:
        namesake = "replace"
    referee.seat(characters_in_play([file], referee.catalog, referee.rules)[0], namesake)


def _task(
    referee: D20Referee, who: Sequence[str], skills: Sequence[str], target: str, bonus: int, dice: Sequence[int] | None
) -> Attempt:
    return referee.task(who, skills, target, dice, bonus)


def who_attempts(attempt: Attempt) -> WhoRolls:
    with_what = f" with {listed(list(attempt.uses))}" if attempt.uses else ""
    return WhoRolls(attempt.name, f"a task{with_what}, at {attempt.bonus:+} against {attempt.target}")


def _task_roller(
    referee: D20Referee, who: Sequence[str], skills: Sequence[str], target: str, bonus: int, dice: None
) -> WhoRolls:
    return who_attempts(referee.chances(who, skills, target, bonus)[0])


def _give(referee: D20Referee, who: str, name: str, effect: str, made: ItemForm | None, file: str | None) -> None:
    if file:
        adventure = read_adventure(file, referee.catalog, referee.rules)
        if referee.is_playing(adventure):
            referee.give_loot(who, name)
        else:
            referee.hand(who, adventure.item_called(name))
    elif made and effect:
        message = worded(
            command="An item has either an --effect of its own, or is made of an ability with --as.",
            page="An item has either an effect of its own, or is made of an ability.",
        )
        raise refusal(message, "Leave one out.")
    else:
        referee.give(who, name, made, effect)


def spend(
    referee: D20Referee, who: str, points: Mapping[str, int], abilities: Sequence[str], talents: Sequence[str]
) -> None:
    if not (any(points.values()) or abilities or talents):
        hint = worded(command="Give NAME=POINTS, --ability or --talent.", page="Fill in what they gain.")
        raise refusal("That spends nothing.", hint)
    character = referee.living(who)[1].character
    referee.revise(who, growth.improved(referee.catalog, character, points, abilities, talents))


ADVENTURE = Parameter("file", "file", "An adventure file that has it as loot.", "--from", file_key="adventure")
SKILLS = Parameter("skills", "text", "A skill or attribute that applies; may be repeated.", "--skill", many=True)
TARGET = Parameter(
    "target", "text", "A number, or easy, routine, hard, heroic, epic or legendary.", "--target", required=True
)
CANDIDATES = Parameter("who", "text", "Who may try. Left out, everyone.", metavar="[FILE|NAME...]", many=True)
_THOSE_NAMED = Parameter("who", "text", "Left out, everyone.", many=True)
_THING = Parameter("name", "words", "The name of the thing.", metavar="WORDS...", required=True)
GAINS = [
    Parameter("points", "named-points", "What each attribute or skill gains.", metavar="[NAME=POINTS...]"),
    Parameter("abilities", "text", "Learn this ability.", "--ability", "NAME", many=True),
    Parameter("talents", "text", "Take this talent.", "--talent", "NAME", many=True),
]

START = Move(
    "start",
    "Begin a saved game from character files.",
    _start,
    [
        Parameter("files", "file", "The characters' files.", many=True, file_key="character"),
        Parameter(
            "rolled", "number", "Add this many rolled characters.", "--rolled", default=0, lowest=0, highest=MAX_PARTY
        ),
        Parameter("setting", "text", "Their setting.", "--setting", default=DEFAULT_SETTING, only_with="rolled"),
        Parameter(
            "level", "number", "Their level.", "--level", default=1, lowest=1, highest=MAX_LEVEL, only_with="rolled"
        ),
    ],
    shows="board",
)

TASK = Move(
    "task",
    "Attempt a task. Of several characters, or of the whole party, the best placed rolls.",
    _task,
    [CANDIDATES, SKILLS, TARGET, BONUS, DICE],
    roller=_task_roller,
)

LEVEL_UP = Move(
    "level-up",
    "Raise the level of a seated character, and say what there is to spend.",
    D20Referee.level_up,
    [WHO],
    shows="board",
)

MOVES = [
    Move(
        "seat",
        "Add a character, or load a changed file.",
        _seat,
        [
            Parameter("file", "file", "The character's file.", required=True, file_key="character"),
            Parameter("update", "tick", "It is the seated character, however changed.", "--update"),
            Parameter(
                "replace", "tick", "It is a new one, in place of their namesake.", "--replace", not_with=("update",)
            ),
        ],
    ),
    Move("remove", "Take a character out of the party.", D20Referee.remove, [WHO]),
    TASK,
    Move(
        "use",
        "Pay for an ability or an item.",
        D20Referee.use,
        [WHO, _THING, Parameter("free", "tick", "In a fight: out of turn, or without using the action.", "--free")],
    ),
    Move(
        "gain",
        "Gain AP: what the style gives, or a number.",
        D20Referee.gain,
        [
            WHO,
            replace(POINTS, required=False),
            Parameter("expiring", "either", "Left out, only a style's own gain may expire.", "--expiring/--lasting"),
        ],
    ),
    Move("expire", "Lose the AP that a style takes back.", D20Referee.expire, [WHO]),
    Move("rest", "A night's rest, for everyone or those named.", D20Referee.rest, [_THOSE_NAMED]),
    Move("resupply", "Refill inventory points, and clear what was procured.", D20Referee.resupply, [_THOSE_NAMED]),
    Move(
        "procure",
        "Turn out to have brought something.",
        D20Referee.procure,
        [
            WHO,
            _THING,
            Parameter("cost", "number", "Left out, the listed price.", "--cost", lowest=0, highest=MOST_POINTS),
        ],
    ),
    Move("reward", "Gain inventory points.", D20Referee.reward, [WHO, POINTS]),
    Move(
        "give",
        "Gain an interesting item.",
        _give,
        [
            WHO,
            _THING,
            Parameter(
                "effect",
                "text",
                "What it does, for an item that you have made up.",
                "--effect",
                default="",
                not_with=("file",),
            ),
            Parameter(
                "made",
                "choice",
                "Make an ability into an item.",
                "--as",
                choices=get_args(ItemForm),
                not_with=("file",),
            ),
            ADVENTURE,
        ],
    ),
    Move("drop", "Lose an item, or something procured.", D20Referee.drop, [WHO, _THING]),
    LEVEL_UP,
    Move(
        "spend",
        "Spend what a level gave, as in: melee=1 Climbing=2.",
        spend,
        [WHO, *GAINS],
    ),
]
