"""Limits, and the bad days that a computer can have."""

import os
import subprocess
import sys
from pathlib import Path

import fuzzing
import pytest

ROLLBOOK = [sys.executable, "-m", "rollbook"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def run(*args, env=None, **options):
    return subprocess.run([*ROLLBOOK, *args], capture_output=True, env=os.environ | (env or {}), **options)


def fanning(levels):
    return "\n".join([f"t{n or ''}: ['<t{n + 1}><t{n + 1}>']" for n in range(levels)] + [f"t{levels}: ['']"])


@pytest.mark.parametrize(
    ("under", "over", "limit"),
    [
        ("1000d6", "1001d6", "1,000 dice"),
        ("d1000000", "d1000001", "1,000,000 sides"),
        ("(" * 50 + "1" + ")" * 50, "(" * 5000 + "1" + ")" * 5000, "50 brackets"),
        ("<a|" * 50 + ">" * 50, "<a|" * 51 + ">" * 51, "50 deep"),
        ("<1d1>" + "x" * 99_999, "<1d1>" + "x" * 100_000, "100,000 characters"),
    ],
    ids=range(5),
)
def test_limits_on_what_is_typed(cli, under, over, limit):
    assert len(cli.texts(under)) == 1
    assert f"limit of {limit}" in cli.refused("roll", over)


@pytest.mark.parametrize(
    ("tables", "limit"),
    [
        (fanning(60), "10,000 draws"),
        ("t: ['<let a be x>" + "<let a be <a><a>>" * 60 + "']", "100,000 characters"),
        ("\n".join(f"t{n or ''}: [<t{n + 1}>]" for n in range(200)) + "\nt200: [x]", "150 tables deep"),
        ("t: ['" + "<let a be <1000d6>>" * 1000 + "']", "1,000,000 tags"),
        ("t: " + "[" * 99, "50 levels"),
        ("t0: &t0 [x]\n" + "\n".join(f"t{n}: &t{n} [*t{n - 1}, *t{n - 1}]" for n in range(1, 40)), "1,000,000 values"),
        ("t: [" + "x" * 11_000_000 + "]", "10 MB"),
        ("t: {die: 900d900, rows: [a]}", "what can be worked out"),
    ],
    ids=range(8),
)
def test_limits_on_packs(cli, pack, tables, limit):
    pack(tables)
    assert f"limit of {limit}" in cli.refused("roll", "t")


def test_just_under_the_limit_on_draws(cli, pack):
    pack(fanning(12))
    assert cli.texts("t") == [""]


@pytest.mark.parametrize(
    "words", ["roll d6 -n 1000001", "print cards totem -n 5001", "print sheet ripple -n 201", "odds 1000d1000"]
)
def test_limits_on_counts(cli, words):
    assert "limit of" in cli.refused(*words.split())


def test_control_characters_never_reach_the_terminal(cli, pack):
    pack('t: {title: "\\e]0;x\\a", rows: ["a\\e[2Jb\\rc\\u202ed"]}\nu: ["<\\e[2J>"]\nv: [a\x1bb]')
    said = [
        cli("roll", "t", "--why"),
        cli("show", "t"),
        cli("list"),
        cli("odds", "t"),
        cli("export", "t", "--to", "csv"),
        cli("export", "t", "--to", "json"),
        cli("check", code=1),
    ]
    assert "a\ufffd[2Jb" in said[0].stdout
    assert "control character (U+001B)" in said[-1].stdout
    assert not set("".join(each.output for each in said)) & set("\x1b\a\r\u202e")


def test_redirected_output_is_utf_8_whatever_the_code_page(pack):
    pack("t: [龍 café]")
    plain = {"PYTHONIOENCODING": "cp1252", "NO_COLOR": "1"}
    assert run("roll", "t", env=plain).stdout.strip() == "龍 café".encode()
    assert rb"\u9f8d caf\u00e9" in run("roll", "t", "--json", env=plain).stdout


def test_paths_with_spaces_and_accents(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("ROLLBOOK_HOME", str(tmp_path / "Zoë's jeux #1?"))
    cli("new", "pack", "-o", "mes tables/été 2.yaml")
    assert len(cli.texts("été-2/stranger", "--pack", "mes tables/été 2.yaml")) == 1
    cli("ripple", "start", "A", "B")
    assert (tmp_path / "Zoë's jeux #1?/games.sqlite3").exists()


def test_a_home_that_cannot_be_written(cli, monkeypatch, write):
    monkeypatch.setenv("ROLLBOOK_HOME", write("a-file", "") + "/home")
    assert "Cannot use the saved games" in cli.refused("ripple", "start", "A", "B")
    assert "Cannot write" in cli.refused("new", "pack")


@posix
def test_a_full_disk_loses_nothing(cli, write):
    import resource

    before = cli.json("ripple", "start", "A", "B")["revision"]
    mine = write("mine.yaml", "# precious")
    for args in (["ripple", "end"], ["new", "pack", "-o", mine, "--force"]):
        result = run(*args, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        assert (result.returncode, result.stdout, b"Nothing was changed" in result.stderr) == (1, b"", True)
    assert (cli.json("ripple", "status")["revision"], Path(mine).read_text()) == (before, "# precious")
    assert sorted(os.listdir()) == ["home", mine]


def test_ctrl_c_in_the_middle_of_a_write(cli, write, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    mine = write("mine.yaml", "# precious")
    monkeypatch.setattr(os, "fsync", interrupt)
    assert "Aborted" in cli.refused("new", "pack", "-o", mine, "--force")
    assert (Path(mine).read_text(), sorted(os.listdir())) == ("# precious", ["home", mine])


@posix
def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*ROLLBOOK, "roll", "totem", "-n", "1000000"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as rolling:
        assert rolling.stdout.readline()
        rolling.stdout.close()
        assert (rolling.stderr.read(), rolling.wait()) == (b"", 0)


@pytest.mark.parametrize("path", sorted((Path(__file__).parents[1] / "findings").iterdir()), ids=lambda path: path.name)
def test_what_fuzzing_found(path):
    """The name ends in what the input should give: a result, or a named problem."""
    assert fuzzing.attempt(path.name.split("-")[0], path.read_bytes()) == path.name.endswith("-result")
