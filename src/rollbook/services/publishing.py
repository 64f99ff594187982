"""Publishing: a static site that is Rollbook, with some packs."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from rollbook import disk
from rollbook.errors import did_you_mean, raise_errors, refusal
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.services import archives, checking, links
from rollbook.site import identity, output, pages
from rollbook.tables.tags import slug


def publish(
    packs: Sequence[str],
    path: str,
    force: bool,
    on_step: Callable[[str], None] = lambda step: None,
    loaded: Sequence[str] = (),
    site_id: str | None = None,
) -> None:
    """`packs` are paths, or the names of installed or `loaded` packs."""
    is_zip = path.lower().endswith(".zip")
    if not force and is_zip:
        disk.require_new(path)
    elif not force:
        output.require_a_site_or_nothing(Path(path))
    paths = [found for pack in packs if (found := _path_of(pack, loaded))]
    library = _checked(paths)
    pack_files = {name: data for pack in paths for name, data in links.files_of(pack).items()}
    credits = {name: library.credit(name) for name in map(finder.homebrew_name, paths)}
    site = identity.choose(credits, site_id, Path(path))
    files = pages.site(pack_files, list(credits.values()), site, on_step)
    if is_zip:
        disk.save(path, archives.pack(files), overwrite=True)
    else:
        output.write_folder(files, Path(path))
    on_step(f"The site's id is {site.id}.")


def _path_of(pack: str, loaded: Sequence[str]) -> str | None:
    """None for a built-in pack, which every site has."""
    if os.path.exists(pack) and any(finder.files_of(pack)):
        return pack
    known = {finder.homebrew_name(path): path for path in (*finder.installed_packs(), *loaded)}
    if slug(pack) not in known and slug(pack) not in finder.built_in_packs():
        raise refusal(
            f"There is no pack '{pack}'.", did_you_mean(pack, known, "Give its name, its file or its folder.")
        )
    return known.get(slug(pack))


def _checked(paths: Sequence[str]) -> Library:
    """The packs with only the built-in ones beside them, as on the site. Any mistake in them is refused."""
    if len(set(map(finder.pack_name, paths))) < len(paths):
        raise refusal("Two of these packs have the same name.", "Rename one.")
    library = Library(paths, with_installed=False)
    raise_errors(checking.check(library, library.sources_at(paths)))
    return library
