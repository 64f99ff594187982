"""What the tags of one table or generator ask for, and which names they bind."""

from collections.abc import Sequence

from rollbook.library.compiled import TagIndex
from rollbook.tables import tags
from rollbook.tables.tags import Choice, Let, Parts, Ref
from rollbook.yaml_io.nodes import Place, YamlFile, YamlText


class Scan:
    def __init__(self, file: YamlFile) -> None:
        self.file = file
        self.found = TagIndex(uses={}, binds={}, choices={}, inflects={})
        self._local: dict[str, str] = {}  # the names that this row has bound so far, each with its table

    def row(self, texts: Sequence[YamlText]) -> None:
        """A row's text and columns. What one row binds is not there for the next."""
        self._local = {}
        for text in texts:
            self.text(text)

    def text(self, text: YamlText) -> str:
        """Note a text's tags. Gives the table that it stands for, if it is one tag and nothing else."""
        if "<" not in text:
            return ""
        parts, faults = tags.parse(text)
        places = self.file.brackets(text) if parts or len(text) < 1000 else {}
        for fault in faults:
            self.file.report(places.get(fault.offset, text.at), fault.message, fault.hint)
        for part in tags.walk(parts):
            if isinstance(part, Ref):
                self._use(part, places.get(part.offset, text.at))
            elif isinstance(part, Let):
                self.bind(part.name, self._table_of(part.body))
            elif isinstance(part, Choice):
                for option in part.options:
                    if (
                        len(option) == 1
                        and isinstance(word := option[0], str)
                        and word.replace("-", "_").isidentifier()
                    ):
                        self.found["choices"].setdefault(tags.slug(word), []).append(places.get(part.offset, text.at))
        return self._table_of(parts)

    def bind(self, name: str, table: str) -> None:
        self._local[name] = table
        _add_once(self.found["binds"].setdefault(name, []), table)

    def _use(self, ref: Ref, at: Place) -> None:
        table = self._local.get(ref.name, ref.name)
        if table and (ref.name not in self._local or ref.steps):
            self.found["uses"].setdefault(".".join((table, *ref.steps)), []).append(at)
        for form in ("plural", "past") if table else ():
            if form in ref.steps or (form == "plural" and ref.number and not ref.different):
                _add_once(self.found["inflects"].setdefault(form, []), table)
        if ref.remember:
            self.bind(ref.remember, "" if ref.different or set(ref.steps) - {"plural", "bare"} else table)

    def _table_of(self, parts: Parts) -> str:
        ref = tags.whole_row(parts)
        return self._local.get(ref.name, ref.name) if ref and not ref.steps else ""


def _add_once(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)
