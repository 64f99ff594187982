"""The page inside a browser. A worker hands each request here, and stores the files that it changes."""

import json
import os
import random
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client

from rollbook import disk
from rollbook.errors import RollbookError, speaking_of_the_page
from rollbook.library.library import Library
from rollbook.user_files import guests
from rollbook.web import app, visiting
from rollbook.web.roll_history import RollHistory

_HOME, _PUBLISHED = "/rollbook", "/app/published"
_LATER_PATHS = "/app/later.json"
_REHEARSED_ROLLS = ("encounter", "everyday/person")


class _NotFetchedYet(BaseException):
    """A request has opened a file of a later bundle. This is no `Exception`, so that nothing takes it for a bad file."""


class Site:
    """Until it is opened it has nothing of a visitor's, and the worker may keep a snapshot of it for later visits."""

    def __init__(self) -> None:
        os.environ["ROLLBOOK_HOME"] = _HOME
        guests.host_published(_PUBLISHED)
        self.app = app.create(None)
        os.makedirs(disk.home("cache", "templates"), exist_ok=True)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(disk.home("cache", "templates"))
        self.client = Client(self.app)
        self._awaited: set[str] = set()

    def await_the_rest(self) -> None:
        """The files of the later bundles are there from the start, but blank. Stop any request that opens one."""
        self._awaited = set(json.loads(Path(_LATER_PATHS).read_bytes()))

        def on_event(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "open" and os.path.normpath(str(arguments[0])) in self._awaited:
                raise _NotFetchedYet

        sys.addaudithook(on_event)

    def the_rest_arrived(self) -> None:
        self._awaited.clear()

    def rehearse(self) -> None:
        """Make a roll and leave no trace of it, so that all which the first one needs is loaded."""
        before = set(Path(_HOME).rglob("*"))
        with suppress(_NotFetchedYet):
            for what in _REHEARSED_ROLLS:
                self.client.post("/roll", data={"what": what}, follow_redirects=True)
        for path in sorted(set(Path(_HOME).rglob("*")) - before, reverse=True):
            if path.is_dir():
                path.rmdir()
            else:
                path.unlink()

    def open(self, address: str, link: str, storage_life: app.StorageLife) -> None:
        """Begin a visit, with its own key and luck. `link` is the part of the address that holds a pack, if any."""
        random.seed()
        self.app.config.update(
            SITE=address, STORAGE_LIFE=storage_life, SECRET_KEY=secrets.token_bytes(32), ROLL_HISTORY=RollHistory()
        )
        self.client = Client(self.app)
        if link:
            try:
                with speaking_of_the_page():
                    visiting.open_link(self.app, link)
            except RollbookError as error:
                self.app.config["LINK_PROBLEM"] = str(error)

    def files_changed(self) -> None:
        guests.make_way()

    def answer(self, path: str, method: str, headers: str, body: Any) -> tuple[int, str, bytes] | None:
        """None if it has to be asked again once the later bundles have arrived."""
        try:
            response = self.client.open(
                path,
                method=method,
                headers=dict(json.loads(headers)),
                data=body.to_bytes(),
                follow_redirects=True,
                buffered=True,
            )
        except _NotFetchedYet:
            return None
        kept = [
            (name, value)
            for answer in (*response.history, response)
            for name, value in answer.headers
            if answer is response or name.startswith("X-")
        ]
        return response.status_code, json.dumps([header for header in kept if header[0] != "Set-Cookie"]), response.data


def started() -> Site:
    site = Site()
    site.await_the_rest()
    site.rehearse()
    return site


def compile_everything() -> list[str]:
    """Fill the cache that a site is published with: its packs, and the pages' templates.

    Gives those of its files that no roll needs: the games' own pages and rows, such as whole adventures.
    """
    site = Site()
    library = Library()
    for listing in library.listings():
        library.names.settle(listing.source)
    for_games: list[str] = []
    for name in site.app.jinja_env.list_templates(filter_func=lambda name: name.endswith(".j2")):
        before = set(Path(disk.home("cache", "templates")).iterdir())
        template = site.app.jinja_env.get_template(name)
        if "games" in Path(str(template.filename)).parts:
            for_games += map(str, set(Path(disk.home("cache", "templates")).iterdir()) - before)
    needed = {part.source for listing in library.reached(library.offered()) for part in listing.parts}
    unneeded = (source for source in library.sources if source not in needed and not source.may_have("credits"))
    return [*for_games, *(source.cache_path for source in unneeded)]
