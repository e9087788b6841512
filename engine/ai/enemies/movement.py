"""Chooses where an NPC moves in a stealth Turn. It uses the map and its own memory, never the crew's positions."""

from engine.ai.enemies.ambushes import is_cunning, plan_ambush
from engine.ai.enemies.cameras_and_doors import use_systems
from engine.ai.enemies.mind import Intent, best_intent, think
from engine.ai.enemies.routes import duct_route, least_visited_exit, route_round, step_toward, ways
from engine.core import ActorEvent, ZoneId
from engine.world.enemy_learning import experience
from engine.world.enemy_senses import lead_kind, sniff
from engine.world.hunt_state import Clue, Mind
from engine.world.sight import foes_in_sight
from engine.world.state import Actor
from engine.world.systems.on_entry import keeps_out_of
from engine.world.world import World

SEARCH_TURNS = 2
AMBUSH_TURNS = 2
FLANK_TURNS = 3
WATCH_TURNS = 3
MEMORY = 8
"""How many recently visited zones it avoids."""


class PostedWatch(ActorEvent, frozen=True, tag="posted-watch"):
    tone = "cue"


def begin_go(world: World, npc: Actor, mind: Mind) -> None:
    """Chooses its state for this Turn, and how far it will move."""
    _count_down(world, npc, mind)
    use_systems(world, npc, mind)
    if _is_tracking(world, npc, mind):
        sniff(world, npc, mind)
        plan_ambush(world, npc, mind)
    intent = think(world, npc, mind)
    npc.moves, mind.spent = min(npc.moves, intent.pace), intent.state
    if intent.state == "prowling" and npc.moved and is_cunning(world, npc):
        npc.moves = 0  # keeping still takes it off a motion tracker
    elif intent.state == "wandering" and not world.dice.chance("ai", npc.id, 2 / 3):
        npc.moves = 0
    if not (intent.state == "lying-in-wait" or (mind.ambush and intent.reason == mind.ambush.kind)):
        mind.ambush, mind.lying_in_wait = None, 0
    if intent.state != "searching" and intent.reason != "trail-cold":  # a search is of one place, and is not resumed
        mind.searching = 0


