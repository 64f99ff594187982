from fractions import Fraction

import click

from rollbook.cli_support import options
from rollbook.cli_support.console import percent, say, say_columns, say_json
from rollbook.dice.faces import write_span
from rollbook.language.english import label, listed
from rollbook.language.model import field_text
from rollbook.language.numbering import ROLL_AGAIN
from rollbook.library.library import Library
from rollbook.services import showing
from rollbook.services.rolling import RollRequest
from rollbook.services.showing import Shown, ShownRow
from rollbook.wording.instructions import only_when


@click.command("show")
@options.what
@options.plus
@options.given
@options.packs
@options.as_json
def command(what: tuple[str, ...], plus: int, given: dict[str, str], packs: tuple[str, ...], as_json: bool) -> None:
    """Show one table with its die numbers, or a generator's recipe."""
    data = showing.show(Library(packs), RollRequest(" ".join(what), given=given, plus=plus))
    if as_json:
        say_json(data)
        return
    how = "generator" if "fields" in data else f"{data['die']}, {'rolled' if data['repeats'] else 'dealt'}"
    say(
        "\n".join(filter(None, [f"{data['title']} ({data['id']}; {how})", data["description"], inputs_line(data)]))
        + "\n"
    )
    if "fields" in data:
        _say_fields(data)
    else:
        _say_rows(data, odds_vary=bool(data["inputs"] or plus or given))
    if "glossary" in data:
        say("".join(f"\n{tag}: {meaning}" for tag, meaning in data["glossary"].items()))


def _say_fields(data: Shown) -> None:
    secret = data.get("secret", ())
    lines = [(f"{name} (secret)" if name in secret else name, text) for name, text in data["fields"].items()]
    lines += [(name, text) for name, text in (("text", data["text"]), ("brief", data.get("brief"))) if text is not None]
    if "map" in data:
        lines.append(("map", f"{data['map']['kind']}, of {listed(data['map']['of'])}"))
    say_columns(lines)


def _say_rows(data: Shown, odds_vary: bool) -> None:
    lines = [(row["faces"], *([_chance(row)] if odds_vary else []), _words(row)) for row in data["rows"]]
    if data["roll_again"]:
        lines.append((write_span(data["roll_again"]), *([""] if odds_vary else []), ROLL_AGAIN))
    say_columns(lines, right=[0, 1] if odds_vary else [0])


def inputs_line(data: Shown) -> str:
    said = [
        f"{asked['name']} is {asked['value'] if asked['value'] is not None else 'rolled'}" for asked in data["inputs"]
    ]
    return f"Where {', and '.join(said)}. --set changes that." if said else ""


def _chance(row: ShownRow) -> str:
    return percent(float(Fraction(row["chance"]))) if row["chance"] else ""


def _words(row: ShownRow) -> str:
    words = [row["text"], *(f"{label(name)}: {field_text(value)}" for name, value in row["fields"].items())]
    if row["tags"]:
        words.append(f"Tags: {', '.join(row['tags'])}")
    if "when" in row:
        words.append(only_when(row["when"]))
    return " | ".join(words)
