"""Rolling for another tool, which has no way to keep a field from players."""

from collections.abc import Callable, Mapping

from rollbook.language import traces
from rollbook.language.model import Entry, Generator
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.roller import Result, Roller
from rollbook.rolling.run import Draw
from rollbook.rolling.secrets import SecretiveGenerator
from rollbook.rolling.sources import GeneratorSource
from rollbook.wording.instructions import field_label


class Secrets:
    """What becomes of secret fields, and of those built from them: they are marked, or `for_players` left out."""

    def __init__(self, for_players: bool) -> None:
        self.for_players = for_players
        self.left_out: dict[str, None] = {}  # as in `vale/person.hides`
        self.telling: dict[str, None] = {}  # the ids of those whose own words tell one, where it cannot be left out

    def notes(self) -> list[str]:
        notes = [f"'{told}' says what a secret field holds, so keep its results from players." for told in self.telling]
        if self.left_out:
            notes.append(f"Players see this tool's rolls, so secret fields were left out: {', '.join(self.left_out)}.")
        return notes


class DiscreetRoller(Roller):
    def __init__(self, library: Library, chooser: Chooser, secrets: Secrets) -> None:
        super().__init__(library, chooser)
        self.secrets = secrets
        chooser.is_taped = True  # so that no short cut loses a trace

    def rolls(
        self, entry: Entry, given: Mapping[str, Value] | None = None, draw: Draw | None = None
    ) -> Callable[[], Result]:
        own_draw = draw or self.source_of(entry).draw

        def watched() -> Value:
            value = own_draw()
            said = [value]
            if entry.columns and value.data:
                said += [value.step(slug(name)) for name, cell in value.data.items() if isinstance(cell, str)]
            if any(traces.is_secret(each.text) for each in said):
                self.secrets.telling[entry.id] = None
            return value

        return super().rolls(entry, given, watched)

    def _generator_source(self, generator: Generator) -> GeneratorSource:
        return _DiscreetGenerator(self, generator)


class _DiscreetGenerator(SecretiveGenerator):
    def __init__(self, roller: DiscreetRoller, generator: Generator) -> None:
        super().__init__(roller.texts, generator)
        self.secrets = roller.secrets
        self._gives_a_key = not roller.secrets.for_players

    def _label(self, name: str, value: Value) -> str:
        is_secret = traces.is_secret(value.text)
        if is_secret and self.secrets.for_players:
            self.secrets.left_out[f"{self.generator.id}.{slug(name)}"] = None
            return ""
        return field_label(name, is_secret)

    def _told(self, text: str) -> str:
        return traces.untraced(text.strip())
