"""Choosing the rows that an adventure is made of."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, cast

from rollbook.dice.randomness import RandomSource, face, pick, seed_or_new, seeded, shuffled
from rollbook.errors import RollbookError, clip, did_you_mean, refusal
from rollbook.games.d20.adventure.dealing import Dealt
from rollbook.games.d20.adventure.model import MAX_PLACES
from rollbook.games.d20.adventure.shapes import SHAPES, ShapeName
from rollbook.games.d20.catalog import Catalog
from rollbook.language.model import Row, Table, field_text
from rollbook.language.values import Value
from rollbook.rolling.roller import Roller

PartKind = Literal["place", "person"]
_FEWEST_BEFORE_THE_LAIR, _MOST_BEFORE_THE_LAIR = 3, 7
# A seed that was dealt ends with the positions of its story and its places, so that it gives the same adventure again.
_DEALT_SEED = re.compile(r"[0-9a-f]{10}((?:-[0-9]{1,6}){1,8})")


class Columns(dict[str, str]):
    """A row's columns, and its text as `name`. One that the row leaves out is empty."""

    def __missing__(self, column: str) -> str:
        return ""


class Candidate(NamedTuple):
    table: Table
    row: Row

    @property
    def region(self) -> str:
        return str(self.row.fields.get("region", "")).casefold()

    @property
    def shape(self) -> ShapeName:
        """Of a story: a plot's own, which its schema has checked, or that of every villain's scheme."""
        return cast(ShapeName, self.row.fields["shape"]) if self.table.kind == "plot" else "showdown"

    def rolled(self, roller: Roller, names: Mapping[str, str] | None = None) -> Columns:
        given = {name: Value(text) for name, text in (names or {}).items()}
        result = roller.roll(self.table, given, self.row)
        columns = {key: field_text(value) for key, value in result.fields.items()}
        return Columns(columns | {"name": result.text, "icon": self.row.icon})


class Cast(NamedTuple):
    """A story, which is a plot or a villain's scheme. A scheme has places drawn for it, all of one region."""

    story: Candidate
    region: str = ""
    places: Sequence[Candidate] = ()


