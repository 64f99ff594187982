"""Ripple-Effect's printable documents."""

from collections.abc import Sequence

from rollbook.games.ripple import words
from rollbook.games.ripple.evening import Evening, Opening, roll_evening
from rollbook.games.ripple.paper import RipplePaper
from rollbook.games.ripple.prompts import Memory
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import OUTCOMES, Rules, Score
from rollbook.games.ripple.traveler import Traveler
from rollbook.games.ripple.traveler_file import read_traveler
from rollbook.play.house_rules import RuleChoice
from rollbook.play.store import Line
from rollbook.printing import kits, recap
from rollbook.printing.document import (
    BLANK,
    COUNT,
    HOUSE_RULES,
    NOTES,
    PLAYERS,
    RULE_CHANGES,
    RULES_FILE,
    SAVED_GAME,
    WITHOUT_TAGS,
    Document,
    Option,
    PrintJob,
    sheet_count,
)
from rollbook.printing.handout import Handout, Part, credit
from rollbook.printing.kits import Cover, Section
from rollbook.rolling.roller import Roller

PHONE = Option("phone", "--phone", "tick", False, "Phone-sized pages", "Pages the size of a phone.")

_COVER = Cover(
    "Ripple-Effect",
    "Reality is wrong, and each of you has a different idea of what right would be.",
    ["Two six-sided dice", "A pencil and an eraser for each Traveler", "Scissors, for the tents"],
)
_HINTS_FOR_THE_TABLE = ("idea", "nudge", "question", "traveler")  # lines of a game that are not part of its story


class _Printer:
    """The rules, Travelers and decks that one print job uses."""

    def __init__(self, job: PrintJob) -> None:
        self.job = job
        self.seated: Sequence[Traveler] = ()
        self.scores: Sequence[Score] = ()
        self.memory = Memory()
        self._base = ""  # that of a saved game
        options = job.roll_options
        if name := job.get(SAVED_GAME):
            with RippleReferee.reading(name) as referee:
                rules, self.seated = referee.game.rules, referee.travelers
                self._base, self.scores, self.memory = referee.base.text, referee.game.scores, referee.memory
                options = options._replace(without_tags=[*options.without_tags, *referee.without_tags])
        else:
            rules = Rules.house(RuleChoice(job.get(RULES_FILE), job.get(RULE_CHANGES)).values("ripple"))
        self.paper = RipplePaper(job.library, rules, Roller(job.library, job.random, options), job.request.paper)

    def _evening(self, players: int) -> Evening:
        return roll_evening(self.job.library, self.job.request.seed, players, self.job.roll_options.without_tags)

    def opening(self) -> Opening:
        rolled = self._evening(0).opening
        return Opening(
            self._base or rolled.base, self.memory.scene or rolled.scene, self.memory.question or rolled.question
        )

    def travelers(self, how_many: Option[int | None], usual: int) -> list[Traveler]:
        """Those of a saved game and of files; or with none, blank or rolled ones."""
        if given := [*self.seated, *map(read_traveler, self.job.files("traveler"))]:
            return given
        count = sheet_count(self.job.get(how_many) or usual)
        if self.job.get(BLANK):
            return [Traveler()] * count
        return self._evening(count).travelers


def _single(name: str, part: Part, pages: int = 1) -> Handout:
    return Handout(f"Ripple-Effect {name}", [part], pages=pages)


def _kit(job: PrintJob) -> Handout:
    printer = _Printer(job)
    paper, travelers = printer.paper, printer.travelers(PLAYERS, PLAYERS.default)
    sections = [
        Section(paper.reference(), "How to play", "Read it out, then leave it in the middle."),
        Section(paper.sheets(travelers, printer.scores), "Traveler sheets", "One each."),
        Section(paper.tents(travelers), "Table tents", "Cut out, fold, and stand facing the others."),
        Section(paper.screen(), "GM screen", "Stand the pages up, or keep them in a pile."),
        Section(
            paper.prompts(printer.opening(), printer.memory, travelers),
            "Tonight's prompts",
            "For the GM. Start with the opening, and tick off the rest.",
        ),
    ]
    return kits.kit(_COVER, sections, credit(job.library, ["ripple"]), len(travelers), job.request.seed)


