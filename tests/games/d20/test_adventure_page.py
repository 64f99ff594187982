"""An adventure on the page: from building it to building the next."""

import re

import pytest
from tab import Tab

from rollbook.games.d20.adventure.map import players_map
from rollbook.games.d20.pages import running
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.web_support import file_ids

# Whatever players must never see begins with ZZ.
ADVENTURE = """
format: 2
adventure:
  title: ZZTITLE
  shape: site
  map: stone
  hook: ZZHOOK
  villain: {name: ZZVILLAIN, role: ZZROLE, want: ZZWANT}
  secret: ZZSECRET
  leverage: ZZLEVERAGE
  peace: ZZPEACE
  thread: ZZTHREAD
  thread-answer: ZZTRUTH
  handout-title: Wanted
  handout: <b>One lamp.</b>
  clock: {name: ZZCLOCK, size: 4, moves-on: [fight], steps: [{at: 1, text: ZZDUSK}]}
  people: [{name: Odo, place: 0, role: ZZPATRON}, {name: Wenna, place: 2, role: ZZLOCAL, knows: ZZKNOWS}]
  places:
    - {name: the Gate, paths: [2], look: ZZLOOK, notes: ZZNOTES}
    - {name: the Mire, paths: [3], task: ZZWADE, skills: [Melee], target: 12, clue: A feather., clue-means: ZZMEANS}
    - {name: ZZVAULT, paths: [4], clue: ZZUNFOUND}
    - {name: ZZCRYPT}
  fights:
    - place: 2
      final: true
      goal: ZZGOAL
      encounter: {title: ZZFIGHT, terrain: ZZTRICK, enemies: [{name: Rook, initiative: 40, trait: ZZTRAIT}]}
  loot: [{name: Black Quill, effect: It writes., place: 2}]
"""


class GmsTab(Tab):
    def move(self, address, **form):
        return self.post(f"/d20/{address}", revision=self.get("/revision").json["d20"], **form).text


@pytest.fixture
def tab(home, write):
    """Its adventure was opened before there was a game."""
    tab, file = GmsTab(), file_ids.id_of(write(home / "packs" / "road.yaml", ADVENTURE))
    assert "First it needs a party." in tab.get(f"/d20/adventure?file={file}").text
    assert "ZZNOTES" in tab.move("adventure/start", file=file, rolled=2)
    return tab


def test_an_adventure_stays_on_the_screen_through_a_fight_and_its_odds_are_worked_out_once(tab, cli, monkeypatch):
    monkeypatch.delattr(running, "view_of")
    name = cli.json("d20", "status")["party"][0]["name"]
    assert re.search(r"Roll for [^<]+: \+\d+, \d+%", tab.move("go", place=2))
    assert tab.post("/d20/adventure/chances", at=2, bonus=11).text.count("100%") == 2
    assert f"{name} succeeded." in tab.move("attempt", who=name, at=2, dice=20)
    tab.move("fight", scene=1, act_first="party", dice=[20, 1])
    fight = tab.move("pass").partition('id="here-2"')[0]
    assert all(words in fight for words in ("ZZGOAL", "ZZLEVERAGE", "ZZTRICK", "ZZTRAIT"))
    screen = tab.move("end", won="yes")
    assert all(words in screen for words in ("They won this fight.", "Clock 1/4", 'id="here-2"'))
    screen = tab.move("loot", who=name, name="Black Quill")
    assert (f"Given to {name}." in screen, "/d20/loot" in screen) == (True, False)
    assert "/d20/loot" in tab.move("undo")


def test_players_see_what_was_shown_or_found_and_nothing_else(tab):
    players = Tab(players=True)
    assert not re.search("(?i)zz[a-z]{4}|One lamp|map-frame|A feather", players.get("/players").text)
    moves = [("go", {"place": 2}), ("find", {}), ("show", {"what": "map"}), ("show", {"what": "handout"})]
    for name, form in [*moves, ("secret", {}), ("fight", {})]:
        tab.move(name, **form)
    screen = players.get("/players").text
    assert all(words in screen for words in ("&lt;b&gt;One lamp.", "party-ring", "A feather.", "Rook"))
    assert re.findall("(?i)zz[a-z]{4,}", screen) == []
    with D20Referee.reading() as referee:
        assert players_map(referee.adventure, [1, 2]).svg().removesuffix("</svg>") in screen
    tab.move("show", what="handout", away="yes")
    assert "One lamp" not in players.get("/players").text


def test_the_next_adventure_follows_from_the_loose_end_and_those_who_survived(tab):
    tab.move("go", place=2)
    assert "Who survived" in tab.move("finish", ending="won")
    assert "Kept: open its note" not in tab.post("/d20/adventure/keep-ending", revision="stale").text
    assert "Kept: open its note" in tab.move("adventure/keep-ending", survivors=["Wenna"])
    built = tab.move("adventure/keep-ending", next="yes")
    assert re.search(r"Last time\.</b> \(From .*\) ZZTHREAD", built)
    assert re.findall(r">(\w+ \((?:adventure|person)\))<", built) == ["ZZTITLE (adventure)", "Wenna (person)"]
