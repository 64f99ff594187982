"""An adventure from a villain's scheme, among places and people that are drawn for it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.randomness import face, pick, shuffled
from rollbook.games.d20.adventure.casting import Cast, Columns
from rollbook.games.d20.adventure.model import Adventure, Fight, Loot, Person, Place, Villain
from rollbook.games.d20.adventure.starts import Start
from rollbook.games.d20.adventure.workshop import Workshop
from rollbook.games.d20.loot import prize_of
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.games.d20.rules.house_rules import RANKS
from rollbook.language.english import capital

DIFFICULTIES = ("easy", "fair", "fair", "hard", "hard", "long-shot")  # dealt to the tasks
_LINE_UPS = ("swarm", "shooters", "swarm-and-shooters", "led-swarm", "mixed")
_BUILDS = ("", "sturdy", "fierce")
_CLUES = 3
_MAPS_TRIED = 8
# By region: the style of its map, and the terrain if that is of land. Any other is land of all sorts.
_MAPS = {
    "base": ("streets", ""),
    "canyon": ("land", "desert"),
    "estate": ("land", "farmland"),
    "forest": ("land", "forest"),
    "harbour": ("streets", ""),
    "market": ("streets", ""),
    "seaside": ("streets", ""),
    "station": ("starship", ""),
    "town": ("streets", ""),
    "underground": ("caves", ""),
}


class _Layout(NamedTuple):
    """Which place has what. The `fights` are those before the lair's."""

    back_way: int
    witness: int
    insider: int
    clues: Sequence[int]
    fights: Sequence[int]
    tasks: Sequence[int]

    @classmethod
    def roll(cls, workshop: Workshop, mapped: Adventure) -> "_Layout":
        def some(places: Sequence[int], count: int) -> list[int]:
            return sorted(shuffled(workshop.random, places)[:count])

        random, before_the_lair = workshop.random, range(1, len(mapped.places))
        further_in = before_the_lair[1:]
        witness, insider = some(before_the_lair, 2)
        return cls(
            back_way=pick(random, _back_ways(mapped) or further_in),
            witness=witness,
            insider=insider,
            clues=some(before_the_lair, _CLUES),
            fights=some(further_in, min(face(random, 2), len(further_in) - 1)),
            tasks=some(before_the_lair, len(before_the_lair) // 2 + face(random, 2) - 1),
        )


def person_for(row: Columns, place: int, knows: str) -> Person:
    return Person(row["name"], place, row["role"], row["manner"], knows, row["want"], row["gives"])


def from_scheme(workshop: Workshop, cast: Cast, start: Start) -> Adventure:
    rows = [candidate.rolled(workshop.roller) for candidate in cast.places]
    locals_ = workshop.casting.draw(
        workshop.random, "person", 3, cast.region, [start.patron.name] if start.patron else ()
    )
    asker, insider, witness = (candidate.rolled(workshop.roller) for candidate in locals_)
    patron = start.patron or person_for(asker, 0, "")
    mapped = _mapped(workshop, cast, rows)
    layout, lair = _Layout.roll(workshop, mapped), len(mapped.places)
    names = {
        "patron-name": patron.name,
        "insider-name": insider["name"],
        "witness-name": witness["name"],
        "start-place": rows[0]["name"],
        "back-way": rows[layout.back_way - 1]["name"],
        "insider-place": rows[layout.insider - 1]["name"],
        "home-town": start.town or workshop.one_of("d20/home-town"),
    }
    scheme = cast.story.rolled(workshop.roller, names)
    places = _furnished(workshop, mapped.places, rows, layout, scheme)
    loot = workshop.found_item(pick(workshop.random, range(2, lair)))
    if scheme["prize"]:
        loot.append(Loot(prize_of(cast.story.row, scheme["prize"], scheme["prize-effect"]), lair))
    plan = [step for number in range(1, 5) if (step := scheme[f"plan-{number}"])]
    adventure = mapped._replace(
        title=scheme["title"] or capital(scheme["lair"]),
        hook=scheme["hook"],
        villain=Villain(scheme["name"], scheme["role"], scheme["want"], scheme["manner"], plan),
        secret=scheme["secret"],
        leverage=scheme["leverage"],
        goal=scheme["goal"],
        people=[
            patron._replace(knows=scheme["patron-tie"]),
            person_for(witness, layout.witness, scheme["witness-tie"]),
            person_for(insider, layout.insider, scheme["insider-tie"]),
        ],
        places=places,
        fights=_fights(workshop, places, layout, scheme),
        loot=loot,
        win=scheme["win"],
        lose=scheme["lose"],
        thread=scheme["thread"],
        handout_title=scheme["handout-title"],
        handout=scheme["handout"],
    )
    return start.leading_to(adventure, "", f"{insider['name']} has the answer, and gives it once this is over.")


def _back_ways(mapped: Adventure) -> list[int]:
    """The places from which a hidden way into the lair would be worth having. The start is not among them."""
    lair = len(mapped.places)
    return [number for number in range(2, lair) if number not in mapped.neighbours(lair)]


def _mapped(workshop: Workshop, cast: Cast, rows: Sequence[Columns]) -> Adventure:
    """Bare places on a map: if it can be had, one with a back way, and with the lair out of reach of the start."""
    style, terrain = _MAPS.get(cast.region, ("land", ""))
    lair = Place(size="large", terrain=terrain, icon=str(cast.story.row.fields.get("lair-icon", "")))
    bare = Adventure(
        setting=workshop.casting.setting,
        region=cast.region,
        level=workshop.level,
        map=workshop.map_style(style),
        places=[*(Place(row["name"], row["look"], terrain=terrain, icon=row["icon"]) for row in rows), lair],
    )

    def faults(drawn: Adventure) -> tuple[bool, bool]:
        return not _back_ways(drawn), len(drawn.places) in drawn.neighbours(1)

    tried = [workshop.mapped(bare)]
    while any(faults(tried[-1])) and len(tried) < _MAPS_TRIED:
        tried.append(workshop.mapped(bare))
    return min(tried, key=faults)


def _furnished(
    workshop: Workshop, bare: Sequence[Place], rows: Sequence[Columns], layout: _Layout, scheme: Columns
) -> list[Place]:
    difficulties = shuffled(workshop.random, DIFFICULTIES)
    places = []
    for number, (place, row) in enumerate(zip(bare[:-1], rows, strict=True), 1):
        if number in layout.tasks:
            place = workshop.with_task(place, row, difficulties.pop())
        if number in layout.clues and (clue := scheme[f"clue-{layout.clues.index(number) + 1}"]):
            place = place._replace(clue=clue, hiding=row["hiding"])
        if number in layout.fights:
            place = place._replace(feature=row["feature"])
        if number == layout.back_way:
            place = place._replace(hidden_way=scheme["hidden-way"])
        places.append(place)
    return [*places, bare[-1]._replace(name=scheme["lair"], look=scheme["lair-look"], feature=scheme["lair-feature"])]


def _fights(workshop: Workshop, places: Sequence[Place], layout: _Layout, scheme: Columns) -> list[Fight]:
    def fight(at: int, opening: str, line_up: str, danger: str, on_defeat: str) -> Fight:
        scene = Encounter([], capital(places[at - 1].name), terrain=places[at - 1].feature, on_defeat=on_defeat)
        return Fight(at, opening, workshop.encounter(scene, scheme, scheme["name"], line_up, danger))

    scheme = Columns({**scheme, **{f"{rank}-build": pick(workshop.random, _BUILDS) for rank in RANKS}})
    turns = [1, 2] if len(layout.fights) == 2 else [face(workshop.random, 2)]
    line_ups, set_back = shuffled(workshop.random, _LINE_UPS), "They come round one place back, and the clock ticks."
    fights = [
        fight(at, scheme[f"fight-{turn}"], line_ups.pop(), "skirmish" if turn == 1 else "fair", set_back)
        for at, turn in zip(layout.fights, turns, strict=True)
    ]
    return [*fights, fight(len(places), scheme["fight-3"], "boss", "dire", scheme["lose"])._replace(final=True)]
