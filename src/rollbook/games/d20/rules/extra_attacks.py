"""The extra attacks that are on offer in a fight, as pure rules. An offer is a reminder: the GM may allow any other."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.games.d20.rules.fight import ActionKind

# after-own-attack: waits for the turn's own attack. at-once: lapses at anyone's action. held: at its owner's next.
Timing = Literal["after-own-attack", "at-once", "held"]


class Offer(NamedTuple):
    who: str
    attacks: int
    timing: Timing


def after_action(offers: Sequence[Offer], actor: str, action: ActionKind) -> list[Offer]:
    """The offers that stand once a turn's action is taken."""
    standing = []
    for offer in offers:
        if offer.timing == "after-own-attack" and offer.who == actor and action == "attack":
            standing.append(offer._replace(timing="at-once"))
        elif offer.timing == "held" and offer.who != actor:
            standing.append(offer)
    return standing


def after_extra_attack(offers: Sequence[Offer], attacker: str) -> list[Offer]:
    """The offers, with one attack gone from the attacker's latest."""
    left = list(offers)
    if theirs := [index for index, offer in enumerate(offers) if offer.who == attacker]:
        latest = offers[theirs[-1]]
        left[theirs[-1]] = latest._replace(attacks=latest.attacks - 1)
    return [offer for offer in left if offer.attacks]


def attackers(offers: Sequence[Offer]) -> list[str]:
    """Whose are the offers that can be taken now, the latest first."""
    return [offer.who for offer in reversed(offers) if offer.timing != "after-own-attack"]
