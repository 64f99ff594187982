"""Zip archives of a user's files. One that is read may be a stranger's, so its names and its size are checked."""

import io
import re
import sys
import zipfile
import zlib
from collections.abc import Mapping

from rollbook.errors import clip, refusal
from rollbook.user_files.pack_files import unused

_SPARE_FILES = 100  # beside the user's, for those that say what they are
_LONGEST_NAME = 4096
_DEEPEST = 100
_NOT_ON_WINDOWS = re.compile(
    r'(?i)[\\:*?"<>|\x00-\x1f]|[ .]$|(?<=^con|^prn|^aux|^nul)(?=\.|$)|(?<=^com\d|^lpt\d)(?=\.|$)'
)


def pack(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def unpack(data: bytes, what: str, most_megabytes: int, most_files: int = 10_000) -> dict[str, bytes]:
    """The files by name. Each name is safe to join to a folder on this system."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            size = sum(entry.file_size for entry in entries)
            if len(entries) > most_files + _SPARE_FILES or size > most_megabytes * 1024 * 1024:
                raise refusal(
                    f"This {what} is over the limit of {most_megabytes} MB unpacked, or {most_files:,} files."
                )
            files: dict[str, bytes] = {}
            for entry in entries:
                if not _is_ours(entry):
                    message = f"This {what} holds a file that Rollbook would not have put there: {clip(entry.filename)}"
                    raise refusal(message, "Nothing was changed.")
                with archive.open(entry) as file:
                    # Read no more than it says, whatever it really holds.
                    files[unused(_usable_here(entry.filename), files)] = file.read(entry.file_size)
            return files
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise refusal(
            f"This is not a Rollbook {what}, or it is damaged or cut short.", "Nothing was changed."
        ) from error


def _is_ours(entry: zipfile.ZipInfo) -> bool:
    stays_in_sight = all(part and not part.startswith(".") for part in entry.filename.split("/"))
    is_readable = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return (
        stays_in_sight
        and is_readable
        and len(entry.filename) <= _LONGEST_NAME
        and entry.filename.count("/") <= _DEEPEST
    )


def _usable_here(name: str) -> str:
    if sys.platform != "win32":
        return name
    return "/".join(_NOT_ON_WINDOWS.sub("-", part) for part in name.split("/"))
