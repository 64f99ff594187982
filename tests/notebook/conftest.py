from pathlib import Path

import pytest

from rollbook import api

TABLES = """
first-name: [Ada, Bram, Cora, Dov, Edda, Finn, Greta, Hob, Ines, Jory, Kit, Lene, Mab, Nils, Orla, Pim, Rose, Tam]
town-name: [Dunwich, Eel Hythe, Farrow, The Gallows]
job:
  columns: [wage]
  rows:
    - {text: baker, wage: 3}
    - {text: armourer, wage: 9}
    - {text: eel-catcher, wage: 2}
    - {text: innkeeper, wage: 6}
shame: [sold the church bell, is secretly a twin, cannot read a word, set the mill fire]
"""
GENERATORS = """
generators:
  person:
    fields:
      name: <first-name>
      job: <job>
      pay: <job.wage * 1000 + d100>
      luck: <d1000000>
      hides: <shame>
    text: <name>, <a job>
    secret: [hides]
  town:
    fields:
      name: <town-name>
      trouble: Rose bushes have sealed gate <d1000000>.
      boss: <person>
      folk: <3 of person>
      sign: <boss.name.upper> RULES <name.bare>, lot <d1000000>
      lever: The <boss.job> <boss.hides>.
  rumor:
    text: <known person> owes <d1000000> coins to <known person.name> of <known town.name>.
"""


@pytest.fixture
def vale(pack):
    return Path(pack(TABLES, GENERATORS, "vale"))


@pytest.fixture
def book(vale):
    return api.load()


@pytest.fixture
def notebook(book):
    return book.notebook()


@pytest.fixture
def town(book, notebook):
    """Eel Hythe, kept. Its boss is Tam, a baker, and Rose is one of its folk."""
    rolled = book.roll("town", seed=2890)[0]
    return notebook.keep(rolled)


@pytest.fixture
def files(notebook):
    return lambda: {path.name: path.read_bytes() for path in notebook.path.rglob("*") if path.is_file()}


@pytest.fixture
def edit(notebook):
    """Changes a note's file, as another editor would."""

    def edit(name, old, new):
        path = Path(notebook.show(name)["path"])
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    return edit
