"""Opening a PDF, and reading the words on one page at a time."""

import logging
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError
from pypdf.generic import ArrayObject

from rollbook.errors import RollbookError, refusal
from rollbook.formats.readers.pdf.drawing import Drawing, TooMuchError
from rollbook.formats.readers.pdf.fonts import Typeface
from rollbook.formats.readers.pdf.pieces import Piece

_MOST_PIECES = 6000
# Pages can share what they draw, so a small file could ask for any amount of work.
_WORK_FOR_ANY_BOOK, _WORK_FOR_A_BYTE = 3_000_000, 10
_BY_ITS_MAKER = "in a way that Rollbook cannot open, though a viewer may"  # by AES, for which pypdf needs compiled code

# pypdf logs each flaw that it works round, which means nothing to a GM.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Page(NamedTuple):
    """A page's text, in the order in which it is drawn. A `fault` says why it could not be read, and a `flaw` why not well."""

    number: int
    width: float = 0
    height: float = 0
    pieces: Sequence[Piece] = ()
    has_pictures: bool = False
    fault: str = ""
    flaw: str = ""


class Book:
    """A PDF that has been opened. A locked or damaged one is refused."""

    def __init__(self, data: bytes, file: str) -> None:
        self._typefaces: dict[int, tuple[object, Typeface]] = {}
        try:
            self._reader = PdfReader(BytesIO(data))
            is_locked = self._reader.is_encrypted and not self._reader.decrypt("")
            self.page_count = 0 if is_locked else len(self._reader.pages)
        except DependencyError:
            raise _locked(file, _BY_ITS_MAKER) from None
        except Exception:  # a damaged file can make pypdf raise nearly anything
            raise _damaged(file) from None
        if is_locked:
            raise _locked(file, "with a password")
        if not self.page_count:
            raise _damaged(file)
        self._file = file
        self._work_left = _WORK_FOR_ANY_BOOK + _WORK_FOR_A_BYTE * len(data)

    def page(self, number: int) -> Page:
        """A page by its number from 1, as a viewer counts."""
        if self._work_left < 0:
            return Page(number, fault="the pages before it took too long to read")
        try:
            return self._read(number)
        except DependencyError:
            raise _locked(self._file, _BY_ITS_MAKER) from None
        except TooMuchError:
            return Page(number, fault="it has too much on it")
        except Exception:  # as above, and the other pages may be sound
            return Page(number, fault="it is damaged")

    def _read(self, number: int) -> Page:
        page = self._reader.pages[number - 1]
        left, bottom, right, top = map(float, page.cropbox)
        drawing = Drawing(self._typefaces, (min(left, right), min(bottom, top), max(left, right), max(bottom, top)))
        contents = page.get("/Contents", ArrayObject()).get_object()
        try:
            drawing.follow(contents if isinstance(contents, list) else [contents], page.get("/Resources"))
        finally:
            self._work_left -= drawing.work
        pieces, width, height = drawing.upright()
        if len(pieces) > _MOST_PIECES:
            raise TooMuchError
        return Page(number, width, height, tuple(pieces), drawing.has_pictures, flaw=drawing.flaw)


def _locked(file: str, how: str) -> RollbookError:
    hint = "Open it in a PDF viewer and print it to a new PDF, or copy a table's text and import that."
    return refusal(f"This PDF is locked {how}.", hint, file)


def _damaged(file: str) -> RollbookError:
    return refusal("This PDF is damaged, and cannot be opened.", "Download or export it again.", file)
