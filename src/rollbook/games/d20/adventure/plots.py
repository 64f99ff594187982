"""An adventure from a plot: a row of `kind: plot`, and the rows of `kind: plot-place` that name it."""

from collections.abc import Sequence

from rollbook.dice.randomness import face
from rollbook.games.d20.adventure.casting import Candidate, Columns
from rollbook.games.d20.adventure.map import joined
from rollbook.games.d20.adventure.model import Adventure, Clock, Fight, Loot, Person, Place, Villain
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.adventure.starts import Start
from rollbook.games.d20.adventure.workshop import Workshop
from rollbook.games.d20.loot import prize_of
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.language.english import capital
from rollbook.language.model import Row

_LEAST_CLOCK, _MOST_CLOCK = 3, 6  # of a site or a heist
_FAILURES_IN_A_MYSTERY, _SPARE_IN_A_JOURNEY = 2, 3  # a journey has room for two more legs and a failure
_MAPS_TRIED = 6


def from_plot(workshop: Workshop, story: Candidate, start: Start) -> Adventure:
    patron = start.patron or Person(workshop.one_of("d20/name"), 0)
    names = {"patron-name": patron.name, "home-town": start.town or workshop.one_of("d20/home-town")}
    plot = story.rolled(workshop.roller, names)
    rows = [each.rolled(workshop.roller, names) for each in _places_told(workshop, story)]
    villain = Villain(
        plot["villain"] or "The opposition",
        plot["villain-role"],
        plot["villain-want"],
        plot["villain-manner"],
        is_gone=plot["villain-survives"] == "no",
    )
    people = [_person(row, number) for number, row in enumerate(rows, 1) if row["person"]]
    adventure = Adventure(
        title=plot["name"],
        setting=workshop.casting.setting,
        level=workshop.level,
        shape=story.shape,
        map=workshop.map_style(plot["map"]),
        map_seed=plot["map-seed"],
        villain=villain,
        people=[patron._replace(role=plot["patron-role"], knows=plot["patron-knows"]), *people],
        places=[_place(workshop, row) for row in rows],
        fights=_fights(workshop, plot, villain.name, rows),
        loot=_loot(workshop, story.row, plot, rows),
        hook=plot["hook"],
        secret=plot["secret"],
        leverage=plot["leverage"],
        goal=plot["goal"],
        peace=plot["peace"],
        win=plot["win"],
        lose=plot["lose"],
        thread=plot["thread"],
        thread_answer=plot["thread-answer"],
        handout_title=plot["handout-title"],
        handout=plot["handout"],
    )
    adventure = joined(adventure) if adventure.map_seed else _mapped(workshop, adventure)
    if steps := [step for key in ("1", "2", "3", "out") if (step := plot[f"clock-{key}"])]:
        clock = Clock.of(plot["clock"] or "Time", _clock_size(adventure), steps, SHAPES[story.shape].moves_on)
        adventure = adventure._replace(clock=clock)
    return start.leading_to(adventure, plot["lead-in"], plot["holds-answer"])


def _places_told(workshop: Workshop, story: Candidate) -> list[Candidate]:
    """Each optional place is left out half of the time, as long as two places remain. A chosen map has them all."""
    places = workshop.casting.places_of(story)
    if story.row.fields.get("map-seed"):
        return places
    told = [each for each in places if not each.row.fields.get("optional") or face(workshop.random, 2) == 1]
    return told if len(told) >= 2 else places


def _place(workshop: Workshop, row: Columns) -> Place:
    place = Place(
        name=row["name"],
        look=row["look"],
        notes=row["notes"],
        hiding=row["clue-how"],
        clue=row["clue"],
        clue_means=row["clue-means"],
        hidden=row["hidden"],
        locked=row["locked"],
        size=row["size"],
        shape=row["shape"],
        terrain=row["terrain"],
        icon=row["icon"],
    )
    return workshop.with_task(place, row, row["difficulty"] or "fair")


def _person(row: Columns, place: int) -> Person:
    role, manner, knows, want = (row[f"person-{key}"] for key in ("role", "manner", "knows", "want"))
    return Person(row["person"], place, role, manner, knows, want)


def _fights(workshop: Workshop, plot: Columns, villain: str, rows: Sequence[Columns]) -> list[Fight]:
    scenes = {number: row for number, row in enumerate(rows, 1) if row["fight"]}
    with_villain = [number for number, row in scenes.items() if row["fight-line-up"].startswith("boss")]
    final = max(with_villain or scenes, default=0)
    fights = []
    for number, row in scenes.items():
        scene = Encounter([], capital(row["name"]), terrain=row["fight-trick"], on_defeat=row["fight-lost"])
        line_up, danger = row["fight-line-up"] or "mixed", row["fight-danger"] or "fair"
        encounter = workshop.encounter(scene, plot, villain, line_up, danger)
        fights.append(Fight(number, row["fight"], encounter, row["fight-goal"], row["fight-avoid"], number == final))
    return fights


def _loot(workshop: Workshop, plot_row: Row, plot: Columns, rows: Sequence[Columns]) -> list[Loot]:
    """A prize that no place claims is at the last."""
    loot: list[Loot] = []
    for number, row in enumerate(rows, 1):
        if row["loot"] == "item":
            loot += workshop.found_item(number, [each.item.name for each in loot])
    if plot["prize"]:
        at = next((number for number, row in enumerate(rows, 1) if row["loot"] == "prize"), len(rows))
        loot.append(Loot(prize_of(plot_row, plot["prize"], plot["prize-effect"]), at))
    return sorted(loot, key=lambda each: each.place)


def _mapped(workshop: Workshop, adventure: Adventure) -> Adventure:
    """With a map on which, if it can be had, the last place is not beside the first.

    On a journey's, the shortest route passes through about half of the places.
    """

    def miss(drawn: Adventure) -> float:
        if drawn.shape == "journey":
            return abs(_fewest_legs(drawn) - max(2, len(drawn.places) / 2))
        return 1 if _fewest_legs(drawn) == 1 else 0

    tried = [workshop.mapped(adventure)]
    while miss(tried[-1]) >= 1 and len(tried) < _MAPS_TRIED:
        tried.append(workshop.mapped(adventure))
    return min(tried, key=miss)


def _fewest_legs(adventure: Adventure) -> int:
    """From the first place to the last. Secret paths count only if they are the only way in."""
    last = len(adventure.places)
    reached = {1}
    for legs in range(1, last):
        ahead = {far for near in reached for far in adventure.neighbours(near)} - reached
        reached |= ahead or {far for near in reached for far in adventure.secret_neighbours(near)}
        if last in reached:
            return legs
    return last - 1


def _clock_size(adventure: Adventure) -> int:
    """Bad luck or haste can fill it, and seeing every place cannot. Its last part is the end."""
    ticking = sum(place.failure_ticks for place in adventure.places)
    match adventure.shape:
        case "mystery":
            return len(adventure.places) + max(1, min(ticking - 1, _FAILURES_IN_A_MYSTERY))
        case "journey":
            return _fewest_legs(adventure) + _SPARE_IN_A_JOURNEY + 1
        case "defence":
            return sum(bool(place.task) for place in adventure.places) - 1
        case _:
            return max(_LEAST_CLOCK, min(len(adventure.fights) + max(ticking - 1, 1), _MOST_CLOCK))
