"""A printable document, declared once. Its command, its form on the page and its API call all come from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, TypeVar, cast

from rollbook.dice.randomness import seeded
from rollbook.errors import refusal
from rollbook.language.model import Table
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.printing.handout import Handout
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import Campaign

MAX_SHEETS = 200

OptionValue = bool | int | str | Sequence[str] | None
T_co = TypeVar("T_co", bound=OptionValue, covariant=True)
T = TypeVar("T", bound=OptionValue)

# How an option is asked for. `settings` are lines of NAME=TEXT. `texts` may be given several times; it and `file` are for the command line only.
Control = Literal["tick", "number", "text", "choice", "content-warnings", "saved-game", "settings", "texts", "file"]


@dataclass(frozen=True)
class Option(Generic[T_co]):
    name: str  # in the API and in the form
    flag: str
    control: Control
    default: T_co
    label: str  # on the page
    help: str  # in the command
    metavar: str | None = None
    lowest: int = 1
    highest: int = 1_000_000
    choices: Callable[[Library], Mapping[str, str]] | None = None  # the words for each value that the page offers


COUNT = Option[int | None]("n", "-n", "number", None, "How many", "How many.", "N")
PLAYERS = Option("players", "--players", "number", 4, "Players", "If no files are given; 4 unless told.", highest=12)
BLANK = Option("blank", "--blank", "tick", False, "Blank, to fill in", "Leave the characters empty.")
NOTES = Option("notes", "--notes", "tick", False, "With the GM's notes", "Include the GM's notes.")
SAVED_GAME = Option[str | None]("game", "--game", "saved-game", None, "From a saved game", "A saved game.", "NAME")
WITH_TAGS = Option[Sequence[str]](
    "with_tags", "--with", "texts", (), "Only", "Only rows with this tag; a,b means either.", "TAG"
)
WITHOUT_TAGS = Option[Sequence[str]](
    "without_tags", "--without", "content-warnings", (), "Leave out", "Leave out rows with this tag.", "TAG"
)
RULE_CHANGES = Option[Sequence[str]]("rule", "--rule", "texts", (), "House rule", "A house rule.", "NAME=VALUE")
RULES_FILE = Option[str | None]("rules", "--rules", "file", None, "House rules", "A file of house rules.")
HOUSE_RULES = (RULE_CHANGES, RULES_FILE)


@dataclass(frozen=True)
class PrintRequest:
    """What a user asked to print. `subjects` are ids, files, notes or a game's name; `options` holds only those that were given."""

    document: str
    subjects: Sequence[str]
    seed: str
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    packs: Sequence[str] = ()
    paper: str = "letter"
    game: str | None = None  # left out, it is told from the subjects
    is_seed_given: bool = True


class PrintJob:
    """A request with what is needed to make it. It notes which options are read, so that none is ignored in silence."""

    def __init__(
        self,
        request: PrintRequest,
        library: Library,
        files: Mapping[str, Sequence[str]],
        table_for_print: Callable[[Table], Table],
        campaign: Campaign | None = None,
    ) -> None:
        self.request = request
        self.campaign = campaign  # on which tags such as `<known person>` draw
        self.library = library
        self.random = seeded(request.seed)
        self.table_for_print = table_for_print
        self.options_read: set[str] = set()
        self._files = files

    def get(self, option: Option[T]) -> T:
        self.options_read.add(option.name)
        value = self.request.options.get(option.name, option.default)
        if isinstance(value, str) and option.control in ("texts", "settings", "content-warnings"):
            value = [value]
        return cast(T, value)

    def reseed(self, seed: str) -> None:
        self.request = replace(self.request, seed=seed)
        self.random = seeded(seed)

    def files(self, top_key: str) -> Sequence[str]:
        """The subjects that are a game's files of one kind."""
        return self._files.get(top_key, ())

    @cached_property
    def roll_options(self) -> RollOptions:
        options = RollOptions.of_tags(self.get(WITH_TAGS), self.get(WITHOUT_TAGS))
        require_real_tags(self.library, options.named_tags)
        return options


@dataclass(frozen=True)
class Document:
    """Several games may each have a document of one name. They then share a command, and the subjects say which is meant."""

    name: str
    label: str  # on the page
    help: str  # in the command
    build: Callable[[PrintJob], Handout]
    options: Sequence[Option[OptionValue]] = ()
    file_keys: Sequence[str] = ()  # the kinds of game file that it takes
    takes_tables: bool = False  # its subjects are ids, packs and pack files
    takes_notes: bool = False  # its subjects are the names or ids of notes, whatever else they look like
    choices: Callable[[Library], Mapping[str, str]] | None = (
        None  # its subjects on the page, if not every table and pack
    )
    yields_to_games: bool = False  # a game's name among its subjects means that game's document, and not its pack
    has_blanks: bool = True  # it may have lines or boxes, which can be made into form fields
    is_default: bool = False  # among those of its name, when no game is named


def sheet_count(count: int) -> int:
    if count > MAX_SHEETS:
        raise refusal(f"That is over the limit of {MAX_SHEETS} sheets in one PDF.", "Print fewer at a time.")
    return count
