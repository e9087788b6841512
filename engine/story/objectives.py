"""Gives, completes and drops objectives as their conditions become true."""

from engine.model.story import Objective
from engine.story.events import ObjectiveDone, ObjectiveGiven
from engine.world.facts import holds, judge
from engine.world.world import World


def review_objectives(world: World) -> None:
    story = world.state.story
    dormant = world.dormant.under(story)
    for id_, objective in world.scenario.objectives.items():
        if id_ in dormant:
            continue
        state = story.objectives.get(id_)
        if state in ("done", "dropped"):
            dormant.add(id_)
        elif (state == "open" or _is_due(world, id_, objective, dormant)) and _advance(world, id_, objective):
            dormant = world.dormant.under(story)


def _is_due(world: World, id_: str, objective: Objective, dormant: set[str]) -> bool:
    due, on_record = judge(world, objective.when) if objective.when else (True, True)
    if on_record and not due:
        dormant.add(id_)
    return due


def _advance(world: World, id_: str, objective: Objective) -> bool:
    """Updates an objective and returns whether it changed. One that is already done or dropped is never given."""
    states = world.state.story.objectives
    if _is_done(world, objective):
        states[id_] = "done"
        world.emit(ObjectiveDone(objective.text))
        world.note("objective-done", subject=id_)
    elif objective.dropped_when and holds(world, objective.dropped_when):
        states[id_] = "dropped"
    elif id_ not in states:
        states[id_] = "open"
        world.emit(ObjectiveGiven(objective.text))
    else:
        return False
    return True


def close_objectives(world: World) -> None:
    """Marks objectives done at the end of the game, with no event, since the ending's text covers them."""
    states = world.state.story.objectives
    for id_, state in states.items():
        if state == "open" and _is_done(world, world.scenario.objectives[id_]):
            states[id_] = "done"


def _is_done(world: World, objective: Objective) -> bool:
    if objective.done_when:
        return holds(world, objective.done_when)
    if objective.reach:
        return any(mate.zone == objective.reach for mate in world.crew())
    if objective.get:
        return any(mate.carries(objective.get) for mate in world.crew())
    achieved = world.state.story.achieved
    deeds = (("use", objective.use), ("ask", objective.ask), ("read", objective.read))
    return any(f"{verb}:{id_}" in achieved for verb, id_ in deeds if id_)
