"""Rolling whatever a user typed: dice, a sum, a name, or a text with tags."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import repeat
from typing import NamedTuple

from rollbook.dice import notation
from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.dice.terms import Number
from rollbook.errors import Problem, clip, did_you_mean, raise_errors, refusal, worded
from rollbook.language import tags
from rollbook.language.marks import unmarked
from rollbook.language.model import Entry, Generator, Input, Origin, Row, Table
from rollbook.language.parts import Ref, Sum, name_bound_by, refs_in, walk
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.filters import require_real_tags, require_tags
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import Campaign, Recipe, plain_record
from rollbook.rolling.roller import Card, Result, Roller
from rollbook.rolling.run import Draw
from rollbook.rolling.tracing import MOST_TRACED, Rolled, TracingRoller
from rollbook.services import typed_dice
from rollbook.services.typed_dice import TypedDice

MAX_RESULTS = 1_000_000
MAX_MODIFIER = 1_000_000


class RollRequest(NamedTuple):
    """What to roll, and how. `given` sets names and inputs, `on` is a roll of real dice, and `plus` modifies the table's die."""

    what: str
    options: RollOptions = RollOptions()
    given: Mapping[str, str] = {}
    on: int | None = None
    plus: int = 0


def dice_in(open_library: Callable[[], Library], what: str) -> TypedDice | None:
    """The dice that a text asks for, unless it is a table's name, a sum with names, or has tags."""
    if dice := typed_dice.alone(what):
        return dice
    if not re.search(r"[dD][\d%fF]", what) or open_library().names.get(slug(what)):
        return None
    if "<" not in what and _is_sum(what):
        as_a_tag = tags.parse(f"<{what}>")
        drawn = (part.name for part in as_a_tag.parts if isinstance(part, Ref))
        if not as_a_tag.faults and all(map(open_library().names.get, drawn)):
            return None
    dice = typed_dice.among_words(what)
    if dice and not isinstance(dice.pieces[0], str):
        named = open_library().names.get(slug(" ".join(dice.words)))
        if named and not named.is_a_last_resort:
            return None  # such as "d20 loot", which is more likely a slip for a table's id
    return dice


def results(
    open_library: Callable[[], Library],
    request: RollRequest,
    random: RandomSource,
    count: int = 1,
    campaign: Campaign | None = None,
    to_keep: bool = False,
) -> Iterator[Result]:
    """Results, one at a time, each a `Rolled` unless there are very many. The library is not opened for plain dice.

    Things that are rolled `to_keep` avoid the names that the campaign has.
    """
    if to_keep and count > MOST_TRACED:
        raise refusal(f"That is over the limit of {MOST_TRACED:,} results kept at once.", "Ask for fewer.")
    if count > MAX_RESULTS:
        raise refusal(f"That is over the limit of {MAX_RESULTS:,} results.", "Ask for fewer.")
    open_library = cache(open_library)
    if dice := dice_in(open_library, request.what):
        require_plain_dice(open_library, request)
        thrown = (_dice_result(dice, random) for _ in range(count))
        if count > MOST_TRACED:
            return thrown
        return (Rolled.of(result, [plain_record(request.what, result.text)]) for result in thrown)
    subject = Subject(open_library(), request, campaign=campaign)
    roller = subject.roller(random) if count > MOST_TRACED else subject.tracing_roller(random, to_keep=to_keep)
    roll = subject.rolls(roller)
    return (roll() for _ in repeat(None, count))


def require_plain_dice(open_library: Callable[[], Library], request: RollRequest) -> None:
    options = request.options
    if options.with_tags or request.given or request.on is not None or request.plus or options.repeats is False:
        hint = worded(
            command="Leave out --with, --set, --on, --plus and --no-repeats.",
            page="Add any modifier to the dice: 2d6+1.",
        )
        raise refusal("Dice have no rows or names to choose from.", hint)
    if options.without_tags:
        require_real_tags(open_library(), options.without_tags)


