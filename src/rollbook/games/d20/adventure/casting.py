"""Choosing the rows that an adventure is made of."""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from rollbook import disk
from rollbook.dice.randomness import RandomSource, seed_or_new, seeded, shuffled
from rollbook.errors import RollbookError, refusal
from rollbook.games.d20.catalog import Catalog
from rollbook.language.model import Row, Table
from rollbook.language.values import Value
from rollbook.rolling.roller import Roller

PartKind = Literal["villain", "place", "person"]
PLACES_BEFORE_THE_LAIR, PEOPLE = 5, 3
_MOST_SEEDS_TRIED = 200


class Candidate(NamedTuple):
    table: Table
    row: Row

    @property
    def region(self) -> str:
        return str(self.row.fields.get("region", "")).casefold()

    def rolled(self, roller: Roller, names: Mapping[str, str] | None = None) -> dict[str, str]:
        """Its columns, and its text as `name`, with their tags rolled."""
        given = {name: Value(text) for name, text in (names or {}).items()}
        result = roller.roll(self.table, given, self.row)
        return {key: str(value) for key, value in result.fields.items()} | {"name": result.text}


class Cast(NamedTuple):
    region: str
    villain: Candidate
    places: list[Candidate]
    people: list[Candidate]

    @property
    def names(self) -> set[str]:
        return {candidate.row.text for candidate in (self.villain, *self.places, *self.people)}


class Casting:
    """The villains, places and people of one setting."""

    def __init__(self, catalog: Catalog, setting: str) -> None:
        self.catalog = catalog
        self.setting = catalog.setting(setting)
        kinds: tuple[PartKind, ...] = ("villain", "place", "person")
        self._candidates = {kind: self._of_kind(kind) for kind in kinds}

    def _of_kind(self, kind: PartKind) -> list[Candidate]:
        library = self.catalog.library
        tables = [library.ready(listing.id) for listing in library.tables_of_kind(kind)]
        found = [Candidate(table, row) for table in tables if isinstance(table, Table) for row in table.rows]
        return self.catalog.those_fitting(found, lambda each: each.row.tags, self.setting, own_first=True)

    def draw(
        self, random: RandomSource, kind: PartKind, count: int, region: str = "", taken: Collection[str] = ()
    ) -> list[Candidate]:
        """Those of the region, or of none, come first."""
        free = {each.row.text: each for each in self._candidates[kind] if each.row.text not in taken}
        order = shuffled(random, list(free.values()), lambda each: each.row.weight)
        if len(order) < count:
            message = f"The setting '{self.setting}' has too few rows of 'kind: {kind}' for an adventure."
            raise refusal(message, "Add some, or leave out fewer tags.")
        return sorted(order, key=lambda each: bool(region) and each.region not in (region, ""))[:count]

    def cast(self, seed: str) -> Cast:
        random = seeded(f"{seed}/cast")
        (villain,) = self.draw(random, "villain", 1)
        region = villain.region or self.draw(random, "place", 1)[0].region
        places = self.draw(random, "place", PLACES_BEFORE_THE_LAIR, region)
        return Cast(region, villain, places, self.draw(random, "person", PEOPLE, region))

    def fresh_seed(self) -> str:
        """A new seed, whose adventure shares nobody and nowhere with the last one that was made without a seed."""
        path = disk.home("cache", "last-adventure.json")
        last: Sequence[str] = ()
        with suppress(RollbookError, ValueError):
            last = json.loads(disk.read_bytes(path))
        for _ in range(_MOST_SEEDS_TRIED):
            seed = seed_or_new(None)
            names = self.cast(seed).names
            if names.isdisjoint(last):
                break
        with suppress(RollbookError):  # a home that cannot be written to is no reason to withhold the adventure
            disk.save(path, json.dumps(sorted(names)).encode(), overwrite=True)
        return seed
