"""Adding, switching, renaming, replacing and deleting packs."""

import io
import json
import re
from pathlib import Path

import pytest
from tab import Tab

from rollbook import api
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.user_files import deleted, guests, saving
from rollbook.web import visiting
from rollbook.web_support.file_ids import id_of


def test_a_newer_pack_takes_no_name_from_an_older_one(cli, pack, write):
    pack("hat: [fez]\nknack: {kind: ability, rows: [{text: Zap, effect: Old., cost: 1}]}", name="older")
    pack("bag: [{text: a sack, tags: [holes]}]\nt: [<hat> in <bag with holes>]\nmore: {extends: hat, rows: []}")
    newer = """tables:
      hat: [cap]
      bag with holes: [a net]
      knack: {extends: d20/ability, rows: [{text: Zap, effect: New., cost: 1}]}"""
    cli("packs", "add", write("a.yaml", newer))
    cli("packs", "on", "a")
    assert (cli.texts("t"), cli.texts("hat"), cli.texts("a/hat")) == (["fez in a sack"], ["fez"], ["cap"])
    assert "Old." in cli("d20", "start", write("tam.yaml", "character: {name: Tam, abilities: [Zap]}"), "--json").stdout


def test_a_newer_version_of_a_pack_does_not_add_its_rows_again(cli, pack, write):
    pack("more: {extends: ripple/totem, rows: [a fez]}")
    newer = write("v2.yaml", "tables: {extra: {extends: totem, rows: [a fez, a cap]}}")
    assert "switched off" in cli("packs", "add", newer).stdout
    assert len(cli.json("show", "totem")["rows"]) == 217


def test_packs_whose_order_is_not_known_are_not_guessed_between(cli, pack, write):
    pack("hat: [fez]", name="a")
    pack("hat: [cap]", name="b")
    cli("packs", "add", write("c.yaml", "tables: {hat: [beret]}"))
    assert "Say which: a/hat, b/hat" in cli.refused("roll", "hat")


def test_a_pack_that_is_off_does_nothing_but_can_be_edited(cli, pack):
    path = pack("hat: [fez]\nmore: {extends: ripple/totem, rows: [a fez]}")
    api.switch_pack("Mine", on=False)
    assert len(cli.json("show", "totem")["rows"]) == 216
    assert "mine/hat" not in cli("list").stdout
    assert cli.texts("hat", "--pack", path) == ["fez"]
    tab = Tab()
    assert "This pack is switched off" in tab.get(f"/homebrew/edit/{id_of(path)}").text
    assert "Switch off mine" in tab.post("/homebrew/switch", on="mine").text
    assert cli.texts("hat") == ["fez"]


@pytest.mark.parametrize("action", ["off", "delete"])
def test_taking_a_pack_away_says_which_others_use_it(cli, pack, action):
    pack("hat: [fez]")
    pack("t: [<hat>]", name="wearer")
    pack("u: [<totem>]", name="other")
    assert "were used by 'wearer'." in cli("packs", action, "mine").stderr


