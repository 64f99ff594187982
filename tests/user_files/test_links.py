"""Reading links, hosting their packs, and keeping them."""

import base64
import json
import os

import pytest

from rollbook import api
from rollbook.errors import RollbookError
from rollbook.library import finder
from rollbook.services import archives, links
from rollbook.user_files import guests
from rollbook.user_files.pack_files import PackFiles

SITE = "https://site.example/"
HAT, CAP, WORN = b"tables: {hat: [fez]}", b"tables: {hat: [cap]}", b"tables: {worn: [<hat>]}"


def link_with(files, **about):
    files = files | ({"rollbook-link.json": json.dumps(about).encode()} if about else {})
    return f"{SITE}#pack={base64.urlsafe_b64encode(archives.pack(files)).decode().rstrip('=')}"


def test_a_link_is_the_sites_address_and_a_zip_of_the_oldest_format_that_holds_it(pack):
    def files_in(link):
        return archives.unpack(base64.urlsafe_b64decode(link.partition("=")[2] + "=="), "link", 1)

    pack("hat: [fez]", name="hats")
    pack("worn: [<hat>]")
    alone = api.link("hats", site="HTTP://site.example/a#old#older")
    assert (alone.partition("=")[0], list(files_in(alone))) == ("HTTP://site.example/a#pack", ["hats.yaml"])
    both = api.link("mine", site=SITE)
    assert [links.is_a_link(text) for text in (f" {both}\n", f"see {both}", SITE)] == [True, False, False]
    about = json.loads(files_in(both)["rollbook-link.json"])
    assert about | {"oldest_first": sorted(about["oldest_first"])} == {
        "format": 2,
        "pack": "mine",
        "oldest_first": ["hats", "mine"],
    }
    with pytest.raises(RollbookError, match="address of a published"):
        api.link("mine", site="site.example")


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (f"{SITE}#pack=a", "not a Rollbook link,"),
        (f"{SITE}#pack=é", "not a Rollbook link,"),
        (f"{SITE}#pack={'a' * 1_000_000}", "not a Rollbook link,"),
        (f"{SITE}#pack={'a' * 1_000_001}", "limit of 1,000,000"),
        (link_with({"a.yaml": bytes(10 * 2**20 + 1)}), "limit of 10 MB"),
        (link_with({}), "not hold a pack"),
        (link_with({"a.yaml": HAT, "b.yaml": CAP}), "not hold a pack"),
        (link_with({"a/a.yaml": HAT, "a/notes.txt": b""}), "not hold a pack"),
        (link_with({"a.yaml": HAT, "b.svg": b""}), "not hold a pack"),
        (link_with({"a.yaml": HAT}, format="two"), "not hold a pack"),
        (link_with({"a.yaml": HAT}, format=3), "newer"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_link_that_we_would_not_have_made_is_refused(link, said):
    with pytest.raises(RollbookError, match=said):
        links.read(link)


def test_a_links_limits_hold_for_making_it_as_for_reading_it(pack, monkeypatch):
    pack("hat: [fez]", name="hats")
    pack("worn: [<hat>]")
    link = api.link("mine", site=SITE)
    for limit, size in (("MAX_LINK_CHARACTERS", len(link.partition("=")[2])), ("_MOST_PACKS", 2)):
        monkeypatch.setattr(links, limit, size)
        assert links.read(api.link("mine", site=SITE)).name == "mine"
        monkeypatch.setattr(links, limit, size - 1)
        for refused in (lambda: api.link("mine", site=SITE), lambda: links.read(link)):
            with pytest.raises(RollbookError):
                refused()
        monkeypatch.setattr(links, limit, size)


def test_an_old_link_may_hold_a_character():
    assert links.read(link_with({"tam.yaml": b"character: {name: Tam}"})).name == "tam"


@pytest.mark.parametrize(("oldest_first", "hat"), [(["a", "b"], "fez"), (["b", "a"], "cap")])
def test_a_links_packs_roll_as_they_did_for_the_sender_open_or_kept(cli, pack, oldest_first, hat):
    pack("hat: [beret]", name="a")
    files = {"a.yaml": HAT, "b/b.yaml": CAP, "main.yaml": WORN}
    linked = links.read(link_with(files, format=2, pack="main", oldest_first=oldest_first))
    guests.host_linked(*linked)
    assert (guests.linked_names(), cli.texts("worn"), cli.texts("a/hat")) == (["main", "a-2", "b"], [hat], ["beret"])
    paths = list(finder.guests)
    guests.close_link()
    assert (guests.linked_names(), list(filter(os.path.exists, paths))) == ([], [])
    assert list(map(str, links.keep(linked))) == [
        *("Added 'main'.", "Added 'a' as 'a-2', since its own name is taken.", "Added 'b'.")
    ]
    assert (cli.texts("worn"), cli.texts("hat")) == ([hat], ["beret"])


@pytest.mark.parametrize(("oldest_first", "hat"), [(["a", "b"], "fez"), (["b", "a"], "cap")])
def test_a_sites_packs_roll_as_they_did_for_the_publisher_and_outlast_a_link(cli, write, oldest_first, hat):
    packs = [PackFiles({"a.yaml": HAT}), PackFiles({"b/c/b.yaml": CAP}), PackFiles({"main/c/d.yaml": WORN})]
    for path, data in guests.published_files(packs, oldest_first).items():
        write(f"published/{path}", data.decode())
    guests.host_published("published")
    guests.host_linked([PackFiles({"linked.yaml": b"tables: {hat: [beret]}"})], [])
    assert [pack.files for pack in guests.published()] == [pack.files for pack in packs]
    assert (guests.linked_names(), cli.texts("worn")) == (["linked"], [hat])
    guests.close_link()
    assert cli.texts("worn") == [hat]


def test_keeping_ones_own_link_adds_nothing_though_the_comments_were_left_out(pack):
    pack("hat: [fez]  # my own")
    linked = links.read(api.link("mine", site=SITE))
    assert links.keep(linked) == [("mine", "mine", True, False, "")]
    pack("hat: [<nothing>]")
    assert [added.name for added in links.keep(linked)] == ["mine-2"]
