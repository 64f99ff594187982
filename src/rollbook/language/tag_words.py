"""The words that tags are made of: names, keywords, and a name with its article and count."""

import re

from rollbook.dice.notation import Dice
from rollbook.language.parts import Ref

KEYWORDS = frozenset(("with", "without", "on", "plus", "minus", "mod", "-"))
KNOWN = "known-"  # starts the name of a thing that exists already
_PATH = re.compile(r"(?:[\w-]+/)?\w[\w-]*+(?:\.\w[\w-]*+)*")
MOST_WORDS_IN_A_COUNT = 20


def slug(name: str) -> str:
    """A name as it is looked up: letter case is ignored, and a space is a hyphen."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFC", name)
    return "-".join(name.casefold().split())


def folded(text: str) -> str:
    """A text as a search sees it: with no letter case, accents or apostrophes."""
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFKD", text)
    return re.sub("[\u0300-\u036f'’‘ʼ`]", "", text.casefold())


def holds_keyword(name: str) -> bool:
    """Whether a name, if it were typed with spaces, could be taken for more than a name."""
    return "---" in name or not KEYWORDS.isdisjoint(name.split("-"))


def without_memory(words: list[str]) -> tuple[list[str], str]:
    """The words before any closing `as NAME`, and that name."""
    if len(words) > 2 and words[-2].lower() == "as":
        return words[:-2], slug(words[-1])
    return words, ""


def ref_of(offset: int, words: list[str], number: Dice | None) -> Ref | None:
    """A name, with any `of` and article before it. `number` is the count that stood before these words."""
    capital = not number and bool(words) and words[0][0].isupper()
    different = bool(number) and len(words) > 1 and words[0].lower() == "of"
    if different:
        words = words[1:]
    article = ""
    if (different or not number) and len(words) > 1 and words[0].lower() in ("a", "an", "the"):
        article, words = "the" if words[0].lower() == "the" else "a", words[1:]
    path = slug(" ".join(words))
    if not _PATH.fullmatch(path):
        return None
    ref = Ref(offset, path)
    ref.article, ref.capital, ref.number, ref.different = article, capital, number, different
    return ref
