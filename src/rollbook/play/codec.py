"""Named tuples as JSON values, and back. A field's name is its key, so a test pins every stored one.

cattrs would do this too, but loading and setting it up adds 30% to the work of a command such as `d20 status`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")
_field_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def encode(value: object, without: Collection[str] = (), only_if_set: Collection[str] = ()) -> Any:
    """A value as JSON. At any depth, fields named in `without` are left out, as are empty ones in `only_if_set`."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {
            name: encode(field, without, only_if_set)
            for name, field in value._asdict().items()
            if name not in without and (field or name not in only_if_set)
        }
    if isinstance(value, list | tuple):
        return [encode(item, without, only_if_set) for item in value]
    return value


def decode(record: type[T], data: Mapping[str, Any], **given: object) -> T:
    """A named tuple from its JSON. Fields that are `given` are not read, and any that the JSON lacks has its default."""
    types = _field_types(record)
    read = {name: _decoded(types[name], data[name]) for name in types if name in data and name not in given}
    return record(**read, **given)


def _decoded(field_type: Any, value: Any) -> Any:
    if value is None:
        return None
    if hasattr(field_type, "_fields"):
        return decode(field_type, value)
    container, arguments = get_origin(field_type), get_args(field_type)
    if container is UnionType:
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return _decoded(present, value)
    if container is tuple:
        return tuple(_decoded(arguments[0], item) for item in value)
    if container in (list, Sequence):
        return [_decoded(arguments[0], item) for item in value]
    return value
