"""Every declared move of every game can be made from the commands, the page and the API."""

import inspect
from collections import defaultdict
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import pytest
from tab import Tab

from rollbook import api, games
from rollbook.web_support import file_ids

TAM = """
    character:
      name: Tam
      attributes: {melee: 5, defense: 3, initiative: 1}
      skills: {Climbing: 4}
      style: Rage
      abilities: [{name: Bellow, cost: 1, effect: One minion flees.}]
    """
OGRE = "encounter: {title: Far off, enemies: [{name: Ogre, rank: boss, pool: 3, zone: far}]}"
TONIGHT = """
    adventure:
      title: Tonight
      hook: The well is dry.
      villain: {name: Glint, want: water}
      secret: He cannot swim.
      clock: {size: 4}
      places: [{name: Well, task: Climb down, clue: A scale.}, {name: Lair}]
      fights: [{place: 1, goal: Reach the rope., encounter: {enemies: [{name: Rat, rank: minion}]}}]
      loot: [{name: Bucket, effect: It holds water., place: 2}]
    """
WITHOUT_A_FIELD = {
    ("undo", "steps"),  # one step a tap
    ("next", "name"),  # a game is renamed from its story
    ("start", "travelers"),  # each has several boxes
    ("give", "file"),  # an adventure's loot is given by `loot`
    ("task", "who"),  # their buttons arrive with their chances
}


@pytest.fixture(autouse=True)
def toy_game(monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "coins", "toy_game.record")


@pytest.fixture
def files(home, write):
    texts = {
        "tam": TAM,
        "wren": TAM.replace("Tam", "Wren"),
        "ogre": OGRE,
        "tonight": TONIGHT,
        "dee": "traveler: {name: Dee}",
    }
    return {name: write(home / "packs" / f"{name}.yaml", text) for name, text in texts.items()}


class Controls(HTMLParser):
    """By address: the names of the fields that the buttons which post to it send."""

    def __init__(self):
        super().__init__()
        self.sent = defaultdict(set)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.action, self.fields, self.buttons = attributes.get("action", ""), set(), []
        elif tag in ("input", "select"):
            self.fields.add(attributes.get("name"))
        elif tag == "button" and "disabled" not in attributes and hasattr(self, "action"):
            self.buttons.append(attributes)

    def handle_endtag(self, tag):
        for button in self.buttons if tag == "form" else ():
            address = urlsplit(button.get("formaction", self.action))
            self.sent[address.path] |= {*self.fields, button.get("name"), *parse_qs(address.query)}


def coins_screens(game, files):
    game.start()
    game.play("toss")
    yield "/coins/"


def ripple_screens(game, files):
    game.start("Ada", "Bo")
    game.play("condition", "Ada")
    game.play("prompt", count=3)
    yield "/ripple/"
    game.play("adjust", "Ada", prime=4)
    yield "/ripple/"


def d20_screens(game, files):
    game.start(files["tam"], files["wren"])
    game.play("gain", "Tam", 1, expiring=True)
    game.play("procure", "Tam", "a ladder", cost=1)
    yield "/d20/"
    yield f"/d20/adventure?file={file_ids.id_of(files['tonight'])}"
    game.play("adventure", files["tonight"])
    game.play("show", "map")
    yield "/d20/"
    game.play("fight")
    yield "/d20/"
    game.play("end")
    game.play("fight", files["ogre"], dice=[20, 19], melee=["Tam"])
    yield "/d20/"
    game.play("wound", "Tam")
    yield "/d20/"
    game.start(files["tam"], rules={"death": "task"})
    game.play("fight", files["ogre"])
    game.play("fell", "Tam")
    yield "/d20/"


SCREENS = {"coins": coins_screens, "ripple": ripple_screens, "d20": d20_screens}
EACH_GAME = pytest.mark.parametrize("kind", [*games.REGISTRY, "coins"])


def declared(kind):
    moves = games.load(kind).moves()
    return [moves.start, *moves.by_name.values()]


@EACH_GAME
def test_every_move_and_parameter_has_a_control_on_the_page(kind, files):
    tab, controls = Tab(), Controls()
    controls.feed(tab.get(f"/{kind}/new").text)
    for address in SCREENS[kind](api.load().game(kind), files):
        controls.feed(tab.get(address).text)
    assert [move.name for move in declared(kind) if f"/{kind}/{move.name}" not in controls.sent] == []
    lacking = {
        (move.name, parameter.name)
        for move in declared(kind)
        for parameter in move.parameters
        if parameter.name not in controls.sent[f"/{kind}/{move.name}"]
    }
    assert lacking <= WITHOUT_A_FIELD
    assert all("revision" in controls.sent[f"/{kind}/{move.name}"] for move in declared(kind))


