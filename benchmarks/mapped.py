"""What the benchmark of maps rolls and draws."""

from collections.abc import Iterator

from rollbook.maps.layout import STYLES, laid_out
from rollbook.maps.svg import svg
from rollbook.maps.wishes import SIZES, Wish

# The built-in region has 108 to 124 things, and each further town has 11.
WIDER_REGION = "generators:\n  realm:\n    fields: {land: <region>, beyond: <4 of town>}\n"
EVERY_STYLE = [(kind, style) for kind, styles in STYLES.items() for style in styles]


def drawn(kind: str, style: str, places: int, seeds: Iterator[int]) -> str:
    wishes = tuple(Wish(SIZES[number % 3], is_hidden=number % 10 == 9) for number in range(places))
    return svg(laid_out(kind, style, wishes, str(next(seeds))).drawing(for_players=False), {}, "Map")
