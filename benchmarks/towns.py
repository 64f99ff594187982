"""Notebooks of towns, each of which is twenty notes."""

import os
from pathlib import Path

from rollbook import api

NOTES_IN_A_TOWN = 20
_SOUNDS = "[" + ", ".join(consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou") + "]"
PACK = f"""
tables:
  sound: {_SOUNDS}
  job: [baker, armourer, eel-catcher, innkeeper, miller]
  shame: [sold the church bell, cannot read, set the mill fire]
generators:
  person:
    fields: {{name: <sound.title><sound> <sound.title><sound><sound>, job: <job>, pay: <2d6> pence, hides: <shame>}}
    text: <name>, <a job>
    secret: [hides]
  town:
    fields:
      name: <sound.title><sound><sound>wick
      boss: <person>
      folk: <{NOTES_IN_A_TOWN - 2} of person>
      rumor: <known person> owes <2d6> coins to <known person>.
"""


def home_with(notes, folder):
    """A new ROLLBOOK_HOME, which this process turns to, whose open notebook has this many notes."""
    home = Path(folder).absolute()
    (home / "packs").mkdir(parents=True)
    (home / "packs/vale.yaml").write_text(PACK)
    os.environ["ROLLBOOK_HOME"] = str(home)
    book = api.load()
    for number in range(notes // NOTES_IN_A_TOWN):
        book.notebook().keep(book.roll("vale/town", seed=number)[0])
    return home
