"""Markdown tables for Obsidian's Dice Roller."""

import re
from collections.abc import Iterator, Sequence

from rollbook.dice.faces import write_span
from rollbook.formats.model import ANY_MARK, Draft, Link
from rollbook.formats.naming import Namer
from rollbook.formats.writers.dialects import DiceRoller
from rollbook.formats.writers.spelling import DiceSpeller
from rollbook.language import styles


def write(drafts: Sequence[Draft], credits: Sequence[str], note: str, notes: list[str]) -> str:
    """`note` is the file's name in the vault, which its links must give."""
    writer = _Writer(drafts, note, notes)
    lines = [line for draft in drafts for line in writer.table(draft)]
    return "\n".join([*lines, *(f"*{_escaped(credit)}*\n" for credit in credits)])


def linkable(name: str) -> str:
    """A note's name without what a link in a piece of code cannot hold."""
    return " ".join(re.sub(r"[\[\]|#^`:\\]|%%+", " ", name).split()) or "Tables"


def _escaped(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#$^]|(?<==)=|(?<=%)%", r"\\\g<0>", words).replace("\n", "<br>")


class _Writer:
    def __init__(self, drafts: Sequence[Draft], note: str, notes: list[str]) -> None:
        self.note = note
        self.dice = DiceSpeller(DiceRoller(), notes)
        namer = Namer()  # a block id has only Latin letters, digits and hyphens
        self.block_ids = {draft.key: namer.take(re.sub(r"[^a-z0-9]+", "-", draft.key)) for draft in drafts}

    def table(self, draft: Draft) -> Iterator[str]:
        """A lookup gives only its second column, so that holds a row's columns too."""
        has_tags = any(row.tags for row in draft.rows)
        die = (
            f"1{draft.die.removeprefix('1')}%" if draft.die.endswith(("d66", "d666")) else self.dice.formula(draft.die)
        )
        yield f"## {_escaped(draft.title)}\n"
        if draft.description:
            yield f"{_escaped(draft.description)}\n"
        yield f"| dice: {die or draft.die} | Result |" + (" Tags |" if has_tags else "")
        yield "|---|---|" + ("---|" if has_tags else "")
        for row in draft.rows:
            tags = f" {_escaped(', '.join(row.tags))} |" if has_tags else ""
            yield f"| {write_span(row.span or (0, 0))} | {self._text(draft.one_text(row))} |{tags}"
        yield f"\n^{self.block_ids[draft.key]}\n"

    def _text(self, text: str) -> str:
        return styles.rendered(text, self._with_marks, ("**", "**"), ("*", "*"))

    def _with_marks(self, text: str) -> str:
        pieces, at = [], 0
        for mark in ANY_MARK.finditer(text):
            pieces.append(_escaped(text[at : mark.start()]))
            if mark[2] is not None:
                pieces.append(f"`dice: [[{self.note}#^{self.block_ids[Link.inside(mark[2]).key]}]]`")
            else:
                formula = self.dice.formula(mark[1])
                pieces.append(f"`dice: {formula}`" if formula else _escaped(mark[1]))
            at = mark.end()
        return re.sub(
            r"``(?=dice)", "`\u200b`", "".join([*pieces, _escaped(text[at:])])
        )  # or they would be one piece of code
