"""Keeping a pack's `book:` and its cross-references right, when a table or document is renamed or deleted."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rollbook.language.references import REFERENCE, anchor_of, anchors_in
from rollbook.language.tag_words import slug
from rollbook.library.source import Source
from rollbook.services.making.entries import entries_in, path_of
from rollbook.yaml_io.revision import Revision, typed_key, value_of
from rollbook.yaml_io.splicing import Splice, with_splices

_BLANK = "blank-"
_TARGET = re.compile(r"\]\(#([^()]{1,200})\)")  # a reference's end, since YAML may fold its words over lines


class Mentions(NamedTuple):
    """The ways in which a pack speaks of one of its tables or documents."""

    in_the_book: dict[str, str]  # each with what stands before the name there
    anchors: set[str]


def mentions_of(name: str, source: Source, pack: Sequence[Source]) -> Mentions:
    """A reference may give its title, unless that is also a heading or the name of another."""
    heads = [(file, number, file.head(number)) for file in pack for number in range(len(file.index["names"]))]
    names = {each for file in pack for each in file.index["names"]}
    in_the_book = {name: "", f"{source.pack}/{name}": f"{source.pack}/"}
    if _BLANK + name not in names:
        in_the_book[_BLANK + name] = "blank "
    taken, titles = set(map(anchor_of, names)), set()
    for file, number, head in heads:
        if head["type"] == "document":
            taken.update(anchors_in(file.body(number)["rows"][1][0]))
        if list(file.index["names"])[number] == name:
            titles.add(anchor_of(head["title"]))
    return Mentions(in_the_book, {anchor_of(name), *(titles - taken)})


def follow(text: str, old: Mentions, new: str) -> str:
    revision = Revision(text)
    _set_in_book(revision, old, new)
    for name in entries_in(revision.data, "documents"):
        path = path_of(revision.data, "documents", name)
        document, key = revision.at(path), typed_key(revision.at(path), "body")
        body = value_of(document, key)
        if isinstance(body, str) and (followed := follow_in_markdown(body, old, new)) != body:
            node, document[key] = revision.node((*path, key)), followed
            typed = _TARGET.finditer(revision.text, node.start, node.end)
            revision.splice(_retargeted(list(typed), _meant_in(body, old), new))
    return revision.finished()


def follow_in_markdown(body: str, old: Mentions, new: str) -> str:
    return with_splices(body, _retargeted(list(_TARGET.finditer(body)), _meant_in(body, old), new))


def leave_out(text: str, old: Mentions) -> str:
    revision = Revision(text)
    _set_in_book(revision, old, "")
    return revision.finished()


def _meant_in(body: str, old: Mentions) -> set[str]:
    """A document's own headings come first, so a reference to one of those is left alone."""
    referred_to = {anchor_of(typed) for _, typed in REFERENCE.findall(body)}
    return (referred_to & old.anchors) - set(anchors_in(body))


def _retargeted(targets: Sequence[re.Match[str]], anchors: Collection[str], new: str) -> list[Splice]:
    return [(target.start(1), target.end(1), new) for target in targets if anchor_of(target[1]) in anchors]


def _set_in_book(revision: Revision, old: Mentions, new: str) -> None:
    """With no `new` name, it is taken out."""
    key, book = typed_key(revision.data, "book"), value_of(revision.data, "book") or []
    typed = [word.strip() for word in book.split(",")] if isinstance(book, str) else list(map(str, book))
    wanted = list(typed)
    for position, word in enumerate(typed):
        if slug(word) in old.in_the_book:
            wanted[position] = old.in_the_book[slug(word)] + new if new else ""
    if wanted == typed:
        return
    if not any(wanted):
        revision.remove((key,))
    elif isinstance(book, str):
        revision.put((key,), ", ".join(filter(None, wanted)))
    else:
        for position in reversed(range(len(typed))):
            if not wanted[position]:
                revision.remove((key, position))
            elif wanted[position] != typed[position]:
                revision.put((key, position), wanted[position])
