"""The roller, paper and export mean the same by a tag or a block, and by nothing that a user types."""

import ast
import json
from pathlib import Path
from typing import get_args

import pytest

import rollbook
from rollbook.language import outline, parts
from rollbook.printing.blocks import Blocks, BlockView

TYPED_MARKS = "\ue000d6\ue001 \ue002t\ue003 \ue004 \ue0060\ue007 \ue0080\ue008"


def document(pack, *lines, tables="u: [alpha, beta]", rest=""):
    return pack(tables, f"{rest}\ndocuments: {{memo: {{body: {json.dumps(chr(10).join(lines))}}}}}")


def printed(cli, *args, code=0):
    result = cli("print", *args, "-o", "out.html", "--force", code=code)
    return result.stderr if code else Path("out.html").read_text("utf-8").partition("<body")[2]


def test_every_match_on_a_tag_or_block_ends_in_assert_never():
    tags = {tag.__name__ for tag in get_args(parts.Tag)}
    found = 0
    for path in Path(rollbook.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if "  case " in source else ():
            if isinstance(node, ast.Match):
                patterns = [inner for case in node.cases for inner in ast.walk(case.pattern)]
                classes = {ast.unparse(each.cls) for each in patterns if isinstance(each, ast.MatchClass)}
                if classes & tags or any(ast.unparse(each) == "'read-aloud'" for each in patterns):
                    found += 1
                    assert ast.unparse(node.cases[-1].body[0]).startswith("assert_never("), f"{path}:{node.lineno}"
    assert found > 20


def test_the_template_shows_every_block_and_refuses_any_other(cli, pack, monkeypatch):
    lines = ["::: columns", "::: next", ":::", "::: page", "::: table u", "::: icon gem"]
    lines += [f"::: {kind} 2" for kind in ("track", "clock", "lines")]
    lines += [f"::: {kind}\n:::" for kind in ("box", "read-aloud", "center", "stats")]
    assert {block.kind for block in outline.walk(outline.outline("\n".join(lines)).blocks)} == set(outline.FENCED) - {
        "map"
    }  # which has tests of its own
    document(pack, *lines)
    assert "alpha" in printed(cli, "document", "memo")
    monkeypatch.setattr(Blocks, "_view", lambda self, block: BlockView("song"))
    assert "cannot show a 'song' block" in printed(cli, "document", "memo", code=1)


def test_a_rolled_document_has_its_tables_and_titles(cli, pack):
    document(pack, "Top", "::: table u", "::: read-aloud Hush", "Said", ":::", "::: clock 4 Doom")
    assert cli.texts("memo") == ["Top\nU (d4)\n1-2  alpha\n3-4  beta\nHush\nSaid\nDoom: 4"]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["::: lines <2 as n> Notes", "<n>"], "Notes\n2"),
        (["::: track <2 as n> <n> wounds"], "2 wounds: 2"),
        (["::: track <if 1 is 1 then <2>|3> Wounds"], "Wounds: 2"),
    ],
)
def test_a_blocks_count_is_rolled_in_plain_text_as_on_paper(cli, pack, lines, text):
    document(pack, *lines)
    assert cli.texts("memo") == [text]


def test_a_document_prints_with_an_input_set_and_with_what_it_remembers_left_blank(cli, pack):
    document(pack, "Level <level> <u as it><let other be <it>>", rest="inputs: {level: {default: 1}}")
    assert "Level 7" in printed(cli, "document", "memo", "--set", "level=7")
    assert "alpha" not in printed(cli, "document", "memo", "--blank")


def test_paper_reads_a_column_and_a_rows_article_as_the_roller_does(cli, pack):
    pack("b: [a NASA badge]\nlord: {columns: [title], rows: [{text: x, title: Duke}]}\nt: [<a b> <lord.title>]")
    assert cli.texts("t") == ["a NASA badge Duke"]
    page = printed(cli, "table", "t")
    assert "a NASA badge" in page
    assert "its title" in page


def test_nothing_typed_is_taken_for_a_mark_of_ours(cli, pack):
    text = f"{TYPED_MARKS} \ufdd0\ufdd40\ufdd5\ufdd69\ufdd7\ufdd9u\ufdd9 <who>"
    document(pack, text, tables=f"u: [{json.dumps(text)}]", rest="inputs: {who: {default: Al}}")
    said = f"{TYPED_MARKS} 09u Al"
    assert cli.texts("memo") == cli.texts("u") == cli.texts("memo", "--set", "who=\ufdd9Al\ufdd9") == [said]
    assert said in printed(cli, "document", "memo")
    assert json.loads(cli("export", "u", "--to", "json", "-o", "-").stdout)["tables"][0]["rows"][0]["text"] == said
