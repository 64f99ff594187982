"""The order of notes on paper. It reads only their views, so the players' order says no more than their notes do."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rollbook.language import english
from rollbook.language.tag_words import folded
from rollbook.notebook.views import NoteView

_FEWEST_HELD = 2  # by a note that has a chapter of its own
_HANDOUTS, _THINGS, _OTHERS = "Handouts", "People, places and things", "Other notes"


class Chapter(NamedTuple):
    """With no `title`, its first note holds the rest. `kind` is what its title says that they were rolled from."""

    notes: list[NoteView]
    title: str = ""
    kind: str = ""


def is_a_handout(view: NoteView) -> bool:
    return view.text is not None and "\n" in view.text.text


def alphabetically(name: str) -> tuple[list[str], str]:
    """A key that passes over accents and leading marks, and puts "Rumor 2" before "Rumor 10"."""
    words = folded(name).lstrip("\"'“‘([¡¿").split()
    return [word.zfill(12) if word.isdecimal() else word for word in words], name


class _Families:
    """Gives each note once, however the notes hold one another."""

    def __init__(self, views: Sequence[NoteView]) -> None:
        self._waiting = {view.id: view for view in views}
        self._held: dict[str, list[NoteView]] = {}
        for view in views:
            if view.holder:
                self._held.setdefault(view.holder.id, []).append(view)

    def take(self, note_id: str) -> list[NoteView]:
        """A note followed by all that it holds, in the order in which it names them."""
        family, next_ids = [], [note_id]
        while next_ids:
            if view := self._waiting.pop(next_ids.pop(), None):
                family.append(view)
                order = {link.id: position for position, link in enumerate(view.links)}
                held = sorted(self._held.get(view.id, ()), key=lambda other: order.get(other.id, len(order)))
                next_ids += [other.id for other in reversed(held)]
        return family


def of_named(views: Sequence[NoteView], named_ids: Sequence[str]) -> list[Chapter]:
    """A named note that another named one holds is printed under that."""
    families, shown = _Families(views), {view.id: view for view in views}
    is_held = {view.id: bool(view.holder and view.holder.id in shown) for view in views}
    taken = (families.take(note_id) for note_id in sorted(named_ids, key=is_held.__getitem__))
    return [Chapter(family) for family in taken if family]


def of_campaign(views: Sequence[NoteView], kinds: Mapping[str, str]) -> list[Chapter]:
    """Each note that holds several, and then the loose ones in groups. `kinds` names the sources."""
    families = _Families(views)
    if len(views) == 1:
        return [Chapter(list(views))]
    chapters: list[Chapter] = []
    loose: dict[str, list[list[NoteView]]] = {}  # by kind
    groups: dict[str, list[list[NoteView]]] = {_THINGS: [], _OTHERS: [], _HANDOUTS: []}
    for view in sorted(views, key=lambda view: (view.holder is not None, alphabetically(view.name))):
        if not (family := families.take(view.id)):
            continue
        if is_a_handout(view):
            groups[_HANDOUTS].append(family)
        elif len(family) > _FEWEST_HELD and (view.has_a_name_field or not view.text):
            chapters.append(Chapter(family))
        else:
            loose.setdefault(kinds[view.source], []).append(family)
    for kind in sorted(loose, key=alphabetically):
        if kind and len(loose[kind]) > 1:
            chapters.append(
                Chapter([view for family in loose[kind] for view in family], english.inflected("plural", kind), kind)
            )
        else:
            for family in loose[kind]:
                groups[_THINGS if family[0].has_a_name_field else _OTHERS].append(family)
    for title, group in groups.items():
        group.sort(key=lambda family: alphabetically(family[0].name))
        if group:
            chapters.append(Chapter([view for family in group for view in family], title))
    return chapters


def with_maps_apart(chapters: Sequence[Chapter], mapped: Collection[str]) -> list[Chapter]:
    """Each note that has a map gets a chapter. So does each large place on one, such as a region's towns."""
    apart: list[Chapter] = []
    for chapter in chapters:
        held = Counter(view.holder.id for view in chapter.notes if view.holder)
        own = chapter._replace(notes=[])
        split = [own]
        chapter_of: dict[str, Chapter] = {}
        for view in chapter.notes:
            holder = view.holder.id if view.holder else ""
            is_large = holder in mapped and held[view.id] > _FEWEST_HELD
            if view.id in mapped or is_large:
                split.append(Chapter([]))
                chapter_of[view.id] = split[-1]
            else:
                chapter_of[view.id] = chapter_of.get(holder, own)
            chapter_of[view.id].notes.append(view)
        apart += [each for each in split if each.notes]
    return apart
