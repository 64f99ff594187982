"""Names for imported tables: valid, and each used once."""

import re
from collections import Counter

from rollbook.dice.notation import reads_as_dice
from rollbook.language.tag_words import slug


def name_of(title: str) -> str:
    name = re.sub(r"[^\w]+", "-", slug(re.sub("['’]", "", title[:200]))).strip("-_")
    name = name if len(name) <= 40 else name[:41].rpartition("-")[0] or name[:40]
    return name + "-table" if reads_as_dice(name) else name or "table"


class Namer:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def take(self, title: str) -> str:
        name = base = name_of(title)
        while name in self._taken or reads_as_dice(name):
            self._tries[base] += 1
            name = (
                f"{base}-{self._tries[base] + 1}"
                if not reads_as_dice(f"{base}-2")
                else f"{base}-no-{self._tries[base] + 1}"
            )
        self._taken.add(name)
        return name
