"""The `d20` command, its view of a game, and what its subcommands share."""

from collections.abc import Sequence

import click

from rollbook.cli_support.console import say, say_columns
from rollbook.cli_support.game_commands import GameCommands
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.moves import MOVES
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.referee.saves import FighterData
from rollbook.games.d20.referee.status import MemberStatus
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice


@click.group("d20")
def command() -> None:
    """Referee the d20 game: tasks, points and fights."""


def catalog_and_rules(packs: Sequence[str], house: RuleChoice) -> tuple[Catalog, Rules]:
    return Catalog(Library(packs)), Rules.house(house.values("d20"))


def _say_next(referee: D20Referee) -> None:
    status = referee.status()
    fight, adventure = status["fight"], status["adventure"]
    if not fight:
        if adventure:
            _say_where(referee)
        return
    if adventure and adventure["goal"]:
        say(f"\nTo win: {adventure['goal']}")
    if adventure and adventure["leverage"]:
        say(
            f"{'They know the secret' if adventure['knows_secret'] else 'If they know the secret'}: {adventure['leverage']}"
        )
    if fight["result"]:
        say("\nThe fight is over. 'end' rolls for each of the Fallen, or takes --dice NAME=FACE,NAME=FACE.")
        return
    say(f"\nRound {fight['round']}: {fight['turn']} may {', '.join(fight['actions'])}.")
    for reach, names in fight["targets"].items():
        if names:
            say(f"  {reach.capitalize()} targets: {', '.join(names)}")


def _say_where(referee: D20Referee) -> None:
    """What is left to do where the party is, each with its command."""
    from rollbook.games.d20.adventure import refitting

    adventure, progress = referee.adventure, referee.so_far
    if progress.ending:
        say(f"\n{adventure.title} is over. 'keep' puts its loose end and its survivors in the notebook.")
        return
    at, clock = progress.at, adventure.running_clock
    place, over, given = adventure.places[at - 1], progress.results, progress.holders
    lines = [("here", f"{person.name}, {person.role}") for person in adventure.people if person.place == at]
    if place.task and all(each.place != at for each in progress.tried):
        lines.append(("attempt", f"{place.task} ({place.target})"))
    if place.clue and at not in progress.found:
        lines.append(("find", place.hiding or "A clue"))
    for number, fight in enumerate(adventure.fights, 1):
        lines += [(f"fight --scene {number}", fight.opening)] if fight.place == at and number not in over else []
    for position, (loot, label) in enumerate(zip(adventure.loot, adventure.loot_labels(), strict=True)):
        lines += [("loot WHO", label)] if loot.place == at and position not in given else []
    if misfit := refitting.mismatch(adventure, progress, referee.living_characters):
        lines.append(("refit", misfit))
    for numbers, how in ((adventure.neighbours(at), ""), (adventure.secret_neighbours(at), " (by a secret way)")):
        lines += [(f"go {far}", adventure.places[far - 1].name + how) for far in numbers]
    say(f"\nAt {at}, {place.name}." + (f" The clock is at {progress.clock} of {clock.size}." if clock.size else ""))
    if place.notes:
        say(place.notes)
    say_columns([("", *line) for line in lines])
    if any(command.startswith("fight") for command, _ in lines) and (earned := referee.earned()):
        say("\nSo far, for you to apply with 'bonus' or --act-first:")
        say_columns([("", text) for text in earned])


def _fighter_line(fighter: FighterData, turn: str) -> tuple[str, ...]:
    notes = [f"defense {fighter['defense']}"]
    if fighter["player"]:
        notes = [f"melee {fighter['melee']}", f"ranged {fighter['ranged']}", *notes]
    elif not fighter["shield"]:
        notes.append(f"strike {fighter['strike']}")
    if fighter["pool"] > 1:
        notes.append(f"pool {fighter['pool']}")
    if fighter["bonus"]:
        notes.append(f"bonus {fighter['bonus']:+}")
    if fighter["shield"]:
        notes.append("shields the boss")
    return (
        ">" if fighter["name"] == turn else "",
        "" if fighter["shield"] else str(fighter["initiative"]),
        fighter["name"],
        "" if fighter["state"] == "standing" else fighter["state"].capitalize(),
        ", ".join(notes),
    )


def _member_line(member: MemberStatus) -> tuple[str, ...]:
    ap = f"{member['ap']} AP"
    if member["expiring"]:
        ap += f" ({member['expiring']} will expire)"
    notes = []
    if member["dead"]:
        notes.append("dead")
    if member["bonus"]:
        notes.append(f"{member['bonus']:+} on the next roll")
    notes += [*member["labels"]["items"], *member["labels"]["procured"]]
    return member["name"], ap, f"{member['ip']} of {member['full_ip']} IP", ", ".join(notes)


def _say_board(referee: D20Referee) -> None:
    status = referee.status()
    say_columns([_member_line(member) for member in status["party"]])
    if fight := status["fight"]:
        fighters = fight["fighters"]
        say(f"\n{fight['title']}. {fight['terrain']}".rstrip())
        for name, trait in fight["traits"].items():
            say(f"  {name}: {trait}")
        for zone in ("melee", "far"):
            say(f"\n{zone.capitalize()} zone")
            say_columns([_fighter_line(fighter, fight["turn"]) for fighter in fighters if fighter["zone"] == zone], [1])
        acting = [fighter["name"] for fighter in fighters if fighter["state"] != "fallen" and not fighter["shield"]]
        say(f"\nOrder: {', '.join(acting)}")
    _say_next(referee)


game = GameCommands(command, MOVES, _say_next, _say_board)
party_argument = click.argument("party", nargs=-1, type=click.Path(), metavar="[CHARACTER...]")
