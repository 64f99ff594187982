"""Routes that the players' key opens. Every other is the GM's, so a new one is closed until it is marked here."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from flask import current_app, g, request

from rollbook.play import seats

# What a phone needs beside the key: nothing; that the seats are not closed; or a seat, while moves are on.
Need = Literal["nothing", "open door", "seat"]
View = TypeVar("View", bound=Callable[..., object])


class Opening(NamedTuple):
    need: Need
    only_looks: bool = False  # it is a post that changes nothing, and so is rationed as a page is


_OPENINGS: dict[Callable[..., object], Opening] = {}


def open_to_players(need: Need = "nothing", only_looks: bool = False) -> Callable[[View], View]:
    """Put this below the route's own decorator."""

    def mark(view: View) -> View:
        _OPENINGS[view] = Opening(need, only_looks)
        return view

    return mark


def opening() -> Opening | None:
    """That of the route which was asked for, if it is the players'. It is theirs even when the GM looks at it."""
    view = current_app.view_functions.get(request.endpoint or "")
    return _OPENINGS.get(view) if view else None


def is_theirs() -> bool:
    """Whether the answer is one that players may see."""
    return bool(opening()) or g.get("role") == "players"


def phone() -> str:
    """What this browser's seat is known by, if it has one or takes one."""
    return seats.phone_of(g.get("phone_key", ""))
