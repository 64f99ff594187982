"""The moves of a fight."""

from collections.abc import Sequence

from rollbook.errors import refusal, worded
from rollbook.games.d20.adventure.file import read_adventure, read_fight
from rollbook.games.d20.moves.shared import BONUS, DICE, POINTS, WHO
from rollbook.games.d20.referee import targeting
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.fight import FALLEN, FirstSide, Zone
from rollbook.play.moves import Move, WhoRolls
from rollbook.play.parameters import Parameter


def _fight(
    referee: D20Referee,
    file: str | None,
    scene: int | None,
    dice: Sequence[int] | None,
    pvp: bool,
    far: Sequence[str],
    melee: Sequence[str],
    first: Sequence[str],
    first_side: FirstSide | None,
) -> None:
    zones: dict[str, Zone] = dict.fromkeys(far, "far")
    zones.update(dict.fromkeys(melee, "melee"))
    if file and scene and referee.progress and referee.is_playing(read_adventure(file, referee.catalog, referee.rules)):
        file = None
    if not file and not pvp and referee.progress:
        referee.begin_scene(scene, dice, zones, first, first_side)
        return
    if bool(file) == pvp:
        raise refusal(
            worded(
                command="A fight needs either an encounter file, or --pvp.",
                page="A fight is either against an encounter, or between the players.",
            ),
            worded(command="'rollbook new encounter' makes one.", page="Choose or build an encounter."),
        )
    encounter = read_fight(file, referee.catalog, referee.rules, scene) if file else None
    referee.begin(encounter, dice, zones, first, first_side)


def _attack(
    referee: D20Referee,
    target: str,
    ranged: bool | None,
    skill: str | None,
    player: bool,
    by: str | None,
    bonus: int,
    dice: Sequence[int] | None,
) -> None:
    referee.attack(target, ranged, dice, skill, bonus, "players" if player else None, by)


def _defender(
    referee: D20Referee,
    target: str,
    ranged: bool | None,
    skill: str | None,
    player: bool,
    by: str | None,
    *rest: object,
) -> WhoRolls | None:
    """On a player's own turn, their phone has the attack already. So a GM who makes it means to roll it."""
    fight = referee.current
    attacker = fight.fighters[fight.turn]
    if attacker.player or by:
        return None
    defender = fight.fighters[targeting.target_called(fight, target)]
    if not defender.player or fight.result or defender.state == FALLEN:
        return None
    return WhoRolls(defender.name, f"a defence against {attacker.name}", f"{fight.round} {attacker.name}")


def _recover(referee: D20Referee, bonus: int, dice: Sequence[int] | None) -> None:
    referee.recover(dice, bonus)


def _move(referee: D20Referee, who: str | None) -> None:
    if who is None:
        referee.move()
    else:
        referee.shift(who)


ENCOUNTER = Parameter("file", "file", "An encounter or adventure file.", file_key="encounter")
SCENE = Parameter("scene", "number", "Which fight of an adventure.", "--scene", "N", not_with=("pvp",))
_TARGET = Parameter("target", "words", "A fighter's name.", required=True)
_FIGHTER = Parameter("who", "words", "A fighter's name.", metavar="TARGET...", required=True)

MOVES = [
    Move(
        "fight",
        "Begin a fight of the adventure, or from a file. --dice takes initiative, in party order.",
        _fight,
        [
            ENCOUNTER,
            SCENE,
            DICE,
            Parameter("pvp", "tick", "No enemies: the players fight each other.", "--pvp"),
            Parameter("far", "text", "Start this character in the far zone.", "--far", "NAME", many=True),
            Parameter("melee", "text", "Start this character in melee.", "--melee", "NAME", many=True),
            Parameter("first", "text", "This character wins a tie within the party.", "--first", "NAME", many=True),
            Parameter(
                "act_first",
                "choice",
                "This side acts first in every round: party or enemies.",
                "--act-first",
                choices=("party", "enemies"),
                not_with=("pvp",),
            ),
        ],
    ),
    Move(
        "attack",
        "Attack. On an enemy's turn, the player who is attacked rolls to defend.",
        _attack,
        [
            _TARGET,
            Parameter("ranged", "either", "Left out, whichever is better from where they stand.", "--ranged/--melee"),
            Parameter("skill", "text", "A skill that the GM admits.", "--skill"),
            Parameter("player", "tick", "The target is the player of that name, not the enemy.", "--player"),
            Parameter(
                "by", "text", "An extra attack by them, which takes no action and may be out of turn.", "--by", "NAME"
            ),
            BONUS,
            DICE,
        ],
        roller=_defender,
    ),
    Move("recover", "A Wounded player's only action.", _recover, [BONUS, DICE]),
    Move(
        "move",
        "Change zone, as the turn's action. With a name, the GM moves them for free.",
        _move,
        [Parameter("who", "words", "Whom the GM moves.")],
    ),
    Move(
        "pass",
        "Spend the action on anything else.",
        D20Referee.skip,
        [Parameter("text", "words", "What they do.", metavar="[WORDS]...", default="")],
    ),
    Move("draw", "Free: draw a far target into melee, or advance the enemies.", D20Referee.draw, [_TARGET]),
    Move("wound", "GM: deal one hit.", D20Referee.wound, [_FIGHTER]),
    Move(
        "fell",
        "GM: make someone fall. An epic boss loses one from its pool instead.",
        D20Referee.fell,
        [_FIGHTER, Parameter("outright", "tick", "Even an epic boss with pool left.", "--outright")],
    ),
    Move("restore", "GM: put someone back on their feet.", D20Referee.revive, [_FIGHTER]),
    Move(
        "bonus",
        "GM: add to a player's next roll, or to an enemy's numbers.",
        D20Referee.bonus,
        [WHO, POINTS, Parameter("whole_fight", "tick", "For the whole fight.", "--fight")],
    ),
    Move(
        "end",
        "End the fight. Everyone recovers, unless death is on.",
        D20Referee.end,
        [
            Parameter(
                "dice",
                "named-dice",
                "The real dice of the Fallen. Left out, Rollbook rolls.",
                "--dice",
                "NAME=FACE,...",
            ),
            Parameter("yielded", "tick", "The party gives in.", "--yield"),
            Parameter("won", "tick", "The party has met the fight's goal.", "--won", not_with=("yielded",)),
        ],
    ),
]
