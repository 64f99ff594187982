"""The manual's examples, run in order. A YAML block that starts with `# NAME.yaml` is saved under that name."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_examples(cli, write, page):
    if (ROOT / "examples").exists():
        shutil.copytree(ROOT / "examples", "examples")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        if name := re.match(r"(?:#|/\*) (\S+\.\w+)(?: \*/)?\n", block):
            write(name[1], block[name.end() :])
        elif language == "python":
            exec(block, {})
        elif language == "console":
            for command, shown in re.findall(r"^\$ rollbook (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                args = shlex.split(command, comments=True)
                if args[0] == "print" and "-o" not in args:
                    args += ["-o", "example.html"]  # the PDF tests cover the slow last step
                output = " ".join(cli(*args, code=1 if "^" in shown else 0).output.split())
                for line in shown.splitlines():
                    assert line.strip() == "..." or " ".join(line.split()) in output, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", re.sub("`[^`\n]+`", "", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
