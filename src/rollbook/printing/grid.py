"""A Markdown table fitted to its room: its text shrinks to a readable floor, and then its columns go on underneath."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.printing import measure
from rollbook.printing.room import Room

CELL_PADDING_MM = 3.6  # agrees with base.css
_SMALLEST_POINTS = 8
_LONGEST_WHOLE_WORD_EM = 12  # a longer word may be broken
_MOST_FOR_A_REPEATED_COLUMN = 0.4  # of the width


class Grid(NamedTuple):
    """One printed table: which `columns` it has, and the room of each, padding and all."""

    columns: list[int]
    rooms: list[Room]


class _Need(NamedTuple):
    """A column's widths in em: of its longest word, and of its longest cell on one line."""

    least: float
    most: float


def fitted(rows: Sequence[Sequence[str]], room: Room) -> list[Grid]:
    """`rows` are the words of each cell. If it takes several grids, a narrow first column starts every one."""
    needs = [_need(cells, room.look) for cells in zip(*rows, strict=True)]
    words_em = sum(need.least for need in needs)
    points = (room.mm - CELL_PADDING_MM * len(needs)) * measure.POINTS_PER_MM / words_em
    if points >= _SMALLEST_POINTS:
        return [_grid(list(range(len(needs))), needs, room._replace(points=min(points, room.points)))]
    room = room._replace(points=_SMALLEST_POINTS + 1)
    widths = [need.least * room.em_mm + CELL_PADDING_MM for need in needs]
    repeated = [0] if widths[0] <= room.mm * _MOST_FOR_A_REPEATED_COLUMN else []
    groups = [[0]]
    for column in range(1, len(needs)):
        if groups[-1] != repeated and sum(widths[other] for other in (*groups[-1], column)) > room.mm:
            groups.append([*repeated])
        groups[-1].append(column)
    return [_grid(group, needs, room) for group in groups]


def _need(cells: Sequence[str], look: str) -> _Need:
    longest_word = max((measure.width(look, word) for cell in cells for word in cell.split()), default=0)
    least = min(max(1, longest_word), _LONGEST_WHOLE_WORD_EM)
    return _Need(least, max(least, *(measure.width(look, cell) for cell in cells)))


def _grid(columns: list[int], needs: Sequence[_Need], room: Room) -> Grid:
    """Each column has room for its longest word, and the rest goes to those with most to say."""
    least = [needs[column].least * room.em_mm + CELL_PADDING_MM for column in columns]
    most = [needs[column].most * room.em_mm + CELL_PADDING_MM for column in columns]
    if sum(most) <= room.mm:
        widths = most
    elif sum(least) >= room.mm:
        widths = least
    else:
        share = (room.mm - sum(least)) / (sum(most) - sum(least))
        widths = [low + share * (high - low) for low, high in zip(least, most, strict=True)]
    return Grid(columns, [room._replace(mm=room.mm * width / sum(widths)) for width in widths])
