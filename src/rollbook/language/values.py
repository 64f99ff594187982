"""A drawn row, a remembered text or a list, and the forms in which a tag can ask for it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from rollbook.dice.notation import MAX_DIGITS
from rollbook.errors import clip, did_you_mean, refusal
from rollbook.language import english, styles, traces
from rollbook.language.model import FieldValue, Row
from rollbook.language.tag_words import slug

Columns = Mapping[str, Callable[[], "Value"]]
LIST_FORMS = ("lines", "numbered", "sum", "count")
PLACE_COLUMNS = ("number", "exits", "hidden-exits")  # what a row or a thing gains by being on a map
NUMBER_FORMS = frozenset(("sum", "comma", "signed"))
KEEP_COLUMNS = frozenset(("bare", "text", "lines"))  # the forms after which a row still has its columns
_FORMS_OF_EACH = ("comma", "signed", "plural", "s", "bare", "past", "ing")  # on a list, these are for each item


class Value:
    """A plain text. One is made for many a tag that is rolled, so it carries nothing else."""

    __slots__ = ("text",)
    columns: Columns | None = None
    data: Mapping[str, FieldValue] | None = None
    plural: str | None = None
    article: str | None = None
    icon: str = ""  # its row's

    def __init__(self, text: str) -> None:
        self.text = text

    @property
    def text_in_list(self) -> str:
        return self.text.strip()

    def step(self, name: str) -> "Value":
        """What `.name` gives: a column, or else a form."""
        if not self.text.isascii() and name in _RESHAPING_FORMS and traces.is_traced(self.text):
            untraced = RowValue(traces.untraced(self.text), self.columns, self.plural, self.article).step(name)
            return untraced.retext(traces.like(self.text, untraced.text))
        if name in _FORMS_OF_VALUES:
            return _FORMS_OF_VALUES[name](self)
        if name in TEXT_FORMS:
            return Value(TEXT_FORMS[name](self.text))
        if self.columns is TYPED:
            return Value("")
        columns = list(self.columns or ())
        said = clip(styles.plain(self.text), 40)
        otherwise = f"'{said}' has: {clip(', '.join(columns), 200)}." if columns else f"'{said}' has no columns."
        raise refusal(f"There is no column '{name}' here.", did_you_mean(name, [*columns, *FORMS], otherwise))

    def retext(self, text: str) -> "Value":
        return RowValue(text, self.columns, self.plural, self.article)

    def number(self, name: str) -> int:
        """The number that it says, for a sum that calls it `name`. An empty text counts as 0."""
        number = whole_number(self.text) if self.text.strip() else 0
        if number is None:
            if re.fullmatch(r"[-+]?\d+", self.text.strip()):
                raise refusal(f"'{name}' is over the limit of {MAX_DIGITS} digits.", "Use smaller numbers.")
            message = f"'{name}' can be '{clip(styles.plain(self.text), 40)}', which is not a whole number."
            raise refusal(message, "A sum needs plain numbers. Put any unit after the tag, not in the number.")
        return number


class RowValue(Value):
    """A row. Its columns are rolled when first asked for, and stay the same afterwards. `data` is its own fields."""

    def __init__(
        self,
        text: str,
        columns: Columns | None = None,
        plural: str | None = None,
        article: str | None = None,
        data: Mapping[str, FieldValue] | None = None,
    ) -> None:
        self.text, self.columns, self.plural, self.article, self.data = text, columns, plural, article, data
        self.known: dict[str, Value] = {}

    def step(self, name: str) -> Value:
        if name not in self.known:
            self.known[name] = self.columns[name]() if self.columns and name in self.columns else super().step(name)
        return self.known[name]


class Thing(RowValue):
    """A result of a generator that has a field called `name`. `source` is that generator's id."""

    def __init__(self, thing_id: str, source: str, columns: Columns, lists_its_fields: bool = False) -> None:
        super().__init__("", columns)
        self.id, self.source = thing_id, source
        self.lists_its_fields = lists_its_fields  # for want of a text of its own


class FullValue(Value):
    """A row with its columns: as sentences by itself, and in brackets inside a list."""

    def __init__(self, row: Value) -> None:
        self.row_text = row.text
        self.said = [(english.label(name), row.step(slug(name)).text) for name in row.data or ()]
        sentences = [row.text, *(f"{label}: {text}" for label, text in self.said)]
        self.text = " ".join(map(english.sentence, sentences)) if self.said else row.text

    @property
    def text_in_list(self) -> str:
        columns = "; ".join(f"{label.lower()}: {text.rstrip('.')}" for label, text in self.said)
        return f"{self.row_text.strip().rstrip('.')} ({columns})" if columns else self.row_text.strip()


class ListValue(Value):
    """Several values. `rows` are the same ones as they were drawn, before any form, for the sake of their columns."""

    in_full: Sequence[Value] = ()  # for the places of a map: each item with the columns that a key gives

    def __init__(self, items: Sequence[Value], rows: Sequence[Value]) -> None:
        self.items, self.rows = items, rows
        self.text = english.run_together([text for item in items if (text := item.text_in_list)])

    def step(self, name: str) -> Value:
        if self.items is not self.rows and any(_has_column(item, name) for item in self.items):
            return ListValue([item.step(name) for item in self.items], self.items)  # as in `towns.boss.name`
        if any(row.columns and name in row.columns for row in self.rows) or name == "full":
            return ListValue([row.step(name) for row in self.rows], self.rows)
        if name == "lines":
            return Value("\n".join(item.text.strip() for item in self.items))
        if name == "numbered":
            return _numbered(self.items)
        if name == "sum":
            return Value(str(sum(item.number("an item of the list") for item in self.items)))
        if name == "count":
            return Value(str(len(self.items)))
        if name in _FORMS_OF_EACH or name not in FORMS or (name in ("a", "the") and len(self.items) == 1):
            return ListValue([item.step(name) for item in self.items], self.rows)
        return super().step(name)


