"""Writing YAML as a person would: one line a value, quoted only where it must be."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from rollbook import disk
from rollbook.disk import shipped

SCHEMA_FOLDER = ".rollbook"

_NEEDS_QUOTES = re.compile(r"""^$|^[-?:,\[\]{}#&*!|>'"%@`\s]|\s$|:\s|:$|\s#|^(<<|=|~)$""")
_NEEDS_ESCAPES = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


def quoted(text: str) -> str:
    if _NEEDS_ESCAPES.search(text):
        return _NEEDS_ESCAPES.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))
    return "'" + text.replace("'", "''") + "'"


def inline(value: Any, nested: bool = False) -> str:
    """A value on one line; `nested` is for one that stands inside brackets or braces."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    unsafe = _NEEDS_QUOTES.search(value) or _NEEDS_ESCAPES.search(value) or (nested and re.search(r"[,?\[\]{}]", value))
    return quoted(value) if unsafe else value


def block(data: dict[str, Any], indent: str = "") -> str:
    """A mapping with a line for each key, and for each item of a list."""
    lines = []
    for key, value in data.items():
        if isinstance(value, dict) and value:
            lines.append(f"{indent}{inline(key)}:\n{block(value, indent + '  ')}")
        elif isinstance(value, list | tuple) and value:
            lines.append(f"{indent}{inline(key)}:\n" + "".join(f"{indent}  - {inline(item)}\n" for item in value))
        else:
            lines.append(f"{indent}{inline(key)}: {inline(value)}\n")
    return "".join(lines)


def heading(schema: str) -> str:
    """The top of a new file. Its first line lets an editor complete keys and show errors, offline."""
    return f"# yaml-language-server: $schema={SCHEMA_FOLDER}/{schema}.json\nformat: 1\n"


def save_yaml(path: str, text: str, *, overwrite: bool) -> None:
    """Write a new file, and beside it the schemas that its first line names."""
    disk.save(path, text.encode(errors="replace"), overwrite=overwrite)
    folder = Path(path).parent / SCHEMA_FOLDER
    with suppress(OSError):  # only an editor's hints depend on them
        for schema in Path(shipped("schemas")).glob("*.json"):
            copy = folder / schema.name
            if not folder.is_symlink() and not copy.is_symlink():
                disk.replace(str(copy), schema.read_bytes(), durable=False)


def starter_pack() -> str:
    return heading("pack") + Path(shipped("templates", "starter-pack.yaml")).read_text("utf-8")
