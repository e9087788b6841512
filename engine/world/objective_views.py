"""The objectives in a seat's view, each with the next thing to do for it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.core import ZoneId
from engine.model.items import Recipe, Use
from engine.model.story import Objective
from engine.world.exclusive_choices import is_closed
from engine.world.facts import answer, holds
from engine.world.state import Actor, Knowledge
from engine.world.view import Aim, ObjectiveView
from engine.world.world import World

_MAX_DEPTH = 8
"""How far back it follows a chain of recipes or of topics."""
_MAX_TOPICS = 6
"""How many of the topics in one condition it considers."""


class Next(NamedTuple):
    verb: Aim | None = None
    target: str | None = None
    zone: ZoneId | None = None


def objective_views(world: World, knows: Knowledge, crew: Sequence[Actor]) -> tuple[ObjectiveView, ...]:
    """Each objective comes before its parts. `crew` are those whom the seat knows about."""
    planner, states = _Planner(world, knows), world.state.story.objectives
    given = [id_ for id_ in world.scenario.objective_parents if id_ in states]
    return tuple([_objective_view(world, planner, id_, chance_of(world, id_, crew)) for id_ in given])


def open_objective_views(world: World, knows: Knowledge) -> tuple[ObjectiveView, ...]:
    """Without their chances, which take longest to work out and are seldom read."""
    planner, states = _Planner(world, knows), world.state.story.objectives
    open_ = [id_ for id_ in world.scenario.objective_parents if states.get(id_) == "open"]
    return tuple([_objective_view(world, planner, id_, None) for id_ in open_])


def _objective_view(world: World, planner: "_Planner", id_: str, chance: float | None) -> ObjectiveView:
    scenario, states = world.scenario, world.state.story.objectives
    objective, parent = scenario.objectives[id_], scenario.objective_parents[id_]
    waits = states[id_] == "open" and "open" in map(states.get, objective.parts)
    return ObjectiveView(
        id_,
        objective.text,
        states[id_],
        objective.optional,
        *(Next() if waits else planner.next_for(objective)),
        part_of=parent,
        role=None if parent is None else "way" if scenario.objectives[parent].any_of else "step",
        chance=chance,
        worth=objective.worth,
    )


def chance_of(world: World, id_: str, crew: Sequence[Actor]) -> float | None:
    """For an open part that takes a roll, the chance that those who may still try pass it."""
    objective = world.scenario.objectives[id_]
    if world.scenario.objective_parents[id_] is None or world.state.story.objectives[id_] != "open":
        return None
    goal, story = objective.goal, world.state.story
    task = world.scenario.tasks.get(goal or "")
    if goal is None or task is None or task.check is None:
        return None
    able = [mate for mate in crew if mate.up and (task.retry or mate.id not in story.tried.get(goal, ()))]
    return round(world.rules.attempt(able, task.check, goal=goal).odds().chance, 2) if able else 0


class _Planner:
    def __init__(self, world: World, knows: Knowledge) -> None:
        self._world, self._scenario, self._knows = world, world.scenario, knows

    def next_for(self, objective: Objective) -> Next:
        scenario = self._scenario
        if objective.reach:
            known = self._known(objective.reach)
            return Next("reach", known, known)
        if objective.use:
            thing = scenario.things[objective.use]
            if thing.needs and self._knows.zones.get(thing.zone) == "visited" and self._lacking([thing.needs]):
                return self._get(thing.needs)
            return Next("use", objective.use, self._charted(thing.zone))
        if objective.get:
            return self._get(objective.get)
        if objective.read:
            return Next(
                "read", objective.read, self._charted(scenario.things[scenario.logs[objective.read].thing].zone)
            )
        if objective.ask:
            return self._ask(objective.ask)
        if objective.apply:
            return self._with_items("apply", objective.apply, scenario.uses[objective.apply])
        if objective.make:
            return self._with_items("make", objective.make, scenario.recipes[objective.make])
        if objective.defeat:
            return Next("defeat", objective.defeat, self._last_seen(objective.defeat, standing=True))
        return Next()

    def _get(self, item: str, depth: int = 0) -> Next:
        """Picks the item up where it was seen, or else makes it."""
        zone = next((zone for zone, items in self._knows.items.items() if item in items), None)
        for id_, recipe in self._scenario.recipes.items() if zone is None and depth < _MAX_DEPTH else ():
            if recipe.makes == item and not is_closed(self._world, f"make:{id_}"):
                return self._with_items("make", id_, recipe, depth + 1)
        return Next("get", item, zone)

    def _with_items(self, verb: Aim, id_: str, task: Use | Recipe, depth: int = 0) -> Next:
        on = task.on if isinstance(task, Use) else None
        section = self._scenario.section_of_target(on) if on else None
        if lacking := self._lacking([*task.needed, *([on] if on and section == "items" else [])]):
            seen = {item for items in self._knows.items.values() for item in items}
            return self._get(next((item for item in lacking if item in seen), lacking[0]), depth)
        if on and section == "things":
            return Next(verb, id_, self._charted(self._scenario.things[on].zone))
        if task.zone:
            return Next(verb, id_, self._known(task.zone))
        return Next(verb, id_, self._last_seen(on) if on and section == "actors" else None)

    def _ask(self, id_: str) -> Next:
        """Raises first whichever topics this one's condition waits for."""
        for _ in range(_MAX_DEPTH):
            if (earlier := self._topic_before(id_)) is None:
                break
            id_ = earlier
        return Next("ask", id_, self._last_seen(self._scenario.topics[id_].npc))

    def _topic_before(self, id_: str) -> str | None:
        """One of the fewest topics of the same NPC that would put this one on offer."""
        world, topics, when = self._world, self._scenario.topics, self._scenario.topics[id_].when
        if when is None or holds(world, when):
            return None
        named = sorted(ids[0] for name, ids in when.reads if name == "asked" and topics[ids[0]].npc == topics[id_].npc)
        open_ = [one for one in named if not (answer(world, "asked", (one,)) or is_closed(world, f"ask:{one}"))]

        def holds_after(raised: Sequence[str]) -> bool:
            return bool(
                when.evaluate(lambda name, ids: (name == "asked" and ids[0] in raised) or answer(world, name, ids))
            )

        sets = (raised for size in range(_MAX_TOPICS + 1) for raised in combinations(open_[:_MAX_TOPICS], size))
        fewest = next((raised for raised in sets if holds_after(raised)), ())
        return fewest[0] if fewest else None

    def _lacking(self, items: Sequence[str]) -> list[str]:
        carried = [gear.kind for mate in self._world.crew() for gear in mate.gear]
        return [item for item in dict.fromkeys(items) if items.count(item) > carried.count(item)]

    def _known(self, zone: ZoneId) -> ZoneId | None:
        return zone if zone in self._knows.zones else None

    def _charted(self, zone: ZoneId) -> ZoneId | None:
        return zone if self._knows.zones.get(zone, "named") != "named" else None

    def _last_seen(self, kind: str, *, standing: bool = False) -> ZoneId | None:
        sightings = (seen for id_, seen in self._knows.sightings.items() if self._world.actors[id_].kind == kind)
        return next((seen.zone for seen in sightings if seen.status == "up" or not standing), None)
