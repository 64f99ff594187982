"""Several changes to a YAML text, which count only if the text then says just what was meant."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import yaml

from rollbook.errors import RollbookError, errors_among, refusal
from rollbook.yaml_io import write
from rollbook.yaml_io.nodes import YamlFile, YamlMap, plain
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.schema import key_of
from rollbook.yaml_io.splicing import Layout, Node, Path, SharedValueError, Splice, with_splices


def only_as_text() -> RollbookError:
    return refusal("This is written in a way that cannot be changed safely here.", "Choose 'Edit as text' instead.")


@lru_cache(maxsize=2)  # what one edit checks, the screen after it shows, and the next edit starts from
def read_for_editing(text: str) -> YamlFile | None:
    """None if the text has a mistake of YAML, or is understood only once its odd spaces are put right."""
    file = read_data(text.encode(errors="replace"), "")
    is_sound = isinstance(file.root, YamlMap) and not errors_among(file.problems) and "\n".join(file.lines) == text
    return file if is_sound else None


def typed_key(mapping: object, key: str) -> str:
    """A key as this mapping spells it, or as it is given if the mapping lacks it."""
    spellings = (typed for typed in mapping if key_of(typed) == key_of(key)) if isinstance(mapping, dict) else ()
    return key if isinstance(mapping, dict) and key in mapping else str(next(iter(spellings), key))


def value_of(mapping: object, key: str) -> Any:
    return mapping.get(typed_key(mapping, key)) if isinstance(mapping, dict) else None


class Revision:
    """Each change is made twice: to the text, by splicing, and to `data`. `finished` sees that the two agree."""

    def __init__(self, text: str) -> None:
        file = read_for_editing(text)
        if file and not file.root:  # there is nothing yet for a new key to go beside
            text += "\n" * (text[-1:] not in ("", "\n")) + "format: 1\n"
            file = read_for_editing(text)
        if not file:
            raise only_as_text()
        self.text, self.file = text, file  # the file stays as it was first read
        self.data: dict[str, Any] = plain(file.root)
        self._layout: Layout | None = None

    def _ask(self, question: Callable[[Layout], Any]) -> Any:
        try:
            if not self._layout or self._layout.text != self.text:
                self._layout = Layout(self.text)
            return question(self._layout)
        except (yaml.YAMLError, SharedValueError, ValueError, IndexError) as error:  # an anchor, alias or merged key
            raise only_as_text() from error

    def node(self, path: Path) -> Node:
        node: Node = self._ask(lambda layout: layout.node_at(path))
        return node

    def at(self, path: Path) -> Any:
        value: Any = self.data
        for step in path:
            value = value[step]
        return value

    def put(self, path: Path, value: object, position: int | None = None) -> None:
        """Replace a value, or give a mapping a new key: at `position`, or else last."""
        holder, step = self.at(path[:-1]), path[-1]
        if isinstance(step, str) and (not holder or step not in [entry.key for entry in self.node(path[:-1]).entries]):
            self.insert(path[:-1], position, [(step, value)])
        elif _comparable(holder[step]) != _comparable(value) or isinstance(holder[step], str) != isinstance(value, str):
            self._replace(path, value)

    def _replace(self, path: Path, value: object) -> None:
        self.text = self._ask(lambda layout: layout.replaced(path, value))
        self.at(path[:-1])[path[-1]] = plain(value)

    def insert(self, path: Path, position: int | None, entries: Sequence[tuple[str | None, object]]) -> None:
        """Add to a mapping, or with no keys to a list. It may be empty, or not yet typed at all."""
        holder, is_list = self.at(path), entries[0][0] is None
        if not holder:
            self._replace(path, [value for _, value in entries] if is_list else dict(entries))
            return
        if not isinstance(holder, list if is_list else dict):
            raise only_as_text()
        place = len(self.node(path).entries) if position is None else position
        self.text = self._ask(lambda layout: layout.inserted_all(path, place, entries))
        if isinstance(holder, list):
            holder[place:place] = [plain(value) for _, value in entries]
        else:
            items = list(holder.items())
            _refill(holder, [*items[:place], *((key, plain(value)) for key, value in entries), *items[place:]])

    def remove(self, path: Path) -> None:
        holder = self.at(path[:-1])
        if len(holder) == 1 and len(path) > 1:
            self._replace(path[:-1], type(holder)())
        else:
            self.text = self._ask(lambda layout: layout.removed(path))
            del holder[path[-1]]

    def swap(self, path: Path, first: int, second: int) -> None:
        self.text = self._ask(lambda layout: layout.swapped(path, first, second))
        holder = self.at(path)
        items = holder if isinstance(holder, list) else list(holder.items())
        items[first], items[second] = items[second], items[first]
        if isinstance(holder, dict):
            _refill(holder, items)

    def rekey(self, path: Path, keys: Sequence[str]) -> None:
        self.text = self._ask(lambda layout: layout.rekeyed(path, keys))
        _refill(self.at(path), list(zip(keys, self.at(path).values(), strict=True)))

    def splice(self, splices: Sequence[Splice]) -> None:
        """Change the text alone. The caller says in `data` what it should now mean."""
        self.text = with_splices(self.text, splices)

    def finished(self) -> str:
        file = read_for_editing(self.text)
        if not file or _comparable(file.root) != _comparable(self.data):
            raise only_as_text()
        return self.text


def safely_written(text: str) -> str:
    """A text in a form that the reader takes as it is, and never joins to its neighbour between brackets."""
    has_a_lone_bracket = text.count("(") != text.count(")") or text.count("<") != text.count(">")
    may_seem_numbered = text[:3].isdigit() or (text[:1].isdigit() and " " in text)
    if not text.isprintable() or has_a_lone_bracket or may_seem_numbered:
        return write.Quoted(text)
    return text


def _refill(mapping: dict[Any, Any], items: list[tuple[Any, Any]]) -> None:
    mapping.clear()
    mapping.update(items)


def _comparable(value: object) -> object:
    """As the reader gives it, where every scalar is a text. A block's last line break depends on what follows it."""
    if isinstance(value, dict):
        return {str(key): _comparable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_comparable(item) for item in value]
    return str(value).rstrip("\n")
