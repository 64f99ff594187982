"""A handout as one page of HTML."""

import re
import traceback
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, FunctionLoader, PrefixLoader, StrictUndefined
from jinja2.exceptions import TemplateNotFound, TemplateSyntaxError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from rollbook import disk
from rollbook.errors import RollbookError, printable, refusal
from rollbook.language import styles
from rollbook.pictures import icons
from rollbook.printing import assets, fonts, measure, theme
from rollbook.printing.album import Album
from rollbook.printing.handout import (
    BETWEEN_CREDITS,
    IN_A_BOOK,
    LOOKS_LIKE_CLASSIC,
    PAPERS,
    Handout,
    Part,
    PrintStyle,
    is_half,
    side_margin,
)
from rollbook.printing.template_cache import TemplateCache

FOLDER = Path(disk.shipped("templates", "print"))
SUFFIX = ".html.j2"
_FORM_FIELD = re.compile(r"<(input|textarea|select)\b")
_CREDIT_POINTS, _CREDIT_SHARE, _MOST_CREDIT_LINES = 7.5, 0.93, 20
_LONGEST_FOOT = 20_000  # letters, which are far more than its lines hold
_SHORT_CREDIT = 70  # letters, which fit the usual margin however wide they are


def templates_in(game_folders: Sequence[Path]) -> dict[str, Path]:
    """By name: the templates that a user may copy and replace."""
    paths = (path for folder in (FOLDER, *game_folders) for path in folder.glob("*" + SUFFIX))
    return dict(sorted((path.name.removesuffix(SUFFIX), path) for path in paths if not path.name.startswith("_")))


def _printed(value: object) -> object:
    """What a template prints for a value: a text with its bold and italic, and without control characters."""
    if type(value) is not str:
        return value
    return Markup(styles.as_html(printable(value))) if styles.is_styled(value) else printable(value)


def _unknown_block(kind: str) -> NoReturn:
    raise refusal(f"This template cannot show a '{kind}' block.", "Copy the built-in one again.")


