"""Publishing: a static site that is Rollbook, with some packs."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from rollbook import disk
from rollbook.errors import did_you_mean, refusal
from rollbook.language.tag_words import slug
from rollbook.library import finder
from rollbook.services import archives
from rollbook.services.sharing import bundle
from rollbook.services.sharing.bundle import Bundle
from rollbook.site import identity, output, pages
from rollbook.user_files import guests, installed, private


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
    if not is_zip and any(map(os.path.isdir, private.folders_in(path))):
        raise refusal("This folder holds a notebook, which would be uploaded with the site.", "Choose another.", path)
    if not force and is_zip:
        disk.require_new(path)
    elif not force:
        output.require_a_site_or_nothing(Path(path))
    gathered = gather(packs, loaded)
    credits = gathered.credits
    pack_files = guests.published_files(gathered.packs, gathered.oldest_first)
    site = identity.choose(credits, site_id, Path(path))
    files = pages.site(pack_files, list(credits.values()), site, on_step)
    if is_zip:
        disk.save(path, archives.pack(files), overwrite=True)
    else:
        output.write_folder(files, Path(path))
    if gathered.contents:
        on_step("\n  ".join(["It carries, without comments:", *gathered.contents]))
    on_step(f"The site's id is {site.id}.")


def gather(packs: Sequence[str], loaded: Sequence[str] = ()) -> Bundle:
    """What a site would carry of these packs."""
    return bundle.gather([path for pack in packs for path in _paths_of(pack, loaded)], loaded)


def _paths_of(pack: str, loaded: Sequence[str]) -> list[str]:
    """Nothing for a built-in pack, which every site has."""
    if os.path.exists(pack) and any(finder.files_of(pack)):
        return [pack]
    known = {name: own.entries for name, own in installed.packs().items()}
    known |= {finder.homebrew_name(path): [path] for path in loaded}
    if slug(pack) not in known and slug(pack) not in finder.built_in_packs():
        private.require_no_notebook(pack)
        raise refusal(
            f"There is no pack '{pack}'.", did_you_mean(pack, known, "Give its name, its file or its folder.")
        )
    return known.get(slug(pack), [])
