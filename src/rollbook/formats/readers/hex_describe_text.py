"""The text of a Hex Describe row, as our tags."""

import re
from collections.abc import Container, Mapping, Sequence

from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, clip
from rollbook.formats.model import Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import script_html, scripts
from rollbook.formats.readers.hex_describe_calls import Call, Possibilities, call_of, calls_in, pieces, split
from rollbook.formats.readers.scripts import Script, UnsupportedError
from rollbook.language.tags import escape

_FORMS = {"capitalize": "capital", "titlecase": "title", "highlightcase": "title"}
_ELSEWHERE = ("nearby", "closest", "other")
_NO_MAP = "There is no hex map here, so"
_CHANGES = {
    **dict.fromkeys(_ELSEWHERE, f"{_NO_MAP} 'nearby', 'closest' and 'other' roll afresh, or stay as text."),
    "adjacent hex": f"{_NO_MAP} 'adjacent hex' says 'somewhere'.",
    "names for": f"{_NO_MAP} 'names for' gives one name.",
    "append": "'append' puts its text where it stands, and not at the end.",
    "normalize-elvish": "'normalize-elvish' joins its words, but does not change their letters.",
    "redirect": "A web address was left out.",
}
_LONGEST_SUM = 200


class Texts(Script):
    """There, each roll is remembered under its table's name, for `[same name]`. Here, only those that are asked for."""

    def __init__(
        self, reading: Reading, namer: Namer, tables: Mapping[str, Sequence[str]], weighted: Container[str]
    ) -> None:
        super().__init__(reading, namer)
        self.tables = tables
        self.weighted = weighted
        self.possible = Possibilities(tables)
        self.recalled: dict[str, None] = {}
        self.tested: set[str] = set()  # the names for which it matters that nothing is remembered yet
        self._first_lines: dict[str, int] = {}  # of the names that rows recall
        self._in_sums: set[str] = set()
        for name in tables:
            self.name(name)
        for call in self.possible.calls:
            if call.kind == "same":
                self.recalled.update(dict.fromkeys(self._meanings(call.words)))
            elif call.kind == "if":
                self.recalled[call.alias] = None
                self.tested.add(call.alias)
            elif call.kind == "first":
                self.tested.update(inner.words for inner in calls_in(call.words) if inner.kind == "same")

    def _meanings(self, words: str) -> list[str]:
        names = self.possible.names(words) if "[" in words else [words.strip()]
        return names if len(names) <= scripts.MOST_CASES else []

    def _memory(self, theirs: str) -> str:
        return self.name(f"same {theirs} ")

    def _recall(self, theirs: str) -> str:
        self._first_lines.setdefault(theirs, self.line)
        return self._memory(theirs)

    def finish(self) -> None:
        """Any table may be rolled by itself here, so a name needs something to say before it is remembered."""
        for theirs, line in list(self._first_lines.items()):
            self.line = line
            self.add_helper(self._memory(theirs), [self._stand_in(theirs)])
        self.finish_tables(self.reading)
        for draft in self.reading.drafts:
            draft.markdown = any(re.search(r"\*[^*]+\*", row.cells[0]) for row in draft.rows)

    def _stand_in(self, theirs: str) -> str:
        setters = [call_of(theirs)] if theirs == "adjacent hex" else self.possible.setters.get(theirs, [])
        if theirs not in self.tables and not setters:
            self.report(f"Nothing here sets '{clip(theirs)}', which may come from a hex map, so it is empty.")
        if theirs in self.tested:
            return ""
        if theirs in self.tables:
            setters = [Call("roll", theirs)]
        for setter in setters:
            if "[" not in setter.words and (setter.kind != "roll" or setter.words in self.tables):
                self.report("Where 'same' finds nothing remembered, Hex Describe says '…'. Here it is rolled then.")
                return self._call(setter._replace(is_shown=True))
        if not setters or self._memory(theirs) in self._in_sums:
            return ""
        self.report("Names are remembered for one result, even with 'global'. Until one is, this 'same' says '…'.")
        return "…"

    def text(self, typed: str, in_tag: bool = False) -> str:
        self.go_deeper()
        said = [
            self._bracket(piece, in_tag) if is_bracket else escape(script_html.without_entities(piece), in_tag)
            for piece, is_bracket in pieces(typed)
        ]
        self.depth -= 1
        return "".join(said)

    def _bracket(self, inside: str, in_tag: bool) -> str:
        call = call_of(inside)
        if call.verb in _CHANGES:
            self.report(_CHANGES[call.verb])
        if "[" in call.alias:
            self.report("Nothing is remembered under a name that is worked out as it rolls.")
        try:
            return self._call(call)
        except UnsupportedError as why:
            if call.verb not in _ELSEWHERE:
                self.report(f"'[{clip(inside)}]' was kept as text: {why}.")
            return f"[{self.text(inside, in_tag)}]"

    def _call(self, call: Call) -> str:
        if call.kind == "choice":
            # Perl drops the empty options at the end.
            options = [self.text(option, in_tag=True) for option in split(call.words.rstrip("|"), "|")]
            return self.choice(options, [1] * len(options))
        if call.kind == "first":
            return self.first_that_says_something([self.text(text, in_tag=True) for text in split(call.words, "||")])
        if call.kind == "if":
            relation = "is not" if call.verb == "?" else "is"
            return f'<if {self._recall(call.alias)} {relation} "" then {self.text(call.words, in_tag=True)}>'
        if call.kind == "sum":
            return self._remembered(self._sum(call.words), call.alias, call.is_shown)
        if call.kind == "text":
            return self._remembered(self._quoted(call), call.alias, call.is_shown)
        if "[" in call.words:
            return self._remembered(self._worked_out(call), call.alias, call.is_shown)
        return self._remembered(self._named(call, call.words.strip()), call.alias, call.is_shown)

    def _remembered(self, value: str, theirs: str, is_shown: bool = True) -> str:
        if theirs in self.recalled:
            return scripts.remembered(self._memory(theirs), value, is_shown)
        return value if is_shown else self.unseen(value)

    def _quoted(self, call: Call) -> str:
        if call.verb == "redirect":
            return ""
        if call.verb == "normalize-elvish":
            return self.in_form(self.text("".join(split(call.words, " ")), in_tag=True), "capital")
        return self._remembered(self.text(call.words, in_tag=True), call.words)

    def _named(self, call: Call, theirs: str) -> str:
        if call.kind == "same":
            return f"<{self._recall(theirs)}>"
        if theirs not in self.tables:
            if call_of(theirs).kind == "sum":
                return self._sum(theirs)
            if call.verb == "save" and call.alias:
                self.report(f"There is no table '{clip(theirs)}' here, so nothing was saved from it.")
                return ""
            raise UnsupportedError(f"there is no table '{clip(theirs)}' here")
        name = self.name(theirs)
        if call.verb in _ELSEWHERE:
            return f"<{name}>"
        if call.verb in ("with", "and"):
            name = self.deck(name, is_a_copy=theirs in self.weighted)
        # A table's name that is remembered hides the table, so it says the same for the rest of the result.
        value = self._remembered(f"<{name} as {name}>" if theirs.startswith("name for ") else f"<{name}>", theirs)
        return self.in_form(value, _FORMS[call.verb]) if call.verb in _FORMS else value

    def _worked_out(self, call: Call) -> str:
        cases = {
            name: self._named(call, name)
            for name in self._meanings(call.words)
            if call.kind == "same" or name in self.tables or call_of(name).kind == "sum"
        }
        if not cases:
            raise UnsupportedError("its table's name is worked out as it rolls, and no few tables here fit it")
        return self.one_of(self.text(call.words, in_tag=True), cases, re.sub(r"[\[\]]|\bsame ", "", call.words))

    def _sum(self, typed: str) -> str:
        """Dice or arithmetic. Each inner bracket is remembered first, so that the sum can name it."""
        before, words = "", ""
        for position, (piece, is_bracket) in enumerate(pieces(typed)):
            if not is_bracket:
                words += piece.replace("x", "*").replace("%", " mod ")
                continue
            if any(text.startswith("x") for text in self.possible.texts(f"[{piece}]")):
                raise UnsupportedError("whether it adds or multiplies is worked out as it rolls")
            value = self.text(f"[{piece}]", in_tag=True)
            if plain := re.fullmatch(r"<([^\W\d][\w-]*)>", value):
                name = plain[1]
                self._in_sums.add(name)
            else:
                name = self.name(f"number {position // 2 + 1} ")
                before += f"<let {name} be {value}>"
            words += f"+({name})" if re.search(r"[\d)]$", words) else f"({name})"  # one such says "+2"
        if words.isdecimal():
            return words
        limits = re.fullmatch(r"(.*d.*?)(?:>=([^<]+))?(?:<=(.+))?", words[:_LONGEST_SUM])
        if limits:
            words = re.sub(r"^1d(666?)\b", lambda die: f"({scripts.dice_between(1, int(die[1]))})", limits[1])
            words = f"max({words}, {limits[2]})" if limits[2] else words
            words = f"min({words}, {limits[3]})" if limits[3] else words
        if "/" in words:
            self.report("Division rounds down here.")
        try:
            parse_sum(words)
        except RollbookError:
            raise UnsupportedError("Rollbook's sums have nothing like it") from None
        if re.search(r"[<>]|d666?\b", words) or len(typed) > _LONGEST_SUM:
            raise UnsupportedError("Rollbook's sums have nothing like it")
        return f"{before}<{words}>"
