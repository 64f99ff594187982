"""Editing a pack's file from a script. Each method imports its own service, so that a script which only rolls does not."""

import os
from collections.abc import Callable


class PackEditor:
    """One YAML file, which must exist but may be empty. Each change is saved at once, and the rest stays as typed."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.path.abspath(path)

    def _save(self, edit: Callable[[str], str]) -> None:
        from rollbook.services.making import saved

        saved.save(self.path, edit)

    def add_table(self, title: str) -> str:
        """Gives the name by which tags and the other methods know it."""
        from rollbook.services.making import entries, typed

        self._save(lambda text: entries.add_table(text, title))
        return typed.name_for(title, "table")

    def rename_table(self, table: str, title: str) -> str:
        """The tags that use it follow. Gives its name afterwards."""
        from rollbook.library.library import Library
        from rollbook.services.making import saved

        (source,) = Library([self.path]).sources_at([self.path])
        name = saved.new_name(source, "tables", table, title)
        saved.rename(source, "tables", table, title)
        return name

    def delete_table(self, table: str) -> None:
        from rollbook.services.making import entries

        self._save(lambda text: entries.delete(text, "tables", table))

    def add_rows(self, table: str, *texts: str) -> None:
        from rollbook.services.making import rows

        self._save(lambda text: rows.add(text, table, texts))

    def set_row(self, table: str, position: int, text: str) -> None:
        from rollbook.services.making import rows

        self._save(lambda whole: rows.set_text(whole, table, position, text))

    def delete_row(self, table: str, position: int) -> None:
        from rollbook.services.making import rows

        self._save(lambda text: rows.delete(text, table, position))

    def reweigh_row(self, table: str, position: int, *, commoner: bool) -> None:
        from rollbook.services.making import rows

        self._save(lambda text: rows.reweigh(text, table, position, commoner))
