import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import Rules
from rollbook.games.ripple.traveler import Traveler
from rollbook.play import changes

VALUES = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xy"), inner),
)


@given(VALUES, VALUES)
def test_changes_lead_from_one_value_to_the_other(old, new):
    stored = json.loads(json.dumps(list(changes.changes(old, new, []))))
    assert changes.apply(copy.deepcopy(old), stored) == new


def test_a_save_grows_with_the_moves_and_undoes_to_any_of_them(cli, home):
    with RippleReferee.starting() as referee:
        referee.start([Traveler("Ada"), Traveler("Bo")], Rules.house())
    for number in range(200):
        with RippleReferee.moving() as referee:
            referee.add_condition("Ada", f"{number} " + "x" * 500)
    assert (home / "games.sqlite3").stat().st_size < 200 * 3000
    assert len(cli.json("ripple", "undo", 150)["travelers"][0]["conditions"]) == 50
