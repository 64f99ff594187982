"""A book's covers: the author's art, or else a design from its look."""

from rollbook.library.design import design_of, read_picture
from rollbook.library.library import Library
from rollbook.printing import measure
from rollbook.printing.album import Album
from rollbook.printing.handout import PAPERS, Part
from rollbook.printing.theme import Theme

_TITLE_WIDTH = 0.67  # of the page: what book.css gives it, less some for spacing between letters
_LARGEST_TITLE, _SMALLEST_TITLE = 0.36, 0.08  # in points, for each mm of the page's width
_TITLE_HEIGHT = 0.2  # of the page
_LONGEST_BLURB = 600


def cover(library: Library, pack: str, look: str, theme: Theme, paper: str, is_back: bool) -> Part:
    design, about, album = design_of(library, pack), library.credit(pack), Album()
    art = design.pictures.get("back-cover" if is_back else "cover")
    data = {
        "heading": about.title,
        "authors": about.authors,
        "blurb": library.description(pack) if len(library.description(pack)) <= _LONGEST_BLURB else "",
        "is_back": is_back,
        "art": album.add(art.name, read_picture(art)) if art else "",
        "title_place": design.cover_title if art else "top",
        "title_size": _title_size(theme.type_of(look), about.title, paper),
    }
    return Part("book-cover", data, look, "", "edge", album.pictures, theme)


def _title_size(look: str, title: str, paper: str) -> float:
    """The largest at which no word breaks, and the title keeps to its share of the page."""
    width, height = PAPERS[paper]
    words = title[:500].upper()  # as some looks set it
    size = _LARGEST_TITLE * width
    while size > _SMALLEST_TITLE * width:
        room = _TITLE_WIDTH * width * measure.POINTS_PER_MM / size
        is_unbroken = all(measure.width(look, word) <= room for word in words.split())
        lines = len(measure.lines(look, words, size, _TITLE_WIDTH * width))
        if is_unbroken and lines * size <= _TITLE_HEIGHT * height * measure.POINTS_PER_MM:
            break
        size *= 0.95
    return round(size, 1)
