"""Keeping a town while things go wrong. Each case gives whether it was all or nothing, and what happened."""

import json
import random
import resource
import subprocess
import time
from collections import Counter

from measure import ROLLBOOK
from towns import NOTES_IN_A_TOWN, home_with

KEEP = [ROLLBOOK, "roll", "vale/town", "--keep"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}


def settled(home):
    """Every file in the notebook's folder, once a command has read it."""
    listed = json.loads(subprocess.check_output([ROLLBOOK, "notebook", "list", "--json"]))
    files = {path.name: path.read_bytes() for path in (home / "notebooks/campaign").iterdir()}
    if len(listed) != len(files):
        files["not all are notes"] = b""
    return files


def towns_added(before, after):
    """None unless the earlier notes are as they were, and the rest are whole towns."""
    towns, strays = divmod(len(after) - len(before), NOTES_IN_A_TOWN)
    are_whole = all(data.endswith(b"## Notes\n") for data in after.values())
    return towns if not strays and are_whole and before.items() <= after.items() else None


def killed():
    """Nearly all of a command's time is spent before it writes, so each kill is timed from when it begins to."""
    home, chance, outcomes = home_with(NOTES_IN_A_TOWN, "killed"), random.Random(1), Counter()
    pending, before = home / "notebook-changes/campaign/pending.json", settled(home)
    for _ in range(40):
        with subprocess.Popen(KEEP, **QUIET) as child:
            while child.poll() is None and not pending.exists():
                pass
            time.sleep(10 ** chance.uniform(-4, -1))
            child.kill()
        was_cut_short, after = pending.exists(), settled(home)
        outcomes[towns_added(before, after), was_cut_short] += 1
        before = after
    is_good = set(outcomes) <= {(0, True), (1, False)} and outcomes[0, True] > 0
    return is_good, f"{outcomes[0, True]} taken back, {outcomes[1, False]} kept whole, of {outcomes.total()}"


def on_a_full_disk():
    """No file can grow past a size, which doubles until the town fits."""
    home, outcomes = home_with(NOTES_IN_A_TOWN, "full"), []
    before = settled(home)
    for size in (2**power for power in range(6, 18)):
        done = subprocess.run(
            KEEP, **QUIET, preexec_fn=lambda size=size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        )
        after = settled(home)
        outcomes.append((done.returncode, towns_added(before, after), b"Nothing was changed" in done.stderr))
        before = after
    refused, kept = (1, 0, True), (0, 1, False)
    return set(outcomes) == {refused, kept}, f"{outcomes.count(refused)} refused, {outcomes.count(kept)} kept whole"


def by_two_writers():
    home, rounds = home_with(NOTES_IN_A_TOWN, "shared"), 10
    before, codes = settled(home), []
    for _ in range(rounds):
        with subprocess.Popen(KEEP, **QUIET) as one, subprocess.Popen(KEEP, **QUIET) as other:
            codes += [one.wait(), other.wait()]
    towns = towns_added(before, settled(home))
    return towns == 2 * rounds and not any(codes), f"{towns} kept whole, of {2 * rounds}"


CASES = {"a town, killed": killed, "a town, on a full disk": on_a_full_disk, "a town, by two writers": by_two_writers}
