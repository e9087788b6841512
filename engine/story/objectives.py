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


def _is_done(table: Table, objective: Objective) -> bool:
    if objective.done_when:
        return holds(table, objective.done_when)
    if objective.reach:
        return any(mate.zone == objective.reach for mate in table.crew())
    if objective.get:
        return any(mate.carries(objective.get) for mate in table.crew())
    return (f"use:{objective.use}" if objective.use else f"ask:{objective.ask}") in table.state.story.achieved
