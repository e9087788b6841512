"""Runs the search, and words what it finds as errors and warnings."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.authoring.check.dead_ends.abstraction.scenario import story_of
from engine.authoring.check.dead_ends.abstraction.talk import hostile_talk
from engine.authoring.check.dead_ends.budget import Budget, OutOfBudgetError
from engine.authoring.check.dead_ends.conflicts import conflicting_deeds
from engine.authoring.check.dead_ends.formulas import OUTCOME, State
from engine.authoring.check.dead_ends.relaxation import Relaxation
from engine.authoring.check.dead_ends.search import DeadEnd, Search
from engine.authoring.check.dead_ends.story import Rule, Story
from engine.authoring.check.reachability_warnings import unwinnable
from engine.core import Phrase, say
from engine.loading.diagnostics.faults import Fault, KeyPath, warning
from engine.loading.validation.introspection import Parts
from engine.model.scenario import Scenario
from engine.world.adventure import Adventure


@dataclass(slots=True)
class Findings:
    faults: list[Fault] = field(default_factory=list)
    states: int = 0
    """How many states were searched."""
    is_complete: bool = True
    """False if the budget ran out."""


def find_dead_ends(adventure: Adventure, parts: Parts, steps: int) -> Findings:
    found, budget, search = Findings(), Budget(steps), None
    scenario = adventure.scenario
    try:
        story = story_of(adventure, parts, budget)
        graph = Relaxation(story, budget)
        talks = [rule for rule in story.rules if hostile_talk(rule.path) in story.start]
        if reason := _obstacle(graph, _allowing(story, talks)):
            found.faults += unwinnable(scenario, reason)
        if not found.faults and graph.success in graph.outlook(_allowing(story, talks)):
            needed = _needed_talks(story, graph, talks)
            found.faults += (_hostile_warning(scenario, rule) for rule in needed)
            search = Search(story, graph, budget)
            search.run(_allowing(story, needed))
            if search.never_wins and story.is_exact and not talks and len(scenario.starting_crew) == 1:
                found.faults += unwinnable(scenario, say("obstacle-order"))
    except OutOfBudgetError:
        found.is_complete = False
    if search:
        found.states = search.states
        distinct = {one.deeds: (path, one) for path, one in reversed(search.found.items())}
        found.faults += (_dead_end_warning(_bar_behind(scenario, path, one), one) for path, one in distinct.values())
    return found


def _allowing(story: Story, talks: Sequence[Rule]) -> State:
    """The start, where only these conversations may be had with a hostile NPC."""
    allowed = {hostile_talk(rule.path) for rule in talks}
    keys = (key for rule in story.rules if (key := hostile_talk(rule.path)) in story.start)
    return {**story.start, **{key: frozenset([key in allowed]) for key in keys}}


def _needed_talks(story: Story, graph: Relaxation, talks: list[Rule]) -> list[Rule]:
    """As few conversations with a hostile NPC as a win takes."""
    if graph.success in graph.outlook(_allowing(story, [])):
        return []
    for rule in list(talks):
        others = [one for one in talks if one is not rule]
        if graph.success in graph.outlook(_allowing(story, others)):
            talks = others
    return talks


def _obstacle(graph: Relaxation, start: State) -> Phrase | None:
    """What keeps every game from being won, if anything does."""
    if graph.win in graph.outlook(start):
        deeds = conflicting_deeds(graph, start)
        return say("obstacle-conflict", deeds=_listed(deeds)) if deeds else None
    rules = (rule for _, rule, change in graph.changes.get(OUTCOME, ()) if change.values == ("win",))
    label = next((rule.label for rule in rules if rule.label), None)
    return say("obstacle-deed", deed=label) if label else say("obstacle-nothing", kind="ending")


def _hostile_warning(scenario: Scenario, rule: Rule) -> Fault:
    section, id_ = rule.path[0], str(rule.path[1])
    npc = scenario.topics[id_].npc if section == "topics" else id_
    return warning("win-needs-hostile", rule.path, id=npc, deed=rule.label or "").at_key()


def _bar_behind(scenario: Scenario, blamed: KeyPath, dead_end: DeadEnd) -> KeyPath:
    """In place of a border, the exit or refusal that bars the way back over it."""
    if blamed[:1] != ("borders",) or not (crossing := dead_end.deeds[-1].crossing):
        return blamed
    near, far = crossing
    if near in scenario.zones[far].exit_to:
        return "zones", far, "exit_to", near
    refusals = (id_ for id_, one in scenario.triggers.items() if one.on == "before" and one.action == f"go:{near}")
    return next((("triggers", id_) for id_ in refusals), blamed)


def _dead_end_warning(path: KeyPath, dead_end: DeadEnd) -> Fault:
    deeds = say("dead-end-after", deeds=_listed(dead_end.deeds)) if dead_end.deeds else say("dead-end-at-start")
    label = dead_end.lost.label if dead_end.lost else None
    lost = say("dead-end-lost", deed=label) if label else ""
    return warning("dead-end", path or ("id",), deeds=deeds, lost=lost).at_key()


def _listed(deeds: Sequence[Rule]) -> Phrase:
    """Nested in halves, so that a long list is not deep."""
    if len(deeds) == 1:
        return deeds[0].label or say("deed-begin")
    return say("deeds", first=_listed(deeds[: len(deeds) // 2]), rest=_listed(deeds[len(deeds) // 2 :]))
