"""Which adventures have been built without a seed, so that the next is unlike them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError

FILE_NAME = "dealt-adventures.json"
_SHAPES_REMEMBERED = 12


class Dealt(NamedTuple):
    """The latest shapes, and by setting, the names of its stories and places. In each, the latest is last."""

    shapes: Sequence[str] = ()
    names: Mapping[str, Sequence[str]] = {}

    @classmethod
    def read(cls) -> "Dealt":
        """A missing or damaged file means that the deal starts again."""
        with suppress(RollbookError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            stored = json.loads(disk.read_bytes(disk.home(FILE_NAME)))
            return cls(list(stored["shapes"]), {setting: list(names) for setting, names in stored["names"].items()})
        return cls()

    def save(self) -> None:
        with suppress(RollbookError):  # a home that cannot be written to is no reason to withhold the adventure
            disk.save(disk.home(FILE_NAME), json.dumps({"format": 1, **self._asdict()}).encode(), overwrite=True)

    def is_new(self, setting: str, name: str) -> bool:
        return name not in self.names.get(setting, ())

    def turn_of(self, setting: str, name: str) -> int:
        """0 for one that was never dealt, and otherwise higher the more lately it was."""
        return 0 if self.is_new(setting, name) else self.names[setting].index(name) + 1

    def rank_of(self, setting: str, name: str, shape: str) -> tuple[int, bool, int]:
        """The lowest story is next: a new one before any other, and of those, one of the shape that has waited longest.

        Showdowns wait for the plots, since they are more like each other.
        """
        last_turn = max((turn for turn, each in enumerate(self.shapes, 1) if each == shape), default=0)
        return self.turn_of(setting, name), shape == "showdown", last_turn

    def after(self, setting: str, shape: str, names: Sequence[str]) -> "Dealt":
        earlier = [name for name in self.names.get(setting, ()) if name not in names]
        return Dealt([*self.shapes, shape][-_SHAPES_REMEMBERED:], {**self.names, setting: [*earlier, *names]})
