"""Objectives: given, done and dropped as their conditions come to hold."""

from engine.content.story import Objective
from engine.story.events import ObjectiveDone, ObjectiveGiven
from engine.world.facts import holds
from engine.world.table import Table


def review_objectives(table: Table) -> None:
    states = table.state.story.objectives
    for id_, objective in table.scenario.objectives.items():
        state = states.get(id_)
        if state in ("done", "dropped") or (state is None and not holds(table, objective.when)):
            continue
        if _is_done(table, objective):
            states[id_] = "done"
            table.emit(ObjectiveDone(objective.text))
            table.note("objective-done", subject=id_)
        elif objective.dropped_when and holds(table, objective.dropped_when):
            states[id_] = "dropped"
        elif state is None:
            states[id_] = "open"
            table.emit(ObjectiveGiven(objective.text))


def close_objectives(table: Table) -> None:
    """The deed that ends the game may also be an objective's, and the ending speaks for it."""
    states = table.state.story.objectives
    for id_, state in states.items():
        if state == "open" and _is_done(table, table.scenario.objectives[id_]):
            states[id_] = "done"


def _is_done(table: Table, objective: Objective) -> bool:
    if objective.done_when:
        return holds(table, objective.done_when)
    if objective.reach:
        return any(mate.zone == objective.reach for mate in table.crew())
    if objective.get:
        return any(mate.carries(objective.get) for mate in table.crew())
    deeds = (("use", objective.use), ("ask", objective.ask), ("read", objective.read))
    return any(f"{verb}:{id_}" in table.state.story.achieved for verb, id_ in deeds if id_)
