"""The names of notes, and of their files."""

import re
from collections.abc import Callable
from itertools import count

from rollbook.errors import clip, printable, refusal
from rollbook.language.marks import unmarked

LONGEST_NAME = 200
_LONGEST_STEM_BYTES = 120
_WORDS_OF_A_NAME = 10
_LOOSE_END = r"(?i)(?<=.{12}),.*$|( (an?|the|and|or|but|so|of|to|for|in|on|at|by|with|from|that|who|is|are|has|its|their|your))+$"
_DEVICE = r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))"


def tidy(name: str) -> str:
    """A name on one line, with nothing in it that cannot be seen."""
    return _composed(printable(" ".join(unmarked(name).split())))


def checked(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise refusal("A name cannot be empty.", "Type a word or two.")
    if len(name) > LONGEST_NAME:
        raise refusal(f"'{clip(name)}' is over the limit of {LONGEST_NAME} characters in a name.", "Shorten it.")
    return name


def key(name: str) -> str:
    """What two names share if they are the same name. Many disks ignore letter case, so it does too."""
    return _composed(" ".join(name.split()).casefold())


def last_step(target: str) -> str:
    """What all the ways of writing a link to one file share."""
    return key(target).rpartition("/")[2].replace(".md", "")


def _composed(text: str) -> str:
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFC", text)


def file_stem(name: str) -> str:
    """A name, less what Obsidian or Windows forbids in that of a file, and what would end a link to it."""
    stem = re.sub(r'[:*?"<>#^\[\]`]|%(?=%)', "", re.sub(r"[/\\|]", "-", name))
    stem = " ".join(stem.split()).encode(errors="replace")[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". ")
    return re.sub(_DEVICE, r"\g<0>_", stem) or "Note"


def numbered(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name, or if that is taken, the first of "NAME 2", "NAME 3" and so on that is not."""
    if not is_taken(name):
        return name
    return next(candidate for number in count(2) if not is_taken(candidate := f"{name} {number}"))


def from_words(text: str) -> str:
    """A name for a result that has none: how it begins. "Wren: A bell rings" is not named for Wren."""
    first_sentence = re.split(r"(?<=[^\W\d_]{4})(?:[.!?;](?:\s|$)|:(?:\s(?![A-Z(])|$))|\n", text.strip()[:1000])[0]
    words = first_sentence.split()
    name = " ".join(words[:_WORDS_OF_A_NAME])[:80]
    if len(words) > _WORDS_OF_A_NAME:
        name = re.sub(_LOOSE_END, "", name)
    return name.strip(" ,.;:!?")
