"""An NPC's named states. Each function of `URGES` proposes one from what the NPC has sensed, and the best score wins.

The functions read the NPC's own `Mind` and never the crew's positions, and they roll no dice. To add a behaviour, add a
function, and a `reason-` message for each reason that it gives.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.ai.enemies.packs import is_waiting_for_pack
from engine.ai.enemies.routes import note_doors, sweep_circuit
from engine.core import Phrase, ZoneEvent, ZoneId, place, say
from engine.world.enemy_senses import lead_kind
from engine.world.hunt_state import Mind, MindState
from engine.world.state import Actor
from engine.world.systems.on_entry import note_dangers
from engine.world.world import World

PROWL = 2
"""Zones per Turn for a hunter with no lead."""
FULL_PACE = 100

_LEAD_SCORES = {"hint": 40, "noise": 65, "lure": 70}
_CERTAIN_LEAD = 75
_ROUTINES: dict[str, MindState] = {
    "hunt": "prowling",
    "guard": "guarding",
    "patrol": "patrolling",
    "wander": "wandering",
    "lurk": "lurking",
}


class Intent(NamedTuple):
    state: MindState
    score: int
    reason: str
    """Its message is `reason-<reason>`."""
    goal: ZoneId | None = None
    """Where it is going. With none, it takes whichever way it has used least."""
    pace: int = FULL_PACE
    """The most zones that it moves in a Turn."""


class MindChanged(ZoneEvent, frozen=True, tag="mind-changed"):
    """Told to no seat."""

    state: str
    reason: Phrase
    turn: int


def think(world: World, npc: Actor, mind: Mind) -> Intent:
    """Chooses its state, and records any change."""
    note_doors(world, npc)
    note_dangers(world, npc, mind)
    intent = best_intent(world, npc, mind)
    _record_state(world, npc, mind, intent)
    return intent


def best_intent(world: World, npc: Actor, mind: Mind) -> Intent:
    return max(filter(None, [urge(world, npc, mind) for urge in URGES]), key=lambda intent: intent.score)


def _record_state(world: World, npc: Actor, mind: Mind, intent: Intent) -> None:
    goal = intent.goal if intent.state == "investigating" else None  # other goals change at every step
    if (mind.state, mind.reason, mind.goal) != (intent.state, intent.reason, goal):
        idle_from_the_start = not mind.reason and intent.reason == "post"
        mind.state, mind.reason, mind.goal = intent.state, intent.reason, goal
        if idle_from_the_start:
            return
        reason = say(f"reason-{intent.reason}", goal=place(intent.goal or npc.zone))
        world.announce(MindChanged(npc.noun, place(npc.zone), intent.state, reason, world.state.turn), (), secret=True)


def _yield(world: World, npc: Actor, mind: Mind) -> Intent | None:
    return Intent("yielded", 100, "yielded", npc.zone, 0) if mind.yielded else None


def _drag_off(world: World, npc: Actor, mind: Mind) -> Intent | None:
    reason = "carrying" if world.nature(npc).creature else "prisoner"
    return Intent("dragging-off", 95, reason, mind.nest, PROWL) if mind.carrying else None


def _retreat(world: World, npc: Actor, mind: Mind) -> Intent | None:
    return Intent("retreating", 90, mind.retreat_reason, mind.home, PROWL) if mind.withdrawing else None


def _attack(world: World, npc: Actor, mind: Mind) -> Intent | None:
    fight = world.state.fight
    return Intent("attacking", 88, "fighting", mind.lead) if fight and npc.id in fight.fighters else None


def _close_in(world: World, npc: Actor, mind: Mind) -> Intent | None:
    if mind.quarry and is_waiting_for_pack(world, mind):
        return Intent("lying-in-wait", 85, "pack-coming", mind.lead, 0)
    return Intent("stalking", 85, "quarry", mind.lead) if mind.quarry else None


def _search_for_hiders(world: World, npc: Actor, mind: Mind) -> Intent | None:
    encounter = world.state.encounter
    return Intent("searching", 80, "prey-near", encounter.zone) if encounter and encounter.hunter == npc.id else None


def _feed(world: World, npc: Actor, mind: Mind) -> Intent | None:
    """It knows only when it meant to come back, and not whether its captive is still there."""
    if mind.feeds_at is None or world.state.turn < mind.feeds_at:
        return None
    return Intent("feeding", 78, "hungry", mind.nest)


def _investigate(world: World, npc: Actor, mind: Mind) -> Intent | None:
    if mind.lead is None or mind.behaviour == "lurk":
        return None
    kind = lead_kind(mind)
    return Intent("investigating", _LEAD_SCORES.get(kind, _CERTAIN_LEAD), kind, mind.lead)


def _flank(world: World, npc: Actor, mind: Mind) -> Intent | None:
    return Intent("flanking", 76, "flank", mind.flank.zone) if mind.flank else None


def _keep_watch(world: World, npc: Actor, mind: Mind) -> Intent | None:
    return Intent("watching", 38, mind.watch.kind, mind.watch.zone) if mind.watch else None


def _follow_scent(world: World, npc: Actor, mind: Mind) -> Intent | None:
    """It runs down someone who is alone, and only keeps pace with a group."""
    if mind.scent is None:
        return None
    alone, age = mind.scent.kind == "lone-scent", world.state.turn - mind.scent.turn
    score, pace = (68, FULL_PACE) if alone else (55, PROWL)
    return Intent("stalking", score - 4 * age, mind.scent.kind, mind.scent.zone, pace)


def _ambush(world: World, npc: Actor, mind: Mind) -> Intent | None:
    plan = mind.ambush
    if plan is None:
        return Intent("lying-in-wait", 35, "trail-cold", npc.zone, 0) if mind.lying_in_wait else None
    score = 60 if plan.kind == "cut-off" else 45
    if plan.zone != npc.zone:
        return Intent("stalking", score, plan.kind, plan.zone)
    return Intent("lying-in-wait", score, f"{plan.kind}-waiting", npc.zone, 0)


def _search(world: World, npc: Actor, mind: Mind) -> Intent | None:
    reason = "no-way" if mind.thwarted else "nothing-there"
    return Intent("searching", 30, reason, None, 1) if mind.searching else None


def _routine(world: World, npc: Actor, mind: Mind) -> Intent:
    state, route = _ROUTINES[mind.behaviour], world.nature(npc).route
    if state == "patrolling" and route:
        return Intent(state, 10, "patrol", route[mind.waypoint % len(route)])
    if state in ("prowling", "wandering") and world.nature(npc).sweeps:
        circuit = sweep_circuit(world, npc, mind.nest or mind.home)
        return Intent("sweeping", 10, "sweep", circuit[mind.waypoint % len(circuit)], 1)
    if state in ("prowling", "wandering"):
        return Intent(state, 10, "no-lead", None, PROWL if state == "prowling" else 1)
    return Intent(state, 10, "post", mind.home)


URGES: tuple[Callable[[World, Actor, Mind], Intent | None], ...] = (
    _yield,
    _drag_off,
    _retreat,
    _attack,
    _close_in,
    _search_for_hiders,
    _feed,
    _flank,
    _investigate,
    _follow_scent,
    _ambush,
    _keep_watch,
    _search,
    _routine,
)
