"""Pieces of text with their places on a page, and how glyphs are gathered into them."""

from typing import NamedTuple

# These are shares of the type's size.
SPACE = 0.13
GAP = 0.6  # wider than a space, so it may be between two cells
_SAME_BASELINE = 0.15
_STEP_BACK = 0.5


class Piece(NamedTuple):
    """Words in one font, with no wide gap. Places are in points from the top left, and `y` is the baseline."""

    text: str
    left: float
    right: float
    y: float
    size: float
    font: str = ""
    is_bold: bool = False

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class Gatherer:
    """Takes words and parts of words in the order in which they are drawn."""

    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._first: Piece | None = None  # of the piece that is being gathered
        self._texts: list[str] = []
        self._right = 0.0
        self._draws_spaces = False
        self.has_space = False  # one was drawn since the last word

    def add(self, part: Piece) -> None:
        first, gap = self._first, part.left - self._right
        self._draws_spaces |= self.has_space
        widest = SPACE if self._draws_spaces and not self.has_space else GAP  # such a gap may be between tight cells
        if (
            first
            and -_STEP_BACK * part.size < gap < widest * part.size
            and abs(part.y - first.y) < _SAME_BASELINE * part.size
            and abs(part.size - first.size) < 0.1
            and part.font == first.font
        ):
            is_spaced = gap > (0.03 if self.has_space else SPACE) * part.size
            self._texts.append(f" {part.text}" if is_spaced else part.text)
        else:
            self._close()
            self._first, self._texts = part, [part.text]
        self._right, self.has_space = part.right, False

    def pieces(self) -> list[Piece]:
        """All of them, but only once those that were drawn twice, for a shadow or an outline."""
        self._close()
        kept: list[Piece] = []
        places: dict[tuple[str, int], list[Piece]] = {}
        for piece in self._pieces:
            band = round(piece.y / 4)
            near = (other for step in (-1, 0, 1) for other in places.get((piece.text, band + step), [])[-20:])
            if not any(abs(other.left - piece.left) + abs(other.y - piece.y) < piece.size / 4 for other in near):
                places.setdefault((piece.text, band), []).append(piece)
                kept.append(piece)
        return kept

    def _close(self) -> None:
        if first := self._first:
            left, right, y, size = (round(number, 1) for number in (first.left, self._right, first.y, first.size))
            self._pieces.append(Piece("".join(self._texts), left, right, y, size, first.font, first.is_bold))
        self._first = None
