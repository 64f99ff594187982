import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from browsing import QUIET, Mirror, Server, settle, sync
from file_hosts import FileHost
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def switches():
    return QUIET


@pytest.fixture(scope="module")
def browser(require, switches):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    require(path, "Chromium, which the page tests need,")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=switches) as browser:
        yield browser


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def access(server):
    return server.access


@pytest.fixture
def visit(browser, access):
    contexts, errors = [], []

    def visit(address):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 740}))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on(
            "console",
            lambda message: (
                message.type == "error"
                and not re.search("net::|status of 40", message.text)
                and errors.append(message.text)
            ),
        )
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        settle(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def publish(require):
    """Publishes in a process of its own, whose downloads are kept between runs of the tests."""
    require(shutil.which("node") and shutil.which("npm"), "Node, which builds the site,")

    def publish(folder, *packs):
        home = {"ROLLBOOK_HOME": str(Path(__file__).parents[2] / ".venv" / "site-home")}
        command = [sys.executable, "-m", "rollbook", "publish", *packs, "-o", folder]
        subprocess.run(command, env=os.environ | home, check=True, capture_output=True)
        return folder

    return publish


@pytest.fixture(scope="session")
def plain_site(publish, tmp_path_factory):
    """With no packs of its own. `make test-browser` publishes it once for all its workers."""
    if (ready := os.environ.get("ROLLBOOK_PLAIN_SITE")) and Path(ready, "index.html").exists():
        return Path(ready)
    return publish(tmp_path_factory.mktemp("site"))


@pytest.fixture
def site(plain_site):
    host = FileHost(plain_site)
    yield host
    host.stop()


@pytest.fixture
def served(visit, access):
    return visit(access.address())


@pytest.fixture(params=["server", pytest.param("site", marks=pytest.mark.site)])
def page(request, visit, home, monkeypatch):
    """The page as the server has it, and then as a published site."""
    if request.param == "server":
        return request.getfixturevalue("served")
    page = visit(request.getfixturevalue("site").url)
    monkeypatch.setattr(Mirror, "current", Mirror(page, home))
    return page


@pytest.fixture
def cli(cli):
    class Mirrored(type(cli)):
        def __call__(self, *args, **options):
            sync()
            result = super().__call__(*args, **options)
            sync()
            return result

    return Mirrored()
