"""Reading what one tag says: a name with its article, count and forms, dice, or something that is worked out."""

from collections.abc import Container

from rollbook.dice.notation import parse as parse_dice
from rollbook.dice.notation import reads_as_dice
from rollbook.errors import RollbookError
from rollbook.language.parts import Parts, Ref, Sum
from rollbook.language.tag_words import KEYWORDS, MOST_WORDS_IN_A_COUNT, holds_keyword, ref_of, without_memory


class WordReader:
    """Reads tags. Each phrase that it took for more than a name, since it is not among `literal_names`, joins `phrases`."""

    def __init__(self, literal_names: Container[str], phrases: set[str]) -> None:
        self.literal_names = literal_names
        self.phrases = phrases

    def read(self, offset: int, body: Parts) -> Ref | Sum | None:
        plain: Ref | Sum | None = None
        error = None
        if len(body) == 1 and isinstance(body[0], str):
            words = body[0].split()
            try:
                plain = _plain_tag(offset, words)
            except RollbookError as raised:
                error = raised
            if plain and not self._may_say_more(plain, words):
                return plain
        from rollbook.language.computed_tags import computed_tag

        try:
            computed = computed_tag(offset, body)
        except RollbookError:
            if not plain:
                raise
            computed = None
        if error and not computed:
            raise error
        return computed or plain

    def _may_say_more(self, plain: Ref | Sum, words: list[str]) -> bool:
        if isinstance(plain, Sum):
            return False
        if "/" in plain.name and reads_as_dice(plain.name.partition("/")[2]):  # `price/2` can be no table's id
            return True
        if KEYWORDS.isdisjoint(map(str.lower, words)):
            return False
        phrases = [name for name in (plain.name, *plain.steps) if holds_keyword(name)]
        self.phrases.update(phrases)
        return not all(phrase in self.literal_names for phrase in phrases)


def _plain_tag(offset: int, words: list[str]) -> Ref | Sum | None:
    """A tag that has no sum and does not choose its row."""
    words, remember = without_memory(words)
    if reads_as_dice(" ".join(words)):
        return Sum(offset, parse_dice(" ".join(words)), remember)
    number = None
    for split in range(min(len(words) - 1, MOST_WORDS_IN_A_COUNT), 0, -1):
        if reads_as_dice(" ".join(words[:split])):
            number, words = parse_dice(" ".join(words[:split])), words[split:]
            break
    if ref := ref_of(offset, words, number):
        ref.remember = remember
    return ref
