import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest


def test_a_copied_template_prints_the_same_and_can_be_changed(cli):
    cli("new", "template", "ripple-sheet", "-o", "look/sheet.j2")
    cli("print", "sheet", "ripple", "--seed", 1, "-o", "a.html")
    cli("print", "sheet", "ripple", "--seed", 1, "-o", "b.html", "--template", "look/sheet.j2")
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


def test_a_template_uses_its_own_folder(pdf, write):
    write("look/part.txt", "Hello, {{ travelers[0].name }}")
    write("look/more.css", "p::after { content: '!' }")
    write(
        "look/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="20"><text y="15">dot</text></svg>'
    )
    template = write(
        "look/t.html", "<link rel=stylesheet href=more.css><p>{% include 'part.txt' %}</p><img src='dot.svg'>"
    )
    traveler = write("t.yaml", "traveler: {name: '<i>{{ 1 }}'}")
    sheet = pdf("sheet", traveler, "--template", template, "--css", write("my.css", "p::before { content: 'Oh. ' }"))
    assert "Oh. Hello, <i>{{ 1 }}!" in sheet
    assert "dot" in sheet


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n{{ nothing }}", "t.j2:2:1: This template failed: 'nothing' is undefined"),
        ("{% if %}", "t.j2:1:1"),
        ("{{ ''.__class__.__mro__ }}", "unsafe"),
        ("{{ travelers.append(1) }}", "unsafe"),
        ("{{ 1 / 0 }}", "zero"),
        ("{% include '../private.txt' %}", "own folder"),
        ("{% include 't.j2' %}", "recursion"),
    ],
)
def test_a_failed_template_is_explained_and_leaves_the_earlier_file(cli, write, text, said):
    write("private.txt", "hunter2")
    write("look/x", "")
    Path("look/t.j2").write_text(text)
    earlier = write("out.pdf", "earlier")
    assert said in cli.refused("print", "sheet", "ripple", "--template", "look/t.j2", "-o", earlier, "--force")
    assert Path(earlier).read_text() == "earlier"


def test_nothing_is_fetched_or_attached(pdf, write):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    private = Path(write("private.txt", "hunter2")).resolve().as_uri()
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/x.png"
        template = f'<img src="{url}"><link rel=attachment href="{private}"><a rel=attachment href="{private}">a</a><object data="{url}"></object>'
        sheet = pdf(
            "sheet",
            "ripple",
            "--template",
            write("look/t.j2", template),
            "--css",
            write("a.css", f"@import url({url});"),
        )
        server.shutdown()
    assert asked == []
    assert not sheet.reader.attachments
    assert not [note for page in sheet.reader.pages for note in page.get("/Annots", ()) if "/FS" in note.get_object()]
    assert "Left out" in sheet.notes


def test_a_packs_credit_cannot_break_out_of_the_stylesheet(cli, pack):
    pack("t: [a]", "title: '\"} </style><script>x</script>'")
    cli("print", "table", "t", "-o", "t.html")
    assert "<script>" not in Path("t.html").read_text("utf-8")
