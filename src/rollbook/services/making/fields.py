"""Changing a generator's fields. Each function takes a file's text and gives the new text."""

from rollbook.errors import refusal
from rollbook.language.tag_words import slug
from rollbook.services.making import field_paths, map_orders
from rollbook.services.making.entries import entries_in, path_of, set_key
from rollbook.services.making.map_orders import TypedMap
from rollbook.services.making.renaming import Follower, names_reached
from rollbook.services.making.typed import as_stored, name_for
from rollbook.yaml_io.revision import Revision, only_as_text, safely_written, typed_key, value_of
from rollbook.yaml_io.write import OneLineList


def secrets_of(generator: object) -> list[str]:
    secret = value_of(generator, "secret") or []
    return [str(name) for name in secret] if isinstance(secret, list) else [str(secret)]


class _Fields:
    def __init__(self, text: str, generator: str) -> None:
        self.revision = Revision(text)
        self.generator_path = path_of(self.revision.data, "generators", generator)
        entry = self.revision.at(self.generator_path)
        self.path = (*self.generator_path, typed_key(entry, "fields"))
        if not isinstance(fields := value_of(entry, "fields") or {}, dict):
            raise only_as_text()
        self.labels: list[str] = list(fields)

    def label_at(self, position: int) -> str:
        if not 0 <= position < len(self.labels):
            raise refusal("That field is no longer there.")
        return self.labels[position]

    def require_unused(self, label: str) -> None:
        name_for(label, "field")
        if slug(label) in map(slug, self.labels):
            raise refusal(f"There is a field called '{label}' already.", "Choose another name.")

    def set_secret(self, label: str, is_secret: bool) -> None:
        if is_secret and slug(label) == "name":
            raise refusal("A name cannot be secret.", "For a hidden true name, add another field.")
        secrets = secrets_of(self.revision.at(self.generator_path))
        others = [name for name in secrets if slug(name) != slug(label)]
        if is_secret != (others != secrets):
            listed = OneLineList(map(safely_written, [*others, label] if is_secret else others))
            set_key(self.revision, self.generator_path, "secret", listed)


def add(text: str, generator: str, label: str, words: str, is_secret: bool = False) -> str:
    fields = _Fields(text, generator)
    fields.require_unused(label)
    value = safely_written(as_stored(words))
    if fields.labels:
        fields.revision.insert(fields.path, None, [(label, value)])
    else:
        fields.revision.put(fields.path, {label: value})
    fields.set_secret(label, is_secret)
    return fields.revision.finished()


def change(text: str, generator: str, position: int, label: str, words: str, is_secret: bool) -> str:
    """If its label changes, so do this file's tags that use it."""
    fields = _Fields(text, generator)
    revision, old = fields.revision, fields.label_at(position)
    if str(revision.at((*fields.path, old))).strip() not in (words, as_stored(words)):
        revision.put((*fields.path, old), safely_written(as_stored(words)))
    if slug(label) != slug(old):
        fields.require_unused(label)
        _require_the_same_meaning(text, slug(generator), slug(old), label)
        fields.set_secret(old, False)
        follower = Follower(revision, slug(old), slug(label))
        follower.follow_in(fields.generator_path, set(), True, position + 1)
        for handout in entries_in(revision.data, "documents"):
            path = path_of(revision.data, "documents", handout)
            if slug(str(value_of(revision.at(path), "from"))) == slug(generator) != slug(old):
                follower.follow_in(path, set(), True)
        if follower.splices:
            _require_fit_for_a_tag(label)
        follower.apply()
        map_orders.follow(revision, fields.generator_path, old, label)
    if label != old:
        revision.rekey(fields.path, [label if other == old else other for other in fields.labels])
    fields.set_secret(label, is_secret)
    if slug(label) == slug(old):
        return revision.finished()
    renamed = revision.finished()
    followed = field_paths.follow(renamed, generator, old, label)
    if followed != renamed:
        _require_fit_for_a_tag(label)
    return followed


def _require_fit_for_a_tag(label: str) -> None:
    if name_for(label, "field") != slug(label):
        raise refusal(f"Tags use this field, and cannot call it '{label}'.", "Use plain words, with no punctuation.")


def _require_the_same_meaning(text: str, generator: str, old: str, label: str) -> None:
    """A field hides a table of its name, in the tables that its generator rolls too."""
    later, further = names_reached(text, generator, old)
    if slug(label) in later | further:
        raise refusal(f"In this generator, '{label}' already means something else.", "Choose another name.")
    if old in further:
        hint = "Keep this name, or first change that table's tag."
        raise refusal(f"A table that this generator rolls uses '{old}', and would no longer get this field.", hint)


def move(text: str, generator: str, position: int, to: int) -> str:
    fields = _Fields(text, generator)
    if fields.label_at(position) != fields.label_at(to):
        fields.revision.swap(fields.path, position, to)
    return fields.revision.finished()


def delete(text: str, generator: str, position: int) -> str:
    fields = _Fields(text, generator)
    fields.set_secret(fields.label_at(position), False)
    map_orders.follow(fields.revision, fields.generator_path, fields.label_at(position), None)
    fields.revision.remove((*fields.path, fields.label_at(position)))
    return fields.revision.finished()


def set_result(text: str, generator: str, words: str, is_brief: bool = False) -> str:
    """The sentence that a roll gives; or if it `is_brief`, gives inside another. With none, it is a line a field."""
    fields = _Fields(text, generator)
    key, other = ("brief", "text") if is_brief else ("text", "brief")
    set_key(fields.revision, fields.generator_path, key, safely_written(as_stored(words)))
    set_key(fields.revision, fields.generator_path, other, None)
    return fields.revision.finished()


def set_map(text: str, generator: str, wanted: TypedMap) -> str:
    """With no kind, it has no map. The fields that it had already keep their order, which numbers the places."""
    fields = _Fields(text, generator)
    old = map_orders.map_of(fields.revision.at(fields.generator_path))
    added = [label for label in fields.labels if wanted.lists(label) and not old.lists(label)]
    labels = [*filter(wanted.lists, old.of), *added] if wanted.kind else []
    if wanted.kind and not labels:
        raise refusal("A map needs some places.", "Tick a field that lists them.")
    map_orders.put(fields.revision, fields.generator_path, wanted._replace(of=labels))
    return fields.revision.finished()
