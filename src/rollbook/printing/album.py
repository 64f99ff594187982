"""A handout's pictures. Each is held once, and its pages show it by a short address, however many copies they are."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256

from rollbook.errors import refusal
from rollbook.pictures import pack_pictures
from rollbook.pictures.metadata import bare
from rollbook.printing.handout import Part, Picture

MAX_MEGABYTES = 100
SCHEME = "rollbook-picture:"
_ADDRESS = re.compile(SCHEME + "([0-9a-f]{32})")
_SOURCE = re.compile(f' src="({_ADDRESS.pattern})"')
_ONE_CLEAR_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw=="


class Album:
    def __init__(self, parts: Iterable[Part] = ()) -> None:
        self.pictures = {address: picture for part in parts for address, picture in part.pictures.items()}
        self._require_light()
        self._addresses: dict[tuple[str, str], str] = {}

    def address(self, name: str, beside: str) -> str:
        """That of a pack's picture, by its path from the folder of the file that names it."""
        if (name, beside) not in self._addresses:
            self._addresses[name, beside] = self.add(name, pack_pictures.read(name, beside))
        return self._addresses[name, beside]

    def add(self, name: str, data: bytes) -> str:
        address = SCHEME + sha256(data).hexdigest()[:32]
        media_type, data = pack_pictures.media_type(data), bare(name, data)  # a handout goes to the players
        if media_type == pack_pictures.SVG:
            data = _with_namespace(data)
        self.pictures[address] = Picture(name, media_type, data)
        self._require_light()
        return address

    def _require_light(self) -> None:
        if sum(len(picture.data) for picture in self.pictures.values()) > MAX_MEGABYTES * 1024 * 1024:
            message = f"That is over the limit of {MAX_MEGABYTES} MB of pictures in one PDF."
            raise refusal(message, "Print fewer at a time.")


def _with_namespace(svg: bytes) -> bytes:
    """A browser draws nothing for an SVG that has none."""
    return re.sub(rb"<svg\b(?![^>]*\sxmlns\s*=)", b'<svg xmlns="http://www.w3.org/2000/svg"', svg)


def embedded(page: str, held: Mapping[str, Picture]) -> str:
    """A page that holds its pictures itself. One that it shows several times is held by a rule of CSS."""

    def data_address(address: str) -> str:
        picture = held.get(address)
        return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}" if picture else address

    uses = Counter(found[1] for found in _SOURCE.finditer(page))
    repeated = {address: number for number, address in enumerate(uses) if uses[address] > 1}
    page = _SOURCE.sub(
        lambda found: (
            f' src="{_ONE_CLEAR_PIXEL}" data-picture="{repeated[found[1]]}"' if found[1] in repeated else found[0]
        ),
        page,
    )
    rules = "".join(
        f'[data-picture="{number}"] {{ content: url("{address}"); }}\n' for address, number in repeated.items()
    )
    return _ADDRESS.sub(lambda found: data_address(found[0]), page.replace("</style>", f"{rules}</style>", 1))
