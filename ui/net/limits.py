"""How much one connection, or all of them, may ask of the host."""

from time import monotonic

MAX_STRANGERS = 64
"""Connections that have not yet shown a link. A further one replaces the oldest, so they cannot lock a player out."""
SECONDS_FOR_HELLO = 10
MAX_UNSENT = 256
"""Messages queued for a connection that is not reading them. It is then dropped, and catches up when it returns."""
REQUESTS_PER_SECOND, BURST = 50, 200
MAX_LOGGED = 4 * 2**20
"""Bytes that one link's inputs may add to the logs, and so to the save. Chat, looking and free actions all count."""


class Allowance:
    """A token bucket. Refused requests go on draining it, so a client that ignores refusals runs out altogether."""

    def __init__(self) -> None:
        self._left, self._counted_at = float(BURST), monotonic()

    def spend(self) -> float:
        """Returns 0 if the request may go ahead, and otherwise the seconds to wait before the next."""
        now = monotonic()
        self._left = max(-BURST, min(BURST, self._left + (now - self._counted_at) * REQUESTS_PER_SECOND) - 1)
        self._counted_at = now
        return 0 if self._left >= 0 else round((2 - self._left) / REQUESTS_PER_SECOND, 3)

    @property
    def is_exhausted(self) -> bool:
        return self._left <= -BURST
