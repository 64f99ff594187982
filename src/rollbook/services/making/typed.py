"""What someone types in a box, as a pack holds it."""

import re
from unicodedata import normalize

from rollbook.dice.notation import reads_as_dice
from rollbook.errors import refusal
from rollbook.language import tags
from rollbook.language.parts import Ref
from rollbook.language.tag_words import slug

_LONGEST_NAME = 80


def as_stored(typed: str) -> str:
    """A `<` that is never closed, as in "I <3 you", starts no tag, so it is marked as a plain one."""
    pieces = re.split(r"(\\[<>\\|]|<(?=[^\s=])|>)", typed)
    unclosed: list[int] = []
    for position in range(1, len(pieces), 2):
        if pieces[position] == "<":
            unclosed.append(position)
        elif pieces[position] == ">" and unclosed:
            unclosed.pop()
    for position in unclosed:
        pieces[position] = "\\<"
    return "".join(pieces)


def as_typed(stored: str) -> str:
    """What to show in a box, so that saving it unchanged changes nothing."""
    unmarked = stored.replace("\\<", "<")
    return unmarked if as_stored(unmarked) == stored else stored


def name_for(title: str, kind: str) -> str:
    """The name by which tags will know something: its title's words, and its `kind` if those would read as dice."""
    if not title.strip():
        raise refusal(f"Give the {kind} a name.")
    if len(title) > _LONGEST_NAME:
        raise refusal(f"That name is over the limit of {_LONGEST_NAME} characters.", "Shorten it.")
    name = "-".join(re.findall(r"\w+", re.sub("['’]", "", slug(normalize("NFC", title)))))
    parts = tags.parse(f"<{name}>").parts
    is_a_name = len(parts) == 1 and isinstance(parts[0], Ref) and parts[0].name == name and not reads_as_dice(name)
    return name if is_a_name else f"{kind}-{name}".rstrip("-")
