"""Markdown tables for Obsidian's Dice Roller."""

import re
from collections.abc import Iterator, Sequence

from rollbook.dice.faces import write_span
from rollbook.formats.model import DICE_MARK, Draft


def escaped(words: str) -> str:
    inert = re.sub(r"[\\`*_\[\]<>|&~#$^]|(?<==)=|(?<=%)%", r"\\\g<0>", words).replace("\n", "<br>")
    return DICE_MARK.sub(lambda match: f"`dice: {_die(match[1].replace(chr(92), ''))}`", inert)


def _die(die: str) -> str:
    die = re.sub(r"d(666?)\b", r"d\1%", die.replace("d%", "d100"))
    return re.sub(r"(?<![\dF%!])d(?=[\dF])", "1d", die)


def _table(draft: Draft) -> Iterator[str]:
    yield f"## {escaped(draft.title)}\n"
    yield f"| {' | '.join([f'dice: {_die(draft.die)}', 'Result', *map(escaped, draft.columns)])} |"
    yield "|---" * (2 + len(draft.columns)) + "|"
    for row in draft.rows:
        yield f"| {' | '.join([write_span(row.span or (0, 0)), *map(escaped, row.cells)])} |"
    yield f"\n^{re.sub(r'[^a-z0-9]+', '-', draft.key)}\n"


def write(drafts: Sequence[Draft]) -> str:
    return "\n".join(line for draft in drafts for line in _table(draft))
