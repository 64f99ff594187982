"""Fuzz targets: any bytes give a result or a named problem. Each finding is kept in `findings/`, where a test replays it.

To fuzz one, install atheris and run: python tests/fuzzing.py TARGET SECONDS
"""

import io
import os
import re
import sys
import tempfile
import traceback
import zipfile
from contextlib import nullcontext, suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports(include=["rollbook"]) if __name__ == "__main__" else nullcontext():
    import openpyxl

    from rollbook.dice import notation, odds
    from rollbook.dice.randomness import seeded
    from rollbook.errors import RollbookError
    from rollbook.formats import importing
    from rollbook.formats.readers import xlsx  # noqa: F401
    from rollbook.library.compiled import empty_index
    from rollbook.library.compiling.pack_file import compile_file
    from rollbook.library.library import Library
    from rollbook.services import checking, rolling, showing

HERE = Path(__file__).parent
WORDS = b"tables: {a: [x, <b>], b: {columns: [c], rows: [{text: an owl, c: <d6>}]}}"


def dice(data):
    parsed = notation.parse(data.decode(errors="replace"))
    total, _ = parsed.show(seeded("x"))
    assert parsed.explodes or total in odds.ways(parsed, steps=20_000)


@cache
def _words():
    return Library(["p.yaml"], {"p.yaml": WORDS})


def tags(data):
    list(rolling.results(_words, rolling.RollRequest(data.decode(errors="replace")), seeded("x"), 2))


def pack(data):
    library = Library(["p.yaml"], {"p.yaml": data})
    sources = library.sources[:1]
    assert all(str(problem) for problem in checking.check(library, sources))
    list(checking.samples(library, sources, seeded("x")))
    for listing in library.names.listings:
        if listing.source in sources:
            showing.show(library, rolling.RollRequest(listing.base.id))


def imported(name, format_, data):
    """Whatever is imported is a pack with no mistakes of our making."""
    index, _, bodies = compile_file(importing.convert([(name, data)], format_).text.encode(), empty_index()["context"])
    problems = [problem for each in (index, *bodies) for problem in each["problems"]]
    assert not problems, problems[0]


@cache
def _workbook():
    openpyxl.Workbook().save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(data):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, part in _workbook().items():
            archive.writestr(name, part.replace(b"<sheetData>", b"<sheetData>" + data))
    imported("a.xlsx", None, saved.getvalue())


TARGETS = {"dice": dice, "tags": tags, "pack": pack, "xlsx": workbook} | {
    name: partial(imported, "a", name)
    for name in ("markdown", "csv", "text", "foundry", "tracery", "html", "perchance", "inspiration-pad", "json")
}


def attempt(target, data):
    """True for a result, and False for a named problem."""
    try:
        TARGETS[target](data)
    except RollbookError as error:
        assert error.problems[0].message
        return False
    return True


def _examples(target):
    cases = [case.split("\n", 1) for case in (HERE / "layouts.txt").read_text("utf-8").split("=== ")[1:]]
    ending = {"markdown": "md", "text": "txt", "foundry": "db", "tracery": "json"}.get(target, target)
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    return [case.split("--->")[0] for name, case in cases if name.endswith(ending)] + {
        "dice": ["4d6kh3+1", "(d66-2dF)*d%/3", "2d6!dl1"],
        "tags": ["<A a as z> <z.plural> <let y be <b>><y.c> <1d4 of a> <2 b> <x|<d6>> \\<"],
        "pack": [path.read_text("utf-8") for path in [*HERE.glob("mistakes/*"), *HERE.glob("stored/1/*.yaml")]],
        "xlsx": [f"<row>{cell.format('d4')}{cell.format('x')}</row><row><c><v>1</v></c><c><f>A1</f></c></row>"],
    }.get(target, [])


def _fuzz(target, seconds):
    seen = set()

    def one(data):
        try:
            attempt(target, data)
        except Exception as error:
            place = (
                type(error),
                *traceback.extract_tb(error.__traceback__)[-1][:2],
                re.sub(r"'.*?'|\d", "", str(error))[:25] * (type(error) is AssertionError),
            )
            if place not in seen and len(seen) < 20:
                seen.add(place)
                with suppress(FileExistsError):
                    (HERE / "findings").mkdir()
                (HERE / "findings" / f"{target}-{sha256(data).hexdigest()[:8]}").write_bytes(data)

    with tempfile.TemporaryDirectory() as folder:
        os.environ["ROLLBOOK_HOME"] = folder + "/home"
        os.mkdir(corpus := folder + "/corpus")
        for number, text in enumerate(_examples(target)):
            Path(corpus, str(number)).write_text(text, "utf-8")
        atheris.Setup([sys.argv[0], corpus, f"-max_total_time={seconds}", "-max_len=1500", "-timeout=20"], one)
        atheris.Fuzz()


if __name__ == "__main__":
    _fuzz(*sys.argv[1:])
