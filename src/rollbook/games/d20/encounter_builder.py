"""Building a fight that the party wins about as often as was asked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from statistics import mean
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.catalog import Catalog, CatalogRow
from rollbook.games.d20.rules.character import Character, rating_key
from rollbook.games.d20.rules.dice import SIDES
from rollbook.games.d20.rules.encounter import MAX_ENEMIES, Encounter, Enemy
from rollbook.games.d20.rules.estimate import FIGHTS, Estimate, estimate, party_for, win_chance
from rollbook.games.d20.rules.fight import Fighter
from rollbook.games.d20.rules.house_rules import MAX_PARTY, RANKS, Rank, Rules

# The party's chance to win, in percent.
AIMS = {"easy": 95, "routine": 85, "hard": 70, "heroic": 50, "epic": 30, "legendary": 15}
_ROUGH_FIGHTS = 20  # played to judge one roster while the search is wide
_WIDE_SEARCH = 8
_MOST_STRIKE_CHANGE = 2
_MOST_POOL = 200  # that a file may have
# The orders in which a roster may grow.
_MIXES: tuple[tuple[Rank, ...], ...] = (
    ("standard", "minion", "elite", "minion", "standard"),
    ("elite", "minion", "minion", "standard"),
    ("minion", "standard", "minion", "standard", "minion", "minion", "elite"),
)


class Care(NamedTuple):
    """How near to its aim a fight must come, and how many fights are played to judge one roster as the search narrows."""

    points_off: int
    narrow_fights: int
    close_fights: int
    last_fights: int


EXACT = Care(3, 120, 300, FIGHTS)
QUICK = Care(5, 50, 150, 300)  # for one of several fights that are built at once


class EncounterRequest(NamedTuple):
    setting: str = "generic"
    level: int | None = None
    players: int = 4
    difficulty: str = "routine"
    boss: bool = False
    band: str = ""


class RatedEncounter(NamedTuple):
    encounter: Encounter
    odds: str  # a sentence on the party's chance to win it


class _Tried(NamedTuple):
    miss: float
    encounter: Encounter


def aim_of(typed: str) -> float:
    word = typed.strip().lower().removesuffix("%")
    if word not in AIMS and not (word.isdecimal() and len(word) < 3):
        hint = did_you_mean(word, AIMS, f"Give a chance to win, such as 60%, or one of: {', '.join(AIMS)}.")
        raise refusal(f"'{typed}' is not a difficulty.", hint)
    return (AIMS.get(word) or int(word)) / 100


def build(
    catalog: Catalog, rules: Rules, random: RandomSource, characters: Sequence[Character], request: EncounterRequest
) -> RatedEncounter:
    """An encounter for these characters, or with none, for stand-ins."""
    level = request.level or level_of(characters)
    setting, aim = catalog.setting(request.setting), aim_of(request.difficulty)
    title, band = _band(catalog, rules, random, setting, level, request.band)
    roller = catalog.roller(random, setting)
    terrain = roller.roll(catalog.library.ready("d20/terrain")).text
    on_defeat = roller.roll(catalog.library.ready("d20/consequence")).text
    scene = Encounter(
        [band["boss"]] if request.boss else [],
        title,
        level,
        len(characters) or request.players,
        terrain,
        on_defeat=on_defeat,
    )
    gimmicks = shuffled(random, catalog.fitting("gimmick", setting))
    if request.boss and not band["boss"].epic and band["boss"].pool == 1 and gimmicks:
        gimmick = gimmicks[0].as_gimmick
        shields = Enemy.of(rules, level, gimmick["target"], {"count": gimmick["count"], "shield": True})
        scene = scene._replace(enemies=[*scene.enemies, shields], gimmick=gimmicks[0].name)
    encounter = tuned(rules, characters, scene, band, aim)
    return RatedEncounter(encounter, odds_sentence(estimate(rules, characters, encounter), aim))


def level_of(characters: Sequence[Character]) -> int:
    return round(mean(character.level for character in characters)) if characters else 1


def tuned(
    rules: Rules,
    characters: Sequence[Character],
    scene: Encounter,
    band: Mapping[Rank, Enemy],
    aim: float,
    care: Care = EXACT,
    first_mix: Sequence[Rank] = (),
) -> Encounter:
    """The scene with followers from the band, which need not have every rank. `first_mix` is an order for them to join in."""
    ranks = [rank for rank in RANKS if rank in band]
    mixes = [mix for mix in (first_mix, *_MIXES) if mix] if len(ranks) > 1 else [ranks]
    party = _party(characters, scene)
    ladders = [_ladder(band, len(party), mix) for mix in mixes]
    encounter = _with_followers(rules, party, scene, ladders, aim, care)
    return _with_strikes_tuned(rules, characters, encounter, aim, care)


def toughened(rules: Rules, characters: Sequence[Character], scene: Encounter, aim: float) -> Encounter:
    """The scene with nobody added. Its one kind of enemy takes more hits, and strikes harder, until it is a match.

    It takes no more hits than an epic boss would, since a longer fight is a chore.
    """
    party, (enemy,) = _party(characters, scene), scene.enemies
    hardest = _hardest_strike(party)
    ladder = [
        scene._replace(enemies=[replace(enemy, pool=pool, strike=min(enemy.strike + pool // 2, hardest))])
        for pool in range(1, max(2, rules.pool_per_player * len(party)) + 1)
    ]
    return _with_strikes_tuned(rules, characters, _nearest(rules, party, ladder, aim, QUICK).encounter, aim, QUICK)


def resized(rules: Rules, characters: Sequence[Character], encounter: Encounter) -> Encounter:
    """The same kinds of enemy, more or fewer, so that these characters win as often as those whom it was made for."""
    aim = min(estimate(rules, (), encounter, QUICK.last_fights).win_chance, AIMS["easy"] / 100)
    scene = encounter._replace(level=level_of(characters), players=len(characters))
    party, levels = _party(characters, scene), scene.level - encounter.level
    ladder: list[Encounter] = []
    for tenths in range(1, 41):
        enemies = [_scaled(enemy, tenths / 10, levels) for enemy in encounter.enemies]
        enemies = [replace(enemy, strike=min(enemy.strike, _hardest_strike(party))) for enemy in enemies]
        if not any(enemy.count and not enemy.shield for enemy in enemies):
            enemies = [replace(enemy, count=enemy.count or 1) for enemy in enemies]
        rung = scene._replace(enemies=[enemy for enemy in enemies if enemy.count])
        if rung not in ladder and sum(enemy.count for enemy in enemies) <= MAX_ENEMIES:
            ladder.append(rung)
    nearest = _nearest(rules, party, ladder, aim, QUICK).encounter
    return _with_strikes_tuned(rules, characters, nearest, aim, QUICK)


def _scaled(enemy: Enemy, factor: float, levels: int) -> Enemy:
    """So many levels higher. One who takes several hits takes more or fewer, and of any other there are more or fewer."""
    defense, strike, initiative = (max(0, each + levels) for each in (enemy.defense, enemy.strike, enemy.initiative))
    enemy = replace(enemy, defense=defense, strike=strike, initiative=initiative)
    if enemy.pool > 1:
        return replace(enemy, pool=max(1, min(round(enemy.pool * factor), _MOST_POOL)))
    if enemy.rank == "boss" or enemy.epic or enemy.shield:
        return enemy
    return replace(enemy, count=round(enemy.count * factor))


def _party(characters: Sequence[Character], scene: Encounter) -> Sequence[Fighter]:
    party = party_for(characters, scene.level, scene.players)
    if len(party) > MAX_PARTY:
        raise refusal(f"That is over the limit of {MAX_PARTY} players.", "Split the party.")
    return party


def _hardest_strike(party: Sequence[Fighter]) -> int:
    """The weakest of the party can still turn it aside, on a 19 or a 20."""
    return SIDES - 1 + min(fighter.defense for fighter in party)


def _with_strikes_tuned(
    rules: Rules, characters: Sequence[Character], encounter: Encounter, aim: float, care: Care
) -> Encounter:
    """Where one more enemy or hit is too big a step, some strike a little harder or softer."""
    tried = [(estimate(rules, characters, encounter, care.last_fights), encounter)]
    change = 1 if tried[0][0].win_chance > aim else -1
    acting = [index for index, enemy in enumerate(encounter.enemies) if not enemy.shield]
    for index in acting[::-1] * _MOST_STRIKE_CHANGE:
        odds = tried[-1][0]
        if _is_near(odds, aim, care) or (odds.win_chance - aim) * change < 0:
            break
        enemies = list(encounter.enemies)
        if change > 0 and enemies[index].strike >= _hardest_strike(_party(characters, encounter)):
            continue
        enemies[index] = replace(enemies[index], strike=max(0, enemies[index].strike + change))
        encounter = encounter._replace(enemies=enemies)
        tried.append((estimate(rules, characters, encounter, care.last_fights), encounter))
    return min(tried, key=lambda attempt: abs(attempt[0].win_chance - aim))[1]


def _is_near(odds: Estimate, aim: float, care: Care = EXACT) -> bool:
    return abs(round(100 * odds.win_chance) - round(100 * aim)) <= care.points_off


def bands(catalog: Catalog, setting: str) -> dict[str, str]:
    """By each band of a setting: its name and level."""
    found = sorted(
        (row.as_enemy.get("level", 0), row.as_enemy.get("band", "")) for row in catalog.fitting("enemy", setting)
    )
    return {band: f"{band} (level {level})" if level else band for level, band in found if band}


def odds_sentence(odds: Estimate, aim: float | None) -> str:
    if aim is not None and not _is_near(odds, aim):
        return f"{odds} That is the nearest that these enemies come to {aim:.0%}."
    return str(odds)


def _band(
    catalog: Catalog, rules: Rules, random: RandomSource, setting: str, level: int, wanted: str
) -> tuple[str, dict[Rank, Enemy]]:
    """A band's name, and one enemy of each rank, from that band where it can be. Enemies of no band may join any."""

    def of_level(own_first: bool) -> list[CatalogRow]:
        return [
            row for row in catalog.fitting("enemy", setting, own_first) if row.as_enemy.get("level", level) == level
        ]

    rows = of_level(own_first=True) or of_level(own_first=False)
    if wanted:
        rows = _members(catalog, setting, wanted)
    if not rows:
        raise refusal(f"There is no level {level} enemy for '{setting}'.", "Add some to a table of 'kind: enemy'.")
    rows = shuffled(random, rows, lambda row: row.weight)
    title = next((row.as_enemy["band"] for row in rows if row.as_enemy.get("band")), rows[0].name)

    def nearest(rank: Rank) -> Enemy:
        def distance(row: CatalogRow) -> tuple[int, bool]:
            ranks_apart = abs(RANKS.index(row.as_enemy.get("rank", "standard")) - RANKS.index(rank))
            return ranks_apart, row.as_enemy.get("band", title) != title

        row = min(rows, key=distance)
        return Enemy.of(rules, level, row.name, row.as_enemy | {"level": level}, row.pack)

    return title, {rank: nearest(rank) for rank in RANKS}


