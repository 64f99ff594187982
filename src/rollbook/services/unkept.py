"""Changing a result that is in no notebook yet."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from rollbook.dice.randomness import RandomSource
from rollbook.errors import clip, refusal
from rollbook.language import styles, traces
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.rolling import map_keys
from rollbook.rolling.outline import Field, outline
from rollbook.rolling.records import TEXT, Campaign, Part, Piece, Recipe, Record, key_of, text_of
from rollbook.rolling.replay import PartId, Plan
from rollbook.rolling.roller import Card, Result
from rollbook.rolling.tracing import Rolled
from rollbook.services import places as map_places
from rollbook.services.reworking import all_rolled, differs, unchanged_warning, worked_out
from rollbook.services.typing_over import key_in, part_called, typed_over


class UnkeptResult:
    """A result that is in no notebook. Each change gives its records anew."""

    def __init__(
        self,
        library: Library,
        records: Sequence[Record],
        campaign: Campaign | None,
        random: RandomSource,
        dealt: Callable[[str], Iterable[str]] = lambda table: (),
        on_dealt: Callable[[list[Card]], None] | None = None,
    ) -> None:
        self.library, self.campaign, self.random, self.dealt, self.on_dealt = library, campaign, random, dealt, on_dealt
        self.root = records[0]
        self.records = {record.id: record for record in records}

    def place_of(self, typed: str) -> tuple[Record, str]:
        """The record and field that a user means by `job`, or inside a thing by `boss.job` or `Ada.job`."""
        *path, field = typed.split(".")
        record = self.root
        if record.part(key_in(record, typed)) or not path:
            return record, typed
        for other in self.records.values():
            if slug(other.name) == slug(".".join(path)):
                return other, field
        for step in path:
            if entry := map_places.numbered(record, step, self.records.get):
                if not entry.thing or entry.thing.id not in self.records:
                    raise refusal(f"Place {step} has no fields to change here.", "Leave out the dot, and what follows.")
                record = entry.thing
                continue
            things = [self.records[link] for link in part_called(record, step).links if link in self.records]
            if len(things) != 1:
                hint = (
                    f"Start with the name of one, as in: {things[0].name}.{field}" if things else "Leave out the dot."
                )
                raise refusal(f"'{clip(step)}' does not hold exactly one thing.", hint)
            record = things[0]
        return record, field

    def reroll(self, fields: Iterable[tuple[Record, str]]) -> list[Record]:
        """Each of `fields` is a record and what a user calls one of its parts, or the number of a place on its map."""
        parts: list[PartId] = []
        with_new_rows = dict(self.records)
        for record, field in fields:
            entry = map_places.numbered(record, field, self.records.get)
            if not entry:
                parts.append((record.id, part_called(record, field).key))
            elif entry.thing:
                parts += [(entry.thing.id, key) for key in map_places.all_rolled(entry.thing)]
            else:
                with_new_rows[record.id] = map_places.rerolled(
                    self.library, with_new_rows[record.id], entry, with_new_rows.get, self.campaign, self.random
                )
        return self.rerolled(parts) if with_new_rows == self.records else self._worked_out(with_new_rows, parts)

    def rerolled(self, places: Collection[PartId]) -> list[Record]:
        records = self._worked_out(self.records, rerolled=places)
        if places and not any(
            differs(place, self.records.get, {each.id: each for each in records}.get) for place in places
        ):
            unchanged_warning(self.records[next(iter(places))[0]], [key for _, key in places])
        return records

    def with_the_rest_rerolled(self, held: Collection[str], recipe: Recipe) -> list[Record]:
        """All but what was typed and what is `held`, rolled as the `recipe` now says."""
        root = self.root._replace(recipe=recipe)
        rerolled = [(root.id, part.key) for part in root.parts if part.key not in held and not part.is_typed]
        return self._worked_out(self.records | {root.id: root}, rerolled, [(root.id, key) for key in held])

    def typed_over(self, texts: Iterable[tuple[str, str, str]]) -> list[Record]:
        """Each of `texts` is a record's id, a field, and its new words."""
        typed = dict(self.records)
        for record_id, field, text in texts:
            if entry := map_places.numbered(typed[record_id], field, typed.get):
                if not entry.thing:
                    typed[record_id] = map_places.typed_over(typed[record_id], entry, text)
                    continue
                record_id, field = entry.thing.id, "name"
            if key_of(field) == "name" and not text.strip():
                raise refusal("A name cannot be empty.", "Type a word or two.")
            typed[record_id] = typed_over(typed[record_id], field, text)
            map_places.require_a_line_each(self.records[record_id], typed[record_id])
        return self._worked_out(typed) if self.root.source else list(typed.values())

    def _worked_out(
        self, records: Mapping[str, Record], rerolled: Collection[PartId] = (), held: Collection[PartId] = ()
    ) -> list[Record]:
        before = Plan(self.root.id, self.records.get, self.campaign)
        after = Plan(self.root.id, records.get, self.campaign, rerolled, held, names_follow=True, dealt=self.dealt)
        names = [record.name for record in records.values()]
        all_records = {**records, **worked_out(self.library, before, after, self.random, self.on_dealt, names)}
        named = {self.root.id: all_records[self.root.id]}
        for record in (waiting := [*named.values()]):
            for link in record.links:
                if link in all_records and link not in named:
                    named[link] = all_records[link]
                    waiting.append(named[link])
        return [_with_current_names(record, self.records, named) for record in named.values()]


