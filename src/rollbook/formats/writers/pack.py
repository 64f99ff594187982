"""Drafts as a pack that a person might have written: one line a row."""

import re
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence

from rollbook.dice.faces import OPEN, write_span
from rollbook.dice.notation import parse
from rollbook.errors import RollbookError, clip
from rollbook.formats.layouts.dice import without_dice
from rollbook.formats.layouts.headers import label_of
from rollbook.formats.layouts.numbering import weigh_by_ranges
from rollbook.formats.model import ANY_MARK, THIS_TABLE, Draft, DraftRow, Link, Reading, without_marks
from rollbook.formats.naming import Namer, name_of
from rollbook.language.english import label
from rollbook.language.tags import escape
from rollbook.yaml_io import schema, write

_ROW_TAGS = re.compile(r"([\w-]{1,30}(, *[\w-]{1,30})*)?")


def name_all(drafts: Sequence[Draft], namer: Namer) -> list[str]:
    """Tables that share a title are told apart by their own headers, the headings above them, or their dice."""
    untagged = [draft for draft in drafts if not draft.tagged]
    with_dice = {id(draft): draft.title for draft in untagged}
    for draft in untagged:
        own_die = draft.die.split(" ")[0]
        titles = (without_dice(without_marks(title), own_die) for title in (draft.title, draft.label, *draft.headings))
        draft.title = next(filter(without_dice, titles), "Table")
    shared = Counter(draft.title for draft in untagged)
    hints = Counter((draft.title, hint) for draft in untagged for hint in {draft.label, *draft.headings})
    dice = Counter((draft.title, draft.die) for draft in untagged)
    for draft in untagged:
        if shared[draft.title] > 1:
            hint = next((hint for hint in (draft.label, *draft.headings) if hint and hints[draft.title, hint] == 1), "")
            if (bare := without_dice(hint)) and bare != draft.title:
                draft.title = bare if hint == draft.label else f"{bare}: {draft.title}"
            elif dice[draft.title, draft.die] == 1 and draft.die in with_dice[id(draft)]:
                draft.title = with_dice[id(draft)]
    return [draft.title if draft.tagged else namer.take(draft.title) for draft in drafts]


def retitle(drafts: Sequence[Draft], names: Sequence[str], titles: Mapping[str, str], namer: Namer) -> list[str]:
    """The names, once the user's own titles, which are by those names, have been given."""
    new_names = []
    for draft, name in zip(drafts, names, strict=True):
        draft.given_title = "" if draft.tagged else " ".join(titles.get(name, "").split())
        is_renamed = draft.given_title and name_of(draft.given_title) != name
        new_names.append(namer.take(draft.given_title) if is_renamed else name)
    return new_names


def text_of(readings: Sequence[Reading], names: Sequence[str]) -> str:
    drafts = [(reading, draft) for reading in readings for draft in reading.drafts]
    writers = [_Writer(reading, draft, name) for (reading, draft), name in zip(drafts, names, strict=True)]
    links = _Links(writers)
    text = write.heading("pack")
    if about := _about(readings):
        text += write.dump(about)
    for section, is_generator in (("tables", False), ("generators", True)):
        entries = [
            write.dump({writer.name: writer.data(links)})
            for writer in writers
            if writer.draft.is_generator == is_generator
        ]
        if entries:
            text += f"{section}:\n" + "\n".join(textwrap.indent(entry, "  ") for entry in entries)
    return text


def _about(readings: Sequence[Reading]) -> dict[str, object]:
    authors = list(dict.fromkeys(author for reading in readings for author in reading.authors))
    licences = list(dict.fromkeys(licence for reading in readings for licence in reading.licences))
    inputs = {name: write.OneLine(asked) for reading in readings for name, asked in reading.inputs.items()}
    licence = licences[0] if len(licences) == 1 else " or ".join(licences) + ", as each table says"
    about = {"authors": write.OneLineList(authors), "licence": licence if licences else "", "inputs": inputs}
    return {key: value for key, value in about.items() if value}


class _Links:
    """The tables of an import, by what links call them."""

    def __init__(self, writers: Sequence["_Writer"]) -> None:
        self.by_key = {writer.draft.key: writer for writer in writers if writer.draft.key}
        self.by_title = {writer.draft.title.casefold(): writer for writer in writers}
        ids = Counter(key.rpartition("^")[2] for key in self.by_key)
        # A note that was renamed or pasted is still found by its block id, if no other has the same.
        self.by_id = {
            key.rpartition("^")[2]: writer for key, writer in self.by_key.items() if ids[key.rpartition("^")[2]] == 1
        }

    def find(self, link: Link) -> "_Writer | None":
        found = self.by_key.get(link.key) or self.by_id.get(link.key.rpartition("^")[2])
        if found or link.doubt:
            return found
        return self.by_title.get(link.key.casefold()) or self.by_title.get(without_dice(link.label).casefold())


