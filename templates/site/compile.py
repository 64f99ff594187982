"""Run inside Pyodide by `rollbook publish`: makes the bundles that the worker unpacks.

A bundle is the length of its index, the index (a JSON list of paths and sizes), and then the files.
"""

import importlib.util
import json
import marshal
import os
import re
import sys
import zipfile
from pathlib import Path

WORK, APP = Path("/work"), Path("/app")
LATER = re.compile(r"font|openpyxl|et_xmlfile|mammoth|cobble|segno|pypdf")  # no roll needs these
# Nor these, unless the page starts with them.
OURS_LATER = re.compile(r"/app/rollbook/(docs|formats|maps|content|games/\w+/(commands|templates))/")
UNUSED = re.compile(
    r"(_pyrepl|pydoc|doctest|pdb|unittest|xmlrpc|wsgiref|__phello__|_pydecimal|_pydatetime|mailbox|imaplib|pickletools)"
    r"|multiprocessing/|(optparse|bdb|pstats|ftplib|smtplib|trace)\.py"
    # Only a library's own commands, or its code for other systems, would import these.
    r"|(ctypes|dbm|email/mime|tomllib|zoneinfo)/|(http/cookiejar|logging/config|logging/handlers|urllib/robotparser)\.py"
    r"|(_pyio|argparse|cProfile|cmd|compileall|configparser|filecmp|fileinput|getopt|modulefinder|netrc|plistlib)\.py"
    r"|(poplib|profile|py_compile|pyclbr|sched|shelve|symtable|tabnanny|tarfile|wave|zipapp)\.py"
)


def bytecode(name, source):
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compiled(archive, is_wanted=lambda name: True):
    with zipfile.ZipFile(WORK / archive) as sources:
        for name in filter(is_wanted, sources.namelist()):
            if name.endswith(".py"):
                yield name + "c", bytecode(name, sources.read(name))
            elif not name.endswith("/"):
                yield name, sources.read(name)


def write_bundle(name, files):
    index = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
    (WORK / name).write_bytes(b"".join([len(index).to_bytes(4, "little"), index, *files.values()]))


def read_bundle(name):
    data = (WORK / name).read_bytes()
    at = 4 + int.from_bytes(data[:4], "little")
    for path, size in json.loads(data[4:at]):
        yield path, data[at : at + size]
        at += size


if not (WORK / "libraries").exists():
    with zipfile.ZipFile(WORK / "stdlib", "w") as stdlib:
        for name, data in compiled("python_stdlib.zip", lambda name: not UNUSED.match(name)):
            stdlib.writestr(zipfile.ZipInfo(name), data)
    write_bundle(
        "libraries",
        {str(APP / name): data for name, data in compiled("libraries.zip", lambda name: not LATER.match(name))},
    )
    write_bundle("later", {str(APP / name): data for name, data in compiled("libraries.zip", LATER.match)})

ours = {str(APP / name): data for name, data in compiled("ours.zip")}
for path, data in (*read_bundle("libraries"), *ours.items()):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data)
    os.utime(path, (0, 0))  # as the worker does, since the stamp of a compiled pack holds file times
sys.path.insert(0, str(APP))
for_games = importlib.import_module("rollbook.web.in_browser").compile_everything()
ours |= {str(path): path.read_bytes() for path in sorted(Path("/rollbook").rglob("*")) if path.is_file()}
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
ours_later = {path: data for path, data in ours.items() if OURS_LATER.match(path) and path not in imported}
ours_later |= {path: ours[path] for path in for_games}
write_bundle("ours-later", ours_later)
# A blank file holds the place of each that comes later, so that the page finds out when it needs one.
# A pack's has its true size, since that is in the stamp of its compiled form, which is all that a roll reads.
later_paths = [*dict(read_bundle("later")), *ours_later]
blanks = {path: bytes(len(ours[path]) if path.endswith(".yaml") else 0) for path in later_paths}
write_bundle("ours", ours | blanks | {str(APP / "later.json"): json.dumps(later_paths).encode()})