def _environment(folders: tuple[Path, ...], *own: BaseLoader) -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=ChoiceLoader([PrefixLoader({"rollbook": FileSystemLoader(folders)}), *own]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printed,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["css_string"] = lambda text: Markup(
        '"' + re.sub(r"[^\w ,.:|-]", lambda match: f"\\{ord(match[0]):06x} ", printable(text)) + '"'
    )
    environment.tests["light"] = theme.is_light
    environment.filters["unknown_block"] = _unknown_block
    environment.filters["icon_shapes"] = lambda name: Markup(icons.shapes(name))
    environment.filters["field_lines"] = lambda text, em: measure.field_lines(measure.SANS, text, em)
    return environment


@cache
def _built_in(folders: tuple[Path, ...]) -> ImmutableSandboxedEnvironment:
    environment = _environment(folders)
    environment.bytecode_cache = TemplateCache(disk.home("cache", "templates"), made_by=__file__)
    return environment


def render(
    handout: Handout, style: PrintStyle, font_address: Callable[[Path], str], album: Album, notes: list[str]
) -> str:
    """Its pictures are known by their addresses in the `album`, which gains those of a user's own look."""
    shared = {"title": handout.title, "paper": style.paper, "ink_saver": style.ink_saver, "fillable": style.fillable}
    shared |= {"half": is_half(style.paper), "booklet": style.booklet}
    shared |= {"bleed": style.bleed, "is_in_a_book": False}
    replaced = _replaced_template(handout, style.template) if style.template else ""
    folders = (FOLDER, *handout.template_folders)
    sections = []
    for number, part in enumerate(handout.parts):
        variables = {
            **shared,
            "look": part.look,
            "colours": part.theme.colours,
            "own_ink": part.theme.ink,
            "credit": part.credit,
            **part.data,
        }
        if style.template and part.template == replaced:
            body, part = _own_part(assets.Folder(style.template, notes, album), folders, part, variables)
        else:
            body = _built_in(folders).get_template(f"rollbook/{part.template}{SUFFIX}").render(variables)
        look_classes = f"classic {part.look}" if part.look in LOOKS_LIKE_CLASSIC else part.look
        sections.append(
            {
                **part._asdict(),
                "body": Markup(body),
                "name": f"part-{number}",
                "look_classes": look_classes,
                **_geometry(part, style.paper),
            }
        )
    if style.fillable and not any(_FORM_FIELD.search(str(section["body"])) for section in sections):
        notes.append("These pages have nothing to fill in, so they have no form fields.")
    looks = sorted({part.theme.type_of(part.look) for part in handout.parts})
    css = fonts.font_css(looks, font_address) + _stylesheet(handout.parts, folders, style.paper)
    css += "".join(part.theme.css(f".part.part-{at}", style.ink_saver) for at, part in enumerate(handout.parts))
    own = assets.Folder(style.css, notes, album).css(assets.read_text(style.css)) if style.css else ""
    page = _built_in(folders).get_template(f"rollbook/_document{SUFFIX}")
    return page.render(
        shared, sections=sections, runs=_runs(sections), css=Markup(css), own_css=Markup(own), size=PAPERS[style.paper]
    )


def _runs(sections: Sequence[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """Each starts a new page. Only chapters share one."""
    runs: list[list[dict[str, Any]]] = []
    for section in sections:
        if runs and runs[-1][-1]["page"] == section["page"] == "chapter":
            runs[-1].append(section)
        else:
            runs.append([section])
    return runs


def _geometry(part: Part, paper: str) -> dict[str, object]:
    """In mm: the foot margin, which grows to hold the credit, and the area that is left. These agree with base.css."""
    width, height = PAPERS[paper]
    side, top = side_margin(paper, part.page), 16 if part.page in IN_A_BOOK else 12
    if part.page == "landscape":
        width, height = height, width
    elif part.page == "phone":
        width, height, side, top = 100, 215, 7, 7
    lines = _credit_lines(part.credit, (width - 2 * side) * _CREDIT_SHARE)
    is_cut = len(lines) > _MOST_CREDIT_LINES and part.page not in ("cards", *IN_A_BOOK)  # which give it whole
    if len(lines) > _MOST_CREDIT_LINES:
        lines = [
            *lines[: _MOST_CREDIT_LINES - 1],
            f"… The whole credit is at the {'front' if part.page in IN_A_BOOK else 'end'}.",
        ]
    foot = round((15.5 if part.page in IN_A_BOOK else 18) + 3.2 * (len(lines) - 1), 1)
    area = (
        (width, height)
        if part.page in ("cards", "edge")
        else (round(width - 2 * side, 1), round(height - top - foot, 1))
    )
    return {"foot": foot, "side": side, "area": area, "foot_text": " ".join(lines), "is_credit_cut": is_cut}


def _credit_lines(credit: str, width: float) -> list[str]:
    """A word that is longer than a line is broken here, since a browser will not break one in a margin."""
    if len(credit) <= _SHORT_CREDIT and max(map(len, credit.split()), default=0) < _SHORT_CREDIT / 2:
        return [credit]
    return measure.lines(measure.SANS, credit[:_LONGEST_FOOT], _CREDIT_POINTS, width) or [""]


def _stylesheet(parts: Sequence[Part], folders: Sequence[Path], paper: str) -> str:
    """The shared sheet, and those of the families of template in use: parsing CSS is a real part of a sheet's cost.

    On a half size, a family's NAME.half.css follows its NAME.css.
    """
    names = dict.fromkeys(["base", *(part.template.split("-")[0] for part in parts)])
    if "document" in names:
        names = {"base": None, "table": None} | names
    if not {"document", "notebook", "book"}.isdisjoint(names):
        names["references"] = None
    if any(part.look in LOOKS_LIKE_CLASSIC for part in parts):
        names["looks"] = None
    if "book" in names:  # it has the last word on the pages of the others
        names["book"] = names.pop("book")
    endings = (".css", ".half.css") if is_half(paper) else (".css",)
    paths = (folder / f"{name}{ending}" for name in names for folder in folders for ending in endings)
    return "".join(path.read_text("utf-8") for path in paths if path.exists())


def _replaced_template(handout: Handout, file: str) -> str:
    """The part that the file is named after, or else the first."""
    names = [part.template for part in handout.parts]
    stem = Path(file).name.split(".")[0]
    return stem if stem in names else names[0]


def _own_part(
    folder: assets.Folder, folders: tuple[Path, ...], part: Part, variables: dict[str, object]
) -> tuple[str, Part]:
    """A user's template, rendered, and the part with the credit that is due: its own, and that of any data it prints."""
    names_used: set[str] = set()
    body, own_credit = _render_own(folder, folders, variables, names_used)
    credits = [own_credit]
    if not names_used.isdisjoint(part.data):
        credits.append(part.credit)
    if not any(credits):
        folder.notes.append(
            "These pages have no credit. To give one, start the template with: {% set credit = 'By ...' %}"
        )
    if part.page == "cards" and "foot" not in names_used:  # a page of cards has no margin to hold the credit
        part = part._replace(page="portrait")
    return body, part._replace(credit=BETWEEN_CREDITS.join(filter(None, credits)))


def _render_own(
    folder: assets.Folder, folders: tuple[Path, ...], variables: dict[str, object], names_used: set[str]
) -> tuple[str, str]:
    """The template's HTML, and the `credit` that it sets. `names_used` gains the variables that it reads."""

    class NotingContext(Context):
        def resolve_or_missing(self, key: str) -> object:
            names_used.add(key)
            return super().resolve_or_missing(key)

    file = folder.file

    def load(name: str) -> tuple[str, str, None] | None:
        path = folder.find(name)
        return (assets.read_text(path), str(path), None) if path else None

    disk.read_bytes(file)
    try:
        environment = _environment(folders, FunctionLoader(load))
        environment.context_class = NotingContext
        template = environment.get_template(Path(file).resolve().name)
        try:
            rendered = template.make_module(variables)
        except Exception:
            environment.handle_exception()  # raises it again, with the template's own lines in its traceback
        return folder.html(str(rendered)), str(getattr(rendered, "credit", ""))
    except RollbookError:
        raise
    except TemplateSyntaxError as error:
        raise refusal(f"This template has a mistake: {error.message}", "", file, error.lineno) from error
    except Exception as error:  # a template can raise anything that an expression can
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if folder.find(frame.filename)]
        line = next((frame.lineno or 0 for frame in reversed(frames) if not frame.filename.endswith(".py")), 0)
        if isinstance(error, TemplateNotFound):
            raise refusal(f"There is no '{error.name}' in this template's own folder.", "", file, line) from error
        hint = f"The variables here are: {', '.join(sorted(variables))}."
        raise refusal(f"This template failed: {error}", hint, file, line) from error
