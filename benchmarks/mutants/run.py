"""Puts a seeded sample of one-line faults in the code, one at a time, and counts those that the tests catch."""

import argparse
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from faults import Mutant, mutants_of
from trials import Copy, Test

PROJECT = Path(__file__).resolve().parents[2]
AREAS = {
    "rules": (
        "games/ripple/rules.py",
        "games/ripple/referee.py",
        "games/d20/rules/*.py",
        "games/d20/referee/fights.py",
        "games/d20/referee/party.py",
        "games/d20/referee/reseating.py",
        "games/d20/referee/targeting.py",
    ),
    "roller": ("rolling/*.py",),
    "files": ("user_files/*.py", "disk.py", "services/backup.py", "services/archives.py", "services/links.py"),
    "guard": ("web/guard.py", "web/keys.py", "web/rations.py"),
}
BOUND = 0.9
_SECONDS_A_MUTANT = 20  # as traced. One that only slower tests would catch counts as a survivor
_BLUNT_OPERATORS = ("argument.removal", "assignment", "lambda")


class Outcome(NamedTuple):
    mutant: Mutant
    is_caught: bool


def sources_in(area: str) -> list[str]:
    sources = []
    for pattern in AREAS[area]:
        paths = sorted(PROJECT.glob(f"src/rollbook/{pattern}"))
        if not paths:
            sys.exit(f"No file matches {pattern}.")
        sources += [str(path.relative_to(PROJECT)) for path in paths]
    return sources


def tests_for(mutant: Mutant, tests: Sequence[Test]) -> list[Test]:
    """The quickest of those that meet it."""
    chosen, seconds = [], 0.0
    for test in sorted(tests, key=lambda test: test.seconds):
        lines = test.lines.get(mutant.path, [])
        if any(mutant.lines is None or line in mutant.lines for line in lines):
            seconds += test.seconds
            if chosen and seconds > _SECONDS_A_MUTANT:
                break
            chosen.append(test)
    return chosen


def is_caught(copy: Copy, mutant: Mutant, tests: Sequence[Test]) -> bool:
    # Most faults fail one of the first few tests, and finding only those is quicker.
    for batch in filter(None, (tests[:8], tests[8:])):
        copy.write(mutant.path, mutant.code())
        failing = copy.run_to_a_failure(batch)
        copy.write(mutant.path, mutant.module.code)
        if failing:
            if copy.run_to_a_failure(failing):
                sys.exit(f"{copy.output()}\nIn this order, the tests fail even with no fault.")
            return True
    return False


def try_each(copy: Copy, sample: Sequence[Mutant], tests: Sequence[Test]) -> list[Outcome]:
    """Prints each survivor."""
    outcomes = []
    for mutant in sample:
        chosen = tests_for(mutant, tests)
        outcomes.append(Outcome(mutant, is_caught(copy, mutant, chosen)))
        if not outcomes[-1].is_caught:
            print(f"Survived {len(chosen)} tests: {mutant.diff()}\n", flush=True)
    return outcomes


def tally(outcomes: Sequence[Outcome]) -> str:
    return f"{sum(outcome.is_caught for outcome in outcomes)}/{len(outcomes)} caught"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", required=True)
    parser.add_argument("--size", type=int, required=True, help="shared equally between the areas")
    parser.add_argument("--area", choices=AREAS, action="append")
    options = parser.parse_args()
    areas = options.area or list(AREAS)
    if options.size < len(areas):
        parser.error("--size must give each area a mutant")

    lines, outcomes = [], []
    with tempfile.TemporaryDirectory(prefix="mutants-") as scratch:
        copy = Copy(PROJECT, Path(scratch).resolve())
        tests = copy.tests([path for area in AREAS for path in sources_in(area)], PROJECT / ".scratch/mutants")
        for area in areas:
            mutants = [mutant for path in sources_in(area) for mutant in mutants_of(copy.root, path)]
            size = min(len(mutants), options.size // len(areas))
            found = try_each(copy, random.Random(f"{options.seed} {area}").sample(mutants, size), tests)
            lines.append(f"{area}: {tally(found)}, sampled from {len(mutants):,}")
            outcomes += found
    subtle = [outcome for outcome in outcomes if outcome.mutant.operator not in _BLUNT_OPERATORS]
    lines.append(f"Without those that only drop a value or make it None: {tally(subtle)}")
    print(*lines, f"All, with seed {options.seed}: {tally(outcomes)}", sep="\n")
    if sum(outcome.is_caught for outcome in outcomes) < BOUND * len(outcomes):
        sys.exit(f"That is under the bound of {BOUND:.0%}.")


if __name__ == "__main__":
    main()
