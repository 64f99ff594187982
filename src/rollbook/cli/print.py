"""`rollbook print`: a command for each document, made from its declaration."""

from collections.abc import Sequence
from typing import Any

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import progress, say, tell
from rollbook.cli_support.lazy_group import ListedGroup
from rollbook.dice.randomness import seed_or_new
from rollbook.printing import output
from rollbook.printing.bleed import millimetres
from rollbook.printing.document import Option, OptionValue, PrintRequest
from rollbook.printing.handout import PAPERS, PrintStyle, page_of
from rollbook.services import printing
from rollbook.services.printing import Offer

_PAGES_WORTH_A_PROGRESS_BAR = 20
_shared_options = options.together(
    click.option(
        "-o",
        "--output",
        "path",
        type=click.Path(),
        help="A .pdf or .html file, or for a map an .svg. Default: under build/.",
    ),
    click.option(
        "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="letter", envvar="ROLLBOOK_PAPER"
    ),
    click.option("--ink-saver", is_flag=True, help="Black lines on white, with no fills."),
    click.option("--fillable", is_flag=True, help="Make blanks and boxes into form fields."),
    click.option("--booklet", is_flag=True, help="Two pages to a side, in the order for folding."),
    click.option("--bleed", metavar="SIZE", help="For a print shop: this much bleed, such as 3mm, and crop marks."),
    click.option("--css", type=click.Path(), help="Your own stylesheet, applied after ours."),
    click.option("--template", type=click.Path(), help="Your own template, in place of ours."),
    options.force,
    options.seed,
    options.packs,
)


def _subjects_argument(namesakes: Sequence[Offer]) -> options.Decorator:
    documents = [offer.document for offer in namesakes]
    if any(document.takes_notes for document in documents):
        return click.argument("subjects", nargs=-1, metavar="[NAME]...")
    if any(document.takes_tables for document in documents):
        metavar = "ID|PACK|FILE..."
        return click.argument(
            "subjects", nargs=-1, required=True, metavar=metavar, shell_complete=options.complete_names
        )
    words = [offer.game.name for offer in namesakes if offer.game and len(namesakes) > 1]
    if any(document.file_keys for document in documents):
        words.append("FILE...")
    required = len(documents) > 1 and not any(document.is_default for document in documents)
    metavar = "|".join(words) if required or not words else f"[{'|'.join(words)}]"
    return click.argument("subjects", nargs=-1, required=required, type=click.Path(), metavar=metavar)


def _click_option(option: Option[OptionValue]) -> options.Decorator:
    types: dict[str, click.ParamType[Any]] = {
        "number": click.IntRange(option.lowest, option.highest),
        "file": click.Path(),
    }
    return click.option(
        option.flag,
        option.name,
        type=types.get(option.control),
        is_flag=option.control == "tick",
        multiple=option.control in ("texts", "settings", "content-warnings"),
        metavar=option.metavar,
        help=option.help,
    )


def _command(name: str, namesakes: Sequence[Offer]) -> click.Command:
    own_options = map(_click_option, printing.options_of(namesakes))

    @click.command(name, help=namesakes[-1].document.help)
    @options.together(_subjects_argument(namesakes), *own_options, _shared_options)
    def run(
        subjects: tuple[str, ...],
        path: str | None,
        paper: str,
        ink_saver: bool,
        fillable: bool,
        booklet: bool,
        bleed: str | None,
        css: str | None,
        template: str | None,
        force: bool,
        seed: str | None,
        packs: tuple[str, ...],
        **values: OptionValue,
    ) -> None:
        given = {option: value for option, value in values.items() if value not in (None, False, ())}
        request = PrintRequest(
            name, subjects, seed_or_new(seed), given, packs, page_of(paper, booklet), is_seed_given=seed is not None
        )
        style = PrintStyle(paper, ink_saver, fillable, css, template, booklet, millimetres(bleed))
        handout = printing.build(request)
        with progress("Laying out pages", handout.pages, handout.pages > _PAGES_WORTH_A_PROGRESS_BAR) as on_page:
            written = output.write(handout, style, path, force, on_page)
        for note in written.notes:
            tell(note)
        say(str(written.path))

    return run


def _commands() -> list[click.Command]:
    return [_command(name, namesakes) for name, namesakes in printing.offers_by_name().items()]


command = ListedGroup("print", "Make PDFs: kits, sheets, tables, cards and more.", _commands)
