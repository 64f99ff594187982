"""Each document that can be printed, made from what a user asked for. The docstrings are the commands' help."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rollbook.dice.randomness import RandomSource, seed_or_new, seeded
from rollbook.errors import did_you_mean, raise_errors, refusal
from rollbook.games import house
from rollbook.games.d20 import builder, estimate
from rollbook.games.d20.character import Character
from rollbook.games.d20.character_file import legal_characters
from rollbook.games.d20.encounter import Encounter, read_encounter
from rollbook.games.d20.rolled import roll_party
from rollbook.games.d20.rules import house_rules
from rollbook.games.d20.stock import Stock
from rollbook.games.ripple.rules import Rules
from rollbook.games.ripple.traveler import Traveler, read_traveler, roll_traveler
from rollbook.library import rolls, selection
from rollbook.library.finder import is_yaml
from rollbook.library.library import Library
from rollbook.play.d20_fights import D20Referee
from rollbook.play.ripple import RippleReferee
from rollbook.printing import cards as card_paper
from rollbook.printing import kits, tables
from rollbook.printing.d20 import D20Paper
from rollbook.printing.handout import Handout, Part, credit, look_of, packs_behind
from rollbook.printing.ripple import RipplePaper
from rollbook.tables.roller import Roller, RollOptions
from rollbook.yaml_io.reader import read_file
from rollbook.yaml_io.schema import key_of

MAX_SHEETS = 200
GAMES = {"ripple": "Ripple-Effect", "d20": "d20"}
_GAME_OF_FILE = {"traveler": "ripple", "character": "d20", "encounter": "d20"}


@dataclass
class Order:
    """`subjects` are ids, files, or a game's name. `party` stands in for character or Traveler files."""

    subjects: Sequence[str] = ()
    seed: str = field(default_factory=lambda: seed_or_new(None))
    packs: Sequence[str] = ()
    number: int | None = None
    blank: bool = False
    die: str | None = None
    with_tags: Sequence[str] = ()
    without_tags: Sequence[str] = ()
    rule_settings: Sequence[str] = ()
    rules_file: str | None = None
    players: int = 4
    setting: str = "fantasy"
    level: int | None = None
    difficulty: str = "routine"
    boss: bool = False
    paper: str = "letter"
    phone: bool = False
    notes: bool = False
    of_tables: bool = False
    game: str | None = None
    party: Sequence[Traveler | Character] = ()

    @cached_property
    def files(self) -> dict[str, list[str]]:
        """The subjects that are game files, by their top-level key."""
        found: dict[str, list[str]] = {kind: [] for kind in (*_GAME_OF_FILE, "pack")}
        for path in filter(is_yaml, self.subjects):
            document = read_file(path)
            raise_errors(document.problems if document.root is None else ())
            keys = map(key_of, document.root if isinstance(document.root, dict) else ())
            found[next((key for key in keys if key in _GAME_OF_FILE), "pack")].append(path)
        return found

    @cached_property
    def which(self) -> str:
        """The one game that the subjects name, or that their files belong to."""
        if self.files["pack"]:
            hint = "Such a file starts with 'traveler:', 'character:' or 'encounter:'."
            raise refusal("This is not one of the games' files.", hint, self.files["pack"][0])
        words = [word.lower().removesuffix("-effect") for word in self.subjects if not is_yaml(word)]
        if wrong := [word for word in words if word not in GAMES]:
            raise refusal(
                f"There is no game called '{wrong[0]}'.",
                did_you_mean(wrong[0], GAMES, "Say ripple, d20, or a .yaml file."),
            )
        games = {*words, *(game for kind, game in _GAME_OF_FILE.items() if self.files[kind])}
        if len(games) != 1:
            raise refusal("This needs one game: ripple or d20.", "Print each game's files by themselves.")
        return games.pop()

    @cached_property
    def library(self) -> Library:
        return selection.library_for([*self.subjects] if self.of_tables else [], self.packs)

    @cached_property
    def chance(self) -> RandomSource:
        return seeded(self.seed)

    @cached_property
    def options(self) -> RollOptions:
        options = RollOptions.of_tags(self.with_tags, self.without_tags)
        rolls.require_real_tags(self.library, options.named_tags)
        return options

    @cached_property
    def ripple(self) -> RipplePaper:
        rules = Rules.house(house.chosen("ripple", self.rules_file, self.rule_settings))
        return RipplePaper(self.library, rules, Roller(self.library, self.chance, self.options))

    @cached_property
    def d20(self) -> D20Paper:
        stock = Stock(self.library, self.options.without_tags)
        rules = house_rules(house.chosen("d20", self.rules_file, self.rule_settings))
        return D20Paper(stock, rules, self.chance, stock.setting(self.setting))

    def travelers(self, count: int) -> list[Traveler]:
        given = [each for each in self.party if isinstance(each, Traveler)]
        if given := given or [read_traveler(path) for path in self.files["traveler"]]:
            return given
        if self.blank:
            return [Traveler()] * _few(count)
        return [roll_traveler(self.library, self.ripple.roller) for _ in range(_few(count))]

    def characters(self, count: int) -> list[Character]:
        stock, rules, chance, setting = self.d20
        given = [each for each in self.party if isinstance(each, Character)]
        if given := given or legal_characters(self.files["character"], stock, rules):
            return given
        if self.blank:
            return [Character()] * _few(count)
        return roll_party(stock, rules, chance, setting, self.level or 1, _few(count))

    def built(self, party: Sequence[Character], difficulty: str, boss: bool) -> tuple[Encounter, str]:
        stock, rules, chance, setting = self.d20
        wish = builder.Wish(setting, self.level, self.players, difficulty, boss)
        return builder.build(stock, rules, chance, [each for each in party if each.name], wish)

    def fights_from_files(self, party: Sequence[Character]) -> list[tuple[Encounter, str]]:
        fights = []
        for path in self.files["encounter"]:
            made = read_encounter(path, self.d20.stock, self.d20.rules)
            odds = estimate.estimate(self.d20.rules, [each for each in party if each.name], made)
            fights.append((made._replace(players=odds.players), str(odds)))
        return fights

    def single(self, name: str, *parts: Part) -> Handout:
        return Handout(f"{GAMES[self.which]} {name}", parts, pages=self.number or 1)


