"""A pack's book, or one of its documents, as the page that a preview lays out on sheets."""

from flask import Response

from rollbook.dice.randomness import seed_or_new
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.printing.document import PrintRequest
from rollbook.printing.handout import PAPERS, PrintStyle
from rollbook.services import printing
from rollbook.user_files import installed
from rollbook.web import settings
from rollbook.web_support import downloads, forms


def library_of(source: Source, unsaved: bytes | None = None) -> Library:
    """All of the pack's files are given, which keeps them in their order, and switches the pack on for this once."""
    paths = [other.path for other in installed.sources() if other.pack == source.pack]
    return Library(paths, {} if unsaved is None else {source.path: unsaved})


def page(library: Library, pack: str, document: str = "") -> Response:
    """The whole book, unless a `document` is named. The request may give a paper and a seed."""
    from rollbook.printing import output

    paper = forms.choice("paper", PAPERS) if forms.text("paper") else settings.read().paper
    kind, subject = ("document", document) if document else ("kit", f"{pack}/")
    wanted = PrintRequest(kind, [subject], forms.text("seed") or seed_or_new(None), paper=paper, is_seed_given=True)
    made = output.render(printing.build(wanted, library), PrintStyle(paper), as_pdf=False)
    return downloads.download(made.data, "preview.html", made.notes)
