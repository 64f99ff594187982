"""The whole d20 referee: the party's, with fights added."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from rollbook.errors import refusal
from rollbook.games.d20 import fight, tasks
from rollbook.games.d20.character import Character, Feature
from rollbook.games.d20.encounter import Encounter, as_fighter
from rollbook.games.d20.fight import FALLEN, STANDING, Action, Event, Fight, Fighter, Step
from rollbook.games.d20.rules import require_dice
from rollbook.play.d20 import Namesake, PartyReferee
from rollbook.play.referee import find_name, require_distinct

Side = Literal["players", "enemies"]

_SAID = {
    "blow": "{who} attacks {other} in melee: rolled {die}, making {total} against {against}. {verdict}",
    "shot": "{who} attacks {other} at range: rolled {die}, making {total} against {against}. {verdict}",
    "defence": "{other} strikes at {who}, who defends: rolled {die}, making {total} against {against}. {verdict}",
    "recover": "{who} tries to recover: rolled {die}, making {total}, and must beat {against}. {verdict}",
    "wounded": "{who} is Wounded.",
    "fallen": "{who} has Fallen.",
    "pool": "{who} would fall, but loses one from its pool instead, leaving {total}.",
    "draw": "The melee moves to {who}.",
    "advance": "The enemies advance on {who}, leaving the Wounded and Fallen in the far zone.",
    "restored": "{who} is restored.",
    "to-far": "{who} moves to the far zone.",
    "to-melee": "{who} moves into melee.",
}
_VERDICTS = {"defence": ("Not enough.", "Safe."), "recover": ("Still Wounded.", "Back in the fight next turn.")}
_ENDINGS = {"won": "The party wins.", "lost": "The party is defeated.", "yielded": "The party yields."}


class D20Referee(PartyReferee):
    fight: Fight | None = None
    scene: Mapping[str, Any] = {}  # the encounter's words

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        stored, self.scene = state["fight"], state["scene"]
        self.fight = stored and Fight(
            self.rules,
            **stored
            | {"fighters": tuple(Fighter(**{"full_pool": max(1, each["pool"])} | each) for each in stored["fighters"])},
        )
        for index in range(len(self.party)):
            self.items_changed(index)

    def _fight_data(self) -> dict[str, Any] | None:
        if not self.fight:
            return None
        fighters = [each._asdict() for each in self.fight.fighters]
        return {"fighters": fighters, "turn": self.fight.turn, "round": self.fight.round, "result": self.fight.result}

    def state(self) -> dict[str, Any]:
        return super().state() | {"fight": self._fight_data(), "scene": self.scene}

    def status(self) -> dict[str, Any]:
        data = self._fight_data()
        if data and self.fight:
            data["at_risk"] = [each.name for each in fight.at_risk(self.fight)]
            data |= {**self.scene, "turn": self.fight.fighters[self.fight.turn].name, **self._choices(self.fight)}
        return super().status() | {"fight": data}

    def _choices(self, state: Fight) -> dict[str, Any]:
        actor = state.fighters[state.turn]
        reach = {
            kind: [state.fighters[n].name for n in fight.targets(state, kind == "ranged")]
            for kind in ("melee", "ranged")
        }
        if not actor.player and not fight.prefers_ranged(state):
            reach["ranged"] = []
        if state.result:
            return {"actions": ["end"], "targets": {"melee": [], "ranged": []}}
        standing = ["attack", "move", *["use"] * actor.player, "pass"]
        return {"actions": standing if actor.state == STANDING else ["recover"], "targets": reach}

    @property
    def current(self) -> Fight:
        if not self.fight:
            raise refusal("There is no fight going on.", "Begin one with 'rollbook d20 fight FILE'.")
        return self.fight

    def _between_fights(self, what: str) -> None:
        if self.fight:
            raise refusal(f"You cannot {what} during a fight.", "End the fight first.")

    def fighter(self, who: str, side: Side | None = None) -> int:
        """A whole name means that fighter. One that several enemies share means the first of them that has not fallen."""
        fighters = self.current.fighters
        among = [
            index for index, each in enumerate(fighters) if side in (None, "players" if each.player else "enemies")
        ]
        names = [fighters[index].name for index in among]
        if who.strip()[-1:].isdigit() or who.strip().casefold() in map(str.casefold, names):
            return among[find_name(who, names, "fighter")]
        kinds: dict[tuple[str, bool], list[int]] = {}
        for index in among:
            each = fighters[index]
            kinds.setdefault((each.name if each.player else _without_number(each.name), each.player), []).append(index)
        namesakes = list(kinds.values())[find_name(who, [name for name, _ in kinds], "fighter")]
        return min(namesakes, key=lambda index: fighters[index].state == FALLEN)

    def target(self, who: str, side: Side | None = None) -> int:
        """Whom the one acting means. A name that both sides have means the other side, unless a player may mean an ally."""
        state = self.current
        actor, wanted = state.fighters[state.turn], who.strip().casefold()
        enemies = [
            each.name
            for each in state.fighters
            if not each.player and _without_number(each.name).casefold().startswith(wanted)
        ]
        players = [each.name for each in state.fighters if each.player and each.name.casefold().startswith(wanted)]
        if side or not enemies or not players:
            return self.fighter(who, side)
        if not actor.player:
            return self.fighter(who, "players")
        if players == [actor.name]:
            return self.fighter(who, "enemies")
        if wanted in map(str.casefold, enemies) or not any(_without_number(name) in players for name in enemies):
            return self.fighter(who)
        raise refusal(f"'{who}' is both a player and an enemy.", f"Say '{enemies[0]}' for the enemy, or add --player.")

    def items_changed(self, index: int) -> None:
        if self.fight:
            self.fight = fight.with_ratings(self.fight, as_fighter(self.party[index].character))

    def begin(
        self,
        encounter: Encounter | None,
        dice: Sequence[int] | None = None,
        zones: Mapping[str, str] | None = None,
        first: Sequence[str] = (),
    ) -> None:
        """With no encounter, the players fight each other. Those named `first` win ties within the party."""
        self._between_fights("begin another")
        placed = {self.index_of(who): zone for who, zone in (zones or {}).items()}
        alive = [index for index, each in enumerate(self.party) if not each.dead]
        if len(alive) < (1 if encounter else 2):
            raise refusal(
                "There are too few characters for a fight.", "Seat or restore one, or name an encounter file."
            )
        dice = [self.roll(20) for _ in alive] if dice is None else dice
        require_dice(dice, len(alive), "Initiative, with a die for each player in order,")
        rolls = dict(zip(alive, dice, strict=True))
        order = [index for index in dict.fromkeys([*map(self.index_of, first), *alive]) if index in rolls]
        players = [as_fighter(self.party[index].character, placed.get(index)) for index in order]
        enemies = encounter.fighters(self.rules, [player.name for player in players]) if encounter else []
        require_distinct([each.name for each in (*players, *enemies)])
        words = encounter or Encounter([], "Player against player")
        traits = {each.name: each.trait for each in words.enemies if each.trait}
        self.scene = {key: getattr(words, key) for key in ("title", "terrain", "gimmick", "on_defeat")} | {
            "traits": traits
        }
        self.tell("fight", f"A fight begins: {words.title}.")
        for line in filter(
            None, (words.terrain, words.gimmick, *(f"{name}: {trait}" for name, trait in traits.items()))
        ):
            self.tell("scene", line)
        self.fight, _ = fight.begin(self.rules, players, enemies, [rolls[index] for index in order])
        self.tell(
            "order", "Initiative: " + ", ".join(f"{f.name} {f.initiative}" for f in self.fight.fighters if not f.shield)
        )

    def _follow(self, step: Step) -> None:
        before = self.current
        self.fight, events = step
        for event in events:
            if event.kind == "turn":
                self._expire(before.fighters[before.turn], ("turn",))
                if self.fight.round > before.round:
                    self.tell("round", f"Round {self.fight.round}.")
            else:
                self.tell(event.kind, self._said(event))
        if self.fight.result and not fight.at_risk(self.fight):
            self.end()

    def _said(self, event: Event) -> str:
        names = {key: self.current.fighters[getattr(event, key)].name for key in ("who", "other")}
        verdict = _VERDICTS.get(event.kind, ("A miss.", "A hit."))[event.success]
        return _SAID[event.kind].format(**event._asdict() | names, verdict=verdict)

    def _expire(self, fighter: Fighter, moments: Sequence[str]) -> None:
        member = self.party[self.index_of(fighter.name)] if fighter.player else None
        if member and member.purse.expiring and member.character.style and member.character.style.expires in moments:
            self.expire(fighter.name)

    def _act(self, action: Action, dice: Sequence[int] | None) -> None:
        state = self.current
        involved = [state.turn, action.target] if action.kind == "attack" else [state.turn] * (action.kind == "recover")
        rollers = [self.index_of(state.fighters[n].name) for n in involved if state.fighters[n].player]
        bonus, guard = [*map(self.take_bonus, rollers), 0, 0][:2]
        dice = [self.roll(20) for _ in rollers] if dice is None else dice
        self._follow(fight.apply(state, action._replace(bonus=action.bonus + bonus, guard=guard), dice))

    def attack(
        self,
        target: str,
        ranged: bool | None = None,
        dice: Sequence[int] | None = None,
        skill: str | None = None,
        bonus: int = 0,
        side: Side | None = None,
    ) -> None:
        """On an enemy's turn, the dice and the skill are those of the player who defends."""
        state, index = self.current, self.target(target, side)
        actor = state.fighters[state.turn]
        ranged = fight.prefers_ranged(state) if ranged is None else ranged
        roller = actor if actor.player else state.fighters[index]
        if skill and roller.player:
            character = self.party[self.index_of(roller.name)].character
            tasks.require_spelling(self.stock, [character], [skill])
            attribute = ("ranged" if ranged else "melee") if actor.player else "defense"
            bonus += tasks.roll_bonus(self.rules, character, [attribute, skill]) - character.ratings()[attribute]
        self._act(Action("attack", index, ranged, bonus), dice)

    def recover(self, dice: Sequence[int] | None = None) -> None:
        self._act(Action("recover"), dice)

    def move(self) -> None:
        self._act(Action("move"), None)

    def skip(self, doing: str = "") -> None:
        """Any other action, such as dragging an ally clear."""
        self.tell("other", f"{self.current.fighters[self.current.turn].name} {f'acts: {doing}' if doing else 'waits.'}")
        self._act(Action("other"), None)

    def use(self, who: str, name: str, free: bool = False) -> Feature:
        """In a fight this is the turn's action, unless it is a reaction or the GM lets it be `free`."""
        feature = super().use(who, name)
        if self.fight and not free:
            user = self.fighter(self.living(who)[1].character.name)
            if self.fight.fighters[user].state != STANDING:
                raise refusal(
                    f"{self.fight.fighters[user].name} is not standing.", "To allow it, make it free (--free)."
                )
            if user != self.fight.turn and not feature.reaction:
                actor = self.fight.fighters[self.fight.turn].name
                raise refusal(f"It is {actor}'s turn.", "To allow it out of turn, make it free (--free).")
            if feature.attack:
                self.tell("gm", "Now make the attack, with any bonus that it gives.")
            elif not feature.reaction:
                self._act(Action("other"), None)
        return feature

    def draw(self, target: str) -> None:
        self._follow(fight.draw_in(self.current, self.target(target)))

    def wound(self, who: str) -> None:
        self._follow(fight.wound(self.current, self.fighter(who)))

    def fell(self, who: str, outright: bool = False) -> None:
        self._follow(fight.fell(self.current, self.fighter(who), outright))

    def shift(self, who: str) -> None:
        index = self.fighter(who)
        self._follow(
            fight.place(self.current, index, "far" if self.current.fighters[index].zone == "melee" else "melee")
        )

    def revive(self, who: str) -> None:
        if self.fight:
            self._follow(fight.restore(self.fight, self.fighter(who)))
            return
        member = self.party[index := self.index_of(who)]
        if not member.dead:
            raise refusal(f"{member.character.name} is alive and well.", "Nothing was changed.")
        self.party[index] = member._replace(dead=False)
        self.tell("restored", f"{member.character.name} is restored.")

    def bonus(self, who: str, points: int, whole_fight: bool = False) -> None:
        fighter = self.current.fighters[self.fighter(who)] if self.fight or whole_fight else None
        if fighter and (whole_fight or not fighter.player):
            self.fight = fight.give_bonus(self.current, self.fighter(who), points)
            self.tell("gm", f"{fighter.name} has {points:+} for the rest of the fight.")
        else:
            index, member = self.living(fighter.name if fighter else who)
            self.party[index] = member._replace(bonus=member.bonus + points)
            self.tell("gm", f"{member.character.name} has {points:+} on their next roll.")

    def end(self, rolls: Mapping[str, int] | None = None, yielded: bool = False) -> None:
        """`rolls` are the real dice of the Fallen, by name; a lone one needs no name. Rollbook rolls the rest."""
        state = self.current
        result = state.result or "yielded" * yielded
        at_risk = [each.name for each in fight.at_risk(state)]
        if "" in (rolls or {}) and len(at_risk) != 1:
            hint = (
                f"Name each die: {','.join(f'{name}=FACE' for name in at_risk)}" if at_risk else "Leave the dice out."
            )
            raise refusal(f"{len(at_risk)} characters must roll for their lives.", hint)
        typed = {find_name(who, at_risk, "Fallen character") if who else 0: die for who, die in (rolls or {}).items()}
        dice = [typed[number] if number in typed else self.roll(20) for number in range(len(at_risk))]
        dead = fight.deaths(state, dice)
        self.tell("end", _ENDINGS.get(result, "The fight ends."))
        if result in ("lost", "yielded") and self.scene["on_defeat"]:
            self.tell("scene", self.scene["on_defeat"])
        for each, die in zip(fight.at_risk(state), dice, strict=True):
            self.tell(
                "end",
                f"{each.name} fights for life: rolled {die}, making {die + each.defense} against {self.rules['death-target']}.",
            )
        for each in state.fighters:
            self._expire(each, ("turn", "fight"))
            if each.name in dead:
                index = self.index_of(each.name)
                self.party[index] = self.party[index]._replace(dead=True)
            if each.player and each.state != STANDING:
                self.tell("end", f"{each.name} {'dies' if each.name in dead else 'recovers'}.")
        self.fight, self.scene = None, {}

    def rest(self, names: Sequence[str] = ()) -> None:
        self._between_fights("rest")
        super().rest(names)

    def resupply(self, names: Sequence[str] = ()) -> None:
        self._between_fights("resupply")
        super().resupply(names)

    def remove(self, who: str) -> None:
        self._between_fights("leave")
        super().remove(who)

    def seat(self, character: Character, namesake: Namesake | None = None) -> None:
        self._between_fights("seat a character")
        super().seat(character, namesake)


def _without_number(name: str) -> str:
    return re.sub(r" \d+$", "", name)
