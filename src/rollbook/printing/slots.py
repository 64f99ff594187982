"""What stands in a document where its tags and pictures were: words, lines to write on, form fields and images."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.errors import printable
from rollbook.language import english, marks, outline, styles
from rollbook.language.references import anchor_of, with_references
from rollbook.language.skeleton import STAND_IN
from rollbook.printing import measure, placed_pictures
from rollbook.printing.anchors import Bookplace
from rollbook.printing.handout import Picture
from rollbook.printing.room import Room

_PICTURE_STAND_IN = re.compile(f"{marks.PICTURE}([0-9]+){marks.PICTURE}")
_TO_FILL = re.compile(f"{STAND_IN.pattern}([,.;:!?)]{{0,3}})|{_PICTURE_STAND_IN.pattern}")
_ENDS_IN_A_HEADING = re.compile(r"(?m)^ {0,3}#{1,6} .*+\s*+\Z")
_UNWANTED = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_AS_WIDE_AS_A_BLANK = "0" * 10
_USUAL_GAP_EM, _NARROWEST_GAP_EM = 9, 3.5
_NARROWEST_GAP_MM = 18  # in a large heading, that is room enough
_SMALLEST_HEADING = 14  # points, down to which a field shrinks to keep to one line
_PUNCTUATION_EM = 0.5
_FIELD_LINE_EM = 1.6  # viewers space a field's lines by its font's own height
_MOST_FIELD_MM = 90  # a field cannot go on over a page, so longer text is simply printed


class Slot(NamedTuple):
    """What one tag gave. If it has a `name`, it is one of the document's fields, which may be left to fill in."""

    text: str
    name: str
    is_blank: bool = False
    label: str = ""  # if its name would not say what to write


