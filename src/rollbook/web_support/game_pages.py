"""What the pages of every game with a referee share."""

from collections.abc import Callable, Mapping
from typing import TypeVar
from urllib.parse import urlencode

from flask import Blueprint, abort, flash, redirect, render_template
from werkzeug import Response

from rollbook.errors import clip
from rollbook.play import house_rules
from rollbook.play.referee import Referee
from rollbook.web_support import forms

_LONGEST_NOTICE = 300
R = TypeVar("R", bound=Referee)
Moves = Mapping[str, Callable[[R], object]]  # by name: each reads its own form


def view(referee: Referee) -> dict[str, object]:
    """A game's status, with its latest step as `story`."""
    return {**referee.status(), "story": referee.saved.story, "step": referee.saved.step}


def setup_view(referee_type: type[Referee]) -> dict[str, object]:
    """The variables that every new-game form needs."""
    return {
        "revision": referee_type.current_revision(),
        "games": referee_type.listing(),
        "deleted": referee_type.deleted_names(),
        "rules": house_rules.described(referee_type.kind),
    }


def back_to(referee_type: type[Referee]) -> Response:
    return redirect(f"/{referee_type.kind}/", 303)


def add_routes(pages: Blueprint, referee_type: type[R], own_moves: Moves[R], look: str) -> None:
    """Add a game's log, and an address for each of its moves."""
    moves: Moves[R] = {
        "undo": lambda referee: flash(clip(referee.undo()[0].text, _LONGEST_NOTICE)),
        "note": lambda referee: referee.note(forms.text("text")),
        **own_moves,
    }

    @pages.get("/log")
    def log() -> str:
        with referee_type.reading(forms.text("game") or None) as referee:
            return render_template(
                "log.html.j2", kind=referee.kind, look=look, name=referee.saved.name, story=referee.log()
            )

    @pages.post("/resume")
    def resume() -> Response:
        with referee_type.moving(forms.text("game")) as referee:
            referee.resume()
        return back_to(referee_type)

    @pages.post("/rename-game")
    def rename() -> Response:
        referee_type.rename(forms.text("game"), forms.text("name"))
        return redirect(f"/{referee_type.kind}/log?{urlencode({'game': forms.text('name')})}", 303)

    @pages.post("/delete-game")
    def delete() -> Response:
        referee_type.delete(forms.text("game"))
        flash("The game is deleted. You can bring it back from under 'Deleted games'.")
        return redirect(f"/{referee_type.kind}/new", 303)

    @pages.post("/undelete")
    def undelete() -> Response:
        flash(f"{clip(referee_type.undelete(forms.text('game')))} is back.")
        return redirect(f"/{referee_type.kind}/new", 303)

    @pages.post("/<name>")
    def move(name: str) -> Response:
        play = moves.get(name) or abort(404)
        # Each form carries the revision that it was drawn from, so a repeated or outdated one does nothing.
        with referee_type.moving(revision=forms.text("revision")) as referee:
            play(referee)
        return back_to(referee_type)
