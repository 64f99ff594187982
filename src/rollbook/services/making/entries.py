"""Adding and deleting a pack's tables, generators, handouts and inputs, and setting their plain keys."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Literal, get_args

from rollbook.errors import RollbookError, clip, refusal
from rollbook.language.english import label
from rollbook.language.tag_words import slug
from rollbook.services.making.typed import as_stored, name_for
from rollbook.yaml_io.revision import Revision, safely_written, typed_key, value_of
from rollbook.yaml_io.write import Block, OneLineList, Quoted

Section = Literal["tables", "generators", "documents", "inputs"]
SECTIONS: tuple[Section, ...] = get_args(Section)
NOUNS: dict[Section, str] = {"tables": "table", "generators": "generator", "documents": "handout", "inputs": "input"}


def entries_in(root: object, section: Section) -> dict[str, str]:
    """Their keys as they are typed, by name."""
    entries = value_of(root, section)
    return {slug(key): str(key) for key in entries} if isinstance(entries, dict) else {}


def path_of(root: object, section: Section, name: str) -> tuple[str, str]:
    key = entries_in(root, section).get(slug(name))
    if key is None:
        raise refusal(
            f"This pack has no {NOUNS[section]} called '{clip(name)}'.", "It may have been renamed or deleted."
        )
    return typed_key(root, section), key


def require_unused(root: object, name: str) -> None:
    for section in SECTIONS:
        if name in entries_in(root, section):
            raise refusal(f"The name '{name}' is taken by another {NOUNS[section]} in this pack.", "Choose another.")


def _add(revision: Revision, section: Section, title: str, keys: Mapping[str, object], name: str = "") -> None:
    name = name or name_for(title, NOUNS[section])
    require_unused(revision.data, name)
    entry = dict(keys) if label(name) == title else {"title": stored_title(section, title), **keys}
    key = typed_key(revision.data, section)
    if key in revision.data:
        revision.insert((key,), None, [(name, entry)])
    else:
        revision.put((key,), {name: entry})


def stored_title(section: Section, title: str) -> str:
    return safely_written(as_stored(title) if section == "documents" else title)  # only a handout's may hold tags


def add_table(text: str, title: str) -> str:
    revision = Revision(text)
    _add(revision, "tables", title, {"rows": []})
    return revision.finished()


def add_extension(text: str, table_id: str, table_title: str) -> str:
    """A table whose rows join those of another pack's."""
    revision = Revision(text)
    taken = {name for section in SECTIONS for name in entries_in(revision.data, section)}
    wanted = f"more-{table_id.rpartition('/')[2]}"
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    _add(revision, "tables", f"More for {table_title}", {"extends": table_id, "rows": []}, name)
    return revision.finished()


def add_generator(text: str, title: str) -> str:
    revision = Revision(text)
    _add(revision, "generators", title, {"fields": {}})
    return revision.finished()


def add_handout(text: str, title: str, look: str, body: str) -> str:
    revision = Revision(text)
    _add(revision, "documents", title, {"look": look, "body": ""} if look else {"body": ""})
    return set_handout(revision.finished(), name_for(title, "handout"), body, look)


def set_handout(text: str, name: str, body: str, look: str) -> str:
    """With no `look`, it has the pack's."""
    stored = as_stored(body.replace("\r\n", "\n").rstrip("\n"))
    with suppress(RollbookError):  # a comment just after a block would be taken into it
        return _with_body(text, name, Block(stored + "\n"), look)
    return _with_body(text, name, Quoted(stored), look)


def _with_body(text: str, name: str, body: str, look: str) -> str:
    revision = Revision(text)
    path = path_of(revision.data, "documents", name)
    set_key(revision, path, "look", look, position=0)
    revision.put((*path, typed_key(revision.at(path), "body")), body)
    return revision.finished()


def set_handout_source(text: str, name: str, generator: str) -> str:
    """Set its `from:`, or with no `generator`, take that away."""
    revision = Revision(text)
    path = path_of(revision.data, "documents", name)
    if slug(str(value_of(revision.at(path), "from") or "")) == slug(generator):
        return text
    set_key(revision, path, "from", generator and safely_written(generator), position=0)
    return revision.finished()


def set_key(
    revision: Revision, path: Sequence[str | int], key: str, value: object, position: int | None = None
) -> None:
    """Set one key of a mapping, however it is spelt there. An empty value takes the key away."""
    mapping = revision.at(tuple(path))
    typed = typed_key(mapping, key)
    if value not in ("", None, []):
        revision.put((*path, typed), value, position)
    elif isinstance(mapping, dict) and mapping.get(typed):
        revision.remove((*path, typed))


def set_input(
    text: str, title: str, choices: Sequence[str], lowest: int | None, highest: int | None, default: str, name: str = ""
) -> str:
    """Change the input that has this `name`, or with none, add one."""
    if choices and (lowest is not None or highest is not None):
        raise refusal("An input has either choices or numbers, not both.", "Empty one of the two.")
    if lowest is not None and highest is not None and lowest > highest:
        raise refusal("The lowest number is above the highest.", "Swap them.")
    if not choices and not default and (lowest is None or highest is None):
        raise refusal("Give it some choices, or a lowest and a highest number, or a usual answer.")
    listed = OneLineList(map(safely_written, choices))
    keys = {"choices": listed, "min": lowest, "max": highest, "default": safely_written(default)}
    revision = Revision(text)
    if name:
        path = path_of(revision.data, "inputs", name)
        for key, value in keys.items():
            set_key(revision, path, key, value)
    else:
        _add(revision, "inputs", title, {key: value for key, value in keys.items() if value not in ("", None, [])})
    return revision.finished()


def delete(text: str, section: Section, name: str) -> str:
    revision = Revision(text)
    path = path_of(revision.data, section, name)
    is_the_last = len(revision.at(path[:1])) == 1 and len(revision.data) > 1
    revision.remove(path[:1] if is_the_last else path)
    return revision.finished()


def set_pack_title(text: str, title: str) -> str:
    revision = Revision(text)
    revision.put((typed_key(revision.data, "title"),), safely_written(title), int("format" in revision.data))
    return revision.finished()
