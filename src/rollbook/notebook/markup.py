"""The little Markdown that Rollbook writes and reads inside a line: escapes, [[links]], bold and italic."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple
from urllib.parse import quote, unquote

from rollbook.errors import printable
from rollbook.language import styles
from rollbook.language.marks import unmarked
from rollbook.rolling.records import Piece, Words

# Only what Markdown or Obsidian would act on is escaped, so that a file still reads well as plain text.
_MARKUP = re.compile(
    r"[\\`*\[\]$]|(?<![^\W_])_|_(?![^\W_])|<(?=\S)|&(?=#?\w+;)|#(?=\S)|([=~%])(?=\1)|(?<=~)~|(?<==)=|(?<=%)%|(?<!\S)\^(?=\w)"
)
_BLOCK_START = re.compile(r"(?m)^( *+)(?:([-+>#=|])|(\d{1,9})([.)])(?= |$))")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_LINK_OR_NOT = re.compile(
    r"\\[!-/:-@\[-`{-~]|`[^`\n]{1,1000}+`"  # in which there are no links
    r"|\[\[(?P<target>[^\[\]|#\n\\]{0,500}+)(?P<place>#[^\[\]|\n\\]{0,500}+)?(?:(?P<bar>\\?\|)(?P<words>[^\[\]\n]{0,500}+))?\]\]"
    r"|\[(?P<text>[^\[\]\n]{0,500}+)\]\((?P<file>[^\s():#]{1,500})\.md(?P<heading>#[^\s()]{0,500}+)?\)"
)
_CHARACTER = re.compile(r"(?s)\\[!-/:-@\[-`{-~]|.")  # with its escape, if it has one
_LONGEST_COMPARED = 8000
_SAME_WORDS = 0.4  # the share of two texts that must match for one to be an edit of the other
_FENCE = re.compile(r"(?m)^ {0,3}(`{3,}+|~{3,}+)[^`\n]*$")
_BOLD, _ITALIC = (re.compile(rf"(?s){stars}(?=\S)(.{{1,2000}}?)(?<=\S){stars}") for stars in (r"\*\*", r"\*"))
_STAR, _LINK = "\ufde0", "\ufde1"  # stand for an escaped asterisk and for a link, while styles are read
OTHER_FILE = re.compile(r"(?i)\.(png|jpe?g|gif|webp|svg|bmp|avif|pdf|mp[34]|wav|ogg|webm|canvas|base)$")


class Link(NamedTuple):
    """A link to a note, as it stands in a text. `words` are shown in place of the note's name, if it has any."""

    start: int
    end: int
    target: str
    words: str
    place: str  # a heading or block in the note, with its #
    bar: str  # what parts the target from the words; empty in a link of Markdown's own, [words](file.md)

    def leading_to(self, target: str, words: str) -> str:
        if not self.bar:
            return f"[{words}]({quote(target)}.md{self.place})"
        return f"[[{target}{self.place}{self.bar}{words}]]" if words else f"[[{target}{self.place}]]"


def links_in(text: str) -> Iterator[Link]:
    if "[" not in text:
        return
    for start, end in _outside_code_blocks(text):
        for found in _LINK_OR_NOT.finditer(text, start, end):
            if found["file"]:
                yield Link(*found.span(), unquote(found["file"]), found["text"], found["heading"] or "", "")
            elif (target := (found["target"] or "").strip()) and not OTHER_FILE.search(target):
                yield Link(*found.span(), target, found["words"] or "", found["place"] or "", found["bar"] or "|")


def _outside_code_blocks(text: str) -> Iterator[tuple[int, int]]:
    start, opened_by = 0, ""
    for fence in _FENCE.finditer(text):
        if not opened_by:
            yield start, fence.start()
            opened_by = fence[1]
        elif fence[1].startswith(opened_by):
            start, opened_by = fence.end(), ""
    if not opened_by:
        yield start, len(text)


