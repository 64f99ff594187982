"""Reading what a form sent."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import TypeVar

from flask import request

from rollbook.errors import clip, refusal
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice

Word = TypeVar("Word", bound=str)
_LARGEST = 1000


def text(name: str) -> str:
    return request.values.get(name, "").strip()


def texts(name: str) -> list[str]:
    return [typed.strip() for typed in request.values.getlist(name) if typed.strip()]


def ticked(name: str) -> bool:
    return bool(text(name))


def whole(typed: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,7}", typed) or not low <= int(typed) <= high:
        raise refusal(f"'{clip(typed)}' is not a whole number from {low} to {high}.")
    return int(typed)


def optional(name: str, low: int = -_LARGEST, high: int = _LARGEST) -> int | None:
    return whole(text(name), low, high) if text(name) else None


def number(name: str, default: int = 0, low: int = -_LARGEST, high: int = _LARGEST) -> int:
    given = optional(name, low, high)
    return default if given is None else given


def choice(name: str, offered: Collection[Word]) -> Word:
    for word in offered:
        if word == text(name):
            return word
    raise refusal(f"Choose one of those on offer for '{name}'.", "If it has gone, reload the page.")


def house_rules() -> RuleChoice:
    set_here = ((name, value) for name, value in request.form.items() if name.startswith("rule-") and value.strip())
    return RuleChoice(changes=[f"{name.removeprefix('rule-')}={value}" for name, value in set_here])


def pack_titles(library: Library, packs: Iterable[str]) -> dict[str, str]:
    """Each pack's title, with its name if that alone would not tell it from another."""
    titles = {name: library.credit(name).title for name in packs}
    counts = Counter(titles.values())
    return {name: title if counts[title] == 1 else f"{title} ({name})" for name, title in titles.items()}


def table_choices(library: Library) -> dict[str, str]:
    """What a menu of tables and whole packs offers."""
    listings = sorted(library.offered(), key=lambda listing: listing.source.tier)
    packs = dict.fromkeys(listing.source.pack for listing in listings)
    tables = {listing.id: f"{listing.head['title']} ({listing.source.pack})" for listing in listings}
    return tables | {pack: f"All of {title}" for pack, title in pack_titles(library, packs).items()}
