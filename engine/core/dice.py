"""Seeded dice: the source of all randomness in a game."""

from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct

from engine.core.errors import StoryError

T = TypeVar("T")

Stream = Literal["rules", "ai", "prose"]

MAX_DICE = 100_000


class Rolled(Struct, frozen=True, array_like=True):
    who: str
    sides: int
    faces: tuple[int, ...]


class Dice:
    """Each draw is a hash of the seed, a stream, who draws and how often they have drawn.

    One shared sequence would let an unseen enemy's roll shift the player's dice, and give it away.
    """

    def __init__(self, seed: int, counters: dict[str, int], queued: dict[str, deque[int]]) -> None:
        self._seed = seed
        self._counters = counters
        self._queued = queued
        self._rolled: list[Rolled] = []
        self._to_repeat: list[Rolled] = []
        self.resized = False
        """Whether a repeated roll had a different number of dice than the rules now ask for."""

    def roll(self, who: str, count: int = 1, sides: int = 6) -> list[int]:
        """Roll dice for the rules."""
        faces = self._faces(who, count, sides)
        for earlier in self._to_repeat:
            if (earlier.who, earlier.sides) == (who, sides):
                self._to_repeat.remove(earlier)
                self.resized |= len(earlier.faces) != count
                faces = list(earlier.faces)
                break
        self._rolled.append(Rolled(who, sides, tuple(faces)))
        return faces

    def repeat(self, rolls: Iterable[Rolled]) -> None:
        """Makes the next rolls come out as `rolls` did, however many dice the rules now ask for."""
        self._to_repeat = list(rolls)

    @property
    def is_rigged(self) -> bool:
        """Whether any faces are queued or to be repeated, so that the state alone does not decide the next rolls."""
        return bool(self._to_repeat) or any(self._queued.values())

    def take_rolls(self) -> tuple[Rolled, ...]:
        """The rolls made since the last call."""
        rolls, self._rolled = tuple(self._rolled), []
        return rolls

    def _faces(self, who: str, count: int, sides: int) -> list[int]:
        """Uses any faces queued for `who` before drawing new ones."""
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
            for _ in range(min(count - len(faces), 16)):  # 128 bits are enough for 16 fair dice of up to 20 sides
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
        """Counts up from a seeded start, so that a message's variants are used in rotation."""
        key = f"prose/{what}"
        count = self._counters[key] = (self._counters.get(key) or self._hash(key) % 60) + 1
        return count

    def _draw(self, stream: Stream, who: str) -> int:
        key = f"{stream}/{who}"
        count = self._counters[key] = self._counters.get(key, 0) + 1
        return self._hash(f"{key}/{count}")

    def _hash(self, text: str) -> int:
        return int.from_bytes(blake2b(f"{self._seed}/{text}".encode(), digest_size=16).digest())
