"""Files of Hex Describe, Inspiration Pad and Perchance, judged by what they roll once imported."""

import random
import re

import pytest

from rollbook.checking.packs import check_packs
from rollbook.formats import importing
from rollbook.formats.readers import hex_describe
from rollbook.library.library import Library
from rollbook.rolling.roller import Roller


def imported(name, source):
    return importing.convert([(name, source.encode())])


def results(name, source, table):
    """Every text that a table gives in some seeded rolls."""
    library = Library(["p.yaml"], {"p.yaml": imported(name, source).text.encode()})
    roll = Roller(library, random.Random(1).random).rolls(library.entry(f"p/{table}"))
    return {roll().text for _ in range(80)}


def notes(name, source):
    return [f"{note.line}: {note.message} {note.hint}".strip() for note in imported(name, source).notes]


HEX_TABLES = """
;kin
1,elf
1,orc
;elf name
1,Ael
;orc name
1,Grub
;name for a gang
1,Rats
1,Owls
"""


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("[kin] and [same kin]", {"elf and elf", "orc and orc"}),
        ("[kin as first][save elf name as who] [same who] [same first]", {"elf Ael elf", "orc Ael orc"}),
        ("[with kin], [and kin]", {"elf, orc", "orc, elf"}),
        ("[[kin] name] the [same kin]", {"Ael the elf", "Grub the orc"}),
        ("[store orc as side][[same side] name]", {"Grub"}),
        ("[capitalize kin]", {"Elf", "Orc"}),
        ("[name for a gang] [name for a gang]", {"Rats Rats", "Owls Owls"}),
        ("[1d2x10+1] [1d6+9>=1<=3]", {"11 3", "21 3"}),
        ("[2 as n] [[same n]d1] [[same n]*4]", {"2 2 8"}),
        ("[wet|[elf name]]", {"wet", "Ael"}),
        ("[[same mood]||calm][mood?||!][!mood||?]", {"calm?"}),
        ('*Go: *<b>on</b><p>up &amp; 1 < 2<img src="[[redirect https://x]]">', {"Go: on\nup & 1 < 2"}),
        ("[lost] [open", {"[lost] [open"}),
    ],
)
def test_hex_describe_rolls(row, expected):
    assert results("a.txt", f"# about\n;main\n1,{row}\n{HEX_TABLES}", "main") == expected


def test_hex_describe_keeps_weights_and_reports_each_kind_once():
    source = "Bog tables\n;bog\n2,[nearby boat]\n1,[nearby boat] [gone]\n;boat\n1,punt\n"
    assert "weight: 2" in imported("a.txt", source).text
    stray, no_map, missing = notes("a.txt", source)
    assert stray.startswith("1: Left out")
    assert re.fullmatch(r"3: There is no hex map.*Also on line 4\.", no_map)
    assert missing == "4: '[gone]' was kept as text: there is no table 'gone' here."


def test_a_numbered_list_with_a_comment_is_not_hex_describe():
    assert not hex_describe.looks_like("1,rope\n2,lamp\n; the rest\n3,pole\n")


def test_worked_out_names_and_counts_pass_the_check():
    for name, source in (
        ("a.txt", f";main\n1,[kin] [[same kin] name] [kin|kith]\n{HEX_TABLES}"),
        ("a.ipt", "Table: Main\n[@k==Kin][@{1d3} {$k} Name]\nTable: Kin\nElf\nTable: Elf Name\nAel\n"),
    ):
        library = Library(["p.yaml"], {"p.yaml": imported(name, source).text.encode()})
        assert check_packs(library, [source for source in library.sources if source.pack == "p"]) == []


