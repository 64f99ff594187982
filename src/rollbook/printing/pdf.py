"""HTML into PDF with WeasyPrint, which is allowed to fetch our fonts, the handout's pictures and nothing else."""

import io
import logging
import re
import sys
import threading
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import cache, partial
from typing import Any

from rollbook.printing import bleed, folding, fonts, page_numbers
from rollbook.printing.handout import Picture

_SPACE_BEFORE_A_TAG = re.compile(r'(?<=[^\s>]) (<b>|<i>|<a class="(?:to|instruction)[^<>]*>)')
_SPACE_ENDING_A_BLOCK = re.compile(r"(?<![ \n])[ \n]+(?=</(?:p|div|li|td)>)")
_ONE_AT_A_TIME = threading.Lock()  # WeasyPrint reports through process-wide loggers


@cache
def available() -> bool:
    try:
        with redirect_stdout(io.StringIO()):  # without Pango it prints its own advice, to standard output
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return False
    return True


def how_to_get_pdfs() -> str:
    if sys.platform == "darwin":
        return 'brew install weasyprint, and then: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
    if sys.platform == "win32":
        return "install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango"
    return "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (on Fedora: sudo dnf install pango)"


def _without_last_spaces(html: str) -> str:
    """If only the space that ends a run of text overruns its line, WeasyPrint breaks the line after its first word."""
    return _SPACE_BEFORE_A_TAG.sub(r"\1 ", _SPACE_ENDING_A_BLOCK.sub("", html))


class _Listener(logging.Handler):
    def __init__(self, on_page: Callable[[int], None]) -> None:
        super().__init__()
        self.on_page = on_page
        self.missing: set[int] = set()
        self.failed: list[str] = []  # the addresses of pictures that could not be read or drawn

    def emit(self, record: logging.LogRecord) -> None:
        arguments: Any = record.args
        if str(record.msg).startswith(".notdef glyph"):
            self.missing.add(arguments[1])
        elif record.levelno >= logging.ERROR and record.module == "images":
            self.failed.append(str(arguments[0]))
        elif str(record.msg).endswith("Page %d"):
            self.on_page(arguments[0])


def write(
    html: str,
    pictures: Mapping[str, Picture],
    fillable: bool,
    on_page: Callable[[int], None],
    notes: list[str],
    bleed_mm: float = 0,
) -> bytes:
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    from rollbook.printing import pdf_pictures

    ours = {face.path.as_uri() for face in fonts.faces()}

    class OnlyOurOwn(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if picture := pictures.get(url):
                return URLFetcherResponse(url, pdf_pictures.printable(picture), {"Content-Type": picture.media_type})
            if url not in ours and not url.startswith("data:"):
                raise ValueError("Rollbook fetches nothing but its own fonts")
            return super().fetch(url, headers)

    listener = _Listener(on_page)
    options = {"pdf_tags": True, "pdf_forms": fillable, "cache": pdf_pictures.DrawnOnce()}
    with _ONE_AT_A_TIME:
        logging.getLogger("weasyprint.progress").setLevel(logging.INFO)
        logging.getLogger("weasyprint").addHandler(listener)
        try:
            source = weasyprint.HTML(string=_without_last_spaces(html), url_fetcher=OnlyOurOwn())
            document = page_numbers.laid_out(source, partial(source.render, FontConfiguration(), **options))
            finisher = partial(bleed.finish, bleed_mm) if bleed_mm else None
            data: bytes = folding.without_pages_left_over(document).write_pdf(finisher=finisher, **options)
        finally:
            logging.getLogger("weasyprint").removeHandler(listener)
    for address in listener.failed:
        if address in pictures:
            raise pdf_pictures.unprintable(pictures[address])
    for code in sorted(listener.missing):
        name = unicodedata.name(chr(code), "an unnamed character")
        notes.append(f"No font on this computer has U+{code:04X} ({name}), so it prints as a box.")
    return data
