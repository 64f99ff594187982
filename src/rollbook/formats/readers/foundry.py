"""Foundry VTT RollTables, in every shape up to v13."""

import json
import re
from collections.abc import Sequence
from html.parser import HTMLParser
from itertools import pairwise
from typing import Any

from rollbook.dice.faces import Span
from rollbook.errors import clip
from rollbook.formats.layouts import dice, numbering
from rollbook.formats.layouts.cells import HEAVIEST, LIGHTEST, span_of, weight_of
from rollbook.formats.model import LINK_MARK, Draft, DraftRow, Link, Reading, dice_mark, without_marks

_ENRICHED = re.compile(
    r"\[\[([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]\](?:\{([^{}]*)\})?|[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?"
)
_MODIFIER = r"(?:(?:[kd][hl]?|rr?|xo?|cs|min|max)[<>=]*+\d*+)"
_POOL = rf"\d*d(?:\d+|%|f\b){_MODIFIER}*"
_FORMULA = re.compile(rf"(?:floor\(|[-+*/()\s]|\d++(?!d))*+{_POOL}(?:{_POOL}|floor\(|[-+*/()\d\s])*", re.IGNORECASE)
_RESULT_KEYS = frozenset(("text", "name", "description", "documentUuid", "documentId", "resultId"))
_MOST_JOINED = 1000
_BREAKS = ("p", "br", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "blockquote")


def tables_in(data: Any) -> list[dict[str, Any]]:
    """The tables of an export, a list of them, or a compendium that wraps such a list."""
    if isinstance(data, dict) and not _is_table(data):
        data = next((data[key] for key in ("tables", "entries", "items") if isinstance(data.get(key), list)), [])
    return list(filter(_is_table, data if isinstance(data, list) else [data]))


def _is_table(data: Any) -> bool:
    results = data.get("results") if isinstance(data, dict) else None
    return isinstance(results, list) and (
        any(isinstance(result, dict) and not _RESULT_KEYS.isdisjoint(result) for result in results)
        or "formula" in data
        or (
            isinstance(data.get("name"), str)
            and "#" not in str(data)
            and "origin" not in data
            and not any(isinstance(result, dict) for result in results)
        )
    )


