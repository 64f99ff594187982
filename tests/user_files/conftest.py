import pytest

from rollbook.library import finder


@pytest.fixture
def move_house(home, monkeypatch):
    def move_house():
        monkeypatch.setenv("ROLLBOOK_HOME", str(fresh := home.with_name("fresh")))
        fresh.mkdir()
        (fresh / "cache").symlink_to(home / "cache")
        return fresh

    return move_house


@pytest.fixture(autouse=True)
def no_guests(monkeypatch, tmp_path):
    """A site's packs and an open link's belong to the process, so each test has its own."""
    monkeypatch.setattr(finder, "guests", {})
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
