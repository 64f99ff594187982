"""Checking a document's body, and reading a Markdown file as a pack of one document."""

import re
from typing import assert_never
from urllib.parse import unquote

from rollbook.dice.notation import reads_as_dice
from rollbook.errors import RollbookError, clip, did_you_mean, refusal
from rollbook.language import outline
from rollbook.language.tag_words import slug
from rollbook.library.compiled import Body
from rollbook.pictures import icons
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap, YamlText, text_at
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.text import decode

MAX_CHARACTERS = 90_000


def require_icon(typed: str) -> None:
    if slug(typed) not in icons.names():
        otherwise = "Icons have the names of Lucide's, such as swords, skull or gem."
        raise refusal(f"There is no icon called '{clip(typed)}'.", did_you_mean(slug(typed), icons.names(), otherwise))


def checked_icon(file: YamlFile, typed: str, at: Place) -> str:
    try:
        require_icon(typed)
    except RollbookError as error:
        file.report(at, error.problems[0].message, error.problems[0].hint)
    return slug(typed)


def check_body(file: YamlFile, text: YamlText, body: Body) -> None:
    """Report what is wrong with a body's blocks, and note the tables and pictures that it names."""

    def place(line: int) -> Place:
        if text.style != "|":
            return text.at
        typed = file.line(number := text.at[0] + 1 + line)
        return number, len(typed) - len(typed.lstrip()) + 1

    if len(text) > MAX_CHARACTERS:
        file.report(place(0), f"This document is over the limit of {MAX_CHARACTERS:,} characters.", "Make it several.")
        return
    if text.style == "|":
        body["places"]["body"] = place(0)
    found = outline.outline(text)
    for line, message, hint in found.faults:
        file.report(place(line), message, hint)
    for block in outline.walk(found.blocks):
        match block.kind:
            case "table":
                body["tag_index"]["uses"].setdefault(slug(block.words), []).append(place(block.line))
            case "icon":
                if "<" not in block.words:
                    checked_icon(file, block.words, place(block.line))
            case "map":
                body["places"]["map"] = place(block.line)
            case "columns" | "box" | "read-aloud" | "center" | "stats":
                pass
            case "" | "track" | "clock" | "lines" | "page" | "next":
                pass
            case _:
                assert_never(block.kind)
    for line, words in enumerate(text.split("\n")):
        body["pictures"] += [
            (unquote(name.strip()), *place(line)) for _, name in outline.PICTURE.findall(words) if "<" not in name
        ]


def as_pack(data: bytes, name: str) -> YamlFile:
    """A Markdown file. Its front matter, if it has any, holds the document's other keys."""
    try:
        text = decode(data, "")
    except RollbookError as error:
        return YamlFile("", [], None, list(error.problems))
    front = re.match(r"\s*---[ \t]*\n(.*?\n)---[ \t]*\n", text, re.DOTALL)
    keys = read_data(f"\n{front[1]}".encode(), "") if front else None
    document = keys.root if keys and isinstance(keys.root, YamlMap) else YamlMap((1, 1))
    top: tuple[Place, Place] = ((1, 1), (1, 1))
    before = front[0].count("\n") if front else 0
    document.put(text_at("body", (1, 1)), text_at(text[front.end() :] if front else text, (before, 1), "|"), top)
    documents, root = YamlMap((1, 1)), YamlMap((1, 1))
    documents.put(text_at(f"{name}-document" if reads_as_dice(name) else name, (1, 1)), document, top)
    root.put(text_at("documents", (1, 1)), documents, top)
    return YamlFile("", text.split("\n"), root, keys.problems if keys else [])
