"""What an adventure takes from a note in the open notebook: its patron, its town, or the loose end that it follows."""

from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.games.d20.adventure.model import Adventure, Person
from rollbook.language import styles
from rollbook.notebook import shelf
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook, reading
from rollbook.rolling.records import key_of

_FIELDS_OF_A_PERSON = ("manner", "role", "job")


class Start(NamedTuple):
    """Whatever is empty is left to the adventure."""

    patron: Person | None = None
    town: str = ""
    loose_end: str = ""
    truth: str = ""

    def leading_to(self, adventure: Adventure, lead_in: str, holds_answer: str) -> Adventure:
        if not self.loose_end:
            return adventure
        lead_in = lead_in or f"Asking about it brings you to {adventure.people[0].name}, who needs help first."
        holds_answer = holds_answer or f"{adventure.people[0].name} finds it out, and tells it when this is over."
        truth = f"The truth: {self.truth}" if self.truth else "What it is, you decide."
        return adventure._replace(last_time=f"{self.loose_end} {lead_in}", last_answer=f"{holds_answer} {truth}")


def start_from(typed: str, random: RandomSource) -> Start:
    """`typed` is a note's name or id."""
    notebook = reading(shelf.opened())
    note = notebook.find(typed)
    people = [other for other in notebook.in_order() if _is_person(other) and note in _holders(notebook, other)]
    if _has(note, "loose end") or _has(note, "survivors"):
        listed = notebook.record_of(note).part("survivors")
        survivors = map(notebook.with_id, listed.links) if listed else people
        friends = [person for person in survivors if person and not _has(person, "villain of")]
        patron = _patron(notebook, pick(random, friends)) if friends else None
        loose_end = _said(notebook, note, "loose end")
        return Start(
            patron, "", f"(From {note.name}.) {loose_end}" if loose_end else "", _said(notebook, note, "truth")
        )
    if _generator(note) == "town" or (people and not _is_person(note)):
        return Start(_patron(notebook, pick(random, people)) if people else None, note.name)
    towns = (holder.name for holder in _holders(notebook, note) if _generator(holder) == "town")
    return Start(_patron(notebook, note), next(towns, ""))


def offered() -> dict[str, str]:
    """By id: the open notebook's kept adventures, towns and people, in that order, each with which it is."""
    notebook = reading(shelf.find_or_new(None))
    kinds = [(_kind(note), note) for note in notebook.in_order()]
    return {
        notebook.id_of(note): f"{notebook.name_of(note)} ({kind})"
        for wanted in ("adventure", "town", "person")
        for kind, note in kinds
        if kind == wanted
    }


def _kind(note: Note) -> str:
    if _has(note, "loose end"):
        return "adventure"
    if _generator(note) == "town":
        return "town"
    return "person" if _is_person(note) else ""


def _generator(note: Note) -> str:
    return note.source.rpartition("/")[2]


def _has(note: Note, field: str) -> bool:
    return key_of(field) in note.fields


def _said(notebook: Notebook, note: Note, field: str) -> str:
    part = notebook.record_of(note).part(key_of(field))
    return styles.plain(part.text) if part else ""


def _is_person(note: Note) -> bool:
    return _generator(note) == "person" or any(_has(note, field) for field in _FIELDS_OF_A_PERSON)


def _holders(notebook: Notebook, note: Note) -> list[Note]:
    """What holds it, what holds that, and so on."""
    found = [note]
    while (holder := notebook.holder_of(found[-1])) and holder not in found:
        found.append(holder)
    return found[1:]


def _patron(notebook: Notebook, note: Note) -> Person:
    return Person(note.name, 0, manner=_said(notebook, note, "manner"))
