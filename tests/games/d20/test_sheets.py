"""Budgets, points, house rules, and merging a file into a sheet in play."""

import pytest

from rollbook.errors import RollbookError
from rollbook.games.d20.referee import reseating
from rollbook.games.d20.rules import budgets, purse, tasks
from rollbook.games.d20.rules.character import Attack, Character, Feature
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.games.d20.rules.purse import Purse

RULES = Rules.house()
A, B, C, D, E = (Feature(name, cost=1) for name in "ABCDE")
FULL = Character(
    name="Tam",
    concept="Guard",
    attributes={"melee": 5, "defense": 3, "initiative": 1},
    skills={"Riding": 5, "Cooking": 5, "Lore": 5, "Song": 4, "Maps": 1},
    style=Feature("Rage"),
    abilities=[A, B, C],
    talents=[D, E._replace(cost=2)],
    attacks=[Attack("Axe", "melee")],
    carried=list("vwxyz"),
)


def tam(**changes):
    merged = {key: getattr(FULL, key) | changes.pop(key) for key in ("attributes", "skills") if key in changes}
    return FULL._replace(**changes, **merged)


@pytest.mark.parametrize(
    ("changes", "path", "severity", "said"),
    [
        ({"attributes": {"ranged": 1}}, "attributes", "error", "use 10 points; you have 9. Take 1 off"),
        ({"skills": {"Maps": 2}}, "skills", "error", "use 21 points; you have 20. Take 1 off"),
        (
            {"attributes": {"initiative": 0}, "skills": {"Maps": 4}},
            "skills",
            "error",
            "use 23 points; you have 20, plus 1 unspent attribute point. Take 2 off",
        ),
        (
            {"attributes": {"melee": 6, "initiative": 0}},
            "attributes.melee",
            "error",
            "6 points; the cap at level 1 is 5",
        ),
        ({"skills": {"Lore": 6, "Maps": 0}}, "skills.Lore", "error", "Lower it to 5"),
        ({"skills": {"lore": 0}}, "skills.lore", "error", "already"),
        ({"skills": {"Melee_Offense": 0}}, "skills.Melee_Offense", "error", "already"),
        ({"skills": {"ranged-offense": 0}}, "skills.ranged-offense", "error", "already"),
        ({"abilities": [A, B, C, D]}, "abilities", "error", "4 abilities; level 1 has 3. Remove 1."),
        ({"talents": [A, B, C, D]}, "talents", "error", "use 4 points; you have 3."),
        ({"attributes": {"melee": 4}}, "attributes", "warning", "1 attribute point unspent. Add to your attributes or"),
        ({"skills": {"Maps": 0}}, "skills", "warning", "1 skill point unspent. Add to your skills."),
        ({"abilities": [A, B]}, "abilities", "warning", "1 ability unspent. Add to your abilities."),
        ({"talents": [A]}, "talents", "warning", "2 talent points unspent. Add to your talents."),
        ({"style": None}, "style", "warning", "'rollbook show style'"),
        ({"attacks": []}, "attacks", "warning", "no basic attack. Add one"),
        ({"carried": list("uvwxyz")}, "carried", "warning", "6 things are carried; 5 is the usual most. Inventory"),
    ],
)
def test_one_step_past_a_budget_is_found_at_its_place(changes, path, severity, said):
    (found,) = budgets.findings(RULES, tam(**changes))
    assert (".".join(found.path), found.severity) == (path, severity)
    assert said in f"{found.message} {found.hint}"
    assert isinstance(found.hint, str)


def test_a_sheet_that_spends_everything_is_sound_and_attribute_points_buy_skills():
    assert list(budgets.findings(RULES, FULL)) == []
    assert list(budgets.findings(RULES, tam(attributes={"melee": 3}, skills={"Maps": 3}))) == []
    assert budgets.unspent(RULES, tam(level=3, skills={"Maps": 13})) == (4, 0, 2, 2)
    assert (RULES.budget(1), RULES.budget(5)) == ((9, 20, 5, 3, 3, 5), (21, 40, 9, 7, 7, 9))


