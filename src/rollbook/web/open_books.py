"""The PDFs that are being imported on the page. They stay in memory, so that a form need only carry a key."""

import secrets
import threading

from rollbook.errors import refusal
from rollbook.formats.uploads import MAX_BOOK_BYTES, OpenBook


class OpenBooks:
    """The latest books, up to the size that one import may be."""

    def __init__(self) -> None:
        self._by_key: dict[str, OpenBook] = {}
        self._lock = threading.Lock()

    def key_of(self, book: OpenBook) -> str:
        """Keep a book, as the latest, and give the key by which to ask for it."""
        with self._lock:
            key = next((key for key, kept in self._by_key.items() if kept is book), secrets.token_urlsafe(12))
            self._by_key.pop(key, None)
            self._by_key[key] = book
            while sum(len(kept.data) for kept in self._by_key.values()) > MAX_BOOK_BYTES:
                del self._by_key[next(iter(self._by_key))]
            return key

    def book(self, key: str) -> OpenBook:
        if book := self._by_key.get(key):
            return book
        raise refusal("Rollbook no longer has that PDF open.", "Go back, and choose it again.")

    def close(self, book: OpenBook) -> None:
        with self._lock:
            self._by_key = {key: kept for key, kept in self._by_key.items() if kept is not book}
