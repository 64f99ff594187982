"""What the two games' referees share: one move is one transaction, with its own dice, cards and story."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, ClassVar, Self

from rollbook.dice.randomness import face, seed_or_new, seeded
from rollbook.errors import Problem, RollbookError, clip, did_you_mean, refusal, warn
from rollbook.library.finder import installed_as, pack_name
from rollbook.library.library import Library
from rollbook.library.rolls import require_real_tags
from rollbook.play import store
from rollbook.play.store import Line, Saved, Store
from rollbook.tables.roller import Result, Roller, RollOptions
from rollbook.tables.values import Value


class StaleError(RollbookError):
    """A move was chosen on a view of the game that has changed since."""


class Dealer(Roller):
    """A roller that notes the cards it deals, so that they can stay out of the saved decks."""

    cards: list[Sequence[str]]

    def roll(self, *args: Any, **named: Any) -> Result:
        result = super().roll(*args, **named)
        self.cards += self.hand()
        return result


class Referee:
    """Subclasses turn the stored state into their own in `restore`, and back in `state`."""

    kind: ClassVar[str]

    def __init__(self, games: Store, saved: Saved, packs: Sequence[str] = (), without: Sequence[str] = ()) -> None:
        self.games = games
        self.saved = saved
        self.packs = [*saved.state.get("packs", ()), *map(os.path.abspath, packs)]
        self.without = list(saved.state.get("without", without))
        self.chance = seeded(f"{saved.seed}/{saved.moves}")
        self.story: list[Line] = []
        self.cards: list[Sequence[str]] = []
        if saved.state:
            self.restore(saved.state)

    def restore(self, state: dict[str, Any]) -> None:
        raise NotImplementedError

    def state(self) -> dict[str, Any]:
        raise NotImplementedError

    def status(self) -> dict[str, Any]:
        raise NotImplementedError

    def headline(self) -> str:
        """Who is playing, for a list of games."""
        raise NotImplementedError

    @classmethod
    @contextmanager
    def starting(
        cls,
        name: str | None = None,
        seed: str | None = None,
        packs: Sequence[str] = (),
        without: Sequence[str] = (),
        revision: str | None = None,
    ) -> Iterator[Self]:
        """A new game. With a `revision`, only if the current game is still at it; an empty one means no game."""
        require_real_tags(Library(packs), without)  # this also compiles the packs, before the lock is taken
        with store.opened(cls.kind, write=True) as games:
            if revision is not None:
                _require_at(revision, games.revision())
            referee = cls(games, games.create(name, seed_or_new(seed)), packs, without)
            yield referee
            referee.save()

    @classmethod
    @contextmanager
    def moving(cls, name: str | None = None, revision: str | None = None) -> Iterator[Self]:
        """A move in a game, saved when the block ends. With a `revision`, only if the game is still at it."""
        with store.opened(cls.kind, write=True) as games:
            referee = cls(games, games.load(name))
            if revision is not None:
                _require_at(revision, referee.saved.revision)
            yield referee
            referee.save()
            referee.warn_of_missing_packs()

    @classmethod
    @contextmanager
    def reading(cls, name: str | None = None) -> Iterator[Self]:
        with store.opened(cls.kind) as games:
            referee = cls(games, games.load(name))
            referee.warn_of_missing_packs()
            yield referee

    @classmethod
    def listing(cls) -> list[dict[str, Any]]:
        with store.opened(cls.kind) as games:
            found = [cls(games, games.load(name)) for name in games.names()]
        return [{"name": each.saved.name, "started": each.saved.started, "players": each.headline()} for each in found]

    def save(self) -> None:
        if self.story:
            state = self.state() | {"packs": list(dict.fromkeys(self.packs)), "without": self.without}
            self.saved = self.games.add(self.saved, state, self.story, self.cards)

    def resume(self, packs: Sequence[str] = ()) -> None:
        """Make this the current game. Any `packs` join it, in place of those that can no longer be found."""
        self.games.make_current(self.saved)
        if packs:
            Library(packs)  # refuses a wrong path
            self.packs = [*filter(os.path.exists, self.packs), *map(os.path.abspath, packs)]
            self.tell("packs", f"This game now also uses: {', '.join(map(pack_name, packs))}.")

    def warn_of_missing_packs(self) -> None:
        for path in self.packs:
            if not os.path.exists(path) and not installed_as(path):
                hint = f'Put it back or in your packs folder, or: rollbook {self.kind} resume "{self.saved.name}" --pack NEW-PATH'
                warn(Problem(path, 0, 0, "This game uses this pack, which has gone. Its rows are left out.", hint))

    def undo(self, steps: int = 1) -> list[Line]:
        self.saved, undone = self.games.undo(self.saved, steps)
        self.restore(self.saved.state)
        return [Line("undo", f"Undone: {line.text}") for line in reversed(undone)]

    def log(self) -> list[Line]:
        return [line for story in self.games.stories(self.saved) for line in story if line.kind != "offer"]

    def note(self, text: str) -> None:
        self.tell("note", f"Note: {required(text, 'note')}")

    def tell(self, kind: str, text: str) -> None:
        self.story.append(Line(kind, text))

    @cached_property
    def library(self) -> Library:
        return Library(path for path in self.packs if os.path.exists(path))

    @cached_property
    def dealer(self) -> Dealer:
        dealer = Dealer(self.library, self.chance, RollOptions(without_tags=self.without), self.games.dealt)
        dealer.cards = self.cards
        return dealer

    def deal(self, name: str, given: Mapping[str, Value] | None = None) -> str:
        return self.dealer.roll(self.library.ready(name, given or ()), given).text

    def roll(self, sides: int) -> int:
        return face(self.chance, sides)


def _require_at(expected: str, revision: str) -> None:
    if expected != revision:
        raise StaleError(
            [Problem("", 0, 0, "The game had already moved on, so that was not done. This is where it stands.")]
        )


def required(text: str, what: str) -> str:
    if not text.strip():
        raise refusal(f"The {what} is empty.", "Type a few words.")
    if len(text) > 10_000:
        raise refusal(f"The {what} is over the limit of 10,000 characters.", "Shorten it.")
    return text.strip()


def find_name(typed: str, names: Sequence[str], what: str) -> int:
    """Which of the names was meant: all of it, or a start or some words that only one has, in any letter case."""
    wanted = typed.strip().casefold()
    found = [n for n, name in enumerate(names) if name.casefold() == wanted]
    found = found or [n for n, name in enumerate(names) if wanted and name.casefold().startswith(wanted)]
    words = set(wanted.split())
    found = found or [n for n, name in enumerate(names) if words and words <= set(name.casefold().split())]
    if len(found) == 1:
        return found[0]
    if found:
        raise refusal(f"'{typed}' could be more than one {what}.", f"Say which: {', '.join(names[n] for n in found)}.")
    hint = did_you_mean(typed, names, f"Choose from: {', '.join(names[:30]) or 'there are none'}.")
    raise refusal(f"There is no {what} called '{clip(typed)}'.", hint)


def require_distinct(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise refusal(f"Two are called '{clip(name)}'.", "Give each a different name.")
        seen.add(name.casefold())
