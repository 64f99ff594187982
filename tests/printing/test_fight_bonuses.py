"""What a d20 fight sheet offers to tick."""

from rollbook.games.d20.adventure.model import Adventure, Fight, Place
from rollbook.games.d20.documents.paper import Bonus, bonuses_for
from rollbook.games.d20.rules.encounter import Encounter


def test_tasks_help_in_any_fight_and_the_secret_only_in_the_last() -> None:
    first, last = Fight(1, "", Encounter([])), Fight(2, "", Encounter([]))
    places = [Place("Gate"), Place("Hall", success="Everyone has +2.")]
    adventure = Adventure(places=places, fights=[first, last], leverage="He misses a turn.")
    task = Bonus("Place 2", "Everyone has +2.")
    assert bonuses_for(adventure, first) == [task]
    assert bonuses_for(adventure, last) == [task, Bonus("The secret", "He misses a turn.")]
