"""What the Ripple-Effect referee tells of each move."""

import pytest
from scripts import play

ADA = "traveler: {name: Ada, who: a nurse, totem: a boot, timeline: {text: Wet., sign: Drips.}}"
BO = "traveler: {name: Bo, totem: a fez, timeline: {text: Dry., sign: Dust.}}"

SCRIPTS = {
    "a game and the next": """
        start ada.yaml bo.yaml --gm Gil --base Plain. --seed 1
            start: A game of Ripple-Effect begins, with Gil as GM.
            traveler: Ada, a nurse...Totem: a boot...Timeline: Wet.
            traveler: Bo...Totem: a fez...Timeline: Dry.
            base: Base Timeline: Plain.
            scene: ...
            question: Ask everyone: ...
            prompt: Ada: ...
        act totem --dice 3
            roll: Ada...
            setback: ...
            points: ...Ada...
            shift: Wet. Drips.
            idea: An idea for them: ...
            end: Ada's turn ends: reality is in their own timeline, and they cannot pay 1 RP to act.
            turn: It is Bo's turn.
            transition: ...
            prompt: Bo: ...
        override advantage
            gm: The GM rules that ...advantage.
        end
            end: Bo's turn ends.
            end: Ada's turn is skipped: reality is in their own timeline, and they cannot pay 1 RP to act.
            turn: It is Bo's turn.
            gm: The GM's ruling still stands: ...advantage.
            transition: ...
            prompt: Bo: ...
        override off
            gm: The GM takes the ruling off.
        override off ! no ruling
        act totem --dice 1
            roll: Bo...
            failure: ...
            points: ...Bo...
            shift: Plain.
            condition: Bo's new condition: ...
            turn: It is Ada's turn.
            transition: ...
            prompt: Ada: ...
        act totem --dice 6
            roll: Ada...
            critical: ...Ada...
            points: ...Ada...
            shift: Wet.
        adjust Bo --prime 4
            gm: The GM gives Bo +4 PP, making 0 RP and 4 PP.
            win: Bo wins! From now on, for everyone: Dry.
        prompt ! has been won
        prompt --nudge ! has been won
        override advantage ! has been won
        next
            gm: Everyone's conditions end with the last game.
            start: A game of Ripple-Effect begins, with Bo as GM.
            traveler: Ada...
            traveler: Gil...
            base: Base Timeline: Dry.
            scene: ...
            question: ...
            prompt: Ada: ...
        clear Ada ! no such condition
    """,
    "the gm's changes": """
        start ada.yaml bo.yaml --seed 1
        adjust Bo ! changes no points
        adjust Bo --ripple -1 ! Bo has no RP to lose
        adjust Bo --ripple -1 --prime -1 ! Bo has no RP or PP to lose
        adjust Bo --ripple 1001 ! 1,000
        adjust Bo --prime -1001 ! 1,000
        adjust Bo --ripple 10
            gm: The GM gives Bo +10 RP...making 2 RP and 1 PP.
        adjust Bo --ripple -1000
            gm: The GM gives Bo -2 RP...making 0 RP and 1 PP.
        condition Bo Itchy.
            condition: Bo's new condition: Itchy.
        condition Bo Blue.
        condition Bo Late.
        condition Ada
            condition: Ada's new condition: ...
        clear Bo 4 ! no such condition
        clear Bo 2
            gm: Bo is free of: Blue.
        clear Bo
            gm: Bo is free of: Itchy. Late.
        seat Cy
            traveler: Cy...Totem: ...Timeline: ...
            gm: Cy joins the game.
        remove Zed ! Traveler
        prompt --nudge
            nudge: Ada: ...
        prompt -n 2
            offer: 1. Ada: ...
            offer: 2. Ada: ...
        prompt --pick 3 ! Pick 1 to 2.
        note Tea.
        prompt --pick 1
            prompt: Ada: ...
        prompt --pick 1 ! prompt -n 3
        prompt -n 2
        act totem --dice 5
        prompt --pick 1 ! prompt -n 3
    """,
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_the_story(cli, write, script):
    write("ada.yaml", ADA)
    write("bo.yaml", BO)
    play(cli, "ripple", script)


def test_the_status_has_the_ruling_and_its_dice(cli):
    cli("ripple", "start", "Ada", "Bo", "--name", "one")
    status = cli.json("ripple", "override", "disadvantage")
    keys = ("game", "gm", "stability", "mode", "ruling", "dice")
    assert [status[key] for key in keys] == ["one", None, "neutral", "disadvantage", "disadvantage", 2]


def test_going_on_from_a_win_again_finds_the_same_next_game(cli):
    for move in ("start Ada Bo Cy --name one", "adjust Bo --prime 4"):
        cli("ripple", *move.split())
    first = cli.json("ripple", "next")
    assert "takes Bo's seat" in first["story"][0]["text"]
    assert cli.json("ripple", "next", "--game", "one") == first | {"story": []}
    other = cli.json("ripple", "next", "Di", "Ed", "--game", "one", "--name", "two")
    assert [each["name"] for each in other["travelers"]] == ["Ada", "Di", "Ed", "Cy"]
    assert other["story"][0]["kind"] == "start"
    games = {each["name"]: each["players"] for each in cli.json("ripple", "games")}
    assert (games["one"], games["two"]) == ("Ada, Bo, Cy (won by Bo)", "Ada, Di, Ed, Cy")


@pytest.mark.parametrize(("own", "others", "is_a_rival"), [(2, 3, True), (3, 3, False), (0, 2, False)])
def test_prompts_tell_of_a_rival_who_is_ahead_and_one_point_from_winning(cli, own, others, is_a_rival):
    cli("ripple", "start", "Ada", "Zed", "Zorblax", "--seed", 1)
    for name, prime in (("Ada", own), ("Zorblax", others)):
        if prime:
            cli("ripple", "adjust", name, "--prime", prime)
    prompts = [line["text"] for _ in range(3) for line in cli.json("ripple", "prompt", "-n", 6)["story"]]
    assert any("Zorblax" in text for text in prompts) is is_a_rival
    assert all(text.endswith("?") and "? What do you do?" not in text and text.count("Ada") == 1 for text in prompts)


def test_the_base_timeline_is_everyday_rolled_or_as_typed(cli):
    everyday = {row["text"] for row in cli.json("show", "ripple/everyday")["rows"]}
    usual, rolled = (cli.json("ripple", "start", "A", "B", "--base", base)["base"] for base in ("Everyday", "Rolled"))
    assert (usual["text"] in everyday, rolled["text"] in everyday, bool(rolled["sign"])) == (True, False, True)
