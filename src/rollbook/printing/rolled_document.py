"""One copy of a pack's document, as blocks for its template.

Its Markdown is read before its tags are rolled, with a stand-in for each. So no rolled or typed word can become markup.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markupsafe import Markup

from rollbook.errors import RollbookError, clip, printable, refusal
from rollbook.library import pictures
from rollbook.library.library import Library
from rollbook.printing import tables
from rollbook.tables import outline, styles
from rollbook.tables import run as limits
from rollbook.tables.model import Generator, Row, Table
from rollbook.tables.parts import Let, Ref, Tag, sums_in, walk
from rollbook.tables.roller import Roller
from rollbook.tables.sources import GeneratorSource
from rollbook.tables.tags import slug
from rollbook.tables.values import Value, whole_number

_STAND_IN = re.compile("\ue006(\\d+)\ue007")
_BOXES_ON_A_BLANK = 10
_CHARACTERS_A_LINE = 60


class Slot(NamedTuple):
    """What one tag gave. If it has a `name`, it is one of the document's fields, which may be left to fill in."""

    text: str
    name: str


class BlockView(NamedTuple):
    """`html` is its Markdown or its label. `parts` are the blocks inside it: for columns, a list for each."""

    kind: str
    html: Markup = Markup()
    parts: Sequence[Sequence["BlockView"]] = ()
    number: int = 0
    name: str = ""
    table: tables.TableView | None = None
    stats: Sequence[tuple[Markup, Markup]] = ()


class Copy(NamedTuple):
    title: str
    blocks: Sequence[BlockView]
    flat: Sequence[BlockView]  # the same with no form fields


@cache
def _markdown() -> MarkdownIt:
    # Bold and italic were read when it was compiled. Links would do nothing on paper, so they stay as they are typed.
    return (
        MarkdownIt("commonmark", {"html": False, "breaks": True})
        .enable("table")
        .disable(["emphasis", "link", "image", "autolink", "code", "reference", "entity"])
    )


class DocumentRoller:
    """With `blank`, the fields that are not `given` are left as lines to write on."""

    def __init__(
        self, library: Library, document: Generator, roller: Roller, given: Mapping[str, Value], blank: bool
    ) -> None:
        assert document.paper
        self.library, self.document, self.paper = library, document, document.paper
        self.roller, self.given, self.blank = roller, given, blank
        self.picture_characters = 0
        self._addresses: dict[str, str] = {}
        self._tags: list[Tag] = []
        self._outline = outline.outline(self._with_stand_ins(self.paper.body)).root
        self._title = self._with_stand_ins(self.paper.title)
        self._names = list(map(self._field_behind, self._tags))
        self._draws = [roller.texts.inner_value((tag,), self.paper.body) for tag in self._tags]
        self._slots: list[Slot] = []

    def _with_stand_ins(self, text: Row) -> str:
        pieces = []
        for part in text.parts():
            pieces.append(
                re.sub("[\ue006\ue007]", "", part) if isinstance(part, str) else f"\ue006{len(self._tags)}\ue007"
            )
            if not isinstance(part, str):
                self._tags.append(part)
        return "".join(pieces)

    def _field_behind(self, tag: Tag) -> str:
        """The field that a tag shows. In a document that has none, every tag that says anything counts as one."""
        parts = list(walk((tag,)))
        used = [part.name for part in parts if isinstance(part, Ref)]
        used += [path.partition(".")[0] for part in parts for dice in sums_in(part) for path in dice.names]
        if isinstance(tag, Let):
            return ""
        if not self.document.fields:
            return used[0] if used else "roll"
        fields = set(map(slug, self.document.fields))
        return next((name for name in used if name in fields), "")

    def roll(self, copy_number: int) -> Copy:
        source = GeneratorSource(self.roller.texts, self.document._replace(text=None), {})
        source.text = self._fill_slots
        self.roller.rolls(self.document, self.given, source.draw)()
        title = _STAND_IN.sub(lambda found: self._slots[int(found[1])].text, self._title).strip() or self.document.title
        fillable, flat = (
            _Views(self, self._slots, f"copy{copy_number}" if is_form else "").blocks(self._outline.children)
            for is_form in (True, False)
        )
        return Copy(styles.plain(title), fillable, flat)

    def _fill_slots(self) -> str:
        self._slots, length = [], 0
        for draw, name in zip(self._draws, self._names, strict=True):
            is_left_blank = self.blank and name and name not in self.given
            self._slots.append(Slot("" if is_left_blank else draw().text, name))
            if (length := length + len(self._slots[-1].text)) > limits.MAX_CHARACTERS:
                raise limits.over(limits.CHARACTERS)
        return ""

    def picture(self, name: str) -> str:
        if name not in self._addresses:
            try:
                self._addresses[name] = pictures.address(name, self.paper.body.origin.file)
            except RollbookError as error:
                raise self.paper.body.placed(error) from None
        return self._addresses[name]


