import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_columns, say_json, tell
from rollbook.dice.faces import write_span
from rollbook.errors import RollbookError, in_order
from rollbook.library.library import Library
from rollbook.services.showing import shown
from rollbook.tables.english import label
from rollbook.tables.model import Table, field_text
from rollbook.tables.numbering import ROLL_AGAIN


@click.command("show")
@options.what
@options.packs
@options.as_json
def command(what: tuple[str, ...], packs: tuple[str, ...], as_json: bool) -> None:
    """Show one table with its die numbers, or a generator's recipe."""
    library = Library(packs)
    assembled = library.assembled(library.find(" ".join(what)))
    entry, problems = assembled.entry, assembled.problems
    if not entry.rows:
        raise RollbookError(problems)
    for problem in in_order(problems):
        tell(str(problem))
    data = shown(entry)
    if as_json:
        say_json(data)
        return
    how = f"{data['die']}, {'rolled' if entry.repeats else 'dealt'}" if isinstance(entry, Table) else "generator"
    say(f"{entry.title} ({entry.id}; {how})\n{entry.description}".strip() + "\n")
    if not isinstance(entry, Table):
        say_columns([(name, row.text) for name, row in zip([*entry.fields, "text"], entry.rows, strict=False)])
        return
    lines = []
    for row in data["rows"]:
        columns = [f"{label(name)}: {field_text(value)}" for name, value in row["fields"].items()]
        tags = [f"Tags: {', '.join(row['tags'])}"] if row["tags"] else []
        lines.append((write_span(row["range"]), " | ".join([row["text"], *columns, *tags])))
    say_columns([*lines, *([(write_span(data["roll_again"]), ROLL_AGAIN)] if data["roll_again"] else [])], right=[0])
