from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from rollbook import disk
from rollbook.yaml_io import schema
from rollbook.yaml_io.text import decode

# Each line with a mistake ends in a comment: the column, and words that its message or hint must hold.
MISTAKES = sorted((Path(__file__).parents[1] / "mistakes").glob("*.yaml"))


@pytest.mark.parametrize("path", MISTAKES, ids=lambda path: path.stem)
def test_every_problem_is_found_in_one_pass(cli, path):
    lines = path.read_text("utf-8").split("\n")
    marks = {number: line.split("  # ")[1].split(" ", 1) for number, line in enumerate(lines, 1) if "  # " in line}
    problems = cli.json("check", path, code=1)["problems"]
    assert [(each["line"], each["column"]) for each in problems] == [(n, int(mark[0])) for n, mark in marks.items()]
    for problem in problems:
        assert marks[problem["line"]][1] in f"{problem['message']} {problem['hint']}"
        assert problem["source"] == lines[problem["line"] - 1]
        assert problem["hint"]


def test_roll_and_print_give_the_same_message(cli, pack):
    pack("t: [<jbo>]\njob: [a]")
    message = cli("check", code=1).stdout.strip()
    assert message.endswith("    t: [<jbo>]\n          ^\n  Did you mean 'job'?")
    assert cli.refused("roll", "t").strip() == cli.refused("print", "table", "t").strip() == message


def test_a_warning_does_not_fail(cli, pack):
    pack("t: [<job|other>]\njob: [a]")
    assert [each["severity"] for each in cli.json("check")["problems"]] == ["warning"]


def test_a_name_bound_by_a_caller_is_known(cli, pack):
    pack("inner: [<boss.cost>]\nouter: [<spell as boss> <inner>]\nspell: {columns: cost, rows: [{text: a, cost: 1}]}")
    assert cli.json("check")["problems"] == []
    assert "'boss'" in cli.refused("roll", "inner")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(cli, encoding):
    text = "---\r\nTables:\r\n\r\n  Café:\r\n    Die: D4\r\n    ROWS:\r\n      1–4: “crème” brûlée  \r\n"
    Path("My Pack.YAML").write_bytes(text.encode(encoding))
    assert cli.texts("my-pack/café", "--pack", "My Pack.YAML") == ["“crème” brûlée"]


def test_anchors_and_merges_work(cli, pack):
    pack("a: &rows [x]\nb: *rows\nc: &c {title: C, rows: [y]}\nd: {<<: *c, title: D}")
    assert cli.texts("<b><d>") == ["xy"]


def test_a_newer_format_is_refused(cli, write):
    assert "newer" in cli.refused("roll", "t", "--pack", write("p.yaml", "format: 2\ntables: {t: [a]}"))


def test_a_pack_cannot_reach_out_through_a_link(cli, home, write):
    (home / "packs/theirs").mkdir()
    (home / "packs/theirs/x.yaml").symlink_to(Path(write("private.yaml", "password: hunter2")).resolve())
    assert "hunter2" not in cli("check").output


def test_new_files_are_clean_and_overwrite_nothing(cli):
    for kind in ("pack", "traveler"):
        cli("new", kind, "-o", "new.yaml", "--force")
        assert cli.json("check", "new.yaml")["problems"] == []
    before = Path("new.yaml").read_bytes()
    assert "--force" in cli.refused("new", "pack", "-o", "new.yaml")
    assert Path("new.yaml").read_bytes() == before


@pytest.mark.parametrize("name", [path.stem for path in Path(disk.shipped("schemas")).glob("*.json")])
def test_schemas_are_valid_and_describe_every_field(name):
    Draft202012Validator.check_schema(schema.load(name))
    waiting = [schema.load(name)]
    for each in waiting:
        assert each["description"]
        waiting += each.get("properties", {}).values()


def test_watch_checks_again_after_a_save(cli, pack, monkeypatch):
    pack("t: [<oops>]")
    steps = iter([lambda: None, lambda: pack("t: [mended]")])

    def sleep(seconds):
        if not (step := next(steps, None)):
            raise KeyboardInterrupt
        step()

    monkeypatch.setattr("time.sleep", sleep)
    output = cli("check", "--watch").output
    assert output.count("---") == 2
    assert output.index("'oops'") < output.index("mine/t: mended") < output.index("No problems")


