"""What an export loses because no other tool has a notebook, or asks for a pack's inputs."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar, assert_never

from rollbook.errors import RollbookError, clip
from rollbook.formats.model import Draft
from rollbook.language import english, marks, styles
from rollbook.language.model import Entry, Row, Table
from rollbook.language.parts import Choice, If, Let, Parts, Ref, Sum, inner, walk
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.odds.exact import EveryChoice, NotExactError
from rollbook.rolling.picker import ANY_ROW, RowRequest
from rollbook.rolling.roller import Roller
from rollbook.rolling.selecting import request_of, table_for
from rollbook.rolling.sources import TableSource

T = TypeVar("T")
_MOST_NAMED = 12
_MOST_TRIALS = 500
_CHOICES_A_TRIAL = 1000


def notes(library: Library, roots: Sequence[Listing], drafts: Sequence[Draft]) -> list[str]:
    """Which value each input was given, and the rows and texts that come up only with another."""
    reach = Reach(library.names, roots)
    found = []
    if known := sorted(f"<known {listing.name}>" for listing in reach.known):
        found.append(
            f"This format has no notebook, so {english.listed(known, 'or')} is one from the same result, or else a new one."
        )
    if rolled := [asked.name for asked in reach.inputs.values() if asked.default is None]:
        found.append(f"This format has no inputs, so each result rolls its own {english.listed(rolled)}.")
    if usual := [f"{asked.name} is always {asked.default}" for asked in reach.inputs.values() if asked.default]:
        found.append(
            f"This format has no inputs, so {english.listed(usual)}. For another value, change the input's default."
        )
        finder = _Unreached(library)
        unreached = {text: None for listing in reach.edges for text in finder.texts(library.entry_of(listing))}
        exported = {cell for draft in drafts for row in draft.rows for cell in row.cells}  # another tag may reach it
        if lost := [f"'{clip(styles.plain(text))}'" for text in unreached if text.strip() and text not in exported]:
            more = [f"{len(lost) - _MOST_NAMED:,} more"] if len(lost) > _MOST_NAMED else []
            found.append(f"What needs another value was left out: {english.listed([*lost[:_MOST_NAMED], *more])}.")
    return found


class _Unreached:
    """Finds the texts that cannot come up while inputs have their defaults."""

    def __init__(self, library: Library) -> None:
        self.chooser = EveryChoice(most_choices=_CHOICES_A_TRIAL)
        self.roller = Roller(library, self.chooser)
        self.trials_left = _MOST_TRIALS

    def texts(self, entry: Entry) -> Iterator[str]:
        if isinstance(entry, Table) and entry.varies:
            yield from self._rows(lambda: (self.roller.table_source(entry), ANY_ROW))
        for text in (text for row in entry.rows for text in row.texts() if "<" in text.text):
            for part in walk(text.parts()):
                match part:
                    case If():
                        yield from self._branches(part, text)
                    case Ref():
                        yield from self._selected(part, text) if part.selection else ()
                    case str() | Sum() | Let() | Choice():
                        pass
                    case _:
                        assert_never(part)

    def _outcomes(self, trial: Callable[[], T]) -> Collection[T]:
        """All that a trial can give. Nothing if it reads no input, or needs a name that only a whole roll binds."""
        run, reads_an_input = self.roller.run, False

        def once() -> T:
            nonlocal reads_an_input
            run.begin({})
            outcome = trial()
            reads_an_input = reads_an_input or bool(run.inputs)
            return outcome

        self.trials_left -= 1
        with suppress(NotExactError, RollbookError):
            outcomes = [outcome for outcome, _ in self.chooser.outcomes(once)] if self.trials_left >= 0 else []
            return outcomes if reads_an_input else []
        return []

    def _rows(self, asked: Callable[[], tuple[TableSource, RowRequest]]) -> list[str]:
        def unweighted() -> set[str]:
            source, request = asked()
            weights = source.picker.weights(request)
            return {row.text for row, weight in zip(source.rows, weights, strict=True) if not weight}

        outcomes = self._outcomes(unweighted)
        return sorted(set.intersection(*outcomes)) if outcomes else []

    def _selected(self, ref: Ref, row: Row) -> list[str]:
        texts = self.roller.texts
        return self._rows(lambda: (table_for(texts, ref, row), request_of(texts, ref.selection, row)()))

    def _branches(self, tag: If, row: Row) -> list[str]:
        outcomes = set(self._outcomes(self.roller.texts.calculator.condition(tag.condition, row)))
        if len(outcomes) != 1:
            return []
        return [_in_short(tag.otherwise if True in outcomes else tag.then)]


def _in_short(parts: Parts) -> str:
    said = []
    for part in parts:
        match part:
            case str():
                said.append(marks.with_tables_named(part))
            case Ref():
                said.append(f"<{part.name}>")
            case Sum():
                said.append(f"<{part.dice.text}>")
            case Let() | Choice() | If():
                said.append(f"<{'|'.join(map(_in_short, inner(part)))}>")
            case _:
                assert_never(part)
    return "".join(said)
