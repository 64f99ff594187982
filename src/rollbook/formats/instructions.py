"""Rows that tell a reader what to roll next, such as "Roll twice", made into rows that do it."""

import re
from collections.abc import Sequence

from rollbook.errors import clip
from rollbook.formats import plain_dice, references
from rollbook.formats.model import LINK_MARK, THIS_TABLE, Draft, Link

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
_LONGEST = 300


def follow(drafts: Sequence[Draft], rolls_dice: bool) -> None:
    tables = references.by_key(drafts)
    for draft in drafts:
        if not draft.tagged and not draft.is_generator:
            _follow_in(draft)
            references.follow(draft, tables)
            plain_dice.offer_or_roll(draft, rolls_dice)


def _follow_in(draft: Draft) -> None:
    changes = {}
    for position, row in enumerate(draft.rows):
        text = row.cells[0]
        is_candidate = len(text) <= _LONGEST and "oll" in text.lower() and not LINK_MARK.search(text)
        if is_candidate and (working := _rolling_again(text)):
            changes[position] = working
    if len(changes) < len(draft.rows):
        for position, working in changes.items():
            row = draft.rows[position]
            draft.decisions.append(f"'{clip(row.cells[0], 100)}' rolls by itself")
            draft.rows[position] = row._replace(cells=[working, *row.cells[1:]])


def _rolling_again(text: str) -> str:
    found = _ROLL_AGAIN.search(text)
    if not found:
        return ""
    word = (found[1] or "again").split()[0].lower()
    link = Link(THIS_TABLE, text, times=str(references.TIMES.get(word, word))).mark
    before, after = text[: found.start()], text[found.end() :]
    if not _AS_USUAL.fullmatch(after[:100]):
        is_own_sentence = not before and after[:1] in ".;" and "table" in found[0]
        return f"{text.rstrip('.')}: {link}" if is_own_sentence else ""
    if not before.strip("([ "):
        return link
    is_set_apart = bool(found[1]) and re.search(r"([(.,;:–—-]|\b(and|then)) *$", before)
    return f"{text.rstrip('.')}: {link}" if is_set_apart else ""
