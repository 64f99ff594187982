"""The manual's pages for users, read on the page from the files of `docs/`."""

import ipaddress
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from flask import Blueprint, abort, current_app, render_template, request
from markupsafe import Markup

from rollbook import disk

if TYPE_CHECKING:
    from markdown_it.token import Token

pages = Blueprint("manual", __name__, url_prefix="/help")

# By heading: what each page is about, by the name of its file.
CONTENTS = {
    "At the table": {
        "table-page": "Rolling, and running a game from these screens",
        "players": "Their own phones, a screen for the table, and friends far away",
        "everyday": "People, taverns, dungeons and more, for any game",
        "maps": "Printing maps, changing them, and drawing your own",
        "notebook": "Keeping what you roll, and meeting it again",
        "ripple-effect": "How to play the time-travel party game",
        "d20": "How to play, characters, fights and the referee",
        "d20-adventures": "An evening's adventure: building, printing and playing one",
        "printing": "Sheets, cards, kits and booklets",
    },
    "Making your own": {
        "homebrew": "A table of your own, step by step",
        "import-export": "Tables from notes, spreadsheets and other tools",
        "documents": "Letters, posters and their pictures",
        "books": "A pack as a zine, with covers, for home or a print shop",
        "d20-homebrew": "Abilities, items, enemies and stories of your own",
        "cookbook": "Generators to copy",
        "packs": "All that a table can say",
        "your-files": "Keeping your work safe, and sending it to others",
    },
    "On a computer": {
        "site": "Publishing your packs as a web site",
        "commands": "Rollbook in a terminal",
        "python": "Rollbook in your own programs",
    },
}
PAGE_NAMES = [name for section in CONTENTS.values() for name in section]


class Page(NamedTuple):
    title: str
    sections: dict[str, str]  # their headings, by anchor
    html: Markup


def _text(name: str) -> str:
    return Path(disk.manual_folder(), f"{name}.md").read_text("utf-8")


def _title(name: str) -> str:
    return _text(name).partition("\n")[0].lstrip("# ")


@cache
def _page(name: str) -> Page:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(_text(name).partition("\n")[2])
    sections: dict[str, str] = {}
    times_met: Counter[str] = Counter()
    headers: list[str] = []
    column = 0
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", _words(following).lower()).replace(" ", "-")  # as GitHub makes them
            times_met[anchor] += 1
            anchor += f"-{times_met[anchor] - 1}" if times_met[anchor] > 1 else ""
            token.attrs = {"id": f"help-{anchor}", "tabindex": "-1"}
            if token.tag == "h2":
                sections[anchor] = _words(following)
        elif token.type == "table_open":
            headers = []
        elif token.type == "th_open":
            headers.append(_words(following))
            token.attrs = {}  # its alignment is a style, which the page's policy forbids
        elif token.type == "td_open":
            token.attrs = {"data-header": headers[column]}  # a phone shows each row as a card
            column = (column + 1) % len(headers)
        elif token.type == "inline":
            _point_links_here(token, name)
    return Page(_title(name), sections, Markup(markdown.renderer.render(tokens, markdown.options, {})))


def _words(inline: "Token") -> str:
    return "".join(child.content for child in inline.children or ())


def _point_links_here(inline: "Token", name: str) -> None:
    """A link to a file that is not among these pages is left as its words."""
    is_kept = True
    for token in inline.children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
            file, _, anchor = address.partition("#")
            target = file.removesuffix(".md") or name
            is_kept = target in PAGE_NAMES or address.startswith("https://")
            if target in PAGE_NAMES:  # a site's own addresses already follow a #, so an anchor is a query
                token.attrs = {"href": f"/help/{target}?at={anchor}" if anchor else f"/help/{target}"}
            else:
                token.attrs |= {"target": "_blank", "rel": "noreferrer"}
        if token.type in ("link_open", "link_close"):
            token.hidden = not is_kept


@pages.app_template_global()
def is_on_this_computer() -> bool:
    """Whether the browser is on the computer that runs Rollbook, where its folders mean something."""
    if current_app.config["SITE"] or not request.remote_addr:
        return False
    return ipaddress.ip_address(request.remote_addr).is_loopback


def _screen(name: str = "", folder: str = "") -> str:
    titles = {each: _title(each) for each in PAGE_NAMES}
    page = _page(name) if name else None
    return render_template("help.html.j2", contents=CONTENTS, titles=titles, name=name, page=page, folder=folder)


@pages.get("/")
def contents() -> str:
    return _screen()


@pages.get("/where")
def where() -> str:
    return _screen(folder=disk.home("packs") if is_on_this_computer() else "")


@pages.get("/<name>")
def read(name: str) -> str:
    if name not in PAGE_NAMES:
        abort(404)
    return _screen(name)
