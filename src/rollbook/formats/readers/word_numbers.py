"""The numbers that Word gives its lists. They are in no paragraph's text, and mammoth counts every list from 1."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHOICE = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Choice"
_BODY = "word/document.xml"
_OPENS, _CLOSES = "\ufdd0", "\ufdd1"  # around a number, on its way through mammoth
_LETTERED = "letter"


class _Level(NamedTuple):
    start: int
    format: str


def _value(element: Element | None, path: str, otherwise: str = "") -> str:
    found = element.find("/".join(_W + step for step in path.split("/"))) if element is not None else None
    return found.get(f"{_W}val", otherwise) if found is not None else otherwise


def _whole(typed: str) -> int:
    return int(typed) if re.fullmatch("[0-9]{1,6}", typed) else 0


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    return ElementTree.fromstring(archive.read(name)) if name in archive.namelist() else Element("")


class _Counters:
    """Lists that share a definition count on from one another, unless one says where it starts."""

    def __init__(self, numbering: Element) -> None:
        self._levels = {
            (definition.get(f"{_W}abstractNumId"), _whole(level.get(f"{_W}ilvl", ""))): _Level(
                _whole(_value(level, "start")), _value(level, "numFmt", "decimal")
            )
            for definition in numbering.findall(f"{_W}abstractNum")
            for level in definition.findall(f"{_W}lvl")
        }
        lists = {each.get(f"{_W}numId"): each for each in numbering.findall(f"{_W}num")}
        self._definitions = {list_id: _value(each, "abstractNumId") for list_id, each in lists.items()}
        self._restarts = {
            (list_id, _whole(override.get(f"{_W}ilvl", ""))): _whole(start)
            for list_id, each in lists.items()
            for override in each.findall(f"{_W}lvlOverride")
            if (start := _value(override, "startOverride"))
        }
        self._reached: dict[str, dict[int, int]] = {}

    def next(self, list_id: str, depth: int) -> str:
        """The number of a list's next paragraph; `_LETTERED` for a letter or a numeral, and nothing for a bullet."""
        definition = self._definitions.get(list_id, "")
        level = self._levels.get((definition, depth))
        if not level or level.format in ("bullet", "none"):
            return ""
        reached = {above: number for above, number in self._reached.get(definition, {}).items() if above <= depth}
        reached[depth] = self._restarts.pop((list_id, depth), reached.get(depth, level.start - 1) + 1)
        self._reached[definition] = reached
        return str(reached[depth]) if level.format.startswith("decimal") else _LETTERED


def _numbered_paragraphs(archive: zipfile.ZipFile, body: Element) -> Iterator[tuple[Element, str]]:
    counters = _Counters(_part(archive, "word/numbering.xml"))
    styles = {style.get(f"{_W}styleId"): style for style in _part(archive, "word/styles.xml").findall(f"{_W}style")}
    # Word stores a text box twice, and mammoth reads the other copy.
    repeated = {paragraph for choice in body.iter(_CHOICE) for paragraph in choice.iter(f"{_W}p")}
    for paragraph in list(body.iter(f"{_W}p")):
        if paragraph in repeated or paragraph.find(f"{_W}pPr/{_W}rPr/{_W}del") is not None:
            continue
        style = styles.get(_value(paragraph, "pPr/pStyle"))
        list_id, depth = (
            _value(paragraph, f"pPr/numPr/{key}") or _value(style, f"pPr/numPr/{key}") for key in ("numId", "ilvl")
        )
        if number := counters.next(list_id, _whole(depth)):
            yield paragraph, number


def with_numbers_marked(archive: zipfile.ZipFile) -> io.BytesIO:
    """The document again, with its number at the start of each numbered paragraph."""
    body = _part(archive, _BODY)
    for paragraph, number in _numbered_paragraphs(archive, body):
        run = Element(f"{_W}r")
        ElementTree.SubElement(run, f"{_W}t").text = f"{_OPENS}{number}{_CLOSES}"
        paragraph.insert(0, run)
    with zipfile.ZipFile(marked := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if not name.startswith("word/media/"):
                copy.writestr(name, ElementTree.tostring(body) if name == _BODY else archive.read(name))
    return marked


def as_html(converted: str) -> str:
    """The marks as HTML has them. A table's cell with only a number in it has that as its words."""
    number = f"{_OPENS}([0-9]+){_CLOSES}"
    converted = re.sub(f"(<t[dh][^>]*>)(?:<ol><li>|<p>){number}(?:</li></ol>|</p>)(?=</t[dh]>)", r"\1\2", converted)
    converted = re.sub(f"<li>{number}", r'<li value="\1">', converted)
    converted = converted.replace(f"<ol><li>{_OPENS}{_LETTERED}{_CLOSES}", '<ol type="a"><li>')
    converted = re.sub(f"<p>{number}", r"<p>\1. ", converted)
    return re.sub(f"{_OPENS}\\w*{_CLOSES}", "", converted)
