"""Changing part of a result, and working out again whatever was built from it.

The result is rolled twice from its tapes: as it was, and with the change. A part is rewritten only where the two
differ. So a part that does not depend on the change stays as it is, even if its pack has been edited since.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError
from rollbook.language.model import Entry, Generator, Table, TableLookup
from rollbook.language.parts import whole_row
from rollbook.language.values import ListValue, Thing, Value, as_secret
from rollbook.rolling import tape as tapes
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import TEXT, Campaign, Part, Record, Words, key_of
from rollbook.rolling.run import Draw
from rollbook.rolling.stand_ins import StandIns
from rollbook.rolling.tape import Tape
from rollbook.rolling.tracing import Node, TracingRoller

if TYPE_CHECKING:
    from rollbook.maps.chart import Chart
    from rollbook.maps.wishes import Wish
    from rollbook.rolling.mapping import Mapper

PartId = tuple[str, str]  # a record's id, and the key of one of its parts


class Plan(NamedTuple):
    """How to roll a result again. `find` gives its records, and `dealt` the rows that are gone from a table's deck."""

    root: str
    find: Callable[[str], Record | None]
    campaign: Campaign | None
    rerolled: Collection[PartId] = ()
    held: Collection[PartId] = ()  # parts that stay as they are, whatever they were built from
    as_rolled: Collection[PartId] = ()  # typed parts that count as what their tapes give
    names_follow: bool = False  # whether a name that was built from a changed part changes too
    dealt: Callable[[str], Iterable[str]] = lambda table: ()


