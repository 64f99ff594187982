import os
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from rollbook import disk

HEAVY = {"yaml", "jsonschema", "jinja2", "weasyprint", "inflex", "charset_normalizer", "flask", "sqlite3", "hashlib"}


@pytest.mark.parametrize("what", ["encounter", "traveler", "2d6", "stranger"])
def test_a_warm_roll_imports_nothing_heavy(cli, what):
    cli("new", "pack")
    cli("list")
    command = [sys.executable, "-X", "importtime", "-m", "rollbook", "roll", what]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not HEAVY & imported


def test_an_edit_takes_effect_even_with_the_same_size_and_time(cli, pack):
    path = pack("t: [aaa]")
    before = os.stat(path)
    assert cli.texts("t") == ["aaa"]
    pack("t: [bbb]")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cli.texts("t") == ["bbb"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"aaa", b"bbb")]
)
def test_a_damaged_cache_changes_nothing(cli, pack, home, damage):
    built_in = set((home / "cache").iterdir())
    pack("t: [aaa]")
    cli.texts("t")
    (file,) = set((home / "cache").iterdir()) - built_in - {home / "cache" / "rolls"}
    file.write_bytes(damage(file.read_bytes()))
    assert cli.texts("t") == ["aaa"]


def test_an_unwritable_home_changes_nothing(cli, monkeypatch, write):
    expected = cli.texts("totem", "--seed", 1)
    monkeypatch.setenv("ROLLBOOK_HOME", write("a-file", "") + "/home")
    assert cli.texts("totem", "--seed", 1) == expected


def test_home_is_the_platforms_data_folder(monkeypatch):
    monkeypatch.delenv("ROLLBOOK_HOME")
    assert Path(disk.home()) == platformdirs.user_data_path("rollbook", appauthor=False)


def test_a_warm_roll_reads_no_built_in_file(cli, monkeypatch):
    expected = cli.texts("encounter", "--seed", 1)
    monkeypatch.setattr(disk, "read_bytes", lambda path: pytest.fail(f"{path} was read"))
    assert cli.texts("encounter", "--seed", 1) == expected


def test_a_damaged_list_of_built_in_names_changes_nothing(cli, home):
    listed = home / "cache" / "shipped"
    listed.write_bytes(listed.read_bytes().replace(b'"totem"', b'"totes"'))
    assert len(cli.json("show", "totem")["rows"]) == 216


def test_a_damaged_cache_of_templates_changes_nothing(tmp_path):
    from jinja2 import DictLoader, Environment

    from rollbook.printing.template_cache import TemplateCache

    def rendered():
        cache = TemplateCache(str(tmp_path / "templates"), __file__)
        return Environment(loader=DictLoader({"a": "{{ 1 + 1 }}"}), bytecode_cache=cache).get_template("a").render()

    rendered()
    (file,) = (tmp_path / "templates").iterdir()
    file.write_bytes(file.read_bytes()[:30])
    assert rendered() == "2"
