"""The last step in reading numbered tables: joining their pieces, and giving each its die."""

from rollbook.errors import clip
from rollbook.formats import infer_die
from rollbook.formats.model import Draft, Reading


def merge_and_number(reading: Reading) -> None:
    """Join each table that carries on the one before it, give each its die, and set aside those that have none."""
    joined: list[Draft] = []
    for draft in reading.drafts:
        if joined and _continues(joined[-1], draft):
            joined[-1].rows += draft.rows
        else:
            joined.append(draft)
    reading.drafts = []
    for draft in joined:
        _zero_as_ten(draft)
        if spans := [row.span for row in draft.rows if row.span]:
            draft.die = infer_die.choose(spans, draft.stated, draft.mentioned) or next(
                filter(infer_die.faces_of, draft.stated), ""
            )
            if not draft.die:
                reading.note(draft.line, f"Skipped '{clip(draft.title)}': its numbers are not the faces of any die.")
                continue
            if draft.stated and draft.die not in draft.stated:
                reading.note(
                    draft.line,
                    f"'{clip(draft.title)}' says {draft.stated[0]}, but its rows fit {draft.die}, which was used.",
                )
        reading.drafts.append(draft)


def _continues(before: Draft, draft: Draft) -> bool:
    last, first = before.rows[-1].span, draft.rows[0].span
    if not last or not first or len(before.columns) != len(draft.columns) or first[0] <= 1:
        return False
    return (
        first[0] - last[1] in (1, 5, 45)
        and (not draft.stated or draft.stated == before.stated)
        and (first[0] - last[1] == 1 or last[1] % 10 == 6)
    )


def _zero_as_ten(draft: Draft) -> None:
    if len(draft.rows) > 1 and draft.rows[-1].span == (0, 0) and (draft.rows[-2].span or (0, 0))[1] in (9, 99):
        top = (draft.rows[-2].span or (0, 0))[1] + 1
        draft.rows[-1] = draft.rows[-1]._replace(span=(top, top))
