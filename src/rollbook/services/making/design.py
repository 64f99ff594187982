"""Setting a pack's covers, colours and fonts."""

from rollbook.services.making.entries import SECTIONS
from rollbook.yaml_io.revision import Revision, safely_written, typed_key, value_of
from rollbook.yaml_io.schema import key_of
from rollbook.yaml_io.write import Quoted


def set_top_key(text: str, key: str, value: str) -> str:
    """An empty value takes the key away."""
    revision = Revision(text)
    typed = typed_key(revision.data, key)
    if value:
        revision.put((typed,), safely_written(value), _above_the_entries(revision))
    elif typed in revision.data:
        revision.remove((typed,))
    return revision.finished()


def set_in_group(text: str, group: str, key: str, value: str) -> str:
    """Set one of its `colours` or `fonts`. An empty value takes that away, and the group with the last of them."""
    revision = Revision(text)
    group, given = typed_key(revision.data, group), value_of(revision.data, group)
    key, written = typed_key(given, key), Quoted(value) if value.startswith("#") else value
    has_others = isinstance(given, dict) and any(other != key for other in given)
    if value and has_others:
        revision.put((group, key), written)
    elif value:
        revision.put((group,), {key: written}, _above_the_entries(revision))
    elif has_others and key in given:
        revision.remove((group, key))
    elif not has_others and group in revision.data:
        revision.remove((group,))
    return revision.finished()


def _above_the_entries(revision: Revision) -> int | None:
    return next((position for position, key in enumerate(revision.data) if key_of(key) in SECTIONS), None)
