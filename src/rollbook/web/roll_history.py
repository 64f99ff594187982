"""The page's recent rolls, and the decks that they came from."""

import json
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NotRequired, TypedDict
from zlib import crc32

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError
from rollbook.language.model import Generator, Table, field_text
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.rolling.kept import KeptValue, kept, restored
from rollbook.rolling.roller import Card
from rollbook.rolling.sources import Made
from rollbook.services.rolling import RollRequest, Subject, dice_in
from rollbook.services.showing import ShownInput, shown_input

_MOST_ROLLS = 60
_FORMAT = 3


class Roll(TypedDict):
    """One roll, with all that is needed to show it and to roll it again."""

    id: str
    what: str
    entry_id: str  # empty for dice, or a text with tags
    title: str
    text: str
    fields: dict[str, str]
    names: dict[str, dict[str, KeptValue]]  # by field of a generator: the names that it bound, its own among them
    inputs_read: NotRequired[dict[str, dict[str, str]]]  # by field
    locked: list[str]
    inputs: list[ShownInput]
    rolled_inputs: dict[str, str]  # what came up for those that were left to chance
    plus: int | None  # None if it is no table, and so has no die to modify


def made_by(roll: Roll, field: str) -> Made:
    """What keeps one of a roll's fields."""
    names = {name: restored(value) for name, value in roll["names"][field].items()}
    value = names.pop(slug(field), None) or Value(roll["fields"][field])
    return Made(value, names, roll.get("inputs_read", {}).get(field, {}))


class RollHistory:
    """Rolls, newest first. They outlive a restart."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.dealt: dict[str, set[str]] = defaultdict(set)
        self.rolls: list[Roll] = []
        self._path = disk.home("cache", "page-history")
        self.load()

    def load(self) -> None:
        with suppress(RollbookError):
            stamp, _, text = disk.read_bytes(self._path).partition(b"\n")
            if stamp == b"%d %d" % (_FORMAT, crc32(text)):
                self.rolls = json.loads(text)

    def find(self, roll_id: str) -> Roll | None:
        return next((roll for roll in self.rolls if roll["id"] == roll_id), None)

    def roll(self, roll_id: str, request: RollRequest, keep: Mapping[str, Made]) -> None:
        """Make a roll, keeping some fields of an earlier one."""
        library, random = Library(), seeded(seed_or_new(None))
        made = Roll(
            id=roll_id,
            what=request.what,
            entry_id="",
            title="",
            text="",
            fields={},
            names={},
            locked=list(keep),
            inputs=[],
            rolled_inputs={},
            plus=None,
        )
        if dice := dice_in(lambda: library, request.what):
            require_real_tags(library, request.options.named_tags)
            thrown = dice.throw(random)
            made |= {"title": request.what, "text": thrown.outcome, "fields": {"dice": thrown.dice}}
        else:
            self._roll_subject(Subject(library, request, filters_must_apply=False), keep, made)
        self.rolls = [made, *self.rolls[: _MOST_ROLLS - 1]]
        text = json.dumps(self.rolls).encode()
        with suppress(OSError):
            disk.replace(self._path, b"%d %d\n%s" % (_FORMAT, crc32(text), text), durable=False)

    def _roll_subject(self, subject: Subject, keep: Mapping[str, Made], made: Roll) -> None:
        entry = subject.entry
        roller = subject.roller(seeded(seed_or_new(None)), self.dealt.__getitem__, self._note_dealt)
        result = subject.rolls(roller, keep)()
        result = result.styled or result
        made["title"] = entry.title
        made["entry_id"] = entry.id if subject.library.names.get(entry.id) else ""
        made["text"] = result.text if isinstance(entry, Table) or entry.text else ""
        made["fields"] = {name: field_text(value) for name, value in result.fields.items()}
        made["inputs"] = [shown_input(asked, subject.answers) for asked in subject.inputs]
        left_to_chance = {asked["name"] for asked in made["inputs"] if asked["value"] is None}
        made["rolled_inputs"] = {
            name: value.text for (_, name), value in roller.run.inputs.items() if name in left_to_chance
        }
        if isinstance(entry, Generator):
            fields = {field: roller.made[field] for field in entry.fields if field in roller.made}
            made["names"] = {
                field: {name: kept(held) for name, held in {**bound, slug(field): value}.items()}
                for field, (value, bound, _) in fields.items()
            }
            made["inputs_read"] = {field: dict(each.inputs) for field, each in fields.items()}
        else:
            made["plus"] = subject.request.plus

    def _note_dealt(self, cards: Sequence[Card]) -> None:
        for deck, row in cards:
            if row in self.dealt[deck]:  # the deck ran out, and was shuffled
                self.dealt[deck].clear()
            self.dealt[deck].add(row)
