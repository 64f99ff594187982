"""The typed rows of every loaded pack, as the game uses them. Homebrew and built-in rows are alike here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.character import Feature, rating_key
from rollbook.library import readable
from rollbook.library.library import Library
from rollbook.tables.model import Row
from rollbook.tables.roller import Roller
from rollbook.tables.tags import slug

SETTINGS = ("generic", "fantasy", "military", "space-western", "occult")
WARNINGS = ("gross", "spooky", "body-swap", "physical")


class Stocked(NamedTuple):
    name: str
    fields: dict[str, Any]
    tags: Sequence[str]
    weight: float
    pack: str

    def feature(self) -> Feature:
        return Feature.from_data(self.fields | {"name": self.name, "pack": self.pack})


class Stock:
    """Rows tagged with any of `without` are never picked, though they can still be asked for by name."""

    def __init__(self, library: Library, without: Sequence[str] = ()) -> None:
        self.without = without
        self.rollers: dict[object, Roller] = {}  # kept, so that one command repeats no name or terrain
        self.library = library
        self._kinds: dict[str, dict[str, list[Stocked]]] = {}

    def _read(self, row: Row, text: str) -> str:
        return readable.flat(readable.pieces(self.library, row._replace(text=text), lambda table: ""))

    def _all(self, kind: str) -> dict[str, list[Stocked]]:
        """By `rating_key` of the name: the row that has it, and then any that other packs have under it."""
        if kind not in self._kinds:
            found = self._kinds[kind] = {}
            for row in self.library.rows_of_kind(kind):
                fields = {key: self._read(row, v) if isinstance(v, str) else v for key, v in row.fields.items()}
                name = self._read(row, row.text)
                found.setdefault(rating_key(name), []).append(
                    Stocked(name, fields, row.tags, row.weight, row.origin.pack)
                )
        return self._kinds[kind]

    def of(self, kind: str) -> dict[str, Stocked]:
        """By `rating_key` of the name. Only `extends` gives a built-in row's name another meaning."""
        return {key: namesakes[0] for key, namesakes in self._all(kind).items()}

    def get(self, kind: str, name: str) -> Stocked | None:
        """A row by its name, or by its pack and name, as in `mine/Rage`."""
        if namesakes := self._all(kind).get(rating_key(name)):
            return namesakes[0]
        pack, _, bare = name.partition("/")
        return next((row for row in self._all(kind).get(rating_key(bare), ()) if row.pack == slug(pack)), None)

    def doubt(self, kind: str, name: str) -> tuple[str, str] | None:
        """A message and a hint, if only homebrew packs have this name, and more than one of them does."""
        packs = list(dict.fromkeys(row.pack for row in self._all(kind).get(rating_key(name), ())))
        if len(packs) < 2 or "d20" in packs:
            return None
        choices = " or ".join(f"'{pack}/{name}'" for pack in packs)
        return f"More than one pack has the {kind} '{name}'; that of '{packs[0]}' is used.", f"Write {choices}."

    def suggest(self, kind: str, name: str, otherwise: str) -> str:
        return did_you_mean(name, [each.name for each in self.of(kind).values()], otherwise)

    def settings(self) -> list[str]:
        """The built-in settings, and any other that an archetype is tagged with."""
        tags = (tag for each in self.of("archetype").values() for tag in each.tags if tag not in WARNINGS)
        return list(dict.fromkeys([*SETTINGS, *tags]))

    def setting(self, typed: str) -> str:
        settings, setting = self.settings(), "-".join(typed.casefold().split())
        if setting not in settings:
            hint = did_you_mean(setting, settings, f"Choose from: {', '.join(settings)}.")
            raise refusal(f"There is no setting called '{typed}'.", hint)
        return setting

    def fitting(self, kind: str, setting: str, own_first: bool = False) -> list[Stocked]:
        """Rows of the setting, or of none, or generic; `own_first` takes generic ones only if the setting has none."""
        settings = set(self.settings())
        rows = [each for each in self.of(kind).values() if set(self.without).isdisjoint(each.tags)]
        wanted = {setting} if own_first and any(setting in each.tags for each in rows) else {setting, "generic"}
        return [each for each in rows if not wanted.isdisjoint(each.tags) or settings.isdisjoint(each.tags)]
