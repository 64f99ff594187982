"""Rolled results, as text for a terminal or as JSON."""

import json
import sys
from collections.abc import Iterator
from itertools import islice

from rollbook.cli_support.console import say_styled, tell
from rollbook.language.english import label
from rollbook.language.model import field_text
from rollbook.rolling.roller import Result
from rollbook.rolling.tracing import Rolled

_BATCH = 100  # results are written this many at a time, so that a million take no more memory


def _with_columns(result: Result, between: str) -> str:
    columns = (f"{label(name)}: {field_text(value)}" for name, value in result.fields.items() if value != "")
    return between.join([result.text, *columns])


def say_text(results: Iterator[Result], is_table: bool, why: bool) -> None:
    in_terminal = sys.stdout.isatty()
    between = "\n  " if in_terminal else " | "
    lines: list[str] = []
    after_a_tall_one = False
    try:
        for result in results:
            shown = result.styled if in_terminal and result.styled else result
            text = _with_columns(shown, between) if is_table and shown.fields else shown.text
            lines.append("\n" + text if after_a_tall_one else text)
            after_a_tall_one = "\n" in text
            if why or len(lines) == _BATCH:
                say_styled("\n".join(lines))
                lines.clear()
            if why:
                sys.stdout.flush()
                for line in result.why:
                    tell("  " + line)
    finally:
        if lines:
            say_styled("\n".join(lines))


def say_json(seed: str, results: Iterator[Result], why: bool) -> None:
    lead = f'{{"seed": {json.dumps(seed)}, "results": [\n'
    while batch := list(islice(results, _BATCH)):
        sys.stdout.write(lead + ",\n".join(json.dumps(_data(result, why)) for result in batch))
        lead = ",\n"
    sys.stdout.write("\n]}\n")


def _data(result: Result, why: bool) -> dict[str, object]:
    data: dict[str, object] = {"text": result.text, "fields": result.fields}
    if result.styled:
        data["markdown"] = result.markdown
    if result.total is not None:
        data["total"] = result.total
    if result.success is not None:
        data["success"] = result.success
    if isinstance(result, Rolled) and result.things:
        data["things"] = result.things
    if isinstance(result, Rolled) and result.map:
        data["map"] = result.map
    if why:
        data["why"] = result.why
    return data
