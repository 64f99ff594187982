"""Rerolling or typing over some parts of a result, kept or not, and working out again what was built from them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError, clip, did_you_mean, printable, refusal, warn, worded
from rollbook.language import english, styles
from rollbook.language.marks import unmarked
from rollbook.language.model import Generator
from rollbook.language.parts import whole_row
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.rolling import tape as tapes
from rollbook.rolling.chooser import INPUT
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import TEXT, Campaign, Part, Piece, Recipe, Record, Words, key_of
from rollbook.rolling.replay import PartId, Plan, Replayer
from rollbook.rolling.roller import Card, Result
from rollbook.rolling.run import MAX_CHARACTERS
from rollbook.rolling.tracing import Rolled
from rollbook.services.rolling import RollRequest, Subject

_TRIES = 12  # for a reroll to give something else than it did
_LONGEST_FIELD_NAME = 60
Find = Callable[[str], Record | None]


def key_in(record: Record, typed: str) -> str:
    """The key of the part that a user means. `text` is a result's own words, unless it has a field of that name."""
    key = key_of(typed)
    return TEXT if key == "text" and not record.part(key) else key


def part_called(record: Record, typed: str) -> Part:
    if part := record.part(key_in(record, typed)):
        return part
    known = [part.name or "text" for part in record.parts]
    otherwise = f"It has: {clip(', '.join(known), 300)}." if known else "It has none."
    raise refusal(f"'{clip(record.name)}' has no field '{clip(typed)}'.", did_you_mean(typed, known, otherwise))


def clean(typed: str) -> str:
    """Typed words as they are stored: with plain line breaks, and nothing that cannot be shown."""
    if len(typed) > MAX_CHARACTERS:
        raise refusal(f"That is over the limit of {MAX_CHARACTERS:,} characters.", "Make it shorter.")
    return "\n".join(printable(line.rstrip()) for line in unmarked(typed).splitlines()).strip()


def as_typed(part: Part) -> str:
    """A part's words as they would be typed: a list has an item a line."""
    return "\n".join(styles.plain("".join(piece.text for piece in item)) for item in part.items)


def typed_over(record: Record, field: str, typed: str) -> Record:
    """The record with one part typed by hand. The words are only words; but a note that the part named stays linked."""
    key, text = key_in(record, field), clean(typed)
    old = record.part(key)
    if not old:
        name = " ".join(printable(unmarked(field)).split())
        if not name or len(name) > _LONGEST_FIELD_NAME or name.lower().endswith("(secret)"):
            raise refusal(f"'{clip(field)}' cannot be the name of a field.", "Use a word or two, such as: age")
        old = Part(TEXT if key == TEXT else name, ())
    elif text == as_typed(old):
        return record.with_part(old._replace(is_typed=True))
    if not text and not old.tape and key != "name":
        return record._replace(parts=tuple(part for part in record.parts if part.key != key))
    links = {styles.plain(piece.text): piece.link for item in old.items for piece in item if piece.link}
    lines = [line.strip() for line in text.split("\n") if line.strip()] if old.is_list else [text]
    items = tuple(_with_links(line, links) for line in lines)
    return record.with_part(old._replace(items=items, is_typed=True, is_list=old.is_list and bool(items)))


def _with_links(text: str, links: Mapping[str, str]) -> Words:
    names = "|".join(map(re.escape, sorted(filter(None, links), key=len, reverse=True)))
    stretches = re.split(rf"(?<!\w)({names})(?!\w)", text) if names else [text]
    return tuple(
        Piece(words, links[words] if position % 2 else "") for position, words in enumerate(stretches) if words
    )


def all_rolled(record: Record) -> list[str]:
    """The keys of the parts that a reroll of the whole gives anew: not its name, nor what was typed by hand."""
    return [part.key for part in record.parts if not part.is_typed and part.key != "name"]


def root_of(record: Record, find: Find) -> Record:
    """The outermost record that it was rolled as a part of, whose names its own fields may use."""
    seen = {record.id}
    while (holder := find(record.holder)) and holder.id not in seen and record.id in made_by(holder):
        record = holder
        seen.add(record.id)
    return record