def _has_column(value: Value, name: str) -> bool:
    if isinstance(value, ListValue):
        return any(_has_column(item, name) for item in value.items)
    return isinstance(value, Thing) and name in (value.columns or ())


# The columns of a text that a user typed in place of a row: all are there, and all are empty.
TYPED: Columns = {}


def is_form(step: str, columns: Collection[str]) -> bool:
    """Whether a step reshapes a value that has these columns. A column comes before a form of its name."""
    return step in FORMS and step not in columns


def fixed_value(
    row: Row,
    text: str,
    plural: str | None,
    columns: Columns | None = None,
    data: Mapping[str, FieldValue] | None = None,
) -> Value:
    """The value of a row with no tags, given what its text and its plural say."""
    typed_article = english.split_article(text)[0] or None  # whoever typed "a NASA badge" knows how it sounds
    return RowValue(text, columns, plural, typed_article if row.article is None else row.article, data)


def reworded(value: Value, text: str, of_column: Callable[[Value], Value] = lambda column: column) -> RowValue:
    """A value with other words, whose columns are still that value's own: none is rolled a second time."""

    def column(name: str) -> Value:
        return of_column(value.step(name))

    columns = {name: partial(column, name) for name in value.columns} if value.columns else value.columns
    same = RowValue(text, columns, value.plural, value.article, value.data)
    same.icon = value.icon
    return same


def with_icon(value: Value, icon: str) -> Value:
    if isinstance(value, ListValue):
        return value
    marked = value if isinstance(value, Thing) else reworded(value, value.text)
    marked.icon = icon
    return marked


def as_secret(value: Value) -> Value:
    """The same value, with a trace on its words and on those of all its columns."""
    if isinstance(value, ListValue):
        listed = ListValue([as_secret(item) for item in value.items], [as_secret(row) for row in value.rows])
        listed.in_full = [as_secret(item) for item in value.in_full]
        return listed
    hidden = reworded(value, traces.secret(value.text), as_secret)
    hidden.plural = traces.secret(value.plural) if value.plural else value.plural
    if isinstance(value, Thing):
        thing = Thing(value.id, value.source, hidden.columns or {}, value.lists_its_fields)
        thing.text, thing.icon = hidden.text, value.icon
        return thing
    return hidden


def counted(number: int, noun: Value) -> Value:
    """As in "1 duck" and "3 ducks"."""
    return RowValue(f"{number} {noun.step('bare' if number == 1 else 'plural').text}", article="")


def whole_number(text: str) -> int | None:
    """The number in a text such as `12`, `-3`, `+2` or `1,200`."""
    text = styles.plain(text).strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?([0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4})", text):
        return None
    return int(text.replace(",", ""))


def _numbered(items: Sequence[Value]) -> Value:
    said = filter(None, (item.text.strip() for item in items))
    return Value("\n".join(f"{number}. {text}".replace("\n", "\n   ") for number, text in enumerate(said, 1)))


def _bare(value: Value) -> str:
    own, rest = english.split_article(value.text)
    if not own and value.article and rest.lower().startswith(value.article.lower() + " "):
        return rest[len(value.article) + 1 :]
    return rest


def _with_a(value: Value) -> Value:
    if value.article is not None:
        return Value(f"{value.article} {_bare(value)}".lstrip())
    return Value(english.with_article(value.text))


def _plural(value: Value) -> Value:
    return RowValue(english.inflected("plural", _bare(value)) if value.plural is None else value.plural, article="")


def _plural_with_article(text: str) -> str:
    """The plural of a text, with its "the" if it has one."""
    article, rest = english.split_article(text)
    plural = english.inflected("plural", rest)
    return f"{text[:3]} {plural}" if article.lower() == "the" else plural


_FORMS_OF_VALUES: dict[str, Callable[[Value], Value]] = {
    "a": _with_a,
    "the": lambda value: Value(f"the {_bare(value)}" if value.text else ""),
    "bare": lambda value: value.retext(_bare(value)),
    "plural": _plural,
    "full": FullValue,
    "text": lambda value: value.retext(value.text),
    "comma": lambda value: Value(f"{value.number('.comma'):,}"),
    "signed": lambda value: Value(
        f"{value.number('.signed'):+,}" if "," in value.text else f"{value.number('.signed'):+}"
    ),
    "lines": lambda value: value,  # one thing is a list of one
    "numbered": lambda value: _numbered([value]),
    "sum": lambda value: Value(str(value.number(".sum"))),
    "count": lambda value: Value("1"),
}
# The forms as they apply to a text that is no row, and so has no article or plural of its own.
TEXT_FORMS: dict[str, Callable[[str], str]] = {
    "a": english.with_article,
    "s": _plural_with_article,
    "past": lambda text: english.inflected("past", text),
    "ing": lambda text: english.inflected("ing", text),
    "capital": english.capital,
    "title": lambda text: " ".join(map(english.capital, text.split(" "))),
    "upper": str.upper,
    "lower": str.lower,
}
FORMS = frozenset((*_FORMS_OF_VALUES, *TEXT_FORMS))
_RESHAPING_FORMS = FORMS - {"full", "text", *LIST_FORMS}  # these work on the words alone, without their traces
