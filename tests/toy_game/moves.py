"""The least referee, and its one move."""

from rollbook.play.moves import Move, Moves, real_dice
from rollbook.play.referee import Referee


class CoinsReferee(Referee):
    kind = "coins"
    heads = 0

    def restore(self, state):
        self.heads = state["heads"]

    def state(self):
        return {"heads": self.heads}

    def status(self):
        return {"game": self.saved.name, "revision": self.saved.revision, "heads": self.heads}

    def headline(self):
        return f"Heads so far: {self.heads}"

    def start(self, house_rules):
        self.tell("start", "Call it.")

    def toss(self, dice):
        is_heads = (dice[0] if dice else self.roll(2)) == 1
        self.heads += is_heads
        self.tell("toss", "Heads." if is_heads else "Tails.")


MOVES = Moves(
    CoinsReferee,
    Move("start", "Begin a saved game.", CoinsReferee.start),
    [Move("toss", "Toss a coin.", CoinsReferee.toss, [real_dice(2)])],
)
