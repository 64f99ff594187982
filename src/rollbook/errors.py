"""What Rollbook tells a user when their input is wrong."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
# What sort of problem it is. Code decides by this, and never by reading a message.
Kind = Literal[
    "mistake",  # any that has no kind of its own
    "limit",  # a roll is too large to finish
    "unknown-name",  # a tag's name is no table, no input, and not remembered
    "no-row",  # every row of a table is ruled out, by its condition or its tags
    "shared-name",  # a table has the name of another pack's
]

# Control characters and direction overrides, with which a pack could rewrite what a terminal shows.
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_EXCERPT = 160
_LONGEST_SOURCE = 2000
_MOST_WARNINGS_SHOWN = 5
_LONGEST_WORD = 80
_NEAR_ENOUGH = 0.65  # the share of two words' letters that must match for one to be a slip for the other


class Problem(NamedTuple):
    """One thing to fix. Lines and columns count from 1; 0 means that there is none."""

    file: str
    line: int
    column: int
    message: str
    hint: str = ""
    severity: Severity = "error"
    source: str = ""
    kind: Kind = "mistake"

    @property
    def place(self) -> str:
        """Where it is: as an editor takes it, or on the page in words."""
        if not _on_page.get():
            return f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        file = "" if self.file == "-" else file_as_shown(self.file)  # "-" is pasted text
        if not self.line:
            return file
        return f"{file}, line {self.line}" if file else f"Line {self.line}"

    def __str__(self) -> str:
        place = self.place
        label = "warning: " if self.severity == "warning" else ""
        lines = [f"{place}: {label}{self.message}" if place else label + self.message]
        if self.source.strip():
            start = max(0, self.column - _EXCERPT // 2) if len(self.source) > _EXCERPT else 0
            lines.append("    " + self.source[start : start + _EXCERPT].replace("\t", "→"))
            lines.append("    " + " " * (self.column - 1 - start) + "^")
        if self.hint:
            lines.append("  " + self.hint)
        return "\n".join(lines)


class RollbookError(Exception):
    """Problems in the user's input. Anything else that is raised is a bug."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__("\n".join(map(str, self.problems)))

    def is_of_kind(self, kind: Kind) -> bool:
        return any(problem.kind == kind for problem in self.problems)

    def __reduce__(self) -> tuple[type, tuple[list[Problem]]]:
        return type(self), (self.problems,)


def source_line(lines: Sequence[str], line: int, column: int) -> str:
    """The line to show with a problem. A huge one is cut, since it may have thousands of problems of its own."""
    return lines[line - 1][:_LONGEST_SOURCE] if 0 < line <= len(lines) and column < _LONGEST_SOURCE else ""


def refusal(message: str, hint: str = "", file: str = "", line: int = 0, kind: Kind = "mistake") -> RollbookError:
    """An error with a single problem."""
    return RollbookError([Problem(file, line, 1 if line else 0, message, hint, kind=kind)])


_warnings: ContextVar[list[Problem] | None] = ContextVar("warnings", default=None)


@contextmanager
def collecting_warnings() -> Iterator[list[Problem]]:
    """A list that gains each warning met inside the block. A command, a request and an API call each open one."""
    found: list[Problem] = []
    token = _warnings.set(found)
    try:
        yield found
    finally:
        _warnings.reset(token)


def warn(problem: Problem) -> None:
    """Tell the user of something that affects this job, without stopping it."""
    found = _warnings.get()
    if found is not None:
        found.append(problem._replace(severity="warning"))


_on_page = ContextVar("on_page", default=False)


@contextmanager
def speaking_of_the_page() -> Iterator[None]:
    """Inside the block, messages name the page's buttons, and not commands, options and paths."""
    token = _on_page.set(True)
    try:
        yield
    finally:
        _on_page.reset(token)


def worded(*, command: str, page: str) -> str:
    """Whichever words suit where the user is."""
    return page if _on_page.get() else command


def file_as_shown(path: str) -> str:
    """A file for a message. The page gives only its name, since a phone has no use for the computer's folders."""
    return worded(command=path, page=path.replace("\\", "/").rstrip("/").rpartition("/")[2])


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raise if any of the problems is an error. Otherwise they are warnings, and are passed on to the user."""
    problems = list(problems)
    if errors := errors_among(problems):
        raise RollbookError(errors)
    for problem in problems:
        warn(problem)


def warnings_to_show(warnings: Iterable[Problem]) -> list[str]:
    """The first few warnings as text, so that a pack full of them does not bury the result."""
    distinct = in_order(warnings)
    shown = [str(problem) for problem in distinct[:_MOST_WARNINGS_SHOWN]]
    if len(distinct) > len(shown):
        shown.append(f"And {len(distinct) - len(shown):,} more warnings. Checking the file lists them all.")
    return shown


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by its place."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem[:3])


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known word, or `otherwise` if none is near."""
    from difflib import get_close_matches

    by_case = {name.casefold(): name for name in known}
    near = get_close_matches(word[:_LONGEST_WORD].casefold(), by_case, n=1, cutoff=_NEAR_ENOUGH)
    return f"Did you mean '{by_case[near[0]]}'?" if near else otherwise


def clip(text: str, length: int = 60) -> str:
    """Text short enough to quote in a message."""
    text = " ".join(text[: length * 4].split())
    return text if len(text) <= length else text[: length - 3] + "..."


def printable(text: str) -> str:
    """Text that a terminal or a page can only display."""
    return text if text.replace("\n", "").isprintable() else re.sub(_UNPRINTABLE, "\ufffd", text)


def how_to_list(table: str) -> str:
    """A sentence on where to see a table's rows."""
    return worded(command=f"'rollbook show {table}' lists them.", page=f"Print the table '{table}' to see them all.")
