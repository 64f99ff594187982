"""A roller that also gives each result's records. For the same seed, it says exactly what a plain one does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rollbook.dice.randomness import RandomSource
from rollbook.language import styles, traces
from rollbook.language.model import Entry, Generator, Table, TableLookup
from rollbook.language.tag_words import slug
from rollbook.language.values import ListValue, RowValue, Thing, Value, as_secret, reworded
from rollbook.rolling import tape as tapes
from rollbook.rolling.chooser import INPUT
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import TEXT, Campaign, Part, Piece, Recipe, Record, Words, key_of
from rollbook.rolling.roller import Card, Result, Roller
from rollbook.rolling.run import MAX_DRAWS, Draw, TextDraw
from rollbook.rolling.secrets import SecretiveGenerator, field_rolled
from rollbook.rolling.sources import GeneratorSource
from rollbook.rolling.tape import Tape, TapedChooser

if TYPE_CHECKING:
    from rollbook.maps.chart import Chart
    from rollbook.rolling.mapping import Mapper

MOST_TRACED = 1000  # results of one roll that have records, and so can be kept
_MOST_REPEATED_NAMES = 5  # after which a table is taken to have no name left that is free


class Rolled(Result):
    """A result with its `records`: its own, and then those of the things in it."""

    records: Sequence[Record] = ()
    key = ""  # once it has been kept or remembered: what tells it from every other result

    @property
    def things(self) -> list[dict[str, object]]:
        """The things inside it, each with its `name`, the generator that it is `from`, its `fields`, and which are `secret`."""
        return [
            {
                "name": record.name,
                "from": record.source,
                "fields": {part.name: styles.plain(part.text) for part in record.parts if part.name != TEXT},
                "secret": [part.name or "text" for part in record.parts if part.is_secret],
            }
            for record in self.records[1:]
        ]

    @property
    def map(self) -> dict[str, object] | None:
        """Its map's `kind` and `places`, each with its `number`, `name`, `exits` and `hidden_exits`; if it has one."""
        if not self.records or not self.records[0].chart:
            return None
        from rollbook.rolling import map_keys

        return map_keys.data(self.records[0], {record.id: record for record in self.records}.get)

    @classmethod
    def of(cls, result: Result, records: Sequence[Record]) -> Rolled:
        rolled = cls(*result)
        rolled.records = records
        return rolled


class Node:
    """A record in the making."""

    def __init__(self, node_id: str, entry: Entry, holder: Node | None) -> None:
        self.id, self.entry, self.holder = node_id, entry, holder
        self.parts: list[Part] = []
        self.shared_tape: list[str] | None = None  # if it has no tapes of its own: what is left of its holder's
        self.stands_for = ""  # the thing that is all that it says, if one is
        self.chart: Chart | None = None
        self.is_charted = False  # whether that is settled, even if it has no places and so no map


