"""Running tests in a scratch copy of the project, each time in a forked process that has yet to import Rollbook."""

import hashlib
import importlib.util
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import coverage
import pytest

_DATA_FOLDERS = ("content", "docs", "generators", "schemas", "templates")
_NOT_COPIED = (".git", ".venv", ".scratch", ".hypothesis", ".*_cache", "__pycache__", "*.egg-info", "build", "dist")
_SLOW_TO_IMPORT = (
    "click.testing",
    "flask.testing",
    "hypothesis.strategies",
    "jsonschema",
    "PIL.Image",
    "pypdf",
    "yaml",
)
_MOST_BYTES = 4 * 1024**3


class Test(NamedTuple):
    id: str
    seconds: float
    lines: dict[str, list[int]]  # that it runs, by file


class Copy:
    """The project, laid out as it is when installed. Faulty code finds its home and temporary folders here too."""

    def __init__(self, project: Path, scratch: Path) -> None:
        self.root, self._scratch = scratch / "project", scratch
        shutil.copytree(project, self.root, ignore=shutil.ignore_patterns(*_NOT_COPIED))
        for name in _DATA_FOLDERS:
            shutil.copytree(project / name, self.root / "src/rollbook" / name, ignore=shutil.ignore_patterns("make.py"))
        for name in ("HOME", "XDG_DATA_HOME", "ROLLBOOK_HOME", "TMPDIR"):
            os.environ[name] = str(scratch / "temporary")
        tempfile.tempdir = None
        os.environ["PYTHONPATH"] = str(self.root / "src")
        sys.path.insert(0, str(self.root / "src"))
        sys.dont_write_bytecode = False
        for name in _SLOW_TO_IMPORT:
            importlib.import_module(name)
        warm = {"ROLLBOOK_HOME": str(scratch / "warm")}
        subprocess.run(
            [sys.executable, "-m", "rollbook", "list"], env=os.environ | warm, check=True, capture_output=True
        )
        os.environ["ROLLBOOK_WARM_CACHE"] = str(scratch / "warm/cache")

    def write(self, path: str, code: str) -> None:
        (self.root / path).write_text(code, "utf-8")
        Path(importlib.util.cache_from_source(str(self.root / path))).unlink(missing_ok=True)

    def tests(self, sources: Sequence[str], cache: Path) -> list[Test]:
        """What each test runs of the sources. A file of tests is traced again only if it, or what it rests on, changed."""
        files = [path for path in sorted(self.root.rglob("*")) if path.is_file() and path.suffix != ".pyc"]
        test_files = [path for path in files if path.match("test_*.py")]
        rested_on = [
            path for path in files if path not in test_files and not path.is_relative_to(self.root / "benchmarks")
        ]
        stamp = hashlib.sha256(repr(sources).encode() + b"".join(map(Path.read_bytes, rested_on))).digest()
        kept = {
            str(path.relative_to(self.root)): cache / hashlib.sha256(stamp + path.read_bytes()).hexdigest()
            for path in test_files
        }
        if new := [name for name in kept if not kept[name].exists()]:
            print(f"Tracing {len(new)} files of tests.", flush=True)
            cache.mkdir(parents=True, exist_ok=True)
            tracer = _Tracer(self.root, sources)
            if self._forked(lambda: tracer.run({name: kept[name] for name in new})):
                sys.exit(f"{self.output()}\nThe tests must pass before faults are put in.")
        return [Test(*test) for path in kept.values() for test in json.loads(path.read_bytes())]

    def run_to_a_failure(self, tests: Sequence[Test]) -> Sequence[Test]:
        """The tests as far as the first that fails or takes far too long; none if all pass."""
        files = dict.fromkeys(test.id.partition("::")[0] for test in tests)
        (latest := self._scratch / "latest").write_text(tests[0].id, "utf-8")
        if not self._forked(lambda: _pytest(["-x", "--assert=plain", "--tb=line", *files], _InOrder(tests, latest))):
            return []
        return tests[: [test.id for test in tests].index(latest.read_text("utf-8")) + 1]

    def output(self) -> str:
        return (self._scratch / "output").read_text("utf-8", errors="replace")

    def _forked(self, work: Callable[[], int]) -> int:
        (self._scratch / "temporary").mkdir(exist_ok=True)
        if child := os.fork():
            status = os.waitpid(child, 0)[1]
            shutil.rmtree(self._scratch / "temporary", ignore_errors=True)
            return status
        try:
            os.chdir(self.root)
            output = os.open(self._scratch / "output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            os.dup2(output, 1)
            os.dup2(output, 2)
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
            status = work()
            sys.stdout.flush()
            os._exit(status)
        except BaseException:
            traceback.print_exc()
            os._exit(1)


def _pytest(arguments: Sequence[str], plugin: object) -> int:
    quiet = ["-q", "-p", "no:cacheprovider", "-p", "no:xdist", "-W", "ignore::pytest.PytestAssertRewriteWarning"]
    return pytest.main([*quiet, "-m", "not site", *arguments], plugins=[plugin])


class _Tracer:
    """A pytest plugin that notes the lines of each test. It drops those that need a browser, Pango or Node."""

    def __init__(self, root: Path, sources: Sequence[str]) -> None:
        self._root = root
        self._coverage = coverage.Coverage(data_file=None, config_file=False, include=[str(root / s) for s in sources])
        self._seconds: dict[str, float] = {}
        self._failed_files: set[str] = set()

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if "require" not in item.fixturenames]

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._failed_files.add(report.nodeid.partition("::")[0])

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self._coverage.switch_context(item.nodeid)
        start = time.process_time() + sum(os.times()[2:4])  # with that of its child processes
        result = yield
        self._seconds[item.nodeid] = time.process_time() + sum(os.times()[2:4]) - start
        return result

    def run(self, notes_by_file: dict[str, Path]) -> int:
        with self._coverage.collect():
            status = _pytest(list(notes_by_file), self)
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED, pytest.ExitCode.TESTS_FAILED):
            return status
        tests = {name: Test(name, seconds, {}) for name, seconds in self._seconds.items()}
        data = self._coverage.get_data()
        for path in data.measured_files():
            source = str(Path(path).relative_to(self._root))
            for line, names in data.contexts_by_lineno(path).items():
                for name in filter(None, names):
                    tests[name].lines.setdefault(source, []).append(line)
        for file, notes in notes_by_file.items():
            if file not in self._failed_files:
                notes.write_text(json.dumps([test for test in tests.values() if test.id.startswith(f"{file}::")]))
        return 1 if self._failed_files else 0


class _InOrder:
    """A pytest plugin that runs only these tests, notes which is the latest, and ends the process if one spins or hangs."""

    def __init__(self, tests: Sequence[Test], latest: Path) -> None:
        self._seconds = {test.id: test.seconds for test in tests}
        self._latest = latest

    def pytest_collection(self):
        self._allow(30)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        by_id = {item.nodeid: item for item in items}
        items[:] = [by_id[name] for name in self._seconds if name in by_id]

    def pytest_runtest_logstart(self, nodeid):
        self._latest.write_text(nodeid, "utf-8")
        self._allow(10 + 5 * self._seconds[nodeid])

    def _allow(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)  # of processor time, so a busy computer makes no difference
        signal.setitimer(signal.ITIMER_REAL, 10 * seconds)
