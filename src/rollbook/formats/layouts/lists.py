"""Reading a list as a table, and the clues as to whether it is one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook.formats.blocks import Line, ListBlock
from rollbook.formats.layouts import dice, numbered
from rollbook.formats.layouts.grid import Grid, Surroundings
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.leads import lead_of
from rollbook.formats.model import Draft, DraftRow

_ABOUT_STEPS = re.compile(
    r"\b(steps?|how to|instructions?|procedures?|contents|in order|order of|sequence|creation|creating|set ?up|install\w*"
    r"|usage|rules|principles|tips|guidelines|advice|summary|overview|phases?|checklist|references|credits"
    r"|licen[cs]es?|terms|copyright|legal|changelog|footnotes|bibliography)\b",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    r"(roll|choose|pick|select|determine|decide|record|write|add|note|check|read|open|click|draw|describe|ask|make|set"
    r"|use|repeat|calculate|compare|apply|place|resolve|declare|then|first|next|finally)\b",
    re.IGNORECASE,
)
_LEGAL = re.compile(
    r"(?i)\b(licen[cs]e[ds]?|copyright|warrant(y|ies)|trademarks?|hereby|sublicen[cs]e|open game content)\b"
)
_LONG_ITEM = 60
_LEADS_IN = ("...", "…", ":")
NOT_TABLES = -3.0


def proposals(block: ListBlock, surroundings: Surroundings, carries_on: bool) -> Iterator[Proposal]:
    """It `carries_on` if its first number follows the last one of the table before it."""
    leads = [lead for item in block.items if (lead := lead_of(item.text)) and lead.rest]
    has_own_numbers = block.start is None and len(leads) == len(block.items) > 1
    if has_own_numbers:
        lines = [Line(item.line, [lead.numbers, lead.rest]) for item, lead in zip(block.items, leads, strict=True)]
        for proposal in numbered.proposals(Grid(lines, surroundings)):
            proposal.numbers.update(item.text for item in block.items)
            yield proposal
    texts = [item.text for item in block.items]
    if block.is_bare and first_is_a_title(texts, surroundings.title):
        texts = texts[1:]  # which is then reported as left out
    is_counted = has_own_numbers and [lead.span[0] for lead in leads] == list(range(1, len(leads) + 1))
    faces = () if is_counted else _faces_named(surroundings, len(texts))
    if block.start is not None or faces:
        start = 1 if block.start is None else block.start
        numbers = faces if faces and start == 1 else range(start, start + len(texts))
        rows = [DraftRow([text], (number, number)) for text, number in zip(texts, numbers, strict=True)]
        proposal = Proposal("rows", [_draft(block, rows, surroundings)])
        judge_numbered(proposal, surroundings, carries_on)
        if block.is_navigation and not (carries_on or surroundings.is_linked):
            proposal.clue(-2.6, "it is a list of links")
        yield proposal
    proposal = Proposal("plain", [_draft(block, [DraftRow([text]) for text in texts], surroundings)])
    if surroundings.is_linked:
        proposal.clue(0.6, "it has an id")
    elif block.is_bare and (kind := _other_kind_of_text(texts)):
        proposal.clue(NOT_TABLES, f"it reads as {kind}")
    elif block.start is not None:
        proposal.clue(-2, "it is numbered")
    else:
        proposal.clue(-0.01, "no die is named for it")
    yield proposal


def _draft(block: ListBlock, rows: list[DraftRow], surroundings: Surroundings) -> Draft:
    return Draft(surroundings.title, rows, block.line, headings=surroundings.titles[1:])


def _faces_named(surroundings: Surroundings, count: int) -> Sequence[int]:
    """The faces of a die with so many, if a title names one, or the words before the list say to roll one."""
    told_to_roll = re.findall(
        r"(?i)(?:\broll|\bthrow|\btable\b|\brandom|\(|^(?=\d*d\d+\W*$))[^.!?]{0,80}", surroundings.prose
    )
    named = [die for text in (*surroundings.titles, *told_to_roll) for die in dice.dice_in(text)]
    every = (dice.faces_of(die) for die in named[:6])
    return next((faces.values for faces in every if faces and len(faces.values) == count), ())


def first_is_a_title(texts: Sequence[str], title: str) -> bool:
    """Whether a list's first line is unlike the rest: the words of its title, a lead-in, or in lower case among capitals."""
    first, others = texts[0], texts[1:200]
    if others and first.endswith(_LEADS_IN) and not any(text.endswith(_LEADS_IN) for text in others):
        return True
    if len(others) < 4 or len(first) > 40:
        return False
    words = {word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", first.lower())}
    in_the_title = {word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", title.lower())}
    is_alone_in_lower_case = first.islower() and " " not in first and not any(text[:1].islower() for text in others)
    return is_alone_in_lower_case or bool(words and words == in_the_title)


def is_a_licence(texts: Sequence[str]) -> bool:
    return len([text for text in texts[:50] if _LEGAL.search(text)]) >= max(2, len(texts[:50]) / 3)


def judge_numbered(proposal: Proposal, surroundings: Surroundings, carries_on: bool) -> None:
    """Add the clues as to whether items that are only counted are a table."""
    texts = [row.cells[0] for row in proposal.drafts[0].rows]
    if is_a_licence(texts) and not dice.dice_in(surroundings.title):
        proposal.clue(NOT_TABLES - 2, "it reads as a licence")
    if carries_on or surroundings.is_linked:
        proposal.clue(4, "it carries on a table, or has an id")
        return
    if _faces_named(surroundings, len(texts)):
        proposal.clue(1, "a die that is named has a face for each item")
    elif dice.dice_in(surroundings.title):
        proposal.clue(0.5, "its title names a die")
    elif len(texts) < 3:
        proposal.clue(-1.6, "it is very short, and no die is named for it")
    elif len(texts) not in dice.USUAL[2:] and len(texts) <= 8 and sum(map(len, texts)) > _LONG_ITEM * len(texts):
        proposal.clue(-1.6, "it reads as instructions")
    if len(list(filter(_COMMAND.match, texts))) > 0.4 * len(texts):
        proposal.clue(-1.6, "it reads as instructions")
    if _ABOUT_STEPS.search(f"{surroundings.title} {surroundings.prose[-80:]}"):
        proposal.clue(-1.6, "it reads as instructions")


def _other_kind_of_text(lines: Sequence[str]) -> str:
    """What bare lines are, if they are not results."""
    sample = lines[:200]
    code = [
        line
        for line in sample
        if re.search(r"[{};]$|^(import|def|class|function|var|const|</?\w+)\b.*\W|\w ?= ?\S", line[:200])
    ]
    if len(code) > len(sample) / 2:
        return "a program or its data"
    wrapped = [
        after
        for before, after in pairwise(sample)
        if len(before) > 50 and before[-1] not in '.!?"”' and after[0].islower()
    ]
    has_sentences = any(re.search(r"[a-z][.!?] [A-Z]", line) for line in sample)
    if has_sentences and wrapped and len(wrapped) >= len(sample) / 4:
        return "running prose"
    return "running prose" if len(sample) == 1 and has_sentences else ""