class TracingRoller(Roller):
    """With `avoids_names`, a new thing takes no name that the campaign has, or `names_taken`, while its table has others."""

    def __init__(
        self,
        tables: TableLookup,
        random: RandomSource,
        options: RollOptions | None = None,
        *,
        dealt: Callable[[str], Iterable[str]] = lambda table: (),
        on_dealt: Callable[[list[Card]], None] | None = None,
        answers: Mapping[str, str] | None = None,
        campaign: Campaign | None = None,
        recipe: Recipe | None = None,
        avoids_names: bool = False,
    ) -> None:
        self.chooser = TapedChooser(random)
        super().__init__(tables, self.chooser, options, dealt, on_dealt, answers, campaign)
        self.recipe = recipe or Recipe()
        self.avoids_names = avoids_names
        self.nodes: dict[str, Node] = {}
        self.names_taken: set[str] = set()
        self.is_faithful = True  # whether every choice so far was on a tape
        self._fields_set: set[str] = set()
        self._open: list[Node] = []  # those being rolled, outermost first
        self._numbers: dict[str, int] = {}  # by id: the number by which its mentions are marked
        self._ids: list[str] = []

    def rolls(
        self, entry: Entry, given: Mapping[str, Value] | None = None, draw: Draw | None = None
    ) -> Callable[[], Rolled]:
        own_draw = draw or self.source_of(entry).draw
        roll = super().rolls(
            entry, given, partial(self._row, entry, own_draw) if isinstance(entry, Table) else own_draw
        )

        def traced() -> Rolled:
            self.nodes, self._open, self._numbers, self._ids = {}, [], {}, []
            return Rolled.of(roll(), self.records())

        return traced

    def _generator_source(self, generator: Generator) -> GeneratorSource:
        return TracedGenerator(self, generator)

    def _row(self, table: Table, draw: Draw) -> Value:
        """A table that was asked for itself. Its row's words and columns are its parts."""
        node = self.enter(table)
        row = self.part(node, TEXT, draw, None)
        if not table.columns:  # any that it has are those of another table's row, and nothing has asked for them
            return Value(row.text)
        rolled = RowValue(row.text, row.columns, data=row.data)
        for name in table.columns if row.data is None else row.data:
            if row.columns and slug(name) in row.columns:
                rolled.known[slug(name)] = self.part(node, name, partial(row.step, slug(name)), None)
        return rolled

    @property
    def has_begun(self) -> bool:
        return bool(self.nodes)

    def enter(self, entry: Entry) -> Node:
        node = self._node(entry, self._open[-1] if self._open else None)
        self.chooser.tape.note(tapes.MADE, node.id)
        self.nodes[node.id] = node
        self._open.append(node)
        return node

    def leave(self) -> None:
        self._open.pop()

    def _node(self, entry: Entry, holder: Node | None) -> Node:
        return Node(str(len(self.nodes)), entry, holder)

    def _tape_for(self, node: Node, name: str) -> Tape:
        return Tape()

    def part(self, node: Node, name: str, draw: Draw, fixed: Value | None) -> Value:
        """Roll one part of a record, and note what it says. It is rolled even if it is `fixed`, for the names that it binds."""
        run, tape = self.run, self._tape_for(node, name)
        outer_tape, read_outside = self.chooser.tape, run.inputs_read
        self.chooser.tape, run.inputs_read = tape, {}
        draw = partial(field_rolled, run, draw, self._is_declared_secret(node, name), self._is_name(node, name))
        try:
            is_a_new_name = self.avoids_names and self._is_name(node, name) and not fixed and not tape.earlier
            rolled = self._unused_name(draw) if is_a_new_name else draw()
            read = [f"{INPUT}{asked}={tapes.as_hex(value.text)}" for (_, asked), value in run.inputs_read.items()]
        finally:
            self.chooser.tape, run.inputs_read = outer_tape, read_outside | run.inputs_read
            self.is_faithful &= not tape.has_missed
        if fixed:
            self._fields_set.add(slug(name))
        value = self.marked(node, name, fixed or rolled)
        if name == TEXT and isinstance(value, Thing) and not node.holder and not node.entry.columns:
            node.stands_for = value.id
        words = (*tape.words, *(word for word in read if word not in tape.words))
        is_list, is_secret = isinstance(value, ListValue), self._tells_a_secret(node, name, value)
        node.parts.append(Part(name, self.items_of(value), is_list, is_secret, fixed is not None, words))
        return value

    def chart(self, node: Node, mapper: Mapper, values: Mapping[str, Value]) -> Chart | None:
        """Give a record its map, and the things that it has made their places on that."""
        node.chart, node.is_charted = self.chooser.off_tape(lambda: mapper.new_chart(values)), True
        self._give_places(node, lambda thing: True)
        return node.chart

    def _give_places(self, node: Node, is_wanted: Callable[[Node], bool]) -> None:
        from rollbook.rolling.map_keys import as_a_place

        for place in node.chart.places if node.chart else ():
            thing = self.nodes.get(place.thing)
            if thing and thing.holder is node and is_wanted(thing):
                thing.parts = as_a_place(thing.parts, place, self._earlier_keys(thing))

    def _earlier_keys(self, node: Node) -> Collection[str]:
        """Those of the parts that its record had before this roll."""
        return ()

    def _is_declared_secret(self, node: Node, name: str) -> bool:
        return isinstance(node.entry, Generator) and slug(name) in node.entry.secret

    def _tells_a_secret(self, node: Node, name: str, value: Value) -> bool:
        if self._is_declared_secret(node, name):
            return True
        items = value.items if isinstance(value, ListValue) else [value]
        return any(traces.is_secret(_shown(item, item.text)) for item in items)

    def _is_name(self, node: Node, name: str) -> bool:
        return key_of(name) == "name" and isinstance(node.entry, Generator)

    def _unused_name(self, draw: Draw) -> Value:
        tape, seen = self.chooser.tape, Counter[str]()
        while True:
            value = draw()
            name = " ".join(styles.plain(value.text).split())
            if not tape.words or not name:
                return value
            seen[name] += 1
            is_in_this_result = name.casefold() in self.names_taken  # which is worse than being in the campaign
            patience = _MOST_REPEATED_NAMES + len(seen) if is_in_this_result else _MOST_REPEATED_NAMES
            is_hopeless = seen.total() - len(seen) > patience or self.run.draws_left < MAX_DRAWS // 2
            is_taken = is_in_this_result or (self.campaign and self.campaign.has_name(name))
            if is_hopeless or not is_taken:
                self.names_taken.add(name.casefold())
                return value
            tape.words.clear()

    def marked(self, node: Node, name: str, value: Value) -> Value:
        """A part's value, with the traces that its words are to carry."""
        if self._is_name(node, name) and not isinstance(value, ListValue):
            return reworded(value, self.mention(node.id, value.text))
        return as_secret(value) if self._is_declared_secret(node, name) else value

    def mention(self, thing_id: str, name: str) -> str:
        if thing_id not in self._numbers:
            self._numbers[thing_id] = len(self._ids)
            self._ids.append(thing_id)
        return traces.mention(self._numbers[thing_id], name)

    def chosen_thing(self, source: str, suits: Callable[[str], bool], choose: Callable[[], str]) -> str:
        chosen = self._recalled_thing(source, suits)
        if chosen is None:
            chosen = self.chooser.off_tape(choose)
        if chosen:
            self.chooser.tape.note(tapes.KNOWN, chosen)
        return chosen

    def _recalled_thing(self, source: str, suits: Callable[[str], bool]) -> str | None:
        """The known thing that was chosen here before; or nothing if a new one was made; or None if it is to be chosen."""
        return None

    def items_of(self, value: Value) -> tuple[Words, ...]:
        if not isinstance(value, ListValue):
            return (self._words(value, value.text),)
        return tuple(words for item in value.in_full or value.items if (words := self._words(item, item.text_in_list)))

    def _words(self, value: Value, text: str) -> Words:
        """A thing that does not say its own name gains it, so that there is something to link."""
        text = _shown(value, text)
        if isinstance(value, Thing) and (name := value.step("name").text.strip()):
            named = [number for _, number in traces.pieces(text) if number is not None]
            text = text if self._numbers.get(value.id) in named else f"{name}: {text}"
        pieces = traces.pieces(text)
        return tuple(Piece(words, "" if number is None else self._ids[number]) for words, number in pieces)

    def records(self) -> list[Record]:
        """The latest result's. A thing that it never names has none."""
        root = next(iter(self.nodes.values()))
        root = self.nodes.get(root.stands_for, root)
        named = {root.id: root}
        for node in (waiting := [root]):
            for link in (link for part in node.parts for link in part.links):
                if link in self.nodes and link not in named:
                    named[link] = self.nodes[link]
                    waiting.append(named[link])
        in_order = [root, *(node for node in self.nodes.values() if node.id in named and node is not root)]
        own, *things = (self.record_of(node, named.__contains__) for node in in_order)
        return [own._replace(stands_for=root.stands_for), *things]

    def record_of(self, node: Node, has_a_record: Callable[[str], bool]) -> Record:
        holder = node.holder
        while holder and not has_a_record(holder.id):
            holder = holder.holder
        parts = tuple(part._replace(tape=tuple(self._flat(part.tape, has_a_record))) for part in node.parts)
        entry, holder_id = node.entry, holder.id if holder else ""
        return Record(node.id, entry.id, entry.title, parts, holder_id, self._recipe_of(node), chart=node.chart)

    def _recipe_of(self, node: Node) -> Recipe:
        """A name that was set for a field is now that field's typed words. Only a table has a die to modify."""
        given = {name: text for name, text in self.recipe.given.items() if name not in self._fields_set}
        recipe = self.recipe._replace(given=given)
        return recipe if isinstance(node.entry, Table) else recipe._replace(on=None, plus=0)

    def _flat(self, tape: Iterable[str], has_a_record: Callable[[str], bool]) -> Iterator[str]:
        """A tape that holds, in their places, those of the things on it that have no record."""
        for word in tape:
            kind, _, value = word.partition("=")
            if kind == tapes.MADE and value in self.nodes and not has_a_record(value):
                yield f"{tapes.MADE}="
                for part in self.nodes[value].parts:
                    yield from self._flat(part.tape, has_a_record)
            else:
                yield word


