"""Linked tables as a Tracery grammar."""

import re
from collections.abc import Sequence
from math import gcd

from rollbook.formats.model import LINK_MARK, Draft, Link
from rollbook.language import styles

MAX_RULES = 100_000


def grammar(drafts: Sequence[Draft], notes: list[str]) -> dict[str, list[str]]:
    """`origin` rolls the first of them, unless one is called that."""
    return {"origin": [f"#{drafts[0].key}#"]} | {draft.key: _rules(draft, notes) for draft in drafts}


def _rules(draft: Draft, notes: list[str]) -> list[str]:
    """Tracery's only weights are repeated rules. Where exact odds would take too many, each row keeps at least one."""
    common = gcd(*(int(row.weight) for row in draft.rows))
    weights = [int(row.weight) // common for row in draft.rows]
    if (total := sum(weights)) > max(MAX_RULES, len(weights)):
        weights = [max(1, round(weight * MAX_RULES / total)) for weight in weights]
        notes.append(f"The exact odds of '{draft.key}' need over {MAX_RULES:,} rules, so they were rounded to fit.")
    return [_rule(row.cells[0]) for row, weight in zip(draft.rows, weights, strict=True) for _ in range(weight)]


def _rule(text: str) -> str:
    literal = re.sub(r"[\\#\[\]]", r"\\\g<0>", styles.plain(text))
    return LINK_MARK.sub(lambda link: f"#{Link.inside(link[1]).key}#", literal)
