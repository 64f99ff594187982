"""Zip archives of a user's files. One that is read may be a stranger's, so its names and its size are checked."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping

from rollbook import disk
from rollbook.errors import clip, refusal

MAX_FILES = 10_000
_LONGEST_NAME = 300
_NAME_PART = re.compile(
    r'(?!\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\\/:*?"<>|\x00-\x1f]*[^\\/:*?"<>|\x00-\x1f .]', re.IGNORECASE
)


def pack(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def unpack(data: bytes, what: str, most_megabytes: int) -> dict[str, bytes]:
    """The files by name. Each name is safe to join to a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if len(entries) > MAX_FILES or sum(entry.file_size for entry in entries) > most_megabytes * 1024 * 1024:
                raise refusal(f"This {what} is over the limit of {most_megabytes} MB unpacked, or {MAX_FILES:,} files.")
            for entry in entries:
                is_plain = len(entry.filename) <= _LONGEST_NAME and all(
                    map(_NAME_PART.fullmatch, entry.filename.split("/"))
                )
                if not is_plain or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise refusal(
                        f"This {what} holds a file that Rollbook would not have put there: {clip(entry.filename)}"
                    )
            files = {}
            for entry in entries:
                with archive.open(entry) as file:
                    files[entry.filename] = file.read(entry.file_size)  # and no more, whatever it really holds
            return files
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise refusal(
            f"This is not a Rollbook {what}, or it is damaged or cut short.", "Nothing was changed."
        ) from error


def write_out(files: Mapping[str, bytes], folder: str) -> None:
    for name, data in files.items():
        disk.save(f"{folder}/{name}", data, overwrite=False)
