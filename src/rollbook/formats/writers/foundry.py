"""Foundry VTT RollTables in the v12 shape, which later versions migrate, and a module that holds several."""

import html
import json
import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from rollbook.formats.model import DICE_MARK, LINK_MARK, Draft, DraftRow, Link
from rollbook.formats.writers import leveldb
from rollbook.formats.writers.dialects import Foundry
from rollbook.formats.writers.spelling import DiceSpeller
from rollbook.language import styles

_PACK = "tables"
# The first stable release of v12. Foundry refuses a table that is stamped with a later version than its own.
_EARLIEST_VERSION = "12.324"


def module_id(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "rollbook-tables"


def _id(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


class Tables:
    """Writes tables. Their links are to the compendium of the `module`."""

    def __init__(self, module: str, notes: list[str]) -> None:
        self.module = module
        self.dice = DiceSpeller(Foundry(), notes)

    def table(self, draft: Draft) -> dict[str, Any]:
        table_id = _id(self.module, draft.key)
        results = []
        for number, row in enumerate(draft.rows):
            result_id = _id(table_id, number)
            results.append(
                {"_id": result_id, "_key": f"!tables.results!{table_id}.{result_id}", **self._result(draft, row)}
            )
        return {
            "_id": table_id,
            "_key": f"!tables!{table_id}",
            "name": draft.title,
            "description": self._markup(draft.description),
            "formula": self.dice.formula(draft.die) or draft.die,
            "replacement": True,
            "displayRoll": True,
            "results": results,
            "_stats": {"coreVersion": _EARLIEST_VERSION},
        }

    def _result(self, draft: Draft, row: DraftRow) -> dict[str, Any]:
        low, high = row.span or (0, 0)
        result = {"range": [low, high], "weight": high - low + 1, "drawn": False}
        text = draft.one_text(row)
        if not (found := LINK_MARK.fullmatch(text)):
            return {"type": "text", "text": self._markup(text), **result}
        link = Link.inside(found[1])
        target = {"documentCollection": f"{self.module}.{_PACK}", "documentId": _id(self.module, link.key)}
        return {"type": "pack", "text": html.escape(link.label, quote=False), **target, **result}

    def _markup(self, text: str) -> str:
        return styles.rendered(text, self._words, ("<strong>", "</strong>"), ("<em>", "</em>"))

    def _words(self, text: str) -> str:
        said = []
        for position, piece in enumerate(DICE_MARK.split(text)):
            formula = self.dice.formula(piece) if position % 2 else None
            # An empty element splits the run of text, so that Foundry sees no roll or link in what was only words.
            inert = re.sub(r"(?<=[\[\w])\[", "<span></span>[", html.escape(piece, quote=False)).replace("\n", "<br>")
            said.append(f"[[/r {html.escape(formula)}]]" if formula else inert)
        return "".join(said)

    def module_files(self, drafts: Sequence[Draft], title: str, credits: Sequence[str]) -> dict[str, bytes]:
        """A module's files by their paths in its folder: its manifest, its compendium, and each table's source."""
        tables = {draft.key: self.table(draft) for draft in drafts}
        manifest = {
            "id": self.module,
            "title": title,
            "description": html.escape(" ".join(credits)),
            "version": "1.0.0",
            "compatibility": {"minimum": _EARLIEST_VERSION},
            "packs": [{"name": _PACK, "label": title, "path": f"packs/{_PACK}", "type": "RollTable"}],
        }
        entries: dict[str, str] = {}
        for table in tables.values():
            for document in (table | {"results": [result["_id"] for result in table["results"]]}, *table["results"]):
                entries[str(document["_key"])] = json.dumps(
                    {key: value for key, value in document.items() if key != "_key"}
                )
        sources = {f"{'module-table' if key == 'module' else key}.json": table for key, table in tables.items()}
        return {
            **{
                name: json.dumps(data, indent=2).encode() for name, data in {"module.json": manifest, **sources}.items()
            },
            **{f"packs/{_PACK}/{name}": data for name, data in leveldb.files(entries).items()},
        }
