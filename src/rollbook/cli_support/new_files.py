"""What the commands under `rollbook new` share."""

import click

from rollbook import disk
from rollbook.cli_support import options
from rollbook.cli_support.console import say, tell
from rollbook.library.finder import yaml_path

output = options.together(
    click.option("-o", "--output", "path", type=click.Path(), help="Where to write it."), options.force
)


def path_for(title: str) -> str:
    """An unused name in the current folder."""
    return disk.unused(f"{disk.file_stem(title)}.yaml")


def write_file(path: str, text: str, force: bool, next_command: str) -> None:
    from rollbook.yaml_io.write import save_yaml

    path = yaml_path(path)
    save_yaml(path, text, overwrite=force)
    say(path)
    tell(f'Open it in a text editor. Then: rollbook {next_command} "{path}"')
