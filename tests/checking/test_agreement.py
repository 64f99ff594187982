"""What passes `check` with no warning rolls, prints and exports, and its odds match its rolls.

For more packs: PACKS=2000 FIRST_PACK=0 pytest tests/checking/test_agreement.py -s
"""

import json
import os
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from math import sqrt
from pathlib import Path
from random import Random

import pytest
from generated_packs import generated

from rollbook import api
from rollbook.dice.randomness import seeded
from rollbook.errors import RollbookError
from rollbook.formats.exporting import SUFFIXES
from rollbook.library.library import Library
from rollbook.library.reach import Reach
from rollbook.odds import exact, variety
from rollbook.services import exporting, odds
from rollbook.services.rolling import RollRequest, Subject

FIRST = int(os.environ.get("FIRST_PACK", 0))
SEEDS = range(FIRST, FIRST + int(os.environ.get("PACKS", 8)))
ROLLS_AN_ANSWER, ROLLS_FOR_ODDS = 20, 150
PACK = "made.yaml"
OUR_MARKS = re.compile("[\ufdd0-\ufdef]")


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    """Most of the time would go on listing results until there are too many."""
    monkeypatch.setattr(exact, "_MOST_BRANCHES", 500)
    monkeypatch.setattr(variety, "_SAMPLE", 20)


def test_what_passes_check_works():
    passed = 0
    for seed in SEEDS:
        try:
            passed += passes_check_and_works(seed)
        except Exception as error:
            error.add_note(f"Pack {seed}:\n{Path(PACK).read_text('utf-8')}")
            raise
    print(f"{passed} of {len(SEEDS)} packs passed check")
    assert passed >= len(SEEDS) // 4


def test_a_roll_with_records_says_what_a_plain_one_does():
    compared = 0
    for seed in SEEDS:
        Path(PACK).write_text(text := generated(seed, with_things=True)[0], "utf-8")
        library = Library([PACK])
        for listing in library.names.listings_in(library.sources_at([PACK])[0]):
            with suppress(RollbookError):  # a few have mistakes
                subject = Subject(library, RollRequest(listing.id))
                plain_rolls = said(subject, subject.roller(seeded(str(seed))))
                assert said(subject, subject.tracing_roller(seeded(str(seed)))) == plain_rolls, (seed, listing.id, text)
                compared += 1
    assert compared >= 4 * len(SEEDS)


def said(subject, roller):
    """Some results, up to the first that fails."""
    roll, found = subject.rolls(roller), []
    try:
        while len(found) < ROLLS_AN_ANSWER:
            found.append(tuple(roll()))
    except RollbookError as error:
        found.append(error.problems[0].kind)
    return found


def passes_check_and_works(seed):
    text, inputs = generated(seed)
    Path(PACK).write_text(text, "utf-8")
    book = api.load(PACK)
    if book.check(PACK):
        return False
    library = Library([PACK])
    listings = library.names.listings_in(library.sources_at([PACK])[0])
    called = Reach(library.names, listings).called()
    random = Random(seed)
    for listing in listings:
        asked = [found.name for found in Reach(library.names, [listing]).inputs.values()]
        answers = list(every_answer({name: inputs[name] for name in asked}, random))
        try:
            for given in answers:
                rolls(library, RollRequest(listing.id, given=given), seed)
            odds_match(library, RollRequest(listing.id, given=random.choice(answers)), seed)
        except RollbookError as error:
            if listing not in called or not error.is_of_kind("unknown-name"):  # it may need a name from its callers
                raise
        if listing.head["type"] == "document":
            for given in answers:
                prints(
                    book, "document", listing.id, seed, n=2, set=[f"{name}={value}" for name, value in given.items()]
                )
            prints(book, "document", listing.id, seed, blank=True)
    for document in ("table", "cards", "kit"):
        prints(book, document, PACK, seed)
    for format_, suffix in [*SUFFIXES.items(), ("foundry", ".db")]:
        for name, data in exporting.export([PACK], format_, "out" + suffix, seed=str(seed), samples=10).files.items():
            assert not re.search(rb"\xef\xb7[\x90-\xaf]|\\ufd[de]", data) or name.endswith(".log"), (format_, name)
    return True


def every_answer(inputs, random):
    """No answer, and then each value of each input, with any value for the others."""
    values = {name: values_of(asked, random) for name, asked in inputs.items()}
    yield {}
    for name in values:
        for value in values[name]:
            yield {other: str(random.choice(values[other])) for other in values} | {name: str(value)}


def values_of(asked, random):
    if "choices" in asked:
        return asked["choices"]
    if isinstance(asked.get("default"), str):
        return [asked["default"], "Far Away"]
    lowest, highest = asked.get("min", -20), asked.get("max", 90)
    wanted = {lowest, highest, 0, 2, 3, 150, random.randint(lowest, highest)}
    return sorted(value for value in wanted if lowest <= value <= highest)


def rolls(library, request, seed):
    subject = Subject(library, request)
    roll = subject.rolls(subject.roller(seeded(str(seed))))
    for _ in range(ROLLS_AN_ANSWER):
        assert not OUR_MARKS.search(roll().text)


def odds_match(library, request, seed):
    """Odds are those of a whole deck, so each roll has a new one."""
    data = odds.odds(lambda: library, request)
    assert not OUR_MARKS.search(json.dumps(data, ensure_ascii=False))
    chances = Counter()
    for listed in data.get("results", () if "variety" in data else data["rows"]):
        chances[plain(listed["text"])] += Fraction(listed["chance"])
    keeps_its_dice = any(re.search(r"(?i)d[0-9F]", text.replace("\ue000d6", "")) for text in chances)
    if not chances or keeps_its_dice:
        return
    assert sum(chances.values()) == 1
    subject, random = Subject(library, request), seeded(str(seed))
    seen = Counter(plain(subject.rolls(subject.roller(random))().text) for _ in range(ROLLS_FOR_ODDS))
    for text in seen | chances:
        expected = ROLLS_FOR_ODDS * chances[text]
        assert chances[text], (request, text)
        assert abs(seen[text] - expected) <= 5 * sqrt(expected * (1 - chances[text])) + 4, (request, text)


def plain(text):
    return re.sub(r"[*\\]", "", text).strip()


def prints(book, document, subject, seed, **options):
    printed = book.print(document, subject, output="out.html", seed=seed, force=True, **options)
    assert not OUR_MARKS.search(printed.path.read_text("utf-8")), document
