"""Adding the files of another packs folder, as a backup has them, to the user's."""

import os
import posixpath
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from rollbook import disk
from rollbook.language.english import counted
from rollbook.library import finder
from rollbook.library.records import UNNOTED, Record
from rollbook.library.shown_pictures import may_show
from rollbook.library.source import Source
from rollbook.pictures.kinds import is_picture
from rollbook.user_files import adding, installed, pins
from rollbook.user_files.change import Change
from rollbook.user_files.pack_files import PackFiles, by_pack, is_loaded, name_at
from rollbook.user_files.references import Renamed, pack_with_new_ids, with_new_ids


class Restoration:
    """It only adds. A pack of which the user has another version arrives beside that one, switched off."""

    def __init__(self, files: Mapping[str, bytes], their_records: Mapping[str, Record]) -> None:
        self.packs, self.loose = by_pack(files)
        self.their_records = {pack.name: their_records.get(pack.name, UNNOTED) for pack in self.packs}
        self.packs.sort(key=lambda pack: self.their_records[pack.name][:2])
        self.own = installed.packs()
        # The name that the backup's ids for each pack must have here: that of the version of it that is in use.
        self.renames = self._renamed_since()
        self.twins = adding.twins(self.packs, self.own, self.renames)
        self.arrived_as = {name: twin.name for name, twin in self.twins.items()}  # each pack's own name here
        self.told: list[str] = []

    def _renamed_since(self) -> dict[str, Renamed]:
        by_number = {pack.record.number: pack.name for pack in self.own.values() if pack.record != UNNOTED}
        numbers = ((pack, self.their_records[pack.name].number) for pack in self.packs)
        return {pack.name: Renamed.of(pack, by_number[number]) for pack, number in numbers if number in by_number}

    def add(self, change: Change, their_pins: pins.Pins | None) -> list[str]:
        """Gives a sentence on each thing that was added."""
        new = [pack for pack in self.packs if pack.name not in self.twins]
        self._take_in_pictures(new)
        names = adding.new_names(new)
        copies = {pack.name: other for pack in new if (other := self._other_version(pack))}
        for pack in self.packs:
            if twin := self.twins.get(pack.name):
                ids = adding.ids_to_follow(pack, twin.name, twin.record.is_on, self.own)
            else:
                ids = adding.ids_to_follow(pack, names[pack.name].name, pack.name not in copies, self.own)
            self.renames.setdefault(pack.name, ids)
        installed.require_room({path: data for pack in new for path, data in pack.files.items()})
        if new:  # first, so that a kill cannot leave a copy switched on
            installed.save_records(change, self._with_records_of(new, names, copies))
        for pack in new:
            name = self.arrived_as[pack.name] = names[pack.name].name
            adding.put(change, pack_with_new_ids(pack, self.renames | {pack.name: names[pack.name]}), name)
            if pack.name in copies:
                self.told.append(
                    f"Your '{copies[pack.name]}' differs, so the backup's is restored as '{name}', switched off."
                )
            else:
                called = "" if name == pack.name else f" as '{name}'"
                off = "" if self.their_records[pack.name].is_on else ", switched off as it was"
                self.told.append(f"Restored the pack '{pack.name}'{called}{off}.")
        self._add_loose_files(change)
        self._add_pins(change, their_pins)
        return self.told

    def _other_version(self, pack: PackFiles) -> str:
        """Packs that stood beside it when the backup was made are not versions of it, however alike they are."""
        if pack.name in self.renames:
            return self.renames[pack.name].name
        if pack.name in map(finder.homebrew_name, finder.guests):
            return pack.name
        beside = {*self.their_records, *(twin.name for twin in self.twins.values())}
        beside |= {renamed.name for renamed in self.renames.values()}
        others = {name: other for name, other in self.own.items() if name == pack.name or name not in beside}
        return adding.other_version(pack, others)

    def _with_records_of(
        self, new: Sequence[PackFiles], names: Mapping[str, Renamed], copies: Collection[str]
    ) -> dict[str, Record]:
        """They arrive after the user's packs, in the order that they had."""
        noted, arrivals = installed.noted_records(), dict[int, int]()
        in_use = [pack for pack in self.packs if self.their_records[pack.name].is_on]
        for pack in new:
            theirs, number = self.their_records[pack.name], installed.next_number(noted)
            arrived = arrivals.setdefault(theirs.arrived, max([number, *(each + 1 for each in arrivals.values())]))
            if pack.name not in copies and theirs.number < number:
                number = theirs.number  # so that a later backup from the same place knows it, even if it is renamed
            uses = adding.packs_used_by(pack, in_use, theirs.uses) if self.own else theirs.uses
            uses = [self.renames[used].name if used in self.renames and used not in copies else used for used in uses]
            noted[names[pack.name].name] = Record(arrived, number, theirs.is_on and pack.name not in copies, uses)
        return noted

    def _take_in_pictures(self, new: list[PackFiles]) -> None:
        """A pack of one file becomes a folder, with its pictures, if the user has other pictures under their names."""
        pictures = {name: data for name, data in self.loose.items() if is_picture(name)}
        clashing = [name for name, data in pictures.items() if _differs(name, data)]
        for position, pack in enumerate(new):
            if not pack.is_a_folder and any(may_show(pack.sources[0], name) for name in clashing):
                shown = {name: data for name, data in pictures.items() if may_show(pack.sources[0], name)}
                inside = pack.files | shown
                new[position] = PackFiles({posixpath.join(pack.name, name): data for name, data in inside.items()})

    def _add_loose_files(self, change: Change) -> None:
        here = {source.data for source in installed.sources()}
        missing = {}
        for name, data in self.loose.items():
            if is_loaded(name):
                renamed = with_new_ids(Source(name, name_at(name), finder.GIVEN, data), self.renames)
                if data not in here and renamed not in here:
                    missing[name] = renamed
            elif not os.path.lexists(disk.home("packs", name)) or _differs(name, data):
                missing[name] = data
        installed.require_room(missing)
        taken = installed.taken_names(for_a_folder=False)
        for name, data in missing.items():
            path, is_new = adding.put_loose(change, name, data, taken)
            if is_new and installed.name_of(path) == name:
                self.told.append(f"Restored {name}.")
            elif is_new:
                self.told.append(f"Your {name} differs, so the backup's is restored as {installed.name_of(path)}.")

    def _add_pins(self, change: Change, theirs: pins.Pins | None) -> None:
        if not theirs:
            return
        own = pins.read() or theirs._replace(chosen=())
        added = [entry_id for entry_id in pins.renamed(theirs.chosen, self.renames) if entry_id not in own.chosen]
        if added:
            self.told.append(f"Restored {counted(len(added), 'pin')}.")
        pins.save(change, own._replace(chosen=[*own.chosen, *added]))


def _differs(name: str, data: bytes) -> bool:
    """Whether the user has something else at this path."""
    path = Path(disk.home("packs", name))
    return path.exists() and not (path.is_file() and path.read_bytes() == data)
