"""Gathering some packs to send, with their pictures and the tables that they use from other homebrew."""

import os
import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import clip, raise_errors, refusal
from rollbook.library import finder, pictures
from rollbook.library.library import Credit, Library
from rollbook.library.listing import Listing
from rollbook.library.shown_pictures import shown_by
from rollbook.library.source import Source
from rollbook.services import checking
from rollbook.services.sharing import bare_files, bare_pictures
from rollbook.user_files.pack_files import PackFiles


class Bundle(NamedTuple):
    """`packs` are those that were asked for, and then the parts of others that they use."""

    packs: list[PackFiles]
    oldest_first: list[str]  # which of them wins a name that several have
    credits: dict[str, Credit]
    contents: list[str]  # a line for each file, to show to the sender


def gather(paths: Sequence[str], loaded: Sequence[str] = ()) -> Bundle:
    """The packs at these paths. One that has a mistake is refused. `loaded` are others in which they may find tables."""
    library = Library([*loaded, *paths])
    named = _pack_files_at(library, paths)
    raise_errors(checking.check(library, [source for sources in named.values() for source in sources]))
    listings = [
        listing for sources in named.values() for source in sources for listing in library.names.listings_in(source)
    ]
    borrowed = _borrowed(library, listings)
    packs: list[PackFiles] = []
    contents: list[str] = []
    for name, sources in named.items():
        packs.append(_carried(library, name, {source: bare_files.whole(source) for source in sources}, listings))
        contents += packs[-1].files
    for name in dict.fromkeys(listing.source.pack for listing in borrowed):
        own = [listing for listing in borrowed if listing.source.pack == name]
        packs.append(_carried(library, name, _parts_of(library, own), own))
        contents.append(f"From '{name}', only: {', '.join(listing.name for listing in own)}")
        contents += filter(finder.is_picture, packs[-1].files)
    names = [pack.name for pack in packs]
    by_age = sorted(library.sources, key=lambda source: source.record[:2])
    preferred = [used for sources in named.values() for used in sources[0].record.uses]
    oldest_first = [name for name in dict.fromkeys([*preferred, *(source.pack for source in by_age)]) if name in names]
    return Bundle(packs, oldest_first, {name: library.credit(name) for name in named}, contents)


def _pack_files_at(library: Library, paths: Sequence[str]) -> dict[str, list[Source]]:
    """By pack: its files of tables. Characters and adventures that lie among them are the user's own."""
    found: dict[str, list[Source]] = {}
    for path in paths:
        sources = [source for source in library.sources_at([path]) if not source.index["top_key"]]
        if not sources:
            raise refusal(f"'{clip(os.path.basename(path))}' has no tables, generators or documents.", "Name a pack.")
        is_installed = all(_is_installed(source) for source in (*sources, *found.get(sources[0].pack, ())))
        if sources[0].pack in found and not is_installed:
            raise refusal("Two of these packs have the same name.", "Rename one.")
        found[sources[0].pack] = list(dict.fromkeys([*found.get(sources[0].pack, ()), *sources]))
    return found


def _is_installed(source: Source) -> bool:
    return Path(os.path.abspath(source.path)).is_relative_to(disk.home("packs"))


def _borrowed(library: Library, listings: Sequence[Listing]) -> list[Listing]:
    """The tables of other homebrew that these need. What a third pack adds to those with `extends` is not needed."""
    carried = dict.fromkeys(listings)
    waiting = list(listings)
    bound = {name for listing in listings for name in listing.body["tag_index"]["binds"]}
    for listing in waiting:
        library.names.settle(listing.source)
        pack, index = listing.source.pack, listing.body["tag_index"]
        bound.update(index["binds"])
        needed = [listing.base, *(part for part in listing.all_extensions if part.source.pack == pack)]
        for name in (listing.head["extends"], *(use.partition(".")[0] for use in index["uses"])):
            target = None if not name or library.input(name, pack) else library.names.listing_called(name, pack)
            if target and (target.source.pack == pack or name not in bound):
                needed.append(target)
        for other in needed:
            if other not in carried and other.source.pack not in finder.built_in_packs():
                carried[other] = None
                waiting.append(other)
    named = {listing.source.pack for listing in listings}
    if missing := next((other for other in waiting[len(listings) :] if other.source.pack in named), None):
        raise refusal(
            f"This uses '{missing.id}', which is in another file.", "Name the whole pack.", missing.source.path
        )
    return waiting[len(listings) :]


def _parts_of(library: Library, listings: Sequence[Listing]) -> dict[Source, bytes]:
    """The files of one pack, cut down to these tables."""
    indexes = [listing.body["tag_index"] for listing in listings]
    said = {use.partition(".")[0] for index in indexes for use in index["uses"]}
    said |= {word for index in indexes for _, word, _, _ in index["compared"]}
    names = {listing.name for listing in listings}
    sources = [source for source in library.sources if source.pack == listings[0].source.pack]
    parts = {source: bare_files.only(source, names, said) for source in sources if _has_a_part(source, names, said)}
    return {source: data for source, data in parts.items() if data}


def _has_a_part(source: Source, names: set[str], inputs: set[str]) -> bool:
    index = source.index
    return bool(index["credits"] or index["markdown"] or names & set(index["names"]) or inputs & set(index["inputs"]))


def _carried(library: Library, name: str, texts: Mapping[Source, bytes], listings: Sequence[Listing]) -> PackFiles:
    """One file if it can be; otherwise a folder, laid out as the user's is."""
    root = os.path.commonpath([os.path.dirname(os.path.abspath(source.path)) for source in texts])
    files: dict[str, bytes] = {}
    for source, data in texts.items():
        path = Path(os.path.abspath(source.path)).relative_to(root).as_posix()
        files[f"{name}.yaml" if source.is_markdown else path] = disk.within_limit(data, source.path)
        for listing in listings:
            for picture in shown_by(library, listing) if listing.source is source else ():
                if (place := posixpath.join(posixpath.dirname(path), picture)) not in files:
                    files[place] = bare_pictures.bare(picture, pictures.read(picture, source.path))
    if len(files) == 1:
        return PackFiles({f"{name}.yaml": next(iter(files.values()))})
    return PackFiles({f"{name}/{path}": data for path, data in files.items()})
