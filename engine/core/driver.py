"""Drives one step, a coroutine, from prompt to prompt. There is no event loop."""

from collections.abc import Coroutine
from typing import TypeAlias

from engine.core.prompts import Prompt

Step: TypeAlias = Coroutine[Prompt[object], list[int] | None, object]


def advance(step: Step, picks: list[int] | None = None) -> Prompt[object] | None:
    """Start `step`, or answer it with the positions of the picked offers. Returns its next prompt, if any."""
    try:
        return step.send(picks)
    except StopIteration:
        return None
