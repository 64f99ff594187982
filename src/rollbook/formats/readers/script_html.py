"""The HTML in the rows of generator languages, which their own tools hand to a browser."""

import re
from collections.abc import Callable
from html import unescape

_BLOCKS = "p|div|li|tr|dt|blockquote|ul|ol|dl|table|center|section|details|summary|pre|h[1-6]"
_OTHERS = "br|hr|td|th|dd|b|strong|i|em|u|s|span|font|small|big|a|img|abbr|sub|sup|code|mark|tbody|thead|button|input"
_ATTRIBUTES = r"""(?:\s+[\w-]+\s*\\?=\s*(?:"[^"]*"|'[^']*'|[^\s<>]+)|\s+(?:open|checked|nowrap))*+\s*/?"""
_TAG = re.compile(rf"<(/?)({_BLOCKS}|{_OTHERS}){_ATTRIBUTES}>", re.IGNORECASE)
_CODE = re.compile(r"<(style|script)\b.*?(</\1>|$)|<!--.*?(-->|$)", re.IGNORECASE | re.DOTALL)
_BOLD = re.compile("b|strong|h[1-6]")
# These stand for what a tag meant, until its neighbours are known.
_OPENS_BOLD, _CLOSES_BOLD, _BLOCK_EDGE = "\ufde0", "\ufde1", "\ufde2"


def without_tags(row: str, report: Callable[[str], None], line_break: str = "\n") -> str:
    """A whole row with its HTML as bold and line breaks. A tag may hold the language's brackets, so this comes first."""
    if "<" not in row:
        return row

    def meaning(tag: re.Match[str]) -> str:
        closes, name = bool(tag[1]), tag[2].lower()
        if name == "img":
            report("A picture was left out.")
        elif name == "a" and re.search(r"""href\s*\\?=\s*["']?+[^#]""", tag[0]):
            report("A link's words were kept, without its address.")
        elif name in ("button", "input"):
            report("A button or box to type in was left out.")
        edge = _BLOCK_EDGE if re.fullmatch(_BLOCKS, name) else ""
        if _BOLD.fullmatch(name):
            return _CLOSES_BOLD + edge if closes else edge + _OPENS_BOLD
        if name in ("br", "hr"):
            return line_break
        return " " if name in ("td", "th", "dd") and not closes else edge

    row, pieces_of_code = _CODE.subn("", row)
    if pieces_of_code:
        report("An HTML style, script or comment was left out.")
    row = re.sub(f"{_OPENS_BOLD}([^{_OPENS_BOLD}{_CLOSES_BOLD}]*){_CLOSES_BOLD}", _bold, _TAG.sub(meaning, row))
    row = re.sub(f"[{_OPENS_BOLD}{_CLOSES_BOLD}]", "", row)  # its other half is in another row, or nowhere
    row = re.sub("  +", " ", row)
    return re.sub(f" ?{_BLOCK_EDGE}[ {_BLOCK_EDGE}]*", lambda _: line_break, row)


def _bold(found: re.Match[str]) -> str:
    return found[1] if "**" in found[1] else between_stars(found[1], "**")


def between_stars(words: str, stars: str) -> str:
    """Markdown's stars must touch their words, so spaces go outside."""
    inner = words.strip()
    return words.replace(inner, f"{stars}{inner}{stars}", 1) if inner else words


def without_entities(words: str) -> str:
    return re.sub(r"&#?\w{1,30};", lambda entity: unescape(entity[0]), words) if "&" in words else words
