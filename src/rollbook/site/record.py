"""The note that a site carries for the next publishing: which site it is, and what Rollbook wrote."""

import json
import zipfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

FILE = "rollbook-site.json"


class Identity(NamedTuple):
    """`id` is what a browser knows the site by when its path changes. `pack` is the first pack that it had."""

    id: str
    pack: str


class Record(NamedTuple):
    identity: Identity
    version: str
    checksums: Mapping[str, str]

    def wrote(self, name: str, data: bytes) -> bool:
        return self.checksums.get(name) == sha256(data).hexdigest()


def of(identity: Identity, version: str, files: Mapping[str, bytes]) -> bytes:
    checksums = {name: sha256(data).hexdigest() for name, data in files.items()}
    return json.dumps({"format": 1, **identity._asdict(), "version": version, "files": checksums}, indent=1).encode()


def parse(data: bytes) -> Record | None:
    try:
        stored = json.loads(data)
        return Record(Identity(str(stored["id"]), str(stored["pack"])), str(stored["version"]), dict(stored["files"]))
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def at(site: Path) -> Record | None:
    """That of the site in a folder or a zip, if there is one and it can be read."""
    try:
        if site.is_dir():
            return parse((site / FILE).read_bytes())
        with zipfile.ZipFile(site) as archive:
            return parse(archive.read(FILE))
    except (OSError, KeyError, zipfile.BadZipFile):
        return None