def made_by(record: Record) -> list[str]:
    """The ids of the things that its parts made."""
    return [made for part in record.parts for made in tapes.values_on(part.tape, tapes.MADE) if made]


def worked_out(
    library: Library,
    before: Plan,
    after: Plan,
    random: RandomSource,
    on_dealt: Callable[[list[Card]], None] | None = None,
    names_taken: Iterable[str] = (),
) -> dict[str, Record]:
    """The records that differ from those of `after`, once its parts have been rerolled and the rest worked out again."""
    old_root, root = before.find(before.root), after.find(after.root)
    assert old_root
    assert root
    inputs = inputs_read(old_root.parts)
    first = _replayed(_subject(library, old_root, old_root.recipe), random, inputs, before)
    recipe = root.recipe._replace(on=None) if (root.id, TEXT) in after.rerolled else root.recipe
    subject = _subject(library, root, recipe)
    if after.held:
        inputs = inputs_read(part for part in old_root.parts if (root.id, part.key) in after.held)
    inputs = {name: text for name, text in inputs.items() if name not in _inputs_rerolled(first, after.rerolled)}
    for _ in range(_TRIES):
        second = _replayed(subject, random, inputs, after, first, names_taken)
        changed = second.changed_records()
        is_by_chance = any(second.rolled[place].tape for place in after.rerolled if place in second.rolled)
        if not is_by_chance or any(_differs(place, after.find, changed.get) for place in after.rerolled):
            break
    for problem in second.left:
        warn(problem)
    if on_dealt:
        on_dealt(second.hand())
    for record_id, key in after.rerolled:
        record = after.find(record_id)
        if record and (record_id, key) not in second.rolled and (part := record.part(key)) and len(after.rerolled) == 1:
            raise refusal(f"Nothing in '{record.source}' rolls '{part.label}'.", "Type over it instead.")
    if recipe != root.recipe:
        changed[root.id] = changed.get(root.id, root)._replace(recipe=recipe)
    return changed


def _subject(library: Library, record: Record, recipe: Recipe) -> Subject:
    if not record.source:
        raise refusal(f"'{clip(record.name)}' did not come from a table, so it cannot be rerolled.", "Type over it.")
    if "<" not in record.source and not library.names.get(record.source):
        how = worded(
            command="Add that pack, switch it on, or give it with --pack.", page="Add that pack, or switch it on."
        )
        message = f"'{clip(record.name)}' was rolled from '{clip(record.source)}', which is not among your packs now."
        raise refusal(message, f"{how} You can still type over any of it.", kind="unknown-name")
    options = RollOptions.of_tags(recipe.with_tags, recipe.without_tags)
    return Subject(library, RollRequest(record.source, options, recipe.given, recipe.on, recipe.plus), False)


def _replayed(
    subject: Subject,
    random: RandomSource,
    inputs: Mapping[str, str],
    plan: Plan,
    first: Replayer | None = None,
    names_taken: Iterable[str] = (),
) -> Replayer:
    replayer = Replayer(subject.library, random, subject.request.options, {**inputs, **subject.answers}, plan, first)
    replayer.names_taken.update(name.casefold() for name in names_taken)
    subject.rolls(replayer)()
    return replayer


def inputs_read(parts: Iterable[Part]) -> dict[str, str]:
    inputs = {}
    for kind, _, value in (word.partition("=") for part in parts for word in part.tape):
        if kind.startswith(INPUT) and re.fullmatch("([0-9a-f]{2})*", value):
            inputs[kind.removeprefix(INPUT)] = bytes.fromhex(value).decode(errors="replace")
    return inputs


def _inputs_rerolled(first: Replayer, rerolled: Collection[PartId]) -> set[str]:
    """An input that was left to chance stays as it fell, unless a field that is only that input is rerolled."""
    names = set()
    for record_id, key in rerolled:
        entry = first.nodes[record_id].entry if record_id in first.nodes else None
        for name, row in entry.fields.items() if isinstance(entry, Generator) else ():
            if key_of(name) == key and (ref := whole_row(row.parts())):
                names.add(ref.name)
    return names


