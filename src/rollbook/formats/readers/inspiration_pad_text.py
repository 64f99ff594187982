"""The text of an Inspiration Pad row: what stands in square brackets, and its sums and variables in braces."""

import re
from collections.abc import Sequence

from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, clip
from rollbook.formats.model import Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import script_html, scripts
from rollbook.formats.readers.inspiration_pad_calls import Calls
from rollbook.formats.readers.script_articles import ARTICLE
from rollbook.formats.readers.scripts import RELATIONS, Script, UnsupportedError
from rollbook.language.tags import escape

_CALL = re.compile(r"([@#!]) *(?:\$?(\w+) *(==?) *)?(.*)", re.DOTALL)
_ASSIGNMENT = re.compile(r"!?\$?(\w+) *(==?) *(.*)", re.DOTALL)
_WITH = r"(?i: with )"
_FORMS = {"upper": "upper", "lower": "lower", "proper": "title", "plural": "plural"}
_ESCAPES = {"n": "\n", "t": "\t", "_": " ", "z": "", "a": ARTICLE}
_DEPTH_CHANGE = {"when": 1, "when not": 1, "end": -1}


class Texts(Script):
    def __init__(self, reading: Reading, namer: Namer, source: str) -> None:
        super().__init__(reading, namer)
        self.calls = Calls(self, source)
        self.prompts: dict[tuple[str, str], str] = {}  # by file and `prompt1`: the input's name
        self.made: set[str] = set()
        self.bound: set[str] = set()  # the variables that are inputs or tables
        self.assigned: set[str] = set()
        self.first_values: dict[str, str] = {}  # what a `Set:` outside any table gives a variable
        self.read: dict[str, tuple[Reading, int, str]] = {}  # where each variable is first read, and its name there
        self._ours: dict[str, str] = {}

    def name(self, theirs: str) -> str:
        """Letter case does not matter there."""
        if theirs.casefold() not in self._ours:
            self._ours[theirs.casefold()] = super().name(theirs)
        return self._ours[theirs.casefold()]

    def variable(self, theirs: str) -> str:
        prompt = self.prompts.get((self.reading.file, theirs.lower()))
        return prompt or self.name(f"argument {theirs} " if theirs.isdecimal() else f"{theirs} ")

    def is_asked_in_words(self, typed: str) -> bool:
        """Whether a text is the variable of a prompt whose choices are not numbers."""
        found = re.fullmatch(r"\{\$?(\w+)\}", typed)
        choices = self.reading.inputs.get(self.variable(found[1]), {}).get("choices") if found else None
        return isinstance(choices, list) and not all(choice.isdecimal() for choice in choices)

    def finish(self) -> None:
        """A variable may be read before it is set, so each needs a table that says its first value, or nothing."""
        self.calls.finish()
        for name, (reading, line, theirs) in self.read.items():
            self.reading, self.line = reading, line
            if name in self.bound:
                continue
            if name not in self.assigned:
                self.report(f"Nothing here sets the variable '{clip(theirs)}', so it is empty.")
            first = self.first_values.get(name, "")
            is_usable = first and not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", first)
            self.add_helper(name, [scripts.remembered(name, first, is_shown=True) if is_usable else ""])

    def _use(self, theirs: str) -> str:
        self.read.setdefault(self.variable(theirs), (self.reading, self.line, theirs))
        return self.variable(theirs)

    def assignment(self, theirs: str, value: str, is_shown: bool) -> str:
        name = self.variable(theirs)
        self.assigned.add(name)
        if value == f"<{name}>":
            return value if is_shown else ""
        return scripts.remembered(name, value, is_shown)

    def row(self, typed: str, in_tag: bool = False) -> str:
        """A whole row or value, which may hold HTML."""
        return self.text(script_html.without_tags(typed, self.report, line_break=r"\n"), in_tag)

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
        return self.with_articles("".join(said))

    def _piece(self, piece: str, in_tag: bool) -> str:
        if piece.startswith("{"):
            return self._braces(piece[1:-1].strip())
        if piece.startswith("["):
            return self._brackets(piece[1:-1])
        words = re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), piece)
        return escape(script_html.without_entities(words), in_tag)

    def _braces(self, inside: str) -> str:
        if assignment := _ASSIGNMENT.fullmatch(inside):
            return self.assignment(assignment[1], self._value(assignment[3]), is_shown=assignment[2] == "=")
        return self._value(inside)

    def _value(self, typed: str) -> str:
        """What stands in braces: a quoted text, a call, an `if(...)` or a sum."""
        typed = typed.strip().removeprefix("!").strip()
        if quoted := re.fullmatch(r"'([^']*)'|\"([^\"]*)\"", typed):
            return self.text(quoted[1] or quoted[2] or "", in_tag=True)
        pieces = [piece for piece in scripts.pieces(typed, "[{") if piece]
        if len(pieces) == 1 and typed[0] in "[{":
            return self.text(typed, in_tag=True)
        if test := re.fullmatch(r"(?is)if *\((.*)\)", typed):
            return self._if(test[1])
        if ends := re.fullmatch(r"(\d{1,6})--(\d{1,6})", typed):
            return f"<{scripts.dice_between(int(ends[1]), int(ends[2]))}>"
        before = ""
        for position, piece in enumerate(pieces):
            if "[" in piece and piece[0] in "[{":  # a sum cannot hold a call, but it can name what one gave
                theirs = f"rolled_number_{position + 1}"
                before += self.assignment(theirs, self.text(piece, in_tag=True), is_shown=False)
                pieces[position] = f"${theirs}"
        words = self.sum("".join(pieces))
        return before + (words if words.isdecimal() else f"<{words}>")

    def _if(self, arguments: str) -> str:
        """`if(a > b, "one text", "another")`."""
        parts = [part.strip() for part in scripts.split_code(arguments, ",")]
        if len(parts) != 3:
            raise UnsupportedError("Rollbook's sums have nothing like it")
        before, condition = self._condition(parts[0].replace('"', "").replace("'", ""))
        then, otherwise = (self.text(f"{{{part}}}", in_tag=True) for part in parts[1:])
        return f"{before}<if {condition} then {then}|{otherwise}>"

    def sum(self, typed: str) -> str:
        """Dice, numbers and variables, in our notation."""
        if "/" in typed and "floor" not in typed:
            self.report("Division rounds down here.")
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
        words = scripts.spaced_sum(re.sub(r"\$\w+|(?<!\w)[^\W\d]\w*", ours, typed))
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
        if call:
            value = self._call(call[1], call[4], filters)
            return self.assignment(call[2], value, is_shown=call[3] == "=") if call[2] else value
        if self.calls.is_call(scripts.split_outside(body, _WITH)[0].strip()):
            return self._call("@", body, filters)
        if filters or body.lower().startswith("[when"):
            return self._filtered(self.text(body, in_tag=True), filters)
        if re.fullmatch(r"\[[^\[\]]*\]", body):  # one of Obsidian's links
            return f"[[{self.text(body[1:-1], in_tag=True)}]]"
        self.report(f"'[{clip(body)}]' names no table here, so it was kept as text.")
        return f"[{self.text(inside, in_tag=True)}]"

    def _call(self, sign: str, words: str, filters: Sequence[str]) -> str:
        target, *arguments = scripts.split_outside(words, _WITH)
        joining = next((found for found in filters if found.lower().startswith("implode")), None)
        between = "" if joining is None else self.text(joining[len("implode") :].strip().strip("\"'"), True) or ", "
        value = self._filtered(self.calls.call(sign, target.strip(), between), filters)
        given = scripts.split_outside(" with ".join(arguments), ",") if arguments else []
        return self._with_arguments(value, [self.text(text.strip(), in_tag=True) for text in given])

    def _with_arguments(self, call: str, values: list[str]) -> str:
        """A call during which `{$1}` and the rest have new values. Afterwards they have the caller's again."""
        names = [self.variable(str(number)) for number in range(1, len(values) + 1)]
        self.assigned.update(names)
        before = []
        for position, value in enumerate(values):
            if any(name in value for name in names[:position]):  # it means the caller's, which is about to be hidden
                held = self.name(f"given {position + 1} ")
                before.append(f"<let {held} be {value}>")
                values[position] = f"<{held}>"
        before += [f"<let {name} be {value}>" for name, value in zip(names, values, strict=True)]
        return "".join([*before, call, *(f"<let {name} go>" for name in names)])

    def _filtered(self, value: str, filters: Sequence[str]) -> str:
        for typed in filters:
            word = typed.split(" ")[0].lower()
            if word in _FORMS:
                value = self.in_form(value, _FORMS[word])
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
        sign = re.search("<>|<=|>=|[=!]=|[=<>]", masked)
        left, right = (typed[: sign.start()], typed[sign.end() :].strip()) if sign else (typed, "")
        relation = RELATIONS[sign[0]] if sign else "is not"
        before = ""
        if "[" in left:
            name = self.name("compared text")
            before, left = f"<let {name} be {self.text(left.strip(), in_tag=True)}>", name
        else:
            left = self.sum(left)
        if not sign:
            return before, f'{left} is not "" or "0"'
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
