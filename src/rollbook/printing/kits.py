"""A whole game night behind one cover, and the story of one afterwards."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.printing.handout import Handout, Part, credit
from rollbook.printing.tables import MAX_ROWS
from rollbook.tables.english import counted

_COVERS = {
    "ripple": {
        "heading": "Ripple-Effect",
        "tagline": "Reality is wrong, and each of you has a different idea of what right would be.",
        "needs": ["Two six-sided dice", "A pencil and an eraser for each Traveler", "Scissors, for the tents"],
    },
    "d20": {
        "heading": "The d20 Game",
        "tagline": "One die, two zones, and a single blow between anyone and the floor.",
        "needs": [
            "A twenty-sided die",
            "A pencil for each player",
            "Coins or counters for the mat",
            "Scissors, for the cards",
        ],
    },
}
_USES = {
    "ripple-reference": ("How to play", "Read it out, then leave it in the middle."),
    "ripple-sheet": ("Traveler sheets", "One each."),
    "ripple-tents": ("Table tents", "Cut out, fold, and stand facing the others."),
    "ripple-screen": ("GM screen", "Stand the pages up, or keep them in a pile."),
    "ripple-prompts": ("Tonight's prompts", "For the GM. Start with the opening, and tick off the rest."),
    "d20-reference": ("Reference", "Leave it in the middle of the table."),
    "d20-sheet": ("Character sheets", "One each."),
    "cards": ("Cards", "Cut out, and give each player their own."),
    "d20-screen": ("GM screen", "Stand the pages up, or keep them in a pile."),
    "d20-encounter": ("Encounters", "For the GM: tonight's fights, in order."),
    "d20-mat": ("Zone mat", "Lay it where everyone can reach."),
}


def kit(library: Library, game: str, parts: Sequence[Part], players: int, seed: str) -> Handout:
    contents = [
        dict(zip(("title", "use"), _USES[part.template], strict=True), anchor=f"part-{number}")
        for number, part in enumerate(parts, 1)
    ]
    data = {**_COVERS[game], "players": counted(players, "player"), "contents": contents, "seed": seed}
    cover = Part("cover", data, parts[0].look, credit(library, [game]))
    return Handout(f"{_COVERS[game]['heading']} kit", [cover, *parts], pages=12 + 2 * players)


def recap(
    library: Library, game: str, status: Mapping[str, Any], started: str, story: Sequence[tuple[str, str]]
) -> Handout:
    if len(story) > MAX_ROWS:
        raise refusal(
            f"This story is over the limit of {MAX_ROWS:,} lines in one PDF.", "The 'log' command has all of it."
        )
    if game == "ripple":
        heading = f"{status['winner']} Wins" if status["winner"] else "The Game So Far"
        ranked = sorted(status["travelers"], key=lambda each: (-each["prime"], -each["ripple"]))
        heads = ["Traveler", "Totem", "Prime Timeline", "PP", "RP"]
        rows = [
            [each["name"], each["totem"], each["timeline"]["text"], each["prime"], each["ripple"]] for each in ranked
        ]
    else:
        heading, heads = "The Adventure So Far", ["Character", "Level", "Items", "AP", "IP"]
        rows = [
            [
                each["name"],
                f"{each['level']} {each['concept']}",
                ", ".join(item["name"] for item in each["items"]),
                each["ap"],
                each["ip"],
            ]
            for each in status["party"]
        ]
    # A roll's three lines read best as one, and hints for the table are not part of the story.
    lines: list[dict[str, str]] = []
    for kind, text in story:
        if kind in ("critical", "success", "setback", "failure", "points") and lines and lines[-1]["kind"] == "roll":
            lines[-1]["text"] += " " + (text if kind == "points" else text.partition(" ")[0])
        elif kind not in ("idea", "nudge", "question", "traveler", "packs"):
            lines.append({"kind": kind, "text": text})
    data = {
        "heading": heading,
        "game": status["game"],
        "started": started[:10],
        "scores": {"heads": heads, "rows": rows},
        "story": lines,
    }
    own = [
        listing for source in library.sources if source.pack == game for listing in library.names.listings_in(source)
    ]
    packs = [game, *(part.source.pack for listing in own for part in listing.extensions)]
    part = Part("recap", data, "ripple" if game == "ripple" else "classic", credit(library, packs))
    return Handout(f"Recap of {status['game']}", [part], pages=1 + len(lines) // 45)
