"""Changing some lines of a note, and leaving every other as it is."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher

from rollbook.errors import refusal
from rollbook.notebook import front_matter, markup
from rollbook.notebook.front_matter import Property
from rollbook.notebook.note import FILE, FORMAT, FORMAT_KEY, ID, MAP_FOLDER, NOTES_HEADING, REVEALED, Field, Note
from rollbook.rolling.records import TEXT

Properties = Mapping[str, Property | int | bool]


def require_text(note: Note) -> None:
    if not note.encoding:
        raise refusal(f"'{note.name}' cannot be changed. {note.problem}")


def _replaced(note: Note, span: range, new: Sequence[str]) -> Note:
    """`new` lines have no endings: they take that of the note's first line."""
    require_text(note)
    first = "".join(note.lines[:1])
    ending = first[len(first.rstrip("\r\n")) :] or "\n"
    before = "".join(note.lines[: span.start])
    if before and not before.endswith(("\n", "\r")):
        before += ending
    return note.saying(before + "".join(line + ending for line in new) + "".join(note.lines[span.stop :]))


def _inserted(note: Note, at: int, new: Sequence[str]) -> Note:
    return _replaced(note, range(at, at), new)


def first_properties(note_id: str, stem: str) -> Properties:
    """Those that every note of ours starts with."""
    return {FORMAT_KEY: FORMAT, ID: note_id, FILE: stem, REVEALED: False}


def new_note(path: str, properties: Properties, name: str, fields: Sequence[Field], holder_link: str) -> Note:
    said = [line for field in fields if field.key == TEXT for line in _lines_of(field)]
    listed = [line for field in fields if field.key != TEXT for line in _lines_of(field)]
    top = ["---", *(front_matter.line_for(*pair) for pair in properties.items()), "---", _heading(name)]
    blocks = (top, said, listed, [_holder_line(holder_link)] if holder_link else [], [NOTES_HEADING])
    return Note(path, ("\n\n".join("\n".join(block) for block in blocks if block) + "\n").encode(errors="replace"))


def adopted(note: Note, note_id: str) -> Note:
    """A note that can have fields. All that it said before stays the GM's own."""
    if note.problem:
        raise refusal(f"'{note.name}' cannot be changed until its file is mended. {note.problem}")
    if note.is_ours:
        return note
    note = _inserted(note, note.front.size, [NOTES_HEADING, ""])
    if not note.front.size:
        note = _inserted(note, 0, ["---", "---"])
    return with_properties(note, first_properties(note_id, note.stem))


def with_properties(note: Note, properties: Properties) -> Note:
    for name, value in properties.items():
        if note.front.values.get(name, "") != value:
            end = range(note.front.size - 1, note.front.size - 1)
            note = _replaced(note, note.front.lines.get(name, end), [front_matter.line_for(name, value)])
            if note.problem:
                hint = "Give each of them a line of its own."
                raise refusal(f"The properties of '{note.name}' are written in a way that cannot be added to.", hint)
    return note


def with_links_changed(note: Note, change: Callable[[markup.Link], str | None]) -> Note:
    """A link among its properties is YAML too. If it would no longer be, it is left, as Obsidian can mend it."""
    front, body = "".join(note.lines[: note.front.size]), "".join(note.lines[note.front.size :])
    new_front, new_body = markup.with_links_changed(front, change), markup.with_links_changed(body, change)
    if (new_front, new_body) == (front, body):
        return note
    requoted = re.sub(r"'(\[\[[^\[\]\n]*'[^\[\]\n]*\]\])'", r'"\1"', new_front) if new_front != front else front
    changed = note.saying(requoted + new_body)
    return note.saying(front + new_body) if changed.problem and not note.problem else changed


def _heading(name: str) -> str:
    return f"# {markup.escaped(name)}"


def with_heading(note: Note, name: str) -> Note:
    if note.heading is not None:
        return _replaced(note, range(note.heading, note.heading + 1), [_heading(name)])
    return note if name == note.stem else _inserted(note, note.front.size, [_heading(name), ""])


