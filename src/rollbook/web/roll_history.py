"""The page's recent rolls, the changes made to them, and the decks that they came from."""

import json
import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.language.model import Table
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.notebook.views import stamp
from rollbook.rolling import recent
from rollbook.rolling.recent import Recent
from rollbook.rolling.records import TEXT, Campaign, Part, Piece, Record, key_of, plain_record
from rollbook.rolling.roller import Card
from rollbook.rolling.tracing import Rolled
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.reworking import inputs_read
from rollbook.services.rolling import RollRequest, Subject, dice_in
from rollbook.services.showing import ShownInput, shown_input
from rollbook.services.unkept import UnkeptResult

_MOST_UNDONE = 10  # changes to one result


class Controls(NamedTuple):
    """What the page offers for rolling a result again. One that was rolled by a command has none of these."""

    entry_id: str = ""  # empty for dice, or a text with tags
    can_hold: bool = False  # whether its fields are a generator's
    held: Sequence[str] = ()
    inputs: Sequence[ShownInput] = ()
    plus: int | None = None  # None if it is no table, and so has no die to modify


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

    @property
    def rolled_inputs(self) -> dict[str, str]:
        """What came up for those that were left to chance."""
        left_to_chance = {asked["name"] for asked in self.controls.inputs if asked["value"] is None}
        return {name: text for name, text in inputs_read(self.root.parts).items() if name in left_to_chance}

    @property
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

    @property
    def rolls(self) -> list[Roll]:
        return [Roll(result) for result in recent.all_recent() if result.records]

    def find(self, roll_id: str) -> Roll | None:
        result = recent.with_key(roll_id)
        return Roll(result) if result and result.records else None

    def roll(self, roll_id: str, request: RollRequest, shown: Roll | None = None, held: Collection[str] = ()) -> None:
        """Make a roll, holding some fields of the one that was shown."""
        library, random = Library(), seeded(seed_or_new(None))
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
        recent.remember(Recent(roll_id, request.what, records, page=_controls(subject, held)._asdict()))

    def reroll(self, roll: Roll, record: Record, part: Part, campaign: Campaign) -> None:
        result = self._unkept(roll, campaign, Library(roll.result.packs))
        _change(roll, f"Rerolled the {part.label.lower()}", result.rerolled([(record.id, part.key)]))

    def type_over(self, roll: Roll, record: Record, part: Part, text: str, campaign: Campaign) -> None:
        result = self._unkept(roll, campaign, Library(roll.result.packs))
        _change(roll, f"Typed over the {part.label.lower()}", result.typed_over([(record.id, part.name, text)]))

    def undo(self, roll: Roll) -> None:
        if roll.result.before:
            *earlier, (_, records) = roll.result.before
            recent.revise(roll.result._replace(records=records, before=earlier))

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


def _controls(subject: Subject, held: Collection[str]) -> Controls:
    entry = subject.entry
    return Controls(
        entry_id=entry.id if subject.library.names.get(entry.id) else "",
        can_hold=not isinstance(entry, Table) and bool(entry.fields),
        held=list(held),
        inputs=[shown_input(asked, subject.answers) for asked in subject.inputs],
        plus=subject.request.plus if isinstance(entry, Table) else None,
    )
