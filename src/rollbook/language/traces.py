"""Unseen marks that say where a text names a thing, and that it tells a secret.

They are put on a field's words as it is rolled, and go wherever those words go. So a thing called Rose is never
mistaken for a rose, and a sentence that was built from a secret field is known to be secret too.
A mention is the thing's number in binary, then its name, then an end mark.
"""

import re
from collections.abc import Iterator

from rollbook.language import english
from rollbook.language.styles import TRACES

_ZERO, _ONE, _END, _SECRET = tuple(TRACES)
_REMOVED = str.maketrans("", "", TRACES)
_AS_MARKS, _AS_DIGITS = str.maketrans("01", _ZERO + _ONE), str.maketrans(_ZERO + _ONE, "01")
_MENTION = f"([{_ZERO}{_ONE}]++)([^{_ZERO}{_ONE}{_END}]*+){_END}"


def is_traced(text: str) -> bool:
    return _END in text or _SECRET in text


def untraced(text: str) -> str:
    return text if text.isascii() else text.translate(_REMOVED)


def _around(text: str, before: str, after: str = "") -> str:
    """Marks go inside any spaces at the ends, and never on nothing, so that a text is as empty as it was."""
    words = text.strip()
    return text.replace(words, f"{before}{words}{after}", 1) if words else text


def mention(number: int, name: str) -> str:
    """A name, marked as that of one thing. Any other thing that it was made from is forgotten."""
    marked = _around(untraced(name), f"{number:b}".translate(_AS_MARKS), _END)
    return secret(marked) if is_secret(name) else marked


def secret(text: str) -> str:
    return text if is_secret(text) else _around(text, _SECRET)


def is_secret(text: str) -> bool:
    return _SECRET in text


def pieces(text: str) -> Iterator[tuple[str, int | None]]:
    """Each stretch of words, with the number of the thing that it names, if it names one."""
    start = 0
    for found in re.finditer(_MENTION, text) if _END in text else ():
        if before := untraced(text[start : found.start()]):
            yield before, None
        yield untraced(found[2]), int(found[1].translate(_AS_DIGITS), 2)
        start = found.end()
    if rest := untraced(text[start:]):
        yield rest, None


def like(traced: str, reshaped: str) -> str:
    """A text that was made from the words of a traced one, such as its plural, with the same traces."""
    done, rest = [], reshaped
    for name, number in pieces(traced):
        if number is None:
            continue
        article, noun = english.split_article(name)
        pattern = f"({article} )?{re.escape(noun)}" if article else re.escape(noun)
        if found := re.search(rf"(?i)(?<!\w){pattern}", rest):
            done += [rest[: found.start()], mention(number, found[0])]
            rest = rest[found.end() :]
    text = "".join([*done, rest])
    return secret(text) if is_secret(traced) else text
