"""The one source of chance."""

from collections import deque
from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from engine.core.errors import StoryError

T = TypeVar("T")

Stream = Literal["rules", "ai", "prose"]

MAX_DICE = 100_000


class Dice:
    """Each draw is a hash of the seed, a stream, who draws and how often they have drawn.

    One shared sequence would let an unseen enemy's roll shift the player's dice, and give it away.
    """

    def __init__(self, seed: int, counters: dict[str, int], queued: dict[str, deque[int]]) -> None:
        self._seed = seed
        self._counters = counters
        self._queued = queued

    def roll(self, who: str, count: int = 1, sides: int = 6) -> list[int]:
        """Roll dice for the rules. Faces that a test has queued for `who` come first."""
        if count > MAX_DICE:
            raise StoryError("error-too-many-dice", count=count, limit=MAX_DICE)
        faces: list[int] = []
        queue = self._queued.get(who)
        while queue and len(faces) < count:
            faces.append(queue.popleft())
            if not 1 <= faces[-1] <= sides:
                raise StoryError("error-queued-face", face=faces[-1], who=who, sides=sides)
        while len(faces) < count:
            number = self._draw("rules", who)
            for _ in range(min(count - len(faces), 16)):  # 128 bits deal 16 fair dice of up to 20 sides
                number, face = divmod(number, sides)
                faces.append(face + 1)
        return faces

    def die(self, who: str, sides: int = 6) -> int:
        return self.roll(who, 1, sides)[0]

    def pick(self, stream: Stream, who: str, choices: Sequence[T]) -> T:
        return choices[self._draw(stream, who) % len(choices)]

    def chance(self, stream: Stream, who: str, probability: float) -> bool:
        return self._draw(stream, who) % 10_000 < probability * 10_000

    def rotate(self, what: str) -> int:
        """Count up from a seeded start, so that the variants of a sentence take turns."""
        key = f"prose/{what}"
        self._counters[key] = self._counters.get(key, self._hash(key) % 60) + 1
        return self._counters[key]

    def _draw(self, stream: Stream, who: str) -> int:
        key = f"{stream}/{who}"
        count = self._counters[key] = self._counters.get(key, 0) + 1
        return self._hash(f"{key}/{count}")

    def _hash(self, text: str) -> int:
        return int.from_bytes(blake2b(f"{self._seed}/{text}".encode(), digest_size=16).digest())
