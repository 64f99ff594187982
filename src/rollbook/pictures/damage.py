"""Whether a picture's file is whole, going by its structure alone: the site has nothing that can decode one."""

import re
import struct
import zlib
from xml.parsers import expat

_CUT_SHORT = "it is cut short"
_NUMBER = r"[-+]?(?:\d+\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?"
_PATH = re.compile(r"\s*+(none\s*|[Mm][-+\d\s,.eEMmZzLlHhVvCcSsQqTtAa]*)?")
_JPEG_SCAN, _JPEG_END = 0xDA, b"\xff\xd9"


def of_png(data: bytes) -> str:
    position = 8
    while position + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, position)
        end = position + 8 + length
        if end + 4 > len(data):
            break
        is_essential = kind[:1].isupper()
        if is_essential and zlib.crc32(data[position + 4 : end]) != int.from_bytes(data[end : end + 4]):
            return "part of it has been changed"
        if kind == b"IEND":
            return ""
        position = end + 4
    return _CUT_SHORT


def of_jpeg(data: bytes) -> str:
    """The segments before the picture itself are stepped over, since one may hold a whole thumbnail."""
    position = 2
    while marker := re.compile(rb"\xff([^\xff\0])(..)", re.DOTALL).search(data, position):
        if marker[1][0] == _JPEG_SCAN:
            return "" if data.find(_JPEG_END, marker.end()) > 0 else _CUT_SHORT
        position = marker.start(2) + int.from_bytes(marker[2])
    return _CUT_SHORT


def of_gif(data: bytes) -> str:
    """Only the first frame is printed, so only that need be whole."""

    def palette_length(flags: int) -> int:
        return 3 * 2 ** (flags % 8 + 1) if flags & 0x80 else 0

    try:
        position = 13 + palette_length(data[10])
        while True:
            is_frame = data[position] == ord(",")
            position += 11 + palette_length(data[position + 9]) if is_frame else 2
            while data[position]:
                position += data[position] + 1
            if is_frame:
                return ""
            position += 1
    except IndexError:
        return _CUT_SHORT


def of_webp(data: bytes) -> str:
    return "" if int.from_bytes(data[4:8], "little") + 8 <= len(data) else _CUT_SHORT


def of_svg(data: bytes) -> str:
    elements: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = lambda name, attributes: elements.append((name.rpartition(" ")[2], attributes))
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        return f"its line {error.lineno} is not good XML ({expat.ErrorString(error.code)})"
    except (LookupError, ValueError):
        return "its encoding is not one that XML allows"
    name, root = elements[0]
    if name != "svg":
        return "it does not start with <svg>"
    box = re.split(r"[\s,]+", root.get("viewBox", "0 0 1 1").strip())
    if len(box) != 4 or not all(re.fullmatch(_NUMBER, side) for side in box):
        return "its viewBox is not four numbers"
    sides = (re.match(_NUMBER, side.strip()) for side in (*box[2:], root.get("width", ""), root.get("height", "")))
    if any(side and float(side[0]) <= 0 for side in sides):
        return "it has no width, or no height"
    if not all(_PATH.fullmatch(attributes.get("d", "")) for name, attributes in elements if name == "path"):
        return "the 'd' of a path is not a shape"
    return ""
