"""How a user asked for tables to be rolled."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollbook.language.model import Row, Table
from rollbook.language.tag_words import slug


class RollOptions(NamedTuple):
    """What applies to every table of a roll. A row must have a tag from each group in `with_tags` that its table uses at all."""

    with_tags: Sequence[Sequence[str]] = ()
    without_tags: Sequence[str] = ()
    repeats: bool | None = None
    why: bool = False

    @classmethod
    def of_tags(cls, with_tags: Iterable[str], without_tags: Iterable[str]) -> "RollOptions":
        """The options for tags as they are typed, where `a,b` means either."""
        groups = [[slug(tag) for tag in typed.split(",") if tag.strip()] for typed in with_tags]
        unwanted = [slug(tag) for typed in without_tags for tag in typed.split(",") if tag.strip()]
        return cls([group for group in groups if group], unwanted)

    @property
    def named_tags(self) -> list[str]:
        return [*(tag for group in self.with_tags for tag in group), *self.without_tags]

    def allowed(self, table: Table) -> Sequence[Row]:
        rows = table.rows
        for group in self.with_tags:
            if any(tag in group for row in table.rows for tag in row.tags):
                rows = [row for row in rows if any(tag in group for tag in row.tags)]
        if self.without_tags:
            rows = [row for row in rows if not any(tag in self.without_tags for tag in row.tags)]
        return rows
