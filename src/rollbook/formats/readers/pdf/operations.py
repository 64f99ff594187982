"""A page's drawing commands, split up. pypdf's own parser makes an object of every number, which is too slow for a book."""

import re
from collections.abc import Iterator

Operand = float | bytes | str  # a number, a string, or a name

_TOKEN = re.compile(
    rb"([-+]?(?:\d++\.?\d*+|\.\d++))"
    rb"|([A-Za-z'\"][A-Za-z*01]*+)"
    rb"|<([0-9A-Fa-f\s]*+)>"
    rb"|\(((?:[^()\\]++|\\.)*+)\)"
    rb"|(/[^\s/<>\[\]()%]*+)"
    rb"|(\()"
    rb"|<<|%[^\r\n]*+",
    re.DOTALL,
)
_NUMBER, _OPERATOR, _HEX, _STRING, _NAME, _NESTED_STRING = range(1, 7)
_BRACKET = re.compile(rb"\\.|[()]", re.DOTALL)
_ESCAPE = re.compile(rb"\\([0-7]{1,3}|\r\n|.)", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f", b"\n": b"", b"\r": b"", b"\r\n": b""}
_END_OF_PICTURE = re.compile(rb"\sEI(?=\s|$)")
# Lines that only draw a shape. A map may have a million, and they are passed over in one step.
_SHAPES = re.compile(rb"(?:[-\d.\s]++(?:re|[mlcvyhfSn])(?=\s))*+")
_MOST_OPERANDS = 20_000
_STARTS_A_SHAPE = (b"m", b"re")


def operations(content: bytes) -> Iterator[tuple[bytes, list[Operand]]]:
    """Each operator with its operands. The items of an array are given as operands themselves.

    Operands that run on for too long are given with an empty operator.
    """
    operands: list[Operand] = []
    at = 0
    while token := _TOKEN.search(content, at):
        at, kind = token.end(), token.lastindex
        if len(operands) > _MOST_OPERANDS:
            yield b"", operands
            operands = []
        if kind == _NUMBER:
            operands.append(float(token[0]))
        elif kind == _OPERATOR:
            operator = token[0]
            if operator in _STARTS_A_SHAPE and (shapes := _SHAPES.match(content, at)):
                at = shapes.end()
            elif operator == b"ID":
                end = _END_OF_PICTURE.search(content, at)
                at = end.end() if end else len(content)
            yield operator, operands
            operands = []
        elif kind == _HEX:
            digits = b"".join(token[_HEX].split()).decode()
            operands.append(bytes.fromhex(digits + "0" * (len(digits) % 2)))
        elif kind == _STRING:
            operands.append(_unescaped(token[_STRING]))
        elif kind == _NAME:
            operands.append(_name(token[0]))
        elif kind == _NESTED_STRING:
            end_of_string = _closing_bracket(content, at)
            operands.append(_unescaped(content[at:end_of_string]))
            at = end_of_string + 1


def _name(typed: bytes) -> str:
    if b"#" in typed:
        typed = re.sub(rb"#([0-9A-Fa-f]{2})", lambda found: bytes([int(found[1], 16)]), typed)
    return typed.decode(errors="replace")


def _closing_bracket(content: bytes, at: int) -> int:
    depth = 1
    for bracket in _BRACKET.finditer(content, at):
        depth += {b"(": 1, b")": -1}.get(bracket[0], 0)
        if not depth:
            return bracket.start()
    return len(content)


def _unescaped(string: bytes) -> bytes:
    return _ESCAPE.sub(_escaped, string) if b"\\" in string else string


def _escaped(found: re.Match[bytes]) -> bytes:
    if found[1][0] in b"01234567":
        return bytes([int(found[1], 8) % 256])
    return _ESCAPED.get(found[1], found[1])