PAD_TABLES = """
Table: Card
Ace
King
Table: Look
Type: Lookup
Roll: 1d4
Default: nothing
1-2:a
3-4:b
Table: Loot
5:common
1:rare
Table: Price
Type: Dictionary
Default: free
ale: 2
Table: Outer
[@Inner with b] then {$1}
Table: Inner
{$1}
Table: Ace Motto
owl first
Table: King Motto
crown first
"""


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("[!Card] [!Card]", {"Ace King", "King Ace"}),
        ("[!Card] [!Card] [#1 Card]", {"Ace King Ace", "King Ace Ace"}),
        ("[!2 Card >> implode /]", {"Ace/King", "King/Ace"}),
        ("[#9 Look] [#0 Look] [#3 Look]", {"nothing nothing b"}),
        ("[#2 Loot] [#Loot]", {"rare common"}),
        ("[#ale Price] [#hat Price] {k=='hat'}[#{$k} Price]", {"2 free free"}),
        ("[@Outer with a]", {"b then a"}),
        ("[@c=Card]: [{$c} Motto]", {"Ace: owl first", "King: crown first"}),
        ("{c=='Jack'}[@{$c} Motto]", {"[Jack Motto]"}),
        ("[@{1d2+1} Inner with x >> implode -]", {"x-x", "x-x-x"}),
        ("{n==3}{n-1} {[#ale Price]*2} {if(n>2, 'many, many', 'few')}", {"2 4 many, many"}),
        (r"\a <b>[|owl|yak]</b>", {"an owl", "a yak"}),
        ("<h2>Supper</h2></h3>soup <b>now </b> please", {"Supper\nsoup now please"}),
    ],
)
def test_inspiration_pad_rolls(row, expected):
    assert results("a.ipt", f"Table: Main\n{row}\n{PAD_TABLES}", "main") == expected


def test_inspiration_pad_says_what_is_missing():
    file, table, variable = notes("a.ipt", "Use: lists\\Boots.ipt\nTable: Main\n[@Lost Boot]\n{$date}\n")
    assert file.startswith("1: This uses 'Boots.ipt'")
    assert "there is no table 'Lost Boot'" in table
    assert variable.startswith("4: Nothing here sets the variable 'date'")


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("{a} <b>[bird]</b>; {A} {eel|yak}", {"an owl; An eel", "an owl; A yak"}),
        ("[pack.singularForm]", {"wolf"}),
        ('[few.joinItems(" or ")] [none || bird]', {"1 or 2 owl"}),
        ("{2-3} plum{s}, 1 nut{s}", {"2 plums, 1 nut", "3 plums, 1 nut"}),
        ("[few] [bird]{s}", {"1 owl", "2 owls"}),
        ('[n = few.selectOne] [bird.selectMany(n).joinItems("<br>")]', {"1 owl", "2 owl\nowl"}),
        (r'[b = bird.selectOne] (<a href\="notes.html?q=[b]">notes</a>)', {"owl (notes)"}),
    ],
)
def test_perchance_rolls(item, expected):
    source = f"output\n  {item}\nbird\n  owl\npack\n  wolves\nfew\n  1\n  2\nnone\n  {{|}}\n"
    assert results("a.perchance", source, "output") == expected


def test_perchance_runs_or_reports_the_statements_that_it_does_not_show():
    source = 'start = [n = {2-2}]\noutput\n  [start, ""][sky]\nsky\n  wet ^[(n == 2)*8]\n  dry ^[n > 2 ? 3 : 0]\n'
    assert results("a.perchance", source, "output") == {"wet"}
    assert "JavaScript" in notes("a.perchance", 'output\n  [hero.hp -= 5, ""]ouch\nhero\n  hp = 9\n')[0]


def test_perchance_leaves_out_the_settings_that_no_list_uses():
    source = "title = Birds\nsize = 3\noutput\n  [size] wrens\n"
    assert [table.name for table in imported("a.perchance", source).tables] == ["size", "output"]
    assert notes("a.perchance", source)[0].startswith("1: A setting")


def test_perchance_output_of_properties_has_a_field_for_each():
    source = "trade\n  cooper\n$output\n  job = a [trade]\n  home = the quay\n"
    library = Library(["p.yaml"], {"p.yaml": imported("a.perchance", source).text.encode()})
    result = Roller(library, random.Random(1).random).roll(library.entry("p/output"))
    assert result.fields == {"job": "a cooper", "home": "the quay"}
