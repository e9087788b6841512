"""The Director paces the game. It sees everything but only gives hunters hints, and calls them off at a peak."""

from engine.ai.enemies.routes import ways
from engine.core.ids import ZoneId
from engine.story.effects import draw
from engine.world.senses import give_lead, lead_kind
from engine.world.state import Actor, Happening, Mind
from engine.world.world import World

CLOSE = 1
"""A hunter within this many zones of the crew adds menace."""
NEAR_MENACE, FIGHT_MENACE = 2, 4


async def direct(world: World) -> None:
    """Runs once a Turn, after the crew have moved and before their enemies do."""
    state, plan = world.state, world.scenario.director
    crew = world.crew()
    if not plan.enabled:
        return
    hunters = [(npc, npc.mind) for npc in world.npcs() if npc.mind and is_hunting(npc, npc.mind)]
    _update_menace(world, crew, [npc for npc, _ in hunters])
    pulse, difficulty = state.pulse, state.difficulty
    if pulse.menace >= plan.peak.at(difficulty):
        pulse.menace = pulse.camped = 0
        for _, mind in hunters:
            if not mind.quarry:
                mind.retreat_reason = mind.retreat_reason if mind.withdrawing else "called-off"
                mind.withdrawing, mind.lead = max(mind.withdrawing, plan.respite.at(difficulty)), crew[0].zone
        return
    camping = pulse.camped >= plan.camping.at(difficulty)
    if camping or pulse.quiet >= plan.patience.at(difficulty):
        prey = min(crew, key=lambda mate: len(world.in_zone(mate.zone)))  # whoever has the least company
        _hint(world, hunters, prey.zone, exact=camping)
        if pulse.quiet and pulse.quiet % (plan.patience.at(difficulty) + 1) == 0:
            await world.happen("pressure", [prey])
    if plan.ambient and pulse.quiet and world.dice.chance("ai", "director", plan.ambient_chance):
        await draw(world, plan.ambient, Happening("pressure", (crew[0].id,), crew[0].zone))


def is_hunting(npc: Actor, mind: Mind) -> bool:
    return npc.up and npc.side == "hostile" and mind.active and mind.behaviour == "hunt" and not mind.yielded


def _update_menace(world: World, crew: list[Actor], hunters: list[Actor]) -> None:
    pulse, turn = world.state.pulse, world.state.turn
    near = {zone for mate in crew for zone in world.zone_map.within(mate.zone, CLOSE)}
    fought, pulse.fought = pulse.fought, False
    rise = NEAR_MENACE * any(npc.zone in near for npc in hunters) + FIGHT_MENACE * fought
    pulse.menace = pulse.menace + rise if rise else max(0, pulse.menace - 1)
    cued = any(npc.mind and npc.side == "hostile" and npc.up and npc.mind.cued >= turn - 1 for npc in world.npcs())
    pulse.quiet = 0 if cued or fought else pulse.quiet + 1
    pulse.camped = 0 if any(f"moved:{mate.id}" in world.state.this_turn for mate in crew) else pulse.camped + 1


def _hint(world: World, hunters: list[tuple[Actor, Mind]], zone: ZoneId, *, exact: bool) -> None:
    """Sends one hunter next to `zone`, or into it if `exact`. From there it relies on its own senses."""
    idle = [(npc, mind) for npc, mind in hunters if not (mind.withdrawing or mind.quarry or mind.ambush)]
    if not idle:
        return
    npc, mind = next(((npc, mind) for npc, mind in idle if mind.lead), None) or world.dice.pick("ai", "director", idle)
    around = ways(world, zone)
    if mind.lead and lead_kind(mind) == "lure":  # a hint must not undo the crew's own trick
        return
    if exact or not around:
        give_lead(world, mind, zone, "hint")
    elif mind.lead not in around:
        beside = [other for other in around if other != npc.zone] or [zone]
        give_lead(world, mind, world.dice.pick("ai", "director", beside), "hint")
    mind.lying_in_wait = 0
