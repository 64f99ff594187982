"""What counts towards the limits on one result. To count more would refuse packs that roll today."""

import pytest

from rollbook import api
from rollbook.rolling import lists, run

PACK = f"""
inputs: {{level: {{default: 2}}}}
tables:
  one: [ox]
  herd: [big <one>]
  lone: [<one>]
  long: [{"x" * 272}]
  longer: [<long>!]
  many: {list(range(420))}
  heavy: [{{text: a, weight: 2}}, b, c]
  die: {{die: 2d3, rows: {{2-4: a, 5-6: b}}}}
  tagged: [{{text: a, tags: [big], when: level is 2}}, {", ".join(map(str, range(420)))}]
  name: [Ana, Bob, Nab]
generators:
  pair: {{fields: {{first: <one>, second: plain}}}}
"""
# A text, its draws, and its tags and dice.
COSTS = [
    ("<one><one as x><x>", 2, 3),
    ("<herd><lone>", 4, 4),
    ("<herd.upper>", 2, 22),
    ("<pair><pair.first>", 4, 28),
    ("<3 of heavy>", 3, 8),
    ("<2 of pair>", 4, 10),
    ("<name.invented>", 1, 172),
    ("<3d6><one|one><let x be <one>>", 1, 10),
    ("<one><(level)d6 + level>", 1, 23),
    ("<long as x><x.upper.lower><if x is y then a>", 1, 95),
    ("<longer.upper>", 2, 39),
    ("<let all be <40 of many>><2 of all>", 40, 50),
    ("<die plus d4><2 of die plus d4>", 3, 32),
    ("<tagged with big><tagged with big><tagged>", 3, 516),
]


@pytest.mark.parametrize(("text", "draws", "steps"), COSTS)
def test_a_result_may_cost_just_the_limit(book_of, monkeypatch, text, draws, steps):
    book = book_of(PACK)
    monkeypatch.setattr(lists, "MAX_DRAWS", draws)
    for name, cost, limit in (("MAX_DRAWS", draws, "draws"), ("MAX_STEPS", steps, "tags and dice")):
        with monkeypatch.context() as patch:
            patch.setattr(run, name, cost)
            assert len(book.roll(text, 3, seed=1)) == 3
            patch.setattr(run, name, cost - 1)
            with pytest.raises(api.RollbookError, match=limit):
                book.roll(text, seed=1)


@pytest.mark.parametrize("what", ["fields", "columns", "<let x be <2 of half>>"])
def test_parts_that_are_too_long_together_are_refused_though_none_is_shown(book_of, what):
    book = book_of(f"""
tables:
  half: [{"x" * 50_001}]
  columns: {{columns: [a, b], rows: [{{text: x, a: <half>, b: <half>}}]}}
generators:
  fields: {{fields: {{a: <half>, b: <half>}}, text: x}}
""")
    with pytest.raises(api.RollbookError, match="100,000 characters"):
        book.roll(what)
