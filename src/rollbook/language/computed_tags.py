"""Reading the tags that hold a sum or choose their row: `<price * 10>`, `<(n) goblin>`, `<beast with forest plus 2>`."""

import re
from contextlib import suppress
from itertools import pairwise

from rollbook.dice.notation import Dice
from rollbook.dice.sums import could_be_sum, parse_sum
from rollbook.errors import RollbookError, refusal
from rollbook.language.parts import Parts, Ref, Selection, Sum, Tag
from rollbook.language.tag_words import MOST_WORDS_IN_A_COUNT, ref_of, slug, without_memory

_CLAUSES = ("with", "without", "on", "plus", "minus")
_INNER_TAG = "\0"  # stands for a tag inside this one, among its words


def computed_tag(offset: int, body: Parts) -> Ref | Sum | None:
    inner_tags = [part for part in body if not isinstance(part, str)]
    typed = "".join(part.replace(_INNER_TAG, "") if isinstance(part, str) else _INNER_TAG for part in body)
    words, remember = without_memory(typed.split())
    starts = [position for position, word in enumerate(words) if position and word.lower() in _CLAUSES]
    head = words[: starts[0]] if starts else words
    if _INNER_TAG in "".join([*head, remember]):
        return None
    if not starts and (whole_sum := _sum(offset, " ".join(head), remember)):
        return whole_sum
    ref = _counted_ref(offset, head)
    if not ref:
        if not starts and could_be_sum(" ".join(head)):
            parse_sum(" ".join(head))  # meant as a sum: say what is wrong with it
        return None
    ref.remember = remember
    if starts:
        ref.selection = Selection()
        for start, end in pairwise([*starts, len(words)]):
            _add_clause(ref.selection, words[start].lower(), " ".join(words[start + 1 : end]), inner_tags)
    return ref


def _sum(offset: int, typed: str, remember: str) -> Sum | None:
    forms = re.fullmatch(r"(.*\))((?:\.\w+)+)", typed)
    dice = _sum_or_none(forms[1] if forms else typed)
    return Sum(offset, dice, remember, tuple(forms[2].lower().split(".")[1:]) if forms else ()) if dice else None


def _sum_or_none(typed: str) -> Dice | None:
    with suppress(RollbookError):
        return parse_sum(typed) if could_be_sum(typed) else None
    return None


def _counted_ref(offset: int, words: list[str]) -> Ref | None:
    for split in range(min(len(words) - 1, MOST_WORDS_IN_A_COUNT), 0, -1):
        if number := _sum_or_none(" ".join(words[:split])):
            return ref_of(offset, words[split:], number)
    return ref_of(offset, words, None)


def _add_clause(selection: Selection, keyword: str, typed: str, inner_tags: list[Tag]) -> None:
    if not typed:
        raise refusal(
            f"This tag has nothing after '{keyword}'.", "Finish it, as in <beast with forest> or <reaction plus 2>."
        )
    if keyword == "with":
        selection.wanted += [_row_tags(group, inner_tags) for group in re.split(r"(?i) and ", typed)]
    elif keyword == "without":
        selection.unwanted += _row_tags(re.sub(r"(?i) and ", ",", typed), inner_tags)
    elif selection.on or selection.modifier:
        raise refusal(
            "This tag has more than one of 'on', 'plus' and 'minus'.", "Put it all in one sum: plus bonus - 1."
        )
    elif _INNER_TAG in typed:
        raise refusal(
            f"A tag cannot stand inside the sum after '{keyword}'.", "Write its name or dice with no brackets."
        )
    elif keyword == "on":
        selection.on = parse_sum(typed)
    else:
        selection.modifier, selection.subtracts = parse_sum(typed), keyword == "minus"


def _row_tags(typed: str, inner_tags: list[Tag]) -> list[Parts]:
    """Row tags with commas or `or` between them. Each takes any tags that stand inside it from `inner_tags`."""
    found: list[Parts] = []
    for word in filter(None, map(str.strip, re.split(r"(?i),| or ", typed))):
        if _INNER_TAG in word:
            pieces = re.split(f"({_INNER_TAG})", word)
            found.append(tuple(inner_tags.pop(0) if piece == _INNER_TAG else piece for piece in pieces if piece))
        else:
            found.append((slug(word),))
    return found
