"""Drafts as a pack that a person might have written: one line a row."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence

from rollbook.dice.faces import OPEN, write_span
from rollbook.dice.notation import parse
from rollbook.errors import RollbookError, clip
from rollbook.formats import infer_die
from rollbook.formats.model import DICE_MARK, LINK_MARK, Draft, DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.tables.english import label
from rollbook.tables.tags import escape
from rollbook.yaml_io import schema, write

_MARK = re.compile(f"{DICE_MARK.pattern}|{LINK_MARK.pattern}")


def name_all(drafts: Sequence[Draft], namer: Namer) -> list[str]:
    """Tables that share a title are told apart by their own headers, or else by the headings above them."""
    for draft in drafts:
        titles = (infer_die.without_dice(_MARK.sub("", each)) for each in (draft.title, *draft.context))
        draft.title = draft.title if draft.tagged else next(filter(None, titles), "Table")
    shared = Counter(draft.title for draft in drafts)
    hints = Counter((draft.title, hint) for draft in drafts for hint in set(draft.context))
    for draft in drafts:
        if shared[draft.title] > 1 and not draft.tagged:
            hint = next((each for each in draft.context if each and hints[draft.title, each] == 1), "")
            if (bare := infer_die.without_dice(hint)) and bare != draft.title:
                draft.title = bare if hint == draft.context[0] else f"{bare}: {draft.title}"
    return [draft.title if draft.tagged else namer.take(draft.title) for draft in drafts]


def text_of(readings: Sequence[Reading], names: Sequence[str]) -> str:
    drafts = [(reading, draft) for reading in readings for draft in reading.drafts]
    links = {
        key: name for (_, draft), name in zip(drafts, names, strict=True) for key in (f"title {draft.title}", draft.key)
    }
    tables = (
        textwrap.indent(write.dump({name: _Table(reading, draft, name, links).data()}), "  ")
        for (reading, draft), name in zip(drafts, names, strict=True)
    )
    return write.heading("pack") + "tables:\n" + "\n".join(tables)


class _Table:
    def __init__(self, reading: Reading, draft: Draft, name: str, links: dict[str, str]) -> None:
        self.name = name
        self.reading, self.draft, self.links = reading, draft, links
        namer = Namer()
        for reserved in (*schema.load("row")["properties"], "plural", "bare"):
            namer.take(reserved)
        width = max(len(row.cells) for row in draft.rows) - 1
        headers = [*draft.columns, *[""] * width][:width]
        self.columns = [
            namer.take(_MARK.sub("", each).replace("_", " ").replace("icense", "icence") or "detail")
            for each in headers
        ]
        _weigh_plain_d66(draft)

    def data(self) -> dict[str, object]:
        draft = self.draft
        table: dict[str, object] = {}
        if not draft.tagged and draft.title != label(self.name):
            table["title"] = draft.title
        if draft.description:
            table["description"] = draft.description
        if draft.die:
            table["die"] = draft.die
        rolled = bool(draft.die) or any(row.weight != 1 for row in draft.rows)
        if draft.repeats not in (None, rolled):
            table["repeats"] = draft.repeats
        if self.columns:
            table["columns"] = write.OneLineList(self.columns)
        table["rows"] = self._ranged_rows() if draft.rows[0].span else [self._row(row) for row in draft.rows]
        return table

    def _ranged_rows(self) -> dict[str | int, object]:
        rows: dict[str | int, object] = {}
        seen: Counter[str] = Counter()
        for row in sorted(self.draft.rows, key=lambda row: row.span or (0, 0)):
            faces = write_span(row.span or (0, 0))
            seen[faces] += 1
            if seen[faces] > 1:  # YAML allows a key only once
                faces += f" ({seen[faces]})"
            rows[int(faces) if faces.isdigit() else faces] = self._row(row)
        return rows

    def _row(self, row: DraftRow) -> object:
        text, *cells = row.cells if self.draft.tagged else map(self._tagged, row.cells)
        more: dict[str, object] = {name: cell for name, cell in zip(self.columns, cells, strict=False) if cell}
        if row.weight != 1:
            more["weight"] = int(row.weight) if row.weight == int(row.weight) else row.weight
        return write.OneLine(text=text, **more) if more else text

    def _tagged(self, text: str) -> str:
        pieces, at = [], 0
        for match in _MARK.finditer(text):
            pieces += [
                escape(text[at : match.start()]),
                self._dice(match[1]) if match[1] is not None else self._link(match[2]),
            ]
            at = match.end()
        return "".join([*pieces, escape(text[at:])])

    def _dice(self, formula: str) -> str:
        try:
            return f"<{parse(re.sub(r'(?<=66)%', '', formula)).text}>"
        except RollbookError:
            self.reading.note(
                self.draft.line, f"In '{clip(self.draft.title)}', the roll '{clip(formula)}' was kept as text."
            )
            return escape(formula)

    def _link(self, link: str) -> str:
        key, said, doubt = [*link.split("|", 2), "", ""][:3]
        if name := (key and self.links.get(key)) or (
            not doubt and self.links.get(f"title {infer_die.without_dice(said)}")
        ):
            return f"<{name}>"
        if not doubt:
            message = f"'{clip(self.draft.title)}' links to '{clip(said or key)}', which is not in this import, so its name was kept."
            self.reading.note(self.draft.line, message)
        return escape(said or key)


def _weigh_plain_d66(draft: Draft) -> None:
    """Our d66 is two digits, so a table on a die that really has 66 sides keeps its odds as weights."""
    spans = [row.span for row in draft.rows if row.span]
    if draft.die in ("d66", "d666") and min(spans)[0] == 1 and max(spans)[1] < OPEN:
        draft.rows = [
            DraftRow(row.cells, None, min(10**6, row.span[1] - row.span[0] + 1)) for row in draft.rows if row.span
        ]
        draft.die, draft.repeats = "", draft.repeats is not False