def test_targets_are_words_or_short_numbers():
    typed = ["easy", "Routine", " hard ", "heroic", "epic", "legendary", "12", "99999"]
    assert [tasks.target_of(RULES, each) for each in typed] == [5, 10, 15, 20, 25, 30, 12, 99999]
    for wrong, hint in (("100000", "one of: easy, routine,"), ("-1", "Give a number"), ("herioc", "'heroic'")):
        with pytest.raises(RollbookError, match=hint):
            tasks.target_of(RULES, wrong)


def test_a_flat_bonus_counts_once_and_is_never_halved():
    ring = Feature("Ring", bonus={"riding": 1, "song": 2, "Flying": 3})
    sheet = tam(items=[ring], talents=[Feature("Clumsy", bonus={"Maps": -1})])
    rolls = (["Riding", "Song"], ["Lore", "Maps"], ["Flying"], ["Lore", "Cooking"])
    assert [tasks.roll_bonus(RULES, sheet, skills) for skills in rolls] == [9, 4, 3, 7]
    assert tasks.roll_bonus(Rules.house({"second-skill-divisor": 1}), FULL, ["Riding", "Song"]) == 9
    assert sheet.shown_ratings() == (
        {"melee": 5, "ranged": 0, "defense": 3, "initiative": 1},
        {"Riding": 6, "Song": 6, "Flying": 3, "Cooking": 5, "Lore": 5, "Maps": 0},
    )
    attempt = tasks.attempt(RULES, sheet, ["Riding", "Juggling"], 10, extra=-2)
    assert attempt.odds_line() == "Tam has +4 (Riding 6, Juggling 0, -2 from the GM) against 10: 75% to succeed."
    assert attempt.rolled([6]).outcome_line() == "Success: rolled 6, making 10."


@pytest.mark.parametrize(
    ("typed", "attack"), [(" Axe  (Melee) ", ("Axe", "melee")), ("Bow (ranged)", ("Bow", "ranged")), ("Ax", ("Ax", ""))]
)
def test_an_attack_is_read_as_it_is_written(typed, attack):
    assert Attack.parse(typed) == attack == Attack.parse(str(Attack(*attack)))


def test_points_can_be_spent_to_nothing_and_no_further():
    held = Purse(ap=3, ip=2, expiring=1, procured=("rope",))
    assert purse.spend(held, ap=3, ip=2) == Purse(0, 0, 0, ("rope",))
    assert purse.procure(held, "lamp", 1) == Purse(3, 1, 1, ("rope", "lamp"))
    assert [purse.gain(held, points, True)[:3] for points in (-1, 0, 2)] == [(2, 2, 0), (3, 2, 1), (5, 2, 3)]
    assert purse.gain(held, 2, False)[:3] == (5, 2, 1)
    assert purse.rest(RULES, held._replace(ap=9), Character()) == Purse(3, 2, 0, ("rope",))
    for cost in ({"ap": 4}, {"ip": 3}):
        with pytest.raises(RollbookError, match="only"):
            purse.spend(held, **cost)


def test_a_file_is_someones_if_it_keeps_two_thirds_of_their_traits():
    seated = Character("Tam", "Guard", attributes={"ranged": 1, "melee": 2}, style=A, abilities=[B], talents=[C])
    seated = seated._replace(skills={"Lore": 1})
    others = {"concept": "Thief", "attributes": {"ranged": 3, "melee": 2}, "style": None}
    others |= {"abilities": [D], "talents": [], "skills": {}}
    for first in range(len(others)):
        changes = (list(others.items()) * 2)[first:]
        assert reseating.resembles(seated, seated._replace(**dict(changes[:2])))
        assert not reseating.resembles(seated, seated._replace(**dict(changes[:3])))


def merged(held, before, file):
    return reseating.merged(RULES, held, [before], file)


@pytest.mark.parametrize(("key", "was", "won", "written"), [("concept", *"abc"), ("notes", *"abc"), ("style", A, B, C)])
def test_a_word_changed_in_both_places_is_that_of_the_higher_level(key, was, won, written):
    def kept(at_table, level, in_file):
        return getattr(merged(tam(**{key: at_table}, level=level), tam(**{key: was}), tam(**{key: in_file})), key)

    assert [kept(won, 1, was), kept(was, 2, written), kept(won, 1, written), kept(won, 2, written)] == [
        *(won, written, written, won)
    ]


