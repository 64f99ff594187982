"""The documents that any table or generator can be printed as."""

from collections.abc import Sequence
from itertools import islice

from rollbook.errors import refusal, worded
from rollbook.library import selection
from rollbook.library.design import design_of, read_picture
from rollbook.library.filters import require_tags
from rollbook.library.listing import Listing
from rollbook.library.standing_alone import of_those_that_stand_alone
from rollbook.printing import cards, tables
from rollbook.printing.album import Album
from rollbook.printing.discretion import DiscreetRoller
from rollbook.printing.document import COUNT, WITH_TAGS, WITHOUT_TAGS, Document, Option, PrintJob
from rollbook.printing.handout import Handout, credit, look_of
from rollbook.printing.theme import theme_of

DIE = Option[str | None](
    "die", "--die", "text", None, "Fit it to this die", "Fit every table to this die, such as d66 or d20."
)


SIZE = Option(
    "size",
    "--size",
    "choice",
    "poker",
    "Size",
    f"One of: {', '.join(cards.SIZES)}.",
    choices=lambda library: {size: size.capitalize() for size in cards.SIZES},
)
BACKS = Option(
    "backs", "--backs", "tick", False, "With backs", "A page of backs after each page, to print on both sides."
)
SECRETS = Option(
    "secrets", "--secrets", "tick", False, "With secret fields", "For the GM: with secret fields, marked as such."
)


def card_sheet(job: PrintJob) -> cards.Sheet:
    return cards.sheet(job.get(SIZE), job.request.paper, job.get(BACKS))


def _table(job: PrintJob) -> Handout:
    roots = selection.select(job.library, job.request.subjects)
    return tables.handout(job.library, roots, job.get(DIE), job.table_for_print, job.request.paper)


def _cards(job: PrintJob) -> Handout:
    library = job.library
    roots = selection.select(library, job.request.subjects)
    require_tags(library, library.reached(roots), job.roll_options)
    handout, notes = of_those_that_stand_alone(library, roots, lambda some: _cards_of(job, some))
    return handout._replace(notes=[*notes, *handout.notes])


def _cards_of(job: PrintJob, roots: Sequence[Listing]) -> Handout:
    library = job.library
    title = f"{roots[0].head['title']} cards" if len(roots) == 1 else "Cards"
    roller = DiscreetRoller(library, job.random, job.roll_options, None, job.campaign, tells_secrets=job.get(SECRETS))
    album = Album()
    designs = {pack: design_of(library, pack) for pack in dict.fromkeys(root.source.pack for root in roots)}
    art = {pack: design.pictures["card-back"] for pack, design in designs.items() if "card-back" in design.pictures}
    backs = {pack: album.add(named.name, read_picture(named)) for pack, named in art.items()} if job.get(BACKS) else {}
    rolled = list(islice(cards.rolled(library, roller, roots, job.get(COUNT), album, backs), cards.MAX_CARDS + 1))
    way_in = worded(command=f"{SECRETS.flag} prints them.", page=f"To print them, tick '{SECRETS.label}'.")
    if roller.has_withheld and not rolled:
        raise refusal("All of these cards would tell secrets.", way_in)
    notes = (
        [f"Secret fields, and words built from them, are left off these cards. {way_in}"] if roller.has_withheld else []
    )
    if art and not backs:
        how = worded(command=f"{BACKS.flag} prints them.", page=f"To print them, tick '{BACKS.label}'.")
        notes.append(f"This pack has card backs of its own. {how}")
    packs = [*(root.source.pack for root in roots), *roller.packs()]
    part = cards.part(
        rolled, title, look_of(library, roots), credit(library, packs), card_sheet(job), theme_of(library, roots)
    )
    part = part._replace(pictures=album.pictures)
    return Handout(title, [part], notes, pages=1 + len(cards.faces_in(part)) // cards.sheet_of(part).cards)


DOCUMENTS = (
    Document(
        "table",
        "A table, to roll by hand",
        "Tables or whole packs, to roll by hand.",
        _table,
        [DIE],
        takes_tables=True,
        has_blanks=False,
    ),
    Document(
        "cards",
        "A table, as cards",
        "Cards of a table, a generator, or a character's abilities, style and items.",
        _cards,
        [COUNT, SIZE, BACKS, SECRETS, WITH_TAGS, WITHOUT_TAGS],
        takes_tables=True,
        has_blanks=False,
    ),
)
