import re
from pathlib import Path

import pytest

from rollbook.api import Book
from rollbook.printing import gazetteer

VALE = """
generators:
  person:
    fields: {name: <first-name>, job: baker, hides: a forged will}
    text: <name>, <a job>
    secret: [hides]
  town:
    fields: {name: Dunwich, boss: <person>, folk: <2 of person>, spy: <person>, lever: The boss has <boss.hides>.}
    secret: [spy]
  vampire:
    fields: {name: <first-name>, wears: gloves, fears: garlic}
    secret: [fears]
  gossip:
    fields: {name: Gossip, who: <person>}
    text: Ask about <who.hides>.
  summons:
    fields: {day: Tuesday}
    text: "Come on <day>.\\n\\n| Bring | Pence |\\n| Eels | 9 |"
documents:
  poster: {body: "Seen: <vampire>"}
  reminder: {body: "Seen: <known vampire>"}
  dossier: {from: vampire, body: "Fears <fears>."}
"""


@pytest.fixture
def vale(pack):
    pack("first-name: [Ada, Bram, Cora, Dov, Edda, Finn]\ntip: ['<person.hides>', Go north.]", VALE)


@pytest.fixture
def folk(vale, cli):
    """Keeps a town, and gives the names of its boss, its two folk and its spy."""
    cli("roll", "town", "--seed", 1, "--keep")
    return cli.json("notebook", "show", "Dunwich")["links"]


def html_of(cli, *args):
    cli("print", *args, "-o", "out.html", "--force")
    return re.sub(r"(?s)<style>.*</style>", "", Path("out.html").read_text("utf-8"))


def anchors_lead_somewhere(html):
    return set(re.findall('href="#([^"]+)"', html)) <= set(re.findall(' id="([^"]+)"', html))


def test_a_campaign_is_a_book_whose_page_numbers_are_right(cli, pdf, folk):
    cli("notebook", "add", "Zeal", "\n\n".join([f"Ask [[{folk[0]}]].", *["Rain."] * 60]))
    cli("notebook", "add", "Zither", "Far from [[Dunwich]].")
    book = pdf("notebook", "--paper", "a5")
    pages = {name: found.page for name, found in book.reader.named_destinations.items()}
    last = book.reader.get_page_number(pages["note-7"].get_object()) + 1
    assert last > 2
    assert re.search(rf"Zither[ .]+{last}\b", book.pages[-1])
    assert f"Ask {folk[0]} (p. 2)." in book
    assert f"Mentioned by Zither (p. {last})." in book
    assert "SECRET Hides a forged will" in book
    assert book.outside_margins() == []


def test_players_get_nothing_that_is_hidden_or_secret(cli, folk):
    boss, hidden, other, spy = folk
    cli("roll", "vampire", "-n", 2, "--set", "name=Guest", "--keep")
    cli("notebook", "note", boss, "Dies in act two.")
    cli("notebook", "reveal", "Dunwich", "--all")
    for name in ("Guest", "Guest 2"):
        cli("notebook", "reveal", name)
    cli("notebook", "hide", hidden)
    for names in ((), ("Dunwich",)):
        html = html_of(cli, "notebook", *names, "--players")
        assert (boss in html, other in html, anchors_lead_somewhere(html)) == (True, True, True)
        told = (hidden, spy, "forged", "Lever", "Spy", "act two", "garlic", "vampire", "campaign")
        assert [word for word in told if word.lower() in html.lower()] == []


def test_a_town_does_not_bring_a_revealed_note_that_only_its_secret_names(cli, folk):
    cli("notebook", "reveal", "Dunwich")
    cli("notebook", "reveal", folk[-1])
    assert folk[-1] not in html_of(cli, "notebook", "Dunwich", "--players")
    assert "Part of" not in html_of(cli, "notebook", "--players")


def test_what_cannot_be_printed_is_refused_with_the_way_out(cli, folk, monkeypatch):
    assert "notebook reveal" in cli.refused("print", "notebook", "--players")
    assert "notebook reveal" in cli.refused("print", "notebook", "Dunwich", "--players")
    assert "Dunwich" in cli.refused("print", "notebook", "Dunwick")
    monkeypatch.setattr(gazetteer, "MAX_NOTES", 4)
    assert "Name the notes" in cli.refused("print", "notebook")


def test_one_note_has_no_cover_and_no_link_to_another(cli, folk):
    html = html_of(cli, "notebook", folk[0])
    assert "Part of Dunwich." in html
    assert [word for word in ("href", "Contents", "Index") if word in html] == []


def test_a_handout_does_not_repeat_its_fields_to_players(cli, vale):
    cli("roll", "summons", "--keep")
    cli("notebook", "reveal", "Summons")
    html = html_of(cli, "notebook", "Summons", "--players")
    assert (html.count("Tuesday"), "Eels</td>" in html) == (1, True)


def test_names_stay_text(cli, home):
    names = ["ripple", "x.yaml", "AC/DC", "<b>", "{{ x }}", "#1"]
    for name in names:
        cli("notebook", "add", name, "<i>said</i>", "--notebook", "campaign")
    (home / "notebooks" / "campaign" / "Later.md").write_text("---\nrollbook-format: 99\n---\n<u>new")
    html = Book().print("notebook", *names, "Later", output="out.html", notebook="campaign").path.read_text("utf-8")
    assert all(f'data-bookmark="{name.replace("<b>", "&lt;b&gt;")}"' in html for name in names)
    assert ("<i>said" in html, "&lt;u&gt;new" in html, "Upgrade Rollbook." in html) == (False, True, True)


def test_notes_that_hold_each_other_are_each_printed_once(cli, home):
    for name, holder in ("AB", "BA"):
        path = home / "notebooks" / "campaign" / f"{name}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"---\nrollbook-format: 1\n---\n# {name}\n\nPart of [[{holder}]].\n")
    for names in ((), ("A", "B")):
        assert re.findall(' id="(note-.)"', html_of(cli, "notebook", *names)) == ["note-1", "note-2"]


@pytest.mark.parametrize(
    ("subject", "secret"), [("town", "forged"), ("vampire", "garlic"), ("gossip", "forged"), ("tip", "forged")]
)
def test_cards_tell_no_secret_unless_asked(cli, vale, subject, secret):
    assert secret not in html_of(cli, "cards", subject)
    assert re.search(rf"(?i)secret\)?:</b>[^<]*{secret}", html_of(cli, "cards", subject, "--secrets"))


def test_a_document_tells_a_secret_only_by_a_tag(cli, vale):
    cli("roll", "vampire", "--keep")
    for document in ("poster", "reminder"):
        html = html_of(cli, "document", document)
        assert ("gloves" in html, "garlic" in html) == (True, False)
    assert "Fears garlic." in html_of(cli, "document", "dossier")


def test_the_gms_notes_keep_every_word(cli, home, write):
    deep = "".join(f"{'  ' * depth}- word\n" for depth in range(25))
    write(home / "notebooks" / "campaign" / "Deep.md", f"{deep}\n| word |\n|-|\n| word | word |\n\nword")
    assert html_of(cli, "notebook").count("word") == 25 + 4