class Slots:
    """Those of one copy. With a `form` prefix, its fields are form fields. `picture_named` also gives an address."""

    def __init__(
        self, slots: Sequence[Slot], form: str, picture_named: Callable[[str], tuple[str, Picture]], place: Bookplace
    ) -> None:
        self.slots, self.form, self.picture_named, self.place = slots, form, picture_named, place
        self._set_aside: list[str] = []  # HTML of our own
        self._ids: set[str] = set()

    def text(self, words: str) -> str:
        return styles.plain(STAND_IN.sub(lambda found: self.slots[int(found[1])].text, words)).strip()

    def new_id(self, words: str) -> str:
        """The id of a heading or a table, unless one before it has the same."""
        words = with_references(outline.PICTURE.sub("", _PICTURE_STAND_IN.sub("", words)), lambda found: found[1])
        found = self.place.id_of(words)
        if not anchor_of(words) or STAND_IN.search(words) or found in self._ids:
            return ""
        self._ids.add(found)
        return found

    def with_markup_set_aside(self, markdown: str, page: tuple[float, float] | None = None) -> str:
        """Pictures and cross-references become stand-ins. With a `page`'s size, a picture may have one to itself."""

        def picture(found: re.Match[str]) -> str:
            name, placement = unquote(self.text(found[2])), outline.placement_of(found)
            before, after = (
                found.string[max(0, found.start() - 400) : found.start()],
                found.string[found.end() : found.end() + 400],
            )
            starts_a_line = before[-1:] in ("", "\n") and "|" not in after.partition("\n")[0]
            # Under a heading it is only wide, so that the two stay together.
            may_have_a_page = starts_a_line and not _ENDS_IN_A_HEADING.search(before)
            if not name:
                return self._stand_in("")
            address, shown = self.picture_named(name)
            html = placed_pictures.html_of(
                address, shown, self.text(found[1]), placement, page if may_have_a_page else None
            )
            is_a_block = starts_a_line and placement != outline.Placement()
            return f"\n{self._stand_in(html)}\n\n" if is_a_block else self._stand_in(html)

        def reference(found: re.Match[str]) -> str:
            opening = self.link_to(self.place.find(self.text(found[2])))
            return f"{self._stand_in(opening)}{found[1]}{self._stand_in('</a>')}" if opening else found[1]

        return with_references(outline.PICTURE.sub(picture, _UNWANTED.sub("", markdown)), reference)

    def link_to(self, id_: str) -> str:
        digits = ' data-digits="1"' if self.place.has_page_numbers else ""
        return f'<a class="to" href="#{id_}"{digits}>' if id_ else ""

    def is_a_placed_picture(self, text: str) -> bool:
        found = _PICTURE_STAND_IN.fullmatch(text)
        return bool(found and re.search(' class="(placed|plate) ', self._set_aside[int(found[1])]))

    def _stand_in(self, html: str) -> str:
        self._set_aside.append(html)
        return f"{marks.PICTURE}{len(self._set_aside) - 1}{marks.PICTURE}"

    def words(self, text: str) -> str:
        def said(found: re.Match[str]) -> str:
            slot = self.slots[int(found[1])]
            return _AS_WIDE_AS_A_BLANK if slot.is_blank else slot.text

        return styles.plain(STAND_IN.sub(said, _PICTURE_STAND_IN.sub(_AS_WIDE_AS_A_BLANK, text)))

    def html(self, html: str, room: Room, is_labelled: bool = False) -> str:
        html = "\n".join(self._line(line, room, is_labelled) for line in html.split("\n"))
        for mark, tag in zip(styles.MARKS, ("<b>", "</b>", "<i>", "</i>"), strict=True):
            html = html.replace(mark, tag)
        return html

    def _line(self, line: str, room: Room, is_labelled: bool) -> str:
        gaps = sum(self._is_gap(self.slots[int(number)]) for number in STAND_IN.findall(line))
        gap_em = self._gap_em(line, gaps, room) if gaps else 0

        def filled(found: re.Match[str]) -> str:
            if found[3]:
                return self._set_aside[int(found[3])]
            number, punctuation = int(found[1]), found[2]
            slot = self.slots[number]
            if not self._is_gap(slot):
                return _as_html(slot.text) + punctuation
            follows_a_label = is_labelled or styles.plain(line[: found.start()]).rstrip().endswith(":")
            beside = room.less(room.em_mm * _PUNCTUATION_EM * len(punctuation))
            return self._gap(number, gap_em, beside, follows_a_label, punctuation)

        return _TO_FILL.sub(filled, line)

    def _is_gap(self, slot: Slot) -> bool:
        return slot.is_blank or bool(self.form and slot.name)

    def _gap_em(self, line: str, gaps: int, room: Room) -> float:
        """The width of an empty gap. One that is alone has the whole line, and several share it if they can."""
        around = styles.plain(STAND_IN.sub("", line)).replace("<br />", "")
        if gaps == 1 and not around.strip():
            return room.em
        share = (room.em - measure.width(room.look, around)) / gaps - _PUNCTUATION_EM
        narrowest = min(_NARROWEST_GAP_EM, _NARROWEST_GAP_MM / room.em_mm)
        if around.rstrip().endswith(":") and gaps == 1 and share > _USUAL_GAP_EM:
            return share - _PUNCTUATION_EM  # as in `Name: <name>`, which has the rest of the line
        return min(share, _USUAL_GAP_EM) if share >= narrowest else _USUAL_GAP_EM

    def _gap(self, number: int, em: float, room: Room, is_labelled: bool, punctuation: str) -> str:
        slot = self.slots[number]
        said, label = styles.plain(printable(slot.text.strip("\n"))), escape(slot.label or english.label(slot.name))
        named = f'class="gap" name="{escape(f"{self.form}_{slot.name}_{number}")}" title="{label}"'
        lines = measure.field_lines(room.look, said, room.em)
        if not self.form:
            gap = '<span class="gap"></span>'
        elif lines == 1:
            em = max(em, measure.field_width(room.look, said))
            gap = f'<input {named} type="text" value="{escape(said)}">'
        elif (
            shrunk := room.points * room.em / measure.field_width(room.look, said)
        ) >= _SMALLEST_HEADING and "\n" not in said:
            em = room.em
            gap = f'<input {named} type="text" value="{escape(said)}" style="font-size: {shrunk:.1f}pt">'
        elif lines * _FIELD_LINE_EM * room.em_mm <= _MOST_FIELD_MM:
            em = room.em
            gap = f'<textarea {named} style="height: {lines * _FIELD_LINE_EM:.1f}em">{escape(said)}</textarea>'
        else:
            return _as_html(slot.text) + punctuation
        kind = "slot"
        if slot.is_blank and not is_labelled:
            gap, kind = f"{gap}<small>{label}</small>", "slot labelled"
        is_whole_line = em >= room.em and not punctuation and not room.is_beside_a_picture
        width = "100%" if is_whole_line else f"{min(em, room.em):.1f}em"
        gap = f'<span class="{kind}" style="width: {width}">{gap}</span>'
        return f'<span class="unbroken">{gap}{punctuation}</span>' if punctuation else gap


def _as_html(text: str) -> str:
    return styles.as_html(printable(text.strip("\n"))).replace("\n", "<br>")