OTHER = """\
# <mine/hat> in a comment
tables:
  t:
    - <A Mine/Hat as h>, <h.plural>, mine/hat, <mine/hat|mine/hat> <2 of mine/hat>
  more: {extends: mine/hat, rows: []}
documents:
  d:
    from: mine/who
    body: |
      ::: table mine/hat
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_renaming_a_pack_reaches_every_id_and_no_prose(cli, home, pack, write, encoding):
    knack = "knack: {extends: d20/ability, rows: [{text: Big Zap, effect: Zaps <mine/hat>., cost: 1}]}"
    pack(f"hat: [fez, cap]\n{knack}", "generators: {who: {fields: {hat: <mine/hat>}}}")
    (home / "packs/other.yaml").write_bytes(OTHER.replace("\n", "\r\n").encode(encoding))
    tam = write(
        home / "packs/characters/tam.yaml", "character: {name: Tam, abilities: [mine/big zap], notes: mine/yours}"
    )
    write(home / "pins.json", '{"format": 1, "pins": ["mine/hat"]}')
    before = [cli.texts(what, "--seed", 1) for what in ("t", "d", "who")]
    assert "characters/tam.yaml, other.yaml" in cli("packs", "rename", "mine", "Our Hats").stdout
    assert [cli.texts(what, "--seed", 1) for what in ("t", "d", "who")] == before
    expected = re.sub(r"(?i)(?<=<A |of |s: |m: |le )mine", "our-hats", OTHER)
    assert (home / "packs/other.yaml").read_bytes().decode() == expected.replace("\n", "\r\n")
    assert "<mine/" not in (home / "packs/our-hats.yaml").read_text()
    assert "[our-hats/big zap], notes: mine/yours" in Path(tam).read_text()
    assert json.loads((home / "pins.json").read_text())["pins"] == ["our-hats/hat"]


def test_renaming_onto_another_pack_is_refused_and_changes_nothing(cli, home, pack, write):
    path = pack("hat: [fez]")
    write(home / "packs/Theirs/a.yaml", "tables: {boot: [clog]}")
    page = Tab().post(f"/homebrew/rename/{id_of(path)}", name="theirs", text="tables: {}", anyway="yes")
    assert "already have a pack" in page.text
    assert cli.texts("mine/hat") == ["fez"]
    assert "Nothing has been deleted" in cli("packs", "undelete").stderr


@pytest.mark.parametrize("action", ["rename", "delete"])
def test_text_that_was_not_saved_goes_with_the_file(cli, pack, action):
    path = pack("hat: [fez]")
    version = saving.version_of(Path(path).read_bytes())
    Tab().post(f"/homebrew/{action}/{id_of(path)}", name="ours", text="tables: {hat: [cap]}", version=version)
    if action == "delete":
        cli("packs", "undelete", "mine")
    assert cli.texts("hat") == ["cap"]


@pytest.mark.parametrize("old", ["hats.yaml", "Hats.yml", "hats/a.yaml"])
def test_what_an_import_replaces_can_be_brought_back(cli, home, write, old):
    write(home / "packs" / old, "tables: {hat: [fez]}")
    tab, form = Tab(), {"name": "hats", "text": "d2 Hat\n1 cap\n2 cap"}
    assert "already have a pack" in tab.post("/homebrew/import", **form).text
    tab.post("/homebrew/import", replace="yes", **form)
    assert cli.texts("hat") == ["cap"]
    assert cli("packs", "undelete", "hats").stdout == "'hats' is back as 'hats-2', switched off.\n"
    cli("packs", "on", "hats-2")
    assert (cli.texts("hat"), cli.texts("hats-2/hat")) == (["cap"], ["fez"])


def test_force_in_the_packs_folder_erases_nothing(cli, home, pack):
    pack("hat: [fez]", name="my-tables")
    assert "deleted files" in cli("new", "pack", "--force").stderr
    for seed in (1, 2):
        cli("new", "character", "--seed", seed, "-o", home / "packs/characters/tam.yaml", "--force")
    assert [line.split()[0] for line in cli("packs", "undelete").stdout.splitlines()] == [
        "characters/tam.yaml",
        "my-tables.yaml",
    ]


def test_a_new_file_never_joins_a_folder_of_its_name(cli, home, write):
    write(home / "packs/my-tables/a.yaml", "tables: {job: [cook]}")
    Tab().post("/homebrew/new")
    assert [pack.name for pack in api.packs()] == ["my-tables", "my-tables-2"]
    assert cli.texts("job") == ["cook"]


def test_one_file_comes_back_to_its_own_pack_and_to_no_other(cli, home, write):
    write(home / "packs/mine/a.yaml", "tables: {hat: [fez]}")
    path = write(home / "packs/mine/b.yaml", "tables: {worn: [<mine/hat>]}")
    Tab().post(f"/homebrew/delete/{id_of(path)}")
    cli("packs", "rename", "mine", "ours")
    cli("packs", "add", write("x/mine/a.yaml", "tables: {boot: [clog]}").rpartition("/")[0])
    assert cli("packs", "undelete", "mine/b.yaml").stdout == "ours/b.yaml is back.\n"
    assert cli.texts("worn") == ["fez"]


def test_a_file_that_release_2_deleted_comes_back(cli, home, write):
    write(home / "deleted/2026-12-01 10.30.00.000001/hats.yaml", "tables: {hat: [fez]}")
    assert "2026-12-01 10:30" in cli("packs", "undelete").stdout
    cli("packs", "undelete", "hats")
    assert cli.texts("hat") == ["fez"]


@pytest.fixture
def friends_link(cli, home, write):
    write(home / "packs/my-tables/t.yaml", "tables: {flag: [{text: <my-tables/hat>, picture: f.svg}], hat: [theirs]}")
    write(home / "packs/my-tables/f.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    link = api.link("my-tables", site="https://site.example/")
    assert "You already have 'my-tables'" in cli("packs", "add", link).stdout
    api.delete_pack("my-tables")
    write(home / "packs/my-tables.yaml", "tables: {hat: [ours]}")
    return link


def test_a_friends_pack_of_the_same_name_stays_apart(cli, home, friends_link):
    tab = Tab()
    tab.post("/pin", pin="my-tables/hat")
    own_pins = json.loads((home / "pins.json").read_text())["pins"]
    visiting.open_link(tab.app, friends_link)
    assert (cli.texts("my-tables/hat"), cli.texts("flag")) == (["ours"], ["theirs"])
    tab.post("/pin", pin="ripple/condition")
    assert "my-tables-2/flag" not in tab.post("/pin", unpin="my-tables-2/flag").text.partition('"pinned"')[2][:900]
    assert set(json.loads((home / "pins.json").read_text())["pins"]) == {*own_pins, "ripple/condition"}
    assert "my-tables-2" in tab.post("/visitor", keep="yes").text
    assert (cli.texts("hat"), cli.texts("flag")) == (["ours"], ["theirs"])
    sent = tab.post("/share/link", pack="my-tables", site="https://site.example/").text
    assert re.findall("<li>(.*)</li>", sent) == ["my-tables.yaml"]


def test_a_site_that_gains_a_pack_does_not_merge_it_with_a_visitors(cli, write, pack):
    write("published/mine.yaml", "tables: {hat: [theirs], worn: [<mine/hat>]}")
    write("published/.guests.json", '{"mine.yaml": []}')
    guests.host_published("published")
    pack("hat: [ours]\nown: [<hat>]")
    guests.make_way()
    assert (cli.texts("own"), cli.texts("worn")) == (["ours"], ["theirs"])


def test_a_pack_and_a_folder_of_encounters_of_one_name_stay_apart(cli, home, write):
    kept = saving.save_new("rats", "encounter: {enemies: [{name: Rat, rank: minion}]}", "encounters")
    cli("import", write("encounters.txt", "d2 Road\n1 wolf\n2 wolf"))
    cli("packs", "off", "encounters")
    assert [source.path for source in Library().sources if source.tier == finder.USER] == [kept]
    cli("packs", "on", "encounters")
    cli("packs", "delete", "encounters")
    assert cli("packs", "undelete", "encounters").stdout == "'encounters' is back.\n"
    cli("packs", "rename", "encounters", "road")
    assert Path(kept).exists()


def test_a_pack_that_would_change_a_character_arrives_switched_off(cli, write):
    text = "tables: {more: {extends: d20/talent, rows: [{text: Night Eyes, cost: 3, effect: x}]}}"
    assert "since it changes the talent 'Night Eyes'" in cli("packs", "add", write("friend.yaml", text)).stdout
    assert cli.json("check", Path(__file__).parents[1] / "stored/1/character.yaml")["problems"] == []


@pytest.mark.parametrize("order", [("camp/a.yaml", "camp"), ("camp", "camp/a.yaml")])
@pytest.mark.parametrize("beside", ["camp/tam.yaml", "tam.yaml"])
def test_a_pack_that_was_deleted_file_by_file_comes_back_whole(cli, home, write, order, beside):
    paths = [write(home / f"packs/camp/{name}.yaml", f"tables: {{{name}: [x]}}") for name in "ab"]
    write(home / "packs/camp/.git/HEAD", "main")
    write(home / "packs" / beside, "character: {name: Tam}")
    before = sorted((home / "packs").rglob("*"))
    for path in paths:
        deleted.delete_file(path)
    for name in order:
        api.undelete(name)
    assert sorted((home / "packs").rglob("*")) == before
    assert (cli.texts("<a><b>"), list((home / "deleted").iterdir())) == (["xx"], [])


def test_a_linked_folder_is_deleted_and_brought_back_as_a_link(cli, home, write):
    write(home / "real/camp/a.yaml", "tables: {a: [x]}")
    (home / "packs/camp").symlink_to("../real/camp")
    api.delete_pack("camp")
    api.undelete("camp")
    assert ((home / "packs/camp").readlink(), cli.texts("a")) == (Path("../real/camp"), ["x"])


def test_a_game_does_not_miss_a_pack_that_was_renamed(cli, pack):
    cli("ripple", "start", "Ada", "Bo", "--pack", pack("t: [a]"))
    api.rename_pack("mine", "ours")
    assert cli("ripple", "status").stderr == ""


@pytest.fixture
def on_a_site(write):
    write("published/.guests.json", '{"inn.yaml": []}')
    write("published/inn.yaml", "tables: {guest: [a monk], ale: [mild]}")
    guests.host_published("published")


def test_a_visitors_pins_do_not_freeze_a_sites_buttons(on_a_site, write):
    tab = Tab()
    tab.post("/pin", pin="ripple/totem")
    tab.post("/pin", unpin="inn/ale")
    write("published/inn.yaml", "tables: {guest: [a monk], ale: [mild], song: [a dirge]}")
    assert re.findall(r'value="([\w/]+)"\s+class="big"', tab.get("/").text) == ["inn/guest", "inn/song", "ripple/totem"]


def test_a_sites_backup_rolls_without_the_site(cli, on_a_site, pack):
    pack("t: [<inn/guest>]")
    backup = api.backup()
    assert api.restore(backup) == ["Everything in it is here already."]
    finder.guests.clear()
    api.restore(backup)
    assert cli.texts("t") == ["a monk"]


@pytest.mark.parametrize(("folder", "name"), [("handouts", "handouts"), ("lighthouse", "the-lighthouse")])
def test_a_pack_of_several_files_can_be_uploaded(cli, folder, name):
    paths = sorted((Path(__file__).parents[2] / "examples" / folder).iterdir())
    Tab().post("/homebrew/preview", upload=[(io.BytesIO(path.read_bytes()), path.name) for path in paths])
    assert ([pack.name for pack in api.packs()], cli.json("check")["problems"]) == ([name], [])
