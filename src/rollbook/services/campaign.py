"""The notebook that a roll draws on. It is not looked at until a tag such as `<known person>` asks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rollbook.rolling.records import Campaign, Record

if TYPE_CHECKING:
    from rollbook.notebook.notebook import Notebook


class UnopenedNotebook:
    """The notebook of this name, or with none, the open one."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name

    @cached_property
    def notebook(self) -> Notebook:
        from rollbook.notebook import notebook, shelf

        return notebook.reading(shelf.find(self._name))

    def made_by(self, source: str) -> Sequence[str]:
        return self.notebook.made_by(source)

    def record(self, record_id: str) -> Record | None:
        return self.notebook.record(record_id)

    def has_name(self, name: str) -> bool:
        return self.notebook.has_name(name)


def campaign_for(seed: object, notebook: str | None, to_keep: bool = False) -> Campaign | None:
    """With a seed, a roll draws on a notebook only if it is told to, so that a seed means the same everywhere."""
    if notebook is not None and not to_keep:
        from rollbook.notebook import shelf

        shelf.find(notebook)  # which refuses a misspelt name, though the roll may never ask
    return UnopenedNotebook(notebook) if seed is None or notebook is not None or to_keep else None
