"""Warnings about parts of a scenario that no game can reach, and about wins that are impossible or hang on a roll."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from engine.authoring.check.circular_dependencies import Circles
from engine.authoring.check.dependency_graph import WIN, plot_of, targets_of
from engine.authoring.check.reachability import Edge, Goal, Plot, Reachability
from engine.core import Phrase, say
from engine.loading.diagnostics.faults import Fault, KeyPath, fault, warning
from engine.loading.validation.introspection import Parts
from engine.model import effects as fx
from engine.model.scenario import ALL_DEAD, Scenario
from engine.world.adventure import Adventure

_MAX_CHECKS = 12
"""Limited because each one needs another pass over the whole graph."""
_EXPECTED = (
    ("zones", "zone", "unreachable-zone"),
    ("things", "use", "unusable-thing"),
    ("topics", "ask", "unreachable-topic"),
    ("uses", "apply", "impossible-use"),
    ("recipes", "make", "impossible-recipe"),
    ("logs", "read", "unreadable-log"),
    ("triggers", "fired", "trigger-never-fires"),
    ("objectives", "done", "impossible-objective"),
    ("acts", "act", "unreachable-act"),
    ("timers", "timer", "timer-never-starts"),
    ("tables", "table", "table-never-drawn"),
    ("endings", "ending", "unreachable-ending"),
)
"""For each table: the kind of goal that every entry should reach, and the warning if it cannot."""


def reachability_warnings(
    adventure: Adventure, parts: Parts, templates: Collection[KeyPath], is_assumed: Callable[[object], bool]
) -> Iterator[Fault]:
    """`templates` are entries that others inherit from, which need not appear in play themselves.

    `is_assumed` picks the ids that an entry with errors may lead to, which count as reached.
    """
    graph = _assuming(plot_of(adventure, parts), adventure.scenario, is_assumed)
    reachable = Reachability(graph)
    yield from _unreachable_entries(adventure.scenario, graph, reachable)
    yield from _keys(adventure.scenario, graph, reachable)
    yield from _codes(graph, reachable)
    yield from _never_on_map(adventure.scenario, parts, reachable, templates)
    if not any(ending.outcome != "loss" for ending in adventure.scenario.endings.values()):
        yield warning("no-win", ("endings",))
    for check in reachable.checks_behind(WIN)[:_MAX_CHECKS]:
        if WIN not in _after_failing(graph, check):
            yield warning("win-hangs-on-roll", check, id=check[1]).at_key()


def unwinnable(scenario: Scenario, reason: Phrase) -> list[Fault]:
    """The error for a scenario with no way to a win, unless it has no winning ending."""
    wins = [id_ for id_, ending in scenario.endings.items() if ending.outcome == "win"]
    return [fault("unwinnable", ("endings", id_), id=id_, reason=reason).at_key() for id_ in wins[:1]]


def _assuming(graph: Plot, scenario: Scenario, is_assumed: Callable[[object], bool]) -> Plot:
    tables = (("items", "item"), ("vars", "var"), ("npcs", "actor"), *(row[:2] for row in _EXPECTED))
    goals = [(kind, id_) for section, kind in tables for id_ in getattr(scenario, section)]
    goals += (need for edge in graph.edges for need in edge.needs)
    return replace(graph, edges=[*graph.edges, *(Edge(goal) for goal in dict.fromkeys(goals) if is_assumed(goal[1]))])


def _after_failing(graph: Plot, check: KeyPath) -> Reachability:
    return Reachability(graph, without=lambda edge: edge.one_shot_check == check)


def _unreachable_entries(scenario: Scenario, graph: Plot, reachable: Reachability) -> Iterator[Fault]:
    edges: dict[Goal, list[Edge]] = {}
    for edge in graph.edges:
        edges.setdefault(edge.gives, []).append(edge)
    circles = Circles(graph.edges, reachable)
    if WIN not in reachable:
        for id_ in [id_ for id_, ending in scenario.endings.items() if ending.outcome == "win"][:1]:
            reason = _why_not(("ending", id_), edges, reachable)
            yield from unwinnable(scenario, circles.explain(("ending", id_), reason))
    for section, kind, code in _EXPECTED:
        for id_ in getattr(scenario, section):
            is_scenery = section == "things" and (kind, id_) not in edges
            if (kind, id_) in reachable or is_scenery or (section, id_) == ("endings", ALL_DEAD):
                continue
            reason = _why_not((kind, id_), edges, reachable)
            if section not in ("things", "logs") or reason.args.get("kind") != "zone":  # the zone has its own warning
                yield warning(code, (section, id_), id=id_, reason=circles.explain((kind, id_), reason)).at_key()
    for id_, objective in scenario.objectives.items():
        for key, goal in targets_of(objective).items():
            if goal not in reachable and ("done", id_) in reachable:  # by its `done_when`
                reason = _explain_need(goal, edges, reachable)
                yield warning("impossible-target", ("objectives", id_, key), id=id_, reason=reason)


def _why_not(goal: Goal, edges: dict[Goal, list[Edge]], reachable: Reachability) -> Phrase:
    """Explains why a goal is unreachable, using the edge with the fewest unmet needs and the author's own ids."""
    if goal not in edges:
        return say("obstacle-nothing", kind=goal[0])
    edge = min(edges[goal], key=lambda edge: (sum(need not in reachable for need in edge.needs), not edge.guessed))
    unmet_need = reachable.unmet_need(edge)
    if unmet_need is None:
        return say("obstacle-condition", condition=edge.when.source if edge.when else "")
    return _explain_need(unmet_need, edges, reachable)


