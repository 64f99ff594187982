import click

from rollbook import disk, games
from rollbook.cli_support.console import say
from rollbook.cli_support.lazy_group import ListedGroup
from rollbook.cli_support.new_files import output, write_file
from rollbook.errors import did_you_mean, refusal
from rollbook.yaml_io.write import starter_pack


@click.command()
@output
def pack(path: str | None, force: bool) -> None:
    """A starter pack, with notes. Without -o it goes where packs are always loaded."""
    write_file(path or disk.home("packs", "my-tables.yaml"), starter_pack(), force, "check")


@click.command()
@click.argument("name", required=False)
@output
def template(name: str | None, path: str | None, force: bool) -> None:
    """A copy of a print template, for --template. Without a name, it lists them."""
    from rollbook.services.printing import templates

    by_name = templates()
    if name is None:
        say("\n".join(by_name))
        return
    if name not in by_name:
        hint = did_you_mean(name, by_name, "Leave the name out to list them.")
        raise refusal(f"There is no template called '{name}'.", hint)
    path = path or by_name[name].name
    disk.save(path, by_name[name].read_bytes(), overwrite=force)
    say(path)


def _commands() -> list[click.Command]:
    return [pack, template, *(command for game in games.load_all() for command in game.new_commands())]


command = ListedGroup("new", "Make a file to edit: a pack, a character, an adventure and more.", _commands)
