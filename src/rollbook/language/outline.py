"""The blocks of a document's body. Lines that start with ::: open and close them, and the rest is Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, assert_never, get_args

from rollbook.errors import clip, did_you_mean, refusal
from rollbook.language import marks, tags
from rollbook.language.values import whole_number

# What may follow :::. Every choice by a block's kind is a `match`, so that mypy names each place that a new one needs.
Fenced = Literal[
    "columns", "box", "read-aloud", "center", "stats", "track", "clock", "lines", "table", "icon", "map", "page", "next"
]
BlockKind = Literal["", Fenced]  # empty for Markdown

FOR_PLAYERS = "players"  # after `::: map`
MAX_DEPTH = 8
MAX_COUNT = 100
FENCED: dict[str, Fenced] = {kind: kind for kind in get_args(Fenced)}
_PLACE_WORD = r"(?i:left|right|wide|page|cent(?:er|re)|(?:100|[1-9][0-9]?) ?%)"
PICTURE = re.compile(
    r"!\[([^\[\]]*)\]\(((?:[^()\n]|\([^()\n]*+\))++)\)"  # its name may hold brackets: map (1).png
    rf"(?: ?\{{ *{_PLACE_WORD}(?:[ ,]+{_PLACE_WORD})? *\}})?"
)
_FENCE = re.compile(r" *:{3,} *([\w-]*) *(.*?) *")
_LONGEST_FENCE = 1000


class Placement(NamedTuple):
    """What stands in braces after a picture, as in {right 40%}. Either may be left out."""

    place: str = ""
    percent: int = 0


def placement_of(picture: re.Match[str]) -> Placement:
    words = picture.string[picture.end(2) : picture.end()].lower()
    place, percent = re.search("left|right|wide|page", words), re.search("[0-9]+", words)
    return Placement(place[0] if place else "", int(percent[0]) if percent else 0)


@dataclass
class Block:
    """Markdown's text is its `words`. `line` counts from 0 within the body."""

    kind: BlockKind
    words: str
    line: int
    children: list["Block"] = field(default_factory=list)


@dataclass
class Outline:
    blocks: list[Block]
    faults: list[tuple[int, str, str]]  # the line, message and hint of each


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """Every block, inner ones included."""
    for block in blocks:
        yield block
        yield from walk(block.children)


def read_fence(line: str) -> tuple[str, str] | None:
    """The name after a line's :::, which is empty if it closes a block, and the words after that."""
    fence = _FENCE.fullmatch(line) if line.lstrip().startswith(":::") and len(line) < _LONGEST_FENCE else None
    return (fence[1].lower().replace("centre", "center"), fence[2]) if fence else None


def outline(body: str) -> Outline:
    found = Outline([], [])
    around: list[Block] = []  # the blocks that are open, outermost first
    markdown: list[str] = []

    def add(block: Block) -> None:
        (around[-1].children if around else found.blocks).append(block)

    def end_markdown(number: int) -> None:
        if any(map(str.strip, markdown)):
            add(Block("", "\n".join(markdown), number - len(markdown)))
        markdown.clear()

    lines = body.split("\n")
    for number, line in enumerate(lines):
        if not (fence := read_fence(line)):
            markdown.append(line)
            continue
        end_markdown(number)
        name, words = fence
        if fault := _fault(name, words, around):
            found.faults.append((number, *fault))
        elif not name:
            around.pop()
        else:
            add(block := Block(FENCED[name], words, number))
            if holds_others(FENCED[name]):
                around.append(block)
    end_markdown(len(lines))
    for block in around:
        found.faults.append(
            (block.line, f"This '{block.kind}' is never closed.", "Put ::: on a line of its own after it.")
        )
    return found


def holds_others(kind: Fenced) -> bool:
    """Whether a block goes on up to a line of ::: alone."""
    match kind:
        case "columns" | "box" | "read-aloud" | "center" | "stats":
            return True
        case "track" | "clock" | "lines" | "table" | "icon" | "map" | "page" | "next":
            return False
        case _:
            assert_never(kind)


def _fault(name: str, words: str, around: Sequence[Block]) -> tuple[str, str] | None:
    if not name:
        holders = [kind for kind in FENCED.values() if holds_others(kind)]
        hint = f"Take it out. Only these need closing: {', '.join(holders)}."
        return None if around else ("This ::: closes nothing.", hint)
    if name not in FENCED:
        hint = did_you_mean(name, FENCED, f"They are: {', '.join(FENCED)}.")
        return f"There is no block called '{clip(name)}'.", hint
    match kind := FENCED[name]:
        case "columns" | "box" | "read-aloud" | "center" | "stats":
            if len(around) >= MAX_DEPTH:
                return f"These blocks are over the limit of {MAX_DEPTH} deep.", "Nest fewer."
        case "track" | "clock" | "lines":
            if not _starts_with_a_count(words):
                message = f"A '{kind}' starts with how many, from 1 to the limit of {MAX_COUNT}."
                return message, f"Write it as: ::: {kind} 6 Its label"
        case "table" | "icon":
            if not words:
                return f"This '{kind}' needs a name.", f"Write it as: ::: {kind} NAME"
        case "map":
            if words.lower() not in ("", FOR_PLAYERS):
                return (
                    "A 'map' takes no name: it draws that of the document's 'from'.",
                    f"Write it as '::: map', or '::: map {FOR_PLAYERS}'.",
                )
        case "next":
            if not around or around[-1].kind != "columns":
                message = "'next' starts the next column, and this is not directly inside 'columns'."
                return message, "Take it out, or close what it is in."
        case "page":
            if around:
                return f"A page cannot end inside a '{around[-1].kind}'.", "Close that first, with :::"
        case _:
            assert_never(kind)
    return None


def _starts_with_a_count(words: str) -> bool:
    first = words.split(" ")[0]
    is_a_tag = first.startswith(("<", marks.TAG_START))
    return is_a_tag or bool(re.fullmatch("[0-9]{1,3}", first) and 1 <= int(first) <= MAX_COUNT)


def count_and_label(words: str) -> tuple[str, str]:
    count = next(tags.outermost(words), "") if words.startswith("<") else words.split(" ")[0]
    return count, words[len(count) :].strip()


def count_of(text: str) -> int:
    """How many boxes or lines a block has, from what its count came to."""
    number = whole_number(text)
    if number is None or number > MAX_COUNT:
        raise refusal(
            f"A block cannot have '{clip(text)}' parts.", f"It takes a whole number, up to the limit of {MAX_COUNT}."
        )
    return max(0, number)


def heading(kind: BlockKind, words: str) -> str:
    """The words after the name of a block that has no use for them. They are shown as a title."""
    match kind:
        case "columns":
            first, _, rest = words.partition(" ")
            return words if whole_number(first) is None else rest
        case "center" | "stats" | "next" | "page":
            return words
        case "" | "box" | "read-aloud" | "track" | "clock" | "lines" | "table" | "icon" | "map":
            return ""
        case _:
            assert_never(kind)