def _explain_need(unmet_need: Goal, edges: dict[Goal, list[Edge]], reachable: Reachability) -> Phrase:
    if unmet_need[0] in ("use", "thing") and unmet_need not in edges:
        return say("obstacle-scenery", kind=unmet_need[0], id=str(unmet_need[1]))
    if unmet_need[0] in ("run", "given"):
        return _why_not(unmet_need, edges, reachable)
    return say("obstacle-lack", kind=unmet_need[0], id=str(unmet_need[1]))


def _keys(scenario: Scenario, graph: Plot, reachable: Reachability) -> Iterator[Fault]:
    locks = [(index, border) for index, border in enumerate(scenario.borders) if border.key and border.is_door]
    unforced = Reachability(graph, without=lambda edge: edge.forced) if locks else reachable
    circles = Circles((edge for edge in graph.edges if not edge.forced), unforced)
    placed = {edge.gives for edge in graph.edges}
    for index, border in locks:
        key, path = ("item", border.key), ("borders", index, "key")
        if key not in placed:
            yield warning("key-nowhere", path, id=str(border.key))
        elif key not in unforced and sum(("zone", zone) in unforced for zone in border.between) == 1:
            reason = circles.explain(key, say("obstacle-key", id=str(border.key)))
            yield warning("key-behind-door", path, id=str(border.key), reason=reason)


def _codes(graph: Plot, reachable: Reachability) -> Iterator[Fault]:
    keypads = [edge for edge in graph.edges if edge.guessed and edge.gives in reachable]
    unguessed = Reachability(graph, without=lambda edge: edge.guessed) if keypads else reachable
    for edge in keypads:
        id_ = str(edge.gives[1])
        if ("code", id_) not in unguessed and unguessed.unmet_need(edge) is None:
            yield warning("code-never-known", ("things", id_, "keypad", "known_when"), id=id_)


def _never_on_map(
    scenario: Scenario, parts: Parts, reachable: Reachability, templates: Collection[KeyPath]
) -> Iterator[Fault]:
    """Reports crew and NPCs who never appear, at each effect that needs them or else at their own entry."""
    absent = {id_ for id_ in scenario.npcs if ("actor", id_) not in reachable}
    reported = {topic.npc for topic in scenario.topics.values()}  # a topic has its own warning
    for path, effect in parts.of(fx.Effect):
        match effect:
            case fx.Spawn():  # a spawn that never runs has its own warning too
                reported.add(effect.spawn)
            case fx.Alert(alert=npc) | fx.Direct(direct=npc) | fx.Attack(fight=npc) if npc in absent:
                reported.add(npc)
                yield warning("never-on-map", path, id=npc, value=npc, section="npcs")
    for section in ("crew", "npcs"):
        for id_ in getattr(scenario, section):
            if ("actor", id_) not in reachable and id_ not in reported and (section, id_) not in templates:
                yield warning("never-on-map", (section, id_), id=id_, section=section).at_key()
