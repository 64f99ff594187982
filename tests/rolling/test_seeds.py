"""A pack rolls the same for the same seed in every release. A change here is a change to users' results."""

from pathlib import Path

import pytest

PACK = """
inputs: {time: {choices: [day, night]}}
tables:
  plain: [a, b, c, d, e]
  heavy: [{text: a, weight: 4}, b, {text: c, weight: 2}]
  stacked: {repeats: false, rows: [{text: a, weight: 4}, b, {text: c, weight: 2}, d]}
  die: {die: 2d4, rows: {2-3: a, 4-5: b, 6: c, 7: a, 8: d, 9+: e}}
  dealt-die: {die: d6, repeats: false, rows: {1-3: a, 4-5: b, 6: c, 7: d}}
  beyond: {die: d4, repeats: false, rows: {0: z, 1: a, 2-3: b, 4: c, 5: d}}
  twice: {die: d6, rows: {1: a, 2: b, 3: c, 4: d, 5-6: (<2 of twice>)}}
  mixed:
    - {text: a, when: time is night}
    - {text: b, when: time is night, tags: [big]}
    - {text: c, tags: [big]}
    - {text: d, tags: [small]}
    - e
  uneven:
    repeats: false
    rows: [{text: a, when: time is night, weight: 3}, {text: b, tags: [big]}, {text: c, weight: 2}, d]
  wrapped: [<plain>, <plain.upper>]
  elf: [Aelar, Aerin, Elira, Erevan, Ilyana, Larin, Lirael, Mirel, Naeris, Riardon, Sariel, Varis, <plain>]
  short: [Ana, Bob, Nab]
generators:
  pair: {fields: {first: <plain>, second: <mixed>}, text: <first><second>}
"""
ROLLS = dict(line.split(" = ") for line in Path(__file__).with_name("seeds.txt").read_text("utf-8").splitlines())


def rolled(book, text):
    return " ".join(result.text.replace(" and ", "").replace(", ", "") for result in book.roll(text, 14, seed="same"))


@pytest.mark.parametrize("text", ROLLS)
def test_a_seed_gives_what_it_always_gave(book_of, text):
    assert rolled(book_of(PACK), text) == ROLLS[text]