class TracedGenerator(SecretiveGenerator):
    """A thing has a record, and so has whatever was asked for. Any other generator's choices are its holder's."""

    def __init__(self, roller: TracingRoller, generator: Generator) -> None:
        super().__init__(roller.texts, generator)
        self.roller = roller
        self._nodes: list[Node | None] = []  # one for each draw that is under way
        words = self.text
        self.said: Draw | None = (lambda: Value(words())) if words else None
        if generator.text and not generator.fields and not generator.paper:
            self.said = roller.texts.value_of(generator.text)

    def _draw(self) -> Value:
        has_a_record = "name" in self.columns or not self.roller.has_begun
        self._nodes.append(self.roller.enter(self.generator) if has_a_record else None)
        try:
            return super()._draw()
        finally:
            if self._nodes.pop():
                self.roller.leave()

    def _thing(self) -> Thing:
        thing, node = super()._thing(), self._nodes[-1]
        assert node
        thing.id = node.id
        return thing

    def _field(self, name: str, draw: Draw, fixed: Value | None) -> Value:
        if node := self._nodes[-1]:
            return self.roller.part(node, name, draw, fixed)
        return super()._field(name, draw, fixed)

    def _chart(self, mapper: Mapper, values: Mapping[str, Value]) -> Chart | None:
        if node := self._nodes[-1]:
            return self.roller.chart(node, mapper, values)
        return super()._chart(mapper, values)

    def _own_words(self, text: TextDraw) -> str:
        if (node := self._nodes[-1]) and self.said:
            return self.roller.part(node, TEXT, self.said, None).text
        return super()._own_words(text)


def _shown(value: Value, text: str) -> str:
    """A value's words in a record. A thing that would only list its fields has a record for that, and gives its name."""
    return (value.step("name").text if isinstance(value, Thing) and value.lists_its_fields else text).strip()
