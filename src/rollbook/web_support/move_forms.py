"""A move's parameters, read from a form. Each field has its parameter's name."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import assert_never

from flask import request

from rollbook.library.library import Library
from rollbook.play.moves import Move, Values
from rollbook.play.parameters import Parameter
from rollbook.web_support import file_ids, forms

Readers = Mapping[Parameter, Callable[[], object]]  # a page's own ways to ask for some parameters
_LARGEST = 1000


def values_of(move: Move, readers: Readers) -> Values:
    """A form sends all its fields, so one that has no effect beside another is passed over, and not refused."""
    return {each.name: readers[each]() if each in readers else value_of(each) for each in move.parameters}


def value_of(parameter: Parameter) -> object:
    found = sent(parameter)
    if parameter.many or parameter.kind == "dice":
        return parameter.checked(found)
    return parameter.checked(found[0] if found else None)


def sent(parameter: Parameter) -> list[object]:
    """Each value that the form has for a parameter. A file comes by its id, never by its path."""
    name, typed = parameter.name, forms.texts(parameter.name)
    match parameter.kind:
        case "tick" | "either":
            return [word != "no" for word in typed]
        case "number":
            lowest = -_LARGEST if parameter.lowest is None else parameter.lowest
            return [forms.whole(word, lowest, parameter.highest or _LARGEST) for word in typed]
        case "text" | "words" | "choice":
            return [*typed]
        case "dice":
            return [] if not typed or forms.ticked("auto") else [*_faces(name)]
        case "named-dice" | "named-points":
            return [_numbers_by_name(name)]
        case "file":
            return [*_paths(name, parameter.file_key)]
        case "name-or-file":
            return [*typed, *_paths(f"{name}-file", parameter.file_key)]
        case _:
            assert_never(parameter.kind)


def one_die() -> list[int] | None:
    """The real die of a roll that was asked for, or None for Rollbook to roll it."""
    faces = [face for face in _faces("dice") if face is not None]
    return faces if faces and not forms.ticked("auto") else None


def _faces(name: str) -> list[int | None]:
    """The dice that were tapped or typed, with None for each box that was left empty."""
    faces: list[int | None] = []
    for box in request.values.getlist(name):
        faces += [forms.whole(face, 0, _LARGEST) for face in box.replace(",", " ").split()] or [None]
    return faces


def _numbers_by_name(name: str) -> dict[str, int]:
    """Each field NAME is a number, for whatever the field NAME-for before it names."""
    numbers: dict[str, int] = {}
    for owner, number in zip(request.values.getlist(f"{name}-for"), request.values.getlist(name), strict=False):
        if owner.strip() and number.strip():
            numbers[owner.strip()] = numbers.get(owner.strip(), 0) + forms.whole(number.strip(), 0, _LARGEST)
    return numbers


def _paths(name: str, file_key: str) -> list[Path]:
    return [Path(file_ids.find(Library(), file_id, file_key).path) for file_id in forms.texts(name)]
