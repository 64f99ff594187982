"""What each name means, and which tables extend which."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from rollbook.dice import notation
from rollbook.errors import RollbookError, clip, did_you_mean, refusal, worded
from rollbook.language.model import Input
from rollbook.language.tag_words import KEYWORDS, KNOWN
from rollbook.library.finder import GIVEN, LAST_RESORT, NAMESAKE_PREFIX, USER, built_in_packs
from rollbook.library.listing import Listing, Pack
from rollbook.library.source import Source

if TYPE_CHECKING:
    from rollbook.library.compiled import BaseShape

_LONGEST_EXTENSION_CHAIN = 50
_MOST_NAMES_COMPARED = 300_000  # a file of nothing but mistakes must still be answered quickly


class Names:
    """The index of every table and generator."""

    def __init__(self, sources: Sequence[Source], switched_off: Sequence[Source] = ()) -> None:
        self._sources = sources
        self._switched_off = switched_off
        self._packs: dict[tuple[str, int], Pack] = {}
        self._copies: dict[str, list[Pack]] = defaultdict(list)  # a given copy of a pack hides the installed one
        for source in sources:
            key = (source.pack, source.tier)
            if key not in self._packs:
                self._packs[key] = Pack(*key, source.record)
                self._copies[source.pack].append(self._packs[key])
            self._packs[key].sources.append(source)
            self._packs[key].unread.append(source)
        self._settled: set[Source] = set()
        self._inputs: dict[str, dict[str, Input]] = {}
        self._found: dict[tuple[str, str], Listing | None] = {}
        self._names_compared = 0
        self._join_extensions()

    def listings_in(self, source: Source, numbers: Iterable[int] | None = None) -> list[Listing]:
        """The tables and generators of one file, or only those at some positions in it."""
        names, pack = source.index["names"], self._packs[source.pack, source.tier]
        return [
            listing
            for number in (range(len(names)) if numbers is None else numbers)
            for listing in pack.named(names[number])
            if listing.source is source and listing.number == number
        ]

    @cached_property
    def listings(self) -> list[Listing]:
        """All that there are. This opens every file."""
        return [listing for source in self._sources for listing in self.listings_in(source)]

    def _sources_of(self, pack: str) -> list[Source]:
        return [source for copy in self._copies.get(pack, ()) for source in copy.sources]

    def settle(self, source: Source) -> None:
        """See that a file is read as the other files require. This must come before its rows or tags are looked at."""
        if source in self._settled:
            return
        self._settled.add(source)
        neighbours = self._sources_of(source.pack)
        markdown = any(other.may_mention("markdown") and other.index["markdown"] for other in neighbours)
        literal_names = self.literal_names(source.index["phrases"], source.pack)
        source.require_context(source.index["context"] | {"literal_names": literal_names, "markdown": markdown})

    def literal_names(self, phrases: Iterable[str], pack: str) -> list[str]:
        """Those phrases of a pack's tags that are the names of tables, columns, fields or inputs."""
        return sorted(phrase for phrase in phrases if self._is_a_name(phrase, pack))

    def _is_a_name(self, phrase: str, pack: str) -> bool:
        holders = [listing.source for listing in self._candidates(phrase, pack)]
        holders += [
            source for source in self._sources if source.may_mention(phrase) and phrase in source.index["keyword_names"]
        ]
        if not holders or not pack or "/" in phrase:
            return bool(holders)
        own = self._copies[pack][-1].record
        if any(source.record.arrived <= own.arrived or source.pack in (pack, *own.uses) for source in holders):
            return True
        # Only a newer pack has this name. It cannot take a tag such as <bag with holes> that has a meaning without it.
        return pack not in built_in_packs() and not any(self._is_spoken_for(name, pack) for name in _names_in(phrase))

    def _is_spoken_for(self, name: str, pack: str) -> bool:
        return any(not listing.is_a_last_resort for listing in self._candidates(name, pack))

    def inputs(self, pack: str) -> dict[str, Input]:
        """A pack's inputs by name. A text that was typed has no pack, and may use those of any."""
        if pack not in self._inputs:
            found = self._inputs[pack] = {}
            for source in self._sources_of(pack) if pack else self._sources:
                for name, stored in source.index["inputs"].items() if source.may_mention("inputs") else ():
                    values = (stored["title"], stored["description"], stored["default"], stored["choices"])
                    found.setdefault(name, Input(source.pack, name, *values, stored["lowest"], stored["highest"]))
        return self._inputs[pack]

    def input(self, name: str, pack: str) -> Input | None:
        """The input that a name stands for. In a typed text, a table of the same name comes first."""
        asked = self.inputs(pack).get(name)
        return None if asked and not pack and self._is_spoken_for(name, pack) else asked

    def is_visible(self, listing: Listing) -> bool:
        return self._in_pack(listing.source.pack, listing.name)[0] is listing

    def get(self, name: str, pack: str = "") -> Listing | None:
        """What a name stands for in a pack's tags, or with no pack when it is typed, if that is exactly one thing."""
        if (name, pack) not in self._found:
            listing = self.known_thing(name, pack) or self.listing_called(name, pack)
            self._found[name, pack] = listing.base if listing else None
        return self._found[name, pack]

    def known_thing(self, name: str, pack: str = "") -> Listing | None:
        """For a name such as `known-person`: the generator of those things. A table of that very name comes first."""
        if not name.startswith(KNOWN) or self._is_a_name(name, pack) or self.input(name, pack):
            return None
        generator = self.listing_called(name.removeprefix(KNOWN), pack)
        if not generator or not generator.makes_things:
            return None
        # Any such table is in a newer pack than the tag. It keeps the tag from a generator that came later still.
        arrivals = [table.source.record.arrived for table in self._candidates(name, pack)]
        is_a_latecomer = generator.source.pack not in (pack, *built_in_packs()) and any(
            arrived <= generator.source.record.arrived for arrived in arrivals
        )
        return (
            None if is_a_latecomer or (arrivals and generator.is_a_last_resort and pack != LAST_RESORT) else generator
        )

    def misuse_of_known(self, name: str, pack: str = "") -> RollbookError | None:
        """Why a name such as `known-job` means nothing, if what follows `known` does exist."""
        if not name.startswith(KNOWN) or self.get(name, pack) or self._candidates(name, pack):
            return None
        rest = name.removeprefix(KNOWN)
        candidates = self._candidates(rest, pack)
        if not candidates:
            return None
        if len(candidates) > 1:
            return _tie(rest, candidates)
        needs, kind = "'known' needs a generator with a field called 'name'", candidates[0].head["type"]
        if kind == "generator":
            return refusal(f"{needs}, and '{rest}' has none.", f"Give it one, or write <{rest}> for a new one.")
        hint = f"Write <{rest}> to roll it. To have the same again, write <{rest} as it>, and then <it>."
        return refusal(f"{needs}, and '{rest}' is a {kind}.", hint)

    def find(self, name: str, pack: str = "") -> Listing:
        if misuse := self.misuse_of_known(name, pack):
            raise misuse
        return self.get(name, pack) or self._choose(name, self._candidates(name, pack))

    def listing_called(self, name: str, pack: str) -> Listing | None:
        """As `get`, but an extension stands for itself, and not for the table that it extends."""
        candidates = self._candidates(name, pack)
        return candidates[0] if len(candidates) == 1 else None

    def is_tied(self, name: str, pack: str) -> bool:
        return len(self._candidates(name, pack)) > 1

    def namesakes(self, listing: Listing) -> list[Listing]:
        """The tables and generators of other packs that have the same name, and do not merely extend this one."""
        others = [pack for pack in self._copies if pack not in (listing.source.pack, LAST_RESORT)]
        found = (other for pack in others for other in self._in_pack(pack, listing.name))
        return [other for other in found if other.base is not listing.base]

    def suggest(self, name: str, also: Sequence[str] = ()) -> str:
        if notation.reads_as_dice(name):
            try:
                notation.parse(name)
            except RollbookError as error:
                return f"{error.problems[0].message} {error.problems[0].hint}"
        if pack := self._switched_off_with(name) or self._switched_off_with(name.removeprefix(KNOWN)):
            how = worded(command=f"'rollbook packs on {pack}' switches it on.", page="Switch it on under Make.")
            return f"It is in the pack '{pack}', which is switched off. {how}"
        otherwise = worded(
            command="'rollbook list' shows what there is. A file outside your packs folder needs --pack FILE.",
            page="The list on the Roll screen shows what there is.",
        )
        self._names_compared += len(self.listings)
        if self._names_compared > _MOST_NAMES_COMPARED:
            return otherwise
        known = [listing.id if "/" in name else listing.name for listing in self.listings]
        if name.startswith(KNOWN):
            things = [said for said, listing in zip(known, self.listings, strict=True) if listing.makes_things]
            known += [KNOWN + thing for thing in things]
        return did_you_mean(name, [*known, *also], otherwise)

    def _switched_off_with(self, name: str) -> str:
        pack, _, bare = name.rpartition("/")
        for source in self._switched_off:
            if pack in ("", source.pack) and source.may_mention(bare) and bare in source.index["names"]:
                return source.pack
        return ""

    def _in_pack(self, pack: str, name: str, extension: Listing | None = None) -> list[Listing]:
        """The one listing that a pack has under a name, if any. An `extension` that is asking does not find itself."""
        for copy in self._copies.get(pack, ()):
            for listing in copy.named(name):
                if not extension or listing.id != extension.id or not listing.head["extends"]:
                    return [listing]
        return []

    def _candidates(self, name: str, pack: str, extension: Listing | None = None) -> list[Listing]:
        pack_named, _, bare = name.rpartition("/")
        if pack_named:
            is_meant_as_the_users = pack_named == LAST_RESORT and pack not in ("", *built_in_packs())
            found = self._in_pack(NAMESAKE_PREFIX + pack_named, bare, extension) if is_meant_as_the_users else []
            found = found or self._in_pack(pack_named, bare, extension)
            if not found and pack_named in built_in_packs():
                return self._in_pack(NAMESAKE_PREFIX + pack_named, bare, extension)
            return found
        tied: list[Listing] = []
        for packs in self._search_order(pack):
            found = [listing for other in packs for listing in self._in_pack(other, bare, extension)]
            found = list({listing.base: listing for listing in found}.values())
            if len(found) == 1 or (found and not (pack and found[0].source.pack in built_in_packs())):
                return found
            tied = tied or found
        return tied

    def _search_order(self, pack: str) -> Iterator[list[str]]:
        """Groups of packs in which to look for a bare name. No other pack can come between a pack and the games'."""
        built_in = sorted(built_in_packs() - {LAST_RESORT})
        if not pack:
            yield from (*self._homebrew[GIVEN], *self._homebrew[USER], built_in, [LAST_RESORT])
            return
        yield [pack]
        if pack.removeprefix(NAMESAKE_PREFIX) in built_in:
            yield [pack.removeprefix(NAMESAKE_PREFIX)]
        yield built_in
        if pack in built_in_packs() or pack not in self._copies:
            return
        yield from ([other] for other in self._copies[pack][-1].record.uses)
        if (pack, USER) in self._packs:
            yield from (*self._published, *self._homebrew[USER], *self._homebrew[GIVEN])
        else:
            yield from (*self._homebrew[GIVEN], *self._homebrew[USER])
        yield [LAST_RESORT]

    @cached_property
    def _homebrew(self) -> dict[int, list[list[str]]]:
        """By tier: the packs, oldest first. Those whose order is not known are in one group."""
        groups: dict[int, dict[int, list[str]]] = {GIVEN: defaultdict(list), USER: defaultdict(list)}
        for pack in self._packs.values():
            if pack.name not in built_in_packs():
                groups[pack.tier][pack.record.arrived].append(pack.name)
        return {tier: list(by_arrival.values()) for tier, by_arrival in groups.items()}

    @cached_property
    def _published(self) -> list[list[str]]:
        """A site's own packs, which were there before any of its visitor's."""
        return [[pack.name] for pack in self._packs.values() if pack.tier == GIVEN and pack.record.is_published]

    def _choose(self, name: str, candidates: list[Listing]) -> Listing:
        if len(candidates) > 1:
            raise _tie(name, candidates)
        if not candidates:
            raise refusal(f"There is no table or generator called '{clip(name)}'.", self.suggest(name))
        return candidates[0]

    def _join_extensions(self) -> None:
        extending = [source for source in self._sources if source.may_mention("extends")]
        extensions = [
            listing
            for source in extending
            for listing in self.listings_in(source, source.index["extensions"])
            if self.is_visible(listing)
        ]
        targets = {extension: self._target(extension) for extension in extensions}
        shapes: dict[Source, dict[str, BaseShape]] = defaultdict(dict)
        for extension in sorted(extensions, key=lambda listing: -listing.source.tier):
            base = targets[extension]
            for _ in range(_LONGEST_EXTENSION_CHAIN):
                if base in targets:
                    base = targets[base]
            if base is None or base.head["extends"]:
                if not extension.problems:
                    message = f"'{extension.id}' extends a table that cannot be found, or that extends it in turn."
                    hint = "Extend a table that stands by itself."
                    extension.report(extension.body["places"]["extends"], message, hint)
                continue
            extension.base = base
            base.all_extensions.append(extension)
            if base.head["kind"] or base.head["columns"]:
                shapes[extension.source][extension.name] = {"kind": base.head["kind"], "columns": base.head["columns"]}
        self.unjoined = [extension for extension in extensions if extension.base is extension]
        # An extension's rows are checked against the columns of a table in another file, which may have changed.
        for source in extending:
            source.require_context(source.index["context"] | {"base_shapes": shapes[source]})

    def _target(self, extension: Listing) -> Listing | None:
        name = extension.head["extends"]
        try:
            target = self._choose(name, self._candidates(name, extension.source.pack, extension))
            if target.head["type"] != "table":
                raise refusal(f"'{target.id}' is a generator, and only a table can be extended.", "Name a table.")
        except RollbookError as error:
            extension.report(extension.body["places"]["extends"], error.problems[0].message, error.problems[0].hint)
            return None
        return target


def _tie(name: str, candidates: Sequence[Listing]) -> RollbookError:
    ids = ", ".join(listing.id for listing in candidates)
    return refusal(f"'{name}' is in more than one pack.", f"Say which: {ids}.")


def _names_in(phrase: str) -> list[str]:
    """The words between a phrase's keywords: `bag` and `big-holes` in `bag-with-big-holes`."""
    runs = groupby(phrase.split("-"), key=lambda word: word in KEYWORDS)
    return ["-".join(words) for is_keyword, words in runs if not is_keyword]
