"""The Share screen: codes for phones, a pack in a link, exports, and backups."""

from datetime import date
from pathlib import PurePath

from flask import Blueprint, current_app, flash, g, redirect, render_template, request
from werkzeug import Response

from rollbook import disk
from rollbook.errors import clip, collecting_warnings, refusal, warnings_to_show
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.services import links
from rollbook.user_files import installed
from rollbook.web import settings
from rollbook.web.keys import Access, stored_keys
from rollbook.web_support import forms
from rollbook.web_support.downloads import download

pages = Blueprint("share", __name__, url_prefix="/share")
_EXPORTS = {
    "markdown": "Obsidian",
    "csv": "A spreadsheet",
    "foundry": "Foundry",
    "roll20": "Roll20",
    "tracery": "Tracery",
    "json": "JSON",
}
_MOST_TOLD = 8


def _own_packs() -> dict[str, list[str]]:
    """The files and folders of each pack that is not built in, by name."""
    own = {pack.name: pack.entries for pack in installed.packs().values() if pack.record.is_on}
    return own | {finder.homebrew_name(path): [path] for path in finder.guests}


def _screen(link: links.Link | None = None) -> str:
    access: Access | None = current_app.config["ACCESS"]
    library = Library()
    return render_template(
        "share.html.j2",
        addresses={
            role: access.addresses_for_phones(role == "players") if access else [] for role in ("gm", "players")
        },
        packs=forms.pack_titles(library, sorted(_own_packs())),
        tables=forms.table_choices(library),
        site=settings.read().site,
        exports=_EXPORTS,
        link=link,
    )


@pages.get("")
def view() -> str:
    return _screen()


@pages.post("/renew")
def renew() -> Response:
    if access := current_app.config["ACCESS"]:
        access.keys = stored_keys(renew=True)
        g.offered = "gm"  # so that this browser is given the new one
        flash("These are new codes. Every other phone must scan one again, and then has its seat back.")
    return redirect("/share", 303)


@pages.post("/link")
def link() -> str:
    packs = _own_packs()
    made = links.link_to(packs[forms.choice("pack", packs)], current_app.config["SITE"] or forms.text("site"))
    settings.save(settings.read()._replace(site=forms.text("site")))
    return _screen(made)


@pages.post("/export")
def export() -> Response:
    from rollbook.formats.exporting import SUFFIXES
    from rollbook.services import archives, exporting

    subject, format_ = forms.choice("table", forms.table_choices(Library())), forms.choice("to", _EXPORTS)
    stem = disk.file_stem(subject.rpartition("/")[2])
    exported = exporting.export([subject], format_, stem + SUFFIXES[format_])
    name, data = next(iter(exported.files.items()))
    if len(exported.files) > 1:
        name, data = (
            f"{stem}.zip",
            archives.pack({PurePath(path).as_posix(): content for path, content in exported.files.items()}),
        )
    return download(data, name, exported.notes)


@pages.post("/backup")
def make_backup() -> Response:
    from rollbook.services import backup

    with collecting_warnings() as left_out:
        data = backup.make()
    return download(data, f"rollbook-{date.today()}.zip", warnings_to_show(left_out))


@pages.post("/restore")
def restore() -> Response:
    from rollbook.services import backup

    file = request.files.get("backup")
    if not file:
        raise refusal("No file was chosen.", "Choose a backup, which is a .zip file.")
    told = backup.restore(file.read())
    more = f" And {len(told) - _MOST_TOLD} more." if len(told) > _MOST_TOLD else ""
    flash(" ".join(clip(sentence, 150) for sentence in told[:_MOST_TOLD]) + more)
    return redirect("/share", 303)
