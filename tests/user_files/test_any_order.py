"""Whatever is done to the user's packs, in whatever order, nothing is lost or merged, and nothing else rolls otherwise."""

import json
import os
import random
import re
from pathlib import Path

import pytest

from rollbook import api
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.character_file import read_character
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.user_files import deleted, installed, saving

NAMES = ["mine", "my-tables", "Session 3; the docks", "ripple"]
SEEDS = range(int(os.environ.get("EXAMPLES", 4)))


class Table:
    """A user at work. Each version of a pack has a mark of its own, such as v7, in every row."""

    def __init__(self, seed, home, cli, monkeypatch):
        self.random, self.home, self.cli, self.monkeypatch = random.Random(seed), home, cli, monkeypatch
        self.marks, self.backups, self.characters = [], [], []

    def pack_files(self, name):
        self.marks.append(mark := f"v{len(self.marks)}")
        own_id = finder.name_of_entry(name, is_folder=True)
        tables = [f"hat: [{mark} fez, {mark} cap]", f"own-{mark}: [<{own_id}/hat> <hat>]"]
        if self.random.random() < 0.5:
            tables.append(f"more: {{extends: ripple/scene, rows: [{mark} scene]}}")
        if self.random.random() < 0.5:
            tables.append(f"knack: {{kind: ability, rows: [{{text: Zap, effect: {mark} zap, cost: 1}}]}}")
        if self.random.random() < 0.5:
            return {f"{name}.yaml": "tables:\n  " + "\n  ".join(tables)}
        return {f"{name}/{number}.yaml": f"tables:\n  {table}" for number, table in enumerate(tables)}

    def elsewhere(self):
        folder = self.home.parent / f"elsewhere-{len(self.marks)}" / "packs"
        for path, text in self.pack_files(self.random.choice(NAMES)).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        return next(folder.iterdir())

    def a_pack(self):
        return self.random.choice([pack for pack in api.packs() if not pack.name.startswith("user")] or [None])

    def add(self):
        api.add_pack(self.elsewhere())

    def keep_a_link(self):
        theirs = self.elsewhere()
        with self.monkeypatch.context() as patch:
            patch.setenv("ROLLBOOK_HOME", str(theirs.parent.parent))
            (theirs.parent.parent / "cache").symlink_to(self.home / "cache")
            link = api.link(api.packs()[0].name, site="https://site.example/")
        name = api.add_pack(link)
        assert api.add_pack(link) == name

    def import_(self):
        self.marks.append(mark := f"v{len(self.marks)}")
        Path(f"hat-{mark}.txt").write_text(f"d2 Hat\n1 {mark} fez\n2 {mark} cap")
        self.cli("import", f"hat-{mark}.txt")

    def use(self):
        """Write a pack and a character that lean on whichever packs have a hat and a Zap."""
        if pack := self.random.choice([pack for pack in api.packs() if pack.on and "user" not in pack.name] or [None]):
            saving.save_new("user", f"tables:\n  wears-{len(self.marks)}: [<hat> and <{pack.name}/hat>]")
        if Catalog(Library()).get("ability", "Zap"):
            text = f"character: {{name: Tam {len(self.marks)}, abilities: [Zap]}}"
            self.characters.append(saving.save_new("tam", text, "characters"))

    def back_up(self):
        self.backups.append(api.backup())
        assert api.restore(self.backups[-1]) == ["Everything in it is here already."]

    def restore(self):
        if self.backups:
            api.restore(backup := self.random.choice(self.backups))
            assert api.restore(backup) == ["Everything in it is here already."]

    def rename(self):
        if pack := self.a_pack():
            api.rename_pack(pack.name, f"renamed {self.random.randrange(10**6)}")

    def replace(self):
        if pack := self.a_pack():
            text = f"tables:\n  hat: [v{len(self.marks)} fez]"
            self.marks.append(f"v{len(self.marks)}")
            saving.save_at(str(self.home / "packs" / f"{pack.name}.yaml"), text, replace=True)

    def delete(self):
        if pack := self.a_pack():
            api.delete_pack(pack.name)

    def bring_back(self):
        if found := deleted.listing():
            api.undelete(self.random.choice(found).id)

    def switch(self):
        if pack := self.a_pack():
            api.switch_pack(pack.name, on=not pack.on)

    def rolls(self):
        """All that rolls now. A pack is known by its number, which outlasts a rename."""
        book, library = api.load(), Library()
        found = {}
        own = [listing for listing in library.listings() if listing.source.tier == 1 and listing.base is listing]
        for key, what in [("typed", "hat"), *(((each.source.record.number, each.name), each.id) for each in own)]:
            try:
                found[key] = [result.text for result in book.roll(what, 3, seed=1)]
            except api.RollbookError:
                continue
        catalog, rules = Catalog(library), Rules.house(RuleChoice().values("d20"))
        for path in filter(lambda path: catalog.get("ability", "Zap"), self.characters):
            found[path] = read_character(path, catalog, rules)[0].abilities[0].effect
        return found

    def check(self):
        kept = "".join(
            path.read_text() for place in ("packs", "deleted") for path in (self.home / place).rglob("*.yaml")
        )
        assert set(self.marks) <= set(re.findall(r"v\d+", kept)), "lost"
        for pack in installed.packs().values():
            assert len(pack.entries) == 1, "merged"
            if not pack.name.startswith("user"):
                assert len(set(re.findall(rb"(v\d+) ", b"".join(pack.read().files.values())))) == 1, "merged"
                if pack.record.is_on and (own := next((name for name in pack.names if "own-" in name), None)):
                    said = api.load().roll(f"{pack.name}/{own}")[0].text
                    assert set(re.findall(r"v\d+", said)) == {own.removeprefix("own-")}, "rolls another's table"


HARMLESS = ["add", "keep_a_link", "import_", "use", "use", "back_up", "restore", "restore", "rename"]


@pytest.mark.parametrize("seed", SEEDS)
def test_in_any_order(seed, home, cli, monkeypatch):
    table = Table(seed, home, cli, monkeypatch)
    before, done = {}, []
    for step in [
        "add",
        "use",
        "back_up",
        *table.random.choices([*HARMLESS, "replace", "delete", "bring_back", "switch"], k=18),
    ]:
        done.append(step)
        getattr(table, step)()
        table.check()
        after = table.rolls()
        if step in HARMLESS:
            assert {key: after.get(key) for key in before} == before, done
        before = after
    backup, packs = api.backup(), api.packs()
    monkeypatch.setenv("ROLLBOOK_HOME", str(fresh := home.parent / "fresh"))
    fresh.mkdir()
    (fresh / "cache").symlink_to(home / "cache")
    api.restore(backup)
    assert [pack[:3] for pack in api.packs()] == [pack[:3] for pack in packs]
    assert sorted(table.rolls().values(), key=json.dumps) == sorted(before.values(), key=json.dumps)
