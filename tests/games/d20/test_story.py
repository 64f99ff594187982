"""What the d20 referee tells of each move. In a script, a command is followed by its story, as `kind: words`."""

import pytest
from scripts import play

FILES = {
    "ada.yaml": """character:
      name: Ada
      attributes: {melee: 4, defense: 3, initiative: 2}
      skills: {Riding: 5}
      style: {name: Rage, gain: 2, expires: turn}
      abilities: [{name: Roar, cost: 2, effect: All flinch.}, {name: Lunge, attack: true}]
      items: [{name: Tonic, ap: 1, ip: 1, single-use: true}, {name: Spurs, effect: ""}]""",
    "bo.yaml": "character: {name: Bo, attributes: {ranged: 5}, skills: {Lore: 4}}",
    "other-bo.yaml": "character: {name: BO, concept: Cook, skills: {Soup: 1}}",
    "rat.yaml": "character: {name: Rat}",
    "rats.yaml": """encounter:
      title: Cellar
      terrain: Wet.
      gimmick: Dark.
      on-defeat: Caged.
      enemies:
        - {name: Rat, defense: 9, strike: 11, initiative: 8, trait: Bites.}
        - {name: Rat, defense: 9, strike: 11, initiative: 7, pool: 2, zone: far, trait: Spits.}""",
}

