"""Each limit, just under and far over: what happens, and in what time and memory. Name words to run only some."""

import os
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from books import write_book
from measure import ROLLBOOK
from PIL import Image

GIB = 2**30


def tables(*lines):
    return "tables:\n" + "".join(f"  {line}\n" for line in lines)


def doubling(levels, leaf="x"):
    return tables(f"t: ['<let a be {leaf}>{'<let a be <a><a>>' * levels}<a>']")


def fanning(levels):
    return tables("t: [<t1>]", *(f"t{n}: ['<t{n + 1}><t{n + 1}>']" for n in range(1, levels)), f"t{levels}: ['']")


def aliases(levels):
    return tables("a0: &a0 [x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)))


def rows(count, row="r{}"):
    return tables("t:", *("  - " + row.format(n) for n in range(count)))


def mapped(places):
    site = f"site: {{fields: {{rooms: <{places} of t>}}, map: {{kind: caves, of: rooms}}}}"
    return f"{rows(places)}\ngenerators:\n  {site}\n"


def zip_bomb(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.xml", "w") as part,
    ):
        for _ in range(1000):
            part.write(b" " * 2**20)


def with_pictures(text):
    """Also writes a PNG of nearly 5 MB, and an SVG of 3,000 shapes."""
    Image.frombytes("RGB", (1270, 1270), random.Random(1).randbytes(3 * 1270**2)).save("noise.png")
    shapes = "".join(f'<path d="M{n % 55 * 9} {n // 55 * 9}l8 1l-4 7z"/>' for n in range(3000))
    Path("shapes.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500">{shapes}</svg>')
    return text


def picture_cards():
    return with_pictures(tables("t: [{text: a, picture: noise.png}]"))


def chapters(count):
    """Each is a page of words, with ten cross-references."""
    bodies = (" ".join(f"{'word ' * 40}[see](#c{(n + 7 * k) % count})" for k in range(10)) for n in range(count))
    return "documents:\n" + "".join(f"  c{n}: {{body: '{body}'}}\n" for n, body in enumerate(bodies))


def too_large_a_pdf(path):
    with open(path, "wb") as file:
        file.write(b"%PDF-1.4")
        file.truncate(2**31)


IMPORT_PDF = "import p.pdf -o o.yaml --force"
ROLL = "roll t --pack p.yaml"
PRINT_A5 = "print document p.md --paper a5 -o o.pdf"
# A name, the command, the exit code expected, and the file that the command names.
CASES = [
    ("file, 9.9 MB", ROLL, 0, lambda: rows(99_000, "{:093}")),
    ("file, 200 MB", ROLL, 1, lambda: "#" * 200_000_000),
    ("one line of 9 MB", ROLL, 1, lambda: rows(1, "x" * 9_000_000)),
    ("one line of 9 MB of tags", ROLL, 1, lambda: rows(1, "<d6>" * 2_200_000)),
    ("one line of 9 MB of open tags", ROLL, 1, lambda: rows(1, "<a" * 4_500_000)),
    ("nodes, 999,000", ROLL, 0, lambda: rows(999_000, "x")),
    ("nodes, 4,000,000", ROLL, 1, lambda: tables(f"t: [{'x,' * 4_000_000}]")),
    ("mistakes, 20,000 unknown tags", "check p.yaml", 1, lambda: rows(20_000, "<nothing{}>")),
    ("mistakes, 20,000 bad lines", "check p.yaml", 1, lambda: rows(20_000, "@{}")),
    ("mistakes, 20,000 unknown keys", "check p.yaml", 1, lambda: rows(20_000, "{{text: a, k{}: b}}")),
    (
        "tables, 20,000 in a chain",
        "check p.yaml",
        0,
        lambda: tables(*(f"t{n}: [<t{n + 1}>]" for n in range(20_000)), "t20000: [x]"),
    ),
    (
        "tables, 20,000 in a loop",
        "check p.yaml",
        1,
        lambda: tables(*(f"t{n}: [<t{(n + 1) % 20_000}>]" for n in range(20_000))),
    ),
    (
        "tables, 5,000 extensions",
        ROLL,
        0,
        lambda: tables("t: [a]", *(f"e{n}: {{extends: t, rows: [b{n}], remove: [b{n - 1}]}}" for n in range(5000))),
    ),
    (
        "tables, 2,000 with costly dice",
        "check p.yaml",
        1,
        lambda: tables(*(f"t{n}: {{die: 900d{n + 2}, rows: [a]}}" for n in range(2000))),
    ),
    (
        "columns, 3,000",
        ROLL,
        1,
        lambda: tables(
            f"t: {{columns: {[f'c{n}' for n in range(3000)]}, rows: {[{'text': 'a', f'c{n}': 'b'} for n in range(3000)]}}}"
        ),
    ),
    ("alias bomb", "check p.yaml", 1, lambda: aliases(30)),
    ("alias bomb of text", "check p.yaml", 1, lambda: tables(f"t: [&a {'x' * 1_000_000}, {'*a, ' * 100_000}]")),
    ("YAML 1,000,000 deep", "check p.yaml", 1, lambda: "[" * 1_000_000),
    ("tags 50 deep", ROLL, 0, lambda: rows(1, "<x|" * 50 + "y" + ">" * 50)),
    ("tags 100,000 deep", ROLL, 1, lambda: rows(1, "<x|" * 100_000 + "y" + ">" * 100_000)),
    ("draws, 8,191", ROLL, 0, lambda: fanning(13)),
    ("draws, 2^100", ROLL, 1, lambda: fanning(100)),
    ("characters, 65,536", ROLL, 0, lambda: doubling(16)),
    ("characters, 2^100", ROLL, 1, lambda: doubling(100)),
    (
        "characters, inflected 7,000 times",
        ROLL,
        1,
        lambda: doubling(15, "x ").replace("<a>']", "<let b be <a.title.plural>>" * 7000 + "']"),
    ),
    ("brackets 50 deep", "roll " + "(" * 50 + "d6" + ")" * 50, 0, None),
    ("brackets 50,000 deep", "roll " + "(" * 50_000 + "d6" + ")" * 50_000, 1, None),
    ("dice, 1,000 of 1,000,000 sides", "roll 1000d1000000!", 0, None),
    ("dice, 10^30", "roll " + "9" * 30 + "d6", 1, None),
    ("a map of 100 places", "print map site --pack p.yaml", 0, lambda: mapped(100)),
    ("a map of 9,000 places", "print map site --pack p.yaml", 1, lambda: mapped(9000)),
    ("a count of 10^9", "roll <1000d1000000~of~totem>", 1, None),
    ("odds of 1000d6", "odds 1000d6", 0, None),
    ("odds of 30d20kh15", "odds 30d20kh15", 0, None),
    ("odds of 1000d1000", "odds 1000d1000", 1, None),
    ("odds of 1000d6!kh999", "odds 1000d6!kh999 --depth 100", 1, None),
    ("odds of a heavy table", "odds t --pack p.yaml", 0, lambda: tables("t: ['" + "<1000d6>" * 500 + "']")),
    ("results, 1,000,000", "roll encounter -n 1000000", 0, None),
    ("results, 10^12", "roll d6 -n 1000000000000", 1, None),
    ("cards, 5,000", "print cards encounter -n 5000 -o o.pdf", 0, None),
    ("cards, 1,000,000", "print cards encounter -n 1000000 -o o.pdf", 1, None),
    (
        "printed rows, 10,000",
        "print table p.yaml -o o.pdf",
        0,
        lambda: rows(
            10_000,
            "Row {} is a sentence of the usual length, with a little more to say at the end of it for good measure",
        ),
    ),
    ("pictures, 200 copies", "print document p.md -n 200 -o o.pdf", 0, lambda: with_pictures("![](noise.png)")),
    ("pictures, 200 in HTML", "print document p.md -n 200 -o o.html", 0, lambda: with_pictures("![](noise.png)")),
    ("pictures, 200 of an SVG", "print document p.md -n 200 -o o.pdf", 0, lambda: with_pictures("![](shapes.svg)")),
    ("pictures, 1,000 cards", "print cards p.yaml -n 1000 -o o.pdf", 0, picture_cards),
    ("document, columns 8 deep", PRINT_A5, 0, lambda: "::: columns 3\n" * 8 + "word " * 17_000 + "\n:::" * 8),
    ("document, 9,000 paragraphs", PRINT_A5, 0, lambda: "::: columns 3\n" + "a word\n\n" * 9000 + ":::"),
    ("document, a list 280 deep", PRINT_A5, 0, lambda: "".join(f"{'  ' * n}- word\n" for n in range(280))),
    ("document, quotes 40,000 deep", PRINT_A5, 0, lambda: "> " * 40_000 + "word"),
    ("document, 2,000 table columns", PRINT_A5, 0, lambda: "".join(f"|{cell}" * 2000 + "|\n" for cell in "a-bc")),
    ("book, 200 chapters", "print kit p.yaml --paper a5 -o o.pdf", 0, lambda: chapters(200)),
    ("book, 2,000 chapters", "print kit p.yaml -o o.pdf", 1, lambda: chapters(2000)),
    ("printed rows, 100,000", "print table p.yaml -o o.pdf", 1, lambda: rows(100_000)),
    (
        "import, 5 MB of CSV",
        "import p.csv -o o.yaml --force",
        0,
        lambda: "".join(f"{n},{n:040}x\n" for n in range(1, 100_000)),
    ),
    (
        "import, 5 MB of text",
        "import p.txt -o o.yaml --force",
        0,
        lambda: "".join(f"{n}. {n:040}x\n" for n in range(1, 100_000)),
    ),
    (
        "import, 5 MB of Markdown",
        "import p.md -o o.yaml --force",
        0,
        lambda: "|d|r|\n|-|-|\n" + "".join(f"|{n}|{n:040}x|\n" for n in range(1, 100_000)),
    ),
    ("import, 9 MB of commas", "import p.csv -o o.yaml --force", 0, lambda: "a,b\n1" + "," * 9_000_000),
    ("import, 9 MB of empty lines", "import p.txt -o o.yaml --force", 1, lambda: "\n" * 9_000_000),
    ("import, 9 MB of list items", "import p.md -o o.yaml --force", 1, lambda: "- a\n" * 2_200_000),
    ("import, a wide table", "import p.csv -o o.yaml --force", 1, lambda: ("1,a," * 20_000 + "\n") * 3),
    ("import, deep JSON", "import p.json -o o.yaml --force", 1, lambda: "[" * 1_000_000),
    (
        "import, deep Tracery",
        "import p.json -o o.yaml --force",
        1,
        lambda: '{"a": "' + "[a:" * 100_000 + "]" * 100_000 + '"}',
    ),
    ("import, a zip bomb", "import p.xlsx -o o.yaml --force", 1, zip_bomb),
    ("import, a PDF of 300 pages, 150 MB", IMPORT_PDF, 0, lambda path: write_book(path, 300, 500_000)),
    ("import, a PDF of 1,000 pages", IMPORT_PDF, 0, lambda path: write_book(path, 1000)),
    ("import, a PDF of 3,000 pages", IMPORT_PDF, 1, lambda path: write_book(path, 3000)),
    ("import, a PDF of 2 GB", IMPORT_PDF, 1, too_large_a_pdf),
]


def run(command, make):
    args = [word.replace("~", " ") for word in command.split()]
    if make:
        path = next(word for word in args if word.startswith("p."))
        if not os.fork():  # so that this process stays small: a child's peak memory starts from its parent's
            make(path) if path.endswith((".xlsx", ".pdf")) else Path(path).write_text(make())
            os._exit(0)
        os.wait()
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        child = subprocess.Popen(
            [ROLLBOOK, *args],
            stdout=subprocess.DEVNULL,
            stderr=said,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (180, 180)),
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        return (
            child.returncode,
            time.perf_counter() - start,
            usage.ru_maxrss * 1024,
            said.read(100_000).decode(errors="replace"),
        )


if __name__ == "__main__":
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["ROLLBOOK_HOME"] = folder
        run("list", None)
        for name, command, expected, make in CASES:
            if all(word in name for word in sys.argv[1:]):
                code, seconds, memory, said = run(command, make)
                good = code == expected and memory < GIB and "Traceback" not in said and (seconds < 10 or not expected)
                good = good and (command != IMPORT_PDF or seconds < 60)
                failed += [] if good else [name]
                print(
                    f"{'ok  ' if good else 'FAIL'} {name:38} exit {code} {seconds:5.1f} s {memory / 2**20:5.0f} MB  {said[:90]!r}",
                    flush=True,
                )
        import mishaps  # only now, since it loads Rollbook, and a child's peak memory starts from its parent's

        for name, case in mishaps.CASES.items():
            if all(word in name for word in sys.argv[1:]):
                good, outcome = case()
                failed += [] if good else [name]
                print(f"{'ok  ' if good else 'FAIL'} {name:38} {outcome}", flush=True)
    sys.exit(f"Failed: {'; '.join(failed)}" if failed else 0)