def test_new_files_link_to_a_schema_that_accepts_them(cli):
    for kind in ("pack", "traveler", "character", "encounter"):
        path = Path(cli("new", kind).stdout.strip())
        text = path.read_text("utf-8")
        link = text.split("\n")[0].removeprefix("# yaml-language-server: $schema=")
        assert link == f".rollbook/{kind}.json"
        assert (path.parent / link).read_bytes() == Path(disk.shipped("schemas", f"{kind}.json")).read_bytes()
        assert (path.parent / ".rollbook/common.json").exists()
        # As an editor reads it, with YAML's own types.
        Draft202012Validator(schema.load(kind), registry=schema._registry()).validate(yaml.safe_load(text))


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_misread(text, encoding):
    assert decode(text.encode(encoding), "x") == text


def test_what_notepad_and_textedit_do(cli, home, write):
    write(home / "packs/inn.yaml.txt", "tables: {t: [a]}")
    assert cli.texts("inn/t") == ["a"]
    assert "Make Plain Text" in cli("check", write("r.yaml", "{\\rtf1\\ansi tables:"), code=1).stdout


def test_generators_that_loop(cli, pack):
    pack("t: [a]", "generators:\n  hen: {fields: {from: <egg>}}\n  egg: {text: <hen>}\n  ends: {text: <x|<ends>y>}")
    assert "can never finish" in cli.refused("roll", "hen")
    assert sorted(problem["line"] for problem in cli.json("check", code=1)["problems"]) == [4, 5]
    assert {text.rstrip("y") for text in cli.texts("ends", "-n", 20)} == {"x"}


def test_a_problem_has_a_kind_and_its_words_decide_nothing(cli, write):
    write(
        "p.yaml",
        "tables:\n  speed-limit: [fast, slow]\n  a: ['<speed-limit * 2>']\n  b: [<nobody>]\n"
        "  mood: [kind, mean]\n  c: ['<if mood is sleepy then zz|hi>']\n",
    )
    found = [(each["line"], each["severity"], each["kind"]) for each in cli.json("check", "p.yaml", code=1)["problems"]]
    assert found == [(3, "error", "mistake"), (4, "error", "unknown-name"), (6, "warning", "mistake")]


def test_a_document_that_shows_what_is_no_table_still_rolls(cli, pack):
    pack("t: [a]", 'generators: {g: {text: x}}\ndocuments: {d: {body: "Top\\n::: table g"}}')
    rolled = cli("roll", "d")
    assert (rolled.stdout.strip(), "'g' is not a table. So it is left out." in rolled.stderr) == ("Top", True)
    assert "is not a table" in cli.refused("print", "document", "d", "-o", "d.html")


def test_an_input_of_any_text_is_told_to_have_choices(cli, pack):
    pack("u: [{text: a, tags: [forest]}]\nt: [<u with <region>>]", "inputs: {region: {default: forest}}")
    assert "no 'choices:'" in cli("check").stdout


def test_a_table_that_its_caller_guards_is_no_error_and_is_exported(cli, pack):
    tables = "frost: [{text: ice, when: season is winter}]\nrisk: [<if season is winter then <frost>|none>]"
    pack(tables, "inputs: {season: {choices: [summer, winter], default: summer}}")
    assert [(each["severity"], each["kind"]) for each in cli.json("check")["problems"]] == [("warning", "no-row")]
    assert "'mine/frost' depends on what rolls it" in cli("export", "mine", "--to", "csv", "-o", "a.csv").stderr


def test_an_unknown_name_has_a_hint_that_fits(cli, pack):
    pack("rumour: [<who> owes money]\ntown: [<totem as who><rumour>]\nfoe: [<if level > 3 then a hag|a heron>]")
    assert "'mine/town' remembers that name" in cli.refused("roll", "rumour")
    assert "write 'over'" in cli.refused("roll", "foe")
