"""What a user may give for a pack's input."""

from rollbook.errors import clip, did_you_mean, refusal
from rollbook.language import english
from rollbook.language.marks import unmarked
from rollbook.language.model import Input
from rollbook.language.tag_words import slug
from rollbook.language.values import whole_number

NO_BOUND = -(10**15)  # the lowest of a number input that has no range


def allowed_words(asked: Input) -> str:
    """What an input takes, as in "a whole number from 1 to 10"."""
    if asked.choices:
        return english.listed(asked.choices, "or")
    if asked.lowest is not None and asked.highest is not None:
        return f"a whole number from {asked.lowest} to {asked.highest}"
    if asked.lowest is not None:
        return "a whole number" if asked.lowest == NO_BOUND else f"a whole number, {asked.lowest} or more"
    return "any text" if asked.highest is None else f"a whole number, {asked.highest} or less"


def checked(asked: Input, typed: str) -> str:
    """The value as the pack spells it, refused if the input does not take it."""
    if asked.choices:
        for choice in asked.choices:
            if slug(choice) == slug(typed):
                return choice
    elif not asked.is_number:
        return unmarked(typed)
    elif (number := whole_number(typed)) is not None:
        too_low = asked.lowest is not None and number < asked.lowest
        too_high = asked.highest is not None and number > asked.highest
        if not too_low and not too_high:
            return str(number)
    hint = did_you_mean(typed, asked.choices, f"It takes {clip(allowed_words(asked), 300)}.")
    raise refusal(f"'{asked.name}' cannot be '{clip(typed)}'.", hint)