class _Views:
    """The blocks of one copy. With a `form` prefix, its fields are form fields."""

    def __init__(self, document: DocumentRoller, slots: Sequence[Slot], form: str) -> None:
        self.document, self.slots, self.form = document, slots, form

    def blocks(self, blocks: Sequence[outline.Block]) -> list[BlockView]:
        return list(map(self._block, blocks))

    def _block(self, block: outline.Block) -> BlockView:
        if not block.kind:
            return BlockView("", self._html(block.words, _markdown().render))
        if block.kind in outline.COUNTED:
            count, label = outline.count_and_label(block.words)
            return BlockView(
                block.kind, self._inline(label), number=self._count(count), name=f"{self.form}_{block.kind}{block.line}"
            )
        if block.kind == "table":
            return BlockView("table", table=self._table(block.words))
        if block.kind == "icon":
            return BlockView("icon", name=slug(self._text(block.words)))
        if block.kind == "stats":
            pairs = [
                line.partition(":")
                for child in block.children
                if not child.kind
                for line in child.words.split("\n")
                if line.strip()
            ]
            stats = [(self._inline(label.strip("- ")), self._inline(value.strip())) for label, _, value in pairs]
            return BlockView(
                "stats", stats=stats, parts=[self.blocks([child for child in block.children if child.kind])]
            )
        parts: list[list[BlockView]] = [[]]
        for child in block.children:
            if child.kind == "next":
                parts.append([])
            else:
                parts[-1].append(self._block(child))
        return BlockView(block.kind, self._inline(block.words), parts, number=3 if block.words == "3" else 2)

    def _text(self, words: str) -> str:
        return styles.plain(_STAND_IN.sub(lambda found: self.slots[int(found[1])].text, words)).strip()

    def _count(self, words: str) -> int:
        text = self._text(words)
        number = whole_number(text) if text else _BOXES_ON_A_BLANK
        if number is None or number > outline.MAX_COUNT:
            error = refusal(
                f"A block cannot have '{clip(text)}' parts.",
                f"It takes a whole number, up to the limit of {outline.MAX_COUNT}.",
            )
            raise self.document.paper.body.placed(error)
        return max(0, number)

    def _table(self, name: str) -> tables.TableView:
        body, library = self.document.paper.body, self.document.library
        table = library.entry(name, body.origin.pack)
        if not isinstance(table, Table):
            raise body.placed(refusal(f"'{name}' is not a table.", f"To roll it here, write <{name}>."))
        return tables.embedded(library, table)

    def _inline(self, words: str) -> Markup:
        return self._html(words, _markdown().renderInline)

    def _html(self, markdown: str, render: Callable[[str], str]) -> Markup:
        images: list[str] = []

        def set_aside(picture: re.Match[str]) -> str:
            name = unquote(self._text(picture[2]))
            address = self.document.picture(name) if name else ""
            self.document.picture_characters += 0 if self.form else len(address)
            images.append(f'<img src="{address}" alt="{escape(self._text(picture[1]))}">' if address else "")
            return "\ue008"

        lines = outline.PICTURE.sub(set_aside, re.sub("[\x00-\x08\x0b-\x1f\x7f\ue008]", "", markdown))
        html = re.sub(
            r'<code class="[^"]*">', "<code>", render(lines)
        )  # the one place where typed words reach an attribute
        for mark, tag in zip(styles.MARKS, ("<b>", "</b>", "<i>", "</i>"), strict=True):
            html = html.replace(mark, tag)
        waiting = iter(images)
        html = re.sub("\ue008", lambda _: next(waiting, ""), html)
        html = re.sub(
            r"<(p|li)>(\ue006\d+\ue007)</", r'<\1 class="whole">\2</', html.replace("<table>", '<table class="grid">')
        )
        return Markup(_STAND_IN.sub(lambda found: self._slot(int(found[1])), html))

    def _slot(self, number: int) -> str:
        text, name = self.slots[number]
        said = printable(text.strip("\n"))
        if self.form and name and len(said) < 12 * _CHARACTERS_A_LINE:
            field, plain = escape(f"{self.form}_{name}_{number}"), escape(styles.plain(said))
            lines = len(said) // _CHARACTERS_A_LINE + said.count("\n") + 1
            if lines > 1:
                return f'<textarea class="blank" name="{field}" style="height: {lines * 6 + 3}mm">{plain}</textarea>'
            return f'<input class="gap" type="text" name="{field}" value="{plain}" style="width: {max(9, len(said) * 0.55 + 1)}em">'
        if name and not said and self.document.blank:
            return '<span class="gap"></span>'
        return styles.as_html(said).replace("\n", "<br>")
