"""The files are the user's: other editors, vaults, awkward names, and changes that are cut short."""

import os
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import api, disk
from rollbook.notebook import folder, journal, markup
from rollbook.notebook.note import Note
from rollbook.services.notebook import NotebookService
from rollbook.services.typing_over import clean

VAULT = {
    "Session 1.md": b"---\ntags: [log]\nparty: {size: 4}\n---\r\nMet [[Tam#Notes|the baker]], [him](Tam.md).  \r\n`[[Tam]]`",
    "lore/Caf\u00e9.md": "- **Owner:** Ren\u00e9e, a \u00ab m\u00e9chante \u00bb\n".encode("cp1252"),
    "lore/Session 1.md": b"```\n[[Tam]]\n```\n",
    ".obsidian/app.md": b"[[Tam]]",
    "map.png": b"\x89PNG",
}


@pytest.fixture
def vault(cli, vale):
    for name, data in VAULT.items():
        Path("Vault", name).parent.mkdir(parents=True, exist_ok=True)
        Path("Vault", name).write_bytes(data)
    assert "3 notes" in cli("notebook", "open", "--folder", "Vault").stdout
    return lambda: {name: Path("Vault", name).read_bytes() for name in VAULT}


def test_a_vaults_other_notes_are_read_and_only_their_links_are_ever_touched(cli, vault):
    cli("roll", "town", "--seed", 2890, "--keep")
    cli("notebook", "reroll", "Tam")
    assert cli.json("notebook", "show", "Tam")["mentioned_by"] == ["Eel Hythe", "Session 1"]
    assert [note["name"] for note in cli.json("notebook", "list", "mechante")] == ["Café"]
    assert cli.json("notebook", "show", "lore/Session 1")["links"] == []
    assert vault() == VAULT
    cli("notebook", "set", "Tam", "name=Old Tam")
    renamed = VAULT["Session 1.md"].replace(b"[[Tam#", b"[[Old Tam#").replace(b"(Tam", b"(Old%20Tam")
    assert vault() == VAULT | {"Session 1.md": renamed}
    cli("notebook", "reveal", "Café")
    assert cli.json("notebook", "show", "Café", "--players")["fields"] == {}
    assert vault()["lore/Café.md"].endswith(VAULT["lore/Café.md"])
    for _ in range(4):
        cli("notebook", "undo")
    assert (vault(), sum(path.is_file() for path in Path("Vault").rglob("*"))) == (VAULT, len(VAULT))
    shutil.move("Vault", "Moved")
    assert "is not there" in cli.refused("roll", "person", "--keep")
    assert "3 notes" in cli("notebook", "open", "Vault", "--folder", "Moved").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_lines_that_were_asked_for_are_rewritten(notebook, town, encoding):
    path = Path(notebook.show("Tam")["path"])
    text = path.read_text("utf-8").replace("- **Luck:**", "*  **luck**: ").replace("---\n#", "aliases:\n  - T\n---\n#")
    path.write_bytes((text + "\n  My *own*  words\t").replace("\n", "\r\n").encode(encoding))
    old = path.read_bytes()
    assert notebook.set("Tam", hides="nothing")["notes"] == "  My *own*  words\t"
    assert path.read_bytes() == old.decode(encoding).replace("sold the church bell", "nothing").encode(encoding)


def test_what_is_done_in_another_editor_shows_at_once(notebook, town, edit):
    edit("Tam", "**Job:** baker", "**Job:** *bakr* for [[Finn]]")
    assert (notebook.show("Tam")["fields"]["job"], notebook.show("Tam")["links"]) == (
        "bakr for Finn",
        ["Finn", "Eel Hythe"],
    )
    (notebook.path / "Finn.md").rename(notebook.path / "Finnegan.md")
    (notebook.path / "Jory.md").unlink()
    shutil.copy(notebook.path / "Rose.md", notebook.path / "Rose 1.md")
    edit("Rose", "# Rose", "# Rosa")
    assert [note["name"] for note in notebook.list()] == ["Eel Hythe", "Finnegan", "Rosa", "Rose 1", "Tam"]
    assert notebook.show("Eel Hythe")["links"] == ["Tam", "Rosa", "Finnegan"]
    notebook.set("Finnegan", job="baker")
    notebook.reroll("Rose 1", "job")
    assert notebook.show("Eel Hythe")["fields"]["folk"].startswith("Rosa, an armourer, Finnegan, a baker and Jory")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("rollbook-format: 1", "rollbook-format: [1", "cannot be read, near line"),
        ("rollbook-format: 1", "rollbook-format: 2", "newer than this Rollbook"),
        ("rollbook-format: 1", "x: " + "[" * 100_000, "cannot be read"),
        ("---\n# Tam", "# Tam", "never end"),
    ],
    ids=["yaml", "newer", "deep", "unclosed"],
)
def test_a_note_that_cannot_be_parsed_is_shown_as_text(cli, notebook, town, edit, files, old, new, reason):
    notebook.reveal("Tam")
    edit("Tam", old, new)
    before, shown = files(), cli("notebook", "show", "Tam").stdout
    assert reason in shown
    assert "- **Job:** baker" in shown
    for command in (["set", "Tam", "job=x"], ["reroll", "Tam"], ["reveal", "Tam"]):
        assert reason in cli.refused("notebook", *command)
    assert "hidden" in cli.refused("notebook", "show", "Tam", "--players")
    assert files() == before


