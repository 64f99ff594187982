"""A user's own stylesheet and template, with the files beside them folded in. Nothing else is ever read."""

from base64 import b64encode
from collections.abc import Collection, Iterator
from html import escape
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2

from rollbook import disk
from rollbook.errors import clip, refusal
from rollbook.pictures import pack_pictures
from rollbook.pictures.kinds import PICTURE_TYPES
from rollbook.printing.album import Album
from rollbook.yaml_io.text import decode

MAX_STYLESHEETS = 50
_FONT_TYPES = {
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
CssToken = Any  # a node of tinycss2, which has no type annotations


def data_address(path: Path) -> str:
    return f"data:{_FONT_TYPES[path.suffix.lower()]};base64,{b64encode(disk.read_bytes(str(path))).decode()}"


def read_text(path: Path | str) -> str:
    return decode(disk.read_bytes(str(path)), str(path))


class Folder:
    """The folder of one of the user's files. `notes` gathers what was asked for and left out, and `album` its pictures."""

    def __init__(self, file: str, notes: list[str], album: Album) -> None:
        self.file = file
        self.root = Path(file).resolve().parent
        self.notes = notes
        self.album = album
        self._stylesheets_read = 0
        self._addresses: dict[Path, str] = {}

    def find(self, name: str) -> Path | None:
        try:
            path = (self.root / name).resolve()
            return path if path.is_relative_to(self.root) and path.is_file() else None
        except (OSError, ValueError):
            return None

    def _asset(self, address: str, suffixes: Collection[str]) -> Path | None:
        path = self.find(unquote(address))
        if path and path.suffix.lower() in suffixes:
            return path
        self.notes.append(
            f"Left out '{clip(address, 80)}': only pictures, fonts and CSS beside {self.file} are loaded."
        )
        return None

    def embedded(self, address: str) -> str:
        """The album's address for a picture, or one that holds the font itself."""
        if address.startswith(("data:", "#")) or address in self.album.pictures:
            return address
        path = self._asset(address, [*PICTURE_TYPES, *_FONT_TYPES])
        if not path:
            return "data:,"
        if path.suffix.lower() in _FONT_TYPES:
            return data_address(path)
        if path not in self._addresses:
            data = disk.read_bytes(str(path))
            pack_pictures.require_whole(path.name, data)
            self._addresses[path] = self.album.add(path.name, data)
        return self._addresses[path]

    def stylesheet(self, address: str) -> str:
        self._stylesheets_read += 1
        if self._stylesheets_read > MAX_STYLESHEETS:
            message = f"This is over the limit of {MAX_STYLESHEETS} stylesheets."
            raise refusal(message, "Does one import itself?", self.file)
        path = self._asset(address, [".css"])
        return self.css(read_text(path)) if path else ""

    def css(self, text: str) -> str:
        """CSS with its imports and its addresses folded in, safe to put in a <style> element."""
        try:
            folded = tinycss2.serialize(self._folded(tinycss2.parse_component_value_list(text, skip_comments=True)))
        except RecursionError:
            raise refusal("This stylesheet's brackets are over the limit of depth.", "Nest fewer.", self.file) from None
        return str(folded).replace("</", "<\\/")

    def _folded(self, tokens: list[CssToken]) -> list[CssToken]:
        folded: list[CssToken] = []
        remaining = iter(tokens)
        for token in remaining:
            if token.type == "at-keyword" and token.lower_value == "import":
                folded += tinycss2.parse_component_value_list(self.stylesheet(_imported_address(remaining)))
            elif (address := _address_in(token)) is not None:
                quoted = tinycss2.serializer.serialize_string_value(self.embedded(address))
                folded += tinycss2.parse_component_value_list(f'url("{quoted}")')
            elif token.type == "function":
                token.arguments = self._folded(token.arguments)
                folded.append(token)
            elif token.type.endswith("block"):
                token.content = self._folded(token.content)
                folded.append(token)
            elif token.type != "error":
                folded.append(token)
        return folded

    def html(self, text: str) -> str:
        page = _FoldedPage(self)
        page.feed(text)
        page.close()
        return "".join(page.pieces)


def _address_in(token: CssToken) -> str | None:
    if token.type == "url":
        return str(token.value)
    if token.type == "function" and token.lower_name == "url":
        return next((str(argument.value) for argument in token.arguments if argument.type == "string"), "")
    return None


def _imported_address(tokens: Iterator[CssToken]) -> str:
    """The address of an @import rule, taking the rest of that rule from the tokens."""
    address = ""
    for token in tokens:
        if token == ";":
            break
        address = address or (token.value if token.type == "string" else _address_in(token) or "")
    return address


class _FoldedPage(HTMLParser):
    """Writes HTML out again as `pieces`, with its stylesheets and pictures folded in."""

    def __init__(self, folder: Folder) -> None:
        super().__init__(convert_charrefs=False)
        self.folder = folder
        self.pieces: list[str] = []
        self._style: list[str] | None = None  # the CSS so far, inside a <style> element

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._write_tag(tag, attrs, ">")
        if tag == "style":
            self._style = []

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._write_tag(tag, attrs, "/>")

    def _write_tag(self, tag: str, attrs: list[tuple[str, str | None]], ending: str) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "link":
            self.pieces.append(f"<style>{self.folder.stylesheet(values.get('href', ''))}</style>")
            return
        if "src" not in values and "url" not in values.get("style", "").lower():
            self.pieces.append(self.get_starttag_text() or "")
            return
        if "src" in values:
            values["src"] = self.folder.embedded(values["src"])
        if "style" in values:
            values["style"] = self.folder.css(values["style"])
        written = "".join(f' {name}="{escape(value)}"' for name, value in values.items())
        self.pieces.append(f"<{tag}{written}{ending}")

    def handle_endtag(self, tag: str) -> None:
        if self._style is not None:
            self.pieces.append(self.folder.css("".join(self._style)))
            self._style = None
        self.pieces.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self._style is None:
            self.pieces.append(data)
        else:
            self._style.append(data)

    def handle_entityref(self, name: str) -> None:
        self.pieces.append(f"&{name};")

    def handle_charref(self, name: str) -> None:
        self.pieces.append(f"&#{name};")
