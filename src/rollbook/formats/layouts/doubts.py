"""What a reading leaves unexplained. A plain list fits anything, so it has to earn its place too."""

import re
from collections.abc import Callable, Iterator, Sequence

from rollbook.dice.faces import name_faces
from rollbook.errors import clip
from rollbook.formats.layouts import cells, dice, headers, lists, score
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.leads import lead_of
from rollbook.formats.model import Doubt, Draft, Remedy, without_marks

_SAMPLED = 2000
_MOSTLY = 0.6
_HUNDREDS = 200
_ID = re.compile(r"(?=.*\d)[A-Za-z0-9]{12,}|[0-9a-f-]{32,36}|[\w-]+([./_][\w-]+){2,}|https?://\S+")
_TITLE = re.compile(
    r"#+ ?\w.{0,60}|[;:]\w.{0,60}|.{1,60}:|\[[^\[\]]{1,60}\]|[-=*_]{2,}.*[-=*_]{2,}|(?i:table\b.{0,40})"
)
_MARKUP = re.compile(r"[{}]|</?\w+[ >]|\w ?= ?\S|\\\w|^//|[;,]$|\|")
_TAIL = re.compile(r"(?:[,;:|^=\t] ?| x)\d{1,4}%?$")
_A_SENTENCE = 50  # characters
_MOST_LEFT_OUT = 0.25  # of a block's cells


def of_its_reader(doubts: Sequence[Doubt], draft: Draft, number: int, is_wanted: bool) -> list[Doubt]:
    """A block's own doubts. Whether to skip it is asked only once, and not at all if the user has asked for it."""
    is_asked = is_wanted or any(doubt.remedy and doubt.remedy.choice == "skip" for doubt in draft.doubts)
    return [
        Doubt(words, remedy._replace(candidate=number) if remedy else None)
        for words, remedy in doubts
        if not (is_asked and remedy and remedy.choice == "skip")
    ]


