"""Bytes into text, as editors and spreadsheets save it."""

import re
from collections import Counter, defaultdict
from contextlib import suppress

from rollbook.errors import RollbookError, refusal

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


def encode_like(text: str, original: bytes) -> bytes:
    """An edited text with the encoding, byte order mark and line endings of the file that it came from."""
    encoding = {b"\xff\xfe": "utf_16_le", b"\xfe\xff": "utf_16_be"}.get(original[:2]) or decode_as(original, "")[1]
    was = original.decode(encoding)
    restored = _with_endings_of(was.removeprefix("\ufeff"), text) if "\r" in was else text
    with suppress(UnicodeError, RollbookError):
        data = (("\ufeff" if was.startswith("\ufeff") else "") + restored).encode(encoding)
        if decode(data, "") == text:
            return data
    return restored.encode(errors="replace")  # Windows-1252 cannot hold what was added


def _with_endings_of(was: str, text: str) -> str:
    """Each line that was there before keeps its own ending. A new one gets the commonest."""
    lines = re.findall(r"([^\r\n]*+)(\r\n|\r|\n)", was + "\n" * (not was.endswith(("\r", "\n"))))
    usual = Counter(ending for _, ending in lines).most_common(1)[0][0]
    endings: dict[str, list[str]] = defaultdict(list)
    for line, ending in reversed(lines if was.endswith(("\r", "\n")) else lines[:-1]):
        endings[line].append(ending)
    *whole, last = text.split("\n")
    return "".join(line + (endings[line].pop() if endings[line] else usual) for line in whole) + last
