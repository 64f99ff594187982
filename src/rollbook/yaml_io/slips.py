"""Slips of typing that are valid YAML, and so would change a text without any error.

Where only one reading makes sense it is taken. Where two do, YAML's own stands, with a warning.
"""

import re
from itertools import pairwise

from rollbook.errors import clip
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlText, text_at
from rollbook.yaml_io.syntax import quote_it

_TIGHT_COMMENT = re.compile(r"\s*#[^\s#]")
_NEAR_COMMENT = re.compile(r" #")  # two spaces before the # are the usual way to set off a note
_NOT_PROSE = re.compile(r"[-+\d.]+|true|false|yes|no|\d*d[\d%]\S*", re.IGNORECASE)
_SETTING_KEY = re.compile(r"\s*(die|kind|extends|rank|zone|expires|preset): *$", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_WRAPPED_LINE_LENGTH = 60  # nobody wraps a line that is shorter than this


def check_scalar(file: YamlFile, text: YamlText, end: Place) -> None:
    """Report what YAML drops from the end of a text, or joins on to it."""
    if not text.style:
        _check_comment(file, text, end)
    if end[0] > text.at[0] and text.style not in ("|", ">"):
        _check_joined_lines(file, text, end[0])


def _check_comment(file: YamlFile, text: YamlText, end: Place) -> None:
    line, after = file.line(end[0]), end[1] - 1
    if "#" not in line[after : after + 200]:
        return
    start = text.at[1] - 1 if end[0] == text.at[0] else 0
    at_hash = (end[0], line.index("#", after) + 1)
    message = "YAML would drop everything from this '#' on."
    if _TIGHT_COMMENT.match(line, after):
        file.report(at_hash, message, f"{quote_it(line[start:].strip())} (A comment needs a space after #.)")
    elif _NEAR_COMMENT.match(line, after) and not _NOT_PROSE.fullmatch(text) and not _SETTING_KEY.match(line[:start]):
        hint = f"{quote_it(line[start:].strip())} (If it is a comment, put two spaces before the #.)"
        file.warn(at_hash, "YAML drops everything from this '#' on.", hint)


def _check_joined_lines(file: YamlFile, text: YamlText, last_line: int) -> None:
    first_line = text.at[0]
    for number in range(first_line + 1, last_line + 1):
        line, above = file.line(number), file.line(number - 1)
        words = line.strip()
        at = (number, len(line) - len(line.lstrip()) + 1)
        if words.startswith("- "):
            hint = "Line its dash up with the one above, and quote a row that starts with a quote mark."
            if number == first_line + 1 and above.strip().replace("-", "_").isidentifier():
                hint = "If the line above is a table's name, end it with a colon."
            file.report(at, "YAML would join this row to the line above.", hint)
            return
        if words and not text.style and not _looks_wrapped(text, above, words):
            hint = "If it is a row of its own, start it with a dash and a space, lined up with the others. "
            hint += "If it carries on the text, put the whole text in single quotes."
            file.warn(at, "YAML joins this line to the one above.", hint)
            return


def _looks_wrapped(text: str, above: str, words: str) -> bool:
    """Whether a line reads as the rest of a long text, and not as a row whose dash was forgotten."""
    if len(above.rstrip()) < _WRAPPED_LINE_LENGTH or words.startswith("-"):
        return False
    if text[:1].islower():
        return words.split()[0] not in ("a", "an", "the")
    return words[0].islower() or not above.rstrip().endswith((".", "!", "?"))


def rejoin_items(file: YamlFile, items: YamlList) -> YamlList:
    """A `[ ]` list with the texts made whole that a comma split: `1,000 gold`, or `rope (50 ft, silk)`."""
    texts = [item for item in items if isinstance(item, YamlText) and not item.style]
    if len(texts) < 2:
        return items
    gaps = [(_gap(file, left, right), _splits_number(left, right)) for left, right in pairwise(texts)]
    spaced = any(gap != "," for gap, _ in gaps)
    unspaced = any(gap == "," and not in_number for gap, in_number in gaps)
    only_numbers = all(text.isdigit() for text in texts)
    closers_left = sum(max(0, -_open_brackets(text)) for text in texts)

    joined = YamlList(items.at, flow=True)
    joined.end = items.end
    groups: list[list[YamlText]] = []  # the pieces of each plain text
    open_brackets = 0
    for item, at in zip(items, items.places, strict=True):
        if not isinstance(item, YamlText) or item.style:
            joined.put(item, at)
            groups.append([])
            open_brackets = 0
            continue
        before = groups[-1][-1] if groups and groups[-1] else None
        carries_on = open_brackets > 0 and closers_left > 0
        if before and not carries_on and _gap(file, before, item) == "," and _splits_number(before, item):
            carries_on = item.startswith("0") or (not unspaced and (spaced or not only_numbers))
            if not carries_on and not (unspaced and only_numbers):
                hint = "If it is one number, put its text in single quotes. If not, put a space after the comma."
                file.warn(at, f"YAML starts a new item at '{clip(item)}'.", hint)
        if carries_on:
            groups[-1].append(item)
        else:
            joined.put(item, at)
            groups.append([item])
            open_brackets = 0
        open_brackets += _open_brackets(item)
        closers_left -= max(0, -_open_brackets(item))
    for index, pieces in enumerate(groups):
        if len(pieces) > 1:
            rest = "".join(_gap(file, left, right) + right for left, right in pairwise(pieces))
            joined[index] = text_at(pieces[0] + rest, pieces[0].at)
    return joined


def _gap(file: YamlFile, left: YamlText, right: YamlText) -> str:
    """The comma between two neighbours, with a space if one was typed."""
    line, column = right.at
    touching = left.at[0] == line and file.line(line)[column - 2 : column - 1] == ","
    return "," if touching else ", "


def _splits_number(left: str, right: str) -> bool:
    return left[-1:].isdigit() and bool(_THOUSANDS.match(right))


def _open_brackets(text: str) -> int:
    """How many more round brackets or tags a text opens than it closes."""
    tags_opened = len(re.findall(r"(?<!\\)<(?=[^\s=])", text))
    tags_closed = len(re.findall(r"(?<=[^\s\\=-])>", text))
    return text.count("(") - text.count(")") + tags_opened - tags_closed