class Replayer(TracingRoller):
    """Rolls one result from its tapes. The second of the two is given the `first`."""

    def __init__(
        self,
        tables: TableLookup,
        random: RandomSource,
        options: RollOptions,
        answers: Mapping[str, str],
        plan: Plan,
        first: Replayer | None = None,
    ) -> None:
        root = plan.find(plan.root)
        assert root
        super().__init__(
            tables,
            random,
            options,
            dealt=plan.dealt,
            answers=answers,
            campaign=plan.campaign,
            recipe=root.recipe,
            avoids_names=True,
        )
        self.plan, self.first = plan, first
        self.rolled: dict[PartId, Part] = {}  # what each part's tape gave, whatever is stored for it
        self.left: list[Problem] = []  # a warning for each part that the change reaches, but cannot work out
        self.wishes: dict[str, list[Wish]] = {}  # by the id of a record with a map: what its places ask of that
        self._new_ids = (str(number) for number in count() if not self._is_used(str(number)))

    def _is_used(self, record_id: str) -> bool:
        return bool(self.plan.find(record_id) or (self.first and record_id in self.first.nodes))

    def _source_of_earlier(self, record_id: str) -> str:
        if self.first:
            return self.first.nodes[record_id].entry.id if record_id in self.first.nodes else ""
        record = self.plan.find(record_id)
        return record.source if record else ""

    def _node(self, entry: Entry, holder: Node | None) -> Node:
        if not self.has_begun:
            return Node(self.plan.root, entry, holder)

        def read(kind: str, value: str) -> str | None:
            is_of_this_kind = self._source_of_earlier(value) in ("", entry.id)
            return value if kind == tapes.MADE and is_of_this_kind and value not in self.nodes else None

        earlier = self.chooser.tape.recall(read)
        node = Node(earlier if earlier and self._source_of_earlier(earlier) else next(self._new_ids), entry, holder)
        if earlier == "":
            node.shared_tape = self.chooser.tape.earlier
        return node

    def _recalled_thing(self, source: str, suits: Callable[[str], bool]) -> str | None:
        earlier = self.chooser.tape.earlier
        for position, word in enumerate(earlier):
            kind, _, value = word.partition("=")
            if kind == tapes.MADE and self._source_of_earlier(value) in ("", source):
                return ""
            if kind == tapes.KNOWN:
                del earlier[position]
                if suits(value):
                    return value
                break
        self.chooser.tape.has_missed = True
        return None

    def _is_rerolled(self, node: Node, key: str) -> bool:
        """A table's columns go with its row."""
        has_a_new_row = isinstance(node.entry, Table) and (node.id, TEXT) in self.plan.rerolled
        stored = self._stored(node, key)
        is_kept = bool(stored and stored.is_typed) or (node.id, key) in self.plan.held
        return (node.id, key) in self.plan.rerolled or (has_a_new_row and not is_kept)

    def _stored(self, node: Node, key: str) -> Part | None:
        record = self.plan.find(node.id)
        return record.part(key) if record else None

    def _tape_for(self, node: Node, name: str) -> Tape:
        key, tape = key_of(name), Tape()
        earlier = (self.first.rolled.get((node.id, key)) if self.first else None) or self._stored(node, key)
        if node.shared_tape is not None:
            tape.earlier = node.shared_tape
        elif earlier and not self._is_rerolled(node, key):
            tape.earlier = list(earlier.tape)
        return tape

    def part(self, node: Node, name: str, draw: Draw, fixed: Value | None) -> Value:
        key, run = key_of(name), self.run
        stored = self._stored(node, key)
        if not stored or self._is_rerolled(node, key):
            value = super().part(node, name, draw, fixed)
            self.rolled[node.id, key] = node.parts[-1]
            if stored:
                node.parts[-1] = node.parts[-1]._replace(is_secret=stored.is_secret or node.parts[-1].is_secret)
            elif self.plan.find(node.id) and not self._is_rerolled(node, key):
                node.parts.pop()  # its user has removed it, or its pack has gained it
            return value
        depth, unfinished, met = run.depth, len(run.unfinished), len(run.met)
        try:
            value = super().part(node, name, draw, fixed)
        except RollbookError as error:
            if error.is_of_kind("limit"):
                raise
            run.depth = depth
            del run.unfinished[unfinished:], run.met[met:]
            if self.first and (node.id, key) in self.first.rolled and not stored.is_typed:
                self._leave(node, stored, error.problems[0].message)
            node.parts.append(stored)
            return self._stand_in(node, stored, None)
        rolled = self.rolled[node.id, key] = node.parts.pop()
        final = self._with_its_secrecy(node, self._worked_out(node, stored, rolled), rolled)
        node.parts.append(final)
        if final.is_secret and not rolled.is_secret:  # the GM has made it so
            value = as_secret(value)
        says_the_same = final.items == rolled.items or (node.id, key) in self.plan.as_rolled
        if says_the_same or (_holds_things(value) and not final.is_typed and final.links == rolled.links):
            return value
        return self._stand_in(node, final, value)

    def chart(self, node: Node, mapper: Mapper, values: Mapping[str, Value]) -> Chart | None:
        """The walls stay where they are, unless the places are no longer those that they were built for."""
        record = self.plan.find(node.id)
        stored, places = record.chart if record else None, mapper.unjoined(values)
        if record and not stored and not any((node.id, key_of(key)) in self.plan.rerolled for key in mapper.order.of):
            return None  # its pack has gained a map since, or its user has removed it
        if not stored or not self._keeps_its_map(node, stored, mapper, values):
            return super().chart(node, mapper, values)
        node.chart, node.is_charted = stored, True
        if [place.field for place in places] != [place.field for place in stored.places]:
            return None  # lines have been added or removed by hand
        node.chart = stored.with_newcomers([place.thing for place in places])
        self._give_places(node, lambda thing: not self.plan.find(thing.id))
        return node.chart

    def _keeps_its_map(self, node: Node, stored: Chart, mapper: Mapper, values: Mapping[str, Value]) -> bool:
        self.wishes[node.id] = self.chooser.off_tape(lambda: mapper.wishes(values))
        if not self.first:
            return True
        fields = [key_of(key) for key in mapper.order.of]
        rerolled = [part for part in node.parts if (node.id, part.key) in self.plan.rerolled]
        if any(part.key in fields and (len(part.items) > 1 or len(fields) == 1) for part in rerolled):
            return False
        if any(self._has_grown_or_shrunk(node, part) for part in node.parts if part.key in fields):
            return False
        is_for_other_wishes = self.wishes[node.id] != self.first.wishes.get(node.id, self.wishes[node.id])
        return not (is_for_other_wishes and any(part.key not in fields for part in rerolled))

    def _has_grown_or_shrunk(self, node: Node, part: Part) -> bool:
        stored = self._stored(node, part.key)
        return len([*filter(None, part.items)]) != len([*filter(None, stored.items if stored else ())])

    def _earlier_keys(self, node: Node) -> Collection[str]:
        record = self.plan.find(node.id)
        return [part.key for part in record.parts] if record else ()

    def _with_its_secrecy(self, node: Node, part: Part, rolled: Part) -> Part:
        """A part that has come to be built from a secret is one. It ceases to be only when that secret does."""
        before = self.first.rolled.get((node.id, part.key)) if self.first else None
        if not before or before.is_secret == rolled.is_secret or self._is_name(node, part.name):
            return part
        says_the_same = before.items == rolled.items
        return part._replace(is_secret=rolled.is_secret or (part.is_secret and not says_the_same))

    def _leave(self, node: Node, part: Part, why: str) -> None:
        record = self.plan.find(node.id)
        assert record
        self.left.append(Problem("", 0, 0, f"The {part.label.lower()} of '{record.name}' stays as it was.", why))

    def _worked_out(self, node: Node, stored: Part, rolled: Part) -> Part:
        """A stored part, with those of its items rewritten that the change has reached."""
        place = (node.id, stored.key)
        is_held = place in self.plan.held or (self._is_name(node, stored.name) and not self._name_follows(node))
        if not self.first or stored.is_typed or is_held:
            return stored
        changed = rolled._replace(is_secret=stored.is_secret or rolled.is_secret)
        before = self.first.rolled.get(place)
        if not before:  # it could not be worked out until now
            return changed if rolled.items != stored.items else stored
        if self._is_name(node, stored.name) and not self.plan.names_follow:  # a kept name is plain words, and no link
            return stored if before.text == rolled.text else changed
        is_replayed = len(stored.items) == len(before.items) and all(map(self._is_replayed, stored.items, before.items))
        is_only_renamed = _but_for_names(before.items) == _but_for_names(rolled.items)
        if before.items == rolled.items or (is_only_renamed and not is_replayed):
            return stored
        if len(before.items) == len(rolled.items) == len(stored.items):
            versions = list(zip(stored.items, before.items, rolled.items, strict=True))
            items = tuple(now if was != now and self._is_replayed(old, was) else old for old, was, now in versions)
            is_stale = any(item != now and was != now for item, (_, was, now) in zip(items, versions, strict=True))
        else:
            items, is_stale = rolled.items if is_replayed else stored.items, not is_replayed
        if is_stale:
            self._leave(
                node, stored, "Its table has changed, or a note that it needs is gone. Reroll it, or type over it."
            )
        tape = rolled.tape if is_replayed else stored.tape
        return stored if items == stored.items else changed._replace(items=items, tape=tape)

    def _name_follows(self, node: Node) -> bool:
        """Even a kept place's name does, when a field of its site is rerolled: another builder has other rooms."""
        site = self.plan.find(node.holder.id) if node.holder else None
        is_a_place = bool(site and site.chart and any(place.thing == node.id for place in site.chart.places))
        return self.plan.names_follow or bool(
            site and is_a_place and any(each == site.id for each, _ in self.plan.rerolled)
        )

    def _is_replayed(self, stored: Words, replayed: Words) -> bool:
        """Whether some words came from the very rows, dice and things that the first replay used.

        They may have done so and yet differ, if a field that they were built from was changed in another editor.
        """
        assert self.first
        if _but_for_names([stored]) == _but_for_names([replayed]):
            return True
        return self.first.is_faithful and [link for _, link in stored if link] == [link for _, link in replayed if link]

    def _stand_in(self, node: Node, part: Part, rolled: Value | None) -> Value:
        fields = node.entry.fields if isinstance(node.entry, Generator) else {}
        field = next((row for name, row in fields.items() if key_of(name) == part.key), None)
        if isinstance(rolled, Thing) and not self.plan.find(rolled.id):
            rolled = Thing("", "", {})  # a stranger, made up in place of one whose note is gone, lends nothing
        value = self.chooser.off_tape(lambda: StandIns(self, refuses_blanks=True).value(part, field, rolled))
        value = self.marked(node, part.name, value)
        if field and (ref := whole_row(field.parts())) and ref.remember:
            self.run.names[ref.remember] = value
        return value

    def changed_records(self) -> dict[str, Record]:
        """Those that differ from what is stored, and those of the new things that they name."""
        named: set[str] = set()
        for node in (waiting := [node for node in self.nodes.values() if self.plan.find(node.id)]):
            for link in (link for part in node.parts for link in part.links):
                if link in self.nodes and link not in named and not self.plan.find(link):
                    named.add(link)
                    waiting.append(self.nodes[link])
        changed = {}
        for node in waiting:
            record = self.record_of(node, lambda each: each in named or self.plan.find(each) is not None)
            stored = self.plan.find(node.id)
            if stored:
                record = self._merged(stored, record, node)
            if record != stored:
                changed[node.id] = record
        return changed

    def _merged(self, stored: Record, rolled: Record, node: Node) -> Record:
        """Fields that were added by hand stay. The columns of a row that has been rerolled do not."""
        for part, unflattened in zip(rolled.parts, node.parts, strict=True):
            if unflattened != stored.part(part.key):
                stored = stored.with_part(part)
        if node.is_charted:
            stored = stored._replace(chart=node.chart)
        elif stored.chart and any((node.id, field) in self.plan.rerolled for field in stored.chart.fields):
            stored = stored._replace(chart=None)  # its pack no longer has one, and these are other places
        if isinstance(node.entry, Table) and (node.id, TEXT) in self.plan.rerolled:
            left = (part for part in stored.parts if part.is_typed or rolled.part(part.key))
            return stored._replace(parts=tuple(left))
        return stored


def _holds_things(value: Value) -> bool:
    items = value.rows if isinstance(value, ListValue) else [value]
    return any(isinstance(item, Thing) for item in items)


def _but_for_names(items: Iterable[Words]) -> list[list[str]]:
    return [[link or text for text, link in item] for item in items]
