"""What the user has said about an import, in place of what would be guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rollbook.errors import refusal
from rollbook.formats.model import PLACE
from rollbook.formats.naming import name_of

EVERY = "all"
NO_WEIGHTS = "none"
LAYOUTS = {
    "rows": "a column of die numbers, and a result on each line",
    "side-by-side": "several columns of die numbers, each with its own results",
    "die-columns": "several columns of die numbers for the same results",
    "across": "die numbers along a line",
    "matrix": "one die for the line, and one for the column",
    "two-dice": "one die and then another",
    "weights": "a column of weights",
    "groups": "a column that says which table each line is of",
    "plain": "no numbers, and a result on each line",
    "lists": "each column a table of its own",
    "cells": "every cell a result",
}


@dataclass(frozen=True)
class Overrule:
    """What was said of one grid or list. `take` is None where it is left to the guess."""

    take: bool | None = None
    layout: str = ""
    die: str = ""
    weights: str = ""


@dataclass
class Overrules:
    """Each is by a grid's or list's number in the import, by its title, or for `EVERY` one."""

    take: Sequence[str] = ()
    skip: Sequence[str] = ()
    layouts: Mapping[str, str] = field(default_factory=dict)
    dice: Mapping[str, str] = field(default_factory=dict)
    weights: Mapping[str, str] = field(default_factory=dict)
    titles: Mapping[str, str] = field(default_factory=dict)  # these are by the name that a table would have had
    rolls_dice: bool = False  # whether plain dice in a row, such as "2d6 geese", are rolled
    _used: set[str] = field(default_factory=set)

    def of(self, number: int, *titles: str) -> Overrule:
        own = [str(number), *map(name_of, titles)]
        self._used.update((*own, EVERY))

        def said(values: Mapping[str, str]) -> str:
            by_name = {name_of_key(key): value for key, value in values.items()}
            return next((by_name[name] for name in (*own, EVERY) if name in by_name), "")

        taken = {name_of_key(key) for key in (*self.take, *self.layouts, *self.dice, *self.weights)}
        take = None
        if said(dict.fromkeys(self.skip, "skip")) and taken.isdisjoint(own):
            take = False
        elif not taken.isdisjoint(own) or EVERY in self.take:
            take = True
        return Overrule(take, said(self.layouts), said(self.dice), said(self.weights))

    def require_all_used(self) -> None:
        for key in (*self.take, *self.skip, *self.layouts, *self.dice, *self.weights):
            if name_of_key(key) not in self._used and not key.startswith(PLACE):  # which may be on other pages
                message = (
                    "Nothing here has a layout to choose." if key == EVERY else f"There is no grid or list '{key}'."
                )
                raise refusal(
                    message, "Only documents, sheets and plain text have them. Give a number or title from the summary."
                )


def name_of_key(key: str) -> str:
    return key if key.isdecimal() else name_of(key)
