"""A result's map, as its record holds it: which places it has, and how they are joined."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollbook.errors import refusal
from rollbook.maps.drawing import Drawing
from rollbook.maps.layout import Layout, laid_out
from rollbook.maps.wishes import Wish

MAX_PLACES = 100


class Place(NamedTuple):
    """`field` is the key of the part that lists it, and `thing` the id of its record, if it has one."""

    number: int
    field: str
    thing: str = ""
    exits: tuple[int, ...] = ()
    hidden_exits: tuple[int, ...] = ()
    is_hidden: bool = False
    is_locked: bool = False
    checksum: str = ""  # of a plain row's words, once it is kept, by which its line is known if that is moved


class Chart(NamedTuple):
    """Until it is kept, its `wishes` and `seed` give its drawing. Afterwards the notebook has that in a `file`."""

    kind: str
    style: str
    places: tuple[Place, ...]
    wishes: tuple[Wish, ...] = ()
    seed: str = ""
    file: str = ""

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(place.field for place in self.places))

    def with_ids(self, new_id: Callable[[str], str]) -> Chart:
        """The same chart, for when its things have other ids."""
        places = (place._replace(thing=new_id(place.thing)) if place.thing else place for place in self.places)
        return self._replace(places=tuple(places))

    def with_newcomers(self, things: Sequence[str]) -> Chart:
        """The same chart, where each of these things that is not on it yet takes over the place at its position."""
        known = {"", *(place.thing for place in self.places)}
        pairs = zip(self.places, things, strict=True)
        return self._replace(places=tuple(old if new in known else old._replace(thing=new) for old, new in pairs))

    def drawing(self, for_players: bool) -> Drawing:
        """That of a chart which has not been kept."""
        layout = laid_out(self.kind, self.style, self.wishes, self.seed)
        if _with_exits(self.places, layout) != self.places:
            raise refusal("This map was rolled by an earlier Rollbook, and was not kept.", "Roll another.")
        return layout.drawing(for_players)


def require_few_enough(count: int) -> None:
    if count > MAX_PLACES:
        hint = "Ask for fewer, or give each part a map of its own."
        raise refusal(f"A map of {count:,} places is over the limit of {MAX_PLACES}.", hint, kind="limit")


def charted(kind: str, style: str, places: Sequence[Place], wishes: Sequence[Wish], seed: str) -> Chart:
    """A new map of some places, which are numbered from 1, each with its wish."""
    granted = (wishes[0]._replace(is_hidden=False, is_locked=False), *wishes[1:])
    places = [
        place._replace(is_hidden=wish.is_hidden, is_locked=wish.is_locked)
        for place, wish in zip(places, granted, strict=True)
    ]
    return Chart(kind, style, _with_exits(places, laid_out(kind, style, granted, seed)), granted, seed)


def _with_exits(places: Sequence[Place], layout: Layout) -> tuple[Place, ...]:
    led_to: dict[tuple[int, bool], list[int]] = {}
    for way in layout.ways:
        led_to.setdefault((way.one, way.is_secret), []).append(way.other)
        led_to.setdefault((way.other, way.is_secret), []).append(way.one)
    return tuple(
        place._replace(
            exits=tuple(sorted(led_to.get((place.number, False), ()))),
            hidden_exits=tuple(sorted(led_to.get((place.number, True), ()))),
        )
        for place in places
    )


def from_json(stored: Sequence[Any]) -> Chart:
    """A chart whose tuples JSON has made into lists, as it was."""
    chart = Chart(*stored)
    places = (Place(*place) for place in chart.places)
    return chart._replace(
        places=tuple(each._replace(exits=tuple(each.exits), hidden_exits=tuple(each.hidden_exits)) for each in places),
        wishes=tuple(Wish(*wish) for wish in chart.wishes),
    )
