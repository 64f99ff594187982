"""Finding the tags in a text. `word_reader.py` reads what a tag says."""

import re
from collections.abc import Container, Iterator

from rollbook.dice.notation import MAX_DEPTH
from rollbook.errors import RollbookError, clip
from rollbook.language.parts import Choice, If, Let, Part, Parts
from rollbook.language.tag_words import slug
from rollbook.language.word_reader import WordReader

MAX_LENGTH = 200_000
_TOKEN = re.compile(r"\\[<>\\|]|<(?=[^\s=])|[>|]")
_LET = r"(?i)let +(\w[\w-]*) +be(?: |(?=[<>]))"
_LET_GO = r"(?i)let +(\w[\w-]*) +go>"
_IF = r"(?i)if +([^<>|]{1,1000}?) +then(?: |(?=[<>|]))"
_LITERAL = "For a plain '<', type \\< or put a space after it."


class Fault:
    """Something wrong with the tag that starts at `offset`."""

    def __init__(self, offset: int, message: str, hint: str) -> None:
        self.offset = offset
        self.message = message
        self.hint = hint


class Parsed:
    """A text's parts and faults. `phrases` would be read otherwise if they were names, as `bag-with-holes` may be."""

    def __init__(self, parts: Parts = ()) -> None:
        self.parts = parts
        self.faults: list[Fault] = []
        self.phrases: set[str] = set()


class _TooDeepError(Exception):
    pass


def escape(text: str, in_tag: bool = False) -> str:
    """Text that reads as itself, with no tags."""
    special = r"[\\<>|]" if in_tag else r"\\(?=[<>\\|]|$)|<(?![\s=])"
    return re.sub(special, r"\\\g<0>", text)


def parse(text: str, literal_names: Container[str] = ()) -> Parsed:
    """`literal_names` are the phrases that are names, though they hold a word such as `with`."""
    if "<" not in text and "\\" not in text:
        return Parsed((text,))
    parsed = Parsed()
    if len(text) > MAX_LENGTH and "<" in text:
        message = f"This is over the limit of {MAX_LENGTH:,} characters in a text with tags."
        parsed.faults.append(Fault(text.index("<"), message, "Move parts of it into tables."))
        return parsed
    try:
        parsed.parts = _Parser(text, parsed, literal_names).options(0, None)[0]
    except _TooDeepError:
        parsed.faults = [Fault(text.index("<"), f"These tags are over the limit of {MAX_DEPTH} deep.", "Nest fewer.")]
    return parsed


def outermost(text: str) -> Iterator[str]:
    """Each tag that is inside no other, as it was typed."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        if token[0] == "<":
            start = start if depth else token.start()
            depth += 1
        elif token[0] == ">" and depth:
            depth -= 1
            if not depth:
                yield text[start : token.end()]


class _Parser:
    def __init__(self, text: str, parsed: Parsed, literal_names: Container[str]) -> None:
        self.text = text
        self.at = 0
        self.faults = parsed.faults
        self.words = WordReader(literal_names, parsed.phrases)

    def options(self, depth: int, opened: int | None) -> list[Parts]:
        """Read to the end of the open tag, or of the text, splitting at a tag's bars."""
        options: list[Parts] = []
        parts: list[Part] = []
        words: list[str] = []
        swallows_a_space = False
        while True:
            token = _TOKEN.search(self.text, self.at)
            words.append(self.text[self.at : token.start() if token else None])
            self.at = token.end() if token else len(self.text)
            mark = token[0] if token else ""
            if mark.startswith("\\") or (mark in ("|", ">") and opened is None):
                words.append(mark[-1])
                continue
            literal, words = "".join(words), []
            if mark == "|" and literal.endswith(" ") and self.text.startswith(" ", self.at):
                literal, self.at = literal[:-1], self.at + 1
            if literal:
                parts.append(literal)
            if mark == "<":
                after_a_space = literal.endswith(" ") or not parts or (not literal and swallows_a_space)
                parts.append(self._tag(depth + 1))
                # A `let` prints nothing, so it must not leave a doubled space either.
                swallows_a_space = isinstance(parts[-1], Let) and (after_a_space or not parts[-1].goes)
                if isinstance(parts[-1], Let) and after_a_space and self.text.startswith(" ", self.at):
                    self.at += 1
                continue
            options.append(tuple(parts))
            parts = []
            if not mark and opened is not None:
                self.faults.append(Fault(opened, "This tag is never closed.", f"Add a '>' at its end. {_LITERAL}"))
                return [(), ()]
            if mark != "|":
                return options

    def _tag(self, depth: int) -> Part:
        if depth > MAX_DEPTH:
            raise _TooDeepError
        start = self.at - 1
        opening = self.text[self.at : self.at + 4].lower()
        if opening.startswith("if ") and (found := self._if(depth, start)):
            return found
        if opening == "let " and (going := re.compile(_LET_GO).match(self.text, self.at)):
            self.words.phrases.add(phrase := slug(going[0][:-1]))
            if phrase not in self.words.literal_names:
                self.at = going.end()
                return Let(start, slug(going[1]), (), goes=True)
        let = re.compile(_LET).match(self.text, self.at) if opening == "let " else None
        if let:
            self.at = let.end()
        options = self.options(depth, start)
        if let:
            return Let(start, slug(let[1]), (Choice(start, tuple(options)),) if len(options) > 1 else options[0])
        if len(options) > 1:
            return Choice(start, tuple(options))
        try:
            if tag := self.words.read(start, options[0]):
                return tag
            hint = f"A tag looks like <job>, <a job>, <2d6>, <1d4 job> or <this|that>. {_LITERAL}"
            self.faults.append(Fault(start, f"'{clip(self.text[start : self.at])}' is not a tag.", hint))
        except RollbookError as error:
            self.faults.append(Fault(start, error.problems[0].message, error.problems[0].hint))
        return ""

    def _if(self, depth: int, start: int) -> If | None:
        """The tag, if it starts with a whole condition and `then`. Otherwise it is a choice, such as <if you dare|no>."""
        from rollbook.language.conditions import parse_condition

        head = re.compile(_IF).match(self.text, self.at)
        if not head:
            return None
        try:
            condition = parse_condition(head[1])
        except RollbookError:
            return None
        self.at = head.end()
        then, *others = self.options(depth, start)
        if len(others) > 1:
            hint = "For a choice inside it, use another pair of brackets: <if a is b then <x|y>|z>."
            self.faults.append(Fault(start, "An 'if' has at most two texts.", hint))
        return If(start, condition, then, others[0] if others else ())
