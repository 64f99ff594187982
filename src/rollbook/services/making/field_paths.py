"""Following a field's new name into the tags that reach it from outside its generator, such as `<boss.job>`."""

import re
from collections.abc import Iterator
from typing import Any

from rollbook.language import tags
from rollbook.language.parts import Ref, ref_said_by, walk
from rollbook.language.tag_words import KNOWN, slug
from rollbook.services.making.entries import entries_in, path_of
from rollbook.yaml_io.revision import Revision, value_of


def follow(text: str, generator: str, old: str, new: str) -> str:
    """A name that holds this generator's results in one place, and something else in another, is left alone."""
    holders = "|".join(map(_as_typed, sorted(_holders(Revision(text).data, slug(generator)))))
    path = re.compile(rf"(?i)((?<![\w-])(?:{holders})\.){_as_typed(slug(old))}(?![\w-])")
    return re.sub(r"<[^<>\n]*", lambda tag: path.sub(lambda found: found[1] + slug(new), tag[0]), text)


def _as_typed(name: str) -> str:
    return r"[- ]+".join(map(re.escape, name.split("-")))


def _holders(data: dict[str, Any], generator: str) -> set[str]:
    """The generator's name, and the fields and remembered names that only ever hold its results."""
    meanings: dict[str, set[str]] = {name: {""} for name in entries_in(data, "tables")}
    for name in entries_in(data, "generators"):
        section, key = path_of(data, "generators", name)
        fields = value_of(data[section][key], "fields")
        for label, words in fields.items() if isinstance(fields, dict) else ():
            parts = tags.parse(str(words)).parts
            meanings.setdefault(slug(label), set()).add(_drawn_by(ref_said_by(parts[0]) if len(parts) == 1 else None))
    for part in (part for words in _texts(data) for part in walk(tags.parse(words).parts)):
        if (ref := ref_said_by(part)) and ref.remember:
            meanings.setdefault(ref.remember, set()).add(_drawn_by(ref))
    return {generator, KNOWN + generator, *(name for name, drawn in meanings.items() if drawn == {generator})}


def _drawn_by(ref: Ref | None) -> str:
    return ref.name.removeprefix(KNOWN) if ref and not ref.steps else ""


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
