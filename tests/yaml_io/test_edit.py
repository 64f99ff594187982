"""Editing a user's file changes what was asked for, and nothing else."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rollbook.errors import RollbookError
from rollbook.yaml_io.edit import edited_text

TYPED = """\
# c1
top:   # c2
    a: 'x'  # c3
    # c4
    b:
    - one  # c5
    # c6
    -   # c7
      k: two # c8
      j: >  # c9
        folded # words

    - [p, q]
    c: { k: é ,  # c10
      # c11
      j: [x, "y # z",], }  # c12
    d:
# c13"""
BEFORE = yaml.load(TYPED, yaml.BaseLoader)["top"]

texts = st.sampled_from(["x", "one", "a, b", "it's: #1", "two\nlines", "007", "😀", "[x"])
values = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("kjm"), inner), max_leaves=4
)


def changed(data, value):
    """The value with some of its parts replaced, added or removed."""
    if isinstance(value, str) or data.draw(st.integers(0, 9)) == 9:
        return data.draw(st.just(value) | values)
    pairs = list(value.items() if isinstance(value, dict) else enumerate(value))
    pairs = [(key, changed(data, item)) for key, item in pairs if data.draw(st.integers(0, 3)) < 3]
    if data.draw(st.booleans()):
        pairs.insert(data.draw(st.integers(0, len(pairs))), ("new", data.draw(values)))
    return dict(pairs) if isinstance(value, dict) else [item for _, item in pairs]


@given(st.data())
def test_any_change_is_made_and_keeps_every_comment(data):
    Path("a.yaml").write_text(TYPED, "utf-8")
    after = {key: changed(data, value) for key, value in BEFORE.items() if key == "b" or data.draw(st.booleans())}
    text = edited_text("a.yaml", "top", BEFORE, after)
    assert yaml.load(text, yaml.BaseLoader) == {"top": after}
    assert [number for number in range(1, 14) if f"{text}\n".count(f"# c{number}\n") != 1] == []


def test_the_rest_stays_as_it_was_typed(write):
    after = BEFORE | {"a": "y", "b": [*BEFORE["b"], "four"]}
    expected = TYPED.replace("'x'", "'y'").replace("q]\n", "q]\n    - four\n")
    assert edited_text(write("a.yaml", TYPED), "top", BEFORE, after) == expected


def test_a_value_that_others_share_is_not_changed_for_them_all(write):
    path, before = write("a.yaml", "top: {a: &both [x], b: *both}"), {"a": ["x"], "b": ["x"]}
    assert edited_text(path, "top", before, before | {"b": ["z"]}) == "top: {a: &both [x], b: [z]}"
    with pytest.raises(RollbookError, match="layout"):
        edited_text(path, "top", before, before | {"a": ["z"]})
