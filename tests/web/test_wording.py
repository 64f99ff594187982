"""Nothing that the page says names a path, a command or an option."""

import ast
import html
import io
import re
from pathlib import Path

from tab import Tab

import rollbook
from rollbook import disk
from rollbook.web_support.file_ids import id_of

COMMAND = r"\brollbook [a-z]|(?<![\w-])--[a-z]"
SOURCE = Path(rollbook.__file__).parent
# Their messages are met only at the command line.
NOT_ON_THE_PAGE = re.compile(
    r"^(cli|cli_support|site|api)/|/commands|^web/server|^notebook/shelf|^formats/writers/|^printing/pdf"
)
BROKEN = "tables:\n  hats: [<nothing>]\n  gap: {die: d6, rows: {1: a}}\n  odd: [{text: a, tags: 3}]\n"


def words_of(response):
    return html.unescape(re.sub(r"<[^>]*>", " ", response.text) if response.mimetype == "text/html" else response.text)


def test_no_refusal_or_screen_names_a_path_or_a_command(home, write):
    path = write(home / "packs/mine/a.yaml", BROKEN)
    write(home / "packs/mine/b.yaml", "tables:\n  hats: [fez]\n")
    write(home / "packs/cut.yaml", "tables:\n  cut: [a\n")
    tab, script = Tab(), {"X-Requested-With": "fetch"}
    answers = {}
    for rule in tab.app.url_map.iter_rules():
        address = re.sub(r"<[^>]*>", id_of(path), rule.rule)
        if address.startswith(("/help", "/font", "/static", "/share/renew", "/homebrew/delete")):
            continue
        if "POST" in rule.methods:
            answers[f"POST {address}"] = tab.post(address, script, text=BROKEN)
        else:
            answers[address] = tab.get(address)
    for what in ("hats", "gap", "odd", "cut", "nothing", "2d"):
        answers[what] = tab.post("/roll", script, what=what)
    answers["upload"] = tab.post("/homebrew/preview", script, upload=(io.BytesIO(b"\0\1\2"), "x.docx"))
    (home / "packs.json").write_text("{")
    answers["damaged"] = tab.get("/homebrew/")
    assert sum("X-Problem" in answer.headers for answer in answers.values()) > 20
    assert "a.yaml, line 3" in answers["gap"].text
    forbidden = re.compile(f".*({COMMAND}|{re.escape(str(home))}|{re.escape(str(SOURCE.parent))}).*")
    texts = {name: words_of(answer) for name, answer in answers.items() if answer.mimetype.startswith("text/")}
    assert {name: found[0] for name, text in texts.items() if (found := forbidden.search(text))} == {}


def messages_in(node):
    """Each text that is no docstring, no option's own name or help, and not for the command line alone."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or (isinstance(node, ast.keyword) and node.arg in ("command", "help")):
        return
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Move", "Parameter", "Option", "Document"):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value:
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from messages_in(child)


def test_a_message_that_names_a_command_has_other_words_for_the_page():
    found = []
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        if re.search(COMMAND, text) and not NOT_ON_THE_PAGE.search(path.relative_to(SOURCE).as_posix()):
            found += [message for message in messages_in(ast.parse(text)) if re.search(COMMAND, message)]
    for path in Path(disk.shipped("schemas")).glob("*.json"):  # a description is the hint of a mistake
        found += re.findall(f".*(?:{COMMAND}).*", path.read_text("utf-8"))
    assert found == []
