"""Tables and generators as a Tracery grammar. Tracery can nest, so only what it cannot say is pre-rolled."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm

from rollbook.dice.notation import Dice
from rollbook.dice.odds import ways
from rollbook.errors import RollbookError, refusal
from rollbook.formats.flatten import Flattener
from rollbook.formats.naming import Namer
from rollbook.tables import tags
from rollbook.tables.english import label
from rollbook.tables.exact import NotExactError
from rollbook.tables.model import Entry, Row, Table
from rollbook.tables.numbering import whole_weights
from rollbook.tables.parts import Choice, Part, Parts, Ref, Sum

MAX_RULES = 100_000
_MAX_DICE_RULES = 2000
_SAMPLES_A_ROW = 12


def _literal(text: str) -> str:
    return re.sub(r"[\\#\[\]]", r"\\\g<0>", text)


class Grammar:
    def __init__(self, flattener: Flattener) -> None:
        self.flattener = flattener
        self.library, self.roller = flattener.library, flattener.roller
        self.rules: dict[str, list[str]] = {}
        self._symbols: dict[object, str] = {}
        self._namer = Namer()
        self._waiting: list[Entry] = []

    def of(self, roots: Sequence[Entry]) -> dict[str, list[str]]:
        """`origin` rolls the first of them."""
        has_origin = any(root.id.endswith("/origin") for root in roots)
        if not has_origin:
            self.rules[self._namer.take("origin")] = []
        symbols = [self._symbol(root) for root in roots]
        if not has_origin:
            self.rules["origin"] = [f"#{symbols[0]}#"]
        for entry in self._waiting:
            self.rules[self._symbols[entry.id]] = (
                self._table(entry) if isinstance(entry, Table) else self._generator(entry)
            )
        return self.rules

    def _symbol(self, entry: Entry) -> str:
        if entry.id not in self._symbols:
            self._symbols[entry.id] = self._namer.take(entry.id.partition("/")[2])
            self._waiting.append(entry)
        return self._symbols[entry.id]

    def _helper(self, name: str, rules: list[str]) -> str:
        if (key := tuple(rules)) not in self._symbols:
            self.rules[self._symbols.setdefault(key, self._namer.take(name))] = rules
        return f"#{self._symbols[key]}#"

    def _repeated(self, name: str, weights: Sequence[tuple[str, int]]) -> list[str]:
        """Tracery's only weights are repeated rules."""
        common = gcd(*(weight for _, weight in weights))
        if sum(weight for _, weight in weights) // common > MAX_RULES:
            raise refusal(
                f"The exact odds of '{name}' are over the limit of {MAX_RULES:,} Tracery rules.", "Use simpler weights."
            )
        return [rule for rule, weight in weights for _ in range(weight // common)]

    def _table(self, table: Table) -> list[str]:
        rules, sampled = [], 0
        for row in table.rows:
            try:
                rules.append(self._parts(row.parts(), row, ()))
            except NotExactError:
                sampled += 1
                samples = [_literal(self.roller.roll(table, row=row).text) for _ in range(_SAMPLES_A_ROW)]
                rules.append(self._helper(f"{self._symbols[table.id]}-rolled", samples))
        if sampled:
            self.flattener.notes.append(
                f"Tracery cannot say {sampled} of the rows of '{table.id}', so those were pre-rolled."
            )
        if any(row.fields for row in table.rows):
            self.flattener.notes.append(f"Tracery has no columns, so '{table.id}' gives only its text.")
        return self._repeated(table.id, list(zip(rules, whole_weights(table.rows), strict=True)))

    def _generator(self, generator: Entry) -> list[str]:
        assert not isinstance(generator, Table)
        names = [tags.slug(name) for name in generator.fields]
        try:
            if generator.text and names:
                raise NotExactError
            said = [self._parts(row.parts(), row, names[:n]) for n, row in enumerate(generator.rows)]
        except NotExactError:
            return [_literal(row.cells[0]) for row in self.flattener.draft(generator).rows]
        return (
            said
            if generator.text
            else [
                "\n".join(f"{_literal(label(name))}: {text}" for name, text in zip(generator.fields, said, strict=True))
            ]
        )

    def _parts(self, parts: Parts, row: Row, bound: Sequence[str]) -> str:
        return "".join(self._part(part, row, bound) for part in parts)

    def _part(self, part: Part, row: Row, bound: Sequence[str]) -> str:
        if isinstance(part, str):
            return _literal(part)
        if isinstance(part, Choice):
            return self._helper("choice", [self._parts(option, row, bound) for option in part.options])
        if isinstance(part, Sum) and not (part.dice.names or part.remember or part.steps):
            return self._dice(part.dice)
        if (
            not isinstance(part, Ref)
            or part.number
            or part.remember
            or part.needs_table
            or part.name in bound
            or not self.library.names.get(part.name, row.origin.pack)
        ):
            raise NotExactError
        entry = self.library.entry(part.name, row.origin.pack)
        if not part.all_steps:
            return f"#{self._symbol(entry)}#"
        # Our own articles and plurals are better than Tracery's, so each form gets a symbol with them worked out.
        odds: Mapping[str, Fraction] = self.flattener.odds(entry, part.all_steps)
        scale = lcm(*(chance.denominator for chance in odds.values()))
        if scale > MAX_RULES:
            raise NotExactError
        rules = self._repeated(entry.id, [(_literal(text), int(chance * scale)) for text, chance in odds.items()])
        return self._helper("-".join([part.name, *part.all_steps]), rules)

    def _dice(self, dice: Dice) -> str:
        try:
            counts = ways(dice)
        except RollbookError:
            raise NotExactError from None
        if dice.explodes or sum(counts.values()) > _MAX_DICE_RULES:
            raise NotExactError
        return self._helper(
            f"roll-{dice.text}", self._repeated(dice.text, [(str(total), count) for total, count in counts.items()])
        )
