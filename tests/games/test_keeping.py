"""What a game has just rolled is the last result, which `notebook keep` keeps."""

from rollbook import api


def kept(cli, *number):
    note = cli.json("notebook", "keep", *number)
    return note["name"], " ".join(map(str, note["fields"].values()))


def told(cli, kind, *command):
    return [line["text"] for line in cli.json(*command)["story"] if line["kind"] == kind]


def test_ripple_effects_prompts_and_travelers(cli):
    cli("roll", "totem")
    (prompt,) = told(cli, "prompt", "ripple", "start", "Wren", "Bo", "--seed", 1)
    name, words = kept(cli)
    assert (words, name != "Wren") == (prompt, True)
    assert kept(cli, 5)[0] == "Bo"
    offers = told(cli, "offer", "ripple", "prompt", "-n", 2)
    cli("ripple", "note", "Not a roll")
    cli("ripple", "log")
    assert [f"1. {kept(cli, 2)[1]}", f"2. {kept(cli)[1]}"] == offers
    (dice,) = told(cli, "roll", "ripple", "act", "totem", "--dice", 6)
    assert dice in kept(cli, 2)[1]  # and then came the timeline that it shifted to
    cli("new", "traveler", "--name", "Cy")
    assert kept(cli)[0] == "Cy"


def test_the_d20_games_characters_tasks_and_fights(cli, write):
    cli("roll", "totem")
    (member,) = cli.json("d20", "start", "--rolled", 1, "--seed", 1)["party"]
    assert kept(cli)[0] == member["name"]
    outcome = cli("d20", "task", "--skill", "Climbing", "--target", 10).stdout.splitlines()[-1]
    assert kept(cli)[1].endswith(outcome)
    cli("new", "encounter", "--players", 1, "--seed", 1, "-o", "e.yaml")
    encounter = kept(cli)
    cli("roll", "totem")
    assert cli.json("d20", "fight", "e.yaml")["fight"]["title"] == encounter[0]
    assert kept(cli)[1] == encounter[1]


def test_a_script_keeps_a_lines_text():
    book = api.load()
    prompt = next(line for line in book.game("ripple").start("Ada", "Bo", seed=1) if line.kind == "prompt")
    assert list(book.notebook().keep(prompt.text)["fields"].values()) == [prompt.text]
