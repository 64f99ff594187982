import click

from rollbook.cli_support import options
from rollbook.cli_support.console import say, say_columns, say_json
from rollbook.play import seats
from rollbook.services import players
from rollbook.services.notebook import NotebookService


@click.group("players", invoke_without_command=True)
@options.as_json
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """Who has joined on their phone; open, pause or free the seats."""
    if ctx.invoked_subcommand:
        options.refuse_if_given("except in the list", "as_json")
        return
    if as_json:
        say_json(players.status())
        return
    seating = seats.read()
    characters = players.in_play(seating).characters
    say(f"The seats are {seating.door}.")
    say_columns(
        [
            (seat.name_among(characters), "in the game" if seat.character_among(characters) else "not in a game")
            for seat in seating.seats
        ]
    )
    for roll in reversed(seating.rolls):
        say(roll.text)


@command.command("open")
def open_the_seats() -> None:
    """Let players take a seat, and move."""
    say(players.set_door("open"))


@command.command()
def pause() -> None:
    """Turn players' moves off. They keep their seats."""
    say(players.set_door("paused"))


@command.command()
def close() -> None:
    """Let players only watch."""
    say(players.set_door("closed"))


@command.command()
@click.argument("name", required=False)
@click.option("--all", "everyone", is_flag=True, help="Free every seat.")
def free(name: str | None, everyone: bool) -> None:
    """Free a seat, so that another phone can take it."""
    if everyone == (name is not None):
        raise click.UsageError("Give either a name or --all.")
    say(players.free(name))


@command.command()
@click.argument("dice", nargs=-1, required=True)
def roll(dice: tuple[str, ...]) -> None:
    """Roll dice for the table to see."""
    say(players.roll_in_the_open(" ".join(dice)).text)


@command.command()
def undo() -> None:
    """Take back the last open roll."""
    say(players.take_back_a_roll())


@command.command()
@click.argument("name", required=False)
def show(name: str | None) -> None:
    """Put a revealed note on the table screen. With no name, take it off."""
    say(NotebookService().show_at_the_table(name))


@command.command()
@click.option("--back", is_flag=True, help="Put it back.")
def away(back: bool) -> None:
    """Take the refereed game off the players' screens."""
    say(players.set_game_away(not back))
