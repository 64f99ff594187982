"""What there is to choose from: tables to put in a row, tables to add to, and handouts to start from."""

import re
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.language.english import label
from rollbook.language.tag_words import slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import plain
from rollbook.yaml_io.reader import read_data

_MOST_OF_A_PACK = 300
_NAME = re.compile(r"\w[\w-]*")


class Starter(NamedTuple):
    title: str
    description: str
    body: str
    look: str = ""  # with none, it has its pack's


def starters() -> dict[str, Starter]:
    file = read_data(Path(disk.shipped("templates", "starter-handouts.yaml")).read_bytes(), "")
    return {name: Starter(**keys) for name, keys in plain(file.root["documents"]).items()}


def looks() -> list[str]:
    return list(schema.load("pack")["properties"]["look"]["enum"])


def _by_pack(library: Library, pack: str) -> dict[str, list[Listing]]:
    """By the pack's title, with `pack` first. Another pack's helper tables are left out."""
    found: dict[str, list[Listing]] = {}
    for listing in sorted(library.listings(), key=lambda each: (each.source.pack != pack, each.source.tier)):
        is_offered = listing.source.pack == pack or not listing.head["helper"]
        if is_offered and listing.head["type"] != "document" and not listing.head["extends"]:
            found.setdefault(listing.source.pack, []).append(listing)
    titled: dict[str, list[Listing]] = {}
    for name, listings in found.items():
        title = library.credit(name).title
        in_order = sorted(listings, key=lambda listing: listing.head["title"].casefold())
        titled[f"{title} ({name})" if title in titled else title] = in_order[:_MOST_OF_A_PACK]
    return titled


def insertable(library: Library, pack: str, itself: str, fields: list[str]) -> dict[str, dict[str, str]]:
    """In groups: the words for each thing that a tag can name, by that name. `fields` are those rolled already."""
    groups = {
        "Fields of this generator": {slug(field): label(field) for field in fields if _NAME.fullmatch(slug(field))},
        "Inputs": {name: asked.title for name, asked in library.names.inputs(pack).items()},
    }
    known: dict[str, str] = {}
    for title, listings in _by_pack(library, pack).items():
        names = {listing: listing.name if listing.source.pack == pack else listing.id for listing in listings}
        groups[f"From {title}"] = {name: listing.head["title"] for listing, name in names.items() if name != itself}
        things = {name: listing.head["title"] for listing, name in names.items() if listing.makes_things}
        known |= {f"known {name}.name": f"{title}, already met" for name, title in things.items()}
    groups["Someone or something from your notebook"] = known
    return {title: group for title, group in groups.items() if group}


def generators(library: Library, pack: str) -> dict[str, dict[str, str]]:
    """In groups: the words for each generator that a handout can be from, by the name that `pack` calls it."""
    groups: dict[str, dict[str, str]] = {}
    for title, listings in _by_pack(library, pack).items():
        for listing in listings:
            if listing.head["type"] == "generator":
                name = listing.name if listing.source.pack == pack else listing.id
                remark = ", with a map" if "map" in listing.body else ""
                groups.setdefault(title, {})[name] = listing.head["title"] + remark
    return groups


def extendable(library: Library) -> dict[str, dict[str, str]]:
    """In groups: the title of each built-in table, by its id."""
    groups = {
        title: {listing.id: listing.head["title"] for listing in listings if listing.head["type"] == "table"}
        for title, listings in _by_pack(library, "").items()
        if listings[0].source.tier != finder.USER
    }
    return {title: group for title, group in groups.items() if group}
