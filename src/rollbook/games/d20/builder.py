"""Building a fight that the party wins about as often as was asked."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import mean
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.character import Character
from rollbook.games.d20.encounter import Encounter, Enemy
from rollbook.games.d20.estimate import estimate, party_for, win_chance
from rollbook.games.d20.fight import Fighter
from rollbook.games.d20.rolled import setting_roller
from rollbook.games.d20.rules import MAX_PARTY, RANKS, Rules
from rollbook.games.d20.stock import Stock, Stocked

# The party's chance to win, in percent.
AIMS = {"easy": 95, "routine": 85, "hard": 70, "heroic": 50, "epic": 30, "legendary": 15}
_NEAR_ENOUGH = 0.03
_ORDERS = (
    ("standard", "minion", "elite", "minion", "standard"),
    ("elite", "minion", "minion", "standard"),
    ("minion", "standard", "minion", "standard", "minion", "minion", "elite"),
)


class Wish(NamedTuple):
    setting: str = "generic"
    level: int | None = None
    players: int = 4
    difficulty: str = "routine"
    boss: bool = False


def aim_of(typed: str) -> float:
    word = typed.strip().lower().removesuffix("%")
    if word not in AIMS and not (word.isdecimal() and len(word) < 3):
        hint = did_you_mean(word, AIMS, f"Give a chance to win, such as 60%, or one of: {', '.join(AIMS)}.")
        raise refusal(f"'{typed}' is not a difficulty.", hint)
    return (AIMS.get(word) or int(word)) / 100


def build(
    stock: Stock, rules: Rules, chance: RandomSource, characters: Sequence[Character], wish: Wish
) -> tuple[Encounter, str]:
    """The encounter, and a sentence on the party's chance to win it. With no characters, stand-ins play."""
    level = wish.level or (round(mean(each.level for each in characters)) if characters else 1)
    party = party_for(characters, level, wish.players)
    if len(party) > MAX_PARTY:
        raise refusal(f"That is over the limit of {MAX_PARTY} players.", "Split the party.")
    setting, aim, boss = stock.setting(wish.setting), aim_of(wish.difficulty), wish.boss
    title, band = _band(stock, rules, chance, setting, level)
    roller = setting_roller(stock, chance, setting)
    terrain, defeat = (roller.roll(stock.library.ready(f"d20/{name}")).text for name in ("terrain", "consequence"))
    encounter = Encounter([], title, level, len(party), terrain, on_defeat=defeat)
    leaders = [band["boss"]] if boss else []
    gimmicks = shuffled(chance, stock.fitting("gimmick", setting))
    if boss and not band["boss"].epic and band["boss"].pool == 1 and gimmicks:
        fields = gimmicks[0].fields
        leaders.append(Enemy.of(rules, level, {"name": fields["target"], "count": fields["count"], "shield": True}))
        encounter = encounter._replace(gimmick=gimmicks[0].name)
    ladders = [
        [encounter._replace(enemies=[*leaders, *rung]) for rung in _ladder(band, len(party), order) if leaders or rung]
        for order in _ORDERS
    ]
    misses: list[tuple[float, Encounter]] = []
    for ladder in ladders:  # one more enemy can be a big step, so another mix may come nearer
        misses.append(_nearest(rules, party, ladder, aim))
        if misses[-1][0] <= _NEAR_ENOUGH:
            break
    best = min(misses, key=lambda pair: pair[0])[1]
    odds = estimate(rules, characters, best)
    return best, str(odds) + f" That is the nearest that these enemies come to {aim:.0%}." * (
        abs(odds.win_chance - aim) > 0.1
    )


def _band(stock: Stock, rules: Rules, chance: RandomSource, setting: str, level: int) -> tuple[str, dict[str, Enemy]]:
    """One enemy of each rank, from one band where it can be; enemies of no band may join any."""
    rows = [
        each for each in stock.fitting("enemy", setting, own_first=True) if each.fields.get("level", level) == level
    ]
    rows = rows or [each for each in stock.fitting("enemy", setting) if each.fields.get("level", level) == level]
    if not rows:
        raise refusal(f"There is no level {level} enemy for '{setting}'.", "Add some to a table of 'kind: enemy'.")
    rows = shuffled(chance, rows, lambda each: each.weight)
    title = next((each.fields["band"] for each in rows if each.fields.get("band")), rows[0].name)

    def distance(each: Stocked, rank: str) -> tuple[int, bool]:
        apart = abs(RANKS.index(each.fields.get("rank", "standard")) - RANKS.index(rank))
        return apart, each.fields.get("band", title) != title

    chosen = {rank: min(rows, key=lambda each: distance(each, rank)) for rank in RANKS}
    return title, {
        rank: Enemy.of(rules, level, each.fields | {"name": each.name, "pack": each.pack})
        for rank, each in chosen.items()
    }


def _ladder(band: dict[str, Enemy], players: int, order: Sequence[str]) -> list[list[Enemy]]:
    """Ever harder rosters, in small steps: each newcomer arrives as a minion and is promoted a rank at a time."""
    roster: list[str] = []
    rungs: list[list[Enemy]] = [[]]
    for final in islice(cycle(order), 3 * players + 6):
        for rank in RANKS[: RANKS.index(final) + 1]:
            counts = Counter(band[each] for each in sorted([*roster, rank], key=RANKS.index, reverse=True))
            rungs.append([enemy._replace(count=count) for enemy, count in counts.items()])
        roster.append(final)
    return rungs


def _nearest(
    rules: Rules, party: Sequence[Fighter], ladder: Sequence[Encounter], aim: float
) -> tuple[float, Encounter]:
    """A quick bisection, and then a closer look at the rungs on either side. Gives the miss, and the rung."""
    low, high = 0, len(ladder) - 1
    while high - low > 1:
        middle = (low + high) // 2
        if win_chance(rules, party, ladder[middle], 20 if high - low > 8 else 120, "search") > aim:
            low = middle
        else:
            high = middle
    seen = {rung: win_chance(rules, party, ladder[rung], 300, "closer") for rung in (low, high)}
    while (seen[low] < aim and low > 0) or (seen[high] > aim and high < len(ladder) - 1):  # the bisection was unlucky
        low, high = (low - 1, low) if seen[low] < aim and low > 0 else (high, high + 1)
        if low in seen and high in seen:
            break
        rung = high if low in seen else low
        seen[rung] = win_chance(rules, party, ladder[rung], 300, "closer")
    miss, rung = min((abs(chance - aim), rung) for rung, chance in seen.items())
    return miss, ladder[rung]
