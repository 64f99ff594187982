"""The page inside a browser. A worker hands each request here, and stores the files that it changes."""

import importlib
import json
import os
from typing import Any

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.library.library import Library
from rollbook.user_files import guests
from rollbook.web import app, visiting

_HOME, _PUBLISHED = "/rollbook", "/app/published"


class Site:
    """`link` is the part of the address that holds a pack, if there is one."""

    def __init__(self, address: str, link: str, storage_life: app.StorageLife) -> None:
        os.environ["ROLLBOOK_HOME"] = _HOME
        guests.host_published(_PUBLISHED)
        self.app = app.create(None)
        self.app.config.update(SITE=address, STORAGE_LIFE=storage_life)
        os.makedirs(disk.home("cache", "templates"), exist_ok=True)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(disk.home("cache", "templates"))
        self.client = Client(self.app)
        if link:
            try:
                visiting.open_link(self.app, link)
            except RollbookError as error:
                self.app.config["LINK_PROBLEM"] = str(error)

    def code_arrived(self) -> None:
        importlib.invalidate_caches()

    def files_changed(self) -> None:
        guests.make_way()

    def answer(self, path: str, method: str, headers: str, body: Any) -> tuple[int, str, bytes]:
        response = self.client.open(
            path, method=method, headers=dict(json.loads(headers)), data=body.to_bytes(), follow_redirects=True
        )
        kept = [
            (name, value)
            for answer in (*response.history, response)
            for name, value in answer.headers
            if answer is response or name.startswith("X-")
        ]
        return response.status_code, json.dumps([header for header in kept if header[0] != "Set-Cookie"]), response.data


def compile_everything() -> None:
    """Fill the cache that a site is published with: its packs, and the pages' templates."""
    site = Site("", "", "lasting")
    library = Library()
    for listing in library.listings():
        library.names.settle(listing.source)
    for name in site.app.jinja_env.list_templates(filter_func=lambda name: name.endswith(".j2")):
        site.app.jinja_env.get_template(name)
