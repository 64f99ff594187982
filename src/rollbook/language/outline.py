"""The blocks of a document's body. Lines that start with ::: open and close them, and the rest is Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rollbook.errors import clip, did_you_mean

MAX_DEPTH = 8
MAX_COUNT = 100
# Those that hold other text, up to a line of ::: alone.
CONTAINERS = ("columns", "box", "read-aloud", "center", "stats")
COUNTED = ("track", "clock", "lines")
NAMED = ("table", "icon")
BLOCKS = (*CONTAINERS, *COUNTED, *NAMED, "page", "next")
_FENCE = re.compile(r" *:{3,} *([\w-]*) *(.*?) *")
PICTURE = re.compile(r"!\[([^\[\]]*)\]\(((?:[^()\n]|\([^()\n]*+\))++)\)")  # its name may hold brackets: map (1).png


@dataclass
class Block:
    """`kind` is empty for Markdown, whose text is its `words`. `line` counts from 0 within the body."""

    kind: str
    words: str
    line: int
    children: list["Block"] = field(default_factory=list)

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Outline:
    root: Block
    faults: list[tuple[int, str, str]]  # the line, message and hint of each


def outline(body: str) -> Outline:
    found = Outline(Block("document", "", 0), [])
    stack = [found.root]
    markdown: list[str] = []
    for number, line in enumerate([*body.split("\n"), ":::end-of-body"]):
        fence = _FENCE.fullmatch(line) if line.lstrip().startswith(":::") and len(line) < 1000 else None
        if not fence:
            markdown.append(line)
            continue
        if any(map(str.strip, markdown)):
            stack[-1].children.append(Block("", "\n".join(markdown), number - len(markdown)))
        markdown, kind = [], fence[1].lower().replace("centre", "center")
        if kind == "end-of-body":
            break
        if fault := _fault(kind, fence[2], stack):
            found.faults.append((number, *fault))
        elif not kind:
            stack.pop()
        else:
            stack[-1].children.append(Block(kind, fence[2], number))
            if kind in CONTAINERS:
                stack.append(stack[-1].children[-1])
    for block in stack[1:]:
        found.faults.append(
            (block.line, f"This '{block.kind}' is never closed.", "Put ::: on a line of its own after it.")
        )
    return found


def _fault(kind: str, words: str, stack: list[Block]) -> tuple[str, str] | None:
    first = words.split(" ")[0]
    if not kind and len(stack) == 1:
        return "This ::: closes nothing.", f"Take it out. Only these need closing: {', '.join(CONTAINERS)}."
    if kind and kind not in BLOCKS:
        return f"There is no block called '{clip(kind)}'.", did_you_mean(
            kind, BLOCKS, f"They are: {', '.join(BLOCKS)}."
        )
    if kind in CONTAINERS and len(stack) > MAX_DEPTH:
        return f"These blocks are over the limit of {MAX_DEPTH} deep.", "Nest fewer."
    is_a_tag = first[:1] == "<" or not first[:1].isprintable()
    if kind in COUNTED and not (is_a_tag or (re.fullmatch("[0-9]{1,3}", first) and 1 <= int(first) <= MAX_COUNT)):
        return (
            f"A '{kind}' starts with how many, from 1 to the limit of {MAX_COUNT}.",
            f"Write it as: ::: {kind} 6 Its label",
        )
    if kind in NAMED and not words:
        return f"This '{kind}' needs a name.", f"Write it as: ::: {kind} NAME"
    if kind == "next" and stack[-1].kind != "columns":
        return (
            "'next' starts the next column, and this is not directly inside 'columns'.",
            "Take it out, or close what it is in.",
        )
    if kind == "page" and len(stack) > 1:
        return f"A page cannot end inside a '{stack[-1].kind}'.", "Close that first, with :::"
    return None


def count_and_label(words: str) -> tuple[str, str]:
    end = words.find(">") + 1 if words.startswith("<") else len(words.split(" ")[0])
    return words[:end], words[end:].strip()


def as_plain_text(body: str) -> str:
    """A body for a terminal: without its fences, heading marks and pictures. Its tags are all still there."""
    lines = []
    for line in PICTURE.sub(r"\1", body).split("\n"):
        fence = _FENCE.fullmatch(line) if line.lstrip().startswith(":::") and len(line) < 1000 else None
        if not fence:
            if not re.fullmatch(r"[ |:]*+--[-|: ]*+", line):
                lines.append(re.sub(r"^ *(#{1,6}|>) +", "", line))
        elif fence[1].lower() in COUNTED:
            count, label = count_and_label(fence[2])
            shown = "" if fence[1].lower() == "lines" else count
            lines.append(f"{label}: {shown}".strip(": "))
        elif fence[1].lower() == "box":
            lines.append(fence[2])
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
