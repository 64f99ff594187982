"""The keys, and what the guard lets in and adds, on an app that has nothing else."""

import os
import re
import stat

import pytest
from flask import Flask

from rollbook.errors import RollbookError
from rollbook.web import guard
from rollbook.web.keys import Access, Keys, stored_keys
from rollbook.web.public_address import PublicAddress
from rollbook.web_support.for_players import open_to_players

KEYS = Keys("gm-key", "players-key", "form-token")
posix_only = pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")


def test_keys_outlast_a_restart_until_they_are_renewed(home):
    first = stored_keys()
    assert len(set(first)) == 3
    assert all(re.fullmatch(r"[\w-]{24}", key) for key in first)
    assert stored_keys() == Access(1).keys == first
    renewed = stored_keys(renew=True)
    assert set(renewed).isdisjoint(first)
    assert stored_keys() == renewed


def test_the_stored_keys_of_an_earlier_release_are_used(home):
    (home / "page-keys").write_bytes(f"format 1\n{'g' * 24}\n{'p' * 24}\n{'f' * 24}\n".encode())
    (home / "page-keys").chmod(0o600)
    assert stored_keys() == Keys(gm="g" * 24, players="p" * 24, form_token="f" * 24)


@posix_only
@pytest.mark.parametrize("mode", [0o644, 0o640, 0o620, 0o610, 0o604, 0o602, 0o601], ids=oct)
def test_keys_that_others_could_reach_are_never_used_again(home, mode):
    exposed = stored_keys()
    assert stat.S_IMODE((home / "page-keys").stat().st_mode) == 0o600
    (home / "page-keys").chmod(mode)
    assert set(stored_keys()).isdisjoint(exposed)
    assert stat.S_IMODE((home / "page-keys").stat().st_mode) == 0o600


@pytest.mark.parametrize("damage", [lambda data: data[:-5], lambda data: data + b"x", lambda data: b""])
def test_a_damaged_key_file_is_replaced(home, damage):
    first = stored_keys()
    (home / "page-keys").write_bytes(damage((home / "page-keys").read_bytes()))
    assert set(stored_keys()).isdisjoint(first)


def test_keys_that_cannot_be_stored_are_refused_by_name(home):
    (home / "page-keys").mkdir()
    with pytest.raises(RollbookError, match="Cannot store") as refused:
        stored_keys()
    assert refused.value.problems[0].file == str(home / "page-keys")


def test_each_address_has_its_own_key():
    access = Access(81, keys=KEYS)
    assert access.address() == "http://127.0.0.1:81/?key=gm-key"
    assert access.addresses_for_phones(players=True) == []
    access = Access(81, ["192.0.2.7"], KEYS, PublicAddress.read("table.example"))
    assert access.addresses_for_phones(players=True) == [
        "https://table.example/players?key=players-key",
        "http://192.0.2.7:81/players?key=players-key",
    ]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Table.Example:443/ ", "https://table.example"),
        ("table.example:8443", "https://table.example:8443"),
        ("http://tisch.bücher.example", "http://tisch.xn--bcher-kva.example"),
        ("https://[2001:db8::1]", "https://[2001:db8::1]"),
    ],
)
def test_a_public_address_is_spelled_as_a_browser_spells_it(typed, origin):
    assert PublicAddress.read(typed).origin == origin


@pytest.mark.parametrize(
    "typed", ["", "ftp://a.example", "a.example/game", "a b", "a.example:x", "me@a.example", "a..b"]
)
def test_a_wrong_public_address_is_refused(typed):
    with pytest.raises(RollbookError):
        PublicAddress.read(typed)


class Guarded:
    """Requests go straight to the app, through no socket."""

    def __init__(self, port=81, lan=(), public=None):
        app = Flask(__name__, static_folder=None)
        app.testing = True
        paths = {
            "home": "/",
            "players.view": "/players",
            "font": "/font",
            "static": "/static/paper.html",
            "slash": "/play/",
            "font_css": "/fonts.css",
        }
        for endpoint, path in paths.items():
            view = open_to_players()(lambda: "ok") if path == "/players" else lambda: "ok"
            app.add_url_rule(path, endpoint, view, methods=["GET", "POST", "PUT"])
        guard.install(app, Access(port, lan, KEYS, public and PublicAddress.read(public)))
        self.client = app.test_client()

    def __call__(self, path="/?key=gm-key", method="GET", host="127.0.0.1:81", headers=None, **form):
        return self.client.open(path, method=method, headers={"Host": host} | (headers or {}), data=form)


@pytest.mark.parametrize(
    ("port", "lan", "host", "status"),
    [
        (81, (), "127.0.0.1:81", 200),
        (81, (), "LocalHost:81", 200),
        (81, (), "localhost", 403),
        (81, (), "localhost:82", 403),
        (81, (), "192.0.2.7:81", 403),
        (81, ("192.0.2.7",), "192.0.2.7:81", 200),
        (81, (), "localhost.example:81", 403),
        (80, (), "localhost", 200),
        (80, (), "localhost:80", 200),
        (80, (), "other.example", 403),
    ],
)
def test_only_this_computers_own_names_are_answered(port, lan, host, status):
    assert Guarded(port, lan)(host=host).status_code == status


@pytest.mark.parametrize("key", ["", "gm-ke", "gm-key2", "GM-KEY", "form-token", "%ED%A0%80"])
def test_a_wrong_key_gets_nothing_and_no_cookie(key):
    response = Guarded()(f"/players?key={key}")
    assert (response.status_code, response.headers.get("Set-Cookie")) == (403, None)