def with_map_shown(note: Note, file: str) -> Note:
    """The line by which other editors show its map's file. With no file, it has none."""
    line = [f"![Map]({'../' * note.path.count('/')}{MAP_FOLDER}/{file})"] if file else []
    if note.map_line is not None:
        return _replaced(note, range(note.map_line, note.map_line + 1), line)
    at = note.front.size if note.heading is None else note.heading + 1
    return _inserted(note, at, ["", *line]) if line else note


def _lines_of(field: Field) -> list[str]:
    label = f"**{markup.escaped(field.label)}{' (secret)' if field.is_secret else ''}:**"
    if field.is_list and field.items:
        first, rest = "", ["  - " + item.replace("\n", "\n    ") for item in field.items]
    else:
        first, *later = "".join(field.items).split("\n")
        rest = [f"  {line}" for line in later]
    lines = [line.rstrip() for line in "\n".join([f"- {label} {first}", *rest]).split("\n")]
    return [f"> {line[2:]}".rstrip() for line in lines] if field.key == TEXT else lines


def with_field(note: Note, field: Field) -> Note:
    if old := note.fields.get(field.key):
        return _with_lines(note, old.lines, _lines_of(old), _lines_of(field))
    listed = [other for other in note.fields.values() if other.key != TEXT]
    if listed and field.key != TEXT:
        return _inserted(note, listed[-1].lines.stop, _lines_of(field))
    later = (*(other.lines.start for other in listed), note.holder_line, note.notes_heading)
    if (at := next((number for number in later if number is not None), None)) is not None:
        return _inserted(note, at, [*_lines_of(field), ""])
    return _inserted(note, _top_of_the_notes(note), [*_lines_of(field), "", NOTES_HEADING, ""])


def _top_of_the_notes(note: Note) -> int:
    """Where the GM's words begin, in a note that has lost its heading for them."""
    ends = [field.lines.stop for field in note.fields.values()]
    return max(
        note.front.size, *ends, *(number + 1 for number in (note.heading, note.map_line, note.holder_line) if number), 0
    )


def _with_lines(note: Note, span: range, old: Sequence[str], new: Sequence[str]) -> Note:
    """Some lines that say `old`, made to say `new`. Those that say the same in both stay as they were typed."""
    typed = [line.rstrip("\r\n") for line in note.lines[span.start : span.stop]]
    as_typed = dict(zip(old, typed, strict=True)) if len(old) == len(typed) else {}
    return _replaced(note, span, [as_typed.get(line, line) for line in new])


def without_field(note: Note, key: str) -> Note:
    return _replaced(note, note.fields[key].lines, [])


def _holder_line(link: str) -> str:
    return f"Part of {link}."


def without_holder(note: Note) -> Note:
    if note.holder_line is None:
        return note
    is_spaced = not "".join(note.lines[note.holder_line + 1 : note.holder_line + 2]).strip()
    return _replaced(note, range(note.holder_line, note.holder_line + 1 + is_spaced), [])


def with_more_prose(note: Note, typed: str) -> Note:
    lines = [markup.escaped_but_for_links(line) for line in typed.split("\n")]
    if note.is_ours and note.notes_heading is None and not note.own_lines:
        lines = [NOTES_HEADING, "", *lines]
    return _inserted(note, len(note.lines), ["", *lines] if "".join(note.lines[-1:]).strip() else lines)


def with_prose(note: Note, typed: str) -> Note:
    """The note with the GM's own words made to say `typed`. Only the lines that differ are rewritten."""
    if not note.own_lines:
        return with_more_prose(note, typed) if typed else note
    own, sources = note.own_lines, note.prose.split("\n")
    old, new = [markup.unescaped(line).rstrip() for line in sources], typed.split("\n") if typed else []
    for kind, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if kind != "equal":
            source = "\n".join(sources[start:end])
            lines = markup.edited(source, "\n".join(new[new_start:new_end])).split("\n") if new_end > new_start else []
            for span in reversed(_runs(own[start:end])):
                note = _replaced(note, span, [])
            note = _inserted(note, own[start] if start < len(own) else own[-1] + 1, lines)
    return note


def _runs(numbers: Sequence[int]) -> list[range]:
    runs: list[range] = []
    for number in numbers:
        if runs and runs[-1].stop == number:
            runs[-1] = range(runs[-1].start, number + 1)
        else:
            runs.append(range(number, number + 1))
    return runs
