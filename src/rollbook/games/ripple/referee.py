"""The Ripple-Effect referee: the pure rules, with names, prompts and a story."""

from collections.abc import Sequence
from contextlib import suppress

from rollbook.errors import RollbookError, refusal, worded
from rollbook.games.ripple import rules, saves, words
from rollbook.games.ripple.evening import Opening, roll_evening
from rollbook.games.ripple.prompts import Memory, Prompt, Prompter
from rollbook.games.ripple.rules import Action, Event, Mode, Rolled, Rules, State, TurnBegan
from rollbook.games.ripple.saves import Offer, Status
from rollbook.games.ripple.scenes import first_problem, row_for
from rollbook.games.ripple.traveler import Timeline, Traveler, completed, plain_text, roll_timeline
from rollbook.play.names import find_name, require_distinct, required
from rollbook.play.referee import Referee
from rollbook.play.store import Line, Saved, SavedState
from rollbook.rolling.records import plain_record

MAX_OFFERS = 6
MAX_ADJUSTMENT = 1000
_DEALT = {
    "base": "Base Timeline",
    "condition": "Condition",
    "idea": "Setback",
    "nudge": "Nudge",
    "prompt": "Prompt",
    "question": "Opening question",
    "scene": "Opening scene",
    "shift": "Timeline",
    "transition": "Transition",
}


