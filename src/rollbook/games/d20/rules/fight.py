"""A fight, as pure functions of immutable values. Fighters are known by their place in the initiative order."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.errors import refusal
from rollbook.games.d20.rules.dice import hits, require_dice, succeeds
from rollbook.games.d20.rules.house_rules import Rules

FirstSide = Literal["party", "enemies"]
Zone = Literal["melee", "far"]
Health = Literal["standing", "wounded", "fallen"]
Result = Literal["", "won", "lost", "settled"]
ActionKind = Literal["attack", "move", "recover", "other"]
EventKind = Literal[
    "turn",
    "blow",
    "shot",
    "defence",
    "recover",
    "wounded",
    "fallen",
    "pool",
    "draw",
    "advance",
    "restored",
    "to-far",
    "to-melee",
]

STANDING: Health = "standing"
WOUNDED: Health = "wounded"
FALLEN: Health = "fallen"


class Fighter(NamedTuple):
    """Anyone in a fight. A player has `melee` and `ranged`; an enemy has `strike`. A `shield` never acts, and protects the `shielded`."""

    name: str
    player: bool
    zone: Zone
    defense: int
    initiative: int
    melee: int = 0
    ranged: int = 0
    strike: int = 0
    pool: int = 1
    shoots: bool = False
    shield: bool = False
    shielded: bool = False
    bonus: int = 0
    state: Health = STANDING
    full_pool: int = 1


class Fight(NamedTuple):
    """Where a fight stands. `result` is empty until the fight is won, lost, or (between players) settled."""

    rules: Rules
    fighters: tuple[Fighter, ...]
    turn: int
    round: int = 1
    result: Result = ""


class Action(NamedTuple):
    """What is done with a turn. `bonus` goes to the player who rolls first, and `guard` to a second."""

    kind: ActionKind
    target: int = -1
    ranged: bool = False
    bonus: int = 0
    guard: int = 0


class Event(NamedTuple):
    """Something that happened. `who` did it, or had it happen; a roll has `die`, `total` and what it was `against`."""

    kind: EventKind
    who: int
    other: int = -1
    die: int = 0
    total: int = 0
    against: int = 0
    success: bool = False


Step = tuple[Fight, list[Event]]


def begin(
    rules: Rules,
    players: Sequence[Fighter],
    enemies: Sequence[Fighter],
    dice: Sequence[int],
    first_side: FirstSide | None = None,
) -> Step:
    """A fight in initiative order, after any side that acts first. Players win ties with enemies; others keep their order."""
    require_dice(dice, len(players), "Initiative, with a die for each player in order,")
    rolled = [player._replace(initiative=player.initiative + die) for player, die in zip(players, dice, strict=True)]
    order = sorted([*rolled, *enemies], key=lambda fighter: (fighter.shield, -fighter.initiative))
    if first_side:
        order.sort(key=lambda fighter: (fighter.shield, fighter.player != (first_side == "party")))
    return Fight(rules, tuple(order), 0), [Event("turn", 0)]


def _with(fight: Fight, index: int, fighter: Fighter) -> Fight:
    return Fight(fight.rules, (*fight.fighters[:index], fighter, *fight.fighters[index + 1 :]), *fight[2:])


def holds_melee(fight: Fight, players: bool) -> bool:
    """Whether a side has anyone standing in melee, screening those behind."""
    return any(
        fighter.player == players and fighter.state == STANDING and fighter.zone == "melee"
        for fighter in fight.fighters
    )


def targets(fight: Fight, ranged: bool) -> list[int]:
    """Whom the one acting can attack on the other side, counting those that a free draw or advance would reach."""
    actor = fight.fighters[fight.turn]
    if actor.state != STANDING or (not ranged and actor.zone != "melee"):
        return []
    anywhere = ranged or not holds_melee(fight, not actor.player)
    return [
        index
        for index, fighter in enumerate(fight.fighters)
        if fighter.player != actor.player
        and fighter.state != FALLEN
        and (anywhere or fighter.zone == "melee")
        and not (fighter.shielded and _shields_stand(fight))
    ]


def _shields_stand(fight: Fight) -> bool:
    return any(fighter.shield and fighter.state == STANDING for fighter in fight.fighters)


def prefers_ranged(fight: Fight) -> bool:
    actor = fight.fighters[fight.turn]
    better = actor.ranged - fight.rules.ranged_penalty > actor.melee if actor.player else actor.shoots
    return actor.zone == "far" or better


def dice_needed(fight: Fight, action: Action) -> int:
    if action.kind == "attack":
        return len([index for index in (fight.turn, action.target) if fight.fighters[index].player])
    return 1 if action.kind == "recover" else 0


def require_unfinished(fight: Fight) -> None:
    if fight.result:
        raise refusal("This fight is over.", "End it, or undo.")


def apply(fight: Fight, action: Action, dice: Sequence[int]) -> Step:
    """The fight after the one action of a turn."""
    require_unfinished(fight)
    turn, actor = fight.turn, fight.fighters[fight.turn]
    if actor.state == WOUNDED and action.kind != "recover":
        raise refusal(f"{actor.name} is Wounded, and can only try to recover.", "Roll to recover.")
    if actor.state != WOUNDED and action.kind == "recover":
        raise refusal(f"{actor.name} is not Wounded.", "Attack, move, use something, or pass.")
    events: list[Event] = []
    if action.kind == "attack":
        fight, events = _reach(fight, action)
    require_dice(dice, dice_needed(fight, action), "This")
    if action.kind == "attack":
        fight = _attack(fight, action, dice, events)
    elif action.kind == "recover":
        total, against = dice[0] + actor.defense + actor.bonus + action.bonus, fight.rules.recovery
        events.append(Event("recover", turn, -1, dice[0], total, against, total > against))
        fight = _with(fight, turn, actor._replace(state=STANDING)) if total > against else fight
    elif action.kind == "move":
        fight, events = place(fight, turn, "far" if actor.zone == "melee" else "melee")
    return _next(fight, events)


def extra_attack(fight: Fight, attacker: int, action: Action, dice: Sequence[int]) -> Step:
    """An attack that an ability gives, at any time. It takes no action, so the turn stays where it is."""
    require_unfinished(fight)
    if fight.fighters[attacker].state != STANDING:
        raise refusal(f"{fight.fighters[attacker].name} is not standing.", "Only someone who is can attack.")
    after, events = _reach(fight._replace(turn=attacker), action)
    require_dice(dice, dice_needed(after, action), "This")
    after = _attack(after, action, dice, events)._replace(turn=fight.turn)
    return (after, events) if after.result else _after_gm(after, events)


def _reach(fight: Fight, action: Action) -> Step:
    actor, target = fight.fighters[fight.turn], fight.fighters[action.target]
    if action.target == fight.turn or not (actor.player or target.player):
        raise refusal(f"{actor.name} cannot attack {target.name}.", "Choose someone on the other side.")
    if target.state == FALLEN:
        raise refusal(f"{target.name} has already fallen.", "Choose another target.")
    if target.shielded and _shields_stand(fight):
        names = ", ".join(fighter.name for fighter in fight.fighters if fighter.shield and fighter.state == STANDING)
        raise refusal(f"{target.name} is shielded.", f"First destroy: {names}.")
    if action.ranged:
        return fight, []
    if actor.zone != "melee":
        raise refusal(f"{actor.name} is in the far zone, so cannot make a melee attack.", "Move, or attack at range.")
    return draw_in(fight, action.target) if target.zone == "far" else (fight, [])


def draw_in(fight: Fight, index: int) -> Step:
    """Move the melee to someone in the far zone, for free: the players draw in a target, or the enemies advance."""
    require_unfinished(fight)
    actor, target = fight.fighters[fight.turn], fight.fighters[index]
    if target.zone != "far" or target.state == FALLEN or not (actor.player or target.player):
        raise refusal(f"{target.name} is not a target in the far zone.", "Choose someone who is.")
    if holds_melee(fight, not actor.player):
        side = "enemies" if actor.player else "players"
        raise refusal(
            f"{target.name} is screened by {side} standing in melee.", "Deal with them first, or attack at range."
        )
    if not actor.player:
        left_behind = (fighter._replace(zone="far") if fighter.player else fighter for fighter in fight.fighters)
        fight = fight._replace(fighters=tuple(left_behind))
    return _with(fight, index, target._replace(zone="melee")), [Event("draw" if actor.player else "advance", index)]


def _attack(fight: Fight, action: Action, dice: Sequence[int], events: list[Event]) -> Fight:
    rules, actor, target = fight.rules, fight.fighters[fight.turn], fight.fighters[action.target]
    rating = target.defense
    if actor.player:
        rating = actor.ranged if action.ranged else actor.melee
    total = dice[0] + rating + action.bonus
    if actor.player:
        total += actor.bonus
        if action.ranged:
            total -= rules.ranged_penalty
        against = target.defense + target.bonus + (dice[1] + action.guard if target.player else 0)
        lands = hits(rules, total, against)
        events.append(
            Event("shot" if action.ranged else "blow", fight.turn, action.target, dice[0], total, against, lands)
        )
    else:
        total, against = total + target.bonus, actor.strike + actor.bonus
        lands = not succeeds(total, against)
        events.append(Event("defence", action.target, fight.turn, dice[0], total, against, not lands))
    return _struck(fight, action.target, events) if lands else fight


def _struck(fight: Fight, index: int, events: list[Event]) -> Fight:
    target = fight.fighters[index]
    if target.player and target.state == STANDING:
        target = target._replace(state=WOUNDED)
    elif target.player or target.pool <= 1:
        target = target._replace(state=FALLEN, pool=0)
    else:
        target = target._replace(pool=target.pool - 1)
    events.append(Event("pool" if target.state == "standing" else target.state, index, total=target.pool))
    return _judged(_with(fight, index, target)) if target.state == FALLEN else _with(fight, index, target)


def _judged(fight: Fight) -> Fight:
    left = [fighter.player for fighter in fight.fighters if fighter.state != FALLEN and not fighter.shield]
    if all(fighter.player for fighter in fight.fighters):
        return fight._replace(result="settled" if len(left) < 2 else "")
    if not any(left):
        return fight._replace(result="lost")
    return fight._replace(result="won" if all(left) else "")


def _next(fight: Fight, events: list[Event]) -> Step:
    if fight.result:
        return fight, events
    rules, fighters, turn, round_, _ = fight
    while True:
        turn += 1
        if turn == len(fighters):
            turn, round_ = 0, round_ + 1
        if fighters[turn].state != FALLEN and not fighters[turn].shield:
            events.append(Event("turn", turn))
            return Fight(rules, fighters, turn, round_), events


# The GM may do any of the following at any time, to carry out an ability. None of them takes an action.


def _after_gm(fight: Fight, events: list[Event]) -> Step:
    return _next(fight, events) if fight.fighters[fight.turn].state == FALLEN else (fight, events)


def wound(fight: Fight, index: int) -> Step:
    """Deal one hit."""
    require_unfinished(fight)
    if fight.fighters[index].state == FALLEN:
        raise refusal(f"{fight.fighters[index].name} has already fallen.", "Choose another.")
    events: list[Event] = []
    return _after_gm(_struck(fight, index, events), events)


def fell(fight: Fight, index: int, outright: bool = False) -> Step:
    """Make a fighter fall. An epic boss loses one from its pool instead, unless it is felled outright."""
    target = fight.fighters[index]
    if target.state != FALLEN and (target.player or outright):
        fight = _with(fight, index, target._replace(state=WOUNDED, pool=1))
    return wound(fight, index)


def restore(fight: Fight, index: int) -> Step:
    target = fight.fighters[index]
    if target.state == STANDING and target.pool >= target.full_pool:
        raise refusal(f"{target.name} is already standing, and unhurt.", "Choose someone Wounded or Fallen.")
    fight = _judged(_with(fight, index, target._replace(state=STANDING, pool=1 if target.player else target.pool + 1)))
    return _after_gm(fight, [Event("restored", index)])


def place(fight: Fight, index: int, zone: Zone) -> Step:
    return _with(fight, index, fight.fighters[index]._replace(zone=zone)), [
        Event("to-far" if zone == "far" else "to-melee", index)
    ]


def give_bonus(fight: Fight, index: int, points: int) -> Fight:
    """Add to the rest of the fight: to a player's every roll, or to an enemy's defense and strike."""
    return _with(fight, index, fight.fighters[index]._replace(bonus=fight.fighters[index].bonus + points))


def with_ratings(fight: Fight, player: Fighter) -> Fight:
    """The fight with a player's Offense and Defense as they now are, after gaining or losing an item."""
    for index, fighter in enumerate(fight.fighters):
        if fighter.player and fighter.name == player.name:
            return _with(
                fight, index, fighter._replace(melee=player.melee, ranged=player.ranged, defense=player.defense)
            )
    return fight


def at_risk(fight: Fight) -> list[Fighter]:
    """The Fallen players who must roll to live."""
    return [
        fighter
        for fighter in fight.fighters
        if fighter.player and fighter.state == FALLEN and fight.rules.death == "task"
    ]


def total_for_life(fallen: Fighter, die: int) -> int:
    return die + fallen.defense + fallen.bonus


def deaths(fight: Fight, dice: Sequence[int]) -> list[str]:
    """Who dies when the fight ends. Everyone else recovers."""
    require_dice(dice, len(at_risk(fight)), "Ending this fight")
    if fight.rules.death == "certain":
        return [fighter.name for fighter in fight.fighters if fighter.player and fighter.state == FALLEN]
    rolls = zip(at_risk(fight), dice, strict=True)
    return [
        fighter.name for fighter, die in rolls if not succeeds(total_for_life(fighter, die), fight.rules.death_target)
    ]
