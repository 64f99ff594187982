"""Names and words that are typed during a game."""

from collections.abc import Sequence

from rollbook.errors import clip, did_you_mean, refusal

MAX_TYPED = 10_000
_MOST_LISTED = 30


def required(text: str, what: str) -> str:
    if not text.strip():
        raise refusal(f"The {what} is empty.", "Type a few words.")
    if len(text) > MAX_TYPED:
        raise refusal(f"The {what} is over the limit of {MAX_TYPED:,} characters.", "Shorten it.")
    return text.strip()


def find_name(typed: str, names: Sequence[str], what: str) -> int:
    """The position of the name that was meant: all of it, or a start or some words that only one has, in any letter case."""
    wanted = typed.strip().casefold()
    folded = [name.casefold() for name in names]
    found = [position for position, name in enumerate(folded) if name == wanted]
    if wanted and not found:
        found = [position for position, name in enumerate(folded) if name.startswith(wanted)]
    if wanted and not found:
        found = [position for position, name in enumerate(folded) if set(wanted.split()) <= set(name.split())]
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(names[position] for position in found)
        raise refusal(f"'{typed}' could be more than one {what}.", f"Say which: {choices}.")
    hint = did_you_mean(typed, names, f"Choose from: {', '.join(names[:_MOST_LISTED]) or 'there are none'}.")
    raise refusal(f"There is no {what} called '{clip(typed)}'.", hint)


def require_distinct(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise refusal(f"Two are called '{clip(name)}'.", "Give each a different name.")
        seen.add(name.casefold())
