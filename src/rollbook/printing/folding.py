"""Pages for notes, and a back cover, that bring a booklet to a multiple of four.

How many are needed is known only once it is laid out, so it gets three, and those left over are dropped.
"""

from typing import Any

from rollbook.printing.handout import Handout, Part

_SPARE = "spare-"  # starts a spare page's id, which ends with how many must be needed for it to be kept


def with_spare_pages(handout: Handout) -> Handout:
    parts, last = list(handout.parts), handout.parts[-1]
    if last.page == "cards":
        return handout
    back = [parts.pop()] if last.page == "edge" else []
    numbers = [1, 2, 3]
    if handout.spare_back:
        back = [handout.spare_back._replace(data={**handout.spare_back.data, "anchor": f"{_SPARE}{numbers.pop(0)}"})]
    like = next(part for part in parts if part.page != "edge")
    data = {"anchors": [f"{_SPARE}{number}" for number in numbers]}
    notes = Part("book-notes", data, like.look, like.credit, "leaf" if like.page == "leaf" else "portrait")
    return handout._replace(parts=[*parts, notes._replace(theme=like.theme), *back])


def without_pages_left_over(document: Any) -> Any:
    """WeasyPrint's `document`, which may have no spare pages."""
    numbers = [
        next((int(anchor.removeprefix(_SPARE)) for anchor in page.anchors if anchor.startswith(_SPARE)), 0)
        for page in document.pages
    ]
    if not any(numbers):
        return document
    needed = -numbers.count(0) % 4
    return document.copy([page for page, number in zip(document.pages, numbers, strict=True) if number <= needed])
