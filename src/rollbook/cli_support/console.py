"""Everything that reaches the terminal goes through here, so that a pack's text stays text."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from rollbook.errors import collecting_warnings, printable, warnings_to_show
from rollbook.language import styles

_WIDEST_COLUMN = 48


def say(text: str = "") -> None:
    """Write a result, to standard output."""
    sys.stdout.write(printable(text) + "\n")


def say_styled(text: str) -> None:
    """Write a result that may have marks for bold and italic."""
    if styles.is_styled(text) and not os.environ.get("NO_COLOR"):
        click.echo(styles.rendered(text, printable, ("\x1b[1m", "\x1b[22m"), ("\x1b[3m", "\x1b[23m")))
    else:
        say(styles.plain(text))


def tell(text: str) -> None:
    """Write anything else, to standard error."""
    sys.stderr.write(printable(text) + "\n")


@contextmanager
def telling_warnings() -> Iterator[None]:
    """Tell the warnings met inside the block when it ends, so that they are the last thing on the screen."""
    with collecting_warnings() as warnings:
        try:
            yield
        finally:
            if warnings:
                sys.stdout.flush()
            for text in warnings_to_show(warnings):
                tell(text)


def say_json(data: object) -> None:
    sys.stdout.write(json.dumps(data, indent=2) + "\n")


def say_columns(lines: Sequence[Sequence[str]], right: Sequence[int] = ()) -> None:
    """Write cells lined up. Those numbered in `right` end at their column's edge."""
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.rjust(widths[column]) if column in right else cell.ljust(widths[column])
            for column, cell in enumerate(line)
        )
        say("  ".join(cells).rstrip())


def symbol(fancy: str, plain: str) -> str:
    return fancy if (sys.stdout.encoding or "").lower().startswith("utf") else plain


def bar(share: float, width: int = 30) -> str:
    return symbol("█", "#") * round(share * width)


def percent(share: float) -> str:
    return "<0.01%" if 0 < share < 0.00005 else f"{share:.2%}"


@contextmanager
def progress(label: str, total: int, long: bool) -> Iterator[Callable[[int], None]]:
    """A function to call with how much is done. The bar shows only for a long job, in a terminal."""
    with click.progressbar(
        length=total, label=label, file=sys.stderr, hidden=not long or not sys.stderr.isatty()
    ) as shown:
        yield lambda done: shown.update(max(0, min(done, total) - shown.pos))
