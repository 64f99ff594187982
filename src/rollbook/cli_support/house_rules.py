"""The options that set house rules."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import click

from rollbook.play.house_rules import RuleChoice

T = TypeVar("T")


def house_rules(command: Callable[..., T]) -> Callable[..., T]:
    """Adds --rule and --rules to a command, which gets them as one argument, `house`."""

    @click.option("--rule", "rule_changes", multiple=True, metavar="NAME=VALUE", help="A house rule.")
    @click.option("--rules", "rules_file", type=click.Path(), help="A file of house rules.")
    @wraps(command)
    def with_house(*, rule_changes: tuple[str, ...], rules_file: str | None, **others: object) -> T:
        return command(house=RuleChoice(rules_file, rule_changes), **others)

    return with_house
