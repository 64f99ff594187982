"""Working out a result again, kept or not, once some of its parts have been rerolled or typed over."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError, clip, refusal, warn, worded
from rollbook.language import english
from rollbook.language.model import Generator
from rollbook.language.parts import whole_row
from rollbook.library.library import Library
from rollbook.rolling import tape as tapes
from rollbook.rolling.chooser import INPUT
from rollbook.rolling.options import RollOptions
from rollbook.rolling.records import TEXT, Find, Part, Recipe, Record, key_of
from rollbook.rolling.replay import PartId, Plan, Replayer
from rollbook.rolling.roller import Card
from rollbook.services.rolling import RollRequest, Subject

_TRIES = 12  # for a reroll to give something else than it did


def all_rolled(record: Record) -> list[str]:
    """The keys of the parts that a reroll of the whole gives anew: not its name, nor what was typed by hand."""
    return [part.key for part in record.parts if not part.is_typed and part.key != "name"]


def root_of(record: Record, find: Find) -> Record:
    """The outermost record that it was rolled as a part of, whose names its own fields may use."""
    seen = {record.id}
    while (holder := find(record.holder)) and holder.id not in seen and record.id in made_by(holder):
        record = holder
        seen.add(record.id)
    return record


def made_by(record: Record) -> list[str]:
    """The ids of the things that its parts made."""
    return [made for part in record.parts for made in tapes.values_on(part.tape, tapes.MADE) if made]


def worked_out(
    library: Library,
    before: Plan,
    after: Plan,
    random: RandomSource,
    on_dealt: Callable[[list[Card]], None] | None = None,
    names_taken: Iterable[str] = (),
) -> dict[str, Record]:
    """The records that differ from those of `after`, once its parts have been rerolled and the rest worked out again."""
    old_root, root = before.find(before.root), after.find(after.root)
    assert old_root
    assert root
    inputs = inputs_read(old_root.parts)
    first = _replayed(subject_of(library, old_root, old_root.recipe), random, inputs, before)
    recipe = root.recipe._replace(on=None) if (root.id, TEXT) in after.rerolled else root.recipe
    subject = subject_of(library, root, recipe)
    if after.held:
        inputs = inputs_read(part for part in old_root.parts if (root.id, part.key) in after.held)
    inputs = {name: text for name, text in inputs.items() if name not in _inputs_rerolled(first, after.rerolled)}
    for _ in range(_TRIES):
        second = _replayed(subject, random, inputs, after, first, names_taken)
        changed = second.changed_records()
        is_by_chance = any(second.rolled[place].tape for place in after.rerolled if place in second.rolled)
        if not is_by_chance or any(differs(place, after.find, changed.get) for place in after.rerolled):
            break
    for problem in second.left:
        warn(problem)
    if on_dealt:
        on_dealt(second.hand())
    for record_id, key in after.rerolled:
        record = after.find(record_id)
        if record and (record_id, key) not in second.rolled and (part := record.part(key)) and len(after.rerolled) == 1:
            raise refusal(f"Nothing in '{record.source}' rolls '{part.label}'.", "Type over it instead.")
    if recipe != root.recipe:
        changed[root.id] = changed.get(root.id, root)._replace(recipe=recipe)
    return changed


def subject_of(library: Library, record: Record, recipe: Recipe) -> Subject:
    if not record.source:
        raise refusal(f"'{clip(record.name)}' did not come from a table, so it cannot be rerolled.", "Type over it.")
    if "<" not in record.source and not library.names.get(record.source):
        how = worded(
            command="Add that pack, switch it on, or give it with --pack.", page="Add that pack, or switch it on."
        )
        message = f"'{clip(record.name)}' was rolled from '{clip(record.source)}', which is not among your packs now."
        raise refusal(message, f"{how} You can still type over any of it.", kind="unknown-name")
    options = RollOptions.of_tags(recipe.with_tags, recipe.without_tags)
    return Subject(library, RollRequest(record.source, options, recipe.given, recipe.on, recipe.plus), False)


def _replayed(
    subject: Subject,
    random: RandomSource,
    inputs: Mapping[str, str],
    plan: Plan,
    first: Replayer | None = None,
    names_taken: Iterable[str] = (),
) -> Replayer:
    replayer = Replayer(subject.library, random, subject.request.options, {**inputs, **subject.answers}, plan, first)
    replayer.names_taken.update(name.casefold() for name in names_taken)
    subject.rolls(replayer)()
    return replayer


def inputs_read(parts: Iterable[Part]) -> dict[str, str]:
    inputs = {}
    for kind, _, value in (word.partition("=") for part in parts for word in part.tape):
        if kind.startswith(INPUT) and re.fullmatch("([0-9a-f]{2})*", value):
            inputs[kind.removeprefix(INPUT)] = bytes.fromhex(value).decode(errors="replace")
    return inputs


def _inputs_rerolled(first: Replayer, rerolled: Collection[PartId]) -> set[str]:
    """An input that was left to chance stays as it fell, unless a field that is only that input is rerolled."""
    names = set()
    for record_id, key in rerolled:
        entry = first.nodes[record_id].entry if record_id in first.nodes else None
        for name, row in entry.fields.items() if isinstance(entry, Generator) else ():
            if key_of(name) == key and (ref := whole_row(row.parts())):
                names.add(ref.name)
    return names


def differs(place: PartId, find: Find, find_changed: Find) -> bool:
    old, new = find(place[0]), find_changed(place[0])
    parts = [record.part(place[1]) if record else None for record in (old, new or old)]
    return len({part.text if part else "" for part in parts}) > 1


def unchanged_warning(record: Record, keys: Sequence[str]) -> None:
    labels = english.listed([f"'{part.label}'" for key in keys if (part := record.part(key)) and part.text])
    warn(
        Problem("", 0, 0, f"{labels} came out the same.", "It follows from other fields, or its table has little else.")
    )


def not_worked_out(error: RollbookError) -> None:
    """Say that typed words were stored, though nothing could be worked out from them."""
    warn(Problem("", 0, 0, f"Nothing that was built from it has been worked out again. {error.problems[0].message}"))
