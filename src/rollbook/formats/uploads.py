"""The files that an import is given, and their limits. A PDF is a book, each of whose pages is read only once."""

import re
import threading
from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, clip, refusal, worded
from rollbook.language.english import counted

if TYPE_CHECKING:
    from rollbook.formats.readers.pdf.pages import Book, Page

MAX_BOOK_MEGABYTES = 200
MAX_BOOK_BYTES = MAX_BOOK_MEGABYTES * 1024 * 1024
MAX_PAGES = 1000
MAX_FILES = 10_000
_PAGE_RANGE = re.compile(r"([1-9][0-9]{0,5})(?:-([1-9][0-9]{0,5}))?")


def is_pdf(name: str, start: bytes = b"") -> bool:
    return start.startswith(b"%PDF") or PurePath(name).suffix.lower() == ".pdf"


def book_too_large(name: str) -> RollbookError:
    hint = "Save the pages that you need as a PDF of their own: most viewers can print to one."
    return refusal(f"This PDF is over the limit of {MAX_BOOK_MEGABYTES} MB.", hint, name)


def page_ranges(typed: str) -> list[range]:
    """Pages as a print dialog takes them, such as "12-14, 20". Nothing typed gives none."""
    ranges = []
    for part in re.findall(r"[^\s,;]+", re.sub(r" ?[-–—] ?", "-", " ".join(typed.split()))):
        found = _PAGE_RANGE.fullmatch(part)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise refusal(f"'{clip(part)}' is not a page or a range of pages.", "Give them as in 12-14,20.")
        ranges.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return ranges


class OpenBook:
    """A PDF, with the pages that have been read from it so far."""

    def __init__(self, name: str, data: bytes) -> None:
        if len(data) > MAX_BOOK_BYTES:
            raise book_too_large(name)
        self.name = name
        self.data = data
        self._book: Book | None = None
        self._pages: dict[int, Page] = {}
        self._lock = threading.RLock()  # two requests may ask at once, and a PDF is read by seeking in it

    def _opened(self) -> "Book":
        from rollbook.formats.readers.pdf.pages import Book

        with self._lock:
            self._book = self._book or Book(self.data, self.name)
            return self._book

    @property
    def page_count(self) -> int:
        return self._opened().page_count

    def numbers(self, ranges: Sequence[range]) -> list[int]:
        """Those of its pages that are in the ranges, or with no ranges all of them."""
        last = self.page_count
        if beyond := [pages.start for pages in ranges if pages.start > last]:
            message = f"There is no page {beyond[0]}: this PDF has {counted(last, 'page')}."
            raise refusal(message, "Count from its first page, as a viewer does.", self.name)
        numbers = [number for number in range(1, last + 1) if not ranges or any(number in pages for pages in ranges)]
        if len(numbers) > MAX_PAGES:
            hint = worded(command="Choose some, as in --pages 1-300.", page="Choose some, such as 1-300.")
            raise refusal(f"{len(numbers):,} pages are over the limit of {MAX_PAGES:,}.", hint, self.name)
        return numbers

    def has_read(self, number: int) -> bool:
        return number in self._pages

    def page(self, number: int) -> "Page":
        with self._lock:
            if number not in self._pages:
                self._pages[number] = self._opened().page(number)
            return self._pages[number]


class Upload(NamedTuple):
    """A file or a paste. A PDF has its `book`. Text that was found `among_notes` is not taken to be all tables."""

    name: str
    data: bytes
    book: OpenBook | None = None
    among_notes: bool = False

    @classmethod
    def of(cls, name: str, data: bytes) -> "Upload":
        return cls(name, data, OpenBook(name, data) if is_pdf(name, data) else None)


def require_within_limits(uploads: Sequence[Upload], hint: str, place: str = "") -> None:
    """Refuse files that are too many, or too large together."""
    if len(uploads) > MAX_FILES:
        raise refusal(f"These files are over the limit of {MAX_FILES:,} in one import.", hint, place)
    if sum(len(upload.data) for upload in uploads if upload.book) > MAX_BOOK_BYTES:
        raise refusal(f"These PDFs together are over the limit of {MAX_BOOK_MEGABYTES} MB.", hint, place)
    if sum(len(upload.data) for upload in uploads if not upload.book) > disk.MAX_FILE_BYTES:
        raise refusal("These files together are over the limit of 10 MB.", hint, place)
