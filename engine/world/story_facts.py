"""The facts that change only when the story advances, and a cache that relies on that."""

from collections.abc import Callable
from copy import copy

from engine.model.scope import Value
from engine.world.state import Progression

RECORDED: dict[str, Callable[..., Value]] = {
    "act": lambda story: story.act,
    "used": lambda story, thing: f"use:{thing}" in story.achieved,
    "sabotaged": lambda story, thing: f"sabotage:{thing}" in story.achieved,
    "asked": lambda story, topic: f"ask:{topic}" in story.achieved,
    "read": lambda story, log: f"read:{log}" in story.achieved,
    "applied": lambda story, use: f"apply:{use}" in story.achieved,
    "made": lambda story, recipe: f"make:{recipe}" in story.achieved,
    "examined": lambda story, thing: thing in story.examined,
    "done": lambda story, objective: story.objectives.get(objective) == "done",
    "fired": lambda story, trigger: trigger in story.fired,
}


def _record(story: Progression) -> list[object]:
    """The parts of the state that variables and `RECORDED` facts are read from."""
    return [story.act, story.vars, story.achieved, story.examined, story.objectives, story.fired]


class Dormant:
    """Caches the objectives that cannot change until a variable or `RECORDED` fact does, so reviews skip them."""

    def __init__(self) -> None:
        self._record: list[object] = []
        self._ids: set[str] = set()

    def under(self, story: Progression) -> set[str]:
        """The cached ids, which the caller may add to. The set is emptied whenever the story has changed."""
        if _record(story) != self._record:
            self._record, self._ids = [copy(part) for part in _record(story)], set()
        return self._ids