def changed(
    library: Library,
    records: Sequence[Record],
    campaign: Campaign | None,
    random: RandomSource,
    rerolled: Collection[str],
    typed: Mapping[str, str],
) -> Rolled:
    """An unkept result with some fields typed over, and then others rerolled. With neither, it is all but its name."""
    result = UnkeptResult(library, records, campaign, random)
    named = [result.place_of(field) for field in rerolled]
    if typed:
        texts = ((*result.place_of(field), text) for field, text in typed.items())
        records = result.typed_over((record.id, field, text) for record, field, text in texts)
        result = UnkeptResult(library, records, campaign, random)
    if named:
        records = result.reroll((result.records.get(record.id, record), field) for record, field in named)
    elif not typed:
        records = result.rerolled([(result.root.id, key) for key in all_rolled(result.root)])
    return result_of(library, records, campaign)


def _with_current_names(record: Record, before: Mapping[str, Record], now: Mapping[str, Record]) -> Record:
    """A rename reaches even the parts that are not worked out again, because they were typed or are held."""

    def current(piece: Piece) -> Piece:
        is_renamed = piece.link in before and piece.link in now and piece.text == before[piece.link].name
        return piece._replace(text=now[piece.link].name) if is_renamed else piece

    parts = (part._replace(items=tuple(tuple(map(current, item)) for item in part.items)) for part in record.parts)
    return record._replace(parts=tuple(parts))


def result_of(library: Library, records: Sequence[Record], campaign: Campaign | None) -> Rolled:
    """A result that says what its records do."""
    words, fields = records[0].part(TEXT), [part for part in records[0].parts if part.name != TEXT]
    text = words.text if words else "\n".join(f"{part.label}: {part.text}" for part in fields if part.text)
    if library.is_brief(records[0].source) or (records[0].chart and not words):
        text = _outline_of(records, fields, campaign)
    styled = Result(text, {part.name: part.text for part in fields})
    plain = Result(styles.plain(text), {part.name: styles.plain(part.text) for part in fields})
    return Rolled.of(plain if plain == styled else plain._replace(styled=styled), records)


def _outline_of(records: Sequence[Record], fields: Sequence[Part], campaign: Campaign | None) -> str:
    own = {record.id: record for record in records}
    key_lines: dict[str, list[str]] = {}
    for entry in map_keys.entries(
        records[0], lambda thing: own.get(thing) or (campaign.record(thing) if campaign else None)
    ):
        key_lines.setdefault(entry.place.field, []).append(entry.line)
    listed = (Field(part.key, part.label, [text_of(item) for item in part.items]) for part in fields)
    return traces.untraced(outline(listed, key_lines))
