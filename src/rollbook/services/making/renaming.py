"""Giving something another name, and rewriting the tags that mean it."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from rollbook.errors import RollbookError, refusal
from rollbook.language import tags
from rollbook.language.conditions import parse_condition
from rollbook.language.english import capital, label
from rollbook.language.parts import name_bound_by, refs_in, walk
from rollbook.language.tag_words import KNOWN, slug
from rollbook.services.making.entries import (
    NOUNS,
    SECTIONS,
    Section,
    entries_in,
    path_of,
    require_unused,
    stored_title,
)
from rollbook.services.making.typed import name_for
from rollbook.yaml_io.revision import Revision, typed_key, value_of
from rollbook.yaml_io.schema import key_of
from rollbook.yaml_io.splicing import Node, Path, Splice, with_splices

_HOLD_NO_TAGS = frozenset(("description", "columns", "hidden", "secret", "kind", "look", "tags"))


def rename(text: str, section: Section, name: str, title: str, pack: str = "") -> str:
    """The tags in the same file follow, whether they say `name` or `pack/name`."""
    revision = Revision(text)
    new = new_name(text, section, name, title)
    section_key, key = path_of(revision.data, section, name)
    if new != slug(name):
        require_unused(revision.data, new)
        Follower(revision, slug(name), new, ("", f"{pack}/")).follow_everywhere()
        revision.rekey((section_key,), [new if other == key else other for other in revision.data[section_key]])
        key = new
    _set_title(revision, section, (section_key, key), title)
    return revision.finished()


def new_name(text: str, section: Section, name: str, title: str) -> str:
    """The old name stays, under the new title, where a tag could not follow without changing what it means.

    That is so where a generator has a field `job`, and rolls a table which says `<job>`: by itself that table rolls
    a job, but inside the generator it gives the field.
    """
    data, name, new = Revision(text).data, slug(name), name_for(title, NOUNS[section])
    found = {entry: _names_in(data, each, entry) for each in SECTIONS[:-1] for entry in entries_in(data, each)}
    for uses, binds in found.values():
        reached = list(uses & found.keys()) if binds & {name, new} else []
        for entry in reached:  # which grows
            if name in found[entry][0] and entry != name:
                return name
            reached += (found[entry][0] & found.keys()) - set(reached)
    return new


def _names_in(data: dict[str, Any], section: Section, name: str) -> tuple[set[str], set[str]]:
    """The names that an entry uses, and those that it gives a meaning."""
    section_key, key = path_of(data, section, name)
    entry = data[section_key][key]
    uses, binds = _tag_names(entry)
    source = slug(str(value_of(entry, "from") or ""))
    return uses | {source}, binds | _field_names(entry)


def _field_names(generator: Any) -> set[str]:
    fields = value_of(generator, "fields")
    return set(map(slug, fields)) if isinstance(fields, dict) else set()


def names_reached(text: str, generator: str, field: str) -> tuple[set[str], set[str]]:
    """The names that a generator uses after one of its fields, and those that the tables which it then rolls do."""
    data = Revision(text).data
    uses = {entry: _names_in(data, "tables", entry)[0] for entry in entries_in(data, "tables")}
    section_key, key = path_of(data, "generators", generator)
    entry = data[section_key][key]
    fields = value_of(entry, "fields")
    after = list(map(slug, fields)).index(field) + 1
    said_last = (value_of(entry, "brief") or "", value_of(value_of(entry, "map"), "style") or "")
    later = _tag_names([*list(fields.values())[after:], value_of(entry, "text") or "", *said_last])[0]
    reached = list((later - set(map(slug, list(fields)[:after]))) & uses.keys())
    for table in reached:  # which grows
        reached += (uses[table] & uses.keys()) - {field, *reached}
    return later, {name for table in reached for name in uses[table]}


def _tag_names(value: Any) -> tuple[set[str], set[str]]:
    if isinstance(value, str):
        parts = list(walk(tags.parse(value).parts))
        return {ref.name for part in parts for ref in refs_in(part)}, set(map(name_bound_by, parts))
    found = [_tag_names(item) for item in (value.values() if isinstance(value, dict) else value)]
    return {name for uses, _ in found for name in uses}, {name for _, binds in found for name in binds}


def _compared(condition: str) -> set[str]:
    """The names that a condition looks up, as against the words that it compares them with."""
    try:
        return {path.partition(".")[0] for dice in parse_condition(condition).sums for path in dice.names}
    except RollbookError:
        return set()


def follow(text: str, name: str, new: str, prefixes: Collection[str]) -> str:
    """For another file. `prefixes` are what may stand before the name there: "", or a pack's name and a slash."""
    revision = Revision(text)
    Follower(revision, name, new, prefixes).follow_everywhere()
    return revision.finished()