def _few(count: int) -> int:
    if count > MAX_SHEETS:
        raise refusal(f"That is over the limit of {MAX_SHEETS} sheets in one PDF.", "Print fewer at a time.")
    return count


def sheet(order: Order) -> Handout:
    """Character sheets: rolled, blank, or from files."""
    if order.files["encounter"]:
        raise refusal("This is an encounter, not a character.", "Use 'print encounter'.", order.files["encounter"][0])
    if order.which == "ripple":
        return order.single("sheets", order.ripple.sheets(order.travelers(order.number or 1)))
    return order.single("sheets", order.d20.sheets(order.characters(order.number or 1), order.paper))


def tents(order: Order) -> Handout:
    """Folding table tents for Travelers."""
    order.subjects = ["ripple", *order.subjects]
    return order.single("tents", order.ripple.tents(order.travelers(order.number or 2)))


def table(order: Order) -> Handout:
    """Tables or whole packs, to roll by hand."""
    library = selection.library_for(order.subjects, order.packs)
    return tables.handout(library, selection.select(library, order.subjects), order.die)


def cards(order: Order) -> Handout:
    """Cards of a table, a generator, or a character's abilities, style and items."""
    if order.files["character"] or order.party:
        return order.single("cards", order.d20.cards(order.characters(0)))
    order.of_tables = True
    library = order.library
    roots = selection.select(library, order.subjects)
    rolls.require_tags(library, library.reached(roots), order.options)
    title = f"{roots[0].head['title']} cards" if len(roots) == 1 else "Cards"
    found = card_paper.rolled(library, Roller(library, order.chance, order.options), roots, order.number)
    packs = packs_behind(library, *(root.id for root in roots))
    part = card_paper.part(found, title, look_of(root.source.pack for root in roots), credit(library, packs))
    return Handout(title, [part], pages=1 + len(part.data["cards"]) // 9)


def reference(order: Order) -> Handout:
    """A game's rules, on one page or two."""
    return order.single("reference", (order.ripple if order.which == "ripple" else order.d20).reference())


def screen(order: Order) -> Handout:
    """A GM screen."""
    return order.single("GM screen", (order.ripple if order.which == "ripple" else order.d20).screen())


def prompts(order: Order) -> Handout:
    """An evening of Ripple-Effect, rolled in advance, with tick boxes."""
    order.subjects = ["ripple", *order.subjects]
    return order.single("prompts", order.ripple.prompts(order.phone))


def encounter(order: Order) -> Handout:
    """A d20 fight and its mat: from a file, or newly built. Character files set the party."""
    order.subjects = ["d20", *order.subjects]
    party = order.characters(0)
    fights = order.fights_from_files(party) or [order.built(party, order.difficulty, order.boss)]
    return order.single("encounter", order.d20.encounters(fights), order.d20.mat())


def kit(order: Order) -> Handout:
    """A whole game night in one PDF, for rolled players or from their files."""
    if order.which == "ripple":
        paper, travelers = order.ripple, order.travelers(order.players)
        parts = [paper.reference(), paper.sheets(travelers), paper.tents(travelers), paper.screen(), paper.prompts()]
        return kits.kit(order.library, "ripple", parts, len(travelers), order.seed)
    d20, party = order.d20, order.characters(order.players)
    fights, labels = order.fights_from_files(party), []
    if not fights:
        fights = [order.built(party, *wish) for wish in (("easy", False), ("hard", False), ("55%", True))]
        labels = ["Warm-up", "Hard fight", "Boss fight"]
    holding = [each for each in party if each.style or each.abilities or each.items]
    parts = [d20.reference(), d20.sheets(party, order.paper), *([d20.cards(holding)] if holding else [])]
    return kits.kit(
        order.library, "d20", [*parts, d20.screen(), d20.encounters(fights, labels), d20.mat()], len(party), order.seed
    )


def recap(order: Order) -> Handout:
    """The story and scores of a saved game."""
    order.subjects = order.subjects or ["ripple"]
    with (RippleReferee if order.which == "ripple" else D20Referee).reading(order.game) as referee:
        status = referee.status()
        story = [line for line in referee.log() if order.notes or line.kind != "note"]
    return kits.recap(referee.library, order.which, status, referee.saved.started, story)


def without_effect(document: str, order: Order) -> list[str]:
    """The fields of an order that this document would not read, given its game and its files."""
    if document in ("table", "recap"):
        return []
    files, names = order.files, []
    has_players = bool(files["traveler"] or files["character"])
    if document == "cards":
        return ["number", "with_tags", "without_tags"] if has_players else ["rule_settings", "rules_file"]
    if document in ("kit", "sheet", "screen") and order.which == "ripple":
        names += ["setting", "level"]
    if has_players:
        names += ["number", "blank", "players"]
    if document == "sheet" and (has_players or order.blank):
        names += ["setting", "level"]
    if document == "encounter" and files["encounter"]:
        names += ["players", "difficulty", "boss", "setting", "level"]
    return names


DOCUMENTS: dict[str, Callable[[Order], Handout]] = {
    each.__name__: each for each in (kit, sheet, tents, table, cards, reference, screen, prompts, encounter, recap)
}
