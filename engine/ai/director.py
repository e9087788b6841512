"""The Director paces the game. It sees everything but only gives hunters hints, and calls them off at a peak."""

from engine.ai.roaming import ways
from engine.core.ids import ZoneId
from engine.story.effects import draw
from engine.world.state import Actor, Happening, Mind
from engine.world.table import Table

CLOSE = 1
"""A hunter within this many zones of the crew adds menace."""
NEAR_MENACE, FIGHT_MENACE = 2, 4


async def direct(table: Table) -> None:
    """Runs once a Turn, after the crew have moved and before their enemies do."""
    state, plan = table.state, table.scenario.director
    crew = table.crew()
    if not plan.enabled:
        return
    hunters = [(npc, npc.mind) for npc in table.npcs() if npc.mind and is_hunting(npc, npc.mind)]
    _update_menace(table, crew, [npc for npc, _ in hunters])
    pulse, difficulty = state.pulse, state.difficulty
    if pulse.menace >= plan.peak.at(difficulty):
        pulse.menace = pulse.camped = 0
        for _, mind in hunters:
            if not mind.quarry:
                mind.withdrawing, mind.lead = max(mind.withdrawing, plan.respite.at(difficulty)), crew[0].zone
        return
    camping = pulse.camped >= plan.camping.at(difficulty)
    if camping or pulse.quiet >= plan.patience.at(difficulty):
        prey = min(crew, key=lambda mate: len(table.in_zone(mate.zone)))  # whoever has the least company
        _hint(table, hunters, prey.zone, exact=camping)
        if pulse.quiet and pulse.quiet % (plan.patience.at(difficulty) + 1) == 0:
            await table.happen("pressure", [prey])
    if plan.ambient and pulse.quiet and table.dice.chance("ai", "director", plan.ambient_chance):
        await draw(table, plan.ambient, Happening("pressure", (crew[0].id,), crew[0].zone))


def is_hunting(npc: Actor, mind: Mind) -> bool:
    return npc.up and npc.side == "hostile" and mind.active and mind.behaviour == "hunt" and not mind.yielded


def _update_menace(table: Table, crew: list[Actor], hunters: list[Actor]) -> None:
    pulse, turn = table.state.pulse, table.state.turn
    near = {zone for mate in crew for zone in table.chart.within(mate.zone, CLOSE)}
    fought, pulse.fought = pulse.fought, False
    rise = NEAR_MENACE * any(npc.zone in near for npc in hunters) + FIGHT_MENACE * fought
    pulse.menace = pulse.menace + rise if rise else max(0, pulse.menace - 1)
    cued = any(npc.mind and npc.side == "hostile" and npc.up and npc.mind.cued >= turn - 1 for npc in table.npcs())
    pulse.quiet = 0 if cued or fought else pulse.quiet + 1
    pulse.camped = 0 if any(f"moved:{mate.id}" in table.state.this_turn for mate in crew) else pulse.camped + 1


def _hint(table: Table, hunters: list[tuple[Actor, Mind]], zone: ZoneId, *, exact: bool) -> None:
    """Sends one hunter next to `zone`, or into it if `exact`. From there it relies on its own senses."""
    idle = [(npc, mind) for npc, mind in hunters if not mind.withdrawing and not mind.quarry]
    if not idle:
        return
    npc, mind = next(((npc, mind) for npc, mind in idle if mind.lead), None) or table.dice.pick("ai", "director", idle)
    around = ways(table, zone)
    if exact or not around:
        mind.lead = zone
    elif mind.lead not in around:
        mind.lead = table.dice.pick("ai", "director", [beside for beside in around if beside != npc.zone] or [zone])
    mind.lying_in_wait = 0
