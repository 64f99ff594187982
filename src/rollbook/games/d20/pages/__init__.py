"""The d20 game on the page."""

from flask import Blueprint

from rollbook.games.d20.pages import adventures, character_builder, encounters, game, own_character
from rollbook.games.d20.rules.character import ATTRIBUTES

pages = Blueprint("d20", __name__)
pages.add_app_template_filter(ATTRIBUTES.get, "attribute_label")
pages.register_blueprint(game.pages)
pages.register_blueprint(own_character.pages)
pages.register_blueprint(encounters.pages, url_prefix="/encounter")
pages.register_blueprint(adventures.pages, url_prefix="/adventure")
pages.register_blueprint(character_builder.pages, url_prefix="/character")
