"""Words that were stored or typed, as values that tags can use in place of rolled ones."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError, clip, refusal
from rollbook.language import english, styles, traces
from rollbook.language.model import Entry, Generator, Row, Table
from rollbook.language.parts import ref_said_by
from rollbook.language.tag_words import slug
from rollbook.language.values import TYPED, ListValue, RowValue, Thing, Value, as_secret, reworded
from rollbook.rolling import tape as tapes
from rollbook.rolling.records import TEXT, Part, Record, Words, key_of, text_of

if TYPE_CHECKING:
    from rollbook.rolling.roller import Roller


class StandIns:
    """Words that are a row of their field's table have that row's columns, and those that name a thing are that thing."""

    def __init__(self, roller: Roller, refuses_blanks: bool = False) -> None:
        self.roller = roller
        self.refuses_blanks = refuses_blanks  # whether to refuse for the fields of a thing that has no record

    def thing(self, thing_id: str) -> Thing | None:
        """One that the result has made, or else one from the campaign."""
        for made in self.roller.run.things:
            if made.id == thing_id:
                return made
        record = self.roller.campaign.record(thing_id) if self.roller.campaign else None
        return self._thing_of(record) if record else None

    def _thing_of(self, record: Record) -> Thing:
        entry = self._entry(record.source, "")
        fields = entry.fields if isinstance(entry, Generator) else {}
        secret = entry.secret if isinstance(entry, Generator) else ()
        places: dict[str, Row | None] = {slug(part.name): None for part in record.parts if part.name != TEXT}
        places |= {"name": None} | {slug(name): row for name, row in fields.items()}

        def field(key: str) -> Value:
            part = record.part(key_of(key))
            value = self.value(part, places[key]) if part else RowValue("", TYPED)
            if key == "name":
                return reworded(value, self.roller.mention(record.id, record.name))
            return as_secret(value) if key in secret else value

        words = record.part(TEXT)
        thing = Thing(record.id, record.source, {key: partial(field, key) for key in places}, words is None)
        if words:
            said_itself = self.value(words, None).text
            thing.text = field("name").text if self.roller.withholds(said_itself) else said_itself
        else:
            said = ((part.label, self._said(record, part, slug(part.name) in secret)) for part in record.parts)
            thing.text = "\n".join(
                f"{label}: {text}" for label, text in said if text and not self.roller.withholds(text)
            )
        return thing

    def _said(self, record: Record, part: Part, is_declared_secret: bool) -> str:
        if part.key == "name":
            return self.roller.mention(record.id, record.name)
        text = english.run_together([self._traced(item, part) for item in part.items])
        return traces.secret(text) if is_declared_secret else text

    def _traced(self, words: Words, part: Part) -> str:
        text = "".join(self.roller.mention(link, text) if link else text for text, link in words)
        return traces.secret(text) if part.is_secret else text

    def value(self, part: Part, field: Row | None, rolled: Value | None = None) -> Value:
        """What a part says. `field` is what rolls it, and `rolled` lends its columns to words that have none."""
        entry = self._drawn_by(field) if field else None
        if not part.is_list:
            return self._item(part.items[0] if part.items else (), part, entry, rolled)
        items = [self._item(words, part, entry, None) for words in part.items]
        return ListValue(items, items)

    def _item(self, words: Words, part: Part, entry: Entry | None, rolled: Value | None) -> Value:
        text = self._traced(words, part)
        first = next((piece for piece in words if piece.link), None)
        holds_things = isinstance(rolled, Thing) or (isinstance(entry, Generator) and entry.is_thing)
        if first and holds_things and (thing := self.thing(first.link)):
            return thing
        if isinstance(entry, Table) and (row := self._row(entry, words, part)):
            rolled = self.roller.value_of_row(entry, row._replace(text="", plural=None) if "<" in row.text else row)
            return reworded(rolled, text)
        stand_in = reworded(rolled, text) if rolled and not isinstance(rolled, ListValue) else RowValue(text, TYPED)
        stand_in.plural = stand_in.article = None
        if holds_things:  # someone has typed a name in place of a person, or deleted that person's note
            stand_in.known["name"] = Value(self.roller.mention(first.link, first.text) if first else text)
            if self.refuses_blanks and not stand_in.columns and isinstance(entry, Generator):
                name = first.text if first else styles.plain(text)
                stand_in.columns = {slug(field): partial(_unknown, name, field) for field in entry.fields}
        return stand_in

    def _row(self, table: Table, words: Words, part: Part) -> Row | None:
        if row := table.row_saying(styles.plain(text_of(words))):
            return row
        drawn = tapes.values_on(part.tape, tapes.ROW)[:1]
        if part.is_list or not drawn:
            return None
        return next((row for row in table.rows if tapes.row_hash(row) == drawn[0]), None)

    def _drawn_by(self, field: Row) -> Entry | None:
        """The table or generator whose rows a field holds, if it is one tag and nothing else."""
        parts = field.parts()
        ref = ref_said_by(parts[0]) if len(parts) == 1 else None
        return self._entry(ref.name, field.origin.pack) if ref and not ref.steps else None

    def _entry(self, name: str, pack: str) -> Entry | None:
        try:
            return self.roller.tables.entry(name, pack)
        except RollbookError:
            return None


def _unknown(name: str, field: str) -> Value:
    raise refusal(
        f"'{clip(name)}' has no note, so there is no {field} to go by.", "Bring that note back, or type over this."
    )
