"""Tags as instructions for someone with real dice."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rollbook.dice.notation import Dice
from rollbook.library.library import Library
from rollbook.tables import english, tags
from rollbook.tables.model import Entry, Row
from rollbook.tables.values import FORMS, Value

_SAID = {"plural": "plural", "past": "past tense"}


class Piece(NamedTuple):
    """Plain text, or an `instruction`, which may send the reader to a `table`."""

    text: str
    instruction: bool = False
    table: str = ""


def pieces(library: Library, row: Row, place: Callable[[str], str], bound: set[str] | None = None) -> list[Piece]:
    """`place` says where a table is to be found, such as "table 3". `bound` gains the names that the text binds."""
    return list(_Reader(library, row, place, set() if bound is None else bound).parts(tags.parse(row.text)[0]))


def flat(found: list[Piece]) -> str:
    return "".join(f"[{piece.text}]" if piece.instruction else piece.text for piece in found)


class _Reader(NamedTuple):
    library: Library
    row: Row
    place: Callable[[str], str]
    bound: set[str]

    def parts(self, parts: tags.Parts) -> Iterator[Piece]:
        for part in parts:
            if isinstance(part, str):
                yield Piece(part)
            elif isinstance(part, Dice):
                yield Piece(f"roll {part.text}", True)
            elif isinstance(part, tags.Choice):
                options = [flat(list(self.parts(option))).strip() or "nothing" for option in part.options]
                yield Piece(f"pick one: {' / '.join(options)}", True)
            elif isinstance(part, tags.Let):
                body = list(self.parts(part.body))
                said = body[0].text if tags.whole_row(part.body) else f"note {flat(body)}"
                self.bound.add(part.name)
                same = (ref := tags.whole_row(part.body)) and ref.name == part.name
                yield Piece(
                    f"{said}; keep it" + f" as “{part.name}”" * (not same),
                    True,
                    body[0].table if len(body) == 1 else "",
                )
                yield Piece(" ")
            else:
                yield self.ref(part)
                self.bound.add(part.remember)

    def ref(self, ref: tags.Ref) -> Piece:
        listing = None if ref.name in self.bound else self.library.names.get(ref.name, self.row.origin.pack)
        name = ref.name.rpartition("/")[2].replace("-", " ")
        entry = self.library.entry_of(listing) if listing else None
        if entry and is_fixed(entry):
            value = Value(entry.rows[0].text)
            for step in filter(FORMS.__contains__, ref.all_steps):
                value = value.step(step)
            said = f"{ref.number.text} × {value.text}" if ref.number else value.text
            return Piece(
                f"{said}; call it “{ref.remember}”" if ref.remember else said, bool(ref.number or ref.remember)
            )
        if not ref.name:
            words = f"roll {ref.number.text if ref.number else ''}"
        elif ref.number:
            words = f"roll {ref.number.text} different: {name}" if ref.different else f"{ref.number.text} × {name}"
            words = words if ref.different else f"roll {words}"
        else:
            words = f"roll {english.article_for(name)} {name}" if entry else f"the same {name}"
        details = [_SAID.get(step, f"its {step}") for step in ref.steps if step in _SAID or step not in FORMS]
        where = [self.place(entry.id)] if entry else []
        words = ", ".join(filter(None, [words, *where, *details])) + (
            f"; call it “{ref.remember}”" * bool(ref.remember)
        )
        return Piece(words, True, entry.id if entry else "")


def is_fixed(entry: Entry) -> bool:
    """A table of one plain row always says the same, so it is printed in place."""
    return len(entry.rows) == 1 and not entry.columns and tags.parse(entry.rows[0].text)[0] == (entry.rows[0].text,)
