"""Linked tables as a Tracery grammar."""

import re
from collections.abc import Sequence
from math import gcd

from rollbook.errors import refusal
from rollbook.formats.model import LINK_MARK, Draft, Link
from rollbook.language import styles

MAX_RULES = 100_000


def grammar(drafts: Sequence[Draft]) -> dict[str, list[str]]:
    """`origin` rolls the first of them, unless one is called that."""
    return {"origin": [f"#{drafts[0].key}#"]} | {draft.key: _rules(draft) for draft in drafts}


def _rules(draft: Draft) -> list[str]:
    """Tracery's only weights are repeated rules."""
    weights = [int(row.weight) for row in draft.rows]
    common = gcd(*weights)
    if sum(weights) // common > MAX_RULES:
        raise refusal(
            f"The exact odds of '{draft.key}' are over the limit of {MAX_RULES:,} Tracery rules.",
            "Use simpler weights.",
        )
    return [
        _rule(row.cells[0]) for row, weight in zip(draft.rows, weights, strict=True) for _ in range(weight // common)
    ]


def _rule(text: str) -> str:
    literal = re.sub(r"[\\#\[\]]", r"\\\g<0>", styles.plain(text))
    return LINK_MARK.sub(lambda link: f"#{Link.inside(link[1]).key}#", literal)
