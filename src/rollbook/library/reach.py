"""Following tags from table to table: unknown names and columns, and tables that can never finish."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rollbook.errors import Kind, RollbookError, clip, did_you_mean
from rollbook.language.model import Entry, Input
from rollbook.language.tag_words import slug
from rollbook.language.values import FORMS, PLACE_COLUMNS
from rollbook.library.assemble import Fault
from rollbook.library.finder import built_in_packs
from rollbook.library.listing import Listing
from rollbook.library.names import Names

if TYPE_CHECKING:
    from rollbook.library.compiled import StoredPlace


class _Use(NamedTuple):
    """A name in the tags of one part of a table, with the columns and forms that follow it."""

    part: Listing
    name: str
    steps: list[str]
    places: list[StoredPlace]


class _Binding(NamedTuple):
    """Who binds a name, and to a row of which table, as that is called in which pack."""

    binder: Listing
    table: str
    pack: str


class _Wrong:
    """What is wrong with a name, wherever it is used."""

    def __init__(self, message: str, hint: str, kind: Kind = "mistake") -> None:
        self.message, self.hint, self.kind = message, hint, kind


class Reach:
    """Everything that some tables reach. `given` are names that are bound before the roll starts."""

    def __init__(self, names: Names, roots: Sequence[Listing], given: Collection[str] = ()) -> None:
        self.names = names
        self.roots = set(roots)
        self.given = given
        self.edges: dict[Listing, list[Listing]] = {}
        self.bound: dict[str, list[_Binding]] = defaultdict(list)
        self.used_names: set[str] = set()
        self.inputs: dict[tuple[str, str], Input] = {}  # those that the tags use, by pack and name
        self.known: set[Listing] = set()  # the generators that tags such as `<known person>` ask for
        self._targets: dict[Listing, list[Listing]] = defaultdict(list)  # by part, where `edges` is by whole table
        waiting = list(roots)
        for listing in waiting:
            if listing not in self.edges:
                self._follow(listing)
                waiting += self.edges[listing]

    def _follow(self, listing: Listing) -> None:
        for part in listing.parts:
            self.names.settle(part.source)
            for name, tables in part.body["tag_index"]["binds"].items():
                self.bound[name] += [_Binding(listing, table, part.source.pack) for table in tables]
            used = [path.partition(".")[0] for path in part.body["tag_index"]["uses"]]
            self.used_names.update(used)
            for name in (*used, *(word for _, word, _, _ in part.body["tag_index"]["compared"])):
                if asked := self.names.input(name, part.source.pack):
                    self.inputs[asked.pack, name] = asked
        for use in self._uses(listing):
            if target := self.target(use.name, use.part.source.pack, listing):
                self._targets[use.part].append(target)
                if self.names.known_thing(use.name, use.part.source.pack):
                    self.known.add(target)
        self.edges[listing] = list(dict.fromkeys(target for part in listing.parts for target in self._targets[part]))

    def target(self, name: str, pack: str, user: Listing | None = None) -> Listing | None:
        """The table that a tag draws from. A remembered name is never a stranger's table that happens to share it."""
        target = None if self.names.input(name, pack) else self.names.get(name, pack)
        if target and target.is_a_last_resort and pack != target.source.pack:
            binders = [binding.binder for binding in self.bound.get(name, ()) if not binding.binder.is_a_last_resort]
            return None if binders and user not in binders else target  # but `tavern: <tavern>` draws one
        is_strangers = target is not None and target.source.pack not in (pack, *built_in_packs())
        return None if is_strangers and name in self.bound else target

    def _uses(self, listing: Listing) -> Iterator[_Use]:
        for part in listing.parts:
            for path, places in part.body["tag_index"]["uses"].items():
                name, *steps = path.split(".")
                is_hidden = name in self.given and not self._is_own_field(listing, name)
                if not is_hidden or name in part.body["tag_index"]["chooses"]:
                    yield _Use(part, name, steps, places)

    def _is_own_field(self, listing: Listing, name: str) -> bool:
        """Whether a nested generator may roll a table for its field, though an outer field of that name is given."""
        is_nested_generator = listing.head["type"] == "generator" and listing not in self.roots
        has_field = is_nested_generator and name in map(slug, listing.head["columns"])
        return has_field and self.names.get(name, listing.source.pack) is not None

    def faults(self, entry_of: Callable[[Listing], Entry]) -> Iterator[Fault]:
        for listing in self.edges:
            for part, name, steps, places in self._uses(listing):
                if wrong := self._wrong_use(listing, part.source.pack, name, steps):
                    for at in places:
                        yield Fault(part, part.source.problem(at, wrong.message, wrong.hint)._replace(kind=wrong.kind))
        if doubtful := in_or_above_cycles(self.edges):
            yield from self._endless(entry_of, doubtful)

    def _endless(self, entry_of: Callable[[Listing], Entry], doubtful: set[Listing]) -> Iterator[Fault]:
        from rollbook.library.loops import Loops

        loops = Loops(self, entry_of, doubtful)
        for listing in in_or_above_cycles(loops.endless()):  # the loop itself, not every table that leads into it
            part = listing.parts[-1]
            message = f"'{listing.id}' can never finish: it always leads back to itself."
            hint = "Give it a row that does not roll it again."
            if listing in loops.nameless:
                hint = f"Make 'name' its first field, so that <known {listing.name}> can mean one that is being rolled."
            yield Fault(part, part.source.problem(part.head["at"], message, hint))

    def with_callers(self) -> set[Listing]:
        return {target for listing, found in self.edges.items() for target in found if target is not listing}

    def called(self) -> set[Listing]:
        """All that is reached from those that nothing else reaches. These may take names from what rolls them."""
        waiting = list(self.edges.keys() - self.with_callers())
        called: set[Listing] = set()
        for listing in waiting:
            new = [target for target in self.edges[listing] if target not in called and target is not listing]
            called.update(new)
            waiting += new
        return called

    def extensions_to_blame(self, faults: Sequence[Fault]) -> list[Fault]:
        """The other packs' extensions that hold one of these faults, or that lead to one."""
        users: dict[Listing, list[Listing]] = defaultdict(list)
        for part, targets in self._targets.items():
            for target in targets:
                users[target].append(part)
        blamed: dict[Listing, Fault] = {}
        waiting = list(faults)
        for fault in waiting:
            if fault.part not in blamed:
                blamed[fault.part] = fault
                if not fault.part.extends_another_pack:
                    waiting += [Fault(user, fault.problem) for user in users[fault.part.base]]
        return [fault for part, fault in blamed.items() if part.extends_another_pack]

    def _wrong_use(self, listing: Listing, pack: str, name: str, steps: list[str]) -> _Wrong | None:
        """What is wrong, if a tag's name or its first column is unknown."""
        target = self.target(name, pack, listing)
        recursive = listing in self.edges[listing]
        bindings = [binding for binding in self.bound.get(name, ()) if binding.binder is not listing or recursive]
        if not target and not bindings and not self.names.input(name, pack):
            unknown = self._unknown_name(name, pack)
            return _Wrong(*unknown, kind="unknown-name") if unknown else None
        if not steps or steps[0] in FORMS or (steps[0] == "invented" and target):
            return None
        held = [self.names.get(binding.table, binding.pack) for binding in bindings if binding.table]
        holders = [holder for holder in (target, *held) if holder]
        columns = [slug(column) for holder in holders for part in holder.parts for column in part.head["columns"]]
        if steps[0] in PLACE_COLUMNS and any("map" in other.body for other in self.edges):
            return None
        if steps[0] in columns or None in held:  # a row of a table that is itself remembered may have any column
            return None
        hint = did_you_mean(
            steps[0], [*columns, *FORMS, "invented"], f"It has: {', '.join([*columns, 'plural', 'bare'])}."
        )
        return _Wrong(f"'{name}' has no column '{clip(steps[0])}'.", hint)

    def _unknown_name(self, name: str, pack: str) -> tuple[str, str] | None:
        if name in self.bound:
            return f"'{name}' is used before it is remembered.", "Move this after the tag or field that names it."
        try:
            self.names.find(name, pack)
        except RollbookError as error:
            problem = error.problems[0]
            if self.names.is_tied(name, pack):
                return problem.message, problem.hint
            known = [*self.bound, *self.names.inputs(pack)]
            first, _, rest = name.partition("-")
            if first == "if" and rest:
                return (
                    problem.message,
                    "A '>' ends the tag. To compare, write 'over' or 'under': <if level over 3 then ...>.",
                )
            if binder := self._remembered_elsewhere.get((pack, name)):
                return problem.message, f"'{binder.id}' remembers that name. Roll that, or set the name yourself."
            if self.names.misuse_of_known(name, pack):
                return problem.message, problem.hint
            if first in known and rest.startswith("of-"):
                return problem.message, f"A count from a name goes in round brackets: <({first}) of {rest[3:]}>."
            if first in known and (rest.isdigit() or rest in known):
                return problem.message, f"To subtract, put a space on each side of the minus: {first} - {rest}."
            return problem.message, self.names.suggest(name, known)
        return None

    @cached_property
    def _remembered_elsewhere(self) -> dict[tuple[str, str], Listing]:
        """By pack and name: what remembers it, among all that are not reached from here."""
        packs = {listing.source.pack for listing in self.edges}
        others = (listing for listing in self.names.listings if listing.source.pack in packs)
        return {(other.source.pack, name): other for other in others for name in other.body["tag_index"]["binds"]}


def in_or_above_cycles(edges: dict[Listing, list[Listing]]) -> set[Listing]:
    """What is left after repeatedly taking away everything that leads nowhere."""
    users: dict[Listing, list[Listing]] = defaultdict(list)
    for listing, targets in edges.items():
        for target in targets:
            users[target].append(listing)
    left = {listing: len(targets) for listing, targets in edges.items()}
    done = [listing for listing, count in left.items() if not count]
    for listing in done:
        for user in users[listing]:
            left[user] -= 1
            if not left[user]:
                done.append(user)
    return set(edges).difference(done)
