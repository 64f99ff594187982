"""Tables that can never finish, because every way of rolling them leads back to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, assert_never

from rollbook.errors import RollbookError
from rollbook.language.model import Entry, Table
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, inner, name_bound_by
from rollbook.language.tag_words import slug
from rollbook.library.listing import Listing

if TYPE_CHECKING:
    from rollbook.library.reach import Reach


class Loops:
    """Starts by doubting all that leads to a loop, and clears whatever can be rolled without the rest.

    `<known person>` ends a loop once a person around it has a name, as it can then mean that person.
    """

    def __init__(self, reach: Reach, entry_of: Callable[[Listing], Entry], doubtful: set[Listing]) -> None:
        self.reach, self.entry_of = reach, entry_of
        self.doubtful = doubtful
        self.nameless = self.doubtful & reach.known  # those that may never get as far as their names

    def endless(self) -> dict[Listing, list[Listing]]:
        """Those that cannot finish, each with those of them that use it."""
        doubtful = self.doubtful
        users: dict[Listing, list[Listing]] = defaultdict(list)
        for listing in doubtful:
            for target in self.reach.edges[listing]:
                users[target].append(listing)
        waiting = set(doubtful)
        while waiting:
            listing = waiting.pop()
            if listing in self.nameless and self._can_finish(self.entry_of(listing), last_field="name"):
                self.nameless.remove(listing)
                waiting.update(users[listing])
            if listing in doubtful and self._can_finish(self.entry_of(listing)):
                doubtful.remove(listing)
                waiting.update(users[listing])
        return {listing: [user for user in users[listing] if user in doubtful] for listing in doubtful}

    def _can_finish(self, entry: Entry, last_field: str | None = None) -> bool:
        if isinstance(entry, Table):
            return not entry.rows or any(self._finishes(row.parts(), row.origin.pack, set()) for row in entry.rows)
        remembered: set[str] = set()
        for name, row in zip([*entry.fields, ""], entry.rows, strict=False):
            if not self._finishes(row.parts(), row.origin.pack, remembered):
                return False
            if slug(name) == last_field:
                break
            remembered.add(slug(name))
        return True

    def _finishes(self, parts: Parts, pack: str, remembered: set[str]) -> bool:
        """Whether a text can be rolled without drawing from any doubtful table. `remembered` gains the names that it binds."""
        for part in parts:
            if not self._part_finishes(part, pack, remembered):
                return False
            remembered.add(name_bound_by(part))
        return True

    def _part_finishes(self, part: Part, pack: str, remembered: set[str]) -> bool:
        match part:
            case str() | Sum():
                return True
            case Ref():
                return not (self._must_draw(part, remembered) and self._is_doubtful(part.name, pack))
            case Let():
                return self._finishes(part.body, pack, remembered)
            case Choice() | If():
                return any(self._finishes(text, pack, set(remembered)) for text in inner(part))
            case _:
                assert_never(part)

    def _is_doubtful(self, name: str, pack: str) -> bool:
        if generator := self.reach.names.known_thing(name, pack):
            return generator in self.nameless and name not in self.reach.bound
        return self.reach.target(name, pack) in self.doubtful

    def _must_draw(self, ref: Ref, remembered: set[str]) -> bool:
        if (ref.name in remembered or ref.name in self.reach.given) and not ref.needs_table:
            return False
        if ref.different and ref.number:
            try:
                return not ref.number.names and ref.number.term.roll(lambda: 0.0) > 0
            except RollbookError:  # it divides by zero, which rolling it will say
                return False
        return not ref.invents()
