"""The blocks of one copy of a document, each fitted to the room that those around it leave."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, assert_never

from markupsafe import Markup

from rollbook.errors import RollbookError
from rollbook.language import outline, styles
from rollbook.language.skeleton import Skeleton
from rollbook.language.tag_words import slug
from rollbook.language.values import whole_number
from rollbook.printing import markdown, measure
from rollbook.printing.maps import Figure
from rollbook.printing.room import Room
from rollbook.printing.slots import Slots
from rollbook.printing.spanning import with_columns_split
from rollbook.printing.tables import Labelled, RowView, TableView

_BOXES_ON_A_BLANK = 10
_MOST_LINES_KEPT_TOGETHER = 12
_NARROWEST_TABLE_COLUMN_MM = 24
# These agree with base.css and document.css.
_COLUMN_GAP_MM, _FLOWING_GAP_MM, _STAT_GAP_MM = 5, 7, 2.5
_PANEL_INDENT_EM = 2.2
_CENTRED_SCALE, _TITLE_SCALE, _FIGURE_SCALE = 1.25, 1.1, 1.6
_STAT_PADDING_MM, _NARROWEST_STAT_MM = 3, 15
_DIAL_MM = 30
_FACE_MM = 19


class BlockView(NamedTuple):
    """`html` is its Markdown or its label. `parts` are the blocks inside it: for columns, a list for each.

    `number` is how many boxes or lines it has, or how many of its columns or stats stand side by side.
    A `flush` block has too little room to be indented. One that `is_tall` may go on in the next column.
    """

    kind: Literal[outline.BlockKind, "title"]
    html: Markup = Markup()
    parts: Sequence[Sequence["BlockView"]] = ()
    number: int = 0
    name: str = ""
    table: TableView | None = None
    figure: Figure | None = None
    stats: Sequence[tuple[Markup, Markup]] = ()
    flush: bool = False
    is_tall: bool = False
    ids: Sequence[str] = ()  # for cross-references


class Blocks(NamedTuple):
    """Makes the views of the blocks that lie in one place."""

    skeleton: Skeleton
    slots: Slots
    table_named: Callable[[str], TableView]
    map_in: Callable[[Room, bool], Figure | None]  # for some room, and whether it is the players' copy
    room: Room
    is_centred: bool = False
    is_in_columns: bool = False
    is_inside: bool = False  # another block

    def views(self, blocks: Sequence[outline.Block]) -> list[BlockView]:
        found = []
        for block in with_columns_split(blocks):
            view = self._view(block)
            if heading := outline.heading(block.kind, block.words):
                title = BlockView("title", self._inline(heading, self.room.scaled(_TITLE_SCALE)))
                found += [view, title] if block.kind == "page" else [title, view]
            else:
                found.append(view)
        return found

    def views_inside(self, blocks: Sequence[outline.Block]) -> list[BlockView]:
        return self._replace(is_inside=True).views(blocks)

    def _view(self, block: outline.Block) -> BlockView:
        match block.kind:
            case "":
                text = self.slots.with_markup_set_aside(block.words, None if self.is_inside else self.room.paper)
                return BlockView("", Markup(markdown.Writer(self.slots, self.is_centred).blocks(text, self.room)))
            case "track" | "clock" | "lines":
                count, label = outline.count_and_label(block.words)
                room = self.room._replace(mm=min(self.room.mm, _DIAL_MM)) if block.kind == "clock" else self.room
                name = f"{self.slots.form}_{block.kind}{block.line}"
                return BlockView(block.kind, self._inline(label, room), number=self._count(count), name=name)
            case "table":
                return self._table(block)
            case "icon":
                return BlockView("icon", name=slug(self.slots.text(block.words)))
            case "map":
                return BlockView("map", figure=self.map_in(self.room, block.words.lower() == outline.FOR_PLAYERS))
            case "stats":
                return self._stats(block)
            case "columns":
                return self._columns(block)
            case "center":
                room = self.room if self.is_centred else self.room.scaled(_CENTRED_SCALE)
                return BlockView(
                    "center", parts=[self._replace(room=room, is_centred=True).views_inside(block.children)]
                )
            case "box" | "read-aloud":
                indent = _PANEL_INDENT_EM * self.room.em_mm
                flush = not self.room.can_indent(indent)
                inner = self if flush else self._replace(room=self.room.less(indent))
                title = self._inline(block.words, inner.room.scaled(_TITLE_SCALE))
                words = self.slots.text(" ".join(part.words for part in outline.walk([block])))
                is_tall = measure.width(self.room.look, words) > _MOST_LINES_KEPT_TOGETHER * inner.room.em
                return BlockView(
                    block.kind,
                    title,
                    [inner.views_inside(block.children)],
                    flush=flush,
                    is_tall=is_tall,
                    ids=self._ids(block.words),
                )
            case "page" | "next":
                return BlockView(block.kind)
            case _:
                assert_never(block.kind)

    def _ids(self, *names: str) -> list[str]:
        return list(filter(None, map(self.slots.new_id, names)))

    def _table(self, block: outline.Block) -> BlockView:
        table, place = self.table_named(block.words), self.slots.place
        ids = self._ids(table.id.rpartition("/")[2], table.title)
        of_the_book = f"table-{table.number}"
        if place.is_home_of(table.id, block.line):
            ids += [of_the_book] if table.number else []
        elif place.is_a_chapter:
            return BlockView(
                "",
                Markup("<p>See {}{}</a>.</p>").format(
                    Markup(self.slots.link_to(of_the_book)), styles.plain(table.title)
                ),
                ids=ids,
            )
        return BlockView("table", table=_fitted(table, self.room), ids=ids)

    def _columns(self, block: outline.Block) -> BlockView:
        columns: list[list[outline.Block]] = [[]]
        for child in block.children:
            if child.kind == "next":
                columns.append([])
            columns[-1].append(child)
        if len(columns) > 1:
            count, gap = self.room.columns_that_fit(len(columns), _COLUMN_GAP_MM), _COLUMN_GAP_MM
        else:
            # To balance columns, WeasyPrint lays them out many times over, and as often again for any inside them.
            wanted = 1 if self.is_in_columns else _columns_wanted(block)
            count, gap = self.room.columns_that_fit(wanted, _FLOWING_GAP_MM), _FLOWING_GAP_MM
        inner = self._replace(room=self.room.column(count, gap), is_in_columns=self.is_in_columns or count > 1)
        return BlockView("columns", parts=[inner.views_inside(column) for column in columns], number=count)

    def _stats(self, block: outline.Block) -> BlockView:
        lines = (line for child in block.children if not child.kind for line in child.words.split("\n"))
        pairs = [line.partition(":")[::2] for line in lines if line.strip()]
        words = (word for _, value in pairs for word in self.slots.text(value).split())
        widest = max((measure.width(self.room.look, word) for word in words), default=0)
        narrowest = max(_NARROWEST_STAT_MM, widest * _FIGURE_SCALE * self.room.em_mm + _STAT_PADDING_MM)
        count = self.room.columns_that_fit(len(pairs) if len(pairs) <= 6 else 4, _STAT_GAP_MM, narrowest)
        room = self.room.column(count, _STAT_GAP_MM).less(_STAT_PADDING_MM)
        stats = [
            (self._inline(label.strip("- "), room), self._inline(value.strip(), room.scaled(_FIGURE_SCALE), True))
            for label, value in pairs
        ]
        others = self.views_inside([child for child in block.children if child.kind])
        return BlockView("stats", parts=[others], number=count, stats=stats)

    def _count(self, words: str) -> int:
        text = self.slots.text(words)
        try:
            return outline.count_of(text) if text else _BOXES_ON_A_BLANK
        except RollbookError as error:
            raise self.skeleton.place_of(words).placed(error) from None

    def _inline(self, words: str, room: Room, is_labelled: bool = False) -> Markup:
        return Markup(markdown.Writer(self.slots).inline(self.slots.with_markup_set_aside(words), room, is_labelled))


def _columns_wanted(block: outline.Block) -> int:
    return max(1, whole_number(block.words.partition(" ")[0]) or 2)


def _fitted(table: TableView, room: Room) -> TableView:
    """A table that is too wide has one row to a line, with what its columns say underneath."""
    if table.across * (_FACE_MM + _NARROWEST_TABLE_COLUMN_MM * (1 + len(table.columns))) <= room.mm:
        return table

    def stacked(row: RowView) -> RowView:
        cells = [Labelled(column.label, cell) for column, cell in zip(table.columns, row.cells, strict=True) if cell]
        return row._replace(cells=[], details=[*cells, *row.details])

    blocks = [
        [[stacked(line[position])] for position in range(table.across) for line in block if position < len(line)]
        for block in table.blocks
    ]
    return table._replace(blocks=blocks, columns=(), across=1)
