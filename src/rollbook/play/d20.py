"""The d20 referee between fights: the party, their points, and tasks."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rollbook.errors import refusal
from rollbook.games.d20 import purse, tasks
from rollbook.games.d20.character import Character, Feature
from rollbook.games.d20.purse import Purse
from rollbook.games.d20.rules import MAX_PARTY, Rules, budget, target_of
from rollbook.games.d20.stock import Stock
from rollbook.games.d20.tasks import Attempt
from rollbook.play.referee import Referee, find_name, require_distinct, required
from rollbook.tables.english import counted, split_article

# What a seated character's file is, if the party already has someone of that name.
Namesake = Literal["update", "replace"]


class Member(NamedTuple):
    """`bonus` waits for their next roll. `file_items` names the items in their file when it was last seated."""

    character: Character
    purse: Purse
    bonus: int = 0
    dead: bool = False
    file_items: Sequence[str] | None = None


class PartyReferee(Referee):
    kind = "d20"
    rules: Rules
    party: list[Member]

    def restore(self, state: dict[str, Any]) -> None:
        self.rules = state["rules"]
        self.party = [
            Member(
                Character.from_data(each["character"]),
                Purse(**each["purse"]),
                each["bonus"],
                each["dead"],
                each.get("file_items"),
            )
            for each in state["party"]
        ]

    def state(self) -> dict[str, Any]:
        party = [
            each._asdict() | {"character": each.character.data(), "purse": each.purse._asdict()} for each in self.party
        ]
        return {"rules": self.rules, "party": party}

    def status(self) -> dict[str, Any]:
        party = [
            each.character.data()
            | each.purse._asdict()
            | {
                "bonus": each.bonus,
                "ratings": dict(zip(("attributes", "skills"), each.character.shown_ratings(), strict=True)),
                "dead": each.dead,
                "full_ip": budget(self.rules, each.character.level).inventory_points,
            }
            for each in self.party
        ]
        return {"game": self.saved.name, "revision": self.saved.revision, "party": party}

    def headline(self) -> str:
        return ", ".join(each.character.name for each in self.party)

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.library)

    def start(self, characters: Sequence[Character], rules: Rules) -> None:
        if not characters:
            raise refusal("A game needs at least one character.", "Name their files.")
        require_distinct([each.name for each in characters])
        self.rules, self.party = rules, []
        for character in characters:
            self.seat(character)

    def seat(self, character: Character, namesake: Namesake | None = None) -> None:
        """Add a character. A changed file of one who is seated keeps their points and items: that is how a new level comes in."""
        name = required(character.name, "name")
        newcomer = Member(character, purse.opening(self.rules, character), file_items=_item_names(character))
        names = [member.character.name.casefold() for member in self.party]
        if name.casefold() not in names:
            if len(self.party) == MAX_PARTY:
                raise refusal(f"That is over the limit of {MAX_PARTY} characters.", "Split the party.")
            self.party.append(newcomer)
            self.tell("party", f"{name} joins the party.")
            return
        index = names.index(name.casefold())
        member = self.party[index]
        if namesake == "replace":
            self.party[index] = newcomer
            self.tell("party", f"{name} leaves the party, and another {name} joins it.")
            return
        if not namesake and not _resembles(member.character, character):
            hint = "Rename one, or say which is meant: the same character (--update), or a new one in their place (--replace)."
            raise refusal(f"The party already has a {name}, with a very different sheet.", hint)
        items = _merged_items(member.character.items, self._file_items(member), character.items)
        self.party[index] = member._replace(character=character._replace(items=items), file_items=newcomer.file_items)
        self.tell("party", f"{name}'s sheet is replaced, at level {character.level}. Their points and items are kept.")

    def _file_items(self, member: Member) -> Sequence[str]:
        """A game in format 1 did not store these, so there they are the items with which the character arrived."""
        if member.file_items is not None:
            return member.file_items
        arrived_with: list[str] = []
        for state in self.games.states(self.saved):
            sheets = [
                each["character"] for each in state["party"] if each["character"]["name"] == member.character.name
            ]
            if not sheets:
                break
            arrived_with = [item["name"] for item in sheets[0]["items"]]
        return arrived_with

    def items_changed(self, index: int) -> None:
        """Called when a character gains or loses an item."""

    def remove(self, who: str) -> None:
        self.tell("party", f"{self.party.pop(self.index_of(who)).character.name} leaves the party.")

    def index_of(self, who: str) -> int:
        return find_name(who, [each.character.name for each in self.party], "character")

    def living(self, who: str) -> tuple[int, Member]:
        index = self.index_of(who)
        if self.party[index].dead:
            raise refusal(f"{self.party[index].character.name} is dead.", "The GM can 'restore' them.")
        return index, self.party[index]

    def change_purse(self, index: int, points: Purse, what: str) -> None:
        member = self.party[index] = self.party[index]._replace(purse=points)
        self.tell("points", f"{member.character.name} {what}, and has {points.ap} AP and {points.ip} IP.")

    def take_bonus(self, index: int) -> int:
        bonus, self.party[index] = self.party[index].bonus, self.party[index]._replace(bonus=0)
        return bonus

    def placed(self, skills: Sequence[str], target: str, extra: int = 0) -> list[Attempt]:
        """Everyone's chance at a task, the best first."""
        party = [each for each in self.party if not each.dead]
        if not party:
            raise refusal("Nobody is left to try.", "Seat or restore a character.")
        tasks.require_spelling(self.stock, [each.character for each in party], skills)
        number = target_of(self.rules, target)
        return tasks.best_first(
            [tasks.attempt(self.rules, each.character, skills, number, each.bonus + extra) for each in party]
        )

    def task(
        self, who: str | None, skills: Sequence[str], target: str, dice: Sequence[int] | None, extra: int = 0
    ) -> Attempt:
        """With nobody named, the one best placed tries it for the party."""
        attempts = self.placed(skills, target, extra)
        index, member = self.living(who or attempts[0].name)
        attempt = next(each for each in attempts if each.name == member.character.name).rolled(dice or [self.roll(20)])
        self.take_bonus(index)
        for line in attempt.lines():
            self.tell("task", line)
        return attempt

    def use(self, who: str, name: str) -> Feature:
        index, member = self.living(who)
        character = member.character
        usable = [*character.abilities, *character.items]
        number = find_name(name, [each.name for each in usable], "ability or item")
        feature = usable[number]
        is_item = number >= len(character.abilities)
        points = purse.spend(member.purse, feature.ap if is_item else feature.cost, feature.ip)
        if feature.single_use:
            items = [each for each in character.items if each is not feature]
            self.party[index] = member._replace(character=character._replace(items=items))
            self.items_changed(index)
        self.change_purse(index, points, f"uses {'up ' * feature.single_use}{feature.name}")
        if feature.effect:
            self.tell("effect", feature.effect)
        return feature

    def gain(self, who: str, points: int | None = None, expires: bool | None = None) -> None:
        """With no number, the style's own gain, which expires if the style says so. A number lasts, unless told."""
        index, member = self.living(who)
        style = member.character.style or Feature("")
        if points is None and style.rest and not style.gain:
            raise refusal(f"{style.name} gives its points with a night's rest.", "Rest, or give a number of points.")
        if expires is None:
            expires = points is None and bool(style.expires)
        if points is None:
            points = style.gain or 1
        what = f"gains {points} AP{' that will expire' * expires}" if points >= 0 else f"loses {-points} AP"
        self.change_purse(index, purse.gain(member.purse, points, expires), what)

    def expire(self, who: str) -> None:
        index, member = self.living(who)
        if not member.purse.expiring:
            raise refusal(f"{member.character.name} has no points that expire.", "Nothing was changed.")
        self.change_purse(index, purse.expire(member.purse), f"loses {member.purse.expiring} AP that expired")

    def _chosen(self, names: Sequence[str]) -> list[tuple[int, Member]]:
        return [self.living(name) for name in names] or [pair for pair in enumerate(self.party) if not pair[1].dead]

    def rest(self, names: Sequence[str] = ()) -> None:
        for index, member in self._chosen(names):
            self.change_purse(index, purse.rest(self.rules, member.purse, member.character), "rests")

    def resupply(self, names: Sequence[str] = ()) -> None:
        for index, member in self._chosen(names):
            self.change_purse(index, purse.resupply(self.rules, member.purse, member.character), "resupplies")

    def reward(self, who: str, points: int) -> None:
        index, member = self.living(who)
        what = f"{'gains' if points >= 0 else 'loses'} {counted(abs(points), 'inventory point')}"
        self.change_purse(index, purse.reward(member.purse, points), what)

    def procure(self, who: str, thing: str, cost: int | None = None) -> None:
        """Without a cost, the thing is looked up among the mundane items."""
        index, member = self.living(who)
        thing = required(thing, "item")
        if cost is None:
            gear = list(self.stock.of("gear").values())
            wanted = split_article(thing.casefold())[1]
            found = [each for each in gear if split_article(each.name.casefold())[1] == wanted]
            ending = [each for each in gear if each.name.casefold().endswith(f" {wanted}")]
            found = found or (ending[:1] if len({each.fields["cost"] for each in ending}) == 1 else [])
            found = found or [each for each in gear if f" {wanted} " in f" {each.name.casefold()} "]
            if len(found) != 1:
                near = f"Did you mean {' or '.join(each.name for each in found[:5])}? " * bool(found)
                raise refusal(
                    f"There is no one listed price for '{thing}'.",
                    f"{near}Give a cost (--cost): 1 for something common, 5 for a rarity.",
                )
            thing, cost = found[0].name, found[0].fields["cost"]
        self.change_purse(index, purse.procure(member.purse, thing, cost), f"procures {thing} for {cost} IP")

    def give(self, who: str, name: str, ability_as: str | None = None, effect: str = "") -> None:
        """An interesting item, from a pack or with an `effect` of its own; or an ability made into a `single-use` or a `lasting` one."""
        index, member = self.living(who)
        kind = "ability" if ability_as else "item"
        if effect:
            item = Feature(required(name, "name"), required(effect, "effect"))
        elif row := self.stock.get(kind, name):
            item = row.feature()
        else:
            hint = self.stock.suggest(kind, name, "To make one up, say what it does (--effect).")
            raise refusal(f"There is no {kind} called '{name}'.", hint)
        if ability_as:
            item = item._replace(
                name=f"{item.name} ({ability_as})",
                cost=0,
                single_use=ability_as == "single-use",
                ip=item.cost * (ability_as == "lasting"),
            )
        self.party[index] = member._replace(character=member.character._replace(items=[*member.character.items, item]))
        self.items_changed(index)
        self.tell("party", f"{member.character.name} gains {item.name}. {item.effect}".strip())

    def drop(self, who: str, name: str) -> None:
        """An item or a procured thing that is eaten, lost or given away."""
        index, member = self.living(who)
        items, procured = list(member.character.items), list(member.purse.procured)
        names = [*(each.name for each in items), *procured]
        number = find_name(split_article(name)[1], [split_article(each)[1] for each in names], "item")
        if number < len(items):
            del items[number]
        else:
            del procured[number - len(items)]
        self.party[index] = member._replace(
            character=member.character._replace(items=items), purse=member.purse._replace(procured=tuple(procured))
        )
        self.items_changed(index)
        self.tell("party", f"{member.character.name} no longer has {names[number]}.")


