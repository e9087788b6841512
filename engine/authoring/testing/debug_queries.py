"""Queries for `play --dev`: a game's hidden state, and why a part of its story has not happened."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from engine.ai.enemies.mind import best_intent
from engine.authoring.sim.obstacles import obstacle
from engine.authoring.testing.recording import Recording
from engine.authoring.testing.state_editing import current_values, format_value
from engine.core import Phrase, say
from engine.game.game import Game
from engine.loading.diagnostics.faults import KeyPath, dotted
from engine.loading.documents import scope_for
from engine.loading.loader import restore
from engine.loading.validation.introspection import Parts
from engine.model.conditions import Expression, clauses, parse_expression
from engine.model.effects import Effect, End, Start
from engine.model.scenario import Scenario
from engine.model.scope import FaultError
from engine.model.trigger_moments import FILTERS
from engine.world.facts import answer, holds
from engine.world.hunt_state import Mind
from engine.world.state import Actor
from engine.world.world import World


def describe_npcs(game: Game) -> Iterator[Phrase]:
    world = game.truth
    for npc in world.npcs():
        if mind := npc.mind:
            alertness = "active" if mind.active else "passive"
            intent = _intent(world, npc, mind)
            yield say("dev-npc", id=npc.id, zone=npc.zone, side=npc.side, alertness=alertness, intent=intent)
            if habits := (*mind.memory.habits, *mind.memory.learnt):
                yield say("dev-habits", id=npc.id, habits=", ".join(habits))


def _intent(world: World, npc: Actor, mind: Mind) -> Phrase:
    if not npc.up:
        return say("dev-down")
    intent = best_intent(world, npc, mind)
    reason = say(f"reason-{intent.reason}", goal=f"`{intent.goal or npc.zone}`")
    return say("dev-mind", state=intent.state, reason=reason)


def describe_variables(game: Game) -> Iterator[Phrase]:
    story = game.truth.state.story
    for name, value in story.vars.items():
        yield say("dev-variable", name=name, value=format_value(value))
    for id_, left in story.timers.items():
        yield say("dev-timer", id=id_, left=left)
    if story.fired:
        yield say("dev-fired", ids=", ".join(story.fired))


def describe_director(game: Game) -> Iterator[Phrase]:
    state, plan = game.truth.state, game.adventure.scenario.director
    pulse, level = state.pulse, state.difficulty
    limits = {"peak": plan.peak.at(level), "patience": plan.patience.at(level), "camping": plan.camping.at(level)}
    pulses = {"menace": pulse.menace, "quiet": pulse.quiet, "camped": pulse.camped}
    yield say("dev-director", phase=pulse.phase, **pulses, **limits) if plan.enabled else say("dev-director-off")


def explainable_ids(game: Game) -> list[str]:
    """The ids that `why` can explain."""
    scenario = game.adventure.scenario
    tables = (scenario.triggers, scenario.objectives, scenario.timers, scenario.endings, scenario.habits)
    return list(dict.fromkeys(id_ for table in (*tables, *_conditions(scenario).values()) for id_ in table))


def explain_why(game: Game, recording: Recording, id_: str) -> Iterator[Phrase]:
    """Explains every entry with this id, since different tables may use the same id."""
    scenario, timers = game.adventure.scenario, game.truth.state.story.timers
    if id_ in scenario.triggers:
        yield from _why_trigger(game, recording, id_)
    if id_ in scenario.objectives:
        yield from _why_objective(game, id_)
    if id_ in timers:
        yield say("dev-timer", id=id_, left=timers[id_])
    elif id_ in scenario.timers:
        starts = [(path, effect) for path, effect in Parts(scenario).of(Start) if effect.start == id_]
        yield from _causes(game, say("dev-why-timer", id=id_, count=len(starts)), starts)
    if id_ in scenario.endings:
        ends = [(path, effect) for path, effect in Parts(scenario).of(End) if effect.end == id_]
        yield from _causes(game, say("dev-why-ending", id=id_, count=len(ends)), ends)
    if id_ in scenario.habits:
        yield from _why_habit(game, id_)
    for table, conditions in _conditions(scenario).items():
        if id_ in conditions:
            yield say("dev-why-when", path=dotted((table, id_)), has="yes" if conditions[id_] else "no")
            yield from _clause_by_clause(game, conditions[id_])


def _conditions(scenario: Scenario) -> dict[str, Mapping[str, Expression | None]]:
    """The `when` of everything that the crew can use, ask or read, by table and id."""
    return {
        "things": {id_: thing.when for id_, thing in scenario.things.items()},
        "topics": {id_: topic.when for id_, topic in scenario.topics.items()},
        "uses": {id_: use.when for id_, use in scenario.uses.items()},
        "recipes": {id_: recipe.when for id_, recipe in scenario.recipes.items()},
        "logs": {id_: log.when for id_, log in scenario.logs.items()},
    }


def _why_habit(game: Game, id_: str) -> Iterator[Phrase]:
    world, habit = game.truth, game.adventure.scenario.habits[id_]
    yield say("dev-why-habit", id=id_, times=habit.times, experiences=", ".join(habit.taught_by))
    for npc in world.npcs():
        memory = npc.mind.memory if npc.mind else None
        if memory and id_ in (*memory.habits, *memory.learnt):
            yield say("dev-habits", id=npc.id, habits=id_)
        elif memory and id_ in world.nature(npc).habits:
            yield say("dev-why-progress", id=npc.id, count=memory.progress.get(id_, 0))


def _causes(game: Game, heading: Phrase, effects: Sequence[tuple[KeyPath, Effect]]) -> Iterator[Phrase]:
    yield heading
    for path, effect in effects:
        yield say("dev-why-effect", path=dotted(path))
        yield from _clause_by_clause(game, effect.when)


def _why_objective(game: Game, id_: str) -> Iterator[Phrase]:
    objective, state = game.adventure.scenario.objectives[id_], game.truth.state.story.objectives.get(id_, "waiting")
    yield say("dev-why-objective", id=id_, state=state, reason=obstacle(game.truth, objective).phrase)
    yield from _clause_by_clause(game, {"waiting": objective.when, "open": objective.done_when}.get(state))


def _why_trigger(game: Game, recording: Recording, id_: str) -> Iterator[Phrase]:
    trigger = game.adventure.scenario.triggers[id_]
    fired = game.truth.state.story.fired.get(id_, 0)
    yield say("dev-why-fired", id=id_, times=fired, repeat=trigger.repeat)
    if fired and trigger.repeat == "once":
        return
    filters = {role: str(getattr(trigger, role)) for role in FILTERS if getattr(trigger, role)}
    moments, matches = _count_moments(game, recording, trigger.on, filters)
    yield say("dev-why-moment", on=trigger.on, times=moments)
    if filters and moments:
        yield say("dev-why-filters", times=matches, filters=", ".join(f"{k} = {v!r}" for k, v in filters.items()))
    if trigger.when and matches > fired:
        yield say("dev-why-blocked", times=matches - fired)
    yield from _clause_by_clause(game, trigger.when)


def evaluate(game: Game, condition: Expression) -> Phrase:
    truth, values = "yes" if holds(game.truth, condition) else "no", current_values(game, condition)
    return say("dev-condition", condition=condition.source, holds=truth, readings=values or "-")


def value_of(game: Game, source: str) -> Phrase | None:
    """`None` unless the source is a valid expression for a number or a text."""
    try:
        expression = parse_expression(source, scope_for(game.adventure.document, game.adventure.rulebook))
    except FaultError:
        return None
    value = expression.evaluate(partial(answer, game.truth))
    return None if isinstance(value, bool) else say("dev-variable", name=source, value=format_value(value))


def _count_moments(game: Game, recording: Recording, moment: str, filters: dict[str, str]) -> tuple[int, int]:
    """Counts how often a moment happened, and how often it matched the filters.

    The state keeps no history, so this replays the game with two extra triggers that only count.
    """
    document = game.adventure.document
    probe: dict[str, object] = {"on": moment, "repeat": "always", "do": []}
    probes = {"(moment)": probe, "(match)": probe | filters}
    triggers = document["triggers"]
    probed = restore({**document, "triggers": {**probes, **triggers} if isinstance(triggers, dict) else probes})
    fired = recording.replay(probed)[0].truth.state.story.fired
    return fired.get("(moment)", 0), fired.get("(match)", 0)


def _clause_by_clause(game: Game, condition: Expression | None) -> list[Phrase]:
    scope = scope_for(game.adventure.document, game.adventure.rulebook)
    return [evaluate(game, clause) for clause in clauses(condition, scope)] if condition else []
