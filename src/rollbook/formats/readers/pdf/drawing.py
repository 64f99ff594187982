"""Following a page's drawing commands, to learn where its words are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import hypot
from typing import Any

from pypdf.generic import DictionaryObject, EncodedStreamObject, StreamObject

from rollbook.formats.readers.pdf.fonts import UNREADABLE, Typeface
from rollbook.formats.readers.pdf.operations import Operand, operations
from rollbook.formats.readers.pdf.pieces import Gatherer, Piece

Matrix = tuple[float, ...]
_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_MOST_BYTES = 30_000_000
_MOST_WORK = 1_500_000  # operators and operands
_MOST_GLYPHS = 60_000
_DEEPEST_FORM = 12
_FARTHEST = 1e5
_INVISIBLE = 3
_LONGEST_TAB = 250  # sideways text that is no longer is a label in the margin


class TooMuchError(Exception):
    """The page has more on it than any page of a book."""


@dataclass
class _State:
    matrix: Matrix = _IDENTITY
    typeface: Typeface | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 1
    leading: float = 0
    is_invisible: bool = False


class Drawing:
    """One page. `typefaces` are kept by the id of their dictionary, and shared between pages."""

    def __init__(self, typefaces: dict[int, tuple[object, Typeface]], box: Sequence[float]) -> None:
        self.has_pictures = False
        self._typefaces = typefaces
        self._box = box
        self._state = _State()
        self._line = _IDENTITY  # where the line of text starts
        self._pen = 0.0  # how far along it the next glyph goes
        self._gatherers = [Gatherer() for _ in range(4)]  # by quarter turns of the text
        self._glyphs: Counter[int] = Counter()
        self._ligature = ""  # the letters that the page gives for a glyph which its font does not name
        self.work = self._bytes = self._invisible = 0

    def upright(self) -> tuple[list[Piece], float, float]:
        """The text that runs the way that most does, with the page's width and height when it is held so."""
        turns = max(range(4), key=lambda turn: self._glyphs[turn])
        left, bottom, right, top = self._box
        width, height = (top - bottom, right - left) if turns % 2 else (right - left, top - bottom)
        pieces = self._gatherers[turns].pieces()
        return [piece for piece in pieces if -5 < piece.middle < width + 5 and 0 < piece.y < height + 5], width, height

    @property
    def flaw(self) -> str:
        """Why the page's text may not be all that it shows, or nothing."""
        if self.has_pictures and self._invisible > self._glyphs.total() / 2:
            return "the text was recognised from a scan, so check it against the page"
        if self._glyphs.total() - max(self._glyphs.values(), default=0) > _LONGEST_TAB:
            return "some text runs sideways, and was not read"
        return ""

    def follow(self, streams: Iterable[Any], resources: Any, depth: int = 0) -> None:
        content = b"\n".join(self._unpacked(stream.get_object()) for stream in streams)
        if b"BT" not in content and b"Do" not in content:
            self.has_pictures |= b" ID" in content or len(content) > 1000  # or letters drawn as shapes
            return
        saved: list[_State] = []
        for operator, operands in operations(content):
            self.work += 1 + len(operands)
            if self.work > _MOST_WORK or not operator:
                raise TooMuchError
            match operator, operands:
                case b"Tj" | b"TJ", _:
                    self._show(operands)
                case b"Td", [float(x), float(y)]:
                    self._move(x, y)
                case b"q", _:
                    saved.append(replace(self._state))
                case b"Q", _ if saved:
                    self._state = saved.pop()
                case b"cm", _:
                    self._state.matrix = _times(_matrix(operands), self._state.matrix)
                case b"Tf", [str(name), float(size)]:
                    self._state.typeface, self._state.size = self._typeface(_resource(resources, "/Font", name)), size
                case b"Do", [str(name)]:
                    self._place(_resource(resources, "/XObject", name), resources, depth)
                case b"BDC", [*_, "/ActualText", bytes(meant)] if meant.isalpha():
                    self._ligature = meant[:3].decode()
                case b"EMC", _:
                    self._ligature = ""
                case b"ID", _:
                    self.has_pictures = True
                case _ if operator[0] in b"TB'\"":
                    self._set_text(operator, operands)

    def _unpacked(self, stream: Any) -> bytes:
        data = stream.get_data() if isinstance(stream, StreamObject) else b""
        if isinstance(stream, EncodedStreamObject):
            stream.decoded_self = None  # or pypdf would keep every page of the book unpacked
        self._bytes += len(data)
        if self._bytes > _MOST_BYTES:
            raise TooMuchError
        return data

    def _set_text(self, operator: bytes, operands: list[Operand]) -> None:
        state = self._state
        match operator, operands:
            case b"BT" | b"Tm", _:
                self._line, self._pen = _matrix(operands), 0
            case b"TD", [float(x), float(y)]:
                state.leading = -y
                self._move(x, y)
            case b"T*" | b"'" | b'"', _:
                self._move(0, -state.leading)
                self._show(operands[-1:])
            case b"TL", [float(leading)]:
                state.leading = leading
            case b"Tc", [float(spacing)]:
                state.letter_spacing = spacing
            case b"Tw", [float(spacing)]:
                state.word_spacing = spacing
            case b"Tr", [float(mode)]:
                state.is_invisible = mode == _INVISIBLE
            case b"Tz", [float(percentage)]:
                state.stretch = percentage / 100

    def _move(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self._line
        self._line, self._pen = (a, b, c, d, e + x * a + y * c, f + x * b + y * d), 0

    def _typeface(self, resource: Any) -> Typeface | None:
        if not isinstance(resource, DictionaryObject):
            return None
        if id(resource) not in self._typefaces:
            self._typefaces[id(resource)] = (resource, Typeface(resource))
        return self._typefaces[id(resource)][1]

    def _place(self, thing: Any, resources: Any, depth: int) -> None:
        """Draw a picture, or a form, which has commands of its own."""
        if thing is None or thing.get("/Subtype") != "/Form":
            self.has_pictures = True
        elif depth < _DEEPEST_FORM:
            outer = self._state
            matrix = _matrix([float(number) for number in thing["/Matrix"]] if "/Matrix" in thing else [])
            self._state = replace(outer, matrix=_times(matrix, outer.matrix))
            self.follow([thing], thing.get("/Resources", resources), depth + 1)
            self._state = outer

    def _show(self, operands: Sequence[Operand]) -> None:
        state, face = self._state, self._state.typeface
        if not face:
            return
        a, b, c, d, e, f = _times(self._line, state.matrix)
        turns, x, y = self._turned(a * state.size, b * state.size, e, f)
        scale, size = hypot(a, b) * (-1 if state.size < 0 else 1), hypot(c, d) * abs(state.size)
        is_slanted = min(abs(a), abs(b)) > 0.1 * max(abs(a), abs(b))
        if is_slanted or not (0.1 < size < _FARTHEST and abs(x) + abs(y) < _FARTHEST):
            return
        gatherer, pen = self._gatherers[turns], self._pen
        em, spacing = state.size * state.stretch, state.letter_spacing * state.stretch
        word_spacing = state.word_spacing * state.stretch if face.has_one_byte_codes else 0
        word, start, end = "", pen, pen
        for operand in [*operands, None]:
            if isinstance(operand, float):
                pen -= operand / 1000 * em
                continue
            if isinstance(operand, bytes):
                count = len(operand) if face.has_one_byte_codes else len(operand) // 2
                self._glyphs[turns] += count
                self._invisible += count * state.is_invisible
                if self._glyphs[turns] > _MOST_GLYPHS:
                    raise TooMuchError
            for text, width in face.glyphs(operand) if isinstance(operand, bytes) else [("", 0.0)]:
                if text == UNREADABLE and self._ligature:
                    text = self._ligature
                # Letters that are spaced out evenly are still one word, unless the spacing is that of cells.
                if word and (text in ("", " ") or abs(pen - end) > abs(em) / 8 + min(abs(spacing), abs(em) / 4)):
                    if abs(start * scale) + abs(end * scale) < _FARTHEST:
                        gatherer.add(Piece(word, x + start * scale, x + end * scale, y, size, face.name, face.is_bold))
                    word = ""
                if text == " ":
                    gatherer.has_space = True
                    pen += word_spacing
                elif text:
                    start = start if word else pen
                    word, end = word + text, pen + width * em
                pen += width * em + (spacing if text else 0)
        self._pen = pen

    def _turned(self, across: float, up: float, x: float, y: float) -> tuple[int, float, float]:
        """By how many quarter turns some text is turned, and its place when the page is held so that it is upright."""
        left, bottom, right, top = self._box
        if abs(across) >= abs(up):
            return (0, x - left, top - y) if across > 0 else (2, right - x, y - bottom)
        return (1, y - bottom, x - left) if up > 0 else (3, top - y, right - x)


def _resource(resources: Any, kind: str, name: str) -> Any:
    for key in (kind, name):
        resources = resources.get_object() if resources is not None else None
        resources = resources.get(key) if isinstance(resources, DictionaryObject) else None
    found = resources.get_object() if resources is not None else None
    return found if isinstance(found, DictionaryObject) else None


def _matrix(operands: Sequence[Operand]) -> Matrix:
    numbers = tuple(operand for operand in operands if isinstance(operand, float))
    return numbers if len(numbers) == len(_IDENTITY) else _IDENTITY


def _times(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m
