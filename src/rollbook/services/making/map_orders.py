"""Changing a generator's `map:`: its kind, its style, and the fields that list its places."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.language.tag_words import slug
from rollbook.services.making.entries import set_key
from rollbook.yaml_io.revision import Revision, safely_written, typed_key, value_of
from rollbook.yaml_io.write import OneLine, OneLineList


class TypedMap(NamedTuple):
    """A `map:` as it is typed. With no `kind`, there is none."""

    kind: str = ""
    of: Sequence[str] = ()
    style: str = ""

    def lists(self, label: str) -> bool:
        return slug(label) in map(slug, self.of)


def map_of(generator: object) -> TypedMap:
    order = value_of(generator, "map")
    of = value_of(order, "of") or []
    labels = [str(label) for label in of] if isinstance(of, list) else [str(of)]
    return TypedMap(str(value_of(order, "kind") or ""), labels, str(value_of(order, "style") or ""))


def put(revision: Revision, generator: tuple[str, str], wanted: TypedMap) -> None:
    """Only what differs is rewritten. A map of no fields is taken away."""
    entry = revision.at(generator)
    old, labels = map_of(entry), [safely_written(label) for label in wanted.of]
    if not labels:
        set_key(revision, generator, "map", None)
        return
    of = labels[0] if len(labels) == 1 else OneLineList(labels)
    keys = {"kind": safely_written(wanted.kind), "of": of, "style": wanted.style and safely_written(wanted.style)}
    if not old.kind:
        set_key(revision, generator, "map", OneLine({key: value for key, value in keys.items() if value}))
        return
    for key, before, after in zip(keys, old, wanted, strict=True):
        if before != after:
            set_key(revision, (*generator, typed_key(entry, "map")), key, keys[key])


def follow(revision: Revision, generator: tuple[str, str], old: str, new: str | None) -> None:
    """Follow a field that is renamed, or with no `new` name, deleted."""
    order = map_of(revision.at(generator))
    if order.lists(old):
        labels = (new if slug(label) == slug(old) else label for label in order.of)
        put(revision, generator, order._replace(of=[label for label in labels if label]))
