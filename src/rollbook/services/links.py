"""A pack in a link. It is after the #, so no server ever sees it."""

import base64
import binascii
import os
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import refusal
from rollbook.library import finder
from rollbook.services import archives

MARK = "#pack="
MAX_LINK_CHARACTERS = 1_000_000
_MOST_MEGABYTES = 10


class LinkedPack(NamedTuple):
    """`files` are by their paths from a packs folder: one file, or one folder's."""

    name: str
    files: dict[str, bytes]

    @property
    def top(self) -> str:
        return next(iter(self.files)).split("/")[0]


def files_of(pack: str) -> dict[str, bytes]:
    """A pack's files as they would lie in a packs folder. One with pictures is a folder."""
    name, contents = finder.pack_name(pack), finder.contents_of(pack)
    if len(contents) == 1 and not os.path.isdir(pack):
        return {f"{name}.yaml": next(iter(contents.values()))}
    return {f"{name}/{path}": data for path, data in contents.items()}


def link_to(pack: str, site: str) -> str:
    if not site.lower().startswith(("https://", "http://")):
        raise refusal("A link needs the address of a published Rollbook.", "It starts with https://")
    encoded = base64.urlsafe_b64encode(archives.pack(files_of(pack))).decode().rstrip("=")
    if len(encoded) > MAX_LINK_CHARACTERS:
        raise refusal(
            f"This pack is over the limit of {MAX_LINK_CHARACTERS:,} characters in a link.",
            "Send its files, or publish it.",
        )
    return site.partition("#")[0] + MARK + encoded


def read(link: str) -> LinkedPack:
    encoded = link.rpartition(MARK)[2].strip()
    if len(encoded) > MAX_LINK_CHARACTERS:
        raise refusal(
            f"This link is over the limit of {MAX_LINK_CHARACTERS:,} characters.", "Ask for the pack's files."
        )
    try:
        data = base64.urlsafe_b64decode(encoded + "==")
    except (binascii.Error, ValueError):
        data = b""
    files = archives.unpack(data, "link", _MOST_MEGABYTES)
    tops = {name.split("/")[0] for name in files}
    are_pack_files = all(
        finder.is_yaml(name) or os.path.splitext(name)[1].lower() in finder.PICTURE_TYPES for name in files
    )
    if len(tops) != 1 or not are_pack_files or not any(map(finder.is_yaml, files)):
        raise refusal("This link does not hold a pack.", "Ask for a new one.")
    return LinkedPack(tops.pop().removesuffix(".yaml"), files)


def keep(linked: LinkedPack) -> str:
    """Save it among the user's packs, under a new name if they have one of its own. Gives its path."""
    from rollbook.services.backup import add_to_packs

    return disk.home("packs", add_to_packs(linked.top, linked.files) or linked.top)
