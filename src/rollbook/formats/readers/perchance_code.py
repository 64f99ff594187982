"""What stands between Perchance's square brackets. It is JavaScript: the usual phrases are translated, and none is run."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError
from rollbook.formats.model import DraftRow
from rollbook.formats.naming import name_of
from rollbook.formats.readers import scripts
from rollbook.formats.readers.scripts import RELATIONS, Script, UnsupportedError
from rollbook.language.tags import escape
from rollbook.yaml_io import schema

if TYPE_CHECKING:
    from rollbook.formats.readers.perchance import Node

_NAME = r"[A-Za-z_$][\w$]*"
_ASSIGNMENT = re.compile(rf"({_NAME}) *=(?![=>]) *(.+)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"|\'((?:[^\'\\]|\\.)*)\'')
_FORMS = {
    "pluralForm": "plural",
    "pastTense": "past",
    "titleCase": "title",
    "sentenceCase": "capital",
    "upperCase": "upper",
    "lowerCase": "lower",
}
_NO_CHANGE = ("selectOne", "evaluateItem", "consumableList", "getName", "singularForm")
_SEVERAL = re.compile(r"(.+)\.select(Many|Unique)\(([^()]*)\)((?:\.\w+)*?)(?:\.joinItems\((.*)\))?")
_JAVASCRIPT = "it is JavaScript, which Rollbook never runs"
_MOST_WRITTEN_OUT = 12
_LONGEST = 2000


class Code:
    """`text` translates a text that stands inside the code."""

    def __init__(self, script: Script, text: Callable[[str, bool], str]) -> None:
        self.script = script
        self.text = text
        self.lists: dict[str, list[str]] = {}  # by path: the names under it
        self.variables: set[str] = set()
        self.aliases: dict[str, str] = {}  # variables that stand for a whole list, and not one item
        self.properties_used: set[str] = set()
        self.dealt: set[str] = set()
        self.unbound: set[str] = set()  # variables that are read, but whose own code could not be translated

    def find_variables(self, nodes: Mapping[str, "Node"]) -> None:
        texts = [child.value or child.text for node in nodes.values() for child in (node, *node.children)]
        code = [piece for text in texts for piece in scripts.pieces(text, "[") if piece.startswith("[")]
        for name, value in re.findall(rf"[\[,] *({_NAME}) *=(?![=>]) *([^,\]]*)", "\n".join(code)):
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
        for draft in self.script.reading.drafts:
            if draft.title in self.dealt:
                draft.repeats = False
        for variable in sorted(self.unbound - self.lists.keys()):
            self.script.add_table(self.script.name(variable), [DraftRow([escape(f"[{variable}]")])])

    def column(self, theirs: str) -> str:
        name = name_of(re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", theirs))
        return f"own-{name}" if name in schema.load("row")["properties"] else name

    def block(self, code: str) -> str:
        """Statements with commas between them, of which only the last is shown."""
        if len(code) > _LONGEST:
            raise UnsupportedError(_JAVASCRIPT)
        statements = [statement.strip() for statement in _split(code, ",")]
        said, bound = [], set()
        for position, statement in enumerate(statements, 1):
            is_shown = position == len(statements)
            assignment = _ASSIGNMENT.fullmatch(statement)
            if not assignment:
                said.append(self._value(statement) if is_shown else "")
            elif assignment[1] in self.aliases:
                item = self._value(assignment[2])  # even unseen, this notes a list that is to be dealt
                said.append(item if is_shown else "")
            else:
                name, value = self.script.name(assignment[1]), self._value(assignment[2])
                bound.add(assignment[1])
                if is_shown and re.fullmatch(r"<[\w-]+>", value):
                    said.append(f"{value[:-1]} as {name}>")
                else:
                    said.append(f"<let {name} be {value}><{name}>" if is_shown else f"<let {name} be {value}>")
        self.unbound -= bound
        return "".join(said)

    def _value(self, code: str) -> str:
        code = code.strip()
        if string := _STRING.fullmatch(code):
            return self.text(string[1] or string[2] or "", True)
        if len(branches := _split(code, r"\?", 1)) == 2 and len(texts := _split(branches[1], ":", 1)) == 2:
            return self._if(branches[0], *texts)
        if long_form := re.fullmatch(r"if *\((.+?)\) *\{(.*?)\}(?: *else *(?:\{(.*)\}|(if.*)))?", code):
            return self._if(long_form[1], long_form[2], long_form[3] or long_form[4] or '""')
        if code.startswith("{") and code.endswith("}"):
            return self.text(code, True)
        if several := _SEVERAL.fullmatch(code):
            return self._several(several)
        if dice := re.fullmatch(r"dice\(\s*[\"']([^\"']*)[\"']\s*\)", code):
            return f"<{_checked_sum(dice[1])}>"
        if by_name := re.fullmatch(rf"({_NAME}(?:\.{_NAME})*)\[({_NAME})(?:\.\w+)?\]((?:\.\w+)*)", code):
            return self._sublist_named(*by_name.groups())
        if re.fullmatch(rf"{_NAME}(\.{_NAME})*", code):
            return scripts.tag_for(*self._path(code))
        if len(parts := _split(code, r"\+")) > 1 and any(_STRING.fullmatch(part.strip()) for part in parts):
            return "".join(map(self._value, parts))
        return f"<{self._sum(code)}>"

    def _if(self, condition: str, then: str, otherwise: str) -> str:
        self.script.go_deeper()
        try:
            return f"<if {self.condition(condition)} then {self._value(then)}|{self._value(otherwise)}>"
        finally:
            self.script.depth -= 1

    def _path(self, code: str) -> tuple[str, list[str]]:
        """The table or remembered name that a dotted path starts with, and the columns and forms after it."""
        path, *steps = code.split(".")
        path = self.aliases.get(path, path)
        if path not in self.lists and path not in self.variables:
            raise UnsupportedError(f"there is no list called '{path}'")
        while steps and f"{path}.{steps[0]}" in self.lists and path not in self.variables:
            path += f".{steps.pop(0)}"
        if "consumableList" in steps:
            self.dealt.add(self.script.name(path))
        forms = []
        for step in steps:
            if step in _FORMS:
                forms.append(_FORMS[step])
            elif any(step in names for key, names in self.lists.items() if "." in key):
                forms.append(self.column(step))
            elif step not in _NO_CHANGE:
                raise UnsupportedError(f"Rollbook has nothing like '.{step}'")
        return self.script.name(path), forms

    def _several(self, found: re.Match[str]) -> str:
        name, forms = self._path(found[1] + found[4])
        counts = [count.strip() for count in found[3].split(",")]
        string = _STRING.fullmatch((found[5] or '""').strip())
        if not string or not all(counts):
            raise UnsupportedError(_JAVASCRIPT)
        between = self.text(string[1] or string[2] or "", True)
        if found[2] == "Many" and all(
            count.isdecimal() and len(count) < 3 and int(count) <= _MOST_WRITTEN_OUT for count in counts
        ):
            sizes = range(int(min(counts, key=int)), int(max(counts, key=int)) + 1)
            options = [between.join([scripts.tag_for(name, forms)] * size) for size in sizes]
            return self.script.choice(options, [1] * len(options))
        if len(counts) == 2 and all(count.isdecimal() and len(count) < 5 for count in counts):
            how_many = scripts.dice_between(*map(int, counts))
        else:
            how_many = counts[0] if counts[0].isdecimal() else f"({self._sum(counts[0])})"
        if "\n" not in between:
            self.script.report(f"The items of '{found[1]}' are all different, and are joined as in 'x, y and z'.")
        else:
            forms.append("lines")
        return f"<{how_many} of {'.'.join([name, *forms])}>"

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
        return _checked_sum(" ".join(re.sub(rf"{_NAME}(\.{_NAME})*", ours, code).replace("%", " mod ").split()))

    def condition(self, code: str) -> str:
        groups = [" and ".join(map(self._comparison, _split(group, "&&"))) for group in _split(code, r"\|\|")]
        return " or ".join(groups)

    def _comparison(self, code: str) -> str:
        found = re.fullmatch(r"(.+?)(==|!=|<=|>=|<|>)=?(.+)", code.strip())
        if not found:
            raise UnsupportedError(_JAVASCRIPT)
        string = _STRING.fullmatch(found[3].strip())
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


def _split(code: str, separator: str, most: int = 0) -> list[str]:
    """Code split at a pattern, outside its strings and brackets."""
    masked = _STRING.sub(lambda found: "_" * len(found[0]), code)
    masked = "".join(
        "_" * len(piece) if piece[:1] in ("[", "{", "(") else piece for piece in scripts.pieces(masked, "[{(")
    )
    cuts = list(re.finditer(separator, masked))[: most or None]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(code)]
    return [code[start:end] for start, end in zip(starts, ends, strict=True)]
