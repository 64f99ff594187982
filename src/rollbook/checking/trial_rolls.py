"""Rolling a pack's tables, generators and documents to see whether any roll fails.

It is the real roller, so each failure is one that a user could meet. What can be rolled in few ways is rolled in all
of them, and the rest with awkward choices. The seed is fixed, so a pack always gets the same verdict.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import islice, repeat

from rollbook.checking.awkward_choices import AwkwardChooser, tags_of
from rollbook.checking.input_values import ANY_OTHER_TEXT, telling_values, turning_points
from rollbook.dice.randomness import seeded
from rollbook.errors import Problem, RollbookError, clip, refusal
from rollbook.language import english
from rollbook.language.model import Entry, Generator, Origin, Row, Table
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach, in_or_above_cycles
from rollbook.odds.exact import EveryChoice, NotExactError
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.roller import Roller
from rollbook.rolling.run import Draw
from rollbook.rolling.sources import InputSource, Source

# Effort is counted in draws, tags and dice, so that the verdict does not depend on the machine.
_EFFORT_A_CHECK = 600_000
_LEAST_EFFORT, _MOST_EFFORT = 300, 150_000  # for one way of trying one table
_EFFORT_A_ROLL = 10
_EFFORT_A_LIMIT = 10_000  # little is learnt by passing a limit again and again
_CHARACTERS_AN_EFFORT = 100
_MOST_CHOICES = 1500  # made in all, in rolling one table in every way
_AWKWARD_ROLLS, _FAIR_ROLLS, _FAIR_ROLLS_IF_RECURSIVE = 300, 20, 300
_LONGEST_SWEEP = 10_000  # values of one input

Attempt = Callable[[], None]


class _TrialRoller(Roller):
    """Each input takes any of its telling values, unless it is given an `answer`."""

    def __init__(self, trials: "TrialRolls", chooser: Chooser) -> None:
        super().__init__(trials.library, chooser)
        self.trials = trials
        self.inputs: dict[tuple[str, str], InputSource] = {}
        self.unknown_name = ""  # the latest that it met

    def source_named(self, name: str, row: Row) -> Source:
        if not (asked := self.trials.library.input(name, row.origin.pack)):
            return self.entry_named(name, row)
        if (asked.pack, name) not in self.inputs:
            values = telling_values(asked, self.trials.turning_points)
            any_of_them = asked._replace(default=None, choices=values, lowest=None, highest=None)
            self.inputs[asked.pack, name] = InputSource(self.texts, any_of_them, {})
        return self.inputs[asked.pack, name]

    def entry_named(self, name: str, row: Row) -> Source:
        if not self.trials.library.names.get(name, row.origin.pack):
            self.unknown_name = name
            hint = "Remember it on every way that leads here, or make it a table or an input."
            raise row.placed(refusal(f"'{name}' is not always remembered by now.", hint, kind="unknown-name"))
        return super().entry_named(name, row)


class TrialRolls:
    """`reach` is that of whole packs, since a table may take a name from any that calls it."""

    def __init__(self, library: Library, reach: Reach) -> None:
        self.library, self.reach = library, reach
        self.effort_left = _EFFORT_A_CHECK
        self.recursive = in_or_above_cycles(reach.edges)
        self.called = reach.called()
        self.with_callers = reach.with_callers()
        indexes = [part.body["tag_index"] for listing in reach.edges for part in listing.parts]
        self.awkward_chooser = AwkwardChooser(
            seeded("awkward"), {word for index in indexes for _, word, _, _ in index["compared"]}
        )
        self.every_choice = EveryChoice(most_choices=_MOST_CHOICES)
        self.awkward = _TrialRoller(self, self.awkward_chooser)
        self.exhaustive = _TrialRoller(self, self.every_choice)
        self.fair = _TrialRoller(self, Chooser(seeded("fair")))

    @cached_property
    def turning_points(self) -> list[int]:
        computing = (listing for listing in self.reach.edges if _computes(listing))
        return turning_points(map(self.library.entry_of, computing))

    def problems(self, listings: Sequence[Listing]) -> Iterator[Problem]:
        """An error for what fails on every roll, and a warning for what fails on some."""
        worth_trying = [listing for listing in listings if _can_fail(self.library.entry_of(listing))]
        worth_trying.sort(key=lambda listing: not self._is_suspect(listing))
        for position, listing in enumerate(worth_trying):
            if self.effort_left <= 0:
                return
            # Most tables need far less than their share, and leave the rest for those after them.
            share = self.effort_left // (len(worth_trying) - position)
            yield from _Trial(self, listing, min(max(share, _LEAST_EFFORT), _MOST_EFFORT)).problems()

    def _is_suspect(self, listing: Listing) -> bool:
        """Whether it does more than draw rows. In a huge pack, those that do are tried first."""
        indexes = [part.body["tag_index"] for part in listing.parts]
        has_steps = any("." in path for index in indexes for path in index["uses"])
        remembers = any(index["binds"] for index in indexes)
        return has_steps or remembers or _computes(listing) or listing.head["type"] == "document"


class _Trial:
    """The rolls of one table, generator or document. Each way of trying it may take `allowance` in effort."""

    def __init__(self, trials: TrialRolls, listing: Listing, allowance: int) -> None:
        self.trials, self.listing, self.allowance = trials, listing, allowance
        self.entry = trials.library.entry_of(listing)
        self.is_recursive = listing in trials.recursive
        self.failures: dict[tuple[str, int], Problem] = {}  # the first on each line
        self.has_rolled = False
        self.is_well_tried = False  # whether it was rolled often enough to tell that it never works
        self.inputs_read: set[tuple[str, str]] = set()
        self.spent = 0

    def problems(self) -> Iterator[Problem]:
        entry = self.entry
        if isinstance(entry, Generator) and entry.paper:
            from rollbook.checking.documents import PaperTrial

            paper = PaperTrial(self.trials.library, entry)
            yield from (problem._replace(severity="warning") for problem in paper.blocks_inside_tags())
            self._try_whole(paper.draw)
        if not self.failures:
            self._try_whole(lambda roller: roller.source_of(entry).draw)
        if isinstance(entry, Table):
            self._try_each_row(entry)
        # One that others roll may need names from them, so it is those others that can be said to always fail.
        always_fails = self.is_well_tried and not self.has_rolled and self.listing not in self.trials.with_callers
        for problem in self.failures.values():
            yield problem if always_fails else problem._replace(severity="warning")
        if self.listing not in self.trials.called and self.trials.reach.bound:
            yield from self._refusals()

    @cached_property
    def _own_reach(self) -> Reach:
        reach = Reach(self.trials.library.names, [self.listing])
        self.trials.effort_left -= _EFFORT_A_ROLL * len(reach.edges)
        return reach

    def _refusals(self) -> Iterator[Problem]:
        """Why it cannot be rolled at all, where a name is remembered only by some other part of the pack."""
        for _, problem in self._own_reach.faults(self.trials.library.entry_of):
            hint = f"'{self.entry.id}' can reach this, and nothing that it rolls remembers that."
            yield problem._replace(severity="warning", hint=hint)

    def _is_for_its_callers(self, name: str) -> bool:
        """Whether something that it does not itself roll may remember a name for it. That is tried too."""
        binders = (binding.binder for binding in self.trials.reach.bound.get(name, ()))
        return self.listing in self.trials.called and any(binder not in self._own_reach.edges for binder in binders)

    def _try_whole(self, draw_with: Callable[[Roller], Draw]) -> None:
        trials = self.trials
        is_exhausted = self.is_well_tried = not self.is_recursive and self._try_every_way(draw_with)
        if not is_exhausted:
            self.is_well_tried = self._spend_on(repeat(self._attempt(trials.awkward, draw_with), _AWKWARD_ROLLS))
        if not is_exhausted or not self.has_rolled:  # the others refuse all the totals of dice that can divide by zero
            fair_rolls = _FAIR_ROLLS_IF_RECURSIVE if self.is_recursive else _FAIR_ROLLS
            self._spend_on(repeat(self._attempt(trials.fair, draw_with), fair_rolls))
        self._spend_on(self._sweeps(self._attempt(trials.awkward, draw_with)))

    def _try_every_way(self, draw_with: Callable[[Roller], Draw]) -> bool:
        """False if there are too many."""
        self.spent = 0
        with suppress(NotExactError):
            for _ in self.trials.every_choice.outcomes(self._attempt(self.trials.exhaustive, draw_with)):
                if self.spent > self.allowance:
                    return False
            return True
        return False

    def _sweeps(self, attempt: Attempt) -> Iterator[Attempt]:
        """A roll for each value of each input that it has read, since a sum can make any of them matter."""
        for pack, name in sorted(self.inputs_read):
            asked = self.trials.library.input(name, pack)
            source = self.trials.awkward.source_named(name, Row("", origin=Origin(pack)))
            assert asked
            assert isinstance(source, InputSource)

            def answered(value: str | int, source: InputSource = source) -> None:
                source.answer = str(value)
                try:
                    attempt()
                finally:
                    source.answer = None

            yield from (partial(answered, value) for value in islice(asked.possible, _LONGEST_SWEEP))

    def _try_each_row(self, table: Table) -> None:
        """Cards and exports roll every row, even one that only a modifier reaches."""
        awkward = self.trials.awkward
        rows = {tags_of(row): row for row in reversed(table.rows) if not row.when and not row.is_fixed}
        has_rolled = self.has_rolled
        self._spend_on(self._attempt(awkward, partial(_row_draw, table, row)) for row in reversed(rows.values()))
        self.has_rolled = has_rolled

    def _spend_on(self, attempts: Iterator[Attempt]) -> bool:
        """False if the allowance ran out first."""
        self.spent = 0
        for attempt in attempts:
            with suppress(NotExactError):  # it chooses its row by dice whose odds are too many to work out
                attempt()
            if self.spent > self.allowance:
                return False
        return True

    def _attempt(self, roller: _TrialRoller, draw_with: Callable[[Roller], Draw]) -> Attempt:
        """A function that rolls once, and notes what came of it."""
        chooser = self.trials.awkward_chooser
        compiled = cache(lambda: roller.rolls(self.entry, draw=draw_with(roller)))

        def attempt() -> None:
            roller.run.begin({})
            length = chooser.effort = 0
            try:
                length = len(compiled()().text)
                self.has_rolled = True
            except RollbookError as error:
                self._note(error.problems[0], roller)
            finally:
                effort = _EFFORT_A_ROLL + roller.effort + chooser.effort + length // _CHARACTERS_AN_EFFORT
                self.spent += effort
                self.trials.effort_left -= effort
                self.inputs_read.update(roller.run.inputs)

        return attempt

    def _note(self, problem: Problem, roller: _TrialRoller) -> None:
        if problem.kind == "unknown-name" and self._is_for_its_callers(roller.unknown_name):
            return
        if problem.kind == "limit":
            self.spent += _EFFORT_A_LIMIT
            if self.is_recursive and roller is not self.trials.fair:
                # Any table that rolls itself can go on too long, so only its real odds count, and once is enough.
                self.spent += self.allowance
                return
            problem = problem._replace(file="")  # the row that happened to pass the limit is not to blame
        if not problem.file:
            line, column = self.listing.head["at"]
            problem = problem._replace(file=self.listing.source.path, line=line, column=column)
        given = [f"{name}={clip(value.text, 30)}" for (_, name), value in roller.run.inputs.items()]
        roll = f"A roll of '{self.entry.id}'" + (f" with {english.listed(given)}" if given else "")
        hint = f"{roll} met this. {problem.hint}".strip()
        if any(value.text == ANY_OTHER_TEXT for value in roller.run.inputs.values()):
            hint = f"{roll} met this. An input with no 'choices:' may be any text, so give it some."
        self.failures.setdefault((problem.file, problem.line), problem._replace(hint=hint))


def _row_draw(table: Table, row: Row, roller: Roller) -> Draw:
    return roller.table_source(table).compile_row(row)


def _computes(listing: Listing) -> bool:
    return any(part.body["tag_index"]["computes"] for part in listing.parts)


def _can_fail(entry: Entry) -> bool:
    if isinstance(entry, Table):
        return entry.varies or not all(row.is_fixed for row in entry.rows)
    return True
