"""One copy of a pack's document, as blocks for its template.

Its Markdown is read before its tags are rolled, with a stand-in for each. So no rolled or typed word can become markup.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import RollbookError, refusal
from rollbook.language import outline
from rollbook.language.model import Generator, Row, Table
from rollbook.language.parts import Let, Tag
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.printing import credits, tables
from rollbook.printing.album import Album
from rollbook.printing.blocks import Blocks, BlockView
from rollbook.printing.room import Room
from rollbook.printing.slots import Slot, Slots, stand_in, without_stand_ins
from rollbook.rolling import run as limits
from rollbook.rolling.roller import Roller
from rollbook.rolling.sources import GeneratorSource


class Copy(NamedTuple):
    title: str
    blocks: Sequence[BlockView]
    flat: Sequence[BlockView]  # the same with no form fields


class DocumentRoller:
    """With `blank`, the fields that are not `given` are left as lines to write on.

    `album` gains the pictures that its copies show, and `tables_shown` the tables that they print whole.
    """

    def __init__(
        self, library: Library, document: Generator, roller: Roller, given: Mapping[str, Value], blank: bool
    ) -> None:
        assert document.paper
        self.library, self.document, self.paper = library, document, document.paper
        self.roller, self.given, self.blank = roller, given, blank
        self.album = Album()
        self.tables_shown: dict[str, tables.TableView] = {}
        self._tags: list[Tag] = []
        self._outline = outline.outline(self._with_stand_ins(self.paper.body)).root
        self._title = self._with_stand_ins(self.paper.title)
        self._names = list(map(self._field_behind, self._tags))
        self._draws = [roller.texts.inner_value((tag,), self.paper.body) for tag in self._tags]
        self._slots: list[Slot] = []

    def _with_stand_ins(self, text: Row) -> str:
        pieces = []
        for part in text.parts():
            if isinstance(part, str):
                pieces.append(without_stand_ins(part))
            else:
                pieces.append(stand_in(len(self._tags)))
                self._tags.append(part)
        return "".join(pieces)

    def _field_behind(self, tag: Tag) -> str:
        """The field that a tag shows. In a document that has none, every tag that says anything counts as one."""
        used = credits.names_in((tag,))
        if isinstance(tag, Let):
            return ""
        if not self.document.fields:
            return used[0] if used else "roll"
        fields = set(map(slug, self.document.fields))
        return next((name for name in used if name in fields), "")

    def roll(self, copy_number: int, room: Room) -> Copy:
        source = GeneratorSource(self.roller.texts, self.document._replace(text=None), {})
        source.text = self._fill_slots
        self.roller.rolls(self.document, self.given, source.draw)()
        with_fields, flat = (Slots(self._slots, form, self._picture) for form in (f"copy{copy_number}", ""))
        title = flat.text(self._title)
        return Copy(
            title if any(map(str.isalnum, title)) else self.document.title,
            Blocks(self.paper.body, with_fields, self._table, room).views(self._outline.children),
            Blocks(self.paper.body, flat, self._table, room).views(self._outline.children),
        )

    def _fill_slots(self) -> str:
        self._slots, length = [], 0
        for draw, name in zip(self._draws, self._names, strict=True):
            is_left_blank = self.blank and bool(name) and name not in self.given
            self._slots.append(Slot("" if is_left_blank else draw().text, name, is_left_blank))
            if (length := length + len(self._slots[-1].text)) > limits.MAX_CHARACTERS:
                raise limits.over(limits.CHARACTERS)
        return ""

    def _picture(self, name: str) -> str:
        try:
            return self.album.address(name, self.paper.body.origin.file)
        except RollbookError as error:
            raise self.paper.body.placed(error) from None

    def _table(self, name: str) -> tables.TableView:
        body = self.paper.body
        table = self.library.entry(name, body.origin.pack)
        if not isinstance(table, Table):
            raise body.placed(refusal(f"'{name}' is not a table.", f"To roll it here, write <{name}>."))
        if table.id not in self.tables_shown:
            self.tables_shown[table.id] = tables.embedded(self.library, table)
        return self.tables_shown[table.id]
