"""Where Rollbook's files live, and reading and writing them safely.

This is on every roll's path, so it keeps to `os`: pathlib, tempfile and platformdirs would each slow a roll visibly.
"""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from rollbook.errors import refusal, worded

MAX_FILE_BYTES = 10 * 1024 * 1024


def home(*parts: str) -> str:
    """A path under ROLLBOOK_HOME, which holds the user's packs, saved games and cache."""
    if sys.platform == "win32":
        data = os.environ.get("LOCALAPPDATA", "~")
    elif sys.platform == "darwin":
        data = "~/Library/Application Support"
    else:
        data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    root = os.environ.get("ROLLBOOK_HOME") or os.path.join(data, "rollbook")
    return os.path.abspath(os.path.join(os.path.expanduser(root), *parts))


def shipped(folder: str, *parts: str) -> str:
    """A path in one of the data folders: content, generators, schemas or templates."""
    return os.path.join(import_module(f"rollbook.{folder}").__path__[0], *parts)


def manual_folder() -> str:
    """It lies beside the templates: in a checkout, in a wheel and on a site."""
    return os.path.join(os.path.dirname(os.path.dirname(shipped("templates", "web"))), "docs")


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())[:60].strip("-") or "rollbook"


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise refusal("This file is over the limit of 10 MB.", "Split it into smaller files.", name)
    return data


def read_bytes(path: str) -> bytes:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise refusal("This is not an ordinary file.", worded(command="Give the path of a file.", page=""), path)
        with open(path, "rb") as file:
            return within_limit(file.read(min(status.st_size, MAX_FILE_BYTES) + 1), path)
    except OSError as error:
        raise refusal(
            f"Cannot read this file: {error.strerror}.",
            worded(command="Check the path.", page="It may have been moved or deleted."),
            path,
        ) from error


def replace(path: str, data: bytes, *, durable: bool = True, private: bool = False) -> None:
    """Write a file whole or not at all, so that a failure leaves the earlier one as it was."""
    path = os.path.realpath(path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(0, "it is not an ordinary file")
    os.makedirs(os.path.dirname(path), exist_ok=True)
    scratch = os.path.join(os.path.dirname(path), f".rollbook-{os.urandom(6).hex()}")
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(scratch, 0o600 if private else stat.S_IMODE(os.stat(path).st_mode))
        os.replace(scratch, path)
    finally:
        with suppress(OSError):
            os.remove(scratch)


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Keep out every other thread and process that asks for this file. The system lets go if one is killed."""
    with open(path, "ab") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        elif sys.platform != "emscripten":  # in a browser, storage itself lets only one tab write at a time
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def is_inside(path: str, folder: str) -> bool:
    """Whether a path is in a folder, once all links are followed."""
    return os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), ""))


def require_new(path: str) -> None:
    if os.path.lexists(path):
        hint = worded(command="Choose another name, or add --force to replace it.", page="Choose another name.")
        raise refusal("This file already exists.", hint, path)


def unused(path: str) -> str:
    """The path, numbered if it is taken: a name that the user did not choose must replace nothing."""
    (stem, suffix), number = os.path.splitext(path), 1
    while os.path.lexists(path):
        number += 1
        path = f"{stem}-{number}{suffix}"
    return path


def save(path: str, data: bytes, *, overwrite: bool) -> None:
    """Write a file for the user."""
    if not overwrite:
        require_new(path)
    try:
        replace(path, data)
    except OSError as error:
        raise refusal(f"Cannot write this file: {error.strerror}.", "Nothing was changed.", path) from error
