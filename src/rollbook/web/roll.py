"""The first page: roll anything."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from flask import Blueprint, flash, redirect, render_template, request
from werkzeug import Response

from rollbook import games
from rollbook.dice.randomness import seed_or_new
from rollbook.errors import RollbookError, refusal
from rollbook.language.tag_words import slug
from rollbook.library.filters import require_real_tags
from rollbook.library.finder import GIVEN, LAST_RESORT
from rollbook.library.library import Credit, Library
from rollbook.library.listing import Listing
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import key_of
from rollbook.services.rolling import MAX_MODIFIER, RollRequest, Subject
from rollbook.user_files import guests
from rollbook.web import keeping, pins, result_card, results, settings
from rollbook.web.roll_history import Roll
from rollbook.web.settings import TagFilter
from rollbook.web_support import forms

pages = Blueprint("roll", __name__)
_MOST_LISTED = 100


class Featured(NamedTuple):
    """The pack that the screen opens on."""

    credit: Credit
    description: str


def _featured_pack(library: Library) -> str | None:
    """That of an open link, or else a published site's own."""
    published = (source.pack for source in library.sources if source.tier == GIVEN)
    return next(iter(guests.linked_names()), None) or next(published, None)


def _found(library: Library) -> dict[str, object]:
    """What there is to roll, by pack."""
    search, featured = forms.text("q"), _featured_pack(library)

    def order(listing: Listing) -> tuple[bool, int, bool, bool, str]:
        source, head = listing.source, listing.head
        is_everyday = source.pack == LAST_RESORT
        is_a_way_in = is_everyday and head["type"] == "generator"
        return source.pack != featured, source.tier, not is_everyday, not is_a_way_in, head["title"].casefold()

    by_pack: dict[str, list[Listing]] = {}
    for listing in sorted(library.offered(search), key=order):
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
    history, library, there = results.history(), Library(), keeping.contents_shown()
    rolls, featured = history.rolls, _featured_pack(library)
    last = history.with_controls(forms.text("roll"), library)
    if forms.text("roll") and not last:
        flash("That result is too old: Rollbook remembers only the last 100.")
    last = last or next((roll for roll in rolls if roll.result.page), None)
    return render_template(
        "roll.html.j2",
        last=last,
        card=result_card.card_of(last, forms.text("inside"), there, library) if last else None,
        rolls=rolls,
        once=seed_or_new(None),
        featured=Featured(library.credit(featured), library.description(featured)) if featured else None,
        big_buttons=pins.pinned(library),
        settings=settings.read(),
        suggested_filters=[tags for game in games.load_all() for tags in game.suggested_filters],
        **_found(library),
    )


@pages.post("/search")
def search() -> str:
    return render_template("_found.html.j2", **_found(Library()))


def _back_to(roll_id: str) -> Response:
    return redirect(f"/?{urlencode({'roll': roll_id})}" if roll_id else "/", 303)


@pages.post("/pin")
def pin() -> Response:
    pins.set_pinned(Library(), forms.text("pin") or forms.text("unpin"), forms.ticked("pin"))
    return _back_to(forms.text("shown"))


def _filter_sent() -> TagFilter:
    options = RollOptions.of_tags([forms.text("only")], [*forms.texts("without"), *forms.texts("other")])
    only = (tag for group in options.with_tags for tag in group)
    return TagFilter(tuple(dict.fromkeys(only)), tuple(dict.fromkeys(options.without_tags)))


@pages.post("/result/filter")
def set_filter() -> Response:
    tag_filter = TagFilter() if forms.ticked("clear") else _filter_sent()
    require_real_tags(Library(), tag_filter.options.named_tags)
    settings.save_filter(tag_filter)
    return _back_to(forms.text("shown"))


def _as_set_on_screen(wanted: RollRequest) -> RollRequest:
    answers = {
        name.removeprefix("input-"): text
        for name, text in request.form.items()
        if name.startswith("input-") and text.strip()
    }
    return wanted._replace(given=answers, plus=forms.number("plus", 0, -MAX_MODIFIER, MAX_MODIFIER))


