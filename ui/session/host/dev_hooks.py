"""Where an author's tools (`play --dev`) plug into the host."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from engine.game import Game


class Intervention(Struct, frozen=True):
    game: Game
    """The same game, or a new one after a reload."""
    lines: Sequence[str]
    changed: bool = False
    """Whether it did more than look."""
    goes_back: bool = False
    """Whether the new game stops short of where the old one was."""


class DevMode(Protocol):
    def claims(self, text: str) -> bool:
        """Whether a line that starts with a slash is its own, and not an ordinary command."""

    def command(self, game: Game, text: str) -> Intervention:
        """Carries out a typed line that starts with a slash."""

    def poll(self, game: Game) -> Intervention | None:
        """Reloads the scenario if its files have changed."""

    def answered(self, game: Game, picks: Sequence[str]) -> Sequence[str]:
        """Returns what the author is to be told of it."""
