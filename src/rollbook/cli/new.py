from typing import Any

import click

from rollbook import disk
from rollbook.cli import options
from rollbook.cli.console import say, tell
from rollbook.cli.d20.group import from_options
from rollbook.cli.guided import Guide
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20 import builder
from rollbook.games.d20.character_file import character_file, characters_in_play
from rollbook.games.d20.encounter import encounter_file
from rollbook.games.d20.rolled import roll_party
from rollbook.games.ripple.traveler import roll_traveler, traveler_file
from rollbook.library.finder import yaml_path
from rollbook.library.library import Library
from rollbook.tables.roller import Roller
from rollbook.yaml_io import write

output = options.together(
    click.option("-o", "--output", "path", type=click.Path(), help="Where to write it."), options.force
)


def write_file(path: str, text: str, force: bool, next_step: str) -> None:
    path = yaml_path(path)
    write.save_yaml(path, text, overwrite=force)
    say(path)
    tell(f'Open it in a text editor. Then: rollbook {next_step} "{path}"')


@click.group("new")
def command() -> None:
    """Make a file to edit: a pack, a character or an encounter."""


@command.command()
@output
def pack(path: str | None, force: bool) -> None:
    """A starter pack, with notes. Without -o it goes where packs are always loaded."""
    write_file(path or disk.home("packs", "my-tables.yaml"), write.starter_pack(), force, "check")


@command.command()
@click.option("--name", default="", help="The Traveler's name; rolled if left out.")
@output
@options.seed
@options.packs
def traveler(name: str, path: str | None, force: bool, seed: str | None, packs: tuple[str, ...]) -> None:
    """A rolled Ripple-Effect Traveler."""
    library = Library(packs)
    rolled = roll_traveler(library, Roller(library, seeded(seed_or_new(seed))), name=name)
    write_file(path or disk.unused(f"{disk.file_stem(rolled.name)}.yaml"), traveler_file(rolled), force, "print sheet")


_d20 = options.together(options.setting, options.level, output, options.seed, options.house_rules, options.packs)


@command.command()
@click.option("--name", help="The character's name; rolled if left out.")
@click.option("--archetype", help="Such as Archer. 'rollbook show archetype' lists them.")
@click.option("--guided", is_flag=True, help="Ask for each choice, and show what is left.")
@_d20
def character(
    name: str | None, archetype: str | None, guided: bool, path: str | None, force: bool, **values: Any
) -> None:
    """A d20 character: rolled, or made by answering questions."""
    if path and not force:
        disk.require_new(yaml_path(path))  # before the questions, not after
    stock, rules = from_options(values)
    chance, setting = seeded(seed_or_new(values["seed"])), stock.setting(values["setting"])
    (made,) = roll_party(stock, rules, chance, setting, values["level"] or 1, 1, archetype)
    made = made._replace(name=name or made.name)
    if guided:
        made = Guide(stock, rules, setting, made).ask()
    write_file(path or disk.unused(f"{disk.file_stem(made.name)}.yaml"), character_file(made), force, "print sheet")


@command.command()
@click.argument("party", nargs=-1, type=click.Path(), metavar="[CHARACTER...]")
@options.players
@options.fight
@_d20
def encounter(
    party: tuple[str, ...], players: int, difficulty: str, boss: bool, path: str | None, force: bool, **values: Any
) -> None:
    """A d20 fight, tuned to these characters or to a stand-in party."""
    stock, rules = from_options(values)
    chance = seeded(seed_or_new(values["seed"]))
    if party:
        options.refuse_if_given("when characters are named", "players")
    real = characters_in_play(party, stock, rules)
    made, odds = builder.build(
        stock, rules, chance, real, builder.Wish(values["setting"], values["level"], players, difficulty, boss)
    )
    tell(f"{made.title}: " + ", ".join(f"{each.count} {each.name}" for each in made.enemies))
    tell(odds)
    write_file(
        path or disk.unused(f"{disk.file_stem(made.title)}.yaml"), encounter_file(made, odds), force, "d20 fight"
    )


@command.command()
@click.argument("name", required=False)
@output
def template(name: str | None, path: str | None, force: bool) -> None:
    """A copy of a print template, for --template. Without a name, it lists them."""
    from rollbook.printing.html import FOLDER, SUFFIX, template_names

    if name is None:
        say("\n".join(template_names()))
        return
    if name not in template_names():
        raise refusal(
            f"There is no template called '{name}'.",
            did_you_mean(name, template_names(), "Leave the name out to list them."),
        )
    path = path or name + SUFFIX
    disk.save(path, (FOLDER / (name + SUFFIX)).read_bytes(), overwrite=force)
    say(path)
