"""What the Director spends Threat on between fights. What it prefers depends on the phase of its arc."""

from collections.abc import Callable

from engine.ai.director import is_hunting
from engine.ai.enemies.routes import ways
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import EnemySpurred, ThreatUnleashed
from engine.rulesets.two_d20.pools.banking_and_paying import Price, pay
from engine.rulesets.two_d20.traits import COMPLICATION_THREAT, common_traits, gain_trait
from engine.world.actors import add_actor
from engine.world.enemy_senses import give_lead
from engine.world.facts import holds
from engine.world.hunt_state import Phase
from engine.world.sight import look_around, zones_in_sight

SURPLUS = 4
"""With this much more Threat than a game begins with, it spends without waiting for a quiet stretch."""
RESERVE = 4
"""The least Threat with which it spends in the last push, so that some is left for the fight."""
SPEND_INTERVAL = 3
"""The fewest Turns between such spends."""
SUSPICION_RANGE = 3
"""In zones."""


def spend_director_threat(ctx: Context) -> None:
    """Buys the first thing that it can, trying last what it bought last."""
    rules_state = ctx.rules_state
    for name in sorted(_PREFERENCES[ctx.world.state.pulse.phase], key=rules_state.last_bought.__eq__):
        if ctx.world.crew() and _SPENDS[name](ctx):
            rules_state.last_bought, rules_state.last_bought_turn = name, ctx.world.state.turn
            return


def spend_surplus_threat(ctx: Context) -> None:
    """At the start of a Turn: Threat that has piled up is used, and nothing is saved for after the last push."""
    state, rules_state = ctx.world.state, ctx.rules_state
    if not ctx.scenario.director.enabled or state.fight or state.turn - rules_state.last_bought_turn < SPEND_INTERVAL:
        return
    usual = ctx.scenario.rules.threat_per_officer * len(ctx.scenario.starting_crew)
    if rules_state.threat >= (RESERVE if state.pulse.phase == "last-push" else usual + SURPLUS):
        spend_director_threat(ctx)


def _reinforce(ctx: Context) -> bool:
    """Reinforcements enter where the crew cannot see, and hunt without knowing where the crew are."""
    world, rules_state = ctx.world, ctx.rules_state
    watched = zones_in_sight(world, world.crew())
    for id_, entry in ctx.scenario.reinforcements.items():
        cost = 1 if ctx.scenario.npcs[entry.npc].rank == "minor" else 2
        sent = rules_state.reinforced.get(id_, 0)
        if sent < entry.limit and cost <= rules_state.threat and entry.zone not in watched and holds(world, entry.when):
            rules_state.reinforced[id_] = sent + 1
            _spend(ctx, cost, "reinforcement")
            if mind := add_actor(world, entry.npc, entry.zone).mind:
                mind.behaviour, mind.active = "hunt", True
            look_around(world)
            return True
    return False


def _complicate(ctx: Context) -> bool:
    world, first = ctx.world, ctx.world.crew()[0]
    shared = [id_ for id_ in common_traits(ctx, first, "complication") if not ctx.scenario.traits[id_].personal]
    if not shared or ctx.rules_state.threat < COMPLICATION_THREAT:
        return False
    _spend(ctx, COMPLICATION_THREAT, "complication")
    gain_trait(ctx, first, world.dice.pick("ai", "director", shared))
    return True


def _arouse_suspicion(ctx: Context) -> bool:
    """A patrol or a wanderer nearby, with nothing else to go on, comes to look at a zone beside the crew."""
    world, zone = ctx.world, ctx.world.crew()[0].zone
    near, watched = world.zone_map.within(zone, SUSPICION_RANGE), zones_in_sight(world, world.crew())
    for npc in world.npcs():
        mind, beside = npc.mind, [other for other in ways(world, zone) if other != npc.zone]
        if not (mind and npc.up and npc.side == "hostile" and npc.zone in near and npc.zone not in watched and beside):
            continue
        idle = not (mind.lead or mind.withdrawing or mind.yielded)
        if idle and mind.behaviour in ("patrol", "wander") and _spur(ctx, "suspicion"):
            give_lead(world, mind, world.dice.pick("ai", "director", beside), "hint")
            return True
    return False


def _hasten(ctx: Context) -> bool:
    """A hunter that has a lead moves one zone further this Turn."""
    for npc in ctx.world.npcs():
        mind = npc.mind
        if mind and is_hunting(npc, mind) and mind.lead and npc.moves and not mind.withdrawing and _spur(ctx, "haste"):
            npc.moves += 1
            return True
    return False


def _spur(ctx: Context, how: str) -> bool:
    if affordable := ctx.rules_state.threat > 0:
        pay(ctx, Price(threat=-1))
        ctx.world.emit(EnemySpurred(how))
    return affordable


def _spend(ctx: Context, cost: int, on: str) -> None:
    pay(ctx, Price(threat=-cost))
    ctx.world.emit(ThreatUnleashed(cost, on))


_SPENDS: dict[str, Callable[[Context], bool]] = {
    "reinforcement": _reinforce,
    "complication": _complicate,
    "suspicion": _arouse_suspicion,
    "haste": _hasten,
}
_PREFERENCES: dict[Phase, tuple[str, ...]] = {
    "dread": ("reinforcement", "complication", "suspicion"),
    "near-miss": ("reinforcement", "suspicion", "complication"),
    "strike": ("haste", "reinforcement", "complication"),
    "relief": (),
    "last-push": ("reinforcement", "haste", "suspicion", "complication"),
}