class RippleReferee(Referee):
    kind = "ripple"
    result_titles = _DEALT
    roll_kinds = ("roll",)
    public_kinds = (*roll_kinds, *rules.OUTCOMES, "points", "condition", "end", "gm")
    game: State
    travelers: list[Traveler]
    base: Timeline
    gm: Traveler  # the GM's own Traveler, for when they next play; nameless if it is not known
    offers: list[Offer]
    memory: Memory

    def restore(self, state: SavedState) -> None:
        self.game, self.travelers, self.base, self.gm, self.offers, self.memory = saves.decode_game(state)

    def state(self) -> SavedState:
        return saves.encode_game(saves.Game(self.game, self.travelers, self.base, self.gm, self.offers, self.memory))

    def _name(self, seat: int | None) -> str | None:
        return None if seat is None else self.travelers[seat].name

    @property
    def timeline(self) -> Timeline:
        return self.base if self.game.timeline is None else self.travelers[self.game.timeline].timeline

    def status(self) -> Status:
        game = self.game
        return {
            "game": self.saved.name,
            "revision": self.saved.revision,
            "turn": self.travelers[game.turn].name,
            "timeline": self._name(game.timeline),
            "world": saves.encode_timeline(self.timeline),
            "stability": game.stability,
            "mode": rules.mode(game),
            "ruling": game.override,
            "why": words.why_mode(game, self._name(game.timeline) or ""),
            "dice": rules.dice_needed(game),
            "actions": list(rules.legal(game)),
            "winner": self._name(game.winner),
            "gm": self.gm.name or None,
            "base": saves.encode_timeline(self.base),
            "rules": saves.encode_rules(game.rules),
            "travelers": [
                {**saves.encode_traveler(traveler), "ripple": score.ripple, "prime": score.prime}
                for traveler, score in zip(self.travelers, game.scores, strict=True)
            ],
        }

    def characters(self) -> list[str]:
        return [traveler.name for traveler in self.travelers]

    def headline(self) -> str:
        won = f" (won by {self._name(self.game.winner)})" if self.game.winner is not None else ""
        return ", ".join(self.characters()) + won

    def start(
        self,
        travelers: Sequence[Traveler],
        house: Rules,
        base: Timeline | str = "everyday",
        gm: Traveler | None = None,
        opening: Opening | None = None,
    ) -> None:
        """Begin the game. `base` is a timeline, "everyday", "rolled", or a premise in the GM's own words."""
        self.game = rules.new_game(house, len(travelers))
        self.travelers, self.gm, self.offers = list(travelers), gm or Traveler(), []
        if isinstance(base, Timeline):
            self.base = base
        elif base.lower() == "rolled":
            self.base = roll_timeline(self.library, self.dealer)
        else:
            self.base = Timeline(
                self.deal("ripple/everyday") if base.lower() == "everyday" else required(base, "timeline")
            )
        with_gm = f", with {self.gm.name} as GM" if self.gm.name else ""
        self.tell("start", f"A game of Ripple-Effect begins{with_gm}.")
        for seat in range(len(travelers)):
            self._introduce(seat)
        self.tell("base", f"Base Timeline: {self.base.text}")
        scene = opening.scene if opening else self._opening_scene()
        question = opening.question if opening else self.deal("ripple/opening-question")
        self.memory = Memory(scene, question=question, heard=self._heard_in_other_games())
        self.tell("scene", scene)
        self.tell("question", f"Ask everyone: {question}")
        problem = first_problem(self.dealer, scene)
        self._put(self._addressed(Prompt(problem)) if problem else self._challenge())

    def _opening_scene(self) -> str:
        return plain_text(row_for(self.base, self.dealer, self.library.ready("ripple/scene")))

    def _heard_in_other_games(self) -> tuple[str, ...]:
        """Those of this game's timelines' own encounters that another saved game has told."""
        told: set[str] = set()
        for name in self.games.names():
            if name != self.saved.name:
                with suppress(RollbookError):  # a damaged game is no reason to refuse a new one
                    told.update(saves.decode_game(self.games.load(name).state).memory.used)
        timelines = [self.base, *(traveler.timeline for traveler in self.travelers)]
        return tuple(text for timeline in timelines for text in timeline.encounters if text in told)

    def start_from_kit(self, seed: str, players: int, house: Rules, gm: Traveler | None = None) -> None:
        """Begin the game that a printed kit holds."""
        evening = roll_evening(self.library, seed.strip(), players, self.without_tags)
        self.start(evening.travelers, house, Timeline(evening.opening.base), gm, evening.opening)

    def next_game(self, newcomers: Sequence[Traveler] = (), name: str | None = None) -> None:
        """Start the next game, with the winner as GM. Their seat goes to the newcomers, or else to the old GM."""
        if self.game.winner is None:
            raise refusal("Nobody has won this game yet.", "Finish it, or start a fresh one.")
        if not name and not newcomers and (following := self.following()):
            self.games.make_current(following)
            self.saved = following
            self.restore(following.state)
            return
        seat, winner = self.game.winner, self.travelers[self.game.winner]
        stayers = [traveler._replace(conditions=()) for traveler in self.travelers]
        stayers[seat : seat + 1] = newcomers or [self.gm]
        self.saved = self.games.create(name, f"{self.saved.seed}+")
        if not newcomers and not self.gm.name:
            self.tell("gm", f"The old GM takes {winner.name}'s seat, under a rolled name.")
        if any(traveler.conditions for traveler in self.travelers):
            self.tell("gm", "Everyone's conditions end with the last game.")
        self.start(stayers, self.game.rules, winner.timeline, winner._replace(conditions=()))

    def following(self) -> Saved | None:
        """The next game, if it has been started from this one's win."""
        winner = self._name(self.game.winner)
        later = [game for game in self.games.with_seed(f"{self.saved.seed}+") if game.id > self.saved.id]
        return (
            next((game for game in later if saves.decode_game(game.state).gm.name == winner), None) if winner else None
        )

    def prompt_in_play(self) -> Line | None:
        """This turn's latest prompt, unless others are on offer."""
        if self.game.winner is not None or self.offers:
            return None
        prompts = [line for story in self.recent_stories for line in story if line.kind == "prompt"]
        return prompts[-1] if prompts else None

    def what_now(self) -> str:
        if self.game.winner is not None:
            return ""
        return words.what_now(rules.legal(self.game)[0], self.travelers[self.game.turn].name, self.game.rules.cost)

    def _introduce(self, seat: int) -> None:
        others = [*self.travelers, Traveler(timeline=self.base)]
        traveler = self.travelers[seat] = completed(self.library, self.dealer, self.travelers[seat], others)
        require_distinct([other.name for other in self.travelers if other.name])
        who = f", {traveler.who}" if traveler.who else ""
        self.tell(
            "traveler",
            f"{required(traveler.name, 'name')}{who}\n  Totem: {traveler.totem}\n  Timeline: {traveler.timeline.text}",
        )
        self.results.append(traveler.as_result())

    def _prompter(self, seat: int) -> Prompter:
        return Prompter(self.library, self.dealer, self.travelers[seat], self.timeline, self.memory)

    def _fitted(self, table: str, seat: int | None = None) -> str:
        prompt = self._prompter(self.game.turn if seat is None else seat).fitted(table)
        self.memory = self.memory.after(prompt)
        return prompt.text

    def _rival(self) -> str:
        """Someone who is ahead of the Traveler whose turn it is, and one Prime Point from winning."""
        primes = [score.prime for score in self.game.scores]
        if max(primes) > primes[self.game.turn] and max(primes) >= self.game.rules.prime_to_win - 1:
            return self.travelers[primes.index(max(primes))].name
        return ""

    def _challenge(self) -> Prompt:
        return self._addressed(self._prompter(self.game.turn).deal(self.roll, self._rival()))

    def _addressed(self, prompt: Prompt) -> Prompt:
        question = "" if prompt.text.endswith("?") else " What do you do?"
        return prompt._replace(text=f"{self._name(self.game.turn)}: {prompt.text}{question}")

    def _put(self, prompt: Prompt) -> None:
        self.memory, self.offers = self.memory.after(prompt), []
        self.tell("prompt", prompt.text)

    def _arrive(self) -> None:
        """Tell the premise of the timeline that reality has shifted to, and its sign if that is new."""
        timeline = self.timeline
        sign = "" if timeline.sign in self.memory.used else timeline.sign
        self.memory = self.memory.using(sign)
        self.tell("shift", f"{timeline.text} {sign}".strip())

    def _follow(self, result: tuple[State, Sequence[Event]]) -> None:
        self.game, events = result
        for event in events:
            if isinstance(event, TurnBegan):
                self.tell("turn", f"It is {self._name(event.seat)}'s turn.")
                if self.game.override:
                    self.tell("gm", f"The GM's ruling still stands: {words.ruling(self.game.override)}.")
                self.tell("transition", self._fitted("transition"))
                self._put(self._challenge())
            elif isinstance(event, rules.CannotPay):
                what = "is skipped" if event.skipped else "ends"
                why = f"reality is in their own timeline, and they cannot pay {self.game.rules.cost} RP to act"
                self.tell("end", f"{self._name(event.seat)}'s turn {what}: {why}.")
            elif isinstance(event, rules.Won):
                self.offers = []
                self.tell("win", f"{self._name(event.seat)} wins! From now on, for everyone: {self.timeline.text}")

    def act(self, action: Action, dice: Sequence[int] | None = None) -> None:
        before, seat = self.status(), self.game.turn
        dice = [self.roll(rules.SIDES) for _ in range(before["dice"])] if dice is None else dice
        after, events = rules.apply(self.game, action, dice)
        rolled = events[0]
        assert isinstance(rolled, Rolled)
        self.offers = []
        self.tell("roll", words.roll_line(rolled, before["turn"], before["why"]))
        self.tell(rolled.outcome, words.outcome_line(rolled, before["turn"]))
        self.tell("points", words.points_line(rolled, before["turn"]))
        self.results.append(plain_record("Roll", " ".join(line.text for line in self.story[-3:])))
        self.game = after._replace(turn=seat)  # what follows is said to the roller, in the world after the roll
        if rolled.effect.change == "shift-home" or self._name(after.timeline) != before["timeline"]:
            self._arrive()
        if rolled.outcome == "setback":
            self.tell("idea", f"An idea for them: {self._fitted('setback')}")
        elif rolled.outcome == "failure":
            self._give_condition(seat, self._fitted("condition"))
        self._follow((after, events))

    def end(self) -> None:
        result = rules.end_turn(self.game)
        self.tell("end", f"{self._name(self.game.turn)}'s turn ends.")
        self._follow(result)

    def prompt(self, count: int = 1) -> None:
        """Deal one prompt. Several are only offered, until one is picked."""
        rules.require_playing(self.game)
        if count == 1:
            self._put(self._challenge())
            return
        self.offers, memory = [], self.memory
        for number in range(1, min(count, MAX_OFFERS) + 1):
            prompt = self._challenge()
            self.memory = self.memory.using(*prompt.used)  # so that the offers differ
            self.offers.append(Offer(prompt, list(self.cards)))
            self.cards.clear()
            self.tell("offer", f"{number}. {prompt.text}")
            self.results.append(plain_record(_DEALT["prompt"], prompt.text))
        self.memory = memory

    def pick(self, number: int) -> None:
        if not 1 <= number <= len(self.offers):
            hint = (
                f"Pick 1 to {len(self.offers)}."
                if self.offers
                else worded(command="Ask for some with 'prompt -n 3'.", page="Tap Offer three.")
            )
            raise refusal(f"There is no prompt {number} on offer.", hint)
        self.cards += self.offers[number - 1].cards
        self._put(self.offers[number - 1].prompt)

    def nudge(self) -> None:
        rules.require_playing(self.game)
        self.tell("nudge", f"{self._name(self.game.turn)}: {self._fitted(f'nudge-{rules.legal(self.game)[0]}')}")

    def seat_of(self, name: str) -> int:
        return find_name(name, self.characters(), "Traveler")

    def adjust(self, name: str, ripple: int = 0, prime: int = 0) -> None:
        seat = self.seat_of(name)
        if not ripple and not prime:
            raise refusal("That changes no points.", "Give a number of Ripple or Prime Points, such as 2 or -1.")
        if max(abs(ripple), abs(prime)) > MAX_ADJUSTMENT:
            raise refusal(f"That is over the limit of {MAX_ADJUSTMENT:,} points.", "Give a smaller number.")
        result = rules.adjust(self.game, seat, ripple, prime)
        scored = rules.scoring(self.game.rules, self.game.scores[seat], ripple, prime)
        if not scored.ripple and not scored.prime:
            units = " or ".join(unit for unit, change in (("RP", ripple), ("PP", prime)) if change)
            raise refusal(f"{self._name(seat)} has no {units} to lose.", "Nothing was changed.")
        score, change = scored.score, words.points_scored(rules.Effect("", ripple, prime), scored)
        self.tell("gm", f"The GM gives {self._name(seat)} {change}, making {score.ripple} RP and {score.prime} PP.")
        self._follow(result)

    def _give_condition(self, seat: int, text: str) -> None:
        traveler = self.travelers[seat]
        self.travelers[seat] = traveler._replace(conditions=(*traveler.conditions, text))
        self.tell("condition", f"{traveler.name}'s new condition: {text}")

    def add_condition(self, name: str, text: str = "") -> None:
        seat = self.seat_of(name)
        self._give_condition(seat, required(text, "condition") if text.strip() else self._fitted("condition", seat))

    def clear_condition(self, name: str, number: int | None = None) -> None:
        """Clear one of a Traveler's conditions, counting from 1, or all of them."""
        seat = self.seat_of(name)
        traveler = self.travelers[seat]
        cleared = [text for position, text in enumerate(traveler.conditions, 1) if number in (None, position)]
        if not cleared:
            raise refusal(f"{traveler.name} has no such condition.", worded(command="'status' numbers them.", page=""))
        kept = tuple(text for position, text in enumerate(traveler.conditions, 1) if number not in (None, position))
        self.travelers[seat] = traveler._replace(conditions=kept)
        self.tell("gm", f"{traveler.name} is free of: {' '.join(cleared)}")

    def override(self, mode: Mode | None) -> None:
        """Rule on the next roll; or with None, take the ruling off."""
        rules.require_playing(self.game)
        if not mode and not self.game.override:
            raise refusal("There is no ruling to take off.", "Nothing was changed.")
        self.game = self.game._replace(override=mode)
        self.tell("gm", f"The GM rules that {words.ruling(mode)}." if mode else "The GM takes the ruling off.")

    def seat(self, traveler: Traveler) -> None:
        self.game = rules.seat_traveler(self.game)
        self.travelers.append(traveler)
        self._introduce(len(self.travelers) - 1)
        self.memory = self.memory._replace(heard=self._heard_in_other_games())
        self.tell("gm", f"{self.travelers[-1].name} joins the game.")

    def remove(self, name: str) -> None:
        seat = self.seat_of(name)
        result = rules.remove_traveler(self.game, seat)
        shift = " Reality shifts to Base." if self.game.timeline == seat else ""
        self.tell("gm", f"{self.travelers.pop(seat).name} leaves the game.{shift}")
        self._follow(result)