def with_links_changed(text: str, change: Callable[[Link], str | None]) -> str:
    """`change` gives what is to stand in a link's place, or None to leave it."""
    done, start = [], 0
    for link in links_in(text):
        if (new := change(link)) is not None:
            done += [text[start : link.start], new]
            start = link.end
    return "".join([*done, text[start:]])


def escaped(text: str) -> str:
    """Markdown that says exactly this text."""
    return _without_blocks(_MARKUP.sub(r"\\\g<0>", text))


def _without_blocks(source: str) -> str:
    return _BLOCK_START.sub(lambda found: f"{found[1]}{found[3] or ''}\\{found[2] or found[4]}", source)


def unescaped(source: str) -> str:
    return _ESCAPE.sub(r"\1", source) if "\\" in source else source


def escaped_but_for_links(typed: str) -> str:
    """A line of the GM's notes, in which double brackets are how a link is made."""
    done, start = [], 0
    for link in links_in(typed):
        if link.bar:
            done += [_MARKUP.sub(r"\\\g<0>", typed[start : link.start]), typed[link.start : link.end]]
            start = link.end
    return _without_blocks("".join([*done, _MARKUP.sub(r"\\\g<0>", typed[start:])]))


def edited(source: str, typed: str) -> str:
    """Markdown that says `typed`, where the GM was shown `source` without its escapes. Markup that they left stays markup."""
    escaped_anew = "\n".join(map(escaped_but_for_links, typed.split("\n")))
    if len(source) + len(typed) > _LONGEST_COMPARED:
        return escaped_anew
    old, new = (_CHARACTER.findall(text) for text in (source, escaped_anew))
    matcher = SequenceMatcher(None, [each[-1] for each in old], [each[-1] for each in new], autojunk=False)
    if matcher.ratio() < _SAME_WORDS:
        return escaped_anew
    for old_start, start, size in matcher.get_matching_blocks():
        new[start : start + size] = old[old_start : old_start + size]
    return "".join(new)


def can_be_in_a_link(words: str) -> bool:
    """Obsidian has no escapes inside a link, so some words would break it or be markup."""
    return not re.search(r"[\[\]|\\\n`*<$]|%%|==|~~", words)


def link_to(target: str, words: str = "") -> str:
    return f"[[{target}|{words}]]" if words not in ("", target) and can_be_in_a_link(words) else f"[[{target}]]"


def source_of(words: Words, link: Callable[[Piece], str | None]) -> str:
    """Words as Markdown. `link` writes the link for a piece that has one, or gives None if it is to be plain."""
    links, text = [], ""
    for piece in words:
        if written := link(piece._replace(text=styles.plain(piece.text))) if piece.link else None:
            links.append(written)
            opening, closing = (styles.BOLD_ON, styles.ITALIC_ON), (styles.BOLD_OFF, styles.ITALIC_OFF)
            text += "".join(mark for mark in piece.text if mark in opening) + _LINK
            text += "".join(mark for mark in piece.text if mark in closing)
        else:
            text += piece.text
    source = styles.as_typed(escaped(printable(text))).replace(
        f"!{_LINK}", f"\\!{_LINK}"
    )  # which would show the whole note
    written_links = iter(links)
    return re.sub(_LINK, lambda _: next(written_links), source)


def words_of(source: str, piece_for: Callable[[Link], Piece]) -> Words:
    """What some Markdown says."""
    source = unmarked(source)
    linked = iter([piece_for(link) for link in links_in(source)])
    text = with_links_changed(source, lambda link: _LINK)
    text = _ESCAPE.sub(lambda found: _STAR if found[1] == "*" else found[1], text)
    if "*" in text:
        text = _BOLD.sub(f"{styles.BOLD_ON}\\1{styles.BOLD_OFF}", text)
        text = _ITALIC.sub(f"{styles.ITALIC_ON}\\1{styles.ITALIC_OFF}", text)
    stretches = re.split(f"({_LINK})", text.replace(_STAR, "*"))
    return tuple(next(linked) if stretch == _LINK else Piece(stretch) for stretch in stretches if stretch)
