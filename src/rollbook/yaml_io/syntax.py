"""Explaining a YAML syntax error, and patching its line so that the rest of the file can be checked too."""

import re

import yaml

from rollbook.errors import clip
from rollbook.yaml_io.nodes import YamlFile
from rollbook.yaml_io.write import quoted

_LEAD = re.compile(r"\s*(?:- +(?:(?:text|effect): +)?|[\w+.–-][\w +.–-]*: +)?")
_LOOK_BACK = 200
LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader  # a browser has only the slower one


def quote_it(text: str) -> str:
    return f"Put the text in single quotes: {quoted(clip(text, 100))}"


def value_of(line: str) -> tuple[int, str]:
    """Where the text after a line's dash or key starts, and that text."""
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    return start, line[start:].rstrip()


class LinePatcher:
    """Reports each syntax error against the line that caused it, and changes `lines` to get past it."""

    def __init__(self, file: YamlFile, lines: list[str]) -> None:
        self.file = file
        self.lines = lines
        self._last_patched = -2  # the index of the line, or far from any

    def patch(self, error: yaml.MarkedYAMLError) -> None:
        lines = self.lines
        last_filled = max(index for index, line in enumerate(lines) if line.strip())
        noticed = min(error.problem_mark.line if error.problem_mark else 0, last_filled)
        began = min(error.context_mark.line, noticed) if error.context_mark else noticed
        context, problem = error.context or "", error.problem or ""
        if _tabbed(lines[noticed]):
            _patch_tabs(self.file, lines)
            return
        suspects = [noticed]
        if "flow" in context or "scanning" in context:
            suspects.insert(0, began)
        recent = range(noticed, max(began, noticed - _LOOK_BACK) - 1, -1)
        suspects += [index for index in recent if _opens_quote(lines[index])]
        culprit = next((index for index in suspects if not _stands_alone(lines[index])), None)
        if culprit is not None and self._quote_value(culprit, problem):
            return
        culprit = began if "simple key" in context else noticed
        above = max(
            (index for index in range(max(0, culprit - _LOOK_BACK), culprit) if lines[index].strip()), default=0
        )
        if "mapping values" in problem and re.fullmatch(r"\s*\w[\w -]*", lines[above]):
            culprit = above
        self._patch_layout(culprit)

    def _quote_value(self, index: int, problem: str) -> bool:
        start, value = value_of(self.lines[index])
        if not value or re.fullmatch(r"'([^']|'')*'", value):
            return False
        self.file.report((index + 1, start + 1), *_explain(value, problem))
        self.lines[index] = self.lines[index][:start] + quoted(value)
        self._last_patched = index
        return True

    def _patch_layout(self, index: int) -> None:
        line, report = self.lines[index], self.file.report
        at = (index + 1, len(line) - len(line.lstrip()) + 1)
        self.lines[index] = ""
        if re.match(r"\s*-\S", line):
            report(at, "This row has no space after its dash.", "Start the row with a dash and a space.")
            self.lines[index] = line.replace("-", "- ", 1)
        elif not line.lstrip().startswith("- ") and not re.search(r":(\s|$)", line):
            hint = "Start a row with '- '. End a name with ':', and put a space after the colon."
            report(at, "This line is neither a row nor a 'name: value' line.", hint)
        elif self._last_patched not in (index - 1, index):  # or it only follows from the mistake before it
            hint = "Indent it with the same number of spaces as the lines it belongs with."
            report(at, "This line does not line up with those above it.", hint)
        self._last_patched = index


def _tabbed(line: str) -> bool:
    return bool(re.match(r" *(-)?\t", line))


def _patch_tabs(file: YamlFile, lines: list[str]) -> None:
    above = ""
    for index, line in enumerate(lines):
        if _tabbed(line):
            body = line.lstrip().replace("-\t", "- ", 1)
            indent = len(line[: len(line) - len(line.lstrip())].replace("\t", "  "))
            if body.startswith("-"):
                indent = len(above) - len(above.lstrip()) + (0 if above.lstrip().startswith("-") else 2)
            if body:
                at = (index + 1, line.index("\t") + 1)
                file.report(at, "This line is indented with a tab.", "Use spaces instead: two for each step in.")
            lines[index] = " " * indent + body
        above = lines[index] if lines[index].strip() else above


def _opens_quote(line: str) -> bool:
    return value_of(line)[1].startswith(("'", '"'))


def _stands_alone(line: str) -> bool:
    try:
        for _ in zip(range(1000), yaml.parse(line.strip(), LOADER), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True


def _explain(value: str, problem: str) -> tuple[str, str]:
    first = value[0]
    if "escape" in problem:
        return "A backslash has a meaning of its own between double quotes.", quote_it(value.strip('"'))
    if first == "'" and value.endswith("'") and len(value) > 1:
        return (
            "An apostrophe ends these single quotes early.",
            f"Type it twice inside quotes: {quoted(clip(value[1:-1]))}",
        )
    if first in "'\"":
        return "This text starts with a quote mark, so YAML expects it to end at the matching one.", quote_it(value)
    if first in "[{":
        closer = "]" if first == "[" else "}"
        hint = f"Close it with '{closer}', and quote any text inside that holds punctuation. If it is all one text, "
        return (
            f"YAML reads '{first}' as the start of a list, and cannot read this one.",
            hint + "quote the whole of it.",
        )
    if first in "*&!%@`|>,?]}-":
        return f"YAML gives a meaning of its own to '{first}' at the start of a text.", quote_it(value)
    return "This text holds a colon, which YAML reads as the end of a name.", quote_it(value)
