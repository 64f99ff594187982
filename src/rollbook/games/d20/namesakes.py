"""Telling apart things that have one name."""

from collections.abc import Sequence
from itertools import count

from rollbook.language.english import split_article
from rollbook.play.names import find_name


def _bare(name: str) -> str:
    return split_article(name)[1].casefold()


def told_apart(things: Sequence[tuple[str, object]]) -> list[str]:
    """A label for each name and thing. Equal things share one; a different thing of the same name is `Ring (2)`."""
    taken = {_bare(name) for name, _ in things}
    seen: dict[str, list[tuple[object, str]]] = {}
    labels = []
    for name, thing in things:
        namesakes = seen.setdefault(_bare(name), [])
        label = next((label for other, label in namesakes if other == thing), None)
        if label is None:
            numbered = (f"{name} ({number})" for number in count(2))
            label = next(each for each in numbered if _bare(each) not in taken) if namesakes else name
            taken.add(_bare(label))
            namesakes.append((thing, label))
        labels.append(label)
    return labels


def find_label(typed: str, labels: Sequence[str], what: str) -> int:
    """The position of the first thing with the label that was meant, with or without its article."""
    bare = [split_article(label)[1] for label in labels]
    distinct = list(dict.fromkeys(bare))
    return bare.index(distinct[find_name(split_article(typed)[1], distinct, what)])
