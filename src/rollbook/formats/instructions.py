"""Rows that tell a reader what to roll next, such as "Roll twice", made into rows that do it."""

import re
from collections.abc import Sequence

from rollbook.errors import clip
from rollbook.formats import plain_dice
from rollbook.formats.layouts.dice import without_dice
from rollbook.formats.model import LINK_MARK, THIS_TABLE, Draft, Link

_TIMES = {"again": 1, "once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_HOW_OFTEN = r"(twice|thrice|(?:two|three|four|five|[2-9]|\d?d\d)(?: more)? times|again|once more)"
_ROLL_AGAIN = re.compile(
    rf"(?:roll|re-?roll)(?: again)?(?: on this table)? {_HOW_OFTEN}(?: more| again)?(?: on (?:this|the same) (?:table|chart|list))?"
    r"|re-?roll",
    re.IGNORECASE,
)
# What such a row often adds, and a "roll twice" does by itself.
_AS_USUAL = re.compile(
    r"\W*((and |but )?(ignor|re-?roll|combin|keep|us|tak|appl|disregard)\w*( (and|any|all|both|the|this|that|these|them|of|further"
    r"|same|rolls?|results?|duplicates?|repeats?|entry|row|above|over|or|higher|again|if|rolled|it|comes|up|[\d–+-]+s?)\b)*\W*)*",
    re.IGNORECASE,
)
_ROLL_ON = re.compile(
    r"roll (?:once )?on (?:the )?[\"“']?(.+?)[\"”']?(?: (?:table|chart|list))?(?: (?:below|above|instead))?\.?",
    re.IGNORECASE,
)
_LONGEST = 300


def follow(drafts: Sequence[Draft], rolls_dice: bool) -> None:
    titles = {without_dice(draft.title).casefold().removesuffix(" table"): draft.title for draft in drafts}
    for draft in drafts:
        if not draft.tagged and not draft.is_generator:
            _follow_in(draft, titles)
            plain_dice.offer_or_roll(draft, rolls_dice)


def _follow_in(draft: Draft, titles: dict[str, str]) -> None:
    changes = {}
    for position, row in enumerate(draft.rows):
        text = row.cells[0]
        is_candidate = len(text) <= _LONGEST and "oll" in text.lower() and not LINK_MARK.search(text)
        if is_candidate and (working := _rolling_again(text) or _rolling_another(text, draft, titles)):
            changes[position] = working
    if len(changes) < len(draft.rows) or not any(THIS_TABLE in text for text in changes.values()):
        for position, working in changes.items():
            row = draft.rows[position]
            draft.decisions.append(f"'{clip(row.cells[0], 100)}' rolls by itself")
            draft.rows[position] = row._replace(cells=[working, *row.cells[1:]])


def _rolling_again(text: str) -> str:
    found = _ROLL_AGAIN.search(text)
    if not found:
        return ""
    word = (found[1] or "again").split()[0].lower()
    link = Link(THIS_TABLE, text, times=str(_TIMES.get(word, word))).mark
    before, after = text[: found.start()], text[found.end() :]
    if not _AS_USUAL.fullmatch(after[:100]):
        is_own_sentence = not before and after[:1] in ".;" and "table" in found[0]
        return f"{text.rstrip('.')}: {link}" if is_own_sentence else ""
    if not before.strip("([ "):
        return link
    is_set_apart = bool(found[1]) and re.search(r"([(.,;:–—-]|\b(and|then)) *$", before)
    return f"{text.rstrip('.')}: {link}" if is_set_apart else ""


def _rolling_another(text: str, draft: Draft, titles: dict[str, str]) -> str:
    found = _ROLL_ON.fullmatch(text)
    title = titles.get(found[1].casefold()) if found else None
    return Link("", title).mark if title and title != draft.title else ""
