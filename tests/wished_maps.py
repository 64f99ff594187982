"""Wishes as packs make them, for the tests of maps and for contact sheets."""

from rollbook.dice.randomness import pick, seeded, shuffled
from rollbook.maps.layout import STYLES
from rollbook.maps.wishes import SHAPES, SIZES, TERRAINS, Wish
from rollbook.pictures.symbols import FURNISHINGS, LANDMARKS

EVERY_STYLE = [(kind, style) for kind, styles in STYLES.items() for style in styles]
USUAL_ICONS = {
    "stone": "altar statue pillars pool well fountain pit tombs throne table beds shelves crates forge cage rubble bones runes",
    "house": "table beds shelves crates barrels fire chest statue plants stairs console",
    "ship": "table beds crates barrels fire chest guns helm cage shelves",
    "boat": "table beds crates barrels fire machine console helm tank shelves",
    "starship": "console machine tank beds crates table guns plants helm cage",
    "rock": "pool mushrooms crystals nest bones web chasm pit fire rubble altar pillars",
    "land": "town village village castle tower ruin temple cave dungeon dungeon mine camp stones tree mill inn port lair",
    "streets": "inn shop shop market temple hall house tower castle port mill graves tree",
    "blocks": "inn shop shop market temple hall house factory port mast dome landing graves tree",
}


WORTH_HIDING = ("altar", "tombs", "runes", "chest", "crates", "crystals", "bones", "cave", "camp", "ruin", "house")


def usual_wishes(style, count, seed):
    """Most places ask for something, and about one in ten is hidden, and one locked. Icons are dealt, as rows are."""
    random = seeded(f"wishes {seed}")
    icons = [icon for _ in range(count) for icon in shuffled(random, USUAL_ICONS[style].split())]

    def sometimes(chance, words):
        return pick(random, words) if random() < chance else ""

    wishes = []
    for number in range(1, count + 1):
        is_an_entrance_hall = number == 1 and style not in STYLES["paths"]
        icon = "" if is_an_entrance_hall else sometimes(0.85, [icons[number]])
        terrain = pick(random, ["coast", "river", "lake"]) if icon == "port" else sometimes(0.6, TERRAINS)
        is_hidden, is_locked = (number > 3 and random() < 0.1 for _ in range(2))
        if is_hidden and icon not in WORTH_HIDING:
            icon = next(each for each in icons[number:] + icons if each in WORTH_HIDING)
        wishes.append(Wish(sometimes(0.7, SIZES), sometimes(0.35, SHAPES), terrain, icon, is_hidden, is_locked))
    return tuple(wishes)


def awkward_wishes(count, seed):
    """All of one size, shape or terrain, with any icon; and perhaps nearly all hidden, or locked."""
    random = seeded(f"awkward {seed}")
    size, shape, terrain = (pick(random, ["", *words]) for words in (SIZES, SHAPES, TERRAINS))
    hidden, locked = (pick(random, [0, 0.1, 0.5, 1]) for _ in range(2))
    icons = ["", "skull", "anchor", *FURNISHINGS, *LANDMARKS]
    return tuple(
        Wish(
            size,
            shape,
            terrain,
            pick(random, icons),
            number > 1 and random() < hidden,
            number > 1 and random() < locked,
        )
        for number in range(1, count + 1)
    )
