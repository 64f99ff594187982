"""A stored key is a field's name, so renaming a field would lose what users have saved. Only ever add to these lists."""

import json

import pytest

from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.ripple.referee import RippleReferee

FEATURE = "name effect cost gain rest expires ap ip single_use reaction attack bonus pack"
CHARACTER = "name concept level attributes skills style abilities talents attacks carried items notes setting"
PURSE = "ap ip expiring procured"
FIGHTER = "name player zone defense initiative melee ranged strike pool shoots shield shielded bonus state full_pool"
SCENE = "title terrain gimmick on_defeat traits"
D20 = {
    "state": "rules party away fight scene extra_attacks adventure packs without",
    "adventure": "file at visited found tried fought given clock scene knows_secret shows_handout shows_map ending",
    "tried": "place who succeeded",
    "fought": "scene result",
    "given": "loot who",
    **dict.fromkeys(["party", "away"], "character purse bonus dead files"),
    **dict.fromkeys(["character", "files"], CHARACTER),
    **dict.fromkeys(["style", "abilities", "talents", "items"], f"{FEATURE} extra_attacks"),
    "attacks": "name range",
    "purse": PURSE,
    "fight": "fighters turn round result",
    "fighters": FIGHTER,
    "scene": SCENE,
    "extra_attacks": "who attacks timing",
}
D20_JSON = {
    "state": "game revision party fight adventure story",
    "party": f"{CHARACTER} {PURSE} bonus ratings dead full_ip labels",
    **dict.fromkeys(["style", "abilities", "talents", "items"], FEATURE),
    "attacks": "name range",
    "fight": f"{SCENE} fighters turn round result at_risk actions targets",
    "fighters": FIGHTER,
    "story": "kind text",
    "adventure": "title shape at place exits secret_exits visited found tried fought given clock clock_size knows_secret"
    " scene goal leverage ending",
    "tried": "place who succeeded",
    "fought": "scene result",
    "given": "name who",
}
KEYED_BY_NAMES = ("rules", "attributes", "skills", "bonus", "traits", "ratings", "labels", "targets")
RIPPLE = {
    "state": "game travelers base gm offers memory packs without",
    "game": "rules scores turn timeline stability needs_totem override winner",
    "rules": "cost ripple_per_prime prime_to_win dice shift_lands debt failed_ripple_destabilizes base_is_foreign"
    " totem_at_home",
    "travelers": "name who totem quirk timeline conditions short",
    "gm": "name who totem quirk timeline conditions",
    "timeline": "text name sign local hazard encounters",
    "base": "text name sign local hazard",
    "offers": "text used met cards",
    "memory": "scene used met question heard",
}


def keys_in(state, skipped=()):
    """By the key that holds some objects: the keys that they have."""
    found = {}

    def visit(holder, value):
        if isinstance(value, list):
            for item in value:
                visit(holder, item)
        elif isinstance(value, dict) and holder not in skipped:
            found.setdefault(holder, set()).update(value)
            for key, item in value.items():
                visit(key, item)

    visit("state", state)
    return found


def as_sets(pinned):
    return {holder: set(keys.split()) for holder, keys in pinned.items()}


def stored(referee_type):
    """The current game's stored state, which must also come back the same from being read."""
    with referee_type.reading() as referee:
        assert json.loads(json.dumps(referee.state())) | {"packs": [], "without": []} == referee.saved.state
        return referee.saved.state


@pytest.fixture
def d20_status(cli, write):
    sheet = "style: Rage, abilities: [Cleaving], talents: [Mimic], attacks: [Axe (melee)], items: [Swallow Bow]"
    cli("d20", "start", *(write(f"{name}.yaml", f"character: {{name: {name}, {sheet}}}") for name in ("Ada", "Bo")))
    cli("d20", "remove", "Bo")
    place = "{name: Hall, task: Climb, target: 5}"
    parts = "loot: [{name: Quill, effect: Writes.}], fights: [{place: 1, encounter: {enemies: [{name: Bat, rank: minion}]}}]"
    cli(
        "d20", "adventure", write("a.yaml", f"adventure: {{villain: {{name: Z}}, places: [{place}, {place}], {parts}}}")
    )
    for words in (["attempt"], ["avoid"], ["loot", "Ada", "Quill"]):
        cli("d20", *words)
    cli("d20", "fight", write("rat.yaml", "encounter: {enemies: [{name: Rat, rank: minion}]}"), "--dice", 20)
    return cli.json("d20", "use", "Ada", "Cleaving")


def test_the_keys_of_a_d20_game(d20_status):
    assert keys_in(stored(D20Referee), KEYED_BY_NAMES) == as_sets(D20)
    assert keys_in(d20_status, KEYED_BY_NAMES) == as_sets(D20_JSON)


def test_the_keys_of_a_ripple_game(cli):
    cli("ripple", "start", "Ada", "Bo", "--seed", 2)
    cli("ripple", "adjust", "Bo", "--ripple", 3, "--prime", 1)
    cli("ripple", "prompt", "-n", 2)
    state = stored(RippleReferee)
    assert keys_in(state) == as_sets(RIPPLE)
    assert state["game"]["scores"] == [[0, 0], [3, 1]]
