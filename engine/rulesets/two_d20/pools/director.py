"""What the Director spends Threat on when things have been quiet for too long."""

from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import ThreatUnleashed
from engine.rulesets.two_d20.pools.momentum import add_threat
from engine.rulesets.two_d20.traits import COMPLICATION_THREAT, common_traits, gain_trait
from engine.world.actors import add_actor
from engine.world.facts import holds
from engine.world.sight import look_around, zones_in_sight


def spend_director_threat(ctx: Context) -> None:
    if not _reinforce(ctx):
        _complicate(ctx)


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


def _complicate(ctx: Context) -> None:
    world, crew = ctx.world, ctx.world.crew()
    complications = common_traits(ctx, crew[0], "complication") if crew else []
    shared = [id_ for id_ in complications if not ctx.scenario.traits[id_].personal]
    if shared and ctx.rules_state.threat >= COMPLICATION_THREAT:
        _spend(ctx, COMPLICATION_THREAT, "complication")
        gain_trait(ctx, crew[0], world.dice.pick("ai", "director", shared))


def _spend(ctx: Context, cost: int, on: str) -> None:
    add_threat(ctx, -cost)
    ctx.world.emit(ThreatUnleashed(cost, on))
