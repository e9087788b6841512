"""The Director paces the game. It sees everything, but only hints, calls hunters off and lets enemies be heard."""

from engine.ai.director_phases import advance_arc, hunted_crew
from engine.ai.enemies.routes import ways
from engine.core import Event, Noun, ZoneId, place
from engine.story.effects import draw
from engine.world.enemy_senses import give_lead, lead_kind
from engine.world.hunt_state import Mind
from engine.world.pathfinding import breadth_first
from engine.world.state import Actor, Happening
from engine.world.surroundings import is_airless, sounds_like
from engine.world.world import World

FARTHEST_OMEN = 8
"""In zones."""


class Omen(Event, frozen=True, tag="omen"):
    """A far sound of an enemy. `kind` is `creature`, `machine` or `person`, or in vacuum `tremor`."""

    tone = "cue"
    kind: str
    toward: Noun


async def direct(world: World) -> None:
    """Runs once a Turn, after the crew have moved and before their enemies do."""
    plan, pulse, difficulty = world.scenario.director, world.state.pulse, world.state.difficulty
    if not plan.enabled:
        return
    crew = hunted_crew(world)
    hunters = [(npc, npc.mind) for npc in world.npcs() if npc.mind and is_hunting(npc, npc.mind)]
    if turns := advance_arc(world, [npc for npc, _ in hunters]):
        is_breather = pulse.last_breather == world.state.turn
        _call_off([*hunters, *_on_their_way(world)] if is_breather else hunters, turns, crew[0].zone)
    if pulse.phase == "relief":
        return
    prey = min(crew, key=lambda mate: len(world.in_zone(mate.zone)))  # whoever has the least company
    patience, camping = plan.patience.at(difficulty), pulse.camped >= plan.camping.at(difficulty)
    if camping or pulse.quiet >= (min(1, patience) if pulse.phase == "last-push" else patience):
        _hint(world, hunters, prey, exact=camping or pulse.phase in ("strike", "last-push"))
        if pulse.quiet and pulse.quiet % (patience + 1) == 0:
            await world.happen("pressure", [prey])
    if (silence := plan.silence.at(difficulty)) and pulse.quiet and pulse.quiet % silence == 0:
        _break_silence(world, prey, has_hunter=bool(hunters))
    if plan.ambient and pulse.quiet and world.dice.chance("ai", "director", plan.ambient_chance):
        await draw(world, plan.ambient, Happening("pressure", (crew[0].id,), crew[0].zone))


def is_hunting(npc: Actor, mind: Mind) -> bool:
    return npc.up and npc.side == "hostile" and mind.active and mind.behaviour == "hunt" and not mind.yielded


def _on_their_way(world: World) -> list[tuple[Actor, Mind]]:
    """The enemies that have a lead. A breather calls these off too, since the crew are told that nothing is coming."""
    hostile = ((npc, npc.mind) for npc in world.npcs() if npc.mind and _is_at_large(world, npc, npc.mind))
    return [(npc, mind) for npc, mind in hostile if mind.lead and mind.behaviour != "lurk"]


def _call_off(hunters: list[tuple[Actor, Mind]], turns: int, away_from: ZoneId) -> None:
    for _, mind in hunters:
        if not mind.quarry:
            mind.retreat_reason = mind.retreat_reason if mind.withdrawing else "called-off"
            mind.withdrawing, mind.lead = max(mind.withdrawing, turns), away_from


def _hint(world: World, enemies: list[tuple[Actor, Mind]], prey: Actor, *, exact: bool) -> None:
    """Sends one enemy next to `prey`, or to their zone if `exact`. From there it relies on its own senses."""
    idle = [(npc, mind) for npc, mind in enemies if not (mind.withdrawing or mind.quarry or mind.ambush)]
    if not idle:
        return
    npc, mind = next(((npc, mind) for npc, mind in idle if mind.lead), None) or world.dice.pick("ai", "director", idle)
    around = ways(world, prey.zone)
    if mind.lead and lead_kind(mind) == "lure":  # a hint must not undo the crew's own trick
        return
    if exact or not around:
        give_lead(world, mind, prey.zone, "hint")
    elif mind.lead not in around:
        beside = [other for other in around if other != npc.zone] or [prey.zone]
        just_left = [zone for zone in beside if zone == prey.came_from and world.state.pulse.phase == "near-miss"]
        give_lead(world, mind, world.dice.pick("ai", "director", just_left or beside), "hint")
    mind.lying_in_wait = 0


def _break_silence(world: World, prey: Actor, *, has_hunter: bool) -> None:
    """Lets the nearest enemy be heard from afar and, if nothing is hunting, draws a wanderer past the crew."""
    enemies = [(npc, npc.mind) for npc in world.npcs() if npc.mind and _is_at_large(world, npc, npc.mind)]
    first_steps: dict[ZoneId, ZoneId] = {}
    for zone, steps, before in breadth_first(prey.zone, world.zone_map.exits.__getitem__):
        if steps > FARTHEST_OMEN:
            break
        first_steps[zone] = first_steps[before] if steps > 1 else zone
        if steps > 1 and (npc := next((npc for npc, _ in enemies if npc.zone == zone), None)):
            kind = "tremor" if is_airless(world, zone) or is_airless(world, prey.zone) else sounds_like(world, npc)
            world.emit(Omen(kind, place(first_steps[zone])), world.seats_with(world.in_zone(prey.zone)))
            break
    if not has_hunter:
        roaming = [(npc, mind) for npc, mind in enemies if mind.behaviour in ("hunt", "wander")]
        _hint(world, roaming, prey, exact=False)


def _is_at_large(world: World, npc: Actor, mind: Mind) -> bool:
    return npc.up and npc.side == "hostile" and npc.pace > 0 and not (mind.yielded or world.nature(npc).tiny)
