"""Foundry VTT RollTables: every shape up to v13 in, and the v12 shape, which later versions migrate, out."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from html.parser import HTMLParser
from typing import Any

from rollbook.dice.faces import Span
from rollbook.errors import clip
from rollbook.formats import infer_die
from rollbook.formats.columns import weight_of
from rollbook.formats.model import DICE_MARK, LINK_MARK, Draft, DraftRow, Reading, dice_mark, link_mark

_ENRICHED = re.compile(
    r"\[\[([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]\](?:\{([^{}]*)\})?|[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?"
)
_BREAKS = ("p", "br", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "blockquote")


def tables_in(data: Any) -> list[dict[str, Any]]:
    """The tables of an export, a list of them, or a compendium that wraps such a list."""
    if isinstance(data, dict) and not _is_table(data):
        data = next((data[key] for key in ("tables", "entries", "items") if isinstance(data.get(key), list)), [])
    return [each for each in (data if isinstance(data, list) else [data]) if _is_table(each)]


def _is_table(data: Any) -> bool:
    results = data.get("results") if isinstance(data, dict) else None
    return isinstance(results, list) and (
        any(isinstance(each, dict) for each in results)
        or "formula" in data
        or (isinstance(data.get("name"), str) and "#" not in str(data) and "origin" not in data)
    )


class _Text(HTMLParser):
    """HTML as plain text. Foundry looks for inline rolls and links within each run of text, and so does this."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self.hidden = False

    def handle_starttag(self, tag: str, attrs: Any) -> None:
        self.hidden = tag in ("script", "style")
        self.words.append("\n" if tag == "br" else "\0" if tag in _BREAKS else " " * (tag in ("td", "th")))

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        self.words.append("\0" * (tag in _BREAKS and tag != "br"))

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
    if match[1] is None:
        kind, target, label = match[3], match[4], match[5] or match[4].rpartition(".")[2].partition(" ")[0]
        is_table = "RollTable" in f"{kind}{target}" or kind == "Compendium"
        return link_mark(f"{target.rpartition('.')[2]}|{match[5] or target}") if is_table else label
    words = re.sub(r"^/\w+\s*|#.*|\[[^\]]*\]", "", match[1]).strip()
    formula = re.match(r"[-+*/()\d\s]*\d*d[\d%f](?:[-+*/()\d\s%]|d(?=[\d%f])|[kd][hl]|f\b)*", words, re.IGNORECASE)
    if not formula or "@" in words:
        return match[2] or re.sub(r"(.*?)\s*\bdc=(\d+)", r"DC \2 \1", words[:200])
    dice, label = formula[0].strip(), match[2] or words
    return label.replace(dice, dice_mark(dice), 1) if dice in label else f"{label} ({dice_mark(dice)})"


def read(reading: Reading, tables: Sequence[tuple[int, dict[str, Any]]]) -> None:
    """`tables` come with their lines. In a .db file, a later line replaces an earlier one of the same id."""
    latest = {str(table.get("_id") or f"#{number}"): (line, table) for number, (line, table) in enumerate(tables)}
    for key, (line, table) in latest.items():
        title = str(table.get("name") or "Table")
        results = [
            {"text": each} if isinstance(each, str) else each
            for each in table["results"]
            if isinstance(each, dict | str)
        ]
        if len(results) < len(table["results"]) or not results:
            reading.note(
                line, f"Skipped {'some results of ' * bool(results)}'{clip(title)}': there is nothing to read in them."
            )
        if results:
            source = re.search(
                r"RollTable\.(\w+)", json.dumps([table.get("flags"), table.get("_stats"), table.get("_key")])
            )
            draft = Draft(
                title, [_row(each) for each in results], line, key=source[1] if source and key[0] == "#" else key
            )
            draft.description = LINK_MARK.sub(
                lambda link: link[1].partition("|")[2], DICE_MARK.sub(r"\1", _plain(table.get("description")))
            )
            draft.columns = ["description"] * any(len(row.cells) > 1 for row in draft.rows)
            draft.repeats = table.get("replacement") not in (False, "false")
            _number(reading, draft, str(table.get("formula") or ""))
            reading.drafts.append(draft)


