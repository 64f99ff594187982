"""Page numbers for the links that have `data-digits`, which a stylesheet prints from their `data-page`.

CSS has `target-counter` for this, but WeasyPrint's time for it grows with the links times their targets, and it gives up
after eight tries, right or not. Here each link keeps room for its digits, so that its number moves nothing.
"""

import gc
from collections.abc import Callable
from typing import Any

from rollbook.errors import refusal

_MOST_LAYOUTS = 8  # two are enough unless a number has more digits than were kept for it


def laid_out(source: Any, lay_out: Callable[[], Any]) -> Any:
    """What `lay_out` makes of WeasyPrint's `source`, once every link has its right number."""
    links = source.etree_element.findall(".//a[@data-digits]")
    numbers = ["0" * int(link.get("data-digits")) for link in links]
    for _ in range(_MOST_LAYOUTS):
        for link, number in zip(links, numbers, strict=True):
            digits = max(int(link.get("data-digits")), len(number))
            link.attrib.update(
                {"data-page": number, "data-digits": str(digits), "data-spare": str(digits - len(number))}
            )
        document = lay_out()
        pages: dict[str, str] = {}
        for page_number, page in enumerate(document.pages, 1):
            for anchor in page.anchors:
                pages.setdefault(f"#{anchor}", str(page_number))
        printed, numbers = numbers, [pages.get(link.get("href"), "") for link in links]
        if numbers == printed:
            return document
        del document, page
        gc.collect()
    raise refusal("The page references of this document will not settle.", "Try another size of paper.")
