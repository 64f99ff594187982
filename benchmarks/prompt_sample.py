"""Prints prompts as the referee deals them, and mash-ups, for a reader to rate. Usage: prompt_sample.py SEED"""

import os
import random
import sys
import tempfile

from rollbook.dice.randomness import seeded
from rollbook.games.ripple import rules
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.traveler import Traveler
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.rolling.roller import Roller


def prompts_of_a_game(seed):
    with RippleReferee.starting(seed=seed) as referee:
        referee.start([Traveler()] * 4, rules.Rules.house(RuleChoice(None, ()).values("ripple")))
        while referee.game.winner is None:
            for line in referee.story:
                if line.kind == "prompt":
                    totem = referee.travelers[referee.game.turn].totem
                    yield f"[Timeline: {referee.timeline.text} Totem: {totem}]\n   {line.text}"
            referee.story.clear()
            referee.act(rules.legal(referee.game)[-1])


def main(seed):
    dealt = [prompt for game in range(6) for prompt in prompts_of_a_game(f"{seed}/{game}")]
    for number, prompt in enumerate(random.Random(seed).sample(dealt, 100), 1):
        print(f"P{number}. {prompt}")
    library = Library()
    roller = Roller(library, seeded(seed))
    for number in range(1, 51):
        fields = roller.roll(library.ready("ripple/mashup")).fields
        print(f"M{number}. " + " | ".join(f"{name}: {text}" for name, text in fields.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROLLBOOK_HOME"] = home
        main(sys.argv[1])
