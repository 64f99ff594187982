"""Following a secret field into whatever is built from it."""

from functools import partial

from rollbook.language.tag_words import slug
from rollbook.language.values import Value, as_secret
from rollbook.rolling.run import Draw, Run
from rollbook.rolling.sources import GeneratorSource


def field_rolled(run: Run, draw: Draw, is_secret: bool, is_a_name: bool) -> Value:
    """A field's value. Unless it is a thing's name, it is secret too if its sums or conditions use a secret.

    The names that a secret field remembers for later ones are as secret as it is.
    """
    names_before = dict(run.names) if is_secret else None
    was_a_secret_used, run.used_a_secret = run.used_a_secret, False
    try:
        value = draw()
        uses_a_secret = run.used_a_secret
    finally:
        run.used_a_secret = was_a_secret_used
    if names_before is not None:
        run.names |= {name: as_secret(held) for name, held in run.names.items() if names_before.get(name) is not held}
    return as_secret(value) if uses_a_secret and not is_a_name else value


class SecretiveGenerator(GeneratorSource):
    """A generator whose secret fields, and those built from them, carry a trace."""

    def _field(self, name: str, draw: Draw, fixed: Value | None) -> Value:
        is_secret = slug(name) in self.generator.secret
        value = super()._field(name, partial(field_rolled, self.run, draw, is_secret, slug(name) == "name"), fixed)
        return as_secret(value) if is_secret else value