class Doubter:
    """For one grid or list, given its number in the import and the readings that were passed over."""

    def __init__(
        self, number: int, chosen: Proposal, others: Sequence[Proposal], is_among_prose: bool, names_a_die: bool
    ) -> None:
        """It `names_a_die` if one is mentioned near it, or the user has said that it is a table."""
        self.number, self.chosen, self.others = number, chosen, others
        self.is_among_prose, self.names_a_die = is_among_prose, names_a_die

    def doubts(self, draft: Draft, is_a_guess: bool) -> Iterator[Doubt]:
        """If the user chose the reading, it is no guess, and only what no reading explains is doubted."""
        texts = [without_marks(row.cells[0]) for row in draft.rows[:_SAMPLED]]
        if _share(texts, _ID.fullmatch) > _MOSTLY:
            yield Doubt(f"Its rows look like ids or addresses, such as '{clip(texts[0], 30)}'.", self._skip())
        if is_a_guess and self.is_among_prose and self.chosen.layout == "cells":
            yield Doubt("Each of its cells was taken as a result, since a die near it has so many faces.", self._skip())
        if draft.spans:
            yield from self._of_a_numbered_table(draft, texts)
        elif is_a_guess:
            yield from self._of_a_list(draft, texts)
            yield from self._of_its_columns(draft)

    def _skip(self) -> Remedy:
        return Remedy("skip", "", "Leave it out", self.number)

    def _layout(self, *wanted: str) -> Remedy | None:
        found = next((layout for layout in wanted if any(other.layout == layout for other in self.others)), "")
        words = {
            "groups": "Make a table of each group",
            "lists": "Make a table of each column",
            "weights": "Read it as one weighted table",
            "plain": "Read it as a plain list",
        }.get(found, "Read them as die numbers")
        return Remedy("layout", found, words, self.number) if found and found != self.chosen.layout else None

    def _of_a_numbered_table(self, draft: Draft, texts: Sequence[str]) -> Iterator[Doubt]:
        if not draft.columns and _share(texts, lambda text: not text) > _MOST_LEFT_OUT:
            yield Doubt("Many of its numbers have no result.", self._skip())
        elif self.is_among_prose and (empty := [row.span for row in draft.rows if row.span and not any(row.cells)]):
            yield Doubt(f"It has no words for {name_faces(empty)}.")
        is_split_range = _share(texts, re.compile(r"[-–]\d+[.:] ").match) > 0.5
        if is_split_range or (
            len(texts) > 2 and _share(texts, _starts_with_die_numbers) > _MOSTLY and _follow_on(texts)
        ):
            yield Doubt(f"Its rows have die numbers of their own, such as '{clip(texts[0], 30)}'.", self._skip())
        if lists.is_a_licence(texts) and not score.stated_dice(draft):
            yield Doubt("It reads as a licence.", self._skip())
        if self.is_among_prose and not self.names_a_die and not _is_a_usual_die(draft):
            yield Doubt(
                "No die is named for it, and its numbers fit no usual one. It may be only a numbered list.",
                self._skip(),
            )
        elif self.is_among_prose and not self.names_a_die and not headers.names_a_roll(draft.die_header):
            is_only_counted = all(low == high for low, high in draft.spans)
            if is_only_counted and _share(texts, lambda text: len(text) > _A_SENTENCE) > 0.5 and len(texts) <= 12:
                yield Doubt("No die is named for it, so it may be only a numbered list.", self._skip())
            elif len(texts) < 4 and len(draft.columns) > 1:
                yield Doubt("No die is named for it, so its numbers may mean something else.", self._skip())
        for name, column in _columns_of(draft):
            if _are_ranges(column):
                yield Doubt(f"Nothing uses the ranges under '{name}'.", self._layout("die-columns", "side-by-side"))

    def _of_a_list(self, draft: Draft, texts: Sequence[str]) -> Iterator[Doubt]:
        numbered = self._layout("rows", "across", "die-columns")
        if _share(texts, lambda text: bool(re.fullmatch(r"[\W\d]*", text))) > _MOSTLY:
            yield Doubt("Its rows are only numbers.", numbered or self._skip())
        elif _share(texts, _starts_with_die_numbers) > 0.3 and _follow_on(texts):
            yield Doubt("Its rows start with what look like die numbers, which nothing uses.", numbered)
        elif _share(texts, _TAIL.search) > _MOSTLY:
            yield Doubt("Its rows end in numbers, which may be weights that nothing uses.")
        elif _share(texts, _MARKUP.search) > 0.3:
            yield Doubt("Its rows hold marks of some program's, or columns that were not split.", self._skip())
        if titles := _titles_among(draft, texts):
            yield Doubt(
                f"Some of its rows look like titles, such as '{clip(titles[0], 40)}'. It may be several tables."
            )
        elif len(texts) >= _HUNDREDS and _are_unlike(texts):
            yield Doubt(f"It is a list of {len(draft.rows):,} unlike lines, which may be no one table.", self._skip())
        elif len(texts) in (21, 51, 101) and len(texts[0]) < sum(map(len, texts)) / len(texts) / 2:
            yield Doubt(f"It has one row more than a round number, so '{clip(texts[0], 40)}' may be its title.")
        elif len(texts) == 1 and len(self.chosen.drafts) == 1:
            yield Doubt("It has only one row.", self._skip())

    def _of_its_columns(self, draft: Draft) -> Iterator[Doubt]:
        if self.chosen.layout == "weights" and not headers.WEIGHT.fullmatch(self.chosen.weight_column):
            if self.chosen.is_weighted_by_a_guess:
                even = Remedy("weights", "none", "Give its rows even odds", self.number)
                yield Doubt("Nothing says that its numbers are weights.", even)
        elif self.chosen.layout == "plain":
            for other in self.others:
                if other.weight_column and not _is_plainly_something_else(other.weight_column):
                    weigh = Remedy("weights", other.weight_name, f"Weight it by '{other.weight_column}'", self.number)
                    yield Doubt(f"Its rows have even odds: '{other.weight_column}' is only a column.", weigh)
                    break
        for name, column in _columns_of(draft):
            if _are_ranges(column):
                yield Doubt(f"Nothing uses the ranges under '{name}'.", self._layout("rows", "die-columns"))
        if self.chosen.is_grouped_by_a_guess and draft is self.chosen.drafts[0]:
            words = "Each run of the first column was made a table, but all may be one."
            yield Doubt(words, self._layout("weights"))
        elif self.chosen.layout in ("plain", "weights") and (groups := self._layout("groups")):
            yield Doubt("One of its columns repeats in runs, so it may be several tables.", groups)
        elif self.chosen.layout == "plain" and _may_be_lists(draft) and (apart := self._layout("lists")):
            yield Doubt("Each line was taken as one result, but each column may be a list of its own.", apart)

    def of_what_is_left_out(self, left_out: int, filled: int) -> Iterator[Doubt]:
        if left_out > max(2, _MOST_LEFT_OUT * filled):
            yield Doubt(f"{left_out:,} of its {filled:,} cells are in no row.", self._layout("plain"))