def _as_last_rolled(wanted: RollRequest, library: Library) -> RollRequest:
    """With the inputs and modifier that it last had on the page, unless its pack has changed and refuses them."""
    rolls = (roll for roll in results.history().rolls if roll.result.page)
    earlier = next((roll for roll in rolls if _is_of(roll, wanted.what, library)), None)
    answers, plus = (earlier.controls.answers, earlier.controls.plus or 0) if earlier else ({}, 0)
    as_before = wanted._replace(given=answers | _chosen_for(wanted, library), plus=plus)
    if as_before.given or as_before.plus:
        with suppress(RollbookError):
            Subject(library, as_before, filters_must_apply=False)
            return as_before
    return wanted


def _chosen_for(wanted: RollRequest, library: Library) -> dict[str, str]:
    """What was last chosen from those of its pack's menus that it asks about, such as a genre."""
    listing = library.names.get(wanted.what) or library.names.get(slug(wanted.what))
    if listing and (chosen := settings.read().menus.get(listing.source.pack)):
        with suppress(RollbookError):
            inputs = Subject(library, wanted, filters_must_apply=False).inputs
            return {asked.name: chosen[asked.name] for asked in inputs if chosen.get(asked.name) in asked.choices}
    return {}


def _remember_menus(shown: Roll) -> None:
    names = (asked["name"] for asked in shown.controls.inputs if asked["choices"])
    chosen = {name: forms.text(f"input-{name}") for name in names if f"input-{name}" in request.form}
    if chosen and shown.controls.entry_id:
        settings.save_menus(shown.controls.entry_id.partition("/")[0], chosen)


def _held(shown: Roll) -> list[str]:
    """The key of a map has one tick for all the fields that list its places."""
    mapped = shown.root.chart.fields if shown.root.chart and forms.ticked("lock-map") else []
    ticked = forms.texts("lock")
    return [field for field in shown.fields if field in ticked or key_of(field) in mapped]


def _is_of(roll: Roll, what: str, library: Library) -> bool:
    """Whether it came from this table, by whichever of its names."""
    if roll.what == what:
        return True
    listing = library.names.get(what) or library.names.get(slug(what))
    return listing is not None and listing.id == roll.controls.entry_id


@pages.post("/roll")
def roll() -> Response:
    """Roll what was tapped. The form names the roll that it shows, whose controls apply if that is rolled again."""
    history, library, tag_filter = results.history(), Library(), _filter_sent()
    what = forms.text("again") or forms.text("what") or forms.text("typed")
    if not what:
        raise refusal("Type some dice, such as 2d6+1, or a table's name.")
    try:
        require_real_tags(library, tag_filter.options.named_tags)
    except RollbookError as error:
        problem = error.problems[0]
        raise refusal(problem.message, f"{problem.hint} It is under 'Filter by tags'.".strip()) from None
    wanted = RollRequest(what, tag_filter.options)
    roll_id = f"{forms.text('once')}-{crc32(what.encode(errors='replace'))}"
    with history.lock:
        if history.find(roll_id):  # the same tap, sent twice, is one roll
            return _back_to(roll_id)
        shown = history.with_controls(forms.text("shown"), library)
        if not shown and (forms.texts("lock") or forms.ticked("lock-map")) and forms.text("again"):
            raise refusal("That result is too old to hold parts of.", "Untick them, and roll it afresh.")
        if shown:
            _remember_menus(shown)
        if shown and forms.text("again") and shown.controls.can_hold:
            history.roll(roll_id, library, _as_set_on_screen(wanted), shown, _held(shown))
        elif shown and _is_of(shown, what, library):
            history.roll(roll_id, library, _as_set_on_screen(wanted), shown)
        elif forms.text("again") or what == forms.text("shown-table"):  # the result on the screen has been forgotten
            history.roll(roll_id, library, _as_set_on_screen(wanted))
        else:
            history.roll(roll_id, library, _as_last_rolled(wanted, library))
        if tag_filter != settings.read().tag_filter:
            settings.save_filter(tag_filter)
    return _back_to(roll_id)
