"""Rolling for paper that players will hold. A secret field's words carry a trace into whatever is built from them."""

from collections.abc import Mapping

from rollbook.dice.randomness import RandomSource
from rollbook.language import traces
from rollbook.language.model import Generator
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.maps.chart import Chart
from rollbook.printing.credits import CreditingRoller
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import Campaign
from rollbook.rolling.secrets import SecretiveGenerator
from rollbook.rolling.sources import GeneratorSource


class DiscreetRoller(CreditingRoller):
    """A generator with no text says its fields. Here it leaves out the secret ones, unless it `tells_secrets`.

    A thing whose own text tells a secret gives only its name.
    """

    def __init__(
        self,
        library: Library,
        random: RandomSource,
        options: RollOptions,
        answers: Mapping[str, str] | None = None,
        campaign: Campaign | None = None,
        tells_secrets: bool = False,
    ) -> None:
        super().__init__(library, random, options, answers, campaign)
        self.tells_secrets = tells_secrets
        self.has_withheld = False

    def withholds(self, text: str) -> bool:
        is_withheld = traces.is_secret(text) and not self.tells_secrets
        self.has_withheld |= is_withheld
        return is_withheld

    def _generator_source(self, generator: Generator) -> GeneratorSource:
        return DiscreetGenerator(self, generator)


class DiscreetGenerator(SecretiveGenerator):
    def __init__(self, roller: DiscreetRoller, generator: Generator) -> None:
        super().__init__(roller.texts, generator)
        self.roller = roller
        self._gives_a_key = roller.tells_secrets

    def _label(self, name: str, value: Value) -> str:
        return "" if self.roller.withholds(value.text) else super()._label(name, value)

    def _words(self, values: Mapping[str, Value], chart: Chart | None) -> str:
        words = super()._words(values, chart)
        is_a_thing_within = "name" in values and self.run.depth > 0
        return values["name"].text if is_a_thing_within and self.roller.withholds(words) else words
