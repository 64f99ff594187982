"""What every game's referee shares: one move is one transaction, with its own dice, cards and story."""

import os
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import ClassVar, NamedTuple, Self
from zlib import crc32

from rollbook import disk
from rollbook.dice.randomness import face, seed_or_new, seeded
from rollbook.errors import Problem, RollbookError, refusal, warn, worded
from rollbook.language.values import Value
from rollbook.library.filters import require_real_tags
from rollbook.library.finder import installed_as, pack_name
from rollbook.library.library import Library
from rollbook.play import store
from rollbook.play.names import required
from rollbook.play.store import GameKey, Line, Saved, SavedState, Store
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import Record, plain_record
from rollbook.rolling.roller import Card, Roller

_STEPS_LOOKED_BACK = 100


class StaleError(RollbookError):
    """A move that was chosen on a view of the game that has changed since."""


class GameSummary(NamedTuple):
    name: str
    started: str
    players: str


class GameCard(NamedTuple):
    """All that tells one game from another. `deleted` is the time, if it was deleted and that is known."""

    key: str
    name: str
    players: str
    started: str
    steps: int
    deleted: str


class Told(NamedTuple):
    """The lines of one step that players may hear. `mark` tells it from any other step, of any game."""

    step: int = -1
    lines: Sequence[Line] = ()
    mark: str = ""