def next_zone(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    """The next zone to enter, if any. It stops short of a deadly zone and gives up on going there."""
    mind.trail = [*(zone for zone in mind.trail if zone != npc.zone), npc.zone][-MEMORY:]
    if _is_tracking(world, npc, mind):
        sniff(world, npc, mind)
    _note_arrival(world, npc, mind)
    intent = think(world, npc, mind)
    npc.moves = min(npc.moves, intent.pace)
    zone = _step_for(world, npc, mind, intent) if intent.pace else None
    if zone and keeps_out_of(world, npc, zone) and not keeps_out_of(world, npc, npc.zone):
        mind.trail = [*mind.trail, zone]
        mind.memory.dangers = list(dict.fromkeys([*mind.memory.dangers, zone]))
        lose_trail(world, mind)
        return None
    if mind.scent and zone == mind.scent.zone and intent.reason == mind.scent.kind:
        mind.memory.followed[npc.zone] = mind.scent.turn
    return zone


def _note_arrival(world: World, npc: Actor, mind: Mind) -> None:
    """Ends a flanking move that has got there, and moves a sweep on from a zone that it has reached or cannot."""
    if mind.flank and mind.flank.zone == npc.zone:
        mind.flank = None
    if world.nature(npc).sweeps and (intent := best_intent(world, npc, mind)).state == "sweeping":
        step = step_toward(world, npc, intent.goal or npc.zone)
        mind.waypoint += step is None or keeps_out_of(world, npc, step)


def _count_down(world: World, npc: Actor, mind: Mind) -> None:
    """Counts a Turn off a retreat, or off the wait or search that the last Turn was spent in."""
    route, turn = world.nature(npc).route, world.state.turn
    if mind.flank and (turn - mind.flank.turn > FLANK_TURNS or lead_kind(mind) != "call"):
        mind.flank = None
    if mind.watch and turn - mind.watch.turn > WATCH_TURNS:
        mind.watch = None
    if mind.withdrawing:
        mind.withdrawing, mind.shuns = mind.withdrawing - 1, mind.lead or mind.shuns
        mind.lead = mind.scent = mind.ambush = None
        mind.retreat_reason = mind.retreat_reason if mind.withdrawing else "hurt"
    elif mind.spent == "lying-in-wait":
        mind.lying_in_wait = max(0, mind.lying_in_wait - 1)
        mind.ambush = mind.ambush if mind.lying_in_wait else None
    elif mind.spent == "searching":
        mind.searching = max(0, mind.searching - 1)
    if route and npc.zone == route[mind.waypoint % len(route)] and mind.behaviour == "patrol":
        mind.waypoint += 1


def lose_trail(world: World, mind: Mind) -> None:
    mind.lead = mind.clue = mind.scent = mind.ambush = mind.flank = None
    mind.lying_in_wait, mind.memory.trail_lost = 0, world.state.turn


def _is_tracking(world: World, npc: Actor, mind: Mind) -> bool:
    return world.nature(npc).tracks and mind.active and mind.behaviour == "hunt" and not mind.withdrawing


def _step_for(world: World, npc: Actor, mind: Mind, intent: Intent) -> ZoneId | None:
    if intent.state == "retreating":
        away = (way_off if intent.reason == "fooled" else _withdrawal_zone)(world, npc, mind)
        return None if away and _is_barred_by_foes(world, npc, away) else away
    if intent.goal is None:
        return least_visited_exit(world, npc, mind)
    if intent.reason == "cut-off" and (route := duct_route(world, npc, intent.goal, [mind.shuns or ""])):
        return route[0]
    if intent.state == "flanking" and (route := route_round(world, npc, intent.goal, [mind.lead or ""])):
        return route[0]
    if zone := step_toward(world, npc, intent.goal):
        return zone
    if intent.state == "investigating":
        _find_nothing(world, npc, mind)
    elif intent.state == "stalking":
        lose_trail(world, mind)
    return None


def _find_nothing(world: World, npc: Actor, mind: Mind) -> None:
    mind.thwarted = npc.zone != mind.lead
    if lead_kind(mind) == "lure" and not mind.thwarted:
        experience(world, npc, "empty-lure")
    nature = world.nature(npc)
    if nature.keeps_watch and lead_kind(mind) == "lead":
        mind.watch = Clue(npc.zone, "last-seen", world.state.turn)
        world.emit(PostedWatch(npc.noun))
    mind.lead, mind.clue, mind.searching = None, None, 0 if nature.sweeps or mind.watch else SEARCH_TURNS
    mind.lying_in_wait = AMBUSH_TURNS if mind.active and not mind.thwarted and is_cunning(world, npc) else 0


def way_off(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    """The way that it has used least, of those that lead no nearer to the zone that it shuns."""
    steps = world.zone_map.steps_to(mind.shuns or npc.zone)
    nearer = [zone for zone in world.zone_map.exits[npc.zone] if steps.get(zone, 0) < steps.get(npc.zone, 0)]
    return least_visited_exit(world, npc, mind, nearer)


def _is_barred_by_foes(world: World, npc: Actor, zone: ZoneId) -> bool:
    """A creature in retreat does not walk through those whom it can see. A person may, under a truce."""
    return world.nature(npc).creature and any(foe.up and foe.zone == zone for foe in foes_in_sight(world, npc))


def _withdrawal_zone(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    """The next zone when withdrawing: toward home, unless that is the zone that it is avoiding."""
    if npc.zone == mind.home != mind.shuns:
        return None
    homeward = step_toward(world, npc, mind.home)
    if homeward and homeward != mind.shuns:
        return homeward
    near = npc.zone == mind.shuns or mind.shuns in world.zone_map.exits[npc.zone]
    others = [zone for zone in ways(world, npc.zone) if zone != mind.shuns]
    mind.home = world.dice.pick("ai", npc.id, others) if near and others and mind.behaviour == "hunt" else mind.home
    return mind.home if mind.home in others else None
