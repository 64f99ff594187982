"""The page's recent rolls, and the decks that they came from."""

import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TypedDict, cast

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.language.model import Table
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.rolling import recent
from rollbook.rolling.recent import Recent
from rollbook.rolling.records import TEXT, Record, key_of, plain_record
from rollbook.rolling.roller import Card
from rollbook.rolling.tracing import Rolled
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.reworking import UnkeptResult, inputs_read
from rollbook.services.rolling import RollRequest, Subject, dice_in
from rollbook.services.showing import ShownInput, shown_input


class Roll(TypedDict):
    """One roll, with all that is needed to show it and to roll it again."""

    id: str
    what: str
    entry_id: str  # empty for dice, or a text with tags
    title: str
    text: str
    fields: dict[str, str]
    names: bool  # whether its fields are a generator's, and so can be kept
    locked: list[str]
    inputs: list[ShownInput]
    rolled_inputs: dict[str, str]  # what came up for those that were left to chance
    plus: int | None  # None if it is no table, and so has no die to modify


class RollHistory:
    """Rolls, newest first. They outlive a restart."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.dealt: dict[str, set[str]] = defaultdict(set)

    @property
    def rolls(self) -> list[Roll]:
        return [cast(Roll, result.page) for result in recent.all_recent() if result.page]

    def find(self, roll_id: str) -> Roll | None:
        return next((roll for roll in self.rolls if roll["id"] == roll_id), None)

    def roll(self, roll_id: str, request: RollRequest, shown_id: str = "", locked: Collection[str] = ()) -> None:
        """Make a roll, keeping some fields of the one that was shown."""
        library, random = Library(), seeded(seed_or_new(None))
        made = Roll(
            id=roll_id,
            what=request.what,
            entry_id="",
            title="",
            text="",
            fields={},
            names=False,
            locked=list(locked),
            inputs=[],
            rolled_inputs={},
            plus=None,
        )
        if dice := dice_in(lambda: library, request.what):
            require_real_tags(library, request.options.named_tags)
            thrown = dice.throw(random)
            made |= {"title": request.what, "text": thrown.outcome, "fields": {"dice": thrown.dice}}
            records: Sequence[Record] = [plain_record(request.what, thrown.text)]
        else:
            subject = Subject(library, request, filters_must_apply=False, campaign=UnopenedNotebook())
            records = self._rolled(subject, recent.with_key(shown_id) if locked else None, locked)
            _describe(subject, records[0], made)
        recent.remember(Recent(roll_id, request.what, records, page=made))

    def _rolled(self, subject: Subject, shown: Recent | None, locked: Collection[str]) -> Sequence[Record]:
        random = seeded(seed_or_new(None))
        if shown:
            decks = (self.dealt.__getitem__, self._note_dealt)
            earlier = UnkeptResult(subject.library, shown.records, subject.campaign, random, *decks)
            return earlier.with_the_rest_rerolled([key_of(name) for name in locked], subject.recipe)
        result = subject.rolls(subject.tracing_roller(random, self.dealt.__getitem__, self._note_dealt))()
        assert isinstance(result, Rolled)
        return result.records

    def _note_dealt(self, cards: Sequence[Card]) -> None:
        for deck, row in cards:
            if row in self.dealt[deck]:  # the deck ran out, and was shuffled
                self.dealt[deck].clear()
            self.dealt[deck].add(row)


def _describe(subject: Subject, record: Record, made: Roll) -> None:
    entry, words = subject.entry, record.part(TEXT)
    made["title"] = entry.title
    made["entry_id"] = entry.id if subject.library.names.get(entry.id) else ""
    made["text"] = words.text if words else ""
    made["fields"] = {part.name: part.text for part in record.parts if part.name != TEXT}
    made["inputs"] = [shown_input(asked, subject.answers) for asked in subject.inputs]
    left_to_chance = {asked["name"] for asked in made["inputs"] if asked["value"] is None}
    made["rolled_inputs"] = {name: text for name, text in inputs_read(record.parts).items() if name in left_to_chance}
    if isinstance(entry, Table):
        made["plus"] = subject.request.plus
    else:
        made["names"] = bool(entry.fields)
