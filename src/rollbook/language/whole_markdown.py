"""A Markdown parser that drops no words, as markdown-it's own does from deep lists and long rows."""

from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine

_DEEPEST = 32  # a list counts two, and a quotation one. Deeper ones are shown as they are typed
_ENDS_THESE = ["paragraph", "reference", "blockquote"]

BlockRule = Callable[[StateBlock, int, int, bool], bool]


def _only_when_shallow(rule: BlockRule) -> BlockRule:
    """markdown-it's own limit on depth drops whatever lies past it."""
    return lambda state, start, end, silent: (silent or state.level < _DEEPEST) and rule(state, start, end, silent)


def _table_with_every_cell(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it drops the cells of a row that has more than the header. Here they join its last one."""
    first = len(state.tokens)
    if not rules_block.table(state, start, end, silent):
        return False
    cells = []
    for token in state.tokens[first:]:
        if token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and cells[-1].map:
            typed = escapedSplit(getLine(state, cells[-1].map[0]).strip().removeprefix("|"))
            extra = [cell.strip() for cell in typed[len(cells) :] if cell.strip()]
            cells[-1].content = " | ".join([cells[-1].content, *extra])
            cells = []
    return True


def parser() -> MarkdownIt:
    """A new one, with tables and without HTML."""
    made = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 2 * _DEEPEST}).enable("table")
    rules = made.block.ruler
    rules.at("list", _only_when_shallow(rules_block.list_block), {"alt": _ENDS_THESE})
    rules.at("blockquote", _only_when_shallow(rules_block.blockquote), {"alt": [*_ENDS_THESE, "list"]})
    rules.at("table", _table_with_every_cell, {"alt": ["paragraph", "reference"]})
    return made