def _share(texts: Sequence[str], is_so: Callable[[str], object]) -> float:
    return len([text for text in texts if is_so(text[:300])]) / max(1, len(texts))


def _columns_of(draft: Draft) -> Iterator[tuple[str, list[str]]]:
    for position, name in enumerate(draft.columns, 1):
        column = ["".join(row.cells[position : position + 1]) for row in draft.rows[:_SAMPLED]]
        yield name or f"column {position + 1}", column


def _starts_with_die_numbers(text: str) -> bool:
    lead = lead_of(text)
    return bool(lead and lead.rest)


def _follow_on(texts: Sequence[str]) -> bool:
    spans = [lead.span for text in texts if (lead := lead_of(text))]
    return len(spans) > 2 and cells.is_run(sorted(set(spans))) and len(set(spans)) > 2


def _is_a_usual_die(draft: Draft) -> bool:
    if draft.die or headers.names_a_roll(draft.die_header) or any(low < high for low, high in draft.spans):
        return True
    return bool(re.fullmatch(r"\d?d(4|6|8|10|12|20|30|50|66|100|666|[1-9]00|1000)", dice.inferred(draft.spans)))


def _are_ranges(column: Sequence[str]) -> bool:
    filled = [cell for cell in column if not cells.is_blank(cell)]
    spans = [span for cell in filled if (span := cells.span_of(cell))]
    has_ranges = any(low < high for low, high in spans)
    return len(spans) >= max(2, 0.8 * len(filled)) and has_ranges and cells.is_run(sorted(set(spans)))


def _is_plainly_something_else(header: str) -> bool:
    is_a_measure = headers.names_a_measure(header) and not headers.WEIGHT.fullmatch(header)
    return bool(is_a_measure or headers.GOODS.search(header) or headers.INDEX.fullmatch(header))


def _titles_among(draft: Draft, texts: Sequence[str]) -> list[str]:
    """The rows that stand out as a title does: by their marks, their capitals, a die, or having no other cells."""
    kinds = [
        [text for text in texts if _TITLE.fullmatch(text)],
        [text for text in texts[:2] if _MARKUP.search(text) and _share(texts[2:], _MARKUP.search) == 0],
        [text for text in texts if text.isupper() and len(text) > 4],
        [text for text in texts if len(text) < 50 and re.search(r"\(\d?d\d+\)$|^d\d+\b", text)],
        [row.cells[0] for row in draft.rows[:_SAMPLED] if len(row.cells) > 2 and not any(row.cells[1:])],
    ]
    return next((titles for titles in kinds if 0 < len(titles) <= len(texts) / 4), [])


def _are_unlike(texts: Sequence[str]) -> bool:
    lengths = sorted(map(len, texts))
    return lengths[len(lengths) * 9 // 10] > max(40, 5 * lengths[len(lengths) // 10])


def _ends_early(column: Sequence[str]) -> bool:
    """Whether it is filled from the top, and then empty for its last third or more."""
    filled = len(list(filter(None, column)))
    return 1 < filled <= len(column) * 2 / 3 and all(column[:filled])


def _may_be_lists(draft: Draft) -> bool:
    """Columns of short words, with no header to say that one describes another."""
    columns = [column for _, column in _columns_of(draft)]
    is_described = any(map(headers.is_known, draft.columns))
    if draft.columns and len(draft.rows) > 3 and any(_ends_early(column) for column in columns):
        return True
    are_words = all(
        _share(column, lambda cell: len(cell) < 40 and not cell[:1].isdecimal()) > 0.9 for column in columns
    )
    are_varied = all(len(set(column)) > 0.7 * len(column) for column in columns)
    return bool(columns) and len(draft.rows) > 3 and are_words and are_varied and not is_described