def test_awkward_names_have_safe_files_and_working_links(notebook, town, files):
    stems = {"AC/DC": "AC-DC", "AC-DC": "AC-DC 2", "CON": "CON_", "#1": "1", "../..": "-", "a|b [[c]]": "a-b c"}
    stems |= {"?": "Note", "é" * 200: "é" * 60, "nul.txt": "nul_.txt", "x.md": "x.md"}
    for name, stem in stems.items():
        assert Path(notebook.add(name)["path"]) == notebook.path / f"{stem}.md"
        assert notebook.show(name)["name"] == name
    assert notebook.note("Tam", "[[AC/DC]] and [[#1]] and [[CON]]")["links"] == ["Eel Hythe", "AC/DC", "#1", "CON"]
    name = "Tam"
    for new in ("<b>*[T]*|", "tam", "TAM"):
        name = notebook.set(name, name=new)["name"]
        assert notebook.show("Eel Hythe")["fields"]["boss"] == f"{new}, a baker"
    for taken in ("ac/dc", "tam"):
        with pytest.raises(api.RollbookError, match="already"):
            notebook.add(taken)


MARKUP = st.lists(
    st.sampled_from([*"\n\n  \\*_`[]<>#-=|!$%~^&:.1aé", "[[Tam]]", "<d6>", "---", "**x:**", "## Notes", "&amp;"]),
    min_size=1,
    max_size=12,
).map("".join)


@settings(max_examples=40)
@given(MARKUP)
def test_typed_text_stays_text(book_of, text):
    from markdown_it import MarkdownIt

    notebook = book_of("tables: {t: [a]}").notebook()
    if not notebook.list():
        notebook.add("Tam")
        notebook.add("Box")
    shown = notebook.set("Box", text=f"{text}.", first=f"{text}.", last="end")
    assert (shown["text"], shown["fields"]) == (clean(f"{text}."), {"first": clean(f"{text}."), "last": "end"})
    assert (shown["links"], shown["notes"], shown["secret"]) == ([], "", [])
    source = markup.escaped("\n".join(line.strip() for line in text.split("\n")))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(source)
    kinds = {token.type for outer in tokens for token in (outer, *(outer.children or ()))}
    assert kinds <= {"paragraph_open", "paragraph_close", "inline", "text", "softbreak"}


@given(st.lists(MARKUP, max_size=8))
def test_any_file_is_a_note(lines):
    note = Note("a.md", "\n".join(["---", "rollbook-format: 1", *lines]).encode())
    said = note.text + note.searched + note.prose
    assert note.name
    assert all(line in said for line in lines)


def test_markup_from_another_editor_outlasts_an_edit_of_its_line(notebook, town, edit):
    edit("Tam", "## Notes\n", "## Notes\n- **bold** item, 2 \\* 3\n")
    done = NotebookService().rewrite_notes("Tam", "- **bold** items, 2 * 3 *new* [[Finn]]\n- more")
    assert done.note.prose == "- **bold** items, 2 \\* 3 \\*new\\* [[Finn]]\n\\- more"


def test_every_change_is_undone_and_redone(notebook, town, files):
    changes = [
        lambda: notebook.set("Tam", name="tam", job="ghost"),
        lambda: notebook.reroll("Eel Hythe"),
        lambda: notebook.note("Rose", "Tall."),
        lambda: notebook.reveal("Eel Hythe", all=True),
        lambda: notebook.add("Plot"),
        lambda: notebook.delete("Eel Hythe", all=True),
    ]
    states = [{}, files()]
    for change in changes:
        change()
        states.append(files())
    for state in states[-2::-1]:
        notebook.undo()
        assert files() == state
    for state in states[1:]:
        notebook.redo()
        assert files() == state


