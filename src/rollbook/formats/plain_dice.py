"""Dice that are only written in a row, as in "2d6 geese". They stay words, unless the user would have them rolled."""

import re

from rollbook.errors import worded
from rollbook.formats.model import ANY_MARK, Draft, dice_mark

_DICE = re.compile(
    r"(?<![\w.+/-])(\d{0,2}d\d{1,3}(?: ?[-+] ?\d{0,2}d\d{1,3}| ?[-+] ?\d{1,3}(?![\w%])| ?[x×*] ?\d{1,4}(?:,000)?(?![\w,]\d))*)"
    r"(?![\w/]|[.,]\d)",
    re.IGNORECASE,
)
# These are dice for the table to roll later, and no number of anything.
_FOR_LATER = re.compile(
    r"(?i)\b(roll|rolls|rolling|reroll|re-roll|throw|on|an?|the|extra|additional|deals?|takes?)\W{0,2}$"
)
_IN_A_STAT_LINE = re.compile(r"\b(HD|AC|HP|hp|THAC0|ATK|Atk|Att)\b[^.;)]*$")
_NO_COUNT = re.compile(r"(?i)\W{0,2}((\w+ )?(damage|dmg)\b|(die|dice|table|roll|check|save|test|hd)\b)")


def _counts(text: str) -> list[re.Match[str]]:
    hidden = ANY_MARK.sub(lambda mark: "_" * len(mark[0]), text)
    return [
        found
        for found in _DICE.finditer(hidden)
        if not _FOR_LATER.search(hidden[max(0, found.start() - 20) : found.start()])
        and not _NO_COUNT.match(hidden, found.end())
        and not _is_a_label(hidden, found)
        and not _IN_A_STAT_LINE.search(hidden[max(0, found.start() - 80) : found.start()])
    ]


def _is_a_label(text: str, found: re.Match[str]) -> bool:
    """As in "Sword (1d8)", or in "room D12" with no word after it."""
    before, after = text[: found.start()], text[found.end() :]
    is_in_brackets = before.endswith("(") and after.startswith(")")
    if found[0].startswith("D") and before.strip():
        return is_in_brackets or not after.strip(" .,")
    return is_in_brackets


def _rolled(text: str) -> str:
    for found in reversed(_counts(text)):
        formula = re.sub("[xX×]", "*", found[1].replace(",", "")).lower()
        text = text[: found.start()] + dice_mark(formula) + text[found.end() :]
    return text


def offer_or_roll(draft: Draft, rolls_dice: bool) -> None:
    if not any(_DICE.search(cell) and _counts(cell) for row in draft.rows for cell in row.cells):
        return
    if rolls_dice:
        draft.rows = [row._replace(cells=list(map(_rolled, row.cells))) for row in draft.rows]
        draft.decisions.append("dice in its rows are rolled")
    else:
        draft.decisions.append(
            "dice in its rows stay words"
            + worded(command=" (--roll-dice rolls them)", page=" (a tick below rolls them)")
        )
