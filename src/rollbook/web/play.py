"""The Play screen, which leads to each game."""

from flask import Blueprint, render_template

from rollbook import games

pages = Blueprint("play", __name__, url_prefix="/play")


@pages.get("/")
def view() -> str:
    return render_template("play.html.j2", games=[game for game in games.load_all() if game.pages()])
