"""The whole d20 referee: that of fights, with the adventure that the party is in."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from rollbook.errors import refusal, worded
from rollbook.games.d20.adventure.file import adventure_file, adventure_in
from rollbook.games.d20.adventure.model import Adventure, Fight
from rollbook.games.d20.adventure.progress import Ending, FightResult, Fought, Given, Progress, Tried, legs_between
from rollbook.games.d20.adventure.shapes import Trigger
from rollbook.games.d20.namesakes import find_label
from rollbook.games.d20.referee.fights import FightReferee
from rollbook.games.d20.referee.status import Status, adventure_status
from rollbook.games.d20.rules import tasks
from rollbook.games.d20.rules.fight import FirstSide, Zone
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.language.english import capital, listed
from rollbook.play.codec import decode, encode
from rollbook.play.store import SavedState

_ENDINGS: dict[Ending, str] = {
    "won": "The party wins.",
    "peace": "It ends without the last fight.",
    "lost": "The party loses.",
}


class D20Referee(FightReferee):
    """What it tells of an adventure is only what the players have seen or heard, since they may read the log."""

    progress: Progress | None = None

    def restore(self, state: SavedState) -> None:
        super().restore(state)
        self.progress = decode(Progress, state["adventure"]) if state.get("adventure") else None

    def state(self) -> SavedState:
        return super().state() | {"adventure": encode(self.progress)}

    def status(self) -> Status:
        if not self.progress:
            return super().status()
        return super().status() | {"adventure": adventure_status(self.adventure, self.progress)}

    @cached_property
    def _read(self) -> dict[str, Adventure]:
        return {}

    @property
    def so_far(self) -> Progress:
        if not self.progress:
            hint = worded(command="Begin one with 'rollbook d20 adventure FILE'.", page="Build one, and play it.")
            raise refusal("This game has no adventure.", hint)
        return self.progress

    @property
    def adventure(self) -> Adventure:
        text = self.so_far.file
        if text not in self._read:
            self._read[text] = adventure_in(text, self.catalog, self.rules)
        return self._read[text]

    @property
    def playing(self) -> str:
        """What tells this game's playing of an adventure from any other game's."""
        return self.saved.seed + self.saved.started

    def _going_on(self, what: str = "") -> Progress:
        """`what` is something that cannot be done during a fight."""
        if self.so_far.ending:
            raise refusal(f"'{self.adventure.title}' is over.", "Undo its ending, or begin another adventure.")
        if what:
            self._between_fights(what)
        return self.so_far

    def set_out(self, adventure: Adventure) -> None:
        self._between_fights("begin an adventure")
        if self.progress and not self.progress.ending:
            self.tell("party", f"The party leaves '{self.adventure.title}' unfinished.")
        self.progress = Progress(adventure_file(adventure, is_in_full=True))
        self.tell("adventure", adventure.title)
        self._read_out(adventure.last_time, adventure.hook)
        self._arrive(1, is_new=True)

    def redraw(self, adventure: Adventure, told: str = "The GM changes a part of the adventure.") -> None:
        """Take the same adventure with a part changed."""
        progress, before = self._going_on("change the adventure"), self.adventure
        if any(adventure.loot[given.loot] != before.loot[given.loot] for given in progress.given):
            raise refusal("That has been given already.", "Undo that first.")
        same = {
            at
            for at, (old, new) in enumerate(zip(before.places, adventure.places, strict=True), 1)
            if old.task == new.task
        }
        tried = [each for each in progress.tried if each.place in same]
        text = adventure_file(adventure, is_in_full=True)
        self._read[text] = adventure_in(text, self.catalog, self.rules)  # a game never stores what it cannot read
        self.progress = progress._replace(file=text, tried=tried)
        self.tell("behind-the-screen", told)
        if adventure.places[progress.at - 1].name != before.places[progress.at - 1].name:
            self._arrive(progress.at, is_new=True)

    def is_playing(self, adventure: Adventure) -> bool:
        """Whether it is the game's own adventure, just as the game has it, and is not over."""
        if not self.progress or self.progress.ending:
            return False
        return adventure_file(adventure) == adventure_file(self.adventure)

    def _read_out(self, *texts: str) -> None:
        for text in filter(None, texts):
            self.tell("aloud", text)

    def place_number(self, typed: str | None) -> int:
        """The place that a number or a name means; with neither, where the party is."""
        places = self.adventure.places
        if not typed:
            return self.so_far.at
        if not (typed.isascii() and typed.isdecimal()):
            return find_label(typed, [place.name for place in places], "place") + 1
        if len(typed) > 3 or not 1 <= int(typed) <= len(places):
            raise refusal("There is no such place.", f"They are numbered from 1 to {len(places)}.")
        return int(typed)

    def go(self, typed: str) -> None:
        progress, number = self._going_on("move on"), self.place_number(typed)
        if number == progress.at:
            raise refusal(f"The party is at {self.adventure.places[number - 1].name} already.")
        is_new = number not in progress.visited
        self.progress = progress._replace(at=number, visited=[*progress.visited, *([number] if is_new else [])])
        self._arrive(number, is_new)
        self._clock_moves_on("leg", legs_between(self.adventure, progress.at, number))
        self._clock_moves_on("new-place", int(is_new))

    def _arrive(self, number: int, is_new: bool) -> None:
        place = self.adventure.places[number - 1]
        self.tell("place", capital(place.name) if is_new else f"Back at {place.name}")
        self._read_out(place.look if is_new else "")

    def chances_at(
        self, number: int, who: Sequence[str] = (), skills: Sequence[str] = (), extra: int = 0
    ) -> list[Attempt]:
        """The chance at a place's task of those named, or of everyone, the best first. Each uses their best of its skills."""
        place = self.adventure.places[number - 1]
        if not place.task:
            raise refusal(f"There is no task at {place.name}.", "Roll a task of your own.")
        target = place.target or self.rules.targets["routine"]
        if skills:
            return self.chances(who, skills, str(target), extra)
        best = []
        for _, member in self._chosen(who):
            bonus = self.waiting_bonus(member) + extra
            ways = [[skill] for skill in place.skills] or [[]]
            best.append(
                tasks.best_first([tasks.attempt(self.rules, member.character, way, target, bonus) for way in ways])[0]
            )
        if not best:
            raise refusal("Nobody is left to try.", "Seat or restore a character.")
        return tasks.best_first(best)

    def attempt(
        self, who: Sequence[str], at: str | None, skills: Sequence[str], extra: int, dice: Sequence[int] | None
    ) -> Attempt:
        progress, number = self._going_on(), self.place_number(at)
        chosen, place = self.chances_at(number, who, skills, extra)[0], self.adventure.places[number - 1]
        self.tell("task", f"{place.task.rstrip('.')}.")
        attempt = self.roll_for(chosen, dice)
        tried = [each for each in progress.tried if each.place != number]
        self.progress = progress._replace(tried=[*tried, Tried(number, attempt.name, attempt.success)])
        self._read_out(place.success if attempt.success else place.failure)
        self._clock_moves_on("task")
        if place.failure_ticks and not attempt.success:
            self._move_the_clock(1)
        return attempt

    def earned(self) -> list[str]:
        """What the party's tasks, its route and the clock have brought, for the GM to apply in a fight."""
        progress, adventure = self.so_far, self.adventure
        texts = []
        for tried in progress.tried:
            place = adventure.places[tried.place - 1]
            if outcome := place.success if tried.succeeded else place.failure:
                texts.append(f"{capital(place.name)}: {outcome}")
        has_a_way_in = any(adventure.places[number - 1].hidden_way for number in progress.visited)
        if has_a_way_in and progress.at == len(adventure.places):
            texts.append("If they came by the hidden way, they act first.")
        steps = (step for step in adventure.running_clock.steps if step.at <= progress.clock)
        return [*texts, *(f"The clock, at {step.at}: {step.text}" for step in steps)]

    def find(self, at: str | None) -> None:
        progress, number = self._going_on(), self.place_number(at)
        place = self.adventure.places[number - 1]
        if not place.clue or number in progress.found:
            raise refusal(f"There is no clue {'left ' if place.clue else ''}to find at {place.name}.")
        self.progress = progress._replace(found=[*progress.found, number])
        self.tell("clue", f"Found out: {place.clue}")

    def learn_the_secret(self) -> None:
        if self._going_on().knows_secret:
            raise refusal("The party knows the secret already.")
        self.progress = self.so_far._replace(knows_secret=True)
        self.tell("clue", f"The party has worked it out. {self.adventure.secret}".strip())

    def tick(self, parts: int) -> None:
        """The GM moves the clock on, or back."""
        before = self._going_on().clock
        self._move_the_clock(parts)
        if self.so_far.clock == before:
            size = self.adventure.running_clock.size
            raise refusal(f"The clock stays at {before} of {size}." if size else "This adventure has no clock.")

    def _clock_moves_on(self, trigger: Trigger, parts: int = 1) -> None:
        if self.progress and not self.progress.ending and trigger in self.adventure.running_clock.moves_on:
            self._move_the_clock(parts)

    def _move_the_clock(self, parts: int) -> None:
        clock, before = self.adventure.running_clock, self.so_far.clock
        now = max(0, min(clock.size, before + parts))
        if now != before:
            self.progress = self.so_far._replace(clock=now)
            self.tell("clock", f"The clock {'goes back to' if now < before else 'is at'} {now} of {clock.size}.")
            self._read_out(*(step.text for step in clock.steps if before < step.at <= now))

    def rest(self, names: Sequence[str] = ()) -> None:
        super().rest(names)
        self._clock_moves_on("rest")

    def _scene(self, number: int | None) -> tuple[int, Fight]:
        """A fight by its number; or with none, the first that is still to come where the party is."""
        progress, fights = self._going_on(), self.adventure.fights
        if number is None:
            over = progress.results
            waiting = (at for at, fight in enumerate(fights, 1) if fight.place == progress.at and at not in over)
            number = next(waiting, None)
            if number is None:
                where = "; ".join(f"{at}, {fight.encounter.title}" for at, fight in enumerate(fights, 1))
                message = f"There is no fight left at {self.adventure.places[progress.at - 1].name}."
                raise refusal(message, worded(command=f"Give a --scene: {where}.", page=f"Its fights are: {where}."))
        self.adventure.scene(number)
        return number, fights[number - 1]

    def begin_scene(
        self,
        number: int | None,
        dice: Sequence[int] | None,
        zones: Mapping[str, Zone],
        first: Sequence[str],
        first_side: FirstSide | None,
    ) -> None:
        """Begin one of the adventure's fights. The party is taken to be at its place."""
        number, fight = self._scene(number)
        self._between_fights("begin another")
        if fight.place != self.so_far.at:
            self.go(str(fight.place))
        self.begin(fight.encounter, dice, zones, first, first_side)
        self.progress = self.so_far._replace(scene=number)

    def end(self, rolls: Mapping[str, int] | None = None, yielded: bool = False, won: bool = False) -> None:
        result: FightResult = self.result_of_ending(yielded, won) or "ended"
        had_enemies = bool(self.fight and not all(fighter.player for fighter in self.fight.fighters))
        super().end(rolls, yielded, won)
        if self.progress and self.progress.scene:
            self._note_fight(self.progress.scene, result)
        self._clock_moves_on("fight", int(had_enemies))

    def avoid(self, number: int | None) -> None:
        self._between_fights("avoid another")
        number, fight = self._scene(number)
        if number in self.so_far.results:
            raise refusal(f"Fight {number} is over already.")
        self._note_fight(number, "avoided")
        self.tell("end", f"The party gets by without a fight at {self.adventure.places[fight.place - 1].name}.")

    def _note_fight(self, number: int, result: FightResult) -> None:
        others = [each for each in self.so_far.fought if each.scene != number]
        self.progress = self.so_far._replace(scene=0, fought=[*others, Fought(number, result)])

    def give_loot(self, who: str, name: str, at: str | None = None) -> None:
        """Each piece is given once. That may be after the ending. Of two alike, that at the place is given first."""
        progress, labels = self.so_far, self.adventure.loot_labels()
        label = labels[find_label(name, labels, "piece of loot")]
        pieces = [position for position, other in enumerate(labels) if other == label]
        place = self.place_number(at)
        pieces.sort(key=lambda piece: self.adventure.loot[piece].place != place)
        holders = progress.holders
        position = next((piece for piece in pieces if piece not in holders), None)
        if position is None:
            raise refusal(f"{label} was given to {listed([holders[piece] for piece in pieces])} already.")
        self.hand(who, self.adventure.loot[position].item)
        self.progress = progress._replace(given=[*progress.given, Given(position, self.names[self.index_of(who)])])

    def show(self, what: str, is_taken_back: bool) -> None:
        """Put the handout, or the map, on the players' screen."""
        progress, is_shown = self.so_far, not is_taken_back
        if what == "handout" and not self.adventure.handout:
            raise refusal("This adventure has no handout.")
        self.progress = (
            progress._replace(shows_map=is_shown) if what == "map" else progress._replace(shows_handout=is_shown)
        )
        if self.progress == progress:
            raise refusal(f"The players {'see' if is_shown else 'do not see'} the {what} already.")
        self.tell("shown", f"The GM {'shows the players' if is_shown else 'puts away'} the {what}.")

    def finish(self, ending: Ending) -> None:
        self.progress = self._going_on("end the adventure")._replace(ending=ending)
        self.tell("win", f"{self.adventure.title} is over. {_ENDINGS[ending]}")
        self._read_out(self.adventure.lose if ending == "lost" else self.adventure.win)
