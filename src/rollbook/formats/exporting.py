"""Tables into other tools' formats."""

import json
from collections.abc import Sequence
from fractions import Fraction
from pathlib import PurePath
from typing import Any, NamedTuple

from rollbook import disk
from rollbook.dice.randomness import RandomSource
from rollbook.errors import printable
from rollbook.formats.model import LINK_MARK, Draft, without_marks
from rollbook.formats.naming import Namer
from rollbook.formats.writers import foundry, left_out, markdown, roll20, spreadsheet, tracery
from rollbook.formats.writers.flatten import Flattener
from rollbook.formats.writers.nest import Nester
from rollbook.formats.writers.secrets import Secrets
from rollbook.language import styles
from rollbook.language.english import label
from rollbook.language.numbering import fraction
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.standing_alone import of_those_that_stand_alone

SUFFIXES = {"markdown": ".md", "csv": ".csv", "foundry": ".json", "roll20": ".txt", "tracery": ".json", "json": ".json"}
_ROLLED_IN_CHAT = ("foundry", "roll20")
PRINTED = "-"  # the path of what is not saved


class Exported(NamedTuple):
    files: dict[str, bytes]  # by path
    notes: list[str]


def export(
    library: Library, roots: Sequence[Listing], format_: str, path: str, random: RandomSource, samples: int = 100
) -> Exported:
    exported, notes = of_those_that_stand_alone(
        library, roots, lambda some: _export(library, some, format_, path, random, samples)
    )
    return exported._replace(notes=[*notes, *exported.notes])


def _export(
    library: Library, roots: Sequence[Listing], format_: str, path: str, random: RandomSource, samples: int
) -> Exported:
    has_secrets = any(listing.body["secret"] for listing in library.reached(roots))
    secrets = Secrets(for_players=format_ in _ROLLED_IN_CHAT)
    flattener = Flattener(library, random, samples, secrets if has_secrets else None, keep_dice=format_ != "tracery")
    entries, namer, notes = [library.entry_of(root) for root in roots], Namer(), flattener.notes
    # Foundry imports one table a file, with no links. Several make a module, in which links work.
    is_module = (
        format_ == "foundry"
        and path != PRINTED
        and (len(entries) > 1 or not PurePath(path).suffix)
        and not path.endswith(".db")
    )
    if format_ == "tracery" and not any(entry.id.endswith("/origin") for entry in entries):
        namer.take("origin")
    if format_ in ("markdown", "tracery") or is_module:
        drafts = Nester(flattener, namer, links_in_text=not is_module, with_columns=format_ != "tracery").drafts(
            entries
        )
    else:
        drafts = [flattener.draft(entry) for entry in entries]
        for draft, entry in zip(drafts, entries, strict=True):
            draft.key, draft.is_secret = namer.take(draft.key), entry.id in secrets.telling
    notes += [decision for draft in drafts for decision in draft.decisions]
    notes += [*left_out.notes(library, roots, drafts), *secrets.notes()]
    if format_ in ("foundry", "roll20", "tracery") and any(row.tags for draft in drafts for row in draft.rows):
        notes.append("This format has no row tags, so they were left out.")
    packs = dict.fromkeys(part.source.pack for root in roots for part in root.parts)
    credits = [str(library.credit(pack)) for pack in packs]
    if format_ == "foundry":
        return Exported(_foundry_files(drafts, credits, path, is_module, notes), notes)
    if format_ == "markdown" and path != PRINTED and _have_links(drafts):
        path = _linkable_path(path, notes)
    text = _text(drafts, credits, format_, path, notes)
    return Exported({path: "\r\n".join(map(printable, text.split("\r\n"))).encode()}, notes)


def _have_links(drafts: Sequence[Draft]) -> bool:
    return any(LINK_MARK.search(cell) for draft in drafts for row in draft.rows for cell in row.cells)


def _linkable_path(path: str, notes: list[str]) -> str:
    asked = PurePath(path)
    stem = markdown.linkable(asked.stem)
    if stem == asked.stem:
        return path
    notes.append(f"Obsidian cannot link to a note called '{asked.stem}', so the file has another name.")
    return disk.unused(str(asked.with_stem(stem)))  # the user did not name it, so it replaces nothing


def _text(drafts: Sequence[Draft], credits: Sequence[str], format_: str, path: str, notes: list[str]) -> str:
    if format_ == "markdown":
        note = drafts[0].key if path == PRINTED else PurePath(path).stem
        if _have_links(drafts):
            notes.append(f"Its links work in a note called '{note}'.")
        return markdown.write(drafts, credits, note, notes)
    if format_ == "tracery":
        return _json(tracery.grammar(drafts, notes))
    if format_ == "json":
        return _json({"format": 1, "credits": credits, "tables": list(map(_data, drafts))})
    return spreadsheet.write(drafts) if format_ == "csv" else roll20.write(drafts)


def _json(data: Any) -> str:
    return json.dumps(data, indent=2) + "\n"


def _foundry_files(
    drafts: Sequence[Draft], credits: Sequence[str], path: str, is_module: bool, notes: list[str]
) -> dict[str, bytes]:
    for draft in drafts:
        draft.description = "\n".join([draft.description, *credits]).strip()
    folder = PurePath(path.removesuffix(".json"))
    tables = foundry.Tables(foundry.module_id(folder.name), notes)
    if is_module:
        notes.append(
            f"Put this folder in Foundry's Data/modules, under the name '{tables.module}', and enable it in your world."
        )
        files = tables.module_files(drafts, label(folder.name), credits)
        return {str(folder / name): data for name, data in files.items()}
    if len(drafts) == 1 and not path.endswith(".db"):
        return {path: _json(tables.table(drafts[0])).encode()}
    return {path: "".join(json.dumps(tables.table(draft)) + "\n" for draft in drafts).encode()}


def _data(draft: Draft) -> dict[str, Any]:
    total = int(sum(row.weight for row in draft.rows))
    rows = []
    for row in draft.rows:
        text, *cells = (styles.plain(without_marks(cell)) for cell in row.cells)
        chance = fraction(Fraction(int(row.weight), total))
        fields = dict(zip(draft.columns, cells, strict=False))
        rows.append({"text": text, "range": row.span, "chance": chance, "fields": fields, "tags": list(row.tags)})
    return {"name": draft.key, "title": draft.title, "description": draft.description, "die": draft.die, "rows": rows}