def follow_in_markdown(text: str, name: str, new: str, prefixes: Collection[str]) -> str:
    """For a handout that is a file of its own."""
    old = _OldName(name, new, prefixes)
    starts = set(old.starts_in(text, set(), is_a_row_a_line=False))
    return with_splices(text, [old.splice(match) for match in old.pattern.finditer(text) if match.start() in starts])


def _set_title(revision: Revision, section: Section, path: tuple[str, str], title: str) -> None:
    entry = revision.at(path)
    if value_of(entry, "title") is None and label(path[1]) == title:
        return
    if isinstance(entry, dict):
        revision.put((*path, typed_key(entry, "title")), stored_title(section, title), 0)
        return
    # Bare rows have no place for a title, so they go under `rows:`.
    node = revision.node(path[:1])
    written = node.entries[node.position_of(path[1])]
    if node.is_flow:
        revision.put(path, {"title": stored_title(section, title), "rows": entry})
        return
    colon, end = revision.text.index(":", written.key_end) + 1, written.value.end
    indent = " " * (written.start - revision.text.rfind("\n", 0, written.start) + 1)
    rows = re.sub(r"\n(?=.)", "\n  ", revision.text[colon:end])
    revision.splice([(colon, end, f"\n{indent}rows:{rows}")])
    revision.at(path[:1])[path[1]] = {"rows": entry}
    revision.put((*path, "title"), stored_title(section, title), 0)


class _OldName:
    """Finds a name in a text. A field or a remembered row of that name hides it, and is left alone."""

    def __init__(self, name: str, new: str, prefixes: Collection[str]) -> None:
        self.name, self.new = name, new
        self.uses = {f"{known}{prefix}{name}" for prefix in prefixes for known in ("", KNOWN)}
        typed = r"[-\s]+".join(map(re.escape, name.split("-")))
        self.pattern = re.compile(rf"(?:(?<![\w.-])|(?<=known-)){typed}(?![\w/-])", re.IGNORECASE)

    def splice(self, match: re.Match[str]) -> Splice:
        return match.start(), match.end(), capital(self.new) if match[0][0].isupper() else self.new

    def starts_in(self, text: str, hidden: set[str], is_a_row_a_line: bool) -> Iterator[int]:
        for block in re.finditer(r"(?im)^ *::: *table +(.+)", text):
            if slug(block[1]) in self.uses and (match := self.pattern.search(text, block.start(1))):
                yield match.start()
        for row in re.finditer(".+" if is_a_row_a_line else "(?s).+", text):
            bound = set(hidden) if is_a_row_a_line else hidden
            for part in walk(tags.parse(row[0]).parts):
                if isinstance(part, str):
                    continue
                meant = [ref for ref in refs_in(part) if ref.name in self.uses]
                meant = [ref for ref in meant if ref.name not in bound or ref.needs_table or ref.different]
                if self.new in bound and any(ref.name == self.name for ref in meant):
                    raise refusal(
                        f"Where it is used, '{self.new}' already means something else.", "Choose another name."
                    )
                found = self.pattern.finditer(text, row.start() + part.offset)
                yield from (match.start() for _, match in zip(meant, found, strict=False))
                bound.add(name_bound_by(part))


