"""Explains what is stopping the crew from completing an objective, during or after a game."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core import Phrase, say
from engine.model.conditions import Expression
from engine.model.items import Recipe, Use
from engine.model.story import Objective
from engine.story.keypads import knows_code
from engine.world.doors import is_fastened, is_sealed
from engine.world.facts import holds
from engine.world.pathfinding import find_route
from engine.world.world import World


class Obstacle(NamedTuple):
    """Holds only strings, so that equal obstacles can be counted across games."""

    kind: str
    id: str = ""
    detail: str = ""

    @property
    def phrase(self) -> Phrase:
        return say("hindrance", kind=self.kind, id=self.id, detail=self.detail)


def left_open(world: World) -> dict[str, Obstacle]:
    """The obstacle to each open objective that is not optional, and is not waiting for its parts."""
    states, objectives = world.state.story.objectives, world.scenario.objectives
    open_ = {id_: one for id_, one in objectives.items() if states.get(id_) == "open"}
    return {
        id_: obstacle(world, one)
        for id_, one in open_.items()
        if not one.optional and open_.keys().isdisjoint(one.parts)
    }


def obstacle(world: World, objective: Objective) -> Obstacle:
    """The first obstacle that the crew would meet."""
    return next(_obstacles(world, objective), Obstacle("none"))


def _obstacles(world: World, objective: Objective) -> Iterator[Obstacle]:
    scenario = world.scenario
    if not world.crew():
        yield Obstacle("dead")
    if objective.reach:
        yield from _route_obstacles(world, objective.reach)
    if objective.use:
        yield from _use_obstacles(world, objective.use)
    if objective.get and not _is_carried(world, objective.get):
        yield _item_location(world, objective.get)
    if objective.read:
        log = scenario.logs[objective.read]
        yield from _route_obstacles(world, scenario.things[log.thing].zone)
        yield from _unmet(world, objective.read, log.when)
    if objective.ask:
        topic = scenario.topics[objective.ask]
        zones = [npc.zone for npc in world.actors.values() if npc.kind == topic.npc and npc.up]
        yield from _route_obstacles(world, zones[0]) if zones else [Obstacle("absent", topic.npc)]
        yield from _unmet(world, objective.ask, topic.when)
        yield from _failed(world, "ask", objective.ask)
    if objective.apply:
        yield from _item_task_obstacles(world, "apply", objective.apply, scenario.uses[objective.apply])
    if objective.make:
        yield from _item_task_obstacles(world, "make", objective.make, scenario.recipes[objective.make])
    for foe in world.of_kind(objective.defeat) if objective.defeat else ():
        yield from _route_obstacles(world, foe.zone) if foe.up else ()
    if objective.done_when:
        yield Obstacle("done-when", detail=objective.done_when.source)


def _use_obstacles(world: World, id_: str) -> Iterator[Obstacle]:
    thing = world.scenario.things[id_]
    if not thing.is_usable:
        yield Obstacle("scenery", id_)
    if f"use:{id_}" in world.state.story.achieved:
        return
    yield from _route_obstacles(world, thing.zone)
    if thing.needs and not _is_carried(world, thing.needs):
        yield Obstacle("needs", id_, thing.needs)
    yield from _unmet(world, id_, thing.when)
    if thing.keypad and not knows_code(world, thing.keypad):
        known_when = thing.keypad.known_when
        yield Obstacle("code", id_, known_when.source) if known_when else Obstacle("secret", id_)
    yield from _failed(world, "use", id_)


def _item_task_obstacles(world: World, verb: str, id_: str, task: Use | Recipe) -> Iterator[Obstacle]:
    yield from (_item_location(world, item) for item in task.needed if not _is_carried(world, item))
    yield from _route_obstacles(world, task.zone) if task.zone else ()
    yield from _unmet(world, id_, task.when)
    yield from _failed(world, verb, id_)


def _route_obstacles(world: World, zone: str) -> Iterator[Obstacle]:
    exits, start = world.zone_map.exits, world.crew()[0].zone

    def open_exits(near: str) -> Iterator[str]:
        return (far for far, by in exits[near].items() if not (is_sealed(world, by) or is_fastened(world, by)))

    if find_route(start, zone.__eq__, open_exits) is None:
        route = find_route(start, zone.__eq__, exits.__getitem__) or []
        for border in (exits[near][far] for near, far in zip((start, *route), route, strict=False)):
            if border.opens_when and is_sealed(world, border):
                yield Obstacle("sealed", border.id, border.opens_when.source)
            elif is_fastened(world, border):
                yield Obstacle("fastened", border.id)
    if not any(zone in actor.visited for actor in world.actors.values() if actor.side == "crew"):
        yield Obstacle("unvisited", zone)


def _item_location(world: World, item: str) -> Obstacle:
    scenario, story = world.scenario, world.state.story
    shut = ((id_, thing) for id_, thing in scenario.things.items() if f"use:{id_}" not in story.achieved)
    unsearched = ((id_, zone) for id_, zone in scenario.zones.items() if id_ not in story.searched)
    places = (
        *(("lying", zone) for zone, floor in world.state.floors.items() if any(gear.kind == item for gear in floor)),
        *(("inside", id_) for id_, thing in shut if item in thing.contains),
        *(("stashed", id_) for id_, zone in unsearched if item in zone.stashed),
        *(("held", npc.kind) for npc in world.npcs() if npc.carries(item)),
    )
    return next((Obstacle(kind, item, where) for kind, where in places), Obstacle("nowhere", item))


def _is_carried(world: World, item: str) -> bool:
    return any(mate.carries(item) for mate in world.crew())


def _unmet(world: World, id_: str, condition: Expression | None) -> list[Obstacle]:
    return [Obstacle("when", id_, condition.source)] if condition and not holds(world, condition) else []


def _failed(world: World, verb: str, id_: str) -> list[Obstacle]:
    story, goal = world.state.story, f"{verb}:{id_}"
    return [Obstacle("failed", id_)] if goal in story.tried and goal not in story.achieved else []
