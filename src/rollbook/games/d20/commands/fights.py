"""Fights."""

import re

import click

from rollbook.cli_support.game_commands import dice_option
from rollbook.errors import refusal
from rollbook.games.d20.adventure.file import read_fight
from rollbook.games.d20.commands.group import (
    bonus_option,
    game,
    points_type,
    scene_option,
    who_argument,
)
from rollbook.games.d20.referee.fights import D20Referee
from rollbook.games.d20.rules.fight import Zone

_target = click.argument("target", nargs=-1, required=True)


@game.move(
    click.argument("file", type=click.Path(), required=False),
    scene_option,
    dice_option,
    click.option("--pvp", is_flag=True, help="No enemies: the players fight each other."),
    click.option("--far", multiple=True, metavar="NAME", help="Start this character in the far zone."),
    click.option("--melee", multiple=True, metavar="NAME", help="Start this character in melee."),
    click.option("--first", multiple=True, metavar="NAME", help="This character wins a tie within the party."),
)
def fight(
    referee: D20Referee,
    file: str | None,
    scene: int | None,
    dice: list[int] | None,
    pvp: bool,
    far: tuple[str, ...],
    melee: tuple[str, ...],
    first: tuple[str, ...],
) -> None:
    """Begin a fight from an encounter or adventure file. --dice takes initiative, in party order."""
    if bool(file) == pvp:
        raise refusal("A fight needs either an encounter file, or --pvp.", "'rollbook new encounter' makes one.")
    zones: dict[str, Zone] = dict.fromkeys(far, "far")
    zones.update(dict.fromkeys(melee, "melee"))
    referee.begin(read_fight(file, referee.catalog, referee.rules, scene) if file else None, dice, zones, first)


@game.move(
    _target,
    click.option("--ranged/--melee", default=None, help="Left out, whichever is better from where they stand."),
    click.option("--skill", help="A skill that the GM admits."),
    click.option("--player", is_flag=True, help="The target is the player of that name, not the enemy."),
    click.option("--by", metavar="NAME", help="An extra attack by them, which takes no action and may be out of turn."),
    bonus_option,
    dice_option,
)
def attack(
    referee: D20Referee,
    target: tuple[str, ...],
    ranged: bool | None,
    skill: str | None,
    player: bool,
    by: str | None,
    bonus: int,
    dice: list[int] | None,
) -> None:
    """Attack. On an enemy's turn, the player who is attacked rolls to defend."""
    referee.attack(" ".join(target), ranged, dice, skill, bonus, "players" if player else None, by)


@game.move(bonus_option, dice_option)
def recover(referee: D20Referee, bonus: int, dice: list[int] | None) -> None:
    """A Wounded player's only action."""
    referee.recover(dice, bonus)


@game.move(click.argument("who", nargs=-1))
def move(referee: D20Referee, who: tuple[str, ...]) -> None:
    """Change zone, as the turn's action. With a name, the GM moves them for free."""
    if who:
        referee.shift(" ".join(who))
    else:
        referee.move()


@game.move(click.argument("words", nargs=-1), name="pass")
def skip(referee: D20Referee, words: tuple[str, ...]) -> None:
    """Spend the action on anything else."""
    referee.skip(" ".join(words))


@game.move(_target)
def draw(referee: D20Referee, target: tuple[str, ...]) -> None:
    """Free: draw a far target into melee, or advance the enemies."""
    referee.draw(" ".join(target))


@game.move(_target)
def wound(referee: D20Referee, target: tuple[str, ...]) -> None:
    """GM: deal one hit."""
    referee.wound(" ".join(target))


@game.move(_target, click.option("--outright", is_flag=True, help="Even an epic boss with pool left."))
def fell(referee: D20Referee, target: tuple[str, ...], outright: bool) -> None:
    """GM: make someone fall. An epic boss loses one from its pool instead."""
    referee.fell(" ".join(target), outright)


@game.move(_target)
def restore(referee: D20Referee, target: tuple[str, ...]) -> None:
    """GM: put someone back on their feet."""
    referee.revive(" ".join(target))


@game.move(
    who_argument,
    click.argument("points", type=points_type),
    click.option("--fight", "whole", is_flag=True, help="For the whole fight."),
)
def bonus(referee: D20Referee, who: str, points: int, whole: bool) -> None:
    """GM: add to a player's next roll, or to an enemy's numbers."""
    referee.bonus(who, points, whole)


@game.move(
    click.option("--dice", metavar="NAME=FACE,...", help="The real dice of the Fallen. Left out, Rollbook rolls."),
    click.option("--yield", "yielded", is_flag=True, help="The party gives in."),
)
def end(referee: D20Referee, dice: str | None, yielded: bool) -> None:
    """End the fight. Everyone recovers, unless death is on."""
    referee.end(_named_faces(dice) if dice else None, yielded)


def _named_faces(typed: str) -> dict[str, int]:
    found = re.findall(r"(?:([^,=]+)=)? *(\d{1,8})(?:[, ]+|$)", typed)
    faces = {name.strip(): int(face) for name, face in found}
    if not found or len(faces) < len(found):
        raise refusal("Each of these dice needs the name of whoever rolled it.", "Write them as --dice Tam=12,Wren=5.")
    return faces
