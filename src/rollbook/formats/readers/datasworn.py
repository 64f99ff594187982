"""Datasworn, in which the oracles of Ironsworn and Starforged are published: its JSON, and the YAML that is made from."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.dice.faces import Span
from rollbook.errors import clip
from rollbook.formats.layouts import dice
from rollbook.formats.layouts.numbering import weigh_by_ranges
from rollbook.formats.model import THIS_TABLE, Draft, DraftRow, Link, Reading
from rollbook.language.english import label, listed

Node = dict[str, Any]
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((?:id|datasworn):([^()]*)\)")
_TEMPLATE = re.compile(r"\{\{\w+[:>]([^{}]*)\}\}")
_PART_TABLES = ("features", "dangers")  # a site's theme and its domain each fill a part of one d100
_HOLDERS = ("contents", "collections")  # these keys are no part of an id
_MOST_ROLLS = 10
_TEXTS = ("text", "text2", "text3")


def is_datasworn(data: Any) -> bool:
    return isinstance(data, dict) and ("datasworn_version" in data or "oracle_type" in data)


def read(reading: Reading, data: Node, source: str) -> None:
    lines = {
        found[1]: number
        for number, line in enumerate(source.split("\n"), 1)
        if (found := re.search(r'"_id": "([^"]*)"', line))
    }
    for table, above, credit in _tables(data, [], data, str(data.get("_id"))):
        title = str(table.get("name") or (above[0] if above else "Table"))
        key = _key(table.get("_id"))
        draft = Draft(title, [], lines.get(str(table.get("_id")), 0), key=key, headings=above, repeats=True)
        draft.die = dice.tidy(str(table.get("dice") or "d100"))
        rows = [row for row in table.get("rows") or table.get("options") or () if isinstance(row, dict)]
        texts = [name for name in _TEXTS if name == "text" or any(row.get(name) for row in rows)]
        labels = table.get("column_labels") if isinstance(table.get("column_labels"), dict) else {}
        draft.columns = [str((labels or {}).get(name) or "detail") for name in texts[1:]]
        for row in rows:
            if span := _span(row):
                draft.rows.append(DraftRow([_text(row, key), *(_plain(row.get(name)) for name in texts[1:])], span))
            else:
                reading.note(
                    draft.line,
                    f"In '{clip(title)}', no roll gives '{clip(_plain(row.get('text')))}', so it was left out.",
                )
        draft.description = " ".join(filter(None, [_plain(table.get("summary")), _credit(reading, credit)]))
        if table.get("is_part"):
            weigh_by_ranges(draft)
            draft.decisions.append("weights from its part of a d100")
        if draft.rows and (not draft.die or dice.faces_of(draft.die)):
            reading.drafts.append(draft)
        else:
            reading.note(draft.line, f"Skipped '{clip(title)}': it has no rows that can be rolled.")


def _tables(node: Any, above: Sequence[str], credit: Node, path: str) -> Iterator[tuple[Node, Sequence[str], Node]]:
    """Every table, with the names of what it is in, from the nearest, and the nearest word on who wrote it.

    The YAML leaves ids out, since each is the `path` of keys that leads to its table.
    """
    if isinstance(node, list):
        for child in node:
            yield from _tables(child, above, credit, path)
    elif isinstance(node, dict):
        credit = node["_source"] if isinstance(node.get("_source"), dict) else credit
        if isinstance(node.get("rows"), list) or _are_rolled(node.get("options")):
            yield {"_id": path} | node, above, credit
        names = [node["name"], *above] if isinstance(node.get("name"), str) else above
        for key, child in node.items():
            if key in _PART_TABLES and isinstance(child, list) and any(isinstance(row, dict) for row in child):
                rows = [{"text": row.get("name"), **row} for row in child if isinstance(row, dict)]
                yield {"name": f"{node.get('name')} {key}", "rows": rows, "is_part": True}, above, credit
            elif not key.startswith("_"):
                yield from _tables(child, names, credit, path if key in _HOLDERS else f"{path}/{key}")


def _are_rolled(options: object) -> bool:
    return isinstance(options, list) and any(isinstance(option, dict) and _span(option) for option in options)


def _key(identifier: object) -> str:
    """An id without its type, which later versions put before a colon, and earlier ones after the package."""
    return re.sub(r"^([^/]*)/oracles/", r"\1/", str(identifier or "").rpartition(":")[2])


def _span(row: Node) -> Span | None:
    ends = row["roll"] if isinstance(row.get("roll"), dict) else row
    low, high = ends.get("min"), ends.get("max")
    if isinstance(row.get("roll"), int):
        low = high = row["roll"]
    return (low, high) if isinstance(low, int) and isinstance(high, int) and 0 <= low <= high <= 10**6 else None


def _plain(markdown: object) -> str:
    text = _TEMPLATE.sub("", _MARKDOWN_LINK.sub(r"\1", str(markdown or "")))
    return re.sub(r"(__|\*\*|\*)(?=\S)([^*_]+)\1", r"\2", text).strip()


def _text(row: Node, own_key: str) -> str:
    """A row's text, with the rolls that it asks for: in place of their links, or else after it."""
    template = row.get("template")
    if isinstance(template, dict) and isinstance(template.get("text"), str):
        return _TEMPLATE.sub(
            lambda found: Link(_key(found[1]), label(found[1].rpartition("/")[2])).mark, template["text"]
        )
    text = str(row.get("text") or row.get("summary") or row.get("description") or "")
    after = []
    for roll in row["oracle_rolls"] if isinstance(row.get("oracle_rolls"), list) else ():
        if not isinstance(roll, dict):
            continue
        key, times = _key(roll.get("oracle")) or own_key, roll.get("number_of_rolls", 1)
        count = str(times) if isinstance(times, int) and (times > 1 or key == own_key) else ""
        named = next((found for found in _MARKDOWN_LINK.finditer(text) if _key(found[2]) == key), None)
        link = Link(
            THIS_TABLE if key == own_key else key, named[1] if named else label(key.rpartition("/")[2]), times=count
        )
        if named and roll.get("auto"):
            text = text.replace(named[0], _rolls(link, roll), 1)
        else:
            after.append(_rolls(link, roll))
    text = _plain(text) if "\ufde2" not in text else _MARKDOWN_LINK.sub(r"\1", text)
    if after and re.fullmatch(r"(?i)roll (twice|\w+ times|again)\.?", text):
        return after[0]
    return f"{text}{' ' if text[-1:] in '.?!' else ': '}{'; '.join(after)}" if after else text


def _rolls(link: Link, roll: Node) -> str:
    """A link with a count gives different rows. Where duplicates stand, each roll is a link of its own."""
    if roll.get("duplicates") not in ("keep", "make_it_worse") or not 1 < int(link.times or 1) <= _MOST_ROLLS:
        return link.mark
    single = link._replace(times="1" if link.key == THIS_TABLE else "")
    return listed([single.mark] * int(link.times))


def _credit(reading: Reading, source: Node) -> str:
    """A sentence on where a table is from. Its authors and licence are added to the pack's."""
    people = source["authors"] if isinstance(source.get("authors"), list) else []
    authors = [str(person["name"]) for person in people if isinstance(person, dict) and person.get("name")]
    licence = str(source.get("license") or "no licence stated")
    if commons := re.search(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+\d)", licence):
        licence = f"CC {commons[1].upper()} {commons[2]}"
    reading.authors += [author for author in authors if author not in reading.authors]
    if licence not in reading.licences:
        reading.licences.append(licence)
    page = f", page {source['page']}" if source.get("page") else ""
    by = f", by {listed(authors)}" if authors else ""
    return f"From {source.get('title') or 'Datasworn'}{page}{by}; {licence}."
