"""The part of a record that a user means, and their own words in its place."""

import re
from collections.abc import Mapping

from rollbook.errors import clip, did_you_mean, printable, refusal
from rollbook.language import styles
from rollbook.language.marks import unmarked
from rollbook.rolling.records import TEXT, Part, Piece, Record, Words, key_of, text_of
from rollbook.rolling.run import MAX_CHARACTERS

_LONGEST_FIELD_NAME = 60


def key_in(record: Record, typed: str) -> str:
    """The key of the part that a user means. `text` is a result's own words, unless it has a field of that name."""
    key = key_of(typed)
    return TEXT if key == "text" and not record.part(key) else key


def part_called(record: Record, typed: str) -> Part:
    if part := record.part(key_in(record, typed)):
        return part
    known = [part.name or "text" for part in record.parts]
    otherwise = f"It has: {clip(', '.join(known), 300)}." if known else "It has none."
    raise refusal(f"'{clip(record.name)}' has no field '{clip(typed)}'.", did_you_mean(typed, known, otherwise))


def clean(typed: str) -> str:
    """Typed words as they are stored: with plain line breaks, and nothing that cannot be shown."""
    if len(typed) > MAX_CHARACTERS:
        raise refusal(f"That is over the limit of {MAX_CHARACTERS:,} characters.", "Make it shorter.")
    return "\n".join(printable(line.rstrip()) for line in unmarked(typed).splitlines()).strip()


def as_typed(part: Part) -> str:
    """A part's words as they would be typed: a list has an item a line."""
    return "\n".join(styles.plain(text_of(item)) for item in part.items)


def typed_over(record: Record, field: str, typed: str) -> Record:
    """The record with one part typed by hand. The words are only words; but a note that the part named stays linked."""
    key, text = key_in(record, field), clean(typed)
    old = record.part(key)
    if not old:
        name = " ".join(printable(unmarked(field)).split())
        if not any(map(str.isalnum, name)) or len(name) > _LONGEST_FIELD_NAME or name.lower().endswith("(secret)"):
            raise refusal(f"'{clip(field)}' cannot be the name of a field.", "Use a word or two, such as: age")
        old = Part(TEXT if key == TEXT else name, ())
    elif text == as_typed(old):
        return record.with_part(old._replace(is_typed=True))
    if not text and not old.tape and key != "name":
        return record._replace(parts=tuple(part for part in record.parts if part.key != key))
    links = {styles.plain(piece.text): piece.link for item in old.items for piece in item if piece.link}
    lines = [line.strip() for line in text.split("\n") if line.strip()] if old.is_list else [text]
    items = tuple(with_links(line, links) for line in lines)
    return record.with_part(old._replace(items=items, is_typed=True, is_list=old.is_list and bool(items)))


def with_links(text: str, links: Mapping[str, str]) -> Words:
    names = "|".join(map(re.escape, sorted(filter(None, links), key=len, reverse=True)))
    stretches = re.split(rf"(?<!\w)({names})(?!\w)", text) if names else [text]
    return tuple(
        Piece(words, links[words] if position % 2 else "") for position, words in enumerate(stretches) if words
    )
