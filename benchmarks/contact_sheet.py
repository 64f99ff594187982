"""Draws maps side by side in one HTML page, for judging them by eye.

python benchmarks/contact_sheet.py rooms stone sheet.html [--count 20] [--places 6-12] [--seed 1] [--roll dungeon]
"""

import argparse
import sys
from pathlib import Path

from rollbook import api
from rollbook.dice.randomness import face, seeded, shuffled
from rollbook.maps.layout import laid_out
from rollbook.maps.svg import svg
from rollbook.maps.wishes import Wish

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from wished_maps import usual_wishes

FIRST_WORDS = ("", "", "", "Old ", "The Drowned ", "Upper ", "Saint ", "Little ")
NAMES = "Ashby Brack Corvane Dunmarrow Eelwick Farrowgate Gault Hythe Isenmoor Jarrow Kest Lindle Marram".split()  # noqa: SIM905


def rolled(generator: str, style: str, seed: str) -> tuple[tuple[Wish, ...], list[str]]:
    genre = {"boat": "modern", "blocks": "modern", "starship": "space"}.get(style)
    (result,) = api.load().roll(generator, seed=seed, names={"genre": genre} if genre else {})
    return result.records[0].chart.wishes, [place["name"] for place in result.map["places"]]


def main() -> None:
    parser = argparse.ArgumentParser()
    for name in ("kind", "style", "output"):
        parser.add_argument(name)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--across", type=int, default=4)
    parser.add_argument("--places", default="6-12")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--roll", help="Take the places from this generator's results.")
    parser.add_argument("--players", action="store_true")
    asked = parser.parse_args()
    fewest, most = map(int, asked.places.split("-"))
    maps = []
    for position in range(asked.count):
        seed = f"{asked.seed} {position}"
        random = seeded(seed)
        wishes = usual_wishes(asked.style, fewest - 1 + face(random, most - fewest + 1), seed)
        names = [FIRST_WORDS[face(random, 8) - 1] + name for name in shuffled(random, NAMES * 5)]
        if asked.roll:
            wishes, names = rolled(asked.roll, asked.style, seed)
        drawing = laid_out(asked.kind, asked.style, wishes, seed).drawing(asked.players)
        picture = svg(drawing, {} if asked.players else dict(enumerate(names, 1)), seed, is_numbered=not asked.players)
        maps.append(f"<div>{position + 1}{picture}</div>")
    style = f"body{{display:grid;grid-template-columns:repeat({asked.across},1fr);gap:8px;font:14px sans-serif}}"
    style += "svg{display:block;width:100%;height:auto;aspect-ratio:1}div{border:1px solid #ccc}"
    Path(asked.output).write_text(f"<!doctype html><meta charset=utf-8><style>{style}</style>{''.join(maps)}")


if __name__ == "__main__":
    main()
