"""The width that a block of a document has, and how blocks inside it share that. The sizes agree with document.css."""

from typing import NamedTuple

from rollbook.printing import measure
from rollbook.printing.handout import PAPERS, PageLayout, full_sheet, side_margin
from rollbook.printing.theme import Theme

_NARROWEST_COLUMN_MM = 28
_NARROWEST_INDENTED_MM = 26


class Room(NamedTuple):
    """A width in `mm`, for text whose size is `points`, in the fonts of a `look`."""

    look: str
    mm: float
    points: float
    paper: tuple[float, float] = PAPERS["a5"]
    is_beside_a_picture: bool = False  # so it is narrower than the block that holds it

    @property
    def em_mm(self) -> float:
        return self.points / measure.POINTS_PER_MM

    @property
    def em(self) -> float:
        return self.mm / self.em_mm

    def scaled(self, factor: float) -> "Room":
        """The same width, for larger or smaller text."""
        return self._replace(points=self.points * factor)

    def can_indent(self, mm: float) -> bool:
        return self.mm - mm >= _NARROWEST_INDENTED_MM

    def less(self, mm: float) -> "Room":
        return self._replace(mm=self.mm - mm)

    def columns_that_fit(self, wanted: int, gap: float, narrowest: float = _NARROWEST_COLUMN_MM) -> int:
        return max(1, min(wanted, int((self.mm + gap) // (narrowest + gap))))

    def column(self, count: int, gap: float) -> "Room":
        return self._replace(mm=self.mm / count - gap) if count > 1 else self


def on_page(paper: str, look: str, theme: Theme, page: PageLayout = "portrait") -> Room:
    width, fonts = PAPERS[paper][0] - 2 * side_margin(paper, page), theme.type_of(look)
    is_full = paper == full_sheet(paper)
    if look == "letter":
        return Room(fonts, width - (32 if is_full else 10), 15.5 if is_full else 11.5, PAPERS[paper])
    return Room(fonts, width, 12 if is_full else 10, PAPERS[paper])
