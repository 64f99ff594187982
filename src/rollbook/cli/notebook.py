from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_json, say_styled, tell
from rollbook.errors import clip
from rollbook.library.library import Library
from rollbook.notebook import shelf
from rollbook.notebook.views import NoteView
from rollbook.rolling import recent
from rollbook.rolling.records import text_of
from rollbook.services.notebook import Done, NotebookService, turn_to

Command = TypeVar("Command", bound=Callable[..., None])
_with_all = click.option("--all", "with_all", is_flag=True, help="With all that it holds, such as a town's people.")
_field = click.option("--field", metavar="FIELD", help="Only this field: whether it is secret.")


def _on_a_note(function: Command) -> Command:
    return click.argument("name")(options.notebook(function))


def _service(notebook: str | None, packs: Sequence[str] = ()) -> NotebookService:
    return NotebookService(notebook, lambda: Library(packs))


def _say_all(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        say(sentence)


def _say_note(view: NoteView) -> None:
    lines = [view.name]
    if view.problem:
        lines.append(f"  This is shown as text. {view.problem}")
    for part in (part for part in view.parts if part.text and part.key not in view.keyed):
        label = f"{part.label}{' (secret)' if part.is_secret else ''}: " if part.name or part.is_secret else ""
        said = "".join(f"\n- {text_of(item)}" for item in part.items) if part.is_list else part.text
        if label and "\n" in said.strip() and not part.is_list:
            said = f"\n{said}"
        lines.append("  " + f"{label}{said}".replace(" \n", "\n").replace("\n", "\n    " if label else "\n  "))
    if view.key:
        lines += ["  Key:", *("    " + line.replace("\n", "\n    ") for line in view.key)]
    if view.holder:
        lines.append(f"  Part of {view.holder.name}.")
    if others := [other.name for other in view.mentioned_by if other != view.holder]:
        lines.append(f"  Mentioned by: {', '.join(others)}")
    if view.is_revealed and view.path:
        lines.append("  Revealed to players.")
    if view.notes:
        lines += ["", view.notes]
    say_styled("\n".join(lines))


def _say_changed(done: Done, as_json: bool) -> None:
    for sentence in done.told:
        tell(sentence)
    if as_json:
        say_json(done.note.data())
    else:
        _say_note(done.note)


@click.group("notebook")
def command() -> None:
    """Keep what you rolled, change it, and find it again.

    A notebook is a folder of Markdown files, which any editor or Obsidian can open.

    \b
      rollbook roll traveler --keep
      rollbook notebook list
    """


@command.command()
@click.argument("number", metavar="[N]", type=click.IntRange(min=1), default=1)
@options.notebook
@options.as_json
def keep(number: int, notebook: str | None, as_json: bool) -> None:
    """Keep the last result that was rolled, or the Nth last."""
    result = recent.last(number)
    done = NotebookService(notebook or result.notebook, may_be_new=True).keep(result.records, result.key)
    if as_json:
        _say_changed(done, as_json)
    else:
        _say_all(done.told)


@command.command("list")
@click.argument("words", nargs=-1)
@options.notebook
@options.as_json
def list_notes(words: tuple[str, ...], notebook: str | None, as_json: bool) -> None:
    """List the notes, or those with all these words in a name, a field or your notes."""
    service = _service(notebook)
    found = service.search(" ".join(words))
    if as_json:
        say_json(found)
    elif found:
        width = min(30, max(len(str(note["name"])) for note in found))
        say("\n".join(f"{note['name']!s:<{width}}  {clip(str(note['summary']), 66)}".rstrip() for note in found))
    elif words:
        tell(f"No note in '{service.place.name}' has that.")
    else:
        tell(f"The notebook '{service.place.name}' is empty. Try: rollbook roll traveler --keep")


@command.command()
@_on_a_note
@click.option("--players", is_flag=True, help="Only what players may see.")
@options.packs
@options.as_json
def show(name: str, notebook: str | None, players: bool, packs: tuple[str, ...], as_json: bool) -> None:
    """Show a note."""
    _say_changed(Done([], _service(notebook, packs).show(name, players)), as_json)


@command.command("set")
@_on_a_note
@click.argument("settings", metavar="FIELD=TEXT...", nargs=-1, required=True)
@options.packs
@options.as_json
def set_fields(
    name: str, notebook: str | None, settings: tuple[str, ...], packs: tuple[str, ...], as_json: bool
) -> None:
    """Type over fields, or add them. name=TEXT renames the note wherever it is mentioned."""
    for setting in settings:
        if "=" not in setting:
            raise click.BadParameter(f"write '{clip(setting)}' as FIELD=TEXT, in quotes if it has spaces.")
    texts = {field: text for field, _, text in (setting.partition("=") for setting in settings)}
    _say_changed(_service(notebook, packs).set(name, texts), as_json)


@command.command()
@_on_a_note
@click.argument("fields", nargs=-1)
@options.seed
@options.packs
@options.as_json
def reroll(
    name: str, notebook: str | None, fields: tuple[str, ...], seed: str | None, packs: tuple[str, ...], as_json: bool
) -> None:
    """Reroll these fields; or with none, all but the name and what you typed."""
    _say_changed(_service(notebook, packs).reroll(name, fields, seed), as_json)


@command.command(context_settings={"ignore_unknown_options": True})
@_on_a_note
@click.argument("text", nargs=-1, required=True)
def note(name: str, notebook: str | None, text: tuple[str, ...]) -> None:
    """Add your own words, which players never see. [[Name]] links to another note."""
    _say_all(_service(notebook).note(name, " ".join(text)).told)


@command.command()
@_on_a_note
@click.argument("text", nargs=-1)
def add(name: str, notebook: str | None, text: tuple[str, ...]) -> None:
    """Start a note from nothing, with any words of your own."""
    _say_all(NotebookService(notebook, may_be_new=True).add(name, " ".join(text)).told)


@command.command()
@_on_a_note
@_with_all
@_field
@options.packs
def reveal(name: str, notebook: str | None, with_all: bool, field: str | None, packs: tuple[str, ...]) -> None:
    """Let players see a note, less its secrets and your notes."""
    service = _service(notebook, packs)
    _say_all((service.set_secret(name, field, False) if field else service.reveal(name, with_all)).told)


@command.command()
@_on_a_note
@_with_all
@_field
def hide(name: str, notebook: str | None, with_all: bool, field: str | None) -> None:
    """Hide a note from players, as each is at first."""
    service = _service(notebook)
    _say_all((service.set_secret(name, field, True) if field else service.hide(name, with_all)).told)


@command.command()
@_on_a_note
@_with_all
def delete(name: str, notebook: str | None, with_all: bool) -> None:
    """Delete a note. 'undo' or 'undelete' brings it back."""
    _say_all(_service(notebook).delete(name, with_all))


@command.command()
@click.argument("name", required=False)
@options.notebook
def undelete(name: str | None, notebook: str | None) -> None:
    """Bring back a deleted note, however long ago; or list them."""
    service = _service(notebook)
    if name is not None:
        _say_all(service.undelete(name).told)
    elif deleted := service.deleted():
        tell("These notes are deleted. To bring one back: rollbook notebook undelete NAME")
        _say_all(note.name for note in deleted)
    else:
        tell("No note has been deleted.")


@command.command()
@options.notebook
def undo(notebook: str | None) -> None:
    """Take back the last change."""
    say(_service(notebook).step_back("undo"))


@command.command()
@options.notebook
def redo(notebook: str | None) -> None:
    """Make again a change that was undone."""
    say(_service(notebook).step_back("redo"))


@command.command("open")
@click.argument("name", required=False)
@click.option("--folder", "path", metavar="PATH", help="Use this folder, such as an Obsidian vault.")
@options.as_json
def open_notebook(name: str | None, path: str | None, as_json: bool) -> None:
    """List your notebooks, or turn to another campaign's. A new name starts one."""
    is_turning = name is not None or path is not None
    told = turn_to(name, path) if is_turning else ""
    opened = shelf.opened()
    if as_json:
        listed = [{"name": place.name, "path": place.folder, "open": place == opened} for place in shelf.places()]
        say_json(listed)
    elif is_turning:
        say(f"{told} Its folder is {opened.folder}")
    else:
        _say_all(f"{place.name}{' (open)' if place == opened else ''}  {place.folder}" for place in shelf.places())
