"""How varied a generator is: how many results it can give, how soon one repeats, and which rows dominate."""

from collections import Counter
from math import prod
from statistics import median
from typing import NamedTuple

from rollbook.dice.faces import Faces
from rollbook.dice.notation import Dice
from rollbook.dice.randomness import seeded
from rollbook.errors import RollbookError
from rollbook.tables import tags
from rollbook.tables.model import Entry, Row, Table, TableLookup
from rollbook.tables.roller import Roller, RollOptions

_MANY = 10**30
_SAMPLE = 3000
_SAMPLE_EFFORT = 1_500_000


class Variety(NamedTuple):
    """`results` counts ways to choose, and is None without end. The rest is measured on `sample` results."""

    results: int | None
    sample: int
    first_repeat: int | None
    dominant: list[tuple[str, str, float]]  # table, row, share of results


def variety(lookup: TableLookup, entry: Entry) -> Variety:
    roller = Roller(lookup, seeded("variety"), RollOptions(why=True))
    rows: Counter[tuple[str, str]] = Counter()
    seen: set[int] = set()
    runs: list[int] = []
    sample = effort = 0
    while sample < _SAMPLE and effort < _SAMPLE_EFFORT:
        result = roller.roll(entry)
        sample, effort = sample + 1, effort + roller.effort + len(result.text) // 100
        rows.update(list(dict.fromkeys(roller.drawn)))
        if hash(result.text) in seen:
            runs.append(len(seen) + 1)
            seen.clear()
        else:
            seen.add(hash(result.text))
    dominant = [(table, text, count / sample) for (table, text), count in rows.most_common(5)]
    try:
        total = _Count(lookup).entry(entry, set())
    except (RecursionError, RollbookError):  # too deep, or dice with too many totals
        total = _MANY
    return Variety(total if total < _MANY else None, sample, round(median(runs)) if runs else None, dominant)


class _Count:
    def __init__(self, lookup: TableLookup) -> None:
        self.lookup = lookup
        self.known: dict[tuple[str, frozenset[str]], int] = {}
        self.open: set[str] = set()

    def entry(self, entry: Entry, bound: set[str]) -> int:
        key = (entry.id, frozenset(bound))
        if entry.id in self.open or len(self.known) > 20_000:
            return _MANY
        if key not in self.known:
            self.open.add(entry.id)
            if isinstance(entry, Table):
                distinct = {(row.text, repr(row.fields)): row for row in entry.rows}
                count = sum(self.row(row, set(bound)) for row in distinct.values())
            else:
                count, bound = 1, set(bound)
                for name, row in zip([*entry.fields, ""], entry.rows, strict=False):
                    count = min(_MANY, count * self.row(row, bound))
                    bound.add(tags.slug(name))
            self.open.remove(entry.id)
            self.known[key] = min(count, _MANY)
        return self.known[key]

    def row(self, row: Row, bound: set[str]) -> int:
        return self.parts(tags.parse(row.text)[0], row.origin.pack, bound)

    def parts(self, parts: tags.Parts, pack: str, bound: set[str]) -> int:
        count = 1
        for part in parts:
            if isinstance(part, Dice):
                count *= len(Faces(part).values)
            elif isinstance(part, tags.Let):
                count *= self.parts(part.body, pack, bound)
                bound.add(part.name)
            elif isinstance(part, tags.Choice):
                count *= sum(self.parts(option, pack, set(bound)) for option in dict.fromkeys(part.options))
            elif isinstance(part, tags.Ref):
                count *= self.ref(part, pack, bound)
                bound.add(part.remember)
            count = min(count, _MANY)
        return count

    def ref(self, ref: tags.Ref, pack: str, bound: set[str]) -> int:
        try:
            each = 1 if not ref.name or ref.name in bound else self.entry(self.lookup.entry(ref.name, pack), bound)
        except RollbookError:  # a name that a table rolled earlier has bound
            each = 1
        if not ref.number:
            return each
        numbers = Faces(ref.number).values
        if not ref.different:
            return each * len(numbers)
        return sum(prod(max(1, each - taken) for taken in range(min(number, 40))) for number in numbers[:100])
