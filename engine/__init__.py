"""The game, with no terminal in it. What this module exports is the public API; the rest may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.ai.bots import Bot
    from engine.content.loader import load
    from engine.core.errors import BulkheadError
    from engine.core.prompts import Option, Purpose, Question
    from engine.game import Game, Result
    from engine.view import View
    from engine.words.narrator import Narrator

__all__ = ["Bot", "BulkheadError", "Game", "Narrator", "Option", "Purpose", "Question", "Result", "View", "load"]

_HOMES = ("core.errors", "core.prompts", "view", "words.narrator", "game", "ai.bots", "content.loader")


def __getattr__(name: str) -> object:
    """Imports on first use, so that the title screen does not wait for the rules and the scenario models."""
    for home in _HOMES if name in __all__ else ():
        if found := vars(import_module(f"engine.{home}")).get(name):
            return found
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
