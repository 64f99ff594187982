"""Bytes into text, as editors and spreadsheets save it."""

from rollbook.errors import refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes, name: str) -> str:
    return decode_as(data, name)[0]


def decode_as(data: bytes, name: str, encoding: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding: the one that is given, or else one of the usual three."""
    from charset_normalizer import from_bytes  # which is slow to import

    # The whole text must decode, but only its first character is judged for looking messy: a table may be as full of
    # symbols as it likes, and valid UTF-8 must never lose to another reading.
    allowed = [encoding] if encoding else _ENCODINGS
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    if best is None and encoding:
        raise refusal(
            f"This is not text in the encoding '{encoding}'.", "Encodings have names such as cp1251 or shift_jis.", name
        )
    if best is None:
        raise refusal(
            "This is not a text file that Rollbook can read.",
            "Save it as UTF-8 text, or name its encoding when you import it.",
            name,
        )
    return str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), best.encoding
