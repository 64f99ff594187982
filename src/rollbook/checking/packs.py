"""Every problem in some packs, with the warnings that only their author needs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rollbook import disk
from rollbook.checking.books import book_problems
from rollbook.checking.plot_rows import unmatched_plot_rows
from rollbook.checking.trial_rolls import TrialRolls
from rollbook.dice.faces import OPEN, name_faces
from rollbook.errors import Problem, clip, did_you_mean, errors_among, in_order
from rollbook.language.english import listed
from rollbook.language.model import Table
from rollbook.language.tag_words import slug
from rollbook.language.values import FORMS, PLACE_COLUMNS
from rollbook.library import finder
from rollbook.library.assemble import Fault
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.library.source import Source


def check_packs(library: Library, sources: Sequence[Source]) -> list[Problem]:
    """Every problem in these files, and in whatever their tags reach. The library must not have rolled yet."""
    names = library.names
    listings = [listing for source in sources for listing in names.listings_in(source)]
    for source in sources:
        names.settle(source)
    problems = [problem for source in sources for problem in source.file_problems]
    # Names are bound by a table's callers, which may be in any file of the same pack.
    packs = {source.pack for source in sources}
    callers = [
        listing.base for source in library.sources if source.pack in packs for listing in names.listings_in(source)
    ]
    reached = library.reached([listing.base for listing in listings])
    reached_files = {part.source.path for listing in reached for part in listing.parts}
    reach = Reach(names, callers)
    faults = library.faults(reach)
    problems += [fault.problem for fault in faults if fault.problem.file in reached_files]
    problems += _on_new_lines(library, _reasoned(library, reach, listings), problems)
    sound = _sound(reach, listings, faults)
    tried = [*TrialRolls(library, reach).problems(sound), *_unknown_steps(reach, sound)]
    problems += _on_new_lines(library, _one_a_line(tried), problems)
    for source in sources:
        problems += _hidden_by_inputs(library, source)
    for listing in listings:
        problems += _unreachable_rows(library, reach, listing)
        problems += _bare_choices(library, listing)
        if listing.source.pack not in finder.built_in_packs() and listing.base is listing:
            problems += _shared_name(library, listing)
    kinds, files = {listing.head["kind"] for listing in listings}, {source.path for source in sources}
    for kind in kinds - {"", "plot-place"}:  # a plot's place is never asked for by its name
        problems += _shared_row_names(library, kind, files)
    if kinds & {"plot", "plot-place"}:
        problems += _on_new_lines(library, unmatched_plot_rows(library, files), problems)
    problems += book_problems(library, sources)
    return in_order(problems)


def _on_new_lines(library: Library, found: Iterable[Problem], known: Sequence[Problem]) -> list[Problem]:
    """Those on the lines that have no error yet, each with the text of its line."""
    wrong_already = {(problem.file, problem.line) for problem in errors_among(known)}
    told = {(problem.file, problem.line, problem.message) for problem in known}
    by_path = {source.path: source for source in library.sources}
    return [
        by_path[problem.file]
        .problem((problem.line, problem.column), problem.message, problem.hint, problem.severity)
        ._replace(kind=problem.kind)
        for problem in found
        if problem.file in by_path
        and (problem.file, problem.line) not in wrong_already
        and (problem.severity == "error" or (problem.file, problem.line, problem.message) not in told)
    ]


def _one_a_line(problems: Iterable[Problem]) -> list[Problem]:
    """The first on each line, or its first error. Many tables may lead to the same fault."""
    first: dict[tuple[str, int], Problem] = {}
    for problem in sorted(problems, key=lambda problem: problem.severity != "error"):
        first.setdefault((problem.file, problem.line), problem)
    return list(first.values())


def _reasoned(library: Library, reach: Reach, listings: Sequence[Listing]) -> Iterator[Problem]:
    """What goes wrong for some value of a name."""
    computing = dict.fromkeys(listing.base for listing in listings if listing.body["tag_index"]["computes"])
    if not computing:
        return
    from rollbook.checking.every_value import Reasoner

    reasoner, called = Reasoner(library, list(reach.edges)), reach.called()
    for listing in computing:
        if listing in reach.edges and not errors_among(library.assembled(listing).problems):
            for problem in reasoner.problems(listing):
                may_be_guarded = problem.kind == "no-row" and listing in called  # by an `if` in whatever rolls it
                yield problem._replace(severity="warning") if may_be_guarded else problem


def _sound(reach: Reach, listings: Sequence[Listing], faults: Sequence[Fault]) -> list[Listing]:
    """Those that reach no error, and so would be rolled."""
    users: dict[Listing, list[Listing]] = defaultdict(list)
    for listing, targets in reach.edges.items():
        for target in targets:
            users[target].append(listing)
    waiting = [fault.part.base for fault in faults if fault.problem.severity == "error"]
    broken = set(waiting)
    for listing in waiting:
        waiting += [user for user in users[listing] if user not in broken]
        broken.update(users[listing])
    bases = dict.fromkeys(listing.base for listing in listings)
    return [listing for listing in bases if listing in reach.edges and listing not in broken]


def _unknown_steps(reach: Reach, listings: Sequence[Listing]) -> Iterator[Problem]:
    """Warnings for the steps after a tag's first that are no form and no table's column, however seldom they come up."""
    parts = [part for listing in reach.edges for part in listing.parts]
    known = {*FORMS, *PLACE_COLUMNS, *(slug(column) for part in parts for column in part.head["columns"])}
    for part in (part for listing in listings for part in listing.parts):
        for path, places in part.body["tag_index"]["uses"].items():
            if step := next((step for step in path.split(".")[2:] if step not in known), ""):
                message, hint = f"There is no column '{clip(step)}' here.", did_you_mean(step, known, "Take it out.")
                yield from (part.source.problem(at, message, hint, "warning") for at in places)


def _hidden_by_inputs(library: Library, source: Source) -> Iterator[Problem]:
    for name, stored in source.index["inputs"].items():
        if library.names.get(f"{source.pack}/{name}"):
            yield source.problem(stored["at"], f"'{name}' is both an input and a table of this pack.", "Rename one.")


def _unreachable_rows(library: Library, reach: Reach, listing: Listing) -> Iterator[Problem]:
    """A warning for rows past the ends of a die, if nothing suggests that a modifier is meant."""
    table = library.entry_of(listing.base)
    if not isinstance(table, Table) or not (faces := table.faces) or listing.base is not listing:
        return
    beyond = [row for row in table.rows if row.span and faces.cannot_roll(row.span) and not faces.skips(row.span)]
    has_open_end = any(OPEN in map(abs, row.span) for row in table.rows if row.span)
    if not beyond or has_open_end:
        return
    for part in (part for user in reach.edges for part in user.parts):
        if any(library.names.get(name, part.source.pack) is listing for name in part.body["tag_index"]["chooses"]):
            return
    row = beyond[0]
    message = f"{faces.dice.text} cannot roll {name_faces(faces.cannot_roll(row.span or (0, 0)))} without a modifier."
    hint = "If that is meant, leave an end row open, as in '7+' or '0 or less'. If not, change the range or the die."
    yield listing.source.problem((row.line, row.column), message, hint, "warning")


def _bare_choices(library: Library, listing: Listing) -> Iterator[Problem]:
    for word, places in listing.body["tag_index"]["choices"].items():
        table = library.names.get(word, listing.source.pack)
        if table and (listing.is_a_last_resort or not table.is_a_last_resort):
            message = f"The choice '{word}' prints that very word, not a row of the table '{word}'."
            yield from (listing.source.problem(at, message, f"For a row, write <{word}>.", "warning") for at in places)


def _shared_name(library: Library, listing: Listing) -> Iterator[Problem]:
    if others := [other for other in library.names.namesakes(listing) if other.source.tier != finder.BUILT_IN]:
        ids = ", ".join(other.id for other in others)
        is_installed = disk.is_inside(listing.source.path, disk.home("packs"))  # and only given in order to be checked
        is_oldest = all(listing.source.record.arrived < other.source.record.arrived for other in others)
        wins_the_name = is_oldest if is_installed else library.names.get(listing.name) is listing
        if wins_the_name:
            message = f"'{listing.id}' hides {ids} when you roll plain '{listing.name}'."
        else:
            message = f"'{listing.id}' shares its name with {ids}, so roll it by its whole id."
        hint = f"Rename it, or add its rows to the other with 'extends: {others[0].id}'."
        yield listing.source.problem(listing.head["at"], message, hint, "warning")


def built_in_namesakes(library: Library, sources: Sequence[Source]) -> list[str]:
    """A sentence on these files' tables that have a built-in one's name, if any do. That is nothing to fix."""
    own = [listing for source in sources for listing in library.names.listings_in(source) if listing.base is listing]
    hidden = [
        other.id
        for listing in own
        if listing.source.pack not in finder.built_in_packs()
        for other in library.names.namesakes(listing)
        if other.source.tier == finder.BUILT_IN
    ]
    ids = listed(list(dict.fromkeys(hidden)))
    return [f"A plain name rolls your own table. For the built-in one, give its id: {ids}."] if hidden else []


def _shared_row_names(library: Library, kind: str, files: set[str]) -> Iterator[Problem]:
    """Warnings for typed rows whose names another pack's table has taken already."""
    owners: dict[str, Listing] = {}
    for listing in library.tables_of_kind(kind):
        for row in library.entry_of(listing).rows:
            owner = owners.setdefault(row.text.casefold(), listing)
            if owner.source.pack != listing.source.pack and row.origin.file == listing.source.path in files:
                message = f"'{owner.id}' has a '{row.text}' too, and the plain name means that one."
                hint = f"Rename this one, write '{listing.source.pack}/{row.text}' for it, or replace the other with 'extends'."
                yield listing.source.problem((row.line, row.column), message, hint, "warning")
