"""Having Pyodide, under Node, compile all the Python and the packs, so that a browser need not."""

import io
import json
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from rollbook import disk
from rollbook.errors import clip, refusal
from rollbook.site import contents, downloads

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# By the name that it is kept and published under: the file that it is made from. The last one says that all are there.
_KEPT = {
    "python": "pyodide.asm.wasm",
    "engine": "pyodide.asm.mjs",
    "stdlib": "stdlib",
    "later": "later",
    "libraries": "libraries",
}
_LONGEST_WAIT = 1200


def files(pack_files: Mapping[str, bytes], on_step: Callable[[str], None]) -> dict[str, bytes]:
    """What the worker loads. The large ones are compressed here, since a plain host will not do that."""
    node = downloads.program("node")
    package, rpds = downloads.pyodide(on_step), downloads.rpds(on_step)
    with tarfile.open(package) as archive:
        runtime = {name: _member(archive, f"package/{name}") for name in _RUNTIME}
    libraries = _zipped(contents.library_files(rpds))
    ours = _zipped([*contents.own_files(), *((f"published/{name}", data) for name, data in pack_files.items())])
    scripts = {
        name: Path(disk.shipped("templates", "site", name)).read_bytes() for name in ("compile.mjs", "compile.py")
    }
    # Compiling the libraries takes most of the time, and they seldom change.
    made_from = b"".join([package.name.encode(), libraries, *scripts.values()])
    kept = downloads.cache(f"zlib-{sha256(made_from).hexdigest()[:16]}")
    on_step(
        "Compiling for the browser."
        if (kept / "libraries").exists()
        else "Compiling for the browser. The first time takes a minute."
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in {**runtime, **scripts, "libraries.zip": libraries, "ours.zip": ours}.items():
            (folder / name).write_bytes(data)
        for name in ("stdlib", "later", "libraries") if (kept / "libraries").exists() else ():
            (folder / name).write_bytes(zlib.decompress((kept / name).read_bytes()))
        done = subprocess.run(
            [node, "compile.mjs"], cwd=folder, capture_output=True, text=True, check=False, timeout=_LONGEST_WAIT
        )
        if done.returncode:
            raise refusal(
                "Node could not run Pyodide.",
                f"It needs Node.js 20 or later. It said: {clip(done.stderr[-1500:], 1500)}",
            )
        if not (kept / "libraries").exists():
            for name, path in _KEPT.items():
                disk.save(str(kept / name), _compressed((folder / path).read_bytes()), overwrite=True)
        compiled = {f"{name}.bin": (kept / name).read_bytes() for name in _KEPT}
        compiled["rollbook.bin"] = _compressed((folder / "ours").read_bytes())
        compiled["later-rollbook.bin"] = _compressed((folder / "ours-later").read_bytes())
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    # Some hosts do not know that an .mjs file is a script.
    return compiled | {
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide-lock.json": json.dumps(lock).encode(),
    }


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(name)
    assert file
    return file.read()


def _zipped(entries: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in dict(entries).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _compressed(data: bytes) -> bytes:
    """Not as gzip: some hosts know that by its first bytes, and have the browser unpack it on the way."""
    return zlib.compress(data, 9)
