"""A row's tags as they are typed, where a space may join two words or may stand between two tags."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rollbook.language.tag_words import slug
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import YamlFile, YamlText


class RowTagReader:
    def __init__(self, file: YamlFile) -> None:
        self.file = file

    def read(self, typed: Sequence[YamlText]) -> list[str]:
        """`spooky gross` is two tags, since each word is a tag by itself; `space western` is one."""
        found: list[str] = []
        for tag in typed:
            words = [slug(word) for word in tag.split()]
            if len(words) < 2 or tag.style or slug(tag) in self._known:
                found.append(slug(tag))
            elif self._known.issuperset(words):
                found += words
            else:
                found.append(slug(tag))
                commas_set_it_apart = len(typed) > 1 and self._known.isdisjoint(words)
                if not commas_set_it_apart:
                    hint = f"For several, put commas between them. For one, write it as '{slug(tag)}'."
                    self.file.warn(tag.at, f"'{tag}' is read as a single tag.", hint)
        return found

    @cached_property
    def _known(self) -> set[str]:
        """The tags of the built-in rows, and those that this file uses with no space in them."""
        usual = schema.load("row")["properties"]["tags"]["x-usual"]
        return {*usual, *(slug(tag) for tag in _typed_tags(self.file.root) if " " not in tag)}


def _typed_tags(value: object, under_tags: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _typed_tags(item, schema.key_of(key) == "tags")
    elif isinstance(value, list):
        for item in value:
            yield from _typed_tags(item, under_tags)
    elif under_tags and isinstance(value, str):
        yield from (tag.strip() for tag in value.split(","))