class _Text(HTMLParser):
    """HTML as plain text. Foundry looks for inline rolls and links within each run of text, and so does this."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self.hidden = False

    def handle_starttag(self, tag: str, attrs: Any) -> None:
        self.hidden = tag in ("script", "style")
        if tag in _BREAKS:
            self.words.append("\n" if tag == "br" else "\0")
        elif tag in ("td", "th"):
            self.words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        if tag in _BREAKS and tag != "br":
            self.words.append("\0")

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.words.append(
                _ENRICHED.sub(_enriched, " ".join(part.strip() if "\n" in data else part for part in data.split("\n")))
            )


def _plain(markup: object) -> str:
    parser = _Text()
    parser.feed(str(markup or "").replace("<![", "&lt;!["))
    parser.close()
    return "\n".join(filter(None, (part.strip() for part in "".join(parser.words).split("\0"))))


def _enriched(match: re.Match[str]) -> str:
    """An inline roll, or a link, as words or a mark."""
    if match[1] is None:
        kind, target, label = match[3], match[4], match[5]
        name = re.sub(r" +\w+=\S+", "", target.rpartition(".")[2])
        if "RollTable" in f"{kind}{target}" or kind == "Compendium":
            return Link(name, label or name).mark
        return label or name
    words = re.sub(r"^/\w+\s*|#.*|\[[^\]]*\]", "", match[1]).strip()
    formula = _FORMULA.match(words[:500])
    if not formula or "@" in words:
        return match[2] or re.sub(r"(.*?)\s*\bdc=(\d+)", r"DC \2 \1", words[:200])
    typed, label = formula[0].strip(), match[2] or words
    mark = dice_mark(_our_dice(typed))
    return label.replace(typed, mark, 1) if typed in label else f"{label} ({mark})"


def _our_dice(formula: str) -> str:
    """A formula in our notation. In Foundry, `r` rerolls once, `x` explodes, and a d66 has 66 sides."""
    formula = re.sub(r"(?<=\d)r(?![or])([<>=]*\d+)?", lambda found: f"ro{found[1] or 1}", formula.lower())
    formula = re.sub(r"(?<=\d)x(?![\do<>=])", "!", formula).replace("x", " explodes on ")
    formula = re.sub(r"(?<!\d)1?d(666?)(?!\d)", lambda found: f"(d{int(found[1]) // 2}*2-d2+1)", formula)
    return formula.replace("floor(", "(")


def read(reading: Reading, tables: Sequence[tuple[int, dict[str, Any]]]) -> None:
    """`tables` come with their lines. In a .db file, a later line replaces an earlier one of the same id."""
    latest = {str(table.get("_id") or f"#{number}"): (line, table) for number, (line, table) in enumerate(tables)}
    for key, (line, table) in latest.items():
        title = str(table.get("name") or "Table")
        results = [{"text": result} if isinstance(result, str) else result for result in table["results"]]
        rows = [_row(result) for result in results if isinstance(result, dict)]
        if len(rows) < len(results) or not rows:
            what = f"some results of '{clip(title)}'" if rows else f"'{clip(title)}'"
            reading.note(line, f"Skipped {what}: there is nothing to read in them.")
        if not rows:
            continue
        source = re.search(
            r"RollTable\.(\w+)", json.dumps([table.get("flags"), table.get("_stats"), table.get("_key")])
        )
        draft = Draft(title, rows, line, key=source[1] if source and key.startswith("#") else key)
        draft.description = without_marks(_plain(table.get("description")))
        draft.repeats = table.get("replacement") not in (False, "false")
        _number(reading, draft, str(table.get("formula") or ""))
        if any(len(row.cells) > 1 for row in draft.rows):
            draft.columns = ["description"]
        reading.drafts.append(draft)


def _row(result: dict[str, Any]) -> DraftRow:
    ends, weight, span = result.get("range"), weight_of(str(result.get("weight"))), None
    if isinstance(ends, list) and len(ends) == 2:
        span = span_of(" to ".join(str(end).removesuffix(".0") for end in ends))
    name, description = str(result.get("name") or "").strip(), _plain(result.get("description") or result.get("text"))
    cells = list(filter(None, [name, description]))
    target = str(result.get("documentUuid") or result.get("documentId") or result.get("resultId") or "")
    holder = f"{result.get('documentCollection') or result.get('collection') or ''} {target}"
    if target and result.get("type") not in (0, "0", "text"):
        # A result from a compendium does not say what kind of thing it is, unless the compendium's name does.
        doubt = "" if "table" in holder.lower() else "maybe"
        cells = [
            Link(target.rpartition(".")[2], without_marks(cells[0]) if cells else target, doubt=doubt).mark,
            *cells[1:],
        ]
    return DraftRow(cells or [""], span, weight if weight and LIGHTEST <= weight <= HEAVIEST else 1)


def _number(reading: Reading, draft: Draft, formula: str) -> None:
    title = clip(draft.title)
    if not all(row.span for row in draft.rows):
        if draft.spans:
            reading.note(draft.line, f"Some results of '{title}' have no range, so its weights were used instead.")
        draft.rows = [row._replace(span=None) for row in draft.rows]
        return
    draft.rows = _by_face(draft)
    if _with_a_modifier(reading, draft, formula):
        return
    spans, stated = draft.spans, dice.tidy(formula)
    faces = dice.faces_of(stated) if "d" in stated else None
    guess = dice.choose(spans, [])
    draft.die = guess.die if guess else f"d{max(1, min(max(spans)[1], 10**6))}"
    # Foundry rolls again until a result is found, so faces past the last row count for nothing.
    is_too_large = (
        faces and re.fullmatch(r"d\d+", stated) and min(spans)[0] == 1 and max(spans)[1] < 0.9 * faces.values[-1]
    )
    if faces and not is_too_large:
        draft.die = stated
    elif faces:
        reading.note(
            draft.line, f"'{title}' says {stated}, but its rows end at {max(spans)[1]}, so {draft.die} was used."
        )
    elif formula and draft.die != stated:
        reading.note(
            draft.line, f"The formula '{clip(formula)}' of '{title}' was not understood, so {draft.die} stands in."
        )
    else:
        draft.decisions.append("die from its ranges")


def _with_a_modifier(reading: Reading, draft: Draft, formula: str) -> bool:
    """If a formula adds a character's numbers, such as @stress, those become one input."""
    die = dice.tidy(re.sub(r"[-+] *@[\w.]+", "", formula[:500]))
    faces = dice.faces_of(die) if "@" in formula and "d" in die else None
    if faces:
        draft.die = die
        numbering.add_modifier(reading, draft, faces.values[0], "+", "modifier")
        draft.description = f"{draft.description} Foundry rolls {formula}.".strip()
    return bool(faces)


