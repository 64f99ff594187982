"""How varied a generator is: how many results it can give, how soon one repeats, and which rows dominate."""

from collections import Counter
from collections.abc import Callable
from math import prod
from statistics import median
from typing import NamedTuple, assert_never

from rollbook.dice.faces import Faces
from rollbook.dice.notation import Dice
from rollbook.dice.sums import bound as with_numbers
from rollbook.errors import RollbookError
from rollbook.language import styles
from rollbook.language.model import Entry, Row, Table, TableLookup
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, name_bound_by, refs_in, walk
from rollbook.language.tag_words import KNOWN, slug
from rollbook.rolling.records import Campaign
from rollbook.rolling.roller import Result, Roller

_MANY = 10**30
_SAMPLE = 3000
_SAMPLE_EFFORT = 1_500_000
_CHARACTERS_AN_EFFORT = 100
_MOST_DOMINANT = 5
_MOST_COUNTED = 20_000  # tables, each with the names that are bound when it is rolled
_LONGEST_LIST, _MOST_LIST_LENGTHS = 40, 100


class Dominant(NamedTuple):
    table: str
    text: str
    share: float  # of results


class Variety(NamedTuple):
    """`results` counts ways to choose, and is None without end. The rest is measured on `sample` results."""

    results: int | None
    sample: int
    first_repeat: int | None
    dominant: list[Dominant]


def variety(tables: TableLookup, entry: Entry, roller: Roller, roll: Callable[[], Result]) -> Variety:
    """The variety of an entry, given a way to roll it with a roller that explains itself."""
    rows: Counter[tuple[str, str]] = Counter()
    seen: set[int] = set()
    runs: list[int] = []
    sample = effort = 0
    while sample < _SAMPLE and effort < _SAMPLE_EFFORT:
        result = roll()
        sample, effort = sample + 1, effort + roller.effort + len(result.text) // _CHARACTERS_AN_EFFORT
        rows.update(list(dict.fromkeys(roller.run.drawn)))
        if hash(result.text) in seen:
            runs.append(len(seen) + 1)
            seen.clear()
        else:
            seen.add(hash(result.text))
    dominant = [
        Dominant(table, styles.plain(text), count / sample) for (table, text), count in rows.most_common(_MOST_DOMINANT)
    ]
    try:
        total = _Count(tables, roller.campaign).whole(entry)
    except (RecursionError, RollbookError):  # too deep, or dice with too many totals
        total = _MANY
    return Variety(total if total < _MANY else None, sample, round(median(runs)) if runs else None, dominant)


class _Count:
    """Counts the ways to roll something, as an upper bound. `bound` are the names that are remembered by then."""

    def __init__(self, tables: TableLookup, campaign: Campaign | None) -> None:
        self.tables, self.campaign = tables, campaign
        self.known: dict[tuple[str, frozenset[str]], int] = {}
        self.open: set[str] = set()
        self.longest_list = 1  # so far; a remembered name holds no more things than this
        self.made_anew: set[str] = set()  # the ids of what is rolled other than as a known thing
        self.most_known = 0  # that one text asks for
        self.in_notebook: dict[str, int] = {}  # by the id of a generator that `known` asks for
        self.never_new: set[str] = set()  # those of them that the notebook can always supply

    def whole(self, entry: Entry) -> int:
        """The first count shows which known things never need to be made, so that a second can leave those out."""
        self.made_anew.add(entry.id)
        count = self.entry(entry, set())
        enough = {source for source, number in self.in_notebook.items() if number >= self.most_known}
        self.never_new = enough - self.made_anew
        if not self.never_new or len(self.known) > _MOST_COUNTED:
            return count
        self.known.clear()
        return self.entry(entry, set())

    def entry(self, entry: Entry, bound: set[str]) -> int:
        key = (entry.id, frozenset(bound))
        if entry.id in self.open or len(self.known) > _MOST_COUNTED:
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
                    bound.add(slug(name))
            self.open.remove(entry.id)
            self.known[key] = min(count, _MANY)
        return self.known[key]

    def row(self, row: Row, bound: set[str]) -> int:
        refs = (ref for part in walk(row.parts()) for ref in refs_in(part) if ref.name.startswith(KNOWN))
        self.most_known = max(self.most_known, sum(map(self._most_drawn, refs)))
        return self.parts(row.parts(), row.origin.pack, bound)

    def _most_drawn(self, ref: Ref) -> int:
        if not ref.number or not ref.different:
            return 1
        return _MANY if ref.number.names else max(0, *self._totals(ref.number))

    def parts(self, parts: Parts, pack: str, bound: set[str]) -> int:
        count = 1
        for part in parts:
            count = min(count * self.part(part, pack, bound), _MANY)
            bound.add(name_bound_by(part))
        return count

    def part(self, part: Part, pack: str, bound: set[str]) -> int:
        match part:
            case str():
                return 1
            case Ref():
                return self.ref(part, pack, bound)
            case Sum():
                totals = _MANY if ")d" in part.dice.text else len(self._totals(part.dice))
                return totals * prod(self.name(path, pack, bound) for path in part.dice.names)
            case Let():
                return self.parts(part.body, pack, bound)
            case Choice():
                return sum(self.parts(option, pack, set(bound)) for option in dict.fromkeys(part.options))
            case If():
                return self.parts(part.then, pack, set(bound)) + self.parts(part.otherwise, pack, set(bound))
            case _:
                assert_never(part)

    def _totals(self, dice: Dice) -> list[int]:
        if not dice.names:
            return list(Faces(dice).values)
        return list(Faces(with_numbers(dice, [1] * len(dice.names))).values) if dice.size else [1]

    def name(self, path: str, pack: str, bound: set[str]) -> int:
        name = path.partition(".")[0]
        if name in bound:
            return 1
        if asked := self.tables.input(name, pack):
            return 1 if asked.default is not None else len(asked.possible)
        try:
            entry = self.tables.entry(name, pack)
            is_known = self.tables.means_known(name, pack)
            new = 0 if is_known and entry.id in self.never_new else self.entry(entry, bound)
        except RollbookError:  # a name that a table rolled earlier has bound
            return 1
        if not is_known:
            self.made_anew.add(entry.id)
            return new
        self.in_notebook[entry.id] = len(self.campaign.made_by(entry.id)) if self.campaign else 0
        return new + self.in_notebook[entry.id]

    def ref(self, ref: Ref, pack: str, bound: set[str]) -> int:
        if ref.invents() or (ref.number and ref.number.names):
            return _MANY
        one = self.name(ref.name, pack, bound - {ref.name} if ref.needs_table else bound)
        if not ref.number:
            return one
        numbers = self._totals(ref.number)
        if not ref.different:
            return one * len(numbers)
        if ref.name in bound:
            one = max(self.longest_list, self.name(ref.name, pack, bound - {ref.name}) if max(numbers) > 1 else 1)
        self.longest_list = max(self.longest_list, *numbers)
        return sum(
            prod(max(1, one - taken) for taken in range(min(number, _LONGEST_LIST)))
            for number in numbers[:_MOST_LIST_LENGTHS]
        )
