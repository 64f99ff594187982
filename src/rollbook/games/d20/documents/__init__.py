"""The d20 game's printable documents."""

from collections.abc import Sequence
from functools import cached_property

from rollbook.errors import refusal
from rollbook.games.d20 import encounter_builder
from rollbook.games.d20.adventure import builder
from rollbook.games.d20.adventure.builder import AdventureRequest
from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.file import read_adventure
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.catalog import DEFAULT_SETTING, Catalog
from rollbook.games.d20.character_file import legal_characters
from rollbook.games.d20.documents.paper import D20Paper, FightSheet, bonuses_for
from rollbook.games.d20.documents.sheet import InPlay
from rollbook.games.d20.encounter_builder import AIMS, EncounterRequest, RatedEncounter
from rollbook.games.d20.encounter_file import read_encounter
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.games.d20.rules.estimate import estimate
from rollbook.games.d20.rules.fight import STANDING
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.language.english import label
from rollbook.language.tag_words import slug
from rollbook.play.house_rules import RuleChoice
from rollbook.printing import cards, kits, recap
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
from rollbook.printing.handout import DEFAULT_LOOK, LOOKS_LIKE_CLASSIC, Handout, credit
from rollbook.printing.kits import Cover, Section
from rollbook.printing.table_documents import BACKS, SIZE, card_sheet

SETTING = Option(
    "setting",
    "--setting",
    "choice",
    DEFAULT_SETTING,
    "Setting",
    "For the d20 game: generic, fantasy (unless told), military, space-western or occult.",
    choices=lambda library: {setting: label(setting) for setting in Catalog(library).settings()},
)
LEVEL = Option[int | None](
    "level", "--level", "number", None, "Level", "For the d20 game; 1 unless told.", highest=MAX_LEVEL
)
DIFFICULTY = Option(
    "difficulty",
    "--difficulty",
    "choice",
    "routine",
    "Difficulty",
    "From easy to legendary, or a chance to win: 60%. Routine unless told.",
    choices=lambda library: {name: f"{label(name)}: the party wins {aim}%" for name, aim in AIMS.items()},
)
SHAPE = Option(
    "shape",
    "--shape",
    "choice",
    "",
    "Shape of adventure",
    f"Of a new d20 adventure: {', '.join(SHAPES)}. Dealt if left out.",
    choices=lambda library: {"": "Any", **{name: shape.title for name, shape in SHAPES.items()}},
)
BOSS = Option("boss", "--boss", "tick", False, "With a boss", "Led by a boss, with a pool or with shields.")
BAND = Option("band", "--band", "text", "", "A band of enemies", "The enemies' band. Rolled if left out.")

_COVER = Cover(
    "The d20 Game",
    "One die, two zones, and a single blow between anyone and the floor.",
    ["A twenty-sided die", "A pencil for each player", "Coins or counters for the mat", "Scissors, for the cards"],
)


def _in_play(referee: D20Referee, member: Member) -> InPlay:
    fighter = referee.fighter_of(member)
    health, fight_bonus = (fighter.state, fighter.bonus) if fighter else (STANDING, 0)
    return InPlay(member.purse, health, member.dead, member.bonus, fight_bonus)


def _being_played(job: PrintJob) -> list[Adventure]:
    """The unfinished adventure of the job's saved game, unless the job asks for another."""
    name = job.get(SAVED_GAME)
    if not name or job.files("adventure") or job.files("encounter") or job.get(SHAPE):
        return []
    with D20Referee.reading(name) as referee:
        return [referee.adventure] if referee.progress and not referee.progress.ending else []


