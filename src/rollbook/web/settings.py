"""The choices that last from one visit to the next, such as the tag filter. The server draws them into each screen."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.library.filters import CONTENT_WARNINGS
from rollbook.rolling.options import RollOptions
from rollbook.rolling.recent import new_key


class TagFilter(NamedTuple):
    """`only` are tags of which a row needs one."""

    only: Sequence[str] = ()
    without: Sequence[str] = ()

    @property
    def options(self) -> RollOptions:
        return RollOptions([self.only] if self.only else [], self.without)

    @property
    def other(self) -> list[str]:
        """The tags left out that have no tick box."""
        return [tag for tag in self.without if tag not in CONTENT_WARNINGS]


class Settings(NamedTuple):
    tag_filter: TagFilter = TagFilter()
    filter_key: str = "first"  # new with each filter, so that nothing chosen under an earlier one comes back
    paper: str = "letter"
    site: str = ""  # the published Rollbook that opens this one's links
    menus: Mapping[str, Mapping[str, str]] = {}  # by pack, and then by input: what was last chosen


def _path() -> str:
    return disk.home("cache", "page-settings.json")


def read() -> Settings:
    with suppress(RollbookError, ValueError, TypeError):
        stored = Settings(**json.loads(disk.read_bytes(_path())))
        return stored._replace(tag_filter=TagFilter(*map(tuple, stored.tag_filter)))
    return Settings()


def save(settings: Settings) -> None:
    """What was asked for is still done where Rollbook's folder cannot be written to."""
    if settings != read():
        with suppress(OSError, RollbookError):
            disk.replace(_path(), json.dumps(settings._asdict()).encode(), durable=False)


def save_menus(pack: str, chosen: Mapping[str, str]) -> None:
    old = read()
    save(old._replace(menus={**old.menus, pack: {**old.menus.get(pack, {}), **chosen}}))


def save_filter(tag_filter: TagFilter) -> None:
    save(read()._replace(tag_filter=tag_filter, filter_key=new_key()))
