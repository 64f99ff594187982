"""How often players may ask. Each seat has a ration of its own, so that no phone can slow a seated one, or the GM."""

import threading
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

Asking = Literal["file", "page", "change"]


class Ration(NamedTuple):
    at_once: int
    a_second: float


_OF_A_SEAT: dict[Asking, Ration] = {"file": Ration(600, 100), "page": Ration(120, 20), "change": Ration(30, 5)}
_OF_A_WATCHER = _OF_A_SEAT | {"change": Ration(8, 1)}
# A phone with no seat can make itself a new one by dropping its cookie, so all of those also share these.
_OF_ALL_WATCHERS: dict[Asking, Ration] = {"file": Ration(3000, 300), "page": Ration(600, 120), "change": Ration(40, 2)}


class Rations:
    """Token buckets, each kept as the time at which it will be full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._full_at: dict[tuple[str, Asking], float] = {}

    def allow(self, phone: str, is_seated: bool, asking: Asking) -> bool:
        if is_seated:
            rations = {(f"seat {phone}", asking): _OF_A_SEAT[asking]}
        else:
            rations = {(phone, asking): _OF_A_WATCHER[asking], ("all", asking): _OF_ALL_WATCHERS[asking]}
        with self._lock:
            now = self._clock()
            self._full_at = {bucket: moment for bucket, moment in self._full_at.items() if moment > now}
            taken = {bucket: self._full_at.get(bucket, now) + 1 / each.a_second for bucket, each in rations.items()}
            if any(taken[bucket] - now > each.at_once / each.a_second for bucket, each in rations.items()):
                return False
            self._full_at |= taken
            return True
