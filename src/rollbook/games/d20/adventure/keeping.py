"""What is left of an adventure, as notes: its loose end, and its survivors. A later one can start from them."""

from binascii import crc32
from collections.abc import Collection

from rollbook.errors import refusal, worded
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.progress import Progress
from rollbook.games.d20.namesakes import find_label
from rollbook.language.english import counted
from rollbook.notebook import shelf, writing
from rollbook.notebook.notebook import Notebook, changing
from rollbook.rolling.records import Part, Piece, Record

_ENDINGS = {"won": "Won.", "peace": "Ended in peace.", "lost": "Lost."}


def survivors(adventure: Adventure, progress: Progress) -> list[str]:
    """Those whom the party has met, and the villain if anything is left of them."""
    met = [person.name for person in adventure.people if person.place in (0, *progress.visited)]
    is_gone = adventure.villain.is_gone and progress.ending != "lost"
    return list(dict.fromkeys(filter(None, [*met, "" if is_gone else adventure.villain.name])))


def _parts(fields: dict[str, str], secret: Collection[str]) -> tuple[Part, ...]:
    return tuple(Part(name, ((Piece(text),),), is_secret=name in secret) for name, text in fields.items() if text)


def _survivor(adventure: Adventure, name: str, record_id: str) -> Record:
    if name == adventure.villain.name:
        villain = adventure.villain
        fields = {"role": villain.role, "manner": villain.manner, "wants": villain.want, "villain of": adventure.title}
        return Record(record_id, "", name, _parts(fields, secret=fields), holder="0")
    person = next(person for person in adventure.people if person.name == name)
    fields = {"role": person.role, "manner": person.manner, "wants": person.want}
    return Record(record_id, "", name, _parts(fields, secret=("manner", "wants")), holder="0")


def _loose_end(adventure: Adventure, progress: Progress) -> dict[str, str]:
    """That which is written follows a success. A defeat is its own."""
    if progress.ending == "lost":
        end = (
            f"You have not forgotten how it ended with {adventure.villain.name}, nor stopped asking what was behind it."
        )
        return {"loose end": end, "truth": adventure.secret}
    return {"loose end": adventure.thread, "truth": adventure.thread_answer}


def _records(notebook: Notebook, adventure: Adventure, progress: Progress, names: list[str]) -> list[Record]:
    """A patron who came from the notebook keeps the note that they have."""
    patrons = [person.name for person in adventure.people[:1]]
    people: list[Record] = []
    listed = []
    for name in names:
        if name in patrons and (note := notebook.called(name)):
            listed.append((Piece(name, notebook.id_of(note)),))
        else:
            people.append(_survivor(adventure, name, str(len(people) + 1)))
            listed.append((Piece(name, people[-1].id),))
    ending = adventure.lose if progress.ending == "lost" else adventure.win
    fields = {
        "hook": adventure.hook,
        "ending": f"{_ENDINGS[progress.ending]} {ending}".strip(),
        **_loose_end(adventure, progress),
    }
    parts = (*_parts(fields, ("truth",)), *([Part("survivors", tuple(listed), is_list=True)] if listed else []))
    return [Record("0", "", adventure.title, parts), *people]


def _key(adventure: Adventure, progress: Progress, game: str) -> str:
    return f"{game} {progress.ending} {crc32(f'{adventure.title} {adventure.map_seed} {adventure.hook}'.encode())}"


def note_id(adventure: Adventure, progress: Progress, game: str) -> str:
    """The id that its note has, once it is kept."""
    return writing.id_when_kept(_key(adventure, progress, game), "0")


def keep(adventure: Adventure, progress: Progress, game: str, gone: Collection[str], notebook_name: str | None) -> str:
    """Gives what was done, in a sentence. `game` tells one playing from another, and `gone` are those who did not survive."""
    if not progress.ending:
        hint = worded(command="First give 'finish won', 'finish peace' or 'finish lost'.", page="End it first.")
        raise refusal(f"'{adventure.title}' is not over.", hint)
    names, place = survivors(adventure, progress), shelf.find_or_new(notebook_name)
    left_out = {names[find_label(typed, names, "survivor")] for typed in gone}
    names = [name for name in names if name not in left_out]
    with changing(place) as notebook:
        if note := notebook.with_id(note_id(adventure, progress, game)):
            return f"'{notebook.name_of(note)}' is in the notebook '{place.name}' already."
        note = writing.write(notebook, _records(notebook, adventure, progress, names), _key(adventure, progress, game))[
            "0"
        ]
        notebook.said = f"Kept '{notebook.name_of(note)}'."
        with_them = f"with its loose end and {counted(len(names), 'survivor')}"
        return f"Kept '{notebook.name_of(note)}', {with_them}, in the notebook '{place.name}'."
