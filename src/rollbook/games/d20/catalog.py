"""The typed rows of every loaded pack, as the game uses them. Homebrew and built-in rows are alike here."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict, TypeVar, cast

from rollbook.dice.randomness import RandomSource
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.rules.character import ATTRIBUTES, Character, Expiry, Feature, rating_key
from rollbook.games.d20.rules.encounter import EnemyFields
from rollbook.language.model import FieldValue, Row
from rollbook.language.tag_words import slug
from rollbook.library.filters import CONTENT_WARNINGS
from rollbook.library.library import Library
from rollbook.play.codec import decode
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Roller
from rollbook.wording import instructions

T = TypeVar("T")
Kind = Literal["style", "ability", "talent", "item", "gear", "skill", "archetype", "enemy", "gimmick"]

SETTINGS = ("generic", "fantasy", "military", "space-western", "occult")
DEFAULT_SETTING = "fantasy"
BUILT_IN_PACK = "d20"

# What a row or a character file may say of a style, ability, talent or item.
FeatureFields = TypedDict(
    "FeatureFields",
    {
        "effect": str,
        "cost": int,
        "gain": int,
        "rest": int,
        "expires": Expiry,
        "ap": int,
        "ip": int,
        "single-use": bool,
        "reaction": bool,
        "attack": bool,
        "extra-attacks": int,
        "bonus": Mapping[str, int],
    },
    total=False,
)


class ArchetypeFields(TypedDict, total=False):
    suits: list[str]
    attributes: list[str]
    skills: list[str]
    melee: str
    ranged: str
    carried: list[str]


class GimmickFields(TypedDict):
    target: str
    count: int


def feature_of(name: str, fields: FeatureFields, pack: str = "") -> Feature:
    columns = {key.replace("-", "_"): value for key, value in fields.items() if key in FeatureFields.__annotations__}
    return decode(Feature, columns, name=name, pack=pack)


def fields_of(feature: Feature) -> FeatureFields:
    """What must be written down of a feature, beside its name."""
    unsaid = feature_of(feature.name, {}, feature.pack)._asdict()
    said = {key.replace("_", "-"): value for key, value in feature._asdict().items() if value != unsaid[key]}
    return cast(FeatureFields, said)


class CatalogRow(NamedTuple):
    """A typed row. Its fields have been checked against the schema of its kind, so each view of them can be trusted."""

    name: str
    fields: Mapping[str, FieldValue]
    tags: Sequence[str]
    weight: float
    pack: str
    icon: str = ""

    @property
    def as_feature(self) -> FeatureFields:
        return cast(FeatureFields, self.fields)

    @property
    def as_enemy(self) -> EnemyFields:
        return cast(EnemyFields, self.fields)

    @property
    def as_archetype(self) -> ArchetypeFields:
        return cast(ArchetypeFields, self.fields)

    @property
    def as_gimmick(self) -> GimmickFields:
        return cast(GimmickFields, self.fields)

    @property
    def cost(self) -> int:
        return self.as_feature.get("cost", 0)

    def feature(self) -> Feature:
        return feature_of(self.name, self.as_feature, self.pack)


class Catalog:
    """Typed rows by kind and name. Those with any of `without_tags` are never picked, but can be asked for by name."""

    def __init__(self, library: Library, without_tags: Sequence[str] = ()) -> None:
        self.library = library
        self.without_tags = without_tags
        self._kinds: dict[Kind, dict[str, list[CatalogRow]]] = {}
        self._rollers: dict[tuple[RandomSource, tuple[str, ...]], Roller] = {}

    def _in_words(self, row: Row, text: str) -> str:
        return instructions.flat(instructions.pieces(self.library, row._replace(text=text), lambda table: ""))

    def _namesakes(self, kind: Kind) -> dict[str, list[CatalogRow]]:
        """By `rating_key` of the name: the row that has it, and then any that other packs have under it."""
        if kind not in self._kinds:
            found = self._kinds[kind] = {}
            for row in self.library.rows_of_kind(kind):
                fields = {
                    key: self._in_words(row, value) if isinstance(value, str) else value
                    for key, value in row.fields.items()
                }
                name = self._in_words(row, row.text)
                found.setdefault(rating_key(name), []).append(
                    CatalogRow(name, fields, row.tags, row.weight, row.origin.pack, row.icon)
                )
        return self._kinds[kind]

    def rows(self, kind: Kind) -> list[CatalogRow]:
        """One for each name. Only `extends` gives a built-in row's name another meaning."""
        return [namesakes[0] for namesakes in self._namesakes(kind).values()]

    def get(self, kind: Kind, name: str) -> CatalogRow | None:
        """A row by its name, or by its pack and name, as in `mine/Rage`."""
        if namesakes := self._namesakes(kind).get(rating_key(name)):
            return namesakes[0]
        pack, _, bare = name.partition("/")
        return next((row for row in self._namesakes(kind).get(rating_key(bare), ()) if row.pack == slug(pack)), None)

    def doubt(self, kind: Kind, name: str) -> tuple[str, str] | None:
        """A message and a hint, if only homebrew packs have this name, and more than one of them does."""
        packs = list(dict.fromkeys(row.pack for row in self._namesakes(kind).get(rating_key(name), ())))
        if len(packs) < 2 or BUILT_IN_PACK in packs:
            return None
        choices = " or ".join(f"'{pack}/{name}'" for pack in packs)
        return f"More than one pack has the {kind} '{name}'; that of '{packs[0]}' is used.", f"Write {choices}."

    def suggest(self, kind: Kind, name: str, otherwise: str) -> str:
        return did_you_mean(name, [row.name for row in self.rows(kind)], otherwise)

    def settings(self) -> list[str]:
        """The built-in settings, and any other that an archetype is tagged with."""
        tags = (tag for archetype in self.rows("archetype") for tag in archetype.tags if tag not in CONTENT_WARNINGS)
        return list(dict.fromkeys([*SETTINGS, *tags]))

    def setting(self, typed: str) -> str:
        settings = self.settings()
        if slug(typed) not in settings:
            hint = did_you_mean(slug(typed), settings, f"Choose from: {', '.join(settings)}.")
            raise refusal(f"There is no setting called '{typed}'.", hint)
        return slug(typed)

    def setting_of(self, character: Character) -> str:
        """The one on their sheet. Failing that, the one that most of their choices belong to, or else generic."""
        settings = self.settings()
        if slug(character.setting) in settings:
            return slug(character.setting)
        chosen: dict[Kind, Iterable[str]] = {
            "archetype": [character.concept],
            "style": [character.style.name] if character.style else [],
            "ability": [ability.name for ability in character.abilities],
            "talent": [talent.name for talent in character.talents],
            "item": [item.name for item in character.items],
            "skill": character.skills,
        }
        rows = [row for kind, names in chosen.items() for name in names if (row := self.get(kind, name))]
        counts = Counter(tag for row in rows for tag in row.tags if tag in settings and tag != "generic")
        leaders = [setting for setting, count in counts.items() if count == max(counts.values())]
        return leaders[0] if len(leaders) == 1 else "generic"

    def setting_of_party(self, party: Sequence[Character]) -> str:
        """That of most of them, or the usual one if there is nobody."""
        return Counter(map(self.setting_of, party)).most_common(1)[0][0] if party else DEFAULT_SETTING

    def fitting(self, kind: Kind, setting: str, own_first: bool = False) -> list[CatalogRow]:
        """Rows of the setting, or of none, or generic; `own_first` takes generic ones only if the setting has none."""
        return self.those_fitting(self.rows(kind), lambda row: row.tags, setting, own_first)

    def those_fitting(
        self, things: Iterable[T], tags_of: Callable[[T], Sequence[str]], setting: str, own_first: bool
    ) -> list[T]:
        """As `fitting`, for anything that has row tags."""
        settings = set(self.settings())
        allowed = [thing for thing in things if set(self.without_tags).isdisjoint(tags_of(thing))]
        has_own = any(setting in tags_of(thing) for thing in allowed)
        wanted = {setting} if own_first and has_own else {setting, "generic"}
        return [
            thing for thing in allowed if not wanted.isdisjoint(tags_of(thing)) or settings.isdisjoint(tags_of(thing))
        ]

    def roller(self, random: RandomSource, setting: str, generic_too: bool = True) -> Roller:
        """A roller for plain tables, which keeps to a setting. It is kept, so that one command repeats no name or terrain."""
        kept = {setting, "generic"} if generic_too or setting not in SETTINGS else {setting}
        without = (*(other for other in self.settings() if other not in kept), *self.without_tags)
        if (random, without) not in self._rollers:
            self._rollers[random, without] = Roller(self.library, random, RollOptions(without_tags=without))
        return self._rollers[random, without]

    def require_spelling(self, party: Sequence[Character], skills: Sequence[str]) -> None:
        """Refuse a slip of the keys for a skill that somebody has. One that nobody has is allowed, and counts 0."""
        had = [*ATTRIBUTES, *(name for character in party for name in character.skills)]
        keys = {key for character in party for key in character.ratings()}
        for skill in skills:
            if rating_key(skill) not in keys and not self.get("skill", skill):
                longer = [name for name in had if rating_key(skill) in rating_key(name).split()]
                hint = f"Did you mean '{longer[0]}'?" if longer else did_you_mean(skill, had)
                if hint:
                    raise refusal(
                        f"Nobody here has a skill called '{skill}'.", f"{hint} If not, leave it out: it adds 0."
                    )
