"""One Markdown file, read.

    ---
    rollbook-format: 1                       flat bookkeeping: see `bookkeeping.py`
    ---
    # Ada                                    its name

    ![Map](maps/map-0123456789ab.svg)        its map, for other editors to show

    > **Text:** [[Ada]], a baker             a result's own words

    - **Job:** baker                         its fields
    - **Hides (secret):** a twin
    - **Friends:**
      - [[Bob]], a smith

    Part of [[Dunwich]].                     what holds it

    ## Notes                                 the GM's own

Whatever is not plainly a field is the GM's own, so that a slip in another editor shows players less and never more.
A file with no `rollbook-format` is all the GM's own.
"""

import posixpath
import re
from binascii import crc32
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rollbook.errors import RollbookError, refusal
from rollbook.language.tag_words import folded
from rollbook.notebook import front_matter, markup, names
from rollbook.notebook.front_matter import FrontMatter
from rollbook.rolling.records import TEXT, key_of
from rollbook.yaml_io.text import decode_as

FORMAT = 1
MAX_BYTES = 1024 * 1024
FORMAT_KEY, ID, FILE, FROM, REVEALED = (f"rollbook-{name}" for name in ("format", "id", "file", "from", "revealed"))
NOTES_HEADING = "## Notes"
MAP, MAP_FOLDER, MAP_FILE = "rollbook-map", "maps", r"map-[0-9a-f]{12}\.svg"

_FIELD = re.compile(r"(?:(?P<quote>>\s?)|[-*+]\s+)?\*\*(?P<label>(?:[^*\\]|\\.){1,500}?)(?::\*\*|\*\*:)(?P<text>.*)")
_SECRET = re.compile(r"(?i)\s*\(secret\)\s*$")
_COMMENT = re.compile(r"(?<!\\)(%%|<!--)")  # which Obsidian hides, so a field that has one is secret
_ITEM = re.compile(r"(?: {1,4}|\t)[-*+](?: (.*)|$)")
_BULLET = re.compile(r"\s+[-*+]\s")
_HOLDER = re.compile(r"Part of \[\[[^\[\]]+\]\]\.?")
_MAP = re.compile(rf"!(\[Map\]\(\S*{MAP_FILE}\)|\[\[[^\[\]]*{MAP_FILE}(\|\d+)?\]\])")
_BOMS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


class Field(NamedTuple):
    """A field as it is written. Its `items` are Markdown."""

    key: str
    label: str
    items: tuple[str, ...]
    is_list: bool
    is_secret: bool
    lines: range


