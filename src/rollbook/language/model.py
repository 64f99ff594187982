"""Tables, generators and inputs, ready to roll."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from rollbook.dice.faces import Faces, Span
from rollbook.dice.notation import Dice
from rollbook.errors import Kind, Problem, RollbookError
from rollbook.language import styles, tags
from rollbook.language.parts import Parts
from rollbook.language.tag_words import slug

# What a column holds. Only the rows of a table with a `kind` hold anything but text.
FieldValue = str | int | bool | list[str] | dict[str, int]


class Origin(NamedTuple):
    """The pack in which a row's tags are looked up, the file in which it was typed, and that file's `literal_names`."""

    pack: str = ""
    file: str = ""
    literal_names: frozenset[str] = frozenset()


class Row(NamedTuple):
    text: str
    line: int = 0
    column: int = 0
    origin: Origin = Origin()
    span: Span | None = None
    weight: float = 1
    tags: Sequence[str] = ()
    fields: Mapping[str, FieldValue] = {}
    plural: str | None = None
    article: str | None = None
    when: str = ""
    picture: str = ""
    icon: str = ""

    @property
    def place(self) -> tuple[str, int, int]:
        """Where it was typed, by which it is known among copies of itself."""
        return self.origin.file, self.line, self.column

    def parts(self) -> Parts:
        """Its text, read. Whatever is wrong with its tags has been reported when its file was compiled."""
        return tags.parse(self.text, self.origin.literal_names).parts

    def saying(self, value: FieldValue) -> "Row":
        """Another text in the same place, such as one of its columns."""
        return Row(field_text(value), self.line, self.column, self.origin)

    def texts(self) -> list["Row"]:
        """Its text, and then its plural and its columns."""
        return [self, *(self.saying(value) for value in (self.plural, *self.fields.values()) if isinstance(value, str))]

    @property
    def is_fixed(self) -> bool:
        """Whether it says the same every time."""
        return not any("<" in text.text for text in self.texts())

    def problem(self, message: str, hint: str = "", kind: Kind = "mistake") -> Problem:
        return Problem(self.origin.file, self.line, self.column, message, hint, kind=kind)

    def placed(self, error: RollbookError) -> RollbookError:
        """An error, with this row's place for any of its problems that has none."""
        if not self.origin.file or all(problem.file for problem in error.problems):
            return error
        return RollbookError(
            problem if problem.file else self.problem(problem.message, problem.hint, problem.kind)
            for problem in error.problems
        )


class Table(NamedTuple):
    """With a `die`, each row has a span. If the die holds no names it has `faces`, and a row's weight is its ways to come up."""

    id: str
    title: str
    rows: Sequence[Row]
    description: str = ""
    kind: str = ""
    columns: Sequence[str] = ()
    faces: Faces | None = None
    repeats: bool = False
    die: Dice | None = None
    place: Row = Row("")  # where its die was typed, or else its name
    hidden: Collection[str] = ()  # the columns that only tags see

    @property
    def shown_columns(self) -> list[str]:
        return [name for name in self.columns if name not in self.hidden]

    def row_saying(self, text: str) -> Row | None:
        """The row with no tags that has these words, in any letter case."""
        if "<" in text:
            return None
        return next((row for row in self.rows if styles.plain(row.text).casefold() == text.casefold()), None)

    @property
    def varies(self) -> bool:
        """Whether its odds depend on names, through its die or its rows' conditions."""
        return bool(self.die and self.die.names) or any(row.when for row in self.rows)


class Paper(NamedTuple):
    """What a document has beside its plain text."""

    title: Row
    body: Row
    look: str


class MapOrder(NamedTuple):
    """What a generator's `map:` asks for. `of` are the fields that list its places, as tags name them."""

    kind: str
    of: Sequence[str]
    style: Row


class Generator(NamedTuple):
    """With `paper` it is a document, whose fields are those of the generator that it is `from`."""

    id: str
    title: str
    fields: Mapping[str, Row]
    text: Row | None = None
    description: str = ""
    paper: Paper | None = None
    secret: Collection[str] = ()  # the fields that players never see, as tags name them
    is_brief: bool = False  # whether its text is only for when it is inside another result
    map: MapOrder | None = None

    @property
    def is_thing(self) -> bool:
        """Whether its results are things, which have notes of their own and can be met again."""
        return "name" in map(slug, self.fields)

    @property
    def columns(self) -> Sequence[str]:
        return list(self.fields)

    @property
    def rows(self) -> Sequence[Row]:
        """Its texts, in the order in which they are rolled."""
        return [*self.fields.values(), *([self.text] if self.text else [])]


Entry = Table | Generator


class Input(NamedTuple):
    """Something that a pack asks its user: one of some `choices`, a number in a range, or with neither, any text."""

    pack: str
    name: str
    title: str
    description: str = ""
    default: str | None = None  # with none, it is rolled once for each result
    choices: Sequence[str] = ()
    lowest: int | None = None
    highest: int | None = None

    @property
    def is_number(self) -> bool:
        return self.lowest is not None or self.highest is not None

    @property
    def possible(self) -> Sequence[str | int]:
        """Every value that it may have; nothing if there is no end to them."""
        if self.lowest is not None and self.highest is not None:
            return range(self.lowest, self.highest + 1)
        return self.choices


class TableLookup(Protocol):
    """Where a tag's name is looked up."""

    def entry(self, name: str, pack: str = "") -> Entry: ...

    def input(self, name: str, pack: str = "") -> Input | None: ...

    def means_known(self, name: str, pack: str = "") -> bool:
        """Whether a name is such as `known-person`. Its entry is then the generator of those things."""


def field_text(value: FieldValue) -> str:
    """A typed row's number, switch, list or mapping, as words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {field_text(item)}" for name, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(field_text, value))
    return str(value)
