"""Looking at what is restored, and altering a backup."""

import zipfile

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><title>%s</title></svg>'


def files_in(home):
    paths = [path for path in home.rglob("*") if path.is_file() and not {"cache", ".rollbook"} & set(path.parts)]
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}


def with_files(path, changes):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
