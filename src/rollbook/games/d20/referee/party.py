"""The d20 referee between fights: the party, their points, and tasks."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from rollbook.errors import refusal, worded
from rollbook.games.d20 import growth, loot, results
from rollbook.games.d20.catalog import Catalog, CatalogRow, Kind
from rollbook.games.d20.loot import ItemForm
from rollbook.games.d20.namesakes import find_label
from rollbook.games.d20.referee import reseating
from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.rules import purse, tasks
from rollbook.games.d20.rules.character import Character, Feature, rating_key
from rollbook.games.d20.rules.dice import SIDES
from rollbook.games.d20.rules.house_rules import MAX_PARTY, Rules
from rollbook.games.d20.rules.purse import Purse
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.language.english import counted, listed, split_article
from rollbook.play.names import find_name, require_distinct, required
from rollbook.play.referee import Referee

Namesake = Literal["update", "replace"]  # what a file is, if the party already has someone of its name
_MOST_SUGGESTED = 5


class PartyReferee(Referee):
    kind = "d20"
    rules: Rules
    party: list[Member]
    away: list[Member]  # those who left it alive, and may come back

    @property
    def names(self) -> list[str]:
        return [member.character.name for member in self.party]

    @property
    def living_characters(self) -> list[Character]:
        return [member.character for member in self.party if not member.dead]

    def characters(self) -> list[str]:
        return self.names

    def headline(self) -> str:
        return ", ".join(self.names)

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(self.library)

    def start(self, characters: Sequence[Character], rules: Rules) -> None:
        if not characters:
            raise refusal("A game needs at least one character.", "Name their files.")
        require_distinct([character.name for character in characters])
        self.rules, self.party, self.away = rules, [], []
        for character in characters:
            self.seat(character)

    def seat(self, character: Character, namesake: Namesake | None = None) -> None:
        """Add a character. The file of one who is seated, or who was, brings in only what has changed in it."""
        name = required(character.name, "name")
        newcomer = Member(character, purse.opening(self.rules, character), files=[character])
        names = [member.character.name.casefold() for member in self.party]
        if name.casefold() not in names:
            self._join(newcomer, namesake)
            return
        index = names.index(name.casefold())
        if namesake == "replace":
            self.party[index] = newcomer
            self.tell("party", f"{name} leaves the party, and another {name} joins it.")
        elif namesake == "update" or self._is_file_of(self.party[index], character):
            self._reload(index, character)
        else:
            choice = worded(
                command="the same character (--update), or a new one in their place (--replace)",
                page="reload them, or put the new one in their place",
            )
            hint = f"Rename one, or say which is meant: {choice}."
            raise refusal(f"The party already has a {name}, with a very different sheet.", hint)

    def _join(self, newcomer: Member, namesake: Namesake | None) -> None:
        if len(self.party) == MAX_PARTY:
            raise refusal(f"That is over the limit of {MAX_PARTY} characters.", "Split the party.")
        file = newcomer.character
        namesakes = [member for member in self.away if member.character.name.casefold() == file.name.casefold()]
        same = [member for member in namesakes if namesake == "update" or self._is_file_of(member, file)]
        if same and namesake != "replace":
            self.away.remove(same[-1])
            self.party.append(same[-1])
            self.tell("party", f"{file.name} rejoins the party.")
            self._reload(len(self.party) - 1, file)
        else:
            self.party.append(newcomer)
            self.tell("party", f"{file.name} joins the party.")

    def _is_file_of(self, member: Member, file: Character) -> bool:
        return any(reseating.resembles(sheet, file) for sheet in (member.character, *member.files))

    def _reload(self, index: int, file: Character) -> None:
        member = self.party[index]
        character = reseating.merged(self.rules, member.character, member.files, file)
        self.party[index] = member._replace(character=character, files=reseating.with_file(member.files, file))
        level = f"level {character.level}"
        if file.level < character.level:
            level += f", though the file says {file.level}"
        changes = "; ".join(reseating.differences(member.character, character))
        self.tell("party", f"{file.name}'s file is loaded. They are at {level}, and keep their points.")
        if changes:
            self.tell("party", f"From the file: {changes}.")

    def level_up(self, who: str) -> None:
        index, member = self.living(who)
        character = growth.next_level(member.character)
        self.party[index] = member._replace(character=character)
        how = worded(
            command=f"Use 'spend', as in: rollbook d20 spend \"{character.name}\" melee=1", page="Tap Edit the sheet."
        )
        self.tell(
            "party",
            f"{character.name} is now level {character.level}, with {growth.to_spend(self.rules, character)} to spend.",
        )
        self.tell("effect", how)

    def revise(self, who: str, character: Character) -> None:
        """Change a seated character's sheet. Their points stay as they are."""
        index = self.index_of(who)
        growth.require_within_budget(self.rules, character)
        self.party[index] = self.party[index]._replace(character=character)
        require_distinct(self.names)
        self.tell(
            "party", f"{character.name}'s sheet is changed. Left to spend: {growth.to_spend(self.rules, character)}."
        )

    def set_items(self, index: int, items: Sequence[Feature]) -> None:
        self.party[index] = self.party[index].with_items(items)

    def remove(self, who: str) -> None:
        member = self.party.pop(self.index_of(who))
        if not member.dead:
            self.away.append(member)
        self.tell("party", f"{member.character.name} leaves the party.")

    def index_of(self, who: str) -> int:
        return find_name(who, self.names, "character")

    def living(self, who: str) -> tuple[int, Member]:
        index = self.index_of(who)
        if self.party[index].dead:
            raise refusal(f"{self.party[index].character.name} is dead.", "The GM can 'restore' them.")
        return index, self.party[index]

    def change_purse(self, index: int, points: Purse, what: str) -> None:
        member = self.party[index] = self.party[index]._replace(purse=points)
        self.tell("points", f"{member.character.name} {what}, and has {points.ap} AP and {points.ip} IP.")

    def waiting_bonus(self, member: Member) -> int:
        """What the GM has added to a character's next roll."""
        return member.bonus

    def take_bonus(self, index: int) -> int:
        bonus, self.party[index] = self.party[index].bonus, self.party[index]._replace(bonus=0)
        return bonus

    def chances(self, who: Sequence[str], skills: Sequence[str], target: str, extra: int = 0) -> list[Attempt]:
        """The chance at a task of those named, or of everyone, the best first."""
        members = [member for _, member in self._chosen(who)]
        if not members:
            raise refusal("Nobody is left to try.", "Seat or restore a character.")
        self.catalog.require_spelling([member.character for member in self.party], skills)
        number = tasks.target_of(self.rules, target)
        return tasks.best_first(
            [
                tasks.attempt(self.rules, member.character, skills, number, self.waiting_bonus(member) + extra)
                for member in members
            ]
        )

    def task(
        self, who: Sequence[str], skills: Sequence[str], target: str, dice: Sequence[int] | None, extra: int = 0
    ) -> Attempt:
        """Roll a task for the best placed of those named, or of everyone."""
        return self.roll_for(self.chances(who, skills, target, extra)[0], dice)

    def roll_for(self, chosen: Attempt, dice: Sequence[int] | None) -> Attempt:
        attempt = chosen.rolled(dice or [self.roll(SIDES)])
        self.take_bonus(self.index_of(attempt.name))
        self.tell("odds", attempt.odds_line())
        self.tell("task", attempt.outcome_line())
        self.results.append(results.of_attempt(attempt))
        return attempt

    def use(self, who: str, name: str) -> Feature:
        index, member = self.living(who)
        character = member.character
        labels = member.labels()
        usable = [*character.abilities, *character.items]
        called = [*labels.abilities, *labels.items]
        number = find_label(name, called, "ability or item")
        feature, label = usable.pop(number), called[number]
        is_item = number >= len(character.abilities)
        points = purse.spend(member.purse, feature.ap if is_item else feature.cost, feature.ip)
        if feature.single_use:
            self.set_items(index, usable[len(character.abilities) :])
        self.change_purse(index, points, f"uses up {label}" if feature.single_use else f"uses {label}")
        if feature.effect:
            self.tell("effect", feature.effect)
        return feature

    def gain(self, who: str, points: int | None = None, expires: bool | None = None) -> None:
        """Give AP. With no number, it is the style's own gain, which expires if the style says so. A number lasts, unless told."""
        index, member = self.living(who)
        style = member.character.style or Feature("")
        if points is None and style.rest and not style.gain:
            raise refusal(f"{style.name} gives its points with a night's rest.", "Rest, or give a number of points.")
        if expires is None:
            expires = points is None and bool(style.expires)
        if points is None:
            points = style.gain or 1
        if points < 0:
            what = f"loses {-points} AP"
        else:
            what = f"gains {points} AP that will expire" if expires else f"gains {points} AP"
        self.change_purse(index, purse.gain(member.purse, points, expires), what)

    def expire(self, who: str) -> None:
        index, member = self.living(who)
        if not member.purse.expiring:
            raise refusal(f"{member.character.name} has no points that expire.", "Nothing was changed.")
        self.change_purse(index, purse.expire(member.purse), f"loses {member.purse.expiring} AP that expired")

    def _chosen(self, names: Sequence[str]) -> list[tuple[int, Member]]:
        """Those named, or else all the living, each with their position in the party."""
        if names:
            return [self.living(name) for name in names]
        return [(index, member) for index, member in enumerate(self.party) if not member.dead]

    def rest(self, names: Sequence[str] = ()) -> None:
        for index, member in self._chosen(names):
            self.change_purse(index, purse.rest(self.rules, member.purse, member.character), "rests")

    def resupply(self, names: Sequence[str] = ()) -> None:
        for index, member in self._chosen(names):
            gone = f", gives up {listed(member.purse.procured)}" if member.purse.procured else ""
            self.change_purse(index, purse.resupply(self.rules, member.purse, member.character), f"resupplies{gone}")

    def reward(self, who: str, points: int) -> None:
        index, member = self.living(who)
        what = f"{'gains' if points >= 0 else 'loses'} {counted(abs(points), 'inventory point')}"
        self.change_purse(index, purse.reward(member.purse, points), what)

    def procure(self, who: str, thing: str, cost: int | None = None) -> None:
        """Pay for something that a character turns out to have brought. Without a cost, its listed price is used."""
        index, member = self.living(who)
        thing = required(thing, "item")
        if cost is None:
            gear = self._listed_gear(thing)
            thing, cost = gear.name, gear.cost
        self.change_purse(index, purse.procure(member.purse, thing, cost), f"procures {thing} for {cost} IP")

    def _listed_gear(self, thing: str) -> CatalogRow:
        gear = self.catalog.rows("gear")
        wanted = split_article(thing.casefold())[1]
        found = [row for row in gear if split_article(row.name.casefold())[1] == wanted]
        ending_so = [row for row in gear if row.name.casefold().endswith(f" {wanted}")]
        if not found and len({row.cost for row in ending_so}) == 1:
            found = ending_so[:1]
        if not found:
            found = [row for row in gear if f" {wanted} " in f" {row.name.casefold()} "]
        if len(found) == 1:
            return found[0]
        hint = f"Give a cost{worded(command=' (--cost)', page='')}: 1 for something common, 5 for a rarity."
        if found:
            hint = f"Did you mean {' or '.join(row.name for row in found[:_MOST_SUGGESTED])}? {hint}"
        raise refusal(f"There is no one listed price for '{thing}'.", hint)

    def give(self, who: str, name: str, ability_as: ItemForm | None = None, effect: str = "") -> None:
        """Give an interesting item: one from a pack, one with an `effect` of its own, or an ability made into one."""
        kind: Kind = "ability" if ability_as else "item"
        item = None
        if effect:
            name, effect = required(name, "name"), required(effect, "effect")
            item = loot.prize_called(self.catalog, name, effect) or Feature(name, effect)
        elif not ability_as:
            item = loot.item_called(self.catalog, name)
        elif row := self.catalog.get("ability", name):
            item = loot.as_item(row.feature(), ability_as, f"{row.name} ({ability_as})")
        else:
            known = (ability for member in self.party for ability in member.character.abilities)
            if own := next((ability for ability in known if rating_key(ability.name) == rating_key(name)), None):
                item = loot.as_item(own, ability_as, f"{own.name} ({ability_as})")
        if item is None:
            otherwise = f"To make one up, say what it does{worded(command=' (--effect)', page='')}."
            raise refusal(f"There is no {kind} called '{name}'.", self.catalog.suggest(kind, name, otherwise))
        self.hand(who, item)

    def hand(self, who: str, item: Feature) -> None:
        index, member = self.living(who)
        self.set_items(index, [*member.character.items, item])
        label = self.party[index].labels().items[-1]
        self.tell("party", f"{member.character.name} gains {label}. {item.effect}".strip())

    def drop(self, who: str, name: str) -> None:
        """Take away an item or a procured thing that is eaten, lost or given away."""
        index, member = self.living(who)
        items, procured = list(member.character.items), list(member.purse.procured)
        labels = member.labels()
        things = [*labels.items, *labels.procured]
        number = find_label(name, things, "item")
        if number < len(items):
            del items[number]
        else:
            del procured[number - len(items)]
        self.party[index] = member._replace(purse=member.purse._replace(procured=tuple(procured)))
        self.set_items(index, items)
        left = things.count(things[number]) - 1
        what = f"drops {things[number]}, and has {left} left" if left else f"no longer has {things[number]}"
        self.tell("party", f"{member.character.name} {what}.")
