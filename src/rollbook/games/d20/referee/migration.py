"""A step of a d20 game as an earlier release stored it, turned into what this one stores.

A step is upgraded whenever it is read, also after an undo, and is never rewritten. What each release lacked:

- 1.0.0: a feature's `attack` and a fighter's `full_pool`. A fight did not follow its players' items.
- 2.0.0: `away`; a member's `files`, of which `file_items` had the items' names; a prize's numbers; and `extra_attacks`,
  both a feature's and those on offer, of which only the story tells.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from rollbook.games.d20 import copies, loot
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.referee import saves
from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.rules import fight
from rollbook.games.d20.rules.character import Character, Feature, FeatureKind
from rollbook.games.d20.rules.encounter import as_fighter
from rollbook.games.d20.rules.extra_attacks import Offer, Timing
from rollbook.games.d20.rules.fight import Fight
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.play.codec import decode
from rollbook.play.store import Line, Saved, SavedState, Store

Stored = dict[str, Any]  # part of a state, in an earlier release's shape


def is_outdated(state: SavedState) -> bool:
    return "extra_attacks" not in state


def upgraded(games: Store, saved: Saved, catalog: Catalog) -> SavedState:
    """The latest step of a game, in today's shape."""
    state = saved.state
    rules = Rules.house(state["rules"])
    party = [_member(games, saved, catalog, member) for member in state["party"]]
    away = [_member(games, saved, catalog, member) for member in state.get("away", ())]
    current = _fight(state["fight"], rules, party) if state["fight"] else None
    offers = _offers(list(games.stories(saved, max(0, saved.step - 1))), current) if current else []
    return state | saves.encode_game(saves.Game(rules, party, away, current, state["scene"] or None, offers))


def _member(games: Store, saved: Saved, catalog: Catalog, stored: Stored) -> Member:
    character = _character(catalog, stored["character"])
    if "files" not in stored:
        character = _with_prize_numbers(catalog, character)
    files = [_character(catalog, file) for file in stored.get("files", ())]
    if not files:
        arrived = _with_prize_numbers(
            catalog, _character(catalog, _sheet_on_arrival(games, saved, stored["character"]))
        )
        files = [_with_items_named(arrived, stored.get("file_items"), character.items)]
    return decode(Member, stored, character=character, files=files)


def _character(catalog: Catalog, stored: Stored) -> Character:
    abilities = [_feature(catalog, "ability", ability) for ability in stored["abilities"]]
    items = [_feature(catalog, "item", item) for item in stored["items"]]
    return decode(Character, stored, abilities=abilities, items=items)


def _feature(catalog: Catalog, kind: FeatureKind, stored: Stored) -> Feature:
    feature = decode(Feature, stored)
    if not (original := copies.original_of(catalog, kind, feature)):
        return feature
    if "attack" not in stored:
        feature = feature._replace(attack=original.attack)
    return feature._replace(extra_attacks=original.extra_attacks)


def _with_prize_numbers(catalog: Catalog, character: Character) -> Character:
    items = []
    for item in character.items:
        words = Feature(item.name, item.effect)
        is_only_words = item._replace(attack=False, extra_attacks=None) == words
        prize = loot.prize_called(catalog, item.name, item.effect) if is_only_words else None
        items.append(prize or item)
    return character._replace(items=items)


def _sheet_on_arrival(games: Store, saved: Saved, sheet: Stored) -> Stored:
    """The earliest sheet of a character's stay in the party, which stands in for their file."""
    for state in games.states(saved):
        sheets = [member["character"] for member in state["party"] if member["character"]["name"] == sheet["name"]]
        if not sheets:
            break
        if sheets[0] != sheet:
            sheet = deepcopy(sheets[0])
    return sheet


def _with_items_named(file: Character, names: Sequence[str] | None, held: Sequence[Feature]) -> Character:
    if names is None:
        return file
    known = {item.name: item for item in (*file.items, *held)}
    return file._replace(items=[known.get(name, Feature(name)) for name in names])


def _fight(stored: Stored, rules: Rules, party: Sequence[Member]) -> Fight:
    fighters = [{"full_pool": max(1, fighter["pool"])} | fighter for fighter in stored["fighters"]]
    current = decode(Fight, stored | {"fighters": fighters}, rules=rules)
    for member in party:
        current = fight.with_ratings(current, as_fighter(member.character))
    return current


def _offers(last_two_stories: Sequence[Sequence[Line]], current: Fight) -> list[Offer]:
    """2.0.0 offered one attack, from the step whose story told of it through the next, unless that step made it."""
    if any(line.kind == "extra-made" for line in last_two_stories[-1]):
        return []
    has_attacked = any(line.kind in ("blow", "shot") for line in last_two_stories[-1])
    offers = []
    for story in last_two_stories:
        told = [line.text.rpartition(" may make the extra attack")[0] for line in story if line.kind == "extra"]
        was_told_to_attack = any(line.kind == "gm" for line in story)
        for who in told:
            timing: Timing = "at-once"
            if was_told_to_attack and not has_attacked and current.fighters[current.turn].name == who:
                timing = "after-own-attack"
            offers.append(Offer(who, 1, timing))
    return offers
