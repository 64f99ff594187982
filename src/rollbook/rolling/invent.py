"""Inventing a name in the style of some rows, a letter at a time, from which letters follow which in them."""

from collections import defaultdict
from collections.abc import Sequence

from rollbook.dice.randomness import RandomSource, pick
from rollbook.errors import refusal
from rollbook.language import styles
from rollbook.rolling.sources import TableSource

MOST_SAMPLES = 2000
LONGEST_SAMPLE = 60
_EDGE = "\0"  # stands before a name's first letter, and after its last
_MEMORIES = (2, 1)  # how many letters decide the next: two sounds truer, and one is for a short list
_TRIES = 150


class Inventor:
    def __init__(self, samples: Sequence[str], taken: Sequence[str]) -> None:
        self.lengths = range(min(map(len, samples)), max(map(len, samples)) + 2)
        self.never = {name.casefold() for name in taken}
        self.given: set[str] = set()
        self.followers: dict[str, list[str]] = defaultdict(list)
        for sample in samples:
            for memory in _MEMORIES:
                padded = _EDGE * memory + sample + _EDGE
                for position in range(memory, len(padded)):
                    self.followers[padded[position - memory : position]].append(padded[position])

    def name(self, random: RandomSource) -> str | None:
        """A name that is none of the rows, and if it can be, none that was given before."""
        repeated = None
        for memory in _MEMORIES:
            for _ in range(_TRIES):
                name = self._attempt(random, memory)
                if len(name) in self.lengths and name.casefold() not in self.never:
                    if name not in self.given:
                        self.given.add(name)
                        return name
                    repeated = repeated or name
        self.given.clear()
        return repeated

    def _attempt(self, random: RandomSource, memory: int) -> str:
        letters = _EDGE * memory
        while len(letters) < memory + self.lengths.stop:
            letter = pick(random, self.followers[letters[-memory:]])
            if letter == _EDGE:
                break
            letters += letter
        return letters[memory:]


def invent(source: TableSource, positions: list[int]) -> str:
    """A new name like those of these rows. The list is the picker's own, which is the same for the same rows."""
    random = source.run.chooser.random
    if id(positions) not in source.inventors:
        texts = (styles.plain(source.rows[position].text).strip() for position in positions)
        samples = [text for text in texts if "<" not in text and 0 < len(text) <= LONGEST_SAMPLE][:MOST_SAMPLES]
        if samples:
            source.inventors[id(positions)] = Inventor(
                samples, [styles.plain(row.text).strip() for row in source.table.rows]
            )
    inventor = source.inventors.get(id(positions))
    source.run.spend(_TRIES, draws=1)
    if not inventor or not (name := inventor.name(random)):
        hint = "Give it a dozen or more plain names, with some letters in common."
        raise refusal(f"'{source.table.id}' has too few names to invent another from.", hint)
    return name
