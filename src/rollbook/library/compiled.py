"""The shape of a compiled pack file. It is plain JSON data, so that it can be cached."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from rollbook.errors import Kind, Severity
from rollbook.language.model import FieldValue

StoredPlace = Sequence[int]  # a line and a column
StoredProblem = tuple[int, int, str, str, Severity, str, Kind]  # a Problem without its file
EntryType = Literal["table", "generator", "document"]
SOME_TABLE = "?"  # in `binds`: only rolling tells whose row the name holds. No table has this name


class RowExtras(TypedDict, total=False):
    """What a row may have beside its text."""

    span: tuple[int, int]
    weight: float
    tags: Sequence[str]
    fields: dict[str, FieldValue]
    plural: str
    article: str
    when: str
    picture: str
    icon: str


StoredRow = tuple[str, int, int, RowExtras]  # its text, line and column first


class Head(TypedDict):
    """What is needed to list a table or generator without reading its rows."""

    name: str
    type: EntryType
    title: str
    at: StoredPlace
    extends: str
    kind: str
    columns: list[str]
    size: int
    helper: bool  # it is only a part of other tables, so lists leave it out


class TagIndex(TypedDict):
    """What the tags of one table or generator ask for, and which names they bind."""

    uses: dict[str, list[StoredPlace]]  # by "name" or "name.column"
    binds: dict[str, list[str]]  # by name: the tables whose rows it may hold, or "" for a plain text
    choices: dict[str, list[StoredPlace]]  # one-word choices, which may have been meant as tags
    inflects: dict[str, list[str]]  # by form: the tables whose rows are asked for in it
    chooses: dict[str, list[StoredPlace]]  # the names that must be tables, since a tag chooses among their rows
    wanted_tags: list[tuple[str, str, int, int]]  # a table, a row tag asked of it, and where
    unwanted_tags: list[tuple[str, int, int]]
    compared: list[tuple[str, str, int, int]]  # a name, a word that `is` compares it with, and where
    computes: bool  # whether it has a sum with names, a condition, or a tag that chooses its row


class StoredMap(TypedDict):
    kind: str
    of: list[str]
    style: StoredRow


class Body(TypedDict):
    """The rest of a table or generator. A generator's `rows` are its fields, and then its text if it has one.

    A document's are its title, its body, and its body as plain text.
    """

    description: str
    problems: list[StoredProblem]
    rows: list[StoredRow]
    tag_index: TagIndex
    die: str | None  # empty if there is none, and None if it is wrong
    repeats: bool | None
    hidden: list[str]  # a table's columns that only tags see
    secret: list[str]  # a generator's fields that players never see
    is_brief: NotRequired[bool]  # whether a generator's text is its `brief`
    map: NotRequired[StoredMap]
    look: str
    source: str  # the generator that a document is from
    pictures: list[tuple[str, int, int]]  # each that it names, with its line and column
    remove: list[tuple[str, int, int]]
    places: dict[
        str, StoredPlace
    ]  # of the values of `die`, `extends` and `from`, a `body`'s first line and its `::: map`
    incomplete: bool  # whether any row was left out for a mistake


class Credits(TypedDict):
    """How a pack is named and shown in print."""

    title: NotRequired[str]
    description: NotRequired[str]
    authors: NotRequired[list[str]]
    licence: NotRequired[str]
    look: NotRequired[str]


class Design(TypedDict, total=False):
    """How a pack is printed. Each name has its line and column."""

    pictures: dict[str, tuple[str, int, int]]
    cover_title: str
    book: list[tuple[str, int, int]]
    colours: dict[str, str]
    fonts: dict[str, str]


class BaseShape(TypedDict):
    """What the rows of an extension are checked against: the kind and columns of the table that it extends."""

    kind: str
    columns: list[str]


class StoredInput(TypedDict):
    title: str
    description: str
    default: str | None
    choices: list[str]
    lowest: int | None
    highest: int | None
    at: StoredPlace


class Context(TypedDict):
    """What other files have to say about how this one is read. When it changes, the file is compiled again."""

    base_shapes: dict[str, BaseShape]  # by the name of the extension
    literal_names: list[str]  # its phrases that are names, as `bag-with-holes` may be
    markdown: bool


class Index(TypedDict):
    """What is needed of a whole file. Tables and generators are known by their position in `names`."""

    top_key: str  # empty for a pack; for a game's own file, the key that it starts with
    credits: Credits
    design: Design
    names: list[str]
    extensions: list[int]
    kinds: dict[str, list[int]]
    problems: list[StoredProblem]  # those that belong to no table
    inflections: dict[str, str]
    inputs: dict[str, StoredInput]
    markdown: bool  # whether it asks for Markdown in its whole pack
    phrases: list[str]  # in its tags, and read otherwise if they are names
    keyword_names: list[str]  # its own fields, columns and remembered names that hold a word such as `with`
    context: Context


def empty_index() -> Index:
    return {
        "top_key": "",
        "credits": {},
        "design": {},
        "names": [],
        "extensions": [],
        "kinds": {},
        "problems": [],
        "inflections": {},
        "inputs": {},
        "markdown": False,
        "phrases": [],
        "keyword_names": [],
        "context": {"base_shapes": {}, "literal_names": [], "markdown": False},
    }
