"""The d20 referee's numbers, and who they belong to."""

import pytest

TAM = "character: {name: Tam, concept: Guard, attributes: {melee: 5, defense: 3}, skills: {Riding: 5, Climbing: 4}%s}"


@pytest.fixture
def fight(cli, write):
    def fight(*sheets, enemies="{name: Rat, defense: 30, strike: 13, initiative: 99}", rules=()):
        cli("d20", "start", *(write(f"{number}.yaml", sheet) for number, sheet in enumerate(sheets)), *rules)
        cli(
            "d20",
            "fight",
            write("fight.yaml", f"encounter: {{enemies: [{enemies}]}}"),
            "--dice",
            ",".join("19"[: len(sheets)]),
        )

    return fight


def test_an_item_counts_as_soon_as_it_is_given_or_dropped(cli, fight):
    fight(TAM % "")
    cli("d20", "give", "Tam", "Snapping Shield")
    assert "making 13 against 13. Safe." in cli("d20", "attack", "Tam", "--dice", 9).stdout
    cli("d20", "pass")
    cli("d20", "drop", "Tam", "Snapping Shield")
    assert "making 12 against 13" in cli("d20", "attack", "Tam", "--dice", 9).stdout


def test_an_items_bonus_is_flat(cli, fight):
    fight(TAM % ", items: [{name: Boots, effect: Grip., bonus: {Climbing: 1}}]")
    assert cli.json("d20", "task", "--skill", "Riding", "--skill", "Climbing", "--target", 9)["bonus"] == 5 + 2 + 1
    cli("d20", "pass")
    assert "making 18 " in cli("d20", "attack", "Rat", "--skill", "Climbing", "--dice", 10).stdout
    assert cli.json("d20", "status")["party"][0]["ratings"]["skills"] == {"Riding": 5, "Climbing": 5}


def test_seating_a_changed_file_keeps_what_happened_to_items(cli, write):
    def items(*names):
        listed = ", ".join(f"{{name: {name}, effect: x, single-use: true}}" for name in names)
        return write("tam.yaml", TAM % f", items: [{listed}]")

    def seat(*names):
        return [item["name"] for item in cli.json("d20", "seat", items(*names))["party"][0]["items"]]

    cli("d20", "start", items("Potion", "Key"))
    cli("d20", "use", "Tam", "Potion")
    cli("d20", "give", "Tam", "Coin", "--effect", "Shines.")
    assert seat("Potion", "Key") == seat("Potion", "Key") == ["Key", "Coin"]
    assert seat("Potion", "Potion", "Coin") == ["Potion", "Coin"]


def test_seating_a_different_character_of_the_same_name(cli, write):
    cli("d20", "start", write("a.yaml", TAM % ""))
    cli("d20", "gain", "Tam", 4)
    other = write("b.yaml", "character: {name: Tam, concept: Bard, skills: {Song: 30}}")
    assert "--replace" in cli.refused("d20", "seat", other)
    assert "Skills use 30" in cli("d20", "seat", other, "--update").stderr
    assert cli.json("d20", "status")["party"][0]["ap"] == 7
    assert cli.json("d20", "seat", other, "--replace")["party"][0]["ap"] == 3


def test_death_dice_go_by_name(cli, fight):
    fight(TAM % "", "character: {name: Wren}", rules=["--rule", "death=task"])
    cli("d20", "fell", "Tam")
    cli("d20", "fell", "Wren")
    assert "name" in cli.refused("d20", "end", "--dice", "20,1")
    party = cli.json("d20", "end", "--dice", "Tam=20,Wren=1")["party"]
    assert [member["name"] for member in party if member["dead"]] == ["Wren"]


@pytest.mark.parametrize("count", [1, 2])
def test_a_player_named_like_an_enemy(cli, fight, count):
    fight("character: {name: Wolf}", enemies=f"{{name: Wolf, count: {count}, defense: 5, strike: 5, initiative: 99}}")
    for _ in range(count):
        assert "strikes at Wolf," in cli("d20", "attack", "wolf", "--dice", 20).stdout
    assert "Wolf has +1 on their next" in cli("d20", "bonus", "Wolf", 1).stdout
    assert "Wolf 1 has Fallen" in cli("d20", "attack", "wolf", "--dice", 20).stdout


def test_restoring_never_passes_the_full_pool(cli, fight):
    fight(TAM % "", enemies="{name: Rat, rank: minion}, {name: King, rank: boss, pool: 2}")
    assert "unhurt" in cli.refused("d20", "restore", "Rat")
    cli("d20", "wound", "King")
    cli("d20", "restore", "King")
    assert "unhurt" in cli.refused("d20", "restore", "King")


def test_only_a_styles_own_points_expire(cli, write):
    cli("d20", "start", write("tam.yaml", TAM % ", style: {name: Fury, effect: x, gain: 2, expires: fight}"))
    assert cli.json("d20", "gain", "Tam", 1)["party"][0]["expiring"] == 0
    assert cli.json("d20", "gain", "Tam")["party"][0]["expiring"] == 2
