"""Printing a handout that has been rolled already, with the words that it has now.

Its result holds only plain text. So its tapes are played again, to learn what each tag of its body gave.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from rollbook.dice.randomness import seeded
from rollbook.errors import refusal
from rollbook.language import traces
from rollbook.language.model import Generator
from rollbook.language.parts import name_bound_by, walk
from rollbook.language.skeleton import STAND_IN, Skeleton
from rollbook.language.values import Value
from rollbook.library.compiling.plain_text import plain_text
from rollbook.library.library import Library
from rollbook.maps.chart import Chart
from rollbook.printing import as_shown, room
from rollbook.printing.anchors import Anchors, Bookplace
from rollbook.printing.discretion import DiscreetRoller
from rollbook.printing.document_parts import dress_of
from rollbook.printing.handout import Handout, Part, credit, packs_behind
from rollbook.printing.rolled_document import DocumentRoller
from rollbook.printing.slots import Slot
from rollbook.rolling import map_keys
from rollbook.rolling.recent import Recent
from rollbook.rolling.records import TEXT, Record
from rollbook.rolling.replay import Plan, Replayer
from rollbook.rolling.sources import GeneratorSource
from rollbook.rolling.tracing import TracedGenerator
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.reworking import inputs_read, subject_of
from rollbook.services.rolling import Subject


class _BodyReplayer(Replayer):
    """Notes what each of a document's tags gave, and the words that paper has in place of those with a secret."""

    def __init__(self, subject: Subject, skeleton: Skeleton, result: Recent) -> None:
        records: Mapping[str, Record] = {record.id: record for record in result.records}
        root = result.records[0]
        plan = Plan(root.id, records.get, UnopenedNotebook(result.notebook))
        answers = {**inputs_read(root.parts), **subject.answers}
        super().__init__(subject.library, seeded(result.key), subject.request.options, answers, plan)
        self.document_id, self.skeleton = subject.entry.id, skeleton
        self.said = [""] * len(skeleton.tags)
        self.discreet: dict[str, str] = {}

    def _generator_source(self, generator: Generator) -> GeneratorSource:
        source = _WatchedGenerator(self, generator)
        if generator.id == self.document_id:
            source.said = self._play_the_body
        return source

    def _play_the_body(self) -> Value:
        """A tag that plain text has no use for, such as an icon's, was never rolled and so is on no tape."""
        in_plain_text = set(map(int, STAND_IN.findall(plain_text(self.skeleton.text))))
        self.run.met.append(set())
        for number, (tag, place) in enumerate(self.skeleton.tags):
            draw = self.texts.inner_value((tag,), place)
            was_rolled = number in in_plain_text or any(map(name_bound_by, walk((tag,))))
            self.said[number] = traces.untraced((draw() if was_rolled else self.chooser.off_tape(draw)).text)
        return Value("")

    def without_secrets(self, text: str) -> str:
        for told in sorted(self.discreet, key=len, reverse=True):
            text = text.replace(told, self.discreet[told])
        return text


class _WatchedGenerator(TracedGenerator):
    """Finds what a `DiscreetGenerator` would have said."""

    def __init__(self, roller: _BodyReplayer, generator: Generator) -> None:
        super().__init__(roller, generator)
        self.discreet = roller.discreet

    def _words(self, values: Mapping[str, Value], chart: Chart | None) -> str:
        words = super()._words(values, chart)
        if traces.is_secret(words) and not self.text:
            public = {key: Value("") if traces.is_secret(value.text) else value for key, value in values.items()}
            self.discreet[traces.untraced(words)] = traces.untraced(super()._words(public, None))
        elif traces.is_secret(words) and "name" in values and self.run.depth > 0:
            self.discreet[traces.untraced(words)] = traces.untraced(values["name"].text)
        return words


def build(result: Recent, paper: str) -> Handout:
    library, root = Library(result.packs), result.records[0]
    subject = subject_of(library, root, root.recipe)
    document, words = subject.entry, root.part(TEXT)
    if not isinstance(document, Generator) or not document.paper or not words:
        raise refusal("That result is not a handout.", "Keep it, and print its note.")
    copies = DocumentRoller(
        library, document, DiscreetRoller(library, seeded(result.key), subject.request.options), {}, blank=False
    )
    replayer = _BodyReplayer(subject, copies.skeleton, result)
    subject.rolls(replayer)()
    shown = replayer.without_secrets(words.text)
    slots: Sequence[Slot] = [Slot(replayer.without_secrets(text), "") for text in replayer.said]
    with_tables = partial(replayer.with_shown_tables, row=document.paper.body)
    blocks, slots = as_shown.saying(shown, copies.skeleton.text, slots, with_tables)
    listing = library.find(document.id)
    look, theme = dress_of(library, listing)
    key = map_keys.entries(root, {record.id: record for record in result.records}.get)
    names = map_keys.names_in(key)
    copy = copies.filled(
        blocks, slots, Bookplace(Anchors(library, [listing]), 0), room.on_page(paper, look, theme), root.chart, names
    )
    credits = credit(library, packs_behind(library, document.id))
    part = Part("document", {"copies": [copy]}, look, credits, pictures=copies.album.pictures, theme=theme)
    return Handout(document.title, [part], ["Its secrets are left off the paper."] if shown != words.text else [])
