"""The article "a" or "an", before words that may not be known until they are rolled."""

import re
from collections.abc import Callable

from rollbook.language import english

# Each stands for its article until the text after it has been translated.
ARTICLE, CAPITAL_ARTICLE = "\ufde5", "\ufde4"
_TOKEN = re.compile(r"\\.|\*\*|.", re.DOTALL)
_PLAIN_TAG = re.compile(r"<(?!d\d)([a-z][\w.-]*(?: as [\w-]+)?)>")


def with_articles(said: str, spare_name: Callable[[], str], report: Callable[[str], None]) -> str:
    """A translated text with its articles made to agree. `spare_name` gives one under which to remember a word."""
    for mark in reversed(list(re.finditer(f"[{ARTICLE}{CAPITAL_ARTICLE}]", said))):
        article = "a" if mark[0] == ARTICLE else "A"
        before, after = said[: mark.start()], said[mark.end() :].lstrip(" ")
        if not after:
            report("An 'a' or 'an' comes at the end of its text, so it is always 'a'.")
            said = before + article + said[mark.end() :]
        elif not re.match(r"\W*?(?<!\\)<", after):
            said = f"{before}{article}{english.article_for(after)[1:]} {after}"
        elif plain := _PLAIN_TAG.match(after):
            said = f"{before}<{article} {plain[1]}>{after[plain.end() :]}"
        else:
            (word, rest), name = _first_word(after), spare_name()
            said = f"{before}<let {name} be {word}><{article} {name}>{rest}"
    return said


def _first_word(text: str) -> tuple[str, str]:
    """A text up to its first space that is outside tags and bold, ready to stand in a tag; and the rest."""
    word, depth, is_bold = "", 0, False
    for token in _TOKEN.finditer(text):
        mark = token[0]
        opens_a_tag = mark == "<" and not re.match(r"[\s=]", text[token.end() : token.end() + 1])
        if not depth and not opens_a_tag and (mark in ("|", "<", ">") or (mark.isspace() and not is_bold)):
            return word, text[token.start() :]
        if opens_a_tag:
            depth += 1
        elif mark == ">":
            depth -= 1
        elif mark == "**" and not depth:
            is_bold = not is_bold
        word += mark
    return word, ""
