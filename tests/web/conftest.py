import shutil

import pytest
from browsing import QUIET, Server
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser(require):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    require(path, "Chromium, which the page tests need,")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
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
            lambda message: message.type == "error" and "net::" not in message.text and errors.append(message.text),
        )
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visit, access):
    return visit(access.address())
