"""The faults that mutmut's operators can put in a file.

mutmut's own runner passes over constants and decorated functions, and all of the guard's checks are in those. So this
takes only its operators, and applies them everywhere.
"""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider
from mutmut.mutation.mutators import mutation_operators

_CHANGES_OF_CASE = ("string.lower", "string.upper")  # "string.wrap" already changes each of the same strings
# The calls that only say something, and how many of their first arguments are not words.
_MESSAGES = {"refusal": 0, "worded": 0, "did_you_mean": 2, "tell": 1, "abort": 1}
_PROSE = re.compile(r"\w\w [a-z]+\b")


class Mutant(NamedTuple):
    path: str
    lines: range | None  # a test must run one of these to meet it; None for a constant, which any line may read
    operator: str
    module: cst.Module
    original: cst.CSTNode
    changed: cst.CSTNode

    def code(self) -> str:
        return self.module.deep_replace(self.original, self.changed).code

    def diff(self) -> str:
        before, after = self.module.code.splitlines(), self.code().splitlines()
        return "\n".join([self.path, *list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]])


def mutants_of(root: Path, path: str) -> list[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module((root / path).read_text("utf-8")))
    parents, positions = wrapper.resolve(ParentNodeProvider), wrapper.resolve(PositionProvider)
    found = []
    for node in _nodes_that_run(wrapper.module):
        around = [node]
        while around[-1] in parents:
            around.append(parents[around[-1]])
        for node_type, operator, mutate in mutation_operators:
            if isinstance(node, node_type) and operator not in _CHANGES_OF_CASE:
                lines = _lines_of_statement(around, positions)
                changes = [changed for changed in mutate(node) if not _is_wording(around, changed)]
                found += [Mutant(path, lines, operator, wrapper.module, node, changed) for changed in changes]
    return found


def _nodes_that_run(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """All but the types."""
    is_literal_type = isinstance(node, cst.Subscript) and _name_of(node.value) == "Literal"
    if isinstance(node, cst.Annotation) or is_literal_type:
        return
    yield node
    for child in node.children:
        yield from _nodes_that_run(child)


def _name_of(node: cst.CSTNode) -> str:
    if isinstance(node, cst.Attribute):
        return node.attr.value
    return node.value if isinstance(node, cst.Name) else ""


def _is_in_a_function(around: list[cst.CSTNode]) -> bool:
    return any(isinstance(node, cst.FunctionDef) for node in around)


def _lines_of_statement(around: list[cst.CSTNode], positions) -> range | None:
    if not _is_in_a_function(around):
        return None
    place = positions[next(node for node in around if isinstance(node, cst.BaseStatement))]
    return range(place.start.line, place.end.line + 1)


def _is_wording(around: list[cst.CSTNode], changed: cst.CSTNode) -> bool:
    """Whether this changes a phrase in a function, or changes or drops the words that are given to a message."""
    node = around[0]
    if isinstance(node, cst.SimpleString):
        if _PROSE.search(node.value) and _is_in_a_function(around):
            return True
        return any(around[1] is words for call in around[2:3] for words in _words_given_to(call))
    return any(words not in changed.args for words in _words_given_to(node))


def _words_given_to(node: cst.CSTNode) -> list[cst.Arg]:
    if isinstance(node, cst.Call) and _name_of(node.func) in _MESSAGES:
        return list(node.args[_MESSAGES[_name_of(node.func)] :][:2])
    return []
