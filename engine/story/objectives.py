"""Gives, completes and drops objectives as their conditions become true."""

from engine.content.story import Objective
from engine.story.events import ObjectiveDone, ObjectiveGiven
from engine.world.facts import holds, judge
from engine.world.table import Table


def review_objectives(table: Table) -> None:
    story = table.state.story
    dormant = table.dormant.under(story)
    for id_, objective in table.scenario.objectives.items():
        if id_ in dormant:
            continue
        state = story.objectives.get(id_)
        if state in ("done", "dropped"):
            dormant.add(id_)
        elif (state == "open" or _is_due(table, id_, objective, dormant)) and _advance(table, id_, objective):
            dormant = table.dormant.under(story)


def _is_due(table: Table, id_: str, objective: Objective, dormant: set[str]) -> bool:
    due, on_record = judge(table, objective.when) if objective.when else (True, True)
    if on_record and not due:
        dormant.add(id_)
    return due


def _advance(table: Table, id_: str, objective: Objective) -> bool:
    """Updates an objective and returns whether it changed. One that is already done or dropped is never given."""
    states = table.state.story.objectives
    if _is_done(table, objective):
        states[id_] = "done"
        table.emit(ObjectiveDone(objective.text))
        table.note("objective-done", subject=id_)
    elif objective.dropped_when and holds(table, objective.dropped_when):
        states[id_] = "dropped"
    elif id_ not in states:
        states[id_] = "open"
        table.emit(ObjectiveGiven(objective.text))
    else:
        return False
    return True


def close_objectives(table: Table) -> None:
    """Marks objectives done at the end of the game, with no event, since the ending's text covers them."""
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
    achieved = table.state.story.achieved
    deeds = (("use", objective.use), ("ask", objective.ask), ("read", objective.read))
    return any(f"{verb}:{id_}" in achieved for verb, id_ in deeds if id_)
