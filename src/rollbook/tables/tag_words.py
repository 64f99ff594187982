"""Reading the words inside a tag: a name with its article, count and forms, or dice."""

import re
from collections.abc import Container

from rollbook.dice.notation import Dice, reads_as_dice
from rollbook.dice.notation import parse as parse_dice
from rollbook.errors import RollbookError
from rollbook.tables.parts import Parts, Ref, Sum

KEYWORDS = frozenset(("with", "without", "on", "plus", "minus", "mod", "-"))
_PATH = re.compile(r"(?:[\w-]+/)?\w[\w-]*+(?:\.\w[\w-]*+)*")
_MOST_WORDS_IN_A_COUNT = 20


def slug(name: str) -> str:
    """A name as it is looked up: letter case is ignored, and a space is a hyphen."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFC", name)
    return "-".join(name.casefold().split())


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


class WordReader:
    """Reads tags. Each phrase that it took for more than a name, since it is not among `literal_names`, joins `phrases`."""

    def __init__(self, literal_names: Container[str], phrases: set[str]) -> None:
        self.literal_names = literal_names
        self.phrases = phrases

    def read(self, offset: int, body: Parts) -> Ref | Sum | None:
        plain: Ref | Sum | None = None
        error = None
        if len(body) == 1 and isinstance(body[0], str):
            words = body[0].split()
            try:
                plain = _plain_tag(offset, words)
            except RollbookError as raised:
                error = raised
            if plain and not self._may_say_more(plain, words):
                return plain
        from rollbook.tables.computed_tags import computed_tag

        try:
            computed = computed_tag(offset, body)
        except RollbookError:
            if not plain:
                raise
            computed = None
        if error and not computed:
            raise error
        return computed or plain

    def _may_say_more(self, plain: Ref | Sum, words: list[str]) -> bool:
        if isinstance(plain, Sum):
            return False
        if "/" in plain.name and reads_as_dice(plain.name.partition("/")[2]):  # `price/2` can be no table's id
            return True
        if KEYWORDS.isdisjoint(map(str.lower, words)):
            return False
        phrases = [name for name in (plain.name, *plain.steps) if holds_keyword(name)]
        self.phrases.update(phrases)
        return not all(phrase in self.literal_names for phrase in phrases)


def _plain_tag(offset: int, words: list[str]) -> Ref | Sum | None:
    """A tag that has no sum and does not choose its row."""
    words, remember = without_memory(words)
    if reads_as_dice(" ".join(words)):
        return Sum(offset, parse_dice(" ".join(words)), remember)
    number = None
    for split in range(min(len(words) - 1, _MOST_WORDS_IN_A_COUNT), 0, -1):
        if reads_as_dice(" ".join(words[:split])):
            number, words = parse_dice(" ".join(words[:split])), words[split:]
            break
    if ref := ref_of(offset, words, number):
        ref.remember = remember
    return ref