def _dice_result(dice: TypedDice, random: RandomSource) -> Result:
    thrown = dice.throw(random)
    return Result(thrown.text, {}, thrown.total, success=thrown.success)


class Subject:
    """A table, generator, sum or text that has been found sound, with a request that it can obey."""

    entry: Entry
    reached: list[Listing]
    inputs: list[Input]  # those that it uses
    sum: Dice | None = None  # if that is all that it is

    def __init__(
        self, library: Library, request: RollRequest, filters_must_apply: bool = True, campaign: Campaign | None = None
    ) -> None:
        self.library = library
        self.campaign = campaign
        self.request = request
        self.given = {slug(name): text for name, text in request.given.items()}
        what = unmarked(request.what)
        if "<" not in what and not library.names.get(slug(what)) and _is_sum(what):
            typed_dice.require_no_stray_target(what)
            what = f"<{what}>"
        elif "<" not in what and library.means_known(slug(what)):
            what = f"<{what}>"
        settable = self._find_text(what) if "<" in what else self._find_entry(what)
        _require_settable(request.given, settable, library, self.reached)
        if filters_must_apply:
            require_tags(library, self.reached, request.options)
        else:
            require_real_tags(library, request.options.named_tags)
        self.answers = self._answers()
        if (request.on is not None or request.plus) and not isinstance(self.entry, Table):
            hint = worded(command="Leave out --on and --plus, or name a table.", page="Clear the modifier.")
            raise refusal("Only a table has a die to look up or to modify.", hint)
        if abs(request.plus) > MAX_MODIFIER:
            raise refusal(f"That modifier is over the limit of {MAX_MODIFIER:,}.", "Use a smaller one.")

    def _find_entry(self, name: str) -> set[str]:
        """Take a table or generator as the subject. Gives the names that can be set in it."""
        listing = self.library.find(name)
        links = self.library.require_sound([listing], self.given)
        self.entry, self.reached, self.inputs = (
            self.library.entry_of(listing),
            list(links.edges),
            list(links.inputs.values()),
        )
        return {*links.used_names, *links.bound, *(asked.name for asked in self.inputs)}

    def _find_text(self, text: str) -> set[str]:
        names, phrases = self.library.names, tags.parse(text).phrases
        literal_names = frozenset((*names.literal_names(phrases, ""), *self.given))
        parsed = tags.parse(text, literal_names)
        raise_errors(
            Problem("", 0, fault.offset + 1, fault.message, fault.hint, source=text) for fault in parsed.faults
        )
        parts = list(walk(parsed.parts))
        refs = [ref for part in parts for ref in refs_in(part)]
        used = [ref.name for ref in refs]
        own = {name_bound_by(part) for part in parts} - {""}
        tables = {ref.name for ref in refs if ref.needs_table}

        def drawn_by(name: str) -> Listing | None:
            return None if names.input(name, "") else names.get(name)

        roots = [root for name in used if (name not in self.given or name in tables) and (root := drawn_by(name))]
        links = self.library.require_sound(roots, {*self.given, *own})
        asked_here = [asked for name in used if (asked := names.input(name, ""))]
        self.inputs = list(
            {(asked.pack, asked.name): asked for asked in (*asked_here, *links.inputs.values())}.values()
        )
        self.entry = Generator(text, text, {}, Row(text, origin=Origin(literal_names=literal_names)))
        self.reached = list(links.edges)
        if len(parts) == 1 and isinstance(parts[0], Sum) and not parts[0].steps:
            self.sum = parts[0].dice
        return {*links.used_names, *links.bound, *own, *used}

    def _answers(self) -> dict[str, str]:
        asked_for = [asked for asked in self.inputs if asked.name in self.given]
        if not asked_for:
            return {}
        from rollbook.language.answers import checked

        return {asked.name: checked(asked, self.given[asked.name]) for asked in asked_for}

    def roller(self, random: RandomSource | Chooser, why: bool = False) -> Roller:
        options = self.request.options._replace(why=self.request.options.why or why)
        return Roller(self.library, random, options, answers=self.answers, campaign=self.campaign)

    def tracing_roller(
        self,
        random: RandomSource,
        dealt: Callable[[str], Iterable[str]] = lambda table: (),
        on_dealt: Callable[[list[Card]], None] | None = None,
        to_keep: bool = False,
    ) -> TracingRoller:
        return TracingRoller(
            self.library,
            random,
            self.request.options,
            dealt=dealt,
            on_dealt=on_dealt,
            answers=self.answers,
            campaign=self.campaign,
            recipe=self.recipe,
            avoids_names=to_keep,
        )

    @property
    def recipe(self) -> Recipe:
        request = self.request
        with_tags = [",".join(group) for group in request.options.with_tags]
        return Recipe(with_tags, list(request.options.without_tags), self.given, request.on, request.plus)

    def fixed(self, roller: Roller) -> dict[str, Value]:
        """The names that were set, other than inputs."""
        return {name: roller.typed(name, text) for name, text in self.given.items() if name not in self.answers}

    def rolls(self, roller: Roller) -> Callable[[], Result]:
        """A function that gives one result after another."""
        roll = roller.rolls(self.entry, self.fixed(roller), self._own_draw(roller))
        if self.sum:
            return lambda: _with_its_total(roll())
        return roll

    @cached_property
    def modifier(self) -> Dice | None:
        return Dice(str(self.request.plus), Number(self.request.plus), 0, False) if self.request.plus else None

    def _own_draw(self, roller: Roller) -> Draw | None:
        """The way to draw from the table, if the request changes it."""
        table, request = self.entry, self.request
        if not isinstance(table, Table) or (request.on is None and not request.plus):
            return None
        from rollbook.language.numbering import ROLL_AGAIN, row_on
        from rollbook.language.values import RowValue
        from rollbook.rolling.picker import RowRequest

        source = roller.table_source(table)
        if request.on is None:
            return lambda: source.value_at(source.picker.pick(RowRequest(modifier=self.modifier)))
        row = row_on(table, request.on, request.plus)
        positions = [position for position, other in enumerate(source.rows) if other is row]

        def look_up() -> Value:
            if not positions or (table.varies and positions[0] not in source.picker.allowed()):
                return RowValue(ROLL_AGAIN, data={})
            source.how = f"looked up {request.on}, {request.plus:+}" if request.plus else f"looked up {request.on}"
            return source.value_at(positions[0])

        return look_up


def _with_its_total(result: Result) -> Result:
    totalled = result._replace(total=int(result.text) if re.fullmatch("-?[0-9]{1,99}", result.text) else None)
    return Rolled.of(totalled, result.records) if isinstance(result, Rolled) else totalled


def _is_sum(what: str) -> bool:
    """Whether something that is no table's name was meant as dice or a sum, so that any message should say so."""
    if re.match(r"\s*\d*\s*d[\d%]\S*$", what, re.IGNORECASE) and "/" not in what and not re.search(r"[-+*]\D", what):
        notation.parse(what)
    return bool(re.search(r"[+*(]| (-|/|mod) ", what))


def _require_settable(
    given: Collection[str], settable: Collection[str], library: Library, reached: Collection[Listing]
) -> None:
    for name in given:
        if slug(name) not in settable:
            if any(slug(name) in library.names.inputs(listing.source.pack) for listing in reached):
                raise refusal(f"This roll does not use the input '{clip(name)}'.", "Leave it out.")
            otherwise = (
                f"The names here are: {clip(', '.join(sorted(settable)), 300)}." if settable else "It uses none."
            )
            raise refusal(f"This roll has no name '{clip(name)}' to set.", did_you_mean(name, settable, otherwise))
