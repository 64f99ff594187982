"""Going through a document's blocks, and taking the tables among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rollbook.errors import clip, did_you_mean, refusal, worded
from rollbook.formats.blocks import MAX_COLUMNS, Block, Document, GridBlock, Heading, Line, ListBlock, Prose
from rollbook.formats.layouts import (
    dice,
    grouped,
    headers,
    lists,
    loose_lists,
    numbered,
    numbering,
    score,
    two_dice,
    unnumbered,
)
from rollbook.formats.layouts.doubts import Doubter, of_its_reader
from rollbook.formats.layouts.grid import Grid, Surroundings
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.model import LINK_MARK, Candidate, Draft, DraftRow, Reading, without_marks
from rollbook.formats.overrules import NO_WEIGHTS, Overrule, Overrules
from rollbook.language.english import label

_PROSE_KEPT = 400
_FEWEST_ITEMS_TO_MENTION = 3


class _Taken(NamedTuple):
    """A table that has yet to be given its die."""

    draft: Draft
    mentioned_dice: list[str]
    told_die: str
    candidate: int


class TableFinder:
    """Adds one file's tables to its `reading`. Its grids and lists are numbered from `first_number`."""

    def __init__(self, reading: Reading, file_title: str, overrules: Overrules, first_number: int) -> None:
        self.reading = reading
        self.file_title = file_title
        self.overrules = overrules
        self.first_number = first_number
        self.only_tables = False
        self.headings: list[Heading] = []
        self.prose: list[Prose] = []  # since the last heading or table
        self.introductions: dict[int, str] = {}  # by level: the last prose under each heading above this one
        self.unused_heading: Heading | None = None
        self.generator: Draft | None = None  # made of the prose under the latest heading, if that rolls tables
        self.to_number: list[_Taken] = []

    def find(self, document: Document) -> None:
        self.only_tables = document.only_tables
        self._blocks(list(loose_lists.among(document.blocks)) if self.only_tables else document.blocks)
        self._report_loose_text()
        for taken in self.to_number:
            numbering.number(self.reading, *taken)

    def _blocks(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            if isinstance(block, Heading):
                self._heading(block)
            elif isinstance(block, Prose):
                self._prose(block)
            elif not self._candidate(block) and isinstance(block, ListBlock):
                self._blocks(block.inner)

    def _heading(self, heading: Heading) -> None:
        level = self.headings[-1].level if self.headings else 0
        self.introductions = {above: words for above, words in self.introductions.items() if above < heading.level}
        if self.prose and 0 < level < heading.level:
            self.introductions[level] = without_marks(self.prose[-1].text)[-_PROSE_KEPT:]
        if heading.level > level:
            self.unused_heading = None  # it stands over this one
        self._report_loose_text()
        heading = heading._replace(text=without_marks(heading.text))
        self.headings = [*(above for above in self.headings if above.level < heading.level), heading]
        self.unused_heading, self.generator = heading, None

    def _prose(self, prose: Prose) -> None:
        """Words that roll other tables are a generator. A lone link is only a button for rolling one."""
        if not LINK_MARK.search(prose.text):
            self.prose.append(prose)
        elif self.generator:
            self.generator.rows = [DraftRow([f"{self.generator.rows[0].cells[0]}\n\n{prose.text}"])]
        elif len(LINK_MARK.findall(prose.text)) > 1 or len(LINK_MARK.sub("", prose.text).split()) > 3:
            titles = self._surroundings().titles
            self.generator = Draft(
                titles[0], [DraftRow([prose.text])], prose.line, headings=titles[1:], is_generator=True
            )
            self.reading.drafts.append(self.generator)

    def _report_loose_text(self) -> None:
        """In a file that should be nothing but tables, say which words are in none."""
        loose: list[Heading | Prose] = [self.unused_heading, *self.prose] if self.unused_heading else [*self.prose]
        for block in loose if self.only_tables else ():
            if block.line and dice.without_dice(block.text):
                self.reading.note(block.line, f"Not part of a table: {clip(block.text)}")
        self.prose, self.unused_heading = [], None

    def _surroundings(self, is_linked: bool = False) -> Surroundings:
        titles = [*(heading.text for heading in reversed(self.headings) if heading.text), self.file_title]
        before = self.prose if self.only_tables else self.prose[-1:]
        prose = without_marks(" ".join(block.text for block in before))[-_PROSE_KEPT:]
        return Surroundings(titles, prose, " ".join(self.introductions.values()), is_linked)

    def _candidate(self, block: GridBlock | ListBlock) -> bool:
        """Choose a reading for a grid or list, and take it if it is a table. Gives whether it was taken."""
        surroundings = self._surroundings(bool(block.key))
        lines, proposals = self._proposals(block, surroundings)
        if not proposals:
            return False
        number = self.first_number + len(self.reading.candidates)
        guess = score.best(proposals, lines, surroundings)
        place = self.reading.place_at(block.line)
        told = self.overrules.of(
            number, dice.without_dice(surroundings.title), *filter(None, [guess.drafts[0].label, place])
        )
        chosen = max(self._allowed(proposals, told, block.line), key=lambda proposal: proposal.score)
        why_not = self._why_not(block, chosen, told)
        if (
            why_not
            and why_not == chosen.weakness
            and (numbered_too := [found for found in proposals if found.layout == "rows"])
        ):
            why_not = numbered_too[0].weakness  # it says more than that a plain reading has no die
        if not why_not:
            names_a_die = bool(surroundings.mentioned_dice() or told.take or block.key or self._carries_on(chosen))
            doubter = Doubter(number, chosen, proposals, not self.only_tables, names_a_die)
            _doubt(doubter, lines, is_a_guess=not (told.layout or told.weights))
        drafts = [] if why_not else self._take(block, chosen, lines, surroundings, told, number)
        if drafts:
            drafts[0].doubts += of_its_reader(block.doubts, drafts[0], number, is_wanted=bool(told.take))
        layouts = list(dict.fromkeys(proposal.layout for proposal in proposals))
        weight_columns = [proposal.weight_column for proposal in proposals if proposal.weight_column]
        self.reading.candidates.append(
            Candidate(
                number,
                self.reading.file,
                block.line,
                surroundings.title,
                chosen.layout,
                layouts,
                weight_columns,
                drafts,
                why_not,
                self.reading.page_at(block.line),
                place or str(number),
            )
        )
        is_slight = isinstance(block, ListBlock) and not block.start and len(block.items) < _FEWEST_ITEMS_TO_MENTION
        if why_not and told.take is None and (self.only_tables or not is_slight):
            kind = "list" if isinstance(block, ListBlock) else "table"
            hint = worded(command=f"To take it, add --take {number}.", page="")
            self.reading.note(block.line, f"Skipped the {kind} under '{clip(surroundings.title)}': {why_not}.", hint)
        return not why_not

    def _proposals(
        self, block: GridBlock | ListBlock, surroundings: Surroundings
    ) -> tuple[Sequence[Line], list[Proposal]]:
        if isinstance(block, ListBlock):
            last = self.to_number[-1].draft.rows[-1].span if self.to_number else None
            carries_on = last is not None and block.start == last[1] + 1 and last[1] > 0
            lines = [Line(item.line, [item.text]) for item in block.items]
            return lines, list(lists.proposals(block, surroundings, carries_on)) if lines else []
        grid = Grid(block.lines, surroundings, block.has_header)
        if grid.width > MAX_COLUMNS:
            raise refusal(
                f"This table is over the limit of {MAX_COLUMNS} columns.", "Split it up.", self.reading.file, block.line
            )
        proposals = [*_of_grid(grid), *grouped.proposals(grid, _of_grid)] if grid.lines else []
        for proposal in proposals:
            if self._carries_on(proposal):
                proposal.clue(3.5, "it carries on the table before it")
            elif not self.only_tables and not block.has_header and _is_a_typed_list(proposal):
                lists.judge_numbered(proposal, surroundings, carries_on=False)
        return grid.lines, proposals

    def _carries_on(self, proposal: Proposal) -> bool:
        return bool(self.to_number) and numbering.continues(self.to_number[-1].draft, proposal.drafts[0])

    def _allowed(self, proposals: list[Proposal], told: Overrule, line: int) -> list[Proposal]:
        """The proposals that agree with what the user said. What was said of all blocks applies only where it can."""
        if told.weights.lower() == NO_WEIGHTS:
            proposals = [proposal for proposal in proposals if not proposal.weight_column]
        elif told.weights:
            columns = {proposal.weight_column: proposal for proposal in proposals if proposal.weight_column}
            wanted = (told.weights.casefold(), f"column {told.weights}")
            if found := [proposal for name, proposal in columns.items() if name.casefold() in wanted]:
                return found
            if told.take or self.only_tables:
                hint = did_you_mean(
                    told.weights, columns, f"Its columns of numbers are: {', '.join(columns) or 'none'}."
                )
                raise refusal(
                    f"This has no column of weights called '{clip(told.weights)}'.", hint, self.reading.file, line
                )
        found = [proposal for proposal in proposals if proposal.layout == told.layout]
        if told.layout and not found and (told.take or self.only_tables):
            layouts = ", ".join(dict.fromkeys(proposal.layout for proposal in proposals))
            raise refusal(
                f"This cannot be read as '{told.layout}'.", f"It can be read as: {layouts}.", self.reading.file, line
            )
        return found or [proposal for proposal in proposals if not proposal.is_only_on_offer]

    def _why_not(self, block: GridBlock | ListBlock, chosen: Proposal, told: Overrule) -> str:
        if told.take is not None:
            return "" if told.take else "you said so"
        if isinstance(block, GridBlock) and block.unlikely:
            return block.unlikely
        if self.only_tables:
            return chosen.weakness if any(clue.points == lists.NOT_TABLES for clue in chosen.clues) else ""
        is_told = told.layout == chosen.layout or (told.weights and chosen.weight_column)
        return "" if chosen.score >= score.CONVINCING or is_told else chosen.weakness

    def _take(
        self,
        block: GridBlock | ListBlock,
        chosen: Proposal,
        lines: Sequence[Line],
        surroundings: Surroundings,
        told: Overrule,
        number: int,
    ) -> list[Draft]:
        for line, message in chosen.notes:
            self.reading.note(line, message)
        for line, left_out in groupby(score.unexplained(chosen, lines), key=lambda cell: cell[0]):
            self.reading.note(
                line, f"Left out, as it is in no row: {clip(' '.join(cell for _, cell in left_out), 200)}"
            )
        self._title(chosen.drafts, block.key)
        chosen.drafts[0].key = block.key
        if (
            chosen.layout not in ("rows", "weights", "two-dice", "plain")
            and isinstance(block, GridBlock)
            and len(lines[0].cells) > 1
        ):
            chosen.drafts[0].decisions.append(f"layout '{chosen.layout}'")
        if self.only_tables and self.prose and self.unused_heading:
            words = " ".join(prose.text for prose in self.prose if dice.without_dice(prose.text))
            chosen.drafts[0].description = re.sub(r"(?i)^description: *", "", words) or chosen.drafts[0].description
            self.prose = []
        self.unused_heading = None
        self._report_loose_text()
        taken = []
        for draft in chosen.drafts:
            if self.to_number and numbering.continues(self.to_number[-1].draft, draft):
                if _headers(draft) not in ("", _headers(self.to_number[-1].draft)):
                    self.reading.note(
                        draft.line, f"The rows under '{clip(_headers(draft))}' carry on the table before them."
                    )
                self.to_number[-1].draft.rows += draft.rows
                self.to_number[-1].draft.doubts = draft.doubts  # those of its first part were of too few rows
                taken.append(self.to_number[-1].draft)
            else:
                self.to_number.append(_Taken(draft, surroundings.mentioned_dice(), told.die, number))
                self.reading.drafts.append(draft)
                taken.append(draft)
        return taken

    def _is_under_a_title(self) -> bool:
        """A sheet's name is one, though the table on it has no caption."""
        sheets_name = self.only_tables and any(heading.text and not heading.line for heading in self.headings)
        return bool(sheets_name or (self.headings and self.headings[-1].text))

    def _title(self, drafts: Sequence[Draft], key: str) -> None:
        """A table's own header, or its id, says more than a file's name."""
        for draft in drafts:
            if draft.title != draft.label and not self._is_under_a_title():
                header = draft.label if self.only_tables and not draft.columns else ""
                block_id = key.rpartition("^")[2] if len(drafts) == 1 else ""
                draft.title = label(block_id) or header or draft.title


def _doubt(doubter: Doubter, lines: Sequence[Line], is_a_guess: bool) -> None:
    for draft in doubter.chosen.drafts:
        draft.doubts += doubter.doubts(draft, is_a_guess)
    filled = len([cell for line in lines for cell in line.cells if cell])
    doubter.chosen.drafts[0].doubts += doubter.of_what_is_left_out(
        len(score.unexplained(doubter.chosen, lines)), filled
    )


def _is_a_typed_list(proposal: Proposal) -> bool:
    """Lines whose numbers were typed, and only count them, are judged as a list that was numbered for its author."""
    draft = proposal.drafts[0]
    is_bare = not draft.die_header and not draft.columns
    return proposal.layout == "rows" and is_bare and all(low == high for low, high in draft.spans)


def _headers(draft: Draft) -> str:
    return " ".join(
        filter(None, map(headers.label_of, (dice.without_dice(draft.die_header), draft.label, *draft.columns)))
    )


def _of_grid(grid: Grid) -> Iterator[Proposal]:
    for layouts in (numbered, two_dice, unnumbered):
        yield from (proposal for proposal in layouts.proposals(grid) if all(draft.rows for draft in proposal.drafts))
