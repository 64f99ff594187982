"""Perchance lists, read into our tags. `perchance_code.py` reads what stands between square brackets."""

import re
from dataclasses import dataclass, field

from rollbook.errors import clip, refusal
from rollbook.formats.layouts.cells import HEAVIEST, LIGHTEST
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import scripts
from rollbook.formats.readers.perchance_code import Code
from rollbook.formats.readers.scripts import Script, UnsupportedError
from rollbook.language import english
from rollbook.language.tags import escape

_NAME = r"[A-Za-z_$][\w$]*"
_PROPERTY = re.compile(rf"({_NAME}) *= *(.*)")
_WEIGHT = re.compile(r"(?<!\\)\^ *(\d*\.?\d+(?:/[1-9]\d*)?|\[.*\]) *$")
_ESCAPES = {"s": " ", "t": "\t", "n": "\n"}
_ARTICLES = ("{a}", "{A}", "{an}")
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


class _Lists(Script):
    def __init__(self, reading: Reading, namer: Namer) -> None:
        super().__init__(reading, namer)
        self.nodes: dict[str, Node] = {}  # by path, such as `animal.mammal`
        self.code = Code(self, self.text)
        self.last_number = ""  # the name under which a text's latest number is remembered, for {s}

    def translate(self, root: Node) -> None:
        for node in root.children:
            self.line = node.line
            if node.value is not None and "{import:" in node.value:
                if "dice" not in node.value:
                    self.report(f"'{clip(node.text)}' is imported from another generator, which is not here.")
            elif "=>" in node.text or (node.value or "").startswith(">"):
                self.report(f"'{clip(node.text)}' is JavaScript, which Rollbook never runs. It was left out.")
            elif node.name != "$meta":
                self._learn(node.name, node)
        self.code.find_variables(self.nodes)
        for path, node in self.nodes.items():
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
        if output or node.value is not None or not node.items:
            said = output or node
            self.line = said.line
            rows = [DraftRow([self.text(node.name if said.value is None else said.value)])]
        else:
            rows = [row for item in node.items if (row := self._row(f"{path}.{item.name}", item, columns))]
        draft = self.add_table(self.name(path), rows or [DraftRow([""])], node.line)
        draft.helper = "." in path
        if not output:
            draft.columns = list(map(self.code.column, columns))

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
                when = self.code.condition(found[1][1:-1])
            except UnsupportedError as why:
                self.report(f"The odds '{clip(found[1])}' were left out: {why}.")
        elif found and not LIGHTEST <= (weight := _weight(found[1])) <= HEAVIEST:
            self.report(f"'{clip(item.name)}' was left out: its weight is {found[1]}.")
            return None
        if item.children and not self._is_record(item):
            return DraftRow([f"<{self.name(path)}>"], None, weight, when=when)
        cells = [f"<{self.name(f'{path}.{name}')}>" if f"{path}.{name}" in self.nodes else "" for name in columns]
        return DraftRow([self.text(item.name), *cells], None, weight, when=when)

    def text(self, typed: str, in_tag: bool = False) -> str:
        self.go_deeper()
        parts = [piece for piece in scripts.pieces(typed, "[{") if piece]
        is_counted = "{s}" in parts
        said = [self._piece(part, in_tag, is_counted) for part in parts]
        for position, part in enumerate(parts):
            if part in _ARTICLES:
                self._put_article(said, position, "A" if part == "{A}" else "a")
        self.depth -= 1
        return "".join(said)

    def _put_article(self, said: list[str], position: int, word: str) -> None:
        """Make an `{a}` agree with the words after it, or with the tag after its space."""
        words, tag = [*said[position + 1 : position + 3], "", ""][:2]
        if words != " " or not tag.startswith("<"):
            said[position] = word + english.with_article(words.strip() or "x").split()[0][1:]
        elif plain_tag := re.fullmatch(r"<([a-z][\w.-]*(?: as [\w-]+)?)>", tag):
            said[position + 1 : position + 3] = ["", f"<{word} {plain_tag[1]}>"]
        else:
            name = self.name("next word")
            said[position + 1 : position + 3] = ["", f"<let {name} be {tag}><{word} {name}>"]

    def _piece(self, piece: str, in_tag: bool, is_counted: bool) -> str:
        try:
            if piece.startswith("["):
                return self.code.block(piece[1:-1])
            if piece.startswith("{"):
                return self._braces(piece[1:-1], is_counted)
        except UnsupportedError as why:
            return self.kept_as_text(piece, why, in_tag)
        words = re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), scripts.without_html(piece))
        return escape(words, in_tag)

    def _braces(self, inside: str, is_counted: bool) -> str:
        if f"{{{inside}}}" in _ARTICLES:
            return ""
        if inside == "s":
            if not self.last_number:
                raise UnsupportedError("no range of numbers comes before it")
            return f"<if {self.last_number} is not 1 then s>"
        if numbers := re.fullmatch(r"(-?\d{1,6})-(-?\d{1,6})", inside):
            dice = scripts.dice_between(int(numbers[1]), int(numbers[2]))
            if is_counted:
                self.last_number = self.name("last number")
            return f"<{dice} as {self.last_number}>" if is_counted else f"<{dice}>"
        if re.fullmatch(r"[a-z]-[a-z]|[A-Z]-[A-Z]", inside):
            letters = [chr(code) for code in range(ord(inside[0]), ord(inside[2]) + 1)]
            return self.choice(letters, [1] * len(letters))
        if inside.startswith("import:"):
            raise UnsupportedError("it is another generator, which is not here")
        options, weights = [], []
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