@pytest.mark.parametrize("role", ["gm", "players"])
def test_a_key_is_kept_for_a_year_in_a_cookie_of_its_own(role):
    ask = Guarded()
    cookie, *rest = ask(f"/players?key={role}-key").headers["Set-Cookie"].split("; ")
    assert cookie == f"rollbook-{role}-81={role}-key"
    assert {"Max-Age=31536000", "HttpOnly", "SameSite=Lax"} <= set(rest)
    again = ask("/players")
    assert (again.status_code, f"{role}-key" in str(again.headers)) == (200, False)
    assert ask("/").status_code == (200 if role == "gm" else 403)


def test_the_players_address_shows_a_gm_only_what_they_see():
    ask = Guarded()
    ask("/?key=gm-key")
    assert [ask(path).status_code for path in ("/?key=players-key", "/")] == [403, 200]


@pytest.mark.parametrize(("method", "status"), [("GET", 200), ("HEAD", 200), ("POST", 403), ("PUT", 403)])
def test_players_only_read_even_with_the_forms_token(method, status):
    assert Guarded()("/players?key=players-key", method, token="form-token").status_code == status


@pytest.mark.parametrize(
    ("headers", "form", "status"),
    [
        ({}, {"token": "form-token"}, 200),
        ({"Origin": "http://127.0.0.1:81", "Sec-Fetch-Site": "same-origin"}, {"token": "form-token"}, 200),
        ({"Origin": "http://127.0.0.1:81", "Sec-Fetch-Site": "same-site"}, {"token": "form-token"}, 403),
        ({"Origin": "http://127.0.0.1:82", "Sec-Fetch-Site": "same-origin"}, {"token": "form-token"}, 403),
        ({"Origin": "http://127.0.0.1:81"}, {"token": "gm-key"}, 403),
        ({"Origin": "http://127.0.0.1:81"}, {}, 403),
    ],
)
def test_a_form_must_come_from_this_page(headers, form, status):
    assert Guarded()(method="POST", headers=headers, **form).status_code == status


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("table.example", "https://table.example", 200),
        ("127.0.0.1:81", "https://table.example", 200),
        ("127.0.0.1:81", "http://127.0.0.1:81", 200),
        ("table.example", "http://table.example", 403),
        ("table.example", "https://other.example", 403),
        ("other.example", "https://table.example", 403),
    ],
)
def test_behind_a_proxy_a_form_comes_from_the_public_address(host, origin, status):
    ask = Guarded(public="table.example")
    assert ask(method="POST", host=host, headers={"Origin": origin}, token="form-token").status_code == status


@pytest.mark.parametrize(
    ("role", "host", "headers", "is_secure"),
    [
        ("gm", "table.example", {}, True),
        ("gm", "127.0.0.1:81", {"X-Forwarded-Proto": "https"}, True),
        ("players", "127.0.0.1:81", {}, True),
        ("gm", "127.0.0.1:81", {}, False),
        ("players", "192.0.2.7:81", {}, False),
    ],
)
def test_a_key_that_came_by_https_goes_back_only_that_way(role, host, headers, is_secure):
    ask = Guarded(lan=["192.0.2.7"], public="table.example")
    cookies = ask(f"/players?key={role}-key", host=host, headers=headers).headers.getlist("Set-Cookie")
    assert ["; Secure" in cookie for cookie in cookies] == [is_secure] * 2


def test_the_gms_key_is_made_secure_once_a_page_shows_that_it_came_by_https():
    ask = Guarded(public="table.example")
    assert "; Secure" not in ask().headers["Set-Cookie"]
    assert "; Secure" in ask("/fonts.css", headers={"Referer": "https://table.example/"}).headers["Set-Cookie"]


def test_no_redirect_leaves_the_public_address():
    assert Guarded(public="table.example")("/play?key=gm-key", host="table.example").location == "/play/?key=gm-key"


@pytest.mark.parametrize("path", ["/?key=gm-key", "/?key=wrong", "/missing?key=gm-key"])
def test_no_answer_may_be_stored_sniffed_or_used_by_another_site(path):
    expected = {
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-store",
    }
    headers = Guarded()(path).headers
    assert {name: headers.get(name) for name in expected} == expected


def test_only_fonts_may_be_cached_and_only_by_the_browser():
    assert Guarded()("/font?key=gm-key").headers["Cache-Control"] == "private, max-age=3600"


def policy_of(path):
    directives = Guarded()(f"{path}?key=gm-key").headers["Content-Security-Policy"].split("; ")
    return dict(directive.split(" ", 1) for directive in directives)


def test_a_page_loads_only_our_own_files_and_cannot_be_framed():
    own = dict.fromkeys(("script-src", "style-src", "frame-src", "font-src", "connect-src", "form-action"), "'self'")
    forbidden = dict.fromkeys(("default-src", "base-uri", "frame-ancestors"), "'none'")
    assert policy_of("/") == own | forbidden | {"img-src": "'self' data:"}


def test_a_previewed_document_runs_no_script_and_fetches_nothing():
    assert policy_of("/static/paper.html") == {
        "default-src": "'none'",
        "img-src": "data:",
        "font-src": "data:",
        "style-src": "'unsafe-inline'",
        "frame-ancestors": "'self'",
    }


def test_a_request_that_names_no_host_is_refused():
    app = Guarded().client.application
    with app.test_request_context("/?key=gm-key") as context:
        del context.request.environ["HTTP_HOST"]
        assert app.full_dispatch_request().status_code == 403