@EACH_GAME
def test_every_move_is_a_command_and_a_call(kind):
    commands, game = games.load(kind).command().commands, api.load().game(kind)
    start, *others = declared(kind)
    assert (game.start_parameters(), game.moves()) == (list(start.parameters), others)
    for move in declared(kind):
        assert {each.name for each in move.parameters} <= {each.name for each in commands[move.name].params}
        house_rules = ["house"] if move is start else []
        inspect.signature(move.call).bind("referee", *house_rules, *move.parameters)


def revision(tab, kind="d20"):
    return tab.get("/revision").json[kind]


def test_the_three_ways_to_play_tell_one_story(files, cli):
    ogre = file_ids.id_of(files["ogre"])
    steps = [  # the command, the API's options, and the form where that differs
        ("level-up Tam", {"who": "Tam"}, None),
        (
            "spend Tam ranged=2 Climbing=1 --ability Flight",
            {"who": "Tam", "points": {"ranged": 2, "Climbing": 1}, "abilities": ["Flight"]},
            {"who": "Tam", "points-for": ["melee", "ranged", "Climbing"], "points": ["", 2, 1], "abilities": "Flight"},
        ),
        ("give Wren Flight --as lasting", {"who": "Wren", "name": "Flight", "made": "lasting"}, None),
        ("gain Wren 2 --expiring", {"who": "Wren", "points": 2, "expiring": True}, None),
        ("reward Wren -2", {"who": "Wren", "points": -2}, None),
        ("rest Tam", {"who": ["Tam"]}, None),
        ("task --skill Climbing --target hard", {"skills": ["Climbing"], "target": "hard"}, None),
        (
            f"fight {files['ogre']} --dice 20,19 --far Wren",
            {"file": files["ogre"], "dice": [20, 19], "far": "Wren"},
            {"file": ogre, "dice": [20, 19], "far": "Wren"},
        ),
        ("draw Ogre", {"target": "Ogre"}, None),
        ("attack Ogre --melee", {"target": "Ogre", "ranged": False}, {"target": "Ogre", "ranged": "no", "dice": ""}),
        ("attack Tam --player --dice 2,20", {"target": "Tam", "player": True, "dice": [2, 20]}, None),
        ("move Wren", {"who": "Wren"}, None),
        ("fell Ogre --outright", {"who": "Ogre", "outright": True}, None),
    ]
    tab, book = Tab(), api.load()
    by_command, by_call, by_page = (book.game("d20") for _ in range(3))
    for game in (by_command, by_call, by_page):
        game.start(files["tam"], files["wren"], seed=1)
    for command, options, form in steps:
        name, *words = command.split()
        cli("d20", name, *words, "--game", by_command.name)
        by_call.play(name, **options)
        assert tab.post(f"/d20/{name}", revision=revision(tab), **(form or options)).status_code == 200
    stories = [[line for line in game.log() if line.kind != "effect"] for game in (by_command, by_call, by_page)]
    assert stories[0] == stories[1] == stories[2]  # but for a hint on how to spend, which is worded for each
    assert stories[0][-1].text == "The party wins."
    tam, wren = by_page.status()["party"]
    assert (tam["attributes"]["ranged"], tam["skills"]["Climbing"], tam["abilities"][-1]["name"]) == (2, 5, "Flight")
    assert (wren["ip"], wren["items"][0]["name"]) == (3, "Flight (lasting)")


def test_a_box_left_empty_among_real_dice_is_rolled(files):
    tab, game = Tab(), api.load().game("d20")
    game.start(files["tam"], files["wren"])
    tab.post("/d20/fight", revision=revision(tab), pvp="yes", dice=["", "20"])
    initiative = {fighter["name"]: fighter["initiative"] for fighter in game.status()["fight"]["fighters"]}
    assert initiative["Wren"] == 21
    assert 2 <= initiative["Tam"] <= 21


def test_no_move_takes_a_path_from_a_request(files, write):
    tab, book = Tab(), api.load()
    outside = write("outside.yaml", "traveler: {name: Secret}")
    book.game("d20").start(files["tam"])
    book.game("ripple").start("Ada", "Bo")
    for kind in ("d20", "ripple"):
        for move in declared(kind):
            for parameter in (each for each in move.parameters if each.file_key):
                field = parameter.name if parameter.kind == "file" else f"{parameter.name}-file"
                form = {"who": "Tam", "name": "Ring", "revision": revision(tab, kind), field: files["wren"]}
                assert "not among yours" in tab.post(f"/{kind}/{move.name}", **form).text
    tab.post("/ripple/seat", revision=revision(tab, "ripple"), traveler=outside)
    tab.post("/ripple/seat", revision=revision(tab, "ripple"), **{"traveler-file": file_ids.id_of(files["dee"])})
    assert [each["name"] for each in book.game("ripple").status()["travelers"][2:]] == ["outside.yaml", "Dee"]
