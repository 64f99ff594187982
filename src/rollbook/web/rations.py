"""How often players may ask. Each seat has a ration of its own, so that no phone can shut out another, or the GM."""

import threading
import time
from collections.abc import Callable
from typing import Literal

Asking = Literal["file", "page", "change"]
_COSTS: dict[Asking, float] = {"file": 0.1, "page": 1, "change": 4}
_AT_ONCE, _A_SECOND = 120, 20  # for one seat
_WATCHERS_SHARE = 8  # those with no seat have this many seats' ration between them


class Rations:
    """A token bucket for each seat."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._full_at: dict[str, float] = {}  # when each will have all of its ration again

    def allow(self, seat: str, asking: Asking) -> bool:
        """Those with no seat give an empty one."""
        with self._lock:
            now = self._clock()
            self._full_at = {each: moment for each, moment in self._full_at.items() if moment > now}
            full_at = self._full_at.get(seat, now) + _COSTS[asking] / _A_SECOND / (1 if seat else _WATCHERS_SHARE)
            if full_at - now > _AT_ONCE / _A_SECOND:
                return False
            self._full_at[seat] = full_at
            return True
