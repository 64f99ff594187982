"""One reading for all who ask at once. After a move, a dozen screens want the same thing in the same instant."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class SharedReading(Generic[T]):
    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read
        self._lock = threading.Lock()
        self._latest: tuple[float, T] | None = None  # with when it was begun
        self.seconds_taken = 0.0  # by the latest

    def get(self, seconds_old: float = 0) -> T:
        """A reading that was begun after this call, or at most so long before it."""
        oldest = time.perf_counter() - seconds_old
        with self._lock:
            if not self._latest or self._latest[0] <= oldest:
                begun = time.perf_counter()
                self._latest = (begun, self._read())
                self.seconds_taken = time.perf_counter() - begun
            return self._latest[1]