def _differs(place: PartId, find: Find, find_changed: Find) -> bool:
    old, new = find(place[0]), find_changed(place[0])
    parts = [record.part(place[1]) if record else None for record in (old, new or old)]
    return len({part.text if part else "" for part in parts}) > 1


def unchanged_warning(record: Record, keys: Sequence[str]) -> None:
    labels = english.listed([f"'{part.label}'" for key in keys if (part := record.part(key))])
    warn(
        Problem("", 0, 0, f"{labels} came out the same.", "It follows from other fields, or its table has little else.")
    )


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
            things = [self.records[link] for link in part_called(record, step).links if link in self.records]
            if len(things) != 1:
                hint = (
                    f"Start with the name of one, as in: {things[0].name}.{field}" if things else "Leave out the dot."
                )
                raise refusal(f"'{clip(step)}' does not hold exactly one thing.", hint)
            record = things[0]
        return record, field

    def rerolled(self, places: Collection[PartId]) -> list[Record]:
        records = self._worked_out(self.records, rerolled=places)
        if places and not any(
            _differs(place, self.records.get, {each.id: each for each in records}.get) for place in places
        ):
            unchanged_warning(self.records[next(iter(places))[0]], [key for _, key in places])
        return records

    def with_the_rest_rerolled(self, held: Collection[str], recipe: Recipe) -> list[Record]:
        """All but some of the result's own parts, given by their keys, rolled as the `recipe` now says."""
        root = self.root._replace(recipe=recipe)
        rerolled = [
            (root.id, part.key)
            for part in root.parts
            if part.key not in held and not (part.key == TEXT and part.is_typed)
        ]
        return self._worked_out(self.records | {root.id: root}, rerolled, [(root.id, key) for key in held])

    def typed_over(self, texts: Iterable[tuple[str, str, str]]) -> list[Record]:
        """Each of `texts` is a record's id, a field, and its new words."""
        typed = dict(self.records)
        for record_id, field, text in texts:
            if key_of(field) == "name" and not text.strip():
                raise refusal("A name cannot be empty.", "Type a word or two.")
            typed[record_id] = typed_over(typed[record_id], field, text)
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
    places = [(record.id, part_called(record, field).key) for record, field in named]
    if typed:
        texts = ((*result.place_of(field), text) for field, text in typed.items())
        records = result.typed_over((record.id, field, text) for record, field, text in texts)
        result = UnkeptResult(library, records, campaign, random)
    if places or not typed:
        records = result.rerolled(places or [(result.root.id, key) for key in all_rolled(result.root)])
    return result_of(records)


def _with_current_names(record: Record, before: Mapping[str, Record], now: Mapping[str, Record]) -> Record:
    """A rename reaches even the parts that are not worked out again, because they were typed or are held."""

    def current(piece: Piece) -> Piece:
        is_renamed = piece.link in before and piece.link in now and piece.text == before[piece.link].name
        return piece._replace(text=now[piece.link].name) if is_renamed else piece

    parts = (part._replace(items=tuple(tuple(map(current, item)) for item in part.items)) for part in record.parts)
    return record._replace(parts=tuple(parts))


def result_of(records: Sequence[Record]) -> Rolled:
    """A result that says what its records do."""
    words, fields = records[0].part(TEXT), [part for part in records[0].parts if part.name != TEXT]
    text = words.text if words else "\n".join(f"{part.label}: {part.text}" for part in fields if part.text)
    styled = Result(text, {part.name: part.text for part in fields})
    plain = Result(styles.plain(text), {part.name: styles.plain(part.text) for part in fields})
    return Rolled.of(plain if plain == styled else plain._replace(styled=styled), records)


def not_worked_out(error: RollbookError) -> None:
    """Say that typed words were stored, though nothing could be worked out from them."""
    warn(Problem("", 0, 0, f"Nothing that was built from it has been worked out again. {error.problems[0].message}"))
