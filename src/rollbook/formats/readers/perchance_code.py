"""What stands between Perchance's square brackets. It is JavaScript: the usual phrases are translated, and none is run."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError
from rollbook.formats.model import DraftRow
from rollbook.formats.naming import name_of
from rollbook.formats.readers import script_html, scripts
from rollbook.formats.readers.scripts import RELATIONS, STRING, Script, UnsupportedError, split_code
from rollbook.language.tags import escape
from rollbook.yaml_io import schema

if TYPE_CHECKING:
    from rollbook.formats.readers.perchance import Node

_NAME = r"[A-Za-z_$][\w$]*"
_ASSIGNMENT = re.compile(rf"({_NAME}) *=(?![=>]) *(.+)")
_FORMS = {
    "pluralForm": "plural",
    "pastTense": "past",
    "titleCase": "title",
    "sentenceCase": "capital",
    "upperCase": "upper",
    "lowerCase": "lower",
}
_NO_CHANGE = ("selectOne", "evaluateItem", "consumableList", "getName")
_SEVERAL = re.compile(r"(.+)\.select(Many|Unique)\(((?:[^()]|\([^()]*\))*)\)((?:\.\w+)*?)(?:\.joinItems\((.*)\))?")
_EVERY = re.compile(rf"({_NAME}(?:\.{_NAME})*?)(?:\.selectAll)?\.joinItems\((.*)\)")
_DICE = re.compile(r"dice\(\s*[\"']([^\"']*)[\"']\s*\)")
_WEIGHED_CONDITIONS = (
    r"\((?P<test>[^()]+)\) *\* *(?P<weight>[1-9]\d{0,4})",
    r"(?P<test>[^?]+)\? *(?P<weight>[1-9]\d{0,4}) *: *0",
    r"if *\((?P<test>[^()]+)\) *\{(?P<weight>[1-9]\d{0,4})\} *else *\{0\}",
)
_JAVASCRIPT = "it is JavaScript, which Rollbook never runs"
_LONGEST = 2000
_MOST_STEPS_TO_A_NUMBER = 4


class Code:
    """`text` translates a text that stands inside the code."""

    def __init__(self, script: Script, text: Callable[[str, bool], str]) -> None:
        self.script = script
        self.text = text
        self.lists: dict[str, list[str]] = {}  # by path: the names under it
        self.variables: set[str] = set()
        self.aliases: dict[str, str] = {}  # variables that stand for a whole list, and not one item
        self.properties_used: set[str] = set()
        self.this = ""  # the path of the list that is being translated
        self.nodes: Mapping[str, Node] = {}
        self.values: dict[str, list[str]] = {}  # the code that each variable is set to
        self.singulars: dict[str, str] = {}  # by path: the table of a list's items in the singular
        self.unbound: set[str] = set()  # variables that are read, but whose own code could not be translated

    def find_variables(self, nodes: Mapping[str, "Node"]) -> None:
        self.nodes = nodes
        texts = [child.value or child.text for node in nodes.values() for child in (node, *node.children)]
        code = [piece for text in texts for piece in scripts.pieces(text, "[") if piece.startswith("[")]
        for name, value in re.findall(rf"[\[,] *({_NAME}) *=(?![=>]) *([^,\]]*)", "\n".join(code)):
            self.values.setdefault(name, []).append(value.strip())
            path = value.strip().removesuffix(".consumableList")
            if path in self.lists and self.lists.keys().isdisjoint([name]):
                self.aliases[name] = path
            else:
                self.variables.add(name)
        for name, part in re.findall(rf"({_NAME})\.({_NAME})", "\n".join(code)):
            if name in self.variables or part == "selectOne":
                self.properties_used.add(part)
        self.properties_used.update(re.findall(rf"\.selectOne\.({_NAME})", "\n".join(code)))
        self.unbound = set(self.variables)

    def finish(self) -> None:
        self.script.finish_tables(self.script.reading)
        for variable in sorted(self.unbound - self.lists.keys()):
            self.script.add_table(self.script.name(variable), [DraftRow([escape(f"[{variable}]")])])

    def is_number(self, piece: str, depth: int = 0) -> bool:
        """Whether a text, or a pair of brackets or braces, always gives a number."""
        inside = piece[1:-1].strip()
        if depth > _MOST_STEPS_TO_A_NUMBER or piece[:1] not in ("[", "{"):
            return piece.isdecimal()
        if piece[0] == "{":
            options = [option.partition("^")[0] for option in scripts.split_outside(inside, r"\|")]
            return all(re.fullmatch(r"-?\d+(--?\d+)?", option.strip()) for option in options)
        code = re.sub(rf"^{_NAME} *=(?!=) *|\.(selectOne|evaluateItem)\b", "", split_code(inside, ",")[-1].strip())
        if re.match(r"dice\(|Math\.|\d|[\w. ()]+[-*/%]|[\w. ()]+\+ *\d", code):
            return True
        node = self.nodes.get(self.aliases.get(code, code))
        if code in self.variables:
            texts = [value if value.startswith("{") else f"[{value}]" for value in self.values[code]]
        elif node:
            texts = [item.name for item in node.items] if node.value is None else [node.value]
        else:
            texts = [code] if code.startswith("{") else []
        return bool(texts) and all(self.is_number(text, depth + 1) for text in texts[:_MOST_STEPS_TO_A_NUMBER])

    def column(self, theirs: str) -> str:
        name = name_of(re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", theirs))
        return f"own-{name}" if name in schema.load("row")["properties"] else name

    def block(self, code: str) -> str:
        """Statements with commas between them, of which only the last is shown."""
        if len(code) > _LONGEST:
            raise UnsupportedError(_JAVASCRIPT)
        statements = [statement.strip() for statement in split_code(code, ",")]
        said, bound = [], set()
        for position, statement in enumerate(statements, 1):
            is_shown = position == len(statements)
            assignment = _ASSIGNMENT.fullmatch(statement)
            if not assignment:
                said.append(self._value(statement) if is_shown else self.script.unseen(self._value(statement)))
            elif assignment[1] in self.aliases:
                item = self._value(assignment[2])  # even unseen, this notes a list that is to be dealt
                said.append(item if is_shown else "")
            else:
                name, value = self.script.name(assignment[1]), self._value(assignment[2])
                bound.add(assignment[1])
                said.append(scripts.remembered(name, value, is_shown))
        self.unbound -= bound
        return "".join(said)

    def _value(self, code: str) -> str:
        code = code.strip()
        if string := STRING.fullmatch(code):
            return self.text(string[1] or string[2] or "", True)
        if len(branches := split_code(code, r"\?", 1)) == 2 and len(texts := split_code(branches[1], ":", 1)) == 2:
            return self._if(branches[0], *texts)
        if long_form := re.fullmatch(r"if *\((.+?)\) *\{(.*?)\}(?: *else *(?:\{(.*)\}|(if.*)))?", code):
            return self._if(long_form[1], long_form[2], long_form[3] or long_form[4] or '""')
        if code.isdecimal():
            return code
        if code.startswith("{") and code.endswith("}"):
            return self.text(code, True)
        if several := _SEVERAL.fullmatch(code):
            return self._several(several)
        if every := _EVERY.fullmatch(code):
            return self._every(every[1], every[2])
        if len(fallbacks := split_code(code, r"\|\|")) > 1:
            return self.script.first_that_says_something([self._value(fallback) for fallback in fallbacks])
        if dice := _DICE.fullmatch(code):
            return f"<{_checked_sum(dice[1])}>"
        if by_name := re.fullmatch(rf"({_NAME}(?:\.{_NAME})*)\[({_NAME})(?:\.\w+)?\]((?:\.\w+)*)", code):
            return self._sublist_named(*by_name.groups())
        if re.fullmatch(rf"{_NAME}(\.{_NAME})*", code):
            return scripts.tag_for(*self._path(code))
        if len(parts := split_code(code, r"\+")) > 1 and any(STRING.fullmatch(part.strip()) for part in parts):
            return "".join(map(self._value, parts))
        return f"<{self._sum(code)}>"

    def _if(self, condition: str, then: str, otherwise: str) -> str:
        self.script.go_deeper()
        try:
            return f"<if {self._condition(condition)} then {self._value(then)}|{self._value(otherwise)}>"
        finally:
            self.script.depth -= 1

    def _path(self, code: str) -> tuple[str, list[str]]:
        """The table or remembered name that a dotted path starts with, and the columns and forms after it."""
        path, *steps = code.split(".")
        if path == "this" and steps and f"{self.this}.{steps[0]}" in self.lists:
            path = self.this
        path = self.aliases.get(path, path)
        if path not in self.lists and path not in self.variables:
            raise UnsupportedError(f"there is no list called '{path}'")
        while steps and f"{path}.{steps[0]}" in self.lists and path not in self.variables:
            path += f".{steps.pop(0)}"
        if "consumableList" in steps:
            self.script.deck(self.script.name(path), is_a_copy=False)
        name = self.script.name(path)
        forms: list[str] = []
        for step in steps:
            if step == "singularForm":
                name = self._singular(path, forms)
            elif step in _FORMS:
                forms.append(_FORMS[step])
            elif any(step in names for key, names in self.lists.items() if "." in key):
                forms.append(self.column(step))
            elif step not in _NO_CHANGE:
                raise UnsupportedError(f"Rollbook has nothing like '.{step}'")
        return name, forms

    def _singular(self, path: str, forms: list[str]) -> str:
        """A table of a list's items in the singular. Our tags have no such form, so they are worked out now."""
        items = self.nodes[path].items if path in self.nodes and path not in self.variables else []
        if forms or not items or any(item.children or re.search(r"[\[{^<\\]", item.text) for item in items):
            self.script.report("'.singularForm' was left out: it is carried over only for a list of plain words.")
            return self.script.name(path)
        if path not in self.singulars:
            from inflex import Noun

            self.singulars[path] = self.script.name(f"{path} singular ")
            words = [escape(Noun(item.name).singular()) for item in items]
            self.script.add_helper(self.singulars[path], words, self.nodes[path].line)
        return self.singulars[path]

    def _several(self, found: re.Match[str]) -> str:
        name, forms = self._path(found[1] + found[4])
        counts = [count.strip() for count in found[3].split(",")]
        string = STRING.fullmatch((found[5] or '""').strip())
        if not string or not all(counts):
            raise UnsupportedError(_JAVASCRIPT)
        between = self.text(string[1] or string[2] or "", True)
        if len(counts) == 2 and all(count.isdecimal() and len(count) < 5 for count in counts):
            how_many = scripts.dice_between(*map(int, counts))
        elif len(counts) == 1:
            how_many = self._count(counts[0])
        else:
            raise UnsupportedError(_JAVASCRIPT)
        if found[2] == "Many":
            return self.script.repeated(scripts.tag_for(name, forms), how_many, between)
        if len(counts) == 1 and not how_many.isdecimal():
            how_many = f"({how_many})"
        if "\n" not in between:
            self.script.report(f"The items of '{found[1]}' are joined as in 'x, y and z'.")
        else:
            forms.append("lines")
        return f"<{how_many} of {'.'.join([name, *forms])}>"

    def _every(self, path: str, joiner: str) -> str:
        """`steps.joinItems(" ")`: all of a list's items, in order."""
        node = self.nodes.get(self.this if path == "this" else path)
        string = STRING.fullmatch(joiner.strip())
        if not node or not string or any(item.children or "joinItems" in item.text for item in node.items):
            raise UnsupportedError(_JAVASCRIPT)
        between = self.text(string[1] or string[2] or "", True)
        items = (script_html.without_tags(item.name, self.script.report, line_break=r"\n") for item in node.items)
        return between.join(self.text(item, True) for item in items)

    def _count(self, code: str) -> str:
        dice = _DICE.fullmatch(code)
        return _checked_sum(dice[1]) if dice else self._sum(code)

    def _sublist_named(self, path: str, variable: str, steps: str) -> str:
        """`names[gender]`: the list under `names` that is called what `gender` says."""
        if not self.lists.get(path) or variable not in self.variables:
            raise UnsupportedError(_JAVASCRIPT)
        cases = [
            (name, scripts.tag_for(*self._path(f"{path}.{name}{steps}")))
            for name in self.lists[path]
            if re.fullmatch(_NAME, name)
        ]
        if len(cases) < len(self.lists[path]):
            raise UnsupportedError("some of its lists have more than one word for a name")
        return "".join(f'<if {self.script.name(variable)} is "{name}" then {tag}>' for name, tag in cases)

    def _sum(self, code: str) -> str:
        def ours(found: re.Match[str]) -> str:
            name, forms = self._path(found[0])
            return f" {'.'.join([name, *forms])} "

        code = code.replace("Math.floor", "")
        if not re.fullmatch(r"[\w$. ()+*%-]+", code) or re.search(r"\w\(|\d\.\d", code):
            raise UnsupportedError(_JAVASCRIPT)
        return _checked_sum(scripts.spaced_sum(re.sub(rf"{_NAME}(\.{_NAME})*", ours, code).replace("%", " mod ")))

    def odds(self, code: str) -> tuple[float, str]:
        """The weight of an item such as `rain ^[(season == 2) * 8]`, and the condition on which it can come."""
        for pattern in _WEIGHED_CONDITIONS:
            if found := re.fullmatch(pattern, code.strip()):
                return int(found["weight"]), self._condition(found["test"])
        return 1, self._condition(code)

    def _condition(self, code: str) -> str:
        groups = [" and ".join(map(self._comparison, split_code(group, "&&"))) for group in split_code(code, r"\|\|")]
        return " or ".join(groups)

    def _comparison(self, code: str) -> str:
        found = re.fullmatch(r"(.+?)(==|!=|<=|>=|<|>)=?(.+)", code.strip())
        if not found:
            raise UnsupportedError(_JAVASCRIPT)
        string = STRING.fullmatch(found[3].strip())
        words = (string[1] or string[2] or "") if string else ""
        if re.search(r'[<>|"\\]', words) or (string and found[2] not in ("==", "!=")):
            raise UnsupportedError(_JAVASCRIPT)
        right = f'"{words}"' if string else self._sum(found[3])
        return f"{self._sum(found[1])} {RELATIONS[found[2]]} {right}"


def _checked_sum(typed: str) -> str:
    try:
        parse_sum(typed)
    except RollbookError:
        raise UnsupportedError(_JAVASCRIPT) from None
    return typed