class _Printer:
    """The rules, characters and decks that one print job uses."""

    def __init__(self, job: PrintJob) -> None:
        self.job = job
        self.catalog = Catalog(job.library, job.roll_options.without_tags)
        seated: list[Character] = []
        living: list[Character] = []
        self.in_play: list[InPlay] = []
        self.adventures = _being_played(job)
        if name := job.get(SAVED_GAME):
            with D20Referee.reading(name) as referee:
                self.rules, living = referee.rules, referee.living_characters
                seated = [member.character for member in referee.party]
                self.in_play = [_in_play(referee, member) for member in referee.party]
        else:
            self.rules = Rules.house(RuleChoice(job.get(RULES_FILE), job.get(RULE_CHANGES)).values("d20"))
        from_files = legal_characters(job.files("character"), self.catalog, self.rules)
        self.given = [*seated, *from_files]
        self.party = [*living, *from_files]  # whom the odds are for
        self.adventures += [read_adventure(path, self.catalog, self.rules) for path in job.files("adventure")]
        look = self.setting if self.setting in LOOKS_LIKE_CLASSIC else DEFAULT_LOOK
        self.paper = D20Paper(self.catalog, self.rules, job.random, look, job.request.paper)

    @cached_property
    def setting(self) -> str:
        if self.adventures and SETTING.name not in self.job.request.options:
            written = slug(self.adventures[0].setting)
            return written if written in self.catalog.settings() else "generic"
        return self.catalog.setting(self.job.get(SETTING))

    def characters(self, how_many: Option[int | None]) -> list[Character]:
        """Those of a saved game and of files; or with none, blank or rolled ones."""
        if self.given:
            return self.given
        count = sheet_count(self.job.get(how_many) or 1)
        if self.job.get(BLANK):
            return [Character()] * count
        level = self.job.get(LEVEL) or (self.adventures[0].level if self.adventures else 1)
        return roll_party(self.catalog, self.rules, self.job.random, self.setting, level, count)

    def rated(self, party: Sequence[Character], encounter: Encounter) -> RatedEncounter:
        odds = estimate(self.rules, party, encounter)
        return RatedEncounter(encounter._replace(players=odds.players), str(odds))

    def fights_from_files(self, party: Sequence[Character]) -> list[FightSheet]:
        encounters = [read_encounter(path, self.catalog, self.rules) for path in self.job.files("encounter")]
        return [FightSheet("Encounter", self.rated(party, encounter)) for encounter in encounters]

    def build_encounter(self, party: Sequence[Character]) -> RatedEncounter:
        job, players = self.job, len(party) or self.job.get(PLAYERS)
        request = EncounterRequest(
            self.setting, job.get(LEVEL), players, job.get(DIFFICULTY), job.get(BOSS), job.get(BAND)
        )
        return encounter_builder.build(self.catalog, self.rules, job.random, party, request)

    def build_adventure(self, party: Sequence[Character]) -> Adventure:
        players = len(party) or self.job.get(PLAYERS)
        request = AdventureRequest(
            self.setting, self.job.get(LEVEL), players, self.job.request.seed, self.job.get(SHAPE)
        )
        return builder.build(self.catalog, self.rules, party, request)


def _unrepeated(job: PrintJob) -> PrintJob:
    """The job, with the seed of a dealt adventure if the user left the seed to chance."""
    if job.request.is_seed_given or job.files("adventure") or job.files("encounter") or _being_played(job):
        return job
    catalog = Catalog(job.library, job.roll_options.without_tags)
    job.reseed(Casting(catalog, job.get(SETTING)).deal(job.get(SHAPE)))
    return job


def _adventure(job: PrintJob) -> Handout:
    printer = _Printer(_unrepeated(job))
    paper, adventures = printer.paper, printer.adventures or [printer.build_adventure(printer.party)]
    parts = [part for each in adventures for part in (paper.adventure(each, printer.party), paper.handout(each))]
    return Handout(adventures[0].title, parts)


def _kit(job: PrintJob) -> Handout:
    printer = _Printer(_unrepeated(job))
    paper, characters = printer.paper, printer.characters(PLAYERS)
    party = printer.party if printer.given else [character for character in characters if character.name]
    fights, adventures = printer.fights_from_files(party), printer.adventures
    if not fights and not adventures:
        adventures = [printer.build_adventure(party)]
    story = []
    for adventure in adventures:
        story += [
            Section(paper.adventure(adventure, party), adventure.title, "For the GM: tonight's adventure."),
            Section(paper.handout(adventure), "Handout and map", "Give it to the players with the hook."),
        ]
        fights += [
            FightSheet(
                f"Fight {number}",
                printer.rated(party, fight.encounter),
                adventure.goal_of(fight),
                bonuses_for(adventure, fight),
            )
            for number, fight in enumerate(adventure.fights, 1)
        ]
    if fights:
        story.append(Section(paper.encounters(fights), "Encounters", "For the GM: tonight's fights, in order."))
    sections = [
        Section(paper.reference(), "Reference", "Leave it in the middle of the table."),
        Section(paper.sheets(characters, printer.in_play), "Character sheets", "One each."),
    ]
    if holding := [character for character in party if character.style or character.abilities or character.items]:
        sections.append(
            Section(
                paper.cards(holding, cards.sheet("poker", job.request.paper)),
                "Cards",
                "Cut out, and give each player their own.",
            )
        )
    sections += [
        Section(paper.screen(printer.setting), "GM screen", "Stand the pages up, or keep them in a pile."),
        *story,
        Section(paper.mat(), "Zone mat", "Lay it where everyone can reach."),
    ]
    return kits.kit(_COVER, sections, credit(job.library, ["d20"]), len(characters), job.request.seed)


