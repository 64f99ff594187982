"""The first page: roll anything."""

from itertools import islice
from urllib.parse import urlencode
from zlib import crc32

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from rollbook import games
from rollbook.dice.randomness import seed_or_new
from rollbook.errors import refusal
from rollbook.library.finder import GIVEN
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.rolling.options import RollOptions
from rollbook.services.rolling import MAX_MODIFIER, RollRequest
from rollbook.web import keeping, parts, pins, results
from rollbook.web_support import forms

pages = Blueprint("roll", __name__)
_MOST_LISTED = 100
_MOST_EARLIER = 30


def _found(library: Library) -> dict[str, object]:
    """What there is to roll, by pack. Helper tables are found only by a search."""
    search = forms.text("q")
    listings = [listing for listing in library.listings(search) if search or not listing.head["helper"]]
    by_pack: dict[str, list[Listing]] = {}
    for listing in sorted(listings, key=lambda listing: (listing.source.tier, listing.head["title"].casefold())):
        by_pack.setdefault(listing.source.pack, []).append(listing)
    titles = forms.pack_titles(library, islice(by_pack, _MOST_LISTED))
    packs = [
        {
            "name": pack,
            "title": titles[pack],
            "credit": str(library.credit(pack)),
            "listings": found[:_MOST_LISTED],
            "count": len(found),
        }
        for pack, found in islice(by_pack.items(), _MOST_LISTED)
    ]
    return {"packs": packs, "search": search}


@pages.get("/")
def view() -> str:
    rolls, library, there = results.history().rolls, Library(), keeping.contents_shown()
    last = results.history().find(forms.text("roll")) or next((roll for roll in rolls if roll.result.page), None)
    return render_template(
        "roll.html.j2",
        last=last,
        parts=parts.tree(last.records, last.id, there.names) if last else [],
        earlier_rolls=[roll for roll in rolls if not last or roll.id != last.id][:_MOST_EARLIER],
        once=seed_or_new(None),
        featured=next((library.credit(source.pack) for source in library.sources if source.tier == GIVEN), None),
        big_buttons=pins.pinned(library),
        suggested_filters=[tags for game in games.load_all() for tags in game.suggested_filters],
        **_found(library),
    )


@pages.post("/search")
def search() -> str:
    return render_template("_found.html.j2", **_found(Library()))


@pages.post("/pin")
def pin() -> Response:
    pins.set_pinned(Library(), forms.text("pin") or forms.text("unpin"), forms.ticked("pin"))
    return redirect(f"/?{urlencode({'roll': forms.text('shown')})}", 303)


@pages.post("/roll")
def roll() -> Response:
    """Roll what was tapped. The form names the roll that it shows, whose inputs and held fields apply if it is rolled again."""
    history = results.history()
    what = forms.text("again") or forms.text("what") or forms.text("typed")
    if not what:
        raise refusal("Type some dice, such as 2d6+1, or a table's name.")
    wanted = RollRequest(
        what, RollOptions.of_tags(forms.texts("only"), [*forms.texts("without"), *forms.texts("other")])
    )
    with history.lock:
        shown, held = history.find(forms.text("shown")), []
        if not shown and forms.texts("lock") and forms.text("again"):
            raise refusal("That result is too old to hold parts of.", "Untick them, and roll it afresh.")
        if shown and shown.what == what:
            answers = {
                name.removeprefix("input-"): text
                for name, text in request.form.items()
                if name.startswith("input-") and text.strip()
            }
            wanted = wanted._replace(given=answers, plus=forms.number("plus", 0, -MAX_MODIFIER, MAX_MODIFIER))
            if shown.controls.can_hold and forms.text("again"):
                held = [field for field in forms.texts("lock") if field in shown.fields]
        roll_id = f"{forms.text('once')}-{crc32(what.encode(errors='replace'))}"
        if not history.find(roll_id):  # the same tap, sent twice, is one roll
            history.roll(roll_id, wanted, shown, held)
    return redirect(f"/?{urlencode({'roll': roll_id})}", 303)
