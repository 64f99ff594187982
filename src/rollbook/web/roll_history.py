"""The page's recent rolls, the changes made to them, and the decks that they came from."""

import json
import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError, clip
from rollbook.language import styles
from rollbook.language.english import label
from rollbook.language.model import Table
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.notebook.views import stamp
from rollbook.rolling import recent
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.recent import Recent
from rollbook.rolling.records import TEXT, Campaign, Part, Piece, Record, key_of, plain_record
from rollbook.rolling.roller import Card
from rollbook.rolling.tracing import Rolled
from rollbook.services import places
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.reworking import inputs_read, subject_of
from rollbook.services.rolling import RollRequest, Subject, dice_in
from rollbook.services.showing import ShownInput, shown_input
from rollbook.services.unkept import UnkeptResult

_MOST_UNDONE = 10  # changes to one result
_LONGEST_SUMMARY = 120  # characters


class Controls(NamedTuple):
    """What the page offers for rolling a result again."""

    entry_id: str = ""  # empty for dice, or a text with tags
    can_hold: bool = False  # whether its fields are a generator's
    held: Sequence[str] = ()
    inputs: Sequence[ShownInput] = ()
    plus: int | None = None  # None if it is no table, and so has no die to modify
    is_a_handout: bool = False
    follows: str = ""  # the result whose controls it was rolled from
    is_the_rest: bool = False  # whether that was by "Roll the rest again", which can be undone

    @property
    def answers(self) -> dict[str, str]:
        """The inputs that were not left to chance."""
        return {asked["name"]: asked["value"] for asked in self.inputs if asked["value"] is not None}


class Roll:
    """A recent result, as the page reads it."""

    def __init__(self, result: Recent) -> None:
        self.result = result
        self.id, self.what, self.records = result.key, result.what, result.records
        self.root = result.records[0]
        self.controls = Controls(**result.page or {})

    @property
    def text(self) -> str:
        words = self.root.part(TEXT)
        return words.text if words else ""

    @property
    def fields(self) -> dict[str, str]:
        return {part.name: part.text for part in self.root.parts if part.name != TEXT}

    @property
    def in_brief(self) -> list[Part]:
        """The parts to list or to copy. A generator's own words are made of its fields, and so stand for them."""
        said = [part for part in self.root.parts if part.text]
        words = [part for part in said if part.name == TEXT]
        if words and (self.controls.can_hold or not self.result.page):
            return words
        return [*words, *(part for part in said if part.name != TEXT)]

    @cached_property
    def summary(self) -> str:
        """Its first words, on one line."""
        said = []
        for part in self.in_brief:
            start = f"{part.label}{' (secret)' if part.is_secret else ''}: " if part.name or part.is_secret else ""
            said.append(start + part.text[: 2 * _LONGEST_SUMMARY])
        return clip(" ".join(styles.plain(" · ".join(said)).split()), _LONGEST_SUMMARY)

    @cached_property
    def address(self) -> str:
        return f"/?roll={quote(self.id, safe='', errors='replace')}"

    @property
    def rolled_with(self) -> list[str]:
        """Its inputs and its modifier, in words."""
        recipe, titles = self.root.recipe, {asked["name"]: asked["title"] for asked in self.controls.inputs}
        names = {**self.rolled_inputs, **self.controls.answers, **recipe.given}
        said = [f"{titles.get(name) or label(name)} {text}" for name, text in names.items()]
        if recipe.on is not None:
            said.append(f"a die of {recipe.on}")
        if recipe.plus:
            said.append(f"Modifier {recipe.plus:+}")
        return said

    @property
    def rolled_inputs(self) -> dict[str, str]:
        """What came up for those that were left to chance."""
        left_to_chance = {asked["name"] for asked in self.controls.inputs if asked["value"] is None}
        return {name: text for name, text in inputs_read(self.root.parts).items() if name in left_to_chance}

    @cached_property
    def version(self) -> str:
        """What tells whether it is still as a screen shows it."""
        return stamp(json.dumps(self.records))

    @property
    def last_change(self) -> str:
        return self.result.before[-1][0] if self.result.before else ""


