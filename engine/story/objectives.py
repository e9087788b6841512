"""Gives, completes and drops objectives as their conditions become true."""

from engine.core.events import Event
from engine.core.phrases import Prose
from engine.model.story import Objective
from engine.story.events import ObjectiveDone, ObjectiveGiven
from engine.world.choices import is_closed
from engine.world.facts import holds, judge
from engine.world.world import World


class WayOffered(ObjectiveGiven, frozen=True, tag="way-offered"): ...


class StepGiven(ObjectiveGiven, frozen=True, tag="step-given"): ...


class WayClosed(Event, frozen=True, tag="way-closed"):
    tone = "tip"
    text: Prose


def review_objectives(world: World) -> None:
    while _review(world):
        pass


def _review(world: World) -> bool:
    """Reviews each objective once. Returns whether a part changed, which may in turn change its whole."""
    story, again = world.state.story, False
    dormant = world.dormant.under(story)
    for id_, parent in world.scenario.objective_parents.items():
        if id_ in dormant:
            continue
        state, objective = story.objectives.get(id_), world.scenario.objectives[id_]
        if state in ("done", "dropped") or (parent and not _wants_parts(world, parent)):
            dormant.add(id_)
        elif (state == "open" or _is_due(world, id_, objective, dormant)) and _advance(world, id_, objective):
            dormant, again = world.dormant.under(story), again or parent is not None
    return again


def _wants_parts(world: World, id_: str) -> bool:
    return world.state.story.objectives.get(id_) == "open" and not _has_its_parts(world, world.scenario.objectives[id_])


def _has_its_parts(world: World, objective: Objective) -> bool:
    done = [world.state.story.objectives.get(part) == "done" for part in objective.parts]
    return any(done) if objective.any_of else bool(done) and all(done)


def _is_due(world: World, id_: str, objective: Objective, dormant: set[str]) -> bool:
    due, on_record = judge(world, objective.when) if objective.when else (True, True)
    if on_record and not due:
        dormant.add(id_)
    return due


def _advance(world: World, id_: str, objective: Objective) -> bool:
    """Updates an objective and returns whether it changed. One that is already done or dropped is never given."""
    states, parent = world.state.story.objectives, world.scenario.objective_parents[id_]
    whole = world.scenario.objectives[parent] if parent else None
    # Parts come first, since one deed may complete both a part and the whole. Among them the done come first, so that
    # the players are not told of each way that their choice has closed.
    opened = [part for part in objective.parts if states.get(part) == "open"]
    for part in sorted(opened, key=lambda part: not _is_done(world, world.scenario.objectives[part])):
        if states.get(part) == "open":
            _advance(world, part, world.scenario.objectives[part])
    if _is_done(world, objective):
        _mark_done(world, id_)
        world.emit(ObjectiveDone(objective.text))
        world.note("objective-done", subject=id_)
    elif _is_dropped(world, objective, is_part=whole is not None):
        if whole and whole.any_of and id_ in states:
            world.emit(WayClosed(objective.text))
        _drop(world, id_)
    elif id_ not in states:
        states[id_] = "open"
        world.emit((ObjectiveGiven if whole is None else WayOffered if whole.any_of else StepGiven)(objective.text))
    else:
        return False
    return True


def _mark_done(world: World, id_: str) -> None:
    """Moves it to the end, so that the state lists objectives in the order done, and drops those that it makes moot."""
    scenario, states = world.scenario, world.state.story.objectives
    states.pop(id_, None)
    states[id_] = "done"
    parent = scenario.objective_parents[id_]
    for other in (*scenario.objectives[id_].parts, *(scenario.objectives[parent].any_of if parent else ())):
        if states.get(other) == "open":
            _drop(world, other)


def _drop(world: World, id_: str) -> None:
    states = world.state.story.objectives
    states[id_] = "dropped"
    for part in world.scenario.objectives[id_].parts:
        if states.get(part) == "open":
            _drop(world, part)


def close_objectives(world: World) -> None:
    """Marks objectives done at the end of the game, with no event, since the ending's text covers them."""
    states, objectives = world.state.story.objectives, world.scenario.objectives
    while done := [id_ for id_, state in states.items() if state == "open" and _is_done(world, objectives[id_])]:
        _mark_done(world, min(done, key=lambda id_: any(part in done for part in objectives[id_].parts)))


def _is_done(world: World, objective: Objective) -> bool:
    if objective.done_when:
        return holds(world, objective.done_when)
    if objective.reach:
        return any(mate.zone == objective.reach for mate in world.crew())
    if objective.get:
        return any(mate.carries(objective.get) for mate in world.crew())
    if objective.defeat:
        foes = world.of_kind(objective.defeat)
        return bool(foes) and not any(foe.up and not (foe.mind and foe.mind.yielded) for foe in foes)
    return objective.goal in world.state.story.achieved if objective.goal else _has_its_parts(world, objective)


def _is_dropped(world: World, objective: Objective, *, is_part: bool) -> bool:
    """Whether its condition, a choice or its parts rule it out, or it is a part that all the crew have failed."""
    story, goal = world.state.story, objective.goal
    if objective.dropped_when and holds(world, objective.dropped_when):
        return True
    if goal and (task := world.scenario.tasks.get(goal)) and goal not in story.achieved:
        failed = not task.retry and all(mate.id in story.tried.get(goal, ()) for mate in world.crew())
        if is_closed(world, goal) or (is_part and failed and goal in story.tried):
            return True
    dropped = [story.objectives.get(part) == "dropped" for part in objective.parts]
    return all(dropped) if objective.any_of else any(dropped)
