"""How an adventure is fitted to its pages: the sizes of its type and its maps. The numbers agree with the CSS."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from rollbook.games.d20.adventure.map import gm_map, players_map
from rollbook.games.d20.adventure.model import Adventure, Person
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.adventure.view import AdventureView, PlaceView
from rollbook.printing import measure
from rollbook.printing.handout import PAPERS, SIDE_MARGIN_MM, is_half
from rollbook.printing.maps import Figure, figure

# The type's size in points, and the map's greatest width and height in mm, from the roomiest to the tightest.
_SIZES = (
    (10.0, 116, 135),
    (9.6, 116, 125),
    (9.3, 116, 120),
    (9.0, 114, 115),
    (8.7, 112, 110),
    (8.4, 108, 105),
)
_LEADING = 1.22
_MARGINS_MM, _MASTHEAD_MM, _GUTTER_MM = 30, 22, 6
_HOOK_EDGES_MM, _HEADING_MM, _PARAGRAPH_GAP_MM = 7, 8.6, 0.9
_KEY_MM, _HALF_KEY_MM = 8, 11  # the key to reading it, under the hook
_LABEL = "A label."  # stands for the words that the template puts before a text
_NUMBERS = "(standard, melee): defense 10, strike 10, initiative 10."
_ODDS = "Fight 1 (a stand-in party of 4 wins 75%)."
_LEAST_FOR_COLUMNS_MM = 35  # with less than this left of a page, they may start on the next
_SPARE = 0.07  # of the pages, for what is lost where columns break

# On a half size there is one column, and the map has the rest of the first page.
_HALF_POINTS = (9.2, 9.0, 8.8, 9.4, 8.5, 9.7)  # from the best
_HALF_MASTHEAD_MM, _HALF_HEADING_MM = 17, 7.5
_HALF_MAP_MM = 80, 125  # its least and greatest height
_LAST_PAGE_SHARE = 0.4, 0.85  # far enough from both ends that a wrong guess leaves no page nearly empty

_RULE_MM, _FEWEST_RULES, _MOST_RULES = 7.5, 3, 12


class _HandoutMetrics(NamedTuple):
    """The players' page, in mm but for the size of the notice's type."""

    notice_points: float
    notice_line: float
    notice_sides: float
    around_a_notice: float
    headings: float
    lowest_map: float
    below_the_lines: float  # for a credit of several lines


_FULL_HANDOUT = _HandoutMetrics(12.5, 5.7, 28, 27, _MASTHEAD_MM + _HEADING_MM, 90, 13)
_HALF_HANDOUT = _HandoutMetrics(9.5, 4.1, 9, 16, _HALF_MASTHEAD_MM + _HALF_HEADING_MM, 60, 10)


class GmPages(NamedTuple):
    shown: AdventureView
    figure: Figure
    points: float


class PlayersPage(NamedTuple):
    """It holds nothing that the players may not see. With no `figure`, they have `grid_mm` of height to draw in."""

    heading: str
    handout_title: str
    handout: str
    figure: Figure | None
    grid_mm: float
    lines: int  # to write on


def _area(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return width - 2 * SIDE_MARGIN_MM, height - _MARGINS_MM


def _paragraph(*texts: str) -> list[str]:
    """None, if it has no words."""
    return [" ".join(f"{_LABEL} {text}" for text in texts if text)] if any(texts) else []


def _each(*texts: str) -> list[str]:
    return [paragraph for text in texts for paragraph in _paragraph(text)]


def _person(who: Person) -> list[str]:
    return _paragraph(f"{who.name} {who.role} {who.manner}", who.knows, who.want, who.gives)


def _opening(shown: AdventureView) -> Iterator[str]:
    """The paragraphs that run round the map."""
    adventure, villain = shown.adventure, shown.adventure.villain
    yield from _each(shown.shape.how, adventure.goal, adventure.last_answer, adventure.secret, shown.clock.rule)
    yield from _paragraph(f"{villain.name} {villain.role} {villain.manner}", villain.want)
    yield from _each(*(part.text for part in shown.clock_parts))
    for patron in shown.patrons:
        yield from _person(patron)


def _place(view: PlaceView) -> Iterator[str]:
    here = view.place
    yield from filter(None, (here.look, here.notes))
    yield from _each(here.hidden, here.locked, view.feature, *(f"{loot.label} {loot.effect}" for loot in view.loot))
    yield from _paragraph(here.task, ", ".join(here.skills), here.success, here.failure, _LABEL * here.failure_ticks)
    yield from _paragraph(f"{here.hiding} {here.clue}" if here.clue else "", here.clue_means)
    yield from _paragraph(here.hidden_way, _ODDS * 2 if here.hidden_way else "")
    for who in view.people:
        yield from _person(who)
    for scene in view.scenes:
        encounter = scene.fight.encounter
        yield f"{_ODDS} {scene.fight.opening}"
        yield from (f"{enemy.name} {_NUMBERS} {enemy.trait}" for enemy in encounter.enemies)
        yield from _each(scene.goal, scene.leverage, scene.fight.avoid)
        yield from _each(encounter.terrain, encounter.gimmick, scene.if_lost)


def _rest(shown: AdventureView) -> list[str]:
    """The paragraphs of the places and the endings."""
    adventure = shown.adventure
    rest = [paragraph for view in shown.places for paragraph in _place(view)]
    rest += _each(shown.stray_leverage, adventure.peace, adventure.win, adventure.lose)
    return rest + _paragraph(adventure.thread, adventure.thread_answer)


def _height(paragraphs: Sequence[str], look: str, points: float, width: float) -> float:
    lines = sum(len(measure.lines(f"{look}/plain", text, points, width)) for text in paragraphs)
    return lines * points * _LEADING / measure.POINTS_PER_MM + _PARAGRAPH_GAP_MM * len(paragraphs)


def _length(pages: GmPages, look: str, width: float, height: float) -> float:
    """In mm, as if on one long page."""
    shown, drawn, points = pages
    adventure = shown.adventure
    hook = _height(_each(adventure.last_time, adventure.hook), look, points, width - _HOOK_EDGES_MM) + _HOOK_EDGES_MM
    narrow = width - drawn.width - _GUTTER_MM
    beside = _height(list(_opening(shown)), look, points, narrow) + 4 * _HEADING_MM
    opening = drawn.height + max(_GUTTER_MM / 2, (beside - drawn.height) * narrow / width + _GUTTER_MM)
    columns = _height(_rest(shown), look, points, (width - _GUTTER_MM) / 2) + _HEADING_MM * (len(shown.places) + 2)
    before = _MASTHEAD_MM + hook + _KEY_MM + opening
    if before > height - _LEAST_FOR_COLUMNS_MM:
        before = max(before, height)
    return before + columns / 2


def _half_pages(shown: AdventureView, look: str, width: float, height: float) -> GmPages:
    """In the best size of type that fills a good share of the last page."""
    adventure, view = shown.adventure, gm_map(shown.adventure)
    paragraphs = [*_opening(shown), *_rest(shown)]
    (lowest, highest), (least, most) = _HALF_MAP_MM, _LAST_PAGE_SHARE
    choices = []
    for points in _HALF_POINTS:
        hook = _height(_each(adventure.last_time, adventure.hook), look, points, width - _HOOK_EDGES_MM)
        above = _HALF_MASTHEAD_MM + hook + _HOOK_EDGES_MM + _HALF_KEY_MM
        drawn = figure(view, look, width, min(max(height - above - _HALF_MASTHEAD_MM, lowest), highest))
        words = _height(paragraphs, look, points, width) + _HALF_HEADING_MM * (len(shown.places) + 5)
        choices.append(GmPages(shown, drawn, points))
        if least <= (above + drawn.height + words) / height % 1 <= most:
            return choices[-1]
    return choices[0]


def gm_pages(shown: AdventureView, look: str, paper: str) -> GmPages:
    """On as few pages as will hold it, and as large as those allow, which leaves none of them nearly empty."""
    width, height = _area(paper)
    if is_half(paper):
        return _half_pages(shown, look, width, height)
    view = gm_map(shown.adventure)
    choices = [GmPages(shown, figure(view, look, wide, high), points) for points, wide, high in _SIZES]
    lengths = [_length(choice, look, width, height) for choice in choices]
    rooms = (pages * height * (1 - _SPARE) for pages in count(1))
    return next(choice for room in rooms for choice, length in zip(choices, lengths, strict=True) if length <= room)


def players_page(adventure: Adventure, look: str, paper: str) -> PlayersPage:
    """The map has the room that the handout leaves, and lines to write on have the rest."""
    width, height = _area(paper)
    metrics = _HALF_HANDOUT if is_half(paper) else _FULL_HANDOUT
    room = height - metrics.headings - metrics.below_the_lines
    if adventure.handout:
        lines = measure.lines(f"{look}/plain", adventure.handout, metrics.notice_points, width - metrics.notice_sides)
        room -= metrics.around_a_notice + metrics.notice_line * len(lines)
    words = adventure.title, adventure.handout_title, adventure.handout
    for_a_map = room - _RULE_MM * _FEWEST_RULES
    if not SHAPES[adventure.shape].players_have_the_map:
        return PlayersPage(*words, None, max(metrics.lowest_map, round(for_a_map - _HEADING_MM, 1)), _FEWEST_RULES)
    drawn = figure(players_map(adventure), look, width, max(metrics.lowest_map, for_a_map))
    rules = int((room - drawn.height) / _RULE_MM)
    return PlayersPage(*words, drawn, 0, min(max(rules, _FEWEST_RULES), _MOST_RULES))