class _Writer:
    def __init__(self, reading: Reading, draft: Draft, name: str) -> None:
        self.reading, self.draft, self.name = reading, draft, name
        if not draft.tagged:
            _tags_from_their_column(draft)
        if draft.die in ("d66", "d666") and min(draft.spans)[0] == 1 and max(draft.spans)[1] < OPEN:
            weigh_by_ranges(draft)  # our d66 is two digits, and this die really has so many sides
        namer = Namer()
        reserved = (*schema.load("row")["properties"], "bare")
        width = max(len(row.cells) for row in draft.rows) - 1
        headers = [*draft.columns, *[""] * width][:width]
        names = [without_marks(header).replace("_", " ").replace("icense", "icence") or "detail" for header in headers]
        self.columns = [namer.take(f"its {name}" if name_of(name) in reserved else name) for name in names]

    def data(self, links: _Links) -> dict[str, object]:
        draft = self.draft
        table: dict[str, object] = {}
        title = draft.given_title or draft.title
        if not draft.tagged and title != label(self.name):
            table["title"] = title
        if description := _description(draft):
            table["description"] = description
        if draft.is_generator and draft.tagged:
            return table | {"fields": dict(zip(self.columns, draft.rows[0].cells[1:], strict=True))}
        if draft.is_generator:
            return table | {"text": self._tagged(draft.rows[0].cells[0], links)}
        if draft.die:
            table["die"] = draft.die
        is_rolled = bool(draft.die) or any(row.weight != 1 for row in draft.rows)
        if draft.repeats not in (None, is_rolled):
            table["repeats"] = draft.repeats
        if draft.helper:
            table["helper"] = True
        if draft.markdown:
            table["markdown"] = True
        if self.columns:
            table["columns"] = write.OneLineList(self.columns)
        table["rows"] = (
            self._ranged_rows(links) if draft.rows[0].span else [self._row(row, links) for row in draft.rows]
        )
        return table

    def _ranged_rows(self, links: _Links) -> dict[str | int, object]:
        rows: dict[str | int, object] = {}
        seen: Counter[str] = Counter()
        placed = [(span, row) for row in self.draft.rows for span in row.spans]
        for span, row in sorted(placed, key=lambda pair: pair[0]):
            faces = write_span(span)
            seen[faces] += 1
            if seen[faces] > 1:  # YAML allows a key only once
                faces += f" ({seen[faces]})"
            rows[int(faces) if faces.isdigit() else faces] = self._row(row, links)
        return rows

    def _row(self, row: DraftRow, links: _Links) -> object:
        text, *cells = row.cells if self.draft.tagged else (self._tagged(cell, links) for cell in row.cells)
        more: dict[str, object] = {name: cell for name, cell in zip(self.columns, cells, strict=False) if cell}
        if row.weight != 1:
            more["weight"] = int(row.weight) if row.weight == int(row.weight) else row.weight
        if row.tags:
            more["tags"] = list(row.tags)
        if row.when:
            more["when"] = row.when
        return write.OneLine(text=text, **more) if more else text

    def _tagged(self, text: str, links: _Links) -> str:
        pieces, at = [], 0
        for mark in ANY_MARK.finditer(text):
            pieces.append(escape(text[at : mark.start()]))
            pieces.append(self._dice(mark[1]) if mark[2] is None else self._link(Link.inside(mark[2]), links))
            at = mark.end()
        return "".join([*pieces, escape(text[at:])])

    def _note(self, message: str) -> None:
        self.reading.note(self.draft.line, message)

    def _dice(self, formula: str) -> str:
        if dice := _dice_for_a_tag(formula):
            return f"<{dice}>"
        self._note(f"In '{clip(self.draft.title)}', the roll '{clip(formula)}' was kept as text.")
        return escape(formula)

    def _link(self, link: Link, links: _Links) -> str:
        target = self if link.key == THIS_TABLE else links.find(link)
        if not target:
            if not link.doubt:
                title = clip(self.draft.title)
                self._note(
                    f"'{title}' links to '{clip(link.label or link.key)}', which is not in this import, so its name was kept."
                )
            return escape(link.label or link.key)
        path = target.name
        if link.column and name_of(link.column) in target.columns:
            path += f".{name_of(link.column)}"
        count = _dice_for_a_tag(link.times)
        return f"<{count} of {path}>" if count else f"<{path}>"


def _description(draft: Draft) -> str:
    """Its own description, and what its headers say that is not in its title."""
    known = f"{draft.title} {draft.description} {draft.die}".casefold()
    said = (label_of(without_dice(without_marks(header))) for header in (draft.label, draft.die_header))
    new = [
        words
        for words in dict.fromkeys(said)
        if not all(word in known for word in re.findall(r"\w+", words.casefold()))
    ]
    return " ".join(filter(None, [without_marks(draft.description), *(f"{words.rstrip('.')}." for words in new)]))


def _dice_for_a_tag(formula: str) -> str:
    try:
        typed = parse(formula).text
    except RollbookError:
        return ""
    return re.sub("[<>]", r"\\\g<0>", re.sub(r"(?:cs)?>=(?=\d+$)(?<!r[or]>=)", "cs", typed))


def _tags_from_their_column(draft: Draft) -> None:
    """A column that is headed Tags, and holds only words with commas between them, gives the rows their tags."""
    position = next((index for index, name in enumerate(draft.columns, 1) if name.lower() == "tags"), 0)
    if position and all(_ROW_TAGS.fullmatch("".join(row.cells[position : position + 1])) for row in draft.rows):
        del draft.columns[position - 1]
        draft.rows = [
            row._replace(
                cells=[*row.cells[:position], *row.cells[position + 1 :]],
                tags=re.findall(r"[\w-]+", "".join(row.cells[position : position + 1]).lower()),
            )
            for row in draft.rows
        ]
