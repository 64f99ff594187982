"""What a place may ask of its map, and the words in which a pack says so."""

from collections.abc import Mapping
from typing import NamedTuple

SIZES = ("small", "medium", "large")
SHAPES = ("square", "long", "round", "octagon", "cross", "apse", "irregular")
TERRAINS = ("plains", "farmland", "forest", "hills", "mountains", "marsh", "desert", "coast", "river", "lake", "island")

_OTHER_WORDS = {
    "small": "tiny little cramped narrow closet",
    "medium": "middling average normal ordinary",
    "large": "big huge vast great enormous grand",
    "square": "rectangle rectangular box",
    "long": "hall gallery corridor oblong narrow",
    "round": "circle circular oval dome domed",
    "octagon": "octagonal hexagon hexagonal diamond",
    "cross": "cruciform cross-shaped plus",
    "irregular": "rough natural cave cavern ruined",
    "plains": "plain grass grassland meadow steppe prairie heath moor tundra",
    "farmland": "farm farms field fields",
    "forest": "forests wood woods woodland trees jungle",
    "hills": "hill downs highland highlands badlands",
    "mountains": "mountain peak peaks crag crags volcano",
    "marsh": "marshes swamp swamps bog fen fens wetland",
    "desert": "sand dunes waste wastes wasteland",
    "coast": "sea ocean shore beach cliff cliffs bay harbour harbor",
    "river": "stream ford riverbank",
    "lake": "water pond mere loch",
    "island": "isle islet",
}
_YES = frozenset(("yes", "y", "true", "on", "1", "x", "hidden", "secret", "locked"))
_NO = frozenset(("no", "n", "false", "off", "0", "none", "-", "–", "—"))


class Wish(NamedTuple):
    """An empty word leaves that to the map. The first place is the way in, and is never hidden or locked."""

    size: str = ""
    shape: str = ""
    terrain: str = ""
    icon: str = ""  # a name that `pictures.icons` has
    is_hidden: bool = False  # every way to it is secret, and the players' copy lacks it
    is_locked: bool = False  # every way into it is barred, and no other open place is reached only through it


READ = ("size", "shape", "terrain", "icon", "hidden", "locked")  # the fields or columns that make a wish


def wish_from(said: Mapping[str, str]) -> Wish:
    """`said` has a place's words in lower case, by the names in `READ`. Those that mean nothing here are passed over."""
    return Wish(
        _one_of(SIZES, said.get("size", "")),
        _one_of(SHAPES, said.get("shape", "")),
        _one_of(TERRAINS, said.get("terrain", "")),
        "-".join(said.get("icon", "").split()),
        _is_yes(said.get("hidden", "")),
        _is_yes(said.get("locked", "")),
    )


def says_no_more(name: str, text: str) -> bool:
    """Whether the map shows all that a field says. "20 by 30 feet" and "A key under the flagstone" are for its key."""
    word = text.casefold().strip(" .")
    if name in ("hidden", "locked"):
        return word in _YES or word in _NO
    known = {"size": SIZES, "shape": SHAPES, "terrain": TERRAINS}.get(name, ())
    return name == "icon" or (" " not in word and bool(_one_of(known, word)))


def _is_yes(text: str) -> bool:
    return text.strip(" .") in _YES or text.startswith(("yes,", "yes:", "yes.", "yes;"))


def _one_of(known: tuple[str, ...], text: str) -> str:
    """The first word of a text such as "a vast, cold hall" that is, or stands for, one of the known ones."""
    for word in text[:200].replace(",", " ").replace(".", " ").split():
        for meaning in known:
            if word == meaning or word in _OTHER_WORDS.get(meaning, "").split():
                return meaning
    return ""
