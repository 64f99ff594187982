"""Items by the names that loot is rolled under."""

import re
from collections.abc import Iterator
from typing import Literal, cast

from rollbook.games.d20.catalog import Catalog, FeatureFields, feature_of
from rollbook.games.d20.rules.character import Feature, rating_key
from rollbook.language.english import split_article
from rollbook.language.model import Row, Table

ItemForm = Literal["single-use", "lasting"]  # of an ability that is made into an item
_TABLE_OF_FORM: dict[ItemForm, str] = {"single-use": "d20/vessel", "lasting": "d20/keepsake"}


def as_item(ability: Feature, form: ItemForm, name: str) -> Feature:
    if form == "single-use":
        return ability._replace(name=name, cost=0, single_use=True)
    return ability._replace(name=name, cost=0, ip=ability.cost)


def item_called(catalog: Catalog, typed: str) -> Feature | None:
    """A listed item, an ability in a vessel or keepsake, or a villain's prize. What it does may follow its name."""
    names = [typed, *(typed[: mark.start()].strip() for mark in re.finditer(r"[.:(]", typed))]
    names += [split_article(name)[1] for name in names]
    for name in names:
        if row := catalog.get("item", name):
            return row.feature()
        if item := _bottled(catalog, name) or prize_called(catalog, name):
            return item
    return None


def _bottled(catalog: Catalog, name: str) -> Feature | None:
    for form, table_id in _TABLE_OF_FORM.items():
        table = catalog.library.entry(table_id)
        for row in table.rows if isinstance(table, Table) else ():
            opening = f"{row.text} of "
            if name.casefold().startswith(opening.casefold()) and (
                ability := catalog.get("ability", name[len(opening) :])
            ):
                return as_item(ability.feature(), form, opening + ability.name)
    return None


def prize_of(story: Row, name: str, effect: str) -> Feature:
    """The prize of a villain or a plot. The row's `prize-` columns are an item's own, which the schema has checked."""
    columns = {key.removeprefix("prize-"): value for key, value in story.fields.items() if key.startswith("prize-")}
    return feature_of(name, cast(FeatureFields, columns))._replace(effect=effect)


def prizes(catalog: Catalog) -> Iterator[Feature]:
    for row in (*catalog.library.rows_of_kind("villain"), *catalog.library.rows_of_kind("plot")):
        if name := str(row.fields.get("prize", "")):
            yield prize_of(row, name, str(row.fields.get("prize-effect", "")))


def prize_called(catalog: Catalog, name: str, effect: str | None = None) -> Feature | None:
    """A villain's prize by its name; with an `effect`, only if that is the prize's own, word for word."""
    for prize in prizes(catalog):
        if rating_key(prize.name) == rating_key(name) and effect in (None, prize.effect):
            return prize
    return None