class Note:
    """`path` is from the notebook's folder. If it cannot be parsed, `problem` says why, and it is all the GM's own."""

    def __init__(self, path: str, data: bytes, problem: str = "") -> None:
        self.path, self.data, self.problem = path, data, problem
        self.stem = names.tidy(posixpath.basename(path)[: -len(".md")])
        self.lines: list[str] = []  # each with its ending
        self.encoding = ""  # empty if it is not text, and so cannot be edited
        self.front = FrontMatter()
        self.heading: int | None = None  # these are positions in `lines`
        self.map_line: int | None = None
        self.holder_line: int | None = None
        self.notes_heading: int | None = None
        self.fields: dict[str, Field] = {}  # by key
        try:
            if not problem:
                self._read()
        except RollbookError as error:
            self.problem = f"{error.problems[0].message} {error.problems[0].hint}"
            self.front = FrontMatter()

    def _read(self) -> None:
        try:
            encoding = decode_as(self.data, "")[1] if self.data else "utf_8"
            text = self.data.decode(encoding).removeprefix("\ufeff")
        except (RollbookError, UnicodeError):
            self.lines = self.data.decode(errors="replace").splitlines(keepends=True)
            raise refusal("It is not text that Rollbook can read.", "Save it as UTF-8.") from None
        self.lines, self.encoding = re.findall(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++", text), encoding
        self.front = front_matter.read(self.lines)
        if not self.is_ours:
            return
        version = self.front.text(FORMAT_KEY)
        if not re.fullmatch("[0-9]{1,9}", version):
            raise refusal(f"Its '{FORMAT_KEY}' is not a number.", f"Make it {FORMAT}.")
        if int(version) > FORMAT:
            self.encoding = ""
            raise refusal(f"It is in format {version}, which is newer than this Rollbook.", "Upgrade Rollbook.")
        self._read_body()

    def _read_body(self) -> None:
        lines = [line.rstrip() for line in self.lines]
        headings = (number for number, line in enumerate(lines) if line.lower() == NOTES_HEADING.lower())
        self.notes_heading = next(headings, None)
        number = self.front.size
        while number < (self.notes_heading or len(lines)):
            line, found = lines[number], _FIELD.fullmatch(lines[number])
            if found and (field := _field(lines, number, found)) and field.key not in self.fields:
                self.fields[field.key] = field
                number = field.lines.stop - 1
            elif line.startswith("# ") and self.heading is None and not self.fields:
                self.heading = number
            elif self.map_line is None and _MAP.fullmatch(line):
                self.map_line = number
            elif _HOLDER.fullmatch(line) and self.holder_line is None:
                self.holder_line = number
            elif line and self._ends_the_fields(line):
                return
            else:
                number = _end_of_aside(lines, number)
            number += 1

    def _ends_the_fields(self, line: str) -> bool:
        """Whether all that follows one of the GM's lines is theirs too, even if it looks like a field."""
        if self.notes_heading is None:
            return bool(self.fields) or line.startswith("#")
        return bool(self.fields) and bool(re.match("#+ ", line))

    @property
    def is_ours(self) -> bool:
        return FORMAT_KEY in self.front.values

    @cached_property
    def text(self) -> str:
        return "".join(self.lines)

    @cached_property
    def name(self) -> str:
        """Its heading, which may have what a file's name cannot; unless its file has been renamed since that was written."""
        if self.heading is None or self.has_been_renamed:
            return self.stem
        return names.tidy(markup.unescaped(self.lines[self.heading][2:]))[: names.LONGEST_NAME] or self.stem

    @property
    def stored_id(self) -> str:
        return self.front.text(ID) if re.fullmatch("n[0-9a-f]{8}", self.front.text(ID)) else ""

    @property
    def fingerprint(self) -> str:
        """What tells it from any other file, even a copy of itself."""
        return f"{crc32(self.path.encode(errors='replace') + self.data):08x}"

    @property
    def has_been_renamed(self) -> bool:
        return self.front.text(FILE) not in ("", self.stem)

    @cached_property
    def source(self) -> str:
        return self.front.text(FROM) if self.is_ours else ""

    @property
    def is_revealed(self) -> bool:
        return self.is_ours and self.front.text(REVEALED).lower() in ("true", "yes")

    @cached_property
    def own_lines(self) -> list[int]:
        """The positions of the GM's own lines, without the empty ones among the fields and at each end."""
        taken = {self.heading, self.map_line, self.holder_line, self.notes_heading}
        taken.update(number for field in self.fields.values() for number in field.lines)
        last_taken = max((number for number in taken if number is not None), default=-1)
        own: list[int] = []
        for number in range(self.front.size, len(self.lines)):
            follows_words = bool(own) and (own[-1] == number - 1 or number > last_taken)
            if number not in taken and (self.lines[number].strip() or follows_words):
                own.append(number)
        while own and not self.lines[own[-1]].strip():
            own.pop()
        return own

    @cached_property
    def prose(self) -> str:
        """The GM's own words, as Markdown."""
        return "\n".join(self.lines[number].rstrip("\r\n") for number in self.own_lines)

    @cached_property
    def targets(self) -> list[str]:
        """Where its links lead, as they are written."""
        return list(dict.fromkeys(link.target for link in markup.links_in(self.text)))

    @cached_property
    def last_steps(self) -> set[str]:
        return set(map(names.last_step, self.targets))

    @cached_property
    def targets_of_fields(self) -> set[str]:
        items = (item for field in self.fields.values() for item in field.items)
        return {names.key(link.target) for item in items for link in markup.links_in(item)}

    @cached_property
    def searched(self) -> str:
        """Its words as a search sees them: without its labels and bookkeeping."""
        said = [self.name, *(item for field in self.fields.values() for item in field.items), self.prose]
        return folded(markup.unescaped("\n".join(said)))

    def saying(self, text: str) -> "Note":
        """The note with another text, saved as this one was, unless that encoding cannot say it."""
        bom = next((bom for bom in _BOMS if self.data.startswith(bom)), b"")
        encoding = {_BOMS[1]: "utf_16_le", _BOMS[2]: "utf_16_be"}.get(bom, self.encoding)
        try:
            return Note(self.path, bom + text.encode(encoding))
        except UnicodeEncodeError:
            return Note(self.path, text.encode(errors="replace"))


def _field(lines: list[str], first: int, found: re.Match[str]) -> Field | None:
    """The field that starts on a line, with the lines that carry it on."""
    label, secret_marks = _SECRET.subn("", markup.unescaped(found["label"]))
    key = key_of(label)
    if found["quote"]:
        if key != "text":
            return None
        key, rest = TEXT, _quoted(lines, first + 1)
    elif key in ("name", TEXT):
        return None
    else:
        rest = _indented(lines, first + 1)
    text = found["text"].strip()
    if text:  # Rollbook escapes any bullet in a field's own words, so one that is under them is the GM's
        rest = list(takewhile(lambda line: not _BULLET.match(line), rest))
    span = range(first, first + 1 + len(rest))
    has_an_aside = any(_BULLET.match(line) and not _is_an_item(line, rest[0]) for line in rest)
    is_secret = bool(secret_marks) or has_an_aside or any(_COMMENT.search(line) for line in (text, *rest))
    if text or not rest or not _ITEM.fullmatch(rest[0]):
        whole = "\n".join([text, *(re.sub(r"^( {1,2}|\t)", "", line) for line in rest)]).strip()
        return Field(key, label.strip(), (whole,), False, is_secret, span)
    items: list[list[str]] = []
    for line in rest:
        if _is_an_item(line, rest[0]) and (item := _ITEM.fullmatch(line)):
            items.append([item[1] or ""])
        else:
            items[-1].append(re.sub(r"^( {1,4}|\t\t?)", "", line))
    said = ("\n".join(item).strip() for item in items)
    return Field(key, label.strip(), tuple(filter(None, said)), True, is_secret, span)


def _is_an_item(line: str, first_item: str) -> bool:
    """Whether a line is as far in as a list's first item. A bullet that is further in is the GM's aside."""
    return len(line) - len(line.lstrip()) == len(first_item) - len(first_item.lstrip())


def _end_of_aside(lines: list[str], first: int) -> int:
    """The last line of a comment or a block of code that starts on a line; or that line, if none does."""
    line = lines[first]
    if line.count("%%") % 2:
        closing = "%%"
    elif "<!--" in line.rpartition("-->")[2]:
        closing = "-->"
    elif line.lstrip().startswith(("```", "~~~")):
        closing = line.lstrip()[:3]
    else:
        return first
    return next((number for number in range(first + 1, len(lines)) if closing in lines[number]), len(lines))


def _quoted(lines: list[str], start: int) -> list[str]:
    """The rest of a quotation, indented as the rest of a field is."""
    end = start
    while end < len(lines) and lines[end].startswith(">") and not re.match(r"[> ]*\[!", lines[end]):
        end += 1
    return [re.sub("^> ?", "  ", line) for line in lines[start:end]]


def _indented(lines: list[str], start: int) -> list[str]:
    end = start
    for number in range(start, len(lines)):
        if lines[number].startswith((" ", "\t")):
            end = number + 1
        elif lines[number]:
            break
    return lines[start:end]
