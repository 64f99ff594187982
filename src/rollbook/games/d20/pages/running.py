"""The adventure in play, as the game's screen and the players' show it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.games.d20.adventure import keeping, refitting, reroll
from rollbook.games.d20.adventure.map import gm_map, players_map
from rollbook.games.d20.adventure.progress import Progress, Tried
from rollbook.games.d20.adventure.view import AdventureView, PlaceView, SceneView, view_of
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.encounter import as_fighter
from rollbook.games.d20.rules.tasks import Attempt
from rollbook.notebook import shelf
from rollbook.notebook.notebook import reading
from rollbook.play.store import Line
from rollbook.web_support import map_pictures
from rollbook.web_support.map_pictures import Picture

_latest_view: dict[str, AdventureView] = {}  # by all that it was worked out from


class Aftermath(NamedTuple):
    """What can be kept of an adventure that is over. Once it is, `note_id` is that of its note."""

    survivors: Sequence[str]
    notebook: str
    note_id: str


class Running(NamedTuple):
    """What the GM's screen shows. `chances` are those at the task where the party is, the best first."""

    shown: AdventureView
    progress: Progress
    picture: Picture
    chances: Sequence[Attempt]
    rerollable: Sequence[reroll.Part]
    aftermath: Aftermath | None
    mismatch: str
    earned: Sequence[str]

    @property
    def here(self) -> PlaceView:
        return self.shown.places[self.progress.at - 1]

    @property
    def scene(self) -> SceneView | None:
        return self.shown.scenes[self.progress.scene - 1] if self.progress.scene else None

    @property
    def tried_here(self) -> Tried | None:
        return next((each for each in self.progress.tried if each.place == self.progress.at), None)

    @property
    def is_near_its_end(self) -> bool:
        """Whether its last fight is over, or its clock is full."""
        is_decided = any(scene.is_final and scene.number in self.progress.results for scene in self.shown.scenes)
        return is_decided or 0 < self.shown.clock.size <= self.progress.clock

    def holders_at(self, number: int) -> list[str]:
        """Who was given each piece of a place's loot, with nothing for one that is still there."""
        holders = self.progress.holders
        return [holders.get(at, "") for at, loot in enumerate(self.shown.adventure.loot) if loot.place == number]

    def news(self, story: Sequence[Line]) -> list[Line]:
        """A move's story, less the arrival that the place's own card tells."""
        return [line for line in story if line.kind != "place" and line.text != self.here.place.look]


class ShownToPlayers(NamedTuple):
    """All that the players' screen has of an adventure."""

    handout_title: str = ""
    handout: str = ""
    picture: Picture | None = None
    clues: Sequence[str] = ()


def _view(referee: D20Referee) -> AdventureView:
    """Its odds take many trial fights, so they are worked out again only when the adventure or the party changes."""
    party = referee.living_characters
    key = repr((referee.adventure, referee.rules, [as_fighter(character) for character in party]))
    view = _latest_view.get(key)
    if not view:
        view = view_of(referee.adventure, referee.rules, party)
        _latest_view.clear()
        _latest_view[key] = view
    return view


def _aftermath(referee: D20Referee) -> Aftermath:
    place, note_id = shelf.find_or_new(None), keeping.note_id(referee.adventure, referee.so_far, referee.playing)
    is_kept = bool(reading(place).with_id(note_id))
    return Aftermath(keeping.survivors(referee.adventure, referee.so_far), place.name, note_id if is_kept else "")


def for_the_gm(referee: D20Referee) -> Running | None:
    if not (progress := referee.progress):
        return None
    adventure, at = referee.adventure, progress.at
    picture = map_pictures.of(gm_map(adventure), lambda number: f"#{'here' if number == at else 'place'}-{number}", at)
    can_try = adventure.places[at - 1].task and referee.living_characters and not progress.ending
    return Running(
        _view(referee),
        progress,
        picture,
        referee.chances_at(at) if can_try else [],
        [] if progress.ending or referee.fight else reroll.parts(adventure),
        _aftermath(referee) if progress.ending else None,
        refitting.mismatch(adventure, progress, referee.living_characters),
        referee.earned(),
    )


def for_the_players(referee: D20Referee) -> ShownToPlayers:
    if not (progress := referee.progress):
        return ShownToPlayers()
    adventure = referee.adventure
    shown = ShownToPlayers(clues=[adventure.places[number - 1].clue for number in progress.found])
    if progress.shows_handout:
        shown = shown._replace(handout_title=adventure.handout_title, handout=adventure.handout)
    if progress.shows_map:
        shown = shown._replace(picture=map_pictures.of(players_map(adventure, progress.visited), party_at=progress.at))
    return shown