def _sheets(job: PrintJob) -> Handout:
    printer = _Printer(job)
    characters = printer.characters(COUNT)
    return Handout("d20 sheets", [printer.paper.sheets(characters, printer.in_play)], pages=len(characters))


def _cards(job: PrintJob) -> Handout:
    printer = _Printer(job)
    if not printer.given:
        raise refusal("Character cards need characters.", "Choose a saved game, or some character files.")
    return Handout("d20 cards", [printer.paper.cards(printer.given, card_sheet(job))])


def _reference(job: PrintJob) -> Handout:
    return Handout("d20 reference", [_Printer(job).paper.reference()])


def _screen(job: PrintJob) -> Handout:
    printer = _Printer(job)
    return Handout("d20 GM screen", [printer.paper.screen(printer.setting)])


def _encounter(job: PrintJob) -> Handout:
    printer = _Printer(job)
    fights = printer.fights_from_files(printer.party)
    if not fights:
        fights = [FightSheet("Encounter", printer.build_encounter(printer.party))]
    return Handout("d20 encounter", [printer.paper.encounters(fights), printer.paper.mat()])


_BLOW_BY_BLOW = frozenset(
    {"order", "round", "scene", "blow", "shot", "defence", "recover", "pool", "draw", "advance", "to-far", "to-melee"}
    | {"odds", "shown", "behind-the-screen"}
)


def _recap(job: PrintJob) -> Handout:
    with D20Referee.reading(job.get(SAVED_GAME)) as referee:
        story = referee.log()
    rows = [
        (
            f"{character.name} (dead)" if dead else character.name,
            f"{character.level} {character.concept}",
            ", ".join([*(item.name for item in character.items), *purse.procured]),
            purse.ap,
            purse.ip,
        )
        for character, purse, _, dead, *_ in referee.party
    ]
    scores = recap.Scores(["Character", "Level", "Items", "AP", "IP"], rows)
    heading = "The Adventure So Far"
    if referee.progress:  # the evening is its places and what came of them, and not each blow
        begun = max((position for position, line in enumerate(story) if line.kind == "adventure"), default=0)
        story = [line for line in story[begun:] if line.kind not in _BLOW_BY_BLOW]
        heading = referee.adventure.title
    told = recap.Recap(heading, referee.saved.name, referee.saved.started, scores, story)
    return recap.handout(job, told, referee.library, "d20")


_CHARACTERS, _BOTH_FILES = ["character"], ["character", "encounter"]
_RULES = [SAVED_GAME, *HOUSE_RULES]
DOCUMENTS = (
    Document(
        "kit",
        "A whole game night",
        "A whole game night in one PDF, for rolled players or from their files.",
        _kit,
        [PLAYERS, BLANK, SETTING, SHAPE, LEVEL, WITHOUT_TAGS, *_RULES],
        [*_BOTH_FILES, "adventure"],
    ),
    Document(
        "adventure",
        "An adventure",
        "A d20 adventure, with the players' handout and map: from a file, or newly built.",
        _adventure,
        [PLAYERS, SETTING, SHAPE, LEVEL, WITHOUT_TAGS, *_RULES],
        ["character", "adventure"],
    ),
    Document(
        "sheet",
        "Character sheets",
        "Character sheets: rolled, blank, or from files.",
        _sheets,
        [COUNT, BLANK, SETTING, LEVEL, WITHOUT_TAGS, *_RULES],
        _CHARACTERS,
    ),
    Document(
        "cards",
        "Characters' cards",
        "Cards of a character's abilities, style and items.",
        _cards,
        [SIZE, BACKS, SETTING, *_RULES],
        _CHARACTERS,
        has_blanks=False,
    ),
    Document(
        "reference",
        "Rules reference",
        "A game's rules, on one page or two.",
        _reference,
        [SETTING, *_RULES],
        has_blanks=False,
    ),
    Document("screen", "GM screen", "A GM screen.", _screen, [SETTING, WITHOUT_TAGS, *_RULES], has_blanks=False),
    Document(
        "encounter",
        "An encounter and mat",
        "A d20 fight and its mat: from a file, or newly built. Character files set the party.",
        _encounter,
        [PLAYERS, DIFFICULTY, BOSS, BAND, SETTING, LEVEL, *_RULES],
        _BOTH_FILES,
    ),
    Document(
        "recap",
        "Recap of a game",
        "The story and scores of a saved game.",
        _recap,
        [SAVED_GAME, NOTES],
        has_blanks=False,
    ),
)