SCRIPTS = {
    "a fight that is won": """
        start ada.yaml bo.yaml
        bonus Ada 1
            gm: Ada has +1 on their next roll.
        fight rats.yaml --dice 17,9
            fight: A fight begins: Cellar.
            scene: Wet.
            scene: Dark.
            scene: Rat: Bites. Spits.
            gm: Ada adds the GM's +1 to this roll.
            order: Initiative: Ada (20), Bo (9), Rat 1 (8), Rat 2 (7)
        gain Ada
            points: Ada gains 2 AP that will expire, and has 5 AP and 5 IP.
        attack rat --dice 5
            blow: Ada attacks Rat 1 in melee: rolled 5, making 9 against 9. A miss.
            points: Ada loses 2 AP that expired, and has 3 AP and 5 IP.
        attack rat --dice 8
            shot: Bo attacks Rat 1 at range: rolled 8, making 10 against 9. A hit.
            fallen: Rat 1 has Fallen.
        attack Ada --dice 7
            defence: Rat 2 strikes at Ada, who defends: rolled 7, making 10 against 11. Not enough.
            wounded: Ada is Wounded.
            round: Round 2.
        use Ada Roar ! Ada is not standing
        bonus Ada 2
        recover --dice 8
            recover: Ada tries to recover: rolled 8, making 13, and must beat 12. Back in the fight next turn.
        pass
            other: Bo waits.
        bonus "Rat 2" -1
            gm: Rat 2 has -1 for the rest of the fight.
        attack Ada --skill Riding --dice 4
            defence: Rat 2 strikes at Ada, who defends: rolled 4, making 10 against 10. Safe.
            round: Round 3.
        draw rat
            draw: The melee moves to Rat 2.
        use Ada Lunge
            points: Ada uses Lunge, and has 2 AP and 5 IP.
            gm: Now make the attack, with any bonus that it gives.
        attack rat --dice 4 --bonus 1
            blow: Ada attacks Rat 2 in melee: rolled 4, making 9 against 8. A hit.
            pool: Rat 2 would fall, but loses one from its pool instead, leaving 1.
        attack rat --dice 5 --by Ada
            extra-made: Ada makes an extra attack.
            blow: Ada attacks Rat 2 in melee: rolled 5, making 9 against 8. A hit.
            fallen: Rat 2 has Fallen.
            end: The party wins.
        pass ! no fight
    """,
    "a fight that is lost": """
        start ada.yaml bo.yaml --rule death=task
        fight rats.yaml --dice 1,1
        rest ! rest during
        resupply ! resupply during
        remove Bo ! leave during
        seat rat.yaml ! seat a character during
        fight rats.yaml ! begin another during
        spend Bo Lore=1 ! change a sheet during
        end --dice 5 ! Leave the dice out
        wound Ada
        draw Bo
            advance: The enemies advance on Bo, leaving the Wounded and Fallen in the far zone.
        move Ada
            to-melee: Ada moves into melee.
        move Bo
            to-far: Bo moves to the far zone.
        pass squeaks
            other: Rat 1 acts: squeaks
        move
            to-melee: Rat 2 moves into melee.
        recover --dice 9
            recover: Ada tries to recover: rolled 9, making 12, and must beat 12. Still Wounded.
        fell Ada
        restore Ada
            restored: Ada is restored.
        fell Ada
        fell Bo
        bonus Bo 1
        end --dice 5 ! Ada=FACE,Bo=FACE
        end --dice Bo=9,Ada=6
            end: The party is defeated.
            scene: Caged.
            gm: Bo adds the GM's +1 to this roll.
            end: Ada fights for life: rolled 6, making 9 against 10.
            end: Bo fights for life: rolled 9, making 10 against 10.
            end: Ada dies.
            end: Bo recovers.
        gain Ada ! Ada is dead
        fight --pvp ! too few
        rest
            points: Bo rests, and has 3 AP and 5 IP.
        restore Bo ! alive and well
        restore Ada
            restored: Ada is restored.
        fight rats.yaml --dice 1,1
        end --yield
            end: The party yields.
            scene: Caged.
    """,
    "players against each other": """
        start ada.yaml bo.yaml
        fight --pvp --dice 8,10 --first Bo --melee Bo
            fight: A fight begins: Player against player.
            order: Initiative: Bo (10), Ada (10)
        bonus Bo 1
        bonus Ada 2
        bonus Ada 1 --fight
        bonus Ada 2 --fight
            gm: Ada has +3 for the rest of the fight.
        attack Ada --skill Lore --dice 10,7
            shot: Bo attacks Ada at range: rolled 10, making 15 against 15. A miss.
        use Ada Roar --free
        use Ada Spurs
            points: Ada uses Spurs, and has 1 AP and 5 IP.
            round: Round 2.
        end
            end: The fight ends.
    """,
    "a name that both sides have": """
        start ada.yaml rat.yaml
        fight rats.yaml --dice 20,19
        attack Rat --dice 1 ! Say 'Rat 1' for the enemy
        attack "Rat 1" --by Ada --dice 1
            extra-made: Ada makes an extra attack.
            blow: Ada attacks Rat 1 in melee: rolled 1, making 5 against 9. A miss.
        attack Rat --player --dice 1,1
            blow: Ada attacks Rat in melee: rolled 1, making 5 against 1. A hit.
            wounded: Rat is Wounded.
        restore rat
        attack " RAT " --dice 1
            blow: Rat attacks Rat 1 in melee: rolled 1, making 1 against 9. A miss.
        attack ra --dice 11
            defence: Rat 1 strikes at Rat, who defends: rolled 11, making 11 against 11. Safe.
        fell "rat 2" --outright
            fallen: Rat 2 has Fallen.
            round: Round 2.
    """,
    "points and things": """
        start ada.yaml bo.yaml
        use Ada Roar
            points: Ada uses Roar, and has 1 AP and 5 IP.
            effect: All flinch.
        use Ada Tonic
            points: Ada uses up Tonic, and has 0 AP and 4 IP.
        use Ada Tonic ! ability or item
        gain Ada 2
            points: Ada gains 2 AP, and has 2 AP and 4 IP.
        expire Ada ! no points that expire
        gain Bo
            points: Bo gains 1 AP, and has 4 AP and 5 IP.
        gain Bo -1
            points: Bo loses 1 AP, and has 3 AP and 5 IP.
        rest Ada
            points: Ada rests, and has 3 AP and 4 IP.
        reward Bo -1
            points: Bo loses 1 inventory point, and has 3 AP and 4 IP.
        reward Bo 2
            points: Bo gains 2 inventory points, and has 3 AP and 6 IP.
        procure Ada an owl --cost 1
            points: Ada procures an owl for 1 IP, and has 3 AP and 3 IP.
        procure Ada an owl --cost 1
        procure Ada zorp ! no one listed price
        give Ada Hat --effect Tall.
            party: Ada gains Hat. Tall.
        give Ada Zorp ! no item called 'Zorp'
        give Ada Zorp --as lasting ! no ability called 'Zorp'
        drop Ada an owl
            party: Ada drops an owl, and has 1 left.
        drop Ada Spurs
            party: Ada no longer has Spurs.
        resupply Ada
            points: Ada resupplies, gives up an owl, and has 3 AP and 5 IP.
        resupply Bo
            points: Bo resupplies, and has 3 AP and 6 IP.
    """,
    "coming and going": """
        start ada.yaml bo.yaml
            party: Ada joins the party.
            party: Bo joins the party.
        gain Bo 4
        remove Bo
            party: Bo leaves the party.
        seat bo.yaml
            party: Bo rejoins the party.
            party: Bo's file is loaded. They are at level 1, and keep their points.
        seat other-bo.yaml ! very different
        seat other-bo.yaml --update
            party: BO's file is loaded. They are at level 1, and keep their points.
            party: From the file: Ranged Offense 0 (was 5); Lore 0 (was 4); Soup 1 (was 0).
        remove Bo
        seat bo.yaml --update
        gain Bo
            points: Bo gains 1 AP, and has 8 AP and 5 IP.
        remove Bo
        seat other-bo.yaml
            party: BO joins the party.
        seat bo.yaml --replace
            party: Bo leaves the party, and another Bo joins it.
        remove Bo
        seat bo.yaml --replace
            party: Bo joins the party.
        remove Ada
        remove Bo
        task --target 5 ! Nobody is left
    """,
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_the_story(cli, write, script):
    for name, text in FILES.items():
        write(name, text)
    play(cli, "d20", script)


def test_a_party_holds_twelve(cli, write):
    *twelve, last = (write(f"{name}.yaml", f"character: {{name: {name}}}") for name in "abcdefghijklm")
    cli("d20", "start", *twelve)
    assert cli.json("d20", "games")[0]["players"] == ", ".join("abcdefghijkl")
    assert "limit of 12" in cli.refused("d20", "seat", last)


def test_a_task_takes_the_bonus_for_the_next_roll_and_keeps_that_for_the_fight(cli, write):
    cli("d20", "start", write("ada.yaml", FILES["ada.yaml"]), write("bo.yaml", FILES["bo.yaml"]))
    for move in ("fight --pvp", "bonus Bo 3", "bonus Bo 2 --fight"):
        cli("d20", *move.split())
    task = ("d20", "task", "--skill", "Lore", "--target", 10, "--dice", 1)
    tries = [cli.json(*task, *more) for more in (("--bonus", 1), (), ("Ada",))]
    assert [(each["name"], each["total"]) for each in tries] == [("Bo", 11), ("Bo", 7), ("Ada", 1)]
    assert (
        "Bo has +6 (Lore 4, +2 from the GM) against 10: 85% to succeed.\nFailure: rolled 1, making 7."
        in cli("d20", "log").stdout
    )


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("the Zorp", "procures a zorp for 1 IP"),
        ("blug", "procures a red blug for 2 IP"),
        ("zink", "procures a zink quux for 3 IP"),
        ("quux", "Did you mean a zink quux or a gold quux? Give a cost"),
    ],
)
def test_gear_is_priced_by_its_whole_name_its_last_words_or_any_word(cli, pack, write, typed, said):
    costs = {"a zorp": 1, "a big zorp": 4, "a red blug": 2, "a blue blug": 2, "a zink quux": 3, "a gold quux": 5}
    rows = ", ".join(f"{{text: {name}, cost: {cost}}}" for name, cost in costs.items())
    pack(f"kit: {{kind: gear, rows: [{rows}]}}")
    cli("d20", "start", write("bo.yaml", FILES["bo.yaml"]))
    assert said in cli("d20", "procure", "Bo", typed, code=int("?" in said)).output