class RollHistory:
    """Rolls, newest first. They outlive a restart."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.dealt: dict[str, set[str]] = defaultdict(set)
        self._listed: dict[str, Roll] = {}  # by id, so that each is summed up once and not at every tap

    @property
    def rolls(self) -> list[Roll]:
        rolls = []
        for result in recent.all_recent():
            known = self._listed.get(result.key)
            if result.records:
                rolls.append(known if known and known.result is result else Roll(result))
        self._listed = {roll.id: roll for roll in rolls}
        return rolls

    def find(self, roll_id: str) -> Roll | None:
        result = recent.with_key(roll_id)
        return Roll(result) if result and result.records else None

    def with_controls(self, roll_id: str, library: Library) -> Roll | None:
        """A result that came from a command is given those that the page would have made for it."""
        roll = self.find(roll_id)
        if roll and not roll.result.page and roll.root.source and not roll.result.packs:
            with suppress(RollbookError):
                roll.controls = _controls(subject_of(library, roll.root, roll.root.recipe))
        return roll

    def roll(
        self,
        roll_id: str,
        library: Library,
        request: RollRequest,
        shown: Roll | None = None,
        held: Collection[str] | None = None,
    ) -> None:
        """Make a roll, perhaps from the controls of one that is `shown`. With `held`, it is the rest of that one."""
        random = seeded(seed_or_new(None))
        if dice := dice_in(lambda: library, request.what):
            require_real_tags(library, request.options.named_tags)
            thrown = dice.throw(random)
            record = plain_record(request.what, thrown.outcome).with_part(Part("dice", ((Piece(thrown.dice),),)))
            recent.remember(Recent(roll_id, request.what, [record], page=Controls()._asdict()))
            return
        subject = Subject(library, request, filters_must_apply=False, campaign=UnopenedNotebook())
        if shown and held:
            earlier = self._unkept(shown, subject.campaign, library)
            records: Sequence[Record] = earlier.with_the_rest_rerolled([key_of(name) for name in held], subject.recipe)
        else:
            result = subject.rolls(subject.tracing_roller(random, self.dealt.__getitem__, self._note_dealt))()
            assert isinstance(result, Rolled)
            records = result.records
        controls = _controls(subject)._replace(
            held=list(held or ()), follows=shown.id if shown else "", is_the_rest=held is not None
        )
        recent.remember(Recent(roll_id, request.what, records, page=controls._asdict()))

    def reroll(self, roll: Roll, record: Record, part: Part, campaign: Campaign) -> None:
        result = self._unkept(roll, campaign, Library(roll.result.packs))
        _change(roll, f"Rerolled the {part.label.lower()}", result.rerolled([(record.id, part.key)]))

    def type_over(self, roll: Roll, record: Record, part: Part, text: str, campaign: Campaign) -> None:
        result = self._unkept(roll, campaign, Library(roll.result.packs))
        _change(roll, f"Typed over the {part.label.lower()}", result.typed_over([(record.id, part.name, text)]))

    def reroll_place(self, roll: Roll, record: Record, entry: KeyEntry, campaign: Campaign) -> None:
        result, number = self._unkept(roll, campaign, Library(roll.result.packs)), str(entry.place.number)
        _change(roll, f"Rerolled place {number}", result.reroll([(record, number)]))

    def rename_place(self, roll: Roll, record: Record, entry: KeyEntry, text: str, campaign: Campaign) -> None:
        result, number = self._unkept(roll, campaign, Library(roll.result.packs)), str(entry.place.number)
        _change(roll, f"Renamed place {number}", result.typed_over([(record.id, number, text)]))

    def new_map(self, roll: Roll, record: Record, campaign: Campaign) -> None:
        result, fields = self._unkept(roll, campaign, Library(roll.result.packs)), places.lists_in(record)
        _change(roll, "Rolled new places and a new map", result.rerolled([(record.id, key) for key in fields]))

    def undo(self, roll: Roll) -> None:
        if roll.result.before:
            *earlier, (_, records) = roll.result.before
            recent.revise(roll.result._replace(records=records, before=earlier))

    def bring_back(self, roll: Roll) -> None:
        """Make it the latest again."""
        recent.revise(roll.result)

    def _unkept(self, roll: Roll, campaign: Campaign | None, library: Library) -> UnkeptResult:
        random = seeded(seed_or_new(None))
        return UnkeptResult(library, roll.records, campaign, random, self.dealt.__getitem__, self._note_dealt)

    def _note_dealt(self, cards: Sequence[Card]) -> None:
        for deck, row in cards:
            if row in self.dealt[deck]:  # the deck ran out, and was shuffled
                self.dealt[deck].clear()
            self.dealt[deck].add(row)


def _change(roll: Roll, said: str, records: Sequence[Record]) -> None:
    if json.dumps(records) != json.dumps(roll.records):
        before = [*roll.result.before, (said, roll.records)][-_MOST_UNDONE:]
        recent.revise(roll.result._replace(records=records, before=before))


def _controls(subject: Subject) -> Controls:
    entry = subject.entry
    return Controls(
        entry_id=entry.id if subject.library.names.get(entry.id) else "",
        can_hold=not isinstance(entry, Table) and bool(entry.fields),
        inputs=[shown_input(asked, subject.answers) for asked in subject.inputs],
        plus=subject.request.plus if isinstance(entry, Table) else None,
        is_a_handout=not isinstance(entry, Table) and entry.paper is not None,
    )
