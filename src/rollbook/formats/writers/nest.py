"""Tables that link to each other, for tools that can nest. What a link cannot say gets a helper table of its results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, assert_never

from rollbook.dice.notation import Dice
from rollbook.dice.odds import ways
from rollbook.errors import RollbookError
from rollbook.formats.model import LINK_MARK, Draft, DraftRow, Link
from rollbook.formats.naming import Namer
from rollbook.formats.writers.flatten import Flattener, numbered, titled, used_columns, weighted_rows, with_own_numbers
from rollbook.language import marks
from rollbook.language.english import label
from rollbook.language.model import Entry, Generator, Row, Table
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, refs_in, walk
from rollbook.language.tag_words import slug
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.odds.exact import NotExactError
from rollbook.rolling.unrolled import can_stay_dice
from rollbook.wording.instructions import field_label

_MOST_DICE_ROWS = 2000
_SAMPLES_A_ROW = 12


class _Reach(NamedTuple):
    """The names that a table, with all that it reaches, takes from the rest of a result or leaves for it."""

    uses: set[str]
    binds: set[str]
    rolled_inputs: set[str]
    makes: set[str]  # the ids of the generators of things
    knows: set[str]  # and of those that tags such as `<known person>` ask for
    has_secrets: bool

    @classmethod
    def of(cls, reach: Reach) -> "_Reach":
        generators = [listing for listing in reach.edges if listing.head["type"] == "generator"]
        fields = {slug(name) for listing in generators for name in listing.head["columns"]}
        rolled = {asked.name for asked in reach.inputs.values() if asked.default is None}
        return cls(
            uses=reach.used_names | rolled,
            binds=reach.bound.keys() - fields,
            rolled_inputs=rolled,
            makes={listing.id for listing in generators if listing.makes_things},
            knows={listing.id for listing in reach.known},
            has_secrets=any(listing.body["secret"] for listing in generators),
        )


class Nester:
    """Without `links_in_text`, a link must be a whole row. With `with_columns`, what was asked for keeps its columns."""

    def __init__(self, flattener: Flattener, namer: Namer, links_in_text: bool, with_columns: bool) -> None:
        self.flattener, self.library = flattener, flattener.library
        self.namer = namer
        self.links_in_text = links_in_text
        self.with_columns = with_columns
        self._keys: dict[object, str] = {}
        self._waiting: list[tuple[Entry, list[str], str]] = []
        self._helpers: list[Draft] = []
        self._reaches: dict[Listing, _Reach] = {}

    def drafts(self, roots: Sequence[Entry]) -> list[Draft]:
        """The roots first, and then all that they link to."""
        for root in roots:
            self._key(root, used_columns(root) if self.with_columns else [])
            if not self.with_columns and used_columns(root):
                self.flattener.notes.append(f"This format has no columns, so '{root.id}' gives only its text.")
        drafts = []
        for entry, columns, key in self._waiting:
            drafts.append(self._table(entry, columns) if isinstance(entry, Table) else self._generator(entry))
            drafts[-1].key = key
        return [*drafts, *self._helpers]

    def _key(self, entry: Entry, columns: list[str]) -> str:
        identity = (entry.id, bool(columns))
        if identity not in self._keys:
            self._keys[identity] = self.namer.take(entry.id.partition("/")[2])
            self._waiting.append((entry, columns, self._keys[identity]))
        return self._keys[identity]

    def _helper(self, name: str, rows: Sequence[DraftRow], columns: Sequence[str] = ()) -> str:
        identity = tuple((tuple(row.cells), row.weight) for row in rows)
        if identity not in self._keys:
            key = self._keys[identity] = self.namer.take(name)
            self._helpers.append(numbered(Draft(label(key), [], key=key, columns=list(map(label, columns))), rows))
        return Link(self._keys[identity], label(self._keys[identity])).mark

    def _table(self, table: Table, columns: list[str]) -> Draft:
        if table.varies:
            return self.flattener.draft(table, with_columns=bool(columns))
        draft = titled(table)
        draft.columns = list(map(label, columns))
        cells: list[Sequence[str]] = []
        sampled = 0
        name = table.id.partition("/")[2]
        for row in table.rows:
            try:
                cells.append(
                    self._linked(table, [row, *(row.saying(row.fields.get(column, "")) for column in columns)])
                )
            except NotExactError:
                try:
                    results = self.flattener.listed(table, row=row, columns=columns)
                except NotExactError:
                    sampled += 1
                    results = [DraftRow(self.flattener.rolled(table, row, columns)) for _ in range(_SAMPLES_A_ROW)]
                cells.append(
                    results[0].cells if len(results) == 1 else [self._helper(f"{name}-results", results, columns)]
                )
        if sampled:
            self.flattener.notes.append(
                f"Links cannot say {sampled} of the rows of '{table.id}', so those were pre-rolled."
            )
        return with_own_numbers(draft, table, cells)

    def _generator(self, generator: Generator) -> Draft:
        with suppress(NotExactError):
            if (generator.text or generator.map) and generator.fields:
                raise NotExactError
            said = self._linked(generator, generator.rows, list(map(slug, generator.fields)))
            labels = [field_label(name, slug(name) in generator.secret) for name in generator.fields]
            lines = [f"{name}: {text}" for name, text in zip(labels, said, strict=False)]
            if self.links_in_text or not lines:
                return numbered(titled(generator), [DraftRow(["\n".join(lines or said)])])
        return self.flattener.draft(generator)

    def _linked(self, entry: Entry, texts: Sequence[Row], fields: Sequence[str] = ()) -> list[str]:
        """The texts of one result, with links for their tags. Each text can use the `fields` before it, which no link can."""
        refs = Counter((ref.name, text.origin.pack) for text in texts for ref in _refs(text))
        if any(count > 1 and self._is_dealt(*ref) for ref, count in refs.items()):
            raise NotExactError  # its rows differ from each other, and linked ones would not
        if self._share_names(texts, fields) or self._meet_again(entry, texts):
            raise NotExactError
        if fields and any(self._reach(listing).has_secrets for _, listing in self._drawn(texts)):
            raise NotExactError  # only rolling them shows which fields tell a secret
        if not self.links_in_text and not _is_one_tag_or_none(texts):
            raise NotExactError
        return [self._parts(text.parts(), text, fields[:position]) for position, text in enumerate(texts)]

    def _share_names(self, texts: Sequence[Row], fields: Sequence[str]) -> bool:
        """Whether a table uses a field, a name or a rolled input that was settled before it. No link passes one on."""
        refs = [
            (position, listing)
            for position, text in enumerate(texts)
            for ref in _refs(text)
            if (listing := self.library.names.get(ref.name, text.origin.pack))
        ]
        if len(refs) < 2 and not fields:
            return False
        settled: set[str] = set()
        for position, listing in refs:
            reach = self._reach(listing)
            if not reach.uses.isdisjoint((*settled, *fields[:position])):
                return True
            settled |= reach.binds | reach.rolled_inputs
        return False

    def _meet_again(self, entry: Entry, texts: Sequence[Row]) -> bool:
        """Whether a known thing may be one that the result has already. A link would always make a new one."""
        made = {entry.id}
        for is_known, listing in self._drawn(texts):
            reach = self._reach(listing)
            if (is_known and listing.id in made) or not made.isdisjoint(reach.knows):
                return True
            made |= reach.makes
        return False

    def _drawn(self, texts: Sequence[Row]) -> Iterator[tuple[bool, Listing]]:
        """For each tag that draws: whether it asks for a known thing, and what it draws from."""
        for text in texts:
            for ref in _refs(text):
                if listing := self.library.names.get(ref.name, text.origin.pack):
                    yield self.library.means_known(ref.name, text.origin.pack), listing

    def _reach(self, listing: Listing) -> _Reach:
        if listing not in self._reaches:
            self._reaches[listing] = _Reach.of(Reach(self.library.names, [listing]))
        return self._reaches[listing]

    def _is_dealt(self, name: str, pack: str) -> bool:
        listing = self.library.names.get(name, pack)
        entry = self.library.entry_of(listing) if listing else None
        return isinstance(entry, Table) and not entry.repeats

    def _parts(self, parts: Parts, row: Row, bound: Sequence[str]) -> str:
        said = "".join(self._part(part, row, bound) for part in parts)
        if not self.links_in_text and LINK_MARK.search(said) and not LINK_MARK.fullmatch(said):
            raise NotExactError
        return said

    def _part(self, part: Part, row: Row, bound: Sequence[str]) -> str:
        match part:
            case str():
                if marks.TABLE in part:  # only the roller writes out a table that a document shows
                    raise NotExactError
                return part
            case Ref():
                return self._ref(part, row, bound)
            case Sum():
                return self._sum(part)
            case Choice():
                return self._helper("choice", [DraftRow([self._parts(option, row, bound)]) for option in part.options])
            case Let() | If():
                raise NotExactError
            case _:
                assert_never(part)

    def _sum(self, tag: Sum) -> str:
        unrolled = self.flattener.unrolled
        if tag.remember:
            raise NotExactError
        if unrolled and can_stay_dice(tag):
            return unrolled.said(tag)
        if tag.dice.names or tag.steps:
            raise NotExactError
        return str(tag.dice.term.roll(lambda: 0.0)) if tag.is_constant else self._dice(tag.dice)

    def _ref(self, ref: Ref, row: Row, bound: Sequence[str]) -> str:
        if ref.number or ref.remember or ref.needs_table or ref.name in bound:
            raise NotExactError
        if self.library.input(ref.name, row.origin.pack) or not self.library.names.get(ref.name, row.origin.pack):
            raise NotExactError
        entry = self.library.entry(ref.name, row.origin.pack)
        if not ref.all_steps:
            return Link(self._key(entry, []), entry.title).mark
        # No other tool has our articles and plurals, so each form gets a table with them worked out.
        if (entry.id, ref.all_steps) not in self._keys:
            self._keys[entry.id, ref.all_steps] = self._helper(
                "-".join([ref.name, *ref.all_steps]), self.flattener.listed(entry, ref.all_steps)
            )
        return self._keys[entry.id, ref.all_steps]

    def _dice(self, dice: Dice) -> str:
        try:
            counts = ways(dice)
        except RollbookError:
            raise NotExactError from None
        total = sum(counts.values())
        if dice.explodes or total > _MOST_DICE_ROWS:
            raise NotExactError
        return self._helper(
            f"roll-{dice.text}", weighted_rows({str(value): Fraction(count, total) for value, count in counts.items()})
        )


def _refs(text: Row) -> list[Ref]:
    return [ref for part in walk(text.parts()) for ref in refs_in(part)]


def _needs_a_link(part: Part) -> bool:
    match part:
        case str() | Sum():
            return False
        case Ref() | Let() | Choice() | If():
            return True
        case _:
            assert_never(part)


def _is_one_tag_or_none(texts: Sequence[Row]) -> bool:
    parts = [part for text in texts for part in text.parts() if part != ""]
    return len(parts) == 1 or not any(map(_needs_a_link, parts))
