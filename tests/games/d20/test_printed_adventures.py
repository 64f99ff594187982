import html
import re
from pathlib import Path

import pytest

ADVENTURE = """
format: 2
adventure:
  title: The Bell
  shape: SHAPE
  map: house
  last-time: A rope was missing.
  last-answer: The sexton sold it.
  hook: The bell rang by itself.
  goal: Stop the ringing.
  villain: {name: Odile Marsh, want: Quiet.}
  secret: It is a signal.
  leverage: Ring back, and they scatter.
  peace: Buy the bell.
  thread: Someone answered.
  thread-answer: It was the ferryman.
  handout-title: A Notice
  handout: No ringing after dark.
  clock: {name: Dusk, size: 5, moves-on: [rest], steps: [{at: 3, text: The lamps go out.}]}
  people: [{name: Tobit Crane, place: 0, knows: Who has the key.}]
  places:
    - {name: Porch, paths: [2], secret-paths: [3], notes: The mat is wet., task: Knock, target: 10, failure-ticks: true}
    - {name: Nave, locked: A bar holds it., clue: Wax drips., hiding: Look up., clue-means: Someone was here.}
    - {name: Crypt, hidden: Lift the slab.}
  fights:
    - place: 2
      final: true
      goal: Reach the rope.
      avoid: Sing along.
      encounter: {terrain: Tip a pew., on-defeat: They wake outside., enemies: [{name: Ringer, rank: minion}]}
"""
FOR_THE_GM = """
Last time. A rope was missing.|The sexton sold it.|Stop the ringing.|Odile Marsh|It is a signal.|Tobit Crane|Buy the bell.
If they know the secret. Ring back|It was the ferryman.|It has 5 parts. Tick one when they rest|At 3. The lamps go out.
to 2; secretly to 3|The mat is wet.|Failure: The clock ticks.|A bar holds it.|Look up|Someone was here.|Lift the slab.
Reach the rope.|Sing along.|Tip a pew.|They wake outside.|rollbook d20 adventure FILE|Crypt
"""


def words_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


@pytest.mark.parametrize(("shape", "has_a_map"), [("site", False), ("heist", True)])
def test_the_gm_is_told_everything_and_the_players_none_of_it(cli, write, shape, has_a_map):
    write("a.yaml", ADVENTURE.replace("SHAPE", shape))
    cli("print", "adventure", "a.yaml", "-o", "a.html")
    gm, players = Path("a.html").read_text("utf-8").split("For the players")
    told = re.split("[|\n]", FOR_THE_GM.strip())
    assert [words for words in told if words not in words_of(gm)] == []
    assert [words for words in told if words in words_of(players)] == []
    assert gm.count('<span class="box">') == 5
    assert "No ringing after dark." in players
    assert ("Porch" in players, "Our map" in players) == (has_a_map, not has_a_map)


def test_the_pack_of_its_plot_is_credited(cli, write, pack):
    row = "{text: The Bell, shape: site, map: house, hook: The bell rang by itself., goal: Stop., secret: None.}"
    pack(f"plots: {{kind: plot, rows: [{row}]}}", "authors: [Ines Varga]")
    write("a.yaml", ADVENTURE.replace("SHAPE", "site"))
    cli("print", "adventure", "a.yaml", "-o", "a.html")
    assert "Ines Varga" in Path("a.html").read_text("utf-8")
