"""Inspiration Pad's calls on tables: `[@roll]`, `[!deal]` and `[#pick]`, with their counts and worked-out names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from glob import escape
from typing import TYPE_CHECKING

from rollbook.dice.faces import OPEN, survey_totals
from rollbook.errors import clip
from rollbook.formats.model import Draft, DraftRow, Reading
from rollbook.formats.naming import name_of
from rollbook.formats.readers import scripts
from rollbook.formats.readers.scripts import UnsupportedError

if TYPE_CHECKING:
    from rollbook.formats.readers.inspiration_pad_text import Texts

_COUNT = re.compile(r"(?i)\d+|\d*d\d+([-+*]\d+)?|[{\[].*[}\]]")


@dataclass
class Known:
    """What a call needs to know of a table. `draft` and `default` come once it is translated."""

    title: str
    kind: str  # lookup, dictionary or weighted
    is_even: bool  # its rows are all as likely
    keys: Sequence[str] = ()
    has_default: bool = False
    is_picked: bool = False  # by number
    default: str = ""
    draft: Draft | None = None
    reading: Reading | None = None


class Calls:
    """`source` is the text of all the files."""

    def __init__(self, texts: "Texts", source: str) -> None:
        self.texts = texts
        self.tables: dict[str, Known] = {}  # by name, in lower case
        self.position = 1  # of the row that is being translated
        self._rolled = "\n".join(re.findall(r"\[[@#][^\]\n]*", source)).casefold()
        self._values = "\n".join(re.findall(r"(?im)^ *(?:set|define|prompt) *:.*|==?[^=\n]*", source)).casefold()

    def is_call(self, words: str) -> bool:
        """Whether brackets with no sign, as older files have them, name a table."""
        target = self._count_and_name("@", words)[1]
        return target.casefold() in self.tables or (
            bool(re.search(r"\w", _fixed_part(target))) and bool(self._fitting(target))
        )

    def call(self, sign: str, words: str, between: str) -> str:
        number, target = self._count_and_name(sign, words)
        if table := self.tables.get(target.casefold()):
            return self._on(table, sign, number, between)
        cases = {table.title: self._on(table, sign, number, between) for table in self._fitting(target)}
        if not cases:
            raise UnsupportedError(
                f"there is no table '{clip(target)}' here. Import the file that has it along with this one"
            )
        name = self.texts.text(target, in_tag=True)
        return self.texts.one_of(name, cases, _fixed_part(target), otherwise=None)

    def _count_and_name(self, sign: str, words: str) -> tuple[str, str]:
        if words.casefold() in self.tables:
            return "", words
        if quoted := re.fullmatch(r'"([^"]*)" +(.+)', words):
            return quoted[1], quoted[2]
        first, *others = scripts.split_outside(words, " +")
        rest = " ".join(others)
        if rest.casefold() in self.tables:
            is_part_of_name = sign != "#" and not _COUNT.fullmatch(first)
            is_part_of_name |= sign != "#" and self.texts.is_asked_in_words(first) and bool(self._fitting(words))
            return ("", words) if is_part_of_name else (first, rest)
        if rest and not self._fitting(words) and (_COUNT.fullmatch(first) or (sign == "#" and self._fitting(rest))):
            return first, rest
        return "", words

    def _fitting(self, target: str) -> list[Known]:
        """The tables that a name with variables or calls in it may come to."""
        parts = [piece for piece in scripts.pieces(target.casefold(), "[{") if piece]
        if not any(part[0] in "[{" for part in parts):
            return []
        pattern = "".join("*" if part[0] in "[{" else escape(part) for part in parts)
        names = [name for name in self.tables if fnmatchcase(name, pattern)]
        if not pattern.strip("*") and "[" not in target:  # a variable alone: the tables that one is ever set to
            names = [name for name in names if name in self._values] or names
        return [self.tables[name] for name in names] if len(names) <= scripts.MOST_CASES else []

    def _on(self, table: Known, sign: str, number: str, between: str) -> str:
        name = self.texts.name(table.title)
        if sign == "#":
            return self._picked(table, number)
        count = number if number.isdecimal() else self.texts.sum(number or "1")
        if sign == "!" and not table.is_even and count != "1":
            if between not in (", ", " and ", "\n"):
                self.texts.report(f"The rows that are dealt from '{clip(table.title)}' are joined as in 'x, y and z'.")
            count = count if count.isdecimal() else f"({count})"
            return f"<{count} of {name}.lines>" if "\n" in between else f"<{count} of {name}>"
        if sign == "!":
            if not table.is_even:
                self.texts.report(f"'{clip(table.title)}' is dealt, so its heavier rows come sooner but no more often.")
            name = self.texts.deck(name, is_a_copy=table.title.casefold() in self._rolled)
        return self.texts.repeated(f"<{name}>", count, between)

    def _picked(self, table: Known, key: str) -> str:
        name = self.texts.name(table.title)
        if table.kind != "dictionary":
            table.is_picked = True
            return f"<{self._numbered_name(table)} on {self.texts.sum(key) if key else self.position}>"
        cases = {known.casefold(): f"<{name} with {name_of(known)}>" for known in table.keys}
        default = f"<{self._default_name(table)}>" if table.has_default else ""
        if re.search(r"[{\[]", key):
            return self.texts.one_of(self.texts.text(key, in_tag=True), cases, table.title, default)
        if key.casefold() not in cases and not default:
            raise UnsupportedError(f"'{clip(table.title)}' has no row with that key")
        return cases.get(key.casefold(), default)

    def _numbered_name(self, table: Known) -> str:
        is_itself = table.kind == "lookup" or table.is_even
        return self.texts.name(table.title if is_itself else f"{table.title} by number ")

    def _default_name(self, table: Known) -> str:
        return self.texts.name(f"{table.title} default ")

    def finish(self) -> None:
        """Give each table that is picked from a row for every number, or its default for a missing key."""
        for table in self.tables.values():
            if not table.draft or not table.reading:
                continue
            self.texts.reading, draft = table.reading, table.draft
            if table.kind == "dictionary" and table.has_default:
                self.texts.add_helper(self._default_name(table), [table.default], draft.line)
            if not table.is_picked:
                continue
            if not draft.spans:
                if self._numbered_name(table) != draft.title:
                    draft = replace(draft, title=self._numbered_name(table), helper=True)
                    table.reading.drafts.append(draft)
                draft.rows = [DraftRow(row.cells, (face, face)) for face, row in enumerate(draft.rows, 1)]
                draft.die = scripts.dice_between(1, len(draft.rows))
            cover_every_total(draft, table.default)


def cover_every_total(draft: Draft, default: str) -> None:
    """A total that no row has gives the default there, or nothing. Here it would give the end row."""
    lowest, highest = min(draft.spans)[0], max(high for _, high in draft.spans)
    gaps = [(-OPEN, lowest - 1), *survey_totals(draft.spans)[0], (highest + 1, OPEN)]
    draft.rows = [*draft.rows, *(DraftRow([default], (low, high)) for low, high in gaps if low <= high)]


def _fixed_part(target: str) -> str:
    return " ".join(piece for piece in scripts.pieces(target, "[{") if piece[:1] not in ("[", "{"))
