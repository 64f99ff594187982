"""A document's body as a text for a terminal: without its fences, heading marks and pictures."""

import re
from typing import assert_never

from rollbook.language import marks, outline, tags
from rollbook.language.parts import name_bound_by, refs_in, walk
from rollbook.language.references import with_references
from rollbook.language.tag_words import slug

_UNSAID = "_"  # a name for what a tag gives where the text has no place for it


def plain_text(body: str) -> str:
    """Its tags are still there, and each table that it shows is a mark, for the roller to fill."""
    lines = []
    body = with_references(body, lambda found: found[1] + _unsaid(found[2]))
    for line in outline.PICTURE.sub(lambda found: found[1] + _unsaid(found[2]), body).split("\n"):
        if fence := outline.read_fence(line):
            name, words = fence
            said = _block(outline.FENCED[name], words) if name in outline.FENCED else None
            if said is not None:
                lines.append(said)
        elif not re.fullmatch(r"[ |:]*+--[-|: ]*+", line):
            lines.append(re.sub(r"^ *(#{1,6}|>) +", "", line))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _block(kind: outline.Fenced, words: str) -> str | None:
    """The line that stands for a block's fence, if any does."""
    match kind:
        case "track" | "clock":
            count, label = outline.count_and_label(words)
            if _bound_in(count) & _used_in(label):
                return f"<let {_UNSAID} be {count}>{label}: <{_UNSAID}>"
            return f"{label}: {count}".strip(": ")
        case "lines":
            count, label = outline.count_and_label(words)
            return _unsaid(count) + label.strip(": ")
        case "box":
            return words
        case "read-aloud":
            return words or None
        case "columns" | "center" | "stats" | "next" | "page":
            return outline.heading(kind, words) or None
        case "table":
            return f"{marks.TABLE}{slug(words)}{marks.TABLE}"
        case "map":
            return None
        case "icon":
            return _unsaid(words) or None
        case _:
            assert_never(kind)


def _unsaid(words: str) -> str:
    """Of some words that are left out, the tags that remember a name, made to say nothing."""
    return "".join(f"<let {_UNSAID} be {tag}>" for tag in tags.outermost(words) if _bound_in(tag))


def _bound_in(text: str) -> set[str]:
    return {name_bound_by(part) for part in walk(tags.parse(text).parts)} - {""}


def _used_in(text: str) -> set[str]:
    return {ref.name for part in walk(tags.parse(text).parts) for ref in refs_in(part)}
