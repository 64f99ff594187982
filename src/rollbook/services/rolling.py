"""Rolling whatever a user typed: dice, a name, or a text with tags."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import repeat
from typing import NamedTuple

from rollbook.dice import notation
from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, clip, did_you_mean, raise_errors, refusal
from rollbook.library.filters import require_real_tags, require_tags
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.tables import tags
from rollbook.tables.model import Entry, Generator, Row, Table
from rollbook.tables.roller import Result, Roller, RollOptions

MAX_RESULTS = 1_000_000


def as_dice(what: str) -> Dice | None:
    """What reads as dice is dice, but a `/` before a letter makes an id."""
    return notation.parse(what) if notation.reads_as_dice(what) and not re.search(r"/[^\W\d]", what) else None


class Subject(NamedTuple):
    """A table, generator or text that is ready to roll, with everything that it reaches."""

    entry: Entry
    reached: list[Listing]
    settable_names: set[str]


def subject(library: Library, what: str, given: Collection[str] = ()) -> Subject:
    bound = {tags.slug(name) for name in given}
    if "<" not in what:
        if re.match(r"\s*\d*\s*d[\d%]\S*$", what, re.IGNORECASE) and "/" not in what and not library.names.get(what):
            notation.parse(what)  # meant as dice: say what is wrong with them
        listing = library.find(what)
        links = library.require_sound([listing], bound)
        return Subject(library.entry_of(listing), list(links.edges), {*links.used_names, *links.bound})
    parts, faults = tags.parse(what)
    raise_errors(Problem("", 0, fault.offset + 1, fault.message, fault.hint, source=what) for fault in faults)
    refs = [part for part in tags.walk(parts) if isinstance(part, tags.Ref)]
    roots = [root for ref in refs if ref.name and ref.name not in bound and (root := library.names.get(ref.name))]
    own_names = {part.name for part in tags.walk(parts) if isinstance(part, tags.Let)} | {ref.remember for ref in refs}
    links = library.require_sound(roots, bound | own_names)
    settable = {*links.used_names, *links.bound, *own_names, *(ref.name for ref in refs)} - {""}
    return Subject(Generator(f"text {what}", what, {}, Row(what)), list(links.edges), settable)


def results(
    open_library: Callable[[], Library],
    what: str,
    chance: RandomSource,
    count: int = 1,
    options: RollOptions | None = None,
    given: Mapping[str, str] | None = None,
    face: int | None = None,
) -> Iterator[Result]:
    """Results, one at a time. The library is not opened for plain dice."""
    options, given = options or RollOptions(), given or {}
    if count > MAX_RESULTS:
        raise refusal(f"That is over the limit of {MAX_RESULTS:,} results.", "Ask for fewer.")
    if dice := as_dice(what):
        if options.with_tags or given or face is not None or options.repeats is False:
            raise refusal(
                "Dice have no rows or names to choose from.", "Leave out --with, --set, --on and --no-repeats."
            )
        if options.without_tags:
            require_real_tags(open_library(), options.without_tags)
        return (_dice_result(dice, chance) for _ in range(count))
    library = open_library()
    entry, reached, settable_names = subject(library, what, given)
    require_tags(library, reached, options)
    _require_settable(given, settable_names)
    row = None
    if face is not None:
        from rollbook.tables.numbering import ROLL_AGAIN, row_on

        if not isinstance(entry, Table):
            raise refusal("Only a table has faces to look up.", "Leave out --on, or name a table.")
        row = row_on(entry, face)
        if row is None or row not in options.allowed(entry):
            return repeat(Result(ROLL_AGAIN), count)
    roller = Roller(library, chance, options)
    values = {tags.slug(name): roller.typed(name, text) for name, text in given.items()}
    return (roller.roll(entry, values, row) for _ in range(count))


def _dice_result(dice: Dice, chance: RandomSource) -> Result:
    total, shown = dice.show(chance)
    return Result(f"{shown} = {total}", {}, total)


def _require_settable(given: Collection[str], settable: Collection[str]) -> None:
    for name in given:
        if tags.slug(name) not in settable:
            otherwise = (
                f"The names here are: {clip(', '.join(sorted(settable)), 300)}." if settable else "It uses none."
            )
            raise refusal(f"This roll has no name '{clip(name)}' to set.", did_you_mean(name, settable, otherwise))
