"""Making tables, generators and handouts in forms. Each change is saved at once, in the file that the text view shows."""

from flask import Blueprint

from rollbook.web.maker import book, generators, handouts, packs, starts, tables

pages = Blueprint("maker", __name__, url_prefix="/homebrew")
for module in (starts, packs, tables, generators, handouts, book):
    pages.register_blueprint(module.pages)
