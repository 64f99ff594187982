"""Turning a handout into a file."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import refusal, worded
from rollbook.printing import assets, bleed, cards, folding, html, pdf
from rollbook.printing.album import Album, embedded
from rollbook.printing.handout import PAPERS, Handout, PrintStyle, Rendered, page_of
from rollbook.printing.replacing import require_replaceable, sealed

_CARD_PAGES_AT_ONCE = 20  # WeasyPrint keeps a third of a megabyte for each card until its document is written


class Written(NamedTuple):
    """A printed file. `notes` are for the user: a character that no font has, say."""

    path: Path
    notes: list[str]


def render(
    handout: Handout, style: PrintStyle, as_pdf: bool = True, on_page: Callable[[int], None] = lambda page: None
) -> Rendered:
    """A PDF, or HTML if that is asked for or is all that this computer can make."""
    notes = list(handout.notes)
    page = page_of(style.paper, style.booklet)
    style = style._replace(paper=page)
    if style.bleed and not (as_pdf and pdf.available()):
        raise bleed.needs_a_pdf()
    if style.booklet and (style.fillable or not (as_pdf and pdf.available())):
        raise refusal(
            "A booklet cannot have form fields." if style.fillable else "A booklet must be a PDF.",
            "Print it on A5 or half-letter, and let your printer make the booklet.",
        )
    if as_pdf and pdf.available():
        data = _pdf(folding.with_spare_pages(handout) if style.booklet else handout, style, on_page, notes)
        if style.bleed:
            notes.append(bleed.note(style.bleed, style.booklet))
        elif style.booklet:
            from rollbook.printing import impose

            data = impose.booklet(data, PAPERS[page])
            notes.append("Print it on both sides, flipping on the short edge. Then fold the whole pile once.")
        return Rendered(data if style.fillable else sealed(data), ".pdf", list(dict.fromkeys(notes)))
    if as_pdf:
        notes.append("PDFs need the Pango library, so this is HTML: open it in a browser, and print from there.")
        in_words = "To get PDFs, install Pango on the computer that runs Rollbook."
        notes.append(worded(command=f"To get PDFs: {pdf.how_to_get_pdfs()}", page=in_words))
    album = Album(handout.parts)
    text = embedded(html.render(handout, style, assets.data_address, album, notes), album.pictures).encode()
    return Rendered(sealed(text), ".html", list(dict.fromkeys(notes)))


def as_svg(handout: Handout) -> Rendered:
    return Rendered(sealed(f"{handout.svg}\n".encode()), ".svg", [*handout.notes, *filter(None, [handout.svg_note])])


def _pdf(handout: Handout, style: PrintStyle, on_page: Callable[[int], None], notes: list[str]) -> bytes:
    album = Album(handout.parts)

    def laid_out(batch: Handout, pages_before: int = 0) -> bytes:
        text = html.render(batch, style, Path.as_uri, album, notes)
        return pdf.write(
            text, album.pictures, style.fillable, lambda page: on_page(pages_before + page), notes, style.bleed
        )

    part = handout.parts[0]
    if len(handout.parts) > 1 or part.template != "cards":
        return laid_out(handout)
    a_page, faces = cards.sheet_of(part).cards, cards.faces_in(part)
    at_once = a_page * _CARD_PAGES_AT_ONCE
    if style.bleed:
        part = cards.one_to_a_page(part, style.bleed)
        handout = handout._replace(parts=[part])
        on_page = partial(_on_card, on_page, a_page)
    if len(faces) <= at_once:
        return laid_out(handout)
    from rollbook.printing.join import join

    def batches() -> Iterator[bytes]:
        for start in range(0, len(faces), at_once):
            data = {**part.data, "cards": faces[start : start + at_once]}
            yield laid_out(handout._replace(parts=[part._replace(data=data)]), start // cards.sheet_of(part).cards)
            gc.collect()

    return join(batches())


def _on_card(on_page: Callable[[int], None], a_page: int, card: int) -> None:
    """Progress is counted in the sheets that the cards would fill."""
    on_page(card // a_page)


def write(
    handout: Handout,
    style: PrintStyle,
    path: str | None = None,
    force: bool = False,
    on_page: Callable[[int], None] = lambda page: None,
) -> Written:
    """Write to `path`, or to a new file under `build/`."""
    wanted = Path(path or f"build/{disk.file_stem(handout.title)}.pdf")
    suffix = wanted.suffix.lower()
    if suffix not in (".pdf", ".html", ".htm") and not (suffix == ".svg" and handout.svg):
        message = "Rollbook prints to a .pdf or an .html file, and a map to an .svg too."
        raise refusal(message, "Change the end of the name.", str(wanted))
    as_pdf = suffix == ".pdf"
    if style.bleed and not as_pdf:
        raise bleed.needs_a_pdf()
    own_files = [Path(file).resolve() for file in (style.template, style.css) if file]
    if wanted.resolve() in own_files:
        raise refusal("This is the template or stylesheet being used.", "Print to another name.", str(wanted))
    if path and not force and (not as_pdf or pdf.available()):
        require_replaceable(wanted)
    rendered = as_svg(handout) if suffix == ".svg" else render(handout, style, as_pdf, on_page)
    if path is None or (as_pdf and rendered.suffix != ".pdf"):
        wanted = Path(disk.unused(str(wanted.with_suffix(rendered.suffix))))
    disk.save(str(wanted), rendered.data, overwrite=True)
    return Written(wanted, rendered.notes)
