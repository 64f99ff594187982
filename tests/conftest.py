import json
import os
import shutil
import textwrap
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from rollbook import api
from rollbook.cli import rollbook
from rollbook.library.library import Library

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=int(os.environ.get("EXAMPLES", 100)),
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
    is_the_served_test_again = "page" in item.fixturenames and item.get_closest_marker("site")
    if is_the_served_test_again and not item.get_closest_marker("differs_on_a_site"):
        item.add_marker("again")


class Cli:
    """Runs commands in this process. Any exception other than an exit fails the test."""

    def __call__(self, *args, code=0, stdin=None):
        result = CliRunner().invoke(rollbook, [str(arg) for arg in args], input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def json(self, *args, code=0):
        return json.loads(self(*args, "--json", code=code).stdout)

    def texts(self, *args):
        return [result["text"] for result in self.json("roll", *args)["results"]]

    def refused(self, *args):
        return self(*args, code=1).stderr


@pytest.fixture(scope="session")
def warm_cache(tmp_path_factory):
    if ready := os.environ.get("ROLLBOOK_WARM_CACHE"):  # `make mutants` starts hundreds of sessions
        return Path(ready)
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("warm")
        patch.setenv("ROLLBOOK_HOME", str(folder))
        Library().listings()
    return folder / "cache"


@pytest.fixture(scope="session", autouse=True)
def compiled_pages(tmp_path_factory):
    """Each test of the page starts a new app, which would compile every template again."""
    compiled, create = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("pages"))), Flask.create_jinja_environment

    def with_cache(app):
        environment = create(app)
        environment.bytecode_cache = compiled
        return environment

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "create_jinja_environment", with_cache)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, warm_cache):
    folder = tmp_path / "home"
    shutil.copytree(warm_cache, folder / "cache", copy_function=os.link)  # Rollbook replaces files, never edits them
    (folder / "packs").mkdir()
    monkeypatch.setenv("ROLLBOOK_HOME", str(folder))
    monkeypatch.delenv("ROLLBOOK_PAPER", raising=False)
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture
def cli():
    return Cli()


@pytest.fixture
def write():
    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
        return str(path)

    return write


@pytest.fixture
def pack(home, write):
    """Installs a pack. `tables` are lines under `tables:`; `rest` follows at the top level."""

    def pack(tables, rest="", name="mine"):
        body = textwrap.indent(textwrap.dedent(tables).strip("\n"), "  ")
        return write(home / "packs" / f"{name}.yaml", f"tables:\n{body}\n{textwrap.dedent(rest)}")

    return pack


@pytest.fixture(scope="session")
def book_of(tmp_path_factory):
    """The API's book with more packs, called `p` and `other`. Tests that give the same texts share it."""

    @cache
    def book_of(*texts):
        folder = tmp_path_factory.mktemp("packs")
        for name, text in zip(("p", "other"), texts, strict=False):
            (folder / f"{name}.yaml").write_text(text, "utf-8")
        return api.load(*sorted(folder.iterdir()))

    return book_of


@pytest.fixture(scope="session")
def require():
    def require(present, what):
        if not present:
            (pytest.fail if os.environ.get("ROLLBOOK_REQUIRE_ALL") else pytest.skip)(f"{what} is not installed")

    return require


@pytest.fixture
def pdf(cli, require):
    """Prints a document and reads it back."""
    from paper import Pdf

    from rollbook.printing.pdf import available

    require(available(), "Pango, which the PDF tests need,")

    def pdf(*args):
        result = cli("print", *args, "-o", "out.pdf", "--force")
        return Pdf(Path("out.pdf").read_bytes(), result.stderr)

    return pdf