def _item_names(character: Character) -> list[str]:
    return [item.name for item in character.items]


def _merged_items(held: Sequence[Feature], listed_before: Sequence[str], listed: Sequence[Feature]) -> list[Feature]:
    """The items of a changed file, less those lost or used up in play, and with those won in play."""
    held_count, before, now = (
        Counter(item.name for item in held),
        Counter(listed_before),
        Counter(item.name for item in listed),
    )
    lost = (before - held_count) - (before - now)  # one that is crossed out of the file too is not lost twice
    won = (held_count - before) - (now - before)  # nor is one that is written into the file won twice
    items = []
    for item in listed:
        lost[item.name] -= 1
        if lost[item.name] < 0:
            items.append(item)
    for item in held:
        won[item.name] -= 1
        if won[item.name] >= 0:
            items.append(item)
    return items


def _resembles(seated: Character, other: Character) -> bool:
    """Whether a sheet keeps most of what made the seated character who they are."""

    def traits(character: Character) -> set[str]:
        best = max(character.attributes, key=character.attributes.__getitem__, default="")
        style = character.style.name if character.style else ""
        chosen = [feature.name for feature in (*character.abilities, *character.talents)]
        return {name.casefold() for name in (character.concept, style, best, *character.skills, *chosen) if name}

    return len(traits(seated) & traits(other)) >= len(traits(seated)) * 2 / 3
