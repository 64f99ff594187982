"""Finding the files to import: one that was named, or those of a folder that may hold tables."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath

from rollbook import disk
from rollbook.errors import Problem, clip, refusal, warn
from rollbook.formats import uploads
from rollbook.formats.uploads import Upload
from rollbook.language.english import counted
from rollbook.library import finder

_SUFFIXES = (".md", ".csv", ".tsv", ".txt", ".pdf", ".ipt", ".rdm", ".json", ".yaml", ".yml")
_ABOUT_THE_FOLDER = re.compile(
    r"(?i)(read.?me|licen[cs]e|copying|ogl|ofl|notice|change.?log|changes|credits|authors|contributing|todo"
    r"|requirements|robots)(?![a-z])"
)
_A_TOOLS_YAML = re.compile(rb"(?m)^(datasworn_version|results|range|_key):")
_IN_PARTS = "Import the folders inside it, or some of its files."


def uploads_at(path: str) -> list[Upload]:
    """A file, or the files of a folder such as an Obsidian vault that may hold tables."""
    if not os.path.isdir(path):
        return [_upload(path)]
    files = list(_files_in(path))
    has_notes = any(_suffix(file) == ".md" and not _is_about_the_folder(file) for file in files)
    has_only_yaml = all(finder.is_yaml(file) or _is_about_the_folder(file) for file in files)
    # Beside notes, a PDF is an attachment: a character sheet, a handout, or a whole shelf of books.
    left_out = [file for file in files if has_notes and _suffix(file) == ".pdf"]
    has_others = any(_suffix(file) not in (".txt", ".pdf") and not _is_about_the_folder(file) for file in files)
    left_out += [file for file in files if has_others and _is_a_huge_text(file)]
    found: list[Upload] = []
    size = 0
    for file in files:
        if file in left_out:
            continue
        upload = _upload(file)._replace(among_notes=has_others and _suffix(file) == ".txt")
        if finder.is_yaml(file) and not has_only_yaml and not _A_TOOLS_YAML.search(upload.data):
            left_out.append(file)
            continue
        found.append(upload)
        size += len(upload.data)
        if size > disk.MAX_FILE_BYTES or len(found) > uploads.MAX_FILES:
            uploads.require_within_limits(found, _IN_PARTS, path)
    _mention(left_out, path)
    if not found:
        raise refusal("This folder has no files that may hold tables.", f"It needs {', '.join(_SUFFIXES)} files.", path)
    return found


def _upload(path: str) -> Upload:
    if uploads.is_pdf(path) and os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:  # `read_bytes` explains any failure
            if os.path.getsize(path) > uploads.MAX_BOOK_BYTES:
                raise uploads.book_too_large(path)
            return Upload.of(path, file.read())
    return Upload.of(path, disk.read_bytes(path))


def _suffix(file: str) -> str:
    return PurePath(file).suffix.lower()


def _is_a_huge_text(file: str) -> bool:
    return _suffix(file) == ".txt" and os.path.isfile(file) and os.path.getsize(file) > disk.MAX_FILE_BYTES


def _is_about_the_folder(file: str) -> bool:
    return bool(_ABOUT_THE_FOLDER.fullmatch(re.split(r"[-_.]", PurePath(file).stem)[0]))


def _files_in(path: str) -> Iterator[str]:
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for name in sorted(names):
            file = os.path.join(folder, name)
            is_small_print = _suffix(name) == ".txt" and _ABOUT_THE_FOLDER.fullmatch(PurePath(name).stem)
            if _suffix(name) in _SUFFIXES and name[0] != "." and not is_small_print and disk.is_inside(file, path):
                yield file


def _mention(left_out: Sequence[str], path: str) -> None:
    if left_out:
        names = ", ".join(clip(os.path.relpath(file, path)) for file in left_out[:5])
        message = f"Left out {counted(len(left_out), 'file')}: {names}{' and more' if left_out[5:] else ''}."
        warn(Problem(path, 0, 0, message, "To import one, name it."))
