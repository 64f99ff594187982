"""A move's parameters as a command's arguments and options."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, assert_never

import click

from rollbook.cli_support import options
from rollbook.errors import refusal
from rollbook.library.finder import is_yaml
from rollbook.play.moves import Move, Values
from rollbook.play.parameters import Parameter

_LONGEST_FACE = 8


def declared(*parameters: Parameter) -> options.Decorator:
    """Adds these to a command. One that is not typed is None or empty, and gets its default from `values_of`."""
    return options.together(*map(_declared, parameters))


def values_of(move: Move, typed: Values) -> Values:
    return move.checked(typed, lambda parameter: parameter.flag)


def _declared(parameter: Parameter) -> options.Decorator:
    settings = {"required": parameter.required, "metavar": parameter.metavar, **_reading(parameter)}
    if parameter.flag:
        return click.option(parameter.flag, parameter.name, help=parameter.help, multiple=parameter.many, **settings)
    takes_the_rest = parameter.many or parameter.kind in ("words", "named-points")
    return click.argument(parameter.name, nargs=-1 if takes_the_rest else 1, **settings)


def _reading(parameter: Parameter) -> dict[str, Any]:
    """How click is to read it."""
    match parameter.kind:
        case "tick":
            return {"is_flag": True}
        case "either":
            return {"default": None}
        case "number":
            is_limited = parameter.lowest is not None or parameter.highest is not None
            return {"type": click.IntRange(parameter.lowest, parameter.highest) if is_limited else int}
        case "text":
            return {}
        case "words":
            return {"callback": lambda _context, _parameter, words: " ".join(words) if words else None}
        case "choice":
            return {"type": click.Choice(parameter.choices, case_sensitive=False)}
        case "dice":
            return {"type": _faces, "metavar": "FACES"}
        case "named-dice":
            return {"type": _named_faces}
        case "named-points":
            return {"callback": lambda _context, _parameter, words: _named_points(words)}
        case "file":
            return {"type": click.Path()}
        case "name-or-file":
            return {"type": _name_or_file}
        case _:
            assert_never(parameter.kind)


def _name_or_file(typed: str) -> str | Path:
    word = typed.strip(", ")
    return Path(word) if is_yaml(word) else word


def _faces(typed: str) -> list[int]:
    words = typed.replace(",", " ").split()
    if not words or not all(word.isdecimal() and len(word) <= _LONGEST_FACE for word in words):
        raise click.BadParameter(f"give the faces that were rolled, such as 5 or 5,2, not '{typed}'.")
    return [int(word) for word in words]


def _named_faces(typed: str) -> dict[str, int]:
    found = re.findall(r"(?:([^,=]+)=)? *(\d{1,8})(?:[, ]+|$)", typed)
    faces = {name.strip(): int(face) for name, face in found}
    if typed and (not found or len(faces) < len(found)):
        raise refusal("Each of these dice needs the name of whoever rolled it.", "Write them as --dice Tam=12,Wren=5.")
    return faces


def _named_points(words: Sequence[str]) -> dict[str, int]:
    points: dict[str, int] = {}
    for word in words:
        if not (match := re.fullmatch(r"(.+?) *[=+] *\+?(\d{1,3})", word.strip())):
            raise refusal(f"'{word}' does not say how many points.", "Write it like melee=1 or 'Moving Silently=2'.")
        points[match[1]] = points.get(match[1], 0) + int(match[2])
    return points
