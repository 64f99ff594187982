"""A pack's `inputs:`, into their stored form."""

from rollbook.errors import RollbookError
from rollbook.language import answers, english
from rollbook.language.model import Input
from rollbook.language.values import whole_number
from rollbook.library.compiled import StoredInput
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap


def stored_input(file: YamlFile, name: str, at: Place, typed: YamlMap) -> StoredInput:
    """An input that has been checked against the schema. What else is wrong with it is reported in the file."""
    choices = [str(choice) for choice in typed["choices"]] if isinstance(typed.get("choices"), YamlList) else []
    lowest, highest = (typed[key] if isinstance(typed.get(key), int) else None for key in ("min", "max"))
    default = str(typed["default"]) if isinstance(typed.get("default"), str) else None
    if not choices and lowest is None and highest is None and whole_number(default or "") is not None:
        lowest = answers.NO_BOUND
    title, description = str(typed.get("title", english.label(name))), str(typed.get("description", ""))
    asked = Input("", name, title, description, default, choices, lowest, highest)
    if choices and asked.is_number:
        file.report(at, f"'{name}' has both choices and a range.", "Keep 'choices:', or 'min:' and 'max:'.")
    elif lowest is not None and highest is not None and lowest > highest:
        file.report(at, f"The range of '{name}' runs backwards.", "Make 'min:' the lower number.")
    elif default is None and not asked.possible:
        file.report(
            at,
            f"'{name}' has no default, and nothing to roll.",
            "Give it a 'default:', 'choices:', or 'min:' and 'max:'.",
        )
    elif default is not None:
        try:
            default = answers.checked(asked, default)
        except RollbookError as error:
            file.report(typed.places["default"][1], error.problems[0].message, error.problems[0].hint)
    return StoredInput(
        title=title, description=description, default=default, choices=choices, lowest=lowest, highest=highest, at=at
    )
