"""One copy of a pack's document, as blocks for its template."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple, assert_never

from rollbook.errors import RollbookError
from rollbook.language import traces
from rollbook.language.model import Generator, Row
from rollbook.language.outline import Block
from rollbook.language.parts import Choice, If, Let, Ref, Sum, Tag
from rollbook.language.skeleton import Skeleton
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.maps.chart import Chart
from rollbook.notebook.map_views import MapView
from rollbook.printing import credits, fonts, maps, tables
from rollbook.printing.album import Album
from rollbook.printing.anchors import Bookplace
from rollbook.printing.blocks import Blocks, BlockView
from rollbook.printing.discretion import DiscreetGenerator, DiscreetRoller
from rollbook.printing.handout import Picture
from rollbook.printing.room import Room
from rollbook.printing.slots import Slot, Slots
from rollbook.rolling import run as limits
from rollbook.rolling.run import Draw
from rollbook.rolling.shown_tables import shown_table

_TALLEST_MAP = 0.5  # of a page
_STARTS_WITH_A_TITLE = re.compile(r"(?:\s*+(?:!\[|:::).*\n)*+\s*+(?:#|.+\n=)")


class Copy(NamedTuple):
    title: str
    blocks: Sequence[BlockView]
    flat: Sequence[BlockView]  # the same with no form fields
    anchor: str
    has_a_title: bool  # at the top of its body


class DocumentRoller:
    """With `blank`, the fields that are not `given` are left as lines to write on.

    `album` gains the pictures that its copies show, and `tables_shown` the tables that they print whole.
    """

    def __init__(
        self, library: Library, document: Generator, roller: DiscreetRoller, given: Mapping[str, Value], blank: bool
    ) -> None:
        assert document.paper
        self.library, self.document, self.paper = library, document, document.paper
        self.roller, self.given, self.blank = roller, given, blank
        self.album = Album()
        self.tables_shown: dict[str, tables.TableView] = {}
        self.skeleton = Skeleton(self.paper, library.find(document.id).body["places"].get("body"))
        self._names = [self._field_behind(tag) for tag, _ in self.skeleton.tags]
        self._draws = [roller.texts.inner_value((tag,), place) for tag, place in self.skeleton.tags]
        self._slots: list[Slot] = []
        self._place_names: Mapping[int, str] = {}

    def _field_behind(self, tag: Tag) -> str:
        """The field that a tag shows. In a document that has none, every tag that says anything counts as one."""
        shown = _name_shown_by(tag)
        if not shown or not self.document.fields:
            return shown
        fields = set(map(slug, self.document.fields))
        return next((name for name in credits.names_in((tag,)) if name in fields), "")

    def roll(self, place: Bookplace, room: Room) -> Copy:
        source = DiscreetGenerator(self.roller, self.document._replace(text=None))
        source.text = partial(self._fill_slots, source)
        self.roller.rolls(self.document, self.given, source.draw)()
        return self.filled(self.skeleton.blocks, self._slots, place, room, self.roller.run.chart, self._place_names)

    def filled(
        self,
        blocks: Sequence[Block],
        slots: Sequence[Slot],
        place: Bookplace,
        room: Room,
        chart: Chart | None,
        place_names: Mapping[int, str],
    ) -> Copy:
        @cache
        def map_in(room: Room, for_players: bool) -> maps.Figure | None:
            if not chart:
                return None
            names = {} if for_players else place_names
            view = MapView("Map", chart.kind, chart.drawing(for_players), names, (), for_players)
            return maps.figure(view, fonts.look_in(room.look), room.mm, room.paper[1] * _TALLEST_MAP)

        form_name = f"copy{place.copy}" if not place.position else f"part{place.position}_copy{place.copy}"
        table_named = partial(self._table, numbers=place.anchors.table_numbers)
        with_fields, flat = (Slots(slots, form, self._picture, place) for form in (form_name, ""))
        title = flat.text(self.skeleton.title)
        return Copy(
            title if any(map(str.isalnum, title)) else self.document.title,
            Blocks(self.skeleton, with_fields, table_named, map_in, room).views(blocks),
            Blocks(self.skeleton, flat, table_named, map_in, room).views(blocks),
            place.id_of(""),
            bool(_STARTS_WITH_A_TITLE.match(self.skeleton.text)),
        )

    def _fill_slots(self, source: DiscreetGenerator) -> str:
        self._place_names = source.mapper.names(self.roller.run.names) if source.mapper else {}
        self._slots, length = [], 0
        self.roller.run.met.append(set())  # the body is one text, in which known things differ
        for (tag, place), draw, name in zip(self.skeleton.tags, self._draws, self._names, strict=True):
            self._slots.append(self._slot(tag, place, draw, name))
            if (length := length + len(self._slots[-1].text)) > limits.MAX_CHARACTERS:
                raise limits.over(limits.CHARACTERS)
        return ""

    def _slot(self, tag: Tag, place: Row, draw: Draw, field: str) -> Slot:
        if self.blank and field and field not in self.given:
            return Slot("", field, is_blank=True, label=_dice_of(tag))
        try:
            return Slot(traces.untraced(draw().text), field)
        except RollbookError as error:
            if not self.blank or not error.is_of_kind("unknown-name"):
                raise place.placed(error) from None
        # A tag that was left blank would have remembered the name that this one needs.
        return Slot("", _name_shown_by(tag), is_blank=bool(_name_shown_by(tag)))

    def _picture(self, name: str) -> tuple[str, Picture]:
        try:
            address = self.album.address(name, self.paper.body.origin.file)
        except RollbookError as error:
            raise self.paper.body.placed(error) from None
        return address, self.album.pictures[address]

    def _table(self, name: str, numbers: Mapping[str, int]) -> tables.TableView:
        body = self.paper.body
        try:
            table = shown_table(self.library.entry(name, body.origin.pack), name)
        except RollbookError as error:
            raise body.placed(error) from None
        if table.id not in self.tables_shown:
            self.tables_shown[table.id] = tables.embedded(self.library, table, numbers)
        return self.tables_shown[table.id]


def _dice_of(tag: Tag) -> str:
    """What to roll, if a tag is only dice."""
    return tag.dice.text.replace("*", "×") if isinstance(tag, Sum) and not tag.dice.names else ""


def _name_shown_by(tag: Tag) -> str:
    """A label for what a tag says; empty if it says nothing."""
    match tag:
        case Let():
            return ""
        case Ref() | Sum() | Choice() | If():
            return next(iter(credits.names_in((tag,))), "roll")
        case _:
            assert_never(tag)