class Casting:
    """The stories, places and people of one setting."""

    def __init__(self, catalog: Catalog, setting: str) -> None:
        self.catalog = catalog
        self.setting = catalog.setting(setting)

    def _of_kind(self, kind: str) -> list[Candidate]:
        library = self.catalog.library
        tables = [library.ready(listing.id) for listing in library.tables_of_kind(kind)]
        return [Candidate(table, row) for table in tables if isinstance(table, Table) for row in table.rows]

    def _fitting(self, kind: str) -> list[Candidate]:
        return self.catalog.those_fitting(self._of_kind(kind), lambda each: each.row.tags, self.setting, own_first=True)

    def _too_few(self, what: str) -> RollbookError:
        message = f"The setting '{self.setting}' has too few rows of {what} for an adventure."
        return refusal(message, "Add some, or leave out fewer tags.")

    def _stories(self, shape: str) -> list[Candidate]:
        """Those of one shape, or with none named, of all."""
        wanted = shape.strip().lower().replace("defense", "defence")
        if wanted and wanted not in SHAPES:
            hint = did_you_mean(wanted, SHAPES, f"Choose from: {', '.join(SHAPES)}.")
            raise refusal(f"'{clip(shape)}' is not a shape of adventure.", hint)
        found = [each for each in (*self._fitting("plot"), *self._fitting("villain")) if wanted in ("", each.shape)]
        if not found:
            raise self._too_few("'kind: villain'" if wanted in ("", "showdown") else f"'shape: {wanted}'")
        return found

    def _in_order(self, random: RandomSource, kind: PartKind, taken: Collection[str] = ()) -> list[Candidate]:
        free = {each.row.text: each for each in self._fitting(kind) if each.row.text not in taken}
        return _by_weight(random, list(free.values()))

    def _first(self, order: Sequence[Candidate], kind: PartKind, count: int, region: str) -> list[Candidate]:
        """Those of the region, or of none, come first."""
        if len(order) < count:
            raise self._too_few(f"'kind: {kind}'")
        return sorted(order, key=lambda each: bool(region) and each.region not in (region, ""))[:count]

    def draw(
        self, random: RandomSource, kind: PartKind, count: int, region: str = "", taken: Collection[str] = ()
    ) -> list[Candidate]:
        return self._first(self._in_order(random, kind, taken), kind, count, region)

    def _with_places(self, random: RandomSource, story: Candidate, dealt: Dealt) -> Cast:
        if story.shape != "showdown":
            return Cast(story)
        order = sorted(self._in_order(random, "place"), key=lambda each: dealt.turn_of(self.setting, each.row.text))
        region = story.region or self._first(order, "place", 1, "")[0].region
        unseen = [each for each in order if each.region in (region, "") and dealt.is_new(self.setting, each.row.text)]
        count = _FEWEST_BEFORE_THE_LAIR - 1 + face(random, _MOST_BEFORE_THE_LAIR - _FEWEST_BEFORE_THE_LAIR + 1)
        count = min(count, len(unseen) if len(unseen) >= _FEWEST_BEFORE_THE_LAIR else len(order))
        return Cast(story, region, self._first(order, "place", max(count, _FEWEST_BEFORE_THE_LAIR), region))

    def cast(self, seed: str, shape: str = "") -> Cast:
        """What a seed stands for. Every shape is as likely as any other."""
        stories, random = self._stories(shape), seeded(f"{seed}/cast")
        if (named := self._named_by(seed)) and named.story.shape in [story.shape for story in stories]:
            return named
        chosen = pick(random, [name for name in SHAPES if any(story.shape == name for story in stories)])
        story = _by_weight(random, [story for story in stories if story.shape == chosen])[0]
        return self._with_places(random, story, Dealt())

    def _named_by(self, seed: str) -> Cast | None:
        if not (found := _DEALT_SEED.fullmatch(seed)):
            return None
        first, *others = map(int, found[1].split("-")[1:])
        stories, places = self._stories(""), self._fitting("place") if others else []
        if first >= len(stories) or any(position >= len(places) for position in others):
            return None
        story, drawn = stories[first], [places[position] for position in dict.fromkeys(others)]
        if story.shape != "showdown":
            return Cast(story)
        return Cast(story, story.region or drawn[0].region, drawn) if len(drawn) >= _FEWEST_BEFORE_THE_LAIR else None

    def deal(self, shape: str = "") -> str:
        """The seed of the adventure whose turn has come. It is remembered as dealt."""
        seed, dealt = seed_or_new(None), Dealt.read()
        random = seeded(seed)
        stories = _by_weight(random, self._stories(shape))
        story = min(stories, key=lambda each: dealt.rank_of(self.setting, each.row.text, each.shape))
        places = self._with_places(random, story, dealt).places
        dealt.after(self.setting, story.shape, [each.row.text for each in (story, *places)]).save()
        positions = [self._stories("").index(story), *(self._fitting("place").index(place) for place in places)]
        return "-".join([seed, *map(str, positions)])

    def places_of(self, plot: Candidate) -> list[Candidate]:
        """The rows that name a plot: those of its own pack, if it has any."""
        title = plot.row.text
        named = [
            each for each in self._of_kind("plot-place") if str(each.row.fields["plot"]).casefold() == title.casefold()
        ]
        places = [each for each in named if each.row.origin.pack == plot.row.origin.pack] or named
        if not 2 <= len(places) <= MAX_PLACES:
            message = f"The plot '{clip(title)}' needs from 2 to {MAX_PLACES} places, and has {len(places)}."
            raise plot.row.placed(refusal(message, "Each is a row of 'kind: plot-place', with its title as 'plot'."))
        return places


def _by_weight(random: RandomSource, candidates: Sequence[Candidate]) -> list[Candidate]:
    return shuffled(random, candidates, lambda each: each.row.weight)