class Follower:
    """Rewrites a name wherever a file uses it."""

    def __init__(self, revision: Revision, name: str, new: str, prefixes: Collection[str] = ("",)) -> None:
        self.revision, self.old = revision, _OldName(name, new, prefixes)
        self.splices: list[Splice] = []

    def follow_everywhere(self) -> None:
        data = self.revision.data
        for section in SECTIONS[:-1]:
            for name in entries_in(data, section):
                path = path_of(data, section, name)
                self.follow_in(path, self._fields_given_to(path), section != "tables")
        self.apply()

    def _fields_given_to(self, path: Path) -> set[str]:
        """Those of the generator that a handout is from."""
        data, source = self.revision.data, slug(str(value_of(self.revision.at(path), "from") or ""))
        if source not in entries_in(data, "generators"):
            return set()
        return _field_names(self.revision.at(path_of(data, "generators", source)))

    def follow_in(self, path: Path, hidden: set[str], remembers: bool, from_field: int = 0) -> None:
        """If it `remembers`, what one text binds is there for the next, as in a generator."""
        texts = list(self._texts(path, self._child(self._child(self.revision.node(()), path[0]), path[1])))
        texts.sort(key=lambda found: key_of(str(found[0][2])) != "fields" if found[0][2:] else True)
        for text_path, node in texts:
            key = key_of(str(text_path[2])) if text_path[2:] else ""
            is_field = key == "fields" and remembers and isinstance(self.revision.at(text_path[:3]), dict)
            if is_field and list(self.revision.at(text_path[:3])).index(text_path[3]) < from_field:
                continue
            if key not in _HOLD_NO_TAGS and (key != "title" or key_of(str(path[0])) == "documents"):
                self._follow_text(text_path, node, hidden if remembers else set(hidden), is_field)
            if is_field:
                hidden.add(slug(str(text_path[3])))

    def apply(self) -> None:
        self.revision.splice(self.splices)
        self.splices = []

    def _child(self, node: Node, step: str | int) -> Node:
        return next((entry.value for entry in node.entries if entry.key == step), Node("scalar", 0, 0))

    def _texts(self, path: Path, node: Node | None) -> Iterator[tuple[Path, Node | None]]:
        """Each text under a value. One that comes through an alias has no node: its anchor's is rewritten."""
        value = self.revision.at(path)
        if isinstance(value, str):
            yield path, node
        elif isinstance(value, dict):
            nodes = {entry.key: entry.value for entry in node.entries} if node else {}
            for key in value:
                yield from self._texts((*path, key), nodes.get(key))
        else:
            is_item_for_item = node is not None and len(node.entries) == len(value)
            for position in range(len(value)):
                item = node.entries[position].value if node and is_item_for_item else None
                yield from self._texts((*path, position), item)

    def _follow_text(self, path: Path, node: Node | None, hidden: set[str], is_field: bool) -> None:
        text: str = self.revision.at(path)
        matches = list(self.old.pattern.finditer(text))
        key = "" if is_field else key_of(str(path[-1]))
        is_a_setting = len(path) == 3  # and not a row's column of the same name
        if key in ("extends", "from") and is_a_setting:
            starts = {match.start() for match in matches if slug(text) in self.old.uses}
        elif (key == "die" and is_a_setting) or (key == "when" and "<" not in text):
            is_meant = self.old.name in self.old.uses - hidden and (key == "die" or self.old.name in _compared(text))
            starts = {match.start() for match in matches if is_meant}
        else:
            is_a_row_a_line = key_of(str(path[0])) == "tables"
            starts = set(self.old.starts_in(text, hidden, is_a_row_a_line))
        if not starts:
            return
        holder: Any = self.revision.at(path[:-1])
        holder[path[-1]] = with_splices(text, [self.old.splice(match) for match in matches if match.start() in starts])
        if node:  # the same matches, in the text as it is typed
            has_a_heading = self.revision.text[node.start : node.start + 1] in ("|", ">")
            start = self.revision.text.find("\n", node.start) if has_a_heading else node.start
            as_typed = self.old.pattern.finditer(self.revision.text, start, node.end)
            pairs = zip(matches, as_typed, strict=False)
            self.splices += [self.old.splice(typed) for match, typed in pairs if match.start() in starts]
