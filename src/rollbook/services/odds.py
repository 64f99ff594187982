"""The odds of whatever a user typed, as data."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NotRequired, TypedDict, cast

from rollbook.dice.notation import Dice
from rollbook.dice.odds import EXPLOSION_DEPTH, ways
from rollbook.dice.randomness import seeded
from rollbook.dice.special import COMPARISONS
from rollbook.errors import RollbookError, refusal
from rollbook.language.model import Table
from rollbook.language.numbering import fraction
from rollbook.library.library import Library
from rollbook.notebook import shelf
from rollbook.odds import exact
from rollbook.odds.exact import EveryChoice, NotExactError
from rollbook.odds.variety import variety
from rollbook.rolling.unrolled import UnrolledDice
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.rolling import RollRequest, Subject, require_plain_dice
from rollbook.services.showing import Shown, shown_subject
from rollbook.services.typed_dice import roll_of


class Outcome(TypedDict):
    value: int
    chance: str
    at_least: str


class NotebookUsed(TypedDict):
    """What tags such as `<known person>` had to draw on."""

    name: str
    known: dict[str, int]  # by the id of a generator: how many of its things the notebook has


class DiceOdds(TypedDict):
    dice: str
    outcomes: list[Outcome]
    mean: str
    depth: int | None  # to which explosions were followed
    notebook: NotRequired[NotebookUsed]


class ResultOdds(TypedDict):
    text: str
    chance: str


class DominantRow(TypedDict):
    table: str
    text: str
    share: float


class VarietyData(TypedDict):
    results: int | None
    sample: int
    first_repeat: int | None
    dominant: list[DominantRow]


class EntryOdds(Shown):
    """Whatever holds tags has `variety`, and every one of its `results` if there are few enough to list."""

    results: NotRequired[list[ResultOdds]]
    variety: NotRequired[VarietyData]
    notebook: NotRequired[NotebookUsed]


class _CountedNotebook(UnopenedNotebook):
    """Notes which things it was asked for, and how many of them it had."""

    def __init__(self, name: str | None) -> None:
        super().__init__(name)
        self.known: dict[str, int] = {}

    def made_by(self, source: str) -> Sequence[str]:
        things = super().made_by(source)
        self.known[source] = len(things)
        return things


def odds(
    open_library: Callable[[], Library], request: RollRequest, depth: int = EXPLOSION_DEPTH, notebook: str | None = None
) -> DiceOdds | EntryOdds:
    """The odds of a roll with no seed, which draws on the `notebook` of that name, or else on the open one."""
    if notebook is not None:
        shelf.find(notebook)  # which refuses a misspelt name, though the roll may never ask
    if roll := roll_of(request.what):
        require_plain_dice(open_library, request)
        chances = _chances(roll.dice, depth)
        return _dice_odds(roll.dice, _of_success(chances, *roll.target) if roll.target else chances, depth)
    campaign = _CountedNotebook(notebook)
    subject = Subject(open_library(), request, campaign=campaign)
    data = _sum_odds(subject, subject.sum, depth) if subject.sum else _entry_odds(subject)
    if campaign.known:
        data["notebook"] = {"name": campaign.notebook.place.name, "known": campaign.known}
    return data


def _entry_odds(subject: Subject) -> EntryOdds:
    data = cast(EntryOdds, shown_subject(subject))
    if isinstance(subject.entry, Table) and not any("<" in row.text for row in subject.entry.rows):
        return data
    if results := _results(subject):
        data["results"] = [{"text": text, "chance": fraction(chance)} for text, chance in results.items()]
    roller = subject.roller(seeded("variety"), why=True)
    found = variety(subject.library, subject.entry, roller, subject.rolls(roller))
    data["variety"] = {
        "results": found.results,
        "sample": found.sample,
        "first_repeat": found.first_repeat,
        "dominant": [{"table": table, "text": text, "share": share} for table, text, share in found.dominant],
    }
    return data


def _results(subject: Subject) -> dict[str, Fraction] | None:
    """Every result, the likeliest first. If there are too many with their dice rolled, the dice are left as they are typed."""
    for unrolled in (None, UnrolledDice(spell=str)):
        find = partial(_texts, subject, unrolled)
        with suppress(NotExactError, RollbookError):  # a real mistake is met again, and told, by the sample rolls
            found = unrolled.attempt(find) if unrolled else find()
            return dict(sorted(found.items(), key=lambda pair: -pair[1]))
    return None


def _texts(subject: Subject, unrolled: UnrolledDice | None) -> dict[str, Fraction]:
    chooser = EveryChoice(unrolled)
    roll = subject.rolls(subject.roller(chooser))
    return exact.odds(chooser, lambda: unrolled.written(roll().text) if unrolled else roll().text)


def _chances(dice: Dice, depth: int) -> dict[int, Fraction]:
    counts = ways(dice, depth)
    total = sum(counts.values())
    return {value: Fraction(count, total) for value, count in counts.items()}


def _of_success(chances: dict[int, Fraction], sign: str, number: int) -> dict[int, Fraction]:
    """1 is a success and 0 a failure, as for one die against a target."""
    success = sum((chance for total, chance in chances.items() if COMPARISONS[sign](total, number)), Fraction())
    return {outcome: chance for outcome, chance in ((0, 1 - success), (1, success)) if chance}


def _sum_odds(subject: Subject, dice: Dice, depth: int) -> DiceOdds:
    chooser = EveryChoice()
    roller = subject.roller(chooser)
    bind, fixed = roller.texts.calculator.dice(dice, subject.entry.rows[0]), subject.fixed(roller)

    def bound() -> Dice:
        roller.run.begin(fixed)
        return bind()

    try:
        cases = exact.odds(chooser, bound, most=100)
    except NotExactError:
        raise refusal(
            f"The names in '{dice.text}' are over the limit of what can be worked out quickly.", "Set them."
        ) from None
    found: dict[int, Fraction] = {}
    for case, chance in cases.items():
        for value, share in _chances(case, depth).items():
            found[value] = found.get(value, 0) + chance * share
    return _dice_odds(dice, dict(sorted(found.items())), depth)


def _dice_odds(dice: Dice, chances: Mapping[int, Fraction], depth: int) -> DiceOdds:
    outcomes: list[Outcome] = []
    at_least = Fraction(1)
    for value, chance in chances.items():
        outcomes.append({"value": value, "chance": fraction(chance), "at_least": fraction(at_least)})
        at_least -= chance
    mean = sum((value * chance for value, chance in chances.items()), Fraction(0))
    return {"dice": dice.text, "outcomes": outcomes, "mean": fraction(mean), "depth": depth if dice.explodes else None}
