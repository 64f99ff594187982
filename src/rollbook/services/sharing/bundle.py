"""Gathering some packs to send, with their pictures and the tables that they use from other homebrew."""

import os
import posixpath
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, clip, errors_among, raise_errors, refusal
from rollbook.library import finder
from rollbook.library.library import Credit, Library
from rollbook.library.listing import Listing
from rollbook.library.shown_pictures import covers_of, shown_by
from rollbook.library.source import Source
from rollbook.pictures import metadata, pack_pictures
from rollbook.pictures.kinds import is_picture
from rollbook.services import checking
from rollbook.services.sharing import bare_files
from rollbook.user_files import guests, private
from rollbook.user_files.pack_files import PackFiles, names_used


class Bundle(NamedTuple):
    """`packs` are those that were asked for, and then the parts of others that they use."""

    packs: list[PackFiles]
    oldest_first: list[str]  # which of them wins a name that several have
    credits: dict[str, Credit]
    contents: list[str]  # a line for each file, to show to the sender


def gather(paths: Sequence[str], loaded: Sequence[str] = ()) -> Bundle:
    """The packs at these paths. One that has a mistake is refused. `loaded` are others in which they may find tables."""
    for path in paths:
        private.require_no_notebook(path)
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
        texts = {source: bare_files.whole(source) for source in sources}
        packs.append(_carried(library, name, texts, listings, with_covers=True))
        contents += packs[-1].files
    for name in dict.fromkeys(listing.source.pack for listing in borrowed):
        own = [listing for listing in borrowed if listing.source.pack == name]
        packs.append(_carried(library, name, _parts_of(library, own), own))
        contents.append(f"From '{name}', only: {', '.join(listing.name for listing in own)}")
        contents += filter(is_picture, packs[-1].files)
    names = [pack.name for pack in packs]
    by_age = sorted(library.sources, key=lambda source: source.record[:2])
    preferred = [used for sources in named.values() for used in sources[0].record.uses]
    oldest_first = [name for name in dict.fromkeys([*preferred, *(source.pack for source in by_age)]) if name in names]
    _require_complete(packs, oldest_first)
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
    users: dict[Listing, set[Listing]] = {listing: set() for listing in listings}  # by each that is carried
    waiting = list(listings)
    strangers: list[tuple[Listing, str, Listing]] = []  # a user, a name in its tags, and another pack's table

    def carry(user: Listing, needed: Listing) -> None:
        if needed.source.pack not in finder.built_in_packs():
            if needed not in users:
                waiting.append(needed)
            users.setdefault(needed, set()).add(user)

    while waiting or strangers:
        if not waiting:  # only now is it known which names are remembered, and so are no stranger's table
            binders = _binders(users)
            for user, name, target in strangers:
                if name not in binders or not _callers(binders[name], users) & _callers([user], users):
                    carry(user, target)
            strangers = []
            continue
        listing = waiting.pop()
        library.names.settle(listing.source)
        pack = listing.source.pack
        for part in (listing.base, *(part for part in listing.all_extensions if part.source.pack == pack)):
            carry(listing, part)
        for name in names_used(listing.head, listing.body):
            if library.input(name, pack):
                continue
            found = library.names.known_thing(name, pack) or library.names.listing_called(name, pack)
            if found and found.source.pack == pack:
                carry(listing, found)
            elif found:
                strangers.append((listing, name, found))
    borrowed = sorted(list(users)[len(listings) :], key=lambda listing: (listing.source.path, listing.number))
    named = {listing.source.pack for listing in listings}
    if missing := next((other for other in borrowed if other.source.pack in named), None):
        raise refusal(
            f"This uses '{missing.id}', which is in another file.", "Name the whole pack.", missing.source.path
        )
    return borrowed


def _binders(listings: Iterable[Listing]) -> dict[str, list[Listing]]:
    found: dict[str, list[Listing]] = {}
    for listing in listings:
        for name in listing.body["tag_index"]["binds"]:
            found.setdefault(name, []).append(listing)
    return found


def _callers(listings: Iterable[Listing], users: Mapping[Listing, set[Listing]]) -> set[Listing]:
    """These, and all whose rolls can reach them."""
    found = set(listings)
    waiting = list(found)
    for listing in waiting:
        waiting += users[listing] - found
        found |= users[listing]
    return found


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


def _carried(
    library: Library, name: str, texts: Mapping[Source, bytes], listings: Sequence[Listing], with_covers: bool = False
) -> PackFiles:
    """One file if it can be; otherwise a folder, laid out as the user's is."""
    root = os.path.commonpath([os.path.dirname(os.path.abspath(source.path)) for source in texts])
    files: dict[str, bytes] = {}
    notebooks = private.inner_folders(root)
    for source, data in texts.items():
        private.require_no_notebook(source.path)
        path = Path(os.path.abspath(source.path)).relative_to(root).as_posix()
        files[f"{name}.yaml" if source.is_markdown else path] = disk.within_limit(data, source.path)
        shown = (picture for listing in listings if listing.source is source for picture in shown_by(library, listing))
        for picture in (*(covers_of(source) if with_covers else ()), *shown):
            if private.is_in(os.path.join(os.path.dirname(source.path), picture), notebooks):
                message = f"The picture '{clip(picture)}' is in a notebook, which is never shared."
                raise refusal(message, "Move it to the pack's own folder.", source.path)
            if (place := posixpath.join(posixpath.dirname(path), picture)) not in files:
                files[place] = metadata.bare(picture, pack_pictures.read(picture, source.path))
    if len(files) == 1:
        return PackFiles({f"{name}.yaml": next(iter(files.values()))})
    return PackFiles({f"{name}/{path}": data for path, data in files.items()})


def _require_complete(packs: Sequence[PackFiles], oldest_first: Sequence[str]) -> None:
    """See that they roll with only the built-in packs beside them, as they must where they are going."""
    with tempfile.TemporaryDirectory() as folder:
        files = {str(Path(folder, path)): data for pack in packs for path, data in pack.files.items()}
        for path, data in files.items():
            disk.replace(path, data, durable=False)
        hosted = guests.published_records(folder, guests.uses_by_entry(packs, oldest_first))
        library = Library(unsaved=files, alone_with=hosted)
        problems = errors_among(checking.check(library, library.sources_at(hosted)))
    hint = "It relies on what another pack adds with 'extends', which is not sent. Put those rows in this pack."
    raise_errors(Problem("", 0, 0, f"Sent alone, this would not roll. {problem.message}", hint) for problem in problems)