def _sheets(job: PrintJob) -> Handout:
    printer = _Printer(job)
    travelers = printer.travelers(COUNT, usual=1)
    return _single("sheets", printer.paper.sheets(travelers, printer.scores), len(travelers))


def _tents(job: PrintJob) -> Handout:
    printer = _Printer(job)
    travelers = printer.travelers(COUNT, usual=2)
    return _single("tents", printer.paper.tents(travelers), len(travelers))


def _reference(job: PrintJob) -> Handout:
    return _single("reference", _Printer(job).paper.reference())


def _screen(job: PrintJob) -> Handout:
    return _single("GM screen", _Printer(job).paper.screen())


def _prompts(job: PrintJob) -> Handout:
    printer = _Printer(job)
    return _single("prompts", printer.paper.prompts(printer.opening(), printer.memory, printer.seated, job.get(PHONE)))


def _recap(job: PrintJob) -> Handout:
    with RippleReferee.reading(job.get(SAVED_GAME)) as referee:
        status, story = referee.status(), referee.log()
    ranked = sorted(status["travelers"], key=lambda traveler: (-traveler["prime"], -traveler["ripple"]))
    scores = recap.Scores(
        ["Traveler", "Totem", "Prime Timeline", "PP", "RP"],
        [
            (traveler["name"], traveler["totem"], traveler["timeline"]["text"], traveler["prime"], traveler["ripple"])
            for traveler in ranked
        ],
    )
    heading = f"{status['winner']} Wins" if status["winner"] else "The Game So Far"
    told = recap.Recap(heading, referee.saved.name, referee.saved.started, scores, _condensed(story))
    return recap.handout(job, told, referee.library, "ripple")


def _condensed(story: Sequence[Line]) -> list[Line]:
    """The story with each roll's three lines as one, and without the hints for the table."""
    verdicts: dict[str, str] = {outcome: words.verdict(outcome) for outcome in OUTCOMES}
    lines: list[Line] = []
    for line in story:
        if line.kind in verdicts:
            lines[-1] = Line("roll", f"{lines[-1].text} {verdicts[line.kind]}")
        elif line.kind == "points":
            lines[-1] = Line("roll", f"{lines[-1].text} {line.text}")
        elif line.kind not in _HINTS_FOR_THE_TABLE:
            lines.append(line)
    return lines


_TRAVELERS = ["traveler"]
_RULES = [SAVED_GAME, *HOUSE_RULES]
DOCUMENTS = (
    Document(
        "kit",
        "A whole game night",
        "A whole game night in one PDF.",
        _kit,
        [PLAYERS, BLANK, WITHOUT_TAGS, *_RULES],
        _TRAVELERS,
    ),
    Document(
        "sheet", "Traveler sheets", "Character sheets.", _sheets, [COUNT, BLANK, WITHOUT_TAGS, *_RULES], _TRAVELERS
    ),
    Document("tents", "Table tents", "Folding table tents for Travelers.", _tents, [COUNT, BLANK, *_RULES], _TRAVELERS),
    Document(
        "reference", "Rules reference", "A game's rules, on one page or two.", _reference, _RULES, has_blanks=False
    ),
    Document("screen", "GM screen", "A GM screen.", _screen, [WITHOUT_TAGS, *_RULES], has_blanks=False),
    Document(
        "prompts",
        "An evening's prompts",
        "An evening of Ripple-Effect, rolled in advance, with tick boxes.",
        _prompts,
        [PHONE, WITHOUT_TAGS, SAVED_GAME],
    ),
    Document(
        "recap",
        "Recap of a game",
        "The story and scores of a saved game.",
        _recap,
        [SAVED_GAME, NOTES],
        has_blanks=False,
        is_default=True,
    ),
)
