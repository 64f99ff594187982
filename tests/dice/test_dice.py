import json
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.dice.faces import OPEN, read_span
from rollbook.dice.notation import parse
from rollbook.dice.odds import ways
from rollbook.dice.randomness import seeded
from rollbook.errors import RollbookError

d = icepool.d


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        (" 4 D 6 KH 3 ", d(6).highest(4, 3)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("4d6d1", d(6).highest(4, 3)),
        ("5d8dh2", d(8).lowest(5, 3)),
        ("2d20kl", d(20).lowest(2, 1)),
        ("d%", d(100)),
        ("d66", 10 * d(6) + d(6)),
        ("d666", 100 * d(6) + 10 * d(6) + d(6)),
        ("2d66", 2 @ (10 * d(6) + d(6))),
        ("4dF", 4 @ (d(3) - 2)),
        ("2d6!", 2 @ d(6).explode(depth=3)),
        ("3d4!kh2", d(4).explode(depth=3).highest(3, 2)),
        ("(d4+1)*d6-d8/2", (d(4) + 1) * d(6) - d(8) // 2),
        ("-d4 x 10", -d(4) * 10),
        ("10-2-d4", 8 - d(4)),
        ("2d6ro1", 2 @ d(6).reroll([1], depth=1)),
        ("2d6ro<3", 2 @ d(6).reroll([1, 2], depth=1)),
        ("2d6rr<=2", 2 @ d(6).reroll([1, 2], depth="inf")),
        ("4d6ro1kh3", d(6).reroll([1], depth=1).highest(4, 3)),
        ("3d6min3", 3 @ d(6).clip(3, None)),
        ("2d6!!", 2 @ d(6).explode(depth=3)),
        ("3d4kh2!", d(4).explode(depth=3).highest(3, 2)),
        ("2d6rr1!", 2 @ d(6).reroll([1], depth="inf").explode(depth=3)),
        ("6d10>=8", 6 @ d(10).map(lambda face: int(face >= 8))),
        ("6d10cs8", 6 @ d(10).map(lambda face: int(face >= 8))),
        ("4d6<3", 4 @ d(6).map(lambda face: int(face < 3))),
        ("3d6!!>=8", 3 @ d(6).explode(depth=3).map(lambda total: int(total >= 8))),
        ("d20 mod 3", d(20) % 3),
        ("max(d6, d8) - min(2, d4)", icepool.highest(d(6), d(8)) - d(4).clip(None, 2)),
    ],
)
def test_odds_agree_with_icepool(cli, text, reference):
    outcomes = cli("odds", "--json", "--", text).stdout
    found = json.loads(outcomes)["outcomes"]
    assert {each["value"]: Fraction(each["chance"]) for each in found} == {
        value: reference.probability(value) for value in reference.outcomes()
    }
    assert [Fraction(each["at_least"]) for each in found] == list(reference.probabilities(">="))


@given(st.integers(1, 6), st.integers(1, 8), st.integers(1, 6), st.booleans())
def test_keeping_agrees_with_icepool(size, sides, keep, high):
    keep = min(keep, size)
    reference = (d(sides).highest if high else d(sides).lowest)(size, keep)
    assert ways(parse(f"{size}d{sides}k{'h' if high else 'l'}{keep}")) == dict(reference.items())


@pytest.mark.parametrize("text", ["3d6kh2", "d66", "2dF*3", "4d4dh1-d3", "2d6ro1", "3d4rr1kh2", "4d6min3", "5d10>=8"])
def test_rolls_follow_the_odds(text):
    dice, chance = parse(text), seeded(text)
    rolled = [dice.term.roll(chance) for _ in range(20_000)]
    counts = ways(dice)
    assert set(rolled) <= set(counts)
    for value, count in counts.items():
        assert rolled.count(value) / 20_000 == pytest.approx(count / sum(counts.values()), abs=0.012)


def test_a_roll_shows_its_dice():
    faces = iter([0.99, 0.2, 0.0, 0.5])
    assert parse("3d6!kh2+1").show(lambda: next(faces)) == (13, "[6!+2, (1), 4] + 1")


@given(st.text("0123456789dDfF%!khl+-*/() ", max_size=12))
def test_any_text_rolls_or_is_refused(text):
    try:
        assert isinstance(parse(text).term.roll(seeded("x")), int)
    except RollbookError as error:
        assert error.problems[0].hint


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("d0", "no sides"),
        ("d1!", "explode"),
        ("2d6kh3", "only 2"),
        ("(d6", "never closed"),
        ("d6/0", "zero"),
        ("2d6+", "missing"),
    ],
)
def test_wrong_dice_are_explained(cli, text, said):
    assert said in cli.refused("roll", text)


def test_the_chart_states_the_depth_of_explosions(cli):
    chart = cli("odds", "d6!").stdout
    assert "depth of 3" in chart
    assert "At least" in chart


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("3", (3, 3)),
        ("01–05", (1, 5)),
        ("96 - 00", (96, 100)),
        ("00", (100, 100)),
        ("16+", (16, OPEN)),
        ("-4--2", (-4, -2)),
        ("-1-1", (-1, 1)),
        ("0", (0, 0)),
        ("2 to 4", (2, 4)),
        ("3 or less", (-OPEN, 3)),
        ("x", None),
    ],
)
def test_ranges(text, span):
    assert read_span(text) == span
