"""The Flask application, and what its pages share."""

import mimetypes
import secrets
from typing import Literal
from urllib.parse import urlencode

from flask import Flask, Response, abort, flash, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from rollbook import disk, games
from rollbook.errors import RollbookError, printable, refusal
from rollbook.language import styles
from rollbook.language.english import label
from rollbook.library.filters import CONTENT_WARNINGS
from rollbook.play.referee import StaleError
from rollbook.printing import fonts
from rollbook.web import (
    frame,
    guard,
    homebrew,
    importing,
    keeping,
    maker,
    manual,
    note,
    notebook,
    notices,
    paper,
    pictures,
    play,
    players,
    results,
    revisions,
    roll,
    seating,
    share,
    text_view,
    visiting,
)
from rollbook.web.keys import Access
from rollbook.web.open_books import OpenBooks
from rollbook.web.qr_codes import qr_code
from rollbook.web.roll_history import RollHistory
from rollbook.web_support import for_players

MAX_REQUEST_BYTES = disk.MAX_FILE_BYTES * 3 // 2  # a form spells a file's text at greater length

# How long a browser keeps what a published site stores. A week is counted from the last visit.
StorageLife = Literal["lasting", "week", "visit", "none"]

# Python asks the Windows registry for these, which may say that a script is plain text; a browser then refuses it.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def create(access: Access | None) -> Flask:
    """With no `access` there is no guard: that is for inside a browser, where nobody else can ask."""
    for suffix, file_type in _FILE_TYPES.items() if access else ():
        mimetypes.add_type(file_type, suffix)
    app = Flask(
        __name__,
        static_folder=disk.shipped("templates", "web", "static"),
    )
    app.jinja_options = {"autoescape": True, "undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.config.update(
        SECRET_KEY=secrets.token_bytes(32),
        SESSION_COOKIE_NAME=access.cookie("notices") if access else "notices",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
        ACCESS=access,
        SITE="",  # its own address, if it is a published site
        STORAGE_LIFE="lasting",
        ROLL_HISTORY=RollHistory(),
        OPEN_BOOKS=OpenBooks(),
        WATCHER=revisions.Watcher(),
        PUBLIC_VIEW=players.PublicView(),
        REFEREES=[referee for game in games.load_all() if (referee := game.referee())],
    )
    app.jinja_env.filters.update(
        printable=printable, label=label, plain=styles.plain, styled=lambda text: Markup(styles.as_html(text))
    )
    app.before_request(_allow_a_large_upload)  # before the guard, which reads the form
    if access:
        guard.install(app, access)
    notices.install(app)
    for module in (roll, results, keeping, notebook, note, homebrew, importing, paper, players, share, visiting):
        app.register_blueprint(module.pages)
    for module in (maker, text_view, pictures, manual, revisions, seating):
        app.register_blueprint(module.pages)
    app.register_blueprint(frame.pages)
    app.register_blueprint(play.pages)
    for game in games.load_all():
        if pages := game.pages():
            app.register_blueprint(pages, url_prefix=f"/{game.name}")
    app.jinja_env.globals.update(
        token=lambda: guard.form_token(access) if access else "",
        is_for_players=for_players.is_theirs,
        address=_address,
        qr_code=qr_code,
        warnings=CONTENT_WARNINGS,
    )
    screens = FileSystemLoader(
        [
            disk.shipped("templates", "web"),
            *(game.templates(medium) for medium in ("web", "print") for game in games.load_all()),
        ]
    )
    app.jinja_loader = ChoiceLoader([screens, play.paper_on_screen()])
    app.add_url_rule("/fonts.css", "font_css", _font_css)
    app.add_url_rule("/fonts/<name>", "font", _font)
    app.register_error_handler(RollbookError, _refused)
    app.register_error_handler(HTTPException, _not_served)
    return app


def _allow_a_large_upload() -> None:
    if request.endpoint == "share.restore":
        from rollbook.services import backup

        request.max_content_length = backup.MAX_BYTES
    elif request.endpoint in ("pictures.add", "pictures.replace"):
        request.max_content_length = pictures.MAX_UPLOAD_MEGABYTES * 1024 * 1024
    elif request.blueprint == "importing" and request.mimetype == "multipart/form-data":
        request.max_content_length = request.max_form_memory_size = importing.MAX_REQUEST_BYTES
        request.max_form_parts = importing.MAX_FORM_PARTS


def _address() -> str:
    """That of the screen being drawn, without any key."""
    query = urlencode([(name, value) for name, value in request.args.items(multi=True) if name != "key"])
    return f"{request.path}?{query}" if query else request.path


def _font_css() -> Response:
    return Response(fonts.font_css(fonts.PAGE_LOOKS, lambda path: f"/fonts/{path.name}"), mimetype="text/css")


def _font(name: str) -> Response:
    return send_file(next((face.path for face in fonts.faces() if face.file == name), None) or abort(404))


def _refused(error: RollbookError) -> ResponseReturnValue:
    if for_players.is_theirs():
        error = _fit_for_players(error)
    elif isinstance(error, StaleError):
        flash(str(error), notices.NOT_DONE)
        return redirect(f"/{request.path.split('/')[1]}/", 303)
    if request.headers.get("X-Requested-With"):  # the page stays as it is, with whatever was typed
        return Response(str(error), mimetype="text/plain", headers={"X-Problem": "yes"})
    return render_template("refused.html.j2", problem=str(error)), 400


def _fit_for_players(error: RollbookError) -> RollbookError:
    """They hear what the rules refuse. A problem with a pack or a file could quote the GM's rows, or name a path."""
    if all(problem.kind == "mistake" and not problem.file and not problem.source for problem in error.problems):
        return error
    return refusal("Something in the GM's files stopped that.", "Tell the GM, whose own screen will say more.")


def _not_served(error: HTTPException) -> ResponseReturnValue:
    if error.code in (404, 405) and "text/html" in request.accept_mimetypes.values():
        return render_template("refused.html.j2", problem="There is nothing at this address."), error.code
    words = _limit_passed() if error.code == 413 else error.description
    return Response(words, error.code, mimetype="text/plain")


def _limit_passed() -> str:
    """A request is too large by its size, or else by its number of parts."""
    most_bytes = request.max_content_length or 0
    is_too_long = (request.content_length or most_bytes + 1) > most_bytes
    if request.blueprint == "importing":
        return importing.TOO_LARGE if is_too_long else importing.TOO_MANY
    if not is_too_long:
        return f"That is over the limit of {request.max_form_parts:,} boxes and files in one form."
    if for_players.is_theirs():
        return f"That is over the limit of {guard.MAX_PLAYERS_KILOBYTES} kB."
    stated = disk.MAX_FILE_BYTES if most_bytes == MAX_REQUEST_BYTES else most_bytes
    return f"That is over the limit of {stated // 2**20:,} MB."
