"""The open notebook's revealed notes, as the players' screens and the table screen show them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from rollbook.errors import RollbookError
from rollbook.language import outline, styles
from rollbook.language.model import Generator
from rollbook.library.library import Library
from rollbook.notebook.views import Mention, PlayersView
from rollbook.printing import kept_handouts
from rollbook.rolling.records import Part, Piece, Words, text_of
from rollbook.services.notebook import NotebookService
from rollbook.web.parts import ShownPart, briefs_in
from rollbook.web_support.map_pictures import Picture


class Revealed(NamedTuple):
    """`notes` are by name, with those that no other holds first."""

    notebook: str = ""
    notes: Sequence[Mention] = ()

    def with_id(self, note_id: str) -> Mention | None:
        return next((note for note in self.notes if note.id == note_id), None)


class Image(NamedTuple):
    description: str
    address: str  # which holds the picture itself


class RevealedNote(NamedTuple):
    """`blocks` are its own words, and `images` the pictures of the handout that they were rolled from."""

    id: str
    name: str
    blocks: Sequence[kept_handouts.Block]
    images: Sequence[Image]
    fields: Sequence[ShownPart]
    picture: Picture | None
    others: Sequence[Mention]


def listing() -> Revealed:
    """A notebook that cannot be read has none. Its own screen tells the GM why."""
    try:
        service = NotebookService()
        notebook = service.read()
        players = service.players_view(notebook)
        revealed = [note for note in notebook.in_order() if note.is_revealed]
        safe = [note for note in revealed if players.is_revealed(notebook.id_of(note))]
        safe.sort(key=lambda note: (bool(notebook.holder_of(note)), notebook.name_of(note).casefold()))
        return Revealed(notebook.place.name, [Mention(notebook.id_of(note), notebook.name_of(note)) for note in safe])
    except RollbookError:
        return Revealed()


def note_with(note_id: str) -> RevealedNote | None:
    """One that is hidden is as one that never was."""
    with suppress(RollbookError):
        service = NotebookService()
        players = service.players_view(service.read())
        note = players.notebook.with_id(note_id)
        if note and players.is_revealed(note_id):
            view = players.of(note)
            only_repeats = view.fields and briefs_in(service.library())(players.notebook.record_of(note))
            text = view.text if not only_repeats else None
            images = _images_of(service.library(), note.source, text.text if text else "")
            return RevealedNote(
                id=view.id,
                name=view.name,
                blocks=kept_handouts.blocks(_without(images, text), _as_html) if text else [],
                images=images,
                fields=[ShownPart(part, view.id, "", False) for part in view.fields],
                picture=_map_of(players, note_id),
                others=list(dict.fromkeys([*view.links, *view.mentioned_by])),
            )
    return None


def _images_of(library: Library, source: str, text: str) -> list[Image]:
    """A note keeps a picture's description as a line. If its handout still has that picture, it is shown again."""
    from rollbook.printing.album import Album, embedded

    images = []
    with suppress(RollbookError):
        listing = library.names.get(source) if source and "<" not in source else None
        entry = library.entry_of(listing) if listing else None
        if isinstance(entry, Generator) and entry.paper:
            album, body, lines = Album(), entry.paper.body, styles.plain(text).split("\n")
            for description, name in outline.PICTURE.findall(body.text):
                if description and description in lines and "<" not in name:
                    address = album.address(unquote(name.strip()), body.origin.file)
                    images.append(Image(description, embedded(address, album.pictures)))
    return images


def _without(images: Sequence[Image], text: Part) -> Part:
    def undescribed(piece: Piece) -> Piece:
        lines = (line for line in piece.text.split("\n") if all(line != image.description for image in images))
        return piece._replace(text="\n".join(lines))

    return text._replace(items=tuple(tuple(map(undescribed, item)) for item in text.items))


def _as_html(words: Words) -> Markup:
    return Markup(styles.as_html(text_of(words)))


def _map_of(players: PlayersView, note_id: str) -> Picture | None:
    from rollbook.notebook import map_views
    from rollbook.web_support import map_pictures

    note = players.notebook.with_id(note_id)
    with suppress(RollbookError):  # it has none, or its drawing has gone
        if note:
            return map_pictures.of(map_views.of_note(players.notebook, note, players))
    return None
