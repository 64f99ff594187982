"""Other tools' YAML, as the data that their JSON would give."""

import re
from typing import Any

from rollbook.errors import RollbookError, errors_among
from rollbook.formats.model import Reading
from rollbook.yaml_io.nodes import YamlText
from rollbook.yaml_io.reader import read_data

# As in YAML 1.2, which those tools read: Yes and No are only words.
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NAME = r"[^\s,;\[\]{}]++(?!;)"  # with a semicolon, it is more likely HTML's &amp;
_ANCHOR = re.compile(rf"(?m)^([^\n'\"#&]*: +| *(?:- +)+| +)&({_NAME})( *)")
_ALIAS = re.compile(rf"(?<=[\s\[{{,])\*({_NAME})")


def data_of(reading: Reading, source: str) -> Any:
    document = read_data(source.encode(), reading.file)
    if document.root is None or errors_among(document.problems):
        document = read_data(_with_plain_anchors(source).encode(), reading.file)
    if document.root is None:
        raise RollbookError(document.problems)
    reading.notes += errors_among(document.problems)
    return _typed(document.root)


def _with_plain_anchors(source: str) -> str:
    """YAML 1.2 allows nearly any character in an anchor's name, and our parser does not. Unused anchors are dropped."""
    numbers = {found[2]: number for number, found in enumerate(_ANCHOR.finditer(source))}
    aliased = set(_ALIAS.findall(re.sub(r"(?m)(^| )#.*", "", source)))

    def anchor(found: re.Match[str]) -> str:
        before, name, space = found.groups()
        return f"{before}&a{numbers[name]}{space}" if name in aliased else before

    def alias(found: re.Match[str]) -> str:
        return f"*a{numbers[found[1]]}" if found[1] in numbers else found[0]

    return _ALIAS.sub(alias, _ANCHOR.sub(anchor, source))


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        own = {str(key): _typed(item) for key, item in value.items()}
        merged = own.pop("<<") if isinstance(own.get("<<"), dict) else {}
        return {**merged, **own}
    if isinstance(value, list):
        return list(map(_typed, value))
    text = str(value)
    if isinstance(value, YamlText) and value.style:
        return text
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,14}", text) else _WORDS.get(text, text)
