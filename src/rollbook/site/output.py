"""Writing a site into a folder that may hold an earlier one, and files of the user's."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from rollbook import disk
from rollbook.errors import Problem, refusal, warn
from rollbook.site import pages, record
from rollbook.site.record import Record

_VERSION_FOLDER = re.compile(pages.VERSION_PREFIX + "[0-9a-f]{12}")


def require_a_site_or_nothing(folder: Path) -> None:
    if not os.path.lexists(folder):
        return
    if not folder.is_dir() or (any(folder.iterdir()) and not (folder / pages.MARKER).exists()):
        hint = "Choose another name, or add --force."
        raise refusal("This is there already, and is not a site that Rollbook made.", hint, str(folder))


def write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    """Write the new version beside any old one, then the pages that point to it, and only then take the old one away.

    Whatever is in the way, and is not just as Rollbook wrote it, is moved to a folder beside the site.
    """
    earlier, new = record.at(folder), record.parse(files[record.FILE])
    assert new
    # Outside the site, so that what was taken out of a pack is not published after all.
    aside = Path(disk.unused(f"{folder.resolve()}-set-aside"))

    def clear(name: str) -> None:
        if os.path.lexists(folder / name) and not _is_ours(folder, name, earlier, new):
            (aside / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(folder / name, aside / name)

    try:
        edited_page = _edited_page(folder, files[pages.HOME_PAGE], earlier, new)
        for name in sorted(files, key=lambda name: ("/" not in name, name == record.FILE)):
            if name == pages.HOME_PAGE and edited_page:
                disk.replace(str(folder / name), edited_page)
            else:
                clear(name)
                disk.replace(str(folder / name), files[name])
        for old in _old_versions(folder, new.version):
            for path in [path for path in old.rglob("*") if path.is_symlink() or not path.is_dir()]:
                clear(path.relative_to(folder).as_posix())
            shutil.rmtree(old)
    except OSError as error:
        hint = "Publish again once that is put right, before you upload it."
        raise refusal(f"Cannot write the site: {error.strerror}.", hint, str(error.filename or folder)) from error
    finally:
        if aside.exists():
            message = "Files in the site that you may have edited or added had to make way, and are kept here."
            warn(Problem(str(aside), 0, 0, message, "Copy back any change that you still want."))


def _old_versions(folder: Path, current: str) -> list[Path]:
    versions = [path for path in folder.iterdir() if _VERSION_FOLDER.fullmatch(path.name) and path.name != current]
    return [path for path in versions if path.is_dir() and not path.is_symlink()]


def _is_ours(folder: Path, name: str, earlier: Record | None, new: Record) -> bool:
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return False
    if name == record.FILE:
        return earlier is not None
    data = path.read_bytes()
    return new.wrote(name, data) or (earlier is not None and earlier.wrote(name, data))


def _edited_page(folder: Path, new_page: bytes, earlier: Record | None, new: Record) -> bytes | None:
    """The user's own index.html, pointed at the new version, if that is the only change that it needs."""
    path = folder / pages.HOME_PAGE
    if not earlier or not path.is_file():
        return None
    old_version, new_version = earlier.version.encode(), new.version.encode()
    page = path.read_bytes()
    still_starts = old_version + b"/start.js" in page
    if not still_starts or not earlier.wrote(pages.HOME_PAGE, new_page.replace(new_version, old_version)):
        return None
    return page.replace(old_version, new_version)
