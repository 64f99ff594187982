"""What would stop one copy of a document from printing, or leave a hole in it."""

from collections.abc import Callable, Iterator
from typing import assert_never
from urllib.parse import unquote

from rollbook.errors import Problem, RollbookError
from rollbook.language import outline, styles
from rollbook.language.model import Generator
from rollbook.language.parts import inner, walk
from rollbook.language.skeleton import STAND_IN, Skeleton
from rollbook.library.compiling.documents import require_icon
from rollbook.library.library import Library
from rollbook.pictures import pack_pictures
from rollbook.rolling.roller import Roller
from rollbook.rolling.run import Draw
from rollbook.rolling.shown_tables import shown_table
from rollbook.rolling.sources import GeneratorSource


class PaperTrial:
    def __init__(self, library: Library, document: Generator) -> None:
        assert document.paper
        self.library, self.document = library, document
        self.skeleton = Skeleton(document.paper, library.find(document.id).body["places"].get("body"))
        self._needs = [need for block in outline.walk(self.skeleton.blocks) for need in self._needs_of(block)]
        self._met: set[tuple[int, str]] = set()

    def blocks_inside_tags(self) -> Iterator[Problem]:
        for tag, place in self.skeleton.tags:
            texts = (part for text in inner(tag) for part in walk(text) if isinstance(part, str))
            if any(outline.read_fence(line) for text in texts for line in text.split("\n")[1:]):
                hint = "What a tag says is plain text. Put the tag inside the block."
                yield place.problem("A ::: line inside this tag is printed as it is typed.", hint)

    def draw(self, roller: Roller) -> Draw:
        """A way to roll its tags as print does. It raises if a block cannot use what one gave."""
        draws = [(roller.texts.inner_value((tag,), place), place) for tag, place in self.skeleton.tags]

        def fill() -> str:
            roller.run.spend(len(draws))
            roller.run.met.append(set())
            said = []
            for draw, place in draws:
                try:
                    said.append(draw().text)
                except RollbookError as error:
                    raise place.placed(error) from None
            self._require_usable(said)
            return "".join(said)

        source = GeneratorSource(roller.texts, self.document._replace(text=None))
        source.text = fill
        return source.draw

    def _require_usable(self, said: list[str]) -> None:
        for number, (words, require) in enumerate(self._needs):
            text = styles.plain(STAND_IN.sub(lambda found: said[int(found[1])], words)).strip()
            if text and (number, text) not in self._met:
                try:
                    require(text)
                except RollbookError as error:
                    raise self.skeleton.place_of(words).placed(error) from None
                self._met.add((number, text))

    def _needs_of(self, block: outline.Block) -> Iterator[tuple[str, Callable[[str], object]]]:
        """Those of a block's words that must say something in particular, each with what refuses any other text."""
        body = self.skeleton.body
        for _, name in outline.PICTURE.findall(block.words):
            if STAND_IN.search(name):
                yield name, lambda text: pack_pictures.read(unquote(text), body.origin.file)
        match block.kind:
            case "track" | "clock" | "lines":
                yield outline.count_and_label(block.words)[0], outline.count_of
            case "icon":
                yield block.words, require_icon
            case "table":
                yield block.words, lambda name: shown_table(self.library.entry(name, body.origin.pack), name)
            case "" | "columns" | "box" | "read-aloud" | "center" | "stats" | "map" | "page" | "next":
                pass
            case _:
                assert_never(block.kind)
