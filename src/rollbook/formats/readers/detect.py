"""Telling a file's format, or why it cannot be read."""

import re
from pathlib import PurePath

from rollbook.errors import RollbookError, refusal
from rollbook.formats.leads import lead_of
from rollbook.formats.readers import delimited, hex_describe, inspiration_pad, perchance

_SUFFIXES = {
    "markdown": ".md .markdown",
    "csv": ".csv .tsv",
    "xlsx": ".xlsx .xlsm",
    "word": ".docx",
    "html": ".html .htm .xhtml",
    "foundry": ".db",
    "json": ".json .yaml .yml",
    "inspiration-pad": ".ipt .rdm",
    "perchance": ".perchance",
}
BY_SUFFIX = {suffix: format_ for format_, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_PASTE = "Open it, copy the tables, and paste them."
_INSTEAD = {
    ".epub .mhtml .mht .webarchive .one": _PASTE,
    ".xls .ods .numbers .xlsb": "Save it as .xlsx.",
    ".doc .odt .rtf .pages": "Save it as .docx.",
    ".png .jpg .jpeg .gif .webp .heic": "Rollbook cannot read words in a picture. Type or paste them.",
    ".zip .rar .7z .gz .mod": "Unpack it, and import what is inside.",
    ".xml .js .py .lua .ts .css .tex .toml .ini .tab .ldb .log": "Export the tables from their program as CSV, or paste their rows.",
}
_BY_FIRST_BYTES = {b"{\\rtf": ".rtf", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"GIF8": ".gif"}
_LINES_SAMPLED = 200


def _unreadable(name: str, suffix: str) -> RollbookError:
    hint = next((hint for suffixes, hint in _INSTEAD.items() if suffix in suffixes.split()), _PASTE)
    return refusal(f"Rollbook cannot read {suffix} files.", hint, name)


def of_bytes(name: str, data: bytes, told: str | None) -> str | None:
    """The format, as far as a file's name and first bytes tell it."""
    suffix = PurePath(name).suffix.lower()
    if known := next((found for start, found in _BY_FIRST_BYTES.items() if data.startswith(start)), None):
        raise _unreadable(name, known)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("Rollbook cannot read .xls and .doc files.", "Save it as .xlsx or .docx.", name)
    if data.startswith(b"PK\x03\x04") and not told:
        if b"word/document" in data or b"xl/" in data:
            return "word" if b"word/document" in data else "xlsx"
        raise _unreadable(name, suffix if suffix not in BY_SUFFIX and suffix else ".zip")
    if not told and any(suffix in suffixes.split() for suffixes in _INSTEAD):
        raise _unreadable(name, suffix)
    return told or BY_SUFFIX.get(suffix)


def of_text(name: str, source: str) -> str:
    start = source.lstrip()[:2000].lower()
    if re.match(r'(\[\s*)?\{\s*"|\[\s*"', start):
        return "json"
    if re.match(
        r"(<\?xml[^>]*>\s*)?<(!doctype html|!--|html|head|body|meta|table|tbody|tr|div|p|h[1-6]|ol|ul|span|b)\b", start
    ) and not _has_markdown(source):
        return "html"
    if start.startswith("<?xml"):
        raise _unreadable(name, ".xml")
    if start.startswith("!import-table"):
        return "roll20"
    if hex_describe.looks_like(source):  # its comments and rows may well be Markdown
        return "hex-describe"
    if _has_markdown(source):
        return "markdown"
    if inspiration_pad.looks_like(source):
        return "inspiration-pad"
    if perchance.looks_like(source):
        return "perchance"
    separator, is_numbered = delimited.separator_of(source)
    lines = source.strip().split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED]
    if len(list(filter(lead_of, lines))) > 0.4 * len(lines):
        # Lines that start with their numbers are text, unless a spreadsheet has been at them.
        is_a_sheet = (
            separator == "|" or '""' in source or (separator == "\t" and all("\t" in line for line in lines[1:]))
        )
        return "csv" if is_numbered and is_a_sheet else "text"
    has_weights = separator and re.search(rf"(?i)(^|{re.escape(separator)})\s*weight", lines[0])
    return "csv" if is_numbered or has_weights or separator == "\t" else "text"


def _has_markdown(source: str) -> bool:
    return bool(re.search(r"(?m)^[ >|:]*+--[-: ]*+\|[-:| ]*+$|^#{1,6} .*\n\s*+(1[.)]|\|)", source))