def _row(result: dict[str, Any]) -> DraftRow:
    ends, weight = result.get("range"), weight_of(str(result.get("weight")))
    span = (
        infer_die.span_of(" to ".join(str(end).removesuffix(".0") for end in ends))
        if isinstance(ends, list) and len(ends) == 2
        else None
    )
    cells = list(
        filter(None, [str(result.get("name") or "").strip(), _plain(result.get("description") or result.get("text"))])
    )
    target = str(result.get("documentUuid") or result.get("documentId") or result.get("resultId") or "")
    holder = f"{result.get('documentCollection') or result.get('collection') or ''} {target}"
    if target and result.get("type") not in (0, "0", "text"):
        # A result from a compendium does not say what kind of thing it is, unless the compendium's name does.
        link = link_mark(
            f"{target.rpartition('.')[2]}|{cells[0] if cells else target}|{'' if 'table' in holder.lower() else 'maybe'}"
        )
        cells = [link, *cells[1:]]
    return DraftRow(cells or [""], span, weight if weight and 1e-6 <= weight <= 1e6 else 1)


def _number(reading: Reading, draft: Draft, formula: str) -> None:
    if not all(row.span for row in draft.rows):
        if any(row.span for row in draft.rows):
            reading.note(
                draft.line, f"Some results of '{clip(draft.title)}' have no range, so its weights were used instead."
            )
        draft.rows = [row._replace(span=None) for row in draft.rows]
        return
    by_span: dict[Span, list[DraftRow]] = defaultdict(list)
    for row in draft.rows:
        by_span[row.span or (0, 0)].append(row._replace(weight=1))
    draft.rows = [row for span in sorted(by_span) for row in _together(by_span[span])]
    stated = infer_die.tidy(formula)
    draft.die = (
        stated
        if "d" in stated and infer_die.faces_of(stated)
        else infer_die.choose(list(by_span), []) or f"d{max(1, min(max(by_span)[1], 10**6))}"
    )
    if formula and draft.die != stated:
        reading.note(
            draft.line,
            f"The formula '{clip(formula)}' of '{clip(draft.title)}' was not understood, so {draft.die} stands in.",
        )


def _together(rows: list[DraftRow]) -> list[DraftRow]:
    """Foundry gives every result on a face. With links to tables among them, that is meant: "roll twice"."""
    links = [row.cells[0] for row in rows if LINK_MARK.fullmatch(row.cells[0]) and "|maybe" not in row.cells[0]]
    if len(rows) < 2 or not links:
        return rows
    if len(links) < len(rows):  # words with links among them are one sentence
        return [DraftRow([" ".join(cell for row in rows for cell in row.cells if cell)], rows[0].span)]
    words = " ".join(dict.fromkeys(cell for row in rows for cell in row.cells[1:])).rstrip(".:")
    return [DraftRow([f"{words}: " * bool(words) + " and ".join(links)], rows[0].span)]


def _formula(dice: str) -> str:
    digits = {"d66": "(1d6*10+1d6)", "d666": "(1d6*100+1d6*10+1d6)"}
    dice = re.sub(r"(\d*)(d666?)\b", lambda match: f"({'+'.join([digits[match[2]]] * int(match[1] or 1))})", dice)
    return re.sub(
        r"^\(\(([^()]*)\)\)$",
        r"\1",
        re.sub(r"(?<![\dF%!])d(?=[\dF%])", "1d", dice).replace("%", "100").replace("!", "x"),
    )


def _markup(text: str) -> str:
    # An empty element splits the run of text, so that Foundry sees no roll or link in what was only words.
    inert = re.sub(r"(?<=[\[\w])\[", "<span></span>[", html.escape(text, quote=False)).replace("\n", "<br>")
    return DICE_MARK.sub(lambda match: f"[[/r {_formula(match[1])}]]", inert)


def _id(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def write(draft: Draft) -> dict[str, Any]:
    results = [
        {
            "_id": _id(draft.key, number),
            "type": "text",
            "text": _markup(draft.one_text(row)),
            "range": list(span := row.span or (0, 0)),
            "weight": span[1] - span[0] + 1,
            "drawn": False,
        }
        for number, row in enumerate(draft.rows)
    ]
    return {
        "_id": _id(draft.key),
        "name": draft.title,
        "description": _markup(draft.description),
        "formula": _formula(draft.die),
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": {"coreVersion": "12.331"},
    }
