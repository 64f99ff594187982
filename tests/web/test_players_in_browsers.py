"""Phones and the table screen in real browsers: here, on a published site, and behind a proxy."""

import http.client
import shutil
import socket
import subprocess
import time

import pytest
from browsing import Server, go, inspect, settle, start_a_game, tap
from playwright.sync_api import expect

from rollbook.web.public_address import PublicAddress

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    storage file_system {folder}
    servers {{
        protocols h1 h2
    }}
}}
{url} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{port}
}}
"""


@pytest.mark.differs_on_a_site
def test_the_table_screen_is_a_second_window_that_follows_the_game(page):
    start_a_game(page)
    tap(page, "Players", "link")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the table screen").click()
    screen = opened.value
    screen.set_viewport_size({"width": 1280, "height": 720})
    settle(screen)
    expect(screen.locator("h1")).to_have_text("Ada's turn")
    tap(page, "Back to the game", "link")
    tap(page, "5")
    expect(screen.locator(".last-roll")).to_contain_text("Success! Ada narrates.")
    assert screen.locator("nav").count() == 0
    assert screen.evaluate(
        "[...document.querySelectorAll('html, .fits')].every(e => e.scrollHeight <= e.clientHeight + 1)"
    )
    assert screen.locator("h1").bounding_box()["height"] > 720 / 12


@pytest.fixture
def proxied(require, tmp_path):
    require(shutil.which("caddy"), "Caddy, which the proxy's test needs,")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    server = Server(PublicAddress.read(f"table.localhost:{port}"))
    config = tmp_path / "Caddyfile"
    config.write_text(CADDYFILE.format(folder=tmp_path / "caddy", url=server.access.public.origin, port=server.port))
    command = [shutil.which("caddy"), "run", "--config", config]
    with subprocess.Popen(command, env={"HOME": str(tmp_path)}, stderr=subprocess.PIPE, text=True) as caddy:
        try:
            assert any("certificate obtained" in line for line in caddy.stderr)
            time.sleep(0.2)  # for it to load what it has obtained
            yield server
        finally:
            caddy.kill()
            server.stop()


def test_a_friend_far_away_takes_a_seat_and_a_turn(browser, proxied, cli):
    cli("ripple", "start", "Ada", "Bo")
    size = {"width": 360, "height": 740}
    with (
        browser.new_context(viewport=size) as home,
        browser.new_context(viewport=size, ignore_https_errors=True) as far,
    ):
        gm, ada = home.new_page(), far.new_page()
        gm.goto(proxied.access.address())
        go(gm, "Ripple-Effect")
        tap(gm, "Players", "link")
        link = gm.locator("[data-copies]").get_attribute("data-copies")
        assert link.startswith(f"https://table.localhost:{proxied.public.port}/players?key=")
        ada.goto(link)
        tap(gm, "Open the seats")
        tap(ada, "Ada")
        expect(gm.locator(".seated")).to_contain_text("Ada")
        inspect(gm, "seating")
        tap(gm, "Back to the game", "link")
        ada.reload()
        inspect(ada, "seat")
        ada.get_by_role("button", name="5", exact=True).dblclick()
        expect(gm.locator(".news")).to_contain_text("Success! Ada narrates.")
        assert [line["kind"] for line in cli.json("ripple", "log")["story"]].count("roll") == 1
        assert [(cookie["secure"], cookie["httpOnly"]) for cookie in far.cookies()] == [(True, True)] * 2
        gm.close()
        proxied.stop()
        expect(ada.locator("#connection")).to_contain_text("cannot be reached")
        proxied.start()


def test_only_the_gm_can_make_the_server_store_a_large_request(server):
    for key, status in ((server.access.keys.players, 413), (server.access.keys.gm, 403)):
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", f"/players/dice?key={key}", headers={"Content-Length": "2000000"})
        if status != 413:
            connection.send(bytes(2_000_000))
        assert connection.getresponse().status == status
        connection.close()
