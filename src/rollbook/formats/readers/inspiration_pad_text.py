"""The text of an Inspiration Pad row: its calls in square brackets, and its sums and variables in braces."""

import re
from collections.abc import Sequence

from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, clip
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer, name_of
from rollbook.formats.readers import scripts
from rollbook.formats.readers.scripts import RELATIONS, Script, UnsupportedError
from rollbook.language import english
from rollbook.language.tags import escape

_CALL = re.compile(r"([@#!]) *(?:\$?(\w+) *(==?) *)?(.*)", re.DOTALL)
_ASSIGNMENT = re.compile(r"!?\$?(\w+) *(==?) *(.*)", re.DOTALL)
_FORMS = {"upper": "upper", "lower": "lower", "proper": "title", "plural": "plural"}
_ESCAPES = {"n": "\n", "t": "\t", "_": " ", "z": ""}
_ARTICLE = "\ufde5"  # stands for \a until the word after it is known
_DEPTH_CHANGE = {"when": 1, "when not": 1, "end": -1}
_MOST_WRITTEN_OUT = 12


class Texts(Script):
    def __init__(self, reading: Reading, namer: Namer) -> None:
        super().__init__(reading, namer)
        self.tables: dict[str, str] = {}  # the type of each, by its name in lower case
        self.prompts: dict[tuple[str, str], str] = {}  # by file and `prompt1`: the input's name
        self.made: set[str] = set()
        self.bound: set[str] = set()  # the variables that are inputs or tables
        self.read: dict[str, None] = {}
        self._ours: dict[str, str] = {}

    def name(self, theirs: str) -> str:
        """Letter case does not matter there."""
        if theirs.casefold() not in self._ours:
            self._ours[theirs.casefold()] = super().name(theirs)
        return self._ours[theirs.casefold()]

    def variable(self, theirs: str) -> str:
        prompt = self.prompts.get((self.reading.file, theirs.lower()))
        return prompt or self.name(f"argument {theirs} " if theirs.isdecimal() else f"{theirs} ")

    def finish(self) -> None:
        """A variable is empty until it is set, so each needs a table that says nothing."""
        for name in self.read:
            if name not in self.bound:
                self.add_table(name, [DraftRow([""])]).helper = True

    def _use(self, theirs: str) -> str:
        self.read[self.variable(theirs)] = None
        return self.variable(theirs)

    def assignment(self, theirs: str, value: str, is_shown: bool) -> str:
        name = self.variable(theirs)
        if value == f"<{name}>":
            return value if is_shown else ""
        return f"<let {name} be {value}><{name}>" if is_shown else f"<let {name} be {value}>"

    def text(self, typed: str, in_tag: bool = False) -> str:
        self.go_deeper()
        pieces = [piece for piece in scripts.pieces(typed, "[{") if piece]
        said, at = [], 0
        while at < len(pieces):
            end = _end_of_when(pieces, at) if _word(pieces[at]).startswith("when") else at + 1
            try:
                said.append(self._when(pieces[at:end]) if end > at + 1 else self._piece(pieces[at], in_tag))
            except UnsupportedError as why:
                said.append(self.kept_as_text("".join(pieces[at:end]), why, in_tag))
            at = end
        self.depth -= 1
        return re.sub(rf"{_ARTICLE} ?(<[a-z][\w.-]*>|\w*)", _with_article, "".join(said))

    def _piece(self, piece: str, in_tag: bool) -> str:
        if piece.startswith("{"):
            return self._braces(piece[1:-1].strip())
        if piece.startswith("["):
            return self._brackets(piece[1:-1])
        escapes = _ESCAPES | {"a": _ARTICLE}
        words = re.sub(r"\\(.)", lambda found: escapes.get(found[1], found[1]), scripts.without_html(piece))
        return escape(words, in_tag)

    def _braces(self, inside: str) -> str:
        if assignment := _ASSIGNMENT.fullmatch(inside):
            typed = assignment[3].strip()
            if quoted := re.fullmatch(r"'([^']*)'|\"([^\"]*)\"", typed):
                value = self.text(quoted[1] or quoted[2] or "", in_tag=True)
            else:
                value = self.text(typed, in_tag=True) if "[" in typed else f"<{self.sum(typed)}>"
            return self.assignment(assignment[1], value, is_shown=assignment[2] == "=")
        if re.fullmatch(r"\$\d+", inside):
            return f"<{self._use(inside[1:])}>"
        return f"<{self.sum(inside)}>"

    def sum(self, typed: str) -> str:
        """Dice, numbers and variables, in our notation."""
        typed = re.sub(r"\{!?", "(", typed.lstrip("!")).replace("}", ")").replace("floor(", "(")
        typed = re.sub(r"\((\$?\w+)\)(?!d)", r"\1", typed)

        def ours(found: re.Match[str]) -> str:
            word = found[0]
            if re.fullmatch(r"(?i)d\d+\w*|d|min|max", word):
                return word
            return f" {self._use(word.lstrip('$'))} "

        if re.search(r"(?<![a-z])(?!min|max)[a-z]+\(|[\[^'\"]|\d\.\d", typed.lower()):
            raise UnsupportedError("Rollbook's sums have nothing like it")
        typed = re.sub(
            r"(?i)(?<!\d)1?d(666?)(?!\d)", lambda found: f"({scripts.dice_between(1, int(found[1]))})", typed
        )
        words = " ".join(re.sub(r"\$\w+|(?<!\w)[^\W\d]\w*", ours, typed).split())
        try:
            parse_sum(words)
        except RollbookError:
            raise UnsupportedError("Rollbook's sums have nothing like it") from None
        return words

    def die(self, typed: str) -> str:
        try:
            return self.sum(typed) if typed else ""
        except UnsupportedError:
            self.report(f"The roll '{clip(typed)}' was not understood, so the die was told from the ranges.")
            return ""

    def _brackets(self, inside: str) -> str:
        body, *filters = (part.strip() for part in scripts.split_outside(inside, ">>"))
        call = _CALL.fullmatch(body)
        if body.startswith("|"):
            options = [
                self.text(option, in_tag=True) for option in scripts.split_outside(body[1:].removesuffix("|"), r"\|")
            ]
            return self._filtered(self.choice(options, [1] * len(options)), filters)
        if not call:
            return (
                self._filtered(self.text(body, in_tag=True), filters)
                if filters
                else f"[{self.text(inside, in_tag=True)}]"
            )
        target, *arguments = scripts.split_outside(call[4], r"(?i: with )")
        given = scripts.split_outside(" with ".join(arguments), ",") if arguments else []
        before = [
            self.assignment(str(number), self.text(text.strip(), True), False) for number, text in enumerate(given, 1)
        ]
        value = self._call(call[1], target.strip(), filters)
        return "".join(before) + (self.assignment(call[2], value, is_shown=call[3] == "=") if call[2] else value)

    def _call(self, sign: str, target: str, filters: list[str]) -> str:
        number = ""
        if target.casefold() not in self.tables:
            number, *rest = scripts.split_outside(target, " +")
            target = " ".join(rest) if rest else number
        if target.casefold() not in self.tables:
            if "{" in target or "[" in target:
                raise UnsupportedError("the name of its table is worked out as it rolls")
            raise UnsupportedError(
                f"there is no table '{clip(target)}' here. Import the file that has it along with this one"
            )
        name = self.name(target)
        if sign == "#" and not number:
            raise UnsupportedError("it picks the row with the same number as this one")
        if sign == "#" and self.tables[target.casefold()] == "dictionary":
            key = self.text(number, in_tag=True) if re.search(r"[{\[]", number) else name_of(number)
            return self._filtered(f"<{name} with {key}>", filters)
        if sign == "#":
            return self._filtered(f"<{name} on {self.sum(number)}>", filters)
        if number in ("", "1"):
            return self._filtered(f"<{name}>", filters)
        return self._several(name, number, filters, all_different=sign == "!")

    def _several(self, name: str, number: str, filters: list[str], all_different: bool) -> str:
        joining = next((found for found in filters if found.lower().startswith("implode")), None)
        between = "" if joining is None else self.text(joining[len("implode") :].strip().strip("\"'"), True) or ", "
        filters = [found for found in filters if found != joining]
        if not all_different and number.isdecimal() and len(number) < 3 and int(number) <= _MOST_WRITTEN_OUT:
            return self._filtered(between.join([f"<{name}>"] * int(number)), filters)
        count = number if number.isdecimal() else f"({self.sum(number)})"
        if not all_different:
            self.report(
                f"The rolls on '{name}' give different rows, while it has any, and are joined as in 'x, y and z'."
            )
        return self._filtered(f"<{count} of {name}.lines>" if "\n" in between else f"<{count} of {name}>", filters)

    def _filtered(self, value: str, filters: Sequence[str]) -> str:
        for typed in filters:
            word = typed.split(" ")[0].lower()
            if word in _FORMS and re.fullmatch(r"<[\w.-]+>", value):
                value = f"{value[:-1]}.{_FORMS[word]}>"
            elif word in _FORMS:
                name = self.name("filtered text")
                value = f"<let {name} be {value}><{name}.{_FORMS[word]}>"
            elif word == "bold":
                value = f"**{value}**"
            elif word not in ("trim", "implode"):
                self.report(f"The filter '{clip(typed)}' was left out: Rollbook has nothing like it.")
        return value

    def _when(self, pieces: Sequence[str]) -> str:
        """`[when]a=b[do]one text[else]another[end]`."""
        sections: dict[str, str] = {"when": "", "do": "", "else": ""}
        current, depth = "when", 0
        for piece in pieces[1:-1]:
            word = _word(piece)
            depth += _DEPTH_CHANGE.get(word, 0)
            if word in ("do", "else") and not depth:
                current = word
            else:
                sections[current] += piece
        before, condition = self._condition(sections["when"])
        texts = [self.text(sections["do"], in_tag=True), self.text(sections["else"], in_tag=True)]
        if _word(pieces[0]) != "when":
            texts.reverse()
        return f"{before}<if {condition} then {texts[0]}|{texts[1]}>"

    def _condition(self, typed: str) -> tuple[str, str]:
        """The tags that must come before a condition, and the condition."""
        masked = "".join(
            "_" * len(piece) if piece[:1] in ("[", "{") else piece for piece in scripts.pieces(typed, "[{")
        )
        sign = re.search("<>|<=|>=|==|[=<>]", masked)
        left, right = (typed[: sign.start()], typed[sign.end() :].strip()) if sign else (typed, "")
        relation = RELATIONS[sign[0]] if sign else "is not"
        before = ""
        if "[" in left:
            name = self.name("compared text")
            before, left = f"<let {name} be {self.text(left.strip(), in_tag=True)}>", name
        else:
            left = self.sum(left)
        if relation.startswith("is") and not re.search(r'[{\[<>|"\\]', right):
            return before, f'{left} {relation} "{right}"'
        return before, f"{left} {relation} {self.sum(right)}"


def _word(piece: str) -> str:
    """The word of `[when]`, `[when not]`, `[do]`, `[else]` or `[end]`; nothing for any other piece."""
    found = re.fullmatch(r"\[(when|when not|do|else|end)\]", piece[:12].lower())
    return found[1] if found else ""


def _end_of_when(pieces: Sequence[str], start: int) -> int:
    depth = 0
    for position in range(start, len(pieces)):
        word = _word(pieces[position])
        depth += _DEPTH_CHANGE.get(word, 0)
        if not depth:
            return position + 1
    return start + 1


def _with_article(found: re.Match[str]) -> str:
    if found[1].startswith("<"):
        return f"<a {found[1][1:]}"
    return english.with_article(found[1]) if found[1] else "a "
