"""A generator inside another has its own fields, whatever is set or kept."""

import re
from pathlib import Path

import pytest
from tab import Tab

from rollbook import api

TABLES = """
town-name: [Reedham]
first: [Odile, Bram, Wren]
name: [Pim]
job: [priest]
trade: [eels]
sign: [Welcome to <name>]
stranger: ['<first as name>, a guest']
foe: [{text: bat, when: time is night}, {text: lark, when: time is day}]
"""
REST = """
inputs:
  time: {choices: [day, night]}
generators:
  npc: {fields: {name: <first as called>, job: <job>}, text: '<name>, <a job>'}
  child: {fields: {name: <name>}, text: <name>}
  guest: {text: <stranger>}
  family: {text: <npc>}
  room: {fields: {job: <job>}, text: <job>}
  town:
    fields:
      before: <sign>
      elder: <family>
      name: <town-name>
      job: <trade>
      boss: <npc>
      folk: <2 of npc>
      child: <child>
      after: <sign>
      guest: <guest>
      visitor: <stranger>
      room: <room>
    text: <name>
  duel: {fields: {boss: <npc>, rival: <npc>, cry: <called>!, height/weight: <d1000000>}}
  watch: {fields: {early: <foe>, hour: <time>, late: <foe>}}
documents:
  notice: {from: npc, body: <name> meets <npc>.}
"""


@pytest.fixture(autouse=True)
def town(pack):
    pack(TABLES, REST)


def test_only_the_town_has_the_name_that_was_set():
    (result,) = api.load().roll("town", names={"name": "Eelwick"}, seed=1)
    assert result.text == "Eelwick"
    assert [field for field, text in result.fields.items() if "Eelwick" in text] == ["before", "name", "after"]


def test_the_outermost_generator_with_the_field_takes_it(cli):
    assert cli.texts("<town.name> <town.child>", "--set", "name=Eelwick") == ["Eelwick Pim"]
    assert cli.texts("family", "--set", "name=Ada", "--set", "job=usher") == ["Ada, an usher"]


def test_a_nested_generator_sees_a_set_field_only_as_it_would_a_rolled_one(cli):
    fields = cli.json("roll", "town", "--set", "job=salt")["results"][0]["fields"]
    assert (fields["elder"].endswith("a priest"), fields["room"]) == (True, "salt")


def test_a_nested_thing_draws_its_own_name(cli):
    assert cli.json("roll", "town")["results"][0]["fields"]["child"] == "Pim"


def test_a_documents_field_is_its_own(cli):
    cli("print", "document", "notice", "--set", "name=Ada", "-o", "notice.html")
    assert re.search("Ada meets (Odile|Bram|Wren),", Path("notice.html").read_text("utf-8"))


def rolled_again(what, lock, times):
    """The fields of a first roll on the page, and of each roll that keeps some of them."""
    tab = Tab()
    tab.post("/roll", what=what, once="first")
    history = tab.app.config["ROLL_HISTORY"]
    for number in range(times):
        tab.post("/roll", again=what, shown=history.rolls[0].id, once=str(number), lock=lock)
    return [roll.fields for roll in reversed(history.rolls)]


def test_the_page_keeps_only_the_towns_name():
    for fields in rolled_again("town", "name", 1):
        assert [field for field, text in fields.items() if "Reedham" in text] == ["name", "after"]


def test_a_kept_field_does_not_fix_the_names_that_others_bind():
    rolls = rolled_again("duel", ["boss", "height/weight"], 4)
    assert len({(fields["boss"], fields["height/weight"]) for fields in rolls}) == 1
    assert len({fields["rival"] for fields in rolls}) > 1
    assert all(fields["rival"].startswith(fields["cry"][:-1]) for fields in rolls)


def test_a_kept_field_keeps_the_input_that_was_rolled_for_it():
    assert len({tuple(fields.values()) for fields in rolled_again("watch", "hour", 8)}) == 1
