"""The facts that change only when the story advances."""

from collections.abc import Callable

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


def record_of(story: Progression) -> list[object]:
    """All that variables and `RECORDED` facts are read from, the tasks tried, and the agendas given and done."""
    only_growing = len(story.fired), len(story.tried), len(story.agendas_given), len(story.agendas_done)
    return [story.act, story.vars, story.achieved, story.examined, story.objectives, only_growing]
