"""A pack in a link. It is after the #, so no server ever sees it.

The link holds a zip. In format 1 that has one pack's file or folder, and nothing else. Format 2, which is written only
if the pack uses tables of others, also has those packs, and a file that lists them.
"""

import base64
import binascii
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook.errors import RollbookError, collecting_warnings, refusal
from rollbook.library import finder
from rollbook.pictures.kinds import is_picture
from rollbook.services import archives
from rollbook.services.sharing import bundle
from rollbook.user_files import adding, installed
from rollbook.user_files.adding import Added
from rollbook.user_files.pack_files import PackFiles, by_pack

MARK = "#pack="
MAX_LINK_CHARACTERS = 1_000_000
_MOST_MEGABYTES = 10
_MOST_PACKS = 100
_FORMAT = 2
_ABOUT = "rollbook-link.json"


class Link(NamedTuple):
    address: str
    contents: list[str]  # a line for each file


class Linked(NamedTuple):
    """The pack that was sent, and after it the parts of others that it uses."""

    packs: list[PackFiles]
    oldest_first: list[str]

    @property
    def name(self) -> str:
        return self.packs[0].name


def is_a_link(text: str) -> bool:
    return bool(re.fullmatch(rf"http\S*{MARK}[\w-]+", text.strip()))


def link_to(paths: Sequence[str], site: str) -> Link:
    """`paths` are the files and folders of one pack."""
    if not site.lower().startswith(("https://", "http://")):
        raise refusal("A link needs the address of a published Rollbook.", "It starts with https://")
    gathered = bundle.gather(paths)
    files = {path: data for pack in gathered.packs for path, data in pack.files.items()}
    if len(gathered.packs) > 1:
        about = {"format": _FORMAT, "pack": gathered.packs[0].name, "oldest_first": gathered.oldest_first}
        files[_ABOUT] = json.dumps(about).encode()
    if sum(map(len, files.values())) > _MOST_MEGABYTES * 1024 * 1024 or len(gathered.packs) > _MOST_PACKS:
        message = f"This is over a link's limit of {_MOST_MEGABYTES} MB, or {_MOST_PACKS} packs."
        raise refusal(message, "Publish it instead.")
    encoded = base64.urlsafe_b64encode(archives.pack(files)).decode().rstrip("=")
    if len(encoded) > MAX_LINK_CHARACTERS:
        raise refusal(
            f"This pack is over the limit of {MAX_LINK_CHARACTERS:,} characters in a link.",
            "Send its files, or publish it.",
        )
    return Link(site.partition("#")[0] + MARK + encoded, gathered.contents)


def read(link: str) -> Linked:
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
    no_pack = refusal("This link does not hold a pack.", "Ask for a new one.")
    try:
        about = json.loads(files.pop(_ABOUT, b"{}"))
        version, main = int(about.get("format", 1)), about.get("pack")
        oldest_first = [str(name) for name in about.get("oldest_first", ())]
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        raise no_pack from None
    if version > _FORMAT:
        raise refusal("This link was made by a newer Rollbook.", "Upgrade Rollbook to open it.")
    packs, loose = by_pack(files)
    if not packs and any(map(finder.is_yaml, loose)):  # format 1 could carry a character, or a folder of them
        packs, loose = [PackFiles(loose)], {}
    are_pack_files = all(finder.is_yaml(name) or is_picture(name) for name in files)
    if len(packs) > _MOST_PACKS or loose or not are_pack_files or not packs or (version == 1 and len(packs) > 1):
        raise no_pack
    return Linked(sorted(packs, key=lambda pack: pack.name != main), oldest_first)


def keep(linked: Linked) -> list[Added]:
    """Save it among the user's packs, under a new name if they have one of its own."""
    if own := installed.packs().get(linked.name):
        with suppress(RollbookError), collecting_warnings():  # theirs may have a mistake, and then it is not this one
            as_sent = bundle.gather(own.entries).packs
            if [pack.files for pack in as_sent] == [pack.files for pack in linked.packs]:
                return [Added(own.name, own.name, own.record.is_on, is_new=False)]
    return adding.add(linked.packs, linked.oldest_first)
