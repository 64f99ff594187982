"""A generator's `map:`, checked against its fields."""

from collections.abc import Mapping

from rollbook.errors import clip, did_you_mean
from rollbook.language import tags
from rollbook.language.parts import Ref
from rollbook.language.tag_words import slug
from rollbook.language.values import LIST_FORMS
from rollbook.library.compiled import StoredMap
from rollbook.library.compiling.scan import Scan
from rollbook.maps.layout import STYLES
from rollbook.yaml_io.nodes import YamlList, YamlMap, YamlText, text_at


def stored_map(typed: YamlMap, fields: Mapping[str, YamlText], scan: Scan) -> StoredMap | None:
    """`fields` are by key. What the schema has found wrong is not reported again."""
    kind, named = typed.get("kind"), typed.get("of")
    if not isinstance(kind, str) or kind not in STYLES or not isinstance(named, YamlList):
        return None
    of: list[str] = []
    for name in (name for name in named if isinstance(name, YamlText)):
        if slug(name) not in fields:
            hint = did_you_mean(name, fields, "Add it to 'fields:', as in 'rooms: <8 of room>'.")
            scan.file.report(name.at, f"There is no field '{clip(name)}' to make a map of.", hint)
        elif slug(name) in ("name", *of):
            scan.file.report(name.at, f"'{clip(name)}' cannot be put on the map here.", "Take it out of 'of:'.")
        elif not _can_list_places(fields[slug(name)], scan, is_alone=len(named) == 1):
            hint = "A field of places is one tag and nothing else, with the word 'of', as in <8 of room>."
            scan.file.report(name.at, f"'{clip(name)}' is not a list, so it has no places for a map.", hint)
        else:
            of.append(slug(name))
    style = typed["style"] if isinstance(typed.get("style"), YamlText) else text_at("", typed.at)
    scan.text(style)
    if style and "<" not in style and slug(style) not in STYLES[kind]:
        hint = did_you_mean(style, STYLES[kind], f"Choose from: {', '.join(STYLES[kind])}.")
        scan.file.report(style.at, f"A map of {kind} has no style '{clip(style)}'.", hint)
    line, column = style.at
    return StoredMap(kind=str(kind), of=of, style=(str(style), line, column, {})) if of else None


def _can_list_places(field: YamlText, scan: Scan, is_alone: bool) -> bool:
    """Among several fields, one may be any words, which are then one place."""
    parts = tags.parse(field, scan.literal_names).parts
    counted = [part for part in parts if isinstance(part, Ref) and part.number]
    if len(parts) != 1 or isinstance(parts[0], str):
        return not is_alone and not any(ref.different for ref in counted)
    return all(ref.different and set(ref.steps).isdisjoint(LIST_FORMS) for ref in counted)