def _by_face(draft: Draft) -> list[DraftRow]:
    """The rows in order. Foundry gives every result on a face, so those that are plainly meant to come together are joined.

    They are a result whose range holds another's, and links that share a range. Any other overlap is left as a slip.
    """
    rows = [row._replace(weight=1) for row in draft.rows]
    spans = sorted(set(draft.spans))
    wide = [span for span in spans if len(rows) <= _MOST_JOINED and _is_around_others(span, spans)]
    narrow = [span for span in spans if span not in wide]
    narrow = sorted([*narrow, *_left_over(wide, narrow)])
    positions: dict[Span, list[int]] = {}
    for position, row in enumerate(rows):
        positions.setdefault(row.spans[0], []).append(position)
    joined = []
    for span in narrow:
        always = [position for other in wide if _holds(other, span) for position in positions[other]]
        sharing = [rows[position] for position in sorted([*positions.get(span, ()), *always])]
        if len(sharing) > 1 and (always or any(map(_sure_link, sharing))):
            joined.append(DraftRow(_together(sharing), span))
            draft.decisions.append("results that share faces come together")
        else:
            joined += [row._replace(span=span) for row in sharing]
    return joined


def _is_around_others(span: Span, spans: Sequence[Span]) -> bool:
    met = [other for other in spans if other != span and other[0] <= span[1] and span[0] <= other[1]]
    is_nested = all(_holds(span, other) or _holds(other, span) for other in met)
    return is_nested and any(_holds(span, other) for other in met)


def _left_over(wide: Sequence[Span], narrow: Sequence[Span]) -> list[Span]:
    """The runs of faces that only wide results have."""
    starts = sorted({start for low, high in (*wide, *narrow) for start in (low, high + 1)}) if wide else []
    runs = [(low, after - 1) for low, after in pairwise(starts)]
    return [
        run for run in runs if any(_holds(span, run) for span in wide) and not any(_holds(span, run) for span in narrow)
    ]


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _sure_link(row: DraftRow) -> bool:
    link = LINK_MARK.fullmatch(row.cells[0])
    return link is not None and not Link.inside(link[1]).doubt


def _together(rows: Sequence[DraftRow]) -> Sequence[str]:
    links = [row.cells[0] for row in rows if _sure_link(row)]
    if len(links) == len(rows):  # "roll twice"
        words = " ".join(dict.fromkeys(cell for row in rows for cell in row.cells[1:])).rstrip(".:")
        return [": ".join(filter(None, [words, " and ".join(links)]))]
    if links:  # words with links among them are one sentence
        return [" ".join(cell for row in rows for cell in row.cells if cell)]
    text = ""
    for cell in (cell for row in rows for cell in row.cells if cell):
        text += cell if not text else f" {cell}" if text[-1] in ".!?:,;" else f", {cell}"
    return [text]