class Referee(ABC):
    """A saved game, open for one move or for reading. A subclass gives its game's moves, and its state's codec."""

    kind: ClassVar[str]  # the game's name
    # The kinds of line that are each a result, and what one is called if its words cannot name it.
    result_titles: ClassVar[Mapping[str, str]] = {}
    # The kinds of line that reach the players' screens, and those of them that tell of a die. Any other is the GM's.
    public_kinds: ClassVar[Collection[str]] = ()
    roll_kinds: ClassVar[Collection[str]] = ()

    def __init__(self, games: Store, saved: Saved, packs: Sequence[str] = (), lent_packs: Sequence[str] = ()) -> None:
        """`packs` join the game for good. `lent_packs` are used only while it is open."""
        self.games = games
        self.saved = saved
        self.packs: list[str] = [*saved.state.get("packs", ()), *map(os.path.abspath, packs)]
        self.lent_packs = [os.path.abspath(pack) for pack in lent_packs]
        self.without_tags: list[str] = list(saved.state.get("without", ()))
        self.random = seeded(f"{saved.seed}/{saved.moves}")
        self.story: list[Line] = []  # what has happened in this move
        self.results: list[Record] = []  # what this move has rolled or dealt, in order, for a notebook to keep
        self.undone: list[Line] = []  # what this move has taken back, which is told but not stored
        self.cards: list[Card] = []  # the rows dealt in this move, which stay out of the saved decks
        if saved.state:
            self.restore(saved.state)

    @abstractmethod
    def restore(self, state: SavedState) -> None:
        """Take up a stored state."""

    @abstractmethod
    def state(self) -> SavedState:
        """The state to store."""

    @abstractmethod
    def status(self) -> Mapping[str, object]:
        """Where the game stands, for `--json` and for templates."""

    @abstractmethod
    def headline(self) -> str:
        """Who is playing, for a list of games."""

    def what_now(self) -> str:
        """What the player whose turn it is does next, in words that players may see."""
        return ""

    def characters(self) -> list[str]:
        """The names of those whom a player can be."""
        return []

    @cached_property
    def recent_stories(self) -> list[list[Line]]:
        """Those of the latest saved steps, in order."""
        return list(self.games.stories(self.saved, max(0, self.saved.step - _STEPS_LOOKED_BACK)))

    def _last_told(self, kinds: Collection[str]) -> Told:
        for steps_back, story in enumerate(reversed(self.recent_stories)):
            if any(line.kind in kinds for line in story):
                step, lines = self.saved.step - steps_back, [line for line in story if line.kind in self.public_kinds]
                return Told(step, lines, f"{self.saved.key} {step} {crc32(repr(story).encode())}")
        return Told(mark=self.saved.key)

    def last_roll(self) -> Told:
        return self._last_told(self.roll_kinds)

    def last_news(self) -> Told:
        return self._last_told(self.public_kinds)

    def last_shown(self) -> Told:
        """The step in which the GM last put something on the players' screens, or took it off."""
        return self._last_told(["shown"])

    @classmethod
    @contextmanager
    def starting(
        cls,
        name: str | None = None,
        seed: str | None = None,
        packs: Sequence[str] = (),
        revision: str | None = None,
    ) -> Iterator[Self]:
        """A new game. With a `revision`, only if the current game is still at it; an empty one means no game."""
        Library(packs)  # refuses a wrong path, before the lock is taken
        with store.opened(cls.kind, write=True) as games:
            if revision is not None:
                _require_at(revision, games.revision())
            referee = cls(games, games.create(name, seed_or_new(seed)), packs)
            yield referee
            referee.save()

    @classmethod
    @contextmanager
    def moving(
        cls, name: str | GameKey | None = None, revision: str | None = None, lent_packs: Sequence[str] = ()
    ) -> Iterator[Self]:
        """A move in a game, saved when the block ends. With a `revision`, only if the game is still at it."""
        with store.opened(cls.kind, write=True) as games:
            referee = cls(games, games.load(name), lent_packs=lent_packs)
            if revision is not None:
                _require_at(revision, referee.saved.revision)
            yield referee
            referee.save()
            referee.warn_of_missing_packs()

    @classmethod
    @contextmanager
    def reading(cls, name: str | GameKey | None = None, lent_packs: Sequence[str] = ()) -> Iterator[Self]:
        with store.opened(cls.kind) as games:
            referee = cls(games, games.load(name), lent_packs=lent_packs)
            referee.warn_of_missing_packs()
            yield referee

    @classmethod
    def current_revision(cls) -> str:
        """That of the current game, or nothing if there is none."""
        with store.opened(cls.kind) as games:
            return games.revision()

    @property
    def card(self) -> GameCard:
        saved = self.saved
        return GameCard(saved.key, saved.deletion.name, self.headline(), saved.started, saved.step, saved.deletion.when)

    @classmethod
    def current_card(cls) -> GameCard | None:
        with store.opened(cls.kind) as games:
            return cls(games, games.load()).card if games.names() else None

    @classmethod
    def saved_cards(cls) -> list[GameCard]:
        """The saved games, the current one first."""
        with store.opened(cls.kind) as games:
            return [cls(games, games.load(name)).card for name in games.names()]

    @classmethod
    def deleted_cards(cls) -> dict[str, GameCard]:
        """By the name that `undelete` takes: the deleted games, the last to go first."""
        with store.opened(cls.kind) as games:
            cards = {name: cls(games.deleted, games.deleted.load(name)).card for name in games.deleted.names()}
        return dict(sorted(cards.items(), key=lambda item: item[1].deleted, reverse=True))

    @classmethod
    def listing(cls) -> list[GameSummary]:
        return [GameSummary(card.name, card.started, card.players) for card in cls.saved_cards()]

    @classmethod
    def rename(cls, name: str | GameKey, new_name: str) -> None:
        with store.opened(cls.kind, write=True) as games:
            games.rename(games.load(name), required(new_name, "name"))

    @classmethod
    def delete(cls, name: str | GameKey) -> str:
        """Put a game aside. Gives the name under which `undelete` brings it back."""
        with store.opened(cls.kind, write=True) as games:
            return games.delete(games.load(name))

    @classmethod
    def undelete(cls, name: str | GameKey) -> str:
        with store.opened(cls.kind, write=True) as games:
            deleted = games.deleted.names()
            if isinstance(name, str) and name.lower() not in map(str.lower, deleted):
                raise refusal(
                    f"There is no deleted game called '{name}'.",
                    f"The deleted games are: {', '.join(deleted) or 'none'}.",
                )
            return games.undelete(games.deleted.load(name))

    @property
    def lines(self) -> list[Line]:
        """What there is to tell of this move."""
        return self.undone or self.story

    def leave_out(self, typed_tags: Sequence[str]) -> None:
        """Keep rows with these tags out of a new game. Call it before anything is dealt."""
        self.without_tags = list(RollOptions.of_tags((), typed_tags).without_tags)
        require_real_tags(self.library, self.without_tags)

    def save(self) -> None:
        if self.story:
            state = self.state() | {"packs": list(dict.fromkeys(self.packs)), "without": self.without_tags}
            self.saved = self.games.add(self.saved, state, self.story, self.cards)

    def resume(self, packs: Sequence[str] = ()) -> None:
        """Make this the current game. Any `packs` join it, in place of those that can no longer be found."""
        self.games.make_current(self.saved)
        if packs:
            Library(packs)  # refuses a wrong path
            self.packs = [*filter(os.path.exists, self.packs), *map(os.path.abspath, packs)]
            self.tell("packs", f"This game now also uses: {', '.join(map(pack_name, packs))}.")

    def warn_of_missing_packs(self) -> None:
        hint = worded(
            command=f'Put it back or in your packs folder, or: rollbook {self.kind} resume "{self.saved.name}" --pack NEW-PATH',
            page="Put it back, or add it under Make.",
        )
        for path in self.packs:
            was_installed = disk.is_inside(path, disk.home("packs"))  # and so is loaded under any new name
            if not os.path.exists(path) and not installed_as(path) and not was_installed:
                warn(Problem(path, 0, 0, "This game uses this pack, which has gone. Its rows are left out.", hint))

    def undo(self, steps: int = 1) -> None:
        self.saved, undone = self.games.undo(self.saved, steps)
        self.restore(self.saved.state)
        self.undone = [Line("undo", f"Undone: {line.text}") for line in reversed(undone)]

    def log(self) -> list[Line]:
        return [line for story in self.games.stories(self.saved) for line in story if line.kind != "offer"]

    def note(self, text: str) -> None:
        self.tell("note", f"Note: {required(text, 'note')}")

    def tell(self, kind: str, text: str) -> None:
        self.story.append(Line(kind, text))
        if kind in self.result_titles:
            self.results.append(plain_record(self.result_titles[kind], text))

    @cached_property
    def library(self) -> Library:
        return Library(filter(os.path.exists, dict.fromkeys([*self.packs, *self.lent_packs])))

    @cached_property
    def dealer(self) -> Roller:
        """A roller whose decks carry on from the saved games."""
        options = RollOptions(without_tags=self.without_tags)
        return Roller(self.library, self.random, options, self.games.dealt, on_dealt=self.cards.extend)

    def deal(self, name: str, given: Mapping[str, Value] | None = None) -> str:
        return self.dealer.roll(self.library.ready(name, given or ()), given).text

    def roll(self, sides: int) -> int:
        return face(self.random, sides)


def _require_at(expected: str, revision: str) -> None:
    if expected != revision:
        message = "The game had already moved on, so that was not done. This is where it stands."
        raise StaleError([Problem("", 0, 0, message)])
