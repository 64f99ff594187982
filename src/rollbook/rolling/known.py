"""The tags that point at what exists already: `<known person>`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rollbook.errors import refusal
from rollbook.language import english
from rollbook.language.values import Thing, Value
from rollbook.rolling.run import ROWS_A_STEP
from rollbook.rolling.sources import GeneratorSource, Source
from rollbook.rolling.stand_ins import StandIns

if TYPE_CHECKING:
    from rollbook.rolling.roller import Roller


class KnownSource(Source):
    """A thing of the result or the campaign, which this text has not used. If there is none, it makes a `new` one.

    One that the result has not used at all comes first.
    """

    gives_several = True

    def __init__(self, roller: Roller, new: GeneratorSource) -> None:
        super().__init__(roller.texts)
        self.roller, self.new, self.source = roller, new, new.generator.id
        self.columns = new.columns
        self.draw = self._draw

    def _draw(self) -> Value:
        run, campaign = self.run, self.roller.campaign
        made = {thing.id: thing for thing in run.things if thing.source == self.source}
        unfinished = {thing.id: thing for thing in run.unfinished if thing.source == self.source}
        in_campaign = campaign.made_by(self.source) if campaign else ()
        run.spend(len(run.things) // ROWS_A_STEP + len(in_campaign) // ROWS_A_STEP**2, draws=1)
        run.chooser.look_through(len(in_campaign))
        used_here, used = run.met[-1], run.met[0]
        free = [
            each for each in dict.fromkeys((*in_campaign, *made)) if each not in used_here and each not in unfinished
        ]
        # Failing those, a thing that this one is a part of will do. Or else two people would make friends without end.
        around = [thing.id for thing in run.unfinished[:-1] if thing.id in unfinished and "name" in thing.known]
        around = [each for each in around if each not in used_here]
        options = [each for each in free if each not in used] or free or around[-1:]

        def choose() -> str:
            return options[run.chooser.evenly(len(options))()] if options else ""

        chosen = self.roller.chosen_thing(self.source, lambda each: each in free or each in around, choose)
        thing = self._thing(chosen, made, unfinished)
        used_here.add(thing.id)
        used.add(thing.id)
        if chosen:
            run.note(f"{self.source} (known, 1 of {len(options)}): {thing.step('name').text}")
        return thing

    def _thing(self, chosen: str, made: dict[str, Thing], unfinished: dict[str, Thing]) -> Thing:
        if chosen in made:
            return made[chosen]
        if chosen in unfinished:
            return _so_far(unfinished[chosen])
        thing = StandIns(self.roller).thing(chosen) if chosen else self.new.draw()
        assert isinstance(thing, Thing)
        return thing


def _so_far(unfinished: Thing) -> Thing:
    """A thing that is still being rolled. It says only its name."""

    def field(key: str) -> Value:
        if key not in unfinished.known:
            message = f"'{english.label(key)}' is asked for before it has been rolled."
            raise refusal(message, f"In '{unfinished.source}', move that field above those that use it.")
        return unfinished.known[key]

    thing = Thing(unfinished.id, unfinished.source, {key: partial(field, key) for key in unfinished.columns or ()})
    thing.text = unfinished.known["name"].text
    return thing
