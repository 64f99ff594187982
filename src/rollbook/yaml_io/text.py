"""Bytes into text, as editors and spreadsheets save it."""

from charset_normalizer import from_bytes

from rollbook.errors import refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes, name: str) -> str:
    # The whole text must decode, but only its first character is judged for looking messy: a table may be as full of
    # symbols as it likes, and valid UTF-8 must never lose to another reading.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None:
        raise refusal("This is not a text file that Rollbook can read.", "Save it as UTF-8 text.", name)
    return str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
