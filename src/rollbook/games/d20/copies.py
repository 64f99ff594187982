"""Features that are copies of a pack's row. Files and saved games hold those whole, so lack any newer column."""

from collections.abc import Iterator

from rollbook.games.d20 import loot
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules.character import Feature, FeatureKind


def original_of(catalog: Catalog, kind: FeatureKind, copy: Feature) -> Feature | None:
    """The row that an ability or item was copied from: also under a longer name, as in Potion of Cleaving."""
    if kind not in ("ability", "item"):
        return None
    if copy.pack and (row := catalog.get(kind, f"{copy.pack}/{copy.name}")):
        return row.feature()
    if not copy.effect:
        return None
    return next(
        (each for each in _sources(catalog, kind) if each.effect == copy.effect and each.name in copy.name), None
    )


def _sources(catalog: Catalog, kind: FeatureKind) -> Iterator[Feature]:
    yield from (row.feature() for row in catalog.rows("ability"))
    if kind == "item":
        yield from (row.feature() for row in catalog.rows("item"))
        yield from loot.prizes(catalog)


def with_extra_attacks(catalog: Catalog, kind: FeatureKind, feature: Feature) -> Feature:
    """A copy that does not say how many extra attacks it gives has those of its original."""
    if feature.extra_attacks is None and (original := original_of(catalog, kind, feature)):
        return feature._replace(extra_attacks=original.extra_attacks)
    return feature