@pytest.mark.parametrize(
    ("held", "before", "file", "points"),
    [(3, 2, 2, 3), (1, 2, 2, 1), (2, 2, 1, 1), (4, 2, 3, 4), (3, 2, 4, 4), (2, 2, 0, 0), (2, 2, None, None)],
)
def test_points_changed_in_both_places_are_the_higher(held, before, file, points):
    sheets = [Character(skills={} if each is None else {"Lore": each}) for each in (held, before, file)]
    assert merged(*sheets).skills.get("Lore") == points


@pytest.mark.parametrize("key", ["items", "abilities", "talents", "carried", "attacks"])
@pytest.mark.parametrize(
    ("held", "before", "file", "after"),
    [
        ("ab", "a", "ac", "acb"),
        ("ab", "a", "ab", "ab"),
        ("a", "ab", "ba", "a"),
        ("ab", "ab", "b", "b"),
        ("a", "aa", "a", "a"),
        ("a", "a", "aa", "aa"),
    ],
)
def test_lists_take_the_files_changes_and_nothing_is_won_or_lost_twice(key, held, before, file, after):
    kind = {"carried": str, "attacks": Attack}.get(key, Feature)
    *sheets, expected = (Character(**{key: list(map(kind, names))}) for names in (held, before, file, after))
    assert getattr(merged(*sheets), key) == getattr(expected, key)


@pytest.mark.parametrize("key", ["items", "abilities", "talents"])
def test_rewording_a_thing_neither_doubles_it_nor_brings_it_back(key):
    old, new, none = (Character(**{key: things}) for things in ([A], [A._replace(effect="New.")], []))
    assert [getattr(merged(*sheets), key) for sheets in ((old, old, new), (none, old, new), (old, none, new))] == [
        *(getattr(new, key), [], getattr(new, key))
    ]


@pytest.mark.parametrize(
    ("key", "at_table", "in_file"),
    [
        ("attributes", {"ranged": 3}, {"defense": 4}),
        ("skills", {"Song": 6, "Maps": 4}, {"Oars": 4}),
        ("abilities", [A, B, C, D], [A, B, C, E]),
        ("talents", [*FULL.talents, A], [*FULL.talents, B]),
    ],
)
def test_a_level_that_was_spent_both_ways_is_spent_as_in_the_file(key, at_table, in_file):
    held, file = tam(level=2, **{key: at_table}), tam(level=2, **{key: in_file})
    assert getattr(merged(held, FULL, file), key) == getattr(file, key)
    with_room = merged(held._replace(level=3), FULL, file._replace(level=3))
    assert getattr(with_room, key) not in (getattr(file, key), getattr(held, key))
    overspent = tam(**{key: at_table})
    assert getattr(merged(overspent, FULL, FULL), key) == getattr(overspent, key)


def test_a_file_is_compared_with_the_last_one_of_its_level_or_below():
    first, second, again = tam(notes="1"), tam(level=2, notes="2"), tam(notes="again")
    assert reseating.with_file([first, second], again) == [again, second]
    held = tam(level=2, notes="won")
    assert [reseating.merged(RULES, held, [first, second], file).notes for file in (first, second)] == ["won", "won"]


def test_differences_name_each_change():
    new = FULL._replace(attributes=FULL.attributes | {"ranged": 1}, abilities=[A, B, D])
    new = new._replace(skills={"Riding": 5, "Cooking": 5, "Lore": 5, "Song": 4, "Oars": 1})
    assert reseating.differences(FULL, new) == [
        *("Ranged Offense 1 (was 0)", "Maps 0 (was 1)", "Oars 1 (was 0)", "gains D", "loses C")
    ]


def test_of_two_things_with_one_name_the_very_one_that_was_won_is_not_won_twice():
    plain, sharp = Feature("Axe"), Feature("Axe", "Sharp.")
    assert merged(Character(items=[plain, sharp]), Character(), Character(items=[sharp])).items == [sharp, plain]


def test_a_skill_with_no_points_is_no_difference():
    listed = tam(skills={"Oars": 0})
    assert reseating.differences(FULL, listed) == reseating.differences(listed, FULL) == []
