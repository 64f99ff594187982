"""What a move takes, as plain data, and whether a value will do for it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, assert_never

from rollbook.errors import RollbookError, clip, did_you_mean, refusal

Kind = Literal[
    "tick",  # a bool
    "either",  # a bool, or None to leave it to the referee
    "number",
    "text",
    "words",  # text, which the command line takes without quotes
    "choice",
    "dice",  # a list of real dice; the referee rolls any that is None
    "named-dice",  # a face by the name of whoever rolled it
    "named-points",  # points by the name of what they go to
    "file",  # a path
    "name-or-file",  # a str is a name, and a Path is a file
]
_LARGEST = 999_999_999  # for a number that states no limit of its own


@dataclass(frozen=True)
class Parameter:
    """One thing that a move takes."""

    name: str  # in the API and in the form
    kind: Kind
    help: str
    flag: str = ""  # in the command; without one, it is given by position
    metavar: str | None = None
    required: bool = False
    many: bool = False  # it takes a list
    default: int | str | None = None
    lowest: int | None = None
    highest: int | None = None  # of dice, their sides
    choices: tuple[str, ...] = ()
    file_key: str = ""  # the kind of game file that it takes
    not_with: tuple[str, ...] = ()  # the parameters beside which it could have no effect
    only_with: str = ""  # the parameter without which it could have none

    @property
    def wanted(self) -> str:
        """What it takes, in words."""
        one = {
            "tick": "True or False",
            "either": "True, False or None",
            "number": "a whole number",
            "text": "text",
            "words": "text",
            "choice": f"one of {', '.join(self.choices)}",
            "dice": "the faces that were rolled, such as [5, 2]",
            "named-dice": "faces by name, such as {'Tam': 12}",
            "named-points": "points by name, such as {'Climbing': 2}",
            "file": "a file's path",
            "name-or-file": "a name, or a file's Path",
        }[self.kind]
        return f"a list, each {one}" if self.many else one

    def is_given(self, value: object) -> bool:
        if self.kind == "tick" and value is False:
            return False
        return value not in (None, [], (), {})

    def checked(self, value: object) -> object:
        """The value as a move gets it, or the default if none was given."""
        if not self.is_given(value):
            return self._left_out()
        if self.many:
            return [self._one(each) for each in _listed(value)]
        return self._one(value)

    def _left_out(self) -> object:
        if self.required:
            raise refusal(f"'{self.name}' is missing.", self.help)
        if self.many:
            return []
        if self.kind == "tick":
            return False
        if self.kind in ("named-dice", "named-points"):
            return {}
        return self.default

    def _one(self, value: object) -> object:
        match self.kind:
            case "tick" | "either":
                if isinstance(value, bool):
                    return value
            case "number":
                return self._number(value, self.lowest, self.highest)
            case "text" | "words":
                return str(value) if type(value) is int else self._text(value)  # a target may be 12, or "hard"
            case "choice":
                return self._choice(self._text(value))
            case "dice":
                return [None if face is None else self._number(face) for face in _listed(value)]
            case "named-dice" | "named-points":
                if isinstance(value, Mapping):
                    return {self._text(name): self._number(number, 0) for name, number in value.items()}
            case "file":
                return self._path(value)
            case "name-or-file":
                return value if isinstance(value, str) else Path(self._path(value))
            case _:
                assert_never(self.kind)
        raise self._wrong_type(value)

    def _text(self, value: object) -> str:
        if not isinstance(value, str):
            raise self._wrong_type(value)
        return value

    def _path(self, value: object) -> str:
        path = self._text(os.fspath(value) if isinstance(value, os.PathLike) else value)
        if "\0" in path:
            raise refusal(f"'{self.name}' is not a path.", "No file's name has a null character.")
        return path

    def _number(self, value: object, lowest: int | None = None, highest: int | None = None) -> int:
        if not isinstance(value, int) or isinstance(value, bool):
            raise self._wrong_type(value)
        lowest = -_LARGEST if lowest is None else lowest
        highest = _LARGEST if highest is None else highest
        if not lowest <= value <= highest:
            raise refusal(f"'{self.name}' is out of range.", f"Give a whole number from {lowest:,} to {highest:,}.")
        return value

    def _choice(self, typed: str) -> str:
        if typed.lower() not in self.choices:
            hint = did_you_mean(typed, self.choices, f"Give {self.wanted}.")
            raise refusal(f"'{clip(typed)}' is not a choice for '{self.name}'.", hint)
        return typed.lower()

    def _wrong_type(self, value: object) -> RollbookError:
        return refusal(f"'{self.name}' cannot take a value of type {type(value).__name__}.", f"Give {self.wanted}.")


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [value]
