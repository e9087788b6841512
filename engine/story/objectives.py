"""Gives, completes and drops objectives as their conditions become true."""

from collections.abc import Iterator

from engine.core import Event, Prose
from engine.model.story import Objective
from engine.story.events import ObjectiveDone, ObjectiveGiven
from engine.world.captives import is_captive
from engine.world.exclusive_choices import is_closed
from engine.world.facts import FactReader, holds
from engine.world.state import Status
from engine.world.world import World


class WayOffered(ObjectiveGiven, frozen=True, tag="way-offered"): ...


class StepGiven(ObjectiveGiven, frozen=True, tag="step-given"): ...


class WayClosed(Event, frozen=True, tag="way-closed"):
    tone = "tip"
    text: Prose


def review_objectives(world: World) -> None:
    if _is_any_change_due(world):
        while _review(world):
            pass


def _is_any_change_due(world: World) -> bool:
    """Until the story's record changes, it looks again only at the objectives that read more than the record."""
    settled, watched = world.kept.settled(world.state.story), []
    for id_ in _in_play(world) if settled.watched is None else settled.watched:
        facts, objective = FactReader(world), world.scenario.objectives[id_]
        if id_ in world.state.story.objectives:
            is_due = _is_done(facts, objective) or _is_dropped(facts, id_, objective)
        else:
            is_due = objective.when is None or facts.holds(objective.when)
        if is_due:
            return True
        if facts.read_world:
            watched.append(id_)
    settled.watched = watched
    return False


def _in_play(world: World) -> Iterator[str]:
    """The objectives that are open, or could be given, as each is reached."""
    states = world.state.story.objectives
    for id_, parent in world.scenario.objective_parents.items():
        if id_ in states:
            if states[id_] == "open":
                yield id_
        elif parent is None or (parent in states and _wants_parts(world, parent)):
            yield id_


def _review(world: World) -> bool:
    """Reviews each objective once. Returns whether a part changed, which may in turn change its whole."""
    scenario, again = world.scenario, False
    for id_ in _in_play(world):
        objective = scenario.objectives[id_]
        if (id_ in world.state.story.objectives or holds(world, objective.when)) and _advance(world, id_, objective):
            again = again or scenario.objective_parents[id_] is not None
    return again


def _wants_parts(world: World, id_: str) -> bool:
    return world.state.story.objectives.get(id_) == "open" and not _has_its_parts(world, world.scenario.objectives[id_])


def _has_its_parts(world: World, objective: Objective) -> bool:
    done = [world.state.story.objectives.get(part) == "done" for part in objective.parts]
    return any(done) if objective.any_of else bool(done) and all(done)


def _advance(world: World, id_: str, objective: Objective) -> bool:
    """Updates an objective and returns whether it changed. One that is already done or dropped is never given."""
    states, parent = world.state.story.objectives, world.scenario.objective_parents[id_]
    whole, facts = world.scenario.objectives[parent] if parent else None, FactReader(world)
    # Parts come first, since one deed may complete both a part and the whole. Among them the done come first, so that
    # the players are not told of each way that their choice has closed.
    opened = [part for part in objective.parts if states.get(part) == "open"]
    for part in sorted(opened, key=lambda part: not _is_done(facts, world.scenario.objectives[part])):
        if states.get(part) == "open":
            _advance(world, part, world.scenario.objectives[part])
    if _is_done(facts, objective):
        _mark_done(world, id_)
        world.emit(ObjectiveDone(objective.text))
        world.note("objective-done", subject=id_)
    elif _is_dropped(facts, id_, objective):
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
    facts = FactReader(world)
    while done := [id_ for id_, state in states.items() if state == "open" and _is_done(facts, objectives[id_])]:
        _mark_done(world, min(done, key=lambda id_: any(part in done for part in objectives[id_].parts)))


def _is_done(facts: FactReader, objective: Objective) -> bool:
    if objective.done_when:
        return facts.holds(objective.done_when)
    world = facts.world
    facts.read_world |= bool(objective.reach or objective.get or objective.defeat)
    if objective.reach:
        return any(mate.zone == objective.reach and not is_captive(world, mate) for mate in world.crew())
    if objective.get:
        return any(mate.carries(objective.get) for mate in world.crew())
    if objective.defeat:
        foes = world.of_kind(objective.defeat)
        return bool(foes) and not any(foe.up and not foe.yielded for foe in foes)
    return objective.goal in world.state.story.achieved if objective.goal else _has_its_parts(world, objective)


def _is_dropped(facts: FactReader, id_: str, objective: Objective) -> bool:
    """Whether its condition, a death, a choice or its parts rule it out, or it is a part that everyone has failed."""
    world, story, goal = facts.world, facts.world.state.story, objective.goal
    if objective.dropped_when and facts.holds(objective.dropped_when):
        return True
    if objective.ask and not objective.done_when and _is_known_dead(world, world.scenario.topics[objective.ask].npc):
        return True
    facts.read_world |= bool(objective.ask)
    if goal and (task := world.scenario.tasks.get(goal)) and goal not in story.achieved:
        may_fail = goal in story.tried and not task.retry and world.scenario.objective_parents[id_] is not None
        facts.read_world |= may_fail
        if is_closed(world, goal) or (may_fail and all(mate.id in story.tried[goal] for mate in world.crew())):
            return True
    dropped = [story.objectives.get(part) == "dropped" for part in objective.parts]
    return all(dropped) if objective.any_of else any(dropped)


def _is_known_dead(world: World, kind: str) -> bool:
    """Whether the crew have seen the body of every NPC of this kind."""
    seen = [seat.knows.sightings for seat in world.state.seats.values()]
    npcs = world.of_kind(kind)
    return bool(npcs) and all(any(npc.id in one and one[npc.id].status is Status.DEAD for one in seen) for npc in npcs)
