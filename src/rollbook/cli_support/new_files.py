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


def save(path: str, text: str, force: bool) -> None:
    from rollbook.user_files.saving import save_at

    if save_at(path, text, replace=force):
        tell("What this replaces is among your deleted files: see 'rollbook packs undelete'.")


def write_file(path: str, text: str, force: bool, next_command: str) -> None:
    path = yaml_path(path)
    save(path, text, force)
    say(path)
    tell(f'Open it in a text editor. Then: rollbook {next_command} "{path}"')
