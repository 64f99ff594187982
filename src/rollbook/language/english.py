"""Articles, plurals and lists."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rollbook.language.styles import MARKS, UNSEEN

_ARTICLE = re.compile(rf"\s*([{MARKS}]*)([Aa][Nn]?|[Tt][Hh][Ee]) +(?=\S)")
_FIRST_WORD = re.compile(r"\d[\d,]*|[^\W\d_]+")
_SILENT_H = ("heir", "honest", "honor", "honour", "hour", "hors d")
_SOUNDS_LIKE_Y_OR_W = (
    r"eu|ewe|once$|one($|s$|self|time|ness)|ouija|u[bcfgklrstv][aeiou]|ukr|unanim|unary"
    r"|uni(?![mn]|d[el]|ro|ss|gn|ll)|uy"
)
_AFTER_THE_NOUN = (
    r"(?<=\w)(,|:| \(| [-–—] | (of|with|without|that|which|who|whose|where|in|into|inside|on|onto|for|from|to|at|by|under"
    r"|over|near|behind|beneath|beside|between|around|about|against|through|like|worth|full of|made|named|called|known"
    r"|(filled|covered|set|carved|wrapped|dressed|studded|stuffed|tied|bound|armed|shaped) (with|in|like|from|to)"
    r"|(costing|weighing|containing|holding|carrying|wearing|bearing|riding|guarding)(?= (an?|the|\d\S*) )) )"
)
# Where the inflection library is wrong: a "ch" said as k, an "o" that takes -es, coins and measures, and some Latin.
_TAKES_S = (
    r"\w*(mon|patri|matri|olig|tetr|hier|aut|ethn|ex)arch|loch|epoch|\w*tech|mech|\w*ptych|conch|sheikh?|mongoose"
)
_TAKES_ES = r"echo|torpedo|veto|volcano|domino|mosquito|embargo|tornado|buffalo|dingo|cargo|mango|\w*hero"
_UNCHANGING = r"[cegps]p|xp|hp|ap|ip|ft|lb|oz|kg|money|gold|armou?r|bison|djinn|ammunition|equipment|\w*folk"
_PLURALS = {
    "fungus": "fungi",
    "cactus": "cacti",
    "succubus": "succubi",
    "incubus": "incubi",
    "larva": "larvae",
    "hoof": "hooves",
    "i": "Is",
    "it": "its",
}
INFLECTIONS = ("plural", "past", "ing")
_LONGEST_WORD = 60
_SENTENCE_ENDS = (".", "!", "?")
_WORKED_OUT: dict[str, str] = {}


def split_article(text: str) -> tuple[str, str]:
    """A phrase's own leading article in lower case, if it has one, and the rest."""
    match = _ARTICLE.match(text)
    return (match[2].lower(), match[1] + text[match.end() :]) if match else ("", text)


@lru_cache(maxsize=4096)
def _article_of_word(word: str) -> str:
    # Our own rule: the inflection libraries take as long to import as a whole roll, and are wrong before digits.
    if word[0].isdigit():
        digits = word.replace(",", "")
        teens = digits[:2] in ("11", "18") and (len(digits) % 3 == 2 or len(word) == 4)
        return "an" if digits[0] == "8" or teens else "a"
    vowels = sum(letter in "AEIOUY" for letter in word)
    spelled_out = word.isupper() and (not vowels or (len(word) <= 3 and not re.fullmatch(r"[^AEIOU][AEIOU].", word)))
    if len(word) == 1 or spelled_out:
        return "an" if word[0].upper() in "AEFHILMNORSX" else "a"
    from unicodedata import normalize

    word = normalize("NFD", word.lower())
    if re.match(_SOUNDS_LIKE_Y_OR_W, word):
        return "a"
    return "an" if word[0] in "aeiouæœø" or word.startswith((*_SILENT_H, "ytt")) else "a"


def article_for(phrase: str) -> str:
    """The article that a phrase takes by its sound: "a" or "an"."""
    word = _FIRST_WORD.search(phrase)
    return _article_of_word(word[0][:_LONGEST_WORD]) if word else "a"


@lru_cache(maxsize=4096)
def with_article(phrase: str) -> str:
    own, rest = split_article(phrase)
    return f"{own if own == 'the' else article_for(rest)} {rest.lstrip()}" if rest else ""


def _around_the_word(form: str, phrase: str) -> tuple[str, str, str]:
    """The word that an inflection changes, with what stands before and after it."""
    if form != "plural":
        verb, space, rest = phrase.partition(" ")
        return "", verb, space + rest
    tail = re.search(_AFTER_THE_NOUN, phrase)
    head = phrase[: tail.start() if tail else None].rstrip(" .!?")
    before, space, noun = head.rpartition(" ")
    if before and noun.lower() in ("general", "martial", "errant"):
        return "", head, phrase[len(head) :]
    return before + space, noun, phrase[len(head) :]


def _inflected_word(form: str, word: str) -> str:
    if known := _WORKED_OUT.get(f"{form} {word}"):
        return known
    if not 0 < len(word) <= _LONGEST_WORD:
        return word
    if (unmarked := word.strip(MARKS)) != word:
        return word.replace(unmarked, _inflected_word(form, unmarked))
    if form == "plural":
        if word.lower() in _PLURALS:
            return word[0] + _PLURALS[word.lower()][1:]
        for pattern, ending in ((_TAKES_S, "s"), (_TAKES_ES, "es"), (_UNCHANGING, "")):
            if re.fullmatch(pattern, word.rpartition("-")[2], re.IGNORECASE):
                return word + ending
    from inflex import Noun, Verb

    if form == "plural":
        return str(Noun(word).plural())
    return str(Verb(word).past() if form == "past" else Verb(word).pres_part())


@lru_cache(maxsize=4096)
def inflected(form: str, phrase: str) -> str:
    """The "plural" of a noun phrase that has no article, or the "past" or "ing" of a phrase that starts with its verb."""
    before, word, after = _around_the_word(form, phrase)
    return before + _inflected_word(form, word) + after


def work_out(form: str, phrases: Iterable[str]) -> dict[str, str]:
    """What `learn` needs to inflect these phrases without the library, which takes longer to load than a roll."""
    return {
        f"{form} {word}": _inflected_word(form, word)
        for word in {_around_the_word(form, phrase)[1] for phrase in phrases}
    }


def learn(words: Mapping[str, str]) -> None:
    _WORKED_OUT.update(words)


def capital(text: str) -> str:
    """With a capital first letter, even behind a quote mark; the rest is left alone."""
    if text[:1].isalpha():
        return text[0].upper() + text[1:]
    body = text.lstrip(" \"'“‘([" + MARKS)
    return text[: len(text) - len(body)] + body[:1].upper() + body[1:]


def listed(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def sentence(text: str) -> str:
    return text if text.rstrip(UNSEEN).endswith(_SENTENCE_ENDS) else text + "."


def run_together(items: Sequence[str]) -> str:
    """Rolled texts as one: phrases with commas and "and", sentences one after another, and paragraphs apart."""
    if any("\n" in item for item in items):
        return "\n\n".join(items)
    if items and all(item.rstrip(UNSEEN + "\"”'’").endswith(_SENTENCE_ENDS) for item in items):
        return " ".join(items)
    return listed(items)


def counted(number: int, noun: str) -> str:
    """A number and its noun, for our own messages, whose nouns are all regular."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def label(name: str) -> str:
    """A key as a heading: `prime-timeline` gives "Prime timeline"."""
    return name.upper() if name in ("ap", "ip", "hp", "xp") else capital(name.replace("-", " ").replace("_", " "))
