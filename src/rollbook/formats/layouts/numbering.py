"""The last step in reading tables from blocks: joining their pieces, and giving each its die."""

import re
from collections.abc import Sequence

from rollbook.dice.faces import OPEN, name_faces
from rollbook.errors import clip, refusal, worded
from rollbook.formats.layouts import cells, dice
from rollbook.formats.layouts.score import stated_dice
from rollbook.formats.model import Doubt, Draft, DraftRow, Reading, Remedy
from rollbook.formats.naming import name_of

_MODIFIER_RANGE = (-20, 40)


def continues(before: Draft, draft: Draft) -> bool:
    """Whether a table carries on the one before it, as when a page or a column breaks it in two."""
    last, first = before.rows[-1].span, draft.rows[0].span
    if not last or not first or len(before.columns) != len(draft.columns) or first[0] <= 1 or first > min(draft.spans):
        return False
    follows = first[0] == last[1] + 1 or (first[0] - last[1] in (5, 45) and last[1] % 10 == 6 and last[1] > 10)
    return follows and dice.dice_in(draft.die_header) in ([], dice.dice_in(before.die_header))


def number(reading: Reading, draft: Draft, mentioned: Sequence[str], told: str, candidate: int) -> None:
    """Give a table its die: the one that the user has `told`, or the one that fits."""
    if told:
        _use_told(draft, dice.tidy(told))
    elif draft.spans and not draft.die:
        stated = stated_dice(draft)
        choice = dice.choose(draft.spans, stated, mentioned)
        if not choice:
            weigh_by_ranges(draft)
            message = f"The numbers of '{clip(draft.title)}' fit no die, so each row is as likely as its range is wide."
            reading.note(draft.line, message, _how_to_name_a_die())
            return
        draft.die = choice.die
        modifier = dice.modifier_in(draft.die_header) or dice.modifier_in(draft.title)
        if modifier and stated and (faces := dice.faces_of(stated[0])):
            draft.die = stated[0]
            add_modifier(reading, draft, faces.values[0], *modifier)
            return
        if stated and draft.die not in stated:
            message = f"'{clip(draft.title)}' says {stated[0]}, but its rows fit {draft.die}, which was used."
            reading.note(draft.line, message, _how_to_name_a_die())
        elif not stated:
            draft.decisions.append("die from the words near it" if choice.is_named else "die from its ranges")
            if not choice.is_named and "-" in draft.die and draft.die not in ("d10-1", "d100-1"):
                skip = Remedy("skip", "", "Leave it out", candidate)
                draft.doubts.append(Doubt(f"No die is named for it, and only {draft.die} fits its numbers.", skip))
            if choice.is_named and choice.coverage < 1 and (own := dice.inferred(draft.spans)) not in ("", draft.die):
                words = f"Its die, {draft.die}, was found in the words near it, but its own numbers suggest {own}."
                draft.doubts.append(Doubt(words, Remedy("die", own, f"Use {own}", candidate)))
            if not choice.is_named and min(draft.spans)[0] == -OPEN and draft.die != "2d6":
                draft.doubts.append(Doubt(f"No die is named for it, and its ends are open, so {draft.die} is a guess."))
            if not choice.is_named and len(set(mentioned)) == 1 and len(draft.rows) > 3:
                _doubt_the_other_die(draft, mentioned[0], candidate)
        _allow_rows_beyond(reading, draft)


def _doubt_the_other_die(draft: Draft, die: str, candidate: int) -> None:
    """If the one die that is named near a table ends on its last row, the source may mean it, whatever the first row is."""
    faces = dice.faces_of(die)
    if faces and die != draft.die and not draft.doubts and faces.values[-1] == max(draft.spans)[1]:
        words = f"The words near it name {die}, but its numbers fit {draft.die}, which was used."
        draft.doubts.append(Doubt(words, Remedy("die", die, f"Use {die}", candidate)))


def _how_to_name_a_die() -> str:
    return worded(command="--die names another.", page="You can type another die for it.")


def _use_told(draft: Draft, die: str) -> None:
    faces = dice.faces_of(die)
    if not faces:
        raise refusal(f"'{clip(die)}' is not a die that a table can have.", "Dice look like d20, 2d6 or d66.")
    if not draft.spans:
        if len(faces.values) != len(draft.rows):
            message = f"'{clip(draft.title)}' has {len(draft.rows)} rows with no numbers, and {die} has {len(faces.values)} faces."
            raise refusal(message, "Leave its die out: Rollbook numbers such a table by itself.")
        draft.rows = [
            row._replace(span=(face, face), weight=1) for row, face in zip(draft.rows, faces.values, strict=True)
        ]
    draft.die = die


def add_modifier(reading: Reading, draft: Draft, lowest_face: int, sign: str, words: str) -> None:
    """Make what is added to the die an input, which starts where the first row does."""
    name = name_of(words)
    lowest_row = min(draft.spans)[0]
    default = max(0, lowest_row - lowest_face) if sign == "+" else 0
    lowest, highest = _MODIFIER_RANGE
    reading.inputs.setdefault(name, {"default": default, "min": lowest, "max": highest + default})
    draft.die = f"{draft.die} {sign} {name}"
    draft.title = re.sub(rf"(?i) ?[-+] ?(?:the |your |their )?{re.escape(words)}", "", draft.title)
    if draft.label.casefold().strip("+- ") == words.casefold():
        draft.label = ""
    draft.decisions.append(f"'{name}' is an input")
    _open_ends(draft, below=True, above=True)


def _open_ends(draft: Draft, below: bool, above: bool) -> None:
    rows = draft.rows = sorted(draft.rows, key=lambda row: row.span or (0, 0))
    if below and rows[0].span:
        rows[0] = rows[0]._replace(span=(-OPEN, rows[0].span[1]))
    if above and rows[-1].span and rows[-1].span[0] != -OPEN:
        rows[-1] = rows[-1]._replace(span=(rows[-1].span[0], OPEN))


def _allow_rows_beyond(reading: Reading, draft: Draft) -> None:
    """Open the end of a table whose rows go past its die, since only a modifier reaches those."""
    faces = dice.faces_of(draft.die)
    if not faces or draft.die in ("d66", "d666") or faces.dice.explodes:
        return
    lowest, highest = faces.values[0], faces.values[-1]
    beyond = [span for span in draft.spans if not faces.positions(span)]
    if beyond:
        how = worded(
            command="Roll it with --plus, or name another die with --die.",
            page="Roll it with a modifier, or type another die.",
        )
        reading.note(
            draft.line, f"In '{clip(draft.title)}', {draft.die} needs a modifier to reach {name_faces(beyond)}.", how
        )
    _open_ends(draft, below=min(draft.spans)[0] < lowest, above=max(high for _, high in draft.spans) > highest)


def weigh_by_ranges(draft: Draft) -> None:
    def width(row: DraftRow) -> float:
        faces = sum(high - low + 1 for low, high in row.spans if high - low < OPEN / 2)
        return min(cells.HEAVIEST, faces or 1)

    draft.rows = [row._replace(span=None, more_spans=(), weight=width(row)) for row in draft.rows]
    draft.die, draft.repeats = "", draft.repeats is not False
