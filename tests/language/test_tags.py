import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.language import english, tags


@pytest.fixture(autouse=True)
def words(pack):
    pack("""
        job: [usher]
        thing: [a bag of holding]
        rice: [{text: rice, article: some, plural: bowls of rice}]
        spell: {columns: [cost, Cast by], rows: [{text: sleep, cost: 2, cast by: <a job>}]}
        letter: [x, y, z]
        wild magic: [the Moon]
        nested: [<boss> again]
        boss: [nobody]
    """)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("<job>, <a job>, <Job>, <A job>, <JOB>", "usher, an usher, Usher, An usher, Usher"),
        ("<the thing>; <thing.bare>; <a thing>", "the bag of holding; bag of holding; a bag of holding"),
        ("<thing.plural>; <3 thing>; <1 thing>", "bags of holding; 3 bags of holding; 1 bag of holding"),
        ("<a rice>, <2d1 rice>", "some rice, 2 bowls of rice"),
        ("<spell.cost> <Spell.cast-by> <spell.cast by.plural>", "2 An usher ushers"),
        ("<spell as s>, <S>, <s.cost>", "sleep, Sleep, 2"),
        ("<job.plural as boss>, <a boss>, <nested>", "ushers, an usher, usher again"),
        ("<let boss be <a job> or two> <Boss>", "An usher or two"),
        ("so <let s be <spell>> it costs <s.cost>", "so it costs 2"),
        ("<3d1 as n> <n> <2d1+1>", "3 3 3"),
        ("<mine/job> <the wild magic> <a wild-magic>", "usher the Moon the Moon"),
        ("<<a job>|<a job>> <big | big>", "an usher big"),
        (r"\<job\> \\ \| a < b <= c > d|e <job>", r"<job> \ | a < b <= c > d|e usher"),
        ("  <|> <job>  ", "usher"),
        ("<job.upper> <thing.title> <spell.past>", "USHER A Bag Of Holding slept"),
    ],
)
def test_tags(cli, text, result):
    assert cli.texts(text) == [result]


def test_several_different_rows(cli):
    for text in cli.texts("<3 of letter>", "-n", 20, "--repeats"):
        assert sorted(re.fullmatch(r"(.), (.) and (.)", text).groups()) == ["x", "y", "z"]


def test_a_name_lasts_for_one_result(cli):
    assert cli.texts("<nested> <let boss be Ada><nested>", "-n", 2) == ["nobody again Ada again"] * 2


@pytest.mark.parametrize(
    "phrase",
    [
        "an heir",
        "a unicycle",
        "an usher",
        "an 8-ball",
        "an 11th hour",
        "a 110-year nap",
        "an 18,000-mile walk",
        "a ewe",
        "an hourglass",
        "a one-eyed cat",
        "an onerous job",
        "an unimportant man",
        "a unit",
        "an FBI agent",
        "a UFO",
        "an x-ray",
        "a U-boat",
        "an urn",
        "a European",
        "an umbrella",
        "an éclair",
        'an "odd" hat',
        "a hotel",
        "an unidentified hum",
        "a utensil",
        "an ugly duck",
        "an uninvited guest",
        "a NASA pin",
        "an NPC",
        "a used car",
        "an upturned boat",
    ],
)
def test_articles(phrase):
    article, rest = phrase.split(" ", 1)
    assert english.article_for(rest) == article


@pytest.mark.parametrize(
    "pair",
    [
        "knife/knives",
        "goose/geese",
        "moose/moose",
        "human/humans",
        "dire wolf/dire wolves",
        "monarch/monarchs",
        "man-at-arms/men-at-arms",
        "Bag of Holding/Bags of Holding",
        "die/dice",
        "duck with a grudge/ducks with a grudge",
        "potion (red)/potions (red)",
        "child/children",
    ],
)
def test_plurals(pair):
    one, many = pair.split("/")
    assert english.inflected("plural", one) == many


@given(st.text("<>|\\ ab=", max_size=12), st.booleans())
def test_escaped_text_reads_as_itself(text, in_tag):
    parsed = tags.parse(tags.escape(text, in_tag))
    assert ("".join(parsed.parts), parsed.faults) == (text, [])


@given(
    st.lists(
        st.sampled_from(
            [
                "<",
                ">",
                "|",
                "\\",
                " ",
                "a",
                "let ",
                " be ",
                " as ",
                "2d6",
                " of ",
                ".",
                "job",
                "if ",
                " is ",
                " then ",
                " with ",
                " on ",
                " + ",
                "(",
                ")",
            ]
        )
    )
)
def test_any_text_parses_or_has_a_placed_fault(pieces):
    text = "".join(pieces)
    assert all(text[fault.offset] == "<" for fault in tags.parse(text).faults)
