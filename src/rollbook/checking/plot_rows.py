"""Checking that plots and their places name each other."""

from collections import Counter
from collections.abc import Collection, Iterator

from rollbook.errors import Problem, clip, did_you_mean, refusal
from rollbook.language.model import Row
from rollbook.library.library import Library

_FEWEST_PLACES = 2


def unmatched_plot_rows(library: Library, files: Collection[str]) -> Iterator[Problem]:
    """Errors, in these files, for a plot with too few places and for a place with no plot."""

    def rows(kind: str) -> list[Row]:
        return [row for listing in library.tables_of_kind(kind) for row in library.entry_of(listing).rows]

    plots, places = rows("plot"), rows("plot-place")
    titles = {plot.text.casefold(): plot.text for plot in plots}
    counts = Counter(str(place.fields.get("plot", "")).casefold() for place in places)
    for plot in plots:
        if plot.origin.file in files and (count := counts[plot.text.casefold()]) < _FEWEST_PLACES:
            message = f"The plot '{clip(plot.text)}' has {'only one place' if count else 'no places'}."
            hint = "Give it two or more rows of 'kind: plot-place', with its title as 'plot'."
            yield from plot.placed(refusal(message, hint)).problems
    for place in places:
        title = str(place.fields.get("plot", ""))
        if place.origin.file in files and title and title.casefold() not in titles:
            hint = did_you_mean(title, titles.values(), "Give the title of a row of 'kind: plot'.")
            yield from place.placed(refusal(f"There is no plot called '{clip(title)}'.", hint)).problems
