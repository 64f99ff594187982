"""Rows that name another table, as in "[Villagers]" or "Roll 1d4 times on Gems", made into rows that roll it."""

import re
from collections.abc import Mapping, Sequence

from rollbook.errors import clip
from rollbook.formats.layouts.dice import tidy, without_dice
from rollbook.formats.model import LINK_MARK, Doubt, Draft, Link
from rollbook.formats.naming import name_of

TIMES = {"again": 1, "once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_BRACKETED = re.compile(r"\[([^\W\d][\w '’/-]{2,50})\]|<([^\W\d][\w '’/-]{2,50})>|\{\{?([^\W\d][\w '’/-]{2,50})\}\}?")
_ORDER = re.compile(
    r"(?:roll )?(?:(once|twice|thrice)|(two|three|four|five|[1-9]|\d?d\d\d?(?: ?[-+] ?\d)?) times|(\d?d\d+))? ?on (?:the )?"
    r"[\"“']?(.+?)[\"”']?(?: (?:below|above|instead))?",
    re.IGNORECASE,
)
_BETWEEN_ORDERS = re.compile(r"(?i)(?:,? and|[.;,]) (?=roll |(?:once|twice|\S+ times) on )")
_ARROW = re.compile(r"(?:-+>|=>|→) ?([^>→]+?)\.?$")
_ORDER_AMONG_WORDS = re.compile(
    r"\b[Rr]oll(?: [\w+-]+){0,3}? on (?:the )?(?!(?i:this|same|the same)\b)"
    r"(?:([\w '’/-]{2,50}? (?i:table|chart|list))\b|([A-Z][\w '’/-]{1,50}?)\.?$)"
)
_LONGEST = 300


def _whole_key(title: str) -> str:
    return name_of(without_dice(title))


def _key(title: str) -> str:
    return re.sub(r"-(table|chart|list)$", "", _whole_key(re.sub(r"\[[^\[\]]*\]$", "", title) or title))


def by_key(drafts: Sequence[Draft]) -> dict[str, Draft]:
    """The tables, by what a row may call them. Of a title that several have, no row can mean one."""
    named: dict[str, list[Draft]] = {}
    for key_of in (_key, _whole_key):  # a whole title comes last, since it outranks another's shortened one
        keyed: dict[str, list[Draft]] = {}
        for draft in drafts:
            keyed.setdefault(key_of(draft.title), []).append(draft)
        named |= keyed
    return {key: found[0] for key, found in named.items() if len(found) == 1}


class _Follower:
    def __init__(self, draft: Draft, tables: Mapping[str, Draft]) -> None:
        self.draft, self.tables = draft, tables
        self.unknown: list[str] = []

    def _table(self, name: str) -> Draft | None:
        return self.tables.get(_whole_key(name)) or self.tables.get(_key(name))

    def _title(self, name: str) -> str:
        table = self._table(name)
        return table.title if table and table is not self.draft else ""

    def _bracketed(self, found: re.Match[str]) -> str:
        name = found[1] or found[2] or found[3]
        if title := self._title(name):
            return Link("", title).mark
        self.unknown.append(found[0])
        return found[0]

    def _orders(self, text: str) -> str:
        """A text that only says to roll on other tables, as those rolls; or else nothing."""
        links = []
        for piece in _BETWEEN_ORDERS.split(text.rstrip(".")) if text[:5].lower() == "roll " else ():
            if not (order := _ORDER.fullmatch(piece)):
                return ""
            table = self._table(order[4])
            if not table or table is self.draft:
                return ""
            if order[3] and tidy(order[3]) != (table.die or f"d{len(table.rows)}"):
                return ""  # a smaller die is meant to reach only some of its rows
            word = (order[1] or order[2] or "1").lower()
            times = str(TIMES.get(word, word))
            links.append(Link("", table.title, times="" if times == "1" else times).mark)
        return "; ".join(links)

    def followed(self, text: str) -> str:
        if LINK_MARK.search(text):
            return text
        if len(text) <= _LONGEST and (rolls := self._orders(text)):
            self.draft.decisions.append(f"'{clip(text, 100)}' rolls by itself")
            return rolls
        if (arrow := _ARROW.search(text[-100:])) and (title := self._title(arrow[1])):
            self.draft.decisions.append("a name after an arrow rolls that table")
            return f"{text}: {Link('', title).mark}"
        for order in _ORDER_AMONG_WORDS.finditer(text[:_LONGEST]):
            if not self._table(order[1] or order[2]):
                self.unknown.append(order[0])
        linked = _BRACKETED.sub(self._bracketed, text)
        if linked != text:
            self.draft.decisions.append("names in brackets roll those tables")
        return linked


def follow(draft: Draft, tables: Mapping[str, Draft]) -> None:
    follower = _Follower(draft, tables)
    draft.rows = [row._replace(cells=list(map(follower.followed, row.cells))) for row in draft.rows]
    if follower.unknown:
        others = f", and {len(follower.unknown) - 1:,} more like it," if follower.unknown[1:] else ""
        words = f"'{clip(follower.unknown[0])}'{others} may mean a table that is not in this import, so it stays words."
        draft.doubts.append(Doubt(words))
