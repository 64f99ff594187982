"""The two things that a site needs and an installation lacks. Each is fetched once, and must match its pinned checksum."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

from rollbook import disk
from rollbook.errors import clip, refusal

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_RPDS = "2026.12.2"  # jsonschema's one compiled dependency
_RPDS_SHA256 = "6fc6708368acfc35278c267228c1276ad9de9e00dcc4900771984c2a4bf6f7fd"
_LONGEST_WAIT = 600


def cache(*parts: str) -> Path:
    return Path(disk.home("cache", "site", *parts))


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise refusal(
            f"Publishing needs Node.js, and there is no '{name}' here.",
            "Install Node.js 20 or later, with npm, and try again.",
        )
    return found


def pyodide(on_step: Callable[[str], None]) -> Path:
    """npm's package, as a .tgz file."""
    return _fetched(
        f"pyodide-{PYODIDE}.tgz",
        _PYODIDE_SHA256,
        lambda: [program("npm"), "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"],
        on_step,
    )


def rpds(on_step: Callable[[str], None]) -> Path:
    def command() -> list[str]:
        from importlib.util import find_spec

        pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip3") or "pip"]
        target = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:"]
        return [*pip, "download", "--no-deps", *target, f"rpds-py=={_RPDS}"]

    return _fetched(f"rpds-{_RPDS}.whl", _RPDS_SHA256, command, on_step)


def _fetched(name: str, checksum: str, command: Callable[[], Sequence[str]], on_step: Callable[[str], None]) -> Path:
    path = cache(name)
    if path.is_file() and sha256(path.read_bytes()).hexdigest() == checksum:
        return path
    arguments = command()
    on_step(f"Fetching {name}. This is needed only once.")
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                arguments, cwd=folder, capture_output=True, text=True, check=False, timeout=_LONGEST_WAIT
            )
            failure = (
                (done.stderr.strip() or "it gave no file") if done.returncode or not any(Path(folder).iterdir()) else ""
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            failure = str(error)
        if failure:
            hint = f"Publishing needs npm, pip and the network the first time. The cause: {clip(failure, 300)}"
            raise refusal(f"Rollbook could not fetch {name}.", hint)
        data = next(Path(folder).iterdir()).read_bytes()
    if sha256(data).hexdigest() != checksum:
        raise refusal(
            f"The {name} that arrived is not the one that Rollbook expects, so it was not used.",
            "Check your package mirror.",
        )
    disk.save(str(path), data, overwrite=True)
    return path
