"""Perchance lists, read into our tags. `perchance_code.py` reads what stands between square brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rollbook.errors import clip, refusal
from rollbook.formats.layouts.cells import HEAVIEST, LIGHTEST
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import script_html, scripts
from rollbook.formats.readers.perchance_code import Code
from rollbook.formats.readers.script_articles import ARTICLE, CAPITAL_ARTICLE
from rollbook.formats.readers.scripts import Script, UnsupportedError
from rollbook.language.tags import escape

_NAME = r"[A-Za-z_$][\w$]*"
_PROPERTY = re.compile(rf"({_NAME}) *= *(.*)")
_WEIGHT = re.compile(r"(?<!\\)\^ *(\d*\.?\d+(?:/[1-9]\d*)?|\[.*\]) *$")
_ESCAPES = {"s": " ", "t": "\t", "n": "\n"}
_ARTICLES = {"a": ARTICLE, "an": ARTICLE, "A": CAPITAL_ARTICLE, "An": CAPITAL_ARTICLE}
_DEEPEST = 20


@dataclass
class Node:
    """A line, and those indented under it. One such as `size = small` has a `value`."""

    line: int
    text: str
    value: str | None = None
    children: list["Node"] = field(default_factory=list)

    @property
    def items(self) -> list["Node"]:
        return [child for child in self.children if child.value is None]

    @property
    def name(self) -> str:
        return _WEIGHT.sub("", self.text).strip()

    @property
    def has_properties(self) -> bool:
        return any(child.value is not None and child.text != "$output" for child in self.children)


def looks_like(source: str) -> bool:
    """Whether a text is names at the margin with indented lines under them."""
    lines = [line for line in source[:20_000].split("\n")[:200] if line.strip() and not line.lstrip().startswith("//")]
    names = [line for line in lines if not line[0].isspace()]
    indented = [line.strip() for line in lines if line[0].isspace()]
    are_names = all(re.fullmatch(rf"{_NAME}(\(.*|\s*=.*|\s*//.*)?\s*", line) for line in names)
    are_plain_rows = indented and all(re.match(r"\d+[-.):\s]|[-*•] ", line) for line in indented)
    return bool(names and indented) and are_names and not are_plain_rows and not lines[0][0].isspace()


def read(reading: Reading, source: str, namer: Namer) -> None:
    _Lists(reading, namer).translate(_outline(source, reading.file))


def _outline(source: str, file: str) -> Node:
    root = Node(0, "")
    stack = [(-1, root)]
    for number, typed in enumerate(source.split("\n"), 1):
        line = re.sub(r"(^|\s)//.*", "", typed).rstrip()
        if not line.strip():
            continue
        indent = len(line[: -len(line.lstrip())].replace("\t", "  "))
        while stack[-1][0] >= indent:
            stack.pop()
        if len(stack) > _DEEPEST:
            raise refusal(f"These lists are over the limit of {_DEEPEST} deep.", "Nest fewer.", file, number)
        found = _PROPERTY.fullmatch(line.strip())
        node = Node(number, found[1], found[2]) if found else Node(number, line.strip())
        stack[-1][1].children.append(node)
        stack.append((indent, node))
    return root


def _code_in(node: Node) -> Iterator[str]:
    """What stands in square brackets, in a line and those under it."""
    yield from (piece for piece in scripts.pieces(node.value or node.text, "[") if piece.startswith("["))
    for child in node.children:
        yield from _code_in(child)


def _is_setting(node: Node) -> bool:
    """Whether a name at the margin has one fixed value, as those do that only the web page reads."""
    if node.name == "title" and len(node.children) == 1 and not node.children[0].children:
        return not re.search(r"[\[{]", node.children[0].text)
    return node.value is not None and node.name.lstrip("$") != "output" and not re.search(r"[\[{]", node.value)


class _Lists(Script):
    def __init__(self, reading: Reading, namer: Namer) -> None:
        super().__init__(reading, namer)
        self.nodes: dict[str, Node] = {}  # by path, such as `animal.mammal`
        self.code = Code(self, self.text)
        self.counts = False  # whether the row has an {s}
        self.plural_ending: str | None = None  # what an {s} says after the row's latest number

    def translate(self, root: Node) -> None:
        names_used = set(re.findall(_NAME, " ".join(_code_in(root))))
        for node in root.children:
            self.line = node.line
            if node.value is not None and "{import:" in node.value:
                if "dice" not in node.value:
                    self.report(f"'{clip(node.text)}' is imported from another generator, which is not here.")
            elif "=>" in node.text or (node.value or "").startswith(">"):
                self.report(f"'{clip(node.text)}' is JavaScript, which Rollbook never runs. It was left out.")
            elif _is_setting(node) and node.name not in names_used:
                self.report("A setting that no list uses, such as the page's title, was left out.")
            elif node.name != "$meta":
                self._learn(node.name, node)
        self.code.find_variables(self.nodes)
        for path, node in self.nodes.items():
            self.code.this = path if node.value is None else path.rpartition(".")[0]
            self._table(path, node)
        self.code.finish()

    def _learn(self, path: str, node: Node) -> None:
        self.nodes[path] = node
        self.code.lists[path] = [child.name for child in node.children if child.children or child.value is not None]
        self.name(path)
        for child in node.children:
            if child.children or (child.value is not None and child.text != "$output"):
                self._learn(f"{path}.{child.name}", child)

    def _table(self, path: str, node: Node) -> None:
        output = next((child for child in node.children if child.text == "$output" and child.value is not None), None)
        columns = list({part.name: None for item in node.items if self._is_record(item) for part in item.children})
        if path == "$output" and node.has_properties and not node.items and not output:
            self._fields(node)
            return
        if output or node.value is not None or not node.items:
            said = output or node
            self.line = said.line
            rows = [DraftRow([self._whole(node.name if said.value is None else said.value)])]
        else:
            rows = [row for item in node.items if (row := self._row(f"{path}.{item.name}", item, columns))]
        draft = self.add_table(self.name(path), rows or [DraftRow([""])], node.line)
        draft.helper = "." in path
        if not output:
            draft.columns = list(map(self.code.column, columns))

    def _fields(self, node: Node) -> None:
        """An `$output` that is only properties: a result with a field for each."""
        cells = [f"<{self.name(f'$output.{child.name}')}>" for child in node.children]
        draft = self.add_table(self.name("$output"), [DraftRow(["", *cells])], node.line)
        draft.columns = [self.code.column(child.name) for child in node.children]
        draft.is_generator = True

    def _is_record(self, item: Node) -> bool:
        """Whether an item is a thing with properties, and not a list to choose from."""
        return item.has_properties or any(
            child.name in self.code.properties_used for child in item.children if child.children
        )

    def _row(self, path: str, item: Node, columns: list[str]) -> DraftRow | None:
        self.line = item.line
        weight, when = 1.0, ""
        found = _WEIGHT.search(item.text[-500:])
        if found and found[1].startswith("["):
            try:
                weight, when = self.code.odds(found[1][1:-1])
            except UnsupportedError as why:
                self.report(f"The odds '{clip(found[1])}' were left out: {why}.")
        elif found and not LIGHTEST <= (weight := _weight(found[1])) <= HEAVIEST:
            self.report(f"'{clip(item.name)}' was left out: its weight is {found[1]}.")
            return None
        if item.children and not self._is_record(item):
            return DraftRow([f"<{self.name(path)}>"], None, weight, when=when)
        cells = [f"<{self.name(f'{path}.{name}')}>" if f"{path}.{name}" in self.nodes else "" for name in columns]
        return DraftRow([self._whole(item.name), *cells], None, weight, when=when)

    def _whole(self, typed: str) -> str:
        """A whole item, which may hold HTML."""
        self.counts, self.plural_ending = "{s}" in typed, None
        return self.text(script_html.without_tags(typed, self.report, line_break=r"\n"))

    def text(self, typed: str, in_tag: bool = False) -> str:
        self.go_deeper()
        said = [self._piece(piece, in_tag) for piece in scripts.pieces(typed, "[{") if piece]
        self.depth -= 1
        return self.with_articles("".join(said))

    def _piece(self, piece: str, in_tag: bool) -> str:
        if piece[0] not in "[{":
            if numbers := re.findall(r"\d+(?:[.,]\d+)*", piece):
                self.plural_ending = "" if numbers[-1] == "1" else "s"
            words = re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), piece)
            return escape(script_html.without_entities(words), in_tag)
        try:
            said = self.code.block(piece[1:-1]) if piece[0] == "[" else self._braces(piece[1:-1])
        except UnsupportedError as why:
            return self.kept_as_text(piece, why, in_tag)
        if not self.counts or not self.code.is_number(piece):
            return said
        name = self.name("last number")
        self.plural_ending = f"<if {name} is not 1 then s>"
        return scripts.remembered(name, said, is_shown=True)

    def _braces(self, inside: str) -> str:
        if inside in _ARTICLES:
            return _ARTICLES[inside]
        if inside == "s":
            if self.plural_ending is None:
                raise UnsupportedError("no number comes before it")
            return self.plural_ending
        if numbers := re.fullmatch(r"(-?\d{1,6})-(-?\d{1,6})", inside):
            return f"<{scripts.dice_between(int(numbers[1]), int(numbers[2]))}>"
        if re.fullmatch(r"[a-z]-[a-z]|[A-Z]-[A-Z]", inside):
            letters = [chr(code) for code in range(ord(inside[0]), ord(inside[2]) + 1)]
            return self.choice(letters, [1] * len(letters))
        if inside.startswith("import:"):
            raise UnsupportedError("it is another generator, which is not here")
        options, weights = [], []
        if "|" not in inside and not re.search(r"[\[{]", inside):
            raise UnsupportedError("it is neither a choice nor a range")
        for option in scripts.split_outside(inside, r"\|"):
            found = _WEIGHT.search(option)
            if found and found[1].startswith("["):
                raise UnsupportedError("odds that are worked out cannot stand inside a choice")
            options.append(self.text(option[: found.start()] if found else option, in_tag=True))
            weights.append(_weight(found[1]) if found else 1)
        if max(weights) < LIGHTEST:
            raise UnsupportedError("none of its choices can come up")
        return self.choice(options, weights)


def _weight(typed: str) -> float:
    above, _, below = typed[:30].partition("/")
    return float(above) / float(below or 1)
