"""Refusing a filter by row tags that cannot be obeyed."""

from collections.abc import Iterable, Sequence

from rollbook.errors import clip, did_you_mean, refusal
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.rolling.options import RollOptions

CONTENT_WARNINGS = ("gross", "spooky", "body-swap", "physical")  # the tags of built-in rows that a table may not want


def require_tags(library: Library, reached: Sequence[Listing], options: RollOptions) -> None:
    """Refuse a filter that cannot be obeyed: a tag that no row has anywhere, or a wanted one that none has here."""
    if not options.with_tags and not options.without_tags:
        return
    here = _row_tags(library, reached)
    otherwise = f"The tags here are: {', '.join(sorted(here))}." if here else "These rows have no tags."
    for group in options.with_tags:
        if here.isdisjoint(group):
            raise refusal(f"No row here is tagged '{group[0]}'.", did_you_mean(group[0], here, otherwise))
    require_real_tags(library, [tag for tag in options.named_tags if tag not in here])


def require_real_tags(library: Library, row_tags: Iterable[str]) -> None:
    for tag in row_tags:
        if not library.has_row_tag(tag):
            hint = did_you_mean(tag, _row_tags(library, library.listings()), "Check its spelling.")
            raise refusal(f"No row of any table is tagged '{clip(tag)}'.", hint)


def _row_tags(library: Library, listings: Iterable[Listing]) -> set[str]:
    return {tag for listing in listings for row in library.entry_of(listing).rows for tag in row.tags}
