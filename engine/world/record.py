"""The story's record: the facts that change only when the story moves on, which is seldom."""

from collections.abc import Callable
from copy import copy

from engine.content.scope import Value
from engine.world.state import Progression

RECORDED: dict[str, Callable[..., Value]] = {
    "act": lambda story: story.act,
    "used": lambda story, thing: f"use:{thing}" in story.achieved,
    "asked": lambda story, topic: f"ask:{topic}" in story.achieved,
    "read": lambda story, log: f"read:{log}" in story.achieved,
    "examined": lambda story, thing: thing in story.examined,
    "done": lambda story, objective: story.objectives.get(objective) == "done",
    "fired": lambda story, trigger: trigger in story.fired,
}


def _record(story: Progression) -> list[object]:
    """All that the variables and the `RECORDED` facts are read from."""
    return [story.act, story.vars, story.achieved, story.examined, story.objectives, story.fired]


class Dormant:
    """The objectives that nothing can give or close until the record changes, so that reviews can pass over them."""

    def __init__(self) -> None:
        self._record: list[object] = []
        self._ids: set[str] = set()

    def under(self, story: Progression) -> set[str]:
        """A set to read and add to, which is empty whenever the record is not as it was."""
        if _record(story) != self._record:
            self._record, self._ids = [copy(part) for part in _record(story)], set()
        return self._ids
