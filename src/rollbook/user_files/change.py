"""A change to the user's files, whose steps all happen or are all taken back."""

import os
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from rollbook import disk
from rollbook.errors import refusal

WRITING = threading.RLock()


class Change:
    """Each step is whole by itself, so even a kill leaves no half of a file or of a new pack."""

    def __init__(self) -> None:
        self._ways_back: list[Callable[[], object]] = []
        self._moves: list[tuple[str, str]] = []

    def write(self, path: str, data: bytes) -> None:
        """Make or edit one file."""
        before = Path(path).read_bytes() if os.path.exists(path) else None
        if before == data:
            return
        disk.replace(path, data)
        if before is None:
            self._ways_back.append(lambda: _remove(path))
        else:
            self._ways_back.append(lambda: disk.replace(path, before))

    def make_folder(self, path: str, files: Mapping[str, bytes]) -> None:
        """A new folder. It is filled under a hidden name, and appears when it is complete."""
        hidden = os.path.join(os.path.dirname(path), f".rollbook-{os.urandom(6).hex()}")
        self._ways_back.append(lambda: shutil.rmtree(hidden, ignore_errors=True))
        os.makedirs(hidden)
        for name, data in files.items():
            # Where letter case is ignored, two of these names may be one.
            disk.replace(disk.unused(os.path.join(hidden, name)), data)
        self.move(hidden, path)

    def move(self, path: str, new_path: str) -> None:
        """Nothing is replaced."""
        _move(path, new_path)
        self._ways_back.append(lambda: _move(new_path, path))
        self._moves.append((path, new_path))

    def on_failure(self, way_back: Callable[[], object]) -> None:
        """For a step that is taken by other means."""
        self._ways_back.append(way_back)

    def now_at(self, path: str) -> str:
        """Where a file is, now that it or its folder may have been moved."""
        for old, new in self._moves:
            if Path(path).is_relative_to(old):
                path = new + path.removeprefix(old)
        return path

    def take_back(self) -> None:
        for way_back in reversed(self._ways_back):
            with suppress(OSError):
                way_back()


_under_way: list[Change] = []  # at most one, which belongs to whoever holds WRITING


@contextmanager
def changing() -> Iterator[Change]:
    """A change that is begun inside another is part of that one."""
    with WRITING:
        if _under_way:
            yield _under_way[0]
            return
        _under_way.append(change := Change())
        try:
            yield change
        except OSError as error:
            change.take_back()
            raise refusal(f"Cannot write to your files: {error.strerror}.", "Nothing was changed.") from error
        except BaseException:
            change.take_back()
            raise
        finally:
            _under_way.clear()


def holds_a_file(path: str) -> bool:
    """False for nothing, and for empty folders, which a site's storage leaves behind."""
    if os.path.islink(path) or os.path.isfile(path):
        return True
    return any(names for _, _, names in os.walk(path))


def _move(path: str, new_path: str) -> None:
    is_only_its_case = os.path.lexists(new_path) and os.path.samestat(os.lstat(path), os.lstat(new_path))
    if not is_only_its_case:
        if holds_a_file(new_path):
            raise FileExistsError(0, f"{os.path.basename(new_path)} is in the way")
        shutil.rmtree(new_path, ignore_errors=True)
    os.makedirs(os.path.dirname(new_path), exist_ok=True)
    if (
        os.path.islink(path)
        and not os.path.isabs(os.readlink(path))
        and os.path.dirname(path) != os.path.dirname(new_path)
    ):
        os.symlink(os.path.relpath(os.path.realpath(path), os.path.realpath(os.path.dirname(new_path))), new_path)
        os.remove(path)
    else:
        shutil.move(path, new_path)
    _drop_empty_folders(os.path.dirname(path))


def _remove(path: str) -> None:
    os.remove(path)
    _drop_empty_folders(os.path.dirname(path))


def _drop_empty_folders(folder: str) -> None:
    with suppress(OSError):
        while disk.is_inside(folder, disk.home("packs")) or disk.is_inside(folder, disk.home("deleted")):
            os.rmdir(folder)
            folder = os.path.dirname(folder)
