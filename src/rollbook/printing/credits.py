"""Which packs a page really draws on. A pack that a tag could have reached, and did not, is owed nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from rollbook.dice.randomness import RandomSource
from rollbook.language.model import Entry, Generator, Row
from rollbook.language.parts import Parts, name_bound_by, ref_said_by, refs_in, walk
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.printing.handout import packs_behind
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import Campaign
from rollbook.rolling.roller import Roller
from rollbook.rolling.run import Draw, TextDraw
from rollbook.rolling.sources import Source, TableSource
from rollbook.rolling.texts import Texts
from rollbook.wording import instructions


class _NotingTexts(Texts):
    """A row is compiled when it first comes up, so `packs` gains those of the rows that did."""

    def __init__(self, roller: Roller, packs: list[str]) -> None:
        super().__init__(roller.run, roller)
        self.packs = packs

    def value_of(self, row: Row) -> Draw:
        self.packs.append(row.origin.pack)
        return super().value_of(row)

    def text_of(self, row: Row) -> TextDraw:
        self.packs.append(row.origin.pack)
        return super().text_of(row)


class CreditingRoller(Roller):
    """Rolls as any other, and can then say whose words it used."""

    def __init__(
        self,
        library: Library,
        random: RandomSource,
        options: RollOptions,
        answers: Mapping[str, str] | None = None,
        campaign: Campaign | None = None,
    ) -> None:
        super().__init__(library, random, options, answers=answers, campaign=campaign)
        self._packs: list[str] = []
        self._drawn_from: dict[str, Source] = {}
        self.texts = _NotingTexts(self, self._packs)

    def source_of(self, entry: Entry) -> Source:
        self._drawn_from[entry.id] = super().source_of(entry)
        return self._drawn_from[entry.id]

    def forget(self) -> None:
        """Owe nothing for what has been looked up so far."""
        self._packs.clear()

    def packs(self) -> list[str]:
        invented_from = (
            source for source in self._drawn_from.values() if isinstance(source, TableSource) and source.inventors
        )
        learnt = [row.origin.pack for source in invented_from for row in source.rows]
        return list(dict.fromkeys([*self._packs, *learnt]))


def names_in(parts: Parts) -> list[str]:
    """The tables, fields and other names that some tags use, with those in sums last."""
    found = list(walk(parts))
    said = filter(None, map(ref_said_by, found))
    return list(dict.fromkeys(ref.name for ref in (*said, *(ref for part in found for ref in refs_in(part)))))


def only_behind(library: Library, document: Generator, unseen: Collection[str]) -> set[str]:
    """The packs that only the `unseen` fields reach. Such a field is rolled, though its words are not printed."""
    assert document.paper
    hidden, shown = [], [document.paper.title, document.paper.body]
    for name, row in document.fields.items():
        if slug(name) in unseen and not any(map(name_bound_by, walk(row.parts()))):
            hidden.append(row)
        else:
            shown.append(row)
    return _reached(library, hidden, ()) - _reached(library, shown, unseen) - {row.origin.pack for row in shown}


def _reached(library: Library, rows: Iterable[Row], but_not: Collection[str]) -> set[str]:
    named = (
        library.names.get(name, row.origin.pack)
        for row in rows
        for name in names_in(row.parts())
        if name not in but_not
    )
    return set(packs_behind(library, *{listing.id for listing in named if listing}))


def of_printed_table(library: Library, table: str) -> Iterator[str]:
    """The packs of a table's rows, and of the one-row tables whose words are printed in them."""
    for row in library.entry(table).rows:
        yield row.origin.pack
        for name in (name for text in row.texts() for name in names_in(text.parts())):
            listing = library.names.get(name, row.origin.pack)
            if listing and instructions.is_fixed(library.entry_of(listing)):
                yield library.entry_of(listing).rows[0].origin.pack
