"""The parameters that several d20 moves take."""

from rollbook.games.d20.rules.dice import SIDES
from rollbook.play.moves import real_dice
from rollbook.play.parameters import Parameter

MOST_POINTS = 1000

WHO = Parameter("who", "text", "A character's name.", required=True)
DICE = real_dice(SIDES)
POINTS = Parameter("points", "number", "Such as 2 or -1.", required=True, lowest=-MOST_POINTS, highest=MOST_POINTS)
BONUS = Parameter(
    "bonus", "number", "Added to this one roll.", "--bonus", default=0, lowest=-MOST_POINTS, highest=MOST_POINTS
)