def _members(catalog: Catalog, setting: str, band: str) -> list[CatalogRow]:
    rows = [row for row in catalog.rows("enemy") if rating_key(band) == rating_key(row.as_enemy.get("band", ""))]
    if not rows:
        listed = bands(catalog, setting)
        raise refusal(
            f"There is no band called '{band}'.",
            did_you_mean(band, listed, f"Choose from: {', '.join(listed.values())}."),
        )
    return rows


def _with_followers(
    rules: Rules,
    party: Sequence[Fighter],
    scene: Encounter,
    ladders: Sequence[list[list[Enemy]]],
    aim: float,
    care: Care,
) -> Encounter:
    """The scene with the followers that bring it nearest to the aim."""
    tried = []
    for ladder in ladders:  # one more enemy can be a big step, so another mix may come nearer
        rosters = [[*scene.enemies, *followers] for followers in ladder]
        tried.append(
            _nearest(rules, party, [scene._replace(enemies=roster) for roster in rosters if roster], aim, care)
        )
        if tried[-1].miss <= care.points_off / 100:
            break
    return min(tried, key=lambda attempt: attempt.miss).encounter


def _ladder(band: Mapping[Rank, Enemy], players: int, mix: Sequence[Rank]) -> list[list[Enemy]]:
    """Ever harder rosters, in small steps: each newcomer arrives at the lowest rank and is promoted a rank at a time."""
    roster: list[Rank] = []
    rungs: list[list[Enemy]] = [[]]
    for final_rank in islice(cycle(rank for rank in mix if rank in band), 3 * players + 6):
        for rank in (rank for rank in RANKS[: RANKS.index(final_rank) + 1] if rank in band):
            counts = Counter(band[member] for member in sorted([*roster, rank], key=RANKS.index, reverse=True))
            rungs.append([replace(enemy, count=count) for enemy, count in counts.items()])
        roster.append(final_rank)
    return rungs


def _nearest(rules: Rules, party: Sequence[Fighter], ladder: Sequence[Encounter], aim: float, care: Care) -> _Tried:
    """The rung nearest to the aim, by a quick bisection and then a closer look at the rungs on either side."""
    low, high = 0, len(ladder) - 1
    while high - low > 1:
        middle = (low + high) // 2
        fights = _ROUGH_FIGHTS if high - low > _WIDE_SEARCH else care.narrow_fights
        if win_chance(rules, party, ladder[middle], fights, "search") > aim:
            low = middle
        else:
            high = middle
    chances = {rung: win_chance(rules, party, ladder[rung], care.close_fights, "closer") for rung in (low, high)}
    while True:  # step along, if the bisection was unlucky
        if chances[low] < aim and low > 0:
            low, high, unseen = low - 1, low, low - 1
        elif chances[high] > aim and high < len(ladder) - 1:
            low, high, unseen = high, high + 1, high + 1
        else:
            break
        if unseen in chances:
            break
        chances[unseen] = win_chance(rules, party, ladder[unseen], care.close_fights, "closer")
    miss, rung = min((abs(chance - aim), rung) for rung, chance in chances.items())
    return _Tried(miss, ladder[rung])
