"""A pack's own screen, and what can be done to anything in it: rename, delete, undo."""

from flask import Blueprint, flash, redirect
from flask.typing import ResponseReturnValue

from rollbook.play.names import required
from rollbook.services.making import entries, saved
from rollbook.services.making.entries import NOUNS, Section
from rollbook.services.making.saved import ChangedElsewhereError, Saved
from rollbook.user_files import deleted
from rollbook.user_files.change import changing
from rollbook.web.maker import screens
from rollbook.web.maker.screens import address
from rollbook.web.notices import NOT_DONE
from rollbook.web_support import forms

pages = Blueprint("packs", __name__, url_prefix="/make/<file_id>")
_ENTRY = f"/<any({', '.join(entries.SECTIONS)}):section>/<name>"


@pages.get("")
def view(file_id: str) -> ResponseReturnValue:
    pack = screens.opened(file_id)
    return screens.draw("pack", file_id, pack) if pack else screens.as_text(file_id)


@pages.post("/title")
def set_title(file_id: str) -> ResponseReturnValue:
    title = required(forms.text("title"), "name")
    return screens.editing(
        file_id, "naming the pack", address(file_id), lambda text: entries.set_pack_title(text, title)
    )


@pages.post("/undo")
def undo(file_id: str) -> ResponseReturnValue:
    try:
        step = screens.steps().undo(screens.source_of(file_id).path, forms.text("version"))
    except ChangedElsewhereError as error:
        flash(str(error), NOT_DONE)
        return redirect(address(file_id), 303)
    flash(f"Undone: {step.said}.")
    return redirect(step.address, 303)


@pages.post(f"{_ENTRY}/rename")
def rename(file_id: str, section: Section, name: str) -> ResponseReturnValue:
    source, title = screens.source_of(file_id), forms.text("title")
    return screens.saving(
        f"renaming the {NOUNS[section]}",
        address(file_id, section, name),
        lambda: saved.rename(source, section, name, title, forms.text("version")),
        address(file_id, section, saved.new_name(source, section, name, title), was=address(file_id, section, name)),
    )


@pages.post(f"{_ENTRY}/delete")
def delete(file_id: str, section: Section, name: str) -> ResponseReturnValue:
    source = screens.source_of(file_id)

    def save() -> list[Saved]:
        with changing() as change:
            if section != "inputs":  # Undo lasts only while Rollbook runs
                deleted.keep_a_copy(change, source.path)
            files = saved.delete(source, section, name, forms.text("version"))
        flash(f"The {NOUNS[section]} is deleted. Undo brings it back.")
        return files

    return screens.saving(f"deleting the {NOUNS[section]}", address(file_id, section, name), save, address(file_id))
