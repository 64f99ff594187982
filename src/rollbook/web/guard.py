"""Who may ask for what: the keys, the Host header, and posts from other sites."""

import hmac
import os
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import Flask, Response, abort, g, request

from rollbook import disk
from rollbook.errors import RollbookError, refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; frame-src 'self'; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# The frame in which a document is previewed or printed. It has styles of its own, and never a script.
_PAPER_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
_COOKIE_SECONDS = 365 * 24 * 3600
_FOR_PLAYERS = ("players.view", "revision", "static", "font_css", "font")


class Keys(NamedTuple):
    gm: str
    players: str
    form_token: str

    @classmethod
    def new(cls) -> "Keys":
        return cls(*(secrets.token_urlsafe(18) for _ in cls._fields))


def stored_keys(renew: bool = False) -> Keys:
    """The keys of earlier runs, so that phones carry on after a restart. They are in a file that only the user can read."""
    path = disk.home("page-keys")
    with suppress(RollbookError):
        found = re.fullmatch(rb"format 1\n([\w-]{24})\n([\w-]{24})\n([\w-]{24})\n", disk.read_bytes(path))
        others_can_read = os.name == "posix" and os.stat(path).st_mode & 0o077
        if found and not renew and not others_can_read:
            return Keys(*(key.decode() for key in found.groups()))
    keys = Keys.new()
    try:
        disk.replace(path, "\n".join(["format 1", *keys, ""]).encode(), private=True)
    except OSError as error:
        raise refusal(f"Cannot store the page's keys: {error.strerror}.", "Nothing was changed.", path) from error
    return keys


@dataclass
class Access:
    """`lan` is this computer's addresses on the local network, if it is serving there."""

    port: int
    lan: Sequence[str] = ()
    keys: Keys = field(default_factory=stored_keys)

    def address(self, host: str = "127.0.0.1", players: bool = False) -> str:
        return f"http://{host}:{self.port}/" + (
            f"players?key={self.keys.players}" if players else f"?key={self.keys.gm}"
        )

    def cookie(self, role: str) -> str:
        return f"rollbook-{role}-{self.port}"  # a browser shares cookies between ports

    @property
    def by_role(self) -> dict[str, str]:
        return {"gm": self.keys.gm, "players": self.keys.players}


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


def install(app: Flask, access: Access) -> None:
    names = ("127.0.0.1", "localhost", *access.lan)
    hosts = {f"{name}:{access.port}" for name in names} | (set(names) if access.port == 80 else set())

    @app.before_request
    def admit() -> None:
        if request.headers.get("Host", "").lower() not in hosts:
            abort(403, "Open Rollbook at the address that it printed.")
        keys = access.by_role
        g.offered = next((role for role, key in keys.items() if _same(request.args.get("key"), key)), None)
        g.role = g.offered or next(
            (role for role, key in keys.items() if _same(request.cookies.get(access.cookie(role)), key)), None
        )
        if not g.role:
            abort(
                403, "This key does not open Rollbook. Scan its code again, or open the whole address that it printed."
            )
        reading = request.method in ("GET", "HEAD")
        if g.role == "players" and not (reading and request.endpoint in _FOR_PLAYERS):
            abort(403, "The players' key shows the scoreboard, and nothing else.")
        if not reading:
            origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
            ours = origin in (None, f"http://{request.host}") and site in (None, "same-origin")
            if not ours or not _same(request.form.get("token"), access.keys.form_token):
                abort(403, "This form is not from this Rollbook. Reload the page: what you typed is kept.")

    @app.after_request
    def protect(response: Response) -> Response:
        if role := g.get("offered"):
            response.set_cookie(
                access.cookie(role), access.by_role[role], max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
        response.headers.update(
            {
                "Content-Security-Policy": _PAPER_POLICY if request.path == "/static/paper.html" else _POLICY,
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "same-origin",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Cache-Control": "private, max-age=3600" if request.endpoint == "font" else "no-store",
            }
        )
        return response
