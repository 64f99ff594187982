"""A new LevelDB database, which is what a Foundry compendium is.

The libraries for it need a C++ compiler. A database that has never been compacted is only a log of what was put in it.
"""

import struct
from collections.abc import Mapping
from functools import cache

_BLOCK = 32768
_HEADER = 7
_FULL, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_COMPARATOR, _LOG_NUMBER, _NEXT_FILE, _LAST_SEQUENCE = b"\x01", b"\x02", b"\x03", b"\x04"
_PUT = b"\x01"


def files(entries: Mapping[str, str]) -> dict[str, bytes]:
    """The files of the database's folder, by name."""
    puts = b"".join(_PUT + _sized(key.encode()) + _sized(value.encode()) for key, value in entries.items())
    version = _COMPARATOR + _sized(b"leveldb.BytewiseComparator")
    version += _LOG_NUMBER + _varint(3) + _NEXT_FILE + _varint(4) + _LAST_SEQUENCE + _varint(0)
    return {
        "CURRENT": b"MANIFEST-000002\n",
        "MANIFEST-000002": _log(version),
        "000003.log": _log(struct.pack("<QI", 1, len(entries)) + puts),
    }


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _sized(data: bytes) -> bytes:
    return _varint(len(data)) + data


def _log(record: bytes) -> bytes:
    """One record, in pieces that each fill a block."""
    pieces = [record[start : start + _BLOCK - _HEADER] for start in range(0, len(record), _BLOCK - _HEADER)]
    kinds = [_FULL] if len(pieces) == 1 else [_FIRST, *[_MIDDLE] * (len(pieces) - 2), _LAST]
    return b"".join(
        struct.pack("<IHB", _checksum(bytes([kind]) + piece), len(piece), kind) + piece
        for kind, piece in zip(kinds, pieces, strict=True)
    )


@cache
def _crc_table() -> list[int]:
    table = []
    for byte in range(256):
        for _ in range(8):
            byte = (byte >> 1) ^ 0x82F63B78 if byte & 1 else byte >> 1
        table.append(byte)
    return table


def _checksum(data: bytes) -> int:
    """CRC-32C, masked as LevelDB stores it."""
    table, crc = _crc_table(), 0xFFFFFFFF
    for byte in data:
        crc = table[(crc ^ byte) & 255] ^ (crc >> 8)
    crc ^= 0xFFFFFFFF
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
