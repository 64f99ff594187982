"""Pictures without what cameras and editors note in them: where, when and by whom they were made.

The pixels are not decoded, so nothing is lost to compressing them again. It must also run on a site, without Pillow.
"""

import re
import struct
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from rollbook.errors import clip, refusal

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT".split()
_WEBP_KEPT = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
_EXIF = b"Exif\0\0"
_ORIENTATION, _SHORT = 0x0112, 3
_JPEG_START_OF_SCAN, _JPEG_END, _JPEG_COMMENT, _JPEG_NOTES = 0xDA, 0xD9, 0xFE, range(0xE0, 0xF0)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # within a scan, the others are part of the picture
_JFIF_HEADER_BYTES = 12  # the rest is a thumbnail
_SVG_NOTES = re.compile(
    rb"""(?P<kept><!\[CDATA\[.*?\]\]>|<\?.*?\?>)|<!--.*?-->"""
    rb"""|<(?P<tag>(?:\w+:)?metadata|sodipodi:namedview)\b(?:[^>]*/>|.*?</(?P=tag)\s*>)"""
    rb"""|\s(?:sodipodi:(?:docname|docbase|absref)|inkscape:export-filename)\s*=\s*(?:"[^"]*"|'[^']*')""",
    re.DOTALL,
)
_SVG_PICTURE = re.compile(rb"(data:image/(?:png|jpeg);base64,)((?:[\w+/=\s]|&#1[03];)+)")


def bare(name: str, data: bytes) -> bytes:
    """Which way up a photo goes is kept, and so are its colours."""
    try:
        if data.startswith(b"\xff\xd8"):
            return b"".join(_jpeg(data))
        if data.startswith(_PNG):
            return _PNG + b"".join(_png(data))
        if data.startswith(b"RIFF"):
            return _webp(data)
        if data.startswith(b"GIF8"):
            return b"".join(_gif(data))
        return _svg(name, data)
    except (struct.error, IndexError, ValueError):
        raise refusal(f"The picture '{clip(name)}' is damaged.", "Save it again.") from None


def _orientation_only(exif: bytes) -> bytes:
    """Exif data that says only which way up the picture goes; nothing if that is the usual way."""
    exif = exif.removeprefix(_EXIF)
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        for number in range(struct.unpack_from(f"{order}H", exif, start)[0]):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", exif, start + 2 + 12 * number)
            if tag == _ORIENTATION and value > 1:
                return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, _SHORT, 1, value, 0, 0)
    return b""


def _jpeg(data: bytes) -> Iterator[bytes]:
    yield data[:2]
    at = 2
    while found := _JPEG_MARKER.search(data, at):
        marker = found[0][1]
        if marker == _JPEG_END:  # a phone may put a video, or the picture before it was cropped, after this
            break
        at = found.end() + struct.unpack_from(">H", data, found.end())[0]
        content = data[found.end() + 2 : at]
        if marker == _JPEG_COMMENT or marker in _JPEG_NOTES:
            content = _kept_of_a_jpeg_note(content)
        if content:
            yield found[0] + struct.pack(">H", len(content) + 2) + content
        if marker == _JPEG_START_OF_SCAN:
            following = _JPEG_MARKER.search(data, at)
            yield data[at : following.start() if following else None]
    yield b"\xff\xd9"


def _kept_of_a_jpeg_note(content: bytes) -> bytes:
    if content.startswith(b"JFIF\0"):
        return content[:_JFIF_HEADER_BYTES] + b"\0\0"
    if content.startswith(_EXIF) and (exif := _orientation_only(content)):
        return _EXIF + exif
    says_its_colours = content.startswith(b"ICC_PROFILE\0") or content.startswith(b"Adobe\0")
    return content if says_its_colours else b""


def _png(data: bytes) -> Iterator[bytes]:
    at, kind = len(_PNG), b""
    while kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", data, at)
        if kind in _PNG_KEPT:
            yield data[at : at + size + 12]
        elif kind == b"eXIf" and (exif := _orientation_only(data[at + 8 : at + 8 + size])):
            yield struct.pack(">I", len(exif)) + kind + exif + struct.pack(">I", crc32(kind + exif))
        at += size + 12


def _webp(data: bytes) -> bytes:
    chunks, exif = bytearray(), b""
    at, end = 12, min(len(data), 8 + struct.unpack_from("<I", data, 4)[0])
    while at < end:
        kind, size = struct.unpack_from("<4sI", data, at)
        if kind in _WEBP_KEPT:
            chunks += data[at : at + 8 + size + size % 2]
        elif kind == b"EXIF":
            exif = _orientation_only(data[at + 8 : at + 8 + size])
        at += 8 + size + size % 2
    if chunks.startswith(b"VP8X"):
        chunks[8] &= ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP)
        if exif:
            chunks[8] |= _WEBP_HAS_EXIF
            chunks += struct.pack("<4sI", b"EXIF", len(exif)) + exif
    return struct.pack("<4sI4s", b"RIFF", len(chunks) + 4, b"WEBP") + chunks


def _gif(data: bytes) -> Iterator[bytes]:
    at = 13 + _palette_bytes(data[10])
    yield data[:at]
    while data[at : at + 1] in (b"!", b","):
        start, is_a_frame = at, data[at : at + 1] == b","
        at += 11 + _palette_bytes(data[at + 9]) if is_a_frame else 2
        while data[at]:
            at += data[at] + 1
        at += 1
        if is_a_frame or data.startswith((b"!\xf9", b"!\xff\x0bNETSCAPE"), start):  # a frame's timing, or looping
            yield data[start:at]
    yield b";"


def _palette_bytes(flags: int) -> int:
    return 3 << ((flags & 0x07) + 1) if flags & 0x80 else 0


def _svg(name: str, data: bytes) -> bytes:
    def without_its_notes(picture: re.Match[bytes]) -> bytes:
        return picture[1] + b64encode(bare(name, b64decode(re.sub(rb"&#1[03];", b"", picture[2]))))

    return _SVG_PICTURE.sub(without_its_notes, _SVG_NOTES.sub(rb"\g<kept>", data))
