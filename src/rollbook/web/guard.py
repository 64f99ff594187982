"""Who may ask for what: the Host header, the keys, the seats, and posts from other sites."""

import re
import secrets
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request

from rollbook.errors import RollbookError
from rollbook.play import seats
from rollbook.web.keys import Access, is_same
from rollbook.web.rations import Asking, Rations
from rollbook.web_support import for_players
from rollbook.web_support.for_players import Opening

MAX_PLAYERS_KILOBYTES = 32  # in one request
_LONGEST_QUERY = 2000
PHONE_COOKIE = "rollbook-phone"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; frame-src 'self'; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# The frame in which a document is previewed or printed. It has styles of its own, and never a script.
_PAPER_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
_COOKIE_SECONDS = 365 * 24 * 3600
_FILES = ("static", "font_css", "font")  # the endpoints of our own scripts, styles and fonts


def install(app: Flask, access: Access) -> None:
    guard = _Guard(access)
    app.before_request(guard.admit)
    app.after_request(guard.protect)


def form_token(access: Access) -> str:
    """That of the screen being drawn."""
    return access.token_of_phone(g.phone_key) if for_players.is_theirs() else access.keys.form_token


def _is_reading() -> bool:
    return request.method in ("GET", "HEAD")


class _Guard:
    def __init__(self, access: Access) -> None:
        self.access, self.rations = access, Rations()
        names = ("127.0.0.1", "localhost", *access.lan)
        self.own_hosts = {f"{name}:{access.port}" for name in names} | (set(names) if access.port == 80 else set())
        self.public_hosts = access.public.host_headers if access.public else set()

    def admit(self) -> None:
        host = request.headers.get("Host", "").lower()
        if host not in self.own_hosts | self.public_hosts:
            abort(403, "Open Rollbook at the address that it printed.")
        g.offered, g.role = self.access.role_offered(request.args), self.access.role_of(request.args, request.cookies)
        if not g.role:
            abort(
                403, "This key does not open Rollbook. Scan its code again, or open the whole address that it printed."
            )
        opening = for_players.opening()
        if g.role == "players" and not (opening or (request.endpoint in _FILES and _is_reading())):
            abort(403, "The players' key does not open this. It is the GM's. Your own screen is at /players.")
        if opening or g.role == "players":
            self._admit_a_phone(opening)
        if not _is_reading():
            self._require_our_own_form(host)

    def _admit_a_phone(self, opening: Opening | None) -> None:
        request.max_content_length = MAX_PLAYERS_KILOBYTES * 1024
        kept_key = request.cookies.get(PHONE_COOKIE, "")
        g.phone_key = kept_key if re.fullmatch(r"[\w-]{32}", kept_key, re.ASCII) else secrets.token_urlsafe(24)
        seating, phone = seats.read(), for_players.phone()
        asking: Asking = "file"
        if opening:
            asking = "page" if _is_reading() or opening.only_looks else "change"
        if g.role == "players" and not self.rations.allow(phone, bool(seating.seat_of(phone)), asking):
            abort(429, "That is too fast. Wait a moment, and try again.")
        if len(request.query_string) > _LONGEST_QUERY:
            abort(414)
        need = opening.need if opening else "nothing"
        try:
            if need == "seat":
                seating.moving_seat(phone)
            elif need == "open door" or not _is_reading():
                seating.require_an_open_door()
        except RollbookError as error:
            abort(403, " ".join(str(error).split()))

    def _require_our_own_form(self, host: str) -> None:
        """A proxy may put its own Host in place of the public one, but passes the Origin on as it was."""
        origins = [None, *([f"http://{host}"] if host in self.own_hosts else [])]
        origins += [self.access.public.origin] if self.access.public else []
        is_ours = request.headers.get("Origin") in origins
        is_ours = is_ours and request.headers.get("Sec-Fetch-Site") in (None, "same-origin")
        if not is_ours or not is_same(request.form.get("token"), form_token(self.access)):
            abort(403, "This form is not from this Rollbook. Reload the page: what you typed is kept.")

    def _came_by_https(self) -> bool:
        """A proxy may hide both the name and the scheme. But no player sits at the GM's computer, and it passes Referer."""
        public, host = self.access.public, request.headers.get("Host", "").lower()
        if not public or public.scheme != "https" or host.partition(":")[0] in self.access.lan:
            return False
        is_said = request.headers.get("X-Forwarded-Proto") == "https"
        is_said = is_said or request.headers.get("Referer", "").startswith(f"{public.origin}/")
        return is_said or host not in self.own_hosts or g.get("role") == "players"

    def protect(self, response: Response) -> Response:
        role = g.get("offered")
        if request.endpoint == "font_css" and self._came_by_https():  # which every screen asks for, with a Referer
            role = g.get("role")
        cookies = {self.access.cookie(role): self.access.by_role[role]} if role else {}
        # Only a screen gives a phone its key, or the files that it loads at once would each give another.
        if "phone_key" in g and response.mimetype == "text/html" and request.endpoint not in _FILES:
            cookies[PHONE_COOKIE] = g.phone_key
        for name, key in cookies.items():
            response.set_cookie(name, key, _COOKIE_SECONDS, secure=self._came_by_https(), httponly=True, samesite="Lax")
        if response.status_code == 308:  # Flask adds a slash with a whole address, which is not the public one
            response.location = urlsplit(response.location)._replace(scheme="", netloc="").geturl()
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
