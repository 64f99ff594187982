"""Trying a pack's sums and conditions with every value that their names can have, for `check`.

Each is worked out by the real roller, with a chooser that takes every choice in turn. A remembered name is given, in
turn, whatever any tag or field that binds it can give.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar, assert_never

from rollbook.dice.faces import OPEN, Span, name_faces
from rollbook.dice.notation import Dice
from rollbook.dice.sums import lone_name
from rollbook.errors import Problem, RollbookError, Severity, clip, did_you_mean
from rollbook.language import english
from rollbook.language.conditions import Condition, parse_condition
from rollbook.language.model import Entry, Generator, Input, Row, Table
from rollbook.language.numbering import numbering
from rollbook.language.parts import Choice, If, Let, Part, Parts, Ref, Sum, Tag, inner, name_bound_by, sums_in, walk
from rollbook.language.tag_words import slug
from rollbook.language.values import NUMBER_FORMS, Value
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.odds.exact import EveryChoice, NotExactError, exact_ways
from rollbook.rolling.calculator import compared
from rollbook.rolling.roller import Roller
from rollbook.rolling.selecting import request_of, table_for
from rollbook.rolling.sources import Source
from rollbook.rolling.texts import Texts

T = TypeVar("T")
_CHOICES_A_TRIAL = 6000
_MOST_TRIALS = 60_000  # ways of rolling tried in one check, so that a huge pack is still answered soon
_MOST_INPUT_VALUES = 200  # of a longer range, those at its two ends are tried


class _Recipe(NamedTuple):
    """A text whose value is given to a name."""

    parts: Parts
    row: Row
    entry_id: str


Guard = tuple[Condition, bool]  # a condition on the way to a tag, and whether it must hold


class _NamedValue(Source):
    """A name that has no value yet. It takes one of those that it can have, for the rest of the trial."""

    def __init__(self, texts: Texts, name: str, size: int, value_at: Callable[[int], Value]) -> None:
        super().__init__(texts)

        def draw() -> Value:
            value = self.run.names[name] = value_at(self.run.chooser.evenly(size)())
            return value

        self.draw = draw


class _TrialRoller(Roller):
    def __init__(self, library: Library, chooser: EveryChoice, recipes: dict[str, list[_Recipe]]) -> None:
        super().__init__(library, chooser)
        self.library = library
        self.recipes = recipes
        self.entry_id = ""  # of what is being tried
        self._making: set[str] = set()

    def source_named(self, name: str, row: Row) -> Source:
        if asked := self.library.input(name, row.origin.pack):
            values = _values_to_try(asked)
            return _NamedValue(self.texts, name, len(values), lambda position: Value(values[position]))
        recipes = [recipe for recipe in self.recipes.get(name, ()) if recipe.entry_id == self.entry_id]
        is_table = self.library.names.get(name, row.origin.pack) is not None
        if name in self._making or (is_table and not recipes):
            return super().source_named(name, row)
        if not (recipes := recipes or self.recipes.get(name, [])):
            raise NotExactError  # an unknown name has been reported already
        return _NamedValue(self.texts, name, len(recipes), lambda position: self._made(name, recipes[position]))

    def _made(self, name: str, recipe: _Recipe) -> Value:
        self._making.add(name)
        try:
            value = self.texts.inner_value(recipe.parts, recipe.row)()
        except RollbookError:  # it is that text's own problem, and is found when that is tried
            raise NotExactError from None
        finally:
            self._making.discard(name)
        return (
            self.run.names.get(name, value) if name_bound_by(recipe.parts[0] if recipe.parts else "") == name else value
        )


def _what_is_bound(part: Part) -> Parts:
    match part:
        case Let():
            return part.body
        case str() | Ref() | Sum() | Choice() | If():
            return (part,)
        case _:
            assert_never(part)


def _values_to_try(asked: Input) -> list[str]:
    possible = asked.possible
    if len(possible) > _MOST_INPUT_VALUES:
        possible = [*possible[: _MOST_INPUT_VALUES // 2], *possible[-_MOST_INPUT_VALUES // 2 :]]
    return [str(value) for value in possible] or [asked.default or ""]


class Reasoner:
    """Finds what would go wrong for some value of a name. `context` is everything that may bind one."""

    def __init__(self, library: Library, context: Sequence[Listing]) -> None:
        self.library = library
        self.recipes: dict[str, list[_Recipe]] = defaultdict(list)
        self.trials_left = _MOST_TRIALS
        for listing in context:
            if any(part.body["tag_index"]["binds"] for part in listing.parts):
                self._learn_recipes(library.entry_of(listing))

    def _learn_recipes(self, entry: Entry) -> None:
        if isinstance(entry, Generator):
            for name, row in entry.fields.items():
                self.recipes[slug(name)].append(_Recipe(row.parts(), row, entry.id))
        for text in (text for row in entry.rows for text in row.texts() if "<" in text.text):
            for part in walk(text.parts()):
                if name := name_bound_by(part):
                    self.recipes[name].append(_Recipe(_what_is_bound(part), text, entry.id))

    def problems(self, listing: Listing) -> Iterator[Problem]:
        entry = self.library.entry_of(listing)
        if isinstance(entry, Table) and entry.varies:
            yield from self._table(entry)
        for row in entry.rows:
            guards = [(parse_condition(row.when), True)] if row.when else []
            for condition, _ in guards:
                yield from self._never_so(entry, condition, row)
            for text in row.texts():
                if "<" in text.text:
                    yield from self._parts(entry, text.parts(), text, guards)

    def _try(self, entry: Entry, trial: Callable[[Roller], T]) -> tuple[list[T], list[Problem], bool]:
        """What a trial gives in each way, the first problem met, and whether every way was taken."""
        chooser = EveryChoice(most_choices=_CHOICES_A_TRIAL)
        outcomes: list[T] = []

        def once() -> T:
            roller = _TrialRoller(self.library, chooser, self.recipes)
            roller.entry_id = entry.id
            self.trials_left -= 1
            if self.trials_left < 0:
                raise NotExactError
            return trial(roller)

        try:
            for outcome, _ in chooser.outcomes(once):
                outcomes.append(outcome)
        except (NotExactError, RecursionError):
            return outcomes, [], False
        except RollbookError as error:
            return outcomes, [problem for problem in error.problems[:1] if problem.kind != "limit"], False
        return outcomes, [], True

    def _table(self, table: Table) -> Iterator[Problem]:
        if any(row.when for row in table.rows):
            yield from self._try(table, lambda roller: roller.table_source(table).picker.weights())[1]
        if (die := table.die) and die.names and table.rows:

            def ends(roller: Roller) -> Span:
                totals = exact_ways(roller.texts.calculator.dice(die, table.place)(), depth=0)
                return min(totals), max(totals)

            reached, problems, _ = self._try(table, ends)
            yield from problems
            if reached:
                yield from _uncovered(table, min(low for low, _ in reached), max(high for _, high in reached))

    def _parts(self, entry: Entry, parts: Parts, row: Row, guards: Sequence[Guard]) -> Iterator[Problem]:
        for part in parts:
            match part:
                case str():
                    pass
                case If():
                    yield from self._failures(entry, part, row, guards)
                    yield from self._never_so(entry, part.condition, row)
                    yield from self._parts(entry, part.then, row, [*guards, (part.condition, True)])
                    yield from self._parts(entry, part.otherwise, row, [*guards, (part.condition, False)])
                case Ref():
                    if part.needs_table or _has_names(part) or not NUMBER_FORMS.isdisjoint(part.steps):
                        yield from self._failures(entry, part, row, guards)
                    if part.selection and (part.selection.on or part.selection.modifier):
                        yield from self._uneven_numbers(part, row)
                    for text in inner(part):
                        yield from self._parts(entry, text, row, guards)
                case Sum():
                    if _has_names(part):
                        yield from self._failures(entry, part, row, guards)
                case Let() | Choice():
                    for text in inner(part):
                        yield from self._parts(entry, text, row, guards)
                case _:
                    assert_never(part)

    def _failures(self, entry: Entry, tag: Ref | Sum | If, row: Row, guards: Sequence[Guard]) -> Iterator[Problem]:
        for problem in self._try(entry, partial(_work_out, tag, row, guards))[1]:
            yield problem if problem.file else row.problem(problem.message, problem.hint)

    def _uneven_numbers(self, ref: Ref, row: Row) -> Iterator[Problem]:
        listing = self.library.names.get(ref.name, row.origin.pack)
        table = self.library.entry_of(listing) if listing else None
        if isinstance(table, Table) and table.rows and not table.die:
            numbers = numbering(table)
            if numbers.spans[-1] != (len(table.rows), len(table.rows)):
                message = (
                    f"'{table.id}' has no die, so it is numbered for {numbers.die}, and not from 1 a row at a time."
                )
                yield _problem(row, message, f"Give it 'die: d{len(table.rows)}', or the die that you mean.", "warning")

    def _never_so(self, entry: Entry, condition: Condition, row: Row) -> Iterator[Problem]:
        """Warnings for words that a remembered name or a table never says. Those of inputs are found with the links."""
        for comparison in condition.comparisons:
            path, pack = lone_name(comparison.left), row.origin.pack
            if not comparison.words or not path or self.library.input(path, pack):
                continue
            if path in self.recipes and self.library.names.get(path, pack):
                continue  # a caller may remember it as something that its table never says
            texts, _, is_whole = self._try(entry, partial(_said, comparison.left, row))
            for word in comparison.words if is_whole else ():
                is_name = word in self.recipes or self.library.input(word, pack)
                if not is_name and compared(word) not in map(compared, texts):
                    known = list(dict.fromkeys(texts))
                    message = f"'{path}' is never '{clip(word)}'."
                    if correction := did_you_mean(word, known):
                        yield row.problem(message, correction)
                    else:
                        yield _problem(row, message, f"It is {clip(english.listed(known, 'or'), 200)}.", "warning")


def _problem(row: Row, message: str, hint: str, severity: Severity) -> Problem:
    return row.problem(message, hint)._replace(severity=severity)


def _said(name: Dice, row: Row, roller: Roller) -> str:
    return roller.texts.calculator.side(name, row)().text


def _has_names(tag: Tag) -> bool:
    return any(dice.names for dice in sums_in(tag))


def _work_out(tag: Ref | Sum | If, row: Row, guards: Sequence[Guard], roller: Roller) -> None:
    """Do a tag's sums and choose its row, without rolling that row out, if the conditions on the way to it allow."""
    texts = roller.texts
    calculator = texts.calculator
    for condition, must_hold in guards:
        with suppress(RollbookError):  # a condition's own problem is found when it is tried
            if calculator.condition(condition, row)() == must_hold:
                continue
        return
    match tag:
        case If():
            calculator.condition(tag.condition, row)()
        case Sum():
            _do_sums(tag, row, texts)
        case Ref():
            _do_sums(tag, row, texts)
            if tag.selection:
                table_for(texts, tag, row).picker.weights(request_of(texts, tag.selection, row)())
            elif not NUMBER_FORMS.isdisjoint(tag.steps):
                texts.lookup(tag, row, tag.steps)()
        case _:
            assert_never(tag)


def _do_sums(tag: Tag, row: Row, texts: Texts) -> None:
    for dice in sums_in(tag):
        bound = texts.calculator.dice(dice, row)()
        if not bound.size:
            texts.run.total(bound)


def _uncovered(table: Table, lowest: int, highest: int) -> Iterator[Problem]:
    first, last = table.rows[0].span or (0, 0), table.rows[-1].span or (0, 0)
    assert table.die
    if lowest < first[0]:
        message = f"'{table.id}' has no row for {name_faces([(lowest, first[0] - 1)]).replace('face', 'total')} of {table.die.text}."
        yield table.place.problem(message, f"Start the first row with '{first[1]} or less:'.")
    if highest > last[1] != OPEN:
        message = f"'{table.id}' has no row for {name_faces([(last[1] + 1, highest)]).replace('face', 'total')} of {table.die.text}."
        yield table.place.problem(message, f"Start the last row with '{last[0]}+:'.")
