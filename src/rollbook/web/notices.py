"""Warnings on the page. Those met while doing something are shown on the page that follows."""

from contextlib import ExitStack

from flask import Flask, Response, flash, g, get_flashed_messages

from rollbook.errors import clip, collecting_warnings, in_order, speaking_of_the_page
from rollbook.web_support import for_players

NOT_DONE = (
    "not-done"  # the kind of a notice that a form was not acted on, so that the browser keeps what was typed in it
)
_MOST_SHOWN = 3  # they travel in a cookie, which holds 4 kB
_LONGEST = 300


def install(app: Flask) -> None:
    @app.before_request
    def collect() -> None:
        g.collecting = ExitStack()
        g.collecting.enter_context(speaking_of_the_page())
        g.warnings = g.collecting.enter_context(collecting_warnings())

    @app.after_request
    def show(response: Response) -> Response:
        if for_players.is_theirs():  # notices are the GM's, whose browser may have the table screen open too
            return response
        if response.status_code == 303:
            for warning in in_order(g.get("warnings", ()))[:_MOST_SHOWN]:
                flash(clip(f"{warning.place}: {warning.message} {warning.hint}".lstrip(": "), _LONGEST))
        elif response.mimetype == "text/html" and get_flashed_messages(category_filter=[NOT_DONE]):
            response.headers["X-Not-Done"] = "yes"
        return response

    @app.teardown_request
    def stop(error: BaseException | None) -> None:
        g.pop("collecting", ExitStack()).close()
