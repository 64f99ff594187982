"""The first page: roll anything."""

import json
import threading
from collections import defaultdict
from contextlib import suppress
from typing import Any
from zlib import crc32

from flask import Blueprint, current_app, redirect, render_template
from werkzeug import Response

from rollbook import disk, games
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError, refusal
from rollbook.library.filters import require_real_tags
from rollbook.library.library import Library
from rollbook.services import rolling
from rollbook.tables.model import Generator, field_text
from rollbook.tables.roller import Roller, RollOptions
from rollbook.tables.tags import slug
from rollbook.tables.values import Value
from rollbook.web_support import forms

pages = Blueprint("roll", __name__)
_HISTORY = 30
_LISTED = 60


class RollHistory:
    """The page's recent rolls, newest first, and the decks that they came from. The rolls outlive a restart."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.dealt: dict[str, set[str]] = defaultdict(set)
        self.made: dict[str, dict[str, Value]] = {}  # what each field of the newest roll bound, for locking it
        self.history: list[dict[str, Any]] = []
        self._path = disk.home("cache", "page-history")
        with suppress(RollbookError):
            checksum, _, text = disk.read_bytes(self._path).partition(b"\n")
            self.history = json.loads(text) if checksum == b"1 %d" % crc32(text) else []

    def add(self, entry: dict[str, Any]) -> None:
        self.history = [entry, *self.history[: _HISTORY - 1]]
        text = json.dumps(self.history).encode()
        with suppress(OSError):
            disk.replace(self._path, b"1 %d\n%s" % (crc32(text), text), durable=False)

    def roll(self, what: str, options: RollOptions, locked: list[str]) -> dict[str, Any]:
        chance = seeded(seed_or_new(None))
        library = Library()
        require_real_tags(library, options.named_tags)
        if dice := rolling.as_dice(what):
            total, shown = dice.show(chance)
            return {"title": dice.text, "text": str(total), "fields": {"dice": shown}, "lockable": False}
        entry = rolling.subject(library, what).entry
        roller = Roller(library, chance, options, self.dealt.__getitem__)
        before = self.history[0]["fields"] if locked else {}
        given: dict[str, Value] = {}
        for name in filter(before.__contains__, locked):
            given |= self.made.get(name) or {slug(name): roller.typed(name, before[name])}
        result = roller.roll(entry, given)
        self.made = roller.made | {name: made for name, made in self.made.items() if name in locked}
        for deck, row in roller.hand():
            self.dealt[deck] = {row} if row in self.dealt[deck] else self.dealt[deck] | {row}
        lockable = isinstance(entry, Generator) and bool(entry.fields)
        text = "" if isinstance(entry, Generator) and not entry.text else result.text
        return {
            "title": entry.title,
            "text": text,
            "fields": {k: field_text(v) for k, v in result.fields.items()},
            "lockable": lockable,
        }


def _found(library: Library) -> dict[str, Any]:
    listings = sorted(library.listings(forms.text("q")), key=lambda each: each.source.tier)
    return {
        "found": [{"id": each.id, "title": each.head["title"]} for each in listings[:_LISTED]],
        "more": len(listings) - _LISTED,
    }


@pages.get("/")
def view() -> str:
    history = current_app.config["ROLL_HISTORY"].history
    return render_template(
        "roll.html.j2",
        history=history,
        once=seed_or_new(None),
        big_buttons={id_: name for game in games.load_all() for id_, name in game.big_buttons.items()},
        suggested_filters=[tags for game in games.load_all() for tags in game.suggested_filters],
        **_found(Library()),
    )


@pages.post("/search")
def search() -> str:
    return render_template("_found.html.j2", **_found(Library()))


@pages.post("/roll")
def roll() -> Response:
    tray: RollHistory = current_app.config["ROLL_HISTORY"]
    what = forms.text("again") or forms.text("what") or forms.text("typed")
    if not what:
        raise refusal("Type some dice, such as 2d6+1, or a table's name.")
    once = f"{forms.text('once')} {what}"
    filters = {"only": forms.text("only"), "without": forms.texts("without"), "other": forms.text("other")}
    with tray.lock:
        if all(each["once"] != once for each in tray.history):  # the same tap, sent twice, is one roll
            locked = (
                forms.texts("lock") if forms.text("again") and tray.history and tray.history[0]["what"] == what else []
            )
            options = RollOptions.of_tags(forms.texts("only"), [*forms.texts("without"), *forms.texts("other")])
            tray.add(tray.roll(what, options, locked) | {"what": what, "once": once, "locked": locked, **filters})
    return redirect("/", 303)