def test_undo_keeps_what_was_typed_elsewhere_since(notebook, town, edit):
    notebook.set("Tam", luck="none")
    edit("Tam", "## Notes\n", "## Notes\nMine.\n")
    notebook.undo()
    assert (notebook.show("Tam")["notes"], notebook.show("Tam")["fields"]["luck"].isdigit()) == ("Mine.", True)
    notebook.set("Tam", name="Zed")
    edit("Zed", "Mine.\n", "Mine.\nMore.\n")
    notebook.undo()
    assert (notebook.show("Tam")["notes"], len(notebook.list())) == ("Mine.\nMore.", 5)
    assert "left as it is: 'Tam.md'" in notebook.undo()
    assert [note["name"] for note in notebook.list()] == ["Tam"]


@pytest.mark.parametrize("name", ["O'Hara", 'Ada "Red" Smith', "map.png"])
def test_a_rename_keeps_properties_and_tables_whole(notebook, town, name):
    log = notebook.path / "Log.md"
    log.write_text("---\na: '[[Tam]]'\nb: \"[[Tam]]\"\n---\n| [[Tam]] | [[Tam\\|him]] |\n")
    notebook.set("Tam", name=name)
    _, properties, table = log.read_text().split("---")
    link = "[[" + name.replace('"', "").replace("png", "png.md")
    assert yaml.safe_load(properties) == {"a": f"{link}]]", "b": f"{link}]]"}
    assert table == f"\n| {link}]] | {link}\\|him]] |\n"
    assert notebook.show("Log")["links"] == [name]


def test_a_note_and_its_copy_are_deleted_and_brought_back_apart(notebook, town, files):
    shutil.copy(notebook.path / "Tam.md", notebook.path / "Tam 1.md")
    notebook.note("Tam 1", "The copy.")
    before = files()
    notebook.delete("Eel Hythe", all=True)
    notebook.undelete("Tam 1")
    notebook.undelete("Eel Hythe")
    assert files() == before
    notebook.set("Tam 1", name="A twin")
    notebook.set("Tam", job="cook")
    assert notebook.show("Eel Hythe")["fields"]["boss"] == "Tam, a cook"


def test_what_was_deleted_comes_back_whole_and_in_its_place(notebook, town):
    notebook.delete("Tam")
    notebook.set("Eel Hythe", name="Fen")
    notebook.delete("Fen", all=True)
    assert notebook.undelete("Fen")["links"] == ["Rose", "Finn", "Jory"]
    assert notebook.undelete("Tam")["links"] == ["Fen"]


def test_a_deleted_note_outlasts_the_steps_that_can_be_undone(notebook, town, monkeypatch):
    monkeypatch.setattr(journal, "MOST_STEPS", 2)
    notebook.delete("Tam")
    for name in ("A", "B", "Tam"):
        notebook.add(name)
    assert notebook.undelete("Tam")["fields"].items() >= {"name": "Tam 2", "job": "baker"}.items()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(5))
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_change_that_is_cut_short_leaves_nothing(book, notebook, town, files, monkeypatch, writes, is_killed):
    before, replace, done = files(), disk.replace, []

    def fail_soon(path, data, **options):
        if "cache" not in Path(path).parts and len(done) == writes:
            done.append(path)
            raise Killed if is_killed else OSError(28, os.strerror(28))
        done.append(path)
        replace(path, data, **options)

    with monkeypatch.context() as patch, pytest.raises(Killed if is_killed else api.RollbookError):
        patch.setattr(disk, "replace", fail_soon)
        if is_killed:  # and so it has no chance to tidy up
            patch.setattr(journal.Journal, "_take_back_pending", lambda self: None)
        notebook.set("Eel Hythe", name="Fen")
    assert len(notebook.list()) == 5
    assert files() == before
    assert notebook.undo() == "Undone: Kept 'Eel Hythe'."


def test_limits_are_refused(cli, notebook, town, monkeypatch, home):
    (notebook.path / "Huge.md").write_bytes(b"x" * (1024 * 1024 + 1))
    assert "limit of 1 MB" in notebook.show("Huge")["problem"]
    assert "not deleted" in cli.refused("notebook", "delete", "Huge")
    monkeypatch.setattr(folder, "MAX_NOTES", 7)
    assert "limit of 7 notes" in cli.refused("roll", "town", "--keep")
    assert len(notebook.list()) == 6
    assert "among your packs" in cli.refused("notebook", "open", "--folder", home / "packs" / "notes")
