"""The party's referee, with fights added."""

from collections.abc import Mapping, Sequence
from typing import Literal

from rollbook.errors import refusal, worded
from rollbook.games.d20 import results
from rollbook.games.d20.referee import migration, saves, targeting
from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.referee.party import Namesake, PartyReferee
from rollbook.games.d20.referee.saves import Scene
from rollbook.games.d20.referee.status import Status, fight_status, member_status, targets_of
from rollbook.games.d20.referee.targeting import Side
from rollbook.games.d20.rules import extra_attacks, fight, tasks
from rollbook.games.d20.rules.character import Character, Expiry, Feature
from rollbook.games.d20.rules.dice import SIDES, require_dice
from rollbook.games.d20.rules.encounter import Encounter, as_fighter
from rollbook.games.d20.rules.extra_attacks import Offer, Timing
from rollbook.games.d20.rules.fight import STANDING, Action, Event, Fight, Fighter, FirstSide, Result, Step, Zone
from rollbook.play.names import find_name, require_distinct
from rollbook.play.store import SavedState
from rollbook.rolling.records import plain_record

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


class FightReferee(PartyReferee):
    roll_kinds = ("task", "blow", "shot", "defence", "recover")
    public_kinds = (*roll_kinds, *_SAID.keys() - {"pool"}, "odds", "points", "deed", "extra-made", "end")
    fight: Fight | None = None
    scene: Scene | None = None
    offers: Sequence[Offer] = ()  # of extra attacks

    def restore(self, state: SavedState) -> None:
        if migration.is_outdated(state):
            state = migration.upgraded(self.games, self.saved, self.catalog)
        self.rules, self.party, self.away, self.fight, self.scene, self.offers = saves.decode_game(state)

    def state(self) -> SavedState:
        return saves.encode_game(saves.Game(self.rules, self.party, self.away, self.fight, self.scene, self.offers))

    def status(self) -> Status:
        return {
            "game": self.saved.name,
            "revision": self.saved.revision,
            "party": [member_status(self.rules, member) for member in self.party],
            "fight": fight_status(self.fight, self.scene) if self.fight and self.scene else None,
            "adventure": None,
        }

    @property
    def current(self) -> Fight:
        if not self.fight:
            hint = worded(command="Begin one with 'rollbook d20 fight FILE'.", page="Start one first.")
            raise refusal("There is no fight going on.", hint)
        return self.fight

    def what_now(self) -> str:
        """What the table does next."""
        if not self.fight:
            return "The GM sets the scene, and the players say what they do. If it could go wrong, roll a task."
        if self.fight.result:
            return f"Each of the Fallen rolls a d20 + Defense, and needs {self.rules.death_target} to live."
        actor = self.fight.fighters[self.fight.turn]
        if actor.state != STANDING:
            return f"{actor.name} can only try to recover: a d20 + Defense, needing {self.rules.recovery + 1}."
        if actor.player:
            return (
                f"{actor.name} takes one action: roll a d20 to attack, move, use an ability or item, or anything else."
            )
        if any(targets_of(self.fight, self.fight.turn).values()):
            return f"The GM picks whom {actor.name} attacks, and that player rolls a d20 to defend."
        return f"{actor.name} can reach nobody, so the GM has it move or do something else."

    def _between_fights(self, what: str) -> None:
        if self.fight:
            raise refusal(f"You cannot {what} during a fight.", "End the fight first.")

    def fighter(self, who: str) -> int:
        return targeting.fighter_called(self.current, who)

    def set_items(self, index: int, items: Sequence[Feature]) -> None:
        super().set_items(index, items)
        if self.fight:
            self.fight = fight.with_ratings(self.fight, as_fighter(self.party[index].character))

    def revise(self, who: str, character: Character) -> None:
        self._between_fights("change a sheet")
        super().revise(who, character)

    def begin(
        self,
        encounter: Encounter | None,
        dice: Sequence[int] | None = None,
        zones: Mapping[str, Zone] | None = None,
        first: Sequence[str] = (),
        first_side: FirstSide | None = None,
    ) -> None:
        """Begin a fight: with no encounter, between the players. Those named `first` win ties within the party."""
        self._between_fights("begin another")
        placed = {self.index_of(who): zone for who, zone in (zones or {}).items()}
        alive = [index for index, member in enumerate(self.party) if not member.dead]
        if len(alive) < (1 if encounter else 2):
            raise refusal("There are too few characters for a fight.", "Seat or restore one, or choose an encounter.")
        dice = [self.roll(SIDES) for _ in alive] if dice is None else dice
        require_dice(dice, len(alive), "Initiative, with a die for each player in order,")
        rolls = dict(zip(alive, dice, strict=True))
        order = [index for index in dict.fromkeys([*map(self.index_of, first), *alive]) if index in rolls]
        players = [as_fighter(self.party[index].character, placed.get(index)) for index in order]
        enemies = encounter.fighters(self.rules, [player.name for player in players]) if encounter else []
        require_distinct([fighter.name for fighter in (*players, *enemies)])
        self._set_scene(encounter or Encounter([], "Player against player"))
        players = [player._replace(initiative=player.initiative + self._bonus_told(player.name)) for player in players]
        self.fight, _ = fight.begin(self.rules, players, enemies, [rolls[index] for index in order], first_side)
        acting = [f"{fighter.name} ({fighter.initiative})" for fighter in self.fight.fighters if not fighter.shield]
        if first_side:
            self.tell("order", "The party acts first." if first_side == "party" else "The enemies act first.")
        self.tell("order", f"Initiative: {', '.join(acting)}")

    def _bonus_told(self, name: str) -> int:
        """Take what the GM has added to a player's next roll, for a roll whose words would not show it."""
        bonus = self.take_bonus(self.index_of(name))
        if bonus:
            self.tell("gm", f"{name} adds the GM's {bonus:+} to this roll.")
        return bonus

    def _set_scene(self, encounter: Encounter) -> None:
        traits: dict[str, str] = {}
        for name, trait in dict.fromkeys((enemy.name, enemy.trait) for enemy in encounter.enemies if enemy.trait):
            traits[name] = f"{traits.get(name, '')} {trait}".lstrip()
        self.scene = Scene(
            title=encounter.title,
            terrain=encounter.terrain,
            gimmick=encounter.gimmick,
            on_defeat=encounter.on_defeat,
            traits=traits,
        )
        self.tell("fight", f"A fight begins: {encounter.title}.")
        for line in (encounter.terrain, encounter.gimmick, *(f"{name}: {trait}" for name, trait in traits.items())):
            if line:
                self.tell("scene", line)
        self.results.append(results.of_encounter(encounter))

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
                if event.die:
                    self.results.append(plain_record("Roll", self.story[-1].text))
        if self.fight.result and not fight.at_risk(self.fight):
            self.end()

    def _said(self, event: Event) -> str:
        fighters = self.current.fighters
        failure, success = _VERDICTS.get(event.kind, ("A miss.", "A hit."))
        return _SAID[event.kind].format(
            who=fighters[event.who].name,
            other=fighters[event.other].name,
            die=event.die,
            total=event.total,
            against=event.against,
            verdict=success if event.success else failure,
        )

    def _expire(self, fighter: Fighter, moments: Sequence[Expiry]) -> None:
        member = self.party[self.index_of(fighter.name)] if fighter.player else None
        if member and member.purse.expiring and member.character.style and member.character.style.expires in moments:
            self.expire(fighter.name)

    def _act(self, action: Action, dice: Sequence[int] | None, extra_by: int | None = None) -> None:
        state = self.current
        actor = state.turn if extra_by is None else extra_by
        involved = {"attack": [actor, action.target], "recover": [actor]}.get(action.kind, [])
        rollers = [self.index_of(state.fighters[index].name) for index in involved if state.fighters[index].player]
        bonus, guard, *_ = [*map(self.take_bonus, rollers), 0, 0]
        dice = [self.roll(SIDES) for _ in rollers] if dice is None else dice
        action = action._replace(bonus=action.bonus + bonus, guard=guard)
        if extra_by is None:
            step = fight.apply(state, action, dice)
            self.offers = extra_attacks.after_action(self.offers, state.fighters[actor].name, action.kind)
        else:
            step = fight.extra_attack(state, actor, action, dice)
            self.offers = extra_attacks.after_extra_attack(self.offers, state.fighters[actor].name)
        self._follow(step)

    def attack(
        self,
        target: str,
        ranged: bool | None = None,
        dice: Sequence[int] | None = None,
        skill: str | None = None,
        bonus: int = 0,
        side: Side | None = None,
        extra_by: str | None = None,
    ) -> None:
        """Attack. On an enemy's turn, the dice and the skill are those of the player who defends.

        With `extra_by`, it is an extra attack by that fighter, which takes no action and may be out of turn.
        """
        attacker = self.fighter(extra_by) if extra_by else None
        state = self.current if attacker is None else self.current._replace(turn=attacker)
        index, actor = targeting.target_called(state, target, side), state.fighters[state.turn]
        ranged = fight.prefers_ranged(state) if ranged is None else ranged
        roller = actor if actor.player else state.fighters[index]
        if skill and roller.player:
            character = self.party[self.index_of(roller.name)].character
            self.catalog.require_spelling([character], [skill])
            attribute = ("ranged" if ranged else "melee") if actor.player else "defense"
            bonus += tasks.roll_bonus(self.rules, character, [attribute, skill]) - character.ratings()[attribute]
        if extra_by:
            self.tell("extra-made", f"{actor.name} makes an extra attack.")
        self._act(Action("attack", index, ranged, bonus), dice, attacker)

    def recover(self, dice: Sequence[int] | None = None, bonus: int = 0) -> None:
        self._act(Action("recover", bonus=bonus), dice)

    def fighter_of(self, member: Member) -> Fighter | None:
        fighters = self.fight.fighters if self.fight else ()
        return next((each for each in fighters if each.player and each.name == member.character.name), None)

    def waiting_bonus(self, member: Member) -> int:
        fighter = self.fighter_of(member)
        return member.bonus + (fighter.bonus if fighter else 0)

    def extra_attackers(self) -> list[str]:
        """Who has an extra attack on offer that they can make now, the latest first."""
        standing = [fighter.name for fighter in self.fight.fighters if fighter.state == STANDING] if self.fight else []
        return extra_attacks.attackers([offer for offer in self.offers if offer.who in standing])

    def extra_attacker(self) -> str:
        return next(iter(self.extra_attackers()), "")

    def move(self) -> None:
        self._act(Action("move"), None)

    def skip(self, doing: str = "", is_a_players_own: bool = False) -> None:
        """Spend the action on anything else, such as dragging an ally clear. The GM's words for it are not public."""
        said = f"{self.current.fighters[self.current.turn].name} {f'acts: {doing}' if doing else 'waits.'}"
        self.tell("deed" if is_a_players_own else "other", said)
        self._act(Action("other"), None)

    def use(self, who: str, name: str, free: bool = False) -> Feature:
        """Use an ability or item. In a fight this is the turn's action, unless it is a reaction or the GM lets it be `free`."""
        feature = super().use(who, name)
        if self.fight and not free:
            how_to_free = worded(command="make it free (--free)", page="tick 'Without taking the turn's action'")
            user = self.fighter(self.living(who)[1].character.name)
            if self.fight.fighters[user].state != STANDING:
                raise refusal(f"{self.fight.fighters[user].name} is not standing.", f"To allow it, {how_to_free}.")
            if user != self.fight.turn and not feature.reaction:
                actor = self.fight.fighters[self.fight.turn].name
                raise refusal(f"It is {actor}'s turn.", f"To allow it out of turn, {how_to_free}.")
            if feature.attack:
                self.tell("gm", "Now make the attack, with any bonus that it gives.")
            elif not feature.reaction:
                self._act(Action("other"), None)
        if self.fight and feature.extra_attacks:
            self._offer(self.living(who)[1].character.name, feature, feature.extra_attacks)
        return feature

    def _offer(self, who: str, feature: Feature, attacks: int) -> None:
        timing: Timing = "at-once"
        if feature.attack and self.current.fighters[self.current.turn].name == who:
            timing = "after-own-attack"
        elif not (feature.attack or feature.reaction):
            timing = "held"
        self.offers = [*self.offers, Offer(who, attacks, timing)]
        what = "attack" if attacks == 1 else "attacks"
        how = worded(command=f" with 'attack --by \"{who}\"'", page="")
        self.tell("extra", f"{who} may make the extra {what} that it gives{how}.")

    def draw(self, target: str, side: Side | None = None) -> None:
        self._follow(fight.draw_in(self.current, targeting.target_called(self.current, target, side)))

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
            self.tell("gm", f"{fighter.name} has {fighter.bonus + points:+} for the rest of the fight.")
        else:
            index, member = self.living(fighter.name if fighter else who)
            self.party[index] = member._replace(bonus=member.bonus + points)
            self.tell("gm", f"{member.character.name} has {member.bonus + points:+} on their next roll.")

    def result_of_ending(self, yielded: bool, won: bool) -> Result | Literal["yielded"]:
        """That of the fight, if it ends now. It is `won` when the party has met its goal, whoever still stands."""
        if self.current.result:
            return self.current.result
        if won:
            return "won"
        return "yielded" if yielded else ""

    def end(self, rolls: Mapping[str, int] | None = None, yielded: bool = False, won: bool = False) -> None:
        """End the fight. `rolls` are the real dice of the Fallen, by name; a lone one needs no name. Rollbook rolls the rest."""
        state = self.current
        result = self.result_of_ending(yielded, won)
        dice = self._dice_for_lives(rolls or {})
        self.tell("end", _ENDINGS.get(result, "The fight ends."))
        if result in ("lost", "yielded") and self.scene and self.scene["on_defeat"]:
            self.tell("scene", self.scene["on_defeat"])
        for fallen in fight.at_risk(state):
            state = fight.give_bonus(state, state.fighters.index(fallen), self._bonus_told(fallen.name))
        dead = fight.deaths(state, dice)
        for fallen, die in zip(fight.at_risk(state), dice, strict=True):
            outcome = f"rolled {die}, making {fight.total_for_life(fallen, die)} against {self.rules.death_target}"
            self.tell("end", f"{fallen.name} fights for life: {outcome}.")
            self.results.append(plain_record("Fight for life", self.story[-1].text))
        for fighter in state.fighters:
            self._expire(fighter, ("turn", "fight"))
            if fighter.name in dead:
                index = self.index_of(fighter.name)
                self.party[index] = self.party[index]._replace(dead=True)
                self.tell("end", f"{fighter.name} dies.")
            elif fighter.player and fighter.state != STANDING:
                self.tell("end", f"{fighter.name} recovers.")
        self.fight = self.scene = None
        self.offers = ()

    def _dice_for_lives(self, rolls: Mapping[str, int]) -> list[int]:
        at_risk = [fallen.name for fallen in fight.at_risk(self.current)]
        if "" in rolls and len(at_risk) != 1:
            hint = (
                f"Name each die: {','.join(f'{name}=FACE' for name in at_risk)}" if at_risk else "Leave the dice out."
            )
            raise refusal(f"{len(at_risk)} characters must roll for their lives.", hint)
        typed = {find_name(who, at_risk, "Fallen character") if who else 0: die for who, die in rolls.items()}
        return [typed[position] if position in typed else self.roll(SIDES) for position in range(len(at_risk))]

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
